"""What light, lenses and compression do to a square picture."""

import cv2
import numpy as np

from common import Array, Dice


def light(image: Array, dice: Dice) -> Array:
    size = len(image)
    gain = 1 + dice.field(size, 3) * dice.between(0, 0.15)
    if dice.chance(0.35):
        edge = np.clip(dice.field(size, 3) * dice.between(2, 25), 0, 1)
        gain *= 1 - edge * dice.between(0.15, 0.6)
    veil = dice.pick([0, 0, 0.1, 0.3])
    lit = (image * (1 - veil) + veil * 0.8) * gain[..., None] * dice.colour(0.45, 1, 0.05)
    return np.asarray(lit, np.float32)


def capture(image: Array, dice: Dice, *, photographed: bool, sharp: bool = False) -> Array:
    """The picture in 8 bits, at the size it came in, having been through a smaller one. Faint or
    small writing needs a `sharp` picture, since a label is no use for what cannot be seen."""
    size = len(image)
    if photographed:
        if dice.chance(0.5):
            # Ink spreads or starves, and paper has grain.
            spread = cv2.erode if dice.chance(0.6) else cv2.dilate
            image = cv2.addWeighted(image, 0.5, spread(image, np.ones((2, 2), np.uint8)), 0.5, 0)
            grain = dice.field(size, size // 3)[..., None] * dice.between(
                0, 0.025 if sharp else 0.05
            )
            image = image * (1 + grain)
        image = light(image, dice)
        if dice.chance(0.08):
            ramp = np.arange(size, dtype=np.float32)
            moire = np.sin(ramp * dice.around(0.8) + ramp[:, None] * dice.around(0.8))
            image *= 1 + moire[..., None] * dice.between(0.02, 0.12)
        blur = dice.pick([0.4, 0.5, 0.7, 0.9] if sharp else [0.4, 0.5, 0.7, 1, 1.4, 2.2])
        image = cv2.GaussianBlur(
            image, (0, 0), blur * dice.between(0.6, 1.1), sigmaY=blur * dice.between(0.6, 1.1)
        )
    smallest = 0.6 if sharp else 0.38
    captured = round(size * dice.pick([1, 1, dice.between(0.6, 1), dice.between(smallest, 0.7)]))
    image = cv2.resize(image, (captured, captured), interpolation=cv2.INTER_AREA)
    if photographed:
        image = image + dice.noise(captured, captured, 1) * dice.between(
            0, 0.01 if sharp else 0.018
        )
        if dice.chance(0.3):
            image = image + (image - cv2.GaussianBlur(image, (0, 0), 2)) * dice.between(0.3, 1.5)
    pixels = (np.clip(image, 0, 1) * 255).astype(np.uint8)
    if photographed or dice.chance(0.4):
        _, encoded = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, dice.whole(40, 95)])
        pixels = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return cv2.resize(pixels, (size, size))
