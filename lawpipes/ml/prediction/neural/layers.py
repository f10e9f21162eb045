"""Torch layers that both encoders use, and their bridge to thinc."""

import os
import sys
from collections.abc import Callable
from typing import Any

import torch
from thinc.api import Model, PyTorchWrapper_v3
from torch import Tensor, nn

from lawpipes.ml.arrays import arrays_from_bytes, arrays_to_bytes

if sys.platform != "win32":
    # `nlp.pipe(n_process=2)` forks, and a child would wait forever for the parent's pool of threads.
    os.register_at_fork(after_in_child=lambda: torch.set_num_threads(1))


class Attention(nn.Module):
    """Pools a sequence by a learned context vector: equations 1 to 4 of Xu et al. (2020).

    With a `position_width`, the weights also depend on each unit's distance to the defendant.
    """

    def __init__(self, width: int, position_width: int = 0) -> None:
        super().__init__()
        self.position = (
            nn.Sequential(nn.Linear(position_width, position_width), nn.Tanh()) if position_width else None
        )
        self.score = nn.Sequential(
            nn.Linear(width + position_width, width), nn.Tanh(), nn.Linear(width, 1, bias=False)
        )

    def forward(
        self, states: Tensor, lengths: Tensor, positions: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """One vector for each padded sequence, and the weights of its units."""
        keys = states if self.position is None else torch.cat([states, self.position(positions)], dim=-1)
        padding = torch.arange(states.shape[1], device=states.device) >= lengths[:, None]
        weights = self.score(keys).squeeze(-1).masked_fill(padding, -torch.inf).softmax(dim=-1)
        return (weights[:, None] @ states).squeeze(1), weights


class BiGRU(nn.Module):
    """A bidirectional GRU over padded sequences. Torch's own needs them packed, which is slow on a CPU."""

    def __init__(self, input_width: int, width: int) -> None:
        super().__init__()
        self.forwards = nn.GRU(input_width, width // 2, batch_first=True)
        self.backwards = nn.GRU(input_width, width - width // 2, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        steps = torch.arange(inputs.shape[1], device=inputs.device)
        # Reverses each sequence and leaves its padding at the end.
        order = ((lengths[:, None] - 1 - steps) % len(steps))[..., None]
        backwards = self.backwards(inputs.take_along_dim(order, dim=1))[0].take_along_dim(order, dim=1)
        return torch.cat([self.forwards(inputs)[0], backwards], dim=-1)


def wrap(network: nn.Module, convert_inputs: Callable[..., Any]) -> Model[Any, Any]:
    """The network as a thinc layer. It is saved as plain arrays, where thinc's default would pickle."""
    return PyTorchWrapper_v3(
        network, convert_inputs, serialize_model=_to_bytes, deserialize_model=_from_bytes
    )


def _to_bytes(network: nn.Module) -> bytes:
    return arrays_to_bytes({name: weights.cpu().numpy() for name, weights in network.state_dict().items()})


def _from_bytes(network: nn.Module, data: bytes, device: torch.device) -> nn.Module:
    network.load_state_dict(
        {name: torch.from_numpy(array) for name, array in arrays_from_bytes(data).items()}
    )
    return network.to(device)
