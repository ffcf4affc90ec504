"""The three networks, and their export."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn


def block(
    inputs: int, outputs: int, stride: int = 1, padding: int = 1, size: int = 3
) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class CellNetwork(nn.Module):
    """A crop to 15 logits: blank and 1 to 9; handwritten; turned by 0 to 3 quarters clockwise.
    The second output describes the digit's shape, so that one writer's digits can be compared."""

    def __init__(self) -> None:
        super().__init__()
        self.shape = nn.Sequential(
            block(2, 16, stride=2, size=4),
            block(16, 40, stride=2),
            block(40, 48),
            block(48, 64, stride=2),
            block(64, 80),
            block(80, 96, padding=0),
            nn.Flatten(),
        )
        self.head = nn.Sequential(nn.Linear(96 * 9, 96), nn.ReLU(), nn.Linear(96, 15))

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        shape = self.shape(crops)
        return self.head(shape), shape


class MarkNetwork(nn.Module):
    """A crop to a 12-pixel heatmap of logits for each of: a pencil mark of 1 to 9; small writing
    of any kind; a cage's outline."""

    def __init__(self) -> None:
        super().__init__()
        self.strokes = nn.Sequential(block(1, 16, stride=2, size=4), block(16, 32, stride=2))
        # Most apps give each digit a place of its own, which tells what a blurred mark is.
        self.place = nn.Parameter(torch.zeros(1, 32, 12, 12))
        self.head = nn.Sequential(block(32, 32), block(32, 48), nn.Conv2d(48, 11, 1))

    def forward(self, crops: Tensor) -> Tensor:
        heatmaps: Tensor = self.head(self.strokes(crops) + self.place)
        return heatmaps


class CornerNetwork(nn.Module):
    """A 128-pixel picture to a 32-pixel heatmap of logits for each corner."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(block(1, 16, stride=2, size=4), block(16, 16, stride=2))
        self.middle = nn.Sequential(block(16, 32, stride=2), block(32, 32))
        self.coarse = nn.Sequential(
            block(32, 32, stride=2), block(32, 32), block(32, 32), block(32, 32)
        )
        self.merge = block(32, 16)
        self.head = nn.Sequential(block(16, 16), nn.Conv2d(16, 4, 1))
        self.double_size = nn.Upsample(scale_factor=2)

    def forward(self, picture: Tensor) -> Tensor:
        fine = self.fine(picture)
        middle = self.middle(fine)
        middle = self.merge(middle + self.double_size(self.coarse(middle)))
        heatmaps: Tensor = self.head(fine + self.double_size(middle))
        return heatmaps


def export(network: nn.Module, shape: tuple[int, ...], path: Path) -> None:
    network = network.eval().to(memory_format=torch.contiguous_format)
    torch.onnx.export(network, (torch.zeros(shape),), path, opset_version=17, dynamo=False)
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT:
            # Weights need no more than bfloat16, and the zeroed bytes halve the download.
            rounded = torch.tensor(numpy_helper.to_array(tensor)).bfloat16().float()
            tensor.CopyFrom(numpy_helper.from_array(np.asarray(rounded), tensor.name))
    onnx.save(model, path)
