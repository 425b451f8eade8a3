"""What the functions take, and how it is written as the text of a flag, for Rust to read."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from numbers import Number
from typing import Protocol, SupportsFloat, TypedDict, Union

#: The cells of the largest board, and so the longest sequence that is written out.
MOST_CELLS = 256


class Array(Protocol):
    """A NumPy array, or anything else that can list its rows."""

    def tolist(self) -> object:
        """Its numbers, as nested lists."""


BoardLike = Union[str, Sequence[int], Sequence[Sequence[int]], Array]
Heuristic = Union[str, Callable[[tuple[int, ...]], SupportsFloat]]


class PuzzleOptions(TypedDict, total=False):
    """Which puzzle. Like every option, each has the values and the default of its flag."""

    goal: BoardLike | None
    cost: str | Sequence[int] | Array | None
    size: str | None


class ProofOptions(PuzzleOptions, total=False):
    """The puzzle, what counts as a move, and the limits of a search for its least cost."""

    metric: str | None
    time_limit: float | None
    node_limit: int | None
    memory_limit: int | None


class SearchOptions(ProofOptions, total=False):
    """Those, and the details on which textbooks differ."""

    seed: int | str | None
    order: str | None
    ties: str | None
    goal_test: str | None
    parent: str | None
    duplicates: str | None


def _items(value: object) -> Sequence[object] | None:
    """The items of a sequence or an array. Anything else, and a text too, has none."""
    if isinstance(value, (str, int)):
        return None
    items = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(items, Sequence):
        return None
    if len(items) > MOST_CELLS:
        raise ValueError(f"a board has at most {MOST_CELLS} cells, but this has {len(items):,}")
    return items


def text(value: object) -> str:
    """A value as its flag would give it: spaces part a sequence's items, and `/` its rows."""
    items = _items(value)
    if items is None:
        if not isinstance(value, (str, Number)):
            kind = type(value).__name__
            raise ValueError(f"a {kind} can't be read: give a string, a sequence or an array")
        return str(value)
    if items and _items(items[0]) is not None:
        return "/".join(" ".join(map(str, _items(row) or [row])) for row in items)
    return " ".join(map(str, items))


def optional(value: object) -> str | None:
    """The same, unless it is not given."""
    return None if value is None else text(value)


def texts(options: Mapping[str, object]) -> dict[str, str]:
    """The text of each option that is given."""
    return {name: text(value) for name, value in options.items() if value is not None}
