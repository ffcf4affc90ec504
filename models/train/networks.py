"""The two networks, and their export."""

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


def cell_network() -> nn.Module:
    """A crop to 15 logits: blank and 1 to 9; handwritten; turned by 0 to 3 quarters clockwise."""
    return nn.Sequential(
        block(2, 16, stride=2, size=4),
        block(16, 32, stride=2),
        block(32, 48),
        block(48, 48),
        block(48, 64, stride=2),
        block(64, 64, padding=0),
        nn.Flatten(),
        nn.Linear(64 * 9, 64),
        nn.ReLU(),
        nn.Linear(64, 15),
    )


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
            # Training ran at bfloat16's precision, and the zeroed bytes halve the download.
            rounded = torch.tensor(numpy_helper.to_array(tensor)).bfloat16().float()
            tensor.CopyFrom(numpy_helper.from_array(np.asarray(rounded), tensor.name))
    onnx.save(model, path)
