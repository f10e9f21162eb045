"""The words that lead up to a penalty, which tell whose it is and for what."""

import re
from collections.abc import Collection
from typing import NamedTuple

from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.operative import QUOTED, REVOKED
from lawpipes.lang.zh.phrases import COMMITTED, ITEM_NUMBER, ROLE

LONGEST_NAME = 4

_STOP = f"，。；：“”{QUOTED}{REVOKED}"
# Names run up to a verb: "is guilty of" (犯), "is sentenced" (判处), "is exempt" (免予) ...
_NAMES = rf"(?:(?!判处|判决|[单并]处|免[予于除]|构成|决定|数罪|宣告|适用)[^{_STOP}犯]){{1,120}}"
# "Defendant X": 被告人某某; a careless court says 被告
NAMED_BY_ROLE = re.compile(
    rf"(?<!诉讼)(?:{ROLE}|被告)(?:[、，：（]?(?:{ROLE}|单位)){{0,4}}+[：，]?(?P<names>{_NAMES})"
)
# With no role, the name opens its item, 二、某某犯……, or is the verb's object: 改判某某有期徒刑……
NAMED_ALONE = re.compile(
    rf"(?P<opens>^|{ITEM_NUMBER}|(?<=[{_STOP}]))(?:对|改判)?(?!{ITEM_NUMBER})(?P<names>{_NAMES})(?={COMMITTED})"
    rf"|(?:改判|判处)(?P<object>[^{_STOP}犯]{{2,{LONGEST_NAME}}})$"
)
NAME_SEPARATOR = re.compile(f"、{ROLE}*|[和与及]{ROLE}+")
# What follows a name: "for the offence of" (以……罪), "'s conduct" (的行为), "because" (因), "each" (分别)
AFTER_NAME = re.compile(r"(?<=..)(?:以.{2,}罪.*|的.*|曾?因.*|与[前原其].*|于?\d{4}年.*|以前|分别|共同)$")
# "formerly", "also", "all": 原, 还, 均, which are also the last character of some names
ADVERB = re.compile("[原前曾现还又另均各系]$")
# Words that open a further count: "and also" (又犯), "with the former" (与原犯), "he" (其犯)
NOT_A_NAME = re.compile(
    "^.?$|^(?:[与加并另又其以因原现本新前曾]|连同|合并|同时|之前|此前)|[罪刑所]|被告|有[期限其]"
)
# "guilty of theft": 犯盗窃罪, 以盗窃罪; a slip may drop 罪
CHARGE = re.compile(
    rf"(?:{COMMITTED}有?|犯罪(?=[^所]..?罪)|构成|(?:^|(?<=[{_STOP}、均对]))以(?!危险方法))"
    rf"(?P<charge>(?:(?!判处)[^{_STOP}]){{2,60}}(?<!的定)罪|[^{_STOP}]{{2,30}}?(?=，?判处))"
)
VERDICT = re.compile(NAMED_BY_ROLE.pattern + CHARGE.pattern)
# "his conduct constitutes theft": 其行为已构成盗窃罪
FOUND_TO_CONSTITUTE = re.compile("(?<!不)构成([^，。；犯][^，。；]{1,40}?罪)[，。；]")
# A full stop may stand between the verdict and the sentence: ……犯盗窃罪。判处……
SENTENCE_BREAK = re.compile("(?<!罪)。(?!$)|(?<=无罪)。")
# "for theft, sentences defendant X": 以盗窃罪判处被告人某某
CHARGE_COMES_FIRST = re.compile("罪，?判处$")


class Lead(NamedTuple):
    names: tuple[str, ...]
    charge: str | None
    words: str  # what is left after the names


def read_lead(lead: str, parties: Collection[str]) -> Lead:
    """`parties` are the names that the judgment lists; an excerpt has none."""
    sentence = SENTENCE_BREAK.split(lead)[-1]
    names: tuple[str, ...] = ()
    charge = None
    if found := _last_names(sentence, parties):
        start, words = found
        names, length, charge = _names(words, parties)
        before = re.sub(f"{ROLE}+$", "", sentence[:start])
        if not CHARGE_COMES_FIRST.search(before):
            before = re.split(f"[{_STOP}]", before)[-1]
        lead = before + sentence[start + length :]
    charges = [match["charge"] for match in CHARGE.finditer(lead)]
    return Lead(names, charges[-1] if charges else charge, lead)


def verdicts(order: str) -> dict[str, str]:
    """The first charge that follows each name, in quotations too."""
    return {match["names"]: match["charge"] for match in reversed(list(VERDICT.finditer(order)))}


def only_charge_found(reasons: str) -> str | None:
    found = set(FOUND_TO_CONSTITUTE.findall(reasons))
    return found.pop() if len(found) == 1 else None


def _last_names(sentence: str, parties: Collection[str]) -> tuple[int, str] | None:
    found = [(match.start("names"), match["names"]) for match in NAMED_BY_ROLE.finditer(sentence)]
    # No name follows the role in 被告人因犯…… ("the defendant, because of ...").
    found = [
        (start, words) for start, words in found if len(words) > 1 or words.isascii() or words in parties
    ]
    if found:
        return found[-1]
    for match in NAMED_ALONE.finditer(sentence):
        group = "names" if match["names"] else "object"
        words = match[group]
        unlisted_is_credible = match["opens"] or not parties
        if words in parties or (unlisted_is_credible and not NOT_A_NAME.search(words)):
            found.append((match.start(group), words))
    return found[-1] if found else None


def _names(words: str, parties: Collection[str]) -> tuple[tuple[str, ...], int, str | None]:
    """The names that `words` open with, their length, and any charge that follows without its 犯."""
    charge = None
    if words not in parties:
        words = AFTER_NAME.sub("", words)
    if words.endswith("罪"):
        ends = range(2, LONGEST_NAME + 1)
        end = next((end for end in ends if full_name(words[end:])), None)
        end = end or next((end for end in reversed(ends) if words[:end] in parties), None)
        if end:
            words, charge = words[:end], words[end:] or None
        elif end := next((end for end in ends if full_name(words[end:], slips=True)), None):
            words = words[:end]  # the charge is garbled, and the reasons word it better
    last = NAME_SEPARATOR.split(words)[-1]
    if last not in parties and (last[:-1] in parties or last != words) and ADVERB.search(last):
        words = words[:-1]
    return tuple(filter(None, NAME_SEPARATOR.split(words))), len(words), charge
