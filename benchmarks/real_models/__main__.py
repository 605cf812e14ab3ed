"""Times stock Keras models with the switch off and on, each in its own process."""

import argparse
import dataclasses
import re
import sys
from pathlib import Path

from .. import report
from . import WORKLOADS, results, runner
from .measure import Options

_PAGE, _CHART = Path("docs/speed.md"), Path("docs/models.svg")
_TABLES = re.compile(r"(?<=<!-- real models -->\n).*?(?=<!-- end -->)", re.DOTALL)


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real_models", description=__doc__)
    add = parser.add_argument
    add("models", nargs="*", metavar="MODEL", choices=list(WORKLOADS), help="any of: %(choices)s")
    add("--only", choices=list(results.KINDS), help="one kind of step")
    add("--xla", action="store_true", help="also time Keras with jit_compile=True")
    add("--extras", action="store_true", help="also the first step, peak memory and ten losses")
    add("--profile", action="store_true", help="print the time of each type of op, off and on")
    add("--size", type=int, help="another batch size")
    add("--length", type=int, help="another number of tokens, side of an image or of columns")
    add("--seconds", type=float, default=Options.seconds, help="of timing, for each contender")
    add("--report", action="store_true", help="time nothing; show each model's last results")
    add("--publish", action="store_true", help=f"write the tables to {_PAGE}, and draw {_CHART}")
    return parser.parse_args()


def main() -> None:
    given = _parse()
    names = given.models or list(WORKLOADS)
    if given.report:
        last = runner.load()
        found = {name: last[name] for name in names if name in last}
    else:
        changes = {name: value for name in ("size", "length") if (value := getattr(given, name))}
        kinds = (given.only,) if given.only else Options.kinds
        options = Options(kinds, given.xla, given.extras, given.profile, given.seconds)
        found = runner.run((dataclasses.replace(WORKLOADS[n], **changes) for n in names), options)
    rows = results.rows(found)
    text = f"\n{results.tables(found)}\n\n{report.table(rows)}\n\n"
    print(text, end="")
    if given.publish:
        picture = f"\n![How many times faster each model is]({_CHART.name})\n"
        _PAGE.write_text(_TABLES.sub(lambda _: picture + text, _PAGE.read_text()))
        results.chart(found, _CHART)
    if faults := results.faults(found):
        sys.exit("\n".join(faults))
    report.exit_on_a_miss(rows)


if __name__ == "__main__":
    main()
