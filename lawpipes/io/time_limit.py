"""Documents' parsing, stopped when one takes too long."""

from collections.abc import Iterable, Iterator, Sequence

from lawpipes.io.inputs import Document, Input
from lawpipes.io.isolation import Parsing
from lawpipes.io.limits import ReadError

Item = Input | Document


def parse_in_time(items: Sequence[Item], seconds: float) -> list[Document]:
    (done,) = parsed_ahead([items], seconds)
    return [item.parse() if isinstance(item, Input) else item for item in done]


def parsed_ahead(batches: Iterable[Sequence[Item]], seconds: float) -> Iterator[list[Item]]:
    """Each batch with its files parsed; meanwhile another process parses the next one's.

    Plain text needs no parser, and so no limit.
    """
    waiting: Sequence[Item] = ()
    parsing = Parsing((), seconds)
    try:
        for batch in batches:
            done, waiting = _answered(waiting, parsing), batch
            parsing = Parsing(((file.parse, file.size) for file in _files(batch).values()), seconds)
            if done:
                yield done
        if waiting:
            yield _answered(waiting, parsing)
    finally:
        parsing.stop()


def _files(items: Sequence[Item]) -> dict[int, Input]:
    return {place: item for place, item in enumerate(items) if isinstance(item, Input) and item.needs_parser}


def _answered(items: Sequence[Item], parsing: Parsing) -> list[Item]:
    done = list(items)
    for (place, file), answer in zip(_files(items).items(), parsing.answers(), strict=True):
        is_failure = isinstance(answer, ReadError)
        done[place] = Document(file.source, None, file.columns, str(answer)) if is_failure else answer
    return done
