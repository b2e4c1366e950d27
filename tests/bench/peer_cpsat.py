"""The benchmark's peer: capture, tour and loop as OR-Tools CP-SAT circuit models.

Reads a puzzle file, as Caracole writes it, on standard input and prints one JSON object, which is
empty where there is no model or it would be too large. `seconds` is CP-SAT's own solve time:
Python's start and the building of the model are not counted against it. The one argument is its
time limit in seconds.
"""
from __future__ import annotations

import json
import os
import sys
from collections import deque
from typing import Any

from ortools.sat.python import cp_model

Square = tuple[int, int]
Arc = tuple[int, int, Any]

MOST_SQUARES = 10_000
MOST_PAWNS = 300
LEAPS = {
    "knight": [(1, 2)], "camel": [(1, 3)], "zebra": [(2, 3)], "giraffe": [(1, 4)],
    "wazir": [(0, 1)], "ferz": [(1, 1)], "king": [(0, 1), (1, 1)],
}


class Puzzle:
    def __init__(self, text: str) -> None:
        lines = text.splitlines()
        keys = dict(line.split(": ", 1) for line in lines if ": " in line)
        grid = [line for line in lines if ":" not in line]
        grid = grid or ["." * int(keys["columns"])] * int(keys["rows"])
        self.type = keys["type"]
        # The models know none of the men and rules that the second version of the format adds.
        self.has_model = self.type != "swap" and keys["caracole"] == "1"
        self.closed = self.type == "loop" or keys.get("closed") == "yes"
        piece = "wazir" if self.type == "loop" else keys.get("piece", "knight")
        self.steps = sorted({(down * x, right * y) for a, b in LEAPS.get(piece, [])
                             for x, y in ((a, b), (b, a))
                             for down in (1, -1) for right in (1, -1)})
        self.open = {(r, c): letter for r, row in enumerate(grid)
                     for c, letter in enumerate(row) if letter in ".kP"}

    def find(self, letter: str) -> list[Square]:
        return [square for square, content in self.open.items() if content == letter]

    def reach(self, square: Square) -> list[Square]:
        targets = ((square[0] + down, square[1] + right) for down, right in self.steps)
        return [target for target in targets if target in self.open]

    def distances(self, origin: Square) -> dict[Square, int]:
        found = {origin: 0}
        queue = deque([origin])
        while queue:
            square = queue.popleft()
            for target in self.reach(square):
                if target not in found:
                    found[target] = found[square] + 1
                    queue.append(target)
        return found


def run(model: Any, arcs: list[Arc]) -> dict[str, Any]:
    model.AddCircuit(arcs)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = float(sys.argv[1])
    solver.parameters.num_search_workers = os.cpu_count() or 1
    solver.parameters.linearization_level = 2  # the circuit's LP cuts; several times faster here
    status = solver.Solve(model)
    answer: dict[str, Any] = {"proved": status in (cp_model.OPTIMAL, cp_model.INFEASIBLE),
                              "seconds": solver.WallTime()}
    if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        answer["length"] = round(solver.ObjectiveValue())
    return answer


def solve_capture(puzzle: Puzzle) -> dict[str, Any]:
    stops = puzzle.find("k") + puzzle.find("P")
    distances = [puzzle.distances(stop) for stop in stops]
    if len(stops) == 1 or any(stop not in distances[0] for stop in stops):
        return {}
    model = cp_model.CpModel()
    numbers = range(len(stops))
    arcs = [(a, b, model.NewBoolVar("")) for a in numbers for b in numbers if a != b]
    model.Minimize(sum(distances[a][stops[b]] * used for a, b, used in arcs if b or puzzle.closed))
    return run(model, arcs)


def solve_longest(puzzle: Puzzle) -> dict[str, Any]:
    model = cp_model.CpModel()
    index = {square: number for number, square in enumerate(puzzle.open)}
    start = [index[square] for square in puzzle.find("k")]
    # A loop that turns at each step can be oriented so that one colour is left along a row.
    arcs = [(index[a], index[b], model.NewBoolVar("")) for a in index for b in puzzle.reach(a)
            if puzzle.type != "loop" or (a[0] == b[0]) == (sum(a) % 2 == 0)]
    skips = [(number, number, model.NewBoolVar("")) for number in index.values()]
    for number in start:
        model.Add(skips[number][2] == 0)
    depot = len(index)
    if not puzzle.closed:
        arcs += [(depot, number, model.NewBoolVar("")) for number in start or range(depot)]
        arcs += [(number, depot, model.NewBoolVar("")) for number in range(depot)]
    visited = len(index) - sum(skipped for _, _, skipped in skips)
    model.Add(visited >= (3 if puzzle.closed else 1))
    model.Maximize(visited)
    return run(model, arcs + skips)


def solve(puzzle: Puzzle) -> dict[str, Any]:
    too_large = len(puzzle.open) > MOST_SQUARES or len(puzzle.find("P")) > MOST_PAWNS
    if not puzzle.has_model or not puzzle.steps or too_large:
        return {}
    return solve_capture(puzzle) if puzzle.type == "capture" else solve_longest(puzzle)


if __name__ == "__main__":
    print(json.dumps(solve(Puzzle(sys.stdin.read()))))
