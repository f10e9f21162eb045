"""What the sums in one payer's duty come to: items, totals and their parts, shares and balances."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from lawpipes.lang.zh.penalties import amount
from lawpipes.text.han_numerals import NUMERAL

# "3,000 yuan"; "5 yuan 7 jiao 2 fen": 五元七角二分; "1.32 million odd": 132万余元
SUM_OF_MONEY = re.compile(
    rf"(?P<yuan>{NUMERAL})(?P<odd>余)?元(?:(?P<jiao>{NUMERAL})角)?(?:(?P<fen>{NUMERAL})分(?![别期]))?"
)
# Publishers number the names that they mask. Such a name before a sum, 王某15000元, and before no number
GLUED_NAME = re.compile(r"某(?<=(.)某)[1-9](?=[1-9][\d.]{0,12}万?元|0\.|[一二两三四五六七八九十])")
NUMBERED_NAME = re.compile(r"某(?<=(.)某)[1-9](?![\d.万元次人名个年月日时岁克]|，\d{3})")
# The same name with no number or letter (甲, 乙) of its own
PLAIN_NAME = re.compile(r"某(?<=([^某])某)(?![\d某甲乙丙丁])")
# The words before a sum tell what it is.
# "less", "already paid", "advanced": 扣除, 已支付, 垫付
DEDUCTED = re.compile("扣[除减]|[减除]去|除已|已经?[支赔付给退]|[先垫][行付]")
# "70%, that is": 70％，即
SHARE = re.compile(r"(\d{1,2})[%％]，?[即为计]")
# "in all", "the whole sum": 共计, 总额
IN_ALL = re.compile("[共合总]计|总额")
# A new payment, "and pays the plaintiff": 赔偿原告人; or a few "costs, together": 住宿费、交通费合计
ANOTHER = re.compile("[赔退还付给][^，。；]{0,60}(?:原告|被害|[上自]诉)|、[^，。；、等]{1,6}费[共合]计")
# The parts of the sum before: "of which" (其中), "to be returned to" (，发还), "respectively" (，分别)
PARTS = re.compile("其中|^[，：。](?:分别|[^赔退]{0,12}[发返]还)[^赔退]*$")
# "what is lacking", "of which", "bears", "each", "the balance", "still", "already";
# "and for" another's sum (并对); foreign money
UNCLEAR = re.compile(
    "不足|其中|承担|每|余[款下]|[剩下]余(?:人民币)?$|尚[应需须要欠有]|还应|下[欠少]|已|扣[除减押]|^。?即"
    "|[人并]对|[美欧港]元|美金|[外港台澳日韩缅南]币"
)
# Courts round a share or a total to the yuan.
ROUNDING = 1
MOST_PARTS = 300


def without_name_numbers(order: str, judgment: str) -> str:
    """With 某 for the number of each name that runs into a sum, if the judgment has that name elsewhere.

    Or if it numbers everyone else of that surname.
    """
    if not GLUED_NAME.search(order):
        return order
    names = {name[1] + name[0] for name in NUMBERED_NAME.finditer(judgment)}
    surnames = {name[0] for name in names} - set(PLAIN_NAME.findall(judgment))
    return GLUED_NAME.sub(
        lambda name: "某某" if name[1] + name[0] in names or name[1] in surnames else name[0], order
    )


def total_owed(sums: Sequence[re.Match[str]], start: int) -> float | None:
    """None unless each total, share and balance agrees with the sums beside it. The verb ends at `start`."""
    values = [value for value in map(_yuan, sums) if value is not None]
    if len(values) < len(sums):
        return None
    text = sums[0].string
    leads = [text[start : sums[0].start()], *(text[a.end() : b.start()] for a, b in pairwise(sums))]
    owed: list[float] = []
    paid, index = 0.0, 0
    while index < len(values):
        value, lead = values[index], leads[index]
        index += 1
        share = SHARE.search(lead)
        if owed and DEDUCTED.search(lead):
            paid += value
            continue
        if owed and (paid or share or IN_ALL.search(lead)):
            rate = int(share[1]) / 100 if share else 1
            count = _count_up_to(value + paid, (each * rate for each in reversed(owed[-MOST_PARTS:])))
            is_another = not (paid or share) and count < 2 and ANOTHER.search(lead)
            if not (count or is_another):
                return None
            del owed[len(owed) - (0 if is_another else count) :]
            paid = 0
        elif len(values) > 1 and UNCLEAR.search(lead):
            return None
        owed.append(value)
        if index < len(values) and PARTS.search(leads[index]):
            if not (count := _count_up_to(value, values[index : index + MOST_PARTS])):
                return None
            index += count
    return None if paid else sum(owed)


def _count_up_to(total: float, values: Iterable[float]) -> int:
    """How many of the first values add up to `total`; 0 if none do."""
    return next((n for n, run in enumerate(accumulate(values), 1) if abs(run - total) < ROUNDING), 0)


def _yuan(match: re.Match[str]) -> float | None:
    yuan = amount(match["yuan"])
    if yuan is None or match["odd"]:
        return None
    return yuan + (amount(match["jiao"] or "0") or 0) / 10 + (amount(match["fen"] or "0") or 0) / 100
