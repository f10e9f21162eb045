"""Whom an order speaks of."""

import re
from collections import Counter
from typing import NamedTuple

from lawpipes.lang.he.number_words import WORDS
from lawpipes.lang.he.statement import Statement

Names = tuple[str | None, ...]
UNNAMED: Names = (None,)
EVERYONE = "*"
DEFENDANT = "נאשם"
PLURAL = ("ים", "ות")

_UNIT = r"""(?:חודשי|חדשי|שנות|שנים|ימי|שעות|שבועות|וחצי|₪|ש"ח)"""
# Not the 12 of "the defendant 12 months", nor a date or a sum.
_NUMBER = (
    rf"(?:[1-9](?! ?\(?{_UNIT})|[1-9]\d(?! ?\(?(?:{_UNIT}|חודש|יום|שנה)))"
    rf"(?!\d|[./]\d|,\d{{3}}| \([א-ת ]{{2,20}}\) {_UNIT})"
)
_JOIN = r"(?: ?[,+] ?(?:ו ?-? ?)?| ו ?-? ?| ?- ?| עד | ו(?:על |את )?[הל]?נאשמ?[םת] (?:מס['.]? ?)?)"
# "defendant 2", "defendants no. 1 and 3", "defendants 1-4", "the second defendant"; appellants likewise
MENTION = re.compile(
    r"(?P<role>נאש[םמ]|מערער|משיב)(?P<ending>ים|ות|ת|ה)?(?![א-ת])"
    rf"(?:,? ?(?:מס(?:פר|['.])? ?)?(?P<numbers>{_NUMBER}(?:{_JOIN}{_NUMBER}){{0,12}})"
    r"| (?P<ordinal>הראשו|השני|השלישי|הרביעי|אחד(?! מ)))?"
)
ORDINALS = {"אחד": 1, "הראשו": 1, "השני": 2, "השלישי": 3, "הרביעי": 4}
RANGE = re.compile(r"(\d+)(?: ?- ?| עד )(\d+)")
# "each of them", "on both"
EACH_OF_THEM = re.compile(r"כל אח[דת] מה[םן]|שניהם|עליהם|כל נאשם")
# "the two defendants", "each of the four defendants"
COUNTED = re.compile(r"([א-ת]+) ה(?:נאשמים|מערערים|משיבים)")
# The caption's list of parties: "1. ...", "2. ..."
LISTED_PARTY = re.compile(r"(?:^|[\n :])([1-9]) ?[.)] ?([א-ת][^\n]*)")
# Beside a party in the caption: "his case has ended", "struck out"
GONE = re.compile("הסתיים|נדון|נגזר|נמחק|ניתן גז|בוטל|זוכה|הופרד|הותל")
# A short line that names a defendant without opening a list for them: "shall report", "from his arrest"
NOT_A_HEADING = re.compile(r"[ית]תייצב|יחל|ערעור|לערער|מעצר|מיום|ב\"כ")
# "on Shimon the following punishments"
BY_NAME = re.compile(r"על (?!ה?נאשמ?|כל |כן|פי )([א-ת'\"]+(?: [א-ת'\"]+)?),? את העונשים")
LONGEST_HEADING = 70
NEAR_VERB = 40
MOST_DEFENDANTS = 10


class Mention(NamedTuple):
    start: int
    end: int
    names: tuple[str, ...]  # empty for the bare "the defendant"


def find_mentions(text: str, start: int, end: int) -> list[Mention]:
    return [Mention(*match.span(), _names(match)) for match in MENTION.finditer(text, start, end)]


