"""The prosecutor's request, which a trial judgment notes in brackets at its end: (求刑　懲役３年)."""

import math
import re
from collections.abc import Iterator

from lawpipes.grounds import Bounds
from lawpipes.lang.clauses import Order
from lawpipes.lang.ja.grounds.account import People
from lawpipes.lang.ja.quantities import DURATION, months
from lawpipes.rules.attribution import EVERYONE, Statement, Voice, Who
from lawpipes.rules.requests import as_ordered, imposed_terms

NAME_REACH = 60
LONGEST_NOTE = 2000
_PRISON = "(?:懲役|禁錮|禁固|禁こ|拘禁|拘留)刑?"
# "life", "death"; "three to five years", for a juvenile: 懲役３年以上５年以下; "ditto two years": 同２年
TERM = re.compile(
    rf"(?P<life>無期{_PRISON}|死刑)|(?:{_PRISON}[・:：]?各?|(?<=[きてし、:：A-ZＡ-Ｚ])同(?!年))(?P<term>{DURATION})"
    rf"(?:(?:以上|ないし|から|[~～〜])、?(?:{_PRISON})?(?P<most>{DURATION}))?"
    rf"|長期(?P<longest>{DURATION})、?短期(?P<shortest>{DURATION})"
)
# The note: 求刑, then the terms with no verb between. Prose goes on with a particle: 求刑は重すぎる
NOTE = re.compile(
    "[(]求刑は|検察官は(?=[^。]{1,200}を求刑)"
    "|求刑(?:意見)?(?![はをのがにどすしよとも]|意見[はを])"
    "|検察官の?(?:科刑|量刑)?意見(?![はをのがに])|意見(?<=[刑の]意見)[)】・:：]?(?=検察官)"
)
# Whose opinion follows: "the prosecutor", or "counsel", "the participating victim" and "the bereaved"
SPEAKER = re.compile("(検察官|指定弁護士)|弁護[人側]|被害者|参加(?:人|弁護士)|遺族")
ANOTHERS_REQUEST = re.compile("(?:弁護[人士]|参加人|被害者|遺族)ら?の?(?<!指定弁護士)(?<!指定弁護士の)$")
# The note ends at a full stop or at the date of the judgment.
NOTE_END = re.compile(
    "。(?!被告[^。]{1,20}(?:懲役|禁錮|拘禁刑))|(?:令和|平成|昭和)[^)]{2,9}日(?![付のに])|裁判[官長]"
    "|(?<=[年月])[)]?(?:に対し|のところ|[をは][^求]|[のに]主張)"
)
# "for defendant A", before the word for the request: 被告人Ａに対する求刑
NAMED_BEFORE = re.compile("被告[^()。]{1,40}?(?:に対する|につ(?:き|いて)の?|関係)?[、:：]?(?:検察官の)?$")
ABOVE_REQUEST = "the term is above the request"
UNREAD = "the judgment notes a request, but none was read for this defendant"
# In prose: "the request of seven years", 懲役７年の求刑; "asks for", を求刑; "the request is", 求刑は懲役７年
IN_PROSE = re.compile(f"(?:{TERM.pattern})(?:の|を|という)求刑")
ASKS_IN_PROSE = re.compile("求刑(?<=[のをう]求刑)")
AFTER_PROSE = re.compile("求刑(?:は|である|どおり|の)、?")
# The name may follow in brackets: 懲役３年(被告人Ａ)
NAMED_AFTER = re.compile("[(](被告[^()]{1,20})[)]")
# "on the alternative count": 予備的訴因につき
ALTERNATIVE = re.compile("予備的")
# "as in the order", with no forfeiture or other object after it: 求刑　主文同旨
AS_ORDERED = re.compile("[・:：―－−-]?主文と?(?:同旨|同じ|のとおり)(?=[)、〕]|弁護人|$)")


