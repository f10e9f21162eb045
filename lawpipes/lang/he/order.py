"""Finds where a trial court pronounces sentence, and reads it."""

import re
from bisect import bisect_right
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he import wording
from lawpipes.lang.he.cleaning import LIST_MARKER
from lawpipes.lang.he.parties import EVERYONE, everyone
from lawpipes.lang.he.reader import UNNAMED, Names, OrderReader
from lawpipes.lang.he.reconcile import reconcile
from lawpipes.records import Kind

_I = r"(?:אני|הנני|הריני|אנו|אנחנו|הננו|הרינו)"
# Each pattern starts with a literal, which `re` finds many times faster than an alternation.
STEMS = [re.compile(stem) for stem in ("גוזר", "גזור", "טיל", "שית", "י דנ?[ןה]", "ו דנים", "הבאים", "להלן ", "דל(?:הלן|קמן)", "י מ[וחצעפא]", "יושת", "יוטל", "נגזר")]
# The court speaking now: "I sentence", "we impose", "I have decided to impose"
PRONOUNCES = re.compile(
    rf"(?<![א-ת])ו?(?:(?:גוזר(?:ת|ים)?|מטיל(?:ה|ים)?|משית(?:ה|ים)?|[אנ]גזור|[אנ]טיל|אשית)(?![א-ת])"
    rf"|{_I} (?:\S+ )?(?:דן|דנה|דנים)(?![א-ת])|(?:דן|דנה) אני"
    rf"|(?:{_I}|החלט(?:תי|נו)|מחליט(?:ה|ים)?|ראי(?:תי|נו)|מצא(?:תי|נו)|רואה|מוצאת?|הוחלט)"
    rf"(?:,? (?:\S+ ){{0,3}}?| )ל(?:גזור|הטיל|השית)(?![א-ת]))"
)
# "the following punishments", "as follows:"
LIST_FOLLOWS = re.compile(
    r"(?:עונשים|ענשים|ענישה|העונש|רכיבים|עונשי\w*)(?: \S+){0,6}? (?:הבאים|כ?דלקמן|כ?דלהלן|כלהלן|ש?להלן|הם אלה)|(?:כדלקמן|כדלהלן|כלהלן) ?[:-]"
    r"|להלן (?:\S+ )?(?:ה?עונש|גזר)"
)
# "I order", "I oblige", "I activate", "I place under probation": an order only beside a punishment
ORDERS = re.compile(rf"(?<![א-ת])ו?{_I} (?:מורה|מורים|מחייב|מצווה|מעמיד|מפעיל|פוסל|מאריך|מאריכה)|(?<![א-ת])(?:יושת|יוטל|נגזר(?:ים)? בז)")
# "I do not sentence", "when I come to sentence", "the court imposes"
NOT_NOW = re.compile(r"(?<![א-ת])[וש]?(?:לא|איני|אינני|איננו|אין|הייתי|היינו|היה|אם|לו|אילו|בטרם|החוק|המחוקק|הסעיף|שאני|שאנו) (?:\S+ ){0,2}$")
# "Given today ...": the decision ends
CLOSING = re.compile(r"(?:ניתן|ניתנה|נתנה)(?: והודעה?)?(?: היום| בלשכ| ביום| בהעדר| בהיעדר| בנוכחות| במעמד)")
OPEN_QUOTE = re.compile(r'(?:^|[ :(])"[^\n]*$')
CLOSED_QUOTE = re.compile(r'"(?![א-ת])')
# An item that stands alone opens with its length, its noun or "the defendant shall"
ITEM_OPENING = re.compile(
    rf"(?:{LIST_MARKER} ?)?(?:\d|[ול]?(?:עונש|מאסר|קנס|פיצוי|תשלום|צו|של\"[צץ]|התחייבות|פסיל)|(?:\S+ ){{0,3}}(?:חודש|שנ[ותה]|ימי|שעות)"
    r"|(?:\S+ ){0,4}[ית](?:רצה|רצו|י?שא|שלם|שלמו|פצה|בצע|חתום))"
)
# How far the reading goes on without meeting an item, before the first one and after it.
REACH_BEFORE_ITEMS = 500
REACH_BETWEEN_ITEMS = 1_600
# A text this short is an excerpt, which may be all order and have no announcement.
LONGEST_EXCERPT = 1_200
ENDING = 3_000
RESTATED = (Kind.PRISON, Kind.SUSPENDED, Kind.FINE, Kind.RESTITUTION, Kind.ACTIVATED, Kind.COMMUNITY_SERVICE)
Extent = tuple[int, int]


