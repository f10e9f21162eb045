"""What each sentence of a lower court's reasons is about: by the titles above it, or else by its wording."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.ja.argument import main_wording, plain_spelling
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lower_courts.scopes import scopes_of
from lawpipes.lang.ja.lower_courts.titles import Title, Topic, find_titles
from lawpipes.lang.judgment import Extent, Section
from lawpipes.text.cjk_sentences import split_sentences

__all__ = ["Sentence", "Topic", "read_topics"]

# These patterns read `Sentence.wording`.
# What follows the reasons: 検察官某出席 "present for the prosecution", 求刑 "the sentence asked for"
CLOSING = re.compile("^(?:よつて、?|以上の理由により、?)?主文の(?:とおり|通り)(?:判決|決定)する。")
# Articles, applied: 判示所為は刑法２３５条に該当する "the act falls under Article 235"
APPLIES_ARTICLES = re.compile(
    "(?:所為|行為)(?:は|のうち|中)[^。]{0,200}0条|罰条.{0,40}0条|^(?:刑種の選択|法令に照ら|法律に照ら)|所定刑中|未決勾留日数"
    "|^(?:なお、|また、)?訴訟費用|0条[^。]{0,30}(?:併合罪|を適用して|により[^。]{0,30}(?:猶予|没収|留置|減軽))"
)
# No list, though it cites articles: 無罪 "not guilty", に当たるというべきである "must be held to fall under"
DECIDES = re.compile(
    "無罪|解す[るべ]|解され|いうべき|といえ|とはい[えい]|ということ[がは]でき|当たらない|正当であ|明らかであ"
)
# Evidence, listed: 被告人の当公判廷における供述 "the accused's statement in court"
LISTS_EVIDENCE = re.compile(
    "^(?=.*(?:供述調書|報告書|見分調書|鑑定書|被害届|における供述)).*(?:によ[りつ]て?、?(?:これを)?認める。|[^。])$"
)
# The words of sentencing: 犯情 "the gravity of the act", 刑事責任 "criminal responsibility"
OF_SENTENCING = re.compile(
    "犯情|刑事責任|刑責|情状|酌[むみ量]|悪質|反省|量刑|非難|動機|犯行態様|結果は|更生|前科"
)
# A crime, told from its date: 被告人は、令和７年７月３日 "On 3 July 2025 the accused"
TELLS_ACT = re.compile("(?=.*(?:0|同)[日時月]).*[ただ](?:ものである)?。$")
# "The court below held as follows": 原判決は、要旨次のとおり説示する。
QUOTES_BELOW = re.compile("原(?:判決|審)は.{0,200}(?:次|以下)の(?:とおり|よう)")
# The appeal court speaks again: 以上の原判決の判断に "in that view of the court below"
OWN_VOICE = re.compile("原判決|原審の|所論|論旨|当裁判所")
# A remark on the proof, among the facts: なお、…と認定した "we add that we found"
REMARK = re.compile("^なお|弁護人は")
# An order, or the reasons' opening, that speaks of an appeal: 本件控訴を棄却する "the appeal is dismissed"
ON_APPEAL = re.compile("原判決|原決定|控訴|抗告")
OPENING = 100
# The court turns from telling to reasoning: 弁護人は "counsel argues", 本件は "this is a case"
ARGUES = re.compile("弁護人は|検察官は|争点|認められる|^本件は")
LONGEST_ACT = 800


class Sentence(NamedTuple):
    start: int
    end: int
    wording: str  # as `main_wording` leaves it
    topic: Topic
    issue: int  # where the title of its issue starts
    opens_item: bool


Weighed = dict[Sentence, tuple[float, bool]]  # each one's weight, and whether it is in the summary


def read_topics(judgment: JapaneseJudgment, part: Section) -> list[Sentence]:
    """The sentences that may be in a summary: no title, list or closing formula is one."""
    titles = find_titles(judgment, part)
    scopes = list(scopes_of(judgment, titles, _first_topic(judgment, part)))
    changes = [scope.start for scope in scopes]
    item_starts = {item.start for item in judgment.sections if item.label == "item"}
    sentences = []
    for start, end in _extents(judgment, part, titles):
        _, topic, issue = scopes[bisect_right(changes, start) - 1]
        wording = main_wording(plain_spelling(judgment.text[start:end]))
        topic = Topic.ISSUES if topic == Topic.ACTS and REMARK.search(wording) else topic
        sentences.append(Sentence(start, end, wording, topic, issue, start in item_starts))
    is_appeal = ON_APPEAL.search(judgment.text, 0, part.start + OPENING)
    sentences = list(_without_quotations(sentences)) if is_appeal else _untitled(sentences, titles)
    return [
        sentence
        for sentence in _whole(sentences)
        if sentence.topic != Topic.LISTS and not CLOSING.match(sentence.wording) and not _is_list(sentence)
    ]


def _first_topic(judgment: JapaneseJudgment, part: Section) -> Topic:
    """An old civil judgment gives the parties' cases under 事実 "facts", before its 理由 "reasons"."""
    return Topic.CHARGE if judgment.text.endswith(("。事実", "。【事実】"), 0, part.start) else Topic.ISSUES


