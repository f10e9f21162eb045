"""What an order makes a sentenced defendant pay to victims: damages (赔偿) and repayment (退赔, 返还)."""

import math
import re
from collections.abc import Collection, Iterator

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.operative import QUOTED
from lawpipes.lang.zh.penalties import amount
from lawpipes.lang.zh.phrases import ITEM_NUMBER, ROLE
from lawpipes.records import Kind
from lawpipes.text.han_numerals import NUMERAL

# One payer's duty runs on to a full stop, the next item or the next payer.
BREAK = re.compile(
    f"[。{QUOTED}]|；(?={ITEM_NUMBER}|[^，。；]{{0,8}}{ROLE})"
    f"|，(?=(?:责令|由)?{ROLE}[^，。；]{{2,30}}[赔退返])|、(?={ROLE}[^，。；、]{{2,6}}[赔退返])(?<=[元分]、)"
)
# Not "what he has repaid" (已退赔, 退赔的) or "the damages" (赔偿款).
PAYS = re.compile(
    "(?<![已未所])(?<!已经)(?:(?P<damages>赔偿|退赔|赔付)|退还|返还|归还|退出|退缴|退回)(?![的款金]|在案)"
)
# "returns" is the defendant's duty to a victim only where he is its subject, and where
# the sum is not seized (扣押), recovered by the state (追缴) or forfeited (没收, 国库).
NOT_HIS_TO_RETURN = re.compile(
    "扣押|暂扣|冻结|查封|随案|在案|追缴|没收|国库|上缴|[还回]给?被告|罚金|其中[^，]*[退返]"
)
# "gives up his gains" (退出, 退缴) must also say that they go to a victim.
GIVES_UP, TO_VICTIM = ("退出", "退缴"), re.compile("被害|[发返退]还|失主")
# "upholds item 2, that defendant X pays damages": 维持……第二项，即被告人某某赔偿
UPHOLDS_PAYMENT = re.compile(
    f"维持(?:(?!撤[销消]).){{0,600}}?{ROLE}(?P<payers>[^，。；]{{2,40}}?)(?<!已)(?:赔偿|退赔)"
)
# "3,000 yuan"; "5 yuan 7 jiao 2 fen": 五元七角二分; "1.32 million odd": 132万余元
SUM_OF_MONEY = re.compile(
    rf"(?P<yuan>{NUMERAL})(?P<odd>余)?元(?:(?P<jiao>{NUMERAL})角)?(?:(?P<fen>{NUMERAL})分(?![别期]))?"
)
# Sums that cannot be added: "less" (扣除), "already" (已), "of which" (其中), shares, foreign money
NOT_A_LIST = re.compile("扣|已|其中|[共合总]计|承担|[%％]|分之|各[^被项]|每|余|尚|美元|欧元|港[币元]")
# "in all" (共计), or a total and its parts: "of which" (其中), "returned" (发还), "less" (扣), "already" (已)
TOTAL_AND_PARTS = re.compile("[共合总]计|其中|[发返]还|扣|已")
# A sum that is not all one payer's or for one victim: a percentage, "each" (各, 每人), "insurance" (保险)
SHARED = re.compile("[%％]|分之|分别[赔退]|各(?![被项位种类自受附原集])|每人|保险")


def find_restitution(text: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """`text` is the operative text. Each of several joint payers owes the whole sum."""
    if not PAYS.search(text):
        return
    breaks = list(BREAK.finditer(text))
    for start, end in zip(
        [0, *(m.end() for m in breaks)], [*(m.start() for m in breaks), len(text)], strict=True
    ):
        verb = PAYS.search(text, start, end)
        if verb and not verb["damages"] and not _returns_to_victim(verb[0], text[start:end]):
            verb = next((each for each in PAYS.finditer(text, verb.end(), end) if each["damages"]), None)
        sums = list(SUM_OF_MONEY.finditer(text, verb.end(), end)) if verb else []
        if verb and sums and (payers := names_in(text[start : verb.start()], sentenced)):
            total = (
                None if SHARED.search(text, start, end) else _total(sums, text[verb.end() : sums[-1].end()])
            )
            yield Clause(Kind.RESTITUTION, verb.start(), sums[-1].end(), total, who=payers)


def upheld_restitution(order: str, operative: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """An appeal that sentences anew may leave a payment standing, whose sum is the lower court's to tell."""
    for item in UPHOLDS_PAYMENT.finditer(order):
        is_quoted = operative[item.end() - 1] == QUOTED
        if is_quoted and (payers := names_in(item["payers"], sentenced)):
            yield Clause(Kind.RESTITUTION, item.end("payers"), item.end(), who=payers)


def _returns_to_victim(verb: str, duty: str) -> bool:
    return not NOT_HIS_TO_RETURN.search(duty) and (verb not in GIVES_UP or bool(TO_VICTIM.search(duty)))


def _total(sums: list[re.Match[str]], words: str) -> float | None:
    """The one sum; or the court's total, where the others add up to it; or a plain list added up."""
    values = []
    for match in sums:
        yuan = amount(match["yuan"])
        if yuan is None or match["odd"]:
            return None
        values.append(
            yuan + (amount(match["jiao"] or "0") or 0) / 10 + (amount(match["fen"] or "0") or 0) / 100
        )
    if len(values) == 1:
        return values[0]
    largest = max(values)
    if math.isclose(2 * largest, sum(values)) and (len(values) > 2 or NOT_A_LIST.search(words)):
        return largest if largest in (values[0], values[-1]) and TOTAL_AND_PARTS.search(words) else None
    return None if NOT_A_LIST.search(words) else sum(values)
