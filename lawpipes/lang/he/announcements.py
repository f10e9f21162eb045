"""The sentences in which a trial court may be pronouncing sentence."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from lawpipes.lang.he import wording
from lawpipes.lang.he.cleaning import LIST_MARKER

Extent = tuple[int, int]


class Force(IntEnum):
    ITEM = 0  # only shaped like an item: "12 months' imprisonment."
    ORDER = 1  # "I order", "there shall be imposed"
    PROPOSED_LIST = 2  # one judge of a panel
    SENTENCE = 3  # "I sentence"
    LIST = 4  # "... to the following punishments:"


class Announcement(NamedTuple):
    start: int  # of the court's own words within the sentence
    force: Force


_I = r"(?:אני|הנני|הריני|אנו|אנחנו|הננו|הרינו)"
# A piece of each cue below. `re` finds a literal many times faster than an alternation.
STEMS = [
    re.compile(stem)
    for stem in ("גוזר", "גזור", "טיל", "שית", " ד[ןנ](?:ה|ים|ות)? ", "לדון", "בהטלת", "הבאים", "להלן ?[:ה]", "לקמן", "י מ[וחצעפא]", "י קובע", "מחייב", "ו[שט][תל]", "נגזר [בד]")
]
# The court speaking now: "I sentence", "we impose", "I have decided to impose"
PRONOUNCES = re.compile(
    r"(?<![א-ת])ו?(?:(?:גוזר(?:ת|ים|ות)?|מטיל(?:ה|ים|ות)?|משית(?:ה|ים|ות)?|[אנ]גזור|אטיל|נטיל|[אנ]שית)(?![א-ת])"
    rf"|{_I} (?:\S+ )?(?:דן|דנה|דנים|דנות)(?![א-ת])|(?:דן|דנה) אני"
    rf"|(?:{_I}|החלט(?:תי|נו)|מחליט(?:ה|ים)?|ראי(?:תי|נו)|מצא(?:תי|נו)|רואה|מוצאת?|הוחלט|אציע|מציעה?)"
    r",? (?:(?!לא |שלא |אין |כי )\S+ ){0,4}?ו?ל(?:גזור|הטיל|השית|דון את)(?![א-ת])|מסתפק\w? (?:אני )?בהטלת)"
)
# "the following punishments", "as follows:"
LIST_FOLLOWS = re.compile(
    r"(?:עונשים|ענשים|ענישה|העונש|רכיבים|עונשי\w*),?(?: (?!ה(?:נתונים|שיקולים|נסיבות|נימוקים|טעמים|דברים))\S+){0,6}? (?:הבאים|הבאה|כ?דלקמן|כ?די?להלן|כלהלן|ש?להלן|הם אלה)(?![א-ת])"
    r"|(?:כדלקמן|כדי?להלן|כלהלן|(?<!ש)להלן|אלה) ?[:-]\w?$|להלן (?:\S+ )?(?:ה?עונש|גזר)"
)
# What a list without a sentencing verb must be about: punishment, "his sentence", "I decide"
ABOUT_SENTENCE = re.compile("עונש|ענישה|ענשים|דינ[והם]|גזר|גזור|מחליט|מורה|קובע")
# "the range is as follows", but not "a punishment within the range, as follows"
ABOUT_RANGE = re.compile(r"^(?!.*(?:העונשים|עונש[והם] של|לגזור|להטיל|להשית|בתוך מתח|בגדרי)).*מתח[םמ]")
# "I order", "I oblige", "I activate", "shall be imposed", "is hereby imposed"
ORDERS = re.compile(
    rf"(?<![א-ת])ו?(?:(?P<court>{_I} (?:קובע\w* כי הנאשמ?[םת] [ית]|מור[הי]|מחייב|מצוו|מעמיד|מפעיל|פוסל|מאריכ?)|מחייב\w? אני)"
    r"|יושתו?|יוטלו?|ש?(?:מוטל|מושת)(?:ים|ת|ות)? (?!לפתח)|נגזר(?:ים)? (?:בז|דינ)|(?:ראוי|מוצדק|נכון|יש) ל(?:הטיל|גזור|השית))"
)
# "I do not sentence", "had I imposed", "the law imposes"
NOT_NOW = re.compile(
    r"(?<![א-ת])[וש]?(?:לא|איני|אינני|איננו|אין|הייתי|היינו|היה|אם|לו|אילו|בטרם|החוק|המחוקק|הסעיף)"
    r" (?:[^\s,]+ ){0,2}$"
)
# One judge of a panel: "I propose to my colleagues"
PROPOSES = re.compile("מציע|אציע|דעתי (?:ת|נ)שמע|תי?שמע דעתי")
# "Given today ...": the decision ends
CLOSING = re.compile(r"[<\s]{0,3}(?:ניתן|ניתנה|נתנה)(?: והודעה?)?(?: היום| בלשכ| ביום| בהעדר| בהיעדר| בנוכחות| במעמד)")
OPENING_QUOTE = re.compile(r'(?:^|[ :(])"(?=[^ ])')
CLOSING_QUOTE = re.compile(r'"(?![א-ת])')
# An item that stands alone opens with its length, its noun or "the defendant shall"
ITEM_OPENING = re.compile(
    rf"(?:{LIST_MARKER} ?)?(?:(?:על )?ה?נאשמ?[םת] \d ?[:-] ?)?(?:[ול]?(?:עונש|עבודות|מאסר|קנס|פיצוי|תשלום|צו |של\"[צץ]|התחייבות|פסיל|הפעלת)"
    r"|(?:\S+ ){0,4}?ל?(?:חודשי|חדשי|חודש|שנות|שנת|שנתיים|שנים|שנה|ימי|יום|שעות)\w{0,2} (?:\S+ ){0,2}?(?:מאסר|של\"[צץ]|עבודות|שירות|בפועל|על[ -]תנאי)"
    r"|(?:\S+ ){0,8}?(?:[ית](?:רצה|רצו|י?שא|שלם|שלמו|פצה|בצע|חתום|י?אסר)|נידון בז|נדון בז)|(?:בגין|בתיק|בת\"פ) .{0,90}?[:,-] ?(?:\d|מאסר))"
)
LONGEST_QUOTE = 600
LOOK_BACK = 150
ENDING = 3_500


def find_announcements(text: str, sentences: Sequence[Extent], body_start: int) -> dict[int, Announcement]:
    """By the index of their sentence."""
    starts = [start for start, _ in sentences]
    hits = {bisect_right(starts, match.end() - 1) - 1 for stem in STEMS for match in stem.finditer(text, body_start)}
    found = {index: _announcement(text, *sentences[index]) for index in sorted(hits)}
    return {index: cue for index, cue in found.items() if cue and not _is_quoted(text, cue.start)}


def find_bare_items(text: str, sentences: Sequence[Extent], body_start: int) -> dict[int, Announcement]:
    """The sentences of the ending that are shaped like items and stand in nobody else's list."""
    closing = next((start for start, _ in sentences if start > body_start + 300 and CLOSING.match(text, start)), len(text))
    found = {}
    in_reported_list = False
    for index, (start, end) in enumerate(sentences):
        if not max(body_start, closing - ENDING) <= start < closing:
            continue
        if not ITEM_OPENING.match(text, start, end):
            if text[start - 1] == "\n":
                in_reported_list = False
            is_reported = wording.REPORTED_LIST.search(text, start, end) or ABOUT_RANGE.match(text[start:end])
            in_reported_list |= text[end - 1] == ":" and bool(is_reported)
        elif not in_reported_list and not wording.REPORTED.search(text, start, min(end, start + LOOK_BACK)) and not _is_quoted(text, start + 1):
            found[index] = Announcement(start, Force.ITEM)
    return found


