"""The term that the prosecution asks for, or agrees to."""

from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.clauses import Order
from lawpipes.lang.zh.asked_terms import TERM, UNCOMBINED, bounds_of, names_prison
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.rules.attribution import Attribution, Statement, Voice
from lawpipes.rules.requests import as_ordered

# "asks for": 具體求刑, 求處; in an indictment "please impose": 請量處
ASKS = folded_pattern("求[刑處]|求為?[量判科]處|建議[量判科]處|請[^，。]{0,6}?(?:[量判科]處|處以)")
PROSECUTOR = folded_pattern("檢察官|公訴|起訴書|聲請人")
ANOTHER_PARTY = folded_pattern("辯護人|告訴人|被害人|被告(?<![對就]被告)(?=[^，。]{0,6}(?:表示|請求|求))")
# "in all": 應執行
COMBINED = folded("執行")
# What the court then says of the request, or does: "too heavy", "fitting", "therefore"
REQUEST_END = folded_pattern("[。；]|[尚稍略容誠核][屬嫌有]|過[重輕]|適當|惟|然|本院|爰|等語")
SPEAKER_REACH = 60
# A bargain: "what they agreed is", 其合意內容為; "as in the order", 合意內容如主文所示
AGREED = folded_pattern("(?:合意|協商)之?內容(?:為|如下|略以|(?P<ordered>即?詳?如(?:本?判決)?主文))")


def find_requests(attribution: Attribution, start: int, end: int, is_indictment: bool) -> Iterator[Statement]:
    text = attribution.text
    for cue in ASKS.finditer(text, start, end):
        reach = max(attribution.block_at(cue.start())[0], cue.start() - SPEAKER_REACH)
        prosecutor = max((m.end() for m in PROSECUTOR.finditer(text, reach, cue.start())), default=None)
        if is_indictment or (prosecutor and not ANOTHER_PARTY.search(text, prosecutor, cue.end())):
            stop = min(end, cue.end() + SPEAKER_REACH * 3)
            closed = REQUEST_END.search(text, cue.end(), stop)
            yield from _asked(attribution, cue.end(), closed.start() if closed else stop)


def _asked(attribution: Attribution, start: int, end: int) -> Iterator[Statement]:
    text = attribution.text
    asked: dict[object, Statement] = {}
    for term in TERM.finditer(text, start, end):
        # The kind of penalty may go unsaid: 求刑3年
        if not (names_prison(term) or term.start() == start) or not (bounds := bounds_of(term)):
            continue
        who = attribution.owners(*term.span())
        statement = Statement("requested", *term.span(), bounds, Voice.PROSECUTION, who)
        if COMBINED not in text[start : term.start()] and (who in asked or text.startswith("、", term.end())):
            statement.value, statement.doubt = None, UNCOMBINED
        asked[who], start = statement, term.end()
    yield from asked.values()


def find_agreed(attribution: Attribution, order: Order) -> Iterator[Statement]:
    """A bargain displaces an earlier request."""
    for agreed in AGREED.finditer(attribution.text):
        if agreed["ordered"]:
            yield from as_ordered(order, *agreed.span(), rank=1)
            return
        end = min(attribution.block_at(agreed.start())[1], agreed.end() + SPEAKER_REACH * 5)
        yield from (replace(statement, rank=1) for statement in _asked(attribution, agreed.end(), end))
