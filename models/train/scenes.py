"""Whole pictures for the corner network: a board at an angle, among distractions."""

import cv2
import numpy as np

from camera import light
from common import Array, Dice

# The network sees a picture squeezed into a square of this side, in grey.
SIDE = 128
CANVAS = 2 * SIDE
SQUARE = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)


def quad(dice: Dice, smallest: float, largest: float) -> Array:
    """Corners from 0 to 1, clockwise from the top left, all within the picture."""
    turn = np.clip(dice.around(dice.pick([0, 0.06, 0.25])), -0.6, 0.6)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    points = (SQUARE + dice.noise(4, 2) * dice.pick([0, 0.04, 0.1])) @ rotation
    points[:, dice.whole(0, 1)] *= dice.pick([1, 0.75, 0.75, 0.56, 0.46])
    points -= points.min(0)
    points *= dice.between(smallest, largest) / points.max()
    return np.asarray(points + (1 - points.max(0)) * dice.rng.random(2), np.float32)


def paste(canvas: Array, source: Array, corners: Array, onto: Array) -> None:
    size = np.array(source.shape[::-1], np.float32)
    warp = cv2.getPerspectiveTransform(corners * size, onto * CANVAS)
    cv2.warpPerspective(source, warp, (CANVAS, CANVAS), canvas, borderMode=cv2.BORDER_TRANSPARENT)


def clutter(canvas: Array, dice: Dice) -> None:
    """Blocks, rules, lines of text, and grids that are not 9 by 9."""
    for _ in range(dice.whole(0, 9)):
        x, y, grey = dice.whole(-40, CANVAS), dice.whole(-40, CANVAS), (dice.whole(0, 255),)
        kind, step = dice.whole(0, 3), dice.whole(7, 22)
        if kind == 0:
            corner = (x + dice.whole(2, 200), y + dice.whole(2, 200))
            cv2.rectangle(canvas, (x, y), corner, grey, dice.pick([-1, -1, 1, 2]))
        elif kind == 1:
            for row, column in np.ndindex(dice.whole(1, 6), dice.whole(3, 7)):
                box = (x + column * step, y + row * step, step + 1, step + 1)
                cv2.rectangle(canvas, box, grey)
        else:
            for row in range(dice.whole(1, 9)):
                text = "".join(map(chr, dice.rng.integers(48, 122, 16)))
                cv2.putText(canvas, text, (x, y + row * step), 0, step / 32, grey)


def scene(sources: list[tuple[Array, Array]], dice: Dice) -> tuple[Array, Array]:
    """A picture and its corners. Each source is a grey image, with its board's corners."""
    source, corners = dice.pick(sources)
    ground = float(source[0, 0]) if dice.chance(0.6) else dice.between(0, 255)
    canvas = np.clip(ground + dice.field(CANVAS, dice.whole(2, 40)) * dice.between(0, 25), 0, 255)
    canvas = canvas.astype(np.uint8)
    clutter(canvas, dice)
    if dice.chance(0.25):
        paste(canvas, *dice.pick(sources), quad(dice, 0.12, 0.3))
    onto = quad(dice, 0.4, 1)
    paste(canvas, source, np.roll(corners, dice.pick([0, 0, 1, 2, 3]), 0), onto)
    image: Array = cv2.resize(canvas, (SIDE, SIDE), interpolation=cv2.INTER_AREA)[
        ..., None
    ] / np.float32(255)
    if dice.chance(0.7):
        image = cv2.GaussianBlur(light(image, dice), (0, 0), dice.between(0.2, 0.8))
    grey = image.mean(2) + dice.noise(SIDE, SIDE) * dice.between(0, 0.01)
    return (np.clip(grey, 0, 1) * 255).astype(np.uint8), onto
