"""Judgments with their key passages to a DocBin, from tables, the court's PDFs or marked-up text."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from spacy.tokens import DocBin

import lawpipes
from lawpipes.io import Document
from lawpipes.lang import judgment_class
from lawpipes.lang.judgment import Extent
from lawpipes.lang.summary import Candidates, candidate_reader
from lawpipes.ml.summary.alignment import aligned_rows, court_rows
from lawpipes.ml.summary.underlines import pdf_underlines
from lawpipes.pipes.annotations import source_span, store
from lawpipes.pipes.summary import GOLD_KEY


def key_passages(lang: str, text: str, columns: Mapping[str, Any]) -> list[Extent]:
    """From the first that a judgment has of `underlines`, `sentences`, a `headnote`, or the court's marks."""
    if columns.get("underlines"):
        return [_checked(text, start, end) for start, end in columns["underlines"]]
    if columns.get("sentences"):
        return [_checked(text, start, end) for start, end, important in columns["sentences"] if important]
    candidates = _candidates(lang, text)
    if headnote := columns.get("headnote"):
        rows = aligned_rows(_candidates(lang, headnote).wordings, candidates)
    else:
        rows = court_rows(candidates)
    return [candidates.extents[row] for row in rows]


def _candidates(lang: str, text: str) -> Candidates:
    return candidate_reader(lang)(judgment_class(lang)(text), False)


def _checked(text: str, start: int, end: int) -> Extent:
    if not 0 <= start < end <= len(text):
        raise ValueError(f"the offsets {start}, {end} are not within its {len(text)} characters")
    return start, end


def annotated(
    lang: str, documents: Iterable[Document], report: Callable[[str], object]
) -> Iterator[tuple[str, list[Extent]]]:
    """Each text with its key passages. A document that has none is reported and left out."""
    for document in documents:
        if document.text is None:
            raise ValueError(f"{document.source}: {document.error}")
        columns, path = document.columns, Path(document.source)
        if path.suffix.lower() == ".pdf" and path.is_file():
            columns = {"underlines": pdf_underlines(path, document.text)}
        try:
            passages = key_passages(lang, document.text, columns)
        except (TypeError, ValueError) as error:
            raise ValueError(f"{document.source}: {error}") from error
        if passages:
            yield document.text, passages
        else:
            report(f"{document.source}: no key passage found; left out")


def to_docbin(lang: str, judgments: Iterable[tuple[str, list[Extent]]]) -> DocBin:
    tokenize, docs = lawpipes.load(lang).tokenizer, DocBin(attrs=["ORTH"])
    for text, passages in judgments:
        doc = tokenize(text)
        store(doc, GOLD_KEY, (source_span(doc, *passage) for passage in passages))
        docs.add(doc)
    return docs