def _names(match: re.Match[str]) -> tuple[str, ...]:
    role = match["role"].replace("מ", "ם") if match["role"].startswith("נ") else match["role"]
    listed = match["numbers"]
    if match["ordinal"]:
        return (f"{role} {ORDINALS[match['ordinal']]}",)
    if not listed:
        return (EVERYONE,) if match["ending"] in PLURAL else ()
    if match["ending"] in PLURAL:
        listed = RANGE.sub(lambda ends: " ".join(map(str, range(int(ends[1]), int(ends[2]) + 1))), listed)
    numbers = re.findall(r"\d+", listed)
    is_list = match["ending"] in PLURAL or " ו" in listed
    return tuple(f"{role} {number}" for number in (numbers if is_list else numbers[:1]))


def heading_names(text: str, start: int, end: int) -> Names:
    """Whom a line such as "As to defendant 2:" names."""
    leads_on = text[end - 1] in ":-"
    if not leads_on and end - start > (LONGEST_HEADING // 2 if text[end - 1] == "." else LONGEST_HEADING):
        return ()
    named = [mention.names for mention in find_mentions(text, start, end) if mention.names]
    return named[-1] if named and not NOT_A_HEADING.search(text, start, end) else ()


def addressee_of_verb(statement: Statement, mentions: list[Mention], current: Names) -> Names:
    """Whom "I sentence" addresses: those named after it, or else before it. Empty if it keeps to `current`."""
    verb = statement.start
    before = [mention for mention in mentions if mention.start < verb and mention.names]
    after = [mention for mention in mentions if verb <= mention.start < statement.first_cue]
    if named := next((mention.names for mention in after if mention.names), None):
        return named
    if EACH_OF_THEM.search(statement.text, verb, statement.first_cue):
        return next((mention.names for mention in reversed(before) if len(mention.names) > 1), (EVERYONE,))
    if by_name := BY_NAME.search(statement.words):
        return (by_name[1],)
    if after and current != UNNAMED:
        return ()
    near = [m.names for m in before if verb - m.end < NEAR_VERB and not (after and (len(m.names) > 1 or EVERYONE in m.names))]
    return near[-1] if near else ()


def last_discussed(text: str, start: int, end: int) -> Names:
    """The defendant whose name last opened a paragraph."""
    opening = [
        mention.names
        for mention in find_mentions(text, start, end)
        if len(mention.names) == 1 and EVERYONE not in mention.names and "\n" in text[mention.start - 20 : mention.start]
    ]
    return opening[-1] if opening else ()


def everyone(text: str, body_start: int, order_start: int, role: str) -> tuple[list[str], bool]:
    """Whom "the defendants" means in an order that names none, and whether that is sure."""
    stem = f"ה{role[:-1]}"
    plural = sum(text.count(f"{stem}{role[-1].replace('ם', 'מ')}{ending}", body_start) for ending in PLURAL)
    named = Counter(name for m in find_mentions(text, body_start, len(text)) for name in m.names if role in name)
    singular = text.count(f"ה{role}", body_start) - named.total() - plural * (role != DEFENDANT)
    if singular > 3 * plural and "כל אחד" not in text[order_start : order_start + 300]:
        return [], True  # a slip of the form: one defendant is sentenced
    caption = text[max(0, text.rfind("נגד", 0, body_start)) : body_start].split("חקיקה")[0]
    listed = {f"{role} {number}": party for number, party in LISTED_PARTY.findall(caption)}
    present = [name for name, party in listed.items() if not GONE.search(party)]
    names = present if len(present) > 1 else sorted(named, key=_number)
    counts = [int(WORDS[word].value) for word in COUNTED.findall(text, body_start) if word in WORDS]
    count = counts[-1] if counts and 2 <= counts[-1] <= MOST_DEFENDANTS else None
    if count and len(names) != count:
        frequent = sorted((name for name, _ in named.most_common(count)), key=_number)
        return frequent if len(frequent) == count else [f"{role} {n + 1}" for n in range(count)], False
    if len(names) < 2:
        return [f"{role} 1", f"{role} 2"], count == 2
    return names, set(names) == set(named) or count is not None


def _number(name: str) -> int:
    return int(name.split()[1])
