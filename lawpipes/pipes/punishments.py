"""The component that gives each defendant's sentence, with its evidence."""

import math
from collections.abc import Iterable, Mapping
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from lawpipes.analysis.accuracy import Comparison, score_prf, score_records, scored_fields
from lawpipes.pipes.annotations import is_lost, judgment_of, judgments_read, source_span, store, stored
from lawpipes.pipes.structure import RuleComponent
from lawpipes.reading import Reading, read_judgment, read_judgments
from lawpipes.records import Defendant, Status

KEY = "punishments"


@Language.factory(
    "lawpipes_punishments",
    assigns=[
        "doc.spans",
        "doc._.defendants",
        "doc._.punishment_months",
        "doc._.punishment_status",
        "doc._.no_punishment_reason",
    ],
)
class PunishmentExtractor(RuleComponent):
    def __call__(self, doc: Doc) -> Doc:
        return self.annotated([doc])[0]

    def annotated(self, docs: list[Doc]) -> list[Doc]:
        for doc, reading in zip(docs, read_judgments(list(map(judgment_of, docs))), strict=True):
            annotate(doc, reading)
        return docs

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """On the references whose `doc._.defendants` was set. spaCy prints only scores named `spans_*`."""
        labelled = [example for example in examples if _results(example.reference)]
        if not labelled:
            return {}
        comparisons = [
            Comparison(defendants(eg.predicted), defendants(eg.reference), eg.predicted._.punishment_status)
            for eg in labelled
        ]
        fields = scored_fields(labelled[0].predicted.lang_)
        return {
            **{f"{KEY}_{name}": value for name, value in score_records(comparisons, fields).items()},
            **{f"spans_{KEY}_{name}": value for name, value in score_prf(comparisons, fields).items()},
            f"spans_{KEY}_per_type": {field: score_prf(comparisons, [field]) for field in fields},
        }


def annotate(doc: Doc, reading: Reading) -> None:
    evidence = {(item.start, item.end, item.kind) for each in reading.defendants for item in each.punishments}
    store(doc, KEY, (source_span(doc, *item) for item in sorted(evidence)), **_primitives(reading))
    grounds = {
        (item.start, item.end, item.ground) for each in reading.defendants for item in each.grounds.evidence
    }
    store(doc, "grounds", (source_span(doc, *item) for item in sorted(grounds)))


def _primitives(reading: Reading) -> dict[str, Any]:
    status, reason, records = reading
    return {"status": status.value, "reason": reason and reason.value, "defendants": list(map(dict, records))}


def _results(doc: Doc) -> Mapping[str, Any]:
    if is_lost(doc, KEY):
        doc.spans[KEY].attrs.update(_primitives(_read_again(doc)))
    return stored(doc, KEY)


def _read_again(doc: Doc) -> Reading:
    """Joined Docs have all their defendants, and are unread if one of them is."""
    readings = [(start, read_judgment(judgment)) for start, judgment in judgments_read(doc)]
    records = [record.shifted(start) for start, reading in readings for record in reading.defendants]
    statuses = {reading.status for _, reading in readings}
    status = min(statuses, key=(Status.UNREAD, Status.OK, Status.NO_PUNISHMENT).index)
    return Reading(status, readings[0][1].reason if status == Status.NO_PUNISHMENT else None, records)


def defendants(doc: Doc) -> list[Defendant]:
    return [Defendant.from_dict(values) for values in _results(doc).get("defendants", ())]


def set_defendants(doc: Doc, records: Iterable[Mapping[str, Any]]) -> None:
    """For gold, for corrections and for `Doc.from_json`."""
    found = list(map(Defendant.from_dict, records))
    if found != defendants(doc) or not _results(doc):
        annotate(doc, Reading(Status.OK if found else Status.NO_PUNISHMENT, None, found))


def punishment_months(doc: Doc) -> float | None:
    for first in _results(doc).get("defendants", ()):
        return math.inf if first["life"] or first["death"] else first["prison_months"]
    return None


Doc.set_extension("defendants", getter=defendants, setter=set_defendants, force=True)
Doc.set_extension("punishment_months", getter=punishment_months, force=True)
Doc.set_extension("no_punishment_reason", getter=lambda doc: _results(doc).get("reason"), force=True)
Doc.set_extension("punishment_status", getter=lambda doc: _results(doc).get("status"), force=True)
