"""What an order makes a sentenced defendant pay to victims: damages (赔偿) and repayment (退赔, 返还)."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.operative import QUOTED
from lawpipes.lang.zh.penalties import amount
from lawpipes.lang.zh.phrases import ITEM_NUMBER, ROLE
from lawpipes.records import Kind
from lawpipes.text.han_numerals import NUMERAL

LONGEST_LEAD = 200

# "bears 900 yuan": 承担900元, but not "bears it himself"
BEARS = r"承担(?<!自行承担)(?=(?:人民币)?[\d.]{3,12}元)"
# One payer's duty runs on to a full stop, the next item or the next payer. Asides in brackets are blanked.
BREAK = re.compile(
    f"[。{QUOTED}]|[；\0](?={ITEM_NUMBER})|；(?=\0*[^，。；\0赔退付]{{0,8}}{ROLE})"
    f"|，(?=(?:责令|由)?(?:附带民事诉讼)?{ROLE}[^，。；]{{2,30}}(?:[赔退返]|{BEARS}))"
    f"|、(?={ROLE}[^，。；、]{{2,6}}[赔退返])(?<=[元分]、)|[、．](?<=[^第、][二三四五六七八九].)(?={ROLE})"
)
# Not "what he has repaid" (已退赔, 退赔的) or "the damages" (赔偿款).
# "pays" (支付) counts with damages or wages (支付赔偿款, 支付劳动报酬), or else with a victim.
PAYS = re.compile(
    f"(?<![已未所])(?<!已经|拒不)(?:(?P<damages>赔偿|退赔|赔付|{BEARS}"
    "|[支给]付(?=[^，。；]{0,30}(?:(?<!惩罚性)赔偿款|劳动报酬|工资)))"
    "|退还|返还|归还|退出|退缴|退回|退赃|[支给]付)(?![的款金]|在案)"
)
# "returns" is the defendant's duty to a victim only where he is its subject, and where
# the sum is not seized (扣押), recovered by the state (追缴) or forfeited (没收, 国库).
NOT_HIS_TO_RETURN = re.compile(
    "扣押|暂扣|冻结|查封|随案|在案|追缴|没收|国库|上缴|[还回]给?被告|罚金|其中[^，]*[退返]"
)
# "gives up his gains" (退出, 退缴, 退赃) and "pays" must also say that the money goes to a victim.
NEED_A_VICTIM = ("退出", "退缴", "退赃", "支付", "给付")
TO_VICTIM = re.compile("被害|[发返退]还|失主|原告")
# "upholds item 2, that defendant X pays damages": 维持……第二项，即被告人某某赔偿
UPHOLDS_PAYMENT = re.compile(
    f"维持(?:(?!撤[销消]).){{0,600}}?{ROLE}(?P<payers>[^，。；]{{2,40}}?)(?<!已)(?:赔偿|退赔)"
)
# "3,000 yuan"; "5 yuan 7 jiao 2 fen": 五元七角二分; "1.32 million odd": 132万余元
SUM_OF_MONEY = re.compile(
    rf"(?P<yuan>{NUMERAL})(?P<odd>余)?元(?:(?P<jiao>{NUMERAL})角)?(?:(?P<fen>{NUMERAL})分(?![别期]))?"
)
# "three yuan" is also a common given name: 三元
IN_A_NAME = re.compile("[一二三四五六七八九]元")
# Sums that cannot be added: "less" (扣除), "already" (已), "of which" (其中), shares, foreign money,
# or a sum and how it is "returned" (发还)
NOT_A_LIST = re.compile(
    "[扣减除]|已|不足|[先垫][行付]|其中|[共合总]计|元[，：](?:分别)?[发返]还|承担|[%％]|分之|各[^被项]|每|余|尚|[美欧港]元|[外港台澳日韩缅南]币"
)
# "in all" (共计), or a total and its parts: "of which" (其中), "returned" (发还), "less" (扣), "already" (已)
TOTAL_AND_PARTS = re.compile("[共合总]计|其中|[发返]还|扣|已")
# A sum that is not all one payer's or for one victim: a percentage, "each" (各, 每人), "insurance" (保险)
# Or that is owed only if another "cannot" pay: 不能退赔
SHARED = re.compile("[%％]|分之|各(?![被项位种类自受附原集])|每人|保险|不能[退赔]")
# Of several payers: "each repays" (分别退赔), or "together" (共同), "jointly" (连带)
SEVERALLY, JOINTLY = re.compile("分别[赔退]"), re.compile("共同|连带")
# "is jointly liable", but not for what goes to the state: 承担连带赔偿责任, 负连带清偿责任
# Or "repays together with X", after a payment of the first payer's own: 与被告人某某共同退赔
JOINTLY_LIABLE = re.compile(
    "连带(?:赔偿|退赔|清偿|返还|退还)?责任(?![^。；]{0,20}(?:没收|国库))|与[^，。；]{2,40}共同退赔(?!的)"
)
NOT_JOINTLY = re.compile("不再?(?:承担|负)|驳回")
# "orders repayment", "orders the three defendants to", "is to be repaid": 责令退赔, 责令三被告人, 予以退赔
ORDERS_UNNAMED = re.compile(
    rf"责令(?:其|(?:上述)?[各两二三四五六七八九十\d]{{0,2}}名?{ROLE})?(?:继续|共同|依法|连带|予以|[退赔于在向对将])"
    "|(?:予以|继续|应当?)退赔$"
)
# "is not liable", "the claim is dismissed", "goes to the treasury": 不承担赔偿责任, 驳回, 上缴国库
NOT_LIABLE = re.compile("不再?(?:承担|负|予)|免[除予]|驳回|^(?!.*[被受]害).*(?:国库|没收)")
# A sum before the verb that is not the debt: it is "seized" (扣押), "paid in" (已退缴), a fine (罚金),
# or a total of "the above" (上述)
NOT_OWED = re.compile(
    "扣押|暂扣|冻结|查封|随案|在案|没收|罚金|[已所][退缴赔交]|(?<!未)退[缴出交赃]的|缴纳|上述|以上"
)
# Money that was "seized" (扣押的) or "paid in" (退缴在本院的, 已缴纳至本院的, 已退出的)
IN_HAND = re.compile(
    "扣押(?:在案)?的?(?:现金|人民币|[赃钱]款)|退缴在|已缴纳?[至到在]|(?<![未应])退[缴出交]的|已退赃款"
)
# "less", "goes on to", "further", "not yet", "what is lacking": 扣除, 继续, 再, 尚未, 不足
STILL_OWED = re.compile("除|继续|[再还尚仍][应需须未欠向赔退]|不足|[其剩]余(?![^。]*没收)")
# Around a sum that was only claimed: "dismisses" (驳回), "is not upheld" (不予支持)
DISMISSES, NOT_UPHELD = re.compile("驳回[^，。；]*$"), re.compile("[^，。；]{0,40}?(?:，本院)?不予支持")
# "what is lacking", "the rest": 不足部分, 其余
SHORTFALL = re.compile("不足|[其剩]余|未[追退]|除")


def find_restitution(text: str, sentenced: Collection[str]) -> list[Clause]:
    """`text` is the operative text. Each of several joint payers owes the whole sum."""
    if not PAYS.search(text):
        return []
    breaks = [(0, 0), *(match.span() for match in BREAK.finditer(text)), (len(text), len(text))]
    duties = [_duty(text, start, end, sentenced) for (_, start), (end, _) in pairwise(breaks)]
    duties += _joint_liabilities(text, sentenced)
    clauses = [duty for duty in duties if duty and not duty.unstated]
    # Beside a stated sum, words without one only say how it is paid, or who else is liable.
    covered = {name for clause in clauses for name in clause.who}
    for duty in duties:
        if duty and (others := tuple(name for name in duty.who if name not in covered)):
            clauses.append(replace(duty, who=others))
            covered.update(others)
    return clauses


def _joint_liabilities(text: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """The sum is another payer's, and may be one of several."""
    for liable in JOINTLY_LIABLE.finditer(text):
        earliest = max(0, liable.start() - LONGEST_LEAD)
        start = max(earliest, *(text.rfind(stop, earliest, liable.start()) for stop in f"。；{QUOTED}"))
        # The payer is in that clause, or else opens the sentence.
        parts = text[start : liable.end()].split("，")
        payers = next(filter(None, (names_in(part, sentenced) for part in parts[-1:] + parts)), ())
        if payers and not NOT_JOINTLY.search(parts[-1]):
            yield Clause(Kind.RESTITUTION, *liable.span(), who=payers, unstated=True)


