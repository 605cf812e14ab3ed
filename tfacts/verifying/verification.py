"""The jobs that `tfacts verify` is made of. Each can run in a process of its own."""

import logging
import multiprocessing
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import tensorflow as tf

from tfacts.core import binaries
from tfacts.core.forms import Forms
from tfacts.generated import forms, operations
from tfacts.native import recipe
from tfacts.symbolic import generate
from tfacts.symbolic.catalog import CATALOG, OPERATIONS
from tfacts.symbolic.derive.derivatives import Settled
from tfacts.symbolic.emit.forms import class_name
from tfacts.symbolic.language.spec import Formula
from tfacts.symbolic.verify import (
    Result,
    Status,
    check_identities,
    check_symbolic,
    identities,
    user_rows,
)
from tfacts.symbolic.verify.compiled import check_compiled
from tfacts.symbolic.verify.compiled_operations import check_compiled_operation
from tfacts.symbolic.verify.compiled_rows import check_compiled_rows
from tfacts.symbolic.verify.exhaustive import check_every_float32, known_inputs
from tfacts.symbolic.verify.lowering_proofs import check_lowerings
from tfacts.verifying import operation_targets, targets

Job = tuple[str, Callable[[], list[Result]]]


@dataclass(frozen=True)
class Subject:
    """A formula to verify, with the generated forms that should compute it."""

    formula: Formula
    op: type[Forms]
    is_folded: bool  # it is another formula at its defaults, and that one's claims cover it
    # A user's formula is built under neutral names. These are the ones that the user gave.
    names: Mapping[str, str] = field(default_factory=dict)

    def retold(self, text: str) -> str:
        """The text, with the user's names in place of the neutral ones."""
        return re.sub(r"\w+", lambda word: self.names.get(word[0], word[0]), text)

    def reworded(self, results: list[Result]) -> list[Result]:
        fields = ("function", "claim", "detail", "quantity")
        return [
            replace(r, **{f: self.retold(text) for f in fields if (text := getattr(r, f))})  # type: ignore[arg-type]
            for r in results
        ]


@cache
def subjects(source: str) -> list[Subject]:
    """The formulas behind a catalog name, or those that a Python file defines."""
    if source.endswith(".py"):
        return _defined_in(Path(source))
    entry = next((e for e in CATALOG.values() if source in (e.name, *e.aliases)), None)
    if entry is None:
        known = ", ".join(sorted([*CATALOG, *OPERATIONS]))
        raise ValueError(f"no function is named {source!r}; there are {known}")
    general = entry.variants.values()
    return [Subject(f, getattr(forms, class_name(f)), f not in general) for f in entry.formulas]


def _defined_in(path: Path) -> list[Subject]:
    from tfacts.defining import specs

    found = []
    for defined in specs.load(path):
        formula, (variant,) = defined.spec().formula, defined.entry.variants.values()
        assert isinstance(formula, Formula)
        pairs = zip(formula.parameters, defined.entry.parameters, strict=True)
        names = {ours.name: theirs.name for ours, theirs in pairs} | {formula.name: defined.name}
        found.append(Subject(formula, variant.general, False, names))
        if variant.at_defaults and (folded := formula.at_defaults):
            label = {folded.name: f"{defined.name}_default"}
            found.append(Subject(folded, variant.at_defaults, True, label))
    return found


def check(source: str, index: int) -> list[Result]:
    subject = subjects(source)[index]
    formula = subject.formula
    if isinstance(formula, Settled) and not formula.is_elementwise:
        measured = user_rows.check_compiled(formula, targets.rows(subject.op))
        return subject.reworded(user_rows.check_identities(formula) + measured)
    results = (check_identities if subject.is_folded else check_symbolic)(formula)
    if not formula.is_elementwise:
        return results + check_compiled_rows(formula, targets.rows(subject.op))
    ways = targets.elementwise(formula, subject.op)
    return subject.reworded(results + check_compiled(formula, ways, extra=known_inputs(formula)))


def check_operation(name: str) -> list[Result]:
    formula, ways = OPERATIONS[name].formula, operation_targets.of(operations.OPERATIONS[name])
    return check_symbolic(formula) + check_compiled_operation(formula, ways)


