"""A synthetic board, square on, with the labels of what is drawn in it."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from common import Array, Dice

# A cell's usual side, in pixels.
CELL = 44
# A board has a margin of one cell. These are its corners, as shares of its image.
BOARD_CORNERS = np.array([[1, 1], [10, 1], [10, 10], [1, 10]], np.float32) / 11


@dataclass
class Content:
    """The digits to draw, with 0 for a blank cell."""

    givens: Array
    entries: Array

    @staticmethod
    def random(dice: Dice, entered: float) -> "Content":
        """Digits that make no puzzle. `entered` is the share of the other cells with an entry."""
        digits, is_given = dice.rng.integers(1, 10, 81), dice.rng.random(81) < 0.34
        return Content(digits * is_given, digits * (~is_given & (dice.rng.random(81) < entered)))


@dataclass
class Board:
    image: Array
    # 0 for a blank cell.
    digits: Array = field(default_factory=lambda: np.zeros(81, np.int8))
    handwritten: Array = field(default_factory=lambda: np.zeros(81, np.int8))
    # Where each cell's pencil mark for each digit is, in cells; NaN if it has none.
    marks: Array = field(default_factory=lambda: np.full((81, 9, 2), np.nan, np.float32))
    # Whether a cell has any small writing, legible or not.
    jotted: Array = field(default_factory=lambda: np.zeros(81, bool))
    # Whether a cell has a piece of a killer cage's outline.
    caged: Array = field(default_factory=lambda: np.zeros(81, bool))
    on_paper: bool = True

    @property
    def cell(self) -> int:
        return len(self.image) // 11

    def stamp(
        self,
        mask: Array,
        at: Array,
        height: float,
        ink: Array,
        *,
        opacity: float = 1,
        stretch: float = 1,
        slant: float = 0,
        turn: float = 0,
        blur: float = 0,
    ) -> None:
        """Inks a mask centred on `at`. Lengths are in cells, from the image's top left."""
        cell = self.cell
        rows = max(3, round(height * cell))
        columns = max(1, round(min(mask.shape[1] * rows / mask.shape[0] * stretch, cell)))
        small = cv2.resize(mask, (columns, rows), interpolation=cv2.INTER_AREA)
        reach = int(max(rows, columns) * 0.62) + 2
        left, top = np.clip((at * cell).astype(int) - reach, 0, len(self.image) - 2 * reach)
        shape = np.array([[1, -slant - turn], [turn, 1]])
        shift = at * cell - [left, top] - shape @ [columns / 2, rows / 2]
        alpha = cv2.warpAffine(small, np.column_stack([shape, shift]), (2 * reach, 2 * reach))
        if blur:
            alpha = cv2.GaussianBlur(alpha, (0, 0), blur * cell)
        patch = self.image[top : top + 2 * reach, left : left + 2 * reach]
        patch += (ink - patch) * (alpha[..., None] * np.float32(opacity / 255))

    def note_mark(self, cell: int, digit: int, at: Array) -> None:
        self.marks[cell, digit - 1], self.jotted[cell] = at, True

    def shade(self, cell: int, colour: Array, inset: int = 0) -> None:
        top, left = (cell // 9 + 1) * self.cell + inset, (cell % 9 + 1) * self.cell + inset
        side = self.cell - 2 * inset
        self.image[top : top + side, left : left + side] = colour

    def rule(self, thin: Array, heavy: Array, dice: Dice) -> None:
        fine, bold = dice.pick([1, 1, 1, 2]), dice.whole(1, 5)
        border = dice.pick([bold, bold, bold, bold + 3, 0 if not self.on_paper else bold])
        dotted = dice.chance(0.07)
        for line in (1, 2, 4, 5, 7, 8, 3, 6, 0, 9):
            width = fine if line % 3 else bold if line % 9 else border
            start = (line + 1) * self.cell - width // 2
            along = slice(self.cell, 10 * self.cell + 1, 3 if dotted and line % 3 else 1)
            self.image[start : start + width, along] = thin if line % 3 else heavy
            self.image[along, start : start + width] = thin if line % 3 else heavy


def centre(cell: int) -> Array:
    return np.array([cell % 9 + 1.5, cell // 9 + 1.5])


def blank(colour: Array, cell: int = CELL) -> Board:
    return Board(np.tile(colour.astype(np.float32), (11 * cell, 11 * cell, 1)))