def _duty(text: str, start: int, end: int, sentenced: Collection[str]) -> Clause | None:
    duty = text[start:end]
    verb = PAYS.search(text, start, end)
    if verb and not verb["damages"] and not _is_his_to_return(verb, start, duty, sentenced):
        verb = next((each for each in PAYS.finditer(text, verb.end(), end) if each["damages"]), None)
    if not verb:
        return None
    lead = text[start : verb.start()]
    payers = _payers(verb, start, sentenced)
    if not payers or "驳回" in lead:  # "dismisses the claim that he pay"
        return None
    sums = [each for each in SUM_OF_MONEY.finditer(text, verb.end(), end) if _is_granted(each, start)]
    # The order only shares out what the court holds, whatever he may owe beside it.
    if IN_HAND.search(text, start, sums[0].start() if sums else start) and not STILL_OWED.search(duty):
        is_ordered = "责令" in lead and not IN_HAND.search(lead)
        return Clause(Kind.RESTITUTION, *verb.span(), who=payers, unstated=True) if is_ordered else None
    if not sums and (NOT_LIABLE.search(duty) or not (verb["damages"] or TO_VICTIM.search(duty))):
        return None
    if not sums and "责令" not in lead and NOT_OWED.search(lead):
        return None
    sums = sums or _sum_before(text, verb.start())
    if not sums:
        return Clause(Kind.RESTITUTION, *verb.span(), who=payers, unstated=True)
    first, last = min(verb.start(), sums[0].start()), max(verb.end(), sums[-1].end())
    is_split = len(payers) > 1 and (
        SEVERALLY.search(duty) or not (names_in(lead, sentenced) or JOINTLY.search(lead))
    )
    is_shared = is_split or SHARED.search(duty)
    total = None if is_shared else _total(sums, text[verb.end() : last])
    return Clause(Kind.RESTITUTION, first, last, total, who=payers)