def check_exhaustively(source: str, index: int) -> list[Result]:
    subject = subjects(source)[index]
    formula, kernel = subject.formula, binaries.loaded.get(subject.op.key)
    assert isinstance(formula, Formula)
    if kernel is None:
        reason = binaries.why_off or "it was not compiled"
        return [Result(formula.name, "accuracy", "it has a native kernel", Status.FAILED, reason)]
    apply, others = binaries.core.apply, tuple(float(p.typical) for p in formula.parameters)
    ones = np.ones(1 << 16, np.float32)

    def run(x: np.ndarray, order: int, out: np.ndarray) -> None:
        if len(formula.inputs) == 1:
            apply(kernel, x, others, order, None, out)
        else:  # at order 1, `out` takes the gradient in the gate
            apply(kernel, x, (), order, ones if order else None, out, -1, ones)

    binaries.core.ask_for_threads(None)
    binaries.core.limit_threads(1)  # the jobs already fill the cores
    return subject.reworded(check_every_float32(formula, binaries.isa, run))


def check_rules() -> list[Result]:
    return identities.check_rules() + identities.check_primitives() + check_lowerings()


def check_freshness(folder: Path = generate.GENERATED) -> list[Result]:
    def verdict(claim: str, complaint: str) -> Result:
        status = Status.FAILED if complaint else Status.PROVED
        return Result("build", "freshness", claim, status, complaint)

    edits = [
        _first_difference(folder / name, text) for name, text in generate.stale(folder).items()
    ]
    results = [verdict("the generated source is what the specs give", "; ".join(edits))]
    claim = "the binaries were built from that source"
    if binaries.core:
        modules = [binaries.core, *(m for i in targets.isas() for m in targets.built_for(i))]
        stale = [module.__file__ for module in modules if module.digest != recipe.digest()]
        results.append(verdict(claim, "; ".join(f"{file} is stale" for file in stale)))
    elif not binaries.why_off.startswith(("TFACTS_ISA", "this processor")):
        results.append(verdict(claim, binaries.why_off))
    return results


def _first_difference(path: Path, text: str) -> str:
    if not path.is_file():
        return f"{path} is missing"
    pairs = zip([*path.read_text().split("\n"), None], [*text.split("\n"), None], strict=False)
    number, (found, wanted) = next((n, p) for n, p in enumerate(pairs, 1) if p[0] != p[1])
    return f"{path}:{number} reads {found!r}, not {wanted!r}"


def jobs(sources: Sequence[str], exhaustive: bool) -> list[Job]:
    found: list[Job] = [("build", check_freshness)]
    found += [] if exhaustive else [("rules", check_rules)]
    for source in dict.fromkeys(sources or [*CATALOG, *([] if exhaustive else OPERATIONS)]):
        if source in OPERATIONS:
            if exhaustive:
                raise ValueError(f"{source} is a function of a row, so its inputs cannot be listed")
            found.append((source, partial(check_operation, source)))
            continue
        for index, subject in enumerate(subjects(source)):
            formula, name = subject.formula, subject.retold(subject.formula.name)
            if not exhaustive:
                found.append((name, partial(check, source, index)))
            elif formula.is_elementwise and formula.at_defaults is None:
                found.append((name, partial(check_exhaustively, source, index)))
            elif not formula.is_elementwise and sources:
                raise ValueError(f"{source} is a function of a row, so its inputs cannot be listed")
    return found


def _perform(job: Job) -> list[Result]:
    log = tf.get_logger()
    level = log.level
    log.setLevel(logging.ERROR)  # TensorFlow mistakes one trace per formula for retracing
    try:
        return job[1]()
    finally:
        log.setLevel(level)


def perform(todo: Sequence[Job], processes: int) -> Iterator[list[Result]]:
    """Each job's results, in order."""
    if processes == 1:
        yield from map(_perform, todo)
        return
    # TensorFlow does not survive a fork.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(_perform, todo)
    finally:
        pool.shutdown(cancel_futures=True)
