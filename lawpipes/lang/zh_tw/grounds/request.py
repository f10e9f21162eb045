"""The term that the prosecution asks for, or agrees to."""

import math
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.grounds import Bounds
from lawpipes.lang.clauses import Order
from lawpipes.lang.tally import tally
from lawpipes.lang.zh.durations import duration, months_in
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.rules.attribution import Attribution, Statement, Voice

# "asks for": 具體求刑, 求處; in an indictment "please impose": 請量處
ASKS = folded_pattern("求[刑處]|求為?[量判科]處|建議[量判科]處|請[^，。]{0,6}?(?:[量判科]處|處以)")
PROSECUTOR = folded_pattern("檢察官|公訴|起訴書|聲請人")
ANOTHER_PARTY = folded_pattern("辯護人|告訴人|被害人|被告(?<![對就]被告)(?=[^，。]{0,6}(?:表示|請求|求))")
PRISON = folded_pattern(r"(?P<life>無期徒刑|死刑)|徒刑|拘役|(?<=求[刑處])(?=\d+[年月個])")
LENGTH = folded_pattern(f"為?{duration('又零')}")
# "from ... to": 6月至1年, 6月以上1年以下
UP_TO = folded_pattern("(?:以上，?|[至到~～])(?:有期徒刑)?")
# "8 to 10 years": 8至10年
SHARES_UNIT = folded_pattern(r"(\d{1,2})[至到~～](?=\d{1,2}個?([年月]))")
# "in all": 應執行
COMBINED = folded("執行")
# What the court then says of the request, or does: "too heavy", "fitting", "therefore"
REQUEST_END = folded_pattern("[。；]|[尚稍略容誠核][屬嫌有]|過[重輕]|適當|惟|然|本院|爰|等語")
UNCOMBINED = "the prosecution asks a term for each count, and none for all"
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
    for penalty in PRISON.finditer(text, start, end):
        if penalty.start() < start or not (term := _term(text, penalty.end(), bool(penalty["life"]))):
            continue
        who = attribution.owners(*penalty.span())
        statement = Statement("requested", penalty.start(), term[1], term[0], Voice.PROSECUTION, who)
        if COMBINED not in text[start : penalty.start()] and (who in asked or text.startswith("、", term[1])):
            statement.value, statement.doubt = None, UNCOMBINED
        asked[who], start = statement, term[1]
    yield from asked.values()


def _term(text: str, start: int, is_life: bool) -> tuple[Bounds, int] | None:
    """The bounds, and where their words end."""
    if is_life:
        return [math.inf, math.inf], start
    if (first := SHARES_UNIT.match(text, start)) and (last := LENGTH.match(text, first.end())):
        return [int(first[1]) * (12 if first[2] == "年" else 1), months_in(last)], last.end()
    length = LENGTH.match(text, start)
    if not length or not (low := months_in(length)):
        return None
    if (to := UP_TO.match(text, length.end())) and (upper := LENGTH.match(text, to.end())):
        return [low, months_in(upper)], upper.end()
    open_ended: dict[str, Bounds] = {"以上": [low, None], "以下": [None, low]}
    return open_ended.get(text[length.end() : length.end() + 2], [low, low]), length.end()


def find_agreed(attribution: Attribution, order: Order) -> Iterator[Statement]:
    """A bargain displaces an earlier request."""
    for agreed in AGREED.finditer(attribution.text):
        if not agreed["ordered"]:
            end = min(attribution.block_at(agreed.start())[1], agreed.end() + SPEAKER_REACH * 5)
            yield from (replace(statement, rank=1) for statement in _asked(attribution, agreed.end(), end))
            continue
        for name in dict.fromkeys(name for clause in order.clauses for name in clause.who):
            fields, _ = tally([clause for clause in order.clauses if name in clause.who], math.inf)
            if term := (fields.get("prison_months") or 0) + sum(fields.get("suspended_months") or ()):
                yield Statement("requested", *agreed.span(), [term, term], Voice.PROSECUTION, (name,), rank=1)
        return
