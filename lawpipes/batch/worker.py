"""From files to results: the code that one process, each of several, and each Ray worker all run."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

import lawpipes
from lawpipes.batch.tasks import PIPES, Task
from lawpipes.io.files import InputFile
from lawpipes.io.inputs import Document, Input, Reader
from lawpipes.lang import LANGUAGES, detect_language, judgment_class
from lawpipes.records import CourtCase
from lawpipes.results import ERROR, Result, text_id_of

if TYPE_CHECKING:
    from spacy.language import Language

# Large enough to be worth sending to another process, small enough that all of them finish together.
BATCH_DOCUMENTS = 64
BATCH_SIZE = 300_000
# spaCy keeps every word that it has seen. Past this many, the pipeline is loaded afresh.
MAX_VOCABULARY = 150_000

# Each document goes with the index of its file, which is how an interrupted run finds its place.
Batch = list[tuple[int, Input]]
Done = list[tuple[int, Result]]


class Position(NamedTuple):
    file: int = 0
    documents: int = 0  # of that file, already done


def batches(
    files: Sequence[InputFile], reader: Reader, start: Position, first_index: int = 0
) -> Iterator[Batch]:
    batch: Batch = []
    size = 0
    for index, file in enumerate(files, first_index):
        if index < start.file:
            continue
        for item in islice(reader.inputs(file), start.documents if index == start.file else 0, None):
            batch.append((index, item))
            size += item.size
            if len(batch) == BATCH_DOCUMENTS or size >= BATCH_SIZE:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


class Pipeline(NamedTuple):
    nlp: "Language"
    label: str
    can_serve: bool  # whether it has what the task needs


_pipelines: dict[tuple[str, Task], Pipeline] = {}


def _pipeline(name: str, task: Task) -> Pipeline:
    key = name, task
    if key in _pipelines and len(_pipelines[key].nlp.vocab.strings) > MAX_VOCABULARY:
        del _pipelines[key]
        gc.collect()
    if key not in _pipelines:
        for other in [other for other in _pipelines if other[1] != task]:
            del _pipelines[other]
        _pipelines[key] = _load(name, task)
    return _pipelines[key]


def _load(name: str, task: Task) -> Pipeline:
    # Other commands' components are not even loaded, which keeps the first result quick.
    unneeded = [pipe for product, pipe in PIPES.items() if product not in task.products]
    nlp = lawpipes.load(name, exclude=unneeded)
    can_serve = any(f"doc._.{task.product}" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names)
    if can_serve:
        task.check(nlp)
    label = f"{nlp.lang}_{nlp.meta['name']} {nlp.meta['version']}, lawpipes {lawpipes.__version__}"
    return Pipeline(nlp, label, can_serve)


@dataclass(frozen=True)
class Worker:
    task: Task
    lang: str | None = None  # instead of detecting each document's
    pipeline: str | None = None  # instead of the shipped one for its language

    def __call__(self, batch: Batch) -> Done:
        return [(index, self.result(item.parse())) for index, item in batch]

    def result(self, document: Document) -> Result:
        known: dict[str, Any] = {"source": document.source, "columns": document.columns}
        text = document.text
        if text is None:
            return Result(status=ERROR, message=document.error, **known)
        lang = self.lang or detect_language(text)
        if lang is None:
            message = f"the text is in no language that lawpipes reads ({', '.join(LANGUAGES)})"
            return Result(status=ERROR, message=message, **known)
        nlp, label, can_serve = self._pipeline_for(lang)
        known |= {"language": lang, "jurisdiction": judgment_class(lang).jurisdiction, "pipeline": label}
        if not can_serve:
            return Result(
                status=ERROR, message=f"the text is in {lang}, whose pipeline {self.task.refusal}", **known
            )
        known |= {"text_id": text_id_of(text), "text": text if self.task.keeps_text else None}
        try:
            doc = nlp(self.task.make_doc(nlp, text))
            return Result(case=doc._.court_case or CourtCase(), **self.task.findings(doc, text), **known)
        except Exception as error:  # one document must not end a run of millions
            return Result(status=ERROR, message=f"the pipeline failed: {error!r:.300}", **known)

    def _pipeline_for(self, lang: str) -> Pipeline:
        if self.pipeline and (own := _pipeline(self.pipeline, self.task)).nlp.lang == lang:
            return own
        return _pipeline(lang, self.task)
