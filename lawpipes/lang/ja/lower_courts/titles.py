"""The titles within a lower court's reasons, and what each announces."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import repeat
from typing import NamedTuple

from lawpipes.lang.ja.cleaning import fills_line
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.judgment import Section


class Topic(Enum):
    ACTS = auto()
    ISSUES = auto()
    SENTENCING = auto()
    LISTS = auto()  # articles, evidence, earlier convictions
    BACKGROUND = auto()  # facts beside the crime, and others' words
    CHARGE = auto()  # what the case is about, in the indictment's or the plaintiff's terms


_ON = "(?:について|に関する|に対する|についての|の)"
_PARTY = "(?:当事者(?:双方)?|弁護人|検察官|被告人?|原告|被?控訴人)[^、。()]{0,8}?"
TITLES = {
    # "Reasons for the sentence": 量刑の理由
    Topic.SENTENCING: f"量刑{_ON}?(?:理由|事情|判断|説明)等?|量刑について|量刑|情状(?:について)?|処遇の理由"
    "|量刑(?:上|に当たって?|の)[^、。]{0,6}(?:考慮した|重視した)(?:事情|事項|点)|[^、。]{2,16}及び量刑の理由",
    # "List of evidence", "application of the law", "earlier convictions": 証拠の標目, 法令の適用, 累犯前科
    Topic.LISTS: "証拠(?:の標目|標目|関係)?|(?:法令|法律)の?適用|適用(?:した)?(?:法令|法条|罰条)|適条|罰条"
    "|累犯(?:加重の原因となる)?前科|確定(?:裁判|判決)",
    # "The facts that make the crime": 罪となるべき事実, 当裁判所が認定した犯罪事実
    Topic.ACTS: "(?:当[^、。]{0,14}認定[しす][たる]|[^、。]{0,12}(?:及び|の))?"
    "(?:罪と[なす]る?べき|犯罪|非行)事実(?:の要旨|等|第?[\\d一-十]{1,2})?",
    # "The court's view", "notes on the findings", "reasons for the acquittal":
    # 当裁判所の判断, 事実認定の補足説明
    Topic.ISSUES: f"[^、。]{{0,30}}(?:裁判所|{_ON}|当審の)(?:判断|検討)(?:の理由|等)?|判断|検討|理由"
    "|[^、。]{0,20}補足(?:説明|的判断)等?|[^、。]{0,30}(?:無罪の|た)理由|結論|結語",
    # "Outline of the case", "the charge": 事案の概要, 公訴事実の要旨
    Topic.CHARGE: "(?:本件の?)?(?:事案の(?:概要|要旨|骨子)|公訴事実)[^、。]{0,16}",
    # "How it came to the crime", "undisputed facts", "the plaintiff's case", "grounds of appeal":
    # 犯行に至る経緯, 前提事実, 原告の主張, 控訴の趣意
    Topic.BACKGROUND: "[^、。]{0,16}(?:経緯|経歴|身上|いきさつ)等?"
    "|(?:前提|認定|基礎|証拠上明らかな)(?:となる|できる|した)?事実(?:関係)?等?"
    f"|争いの[な無]い事実等?|事実(?:関係|経過)等?|関係法令[^、。]{{0,6}}"
    f"|(?:[^、。]{{0,16}}(?:{_ON}|及び))?{_PARTY}の主張(?:の要旨)?等?"
    "|請求(?:の?(?:趣旨|原因))?|請求の?原因に対する[^、。]{1,6}|再?抗弁|当事者の求め[たる]裁判|申立て?"
    "|(?:本件)?控訴の?(?:趣意|趣旨|理由)(?:の[要概][旨要])?等?|原(?:判決|審)の(?:判断|認定|説示)?の?[要概][旨要]",
}
# What only looks like the court's own view: 原判決の判断 "the view of the court below"
_BELOW = "原(?:判決|審)の(?:判断|認定|量刑の理由)"
_TITLE = re.compile(
    "|".join([_BELOW, *(f"(?P<{topic.name}>{pattern})" for topic, pattern in TITLES.items())])
)

# An outline number: 第２, １, (3), ア
_NUMBER = (
    r"(?:第?(?:\d{1,2}|[一二三四五六七八九十]{1,2})|"
    r"\((?:\d{1,2}|[一-十ア-コ])\)|[⑴-⒂]|[ア-コ](?![ァ-ー]))[、．.]?"
)
# Only a numbered title may have a comma.
_LINE = re.compile(f"({_NUMBER})?((?(1)[^。]{{1,68}}+|[^。、]{{1,68}}+))")
_LINE_BREAK = re.compile("[\n\f]")
_NUMBER_BEFORE = re.compile(f"{_NUMBER}$")
_BRACKETED = re.compile(r"[(【〔\[［<＜〈]([^。【】〔〕()]{2,40})[)】〕\]］>＞〉]")
# A title that names one issue: 争点１(殺意の有無)について "On issue 1: whether he meant to kill"
_NAMES_ISSUE = re.compile(r"^争点(?:[^ぁ-ん]{0,4}|.*\))$|(?:について|有無|成否|か否か|どうか)\)?$")
# Under a number, so does any short noun phrase: ２　目撃供述の信用性 "the eyewitness's credit"
_NOUN_PHRASE = re.compile(r"[^、()\d]{1,19}[一-鿿]|まとめ")
# Where a text has lost its lines, the commonest numbered titles are still plain: 第３当裁判所の判断
_RUN_IN = re.compile(
    f"({_NUMBER})(量刑の理由|法令の適用|罪となるべき事実|当裁判所の判断|争点に対する判断|事案の概要|当事者の主張|前提事実"
    "|認定事実|控訴の?趣意|公訴事実(?=本件)|検討|結論|[^。、]{2,24}?について)(?![ぁ-ん、。等及])"
)
# A sentence in place of a title: 量刑の理由について付言する。 "We add our reasons for the sentence."
_ANNOUNCES_SENTENCING = re.compile(
    "量刑の?(?:理由|事情)?(?:について|を|は)、?(?:付言する|説明する|述べる|(?:次|以下)のとおりである)。"
)
_LEADS_IN = ("なお、", "そこで、", "最後に、")
# What a title may follow: a full stop, or 省略 "omitted"
_ENDS_PARAGRAPH = ("。", "。)", "。」", "略", "略)", "略】", "略〉")
# A list has no full stop, so after one only a title that can be nothing else counts.
_PLAIN_TITLE = ("の理由", "の事情", "の適用", "の標目", "べき事実", "る判断", "補足説明")
# A particle, which carries a sentence on; but もっとも "however" and ところで "now" open one.
_RUNS_ON = re.compile("[、。」はをがにので]|も(?![っつと])|と(?!ころ)")


class Title(NamedTuple):
    start: int
    end: int
    number: str  # its place in the outline, if it has one
    words: str
    topic: Topic | None  # None where it only names an issue


def find_titles(judgment: JapaneseJudgment, part: Section, with_subtitles: bool = True) -> list[Title]:
    """In order. A title stands in brackets before a paragraph, or on a line of its own."""
    found = list(_bracketed(judgment, part))
    # Where the main titles are in brackets, those on a line lie under them.
    main = {Topic.ACTS, Topic.SENTENCING, *[Topic.LISTS] * ("の適用" in judgment.text)}
    if with_subtitles or not main <= {title.topic for title in found}:
        found += [*_lines(judgment, part), *_announcements(judgment, part)]
    titles: list[Title] = []
    for title in sorted(found, key=lambda title: title.start):
        follows_title = bool(titles) and titles[-1].end == title.start
        is_phrase = (
            title.number
            and _NOUN_PHRASE.fullmatch(title.words)
            and (follows_title or _opens(judgment, title.start, part))
        )
        is_title = title.topic or _NAMES_ISSUE.search(title.words) or (is_phrase and _is_in_issues(titles))
        if is_title and (not titles or title.start >= titles[-1].end):
            titles.append(title)
    return titles


def _is_in_issues(before: list[Title]) -> bool:
    """A count of the facts, or an item of a list, may look the same."""
    return next((each.topic for each in reversed(before[-50:]) if each.topic), Topic.ISSUES) == Topic.ISSUES


def _title(start: int, end: int, number: str | None, words: str) -> Title:
    match = None if "、" in words else _TITLE.fullmatch(words)
    topic = match and (Topic[match.lastgroup] if match.lastgroup else Topic.BACKGROUND)
    return Title(start, end, number or "", words, topic)


def _opens(judgment: JapaneseJudgment, offset: int, part: Section) -> bool:
    return offset == part.start or judgment.text.endswith(_ENDS_PARAGRAPH, 0, offset)


def _runs_on(judgment: JapaneseJudgment, offset: int) -> bool:
    return _RUNS_ON.match(judgment.text, offset) is not None


def _bracketed(judgment: JapaneseJudgment, part: Section) -> Iterator[Title]:
    for match in _BRACKETED.finditer(judgment.text, part.start, part.end):
        (start, end), words = match.span(), match[1]
        if _runs_on(judgment, end):
            continue
        before = _NUMBER_BEFORE.search(judgment.text, max(part.start, start - 5), start)
        number = None
        if before and _opens(judgment, before.start(), part):  # or the digit is an article's or a page's
            start, number = before.start(), before[0]
        if (
            words.endswith(_PLAIN_TITLE)
            or _opens(judgment, start, part)
            or fills_line(judgment.clean, start, end)
        ):
            yield _title(start, end, number, words)


def _lines(judgment: JapaneseJudgment, part: Section) -> Iterator[Title]:
    text, clean = judgment.text, judgment.clean
    breaks = _LINE_BREAK.finditer(clean.mended, *clean.to_mended(part.start, part.end))
    edges = [part.start, *map(clean.from_mended, map(re.Match.start, breaks)), part.end]
    for line in filter(None, map(_LINE.fullmatch, repeat(text), edges, edges[1:])):
        (start, end), (number, words) = line.span(), line.groups()
        # A wrapped sentence may leave any word on a line of its own, but then it has not ended before it.
        is_spaced = words == "理由" and clean.gap_at(start + 1)
        stands_apart = number or is_spaced or words.endswith(_PLAIN_TITLE) or _opens(judgment, start, part)
        if stands_apart and not _runs_on(judgment, end):
            title = _title(start, end, number, words)
            if number or title.topic:
                yield title
    if len(edges) == 2:
        yield from _run_in(judgment, part)


def _announcements(judgment: JapaneseJudgment, part: Section) -> Iterator[Title]:
    text = judgment.text
    for match in _ANNOUNCES_SENTENCING.finditer(text, part.start, part.end):
        start = match.start() - next(
            (len(word) for word in _LEADS_IN if text.endswith(word, 0, match.start())), 0
        )
        if _opens(judgment, start, part):
            yield Title(start, match.end(), "", text[start : match.end()], Topic.SENTENCING)


def _run_in(judgment: JapaneseJudgment, part: Section) -> Iterator[Title]:
    follows = part.start
    for match in _RUN_IN.finditer(judgment.text, part.start, part.end):
        if (
            match.start() == follows
            or _opens(judgment, match.start(), part)
            or match[2].endswith(_PLAIN_TITLE)
        ):
            yield _title(*match.span(), *match.groups())
            follows = match.end()
