"""Each function gives what the installed command line gives, however its arguments are written."""

from __future__ import annotations

import json
import pickle
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest

import slidelab as sl
from slidelab import _results

ROWS = [[1, 3, 4], [8, 6, 2], [7, 0, 5]]
SVG = "{http://www.w3.org/2000/svg}"


def printed(arguments: str, given: str = "") -> str:
    """What the command line that came with the package prints."""
    command = [str(Path(sys.executable).with_name("slidelab")), *arguments.split()]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=False).stdout


def records(arguments: str, given: str = "") -> list[dict[str, Any]]:
    """Its JSON lines."""
    return [json.loads(line) for line in printed(f"{arguments} --format json", given).splitlines()]


def without(field: str, found: list[Any]) -> list[dict[str, Any]]:
    """Some records, less a field that differs from run to run."""
    assert found
    return [{**record, field: None} for record in found]


def test_runs_are_those_of_the_command_line() -> None:
    boards, methods = ["134862705", "123456780"], ["bfs", "annealing:manhattan"]
    runs = sl.compare(
        boards, methods, goal="snail", cost="tile", goal_test="generated", seed="ada", node_limit=99
    )
    flags = "--goal snail --cost tile --goal-test generated --seed ada --node-limit 99"
    expected = records(f"compare {' '.join(boards)} --method bfs --method {methods[1]} {flags}")
    assert without("seconds", runs) == without("seconds", expected)


def test_an_audit_is_that_of_the_command_line() -> None:
    audit = sl.audit("3*manhattan", size="3x2", against="gaschnig")
    arguments = "audit 3*manhattan --size 3x2 --against gaschnig"
    assert [audit] == records(arguments)
    assert str(audit) == printed(arguments) == textwrap.dedent(audit._repr_markdown_())


def test_boards_are_those_of_the_command_line() -> None:
    assert sl.generate(count=10, seed=1) == printed("generate -n 10 --seed 1").splitlines()
    expected = records("generate --size 3x3 --goal snail --unsolvable --seed ada")[0]["start"]
    assert sl.generate(size="3x3", goal="snail", unsolvable=True, seed="ada") == [expected]
    assert sl.generate() != sl.generate()


def test_a_trace_is_that_of_the_command_line() -> None:
    trace = sl.trace("283164705", method="astar:misplaced", goal="snail")
    arguments = "trace 283164705 --method astar:misplaced --goal snail"
    assert trace.steps == records(arguments)
    assert trace.svg() == trace._repr_svg_() == printed(f"{arguments} --format svg")
    assert trace.svg(2) == printed(f"{arguments} --format svg --steps 2")
    assert str(trace).startswith("Step 1.")
    assert trace.run is not None
    assert trace.run.popped == len(trace.steps)
    cut = sl.trace("283164705", goal="snail", steps=2)
    assert (len(cut.steps), cut.run) == (2, None)


def test_marks_are_those_of_the_command_line() -> None:
    text = printed("solve 134862705 281043765 --goal snail --method dls:13")
    marks = without("student", without("source", sl.mark(text, goal="snail")))
    assert marks == without("student", without("source", records("mark - --goal snail", text)))


def test_each_record_declares_just_the_fields_that_it_has() -> None:
    audit = sl.audit("9*misplaced", size="3x2")
    for kind, record in [
        (sl.Run, sl.solve(ROWS, goal="snail")),
        (sl.Mark, sl.mark("")[0]),
        (sl.Step, sl.trace(ROWS, goal="snail").steps[0]),
        (sl.Audit, audit),
        (_results.Overestimate, audit.counterexample),
        (_results.Inconsistency, audit.inconsistency),
        (_results.CostlierStart, audit.costlier_start),
        (_results.Rival, audit.against[0]),
    ]:
        assert isinstance(record, dict)
        assert list(kind.__annotations__) == list(record)
        assert pickle.loads(pickle.dumps(record)) == record
        assert not hasattr(record, "no_such_field")


@pytest.mark.parametrize(
    "board",
    [
        "134862705",
        "1 3 4\n8 6 2\n7 0 5",
        ROWS,
        str(ROWS),
        [[1, 3, 4], [8, 6, 2], [7, None, 5]],
        np.array(ROWS, dtype=float),
        (1, 3, 4, 8, 6, 2, 7, 0, 5),
        np.array(ROWS, dtype=np.uint8),
        np.array(ROWS).ravel(),
        list(np.array(ROWS)),
        tuple(np.array(ROWS).ravel()),
    ],
)
def test_every_form_of_a_board_is_read(board: sl.BoardLike) -> None:
    assert sl.Board(board).rows == tuple(map(tuple, ROWS))
    assert sl.distance("123804765", goal=board, cost=range(1, 9)) == 17


