"""What the functions return: the command line's JSON, with attributes and pictures."""

from __future__ import annotations

import json
import textwrap
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from . import _native
from ._arguments import BoardLike, optional, text, texts

#: The fields of a record that hold a board.
BOARD_FIELDS = ("start", "goal", "board", "next_board", "stuck_at")
#: The steps of a trace that a notebook draws unasked.
DRAWN_STEPS = 30


class Board(str):
    """A board, which is also its text: `1 2 3/4 5 6/7 0 8`."""

    __slots__ = ()

    def __new__(cls, board: BoardLike, size: str | None = None) -> Board:
        """Reads a board. A flat one needs its `size`, width first, unless it is square."""
        return super().__new__(cls, _native.board(text(board), texts({"size": size})))

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        """Its rows, from the top."""
        return tuple(tuple(map(int, row.split())) for row in self.split("/"))

    @property
    def tiles(self) -> tuple[int, ...]:
        """Its tiles in reading order, with 0 for the blank, as a heuristic gets them."""
        return tuple(tile for row in self.rows for tile in row)

    def _repr_svg_(self) -> str:
        """Its picture, for a notebook."""
        return _native.picture(self, "", {})


class Record(dict[str, Any]):
    """A JSON object whose fields are attributes too. Being a dict, it suits `json` and pandas."""

    # A type checker is to know only the fields that each kind of record declares.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            """The field of that name."""
            try:
                return self[name]
            except KeyError:
                raise AttributeError(f"{type(self).__name__} has no field {name!r}") from None

    def __dir__(self) -> list[str]:
        """Its fields too, so that a notebook can complete their names."""
        return [*super().__dir__(), *self]


R = TypeVar("R", bound=Record)


def load(kind: type[R], line: str) -> R:
    """A line of JSON as a record of some kind."""

    def record(fields: dict[str, Any]) -> Record:
        """One object, with its boards as such."""
        boards = {name: Board(fields[name]) for name in BOARD_FIELDS if fields.get(name)}
        return Record(fields | boards)

    return kind(json.loads(line, object_hook=record))


class Run(Record):
    """One board by one method: a line of `slidelab solve --format json`."""

    label: str | None
    start: Board
    goal: Board
    cost_model: str
    method: str
    status: str
    moves: str | None
    length: int | None
    cost: int | None
    optimal: bool
    lower_bound: int | None
    popped: int
    expanded: int
    generated: int
    max_frontier: int
    seconds: float
    max_depth: int | None
    final_frontier: int | None
    stuck_at: Board | None
    method_seed: str | None
    slides: int | None
    metric: str
    faces: str | None

    def _repr_svg_(self) -> str | None:
        """The boards of its solution, if it has one, for a notebook."""
        if self.moves is None:
            return None
        options = {"goal": self.faces or self.goal, "cost": self.cost_model, "metric": self.metric}
        return _native.picture(self.start, self.moves, options)


class Overestimate(Record):
    """A board whose estimate is above the cost of a solution."""

    board: Board
    estimate: float
    true_cost: int | None
    solution_cost: int


class Inconsistency(Record):
    """A move over which the estimate falls too fast, or a goal whose estimate is not 0."""

    board: Board
    estimate: float
    next_board: Board | None
    next_estimate: float | None
    move_cost: int | None


class CostlierStart(Record):
    """A start from which A* returns more than the least cost."""

    board: Board
    cost: int
    true_cost: int


class Rival(Record):
    """Another heuristic, and the states on which the audited one is higher and lower."""

    heuristic: str
    higher: int
    lower: int
    mean_estimate: float | None


class Audit(Record):
    """A line of `slidelab audit --format json`. It prints as that command's text."""

    heuristic: str
    size: str
    goal: Board
    cost_model: str
    states: int
    exhaustive: bool
    admissible: bool | None
    consistent: bool | None
    overestimates: int
    counterexample: Overestimate | None
    inconsistencies: int
    inconsistency: Inconsistency | None
    misleads_astar: bool | None
    costlier_start: CostlierStart | None
    mean_estimate: float | None
    mean_true_cost: float | None
    strength: float | None
    against: list[Rival]

    _words = ""

    def __str__(self) -> str:
        """What it found, in words."""
        return self._words

    def _repr_markdown_(self) -> str:
        """The same, for a notebook."""
        return textwrap.indent(self._words, "    ")


class Mark(Record):
    """One answer, judged: a line of `slidelab mark --format json`."""

    source: str
    student: str
    start: Board | None
    goal: Board | None
    cost_model: str | None
    method: str | None
    verdict: str
    faults: list[str]
    causes: list[str]
    length: int | None
    cost: int | None
    optimal_cost: int | None
    message: str


class Step(Record):
    """One pop: a line of `slidelab trace --format json`. Some methods add a field of their own."""

    step: int
    board: Board
    g: int
    h: float
    f: float
    depth: int
    frontier: int


class Trace:
    """The first steps of a search. It prints as those steps in words."""

    def __init__(self, recording: _native.Recording) -> None:
        """Wraps what `trace` has recorded."""
        self._recording = recording

    @cached_property
    def steps(self) -> list[Step]:
        """Each pop, in order."""
        return [load(Step, line) for line in self._recording.steps().splitlines()]

    @property
    def run(self) -> Run | None:
        """How the search ended, unless it goes on beyond these steps."""
        line = self._recording.run()
        return None if line is None else load(Run, line)

    def svg(self, steps: int | None = None) -> str:
        """The tree after so many steps, or after all. It may have up to 5,000 nodes."""
        return self._recording.svg(optional(steps))

    def __repr__(self) -> str:
        """How its search ended."""
        run = self.run
        return f"<Trace: {'unfinished' if run is None else run.status}>"

    def __str__(self) -> str:
        """Each step in words."""
        return self._recording.text()

    def _repr_svg_(self) -> str | None:
        """The tree of its first steps, if a search was made, for a notebook."""
        try:
            return self.svg(DRAWN_STEPS)
        except ValueError:
            return None
