"""The component that gives each defendant's sentence, with its evidence."""

import math

from spacy.language import Language
from spacy.tokens import Doc

from lawpipes.pipes.annotations import judgment_of, source_span, store, stored
from lawpipes.pipes.structure import RuleComponent
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

KEY = "punishments"


@Language.factory(
    "lawpipes_punishments",
    assigns=["doc.spans", "doc._.defendants", "doc._.punishment_months", "doc._.punishment_status"],
)
class PunishmentExtractor(RuleComponent):
    def __call__(self, doc: Doc) -> Doc:
        status, reason, records = read_judgment(judgment_of(doc))
        evidence = {(item.start, item.end, item.kind) for record in records for item in record.punishments}
        store(
            doc,
            KEY,
            (source_span(doc, *item) for item in sorted(evidence)),
            status=status.value,
            reason=reason and reason.value,
            defendants=[record.to_dict() for record in records],
        )
        return doc


def defendants(doc: Doc) -> list[Defendant]:
    return [Defendant.from_dict(values) for values in stored(doc, KEY).get("defendants", ())]


def punishment_months(doc: Doc) -> float | None:
    for first in defendants(doc):
        return math.inf if first.life or first.death else first.prison_months
    return None


Doc.set_extension("defendants", getter=defendants, force=True)
Doc.set_extension("punishment_months", getter=punishment_months, force=True)
Doc.set_extension("no_punishment_reason", getter=lambda doc: stored(doc, KEY).get("reason"), force=True)
Doc.set_extension("punishment_status", getter=lambda doc: stored(doc, KEY).get("status"), force=True)