def _announcement(text: str, start: int, end: int) -> Announcement | None:
    listing = LIST_FOLLOWS.search(text, start, end)
    is_proposal = PROPOSES.search(text, start, end)
    for verb in PRONOUNCES.finditer(text, start, end):
        if not NOT_NOW.search(text, max(start, verb.start() - 25), verb.start()):
            force = Force.LIST if listing or text[end - 1] in ":-" else Force.SENTENCE
            return Announcement(verb.start(), Force.PROPOSED_LIST if is_proposal else force)
    order = ORDERS.search(text, start, end)
    speaks = order is not None and order["court"] is not None
    lead = order.start() if order and speaks else start
    if listing and ABOUT_SENTENCE.search(text, start, end) and not ABOUT_RANGE.match(text[start:end]):
        if not wording.REPORTED_LIST.search(text, max(lead, listing.start() - LOOK_BACK), listing.end()):
            force = Force.PROPOSED_LIST if is_proposal else Force.LIST
            return Announcement(min(listing.start(), order.start() if order else end), force)
    elif order and not NOT_NOW.search(text, max(start, order.start() - 25), order.start()) and not wording.REPORTED_LIST.search(text, lead, order.start()):
        return Announcement(order.start(), Force.ORDER)
    return None


def _is_quoted(text: str, position: int) -> bool:
    line = text[max(0, position - LONGEST_QUOTE) : position].rpartition("\n")[2]
    opened = [match.end() for match in OPENING_QUOTE.finditer(line)]
    return bool(opened) and not CLOSING_QUOTE.search(line, opened[-1])
