"""Proofs of emitted forms and of claims, and the measurement of compiled code."""

from ..spec import Formula, RowFormula
from .identities import check_forms
from .pass_proofs import check_passes, check_row_properties
from .properties import check_claims
from .results import Result, Status
from .row_proofs import check_row_claims, check_row_forms

__all__ = ["Result", "Status", "check_identities", "check_symbolic"]


def check_identities(formula: Formula | RowFormula) -> list[Result]:
    """That each emitted form equals the derivative of the definition."""
    if isinstance(formula, Formula) and not formula.is_elementwise:
        return check_passes(formula)
    return check_forms(formula) if isinstance(formula, Formula) else check_row_forms(formula)


def check_symbolic(formula: Formula | RowFormula) -> list[Result]:
    """The identities, then the claims."""
    if isinstance(formula, Formula) and not formula.is_elementwise:
        return check_passes(formula) + check_row_properties(formula)
    claims = check_claims(formula) if isinstance(formula, Formula) else check_row_claims(formula)
    return check_identities(formula) + claims