def _extents(judgment: JapaneseJudgment, part: Section, titles: list[Title]) -> Iterator[Extent]:
    ordered = [start for start, _ in judgment.sentences]
    edges = [part.start, *(edge for title in titles for edge in title[:2]), part.end]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        inside = ordered[bisect_right(ordered, start) : bisect_right(ordered, end)]
        for first, last in split_sentences(judgment.text[start:end], [offset - start for offset in inside]):
            yield start + first, start + last


def _whole(sentences: list[Sentence]) -> Iterator[Sentence]:
    """The counts of a crime are often one sentence, which the outline has cut up. Other stubs are titles."""
    opening = None
    for sentence, following in zip(sentences, [*sentences[1:], None], strict=False):
        if opening:
            sentence = opening._replace(end=sentence.end, wording=opening.wording + sentence.wording)
        opening = None
        goes_on = (
            following is not None and following.start == sentence.end and following.topic == sentence.topic
        )
        if sentence.wording.endswith(("。", "。」")):
            yield sentence
        elif sentence.topic == Topic.ACTS and goes_on and len(sentence.wording) < LONGEST_ACT:
            opening = sentence
        elif sentence.topic == Topic.ACTS or len(sentences) == 1:
            yield sentence


def _is_list(sentence: Sentence) -> bool:
    if sentence.topic == Topic.ACTS or DECIDES.search(sentence.wording):
        return False
    return bool(APPLIES_ARTICLES.search(sentence.wording)) and not (
        sentence.topic == Topic.SENTENCING and "0条" not in sentence.wording
    )


def _untitled(sentences: list[Sentence], titles: list[Title]) -> list[Sentence]:
    """With or without titles, a trial court tells the crime first, and weighs the sentence last."""
    titled = {title.topic for title in titles}
    acts = range(0) if titled & {Topic.ACTS, Topic.CHARGE} else _act_rows(sentences)
    weighing = (
        len(sentences) if Topic.SENTENCING in titled else _first_of_sentencing(sentences, titles, acts.stop)
    )

    def topic(row: int, sentence: Sentence) -> Topic:
        if sentence.topic == Topic.ACTS or (row in acts and sentence.topic == Topic.ISSUES):
            return Topic.ACTS
        if LISTS_EVIDENCE.search(sentence.wording):
            return Topic.LISTS
        return Topic.SENTENCING if row >= weighing else sentence.topic

    return [sentence._replace(topic=topic(row, sentence)) for row, sentence in enumerate(sentences)]


def _act_rows(sentences: list[Sentence]) -> range:
    """Up to the last dated act before the court turns to the proof, the law or the sentence."""
    end = 0
    for row, sentence in enumerate(sentences):
        wording = sentence.wording
        if sentence.topic == Topic.BACKGROUND:
            continue
        is_other = ARGUES.search(wording) or LISTS_EVIDENCE.search(wording) or _is_list(sentence)
        if sentence.topic != Topic.ISSUES or is_other or (end and OF_SENTENCING.search(wording)):
            break
        if TELLS_ACT.match(wording):
            end = row + 1
    return range(end)


def _first_of_sentencing(sentences: list[Sentence], titles: list[Title], after: int) -> int:
    """Under a title, one sentence in the words of sentencing may be chance."""
    last_list = max((row for row, each in enumerate(sentences) if _is_list(each)), default=-1)
    last_title = titles[-1].start if titles else 0
    rows = [
        row
        for row, each in enumerate(sentences[after:], after)
        if each.topic != Topic.ACTS and each.start >= last_title and OF_SENTENCING.search(each.wording)
    ]
    rows = [row for row in rows if row > last_list] or rows
    return rows[0] if len(rows) > bool(titles) else len(sentences)


def _without_quotations(sentences: list[Sentence]) -> Iterator[Sentence]:
    """What an appeal court repeats from the court below is not its own view."""
    is_quoted = False
    for sentence in sentences:
        is_quoted = is_quoted and sentence.topic == Topic.ISSUES and not OWN_VOICE.search(sentence.wording)
        is_quoted = is_quoted or bool(QUOTES_BELOW.search(sentence.wording))
        yield (
            sentence._replace(topic=Topic.BACKGROUND)
            if is_quoted and sentence.topic == Topic.ISSUES
            else sentence
        )
