"""The penalties that one statement names, and the counts of the indictment that each is for."""

import re
from collections.abc import Iterator

from lawpipes.lang.clauses import Clause
from lawpipes.lang.ja.quantities import DURATION, MONEY, months, yen
from lawpipes.records import Kind
from lawpipes.text.han_numerals import parse_ordinal

# With labour, without it, the single kind that replaced both in 2025, and detention of under 30 days
IMPRISONMENT = "(?:懲役|禁[錮固こ]|拘禁刑?|拘留)"
# A fine, and a petty fine. 過料, which sounds the same, is no punishment.
FINE = "(?:罰金|科料)"
PENALTY_WORD = re.compile(f"{IMPRISONMENT}|{FINE}|死刑")
# "not less than 3 and not more than 5 years": ３年以上５年以下, 短期３年長期５年
_TERM = rf"(?:(?:短期)?{DURATION}(?:以上、?|、?長期|ないし|乃至|から))?{DURATION}(?:以下|間)?"
_EACH = "(?:各|それぞれ)?"
PENALTY = re.compile(
    rf"(?P<death>死刑)|(?P<life>無期の?(?:{IMPRISONMENT}|刑)|{IMPRISONMENT}無期)"
    rf"|(?P<prison>{IMPRISONMENT}刑?、?{_EACH}{_TERM}|{_TERM}の{IMPRISONMENT})"
    rf"|(?P<fine>{FINE}刑?、?{_EACH}{MONEY}|{MONEY}の{FINE})"
    # The kind is left unsaid the second time: 被告人Ａを懲役２年に、被告人Ｂを同１年に
    rf"|(?<=[を同、びきて])(?:(?P<same_prison>{_TERM})|(?P<same_fine>{MONEY}))(?=に[、処各そ]|、|及び)"
)
# Article 14 of the Penal Code
LONGEST_TERM_MONTHS = 30 * 12
ANY_DURATION = re.compile(DURATION)
# What may follow a penalty that was read to its end: a particle, "and", another penalty, "suspended"
PENALTY_END = re.compile(rf"[にのとを、(及並お各そ]|ならびに|処|執行猶予|{PENALTY_WORD.pattern}|同|被告")

_NUMBER = r"\d{1,3}|[一二三四五六七八九十〇]{1,3}"
# "counts 1 to 3 and 5": 第１ないし第３及び第５
COUNT_RANGE = re.compile(rf"({_NUMBER})(?:(?:ないし|乃至|から)第?({_NUMBER}))?")
# Numbers that are no count's: "first instance", "a part", "list", dates, periods and articles
NOT_A_COUNT = re.compile(rf"第?[一二１２12]審|一部|一覧|{DURATION}|(?:{_NUMBER})[条項号名]")
# "for the offence of count 1": 判示第１の罪について
FOR_COUNTS = re.compile("罪|事実|所為|判示")


def find_penalties(text: str, start: int, end: int) -> Iterator[Clause]:
    kinds = set()
    for match in PENALTY.finditer(text, start, end):
        group = str(match.lastgroup)
        kind = Kind(group.removeprefix("same_"))
        if group != kind and kind not in kinds:
            continue
        kinds.add(kind)
        clause = Clause(kind, *match.span())
        if kind == Kind.FINE:
            clause.quantity = yen(match[0])
        elif kind == Kind.PRISON:
            *minimum, clause.quantity = map(months, ANY_DURATION.findall(match[0]))
            clause.minimum = minimum[0] if minimum else None
        if kind == Kind.PRISON and (clause.quantity or 0) > LONGEST_TERM_MONTHS:
            clause.doubt = "the term is longer than the law allows"
        elif not PENALTY_END.match(text, match.end()):
            clause.doubt = "a penalty may not have been read to its end"
        yield clause


def count_numbers(words: str) -> list[int]:
    """The numbers of the counts that `words` point to: 1, 2 and 3 for 判示第１ないし第３の罪."""
    numbers: list[int] = []
    if FOR_COUNTS.search(words):
        for first, last in COUNT_RANGE.findall(NOT_A_COUNT.sub("", words)):
            numbers += range(parse_ordinal(first), parse_ordinal(last or first) + 1)
    return numbers
