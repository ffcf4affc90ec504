"""Printed pages, and what people write on them."""

import cv2
import numpy as np

import strokes
from boards import Board, Content, blank, centre
from common import Array, Dice
from fonts import Face, print_face
from hand import Hand


def page(content: Content, hand: Hand, dice: Dice, *, jotted: float, cell_size: int) -> Board:
    """`jotted` is the share of empty cells that have pencil marks."""
    board, ink = ruled_paper(hand, dice, cell_size)
    face = print_face(dice)
    height, stretch = dice.between(0.42, 0.78), dice.between(0.85, 1.15)
    offset = dice.noise(2) * [0.02, 0.04]
    for cell in np.flatnonzero(content.givens).tolist():
        board.digits[cell] = digit = content.givens[cell]
        board.stamp(face[digit - 1], centre(cell) + offset, height, ink, stretch=stretch)

    rubbed, corrected = dice.pick([0, 0, 0.15, 0.4]), dice.pick([0, 0.03, 0.1, 0.25])
    for cell in np.flatnonzero(content.givens == 0).tolist():
        if dice.chance(rubbed):
            hand.rub_out(board, cell)
        if digit := content.entries[cell]:
            board.digits[cell], board.handwritten[cell] = digit, 1
            enter(board, hand, cell, digit, corrected, jotted)
        elif dice.chance(jotted):
            hand.jot(board, cell, 5)
        elif dice.chance(corrected / 4):
            hand.cross_out(board, hand.place(cell), hand.height)
            board.jotted[cell] = True
    if dice.chance(0.1):
        stray_stroke(board, hand, dice)
    return board


def enter(board: Board, hand: Hand, cell: int, digit: int, corrected: float, jotted: float) -> None:
    dice = hand.dice
    if dice.chance(corrected):
        dice.pick([hand.go_over, hand.go_over, hand.replace])(board, cell, digit)
        return
    hand.enter(board, cell, digit)
    if dice.chance(jotted * 0.6):
        hand.jot(board, cell, dice.pick([1, 2, 2]), struck=0.25)
    elif hand.height < 0.65 and dice.chance(corrected / 3):
        hand.circle(board, cell)


def ruled_paper(hand: Hand, dice: Dice, cell_size: int) -> tuple[Board, Array]:
    """An empty grid, and the ink that it is printed in."""
    paper = dice.colour(0.75, 1, 0.025)
    board = blank(paper, cell_size)
    ink = dice.colour(0, 0.25, 0.02) if dice.chance(0.85) else dice.colour(0.2, 0.4, 0.25)
    if dice.chance(0.3):
        tint, by_box = paper * dice.colour(0.65, 0.95, 0.08), dice.chance(0.5)
        for cell in range(81):
            if (cell // 27 + cell % 9 // 3) % 2 if by_box else dice.chance(0.3):
                board.shade(cell, tint)
    if dice.chance(0.15):
        stain = np.clip(dice.field(len(board.image), dice.whole(6, 20)) * 6 - 2, 0, 1)
        board.image *= 1 - stain[..., None] * np.float32(dice.between(0.04, 0.16))
    if dice.chance(0.3):
        show_through(board, print_face(dice), ink, dice)
    elif dice.chance(0.15):
        face = [hand.shape(digit, 5) for digit in range(1, 10)]
        show_through(board, face, hand.ink * hand.opacity + paper * (1 - hand.opacity), dice)
    board.rule(ink + (paper - ink) * dice.pick([0, 0, 0.3, 0.6]), ink, dice)
    return board, ink


def show_through(board: Board, face: Face, ink: Array, dice: Dice) -> None:
    """The other side of the sheet, faint and mirrored."""
    height, opacity = dice.between(0.25, 0.8), dice.between(0.04, 0.17)
    for _ in range(50):
        mirrored = np.ascontiguousarray(dice.pick(face)[:, ::-1])
        board.stamp(mirrored, dice.rng.uniform(1, 10, 2), height, ink, opacity=opacity, blur=0.015)


def stray_stroke(board: Board, hand: Hand, dice: Dice) -> None:
    points = dice.rng.uniform(1, 10, 2) + np.cumsum(dice.noise(2) + dice.noise(5, 2) * 0.4, 0)
    curve = (strokes.smooth(points) * board.cell).astype(np.int32)
    mask = np.zeros(board.image.shape[:2], np.uint8)
    cv2.polylines(mask, [curve], False, (255,), 1, cv2.LINE_AA)
    board.image += (hand.ink - board.image) * (mask[..., None] * np.float32(hand.opacity / 255))
