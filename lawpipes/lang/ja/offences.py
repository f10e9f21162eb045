"""What each defendant was convicted of, from where the court applies the law to the facts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.cjk_sentences import enclosures
from lawpipes.lang.cleaning import CleanText
from lawpipes.lang.han_numerals import NUMERAL, parse_numeral
from lawpipes.lang.ja.defendants import bare_name, find_mentions
from lawpipes.lang.ja.statutes import (
    CRIME_NAME,
    CRIME_NAMED,
    CRIMES_OF_ARTICLE,
    PENAL_CODE,
    Crime,
    law_named,
)
from lawpipes.records import Family, Offence

# An appeal court that sentences anew has no heading for it. The passage ends where it fixes the sentence
# ("within the range", "sentences", "of the prescribed penalties") ...
FIXES_SENTENCE = re.compile("範囲内|に処[しす]|処断|量定|量刑し|所定刑中|主文[^。]{0,6}の刑|四五条|４５条")
# ... and begins at "applying the law" or "we give judgment anew": 法令を適用すると, 更に判決する
APPLIES_LAW = re.compile("(?:法令|法律)[をに](?:適用す|照)|法令の適用[)をは](?!誤)")
JUDGES_ANEW = re.compile("(?:更に|更らに|さらに|自ら|直ちに|次のとおり)[^。]{0,12}?判決を?(?:する|す[べる])|自判する")
# "the facts that the amnesty does not cover", "the remaining facts": 大赦にかからない, その余の事実
REMAINING_FACTS = re.compile("大赦にか[かゝ]らない|その余の(?:事実|罪)")
LONGEST_PASSAGE = 3000

# "article 197-3, paragraph 1, latter part": １９７条の３第１項後段
ARTICLE = re.compile(
    rf"第?(?P<article>{NUMERAL})条(?:[のノ](?P<branch>\d{{1,2}}|[二三四五六]))?"
    rf"(?:、?第?(?P<paragraph>{NUMERAL})項)?(?P<half>[前後])?"
)
_WORD = "[一-鿿ァ-ヶー]"
# A statute's title: 道路交通法, 覚せい剤取締法, 暴力行為等処罰に関する法律, 昭和二二年政令一六五号
_TITLE = (
    rf"(?:{_WORD}|(?<=覚)せい|たばこ|あへん|及び|びん|(?<=[一-鿿])(?:の|に係る|による|により|を|させる|な)(?=[一-鿿])){{2,50}}"
    r"(?:に関する|ニ関スル)(?:法律|条例|件)"
    rf"|(?:{_WORD}|(?<=覚)せい|たばこ|あへん|(?<=[理薬替物])及び){{0,24}}(?:法|令|条例|規則|罰則|刑訴)"
    rf"|[昭平令][和成]{NUMERAL}年[^、。]{{0,6}}?(?:政令|勅令|法律)第?{NUMERAL}号"
)
TITLE_AT_END = re.compile(f"(?:{_TITLE})$")
LONGEST_TITLE = 64
# What runs into a title from before it: "each", "former", "respectively", the end of the last citation
BEFORE_TITLE = re.compile(r"^(?:.*(?:[条項号]|[前後]段|所為|事実|判示|本文|但書|の点))?(?:各|旧|右|夫々|前記|の)*(?=..)")
# "the same Act", or just "the Act": 同法, 同令, 法
SAME_LAW = re.compile("^.?法$(?<!刑法)|^[同回右]|^令$")
# Laws that define no offence, and whose articles "the same Act" may go on to cite
PROCEDURE = re.compile("訴|少年法|憲法|大赦|裁判所法|応急措置")
# ... and those cited in passing: the Act that raised all fines, regulations, transitional rules
ANCILLARY = re.compile("罰金等?臨時|施行[令規法]|(?<!取締)規則|告示|年.{0,6}法律|改正")
# The court says which offence sets the range: "the gravest, fraud": 最も重い詐欺罪の刑に
GRAVEST = re.compile("重[いきし]([^。]{0,60}?)の(?:刑|一罪)|重[いきし]([^。]{0,60}?)につき?い?て?定め")
# The case's name, "prosecution for theft and fraud": 窃盗、詐欺被告事件
CASE_NAME = re.compile(r"([^。号日()「」]{2,200}?)各?被告事件")
# A breach of a statute, as a charge: 道路交通法違反
BREACH = re.compile("違反")
# "acquitted", "dismissed": the sentences of an order that name what he is not convicted of
NOT_CONVICTED = re.compile("無罪|免訴|公訴を棄却")
DRIVING = re.compile("自動車|運転")


class Conviction(NamedTuple):
    offence: Offence
    gravity: float
    names: tuple[str, ...] = ()  # the defendants whom it concerns, without titles; none for all


def law_passage(reasons: str) -> str:
    """The part of an appeal court's reasons that applies the law for its own sentence."""
    end = max((match.end() for match in FIXES_SENTENCE.finditer(reasons)), default=0)
    start = max(0, end - LONGEST_PASSAGE)
    start = max((match.end() for match in JUDGES_ANEW.finditer(reasons, start, end)), default=start)
    openings = [match.end() for match in APPLIES_LAW.finditer(reasons, start, end)]
    if not openings or not ARTICLE.search(reasons, openings[0], end):
        openings = [match.end() for match in REMAINING_FACTS.finditer(reasons, start, end)][-1:]
    if not openings and start == max(0, end - LONGEST_PASSAGE):
        openings = [reasons.rfind("。", start, max(start, end - 300)) + 1]
    return reasons[max(start, *openings[:1], 0) : end]


