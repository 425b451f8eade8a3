"""The manual's Python runs, its autograder tells right from wrong, and the docstrings are true."""

import doctest
import re
import subprocess
import sys
from pathlib import Path

import slidelab as sl

HERE = Path(__file__).parent
PAGE = (HERE.parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
*EXAMPLES, AUTOGRADER = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def grade(*student: str) -> "subprocess.CompletedProcess[str]":
    """Runs the autograder on a student's Python program."""
    command = [sys.executable, "-c", AUTOGRADER, sys.executable, *student]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_the_examples_run() -> None:
    assert EXAMPLES
    exec("\n".join(EXAMPLES), {})


def test_the_docstrings_are_true() -> None:
    failed, attempted = doctest.testmod(sl)
    assert attempted > 0
    assert failed == 0


def test_the_autograder_is_short_and_passes_a_right_solver() -> None:
    graded = grade(str(HERE / "student.py"))
    assert len(AUTOGRADER.splitlines()) < 30
    assert (graded.returncode, graded.stdout.splitlines()[-1]) == (0, "Score: 5 of 5")


def test_the_autograder_passes_a_solver_that_counts_few_nodes() -> None:
    arguments = "-m slidelab solve --goal snail --cost tile --method astar:weighted_manhattan"
    assert grade(*arguments.split()).stdout.splitlines()[-1] == "Score: 5 of 5"


def test_the_autograder_names_the_bug_of_a_wrong_solver() -> None:
    graded = grade(str(HERE / "student.py"), "--ignore-costs")
    assert graded.returncode == 1
    assert "ignores-tile-costs" in graded.stdout


def test_the_autograder_gives_nothing_to_a_program_that_crashes() -> None:
    assert grade("-c", "1 / 0").stdout.splitlines()[-1] == "Score: 0 of 5"
