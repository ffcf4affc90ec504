"""Handwritten digits as pen paths, in the forms that different countries teach."""

import cv2
import numpy as np

from common import Array, Dice

# Each form is strokes parted by "|"; a stroke is x,y points on a 0 to 10 square, y downward, and
# is drawn as a smooth curve. A sharp turn is two strokes.
FORMS: dict[int, list[str]] = {
    1: [
        "5,0 5,5 5,10",
        "2,3 4,1.5 5.5,0|5.5,0 5.3,5 5,10",
        "0.5,6 3.5,3 6,0|6,0 6,5 6,10",
        "1,4.5 4,2.5 6.5,0|6.5,0 6,5 5.5,10",
        "3,2 5,0|5,0 5,5 5,10|2,10 5,9.9 8,10",
        "2,3 5.5,0|5.5,0 5,5 4.5,10|1.5,10 5,9.6 8.5,9.8",
    ],
    2: [
        "2,2.5 4,0.2 7,1 7,4 4,7.5 1.5,10|1.5,10 5,9.7 8.5,9.8",
        "2,2 5,0 7.3,2.5 5.5,7 2.5,10 1.2,8.6 3,7.5 6,9.3 8.8,9.5",
        "2,1 5,0 7,1.2 5,5 2,9.6|2,9.6 5,9 8.5,10",
        "3.5,3.5 2,2 4.5,0 7.2,2 5,7 1.5,10|1.5,10 4,8.8 6.5,10 9,9",
    ],
    3: [
        "2,1.2 5,0 7.2,1.8 6,4 4,4.7|4,4.7 7,5.5 7.7,8 5,10 1.8,9",
        "2,0.2 5,0.1 7.5,0|7.5,0 4,4.2|4,4.2 7,5 7.6,8 4.8,10 1.8,8.8",
        "2.5,0.6 5.5,0 6.5,1.6 3.5,4.3|3.5,4.3 7,5 7.3,7.5 4.5,9.6 2,10",
    ],
    4: [
        "6.5,0 3.5,3.5 1,6.8|1,6.8 5,6.7 9,6.6|6.5,0 6.5,5 6.5,10",
        "2.5,0 2.2,3 1.6,5.6|1.6,5.6 5,5.5 8.5,5.3|7,0.3 6.8,5 6.6,10",
        "5,0 3,3.5 1,7|1,7 5,6.8 9,6.6|6,4 5.9,7 5.7,10",
        "2.3,0 1.8,3.5 3,5.2 5.5,4.6 7.2,2|7.4,0 7,5 6.6,10",
        "4.5,0 2,4.5 1.6,6.8 4.5,7 9,6.3|6.2,3.8 5.6,10",
    ],
    5: [
        "8,0 5.5,0.2 3,0.3|3,0.3 2.4,4.6|2.4,4.6 5.3,3.9 7.7,6.2 6.3,9.4 3.8,10 1.6,8.8",
        "3.6,0.8 3,4.3|3,4.3 6,4.6 7,7.5 4.6,10 1.8,9.2|3.8,1.2 6.5,0.5 9.5,0",
        "8,0 4,0.6 2.8,3.4 6,5 7,7.8 4.5,9.9 1.8,9.4",
    ],
    6: [
        "7,0 4,1.8 2,6 3,9.5 6,9.7 7.6,7.2 5.8,5.2 3.4,6 2.2,7.8",
        "5.5,0 3,4 2.4,8 4.5,10 7.4,8.3 7,5.9 4.8,6.6 3.8,9.5",
        "7.5,1 5.5,0 2.7,2.5 2,7 4.4,10 7.5,8.4 6.8,5.3 4.2,5 2.2,6.5",
    ],
    7: [
        "1.5,0.3 5,0.2 8.2,0|8.2,0 5.8,5 4,10",
        "1.5,0.4 5,0.3 7.6,0|7.6,0 6,5 4.5,10|3,5.3 6,5.1 9,5",
        "1.8,2.5 2,0.3|2,0.3 5,0.2 8,0|8,0 6.6,5 5.5,10",
        "1.5,1 3,0 5,0.8 7.3,0|7.3,0 6,5 4,10|2,5.8 5.5,5.2 9,4.6",
    ],
    8: [
        "7,1.3 5,0 2.7,1.8 4.7,4.6 7.4,7.5 5,10 2.4,8 4.8,4.8 7.3,1.5",
        "5,0 2.9,2.1 5,4.4 7.1,2.1 5,0|5,4.4 2.3,7.2 5,10 7.7,7.2 5,4.4",
        "6.5,0.3 3.5,0.6 3,2.8 6,6 6.2,9 3.6,10 2.5,7.8 5.5,4 8.5,0.8",
    ],
    9: [
        "7.3,1.3 5,0 2.3,2 3,4.6 5.6,4.3 7.4,1.5|7.4,1.5 7,6 6.5,10",
        "7.3,1.3 5,0 2.3,2 3,4.6 5.6,4.4 7.4,1.8|7.4,1.8 7.4,6.5 5.5,9.7 2.2,9.2",
        "7.5,0.8 4.5,0.2 2.5,2.8 4,4.3 7.4,1.8|7.6,1 5.7,5.5 3.8,10",
        "7,4 4.4,5 2.3,3 4,0.2 7,1 7.6,4.5 6.3,8.5 3.5,10",
    ],
}

HEIGHT = 56


def form(digit: int, dice: Dice) -> list[Array]:
    """One of the digit's forms, distorted as a hand would."""
    bend = dice.noise(2, 3) * 0.55
    strokes = []
    for stroke in dice.pick(FORMS[digit]).split("|"):
        points = np.array([point.split(",") for point in stroke.split()], np.float32)
        x, y = (points / 5 - 1).T
        wobble = dice.noise(*points.shape) * 0.22 + dice.noise(2) * 0.12
        strokes.append(points + (bend @ np.stack([x * y, x * x, y * y])).T + wobble)
    return strokes


def smooth(points: Array) -> Array:
    """A Catmull-Rom curve through the points."""
    padded = np.concatenate([points[:1], points, points[-1:]])
    t = np.linspace(0, 1, 7)[:, None, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
    return np.asarray(curve.transpose(1, 0, 2).reshape(-1, 2))


def draw(strokes: list[Array], thickness: int) -> Array:
    canvas = np.zeros((HEIGHT * 2, HEIGHT * 2), np.uint8)
    curves = [((smooth(s) / 10 + 0.5) * HEIGHT * 16).astype(np.int32) for s in strokes]
    cv2.polylines(canvas, curves, False, (255,), thickness, cv2.LINE_AA, shift=4)
    return canvas
