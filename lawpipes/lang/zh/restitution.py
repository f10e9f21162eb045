"""What an order makes a sentenced defendant pay to victims: damages (赔偿) and repayment (退赔, 返还)."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.debts import SUM_OF_MONEY, total_owed
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.operative import QUOTED
from lawpipes.lang.zh.phrases import ITEM_NUMBER, ROLE
from lawpipes.records import Kind
from lawpipes.text.han_numerals import NUMERAL

LONGEST_LEAD = 200

# "bears 900 yuan": 承担900元, but not "bears it himself"
BEARS = r"承担(?<!自行承担)(?=(?:人民币)?[\d.]{3,12}元)"
# "seized", "frozen", "in the court's hands": 扣押, 冻结, 在案
SEIZED = "扣押|暂扣|查扣|冻结|查封|随案|在案"
# One payer's duty runs on to a break. Asides in brackets are blanked.
BREAK = re.compile(
    # A full stop, unless no subject follows: 。其中, 。扣除
    f"{QUOTED}|。(?!(?:赔偿|退赔|返还|其中|扣除|即)(?![款金的]))"
    # The next item, unless it goes on with a list of victims: ；2、某某900元
    f"|[；\0](?={ITEM_NUMBER})(?!\\d{{1,2}}[、.．](?:(?!{ROLE}|{SEIZED}|缴|所得|赃)[^，。；]){{2,40}}元)"
    # What the state holds or takes, or "court fees" (受理费), unless it is deducted
    f"|(?:；|，(?![扣除连含已其][除已同中]?(?!押))(?=[^，。；]{{0,30}}元))"
    f"(?=[^，。；赔退]{{0,30}}(?:{SEIZED}|追缴|没收|受理费))|[，；](?<=没收.|国库.)"
    # The next payer: by his role, but not "with" (与) or "to" (向) a defendant; a company; or by name
    f"|；(?=\0*[^，。；\0赔退付与向]{{0,8}}{ROLE})"
    f"|，(?=(?:责令|由|其中)?(?:附带民事诉讼)?{ROLE}[^，。；]{{2,30}}(?:[赔退返]|连带|{BEARS}))"
    f"|、(?={ROLE}[^，。；元]{{2,30}}[赔退返])(?<=.[元角分]、|所得、|损失、)|[、．](?<=[^第、][二三四五六七八九].)(?={ROLE})"
    "|[，；](?<=元.)(?=[^，。；赔退向给扣除元]{2,30}公司[^，。；元]{0,20}赔偿)"
    "|[，；](?=(?:[责判]令|由)?(?P<name>[^，。；、]{2,4}?)(?:、[^，。；]{2,20}?)?(?:共同)?(?:赔偿|退赔|返还))"
)
# Not "what he has repaid" (已退赔, 退赔的) or "the damages" (赔偿款).
# "pays" (支付) counts with damages or wages (支付赔偿款, 支付劳动报酬), or else with a victim.
PAYS = re.compile(
    f"(?<![已未所])(?<!已经|拒不)(?:(?P<damages>赔偿|退赔|赔付|{BEARS}"
    "|[支给]付(?=[^，。；]{0,30}(?:(?<!惩罚性)赔偿款|劳动报酬|工资)))"
    "|退还|返还|归还|偿还|清偿|补偿|退给|退出|退缴|退回|退赃|[支给]付)(?![的款金费]|在案(?![投被集]))"
)
# "returns" is the defendant's duty to a victim only where he is its subject, and where
# the sum is not seized (扣押), recovered by the state (追缴) or forfeited (没收, 国库).
NOT_HIS_TO_RETURN = re.compile(f"{SEIZED}|追缴|没收|国库|上缴|[还回]给?被告|罚金|其中[^，]*[退返]")
# "gives up his gains" (退出, 退缴, 退赃) and "pays" must also say that the money goes to a victim.
GIVES_UP = ("退出", "退缴", "退赃")
NEED_A_VICTIM = (*GIVES_UP, "支付", "给付", "补偿", "清偿")
TO_VICTIM = re.compile("被害|[发返退]还|失主|原告")
# Unless he "is ordered to" or "shall go on to" (责令, 继续), "gives up" may tell what he has handed in.
ORDERED = re.compile("[责判]令|继续|应|限|日内")
# "to the plaintiff X", who may bear a defendant's masked name
VICTIM_NAMED = re.compile("(?:原告|被害)人(?:(?!被告|责令|上诉)[^，。；])*")
# From "upholds" (维持) to "quashes" (撤销); and "the part on damages", with no payer: 民事赔偿部分
UPHELD = re.compile("维持(?:(?!撤[销消]).)*")
PART_ON_PAYMENT = re.compile("(?:退赔|赔偿|民事)[的之]?(?:部分|判项)|退赔[的之]判决")
# "three yuan" is also a common given name: 三元
IN_A_NAME = re.compile("[一二三四五六七八九]元")
# A sum that is not all one payer's or for one victim: a percentage, "each" (各, 每人), "insurance" (保险)
# Or that is owed only if another "cannot" pay: 不能退赔
SHARED = re.compile(
    f"[%％](?!，?[即为计])|分之|各(?![被项位种类自受附原集投存失相]|{NUMERAL}元[、和]{NUMERAL}元)|每人"
    "|保险(?=[^，。；]{0,40}[赔承给支])|不能[退赔]"
)
# A sum that lacks its "yuan", 某某5万，某某30000元, or mistypes it in a list: 900元、某某800无、
BARE_SUM = re.compile(
    r"(?<![\d.，×*＊])(?:\d{3,7}|\d{1,4}万)(?:[、；]|，(?!\d{3})|$)|元、[^\d，。；、]{2,8}\d{3,7}[^\d元]、"
)
# "to the victims A and B, each": 被害人某某、某某各
TO_EACH = re.compile(
    "给?(?:附带民事诉讼)?(?:原告|被害)人((?:[^，。；、费等和及与]{2,4}?、)+[^，。；、费等和及与]{2,4}?)"
    "(?:经济)?(?:损失)?各(?:人民币)?"
)
# "of which defendant X": the payers' own shares follow
OF_WHICH = re.compile(f"其中由?{ROLE}?(?=(?P<names>.{{2,4}}))")
# A note in brackets that cuts the sum down: "to be deducted", "at most", "still owes": 应予扣除, 为限, 尚需
CUT_DOWN = re.compile("[（(][^（）]{0,100}?(?:扣[除减]|为限|尚[需应欠有]|余款\\d)")
# Of several payers: "each repays" (分别退赔), or "together" (共同), "jointly" (连带)
SEVERALLY, JOINTLY = re.compile("分别[赔退]"), re.compile("共同|连带")
# "is jointly liable", but not for what goes to the state: 承担连带赔偿责任, 负连带清偿责任
# Or "repays together with X", after a payment of the first payer's own: 与被告人某某共同退赔
JOINTLY_LIABLE = re.compile(
    "连带(?:承担[^，。；]{0,6}?)?(?:赔偿|退赔|清偿|返还|退还)?责任(?![^。；]{0,20}(?:没收|国库))"
    "|与[^，。；]{2,40}共同退赔(?!的)"
)
# "the damages above are to be paid by X": 上述赔偿款由某某给付
FALLS_TO = re.compile("赔偿款[均应]?由[^。；，]{2,80}?(?:[给支]付|承担)")
NOT_JOINTLY = re.compile("不再?(?:承担|负)|驳回")
# "orders repayment", "orders the three defendants to", "is to be repaid": 责令退赔, 责令三被告人, 予以退赔
ORDERS_UNNAMED = re.compile(
    rf"责令(?:其|(?:上述|[涉本]案)?[各两二三四五六七八九十\d]{{0,2}}名?{ROLE})?"
    "(?:继续|共同|依法|连带|予以|[退赔于在向对将])|(?:予以|继续|应当?)退赔$"
    f"|[各两二三四五六七八九十]名?{ROLE}(?:(?!缴|退|{SEIZED}).){{0,30}}(?:退赔|赔偿)$"
)
# "is not liable", "the claim is dismissed", "goes to the treasury": 不承担赔偿责任, 驳回, 上缴国库
NOT_LIABLE = re.compile("不再?(?:承担|负|予)|免[除予]|驳回|^(?!.*[被受]害).*(?:国库|没收)")
# A sum before the verb that is not the debt: it is "seized" (扣押), "paid in" (已退缴), a fine (罚金),
# or a total of "the above" (上述)
NOT_OWED = re.compile(f"{SEIZED}|没收|罚金|[已所][退缴赔交]|(?<!未)退[缴出交赃赔]的|缴纳|上述|以上")
# Money that was "seized" (扣押的) or "paid in" (退缴在本院的, 已缴纳至本院的, 已退出的)
IN_HAND = re.compile(
    "扣押(?:在案)?的?(?:现金|人民币|[赃钱]款)|退缴[在于至到]|已缴纳?[至到在]|(?<![未应])退[缴出交赔]的|已退赃款"
)
# "less", "goes on to", "further", "not yet", "what is lacking": 扣除, 继续, 再, 尚未, 不足
STILL_OWED = re.compile("除|继续|[再还尚仍][应需须未欠向赔退]|不足|[其剩]余(?![^。]*没收)")
# Around a sum that was only claimed: "dismisses" (驳回), "is not upheld" (不予支持)
DISMISSES, NOT_UPHELD = re.compile("驳回[^，。；]*$"), re.compile("[^，。；]{0,40}?(?:，本院)?不予支持")
# "what is lacking", "the rest": 不足部分, 其余
SHORTFALL = re.compile("不足|[其剩]余|未[追退]|除")


def find_restitution(order: str, text: str, sentenced: Collection[str]) -> list[Clause]:
    """`text` is the operative text of `order`. Each of several joint payers owes the whole sum."""
    if not PAYS.search(text):
        return []
    breaks = [each.span() for each in BREAK.finditer(text) if not each["name"] or each["name"] in sentenced]
    extents = pairwise([(0, 0), *breaks, (len(text), len(text))])
    duties = [duty for (_, start), (end, _) in extents if (duty := _duty(text, start, end, sentenced))]
    clauses = [duty for duty in duties if not duty.unstated]
    for clause in clauses:
        if CUT_DOWN.match(order, clause.end):
            clause.doubt = "a note in brackets may lessen the restitution"
    joint = list(_liabilities(JOINTLY_LIABLE, text, sentenced))
    clauses += _beyond_own_sums(text, joint, clauses)
    # Beside a stated sum, words without one only say how it is paid, or who else is liable.
    covered = {name for clause in clauses for name in clause.who}
    for duty in (*duties, *joint, *_liabilities(FALLS_TO, text, sentenced)):
        if others := tuple(name for name in duty.who if name not in covered):
            clauses.append(replace(duty, who=others))
            covered.update(others)
    return clauses


def _beyond_own_sums(text: str, joint: Sequence[Clause], stated: Sequence[Clause]) -> list[Clause]:
    """One who pays a sum of his own may also answer for another's, which is then missing from his total."""
    payers = {name for clause in stated for name in clause.who}
    groups = {frozenset(clause.who) for clause in stated if len(clause.who) > 1}
    sentences = {(name, _sentence_start(text, clause.end)) for clause in stated for name in clause.who}
    beyond = []
    for liable in joint:
        sentence = _sentence_start(text, liable.end)
        who = tuple(name for name in liable.who if name in payers and (name, sentence) not in sentences)
        if who and frozenset(liable.who) not in groups:
            beyond.append(replace(liable, who=who, unstated=False))
    return beyond


