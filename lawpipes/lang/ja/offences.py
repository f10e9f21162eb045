"""What each defendant was convicted of, from where the court applies the law to the facts."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse
from typing import NamedTuple

from lawpipes.lang.ja.defendants import bare_name, find_mentions
from lawpipes.lang.ja.offence_wording import names_in_facts
from lawpipes.lang.ja.penalties import count_numbers
from lawpipes.lang.ja.statute_titles import ANCILLARY, PROCEDURE, SAME_LAW, find_statutes, title_at_end
from lawpipes.lang.ja.statutes import (
    BUILDS_ON,
    CRIME_NAME,
    CRIME_NAMED,
    CRIMES,
    CRIMES_OF_ARTICLE,
    PENAL_CODE,
    TODAYS_NAMES,
    law_named,
)
from lawpipes.records import Family, Offence
from lawpipes.text.cjk_sentences import enclosures
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import NUMERAL, parse_numeral

# An appeal court that sentences anew has no heading for it. The passage ends where it fixes the sentence
# ("within the range", "sentences", "of the prescribed penalties") ...
FIXES_SENTENCE = re.compile("範囲内|に処[しす]|処断|量定|量刑し|所定刑中|主文[^。]{0,6}の刑|四五条|４５条")
# ... and begins at "applying the law" or "we give judgment anew": 法令を適用すると, 更に判決する
APPLIES_LAW = re.compile("(?:法令|法律)[をに](?:適用す|照)|法令の適用[)をは](?!誤)")
JUDGES_ANEW = re.compile(
    "(?:更に|更らに|さらに|自ら|直ちに|次のとおり)[^。]{0,12}?判決を?(?:す[べる]|[為な]す)|自判する"
)
# "the facts that the amnesty does not cover", "the remaining facts": 大赦にかからない, その余の事実
REMAINING_FACTS = re.compile("大赦にか[かゝ]らない|その余の(?:事実|罪)")
LONGEST_PASSAGE = 3000
LONGEST_HEADED_PASSAGE = 20_000

# "article 197-3, paragraph 1, latter part": １９７条の３第１項後段
ARTICLE = re.compile(
    rf"第?(?P<article>{NUMERAL})条(?:[のノ](?P<branch>\d{{1,2}}|[二三四五六]))?"
    rf"(?:、?第?(?P<paragraph>{NUMERAL})項)?(?P<half>[前後])?"
)
# The court says which offence sets the range: "the gravest, fraud": 最も重い詐欺罪の刑に
GRAVEST = re.compile("重[いきし]([^。]{0,60}?)(?:の刑|の一罪|につき定め|について定め)")
# The case's name, "prosecution for theft and fraud": 窃盗、詐欺被告事件
LONGEST_CASE_NAME = 200
CASE_NAME = re.compile(rf"([^。号日()「」]{{2,{LONGEST_CASE_NAME}}}?)各?被告事件")
# The same in a database's header, after the label "case name": 事件名　窃盗
LABELLED_CASE_NAME = re.compile("事件名(.{2,200}?)(?:裁判|宣告|判決|$)")
# A charge that gave way to another: 殺人(認定罪名　傷害致死)
AMENDED_CHARGE = re.compile(r"[^、号()]{1,40}\((?:認定罪名|変更後の訴因)[:：、]?([^()]{1,80})\)")
# A charge that the court takes up only if the first fails: 危険運転致死(予備的訴因　過失運転致死)
ALTERNATIVE_CHARGE = re.compile(r"\((?:予備|択一)的訴因")
# A short title, given within the case's name: (以下「補助金適正化法」という。)
SHORT_TITLE = re.compile(r"\(以下[^()]{1,40}\)")
# The court's outline of what it convicts of, "this is a case of theft": 本件は、…という窃盗の事案である
OUTLINE = re.compile(r"本件は、?((?:[^。]|。\)){1,1500}?)(?:事案|もの)である")
# Where its story ends, "which is": …盗んだという
STORY_END = re.compile("という|[しっいんれせ][ただ]")
BRACKETED = re.compile(r"\([^()]*\)")
# An offence's name as a verb, "forced him to eat": 食事を強要して
AS_VERB = re.compile(f"(?:{CRIME_NAME.pattern})(?=し|す[るべ]|さ[れせ])")
# "acquitted", "dismissed": the sentences of an order that name what he is not convicted of
NOT_CONVICTED = re.compile("無罪|免訴|公訴を棄却")
# "was sentenced to", "previous conviction": …に処せられ, 前科
EARLIER_SENTENCE = re.compile("処せられ|前科")
# "counts 1 to 3 and 5", and not a paragraph or a statute's number: 第１ないし第３及び第５
_COUNTS = rf"第{NUMERAL}(?:(?:ないし|乃至|から|、|及び)同?第?{NUMERAL}){{0,20}}+(?![条項号審])"
# Which facts an article is cited for, by their count or as in 密輸入の点 ("as to the smuggling")
AS_TO = "の点"
TOPIC = re.compile(f"{_COUNTS}|[一-鿿]{{2,12}}{AS_TO}")
# What stands between two articles of one citation: an item's number, and a comma
BETWEEN_ARTICLES = re.compile(r"(?:[、第号項段前後及び同法刑\d]){0,12}")
# The single kind of imprisonment, which came after the sexual offences were renamed
TODAYS_LAW = re.compile("拘禁刑")
# "died", "killed": 死亡させ, 死に至らしめ, 殺害
DEATH = re.compile("死亡|死に[至致]|殺害")
# "suffered an injury", "to heal": 傷害を負わせ, 加療, 全治
INJURY = re.compile("傷害を|加療|全治")
# "car", "driving": 自動車, 運転
DRIVING = re.compile("自動車|運転")


class Conviction(NamedTuple):
    offence: Offence
    gravity: float
    names: tuple[str, ...] = ()  # the defendants whom it concerns, without titles; none for all
    topics: Sequence[str] = ()  # the words that say which facts its article is cited for


def law_passage(reasons: str) -> str:
    """The part of an appeal court's reasons that applies the law for its own sentence."""
    end = max((match.end() for match in FIXES_SENTENCE.finditer(reasons)), default=len(reasons))
    start = max(0, end - LONGEST_PASSAGE)
    start = max((match.end() for match in JUDGES_ANEW.finditer(reasons, start, end)), default=start)
    openings = [match.end() for match in APPLIES_LAW.finditer(reasons, start, end)]
    if not openings or not ARTICLE.search(reasons, openings[0], end):
        openings = [match.end() for match in REMAINING_FACTS.finditer(reasons, start, end)][-1:]
    if not openings and start == max(0, end - LONGEST_PASSAGE):
        openings = [reasons.rfind("。", start, max(start, end - 300)) + 1]
    return reasons[max(start, *openings[:1], 0) : end]


