"""Weights as plain arrays under a format version. No pickle, so opening them runs no code."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

import numpy as np
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]
Floats = NDArray[np.float32]
FORMAT_VERSION = 1


def arrays_to_bytes(arrays: Mapping[str, NDArray[Any]]) -> bytes:
    buffer = BytesIO()
    np.savez_compressed(buffer, allow_pickle=False, format_version=FORMAT_VERSION, **arrays)
    return buffer.getvalue()


def arrays_from_bytes(data: bytes) -> Arrays:
    arrays = dict(np.load(BytesIO(data), allow_pickle=False))
    check_format(int(arrays.pop("format_version")))
    return arrays


def check_format(version: int) -> None:
    if version > FORMAT_VERSION:
        raise ValueError(f"these weights are in format {version}; upgrade lawpipes to open them")
