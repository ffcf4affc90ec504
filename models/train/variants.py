"""Grids that are not classic: killer cages, jigsaw regions, other sizes and the samurai."""

import cv2
import numpy as np

from boards import Board, centre
from common import Array, Dice
from fonts import Face, print_face

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def random_cages(dice: Dice) -> Array:
    """A cage's number for each row and column."""
    cages = np.full((9, 9), -1)
    for number, seed in enumerate(dice.rng.permutation(81).tolist()):
        row, column = divmod(seed, 9)
        for _ in range(dice.whole(2, 5)):
            if not (0 <= row < 9 and 0 <= column < 9) or cages[row, column] >= 0:
                break
            cages[row, column] = number
            down, across = dice.pick(STEPS)
            row, column = row + down, column + across
    return cages


def draw_cages(board: Board, ink: Array, dice: Dice) -> None:
    """Dashed outlines just inside each cage, and a sum in its first cell."""
    cages, side = random_cages(dice), board.cell
    inset, period = max(3, round(side * dice.between(0.07, 0.13))), dice.whole(3, 7) * side // 44
    labels = np.pad(cages + 1, 1).repeat(side, 0).repeat(side, 1).astype(np.uint8)

    def within(reach: int) -> Array:
        square = np.ones((2 * reach + 1,) * 2, np.uint8)
        return np.asarray((cv2.erode(labels, square) == cv2.dilate(labels, square)) & (labels > 0))

    x, y = np.indices(labels.shape)
    dashes = (x + y) % period < period * dice.pick([0.5, 0.6, 0.7, 1])
    ground = board.image.copy()
    board.image[within(inset) & ~within(inset + 1) & dashes] = ink
    face, height = print_face(dice), dice.between(0.15, 0.24)
    for cell in np.unique(cages, return_index=True)[1].tolist():
        numerals = [dice.whole(1, 2)] * dice.chance(0.65) + [dice.whole(1, 9)]
        left, top = ((centre(cell) - 0.46) * side).astype(int)
        bottom, right = top + int(height * 1.3 * side), left + int(len(numerals) * height * side)
        board.image[top:bottom, left:right] = ground[top:bottom, left:right]
        for place, numeral in enumerate(numerals):
            at = centre(cell) + np.array([(place + 0.5) * height * 0.72, height / 2]) - 0.43
            board.stamp(face[numeral - 1], at, height, ink)
    board.caged[:] = True


def boxes(side: int, high: int, wide: int) -> Array:
    """A region's number for each row and column."""
    return np.asarray(np.add.outer(np.arange(side) // high * side, np.arange(side) // wide))


def samurai(grids: list[Array]) -> tuple[Array, Array]:
    """The regions and digits of five grids. The first is the middle one."""
    regions, digits = np.full((21, 21), -1), np.zeros((21, 21), int)
    for grid, (top, left) in zip(grids, ((6, 6), (0, 0), (0, 12), (12, 0), (12, 12)), strict=True):
        place = np.s_[top : top + 9, left : left + 9]
        regions[place], digits[place] = boxes(21, 3, 3)[place], grid.reshape(9, 9)
    return regions, digits.ravel()


def random_regions(dice: Dice) -> Array:
    """The boxes, with cells handed across their borders so long as each stays in one piece."""
    regions = np.add.outer(np.arange(9) // 3 * 3, np.arange(9) // 3)
    for _ in range(dice.whole(60, 300)):
        (row, column), (down, across) = divmod(dice.whole(0, 80), 9), dice.pick(STEPS)
        changed = regions.copy()
        changed[row, column] = regions[np.clip(row + down, 0, 8), np.clip(column + across, 0, 8)]
        rest = (changed == regions[row, column]).astype(np.uint8)
        if rest.sum() >= 7 and cv2.connectedComponents(rest, connectivity=4)[0] == 2:
            regions = changed
    return np.asarray(regions)


def plain_grid(board: Board, regions: Array, digits: Array, face: Face, bold: int) -> Board:
    """Prints a grid of any size, in the space of a 9 by 9 one."""
    ink, side = np.full(3, 0.12), len(regions)
    rule_regions(board, regions, ink, bold)
    for cell in np.flatnonzero(digits).tolist():
        at = 1 + (np.array([cell % side, cell // side]) + 0.5) * 9 / side
        board.stamp(face[digits[cell] - 1], at, 5.2 / max(side, 6), ink)
    return board


def rule_regions(board: Board, regions: Array, ink: Array, bold: int) -> None:
    """Thin lines between cells, and bold ones between regions, for a grid of any shape. A cell
    outside the grid has the region -1."""
    side = 9 * board.cell / len(regions)
    padded = np.pad(regions, 1, constant_values=-1)
    for row, column in np.ndindex(len(regions) + 1, len(regions) + 1):
        for down, across in ((0, 1), (1, 0)):
            pair = padded[row + 1, column + 1], padded[row + 1 - across, column + 1 - down]
            if max(pair) >= 0:
                ends = np.array([[column, row], [column + across, row + down]]) * side + board.cell
                width = 1 if pair[0] == pair[1] else bold
                (left, top), (right, bottom) = ends.round().astype(int) - width // 2
                board.image[top : bottom + width, left : right + width] = ink