def outline_of(text: str, start: int) -> str:
    """How the court opens its reasons for the sentence, which begin at `start`."""
    outline = OUTLINE.search(text, start, start + LONGEST_PASSAGE)
    return outline[1] if outline else ""


def find_convictions(
    passage: str, header: str, order: str, reasons: str, facts: str, outline: str
) -> list[Conviction]:
    """The gravest first. Where `passage` cites no offence, it falls back on names and on the `facts`."""
    earlier = reasons[: max(0, reasons.rfind(passage))][-LONGEST_PASSAGE:]
    gravest = "".join(GRAVEST.findall(passage, 0, LONGEST_HEADED_PASSAGE)[-1:])
    is_story = bool(facts) and passage[-len(facts) :] in facts  # no law is applied; its names are anyone's
    passage = _without_brackets(passage[:LONGEST_HEADED_PASSAGE])
    cleared = "。".join(filter(NOT_CONVICTED.search, order.split("。")))
    charges = _charges(header[:LONGEST_PASSAGE], reasons, facts, outline)
    context = f"{charges}。{passage}。{order[:LONGEST_PASSAGE]}"
    convictions = list(_cited(passage, earlier, context))
    if (facts or outline) and not convictions:
        convictions = [c for c in _named(charges, context) if c.offence.name not in cleared]
    for words in ("" if is_story else passage, charges, order[:LONGEST_PASSAGE]):
        convictions = convictions or [
            c for c in _named(words, context + earlier) if c.offence.name not in cleared
        ]
    if not (convictions or cleared or facts):
        convictions = _of_one_family(_without_brackets(reasons[:LONGEST_HEADED_PASSAGE]), context)
    return sorted(convictions, key=lambda conviction: _rank(conviction, gravest), reverse=True)


