"""Synthetic boards, square on: printed pages with handwriting, and apps' screens."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from common import Array, Dice
from glyphs import Face, Glyphs

CELL = 44
# The board has a margin of one cell.
SIZE = 11 * CELL
PENS = [(0.1, 0.15, 0.6), (0.15, 0.2, 0.45), (0.1, 0.1, 0.12), (0.3, 0.3, 0.32), (0.75, 0.12, 0.15)]


@dataclass
class Board:
    image: Array
    # 0 for a blank cell.
    digits: Array = field(default_factory=lambda: np.zeros(81, np.int8))
    handwritten: Array = field(default_factory=lambda: np.zeros(81, np.int8))
    on_paper: bool = True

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
    ) -> None:
        """Inks a mask centred on `at`. Lengths are in cells, from the image's top left."""
        rows = max(3, round(height * CELL))
        columns = max(1, round(min(mask.shape[1] * rows / mask.shape[0] * stretch, CELL)))
        small = cv2.resize(mask, (columns, rows), interpolation=cv2.INTER_AREA)
        reach = int(max(rows, columns) * 0.62) + 2
        left, top = np.clip((at * CELL).astype(int) - reach, 0, SIZE - 2 * reach)
        shape = np.array([[1, -slant - turn], [turn, 1]])
        shift = at * CELL - [left, top] - shape @ [columns / 2, rows / 2]
        alpha = cv2.warpAffine(small, np.column_stack([shape, shift]), (2 * reach, 2 * reach))
        patch = self.image[top : top + 2 * reach, left : left + 2 * reach]
        patch += (ink - patch) * (alpha[..., None] * np.float32(opacity / 255))

    def shade(self, cell: int, colour: Array, inset: int = 0) -> None:
        top, left = (cell // 9 + 1) * CELL + inset, (cell % 9 + 1) * CELL + inset
        self.image[top : top + CELL - 2 * inset, left : left + CELL - 2 * inset] = colour

    def rule(self, thin: Array, heavy: Array, dice: Dice) -> None:
        fine, bold = dice.pick([1, 1, 1, 2]), dice.whole(1, 5)
        border = dice.pick([bold, bold, bold, bold + 3, 0 if not self.on_paper else bold])
        dotted = dice.chance(0.07)
        for line in (1, 2, 4, 5, 7, 8, 3, 6, 0, 9):
            width = fine if line % 3 else bold if line % 9 else border
            start = (line + 1) * CELL - width // 2
            along = slice(CELL, 10 * CELL + 1, 3 if dotted and line % 3 else 1)
            self.image[start : start + width, along] = thin if line % 3 else heavy
            self.image[along, start : start + width] = thin if line % 3 else heavy


def centre(cell: int) -> Array:
    return np.array([cell % 9 + 1.5, cell // 9 + 1.5])


def blank(colour: Array) -> Board:
    return Board(np.tile(colour.astype(np.float32), (SIZE, SIZE, 1)))


class Hand:
    """One writer with one pen."""

    def __init__(self, glyphs: Glyphs, dice: Dice) -> None:
        self.glyphs, self.dice = glyphs, dice
        self.ink = np.clip(np.array(dice.pick(PENS)) + dice.noise(3) * 0.04, 0, 1)
        self.opacity = dice.between(0.55, 1)
        self.thickness = dice.whole(3, 7)
        self.height = dice.between(0.52, 0.85)
        self.slant = dice.around(0.12) + 0.06

    def write(self, board: Board, digit: int, at: Array, height: float, fade: float = 1) -> None:
        dice = self.dice
        thickness = min(round(self.thickness * 0.7 / height), 9)
        board.stamp(
            self.glyphs.written(digit, thickness, dice),
            at,
            height,
            self.ink,
            opacity=self.opacity * fade * dice.between(0.85, 1),
            stretch=dice.between(0.75, 1.3),
            slant=self.slant + dice.around(0.07),
            turn=dice.around(0.06),
        )

    def enter(self, board: Board, cell: int, digit: int) -> None:
        at = centre(cell) + self.dice.noise(2) * 0.06
        self.write(board, digit, at, self.height * self.dice.between(0.88, 1.15))

    def jot(self, board: Board, cell: int, most: int) -> None:
        """Pencil marks: a row of small digits, or a few in the corners."""
        dice = self.dice
        count = dice.whole(1, most)
        height = dice.between(0.18, 0.42 if 1 < count < 4 and most > 2 else 0.32)
        start = np.array([dice.between(-0.34, -0.2), dice.pick([-0.26, -0.26, -0.22, 0.28])])
        if count > 1 and most > 2 and dice.chance(0.2):
            start[1] = dice.around(0.08)
        scattered = dice.chance(0.3)
        for index in range(count):
            offset = start + np.array([index % 3 * height * 0.72, index // 3 * height * 1.1])
            if scattered:
                offset = np.array([dice.pick([-0.3, 0.3]), dice.pick([-0.28, 0.28])])
            at = centre(cell) + offset + dice.noise(2) * 0.02
            self.write(board, dice.whole(1, 9), at, height)


def page(glyphs: Glyphs, dice: Dice) -> Board:
    paper = dice.colour(0.75, 1, 0.025)
    board = blank(paper)
    ink = dice.colour(0, 0.25, 0.02) if dice.chance(0.85) else dice.colour(0.2, 0.4, 0.25)
    if dice.chance(0.3):
        tint, by_box = paper * dice.colour(0.65, 0.95, 0.08), dice.chance(0.5)
        for cell in range(81):
            if (cell // 27 + cell % 9 // 3) % 2 if by_box else dice.chance(0.3):
                board.shade(cell, tint)
    face = glyphs.typeface(dice)
    if dice.chance(0.35):
        show_through(board, face, ink, dice)
    board.rule(ink + (paper - ink) * dice.pick([0, 0, 0.3, 0.6]), ink, dice)

    height, stretch = dice.between(0.42, 0.78), dice.between(0.85, 1.15)
    offset = dice.noise(2) * [0.02, 0.04]
    hand = Hand(glyphs, dice)
    written, jotted, rubbed = (
        dice.pick([0, 0.4, 0.6, 0.9]),
        dice.pick([0, 0.3, 0.6]),
        dice.chance(0.3),
    )
    for cell in range(81):
        digit = dice.whole(1, 9)
        if dice.chance(0.36):
            board.digits[cell] = digit
            board.stamp(face[digit - 1], centre(cell) + offset, height, ink, stretch=stretch)
            continue
        if rubbed and dice.chance(0.4):
            hand.write(board, dice.whole(1, 9), centre(cell), hand.height, dice.between(0.04, 0.17))
        if dice.chance(written):
            board.digits[cell], board.handwritten[cell] = digit, 1
            hand.enter(board, cell, digit)
            if dice.chance(jotted * 0.25):
                hand.jot(board, cell, 2)
        elif dice.chance(jotted):
            hand.jot(board, cell, 5)
    return board


def show_through(board: Board, face: Face, ink: Array, dice: Dice) -> None:
    """The other side of the sheet, faint and mirrored."""
    height, opacity = dice.between(0.25, 0.7), dice.between(0.04, 0.17)
    for _ in range(60):
        mirrored = np.ascontiguousarray(dice.pick(face)[:, ::-1])
        board.stamp(mirrored, dice.rng.uniform(1, 10, 2), height, ink, opacity=opacity)


def screen(glyphs: Glyphs, dice: Dice) -> Board:
    dark = dice.chance(0.4)
    ground = dice.colour(0.03, 0.3, 0.03) if dark else dice.colour(0.88, 1.05, 0.02)
    ink = dice.colour(0.7, 1, 0.03) if dark else dice.colour(0, 0.3, 0.04)

    def toward_ink(share: float, tint: float) -> Array:
        return np.asarray(ground + (ink - ground) * share + dice.noise(3) * tint).clip(0, 1)

    tiled = dice.chance(0.25)
    board = blank(toward_ink(dice.pick([-0.15, 0.15, 0.4]), 0.02) if tiled else ground)
    board.on_paper = False
    washes = [toward_ink(dice.between(0.05, 0.25), dice.pick([0.01, 0.1])) for _ in range(3)]
    inset = dice.whole(1, 3) * tiled
    for cell in range(81):
        board.shade(cell, dice.pick(washes) if dice.chance(0.3) else ground, inset)
    if not tiled:
        board.rule(
            toward_ink(dice.between(0.12, 0.8), 0.02), toward_ink(dice.between(0.4, 1), 0.02), dice
        )

    faces = [glyphs.typeface(dice) for _ in range(2)]
    inks = [ink, toward_ink(dice.between(0.55, 0.9), 0.2)]
    height, noted = dice.between(0.4, 0.74), dice.pick([0, 0.3, 0.8])
    for cell in range(81):
        style = int(dice.chance(0.35))
        face, colour = faces[style], inks[style]
        if dice.chance(0.06):
            colour = highlight(board, cell, ground, colour, dice)
        if dice.chance(0.5):
            board.digits[cell] = digit = dice.whole(1, 9)
            board.stamp(face[digit - 1], centre(cell), height, colour)
        elif dice.chance(noted):
            app_notes(board, cell, face, toward_ink(dice.between(0.5, 1), 0.05), dice)
    return board


def highlight(board: Board, cell: int, ground: Array, ink: Array, dice: Dice) -> Array:
    """Marks a selected cell, and returns the ink that shows on it."""
    middle = tuple((centre(cell) * CELL).astype(int).tolist())
    kind = dice.whole(0, 2)
    if kind == 0:
        board.shade(cell, ink)
        return ground
    cv2.circle(
        board.image,
        middle,
        int(CELL * dice.between(0.42, 0.48)),
        ink.tolist(),
        2 if kind == 1 else -1,
    )
    return ink if kind == 1 else ground


def app_notes(board: Board, cell: int, face: Face, ink: Array, dice: Dice) -> None:
    height, pitch, in_row = dice.between(0.15, 0.26), dice.between(0.24, 0.32), dice.chance(0.2)
    digits = np.sort(dice.rng.permutation(9)[: dice.whole(1, 4 if in_row else 6)])
    for index, digit in enumerate(digits):
        offset = np.array([digit % 3 - 1, digit // 3 - 1]) * pitch
        if in_row:
            offset = np.array([(index - (len(digits) - 1) / 2) * height * 0.8, 0])
        board.stamp(face[digit], centre(cell) + offset, height, ink)


def any_board(glyphs: Glyphs, dice: Dice) -> Board:
    return page(glyphs, dice) if dice.chance(0.76) else screen(glyphs, dice)
