"""Apps' screens."""

from dataclasses import dataclass

import cv2
import numpy as np

from boards import Board, Content, blank, centre
from common import Array, Dice
from fonts import Face, print_face


@dataclass
class Theme:
    ground: Array
    ink: Array

    @staticmethod
    def random(dice: Dice) -> "Theme":
        if dice.chance(0.4):
            return Theme(dice.colour(0.03, 0.3, 0.03), dice.colour(0.7, 1, 0.03))
        return Theme(dice.colour(0.88, 1.05, 0.02), dice.colour(0, 0.3, 0.04))

    def toward_ink(self, share: float, tint: float, dice: Dice) -> Array:
        mixed = self.ground + (self.ink - self.ground) * share
        return np.asarray(mixed + dice.noise(3) * tint).clip(0, 1)


def empty_screen(theme: Theme, grounds: list[Array], dice: Dice, cell_size: int) -> Board:
    """Cells of these colours, parted by lines or by gaps."""
    tiled = dice.chance(0.25)
    gaps = theme.toward_ink(dice.pick([-0.15, 0.15, 0.4]), 0.02, dice)
    board = blank(gaps if tiled else theme.ground, cell_size)
    board.on_paper = False
    inset = dice.whole(1, 3) * tiled
    for cell, ground in enumerate(grounds):
        board.shade(cell, ground, inset)
    if not tiled:
        thin, heavy = (theme.toward_ink(dice.between(low, 0.9), 0.02, dice) for low in (0.12, 0.4))
        board.rule(thin, heavy, dice)
    return board


def screen(content: Content, dice: Dice, *, jotted: float, cell_size: int) -> Board:
    """Wilder than any one app: colours, typefaces and highlights fall at random."""
    theme = Theme.random(dice)
    washes = [
        theme.toward_ink(dice.between(0.05, 0.25), dice.pick([0.01, 0.1]), dice) for _ in range(3)
    ]
    grounds = [dice.pick(washes) if dice.chance(0.3) else theme.ground for _ in range(81)]
    board = empty_screen(theme, grounds, dice, cell_size)
    faces = [print_face(dice) for _ in range(2)]
    inks = [theme.ink, theme.toward_ink(dice.between(0.55, 0.9), 0.2, dice)]
    height = dice.between(0.4, 0.74)
    for cell, digit in enumerate(content.givens + content.entries):
        style = int(content.givens[cell] == 0)
        face, colour = faces[style], inks[style]
        if digit:
            if dice.chance(0.08):
                colour = highlight(board, cell, theme.ground, colour, dice)
            board.digits[cell] = digit
            board.stamp(face[digit - 1], centre(cell), height, colour)
        elif dice.chance(jotted):
            NoteStyle.random(theme, dice).write(board, cell, dice)
        elif dice.chance(0.06):
            highlight(board, cell, theme.ground, colour, dice)
    return board


def highlight(board: Board, cell: int, ground: Array, ink: Array, dice: Dice) -> Array:
    """Marks a selected cell, and returns the ink that shows on it."""
    middle = tuple((centre(cell) * board.cell).astype(int).tolist())
    kind = dice.whole(0, 2)
    if kind == 0:
        board.shade(cell, ink)
        return ground
    radius = int(board.cell * dice.between(0.42, 0.48))
    cv2.circle(board.image, middle, radius, ink.tolist(), 2 if kind == 1 else -1)
    return ink if kind == 1 else ground


# Where apps that follow Snyder's notation put the first, second and later marks.
CORNER_SLOTS = np.array([[-1, -1], [1, -1], [-1, 1], [1, 1], [0, -1], [0, 1]]) * 0.31


@dataclass
class NoteStyle:
    """How an app draws pencil marks."""

    face: Face
    ink: Array
    # The ground and the ink of the mark that matches the selected digit.
    selected: tuple[Array, Array]
    height: float
    pitch: float
    layout: str

    @staticmethod
    def random(theme: Theme, dice: Dice) -> "NoteStyle":
        wash = theme.toward_ink(dice.between(0, 0.3), 0.1, dice)
        solid = theme.toward_ink(dice.between(0.55, 0.9), 0.15, dice)
        return NoteStyle(
            print_face(dice),
            theme.toward_ink(dice.between(0.35, 1), 0.05, dice),
            (solid, theme.ground) if dice.chance(0.3) else (wash, theme.ink),
            dice.between(0.14, 0.27),
            dice.between(0.25, 0.33),
            dice.pick(["keypad"] * 5 + ["middle", "middle", "corners", "rows"]),
        )

    def write(self, board: Board, cell: int, dice: Dice) -> None:
        most = dice.pick([3, 5, 9]) if self.layout == "keypad" else dice.pick([3, 5])
        digits = np.sort(dice.rng.permutation(9)[: dice.whole(1, most)])
        order, height = np.arange(len(digits)), self.height
        if self.layout == "middle":
            height = min(height, 1.05 / len(digits))
        offsets = {
            "keypad": np.stack([digits % 3 - 1, digits // 3 - 1], 1) * self.pitch,
            "middle": np.outer(order - order.mean(), [height * 0.8, 0]),
            "corners": CORNER_SLOTS[order % 6],
            "rows": np.stack([order % 4 * height * 0.8, order // 4 * height * 1.2], 1) - 0.32,
        }[self.layout]
        for digit, offset in zip(digits, offsets, strict=True):
            at, ink = centre(cell) + offset, self.ink
            if self.layout == "keypad" and dice.chance(0.06):
                board.stamp(np.full((9, 9), 255, np.uint8), at, self.pitch, self.selected[0])
                ink = self.selected[1]
            board.stamp(self.face[digit], at, height, ink)
            board.note_mark(cell, digit + 1, at)