def read_order(text: str, sentences: Sequence[Extent], body_start: int, titled: bool) -> tuple[Order, int | None]:
    """The order and where it starts. `titled` says that the document calls itself a sentence."""
    starts = [start for start, _ in sentences]
    announcements = _announcements(text, sentences, starts, body_start)
    reader = OrderReader(text)
    order_start = _read_announced(reader, sentences, announcements)
    if not any(clause.kind in RESTATED for clause in reader.clauses):
        unannounced = OrderReader(text)
        first = _read_unannounced(unannounced, sentences[bisect_right(starts, body_start - 1) :])
        if len(unannounced.clauses) > len(reader.clauses) and (titled or len(text) <= LONGEST_EXCERPT or reader.clauses):
            reader, order_start = unannounced, first
            if len(text) > LONGEST_EXCERPT:
                reader.doubts.append("no clear order: the items stand without the court's announcement")
    expected = titled or any(is_list for _, is_list in announcements.values())
    return finish(reader, body_start, order_start or 0, expected), order_start


def _announcements(text: str, sentences: Sequence[Extent], starts: list[int], body_start: int) -> dict[int, tuple[int, bool]]:
    """By sentence: where the court's sentencing words begin, and whether a list follows."""
    found = {}
    for index in sorted({bisect_right(starts, match.start()) - 1 for stem in STEMS for match in stem.finditer(text, body_start)}):
        start, end = sentences[index]
        verbs = [verb for verb in PRONOUNCES.finditer(text, start, end) if not NOT_NOW.search(text, max(start, verb.start() - 25), verb.start())]
        listing = LIST_FOLLOWS.search(text, start, end)
        if listing and not verbs and (wording.REPORTED.search(text, max(start, listing.start() - 150), listing.end()) or not wording_is_about_sentence(text, start, end)):
            continue
        cue = verbs[0] if verbs else listing or ORDERS.search(text, start, end)
        if cue is None or _is_quoted(text, cue.start()):
            continue
        if not verbs and not listing and wording.REPORTED.search(text, start, cue.start()):
            continue
        found[index] = (cue.start(), bool(listing) or (bool(verbs) and text[end - 1] in ":-"))
    return found


def wording_is_about_sentence(text: str, start: int, end: int) -> bool:
    return bool(re.search("עונש|ענישה|ענשים|דינו|דינה|דינם|גזר|מחליט|מורה|קובע", text[start:end]))


def _is_quoted(text: str, position: int) -> bool:
    line = text[max(text.rfind("\n", max(0, position - 600), position) + 1, position - 600) : position]
    opened = [match.end() for match in re.finditer(r'(?:^|[ :(])"(?=[^ ])', line)]
    return bool(opened) and not CLOSED_QUOTE.search(line, opened[-1])


