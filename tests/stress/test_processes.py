"""Threads, forks, signals, imports and memory. Each test runs a function of scenarios.py."""

import os
import statistics
import subprocess
import sys
from pathlib import Path

import pytest

from stress.cases import FULL, full_only, native_only

SCENARIOS = Path(__file__).with_name("scenarios.py")

pytestmark = native_only


@pytest.fixture
def scenario(run_python):
    def run(name, *arguments, threads=4):
        return run_python(SCENARIOS, name, *arguments, TF_NUM_INTRAOP_THREADS=threads).stdout

    return run


def test_eight_threads_call_and_trace_at_once(scenario):
    scenario("eight_threads", 25 if FULL else 2)


def test_fork_and_exit_while_threads_work(scenario):
    scenario("fork_and_exit_while_threads_work", 50 if FULL else 3)


def test_ctrl_c_during_the_graph_rewrite(scenario):
    scenario("ctrl_c_during_the_graph_rewrite")


@full_only
@pytest.mark.parametrize(
    "name",
    [
        "exit_while_threads_run_ops",
        "ctrl_c_during_fit",
        "import_before_tensorflow_starts",
        "import_after_tensorflow_starts",
        "import_twice",
        "small_stacks",
    ],
)
def test_survives(scenario, name):
    scenario(name)


def test_sums_are_the_same_in_every_run_at_any_thread_count(scenario):
    counts = (1, 2, 3, 8) if FULL else (1, 3)
    hashes = [line for count in counts for line in scenario("sums", threads=count).split()]
    assert hashes == hashes[:1] * 5 * len(counts)


@full_only
@pytest.mark.parametrize(("name", "megabytes"), [("many_calls", 2), ("many_retraces", 8)])
def test_memory_stays_flat(scenario, name, megabytes):
    growth = float(scenario(name))
    print(f"{name}: grew by {growth:.2f} MB")
    assert growth < megabytes


def _total_rate(processes):
    for process in processes:
        print(file=process.stdin, flush=True)
    return sum(float(process.stdout.readline()) for process in processes)


@full_only
def test_two_processes_on_two_cores_do_not_collapse():
    cores = sorted(os.sched_getaffinity(0))[:2]
    command = ["taskset", "-c", ",".join(map(str, cores)), sys.executable, SCENARIOS]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([*command, "calls_per_second"], **pipes) as one,
        subprocess.Popen([*command, "calls_per_second"], **pipes) as other,
    ):
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        ratio = statistics.median(_total_rate([one, other]) / _total_rate([one]) for _ in range(3))
    print(f"two processes do {ratio:.2f} times the work of one")
    assert ratio > 0.7
