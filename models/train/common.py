"""Types and random draws that every module uses."""

from collections.abc import Sequence
from typing import Any, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

# OpenCV's stubs lose the element type, so images are arrays of anything. Colours run from 0 to 1.
Array = NDArray[Any]
T = TypeVar("T")


class Dice:
    """A seeded source of the draws that synthesis needs."""

    def __init__(self, *seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.rng.random()

    def around(self, spread: float) -> float:
        return spread * self.rng.standard_normal()

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def whole(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return int(self.between(low, high + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.whole(0, len(options) - 1)]

    def row(self, array: Array) -> Array:
        return np.asarray(array[self.whole(0, len(array) - 1)])

    def noise(self, *shape: int) -> Array:
        return self.rng.standard_normal(shape, dtype=np.float32)

    def field(self, size: int, bumps: int) -> Array:
        """Smooth noise on a square, with about `bumps` features across."""
        return cv2.resize(self.noise(bumps, bumps), (size, size), interpolation=cv2.INTER_CUBIC)

    def colour(self, low: float, high: float, tint: float) -> Array:
        """A grey between two levels, tinted."""
        return np.clip(self.between(low, high) + tint * self.noise(3), 0, 1)


def trimmed(mask: Array) -> Array:
    """A mask cut down to its ink."""
    x, y, width, height = cv2.boundingRect((mask > 40).astype(np.uint8))
    return np.pad(mask[y : y + height, x : x + width], 1)
