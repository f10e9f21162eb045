"""From the order (主文) to clauses: who is sentenced to what, and what is suspended."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.ja.defendants import COMPANY, Mention, find_mentions, identify, name_group
from lawpipes.lang.ja.penalties import (
    FINE,
    FOR_COUNTS,
    IMPRISONMENT,
    PENALTY_WORD,
    count_numbers,
    find_penalties,
)
from lawpipes.lang.ja.quantities import DURATION, months
from lawpipes.lang.ja.statements import Statement, find_statements, without_asides
from lawpipes.records import Kind

# "each", "respectively", "all of them"
EACH = re.compile("各|それぞれ|夫々|[いイ][ずづ]れも|[孰何]れも|とも")
# "for each of these counts": …の罪につき各, …の各罪につきそれぞれ
EACH_COUNT = re.compile("(?:つき|ついて|付き?)、?(?:各|それぞれ|夫々)、?$|(?:ごと|毎)に、?$")
# How long a suspension runs: ３年間, 執行を３年猶予, 執行猶予３年
PERIOD = re.compile(rf"({DURATION})(?:の?間|(?=、?猶予|、?(?:その|右)?刑の))|猶予(?:期間)?({DURATION})")
# The short form that reports use, "3 years, suspended for 5": 懲役３年、執行猶予５年
SHORT_SUSPENSION = re.compile(rf"執行猶予(?:期間)?{DURATION}")
# "six months, being part of the term": その刑の一部である懲役６月
PARTLY = re.compile("(?<!全部又は)一部|うち|(?<=[刑の])内")
PART = re.compile(rf"{IMPRISONMENT}({DURATION})|(?:である|うちの?|一部|内)、?({DURATION})(?!間、|間そ|間猶|間執)")
# Words that sentence someone, whether or not we can read them: 被告人を…懲役…に処する
SEEMS_TO_SENTENCE = re.compile(
    rf"被告(?:人|会社)[^。]{{0,40}}を[^。]{{0,40}}(?:{PENALTY_WORD.pattern})[^。]{{0,30}}処(?:する(?:。|こと)|し[^。]{{0,300}}主文)"
    "|量刑の理由"
)
# A penalty in a statement whose verb we do not know: 被告人を懲役１年に。
STRAY_PENALTY = re.compile(rf"(?:^|被告[^。]{{0,20}}[をはに:：]、?)各?(?:{IMPRISONMENT}|{FINE}|死刑|無期)(?![刑をのが])")
MOST_STATEMENTS = 500
MOST_PENALTIES = 2000


@dataclass(slots=True)
class Penalty:
    """One penalty of one defendant, which a later statement may suspend."""

    clause: Clause
    statement: Statement
    counts: set[int]
    period: float | None = None
    suspended: bool = False

    @property
    def name(self) -> str | None:
        return self.clause.who[0]


def read_order(text: str, start: int, end: int, is_delimited: bool) -> Order:
    """What `text[start:end]` imposes. Unless headings delimit it, it may hold reasoning too."""
    plain = without_asides(text[start:end])
    order = OrderReader(plain.text, text, is_delimited).read()
    for clause in order.clauses:
        first, last = plain.to_source(clause.start, clause.end)
        clause.start, clause.end = start + first, start + last
    if not is_delimited and SEEMS_TO_SENTENCE.search(plain.text):
        order.expected = True
    return order


class OrderReader:
    """Reads statement by statement, since later ones refer to the people and penalties of earlier ones."""

    def __init__(self, text: str, whole_text: str, is_delimited: bool) -> None:
        self.text = text
        self.whole_text = whole_text
        self.statements = list(find_statements(text, not is_delimited))
        self.order = Order()
        self.penalties: list[Penalty] = []
        self.last_named: list[str | None] = []
        self.last_suspended: list[str | None] = []
        self.groups: dict[int | None, tuple[list[str], str | None]] = {}

    def read(self) -> Order:
        actions = {"sentence": self._sentence, "suspend": self._suspend}
        actions |= {"supervise": self._supervise, "waive": self._waive}
        acted = 0
        for statement in self.statements:
            if statement.verb in actions:
                if (acted := acted + 1) > MOST_STATEMENTS or len(self.penalties) > MOST_PENALTIES:
                    self._doubt("the order is too long to read in full")
                    break
                actions[statement.verb](statement)
            elif statement.verb == "remit":
                self.order.doubts.append("the court remits some or all of the sentence")
            elif not statement.verb and STRAY_PENALTY.search(self.text[statement.start : statement.end]):
                self._doubt("a penalty in the order was not read")
            elif not statement.verb and "猶予" in self.text[statement.start : statement.end]:
                self._short_suspension(statement)
            for mention in self._mentions(statement):
                self.last_named = [identify(name, self._sentenced()) for name in mention.names] or self.last_named
        return self.order

    def _doubt(self, reason: str) -> None:
        self.order.doubts.append(reason)
        self.order.expected = True

    def _mentions(self, statement: Statement) -> list[Mention]:
        return list(find_mentions(self.text, statement.start, statement.end))

    def _sentenced(self) -> list[str | None]:
        return list(dict.fromkeys(penalty.name for penalty in self.penalties))

    def _sentence(self, statement: Statement) -> None:
        clauses = list(find_penalties(self.text, statement.start, statement.end))[:MOST_PENALTIES]
        edges = [statement.start, *(edge for c in clauses for edge in (c.start, c.end)), statement.end]
        gaps = list(zip(edges[::2], edges[1::2], strict=True))
        named_again = PENALTY_WORD.search if clauses else re.compile("処").search
        if any(named_again(self.text, *gap) for gap in gaps):
            self._doubt("a penalty in the order was not read")
        runs: list[tuple[list[str | None], list[tuple[Clause, str]]]] = []
        for clause, (start, end) in zip(clauses, gaps, strict=False):
            mentions = list(find_mentions(self.text, start, end))
            # "The offence that A committed with B" names others before the one who is sentenced.
            objects = [mention for mention in mentions if self.text.startswith("を", mention.end)]
            if mention := next(reversed(objects or mentions), None):
                self.last_named = self._convicts(mention, statement)
                runs.append((self.last_named, []))
            elif not runs:
                runs.append((self.last_named if self.penalties else [None], []))
            elif self.text.endswith("を", start, end):
                self._doubt("it is unclear whom a penalty is for")
            runs[-1][1].append((clause, self.text[start:end]))
        for names, run in runs:
            self._impose(statement, names, run)
        self._short_suspension(statement)

    def _impose(self, statement: Statement, names: list[str | None], run: list[tuple[Clause, str]]) -> None:
        """`run` holds each penalty with the words that lead up to it."""
        # "A and B to 3 years and 2 years respectively": 被告人Ａ及びＢをそれぞれ懲役３年及び懲役２年に
        one_each = (
            len(names) == len(run) > 1
            and len({clause.kind for clause, _ in run}) == 1
            and not any(FOR_COUNTS.search(lead) for _, lead in run)
        )
        for index, (clause, lead) in enumerate(run):
            counts = count_numbers(lead)
            if len(names) == 1 and clause.quantity and EACH_COUNT.search(lead):
                clause.quantity *= len(counts) or 1
                clause.doubt = "one penalty is repeated for each of several counts"
            for name in names[index : index + 1] if one_each else names:
                self.penalties.append(Penalty(replace(clause, who=(name,)), statement, set(counts)))
                self.order.clauses.append(self.penalties[-1].clause)

    def _convicts(self, mention: Mention, statement: Statement) -> list[str | None]:
        """Whom a mention means in a statement that imposes something."""
        sentenced = self._sentenced()
        if mention.names:
            if mention.plural and len(mention.names) != (mention.count or len(mention.names)):
                self._doubt("the order names only some of the defendants")
            return list(dict.fromkeys(identify(name, sentenced) for name in mention.names))
        if mention.refers_back and self._fits(mention, self.last_named):
            return self.last_named
        if not mention.plural:
            people = [name for name in sentenced if not COMPANY.search(name or "")]
            return people if len(people) == 1 else [None]
        if mention.excluded is None and self._fits(mention, sentenced):
            return sentenced
        if mention.count not in self.groups:
            self.groups[mention.count] = name_group(mention.count, self._roster(), self.whole_text)
        names, doubt = self.groups[mention.count]
        if mention.excluded is not None:
            names = [name for name in names if name not in (*mention.excluded, *sentenced)]
            doubt = "the order does not name the remaining defendants"
        if doubt:
            self._doubt(doubt)
        return list(names)

    @staticmethod
    def _fits(mention: Mention, names: Sequence[str | None]) -> bool:
        return len(names) == (mention.count or max(2, len(names))) if mention.plural else len(names) == 1

    def _roster(self) -> list[str]:
        """Everyone whom the order names, except where it dismisses or acquits."""
        statements = [statement for statement in self.statements if statement.verb != "dismiss"]
        names = (name for s in statements for mention in self._mentions(s) for name in mention.names)
        return list(dict.fromkeys(name for name in names if not COMPANY.search(name)))

    def _among_sentenced(self, mention: Mention) -> list[str | None]:
        """Whom a mention means in a statement about penalties already imposed."""
        sentenced = self._sentenced()
        if mention.names:
            names = [identify(name, sentenced) for name in mention.names]
            return sentenced if sentenced == [None] and len(names) == 1 else names
        if mention.refers_back and self._fits(mention, self.last_named):
            return self.last_named
        if mention.excluded is not None:
            excluded = [identify(name, sentenced) for name in mention.excluded] or self.last_suspended
            return [name for name in sentenced if name not in excluded]
        people = [name for name in sentenced if not COMPANY.search(name or "")]
        jailed = list(dict.fromkeys(p.name for p in self.penalties if p.clause.kind == Kind.PRISON))
        for names in (people, jailed, sentenced, self.last_named):
            if self._fits(mention, names):
                return names
        self._doubt("it is unclear whose sentence is suspended")
        return people

    def _short_suspension(self, statement: Statement) -> None:
        for match in SHORT_SUSPENSION.finditer(self.text, statement.start, statement.end):
            earlier = [p for p in self.penalties if p.clause.end <= match.start() and p.clause.kind == Kind.PRISON]
            part = PART.search(self.text, earlier[-1].clause.end, match.start()) if earlier else None
            for penalty in earlier:
                if penalty.clause.end == earlier[-1].clause.end and not penalty.suspended:
                    self._suspend_penalty(penalty, match.span(), _length(part), months(match[0]))
        if not statement.verb and not SHORT_SUSPENSION.search(self.text, statement.start, statement.end):
            self.order.doubts.append("a suspension in the order was not read")

    def _suspend(self, statement: Statement) -> None:
        words = self.text[statement.start : statement.end]
        suspended: list[str | None] = []
        for names, own, shared in self._addressees(statement):
            part = (PART.search(own) or PART.search(shared)) if PARTLY.search(words) else None
            period = _length(PERIOD.search(own) or PERIOD.search(shared))
            for name in names:
                penalties = self._objects(name, own, shared, is_partial=bool(part))
                for penalty in penalties:
                    self._suspend_penalty(penalty, statement[1:], _length(part), period)
                suspended += [name] * bool(penalties)
                if name not in self._sentenced():
                    self._doubt("it is unclear whose sentence is suspended")
        if not suspended or ("一部" in words and not PART.search(words)):
            self._doubt("a suspension in the order was not read")
        self.last_suspended = suspended

    def _addressees(self, statement: Statement) -> Iterator[tuple[list[str | None], str, str]]:
        """Each group that a suspension names, with the words about it alone and those about all."""
        mentions = self._mentions(statement)
        # "The defendants: A for 4 years, B for 3": 被告人両名に対し、被告人Ａにつき４年間、被告人Ｂにつき３年間
        if len(mentions) > 2 and not PERIOD.search(self.text, mentions[0].end, mentions[1].start):
            mentions = mentions if len(mentions[0].names) == 1 else mentions[1:]
        if not mentions:
            words = self.text[statement.start : statement.end]
            yield self._unnamed_addressees(words), words, ""
            return
        shared = self.text[statement.start : mentions[0].start] + self.text[mentions[-1].end : statement.end]
        for mention, (_, end) in zip(mentions, pairwise([*(m.start for m in mentions), statement.end]), strict=True):
            yield self._among_sentenced(mention), self.text[mention.end : end], shared

    def _unnamed_addressees(self, words: str) -> list[str | None]:
        jailed = [p for p in self.penalties if p.clause.kind == Kind.PRISON and not re.search(FINE, words)]
        open_ = [penalty for penalty in jailed or self.penalties if not penalty.suspended]
        latest = [penalty for penalty in open_ if penalty.statement == open_[-1].statement]
        if not EACH.search(words) and {p.name for p in latest} != {p.name for p in open_}:
            self._doubt("it is unclear whose sentence is suspended")
            open_ = latest
        return list(dict.fromkeys(penalty.name for penalty in open_))

    def _objects(self, name: str | None, own: str, shared: str, is_partial: bool) -> list[Penalty]:
        """Which of a defendant's penalties the words suspend: by kind, by count or by length."""
        words = own if PENALTY_WORD.search(own) else own + shared
        held = [penalty for penalty in self.penalties if penalty.name == name and not penalty.suspended]
        terms = [penalty for penalty in held if penalty.clause.kind == Kind.PRISON]
        fines = [penalty for penalty in held if penalty.clause.kind == Kind.FINE]
        of_term, of_fine = re.search(IMPRISONMENT, words), re.search(FINE, words)
        if of_term or of_fine:
            held = terms * bool(of_term) + fines * bool(of_fine)
        counts = set(count_numbers(own) or count_numbers(shared))
        if counts and len(held) > 1:
            if chosen := [penalty for penalty in held if penalty.counts and penalty.counts <= counts]:
                return chosen
            self._doubt("it is unclear which penalty is suspended")
        if not (of_term or of_fine):
            if terms and fines:
                self._doubt("it is unclear whether the fine is suspended too")
            held = terms or fines
        if len(held) > 1 and is_partial:
            self._doubt("it is unclear which penalty is suspended")
            return held[-1:]
        lengths = {_length(match) for match in PART.finditer(words)}
        return [penalty for penalty in held if penalty.clause.quantity in lengths] or held

    def _suspend_penalty(
        self, penalty: Penalty, extent: tuple[int, int], part: float | None, period: float | None
    ) -> None:
        penalty.suspended, penalty.period = True, period
        clause = penalty.clause
        start, end = extent
        start += self.text.startswith("、", start)
        if clause.kind == Kind.FINE:
            # Only unconditional fines count. What is left is a condition with no prison term behind it.
            clause.kind, clause.quantity, clause.period, clause.end = Kind.SUSPENDED, 0, period, clause.end
        else:
            length = part or clause.quantity
            self.order.clauses.append(Clause(Kind.SUSPENSION, start, end, length, clause.who, period=period))

    def _supervise(self, statement: Statement) -> None:
        """Probation lasts as long as the suspension: その猶予の期間中被告人を保護観察に付する"""
        mentions = [m for m in self._mentions(statement) if m.names or m.plural]
        names = [name for mention in mentions for name in self._among_sentenced(mention)] or self.last_suspended
        periods = {p.name: p.period for p in self.penalties if p.suspended and p.name in names}
        start = statement.start + self.text.startswith("、", statement.start)
        for name, period in periods.items():
            self.order.clauses.append(Clause(Kind.SUPERVISION, start, statement.end, period, (name,)))

    def _waive(self, statement: Statement) -> None:
        """Guilty, with no penalty: 被告人に対し刑を免除する"""
        mentions = self._mentions(statement)
        names = self._convicts(mentions[-1], statement) if mentions else [None]
        self.order.clauses.append(Clause(Kind.NO_PENALTY, statement.start, statement.end, who=tuple(names)))


def _length(match: re.Match[str] | None) -> float | None:
    return months(match[1] or match[2]) if match else None
