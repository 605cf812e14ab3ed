"""Prove the formulas, and measure the compiled code against them."""

import argparse
import os
import sys
from pathlib import Path

_JOBS_PER_PROCESS = 4  # a process takes seconds to import TensorFlow
_MOST_PROCESSES = 8  # and about a gigabyte


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="a function, or a .py file that defines some")
    add("--exhaustive", action="store_true", help="run every float32 through orders 0 and 1")
    add("--verbose", action="store_true", help="list every check")
    add("--json", action="store_true", help="print JSON, and the table on standard error")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--jobs", type=int, metavar="N", help="how many processes to use (default: by cores)")


def run(arguments: argparse.Namespace) -> int:
    from tfacts.symbolic.verify import report
    from tfacts.verifying import verification

    try:
        if arguments.jobs is not None and arguments.jobs < 1:
            raise ValueError("--jobs must be at least 1")
        if arguments.junit:
            arguments.junit.parent.mkdir(parents=True, exist_ok=True)
            arguments.junit.write_text("")  # a bad path fails now, not minutes later
        jobs = verification.jobs(arguments.names, arguments.exhaustive)
    except (ValueError, OSError) as error:
        print(f"tfacts verify: {error}", file=sys.stderr)
        return 2
    useful = max(len(jobs) // _JOBS_PER_PROCESS, 1)
    processes = arguments.jobs or min(os.process_cpu_count() or 1, useful, _MOST_PROCESSES)
    table = sys.stderr if arguments.json else sys.stdout
    print(report.HEADING, file=table, flush=True)
    results = []
    for index, found in enumerate(verification.perform(jobs, processes)):
        lines = [report.row(f"{index + 1}/{len(jobs)}", jobs[index][0], found)]
        lines += [f"{'':11}{result}" for result in found if arguments.verbose]
        print(*lines, sep="\n", file=table, flush=True)
        results += found
    print(report.summary(results), file=table)
    if arguments.json:
        print(report.as_json(results))
    if arguments.junit:
        report.write_junit(results, arguments.junit)
    return int(any(result.failed for result in results))
