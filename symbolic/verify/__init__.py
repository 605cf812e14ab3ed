"""Proofs of emitted forms and of claims, and the measurement of compiled code.

It may import `lower` and what that imports, but not `emit`.
"""

from ..language.spec import Formula
from .identities import check_forms
from .pass_proofs import check_passes, check_row_properties
from .properties import check_claims
from .results import Result, Status

__all__ = ["Result", "Status", "check_identities", "check_symbolic"]


def check_identities(formula: Formula) -> list[Result]:
    """That each emitted form equals the derivative of the definition."""
    return check_forms(formula) if formula.is_elementwise else check_passes(formula)


def check_symbolic(formula: Formula) -> list[Result]:
    """The identities, then the claims."""
    claims = check_claims(formula) if formula.is_elementwise else check_row_properties(formula)
    return check_identities(formula) + claims
