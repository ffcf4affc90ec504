"""The training loop, and each network's batches and loss."""

import time
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from crops import LEVELS

# Inputs, and a row of labels for each.
Examples = tuple[Tensor, Tensor]


def fit(
    network: nn.Module, loss_of: Callable[[float], Tensor], steps: int, checkpoint: Path
) -> None:
    """Trains, carrying on from any checkpoint. `loss_of` is told how far along it is."""
    network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    first = 0
    if checkpoint.exists():
        weights, moments, first = torch.load(checkpoint)
        network.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    started, total = time.monotonic(), 0.0
    for step in range(first + 1, steps + 1):
        # Up quickly, level, then down to nothing over the last 40%.
        optimiser.param_groups[0]["lr"] = 3e-3 * min(step / 200, 1, (1 - step / steps) / 0.4)
        loss = loss_of(step / steps)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        total += loss.item()
        if step % 1000 == 0:
            seconds = time.monotonic() - started
            print(f"{checkpoint.stem} {step}: loss {total / 1000:.4f}, {seconds:.0f} s")
            torch.save((network.state_dict(), optimiser.state_dict(), step), checkpoint)
            total = 0.0


def channels_last(inputs: Tensor) -> Tensor:
    return inputs.contiguous(memory_format=torch.channels_last)


def sample(examples: Examples, count: int) -> Examples:
    chosen = torch.randint(len(examples[0]), (count,))
    return examples[0][chosen].float(), examples[1][chosen]


def jiggled(crops: Tensor) -> Tensor:
    """Each crop shifted, scaled and sheared afresh, since each is seen many times."""
    spread = torch.tensor([[0.07, 0.07, 0.06], [0.04, 0.06, 0.06]])
    warps = torch.eye(2, 3) + torch.randn(len(crops), 2, 3) * spread
    grid = functional.affine_grid(warps, list(crops.shape), align_corners=False)
    return functional.grid_sample(crops, grid, padding_mode="border", align_corners=False)


def shaken(crops: Tensor) -> Tensor:
    """A moving camera leaves a second, shifted image."""
    shift = (int(torch.randint(-2, 3, ())), int(torch.randint(-3, 4, ())))
    return torch.lerp(crops, crops.roll(shift, (2, 3)), torch.rand(len(crops), 1, 1, 1) * 0.5)


def cell_loss(network: nn.Module, synthetic: Examples, real: Examples, done: float) -> Tensor:
    made, photographed = sample(synthetic, 106), sample(real, 22)
    order = torch.randperm(128)
    crops = torch.cat([made[0][:64], jiggled(torch.cat([made[0][64:], photographed[0]]))])
    crops = crops[order] / LEVELS
    crops *= torch.exp(torch.randn(128, 2, 1, 1) * torch.tensor([0.15, 0.4]).view(2, 1, 1))
    if done > 2 / 3:
        crops[-12:] = shaken(crops[-12:])
    digits, handwritten = torch.cat([made[1], photographed[1]])[order].long().unbind(1)

    # A few crops are turned, and teach only which way is up.
    turns = torch.zeros(128, dtype=torch.long)
    for quarter in (1, 2, 3):
        few = slice(3 * quarter, 3 * quarter + 3)
        crops[few], turns[few] = crops[few].rot90(-quarter, (2, 3)), quarter
    logits, _ = network(channels_last(crops))
    upright, filled = turns == 0, digits > 0
    known = upright & filled & (handwritten >= 0)
    return (
        functional.cross_entropy(logits[upright, :10], digits[upright], label_smoothing=0.002)
        + 0.5
        * functional.binary_cross_entropy_with_logits(logits[known, 10], handwritten[known].float())
        + 0.15 * functional.cross_entropy(logits[filled, 11:], turns[filled])
    )


def mark_loss(network: nn.Module, examples: Examples) -> Tensor:
    """Each heatmap's peak must be high near its mark, and low everywhere else."""
    crops, labels = sample(examples, 64)
    gain = torch.exp(torch.randn(64, 1, 1, 1) * 0.15)
    heatmaps = network(channels_last(crops / LEVELS * gain))
    places, axis = labels[:, :18].view(-1, 9, 2), (torch.arange(12) + 0.5) / 12
    across, down = (places.unsqueeze(3) - axis).abs().unbind(2)
    distance = torch.maximum(down.unsqueeze(3), across.unsqueeze(2)).nan_to_num(1)
    near = heatmaps[:, :9].masked_fill(distance > 0.1, -30).amax((2, 3))
    elsewhere = heatmaps[:, :9].masked_fill(distance < 0.2, -30).amax((2, 3))
    is_marked = distance.amin((2, 3)) <= 0.1
    digits = (functional.softplus(-near) * is_marked + functional.softplus(elsewhere)).sum(1)
    others = functional.binary_cross_entropy_with_logits(
        heatmaps[:, 9:].amax((2, 3)), labels[:, 18:]
    )
    return digits.mean() + others


def corner_loss(network: nn.Module, scenes: Examples) -> Tensor:
    pictures, corners = sample(scenes, 24)
    if torch.rand(1) < 0.5:
        pictures, corners = pictures.transpose(1, 2), corners.flip(2)[:, [0, 3, 2, 1]]
    mean, spread = pictures.mean((1, 2), keepdim=True), pictures.std((1, 2), keepdim=True)
    logits = network(channels_last(((pictures - mean) / (spread + 4)).unsqueeze(1)))
    axis = (torch.arange(32) + 0.5) / 32
    across, down = torch.softmax(-(((corners.unsqueeze(3) - axis) * 32) ** 2), 3).unbind(2)
    wanted = down.unsqueeze(3) * across.unsqueeze(2)
    return functional.cross_entropy(logits.reshape(-1, 1024), wanted.reshape(-1, 1024))
