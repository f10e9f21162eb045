"""What every component needs: a Doc's `Judgment`, and a place for results that survives saving.

Results are primitives in a span group's `attrs`, which every DocBin keeps, even without user data.
Extensions are getters that build records from them.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from weakref import WeakKeyDictionary

from spacy.tokens import Doc, Span, SpanGroup

from lawpipes.lang import judgment_class
from lawpipes.lang.judgment import Judgment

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


def stored(doc: Doc, key: str) -> Mapping[str, Any]:
    """The primitives given to `store`; empty before that component has run."""
    return doc.spans[key].attrs if key in doc.spans else {}
