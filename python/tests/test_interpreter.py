"""Living with the interpreter: the caller's functions, other threads, and Ctrl-C."""

from __future__ import annotations

import random
import signal
import subprocess
import sys
import time
from collections.abc import Callable

import pytest

import slidelab as sl

#: A 15-puzzle that needs 80 moves, on which iterative deepening never ends.
HARD = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
METHODS = ["astar", "greedy", "idastar", "rbfs", "beam:7", "smastar:50", "hill:restarts=2"]


def misplaced(tiles: tuple[int, ...]) -> int:
    """The tiles that are not at home."""
    return sum(tile not in (0, home) for home, tile in enumerate(tiles, 1))


@pytest.mark.parametrize("method", METHODS)
def test_a_function_searches_as_the_heuristic_that_it_computes(method: str) -> None:
    own, named = (sl.solve("413726058", method, heuristic=h) for h in (misplaced, "misplaced"))
    assert (own.moves, own.generated) == (named.moves, named.generated)
    assert own.method == named.method.replace("misplaced", "own(misplaced)")


@pytest.mark.parametrize("method", [*METHODS, "annealing"])
@pytest.mark.parametrize("scale", [3, 1e9])
def test_a_function_that_never_repeats_itself_breaks_no_search(method: str, scale: float) -> None:
    dice = random.Random(1)
    run = sl.solve("413726058", method, heuristic=lambda _: dice.random() * scale, node_limit=3000)
    assert 0 < run.popped <= 3000


def test_a_function_is_audited_on_every_state() -> None:
    audit = sl.audit(lambda tiles: misplaced(tiles) + (tiles[-1] != 0), size="3x3")
    assert (audit.states, audit.admissible) == (181_440, False)
    assert audit.counterexample is not None
    assert audit.counterexample.estimate == 2
    assert sl.distance(audit.counterexample.board) == 1


def test_a_function_may_call_the_package() -> None:
    run = sl.solve("867254301", heuristic=lambda tiles: sl.distance(tiles) or 0)
    assert (run.cost, run.expanded) == (31, 31)


@pytest.mark.parametrize(
    "call",
    [
        lambda h: sl.solve("867254301", heuristic=h),
        lambda h: sl.trace("867254301", "idastar", heuristic=h),
        lambda h: sl.audit(h),
        lambda h: sl.audit("manhattan", against=[h]),
    ],
)
def test_an_exception_comes_through_unchanged(call: Callable[[sl.Heuristic], object]) -> None:
    raised, seen = KeyError("mine"), []

    def fails_late(tiles: tuple[int, ...]) -> int:
        seen.append(tiles)
        if len(seen) >= 50:
            raise raised
        return 0

    with pytest.raises(KeyError) as caught:
        call(fails_late)
    assert caught.value is raised
    assert (caught.traceback[-1].name, len(seen)) == ("fails_late", 50)


def test_a_slow_function_is_not_asked_on_and_on_past_the_time_limit() -> None:
    asked = []

    def slow(tiles: tuple[int, ...]) -> int:
        asked.append(tiles)
        time.sleep(0.02)
        return 0

    assert sl.solve("867254301", heuristic=slow, time_limit=0.05).status == "time-limit"
    assert len(asked) < 10


def test_a_value_that_is_no_estimate_is_refused() -> None:
    with pytest.raises(ValueError, match=r"gives -1\.0 on the board 1 2 3/4 5 6/0 7 8"):
        sl.estimate("123456078", lambda _: -1)
    with pytest.raises(TypeError, match=r"get must return a number, but for \[1, 2.*NoneType"):
        sl.solve("123456078", heuristic={(0,): 0}.get)  # type: ignore[arg-type]


@pytest.mark.parametrize(
    "call",
    [
        f"sl.solve('{HARD}', 'ids', time_limit=1e6)",
        f"sl.solve('{HARD}', 'idastar', heuristic=lambda tiles: 0, time_limit=1e6)",
        "sl.distance(sl.generate(size='8x8', seed=1)[0], time_limit=1e6)",
    ],
)
def test_another_thread_runs_during_an_endless_search_and_its_ctrl_c_stops_it(call: str) -> None:
    script = f"""
import signal, threading
import slidelab as sl
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print(sl.distance("123456078"))
"""
    # Were the lock held or the signal unheard, the script would never end.
    assert subprocess.check_output([sys.executable, "-c", script], timeout=120).strip() == b"2"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a Unix signal")
def test_ctrl_c_ends_the_command_line_while_it_waits() -> None:
    command = [sys.executable, "-m", "slidelab", "check", "--stream", "--format", "json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin
        assert process.stdout
        process.stdin.write(b"123456078\n")
        process.stdin.flush()
        assert b'"solvable":true' in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
