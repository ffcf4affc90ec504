"""Builds each training set once, and keeps it in the work folder."""

import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import torch

import crops
import photos
import scenes
from boards import any_board
from camera import capture
from common import Array, Dice
from fit import Examples
from glyphs import Glyphs

BOARDS = 7_000
SCENES = 30_000


class Datasets:
    def __init__(self, folders: list[Path], work: Path) -> None:
        self.folders, self.work = folders, work

    @cached_property
    def glyphs(self) -> Glyphs:
        return Glyphs(self.work / "downloads", sys.executable)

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

    def synthetic_cells(self) -> Examples:
        def part(number: int) -> tuple[Array, Array]:
            dice = Dice(1, number)
            board = any_board(self.glyphs, dice)
            image = capture(board.image, dice, photographed=board.on_paper or dice.chance(0.35))
            inputs = crops.packed(crops.ink(crops.cut(image, dice)))
            kept = (board.digits > 0) | (dice.rng.random(81) < 0.55)
            return inputs[kept], np.stack([board.digits, board.handwritten], 1)[kept]

        return self.cached("synthetic-cells", lambda: [part(number) for number in range(BOARDS)])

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
                grey = any_board(self.glyphs, Dice(2, number)).image.mean(2).clip(0, 1) * 255
                sources.append((shrunk(grey.astype(np.uint8), 220), scenes.BOARD_CORNERS))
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


def shrunk(image: Array, longest: int) -> Array:
    scale = longest / max(image.shape)
    return cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
