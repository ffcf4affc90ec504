"""One writer with one pen: entries, corrections and pencil marks."""

from collections.abc import Callable

import cv2
import numpy as np

import strokes
from boards import Board, centre
from common import Array, Dice, trimmed

# Gives a mask for a digit, with strokes of about this thickness.
Writing = Callable[[int, int, Dice], Array]

PENS = [
    (0.1, 0.15, 0.6),
    (0.1, 0.15, 0.6),
    (0.15, 0.2, 0.45),
    (0.1, 0.1, 0.12),
    (0.1, 0.1, 0.12),
    (0.75, 0.12, 0.15),
    (0.95, 0.25, 0.4),
    (0.1, 0.45, 0.3),
    (0.4, 0.2, 0.55),
]


class Hand:
    def __init__(self, writing: Writing, dice: Dice) -> None:
        self.writing, self.dice = writing, dice
        is_pencil = dice.chance(0.42)
        colour = dice.colour(0.15, 0.4, 0.01) if is_pencil else np.array(dice.pick(PENS))
        self.ink = np.clip(colour + dice.noise(3) * (0.01 if is_pencil else 0.04), 0, 1)
        self.opacity = dice.between(0.28, 0.95) if is_pencil else dice.between(0.55, 1)
        # How far the line fades where the hand lightens.
        self.unevenness = dice.between(0.1, 0.45) if is_pencil else dice.between(0, 0.3)
        # In cells, like the height.
        self.width = dice.between(0.024, 0.056) if dice.chance(0.8) else dice.between(0.056, 0.1)
        self.height = dice.between(0.48, 0.92)
        self.stretch, self.slant = dice.between(0.68, 1.15), dice.around(0.13) + 0.06
        self.offset = dice.noise(2) * 0.04

    def thickness(self, height: float, boldness: float = 1) -> int:
        return int(np.clip(round(self.width * boldness * strokes.HEIGHT / height), 2, 10))

    def shape(self, digit: int, thickness: int) -> Array:
        return self.writing(digit, thickness, self.dice)

    def draw(
        self, board: Board, mask: Array, at: Array, height: float, force: float = 1, blur: float = 0
    ) -> None:
        """Puts a mask down with this hand's tremor, pressure and slant."""
        dice, mask = self.dice, np.pad(trimmed(mask), 6)
        size = mask.shape[::-1]
        x, y = cv2.split(cv2.resize(dice.noise(4, 4, 2), size, interpolation=cv2.INTER_CUBIC))
        across, down = np.meshgrid(*(np.arange(side, dtype=np.float32) for side in size))
        mask = trimmed(cv2.remap(mask, across + 1.5 * x, down + 1.5 * y, cv2.INTER_LINEAR))
        pressure = sum(cv2.resize(dice.noise(n, n), mask.shape[::-1]) for n in (3, 14))
        board.stamp(
            mask * np.clip(1 + (pressure - 0.3) * self.unevenness, 0.1, 1),
            at,
            height,
            self.ink,
            opacity=min(self.opacity * force * dice.between(0.85, 1.1), 1),
            stretch=self.stretch * dice.between(0.85, 1.2),
            slant=self.slant + dice.around(0.07),
            turn=dice.around(0.06),
            blur=blur,
        )

    def write(self, board: Board, digit: int, at: Array, height: float, force: float = 1) -> None:
        self.draw(board, self.shape(digit, self.thickness(height)), at, height, force)

    def place(self, cell: int) -> Array:
        return np.asarray(centre(cell) + self.offset + self.dice.noise(2) * 0.055)

    def enter(self, board: Board, cell: int, digit: int) -> None:
        self.write(board, digit, self.place(cell), self.height * self.dice.between(0.88, 1.12))

    def rub_out(self, board: Board, cell: int) -> None:
        dice = self.dice
        mask = self.shape(dice.whole(1, 9), self.thickness(self.height, 1.3))
        force, blur = dice.between(0.06, 0.3), dice.between(0.01, 0.04)
        self.draw(board, mask, self.place(cell), self.height, force, blur)

    def go_over(self, board: Board, cell: int, digit: int) -> None:
        """A digit written several times in one place, often on top of another."""
        dice, at = self.dice, self.place(cell)
        if dice.chance(0.65):
            height = self.height * dice.between(0.7, 1)
            self.write(board, dice.whole(1, 9), self.place(cell), height, dice.between(0.4, 1))
        mask = self.shape(digit, self.thickness(self.height, 1.25))
        for _ in range(dice.whole(2, 3)):
            self.draw(board, mask, at + dice.noise(2) * 0.015, self.height, 1.2)

    def cross_out(self, board: Board, at: Array, height: float) -> None:
        """Some digit, and a scribble through it."""
        self.write(board, self.dice.whole(1, 9), at, height)
        scribble = strokes.draw(strokes.scribble(self.dice), self.thickness(height))
        self.draw(board, scribble, at, height, 1.2)

    def replace(self, board: Board, cell: int, digit: int) -> None:
        """A digit squeezed in beside one that is crossed out."""
        dice = self.dice
        aside = np.array([dice.pick([-1, 1]) * dice.between(0.17, 0.25), dice.around(0.1)])
        self.cross_out(board, centre(cell) - aside, dice.between(0.35, 0.6))
        self.write(board, digit, centre(cell) + aside, dice.between(0.45, 0.65))
        board.jotted[cell] = True

    def circle(self, board: Board, cell: int) -> None:
        ring = strokes.draw(strokes.ring(self.dice), self.thickness(0.9))
        self.draw(board, ring, centre(cell), self.dice.between(0.85, 1))

    def jot(self, board: Board, cell: int, most: int, struck: float = 0.1) -> None:
        """Pencil marks: in a row, in the corners, or each in its place on a keypad."""
        dice = self.dice
        count = dice.whole(1, most)
        height = dice.between(0.19, 0.4 if 1 < count < 4 and most > 2 else 0.32)
        digits = np.sort(dice.rng.permutation(9)[:count])
        layout = dice.between(0, 1)
        if layout < 0.25 and count <= 4:
            corners = np.array([[-0.3, -0.28], [0.3, -0.28], [-0.3, 0.28], [0.3, 0.28]])
            offsets = dice.rng.permutation(corners)[:count]
        elif layout < 0.4 and most > 2:
            height = min(height, 0.27)
            offsets = np.stack([digits % 3 - 1, digits // 3 - 1], 1) * 0.3
        else:
            start = np.array([dice.between(-0.34, -0.2), dice.pick([-0.26, -0.26, -0.22, 0.28])])
            if count > 1 and most > 2 and dice.chance(0.2):
                start[1] = dice.around(0.08)
            pitch, order = height * dice.between(0.7, 1), np.arange(count)
            in_row = max(2, int((0.36 - start[0]) / pitch) + 1)
            down = height * (1.15 if start[1] < 0.1 else -1.15)
            offsets = start + np.stack([order % in_row * pitch, order // in_row * down], 1)
        for digit, offset in zip(digits + 1, offsets, strict=True):
            at = centre(cell) + np.clip(offset, -0.38, 0.38) + dice.noise(2) * 0.015
            board.jotted[cell] = True
            if dice.chance(struck):
                self.cross_out(board, at, height)
            else:
                self.write(board, digit, at, height)
                board.note_mark(cell, digit, at)
