"""Digits as ink masks, from Debian's fonts."""

import subprocess
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from common import Array, Dice, trimmed

PRINT_FONTS = """fonts-urw-base35 fonts-texgyre fonts-liberation2 fonts-roboto-unhinted fonts-inter
    fonts-open-sans fonts-dejavu-core fonts-lato fonts-quicksand fonts-comic-neue"""
HAND_FONTS = """fonts-bwht fonts-sjfonts fonts-dkg-handwriting fonts-breip fonts-kristi
    fonts-rufscript fonts-humor-sans"""
# Symbols, script, and weights too faint to see.
UNUSABLE = ("D050", "Symbol", "Z003", "chorus", "Hairline", "Thin")

# Nine masks, for the digits 1 to 9.
Face = list[Array]


@cache
def font_files(packages: str) -> list[str]:
    command = ["dpkg", "-L", *packages.split()]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    fonts = (path for path in sorted(listing.splitlines()) if path.endswith((".ttf", ".otf")))
    return [path for path in fonts if not any(word in path for word in UNUSABLE)]


@cache
def load_face(path: str) -> Face:
    font, face = ImageFont.truetype(path, 64), []
    for digit in "123456789":
        canvas = Image.new("L", (160, 160))
        ImageDraw.Draw(canvas).text((80, 80), digit, 255, font, anchor="mm")
        face.append(trimmed(np.asarray(canvas)))
    return face


def named_face(name: str) -> Face:
    return load_face(next(path for path in font_files(PRINT_FONTS) if Path(path).stem == name))


def any_face(packages: list[str], dice: Dice) -> Face:
    files = font_files(dice.pick(packages))
    # Puzzles are seldom set in italics.
    upright = [path for path in files if "talic" not in path and "blique" not in path]
    return load_face(dice.pick(files + 4 * upright))


def print_face(dice: Dice) -> Face:
    # The first three packages have the newspapers' families, so they count twice.
    return any_face(PRINT_FONTS.split() + PRINT_FONTS.split()[:3], dice)


def hand_face(dice: Dice) -> Face:
    return any_face(HAND_FONTS.split(), dice)
