"""A sliding-puzzle solver and search laboratory.

>>> import slidelab as sl
>>> sl.solve([[1, 3, 4], [8, 6, 2], [7, 0, 5]], goal="snail", cost="tile").cost
17

A board is a string, a flat or nested sequence, or a NumPy array, with 0 for the blank. A heuristic
is a name, a formula, or a function of a flat tuple of tiles. Options are the command line's flags.
Bad input raises `ValueError`.
"""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _native
from ._arguments import (
    BoardLike,
    Heuristic,
    ProofOptions,
    PuzzleOptions,
    SearchOptions,
    optional,
    text,
    texts,
)
from ._results import Audit, Board, Mark, Run, Step, Trace, load

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Audit",
    "Board",
    "BoardLike",
    "Heuristic",
    "Mark",
    "Run",
    "Step",
    "Trace",
    "audit",
    "compare",
    "distance",
    "estimate",
    "generate",
    "mark",
    "solve",
    "trace",
]
__version__ = _native.version()


def solve(
    board: BoardLike,
    method: str | None = None,
    *,
    heuristic: Heuristic | None = None,
    **options: Unpack[SearchOptions],
) -> Run:
    """Searches for a solution. An unsolvable board, or a limit that is met, shows in its `status`.

    The method is `auto` by default. Given a `heuristic`, it is `astar` by default, and is written
    without one: `greedy`, `beam:100`.

    >>> solve("123456078", "astar", heuristic=lambda tiles: 0).moves
    'LL'
    """
    return load(Run, _native.solve(text(board), method, heuristic, texts(options)))


def compare(
    boards: Iterable[BoardLike],
    methods: Iterable[str],
    *,
    heuristic: Heuristic | None = None,
    **options: Unpack[SearchOptions],
) -> list[Run]:
    """Solves each board by each method. `pandas.DataFrame` takes the list as it is.

    >>> [run.expanded for run in compare(["123456078"], ["bfs", "astar:misplaced"])]
    [6, 2]
    """
    names = [methods] if isinstance(methods, str) else list(methods)
    starts = [boards] if isinstance(boards, str) else boards
    return [solve(it, name, heuristic=heuristic, **options) for it in starts for name in names]


def distance(board: BoardLike, **options: Unpack[ProofOptions]) -> int | None:
    """The least cost of a solution, or None if there is none. It raises rather than guess.

    >>> distance("867254301")
    31
    """
    return _native.distance(text(board), texts(options))


def estimate(board: BoardLike, heuristic: Heuristic, **options: Unpack[PuzzleOptions]) -> float:
    """A heuristic's value on a board.

    >>> estimate("724506831", "manhattan", goal="first")
    18.0
    """
    return _native.estimate(text(board), heuristic, texts(options))


def audit(
    heuristic: Heuristic,
    *,
    against: Heuristic | Iterable[Heuristic] = (),
    seed: int | str | None = None,
    **options: Unpack[PuzzleOptions],
) -> Audit:
    """Tests admissibility and consistency, on every state up to 10 cells, and else on a sample.

    The size is 3x3, unless an option shows another.

    >>> audit("manhattan_with_blank", size="3x2").counterexample.true_cost
    1
    """
    rivals = [against] if isinstance(against, str) or callable(against) else list(against)
    line, words = _native.audit(heuristic, rivals, texts({**options, "seed": seed}))
    found = load(Audit, line)
    found._words = words
    return found


def generate(
    *,
    count: int = 1,
    seed: int | str | None = None,
    depth: int | None = None,
    unsolvable: bool = False,
    **options: Unpack[PuzzleOptions],
) -> list[Board]:
    """Different boards: solvable ones, those that need exactly `depth` moves, or unsolvable ones.

    The size is 4x4, unless an option shows another. Without a seed, `random` draws one.

    >>> [distance(board) for board in generate(size="3x3", count=2, depth=12, seed=1)]
    [12, 12]
    """
    given = texts({**options, "seed": random.getrandbits(64) if seed is None else seed})
    boards = _native.generate(text(count), optional(depth), unsolvable, given)
    return [Board(board) for board in boards]


def trace(
    board: BoardLike,
    method: str | None = None,
    *,
    heuristic: Heuristic | None = None,
    steps: int = 100_000,
    **options: Unpack[SearchOptions],
) -> Trace:
    """Records a search until it ends or has made so many steps. By default it is `astar:manhattan`.

    >>> [step.f for step in trace("283164705", "astar:misplaced", goal="snail").steps]
    [4, 4, 5, 5, 5, 5]
    """
    return Trace(_native.trace(text(board), method, heuristic, text(steps), texts(options)))


def mark(
    printed: str,
    *,
    method: str | None = None,
    board: BoardLike | None = None,
    time_limit: float | None = None,
    memory_limit: int | None = None,
    **options: Unpack[PuzzleOptions],
) -> list[Mark]:
    """Judges each answer in what a program printed. What is not given is taken from the text.

    >>> [it.faults for it in mark("Moves: LRLL", board="123456078", goal="last", method="bfs")]
    [['not-optimal']]
    """
    given = texts({**options, "time_limit": time_limit, "memory_limit": memory_limit})
    return [load(Mark, line) for line in _native.mark(printed, method, optional(board), given)]
