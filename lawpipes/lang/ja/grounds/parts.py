"""The passages of a judgment in which the court gives its own account, each by what it tells."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lower_courts.titles import Title, Topic, find_titles
from lawpipes.lang.judgment import Section


class Tells(Enum):
    FACTS = auto()  # the crime, as found
    BACKGROUND = auto()  # how it came about
    RECORD = auto()
    LAW = auto()
    SENTENCING = auto()
    ANYTHING = auto()  # under no title, as in an appeal court's reasons or an excerpt
    ISSUES = auto()  # full of others' words
    EVIDENCE = auto()


class Part(NamedTuple):
    start: int
    end: int
    tells: Tells


def parts_of(judgment: JapaneseJudgment) -> list[Part]:
    """Of the majority's reasons; or of the whole of a text that has none."""
    reasons = [section for section in judgment.sections if section.label == "reasons"]
    whole = reasons[0] if reasons else Section(0, len(judgment.text), "reasons")
    openings = [(whole.start, Tells.ANYTHING), *_openings(find_titles(judgment, whole, with_subtitles=False))]
    ends = [*(start for start, _ in openings[1:]), whole.end]
    return [
        Part(start, end, tells)
        for (start, tells), end in zip(openings, ends, strict=True)
        if start < end and tells != Tells.EVIDENCE
    ]


def _openings(titles: list[Title]) -> Iterator[tuple[int, Tells]]:
    """Only a court that finds the facts itself sets its issues apart from them."""
    issues = Tells.ISSUES if any(title.topic == Topic.ACTS for title in titles) else Tells.ANYTHING
    tells = Tells.ANYTHING
    for title in titles:
        if title.topic == Topic.ACTS:
            tells = Tells.FACTS
        elif title.topic == Topic.SENTENCING:
            tells = Tells.SENTENCING
        elif title.topic == Topic.LISTS:
            is_record = "前科" in title.words or "確定" in title.words
            tells = Tells.RECORD if is_record else Tells.EVIDENCE if "証拠" in title.words else Tells.LAW
        elif tells == Tells.SENTENCING or (tells == Tells.LAW and title.number[:1] not in ("", "第")):
            continue
        elif (
            "経" in title.words
            and title.topic == Topic.BACKGROUND
            and not (title.number and tells == Tells.ISSUES)
        ):
            tells = Tells.BACKGROUND
        elif tells == Tells.LAW and "被告" in title.words and "主張" not in title.words:
            continue
        elif tells != issues:
            tells = issues
        else:
            continue
        yield title.start, tells
