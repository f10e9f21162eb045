"""Pairs the lengths of a sentence into ranges."""

import re
from itertools import pairwise
from typing import NamedTuple

from lawpipes.grounds import Bounds
from lawpipes.lang.he.grounds.lengths import (
    FEW_YEARS,
    NOT_SERVED,
    NUMBER_REACH,
    TIME_WORD,
    Length,
    find_lengths,
    plain,
)
from lawpipes.lang.he.number_words import MONTHS, WORDS

LONGEST_TERM = 600
LONGEST_BOUND = 130
LONGEST_SERVICE = 9

# What any range holds: "between": בין; "up to": ועד; "6-12": 6-12
RANGE_SIGN = re.compile(
    r"בין|עד|וכלה|יעלה|מתחיל|תחילתו|להגיע|העליון|נע מ|-(?:(?<=\d-)|(?<=\d -)|(?<= ל-)| ?\d)"
)
_LEAD = (
    "(?:(?:ל|ל?עונשי?|ל?ענישה|של|ל?מאסר|בפועל|ממש|ל?תקו?פ[הת]|למשך|ב[ןת]|כ|ל?ריצוי|[בל]רף|ה?עליון|קצרה?)"
    "[ -]{0,3}){0,10}"
)
# What leads to a range's upper bound.
# "and up to a term of": ועד לעונש של; "to": ל-; "to imprisonment for": למאסר בפועל למשך
UP_TO = re.compile(
    r"(?<![א-ת])(?:ו?עד|ו?לבין|ובין|ו?ל|לעונש|למאסר|ו?לא [יתע]על[הו] על|וכלה ב?|וסופו ב?"
    r"|וקצהו|ו?שסופו ב?|ומגיע|ו?להגיע(?: אף)?(?: לכדי| עד)?|ו?מסתיים ב"
    rf"|ולהסתיים ב|העליון(?: \S+){{0,4}}? (?:על|הוא|הינו)|העליון)[ -]{{0,3}}{_LEAD}$"
)
# "from": החל מ; "between": בין
FROM = re.compile(
    r"(?<![א-ת])(?:ש?מ?בין|ש?ה?חל|[ית]פחת|לא פחות|אלא |[שה]?מתחיל|ל?התחיל|ש?תחילתו|התחתון"
    r"|(?:[הש]?נע|י?נוע|הוא|הינו) (?=מ))"
)
# "that begins at": המתחיל ב-
BEGINS_AT = re.compile(
    r"(?:מתחיל|תחילתו|החל) [במ]?(?:(?:עונש|מאסר|ענישה|בפועל|של|על|ב[ןת])[ -]){0,4}[- ]{0,2}$"
)
# "and up to": ועד; "and": לבין
PARTS_BOUNDS = re.compile("עד|לבין")
# "a few months in service work": מספר חודשי מאסר בעבודות שירות
IN_SERVICE = re.compile(r"[^.,]{0,35}עבודו?ת ה?שי?רות")
# "and up to": ועד מאסר; "and": לבין מאסר
UNTIL = re.compile("ועד |לבין ")
# "to a term that may be served in": מותנה למאסר שניתן לרצותו ב
TO_SERVICE = re.compile(r"ה? ל(?:עונש )?מאסר (?:\S+ ){0,4}ב")
# "a hyphen": 6 - 12
HYPHEN = re.compile(r" ?- ?")
# "and": 6 ו-12
AND = re.compile(r" ול? ?-? ?")
# "in prison at the lower end, and ": מאסר בפועל ברף התחתון, ו-
AND_UPPER = re.compile(r"[^\d;]{0,40} ו- ?")
# "in prison, which may be served in": מאסר, שיכול וירוצו ב
SERVED_AS = re.compile(r"(?:(?! או |עד|בעוד|אילו)[^.;]){0,90}")
# "disqualification of up to": פסילה בפועל עד
BAN_UP_TO = re.compile("פסילה (?:בפועל )?(?:של )?עד ?$")
# A range of something else.
# "disqualification for a period, from": פסילה לתקופה, מ-
OTHER_PENALTY = re.compile(
    r"(?:פסיל|שליל|מבחן(?! ה?קשר))\S*(?: (?!מאסר)\S+){0,8} \S{0,2}$|(?:תנאי|מותנה),? [הש]י?נו?ע בין $"
    r"|(?:מותנה|תנאי) בן $"
)


class Range(NamedTuple):
    start: int
    end: int
    bounds: Bounds


def ranges_in(text: str, start: int, end: int) -> list[Range]:
    """Those with two bounds, or else one that is open."""
    if not (TIME_WORD.search(text, start, end) and RANGE_SIGN.search(text, start, end)):
        return []
    lengths = find_lengths(text, start, end)
    return find_ranges(text, start, lengths) or list(filter(None, [open_range(text, start, lengths)]))


def open_range(text: str, start: int, lengths: list[Length]) -> Range | None:
    """One with only a lower bound, or with no number at either end."""
    low = next((length for length in lengths if length.kind in ("months", "none")), None)
    if low and BEGINS_AT.search(text, start, low.start):
        return Range(low.start, low.end, [plain(low.value), None])
    vague = [length for length in lengths if length.kind == "some"]
    for before, high in pairwise(() if low and low.kind == "months" else vague):
        if PARTS_BOUNDS.search(text, before.end, high.start):
            return Range(vague[0].start, high.end, [None, None])
    return None


