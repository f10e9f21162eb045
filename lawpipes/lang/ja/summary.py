"""The sentences of a Japanese judgment that may be in its summary, and those that the court points to."""

import re
from bisect import bisect_left, bisect_right

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.detection import MIN_SCRIPT_SHARE, detect_language
from lawpipes.lang.ja import script_share
from lawpipes.lang.ja.argument import CUES, ROLES, TOPICS, cues_of, main_wording, plain_spelling, roles_of
from lawpipes.lang.ja.cleaning import starts_line
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lower_courts import choose, is_lower_court
from lawpipes.lang.judgment import Extent, Section
from lawpipes.lang.summary import Candidates, Choice
from lawpipes.records import Reason
from lawpipes.text.cjk_sentences import split_sentences
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import parse_numeral

# "Gist", printed before what the law reports take as the holding: 【要旨】, 【要旨２】, 【要旨第一】
MARKER = re.compile(r"[【〔［\[＜<〈]要旨第?[\d一二三四五六七八九十]{0,2}[】〕］\]＞>〉]")
# "Gist of the judgment" as a heading, which no particle carries on: 【裁判要旨】
HEADNOTE_HEADING = re.compile("[【〔]?(?:裁判|判決|決定)要旨(?![ぁ-ん、。])[】〕]?")
# The first kana or kanji after a marker, past white space and a page number.
NEXT_WORD = re.compile("[ぁ-ヺ一-鿿]")
LONGEST_GAP = 200
OPENING = 200
LANDMARKS = {name: column for column, name in enumerate((*CUES, *ROLES))}
# A year of an era: 平成８年
YEAR = re.compile(r"(昭和|平成|令和)(元|\d{1,2}|[〇一二三四五六七八九十]{1,3})年")
ERAS = {"昭和": 1925, "平成": 1988, "令和": 2018}
# Styles of underlining changed over the years; a judgment is at least as late as the years that it names.
PERIODS = (1950, 1955, 1962, 1970, 1980, 1989, 1996, 2001, 2005, 2012)
# What the order does: "quashed", "remanded", "dismissed", "set aside", "prison"
ORDER_WORDS = ("破棄", "差し戻", "棄却", "取り消", "懲役")
# What kind of case it is: "defence counsel", "interlocutory appeal", "petition for acceptance", "Grand Bench"
CASE_WORDS = ("弁護人", "抗告", "受理申立", "大法廷")
# A party, the court below, an article, a formula of reasoning: 上告人, 原審, ９０条, 解するのが相当
COURT_WORD = re.compile(
    r"被告|原告|[上抗]告|控訴|弁護人|原審|原判決|本件|所論|論旨|前記|[\d一-十]条|解[すさ]|相当であ|いうべき|認められ|特段の事情"
)


def read_candidates(judgment: JapaneseJudgment, with_opinions: bool = False) -> Candidates:
    """The markers are cut before anything is read, so the model sees the same with and without them."""
    markers = [judgment.clean.to_source(*marker.span()) for marker in MARKER.finditer(judgment.text)]
    unmarked = CleanText(judgment.clean.source, markers)
    if markers:
        judgment = JapaneseJudgment(unmarked.text)
    parts = _parts(judgment)
    own = _sentences_in(judgment, _own_parts(judgment, parts))
    sentences = own + (_sentences_in(judgment, parts, "opinion") if with_opinions else [])
    extents = [unmarked.to_source(*judgment.clean.to_source(*sentence)) for sentence in sentences]
    texts = [judgment.text[start:end] for start, end in sentences]
    plain = [plain_spelling(text) for text in texts]
    cues = [cues_of(sentence) for sentence in plain]
    outline, item_ends = _outline(judgment, sentences)
    roles = roles_of(plain, cues, item_ends)
    counts = [list(map(sentence.count, TOPICS)) for sentence in plain]
    of_judgment = np.tile(_judgment_traits(judgment, parts), (len(texts), 1))
    return Candidates(
        extents=extents,
        texts=texts,
        wordings=[main_wording(sentence) for sentence in plain],
        in_opinion=[row >= len(own) for row in range(len(texts))],
        cues=_landmarks(cues, roles),
        traits=np.column_stack([_line_edges(judgment, sentences), counts, outline, of_judgment]).astype(
            np.float32
        ),
        roles=roles,
        outcome=judgment.court_case.outcome,
        opinions=plain_spelling(_text_under(judgment, parts, "opinion")),
        marked=_marked_rows(markers, extents[: len(own)], unmarked.source),
        headnote=_headnote(judgment, parts) if own != _sentences_in(judgment, parts, "headnote") else [],
    )


def summarize_by_rules(judgment: JapaneseJudgment) -> Choice | None:
    if is_lower_court(judgment):
        return choose(judgment, reasons_of(judgment))
    return Choice([], [], {}) if _is_no_judgment(judgment) else None


def reasons_of(judgment: JapaneseJudgment) -> list[Section]:
    return _own_parts(judgment, _parts(judgment))


def _is_no_judgment(judgment: JapaneseJudgment) -> bool:
    """An excerpt has no heading either, but it has a court's words. One alone may be chance."""
    if judgment.headings or judgment.order.reason != Reason.NO_JUDGMENT:
        return False
    return len(set(COURT_WORD.findall(judgment.text))) < 2


def _parts(judgment: JapaneseJudgment) -> list[Section]:
    """The top-level parts without their headings. Text under no heading counts as reasons."""
    headings = judgment.headings
    ends = [*(heading.start for heading in headings), len(judgment.text)]
    parts = [Section(h.end, end, h.label) for h, end in zip(headings, ends[1:], strict=True)]
    if ends[0]:
        parts.insert(0, Section(0, ends[0], "reasons"))
    if parts and (after := _appended_headnote(judgment, parts[-1].start)):
        last = parts.pop()
        parts += [last._replace(end=after.start()), Section(after.end(), last.end, "headnote")]
    return parts


