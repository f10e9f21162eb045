"""Components for a judgment's structure: its sentences, its sections and the case that it belongs to."""

from collections.abc import Mapping
from typing import Any, cast

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc
from thinc.types import Ints2d

from lawpipes.lang import judgment_class
from lawpipes.pipes.annotations import clean_span, is_lost, judgment_of, judgments_read, store, stored
from lawpipes.pipes.batched import BatchedComponent
from lawpipes.records import CourtCase

COURT_CASE = "court_case"


class RuleComponent(BatchedComponent):
    """A component with no settings or weights."""

    def __init__(self, nlp: Language, name: str) -> None:
        judgment_class(nlp.lang or "")  # an unknown language fails at `add_pipe`, not at the first text
        super().__init__(name)


@Language.factory("lawpipes_sentences", assigns=["token.is_sent_start", "doc.sents"])
class SentenceSplitter(RuleComponent):
    def __call__(self, doc: Doc) -> Doc:
        # spaCy lets nothing move the boundaries of a parsed Doc; added before the parser, we guide it.
        if len(doc) == 0 or doc.has_annotation("DEP"):
            return doc
        judgment = judgment_of(doc)
        starts = judgment.clean.starts_in_source(start for start, _ in judgment.sentences[1:])
        flags = np.full(len(doc), -1, dtype=np.int64)
        flags[np.searchsorted(doc.to_array("IDX").astype(np.int64), [0, *starts], side="right") - 1] = 1
        return doc.from_array(["SENT_START"], cast(Ints2d, flags.astype(np.uint64)))


@Language.factory("lawpipes_sections", assigns=["doc.spans"])
class SectionFinder(RuleComponent):
    def __call__(self, doc: Doc) -> Doc:
        store(doc, "sections", (clean_span(doc, *section) for section in judgment_of(doc).sections))
        return doc


@Language.factory("lawpipes_court_case", assigns=["doc._.court_case"])
class CourtCaseReader(RuleComponent):
    def __call__(self, doc: Doc) -> Doc:
        set_court_case(doc, judgment_of(doc).court_case)
        return doc


def set_court_case(doc: Doc, case: Mapping[str, Any]) -> None:
    store(doc, COURT_CASE, **case)


def court_case(doc: Doc) -> CourtCase:
    """Of joined Docs, the first's."""
    if is_lost(doc, COURT_CASE):
        doc.spans[COURT_CASE].attrs.update(judgments_read(doc)[0][1].court_case)
    return CourtCase.from_dict(stored(doc, COURT_CASE))


Doc.set_extension("court_case", getter=court_case, setter=set_court_case, force=True)
