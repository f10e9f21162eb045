"""Optional dependencies."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports of an extra: if one is missing, the error says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f'{purpose} needs {error.name}. Install it with: pip install "lawpipes[{extra}]"'
        raise ModuleNotFoundError(message, name=error.name) from error
