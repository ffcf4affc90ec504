"""Renders the project's test pictures into `tests/pictures/`. None of them is trained on.

Its argument is a folder for the handwriting samples that it downloads.
"""

import sys
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

import crops
from boards import CELL, SIZE, Board, Hand, app_notes, blank, centre
from common import Array, Dice
from glyphs import Face, Glyphs, named_face

ROOT = Path(__file__).parent.parent.parent
FOLDER = ROOT / "tests/pictures"
GIVENS = "6.2.3.4597.4..2....5.68.......5..8.12...6...78.3..7.......75.1....4..5.3548.1.7.6"
SOLUTION = "682731459734952168951684372476529831215368947893147625369875214127496583548213796"
ENTRIES = {1: 8, 3: 7, 5: 1, 10: 3, 13: 5, 18: 9, 20: 1, 23: 4, 27: 4, 38: 5, 77: 3}
# Row 3, column 7 should be a 3, though a 2 breaks no rule there.
WRONG = {24: 2}
DIGITS = "".join(str((ENTRIES | WRONG).get(cell, given)) for cell, given in enumerate(GIVENS))
BLACK, WHITE = np.full(3, 0.1), np.full(3, 0.95)
TILTED = [(170, 110), (690, 140), (730, 650), (120, 620)]


def typeset(board: Board, grid: str, face: Face, ink: Array, height: float = 0.58) -> Board:
    for cell, mark in enumerate(grid):
        if mark != ".":
            board.stamp(face[int(mark) - 1], centre(cell), height, ink)
    return board


def ruled(ground: Array = WHITE, thin: Array = BLACK) -> Board:
    board = blank(ground)
    for line in range(10):
        width, start = 1 if line % 3 else 3, (line + 1) * CELL - (0 if line % 3 else 1)
        colour = thin if line % 3 else BLACK
        board.image[start : start + width, CELL : 10 * CELL] = colour
        board.image[CELL : 10 * CELL, start : start + width] = colour
    return board


def photo(image: Array, corners: list[tuple[int, int]], ground: float = 0.95) -> Array:
    square = np.array([[1, 1], [10, 1], [10, 10], [1, 10]], np.float32) * CELL
    warp = cv2.getPerspectiveTransform(square, np.array(corners, np.float32))
    scene = cv2.warpPerspective(image, warp, (960, 720), borderValue=(ground,) * 3)
    shadow = np.linspace(0.95, 0.6, 960, dtype=np.float32)[:, None] * np.array([1, 0.96, 0.88])
    grainy = scene * shadow + Dice(9).noise(720, 960, 1) * 0.01
    return np.asarray(cv2.GaussianBlur(grainy, (0, 0), 0.7))


def curved(image: Array) -> Array:
    x, y = np.meshgrid(*[np.arange(SIZE, dtype=np.float32)] * 2)
    bulge = np.sin(x / SIZE * np.pi) - 0.5
    return cv2.remap(image, x + 9 * np.sin(x / SIZE * 6), y + 26 * bulge, 1, None, 1)


