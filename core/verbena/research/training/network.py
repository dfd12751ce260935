"""The encoder in torch: the base weights with their adapters, and the heads."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from verbena.engine.encoder.base import FIRST_POSITION, HEADS, LAYERS, NORMS, PROJECTIONS, WIDTH
from verbena.engine.encoder.pieces import PADDING
from verbena.research.training.lora import Frozen, Lora

# Leaving the first layers as they are saves a seventh of the training time.
_FIXED_LAYERS = 3

Weights = Mapping[str, Tensor]


def _norm(base: Weights, name: str) -> nn.LayerNorm:
    norm = nn.LayerNorm(WIDTH)
    norm.load_state_dict({"weight": base[f"{name}.weight"], "bias": base[f"{name}.bias"]})
    return norm.requires_grad_(False)


def _joined(base: Weights, layer: int, name: str, kind: str) -> Tensor:
    return torch.cat([base[f"roberta.encoder.layer.{layer}.{source}.{kind}"] for source in PROJECTIONS[name]])


class _Layer(nn.ModuleDict):
    def __init__(self, base: Weights, layer: int) -> None:
        super().__init__(
            {name: _norm(base, f"roberta.encoder.layer.{layer}.{s}") for name, s in NORMS.items()}
        )
        for name in PROJECTIONS:
            self[name] = Lora(_joined(base, layer, name, "weight"), _joined(base, layer, name, "bias"))

    def forward(self, rows: Tensor, visible: Tensor) -> Tensor:
        sentences, length = visible.shape
        query, key, value = self["attend"](rows).view(sentences, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, visible[:, None, None, :])
        rows = self["attention_norm"](rows + self["mix"](attended.transpose(1, 2).reshape(-1, WIDTH)))
        output: Tensor = self["output_norm"](rows + self["contract"](functional.gelu(self["expand"](rows))))
        return output


class _Guesser(nn.Module):
    """A copy of the base model's word-guessing head, over a smaller vocabulary."""

    def __init__(self, base: Weights, vocabulary: list[int]) -> None:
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


class EncoderNetwork(nn.Module):
    """`masked` guesses a hidden word; `intended` guesses what a visible wrong word should have been."""

    def __init__(
        self, weights: Path, vocabulary: list[int], outputs: int, corpora: int, sample: Tensor
    ) -> None:
        super().__init__()
        base = load_file(weights)
        self._pieces = base["roberta.embeddings.word_embeddings.weight"]
        self._positions = (
            base["roberta.embeddings.position_embeddings.weight"][FIRST_POSITION:]
            + base["roberta.embeddings.token_type_embeddings.weight"]
        )
        self.guessable = Frozen(self._pieces[vocabulary])
        self.embedding_norm = _norm(base, "roberta.embeddings.LayerNorm")
        self.layers = nn.ModuleList(_Layer(base, n) for n in range(LAYERS))
        self.layers[:_FIXED_LAYERS].requires_grad_(False)
        self.masked = _Guesser(base, vocabulary)
        self.intended = _Guesser(base, vocabulary)
        self.labels = nn.Linear(WIDTH, outputs)
        self.corpus_biases = nn.Parameter(torch.zeros(corpora, outputs))
        self._centre(base, sample)

    def forward(self, pieces: Tensor) -> Tensor:
        embedded = self._pieces[pieces] + self._positions[: pieces.shape[1]]
        rows: Tensor = self.embedding_norm(embedded.view(-1, WIDTH))
        for layer in self.layers:
            rows = layer(rows, pieces != PADDING)
        return rows

    def guess(self, masked: Tensor, wrong: Tensor) -> tuple[Tensor, Tensor]:
        scores = self.guessable(torch.cat([self.masked(masked), self.intended(wrong)]))
        return scores[: len(masked)] + self.masked.bias, scores[len(masked) :] + self.intended.bias

    @torch.no_grad()
    def _centre(self, base: Weights, sample: Tensor) -> None:
        """Moves each norm's mean output into the biases that follow it, which changes no result.

        Most of the length of RoBERTa's rows is that mean. Left in, it uses up the int8 range, and the
        adapters and heads learn little but a bias.
        """
        real = (sample != PADDING).view(-1)
        norms = [module for name, module in self.named_modules() if name.endswith("_norm")]
        means: list[Tensor] = []
        hooks = [n.register_forward_hook(lambda _, __, rows: means.append(rows[real].mean(0))) for n in norms]
        self(sample)
        for norm, hook, mean in zip(norms, hooks, means, strict=True):
            hook.remove()
            norm.get_parameter("bias").sub_(mean)
        for number, layer in enumerate(self.layers):
            before, between = means[2 * number : 2 * number + 2]
            for mean, reader, adder in ((before, "attend", "mix"), (between, "expand", "contract")):
                layer.get_parameter(f"{reader}.bias").add_(_joined(base, number, reader, "weight") @ mean)
                layer.get_parameter(f"{adder}.bias").add_(mean)
        for head in (self.masked, self.intended):
            head.dense.bias.add_(head.dense.weight @ means[-1])
