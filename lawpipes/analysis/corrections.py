"""Records that a reader has confirmed or corrected in the report. docs/report.md gives the file's format.

A correction belongs to a text, not to a file name, and holds all of that text's defendants. So neither
renaming files nor a pipeline that finds the defendants in another order can move it to someone else.
"""

import json
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from lawpipes.records import Defendant, Status
from lawpipes.results import Result, quotes, text_id_of

FORMAT_VERSION = 1
VERDICTS = ("confirmed", "corrected")

# Null for life, death, or a term of no stated length.
TERMS = ("prison_months", "total_months", "custody_months")
OPTIONAL_AMOUNTS = (*TERMS, "minimum_months", "suspension_period_months", "supervision_months")
AMOUNTS = ("community_service_hours", "fine", "restitution")
FLAGS = ("service_work", "life", "death", "death_reprieve")


@dataclass(frozen=True)
class Correction:
    text_id: str
    verdict: str
    defendants: list[Defendant]  # none: the document imposes no punishment
    source: str
    language: str | None
    text: str | None  # needed for gold, but not for `Corrections.apply`

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        version = values["format_version"]
        if version != FORMAT_VERSION:
            raise ValueError(f"this lawpipes reads corrections of format {FORMAT_VERSION}, not {version!r}")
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
        return cls(digest, values["verdict"], defendants, source, values.get("language"), text)


class Corrections:
    def __init__(self, corrections: Iterable[Correction]) -> None:
        self.by_text_id = {correction.text_id: correction for correction in corrections}
        self._applied: set[str] = set()

    def apply(self, result: Result) -> Result:
        """The result with the reader's records in place of ours, if they reviewed exactly this text."""
        correction = self.by_text_id.get(result.text_id or "")
        if correction is None or result.failed:
            return result
        self._applied.add(correction.text_id)
        text = correction.text or result.text
        return replace(
            result,
            status=(Status.OK if correction.defendants else Status.NO_PUNISHMENT).value,
            message=None,
            review=correction.verdict,
            defendants=correction.defendants,
            evidence=[_quotes(defendant, text) if text else [] for defendant in correction.defendants],
        )

    @property
    def unused(self) -> list[str]:
        """The sources of the corrections that have matched no document so far."""
        return [each.source for each in self.by_text_id.values() if each.text_id not in self._applied]


def read_corrections(*paths: str | Path) -> Corrections:
    """Where a text was reviewed more than once, the last file and line win."""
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
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                yield Correction.from_dict(json.loads(line))
            except KeyError as error:
                raise ValueError(f"{path}, line {number}: a correction needs the field {error}") from None
            except (TypeError, ValueError) as error:
                raise ValueError(f"{path}, line {number}: not a valid correction: {error}") from None


def _checked_defendant(values: Mapping[str, Any]) -> Defendant:
    # The terms are required: their default, 0, would be a wrong number in a file edited by hand.
    terms = [values[name] for name in TERMS]
    defendant = replace(Defendant.from_dict(values), needs_review=False, review_reason=None)
    for name in (*AMOUNTS, *OPTIONAL_AMOUNTS):
        value = getattr(defendant, name)
        if not (_is_amount(value) or (value is None and name in OPTIONAL_AMOUNTS)):
            raise ValueError(f"{name} must be a number that is not negative, not {value!r}")
    if not all(map(_is_amount, defendant.suspended_months)):
        raise ValueError("suspended_months must be a list of numbers that are not negative")
    for name in FLAGS:
        if not isinstance(getattr(defendant, name), bool):
            raise ValueError(f"{name} must be true or false")
    if (defendant.life or defendant.death) and terms != [None] * len(TERMS):
        raise ValueError(f"{', '.join(TERMS)} must be null for life or death")
    if not all(type(item.start) is type(item.end) is int for item in defendant.punishments):
        raise ValueError("the start and end of evidence must be whole numbers")
    return defendant


def _is_amount(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value < math.inf


def _quotes(defendant: Defendant, text: str) -> list[str]:
    return quotes(text, ((item.start, item.end) for item in defendant.punishments))