def find_requests(text: str, people: People, order: Order) -> Iterator[Statement]:
    """A court seldom goes above the request, so one below the term may be misread."""
    imposed = imposed_terms(order)
    for request in _requests(text, people, order):
        terms = (imposed.get(name, 0) for name in (imposed if request.who is None else request.who))
        if request.value and max(terms, default=0) > request.value[1]:
            request.doubt = ABOVE_REQUEST
        yield request
    if imposed and (note := text.rfind("(求刑")) >= 0:
        yield Statement(
            "requested", note, note, None, Voice.PROSECUTION, tuple(imposed), rank=-2, doubt=UNREAD
        )


def _requests(text: str, people: People, order: Order) -> Iterator[Statement]:
    if "求刑" not in text and "意見" not in text:
        return
    read_to = 0
    for note in NOTE.finditer(text):
        reach = max(read_to, note.start() - NAME_REACH)
        if note.start() >= read_to and not ANOTHERS_REQUEST.search(text, reach, note.start()):
            closed = NOTE_END.search(text, note.end(), note.end() + LONGEST_NOTE)
            read_to = closed.start() if closed else min(len(text), note.end() + LONGEST_NOTE)
            whose = NAMED_BEFORE.search(text, reach, note.start())
            yield from _in_note(text, people, whose.start() if whose else note.end(), read_to)
            if same := AS_ORDERED.match(text, note.end()):
                yield from as_ordered(order, *same.span())
    after = (TERM.match(text, match.end()) for match in AFTER_PROSE.finditer(text))
    before = IN_PROSE.finditer(text) if ASKS_IN_PROSE.search(text) else ()
    for term in (*before, *filter(None, after)):
        reach = max(0, term.start() - NAME_REACH)
        named = list(people.named(max(text.rfind("。", reach, term.start()), reach), term.start()))
        if bounds := _bounds(term):
            who = named[-1].who if named else EVERYONE
            yield Statement("requested", term.start(), term.end(), bounds, Voice.PROSECUTION, who, rank=-1)


def _in_note(text: str, people: People, start: int, end: int) -> Iterator[Statement]:
    """Separate terms for one defendant add up, as they do in the order."""
    asked: dict[Who, Statement] = {}
    who, is_prosecutors = EVERYONE, True
    for term in TERM.finditer(text, start, end):
        # A name may stand with no particle, so the words before the term are read as if one followed.
        lead = text[start : term.start()]
        bracket = NAMED_AFTER.match(text, term.end())
        is_prosecutors = _is_prosecutors(lead, is_prosecutors)
        who = people.last_named(bracket[1] if bracket else re.sub("(?:検察官の?)?求刑", "", lead), who)
        start = term.end()
        bounds = _bounds(term)
        if not bounds or not is_prosecutors or ALTERNATIVE.search(lead):
            continue
        if earlier := asked.get(who):
            earlier.value = [(a or 0) + (b or 0) for a, b in zip(earlier.value, bounds, strict=True)]
            earlier.end = term.end()
        else:
            asked[who] = Statement("requested", *term.span(), bounds, Voice.PROSECUTION, who)
    yield from asked.values()


def _is_prosecutors(lead: str, was: bool) -> bool:
    """Whether the term after `lead` is the prosecutor's. Another's opinion in brackets ends with them."""
    speakers = list(SPEAKER.finditer(lead))
    if speakers and ")、" not in lead[speakers[-1].end() :]:
        after = lead[speakers[-1].end() :]
        return bool(speakers[-1][1]) or "求刑" in after[len("弁護士の求刑") :]
    return was or "求刑" in lead or (lead.startswith((")、", ")被告")) and "被告" in lead)


def _bounds(term: re.Match[str]) -> Bounds | None:
    if term["life"]:
        return [math.inf, math.inf]
    low, high = (
        months(term["shortest"] or term["term"]),
        months(term["longest"] or term["most"] or term["term"]),
    )
    return [low, high] if low and high else None
