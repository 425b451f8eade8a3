"""A student's program for the weighted 8-puzzle: `student.py BOARD` prints a solution.

It is uniform-cost search. With `--ignore-costs` first, it has the classic bug of ranking by depth.
"""

import heapq
import sys

GOAL = "123804765"
#: Where a tile goes, and where that tile is from the blank, in rows and columns.
MOVES = {"DOWN": (-1, 0), "UP": (1, 0), "RIGHT": (0, -1), "LEFT": (0, 1)}


def search(start: str, ignores_costs: bool) -> tuple[int, list[str]]:
    """The cost and the moves of a solution."""
    frontier: list[tuple[int, int, str, list[str]]] = [(0, 0, start, [])]
    closed = set()
    while True:
        _, cost, board, path = heapq.heappop(frontier)
        if board == GOAL:
            return cost, path
        if board in closed:
            continue
        closed.add(board)
        row, column = divmod(board.index("0"), 3)
        for move, (down, across) in MOVES.items():
            if 0 <= row + down < 3 and 0 <= column + across < 3:
                tile = board[3 * (row + down) + column + across]
                after = board.translate(str.maketrans("0" + tile, tile + "0"))
                rank = len(path) + 1 if ignores_costs else cost + int(tile)
                heapq.heappush(frontier, (rank, cost + int(tile), after, [*path, move]))


if __name__ == "__main__":
    total, moves = search("".join(filter(str.isdigit, sys.argv[-1])), "--ignore-costs" in sys.argv)
    print("Moves:", *moves)
    print("Total cost:", total)
