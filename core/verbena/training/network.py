"""The encoder in torch, with low-rank adapters over frozen int8 weights.

The frozen products run in int8 in both directions. That trains about twice as fast on a CPU, and the
adapters learn to work with the rounding that they meet when serving.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from verbena.encoder.base import FIRST_POSITION, HEADS, LAYERS, NORMS, PROJECTIONS, WIDTH
from verbena.encoder.pieces import PADDING

RANK = 32


def _quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
    scale = torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_min_(1e-20) / 127
    return (rows / scale).round_().to(torch.int8), scale


class _Frozen:
    """Multiplies by the transpose of a fixed matrix."""

    def __init__(self, weight: Tensor) -> None:
        rounded, scale = _quantised(weight)
        self._weight, self._scale = rounded.T.contiguous(), scale.T

    def __call__(self, rows: Tensor) -> Tensor:
        rounded, scale = _quantised(rows)
        return torch._int_mm(rounded, self._weight).float().mul_(scale).mul_(self._scale)


class _AdaptedProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, rows: Tensor, down: Tensor, up: Tensor, bias: Tensor, layer: Adapted) -> Tensor:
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
        return to_rows, to_low.T @ rows, gradient.T @ low, gradient.sum(0), None


class Adapted(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor) -> None:
        super().__init__()
        self.forwards, self.backwards = _Frozen(weight), _Frozen(weight.T)
        self.down = nn.Parameter(torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(weight.shape[0], RANK))
        self.bias = nn.Parameter(bias)

    def forward(self, rows: Tensor) -> Tensor:
        product: Tensor = _AdaptedProduct.apply(rows, self.down, self.up, self.bias, self)  # type: ignore[no-untyped-call]
        return product


def _norm(base: dict[str, Tensor], name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH)
    norm.load_state_dict({"weight": base[f"{name}.weight"], "bias": base[f"{name}.bias"]})
    return norm


class _Layer(nn.ModuleDict):
    def __init__(self, base: dict[str, Tensor], prefix: str) -> None:
        super().__init__({name: _norm(base, f"{prefix}.{source}") for name, source in NORMS.items()})
        for name, sources in PROJECTIONS.items():
            weight, bias = (
                torch.cat([base[f"{prefix}.{s}.{kind}"] for s in sources]) for kind in ("weight", "bias")
            )
            self[name] = Adapted(weight, bias)

    def forward(self, rows: Tensor, visible: Tensor) -> Tensor:
        sentences, length = visible.shape
        query, key, value = self["attend"](rows).view(sentences, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, visible[:, None, None, :])
        rows = self["attention_norm"](rows + self["mix"](attended.transpose(1, 2).reshape(-1, WIDTH)))
        output: Tensor = self["output_norm"](rows + self["contract"](functional.gelu(self["expand"](rows))))
        return output


class _Guesser(nn.Module):
    """A copy of the base model's word-guessing head, over a smaller vocabulary."""

    def __init__(self, base: dict[str, Tensor], vocabulary: Tensor) -> None:
        super().__init__()
        self.dense = nn.Linear(WIDTH, WIDTH)
        self.dense.load_state_dict(
            {"weight": base["lm_head.dense.weight"], "bias": base["lm_head.dense.bias"]}
        )
        self.norm = _norm(base, "lm_head.layer_norm")
        self.bias = nn.Parameter(base["lm_head.bias"][vocabulary])

    def forward(self, rows: Tensor) -> Tensor:
        transformed: Tensor = self.norm(functional.gelu(self.dense(rows)))
        return transformed


class Network(nn.Module):
    """`masked` guesses a hidden word; `intended` guesses what a visible wrong word should have been."""

    def __init__(self, weights: Path, vocabulary: list[int], outputs: int, corpora: int) -> None:
        super().__init__()
        base = load_file(weights)
        self._pieces = base["roberta.embeddings.word_embeddings.weight"]
        self._positions = (
            base["roberta.embeddings.position_embeddings.weight"][FIRST_POSITION:]
            + base["roberta.embeddings.token_type_embeddings.weight"]
        )
        self._guessable = self._pieces[vocabulary]
        self.embedding_norm = _norm(base, "roberta.embeddings.LayerNorm").requires_grad_(False)
        self.layers = nn.ModuleList(_Layer(base, f"roberta.encoder.layer.{n}") for n in range(LAYERS))
        # Leaving the first layer as it is saves a tenth of the training time.
        self.layers[0].requires_grad_(False)
        self.masked = _Guesser(base, torch.tensor(vocabulary))
        self.intended = _Guesser(base, torch.tensor(vocabulary))
        self.labels = nn.Linear(WIDTH, outputs)
        # Corpora differ in how strictly they were marked; only the first one's habits are served.
        self.habits = nn.Parameter(torch.zeros(corpora, outputs))

    def forward(self, pieces: Tensor) -> Tensor:
        rows: Tensor = self.embedding_norm(self._pieces[pieces] + self._positions[: pieces.shape[1]])
        rows = rows.view(-1, WIDTH)
        for layer in self.layers:
            rows = layer(rows, pieces != PADDING)
        return rows

    def guess(self, masked: Tensor, wrong: Tensor) -> tuple[Tensor, Tensor]:
        scores = torch.cat([self.masked(masked), self.intended(wrong)]) @ self._guessable.T
        return scores[: len(masked)] + self.masked.bias, scores[len(masked) :] + self.intended.bias
