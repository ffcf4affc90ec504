"""Renders a labelled folder of hard pictures, for `cargo xtask eval --synthetic`. None is trained
on, and their handwriting is by writers who are held out of training."""

import argparse
import csv
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from apps import app_board, screenshot
from boards import Board, Content, blank, centre
from camera import capture
from common import Array, Dice
from fonts import print_face
from hand import Hand
from pages import page
from samples import HELD_OUT, Samples
from variants import boxes, draw_cages, plain_grid, random_regions, samurai
from warps import seen

CELL = 60
INK, PAPER = np.full(3, 0.12), np.full(3, 0.94)


@dataclass
class Picture:
    pixels: Array
    # In reading order; none if it should not be read.
    puzzles: list[Content]
    marks: str = ""
    advice: str = ""


def photographed(image: Array, dice: Dice, curl: float = 0, side: int = 900) -> Array:
    return capture(seen(image, dice, curl=curl, side=side), dice, photographed=True, sharp=True)


def ruled(regions: Array, digits: Array, dice: Dice) -> Board:
    return plain_grid(blank(PAPER, CELL), regions, digits, print_face(dice), dice.whole(3, 4))


def marks_of(board: Board) -> str:
    """As `cell:digits`, parted by commas."""
    is_marked = ~np.isnan(board.marks[..., 0]) & (board.digits == 0)[:, None]
    digits = ["".join(map(str, np.flatnonzero(row) + 1)) for row in is_marked]
    return ",".join(f"{cell}:{marks}" for cell, marks in enumerate(digits) if marks)


