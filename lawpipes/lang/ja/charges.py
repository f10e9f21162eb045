"""The offences of a judgment that leaves out the law: the case's name, checked against the facts found."""

import re
from collections.abc import Sequence
from itertools import pairwise

from lawpipes.lang.ja.convictions import (
    AS_SUBJECT,
    BRACKETED,
    CONSPIRACY,
    LONGEST_PASSAGE,
    Conviction,
    named_in,
    owners,
)
from lawpipes.lang.ja.offence_wording import belies, names_in_facts
from lawpipes.lang.ja.statutes import (
    CRIME_NAME,
    completed,
)
from lawpipes.text.han_numerals import NUMERAL

MOST_COUNTS = 50
# The number of a count of the facts: 第１, or a bare one before another defendant's
COUNT_NUMBER = re.compile(rf"第{NUMERAL}|\d(?=被告人[A-ZＡ-Ｚ甲乙丙丁]は)")
# The case's name, "prosecution for theft and fraud": 窃盗、詐欺被告事件
LONGEST_CASE_NAME = 200
CASE_NAME = re.compile(rf"([^。号日()「」]{{2,{LONGEST_CASE_NAME}}})被告事件")
# Whose charges follow, "against the defendants A and B": 被告人Ａ及び被告人Ｂに対する
AGAINST = re.compile("(?<!及び)(?<![A-ZＡ-Ｚ甲乙丙丁]、)(?=被告(?:人|会社)(?:(?!被告事件).){1,40}?に対する)")
# The same in a database's header, after the label "case name": 事件名　窃盗
LABELLED_CASE_NAME = re.compile("事件名(.{2,200}?)(?:裁判|宣告|判決|$)")
# A charge that gave way to another: 殺人(認定罪名　傷害致死)
AMENDED_CHARGE = re.compile(
    r"(?:(?!に?対する|(?<=対)する|(?<=対す)る)[^、号()]){1,40}\((?:認定罪名|変更後の訴因)[:：、]?([^()]{1,200})\)"
)
# A charge that the court takes up only if the first fails: 危険運転致死(予備的訴因　過失運転致死)
ALTERNATIVE_CHARGE = re.compile(r"\((?:予備|択一)的訴因")
# A short title, given within the case's name: (以下「補助金適正化法」という。)
SHORT_TITLE = re.compile(r"\(以下[^()]{1,40}\)")
# The court's outline of what it convicts of, "this is a case of theft": 本件は、…という窃盗の事案である
OUTLINE = re.compile(r"本件は、?((?:[^。]|。\)){1,1500}?)(?:事案|もの)である")
# Where its story ends, "which is": …盗んだという
STORY_END = re.compile("という|[しっいんれせ][ただ]")
# An offence's name as a verb, "forced him to eat" (食事を強要して), or in his record (詐欺の前科)
IN_PASSING = re.compile(
    f"(?:{CRIME_NAME.pattern})(?=し|す[るべ]|さ[れせ]|罪?等?(?:の前[科歴]|(?:により?る?|で)(?:執行猶予|服役)))"
)


def outline_of(text: str, start: int) -> str:
    """How the court opens its reasons for the sentence, which begin at `start`."""
    outline = OUTLINE.search(text, start, start + LONGEST_PASSAGE)
    return outline[1] if outline else ""


def find_charges(
    header: str, reasons: str, counts: Sequence[str], outline: str, passage: str
) -> list[Conviction]:
    """The case's name, as far as the facts and the court's outline bear it out; or else what those tell."""
    facts = "".join(counts)
    name = _case_name(AMENDED_CHARGE.sub(r"\1", SHORT_TITLE.sub("", header)), reasons[:LONGEST_PASSAGE])
    context = name + passage + facts + outline
    charged = [
        charge._replace(names=owners(part, ("に対する",)))
        for part in AGAINST.split(name)
        for charge in named_in(part, context)
    ]
    done, outlined = _done(counts[:MOST_COUNTS], context), _in_outline(outline, context)
    if not charged or ALTERNATIVE_CHARGE.search(header):
        if charged and outlined:
            return outlined
        return _renamed(done or list(named_in(names_in_facts(outline), context)), outlined) or charged
    # An outline's story is too loose to overrule the charge, and so are facts with a part left out.
    return _as_found(
        charged, _renamed(done, outlined) if done and "中略" not in facts else outlined, facts or outline
    )


def _as_found(charged: list[Conviction], found: list[Conviction], story: str) -> list[Conviction]:
    """The charges, or what the court `found` instead: a lesser offence, an attempt, one defendant's."""
    known = {completed(charge.offence.name) for charge in charged}
    lesser = [each for each in found if completed(each.offence.name) not in known]
    kept = [charge for charge in charged if not (lesser and belies(story, charge.offence.name))]
    # A case's name that tells attempts and aiders apart is surer than our reading of the facts.
    key = str if any(charge.offence.name not in known for charge in charged) else completed
    convictions = lesser if len(kept) < len(charged) else []
    for charge in kept:
        same = [each for each in found if key(each.offence.name) == charge.offence.name]
        convictions += same if same and not charge.names else [charge]
    return convictions


def _done(counts: Sequence[str], context: str) -> list[Conviction]:
    """The offences by their statutory words, each for those who did it."""
    opening = "".join(counts[:1])
    return [
        conviction._replace(
            names=(CONSPIRACY not in opening and owners(count, AS_SUBJECT)) or owners(opening, AS_SUBJECT)
        )
        for before, count in pairwise(["", *counts])
        for conviction in named_in(names_in_facts(count, before), context)
    ]


def _renamed(done: list[Conviction], outlined: list[Conviction]) -> list[Conviction]:
    """Both, but the outline's name for an offence wins."""
    told = {each.offence.name for each in done}
    renamed = {completed(each.offence.name) for each in outlined if each.offence.name not in told}
    kept = [each for each in done if completed(each.offence.name) not in renamed]
    names = {each.offence.name for each in kept}
    return [each for each in outlined if each.offence.name not in names] + kept


def _in_outline(outline: str, context: str) -> list[Conviction]:
    """The names follow the story, or stand in brackets within it."""
    words = "、".join([STORY_END.split(outline)[-1], *BRACKETED.findall(outline)])
    return list(named_in(IN_PASSING.sub("", words), context))


def _case_name(header: str, reasons: str) -> str:
    name = (
        _prosecution_for(header, True)
        or LABELLED_CASE_NAME.search(header)
        or _prosecution_for(reasons, False)
    )
    return name[1] if name else ""


def _prosecution_for(words: str, is_caption: bool) -> re.Match[str] | None:
    """A pattern with an open start is slow, so it is tried only before the words that end it."""
    ends = [end.end() for end in re.finditer("被告事件", words)]
    # A caption may name a case for each defendant.
    ends = ends[::-1] if is_caption and "に対する" in words else ends
    names = (CASE_NAME.search(words, max(0, end - LONGEST_CASE_NAME - 5), end) for end in ends)
    return next(filter(None, names), None)
