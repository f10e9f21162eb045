"""A document's parsing, stopped when it takes too long."""

from lawpipes.io.inputs import Document, Input
from lawpipes.io.isolation import SECONDS, isolated
from lawpipes.io.limits import ReadError

__all__ = ["SECONDS", "parse_in_time"]


def parse_in_time(item: Input, seconds: float = SECONDS) -> Document:
    """A text that is already decoded needs no parser, and so no limit."""
    if not isinstance(item.content, bytes):
        return item.parse()
    try:
        return isolated(item.parse, item.size, seconds)
    except ReadError as error:
        return Document(item.source, None, item.columns, str(error))
