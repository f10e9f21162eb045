"""Records that a reader has confirmed or corrected in the report. docs/report.md gives the file's format.

A correction belongs to a text, not to a file name, and holds all of that text's defendants. So neither
renaming files nor a pipeline that finds the defendants in another order can move it to someone else.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from lawpipes.analysis.layouts import moved, wording_id
from lawpipes.grounds import Factor, Grounds
from lawpipes.io.limits import ReadError
from lawpipes.io.tables import tables_in
from lawpipes.records import CourtCase, Defendant, Reason, Status
from lawpipes.results import Result, quotes, text_id_of

FORMAT_VERSION = 2
SHOWN_UNUSED = 5
VERDICTS = ("confirmed", "corrected")
# Nobody who wrote a file of format 1 saw these, so it leaves them as they are read.
NOT_IN_FORMAT_1 = ("convertible", "partial", "articles", "grounds")

# Null for life, death, or a term of no stated length.
TERMS = ("prison_months", "total_months", "custody_months")
AMOUNTS = (
    *TERMS,
    "minimum_months",
    "suspension_period_months",
    "supervision_months",
    "community_service_hours",
    "fine",
    "restitution",
)
GROUND_AMOUNTS = ("amount", "drug_grams", "blood_alcohol", "birth_year")
FLAGS = ("service_work", "life", "death", "death_reprieve", "convertible", "partial")


@dataclass(frozen=True)
class Correction:
    text_id: str
    verdict: str
    defendants: list[Defendant]  # none: the document imposes no punishment
    source: str
    language: str | None
    text: str | None  # needed for gold, and to know the text in another layout
    # Format 1 has none of these.
    reviewed_at: str | None = None  # in UTC, and of one length, so that times compare as strings
    case: CourtCase | None = None
    no_punishment_reason: str | None = None

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        version = values["format_version"]
        if version not in (1, FORMAT_VERSION):
            raise ValueError(
                f"this lawpipes reads corrections of format 1 and {FORMAT_VERSION}, not {version!r}"
            )
        if values["verdict"] not in VERDICTS:
            raise ValueError(f"the verdict must be {' or '.join(VERDICTS)}")
        digest, text = values["text_id"], values.get("text")
        if not isinstance(digest, str) or not digest:
            raise ValueError("text_id must be the digest of a text")
        if text is not None and not (isinstance(text, str) and text_id_of(text) == digest):
            raise ValueError("the text is not the one that was reviewed: it does not match text_id")
        if not isinstance(values["defendants"], list):
            raise ValueError("defendants must be a list")
        defendants = [_checked_defendant(defendant) for defendant in values["defendants"]]
        source = str(values.get("source") or digest)
        correction = cls(digest, values["verdict"], defendants, source, values.get("language"), text)
        if version == 1:
            return correction
        reason = values.get("no_punishment_reason")
        return replace(
            correction,
            reviewed_at=_in_utc(values["reviewed_at"]),
            case=_checked_case(values["case"]),
            no_punishment_reason=reason and Reason(reason).value,
        )

    def amend(self, result: Result) -> Result:
        defendants, reason = self.defendants, self.no_punishment_reason
        if self.text and result.text and self.text != result.text:
            defendants = moved(defendants, self.text, result.text)
        if self.case is None:
            defendants = [_completed(each, result.defendants, len(defendants)) for each in defendants]
            reason = result.no_punishment_reason
        text = result.text or self.text
        return replace(
            result,
            status=(Status.OK if defendants else Status.NO_PUNISHMENT).value,
            message=None,
            no_punishment_reason=None if defendants else reason,
            review=self.verdict,
            reviewed_at=self.reviewed_at,
            case=result.case if self.case is None else self.case,
            defendants=defendants,
            evidence=[_quotes(defendant, text) if text else [] for defendant in defendants],
        )


class Corrections:
    def __init__(self, corrections: Iterable[Correction]) -> None:
        oldest_first = sorted(corrections, key=lambda correction: correction.reviewed_at or "")
        self.by_text_id = {correction.text_id: correction for correction in oldest_first}
        self._by_wording: dict[str, list[Correction]] = {}
        for correction in self.by_text_id.values():
            if correction.text and (wording := wording_id(correction.text)):
                self._by_wording.setdefault(wording, []).append(correction)
        self._applied: set[str] = set()

    def apply(self, result: Result) -> Result:
        """The result with the reader's records in place of ours, if they reviewed this text in any layout."""
        alike = self._by_wording.get(wording_id(result.text), []) if result.text and self._by_wording else []
        correction = self.by_text_id.get(result.text_id or "") or (alike[-1] if alike else None)
        if correction is None or result.failed:
            return result
        self._applied.update(each.text_id for each in [correction, *alike])
        return correction.amend(result)

    @property
    def unused(self) -> list[str]:
        """The sources of the corrections that have matched no document so far."""
        return [each.source for each in self.by_text_id.values() if each.text_id not in self._applied]

    @property
    def complaint(self) -> str | None:
        if unused := self.unused:
            return f"{len(unused):,} corrections matched no document: {', '.join(unused[:SHOWN_UNUSED])}"
        return None


