"""Training labels for the sentences of a decision.

A sentence's label comes from the first of these that has one: a file of sentences labelled by reading,
the evidence of the decision's records, or the cue lists.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from lawpipes.io import read_rows
from lawpipes.lang import judgment_class, tally
from lawpipes.lang.cues import Cues, Role, cues_of
from lawpipes.ml.roles.classifier import TERM, GoldSentence, LabelledText, match_gold, role_of
from lawpipes.ml.roles.excerpts import reduced_with_labels
from lawpipes.ml.roles.features import keyword_sentences, lead_in
from lawpipes.ml.roles.invented import Invented
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant, Kind, Punishment, Status

Row = Mapping[str, Any]

# How much a label counts in training, by where it came from.
READ_WEIGHT = 10.0
EVIDENCE_WEIGHT = 1.0
CUE_WEIGHT = 0.3
REORDERED_SHARE = 0.5


def read_roles(path: Path) -> dict[str, list[GoldSentence]]:
    """Each decision's sentences that were labelled by reading, from rows of `id` and `sentences`."""
    return {
        row["id"]: [GoldSentence(start, end, role, READ_WEIGHT) for start, end, role in row["sentences"]]
        for row in (read_rows(path) if path.exists() else ())
    }


def term_in(lang: str, sentence: str) -> float:
    """The months that the extractor reads in one sentence alone, as in the paper's second step."""
    records = read_judgment(judgment_class(lang)(sentence), details=()).defendants
    return (records[0].prison_months or 0) if records else 0


def label(lang: str, row: Row, read: Sequence[GoldSentence] = ()) -> LabelledText:
    """The candidates of `row["text"]` that can be labelled. `row["defendants"]`, if there, is gold."""
    judgment, cues = judgment_class(lang)(row["text"]), cues_of(lang)
    extents = keyword_sentences(judgment.text, judgment.sentences, cues.keywords)
    sources = [judgment.clean.to_source(*extent) for extent in extents]
    status, _, records = read_judgment(judgment, details=())
    weight, term = EVIDENCE_WEIGHT, None
    reliable = status != Status.UNREAD and not any(record.needs_review for record in records)
    if has_gold := isinstance(row.get("defendants"), list):
        gold = [Defendant.from_dict(values) for values in row["defendants"]]
        reliable = _terms(gold) == _terms(records)
        if not reliable:  # the extractor's evidence is wrong, so only what the reader kept counts
            # A passage whose value the reader changed has no quantity, and may be the misread one.
            records = [replace(each, punishments=[*filter(_is_kept, each.punishments)]) for each in gold]
            weight = READ_WEIGHT
            term = _stating(lang, gold[0].prison_months, row["text"], sources) if gold else None
    items = [item for record in records for item in record.punishments]
    if term is None and records:
        term = next(
            (_holding(item, sources) for item in records[0].punishments if item.kind in tally.TERMS), None
        )
    order_start = min((s.start for s in judgment.sections if s.label == "order"), default=math.inf)
    labels = {}
    for index, ((start, end), source) in enumerate(zip(extents, sources, strict=True)):
        kinds = {item.kind for item in items if _holding(item, [source]) is not None}
        if role := TERM if index == term else role_of(kinds):
            labels[index] = GoldSentence(*source, str(role), weight)
        elif reliable and (cued := _role_by_cues(judgment.text, start, end, cues, end > order_start)):
            labels[index] = GoldSentence(*source, cued.value, CUE_WEIGHT)
    if not (reliable or has_gold):
        labels = {}
    for index, sentence in match_gold(sources, read):
        is_term = index == term and sentence.label == Role.ACTUAL
        labels[index] = GoldSentence(*sources[index], TERM if is_term else sentence.label, sentence.weight)
    return judgment, sorted(labels.values())


def _is_kept(item: Punishment) -> bool:
    return item.quantity is not None or item.kind in (Kind.LIFE, Kind.DEATH, Kind.EXTENSION)


def _terms(records: Iterable[Defendant]) -> list[tuple[Any, ...]]:
    return [(record.prison_months, sorted(record.suspended_months), record.fine) for record in records]


def _holding(item: Punishment, sentences: Sequence[tuple[int, int]]) -> int | None:
    """The index of the first sentence that overlaps the item's evidence."""
    return next(
        (i for i, (start, end) in enumerate(sentences) if start < item.end and item.start < end), None
    )


def _stating(lang: str, months: float | None, text: str, sentences: Sequence[tuple[int, int]]) -> int | None:
    """The index of the last sentence that, read alone, imposes so many months."""
    stating = [
        i for i, (start, end) in enumerate(sentences) if months and term_in(lang, text[start:end]) == months
    ]
    return stating[-1] if stating else None


def _role_by_cues(text: str, start: int, end: int, cues: Cues, in_order: bool) -> Role | None:
    """The role of a sentence that holds no evidence."""
    own = cues.found_in(text[start:end])
    found = {"order": own} if in_order else {"sentence": own, "opening": cues.found_in(lead_in(text, start))}
    hinted = (hint.role for hint in cues.hints if found.get(hint.place, 0) & cues.bits[hint.cue_list])
    return next(hinted, Role.PROCEDURE if in_order else Role.OTHER)


def training_texts(
    lang: str,
    rows: Iterable[Row],
    read: Mapping[str, Sequence[GoldSentence]],
    invented: Invented | None = None,
) -> Iterator[LabelledText]:
    """Each decision whole, reduced to keyword sentences, with an invented order, and one sentence alone."""
    random = Random(0)
    for row in rows:
        judgment, gold = label(lang, row, read.get(row.get("id", ""), ()))
        if not gold:
            continue
        yield judgment, gold
        excerpt, kept = reduced_with_labels(row["text"], gold, random)
        if kept:
            yield judgment_class(lang)(excerpt), kept
        if invented and random.random() < REORDERED_SHARE:
            excerpt, kept = invented.replace_order(excerpt, kept, random)
            yield judgment_class(lang)(excerpt), kept
        start, end, role, weight = random.choice(gold)
        yield judgment_class(lang)(row["text"][start:end]), [GoldSentence(0, end - start, role, weight)]
