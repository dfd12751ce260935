"""Matrix products with a frozen int8 weight, with or without a low-rank adapter beside it.

The frozen products run in int8 in both directions. That trains about twice as fast on a CPU, and the
adapters learn to work with the rounding that they meet when serving.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, nn

RANK = 16


def _quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
    scale = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_min_(1e-20) / 127
    return (rows / scale).round_().to(torch.int8), scale


class _Rounded:
    """Multiplies by the transpose of a fixed matrix."""

    def __init__(self, weight: Tensor) -> None:
        rounded, scale = _quantised(weight.contiguous())
        self._weight, self._scale = rounded.T, scale.T

    def __call__(self, rows: Tensor) -> Tensor:
        rounded, scale = _quantised(rows)
        return torch._int_mm(rounded, self._weight).float().mul_(scale).mul_(self._scale)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, layer: Frozen) -> Tensor:
        context.layer = layer
        return layer.forwards(rows)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        return context.layer.backwards(gradients[0]), None


class _AdaptedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, down: Tensor, up: Tensor, bias: Tensor, layer: Frozen) -> Tensor:
        low = rows @ down.T
        context.save_for_backward(rows, low, down, up)
        context.layer = layer
        return layer.forwards(rows).addmm_(low, up.T).add_(bias)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        rows, low, down, up = context.saved_tensors
        (gradient,) = gradients
        to_low = gradient @ up
        to_rows = (
            context.layer.backwards(gradient).addmm_(to_low, down) if context.needs_input_grad[0] else None
        )
        return to_rows, to_low.T @ rows, (low.T @ gradient).T.contiguous(), gradient.sum(0), None


class Frozen(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.forwards, self.backwards = _Rounded(weight), _Rounded(weight.T)

    def forward(self, rows: Tensor) -> Tensor:
        product: Tensor = _FrozenProduct.apply(rows, self)  # type: ignore[no-untyped-call]
        return product


class Adapted(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.frozen = Frozen(weight)
        self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], RANK))
        self.bias = nn.Parameter(bias)

    def forward(self, rows: Tensor) -> Tensor:
        if not self.up.requires_grad:
            return self.frozen.forwards(rows).add_(self.bias)
        product: Tensor = _AdaptedProduct.apply(rows, self.down, self.up, self.bias, self.frozen)  # type: ignore[no-untyped-call]
        return product