def find_ranges(text: str, start: int, lengths: list[Length]) -> list[Range]:
    """Each is found by its upper bound, and takes as its lower the first length since "between"."""
    ranges: list[Range] = []
    first = 0
    for index, high in enumerate(lengths):
        if index <= first or high.kind in ("none", "other"):
            continue
        before = lengths[index - 1]
        is_hyphened = before.kind in ("bare", "months") and HYPHEN.fullmatch(text, before.end, high.start)
        if not (is_hyphened or _is_paired(text, before, high) or _is_upper_bound(text, before.end, high)):
            continue
        earliest = max(ranges[-1].end if ranges else start, high.start - LONGEST_BOUND)
        openings = [match.end() for match in FROM.finditer(text, earliest, before.start + 1)]
        is_adjacent = before.kind == "bare" and high.start - before.end < len(" ועד ל- ") + 2
        term = next((length for length in reversed(lengths[first:index]) if length.kind != "some"), before)
        if not openings and _is_manner(text, term, before):
            low = term
        elif is_hyphened or is_adjacent or not openings:
            low = before
        else:
            low = _lowest(
                [length for length in lengths[first:index] if length.end > openings[-1]] or [before]
            )
        if not (
            openings
            or is_hyphened
            or is_adjacent
            or PARTS_BOUNDS.search(text, before.end, high.start)
            or (low.kind == "months" and ", לתקופה" not in text[before.end : high.start])
        ):
            continue
        if low.value and OTHER_PENALTY.search(text, max(earliest, low.start - 70), low.start):
            continue
        if BAN_UP_TO.search(text, before.end, high.start):
            continue
        if (bounds := _bounds(text, low, high, bool(is_hyphened))) is not None:
            ranges.append(Range(low.start, high.end, bounds))
            first = index + 1
    return ranges


def _is_manner(text: str, term: Length, manner: Length) -> bool:
    """Whether `manner` only says how `term` is served."""
    return (term.kind, manner.kind) == ("months", "some") and bool(
        SERVED_AS.fullmatch(text, term.end, manner.start)
    )


def _is_paired(text: str, low: Length, high: Length) -> bool:
    """As in "between 6 and 12", or in words."""
    if text.endswith("בין ", 0, low.start) and text[low.end : high.start + 1] == " ו":
        return True
    if low.kind == "some" and high.kind == "months" and text.startswith(", ו", low.end):
        return high.start == low.end + len(", ")  # "8 months, in service work, and twenty months"
    if low.kind == "some" and high.kind == "months" and text.startswith(" ו", low.end):
        return high.start == low.end + len(" ") and not text.startswith("חוד", high.start + 1)
    joint = {"bare": AND, "months": AND_UPPER}.get(low.kind)
    return bool(joint and text.endswith("בין ", 0, low.start) and joint.fullmatch(text, low.end, high.start))


def _is_upper_bound(text: str, after: int, length: Length) -> bool:
    word = WORDS.get(text[length.start : length.end].replace("-", " ").partition(" ")[0])
    if (word and word.prefix in ("ל", "ול")) or text.startswith(("למספר", "לעבודות"), length.start - 1):
        return True
    if length.kind == "some" and UNTIL.search(text, max(after, length.start - NUMBER_REACH), length.start):
        return True
    if length.kind == "some" and TO_SERVICE.fullmatch(text, after, length.start):
        return True
    return bool(UP_TO.search(text, max(after, length.start - 60), length.start))


def _lowest(lengths: list[Length]) -> Length:
    """In "a short term of 3 months in service work" the number counts, but not in "suspended or"."""
    if lengths[0].kind == "some":
        return next((length for length in lengths if _is_exact(length, lengths[0])), lengths[0])
    return next((length for length in lengths if length.kind != "bare"), lengths[-1])


def _is_exact(length: Length, vague: Length) -> bool:
    return length.kind == "months" or (
        length.kind == "none" and length.start - vague.end <= len("י מאסר על ")
    )


def _bounds(text: str, low: Length, high: Length, may_be_reversed: bool) -> Bounds | None:
    if high.kind == "some":
        if low.kind == "months" and (low.value or 0) > LONGEST_SERVICE and IN_SERVICE.match(text, high.start):
            return [None, plain(low.value)]  # told from the top down
        return [plain(low.value), None] if low.kind in ("none", "months") else None
    assert high.value is not None
    top, bottom = high.value, low.value
    if high.kind == "bare":
        is_elliptic = (
            may_be_reversed
            and text.endswith(("תחם של ", "תחם "), 0, low.start)
            and max(top, bottom or 0) > FEW_YEARS
        )
        if not (low.kind == "months" or is_elliptic or text.startswith((" מאסר", " לחודשי"), high.end)):
            return None
        top *= _unit(text, low) if low.kind == "months" else 1
    elif NOT_SERVED.match(text, high.end):
        return None
    if low.kind == "bare" and bottom is not None:
        scaled = bottom * _unit(text, high)
        # In "18 to 4 years" the first number is months.
        bottom = scaled if scaled <= top or may_be_reversed else bottom
    elif low.kind == "other" or (low.kind == "months" and NOT_SERVED.match(text, low.end)):
        bottom = 0
    if bottom is not None and bottom > top:
        if not may_be_reversed:
            return None
        bottom, top = top, bottom
    return [plain(bottom), plain(top)] if 1 <= top <= LONGEST_TERM and bottom != top else None


def _unit(text: str, length: Length) -> float:
    """In months, of the first unit that `length` names."""
    words = (WORDS.get(word) for word in text[length.start : length.end].split())
    return next((word.value for word in words if word and word.unit == MONTHS), 1)