def read_corrections(*paths: str | Path) -> Corrections:
    """Where a text was reviewed more than once, the newest review wins; of undated ones, the last."""
    return Corrections(correction for path in paths for correction in _read_file(Path(path)))


def read_gold(*paths: str | Path, lang: str | None = None) -> list[dict[str, Any]]:
    """Corrections as the rows of a labelled corpus: `id`, `text` and `defendants`."""
    rows = []
    for correction in read_corrections(*paths).by_text_id.values():
        if lang in (None, correction.language):
            if correction.text is None:
                raise ValueError(f"the correction of {correction.source} has no text, so it cannot be gold")
            defendants = [defendant.to_dict() for defendant in correction.defendants]
            rows.append({"id": correction.source, "text": correction.text, "defendants": defendants})
    return rows


def _read_file(path: Path) -> Iterable[Correction]:
    with path.open("rb") as stream:
        _, rows = next(tables_in(stream, "json"))
        number = 0
        for number, row in rows:
            try:
                if isinstance(row, ReadError):
                    raise row
                yield Correction.from_dict(row)
            except KeyError as error:
                raise ValueError(f"{path}, line {number}: a correction needs the field {error}") from None
            except (AttributeError, TypeError, ValueError) as error:
                raise ValueError(f"{path}, line {number}: not a valid correction: {error}") from None
    if not number:
        raise ValueError(f"{path} holds no corrections; save them from the report again")


def _checked_defendant(values: Mapping[str, Any]) -> Defendant:
    # The terms are required: their default, 0, would be a wrong number in a file edited by hand.
    terms = [values[name] for name in TERMS]
    defendant = replace(Defendant.from_dict(values), needs_review=False, review_reason=None)
    _check_amounts(defendant, AMOUNTS)
    if not all(map(_is_amount, defendant.suspended_months)):
        raise ValueError("suspended_months must be a list of numbers that are not negative")
    for name in FLAGS:
        if not isinstance(getattr(defendant, name), bool):
            raise ValueError(f"{name} must be true or false")
    if (defendant.life or defendant.death) and terms != [None] * len(TERMS):
        raise ValueError(f"{', '.join(TERMS)} must be null for life or death")
    extents = [(item.start, item.end) for item in defendant.punishments]
    extents += [(item.start, item.end) for item in defendant.grounds.evidence]
    if not all(type(start) is type(end) is int for start, end in extents):
        raise ValueError("the start and end of evidence must be whole numbers")
    return replace(defendant, grounds=_checked_grounds(defendant.grounds))


def _checked_grounds(grounds: Grounds) -> Grounds:
    _check_amounts(grounds, GROUND_AMOUNTS)
    requested = [None if months == math.inf else months for months in grounds.requested or ()]
    for bounds in filter(None, [*grounds.ranges, requested, grounds.requested_range]):
        known = [months for months in bounds if months is not None]
        if len(bounds) != 2 or not all(map(_is_amount, known)):
            raise ValueError(f"a range or a request must be [low, high] in months, not {bounds!r}")
    if unknown := set(grounds.factors).difference(Factor):
        raise ValueError(f"factors has the unknown {', '.join(map(repr, unknown))}")
    if not isinstance(grounds.prior_record, bool | None):
        raise ValueError("prior_record must be true, false or null")
    return replace(grounds, doubts={})


def _checked_case(values: Mapping[str, Any]) -> CourtCase:
    judges = values.get("judges") or []
    wordings = [value for name, value in values.items() if name != "judges"]
    if not isinstance(judges, list) or not all(isinstance(each, str | None) for each in [*wordings, *judges]):
        raise ValueError("the fields of the case must be text, and judges a list")
    return CourtCase.from_dict(values)


def _in_utc(time: str) -> str:
    """As JavaScript writes a time."""
    moment = datetime.fromisoformat(time)
    moment = moment.astimezone(UTC) if moment.tzinfo else moment
    return moment.replace(tzinfo=None).isoformat(timespec="milliseconds") + "Z"


def _completed(reviewed: Defendant, read: Sequence[Defendant], reviewed_count: int) -> Defendant:
    """A record of format 1 with what we read besides of that person. review/records.js does the same."""
    signs: list[Callable[[Defendant], bool]] = [
        lambda other: bool(other.name) and other.name == reviewed.name,
        lambda _: len(read) == reviewed_count == 1,
        lambda other: not (other.name and reviewed.name) and _share_evidence(other, reviewed),
    ]
    for sign in signs:
        if len(same := list(filter(sign, read))) == 1:
            return replace(reviewed, **{name: getattr(same[0], name) for name in NOT_IN_FORMAT_1})
    return reviewed


def _share_evidence(one: Defendant, other: Defendant) -> bool:
    return any(a.start < b.end and b.start < a.end for a in one.punishments for b in other.punishments)


def _check_amounts(record: object, names: Iterable[str]) -> None:
    for name in names:
        value = getattr(record, name)
        if value is not None and not _is_amount(value):
            raise ValueError(f"{name} must be a number that is not negative, not {value!r}")


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf


def _quotes(defendant: Defendant, text: str) -> list[str]:
    return quotes(text, ((item.start, item.end) for item in defendant.punishments))
