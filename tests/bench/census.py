"""How often does a board as people paint it get its proof in time?

Draws boards from a salt: rectangles, scattered and mirrored holes, brush strokes, rings and rooms,
with pieces in camps or scattered. Each gets a second of caracole-cli, which replays its own
solutions. Prints a Markdown table with a row for each family of boards.
"""
from __future__ import annotations

import argparse
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

Square = tuple[int, int]
Grid = list[list[str]]
Draw = Callable[[Random], str]

SECONDS = 1
INSTANT_SECONDS = 0.1
LEAPERS = ["knight"] * 5 + ["king", "camel", "zebra", "wazir"]
SLIDERS = ["rook", "bishop", "queen"]
COLOUR_BOUND = ("bishop", "camel")
STYLES = ["plain", "plain", "scatter", "mirror", "strokes", "strokes", "ring", "rooms"]


# A change to the order or number of the random draws below changes the boards of every salt.

def squares_of(rows: int, columns: int) -> list[Square]:
    return [(row, column) for row in range(rows) for column in range(columns)]


def stroke(random: Random, rows: int, columns: int) -> list[Square]:
    row, column = random.choice(squares_of(rows, columns))
    down, right = 0, 1
    painted = []
    for _ in range(random.randint(2, (rows + columns) // 2)):
        painted.append((row, column))
        if random.random() < 0.3:
            down, right = random.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        row = min(max(row + down, 0), rows - 1)
        column = min(max(column + right, 0), columns - 1)
    return painted


def holes(random: Random, rows: int, columns: int, most_strokes: int) -> list[Square]:
    squares = squares_of(rows, columns)
    style = random.choice(STYLES)
    if style == "scatter":
        return random.sample(squares, round(len(squares) * random.uniform(0.03, 0.25)))
    if style == "mirror":
        half = random.sample(squares, round(len(squares) * random.uniform(0.03, 0.25) / 2))
        return half + [(row, columns - 1 - column) for row, column in half]
    if style == "strokes":
        return [square for _ in range(random.randint(1, most_strokes))
                for square in stroke(random, rows, columns)]
    if style == "ring":
        inner = random.uniform(0.0, 0.3)
        return [(row, column) for row, column in squares if not
                inner <= ((2 * row + 1) / rows - 1) ** 2 + ((2 * column + 1) / columns - 1) ** 2
                <= 1.05]
    if style == "rooms":
        door = random.randrange(rows)
        return [(row, columns // 2) for row in range(rows) if not door <= row <= door + 1]
    return []


def outline(random: Random, least: int, most: int) -> Grid:
    """An empty board with sides from `least` to `most`, and at least six squares."""
    while True:
        rows, columns = random.randint(least, most), random.randint(least, most)
        grid = [["."] * columns for _ in range(rows)]
        for row, column in holes(random, rows, columns, 2 + most // 6):
            grid[row][column] = "#"
        if len(empty_squares(grid)) >= 6:
            return grid


def empty_squares(grid: Grid) -> list[Square]:
    return [(row, column) for row, column in squares_of(len(grid), len(grid[0]))
            if grid[row][column] == "."]


def usable_by(piece: str, squares: list[Square]) -> list[Square]:
    """For a piece that keeps to one colour, the squares of the first one's colour."""
    return [square for square in squares
            if piece not in COLOUR_BOUND or (sum(square) - sum(squares[0])) % 2 == 0]


def place(grid: Grid, squares: Iterable[Square], letters: str) -> None:
    for (row, column), letter in zip(squares, letters):
        grid[row][column] = letter


def puzzle_text(grid: Grid, **keys: str) -> str:
    lines = [f"{key}: {value}" for key, value in keys.items()]
    return "\n".join([*lines, "board:", *map("".join, grid), ""])


def capture(least: int, most: int, pieces: list[str], most_pawns: int) -> Draw:
    def draw(random: Random) -> str:
        grid, piece = outline(random, least, most), random.choice(pieces)
        squares = empty_squares(grid)
        random.shuffle(squares)
        squares = usable_by(piece, squares)
        pawns = random.randint(1, max(1, min(most_pawns, len(squares) * 2 // 3)))
        place(grid, squares, "k" + "P" * pawns)
        closed = random.choice(["no", "no", "yes"])
        return puzzle_text(grid, type="capture", piece=piece, closed=closed)
    return draw


def swap(least: int, most: int, pieces: list[str], most_a_side: int, **rules: str) -> Draw:
    def draw(random: Random) -> str:
        grid, piece = outline(random, least, most), random.choice(pieces)
        squares = usable_by(piece, empty_squares(grid))
        if random.random() < 0.3 and "safe" not in rules:
            random.shuffle(squares)
        room = len(squares) // (5 if "safe" in rules else 3)
        count = random.randint(1, max(1, min(most_a_side, room)))
        if len(squares) <= 2:
            return draw(random)
        place(grid, squares, "B" * count)
        place(grid, reversed(squares), "W" * count)
        return puzzle_text(grid, type="swap", piece=piece, **rules)
    return draw


def route(kind: str, least: int, most: int) -> Draw:
    def draw(random: Random) -> str:
        grid = outline(random, least, most)
        first = random.choice(empty_squares(grid))
        if random.random() < 0.4:
            place(grid, [first], "k")
        if kind == "loop":
            return puzzle_text(grid, type=kind)
        return puzzle_text(grid, type=kind, piece=random.choice(LEAPERS),
                           closed=random.choice(["no", "yes"]))
    return draw


FAMILIES: dict[str, Draw] = {
    "capture-8-leapers": capture(4, 8, LEAPERS, 40),
    "capture-8-sliders": capture(4, 8, SLIDERS, 40),
    "capture-20-leapers": capture(9, 20, LEAPERS, 150),
    "capture-20-sliders": capture(9, 20, SLIDERS, 80),
    "swap-8-leapers": swap(3, 8, LEAPERS, 16),
    "swap-8-turns": swap(3, 8, ["knight"], 16, turns="white-first"),
    "swap-8-safe": swap(3, 8, ["knight", "knight", "bishop"], 8, safe="yes"),
    "swap-8-plays": swap(3, 8, ["knight"], 16, count="plays"),
    "swap-8-sliders": swap(3, 8, SLIDERS, 16),
    "swap-16-knights": swap(9, 16, ["knight"], 32),
    "tour-8": route("tour", 3, 8),
    "tour-20": route("tour", 9, 20),
    "tour-50": route("tour", 21, 50),
    "loop-20": route("loop", 4, 20),
    "loop-50": route("loop", 21, 50),
}


@dataclass
class Answer:
    status: str
    seconds: float
    gap: float
    """Between the solution and the bound, as a part of the larger."""

    def is_proved(self) -> bool:
        return self.status in ("optimal", "impossible")


def solve(command: list[str], path: Path) -> Answer:
    done = subprocess.run([*command, str(path)], capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"census: {path.stem} failed with status {done.returncode}.\n"
                 f"{done.stderr}{done.stdout}{path.read_text()}")
    answer = json.loads(done.stdout)
    # An illegal solution or a wrong bound ends a search, but not the program.
    if "bug" in str(answer.get("reason")):
        sys.exit(f"census: {path.stem}: {answer['reason']}\n{path.read_text()}")
    gap = 0.0
    if answer["status"] == "feasible":
        low, high = sorted((answer["length"], answer["bound"]))
        gap = 1 - low / high
    return Answer(answer["status"], answer["seconds"], gap)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_family(name: str, answers: list[Answer]) -> None:
    proved = [answer for answer in answers if answer.is_proved()]
    instant = [answer for answer in proved if answer.seconds <= INSTANT_SECONDS]
    print_row(name, len(answers),
              f"{len(instant) / len(answers):.1%}", f"{len(proved) / len(answers):.1%}",
              sum(answer.status == "unknown" for answer in answers),
              f"{max(answer.gap for answer in answers):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench census", description=__doc__)
    parser.add_argument("cli", help=argparse.SUPPRESS)
    parser.add_argument("--salt", default="public", metavar="TEXT", help="draws other boards")
    parser.add_argument("--each", type=int, default=100, metavar="N", help="boards in a family")
    parser.add_argument("--only", default="", metavar="NAME",
                        help="only the families whose name contains this")
    parser.add_argument("--threads", metavar="N", help="for each search")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="saves the boards that are not proved")
    options = parser.parse_args()
    names = [name for name in FAMILIES if options.only in name]
    if not names:
        parser.error(f"there is no such family. The families are: {', '.join(FAMILIES)}")
    if options.each < 1:
        parser.error("--each must be at least 1")
    command = [options.cli, "solve", "--json", "--time", str(SECONDS)]
    if options.threads is not None:
        command += ["--threads", options.threads]

    print_row("census", "boards", f"proved in {INSTANT_SECONDS} s", f"proved in {SECONDS} s",
              "no solution", "worst gap")
    print_row("---", *["---:"] * 5)
    answers: list[Answer] = []
    with TemporaryDirectory() as scratch:
        for name in names:
            for number in range(options.each):
                path = Path(scratch) / f"{name}-{number}.puzzle"
                path.write_text(FAMILIES[name](Random(f"{options.salt} {name} {number}")))
                answers.append(solve(command, path))
                if options.keep and not answers[-1].is_proved():
                    options.keep.mkdir(parents=True, exist_ok=True)
                    (options.keep / path.name).write_text(path.read_text())
            print_family(name, answers[-options.each:])
    print_family("all", answers)
    print()


if __name__ == "__main__":
    main()