def test_sizes_metrics_and_letters_are_reached() -> None:
    assert sl.distance([1, 2, 3, 0, 4, 5], size="3x2") == 2
    assert sl.distance([1, 2, 3, 0, 4, 5], size="3x2", goal=(1, 2, 3, 4, 0, 5)) == 1
    assert sl.distance("123456078", metric="slides") == 1
    assert sl.distance("213456780") is None
    run = sl.solve("AAB/_CD", goal="AAB/CD_")
    assert (run.moves, run.faces is not None) == ("LL", True)


@pytest.mark.parametrize(
    ("board", "options", "words"),
    [
        ("123456788", {}, "8 appears twice"),
        ([], {}, "board"),
        ([[1, 2], [0]], {}, "row 2"),
        ([1, 2, -3, 0], {}, "-3"),
        ([1, 2, 3.5, 0], {}, "3.5"),
        ([1, 2, 10**30, 0], {}, "1000"),
        (None, {}, "None"),
        (range(10**12), {}, "at most 256"),
        (np.zeros((2, 2, 2)), {}, "tile"),
        (ROWS, {"size": "4x4"}, "4x4"),
        (ROWS, {"goal": "spiral"}, "not a goal"),
        (ROWS, {"cost": [1, 2]}, "one for each tile"),
        (ROWS, {"method": "astr:manhattan"}, "did you mean astar"),
        (ROWS, {"method": "bfs", "heuristic": len}, "uses no heuristic"),
        (ROWS, {"method": "astar:pdb", "heuristic": len}, "leave it out"),
        (ROWS, {"method": "beam:manhattan:9", "heuristic": len}, "leave it out"),
        ({3, 1, 2, 0}, {"size": "2x2"}, "a set can't be read"),
        ([[1, 2, 3], [4, 5, 0]], {"size": "2x3"}, "2x3"),
        ("# goal: first\n123456708", {}, "as options"),
        (ROWS, {"method": "mm", "heuristic": len}, "toward the start"),
        (ROWS, {"method": "bfs", "metric": "slides"}, "only auto"),
        (ROWS, {"time_limit": float("nan")}, "above 0"),
        (ROWS, {"tie": "oldest"}, "not an option"),
    ],
)
def test_bad_input_is_a_value_error(
    board: sl.BoardLike, options: dict[str, Any], words: str
) -> None:
    with pytest.raises(ValueError, match=words):
        sl.solve(board, **options)


def test_impossible_requests_are_value_errors() -> None:
    with pytest.raises(ValueError, match="count can't be -1"):
        sl.generate(count=-1)
    with pytest.raises(ValueError, match="only 12 boards"):
        sl.generate(size="2x2", count=13)
    with pytest.raises(ValueError, match="one or the other"):
        sl.generate(depth=3, unsolvable=True)
    with pytest.raises(ValueError, match="not an option here"):
        sl.audit("manhattan", time_limit=1)  # type: ignore[call-arg]
    with pytest.raises(ValueError, match="no single tree"):
        sl.trace(ROWS, "auto")
    with pytest.raises(ValueError, match="toward the start"):
        sl.trace(ROWS, "bidirectional", heuristic=len)
    with pytest.raises(ValueError, match="not proven"):
        sl.distance(sl.generate(seed=1)[0], node_limit=10)


def faces(svg: str | None) -> list[str]:
    """The text of each board of a picture, with its caption."""
    boards = ElementTree.fromstring(svg or "").iter(f"{SVG}g")
    return ["".join(board.itertext()) for board in boards]


def test_boards_and_solutions_draw_themselves() -> None:
    assert faces(sl.Board(ROWS)._repr_svg_()) == ["13486275"]
    run = sl.solve("1 2/0 3", cost="tile")
    assert faces(run._repr_svg_()) == ["123Start", "123L, g=3"]
    assert faces(sl.solve("AB/_C", goal="AB/C_")._repr_svg_())[0] == "ABCStart"
    long = sl.solve(sl.generate(size="6x6", seed=1)[0], "stages")
    assert len(faces(long._repr_svg_())) == 2500 // 36
    assert f"and {len(long.moves or '') + 1 - 2500 // 36} more" in str(long._repr_svg_())
    assert sl.solve("213456780")._repr_svg_() is None
    assert sl.trace("213456780")._repr_svg_() is None
    assert repr(sl.trace("213456780")) == "<Trace: unsolvable>"
