"""Trains the scanner's networks into `models/`. Run it as `cargo xtask train scanner`."""

import argparse
import hashlib
from pathlib import Path

import cv2
import torch

from crops import CROP, FINE_CROP
from datasets import Datasets
from fit import cell_loss, corner_loss, fit, mark_loss
from networks import CellNetwork, CornerNetwork, MarkNetwork, export
from photos import training_photos
from scenes import SIDE

MODELS = Path(__file__).parent.parent
CELL_STEPS = 40_000
MARK_STEPS = 16_000
CORNER_STEPS = 8_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=Path, nargs="+", required=True, help="labelled folders")
    parser.add_argument("--work", type=Path, required=True, help="for data sets and checkpoints")
    args = parser.parse_args()

    torch.manual_seed(0)
    # The networks are too small to gain from a second thread.
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    # Data sets and checkpoints belong to one set of photos.
    labelled = [
        (photo.path.name, photo.digits.tolist())
        for folder in args.photos
        for photo in training_photos(folder)
    ]
    work = args.work / hashlib.sha256(repr(labelled).encode()).hexdigest()[:12]
    work.mkdir(parents=True, exist_ok=True)
    data = Datasets(args.photos, args.work / "downloads", work)

    real, synthetic, cells = data.real_cells(), data.synthetic_cells(), CellNetwork()
    fit(cells, lambda done: cell_loss(cells, synthetic, real, done), CELL_STEPS, work / "cells.pt")
    export(cells, (81, 2, CROP, CROP), MODELS / "cells.onnx")

    jotted, marks = data.marks(), MarkNetwork()
    fit(marks, lambda _: mark_loss(marks, jotted), MARK_STEPS, work / "marks.pt")
    export(marks, (81, 1, FINE_CROP, FINE_CROP), MODELS / "marks.onnx")

    scenes, corners = data.scenes(), CornerNetwork()
    fit(corners, lambda _: corner_loss(corners, scenes), CORNER_STEPS, work / "corners.pt")
    export(corners, (1, 1, SIDE, SIDE), MODELS / "corners.onnx")


if __name__ == "__main__":
    main()