def find_convictions(passage: str, header: str, order: str, reasons: str) -> list[Conviction]:
    """The gravest first. Where `passage` cites no offence, it falls back on names, the case's among them."""
    passage = CleanText(passage, (pair for pair in enclosures(passage, 0, len(passage)) if passage[pair[0]] == "(")).text
    cleared = "。".join(filter(NOT_CONVICTED.search, order.split("。")))
    case_name = CASE_NAME.search(header) or CASE_NAME.search(reasons[:LONGEST_PASSAGE])
    charges = case_name[1] if case_name else ""
    convictions = list(_cited(passage, f"{charges}。{passage}。{order}", reasons))
    for words in (passage, charges, order):
        convictions = convictions or [c for c in _named(words) if c.offence.name not in cleared]
    gravest = [next(filter(None, match.groups()), "") for match in GRAVEST.finditer(passage)]

    def rank(conviction: Conviction) -> tuple[int, float]:
        named = [i for i, words in enumerate(gravest, 1) if conviction.offence.name in words]
        return -(len(gravest) in named), -conviction.gravity

    return sorted(convictions, key=rank)


def offences_of(defendant: str | None, convictions: list[Conviction]) -> list[Offence]:
    name = bare_name(defendant or "")
    is_named = any(name in conviction.names for conviction in convictions)
    own = [c.offence for c in convictions if not c.names or name in c.names or not is_named]
    first_of_name: dict[str, Offence] = {}
    for offence in own:
        first_of_name.setdefault(offence.name, offence)
    return list(first_of_name.values())


def _cited(passage: str, wording: str, reasons: str) -> Iterator[Conviction]:
    law, in_passing, position = "", False, 0
    names: tuple[str, ...] = ()
    used_names = set(CRIME_NAME.findall(wording))
    for match in ARTICLE.finditer(passage):
        lead = passage[position : match.start()]
        position = match.end()
        for mention in find_mentions(lead, 0, len(lead)):
            names = tuple(map(bare_name, mention.names)) if mention.names or mention.plural else names
        title = _title(lead)
        if lead.endswith("附則") or ANCILLARY.search(title):
            in_passing = True
        elif title or lead.endswith("同"):
            law, in_passing = law if not title or SAME_LAW.search(title) else title, False
        if in_passing or not law or PROCEDURE.search(law):
            continue
        article = f"{parse_numeral(match['article'])}条" + (f"の{parse_numeral(match['branch'])}" if match["branch"] else "")
        if law != PENAL_CODE:
            statute = law_named(law)
            yield Conviction(Offence(f"{law}違反", law + article, statute.family.value), statute.gravity, names)
        elif found := _penal_crime(article.replace("条", ""), match["half"], used_names):
            name, crime = found
            yield _conviction(name, crime, law + article, reasons)._replace(names=names)


def _title(lead: str) -> str:
    """The statute whose title ends `lead`."""
    if not lead.endswith(("法", "令", "則", "例", "律", "件", "号", "訴")):
        return ""
    title = TITLE_AT_END.search(lead[-LONGEST_TITLE:])
    if not title:
        return ""
    if title[0].endswith(PENAL_CODE):
        return PENAL_CODE
    return title[0] if title[0].endswith("号") else BEFORE_TITLE.sub("", title[0])


def _penal_crime(article: str, half: str | None, used_names: set[str]) -> tuple[str, Crime] | None:
    """The offence under an article, by the name that the judgment uses if it has several."""
    halves = [half] if half else ["前", "後"]
    crimes = CRIMES_OF_ARTICLE.get(article) or [c for h in halves for c in CRIMES_OF_ARTICLE.get(article + h, ())]
    names = [(name, crime) for crime in crimes for name in crime.wording.split("|")]
    return next((pair for pair in names if pair[0] in used_names), names[0] if names else None)


def _conviction(name: str, crime: Crime, section: str | None, context: str) -> Conviction:
    # Until 2007 careless driving was charged as negligence at work.
    on_the_road = name.startswith("業務上過失") and DRIVING.search(context)
    return Conviction(Offence(name, section, (Family.TRAFFIC if on_the_road else crime.family).value), crime.gravity)


def _named(words: str) -> Iterator[Conviction]:
    """The offences that `words` name outright: 窃盗, 道路交通法違反."""
    titles = []
    for breach in BREACH.finditer(words):
        title = _title(words[max(0, breach.start() - LONGEST_TITLE) : breach.start()])
        if len(title) > 2 and not PROCEDURE.search(title):
            titles.append((breach.start() - len(title), breach.end()))
            statute = law_named(title)
            yield Conviction(Offence(f"{title}違反", None, statute.family.value), statute.gravity)
    for name in CRIME_NAME.findall(CleanText(words, titles).text):
        yield _conviction(name, CRIME_NAMED[name], None, words)
