"""What every component needs: a Doc's `Judgment`, and a place for results that survives saving.

Results are primitives in a span group's `attrs`, which every DocBin keeps, even without user data.
Extensions are getters that build records from them.

`Doc.to_json` and `Doc.from_docs` keep the spans but drop their `attrs`. So one more span marks the text that
was read, and the rules' results are worked out again from it.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, SpanGroup

from lawpipes.lang import judgment_class
from lawpipes.lang.judgment import Judgment

READ = "judgments"  # the span group of the texts that were read, labelled by legal system

# `doc.text` joins the tokens anew on each call, which costs more than all our rules.
_texts: WeakKeyDictionary[Doc, str] = WeakKeyDictionary()
_judgments: WeakKeyDictionary[Doc, Judgment] = WeakKeyDictionary()


def remember_text(doc: Doc, text: str) -> None:
    _texts[doc] = text


def text_of(doc: Doc) -> str:
    """`doc.text`, joined at most once."""
    if doc not in _texts:
        _texts[doc] = doc.text
    return _texts[doc]


def judgment_of(doc: Doc) -> Judgment:
    """The reading that all components share, so that each works alone and nothing is worked out twice."""
    if doc not in _judgments:
        _judgments[doc] = judgment_class(doc.lang_)(text_of(doc))
    return _judgments[doc]


def with_judgment(doc: Doc, judgment: Judgment) -> Doc:
    """For a caller that has already cleaned the text."""
    _judgments[doc] = judgment
    return doc


def source_span(doc: Doc, start: int, end: int, label: str = "", detail: str = "") -> Span | None:
    """The tokens that cover `doc.text[start:end]`. `detail` becomes `span.id_`."""
    if start >= end:
        return None
    return doc.char_span(start, end, label=label, span_id=detail or 0, alignment_mode="expand")


def clean_span(doc: Doc, start: int, end: int, label: str = "", detail: str = "") -> Span | None:
    """The tokens that cover `judgment_of(doc).text[start:end]`."""
    return source_span(doc, *judgment_of(doc).clean.to_source(start, end), label, detail)


def store(doc: Doc, key: str, spans: Iterable[Span | None] = (), **primitives: Any) -> None:
    found = [span for span in spans if span is not None]
    doc.spans[key] = SpanGroup(doc, name=key, spans=found, attrs=primitives)
    if len(doc):
        doc.spans[READ] = [Span(doc, 0, len(doc), doc.lang_)]


def stored(doc: Doc, key: str) -> Mapping[str, Any]:
    """The primitives given to `store`; empty before that component has run."""
    return doc.spans[key].attrs if key in doc.spans else {}


def is_lost(doc: Doc, key: str) -> bool:
    """Whether spaCy has copied the spans of `key` without their primitives."""
    return key in doc.spans and READ in doc.spans and not doc.spans[key].attrs


def predicted(doc: Doc, key: str) -> Mapping[str, Any]:
    """As `stored`, for a trained component's results, which can't be worked out again without it."""
    if is_lost(doc, key):
        raise ValueError(
            f"Doc.to_json and Doc.from_docs drop the scores of {key!r}: run the pipeline on this Doc again,"
            " or save it in a DocBin"
        )
    return stored(doc, key)


def judgments_read(doc: Doc) -> list[tuple[int, Judgment]]:
    """Where each text that was read starts, and its `Judgment`. `Doc.from_docs` joins several."""
    return [(span.start_char, judgment_class(span.label_)(span.text_with_ws)) for span in doc.spans[READ]]