def pictures(glyphs: Glyphs) -> dict[str, tuple[str, str, Array]]:
    """Each picture's kind, digits and pixels, by its file's name."""
    dice = Dice(7)
    sans, serif = named_face("NimbusSans-Regular"), named_face("C059-Roman")
    printed = typeset(ruled(), GIVENS, serif, BLACK).image
    entries = "".join(d if g == "." else "." for d, g in zip(DIGITS, GIVENS, strict=True))

    written, hand = typeset(ruled(), GIVENS, sans, BLACK), Hand(glyphs, dice)
    hand.ink, hand.opacity = np.array([0.1, 0.15, 0.6]), 0.9
    for cell, digit in (ENTRIES | WRONG).items():
        hand.enter(written, cell, digit)
    for cell in (12, 31, 54, 63):
        hand.jot(written, cell, 2)

    tiles = blank(np.full(3, 0.06))
    for cell in range(81):
        tiles.shade(cell, np.array([0.2, 0.25, 0.4]) if cell // 9 == 2 else np.full(3, 0.17), 2)
    typeset(typeset(tiles, GIVENS, sans, WHITE, 0.34), entries, sans, np.array([0.4, 0.7, 1]), 0.34)
    weights = typeset(ruled(np.ones(3), np.full(3, 0.7)), entries, sans, BLACK)
    typeset(weights, GIVENS, named_face("NimbusSans-Bold"), BLACK)
    for cell in (12, 31, 54):
        app_notes(weights, cell, sans, BLACK, dice)

    beside = photo(printed, [(60, 90), (580, 80), (600, 610), (50, 620)])
    answer = typeset(ruled(), SOLUTION, sans, BLACK).image
    beside[420:660, 680:920] = cv2.resize(answer, (240, 240), interpolation=cv2.INTER_AREA) * 0.7
    boxes_only = typeset(ruled(thin=WHITE), GIVENS, sans, BLACK).image
    small = cv2.resize(printed, (242, 242), interpolation=cv2.INTER_AREA)
    return {
        "newspaper.jpg": ("newspaper", GIVENS, photo(printed, TILTED)),
        "upside-down.jpg": ("newspaper", GIVENS, photo(printed, TILTED[2:] + TILTED[:2])),
        "exif-mirrored.jpg": ("newspaper", GIVENS, photo(printed, TILTED)[:, ::-1]),
        "curved.jpg": ("book", GIVENS, photo(curved(printed), TILTED)),
        "page-edge.jpg": ("book", GIVENS, photo(printed, TILTED, ground=0.15)),
        "beside-solution.jpg": ("newspaper", GIVENS, beside),
        "boxes-only.jpg": ("other", GIVENS, photo(boxes_only, TILTED)),
        "handwritten.jpg": ("handwritten", DIGITS, photo(written.image, TILTED)),
        "dark-tiles.png": ("screenshot", DIGITS, tiles.image),
        "two-weights.png": ("screenshot", DIGITS, weights.image),
        "small.png": ("screenshot", GIVENS, small[22:221, 22:221]),
        "fails-blurred.jpg": ("", "", cv2.GaussianBlur(photo(printed, TILTED), (0, 0), 9)),
        "fails-cut-off.jpg": ("", "", photo(printed, TILTED)[:, 300:]),
        "fails-no-grid.jpg": (
            "",
            "",
            photo(typeset(blank(WHITE), "12345", sans, BLACK).image, TILTED),
        ),
    }


def ink_sums() -> str:
    """What `ink.rs` must get for the same made-up crops."""
    cell, index, channel = np.indices((81, crops.CROP**2, 3))
    is_stroke = (index * 7 + cell) % 11 < cell % 4
    ground = np.where(cell % 10 == 0, 40, 200)
    pixels = np.where(is_stroke, 130 - channel * 30, ground) + (index * (channel + 3)) % 9
    sums = crops.ink(pixels.reshape(81, crops.CROP, crops.CROP, 3)).sum((2, 3))
    return "".join(f"{strength:.2f} {tint:.2f}\n" for strength, tint in sums)


def main() -> None:
    labels = ["path\tkind\tgivens\tdigits\tcorners\tlabels\tnote\n"]
    for name, (kind, digits, pixels) in pictures(Glyphs(Path(sys.argv[1]), sys.executable)).items():
        exif = Image.Exif()
        exif[0x0112] = 2 if "mirrored" in name else 1
        Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8)).save(FOLDER / name, exif=exif)
        if kind:
            labels.append(f"{name}\t{kind}\t{GIVENS}\t{digits}\t\trendered\t\n")
    (FOLDER / "labels.tsv").write_text("".join(labels))
    (ROOT / "crates/vision/src/reader/ink-sums.txt").write_text(ink_sums())


if __name__ == "__main__":
    main()