def _appended_headnote(judgment: JapaneseJudgment, start: int) -> re.Match[str] | None:
    matches = HEADNOTE_HEADING.finditer(judgment.text, start)
    return next((match for match in matches if starts_line(judgment.clean, match.start())), None)


def _sentences_in(judgment: JapaneseJudgment, parts: list[Section], label: str = "") -> list[Extent]:
    sentences = judgment.sentences
    return [
        sentence
        for part in parts
        if part.label.endswith(label)
        for sentence in sentences[bisect_left(sentences, (part.start,)) : bisect_left(sentences, (part.end,))]
    ]


def _text_under(judgment: JapaneseJudgment, parts: list[Section], label: str) -> str:
    return "".join(judgment.text[part.start : part.end] for part in parts if part.label.endswith(label))


def _own_parts(judgment: JapaneseJudgment, parts: list[Section]) -> list[Section]:
    """An excerpt may lack the heading of its reasons, which then lie in the longest of the parts before."""
    if not _is_japanese(judgment.text):
        return []
    own = "reasons"
    if not _sentences_in(judgment, parts, own):
        others = ("order", "references", "header", "headnote")
        own = max(others, key=lambda label: len(_sentences_in(judgment, parts, label)))
    return [part for part in parts if part.label == own]


def _is_japanese(text: str) -> bool:
    """The opening nearly always settles it, at a tenth of the cost."""
    return bool(text) and (script_share(text[:OPENING]) >= MIN_SCRIPT_SHARE or detect_language(text) == "ja")


def _line_edges(judgment: JapaneseJudgment, sentences: list[Extent]) -> list[list[bool]]:
    """Whether each sentence starts and ends a line. A text that has lost its lines is not one paragraph.

    Indents are left out: in the court's PDFs an underline often takes the indent away.
    """
    is_one_line = len(judgment.clean.source.strip().splitlines()) == 1
    edges = {edge for sentence in sentences for edge in sentence}
    at_line = {edge: is_one_line or starts_line(judgment.clean, edge) for edge in edges}
    return [[at_line[start], at_line[end]] for start, end in sentences]


def _landmarks(cues: list[set[str]], roles: list[str]) -> NDArray[np.bool_]:
    table = np.zeros((len(cues), len(LANDMARKS)), dtype=bool)
    for row, (found, role) in enumerate(zip(cues, roles, strict=True)):
        for name in found:
            table[row, LANDMARKS[name]] = True
        if role:
            table[row, LANDMARKS[role]] = True
    return table


def _marked_rows(markers: list[Extent], extents: list[Extent], source: str) -> list[int]:
    """A marker points to the sentence that holds the next word, if that is a sentence of the court's."""
    starts, rows = [start for start, _ in extents], set()
    for _, end in markers:
        if word := NEXT_WORD.search(source, end, end + LONGEST_GAP):
            row = bisect_right(starts, word.start()) - 1
            if row >= 0 and word.start() < extents[row][1]:
                rows.add(row)
    return sorted(rows)


def _headnote(judgment: JapaneseJudgment, parts: list[Section]) -> list[str]:
    """Its sentences, without the lines of the case's header that may follow them."""
    text = plain_spelling(_text_under(judgment, parts, "headnote"))
    return [main_wording(text[start:end]) for start, end in split_sentences(text) if text[end - 1] == "。"]


def _outline(judgment: JapaneseJudgment, sentences: list[Extent]) -> tuple[NDArray, list[int | None]]:
    """Each sentence's place in the outline, and the row at which its innermost item ends."""
    places = np.zeros((len(sentences), 7))
    ends: list[int | None] = [None] * len(sentences)
    for item in judgment.sections:
        first, end = bisect_left(sentences, (item.start,)), bisect_left(sentences, (item.end,))
        if item.label == "item" and first < end:
            steps = np.arange(end - first)
            is_outermost = not places[first, 0]
            places[first:end, 0] += 1
            places[first, 1] += 1
            places[end - 1, 2] += 1
            places[first:end, 3:5] = np.column_stack([steps, steps[::-1]])
            if is_outermost:
                places[first:end, 5:7] = places[first:end, 3:5]
            ends[first:end] = [end] * (end - first)
    return places, ends


def _judgment_traits(judgment: JapaneseJudgment, parts: list[Section]) -> list[bool]:
    order, reasons = _text_under(judgment, parts, "order"), _text_under(judgment, parts, "reasons")
    dated = _text_under(judgment, parts, "tail") + reasons
    year = max((ERAS[era] + _year_of_era(count) for era, count in set(YEAR.findall(dated))), default=0)
    labels = {part.label for part in parts}
    printed = [judgment.clean.to_source(part.start, part.end) for part in parts if part.label == "reasons"]
    return [
        *(word in order for word in ORDER_WORDS),
        *(word in dated for word in CASE_WORDS),
        *(f"{kind}_opinion" in labels for kind in ("supplementary", "concurring", "dissenting")),
        *(year >= period for period in PERIODS),
        year == 0,
        "っ" in reasons,  # small kana, since 1988
        any(
            judgment.clean.source.find("，", *extent) >= 0 for extent in printed
        ),  # horizontal commas, from 2001 to 2022
    ]


def _year_of_era(count: str) -> int:
    return 1 if count == "元" else int(parse_numeral(count) or 0)