def _charges(header: str, reasons: str, facts: str, outline: str) -> str:
    """The case's name, unless it leaves a choice; else what the facts and the court's outline tell."""
    name = _case_name(AMENDED_CHARGE.sub(r"\1", SHORT_TITLE.sub("", header)), reasons[:LONGEST_PASSAGE])
    if name and not ALTERNATIVE_CHARGE.search(header):
        return name
    named = _names_in_outline(outline)
    if named and name:
        return named
    return "、".join(filter(None, (named, names_in_facts(facts) or names_in_facts(outline)))) or name


def _names_in_outline(outline: str) -> str:
    """They follow the story, or stand in brackets within it."""
    words = "、".join([STORY_END.split(outline)[-1], *BRACKETED.findall(outline)])
    return "、".join(conviction.offence.name for conviction in _named(AS_VERB.sub("", words), ""))


def _case_name(header: str, reasons: str) -> str:
    name = _prosecution_for(header) or LABELLED_CASE_NAME.search(header) or _prosecution_for(reasons)
    return name[1] if name else ""


def _prosecution_for(words: str) -> re.Match[str] | None:
    """A pattern with an open start is slow, so it is tried only before the words that end it."""
    ends = (end.end() for end in re.finditer("被告事件", words))
    names = (CASE_NAME.search(words, max(0, end - LONGEST_CASE_NAME - 5), end) for end in ends)
    return next(filter(None, names), None)


def _rank(conviction: Conviction, gravest: str) -> tuple[bool, bool, float]:
    """The court's own words for the gravest offence come before our table."""
    for_its_facts = any(_same_facts(topic, gravest) for topic in conviction.topics)
    return conviction.offence.name in gravest, for_its_facts, conviction.gravity


def _of_one_family(reasons: str, context: str) -> list[Conviction]:
    """The offences that the reasons name, outside his record, if all are alike and need no choosing."""
    reasons = "。".join(filterfalse(EARLIER_SENTENCE.search, reasons.split("。")))
    named = list(_named(reasons, context + reasons))
    return named if len({conviction.offence.family for conviction in named}) == 1 else []


def _same_facts(topic: str, gravest: str) -> bool:
    """Whether the words for the gravest offence name the act, or the count, that an article is cited for."""
    if topic.endswith(AS_TO):
        return topic.removesuffix(AS_TO) in gravest
    return not _counts(topic).isdisjoint(_counts(gravest))


def _counts(words: str) -> set[int]:
    return {number for counts in re.findall(_COUNTS, words) for number in count_numbers(f"判示{counts}")}


def offences_of(defendant: str | None, convictions: list[Conviction]) -> list[Offence]:
    name = bare_name(defendant or "")
    is_named = any(name in conviction.names for conviction in convictions)
    own = [c.offence for c in convictions if not c.names or name in c.names or not is_named]
    first_of_name: dict[str, Offence] = {}
    for offence in own:
        first_of_name.setdefault(offence.name, offence)
    return list(first_of_name.values())


def _without_brackets(words: str) -> str:
    return CleanText(words, (pair for pair in enclosures(words, 0, len(words)) if words[pair[0]] == "(")).text


