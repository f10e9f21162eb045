"""The parts of a judgment: header, headnotes, order, reasons, separate opinions and signatures."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lawpipes.lang.ja.cleaning import fills_line, starts_line
from lawpipes.lang.ja.outline import outline
from lawpipes.lang.ja.quantities import DATE
from lawpipes.lang.judgment import Section
from lawpipes.rules.steps import as_written
from lawpipes.text.cjk_sentences import sentence_start
from lawpipes.text.clean import CleanText

# What the law reports put before the judgment: the points decided, their gist, the statutes.
HEADNOTES = {"判示事項": "issues", "裁判要旨": "headnote", "判決要旨": "headnote", "決定要旨": "headnote"}
HEADNOTES |= {"参照法条": "references", "参照条文": "references"}
HEADNOTE = re.compile("|".join(HEADNOTES))
ORDER = re.compile("主文")
# "as in the order", "item 1 of the order": 主文のとおり, 主文第１項
ORDER_IN_PROSE = re.compile(r"[のにとをはがで、中]|掲記|記載|同旨|目録|第.{1,3}項|[一二三、]{1,5}項")
# An order opens with a number, a party, a penalty, the case or the ruling below: １　原判決を…
ORDER_START = re.compile(
    r"[:：、。(「]?(?:[\d一①]|第[一１1]|[各同]?被|原|本|[上抗]告|控訴|[申請]|甲|判示|懲役|禁錮|拘[禁留]|罰金|無期|死刑|\Z)"
)
# "facts and reasons", "reasons", "facts"; and a scanner's slips for "reasons"
REASONS = re.compile("事実及び理由|理由|事実|(?P<slip>理[曲田]|埋由)")
# A trial court's headings within its reasons, bare or in brackets: (罪となるべき事実), 【量刑の理由】
TRIAL_HEADINGS = {
    "罪となるべき事実": "facts",
    "犯罪事実": "facts",
    "証拠の標目": "evidence",
    "事実認定の補足説明": "findings",
    "争点に対する判断": "findings",
    "累犯前科": "record",
    "確定裁判": "record",
    "法令の適用": "applicable_law",
    "量刑の理由": "sentencing_reasons",
    "量刑の事情": "sentencing_reasons",
}
TRIAL_HEADING = re.compile("|".join(TRIAL_HEADINGS))
OPENING_BRACKETS = tuple("(【〔[［<＜")
CLOSING_BRACKETS = tuple(")】〕]］>＞")

# "Dissenting", "minority", "supplementary"; a plain 意見 concurs in the result. One who dissents on any
# point is a dissenter.
OPINION_LABELS = {"反対": "dissenting_opinion", "少数": "dissenting_opinion", "補足": "supplementary_opinion"}
# "Justice A's dissent is as follows": 裁判官Ａの反対意見は、次のとおりである。
OPINION = re.compile(r"意見(?:の要旨)?は?、?(?:次|左|つぎ|以下)(?:の|に述べる)(?:とおり|通り|如く|ごとく)")
OPINION_KIND = re.compile(f"({'|'.join(OPINION_LABELS)})?意見")
# "Justices A and B's": 裁判官Ａ、同Ｂの, or Ａ裁判官の
AUTHORS = re.compile(r"裁判官(?!の)([^。]{2,120}?)(?:の(?!ぶ)|に[よ対])|([^。ぁ-ん]{2,40}?)[各両]?裁判官の")
NEXT_AUTHOR = re.compile("(?:、|及び|および)(?:同|裁判官)?")
LONGEST_OPENING = 250

# The title before a judge's name, "presiding judge" or "judge"; not "all the judges" (裁判官全員)
JUDGE = re.compile("裁判長(?:裁判官|判事)|裁判官(?!全員)|(?<=裁判所)判事")
# What a clerk adds, "this is a true copy", "clerk": これは謄本である, 裁判所書記官
CLERKS_NOTE = "(?:これ|上記|右)は[謄正抄]本|(?:裁判所)?書記官"
# A name, then the next title, a bracket, an annex or the end; in prose a particle would follow it.
# A given name in kana may hold the same letters: 青葉のぞみ
SIGNATURE = re.compile(
    r"(?:[^。、()のはがをにとも]{1,12}?|[一-鿿]{1,3}[ぁ-ん]{2,3}子?)"
    rf"(?:裁判官|判事|\)|\(?別[紙表]|{CLERKS_NOTE}|\Z)"
)
COURT_ENDS = ("法廷", "部", "裁判所")  # "bench", "division", "court"
BEFORE_SIGNATURE = ("(", *COURT_ENDS)
LONGEST_SIGNATURES = 300
# The date and the court, right above the signatures
SIGNED_AT = re.compile(f"(?:{DATE.pattern})[^。条]{{0,40}}$|[^。、)条項号段]{{1,8}}裁判所[^。条]{{0,20}}$")
# "annex", "annexed table": (別紙), 別表１
APPENDIX = re.compile(r"\(?別[紙表]")


class Heading(NamedTuple):
    start: int
    end: int  # where the section's own text begins
    label: str
    detail: str = ""


def find_headings(clean: CleanText) -> list[Heading]:
    """The top-level parts, in order. Each runs up to the next. In an excerpt, the first may start late."""
    order = next(order_headings(clean), None)
    reasons = next(_reasons_headings(clean, order.end if order else 0), None)
    body = [heading for heading in (order, reasons) if heading]
    headings = [*_headnotes(clean, body[0].start if body else len(clean.text)), *body]
    if headings and headings[0].start:
        headings.insert(0, Heading(0, 0, "header"))
    after = headings[-1].end if headings else 0
    closing = _closing(clean, after)
    return [
        *headings,
        *_opinions(clean, after, closing[0].start if closing else len(clean.text)),
        *closing,
    ]


def with_ends(headings: list[Heading], end: int) -> Iterator[tuple[Heading, int]]:
    """Each heading, and where its part ends."""
    return zip(headings, [*(heading.start for heading in headings[1:]), end], strict=False)


def find_sections(clean: CleanText, headings: list[Heading]) -> list[Section]:
    """The parts, with a trial court's subheadings and the outline's items inside them."""
    sections = []
    for heading, end in with_ends(headings, len(clean.text)):
        sections.append(Section(heading.start, end, heading.label, heading.detail))
        if heading.label == "reasons" or heading.label.endswith("opinion"):
            parts = list(_trial_headings(clean, heading.end, end)) if heading.label == "reasons" else []
            for part, following in pairwise([heading, *parts, Heading(end, end, "")]):
                if part is not heading:
                    sections.append(Section(part.start, following.start, part.label))
                gaps = clean.cuts[
                    bisect_left(clean.cuts, part.end) : bisect_left(clean.cuts, following.start)
                ]
                sections += outline(clean, part.end, following.start, gaps)
    return sections


def _bracketed(clean: CleanText, match: re.Match[str]) -> tuple[int, int] | None:
    start, end = match.span()
    opens = clean.text.endswith(OPENING_BRACKETS, 0, start)
    return (start - 1, end + 1) if opens and clean.text.startswith(CLOSING_BRACKETS, end) else None


def _follows_stop(clean: CleanText, offset: int) -> bool:
    return clean.text.endswith(("。", "。)", "。」"), 0, offset)


def _headnotes(clean: CleanText, end: int) -> Iterator[Heading]:
    for match in HEADNOTE.finditer(clean.text, 0, end):
        extent = _bracketed(clean, match)
        if extent or starts_line(clean, match.start()):
            yield Heading(*(extent or match.span()), HEADNOTES[match[0]])


def order_headings(clean: CleanText) -> Iterator[Heading]:
    for match in ORDER.finditer(clean.text):
        start, end = _bracketed(clean, match) or match.span()
        stands_apart = not start or clean.gap_at(start) or not re.match("[ぁ-ん]", clean.text[start - 1])
        quoted = clean.text.endswith(("原判決", "審判決", "「"), 0, start)
        in_prose = quoted or ORDER_IN_PROSE.match(clean.text, end)
        # Where lines are narrow or ragged, any word may fill one.
        is_line = fills_line(clean, start, end) and not starts_line(clean, start + 1)
        is_line = is_line and not clean.text.startswith(("の", "掲記", "記載", "同旨"), end)
        if is_line or (stands_apart and not in_prose and ORDER_START.match(clean.text, end)):
            yield Heading(start, end, "order")


def _reasons_headings(clean: CleanText, after: int) -> Iterator[Heading]:
    for match in REASONS.finditer(clean.text, after):
        extent = _bracketed(clean, match)
        start, end = extent or match.span()
        runs_on = re.match("[ぁ-ん、。]", clean.text[end : end + 1])
        if (match[0] == "事実" or match["slip"]) and not starts_line(clean, end):
            continue
        cues = (not runs_on, fills_line(clean, start, end), after > 0 and _follows_stop(clean, start))
        if sum(cues) >= 2:
            yield Heading(start, end, "reasons")
    # A trial court may go straight to its facts.
    for heading in _trial_headings(clean, after, len(clean.text)):
        yield Heading(heading.start, heading.start, "reasons")


def _trial_headings(clean: CleanText, start: int, end: int) -> Iterator[Heading]:
    for match in TRIAL_HEADING.finditer(clean.text, start, end):
        extent = _bracketed(clean, match)
        first, last = extent or match.span()
        opens = starts_line(clean, first) or first == start or _follows_stop(clean, first)
        if (extent and opens) or fills_line(clean, first, last):
            yield Heading(max(first, start), last, TRIAL_HEADINGS[match[0]])


def _opinions(clean: CleanText, start: int, end: int) -> Iterator[Heading]:
    text = clean.text
    for match in OPINION.finditer(text, start, end):
        opening = _opening(text, start, match.start())
        if opening is not None and (authors := AUTHORS.search(text, opening, match.start())):
            kinds = OPINION_KIND.findall(text, authors.end(), match.end())
            label = next((OPINION_LABELS[k] for k in OPINION_LABELS if k in kinds), "concurring_opinion")
            names = NEXT_AUTHOR.split(authors[1] or authors[2])
            yield Heading(opening, opening, label, "、".join(as_written(clean, name) for name in names))
            start = match.end()


def _closing(clean: CleanText, after: int) -> list[Heading]:
    """The signatures, from the date and court above them; and whatever is annexed after them."""
    for judge in JUDGE.finditer(clean.text, after):
        if is_signature(clean, judge):
            start = _opening(clean.text, after, judge.start())
            if start is None or "条" in clean.text[start : judge.start()]:  # a table of the law has no stops
                signed_at = SIGNED_AT.search(clean.text, max(after, judge.start() - 60), judge.start())
                start = (signed_at or judge).start()
            annex = APPENDIX.search(clean.text, judge.end(), judge.end() + LONGEST_SIGNATURES)
            annexes = [Heading(annex.start(), annex.start(), "appendix")] if annex else []
            return [Heading(start, start, "tail"), *annexes]
    return []


def is_signature(clean: CleanText, judge: re.Match[str]) -> bool:
    if not (name := SIGNATURE.match(clean.text, judge.end())):
        return False
    stands_apart = clean.gap_at(judge.start()) or clean.text.endswith(BEFORE_SIGNATURE, 0, judge.start())
    # Prose runs the title into the name, and never calls a judge "presiding".
    return bool(
        stands_apart and (clean.gap_at(judge.end()) or "長" in judge[0] or name.end() == len(clean.text))
    )


def _opening(text: str, earliest: int, offset: int) -> int | None:
    """Where the sentence around `offset` begins, if that is near."""
    start = sentence_start(text, max(earliest, offset - LONGEST_OPENING - 1), offset)
    return start if offset - start <= LONGEST_OPENING else None
