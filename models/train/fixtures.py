"""Renders the project's test pictures into `tests/pictures/`. None of them is trained on."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

import crops
import strokes
from boards import CELL, Board, blank, centre
from common import Array, Dice
from fonts import Face, named_face
from hand import Hand
from variants import boxes, draw_cages, plain_grid, random_regions, samurai

SIZE = 11 * CELL
ROOT = Path(__file__).parent.parent.parent
FOLDER = ROOT / "tests/pictures"
GIVENS = "6.2.3.4597.4..2....5.68.......5..8.12...6...78.3..7.......75.1....4..5.3548.1.7.6"
SOLUTION = "682731459734952168951684372476529831215368947893147625369875214127496583548213796"
ENTRIES = {1: 8, 3: 7, 5: 1, 10: 3, 13: 5, 18: 9, 20: 1, 23: 4, 27: 4, 38: 5, 77: 3}
# Row 3, column 7 should be a 3, though a 2 breaks no rule there.
WRONG = {24: 2}
DIGITS = "".join(str((ENTRIES | WRONG).get(cell, given)) for cell, given in enumerate(GIVENS))
MARKS = {12: "459", 31: "29", 54: "39", 63: "1"}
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


def curved(image: Array, strength: float = 1) -> Array:
    x, y = np.meshgrid(*[np.arange(SIZE, dtype=np.float32)] * 2)
    wave, bulge = 9 * np.sin(x / SIZE * 6), 26 * (np.sin(x / SIZE * np.pi) - 0.5)
    return cv2.remap(image, x + strength * wave, y + strength * bulge, 1, None, 1)


def handwritten(digits: str, face: Face, seed: int) -> tuple[Board, Hand]:
    board, hand = typeset(ruled(), GIVENS, face, BLACK), Hand(strokes.written, Dice(seed))
    hand.ink, hand.opacity, hand.unevenness = np.array([0.1, 0.15, 0.6]), 0.9, 0.1
    hand.height, hand.width, hand.stretch = 0.66, 0.05, 1
    for cell, (digit, given) in enumerate(zip(digits, GIVENS, strict=True)):
        if digit != given:
            hand.enter(board, cell, int(digit))
    return board, hand


def numbers(grid: str) -> Array:
    return np.array([int(mark) for mark in grid.replace(".", "0")])


def four_puzzles(face: Face) -> Array:
    """In reading order, the puzzle with each digit raised by 0, 1, 2 and 3, and 9 followed by 1."""
    givens = numbers(GIVENS)
    grids = [np.where(givens, (givens + by - 1) % 9 + 1, 0) for by in range(4)]
    pages = [plain_grid(blank(WHITE), boxes(9, 3, 3), grid, face, 3).image for grid in grids]
    return np.vstack([np.hstack(pages[:2]), np.hstack(pages[2:])])


def refused(face: Face) -> dict[str, Array]:
    """Grids that hold no classic puzzle, by their files' names."""
    givens, dice = numbers(GIVENS), Dice(11)

    def grid(regions: Array, digits: Array, cell: int = CELL) -> Board:
        return plain_grid(blank(WHITE, cell), regions, digits, face, 3)

    killer = grid(boxes(9, 3, 3), givens)
    draw_cages(killer, BLACK, dice)
    return {
        "fails-empty.jpg": photo(ruled().image, TILTED),
        "fails-jigsaw.jpg": photo(grid(random_regions(dice), givens * (givens < 8)).image, TILTED),
        "fails-killer.jpg": photo(killer.image, TILTED),
        "fails-six.jpg": photo(grid(boxes(6, 2, 3), (givens * (givens < 7))[:36]).image, TILTED),
        "fails-samurai.png": grid(*samurai([givens] * 5), 80).image,
    }


