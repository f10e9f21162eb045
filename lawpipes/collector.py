"""A pause of the garbage collector, for work that makes many short-lived objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_collections() -> Iterator[None]:
    """Objects that outlive a small collection bring on a full one, which walks all that was ever loaded."""
    if was_enabled := gc.isenabled():  # else another thread may enable it just now, and we never would
        gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