def _payers(verb: re.Match[str], start: int, sentenced: Collection[str]) -> tuple[str, ...]:
    """Those named before the verb, or everyone if the order names no one."""
    if named := names_in(verb.string[start : verb.start()], sentenced):
        return named
    return tuple(sentenced) if ORDERS_UNNAMED.search(verb.string, start, verb.end()) else ()


def _is_granted(sum_: re.Match[str], duty_start: int) -> bool:
    text, earliest = sum_.string, max(duty_start, sum_.start() - LONGEST_LEAD)
    return not (
        IN_A_NAME.fullmatch(sum_[0])
        or DISMISSES.search(text, earliest, sum_.start())
        or NOT_UPHELD.match(text, sum_.end())
    )


def _sum_before(text: str, verb: int) -> list[re.Match[str]]:
    """The sum may be the subject, "his gains of 900 yuan are to be repaid": 违法所得900元，责令退赔"""
    earliest = max(0, verb - LONGEST_LEAD)
    start = max(earliest, *(text.rfind(stop, earliest, verb) for stop in f"。；{QUOTED}"))
    sums = list(SUM_OF_MONEY.finditer(text, start, verb))
    is_owed = len(sums) == 1 and not (NOT_OWED.search(text, start, verb) or PAYS.search(text, start, verb))
    return sums if is_owed and not SHORTFALL.search(text, sums[0].end(), verb) else []


def upheld_restitution(order: str, operative: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """An appeal that sentences anew may leave a payment standing, whose sum is the lower court's to tell.

    That is no doubt, unless a new payment would pass for the whole.
    """
    for item in UPHOLDS_PAYMENT.finditer(order):
        is_quoted = operative[item.end() - 1] == QUOTED
        if is_quoted and (payers := names_in(item["payers"], sentenced)):
            yield Clause(
                Kind.RESTITUTION,
                item.end("payers"),
                item.end(),
                who=payers,
                unstated=not PAYS.search(operative),
            )


def _is_his_to_return(verb: re.Match[str], start: int, duty: str, sentenced: Collection[str]) -> bool:
    """A duty that opens with "that is" (即) only says again what is left to pay."""
    if NOT_HIS_TO_RETURN.search(duty) or duty.startswith("即"):
        return False
    return bool(_payers(verb, start, sentenced) and (verb[0] not in NEED_A_VICTIM or TO_VICTIM.search(duty)))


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
