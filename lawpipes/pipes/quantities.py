"""The component that turns numbers in digits or words into values."""

from spacy.language import Language
from spacy.tokens import Doc, Span

from lawpipes.lang import judgment_class
from lawpipes.lang.judgment import Judgment
from lawpipes.pipes.annotations import clean_span, judgment_of, store, stored
from lawpipes.pipes.structure import RuleComponent

KEY = "quantities"
NO_UNIT = "number"


@Language.factory("lawpipes_quantities", assigns=["doc.spans", "span._.quantity"])
class QuantityFinder(RuleComponent):
    """Each span's label is its unit, and `span._.quantity` its value."""

    def __init__(self, nlp: Language, name: str) -> None:
        super().__init__(nlp, name)
        if judgment_class(nlp.lang or "").quantities is Judgment.quantities:
            raise ValueError(f"lawpipes lists no quantities for {nlp.lang!r}")

    def __call__(self, doc: Doc) -> Doc:
        # Two quantities may share a token, as in "12-18", so the spans are told apart by their ids.
        found = {f"{KEY}:{index}": each for index, each in enumerate(judgment_of(doc).quantities)}
        spans = (clean_span(doc, q.start, q.end, q.unit or NO_UNIT, key) for key, q in found.items())
        store(doc, KEY, spans, values={key: each.value for key, each in found.items()})
        return doc


def quantity(span: Span) -> float | None:
    return stored(span.doc, KEY).get("values", {}).get(span.id_)


Span.set_extension("quantity", getter=quantity, force=True)
