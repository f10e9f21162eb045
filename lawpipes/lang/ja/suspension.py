"""Suspension (執行猶予), whole or partial, and the probation that may go with it."""

import re
from collections.abc import Iterator

from lawpipes.lang.clauses import Clause
from lawpipes.lang.ja.dock import WHOSE_SUSPENSION, Dock, Names, Penalty
from lawpipes.lang.ja.penalties import FINE, IMPRISONMENT, PENALTY_WORD, count_numbers
from lawpipes.lang.ja.quantities import DURATION, months
from lawpipes.lang.ja.statements import Statement
from lawpipes.records import Kind

# "each", "respectively", "all of them"
EACH = re.compile("各|それぞれ|夫々|い[ずづ]れも|[孰何]れも")
# How long a suspension runs: ３年間, 執行を３年猶予する
PERIOD = re.compile(rf"({DURATION})(?:の?間|(?=、?猶予|、?(?:その|右)?刑の))")
# "suspend", but not "the part that is (not) suspended", to which detention is credited: 猶予しない部分に
SUSPENDS = re.compile("猶予(?![ぁ-ん]{1,8}部分|の期間|期間中)")
# The short form that reports use, "3 years, suspended for 5": 懲役３年、執行猶予５年
SHORT_FORM = re.compile(rf"執行猶予(?:期間)?({DURATION})")
# "six months, being part of the term": その刑の一部である懲役６月, その刑のうち６月
PARTLY = re.compile("一部|残[り余]|うち|(?<=[刑の])内")
# The part is not a period (２年間), nor what is to be served (１年を執行し, １年は実刑とし).
LENGTH = re.compile(
    rf"(?:{IMPRISONMENT}|である|(?:うち|一部|残り|残余|その余)の?|内)、?((?>{DURATION}))"
    r"(?!間(?!の)|を執行|[^、。]{0,6}実刑)"
)
# "a part", "the rest": these need a length
SURELY_PARTLY = re.compile("一部|残[り余部]|その余の[刑部期]")
# "but for", "other than": 除く, 以外
EXCEPT = re.compile("除[くき]|以外")
# "all of it", or a period that runs from the judgment and not from release: 全部, 確定した日から
WHOLLY = re.compile("全部|確定")
# "As to defendant B:", before the first of his items: 被告人Ｂについて⑴, 被告人Ｂ関係１
DEFENDANTS_HEADING = re.compile(r"被告人[^。、を]{1,12}(?:について|関係)(?:[⑴①1１ア]|\([1１一]\))?被告人")
# Article 25 of the Penal Code lets a court suspend no more than this.
LONGEST_SUSPENDED_MONTHS = 36
UNREAD = "a suspension in the order was not read"
WHICH_PENALTY = "it is unclear which penalty is suspended"


def suspend(dock: Dock, statement: Statement) -> None:
    if not dock.penalties and "刑" not in dock.words(statement):
        return  # a tax or a debt is deferred
    suspended = []
    for names, own, shared in _addressees(dock, statement):
        is_partial = bool(PARTLY.search(own) or (PARTLY.search(shared) and not WHOLLY.search(own)))
        part = _months(LENGTH, own, shared) if is_partial else None
        if SURELY_PARTLY.search(own) and not part:
            dock.doubt(UNREAD)
            continue
        for name in names:
            if name not in dock.sentenced:
                dock.doubt(WHOSE_SUSPENSION)
            for penalty in _objects(dock, name, own, shared, bool(part)):
                _suspend_penalty(
                    dock, penalty, statement.start, statement.end, part, _months(PERIOD, own, shared)
                )
                suspended.append(name)
    if not suspended:
        dock.doubt(UNREAD)
    dock.last_suspended = suspended


def suspend_in_passing(dock: Dock, statement: Statement) -> None:
    """In a statement with another verb, the short form suspends the term just before it."""
    matches = list(SHORT_FORM.finditer(dock.text, statement.start, statement.end))
    if not matches and dock.penalties and SUSPENDS.search(dock.words(statement)):
        dock.doubt(UNREAD)
    for match in matches:
        terms = [p for p in dock.penalties if p.clause.kind == Kind.PRISON and p.clause.end <= match.start()]
        for penalty in terms:
            if penalty.clause.end == terms[-1].clause.end and not penalty.suspended:
                between = dock.text[penalty.clause.end : match.start()]
                part = _months(LENGTH, between) if PARTLY.search(between) else None
                _suspend_penalty(dock, penalty, *match.span(), part, months(match[1]))


def supervise(dock: Dock, statement: Statement) -> None:
    """Probation lasts as long as the suspension: その猶予の期間中被告人を保護観察に付する"""
    mentions = [mention for mention in dock.mentions(statement) if mention.names or mention.plural]
    names = [name for mention in mentions for name in dock.among_sentenced(mention)] or dock.last_suspended
    periods = {p.name: p.period for p in dock.penalties if p.suspended and p.name in names}
    for name, period in periods.items():
        dock.order.clauses.append(Clause(Kind.SUPERVISION, statement.start, statement.end, period, (name,)))


