"""How an order names people: 被告人Ａ、同Ｂ "defendants A and B", 被告人両名 "both", 同被告人 "the same"."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lawpipes.text.han_numerals import parse_ordinal

DEFENDANT = "被告人"
COMPANY = re.compile("会社|法人|組合")
MOST_DEFENDANTS = 99
SOME_UNNAMED = "the order names only some of the defendants"
UNCOUNTED = "the order does not say how many defendants it sentences"

_TITLE = "被告(?:人|会社|法人|組合)?+"
_HEADCOUNT = r"(?:両|[\d一二三四五六七八九十〇]{1,2})[名社]"
_AND = "(?:、?(?:及び?|および|並びに|ならびに)|[、・と])"
# Published judgments replace names with letters: Ａ, Ｂ２, Ａａ, 甲
_ALIAS = r"(?:[A-ZＡ-Ｚ][a-zａ-ｚA-ZＡ-Ｚ]?\d{0,2}+|[甲乙丙丁戊])"
# Words that end a name, except where they begin a surname (及川, 並木, 各務) or a company's form (合同会社)
_NOT_NAME = (
    f"被告|{_HEADCOUNT}|全員|以外|懲役|禁錮|拘禁刑|罰金|判示|第|等"
    "|及(?!川)|並(?![木河川])|各(?!務)|(?<![合協共])同"
)
_LETTERS = rf"(?:(?!{_NOT_NAME})[^ぁ-ん、。()「」])"
# Kana in a name are told from particles by what follows: 山田さくらを, 株式会社みどり商事を
_KANA = r"(?<![A-ZＡ-Ｚ\d])(?!ら|のみ|とも|に(?![しこな])|から|より)[ぁ-ゑん]{2,4}"
_KANA_WORD = rf"(?:{_KANA}(?=を|、同|、被告|及び|に対し|$)|(?<=会社){_KANA}{_LETTERS}{{1,8}}+)"
_NAME = rf"{_LETTERS}{{1,30}}+(?:こと{_LETTERS}{{1,30}}+)?{_KANA_WORD}?"
# "the same" repeats the title, unless it stands for a penalty or a count: 同Ｂを, but 同１年に, 同第二の罪
_DITTO = r"同(?![\d人条法日年]|[一二三四五六七八九十〇]+[年月万千円の])"
_MEMBER = rf"(?:{_TITLE}(?:{_NAME})?|{_DITTO}{_NAME})"
# Not a co-defendant tried elsewhere (相被告人), nor the rest of a list of others: 証人Ｄ、同Ｅ
_NOT_ANOTHERS = "(?<!相)(?:(?=被告)|(?<![A-ZＡ-Ｚ]、))"
MENTION = re.compile(
    # Testing the first character spares most places the rest.
    "(?=[そ其同右上前各両被A-ZＡ-Ｚ甲乙丙丁戊])"
    rf"(?P<rest>(?:その|其の)[余他]の)?(?P<back>同(?=被告)|右|上記|前記)?(?P<each>[各両])?"
    rf"(?P<members>{_NOT_ANOTHERS}(?:{_MEMBER}|(?<=[、。にし]){_ALIAS}(?!被告)|(?=両名))"
    rf"(?>{_AND}?{_MEMBER}|{_AND}{_NAME}){{0,{MOST_DEFENDANTS}}})"
    rf"(?P<plural>ら|等|たち|達)?(?:の?(?P<count>{_HEADCOUNT})|(?P<all>全員))?"
    r"(?:(?P<except>を除[くき]、?|以外の)|(?=[をにはのがよか]|とも|、?(?:いずれも|それぞれ|各)))"
)
MEMBER = re.compile(rf"(?P<title>{_TITLE})(?P<name>{_NAME})?|{_AND}|同?(?P<bare>{_NAME})")
# In the reasons only letters are safely names, and never those of co-defendants tried below (相被告人).
ALIAS_IN_PROSE = re.compile(rf"(?:(?<!相)(被告人)|、同)({_ALIAS})|。(?![)」])")
HEADCOUNT_IN_PROSE = re.compile(rf"(?<!相)被告人[ら等]?({_HEADCOUNT})")


class Mention(NamedTuple):
    start: int
    end: int
    names: tuple[str, ...]  # with their titles; none for "the defendant" or "the defendants"
    plural: bool
    headcount: int | None
    refers_back: bool  # "the same", "the above"
    excluded: tuple[str, ...] | None  # "the defendants other than A"; empty for "the remaining defendants"


def find_mentions(text: str, start: int, end: int) -> Iterator[Mention]:
    excluded = None
    for match in MENTION.finditer(text, start, end):
        if not (match["members"] or match["count"]):
            continue
        names = tuple(_names(match["members"]))
        if match["except"]:
            excluded = names
            continue
        if match["rest"] and excluded is None:
            excluded = ()
        plural = any(match.group("each", "plural", "count", "all")) or excluded is not None
        headcount = 2 if match["each"] == "両" else _headcount(match["count"])
        yield Mention(*match.span(), names, plural, headcount, bool(match["back"]), excluded)
        excluded = None


def _names(members: str) -> Iterator[str]:
    title = DEFENDANT
    found = [member for member in MEMBER.finditer(members) if member["title"] or member["bare"]]
    for member in found:
        title = member["title"] or title
        name = member["name"] or member["bare"] or ""
        # Beside a company, "the defendant" is one of a list: 被告会社及び被告人
        if name or COMPANY.search(title) or len(found) > 1:
            yield title + name


def _headcount(words: str | None) -> int | None:
    return parse_ordinal(words[:-1].replace("両", "2")) or None if words else None


@lru_cache(maxsize=4 * MOST_DEFENDANTS)
def bare_name(name: str) -> str:
    return unicodedata.normalize("NFKC", re.sub(f"^{_TITLE}", "", name))


def identify(name: str, known: Sequence[str | None]) -> str | None:
    """The one of `known` whom `name` means, perhaps by surname or as "the company"; else `name` itself."""
    bare = bare_name(name)
    named = [other for other in known if other]
    if name == DEFENDANT:
        return None
    if not bare:
        same = [other for other in named if COMPANY.search(other)]
    else:
        same = [other for other in named if bare_name(other) == bare]
        if not same and not re.fullmatch(_ALIAS, bare):
            same = [other for other in named if bare in bare_name(other)]
        if not same and COMPANY.search(name):
            same = [other for other in named if COMPANY.search(other) and bare_name(other) in bare]
    return same[0] if len(same) == 1 else name


def name_group(count: int | None, in_order: Sequence[str], text: str) -> tuple[list[str], str | None]:
    """The members of "the defendants", from the names `in_order` or else in all the `text`; and any doubt."""
    stated = max(filter(None, map(_headcount, HEADCOUNT_IN_PROSE.findall(text))), default=None)
    if len(in_order) == count or (count is None and len(in_order) > 1):
        doubt = None if count or stated in (None, len(in_order)) else UNCOUNTED
        # Later statements may name Ｂ first, but the letters follow the indictment.
        are_letters = all(re.fullmatch(_ALIAS, bare_name(name)) for name in in_order)
        return sorted(in_order, key=_alias_order) if are_letters else list(in_order), doubt
    doubt = None if count else UNCOUNTED
    count = count or stated
    names = sorted({*in_order, *_aliases(text)}, key=_alias_order)
    if len(names) == count or (count is None and len(names) > 1):
        return names, doubt
    unnamed = [f"{DEFENDANT}({number})" for number in range(1, (count or 2) - len(in_order) + 1)]
    return sorted([*in_order, *unnamed], key=_alias_order), SOME_UNNAMED if in_order else doubt


def _alias_order(name: str) -> tuple[bool, int, str]:
    """Ａ or 甲 comes first, then the unnamed, then the other names."""
    bare = bare_name(name)
    return bare not in ("A", "甲"), "乙丙丁戊".find(bare), bare


def _aliases(text: str) -> Iterator[str]:
    in_list = False
    for match in ALIAS_IN_PROSE.finditer(text):
        in_list = bool(match[1]) or (in_list and bool(match[2]))
        if in_list:
            yield DEFENDANT + match[2]
