"""Builds each training set once, and keeps it in the work folder."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import torch

import crops
import photos
import scenes
from boards import BOARD_CORNERS, CELL, Board, Content, centre
from camera import capture
from common import Array, Dice
from fit import Examples
from hand import Hand
from pages import page
from samples import Samples
from screens import screen
from variants import draw_cages

CELL_BOARDS = 9_000
MARK_BOARDS = 2_400
SCENES = 30_000


class Datasets:
    def __init__(self, folders: list[Path], downloads: Path, work: Path) -> None:
        self.folders, self.downloads, self.work = folders, downloads, work

    @cached_property
    def samples(self) -> Samples:
        return Samples(self.downloads, self.folders)

    @cached_property
    def located(self) -> list[tuple[photos.Photo, Array, Array]]:
        """Each photo whose grid was found, with its corners and its cells."""
        labelled = [photo for folder in self.folders for photo in photos.training_photos(folder)]
        sheets, found = self.work / "sheets", []
        for number, corners in enumerate(photos.rectify(labelled, sheets)):
            if corners is not None:
                inputs = photos.inputs(labelled[number], sheets / f"{number}.png")
                if inputs is not None:
                    found.append((labelled[number], corners, inputs))
        print(f"using {len(found)} of {len(labelled)} photos")
        return found

    def any_board(self, dice: Dice) -> tuple[Board, bool]:
        """And whether its writing is faint."""
        if dice.chance(0.14):
            content, jotted = Content.random(dice, 0.3), dice.pick([0, 0.3, 0.8])
            return screen(content, dice, jotted=jotted, cell_size=CELL), False
        content = Content.random(dice, dice.pick([0, 0.5, 0.7, 0.9, 0.9, 1]))
        hand, jotted = Hand(self.samples.by_anyone, dice), dice.pick([0, 0, 0.3, 0.7])
        is_faint = hand.opacity * hand.width < 0.027 and content.entries.any()
        return page(content, hand, dice, jotted=jotted, cell_size=CELL), bool(is_faint)

    def cell_examples(self, dice: Dice) -> tuple[Array, Array]:
        """Each label is a digit, and whether it is handwritten."""
        board, is_faint = self.any_board(dice)
        if dice.chance(0.02):
            draw_cages(board, np.full(3, 0.3 if board.on_paper else 0.5), dice)
        photographed = board.on_paper or dice.chance(0.35)
        image = capture(board.image, dice, photographed=photographed, sharp=is_faint)
        # Print and plain paper are soon learnt, so fewer of them are kept.
        share = np.where(board.handwritten | board.jotted, 1, np.where(board.digits, 0.65, 0.5))
        kept = dice.rng.random(81) < share
        if dice.chance(0.08):
            image, in_view = cut_off(image, dice)
            kept &= in_view
        span = crops.SPAN / dice.pick([1, 1, 1, dice.between(0.95, 1.2)])
        inputs = crops.ink(crops.cut(image, crops.misplacement(dice), crops.CROP, span))
        return crops.packed(inputs)[kept], np.stack([board.digits, board.handwritten], 1)[kept]

    def mark_examples(self, dice: Dice) -> tuple[Array, Array]:
        """Each label is nine places in the crop, from 0 to 1 or NaN, then `jotted` and `caged`."""
        content, cell_size = Content.random(dice, 0.15), dice.pick([CELL, CELL, 60])
        if dice.chance(0.45):
            board = screen(content, dice, jotted=0.85, cell_size=cell_size)
        else:
            board = page(
                content, Hand(self.samples.by_anyone, dice), dice, jotted=0.75, cell_size=cell_size
            )
        if dice.chance(0.07):
            draw_cages(
                board, dice.colour(0.1, 0.5, 0.03) if board.on_paper else np.full(3, 0.5), dice
            )
        photographed = board.on_paper or dice.chance(0.2)
        image, warp = (
            capture(board.image, dice, photographed=photographed, sharp=True),
            crops.misplacement(dice),
        )
        inputs = crops.fine_ink(crops.cut(image, warp, crops.FINE_CROP, crops.FINE_SPAN))
        seen_at = cv2.perspectiveTransform(np.nan_to_num(board.marks), np.linalg.inv(warp))
        middles = np.stack([centre(cell) for cell in range(81)])[:, None]
        places = (seen_at - middles) / crops.FINE_SPAN + 0.5 + 0 * board.marks
        labels = np.column_stack([places.reshape(81, -1), board.jotted, board.caged])
        kept = board.jotted | board.caged | (dice.rng.random(81) < np.where(board.digits, 0.2, 0.8))
        return crops.packed(inputs)[kept], labels[kept].astype(np.float32)

    def synthetic_cells(self) -> Examples:
        boards = range(CELL_BOARDS)
        return self.cached("cells", lambda: [self.cell_examples(Dice(1, n)) for n in boards])

    def marks(self) -> Examples:
        boards = range(MARK_BOARDS)
        return self.cached("marks", lambda: [self.mark_examples(Dice(4, n)) for n in boards])

    def real_cells(self) -> Examples:
        def part(photo: photos.Photo, inputs: Array) -> tuple[Array, Array]:
            # Pages that tell pen from print are the scarcest, and plain blank cells the dullest.
            mixed = bool(((photo.handwritten == 1) & (photo.digits > 0)).any())
            kept = np.flatnonzero((photo.digits > 0) | mixed | (np.arange(81) % 4 == 0))
            kept = np.tile(kept, 3 if mixed else 1)
            return crops.packed(inputs)[kept], np.stack([photo.digits, photo.handwritten], 1)[kept]

        return self.cached("real-cells", lambda: [part(p, inputs) for p, _, inputs in self.located])

    def scenes(self) -> Examples:
        def parts() -> list[tuple[Array, Array]]:
            sources = []
            for number in range(900):
                grey = self.any_board(Dice(2, number))[0].image.mean(2).clip(0, 1) * 255
                sources.append((shrunk(grey.astype(np.uint8), 220), BOARD_CORNERS))
            for photo, corners, _ in self.located:
                grey = np.asarray(cv2.imread(str(photo.path), cv2.IMREAD_GRAYSCALE))
                sources.append((shrunk(grey, 320), corners))
            made = (scenes.scene(sources, Dice(3, number)) for number in range(SCENES))
            return [(picture[None], corners[None]) for picture, corners in made]

        return self.cached("scenes", parts)

    def cached(self, name: str, make: Callable[[], list[tuple[Array, Array]]]) -> Examples:
        path = self.work / f"{name}.npz"
        if not path.exists():
            inputs, labels = zip(*make(), strict=True)
            np.savez(path, inputs=np.concatenate(inputs), labels=np.concatenate(labels))
        arrays = np.load(path)
        print(f"{name}: {len(arrays['labels'])} examples")
        return torch.from_numpy(arrays["inputs"]), torch.from_numpy(arrays["labels"])


def cut_off(image: Array, dice: Dice) -> tuple[Array, Array]:
    """The picture with its edge running through a line of cells, repeated beyond as the scanner
    does, and which cells are at least about half in view."""
    axis, place = dice.whole(0, 1), dice.whole(3, 7) + dice.between(0.45, 0.55)
    edge, samples = round(place / 11 * len(image)), np.arange(len(image))
    middles = np.stack([centre(cell) for cell in range(81)])[:, 1 - axis]
    if dice.chance(0.5):
        return image.take(np.minimum(samples, edge), axis), middles < place + 0.1
    return image.take(np.maximum(samples, edge), axis), middles > place - 0.1


def shrunk(image: Array, longest: int) -> Array:
    scale = longest / max(image.shape)
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