def _addressees(dock: Dock, statement: Statement) -> Iterator[tuple[Names, str, str]]:
    """Each group whose sentence is suspended, with the words about it alone and those about all."""
    text, mentions = dock.text, dock.mentions(statement)
    if not mentions:
        yield _unnamed_addressees(dock, statement), dock.words(statement), ""
        return
    # "Both defendants: A for 4 years, B for 3": 被告人両名に対し、被告人Ａにつき４年間、被告人Ｂにつき３年間
    first = mentions[0]
    if len(mentions) > 2 and len(first.names) != 1 and not PERIOD.search(text, first.end, mentions[1].start):
        mentions = mentions[1:]
    shared = text[statement.start : mentions[0].start] + text[mentions[-1].end : statement.end]
    for mention, end in zip(mentions, [*(m.start for m in mentions[1:]), statement.end], strict=True):
        yield dock.among_sentenced(mention), text[mention.end : end], shared


def _unnamed_addressees(dock: Dock, statement: Statement) -> Names:
    """Those just sentenced; with "each", everyone."""
    words = dock.words(statement)
    terms = [p for p in dock.penalties if p.clause.kind == Kind.PRISON and not re.search(FINE, words)]
    standing = [penalty for penalty in terms or dock.penalties if not penalty.suspended]
    latest = [penalty for penalty in standing if penalty.statement == standing[-1].statement]
    # …に処し、その刑の執行を猶予する is one sentence, about the same people.
    if latest and "。" not in dock.text[latest[0].statement.end : statement.start]:
        standing = latest
    elif under_heading := _under_heading(dock, statement, standing):
        standing = under_heading
    elif not EACH.search(words) and len({penalty.name for penalty in standing}) > 1:
        dock.doubt(WHOSE_SUSPENSION)
        standing = latest
    return list(dict.fromkeys(penalty.name for penalty in standing))


def _under_heading(dock: Dock, statement: Statement, penalties: list[Penalty]) -> list[Penalty]:
    """Those imposed since the last heading that names a defendant, if the order has such headings."""
    headings = list(DEFENDANTS_HEADING.finditer(dock.text, 0, statement.start))
    return [penalty for penalty in penalties if headings and penalty.clause.start > headings[-1].start()]


def _objects(dock: Dock, name: str | None, own: str, shared: str, is_partial: bool) -> list[Penalty]:
    """Which of a defendant's penalties the words suspend: by kind, by count or by length."""
    words = own if PENALTY_WORD.search(own) else own + shared
    kinds = [kind for kind, cue in ((Kind.PRISON, IMPRISONMENT), (Kind.FINE, FINE)) if re.search(cue, words)]
    held = [
        penalty
        for penalty in dock.penalties
        if penalty.name == name
        and not penalty.suspended
        and penalty.clause.kind in (kinds or (Kind.PRISON, Kind.FINE))
    ]
    # Since 2025 one defendant may get the old kind of term for one count, and the new for another.
    named = set(PENALTY_WORD.findall(words))
    held = [p for p in held if named.intersection(PENALTY_WORD.findall(dock.words(p.clause)))] or held
    counts = set(count_numbers(own) or count_numbers(shared))
    if counts and len(held) > 1:
        if for_counts := [penalty for penalty in held if penalty.counts and penalty.counts <= counts]:
            held = for_counts
        else:
            dock.doubt(WHICH_PENALTY)
    terms = [penalty for penalty in held if penalty.clause.kind == Kind.PRISON]
    if not kinds and 0 < len(terms) < len(held):
        dock.doubt("it is unclear whether the fine is suspended too")
        held = terms
    if is_partial and len(held) > 1:
        dock.doubt(WHICH_PENALTY)
        return held[-1:]
    lengths = set(map(months, LENGTH.findall(words)))
    held = [penalty for penalty in held if penalty.clause.quantity in lengths] or held
    is_plain = counts or EACH.search(own + shared) or len({p.clause.kind for p in held}) == len(held)
    if not is_plain or (counts and EXCEPT.search(words)):
        dock.doubt(WHICH_PENALTY)
    return held


def _suspend_penalty(
    dock: Dock, penalty: Penalty, start: int, end: int, part: float | None, period: float | None
) -> None:
    penalty.suspended, penalty.period = True, period
    imposed = penalty.clause
    if period is None:
        dock.doubt("the suspension has no period")
    if imposed.kind == Kind.FINE:
        # Only unconditional fines count. What is left is a condition with no prison term behind it.
        imposed.kind, imposed.quantity, imposed.period = Kind.SUSPENDED, 0, period
        return
    clause = Clause(Kind.SUSPENSION, start, end, part or imposed.quantity, imposed.who, period=period)
    if (imposed.quantity or 0) > LONGEST_SUSPENDED_MONTHS:
        clause.doubt = "the suspended term is longer than the law allows"
    dock.order.clauses.append(clause)


def _months(pattern: re.Pattern[str], *texts: str) -> float | None:
    """The length that `pattern` finds in the first text that has one. Of several periods, the longest."""
    found = next(filter(None, map(pattern.findall, texts)), [])
    return max(filter(None, map(months, found if pattern is PERIOD else found[:1])), default=None)
