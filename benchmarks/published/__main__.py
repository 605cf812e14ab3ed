"""Defines and verifies published activations. A run resumes where the last one stopped."""

import argparse
import sys

from . import PUBLISHED, page, results


def _check(names: list[str], again: bool) -> int:
    from . import checks

    for name in names:
        found = results.load("checks", name)
        if again or found.get("version") != checks.version(PUBLISHED[name]):
            found = checks.check(PUBLISHED[name], {} if again else found)
            results.save("checks", name, found)
        print(page.line(name, found), *found["failures"], sep="\n    ", flush=True)
    print(page.summary(names))
    return int(any(results.load("checks", name)["failures"] for name in names))


def _time(names: list[str]) -> int:
    """Only those with current results, since defining the others would take minutes."""
    from . import checks, speed

    versions = {name: results.load("checks", name).get("version") for name in names}
    ready = [name for name in names if versions[name] == checks.version(PUBLISHED[name])]
    if unready := [name for name in names if name not in ready]:
        print(f"Check these first, to time them: {', '.join(unready)}", flush=True)
    return speed.run(ready) or int(bool(unready))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.published", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="any of: " + ", ".join(PUBLISHED))
    add("--again", action="store_true", help="ignore earlier results")
    add("--speed", action="store_true", help="time them instead")
    add("--publish", action="store_true", help=f"write {page.PATH} from the results so far")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(PUBLISHED):
        parser.error(f"no such formula: {', '.join(sorted(unknown))}")
    names, status = arguments.names or list(PUBLISHED), 0
    if arguments.speed:
        status = _time(names)
    elif not arguments.publish:
        status = _check(names, arguments.again)
    if arguments.publish:
        page.PATH.write_text(page.text())
    return status


if __name__ == "__main__":
    sys.exit(main())