def _cited(passage: str, earlier: str, context: str) -> Iterator[Conviction]:
    """The offences whose articles `passage` cites. "The Act" may be one named `earlier`."""
    law = next((title for title, _ in reversed(list(find_statutes(_without_brackets(earlier))))), "")
    in_passing, position = False, 0
    topics: list[str] = []
    names: tuple[str, ...] = ()
    charged = CRIME_NAME.findall(context)
    used_names = [*charged, *CRIME_NAME.findall(earlier)]
    building = ""
    for match in ARTICLE.finditer(passage):
        lead = passage[position : match.start()]
        position = match.end()
        topics = TOPIC.findall(lead)[-2:] or topics
        for mention in find_mentions(lead, 0, len(lead)):
            names = tuple(map(bare_name, mention.names)) if mention.names or mention.plural else names
        law = next((title for title, end in find_statutes(lead) if lead.startswith("違反", end)), law)
        title = title_at_end(lead)
        if lead.endswith("附則") or ANCILLARY.search(title) or passage.startswith("による改正", position):
            in_passing = True
        elif title or lead.endswith("同"):
            law, in_passing = law if not title or SAME_LAW.search(title) else title, False
        if in_passing or not law or PROCEDURE.search(law):
            continue
        article = _article(match)
        number = article.replace("条", "")
        is_base = BETWEEN_ARTICLES.fullmatch(lead) and number in BUILDS_ON.get(building, "").split()
        building = building if is_base else number
        code = law if law == PENAL_CODE else law_named(law).law
        name = _crime_under(code, number, match["half"], used_names, context + earlier)
        if name and not (is_base and name not in charged):
            yield _of_crime(name, law + article, context + earlier)._replace(names=names, topics=topics)
        elif law != PENAL_CODE and not any(code == crime.law for crime in CRIMES):
            yield _under_statute(law, law + article)._replace(names=names, topics=topics)


def _article(match: re.Match[str]) -> str:
    """A match of `ARTICLE` in digits, without its paragraph: 197条の3."""
    branch = f"の{parse_numeral(match['branch'])}" if match["branch"] else ""
    return f"{parse_numeral(match['article'])}条{branch}"


def _crime_under(law: str, article: str, half: str | None, used_names: list[str], context: str) -> str | None:
    """The offence under an article, by the name that the judgment uses if it has several."""
    halves = [half] if half else ["前", "後"]
    crimes = CRIMES_OF_ARTICLE.get((law, article)) or [
        crime for each in halves for crime in CRIMES_OF_ARTICLE.get((law, article + each), ())
    ]
    names = [name for crime in crimes for name in crime.wordings.split("|")]
    if used := next((name for name in used_names if name in names), None):
        return used
    if TODAYS_LAW.search(context):
        names = [name for name in TODAYS_NAMES if name in names] or names
    if half or not any("致死" in name for name in names):
        return next(iter(names), None)
    # Unnamed, an offence that may cause death or injury is told by the harm, and else names both.
    harms = (
        ("致死",) if DEATH.search(context) else ("致傷", "傷害") if INJURY.search(context) else ("致死傷",)
    )
    return next((name for name in names if name.endswith(harms)), names[0])


def _under_statute(title: str, section: str | None) -> Conviction:
    statute = law_named(title)
    return Conviction(Offence(f"{title}違反", section, statute.family.value), statute.gravity)


def _of_crime(name: str, section: str | None, context: str) -> Conviction:
    crime = CRIME_NAMED[name]
    # Until 2007 careless driving was charged as negligence at work, or gross negligence.
    on_the_road = name.startswith(("業務上過失", "重過失")) and DRIVING.search(context)
    return Conviction(
        Offence(name, section, (Family.TRAFFIC if on_the_road else crime.family).value), crime.gravity
    )


def _named(words: str, context: str) -> Iterator[Conviction]:
    """The offences that `words` name outright: 窃盗, 道路交通法違反."""
    statutes = list(find_statutes(words))
    yield from (_under_statute(title, None) for title, _ in statutes)
    rest = CleanText(words, ((end - len(title), end) for title, end in statutes)).text
    yield from (_of_crime(name, None, context) for name in CRIME_NAME.findall(rest))
