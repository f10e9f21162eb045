"""The pipelines that a worker has open. A shipped one makes no `Doc`, unless for a report."""

import gc
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import lawpipes
from lawpipes.batch.tasks import PIPES, PUNISHMENTS, Task
from lawpipes.lang import judgment_class
from lawpipes.lang.judgment import Judgment

if TYPE_CHECKING:
    from spacy.language import Language

# spaCy keeps every word that it has seen. Past this many, the pipeline is loaded afresh.
MAX_VOCABULARY = 150_000


class Pipeline(NamedTuple):
    lang: str
    label: str
    can_serve: bool  # whether it has what the task needs
    nlp: "Language | None" = None

    def read(self, task: Task, judgments: Sequence[Judgment]) -> Iterator[dict[str, Any]]:
        """Fields of each one's `Result`."""
        if self.nlp is None:
            return task.findings_without_docs(judgments)
        from lawpipes.pipes.annotations import with_judgment

        docs = (with_judgment(task.make_doc(self.nlp, each.clean.source), each) for each in judgments)
        return map(task.findings, judgments, self.nlp.pipe(docs))

    @property
    def is_worn(self) -> bool:
        return self.nlp is not None and len(self.nlp.vocab.strings) > MAX_VOCABULARY


_pipelines: dict[tuple[str, Task], Pipeline] = {}


def pipeline_for(task: Task, lang: str, own: str | None) -> Pipeline:
    """The user's `own` pipeline serves the documents in its language."""
    if own and (pipeline := _opened(own, task)).lang == lang:
        return pipeline
    return _opened(lang, task)


def _opened(name: str, task: Task) -> Pipeline:
    key = name, task
    if key in _pipelines and _pipelines[key].is_worn:
        del _pipelines[key]
        gc.collect()
    if key not in _pipelines:
        for other in [other for other in _pipelines if other[1] != task]:
            del _pipelines[other]
        pipeline = _without_doc(name, task) or _load(name, task)
        if pipeline.can_serve and task.needs_trial:
            list(pipeline.read(task, [judgment_class(pipeline.lang)("")]))
        _pipelines[key] = pipeline
    return _pipelines[key]


def _without_doc(name: str, task: Task) -> Pipeline | None:
    """For a shipped pipeline, where the task needs no `Doc`."""
    if name not in lawpipes.shipped():
        return None
    meta = lawpipes.shipped_meta(name)
    offered = {product for product in task.products if PIPES[product] in meta["pipeline"]}
    if offered - {task.product}:
        return None
    return Pipeline(name, _label(meta), task.product == PUNISHMENTS or bool(offered))


def _load(name: str, task: Task) -> Pipeline:
    # Other commands' components are not even loaded, which keeps the first result quick.
    unneeded = [pipe for product, pipe in PIPES.items() if product not in task.products]
    nlp = lawpipes.load(name, exclude=unneeded)
    can_serve = any(f"doc._.{task.product}" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names)
    return Pipeline(str(nlp.lang), _label(nlp.meta), can_serve, nlp)


def _label(meta: Mapping[str, Any]) -> str:
    return f"{meta['lang']}_{meta['name']} {meta['version']}, lawpipes {lawpipes.__version__}"