def _read_announced(reader: OrderReader, sentences: Sequence[Extent], announcements: dict[int, tuple[int, bool]]) -> int | None:
    text = reader.text
    resume = 0
    passages: list[int] = []
    for first in announcements:
        if first < resume:
            continue
        verb, is_list = announcements[first]
        before = len(reader.clauses)
        if first > 0 and not reader.read_heading(*sentences[first - 1]) and sentences[first][0] - (reader.clauses[-1].end if reader.clauses else 0) > REACH_BETWEEN_ITEMS:
            reader.address(UNNAMED)
        reach, lists = sentences[first][1] + (REACH_BEFORE_ITEMS if is_list else 0), []
        for index in range(first, len(sentences)):
            start, end = sentences[index]
            if index > first and (start > reach or CLOSING.match(text, start)):
                break
            resume = index + 1
            verb_at, opens_list = announcements.get(index, (None, False))
            if opens_list:
                lists.append(len(reader.clauses))
                reach = max(reach, end + REACH_BEFORE_ITEMS)
            if reader.read(start, end, verb_at):
                reach = end + REACH_BETWEEN_ITEMS
        if len(reader.clauses) > before:
            passages.append(sentences[first][0])
            superseded = {id(c) for cut in {before, *lists} for c in _superseded(reader.clauses[:cut], reader.clauses[cut:], cut == before)}
            reader.clauses = [clause for clause in reader.clauses if id(clause) not in superseded]
    if not reader.clauses:
        return None
    announced = [sentences[index][0] for index in announcements if sentences[index][0] <= reader.clauses[0].start]
    return announced[-1]


def _superseded(earlier: list[Clause], later: list[Clause], far: bool) -> list[Clause]:
    """What the reasons foretold gives way to the list that pronounces it."""
    kinds = {(name, clause.kind) for clause in later for name in clause.who}
    sentenced = {name for name, kind in kinds if kind in (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE)}
    anyone = {kind for _, kind in kinds}
    return [
        clause
        for clause in earlier
        if (far and sentenced and (set(clause.who) <= sentenced | {None, EVERYONE}) and (clause.kind != Kind.PRISON or Kind.PRISON in anyone))
        or all((name, clause.kind) in kinds or (name in (None, EVERYONE) and clause.kind in anyone) for name in clause.who)
    ]


def _read_unannounced(reader: OrderReader, sentences: Sequence[Extent]) -> int | None:
    """The items of the ending, where no announcement leads to them."""
    text, first = reader.text, None
    closings = [start for start, _ in sentences[-80:] if CLOSING.match(text, start)]
    ending = (closings[0] if closings else len(text)) - ENDING
    reported_list = False
    for start, end in sentences:
        if start < ending:
            continue
        if text[end - 1] == ":" or not ITEM_OPENING.match(text, start, end):
            reported_list = text[end - 1] == ":" and bool(wording.REPORTED.search(text, start, end))
        if not reported_list and (reader.clauses or ITEM_OPENING.match(text, start, end)) and not wording.REPORTED.search(text, start, end if not reader.clauses else start):
            if reader.read(start, end) and first is None:
                first = start
        elif not reader.clauses:
            reader.read_heading(start, end)
    return first


def finish(reader: OrderReader, body_start: int, order_start: int, expected: bool, role: str = "נאשם") -> Order:
    """Settles who "the defendants" are, and reconciles each one's items."""
    doubts = reader.doubts
    named = list(dict.fromkeys(name for clause in reader.clauses for name in clause.who if name not in (None, EVERYONE)))
    joint = [clause for clause in reader.clauses if clause.who == (EVERYONE,)]
    unnamed = [clause for clause in reader.clauses if clause.who == UNNAMED]
    names: Names = tuple(named) or UNNAMED
    has_own_term = {name for clause in reader.clauses if clause.kind in (Kind.PRISON, Kind.SUSPENDED) for name in clause.who}
    if joint and not (len(named) > 1 and has_own_term >= set(named)):
        roster, sure = everyone(reader.text, body_start, order_start, role)
        names = tuple(dict.fromkeys([*roster, *named])) or UNNAMED
        if not sure:
            doubts.append("the order does not say how many defendants it sentences")
    elif unnamed and named and any(c.kind in (Kind.PRISON, Kind.SUSPENDED) for c in unnamed) and len(named) > 1:
        doubts.append("it is unclear whom some items bind")
    clauses = [
        clause for items in reader.by_defendant(names).values() for clause in reconcile(reader.text, items)
    ]
    return Order(clauses, list(dict.fromkeys(doubts)), expected)
