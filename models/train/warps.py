"""A page as a camera sees it: at an angle, and perhaps far from flat."""

import cv2
import numpy as np

from common import Array, Dice


def seen(page: Array, dice: Dice, *, curl: float, side: int = 900) -> Array:
    """A square picture of the page on a desk. A `curl` of 1 is a book that is hard to hold open."""
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    turn = dice.around(0.1)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    corners = ((square - 0.5) * dice.between(0.7, 0.82) + dice.noise(4, 2) * 0.022) @ rotation + 0.5
    unwarp = cv2.getPerspectiveTransform(corners.astype(np.float32), square)
    axis = (np.arange(side, dtype=np.float32) + 0.5) / side
    u, v = cv2.split(cv2.perspectiveTransform(np.dstack(np.meshgrid(axis, axis)), unwarp))
    if curl:
        u, v = curled(u, v, curl, dice) if dice.chance(0.75) else curled(v, u, curl, dice)[::-1]
    desk = page[0, 0] if dice.chance(0.5) else dice.colour(0.1, 0.7, 0.08)
    x, y = (u * page.shape[1]).astype(np.float32), (v * page.shape[0]).astype(np.float32)
    return cv2.remap(page, x, y, cv2.INTER_LINEAR, borderValue=desk.tolist())


def curled(u: Array, v: Array, curl: float, dice: Dice) -> tuple[Array, Array]:
    """Where each point of a flat view falls on a page that is bent, folded or crumpled."""
    from_spine = u if dice.chance(0.5) else 1 - u
    kind = dice.pick(["spine", "spine", "arch", "wave", "fold", "crumpled"])
    rise = {
        "spine": 1.6 * np.exp(-np.maximum(from_spine, -0.1) * 4.5),
        "arch": 4 * (u - 0.5) ** 2,
        "wave": 0.4 * np.sin(u * dice.between(6, 10) + dice.between(0, 6)),
        "fold": 1.6 * np.abs(u - dice.between(0.35, 0.65)),
        "crumpled": 0 * u,
    }[kind] * (curl * dice.pick([-1, 1]))
    # A slope is foreshortened, and what is nearer the camera is larger and shifted.
    squeeze = np.abs(rise - rise[len(u) // 2, len(u) // 2]) * np.sign(u - 0.5) * 0.045
    lift = rise * (dice.between(0.03, 0.08) + dice.around(0.06) * (v - 0.5))
    crumple = curl * (0.014 if kind == "crumpled" else 0.004)
    return u + squeeze + dice.field(len(u), 6) * crumple, v + lift + dice.field(len(u), 6) * crumple