class Renderer:
    def __init__(self, samples: Samples, puzzles: list[tuple[Array, Array]]) -> None:
        self.samples, self.puzzles = samples, puzzles

    def content(self, dice: Dice, entered: float, wrong: float = 0) -> tuple[Content, Array]:
        """A proper puzzle part way through, and its solution."""
        givens, solution = dice.pick(self.puzzles)
        others = (solution + dice.rng.integers(0, 8, 81)) % 9 + 1
        entries = np.where(dice.rng.random(81) < wrong, others, solution)
        is_entered = (givens == 0) & (dice.rng.random(81) < entered)
        return Content(givens, entries * is_entered), solution

    def page(self, content: Content, dice: Dice, jotted: float = 0) -> Board:
        hand = Hand(partial(self.samples.by_writer, dice.pick(HELD_OUT)), dice)
        return page(content, hand, dice, jotted=jotted, cell_size=CELL)

    def hands(self, dice: Dice) -> Picture:
        content, _ = self.content(dice, dice.pick([0.4, 0.7, 1]), dice.pick([0, 0, 0.04, 0.1, 0.5]))
        board = self.page(content, dice, dice.pick([0, 0, 0.4]))
        return Picture(photographed(board.image, dice), [content], marks_of(board))

    def marks(self, dice: Dice) -> Picture:
        content, solution = self.content(dice, dice.between(0.05, 0.6), dice.pick([0, 0, 0.1]))
        board = app_board(content, solution, dice, jotted=dice.pick([0.3, 0.7, 1]))
        return Picture(screenshot(board, dice), [content], marks_of(board))

    def curved(self, dice: Dice) -> Picture:
        content, _ = self.content(dice, dice.pick([0, 0, 0.4]))
        image = self.page(content, dice).image
        return Picture(photographed(image, dice, dice.between(0.6, 1.3)), [content])

    def poor(self, dice: Dice) -> Picture:
        """Print that is blurred and blotted, between lines that are faint, broken or missing."""
        content, _ = self.content(dice, 0)
        board, face = blank(PAPER, CELL), print_face(dice)
        heavy = INK + (PAPER - INK) * dice.pick([0, 0.5, 0.85])
        board.rule(heavy + (PAPER - heavy) * dice.pick([0.5, 0.85, 1]), heavy, dice)
        worn = np.clip(dice.field(11 * CELL, 14) * 4 + dice.between(-4, 1), 0, 1)[..., None]
        board.image += (PAPER - board.image) * worn
        for cell in np.flatnonzero(content.givens).tolist():
            board.stamp(face[content.givens[cell] - 1], centre(cell), 0.55, INK)
        for _ in range(dice.whole(0, 25)):
            blot, height = np.full((9, 9), 255, np.uint8), dice.between(0.1, 0.25)
            board.stamp(blot, dice.rng.uniform(1, 10, 2), height, dice.pick([INK, PAPER, PAPER]))
        blurred = cv2.GaussianBlur(seen(board.image, dice, curl=0), (0, 0), dice.between(0.5, 3))
        return Picture(capture(blurred, dice, photographed=True), [content])

    def several(self, dice: Dice) -> Picture:
        columns, rows = dice.pick([(2, 1), (1, 2), (2, 2), (2, 3)])
        contents = [self.content(dice, 0)[0] for _ in range(columns * rows)]
        boards = [ruled(boxes(9, 3, 3), content.givens, dice).image for content in contents]
        trim = int(CELL * dice.between(0, 0.75))
        tiles = np.array(boards)[:, trim : 11 * CELL - trim, trim : 11 * CELL - trim]
        sheet = np.vstack([np.hstack(list(row)) for row in np.split(tiles, rows)])
        side = max(sheet.shape)
        around = [((side - length) // 2 + CELL,) * 2 for length in sheet.shape[:2]]
        sheet = np.pad(sheet, [*around, (0, 0)], constant_values=PAPER[0])
        sheet = cv2.resize(sheet, (1300, 1300), interpolation=cv2.INTER_AREA)
        return Picture(photographed(sheet, dice, side=1500), contents)

    def variant(self, dice: Dice) -> Picture:
        givens = self.content(dice, 0)[0].givens
        kind = dice.pick(["jigsaw", "killer", "small", "large", "samurai"])
        if kind == "jigsaw":
            board = ruled(random_regions(dice), givens * (dice.rng.random(81) < 0.8), dice)
        elif kind == "killer":
            board = ruled(boxes(9, 3, 3), givens * dice.pick([0, 0, 1]), dice)
            draw_cages(board, INK, dice)
        elif kind == "samurai":
            board = ruled(*samurai([self.content(dice, 0)[0].givens for _ in range(5)]), dice)
        else:
            shapes = [(6, 2, 3), (6, 2, 3), (4, 2, 2), (8, 2, 4)]
            side, high, wide = dice.pick(shapes if kind == "small" else [(12, 3, 4), (16, 4, 4)])
            digits = dice.rng.integers(1, min(side, 9) + 1, side * side)
            board = ruled(boxes(side, high, wide), digits * (dice.rng.random(side**2) < 0.4), dice)
        return Picture(photographed(board.image, dice), [], advice="not-classic")

    def cut_off(self, dice: Dice) -> Picture:
        pixels = photographed(self.page(self.content(dice, 0)[0], dice).image, dice)
        kept = np.rot90(pixels, turns := dice.whole(0, 3))[:, : dice.whole(400, 650)]
        return Picture(np.rot90(kept, -turns), [], advice="cut-off")

    def empty(self, dice: Dice) -> Picture:
        board = ruled(boxes(9, 3, 3), np.zeros(81, int), dice)
        return Picture(photographed(board.image, dice), [], advice="empty")


def text_of(digits: Array) -> str:
    return "".join(map(str, digits)).replace("0", ".")


def digits_of(text: str) -> Array:
    return np.array([int(mark) for mark in text.replace(".", "0")])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=Path, required=True, help="from `nonet generate --json`")
    parser.add_argument("--photos", type=Path, required=True, help="the folder that has digits/")
    parser.add_argument("--work", type=Path, required=True, help="for downloads")
    parser.add_argument("--out", type=Path, required=True)
    args = parser.parse_args()

    rows = map(json.loads, args.puzzles.read_text().splitlines())
    puzzles = [(digits_of(row["puzzle"]), digits_of(row["solution"])) for row in rows]
    renderer = Renderer(Samples(args.work / "downloads", [args.photos]), puzzles)
    groups: dict[str, tuple[Callable[[Dice], Picture], int]] = {
        "hands": (renderer.hands, 60),
        "marks": (renderer.marks, 100),
        "curved": (renderer.curved, 60),
        "poor": (renderer.poor, 60),
        "several": (renderer.several, 12),
        "variant": (renderer.variant, 40),
        "cut-off": (renderer.cut_off, 20),
        "empty": (renderer.empty, 8),
    }
    labels = [["file", "group", "givens", "digits", "marks", "advice"]]
    for seed, (group, (render, count)) in enumerate(groups.items()):
        for number in range(count):
            picture, name = render(Dice(5, seed, number)), f"{group}-{number:02}.jpg"
            quality = [cv2.IMWRITE_JPEG_QUALITY, 92]
            cv2.imwrite(str(args.out / name), picture.pixels[..., ::-1], quality)
            givens = ",".join(text_of(puzzle.givens) for puzzle in picture.puzzles)
            digits = ",".join(text_of(p.givens + p.entries) for p in picture.puzzles)
            labels.append(
                [name, group, givens or "-", digits or "-", picture.marks, picture.advice]
            )
    with (args.out / "labels.tsv").open("w", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(labels)


if __name__ == "__main__":
    main()
