"""The articles of the Criminal Law that a court cites in its reasons, and for whom."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from lawpipes.grounds import Factor
from lawpipes.lang.zh.names import names_in
from lawpipes.records import Kind, Offence
from lawpipes.rules.leftovers import overwritten
from lawpipes.text.cjk_sentences import enclosures
from lawpipes.text.han_numerals import parse_ordinal

LAST_ARTICLE = 452

_NUMBER = r"[一二三四五六七八九十百零〇两\d]{1,8}+"
CITATION = re.compile(
    # A law's title; the Criminal Law's may lack its marks: 《中华人民共和国刑法》, 刑法第……条
    r"《(?P<title>[^《》]{1,80}(?:《[^《》]{1,40}》[^《》]{0,40})?)》"
    r"|(?P<bare>刑法|(?<![本该同])法|解释|意见|通则|民法典|的规定|纪要|批复|条例)(?=》|第)"
    # "article 133-1": 第一百三十三条之一. Typists drop 第 or 条, but not both.
    rf"|(?:第|(?<=[、，和及》])(?={_NUMBER}条))(?P<number>{_NUMBER})"
    rf"(?:条(?:之(?P<insertion>[一二三四五六])(?![款项]))?|(?=第{_NUMBER}[款、]|之规定))"
    # Several under one 条: 第五十二、五十三条
    rf"|(?:第|(?<=、))(?P<listed>{_NUMBER})(?=(?:、第?{_NUMBER}){{1,8}}条)"
)
CRIMINAL_LAW = re.compile("[中华人民共和国]{0,8}(?:刑法(?:（[^）]*）)?)?")
# The Criminal Law of 1979, whose articles have other numbers: 1979年《中华人民共和国刑法》
OLD_LAW = re.compile("79年|七九年|（1979")
# "under": 依照, which starts a new list of articles
APPLIES = re.compile("依照|依据|根据|按照|适用(?!法律)")
# "for defendant X, also under": 对被告人某某还依照
FOR_WHOM = re.compile(
    "(?:对于?|被告人|上诉人|被告单位)([^，。；]{2,120}?)，?(?:[还另均并应当同时分别]){0,4}(?:依照|依据|根据"
    "|按照|适用|的?行为|$)"
)
# One article's text cites another: 依照本法第二百三十四条
CROSS_REFERENCE = re.compile("(?:本法|本节|依照|适用|犯有?)第[^。，]*")
# Not the court's own citation: counsel's (辩), the court below's (原判), or a mistaken one (不符合, 不当)
NOT_APPLIED = re.compile("辩|提出|原[判审]|一审|不(?:符合|属于|适用|构成|能|予|当)|有误|纠正")
# The articles of the General Part that concern only a defendant with a certain penalty or ground
OF_PENALTIES = {
    **dict.fromkeys(("72", "73", "75", "76"), Kind.SUSPENSION),
    **dict.fromkeys(("52", "53"), Kind.FINE),
    **dict.fromkeys(("38", "39", "41"), Kind.SUPERVISION),
    "37": Kind.NO_PENALTY,
    "48": Kind.DEATH,
}
OF_GROUNDS = {
    "17": Factor.MINOR,
    "23": Factor.ATTEMPT,
    "27": Factor.ACCESSORY,
    "28": Factor.ACCESSORY,
    "65": Factor.RECIDIVIST,
    "68": Factor.COOPERATION,
    "356": Factor.RECIDIVIST,
}
# Other articles that concern only an offence: theft that turns into robbery, and the penalties for graft
CITED_WITH = {"263": ("269",), "382": ("383",), "385": ("383", "386")}
PRINCIPAL_OFFENDER, SEVERAL_CRIMES, WITH_EARLIER_TERM = "26", "69", ("70", "71", "77", "86")


class Cited(NamedTuple):
    article: str  # "133-1" is 第一百三十三条之一
    names: tuple[str, ...]  # empty where the court cites it for all


def find_articles(reasons: str, appendix: str, names: Collection[str]) -> list[Cited]:
    """The last sentence lists the provisions. Some courts cite them along the way, or only append them."""
    quotations = [pair for pair in enclosures(reasons, 0, len(reasons)) if reasons[pair[0]] == "“"]
    *earlier, last = overwritten(reasons, quotations).rstrip("。").split("。")
    sentences = [each for each in earlier if "刑法" in each and not NOT_APPLIED.search(each)]
    found = [cited for each in sentences for cited in _cited(each, names, by_subject=True)]
    found = [*_cited(last, names, by_subject=False), *found]
    return found or list(_cited(CROSS_REFERENCE.sub("", appendix), (), by_subject=False))


def own_articles(
    cited: Collection[Cited], name: str | None, concerned: Mapping[str, Collection[str | None]]
) -> list[str]:
    """Of the articles cited for all, one that `concerned` gives to certain defendants is only theirs."""
    own = (
        each.article
        for each in cited
        if (name in each.names if each.names else name in (concerned.get(each.article) or (name,)))
    )
    return list(dict.fromkeys(own))


def articles_about(
    facts: Collection[str], merged: bool, with_earlier: bool, offences: Iterable[Offence]
) -> set[str]:
    """The articles that may concern a defendant. `facts` are the kinds of penalty and the factors."""
    articles = {article for article, fact in (OF_PENALTIES | OF_GROUNDS).items() if fact in facts}
    articles.update(offence.section for offence in offences if offence.section)
    articles.update([other for article in articles for other in CITED_WITH.get(article, ())])
    articles.update([SEVERAL_CRIMES] * merged, WITH_EARLIER_TERM * with_earlier)
    return articles if Factor.ACCESSORY in facts else articles | {PRINCIPAL_OFFENDER}


def citations(sentence: str) -> Iterator[tuple[re.Match[str], str | None]]:
    """Each title or number that `sentence` cites, with its article if that is one of the Criminal Law."""
    is_criminal_law, position = False, 0
    for match in CITATION.finditer(sentence):
        article = None
        if title := match["title"] or match["bare"]:
            lead = sentence[max(position, match.start() - 12) : match.start()]
            is_criminal_law = bool(CRIMINAL_LAW.fullmatch(title)) and not OLD_LAW.search(lead + title)
        elif (
            is_criminal_law
            and 0 < (number := parse_ordinal(match["number"] or match["listed"])) <= LAST_ARTICLE
        ):
            article = f"{number}-{parse_ordinal(match['insertion'])}" if match["insertion"] else str(number)
        position = match.end()
        yield match, article


def _cited(sentence: str, names: Collection[str], by_subject: bool) -> Iterator[Cited]:
    position = 0
    owners: tuple[str, ...] = ()
    for match, article in citations(sentence):
        gap, position = sentence[position : match.start()], match.end()
        if len(names) > 1 and len(gap) > 1:
            whom = FOR_WHOM.findall(gap.rpartition("，")[2] if "对" not in gap[-40:] else gap[-120:])
            named = names_in(gap if by_subject else whom[-1] if whom else "", names)
            owners = named or (() if APPLIES.search(gap) and not by_subject else owners)
        if article:
            yield Cited(article, owners)
