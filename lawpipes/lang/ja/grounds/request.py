"""The prosecutor's request, which a trial judgment notes in brackets at its end: (求刑　懲役３年)."""

import math
import re
from collections.abc import Iterator

from lawpipes.grounds import Bounds
from lawpipes.lang.clauses import Order
from lawpipes.lang.ja.grounds.account import People
from lawpipes.lang.ja.quantities import DURATION, months
from lawpipes.records import Kind
from lawpipes.rules.attribution import EVERYONE, Statement, Voice, Who

NAME_REACH = 60
LONGEST_NOTE = 2000
_PRISON = "(?:懲役|禁錮|禁固|禁こ|拘禁|拘留)刑?"
# "life", "death"; "three to five years", for a juvenile: 懲役３年以上５年以下
TERM = re.compile(
    rf"(?P<life>無期{_PRISON}|死刑)|{_PRISON}[・:：]?(?P<term>{DURATION})"
    rf"(?:(?:以上|ないし|から)、?(?P<most>{DURATION}))?"
)
# The note: 求刑, then the terms with no verb between. Prose goes on with a particle: 求刑は重すぎる
NOTE = re.compile(
    "[(]求刑は|検察官は(?=[^。]{1,200}を求刑)"
    "|求刑(?<!弁護士の求刑)(?<!参加人の求刑)(?:意見)?(?![はをのがにどすしよとも]|意見[はを])"
    "|検察官の(?:科刑|量刑)?意見(?![はをのがに])|[科量]刑意見[・:： 　]?(?=検察官)"
)
# The note ends at another party's opinion, at a full stop or at the date of the judgment.
NOTE_END = re.compile(
    "弁護人|被害者参加|参加人|。(?!被告[^。]{1,20}(?:懲役|禁錮|拘禁刑))"
    "|(?:令和|平成|昭和)[^)]{2,9}日(?![付のに])|裁判[官長]"
)
# In prose: "the request of seven years", 懲役７年の求刑; "asks for", を求刑; "the request is", 求刑は懲役７年
IN_PROSE = re.compile(f"(?:{TERM.pattern})(?:の|を|という)求刑")
AFTER_PROSE = re.compile("求刑(?:は|である|どおり|の)、?")
# The name may follow in brackets: 懲役３年(被告人Ａ)
NAMED_AFTER = re.compile("[(](被告[^()]{1,20})[)]")
# "on the alternative count": 予備的訴因につき
ALTERNATIVE = re.compile("予備的")
# "as in the order", with no forfeiture or other object after it: 求刑　主文同旨
AS_ORDERED = re.compile("[・:：―－−-]?主文と?(?:同旨|同じ|のとおり)(?=[)、〕]|弁護人|$)")


def find_requests(text: str, people: People, order: Order) -> Iterator[Statement]:
    if "求刑" not in text and "検察官の" not in text:
        return
    read_to = 0
    for note in NOTE.finditer(text):
        if note.start() >= read_to:
            closed = NOTE_END.search(text, note.end(), note.end() + LONGEST_NOTE)
            read_to = closed.start() if closed else min(len(text), note.end() + LONGEST_NOTE)
            yield from _in_note(text, people, note.end(), read_to)
            if same := AS_ORDERED.match(text, note.end()):
                yield from _as_ordered(order, *same.span())
    after = (TERM.match(text, match.end()) for match in AFTER_PROSE.finditer(text))
    for term in (*IN_PROSE.finditer(text), *filter(None, after)):
        reach = max(0, term.start() - NAME_REACH)
        named = list(people.named(max(text.rfind("。", reach, term.start()), reach), term.start()))
        if bounds := _bounds(term):
            who = named[-1].who if named else EVERYONE
            yield Statement("requested", *term.span(), bounds, Voice.PROSECUTION, who, rank=-1)


def _in_note(text: str, people: People, start: int, end: int) -> Iterator[Statement]:
    """Separate terms for one defendant add up, as they do in the order."""
    asked: dict[Who, Statement] = {}
    who = EVERYONE
    for term in TERM.finditer(text, start, end):
        # A name may stand with no particle, so the words before the term are read as if one followed.
        lead = text[start : term.start()]
        bracket = NAMED_AFTER.match(text, term.end())
        who = people.last_named(bracket[1] if bracket else lead, who)
        start = term.end()
        bounds = _bounds(term)
        if not bounds or ALTERNATIVE.search(lead):
            continue
        if earlier := asked.get(who):
            earlier.value = [(a or 0) + (b or 0) for a, b in zip(earlier.value, bounds, strict=True)]
            earlier.end = term.end()
        else:
            asked[who] = Statement("requested", *term.span(), bounds, Voice.PROSECUTION, who)
    yield from asked.values()


def _as_ordered(order: Order, start: int, end: int) -> Iterator[Statement]:
    for clause in order.clauses:
        term = math.inf if clause.kind in (Kind.LIFE, Kind.DEATH) else clause.quantity
        if term and clause.kind in (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE, Kind.DEATH):
            yield Statement("requested", start, end, [term, term], Voice.PROSECUTION, tuple(clause.who))


def _bounds(term: re.Match[str]) -> Bounds | None:
    if term["life"]:
        return [math.inf, math.inf]
    low, high = months(term["term"]), months(term["most"] or term["term"])
    return [low, high] if low and high else None