def _sentence_start(text: str, position: int) -> int:
    earliest = max(0, position - LONGEST_LEAD)
    return max(earliest, *(text.rfind(stop, earliest, position) for stop in f"。；{QUOTED}"))


def _liabilities(wording: re.Pattern[str], text: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """The sum is another payer's, or stands in another sentence, and may be one of several."""
    for liable in wording.finditer(text):
        # The payer is in that clause, or else opens the sentence.
        parts = text[_sentence_start(text, liable.start()) : liable.end()].split("，")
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
    # "repays the 900 yuan to X, and the 500 to Y": 将900元退赔某某；将500元……
    is_fronted = sums and "将" in lead and SUM_OF_MONEY.search(lead)
    sums = sums or _sum_before(text, start, verb.start())
    if not sums or (
        verb[0] in GIVES_UP and not ORDERED.search(text, _sentence_start(text, verb.start()), end)
    ):
        return Clause(Kind.RESTITUTION, *verb.span(), who=payers, unstated=True)
    first, last = min(verb.start(), sums[0].start()), max(verb.end(), sums[-1].end())
    is_split = len(payers) > 1 and (
        SEVERALLY.search(duty)
        or not (names_in(lead, sentenced) or JOINTLY.search(lead))
        or any(names_in(part["names"], payers) for part in OF_WHICH.finditer(text, first, end + 12))
    )
    # Of several payers, "each" may as well mean each payer.
    each = TO_EACH.fullmatch(text, verb.end(), sums[0].start()) if len(sums) == len(payers) == 1 else None
    is_shared = len(SHARED.findall(duty)) > bool(each)
    is_unclear = is_split or is_fronted or is_shared or BARE_SUM.search(text, verb.end(), end)
    total = None if is_unclear else total_owed(sums, verb.end())
    if total and each:
        total *= len(each[1].split("、"))
    return Clause(Kind.RESTITUTION, first, last, total, who=payers)


def _payers(verb: re.Match[str], start: int, sentenced: Collection[str]) -> tuple[str, ...]:
    """Those named before the verb, or everyone if the order names no one."""
    if named := names_in(VICTIM_NAMED.sub("", verb.string[start : verb.start()]), sentenced):
        return named
    return tuple(sentenced) if ORDERS_UNNAMED.search(verb.string, start, verb.end()) else ()


def _is_granted(sum_: re.Match[str], duty_start: int) -> bool:
    text, earliest = sum_.string, max(duty_start, sum_.start() - LONGEST_LEAD)
    return not (
        IN_A_NAME.fullmatch(sum_[0])
        or DISMISSES.search(text, earliest, sum_.start())
        or NOT_UPHELD.match(text, sum_.end())
    )


def _sum_before(text: str, duty: int, verb: int) -> list[re.Match[str]]:
    """The sum may be the subject, "his gains of 900 yuan are to be repaid": 违法所得900元，责令退赔"""
    start = _sentence_start(text, verb)
    start = duty if duty > start and SUM_OF_MONEY.search(text, duty, verb) else start
    sums = list(SUM_OF_MONEY.finditer(text, start, verb))
    is_owed = len(sums) == 1 and not (NOT_OWED.search(text, start, verb) or PAYS.search(text, start, verb))
    return sums if is_owed and not SHORTFALL.search(text, sums[0].end(), verb) else []


def upheld_restitution(order: str, operative: str, sentenced: Collection[str]) -> Iterator[Clause]:
    """An appeal that sentences anew may leave a payment standing, whose sum is the lower court's to tell.

    That is no doubt, unless a new payment would pass for the whole.
    """
    is_alone = not PAYS.search(operative)
    for upheld in UPHELD.finditer(order):
        duties = find_restitution(upheld[0], upheld[0], sentenced)
        if not duties and (part := PART_ON_PAYMENT.search(upheld[0])):
            duties = [Clause(Kind.RESTITUTION, *part.span(), who=tuple(sentenced))]
        for duty in duties:
            start, end = upheld.start() + duty.start, upheld.start() + duty.end
            if operative[start] == QUOTED and duty.who:
                yield Clause(Kind.RESTITUTION, start, end, who=duty.who, unstated=is_alone)


def _is_his_to_return(verb: re.Match[str], start: int, duty: str, sentenced: Collection[str]) -> bool:
    if NOT_HIS_TO_RETURN.search(duty) or not _payers(verb, start, sentenced):
        return False
    # Several payers may share the opening "orders" and the closing "to the victim".
    text, end = verb.string, start + len(duty)
    rest = re.split("[。；]", text[end : end + LONGEST_LEAD], maxsplit=1)[0]
    return verb[0] not in NEED_A_VICTIM or bool(TO_VICTIM.search(duty + rest))
