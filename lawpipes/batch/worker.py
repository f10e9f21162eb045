"""From files to results: the code that one process, each of several, and each Ray worker all run."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Any, NamedTuple, TypeVar

from lawpipes.batch.pipelines import Pipeline, pipeline_for
from lawpipes.batch.tasks import Task
from lawpipes.collector import no_collections
from lawpipes.io.files import InputFile
from lawpipes.io.inputs import Document, Input, Reader
from lawpipes.io.limits import PARSER_SECONDS
from lawpipes.io.time_limit import parse_in_time, parsed_ahead
from lawpipes.lang import LANGUAGES, detect_language, judgment_class
from lawpipes.lang.judgment import Judgment
from lawpipes.results import ERROR, Result, text_id_of

# Large enough to be worth sending to another process, small enough that all of them finish together.
BATCH_DOCUMENTS = 64
BATCH_SIZE = 300_000

Source = InputFile | Input  # a file, or a text that is already in memory
# Each document goes with the index of its source, which is how an interrupted run finds its place.
Batch = list[tuple[int, Input | Document]]
Done = list[tuple[int, list[Result]]]  # a document has a result for each judgment in it
# What a worker gives for each document of a batch; the index of the source comes first.
Item = TypeVar("Item", bound=tuple[Any, ...])


class Position(NamedTuple):
    file: int = 0
    documents: int = 0  # of that file, already done


def batches(
    sources: Sequence[Source], reader: Reader, start: Position, first_index: int = 0
) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for index, source in enumerate(sources, first_index):
        if index < start.file:
            continue
        inputs = [source] if isinstance(source, Input) else reader.inputs(source)
        for item in islice(inputs, start.documents if index == start.file else 0, None):
            batch.append((index, item))
            size += item.size
            if len(batch) == BATCH_DOCUMENTS or size >= BATCH_SIZE:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def parse_ahead(work: Iterator[Batch], seconds: float) -> Iterator[Batch]:
    """For a lone worker, which would otherwise wait while its files are parsed."""
    indices: deque[list[int]] = deque()

    def items(batch: Batch) -> list[Input | Document]:
        indices.append([index for index, _ in batch])
        return [item for _, item in batch]

    for parsed in parsed_ahead(map(items, work), seconds):
        yield list(zip(indices.popleft(), parsed, strict=True))


class Pending(NamedTuple):
    """One judgment, with the fields of its `Result` that are known before it is read."""

    judgment: Judgment
    lang: str
    known: dict[str, Any]


@dataclass(frozen=True)
class Worker:
    task: Task
    lang: str | None = None  # instead of detecting each document's
    pipeline: str | None = None  # instead of the shipped one for its language
    time_limit: float = PARSER_SECONDS

    @no_collections()
    def __call__(self, batch: Batch) -> Done:
        parsed = parse_in_time([item for _, item in batch], self.time_limit)
        documents = [list(self._judgments(document)) for document in parsed]
        pending = (each for judgments in documents for each in judgments if isinstance(each, Pending))
        # Neighbours in one language are read together, so that a model can batch them.
        results = (
            result
            for lang, group in groupby(pending, lambda each: each.lang)
            for result in self._results(pipeline_for(self.task, lang, self.pipeline), list(group))
        )
        return [
            (index, [next(results) if isinstance(each, Pending) else each for each in judgments])
            for (index, _), judgments in zip(batch, documents, strict=True)
        ]

    def _judgments(self, document: Document) -> Iterator[Pending | Result]:
        known: dict[str, Any] = {"source": document.source, "columns": document.columns}
        text = document.text
        lang = text and (self.lang or detect_language(text))
        if not text or not lang:
            foreign = f"the text is in no language that lawpipes reads ({', '.join(LANGUAGES)})"
            yield Result(status=ERROR, message=document.error or foreign, **known)
            return
        try:
            parts = list(self._parts(text, lang))
        except Exception as error:  # one document must not end a run of millions
            yield Result(status=ERROR, message=_failure(error), **known)
            return
        for number, (start, lang, judgment) in enumerate(parts, 1):
            source = f"{document.source}#{number}" if len(parts) > 1 else document.source
            own = {"source": source, "judgment_number": number, "start": start, "doubt": document.doubt}
            yield Pending(judgment, lang, known | own)

    def _parts(self, text: str, lang: str) -> Iterator[tuple[int, str, Judgment]]:
        whole = judgment_class(lang)(text)
        if len(whole.extents) == 1:
            yield 0, lang, whole
            return
        for start, end in whole.extents:
            own = self.lang or detect_language(text[start:end]) or lang
            yield start, own, judgment_class(own)(text[start:end])

    def _results(self, pipeline: Pipeline, judgments: Sequence[Pending]) -> list[Result]:
        if not pipeline.can_serve:
            message = f"the text is in {pipeline.lang}, whose pipeline {self.task.refusal}"
            refused = {"status": ERROR, "message": message, "text": None, "text_id": None}
            return [self._result(pipeline, each, refused) for each in judgments]
        try:
            findings = zip(
                judgments, pipeline.read(self.task, [each.judgment for each in judgments]), strict=True
            )
            return [self._result(pipeline, each, found).doubted() for each, found in findings]
        except Exception as error:
            if len(judgments) == 1:
                return [self._result(pipeline, judgments[0], {"status": ERROR, "message": _failure(error)})]
            return [result for each in judgments for result in self._results(pipeline, [each])]

    def _result(self, pipeline: Pipeline, pending: Pending, found: dict[str, Any]) -> Result:
        text = pending.judgment.clean.source
        own: dict[str, Any] = {
            "language": pipeline.lang,
            "jurisdiction": judgment_class(pipeline.lang).jurisdiction,
            "pipeline": pipeline.label,
            "text": text if self.task.keeps_text else None,
            "text_id": text_id_of(text) if self.task.identifies_text else None,
        }
        return Result(**own | pending.known | found)


def _failure(error: Exception) -> str:
    return f"the pipeline failed: {error!r:.300}"
