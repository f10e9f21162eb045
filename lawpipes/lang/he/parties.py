"""Whom an order speaks of."""

import re
from collections import Counter
from typing import NamedTuple

from lawpipes.lang.he.number_words import WORDS

EVERYONE = "*"
_UNIT = r"""(?:חודשי|חדשי|שנות|שנים|ימי|שעות|שבועות|וחצי|₪|ש"ח)"""
# Not the 12 of "the defendant 12 months", nor a date or a sum.
_NUMBER = (
    rf"(?:[1-9](?! ?\(?{_UNIT})|[1-9]\d(?! ?\(?(?:{_UNIT}|חודש|יום|שנה)))(?!\d|[./]\d|,\d{{3}}| \([א-ת ]{{2,20}}\) {_UNIT})"
)
_JOIN = r"(?: ?[,+] ?(?:ו ?-? ?)?| ו ?-? ?| ?- ?| עד | ו(?:על |את )?[הל]?נאשמ?[םת] (?:מס['.]? ?)?)"
# "defendant 2", "defendants no. 1 and 3", "defendants 1-4"; appellants and respondents likewise
MENTION = re.compile(
    rf"(?P<role>נאש[םמ]|מערער|משיב)(?P<ending>ים|ות|ת|ה)?(?![א-ת])"
    rf"(?: ?(?:מס(?:פר|['.])? ?)?(?P<numbers>{_NUMBER}(?:{_JOIN}{_NUMBER}){{0,12}})| (?P<ordinal>הראשו[ןנ]|השני|השלישי|הרביעי))?"
)
ORDINALS = {"הראשון": 1, "הראשונ": 1, "השני": 2, "השלישי": 3, "הרביעי": 4}
RANGE = re.compile(r"(\d+)(?: ?- ?| עד )(\d+)")
# "each of them"
EACH_OF_THEM = re.compile(r"כל אח[דת] מה[םן]|(?:על )?שניהם|עליהם|כל נאשם")
# "the two defendants", "each of the four defendants"
COUNTED = re.compile(r"([א-ת]+) ה(?:נאשמים|מערערים|משיבים)")
# The caption's list of parties: "1. ...", "2. ..."
LISTED_PARTY = re.compile(r"(?:^|[\n :])([1-9]) ?[.)] ?[א-ת]")
# Beside a party in the caption: "his case has ended", "struck out"
GONE = re.compile("הסתיים|נדון|נגזר|נמחק|ניתן גז|בוטל|זוכה|הופרד|הותל")


class Mention(NamedTuple):
    start: int
    end: int
    names: tuple[str, ...]  # empty for the bare "the defendant"


def find_mentions(text: str, start: int, end: int) -> list[Mention]:
    return [Mention(*match.span(), _names(match)) for match in MENTION.finditer(text, start, end)]


def _names(match: re.Match[str]) -> tuple[str, ...]:
    role = match["role"].replace("נאשמ", "נאשם")
    if match["ordinal"]:
        return (f"{role} {ORDINALS[match['ordinal']]}",)
    if not match["numbers"]:
        return (EVERYONE,) if match["ending"] in ("ים", "ות") else ()
    listed = match["numbers"]
    if match["ending"] in ("ים", "ות"):
        listed = RANGE.sub(lambda ends: " ".join(map(str, range(int(ends[1]), int(ends[2]) + 1))), listed)
    elif "נאש" not in listed and " ו" not in listed:
        listed = re.split(r"\D", listed)[0]
    return tuple(f"{role} {number}" for number in re.findall(r"\d+", listed))


def everyone(text: str, body_start: int, order_start: int, role: str) -> tuple[list[str], bool]:
    """The defendants meant by "the defendants" in an order that names none, and whether that is sure."""
    counts = [WORDS[word].value for word in COUNTED.findall(text, body_start) if word in WORDS]
    named = Counter(
        name for mention in find_mentions(text, body_start, order_start) for name in mention.names if role in name
    )
    caption = text[max(0, text.rfind("נגד", 0, body_start)) : body_start].split("חקיקה")[0]
    listed = [
        f"{role} {party[1]}"
        for party in LISTED_PARTY.finditer(caption)
        if not GONE.search(caption[party.end() :].split("\n")[0])
    ]
    names = list(dict.fromkeys(listed)) if len(listed) > 1 else sorted(named, key=lambda name: int(name.split()[1]))
    if counts and 2 <= counts[-1] <= 10 and len(names) != counts[-1]:
        frequent = [name for name, _ in named.most_common(int(counts[-1]))]
        known = len(frequent) == counts[-1]
        return sorted(frequent) if known else [f"{role} {n + 1}" for n in range(int(counts[-1]))], False
    if len(names) > 1:
        return names, set(names) == set(named) or bool(counts)
    plural, singular = text.count(f"ה{role[:-1]}", body_start), text.count(f"ה{role} ", body_start)
    return ([] if 2 * singular > plural else [f"{role} 1", f"{role} 2"]), False