def pictures() -> dict[str, tuple[str, str, Array]]:
    """Each picture's kind, digits and pixels, by its file's name."""
    sans, serif = named_face("NimbusSans-Regular"), named_face("C059-Roman")
    printed = typeset(ruled(), GIVENS, serif, BLACK).image
    entries = "".join(d if g == "." else "." for d, g in zip(DIGITS, GIVENS, strict=True))

    written, hand = handwritten(DIGITS, sans, 7)
    for cell in MARKS:
        hand.jot(written, cell, 2, struck=0)
    finished, _ = handwritten(SOLUTION, serif, 8)
    # With this many givens, the puzzle has one solution without its last column.
    plenty = typeset(ruled(), "..." + SOLUTION[3:], serif, BLACK)
    for cell in range(3):
        hand.enter(plenty, cell, int(SOLUTION[cell]))
    # Every other entry is one too high.
    careless = "".join(
        str(int(digit) % 9 + 1) if given == "." and cell % 2 else digit
        for cell, (digit, given) in enumerate(zip(SOLUTION, GIVENS, strict=True))
    )

    tiles = blank(np.full(3, 0.06))
    for cell in range(81):
        tiles.shade(cell, np.array([0.2, 0.25, 0.4]) if cell // 9 == 2 else np.full(3, 0.17), 2)
    typeset(typeset(tiles, GIVENS, sans, WHITE, 0.34), entries, sans, np.array([0.4, 0.7, 1]), 0.34)
    weights = typeset(ruled(np.ones(3), np.full(3, 0.7)), entries, sans, BLACK)
    typeset(weights, GIVENS, named_face("NimbusSans-Bold"), BLACK)
    for cell, marks in MARKS.items():
        for index in numbers(marks) - 1:
            at = centre(cell) + np.array([index % 3 - 1, index // 3 - 1]) * 0.3
            weights.stamp(sans[index], at, 0.22, BLACK)
    greys = typeset(ruled(np.ones(3), np.full(3, 0.7)), entries, sans, np.full(3, 0.5))
    typeset(greys, GIVENS, sans, BLACK)

    beside = photo(printed, [(60, 90), (580, 80), (600, 610), (50, 620)])
    answer = typeset(ruled(), SOLUTION, sans, BLACK).image
    beside[420:660, 680:920] = cv2.resize(answer, (240, 240), interpolation=cv2.INTER_AREA) * 0.7
    boxes_only = typeset(ruled(thin=WHITE), GIVENS, sans, BLACK).image
    small = cv2.resize(printed, (242, 242), interpolation=cv2.INTER_AREA)
    return {name: ("", "", pixels) for name, pixels in refused(sans).items()} | {
        "newspaper.jpg": ("newspaper", GIVENS, photo(printed, TILTED)),
        "upside-down.jpg": ("newspaper", GIVENS, photo(printed, TILTED[2:] + TILTED[:2])),
        "exif-mirrored.jpg": ("newspaper", GIVENS, photo(printed, TILTED)[:, ::-1]),
        "curved.jpg": ("book", GIVENS, photo(curved(printed), TILTED)),
        "strongly-curved.jpg": ("handwritten", DIGITS, photo(curved(written.image, 2.4), TILTED)),
        "page-edge.jpg": ("book", GIVENS, photo(printed, TILTED, ground=0.15)),
        "beside-solution.jpg": ("newspaper", GIVENS, beside),
        "boxes-only.jpg": ("other", GIVENS, photo(boxes_only, TILTED)),
        "handwritten.jpg": ("handwritten", DIGITS, photo(written.image, TILTED)),
        "finished.jpg": ("handwritten", SOLUTION, photo(finished.image, TILTED)),
        "half-wrong.jpg": (
            "handwritten",
            careless,
            photo(handwritten(careless, serif, 9)[0].image, TILTED),
        ),
        "two-greys.jpg": ("screenshot", DIGITS, greys.image),
        "last-column-cut.jpg": ("", "", plenty.image[:, : 9 * CELL + 8]),
        "four-puzzles.png": ("", "", four_puzzles(sans)),
        "dark-tiles.png": ("screenshot", DIGITS, tiles.image),
        "two-weights.png": ("screenshot", DIGITS, weights.image),
        "small.png": ("screenshot", GIVENS, small[22:221, 22:221]),
        "fails-blurred.jpg": ("", "", cv2.GaussianBlur(photo(printed, TILTED), (0, 0), 9)),
        "fails-cut-off.jpg": ("", "", photo(printed, TILTED)[:, 300:]),
        "fails-left-half.jpg": ("", "", photo(printed, TILTED)[:, :430]),
        "fails-no-grid.jpg": (
            "",
            "",
            photo(typeset(blank(WHITE), "12345", sans, BLACK).image, TILTED),
        ),
    }


def ink_sums() -> str:
    """What `ink.rs` must get for the same made-up crops."""

    def made_up(side: int) -> Array:
        cell, index, channel = np.indices((81, side**2, 3))
        is_stroke = (index * 7 + cell) % 11 < cell % 4
        ground = np.where(cell % 10 == 0, 40, 200)
        pixels = np.where(is_stroke, 130 - channel * 30, ground) + (index * (channel + 3)) % 9
        return np.asarray(pixels.reshape(81, side, side, 3))

    inputs = crops.ink(made_up(crops.CROP)), crops.fine_ink(made_up(crops.FINE_CROP))
    sums = np.hstack([planes.sum((2, 3)) for planes in inputs])
    return "".join(" ".join(f"{value:.2f}" for value in row) + "\n" for row in sums)


def main() -> None:
    labels = ["path\tkind\tgivens\tdigits\tcorners\tlabels\tnote\n"]
    for name, (kind, digits, pixels) in pictures().items():
        exif = Image.Exif()
        exif[0x0112] = 2 if "mirrored" in name else 1
        Image.fromarray((pixels.clip(0, 1) * 255).astype(np.uint8)).save(FOLDER / name, exif=exif)
        if kind:
            labels.append(f"{name}\t{kind}\t{GIVENS}\t{digits}\t\trendered\t\n")
    (FOLDER / "labels.tsv").write_text("".join(labels))
    (ROOT / "crates/vision/src/reader/ink-sums.txt").write_text(ink_sums())


if __name__ == "__main__":
    main()
