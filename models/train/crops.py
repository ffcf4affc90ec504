"""From a board to the networks' inputs. Vision's `reader/ink.rs` does the same, and a test there
holds the two to one fixture."""

import cv2
import numpy as np

from common import Array, Dice

CROP = 40
# A crop reaches this far across, in cells, since handwriting strays over the lines.
SPAN = 1.2
# The part of a crop that lies clear of the lines.
INNER = slice(8, 32)
# The same three for the mark network, which needs more detail.
FINE_CROP, FINE_SPAN, FINE_INNER = 48, 1.08, slice(6, 42)
# Inputs are stored in 8 bits.
LEVELS = 60


def misplacement(dice: Dice) -> Array:
    """From true board coordinates to those of corners that are off by about 1% of the side."""
    square = np.array([[1, 1], [10, 1], [10, 10], [1, 10]], np.float32)
    error = dice.noise(4, 2) * 9 * dice.pick([0.002, 0.004, 0.008, 0.013])
    return cv2.getPerspectiveTransform(square, square + np.clip(error, -0.22, 0.22))


def cut(image: Array, warp: Array, side: int, span: float) -> Array:
    """81 crops of a synthetic board, each `span` cells across."""
    within = ((np.arange(side) + 0.5) / side - 0.5) * span
    axis = (np.arange(9)[:, None] + 1.5 + within).ravel().astype(np.float32)
    points = cv2.perspectiveTransform(np.dstack(np.meshgrid(axis, axis)), warp)
    points = points * np.float32(len(image) / 11) - 0.5
    return split(cv2.remap(image, points[..., 0], points[..., 1], cv2.INTER_LINEAR))


def split(sheet: Array) -> Array:
    """A sheet of 9 by 9 crops, as 81."""
    side = len(sheet) // 9
    return sheet.reshape(9, side, 9, side, 3).swapaxes(1, 2).reshape(81, side, side, 3)


def ink(crops: Array) -> Array:
    """Two channels a crop, whatever the light and the theme: ink's strength, and its colour's."""
    red, green, blue = np.moveaxis(crops.astype(np.float32), -1, 0)
    planes = np.stack([(red + green + blue) / 3, red - green, blue - green])
    inner = np.sort(planes[:, :, INNER, INNER].reshape(3, 81, -1))
    ground = inner[:, :, 288]
    darker, lighter = ground[0] - inner[0, :, 11], inner[0, :, 564] - ground[0]
    # The board says whether ink is dark or light. Only a cell that plainly differs is turned round.
    is_dark = darker * 3 >= lighter if darker.sum() >= lighter.sum() else darker > lighter * 3
    sign = np.where(is_dark, -1, 1)
    brightness = np.where(is_dark, ground[0], inner[0, :, 564]) + 16
    contrast = np.where(is_dark, darker, lighter) / brightness
    usual = max(np.sort(contrast)[70], 0.04)
    scale = (np.sqrt(np.maximum(contrast, 0.25 * usual) * usual) * brightness)[:, None, None]
    away = planes - ground[:, :, None, None]
    channels = [away[0] * sign[:, None, None] / scale, np.hypot(away[1], away[2]) / scale]
    return np.asarray(np.stack(channels, 1).clip(-2, 2))


def fine_ink(crops: Array) -> Array:
    """One channel a crop, for the mark network: how far each sample is from the cell's ground."""
    light = crops.astype(np.float32).mean(3)
    ground = np.sort(light[:, FINE_INNER, FINE_INNER].reshape(81, -1))[:, 648]
    away = np.abs(light - ground[:, None, None])
    strongest = np.sort(away[:, FINE_INNER, FINE_INNER].reshape(81, -1))[:, 1282]
    return np.asarray((away / (strongest[:, None, None] + 12)).clip(0, 2)[:, None])


def packed(inputs: Array) -> Array:
    return np.asarray(np.round(inputs * LEVELS), np.int8)
