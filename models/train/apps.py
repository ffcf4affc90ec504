"""Screens as one real app would draw them: givens differ from entries in one steady way."""

import cv2
import numpy as np

from boards import Board, Content, centre
from common import Array, Dice
from fonts import named_face
from screens import NoteStyle, Theme, empty_screen

# Each a regular face and its bold.
FAMILIES = [
    ("Roboto-Regular", "Roboto-Bold"),
    ("Inter-Regular", "Inter-Bold"),
    ("OpenSans-Regular", "OpenSans-Bold"),
    ("Lato-Regular", "Lato-Bold"),
    ("NimbusSans-Regular", "NimbusSans-Bold"),
    ("DejaVuSans", "DejaVuSans-Bold"),
    ("Quicksand-Medium", "Quicksand-Bold"),
]
ACCENTS = [(0.1, 0.4, 0.85), (0.2, 0.33, 0.65), (0.1, 0.5, 0.3), (0.5, 0.25, 0.7), (0.75, 0.4, 0.1)]
RED = np.array([0.88, 0.2, 0.2])


def app_board(content: Content, solution: Array, dice: Dice, *, jotted: float) -> Board:
    theme = Theme.random(dice)
    is_dark = theme.ground.mean() < 0.5
    accent = np.array(dice.pick(ACCENTS)) * (0.75 if is_dark else 1) + 0.3 * is_dark
    differs_by = dice.pick(["colour"] * 5 + ["colour and weight", "weight", "grey", "shading"])

    digits, selected = content.givens + content.entries, dice.whole(0, 80)
    rows, columns = np.divmod(np.arange(81), 9)
    houses = np.stack([rows, columns, rows // 3 * 3 + columns // 3], 1)
    is_like = (digits == digits[selected]) & (digits > 0) & dice.chance(0.7)
    is_peer = (houses == houses[selected]).any(1) & dice.chance(0.6)
    washes = np.select([np.arange(81) == selected, is_like, is_peer], [0.35, 0.22, 0.1])
    grounds = theme.ground + (accent - theme.ground) * washes[:, None]
    if differs_by == "shading":
        grounds[content.givens > 0] = theme.toward_ink(0.12, 0, dice)
    board = empty_screen(theme, list(grounds), dice, dice.whole(40, 90))

    regular, bold = (named_face(name) for name in dice.pick(FAMILIES))
    entry_ink = accent if "colour" in differs_by else theme.ink
    if differs_by == "grey":
        entry_ink = theme.toward_ink(0.58, 0, dice)
    height, shows_mistakes = dice.between(0.44, 0.66), dice.chance(0.5)
    notes = NoteStyle.random(theme, dice)
    notes.face = regular
    for cell, digit in enumerate(digits):
        board.digits[cell] = digit
        if content.givens[cell]:
            face = bold if "weight" in differs_by else regular
            board.stamp(face[digit - 1], centre(cell), height, theme.ink)
        elif digit:
            ink = RED if shows_mistakes and digit != solution[cell] else entry_ink
            board.stamp(regular[digit - 1], centre(cell), height, ink)
        elif dice.chance(jotted):
            notes.write(board, cell, dice)
    return board


def screenshot(board: Board, dice: Dice) -> Array:
    """The board among an app's title and keypad, in 8 bits."""
    cell = board.cell
    trim = int(cell * dice.between(0.5, 0.9))
    image = (board.image[:, trim:-trim].clip(0, 1) * 255).astype(np.uint8)
    ground = image[0, 0]
    bars = [np.tile(ground, (dice.whole(1, 4) * cell, image.shape[1], 1)) for _ in range(2)]
    image = np.ascontiguousarray(np.vstack([bars[0], image, bars[1]]))
    ink = (255 * (ground < 128)).tolist()
    cv2.putText(image, "Hard  12:07", (cell // 2, cell), 0, cell / 80, ink, 1, cv2.LINE_AA)
    for digit in range(9):
        at = (int((digit + 0.6) * cell), len(image) - cell // 2)
        cv2.putText(image, str(digit + 1), at, 0, cell / 40, ink, 2, cv2.LINE_AA)
    return image
