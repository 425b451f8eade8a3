"""Times the installed Python package, and `slidingpuzzle` on the same boards, in one process.

It prints one JSON object. Each solver runs as it comes, on one thread, and must find the optimum.
"""

import json
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import slidingpuzzle  # type: ignore[import-not-found]

import slidelab as sl

#: A random 15-puzzle needs about 53 moves, which would take the peer far too long.
DEPTH = 40
BOARDS = 5

T = TypeVar("T")


def seconds(length: Callable[[T], object], boards: Sequence[T]) -> float:
    """The time that it takes to solve some boards, whose lengths are checked."""
    began = time.perf_counter()
    lengths = [length(board) for board in boards]
    elapsed = time.perf_counter() - began
    assert lengths == [DEPTH] * len(boards), lengths
    return elapsed


def distances_a_second() -> float:
    """The rate of `distance` on random 8-puzzles, given as tuples, after its first call."""
    first, *boards = (board.tiles for board in sl.generate(size="3x3", count=100_001, seed=1))
    sl.distance(first)
    began = time.perf_counter()
    assert all(sl.distance(board) is not None for board in boards)
    return len(boards) / (time.perf_counter() - began)


def main() -> None:
    """Takes each figure. Our first pass includes building the tables."""
    boards = sl.generate(size="4x4", depth=DEPTH, count=BOARDS, seed=1)
    cold, warm = (seconds(lambda board: sl.solve(board).length, boards) for _ in range(2))
    theirs = [slidingpuzzle.from_rows(*board.rows) for board in boards]
    peer = seconds(lambda board: len(slidingpuzzle.search(board).solution), theirs)
    work = f"{BOARDS} 15-puzzles of {DEPTH} moves"
    figures = {"cold": cold, "warm": warm, "peer": peer, "distances": distances_a_second()}
    print(json.dumps({"work": work, **figures}))


if __name__ == "__main__":
    main()
