"""Signs that an order says more than was read."""

import re
from collections.abc import Collection, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.convictions import EARLIER, IMPOSES_FINE, LONGEST_LEAD, Conviction, Role
from lawpipes.lang.zh.echoes import echo_doubts
from lawpipes.lang.zh.leads import LONGEST_NAME
from lawpipes.lang.zh.operative import QUOTED, Operative, squeezed
from lawpipes.lang.zh.phrases import SMALL_NUMBER
from lawpipes.records import Kind
from lawpipes.rules.leftovers import USED, leftover_doubts, leftovers
from lawpipes.rules.tears import tear_doubts
from lawpipes.text.han_numerals import SIGNS

# Months of criminal detention (拘役) for one count, and half of those for several: articles 42 and 69
LONGEST_DETENTION = 6
_CLAUSE = f"[^，。；{USED}]"
_SENTENCE = f"[^。{USED}]"
# A punishment word; a verb with no penalty read in its clause; a number of years, months, days or yuan
SUSPECT = re.compile(
    rf"徒刑|拘役|管制(?!刀)|死刑|(?:判处|[并单]处(?!的){_CLAUSE}{{0,20}}?)罚金|缓[刑行]{SMALL_NUMBER}|(?<={USED}，)缓(?!刑?的?考|刑期|期|刑部分)"
    rf"|(?<={USED}[，；])罚金(?=人民币|[^一-鿿{USED}])"
    rf"|{SIGNS}个?(?:[年月日天]|元(?<![一二三四五六七八九]元)"
    rf"(?<![^\d一二三四五六七八九十百千壹贰叁肆伍陆柒捌玖拾佰仟]万元))"
    rf"|(?:(?<=罪，)判处|决定执行)(?![的之]|刑罚)(?={_CLAUSE}{{0,20}}(?:[，。；]|$)(?!{USED}))"
    # What follows an amount and changes it: 三万元港币, 罚金五千元的二倍
    rf"|罚金(?:人民币)?{SIGNS}|(?<={USED})(?:[.．][^\0]|[余多]?[万千]?元|[美欧港日][元币金]|的{SIGNS}倍"
    rf"|[至到～~]{SIGNS}"
    rf"|{SIGNS}(?![、，.．）罪]|被告|上诉|原审|责令))"
)
SET_ASIDE = {
    reason: re.compile(pattern)
    for reason, pattern in {
        # 剥夺政治权利三年
        "loss of political rights": f"剥夺?[^。；{USED}]{{0,4}}[权利]{_CLAUSE}{{0,24}}+",
        # 2021年3月5日, 十日内, 羁押一日折抵刑期一日
        "a date, a deadline or a credit": rf"{SIGNS}年{SIGNS}月(?:{SIGNS}日)?|\d+月\d+日|(?:19|20)\d\d年"
        rf"|{SIGNS}个?[年月日天][之以]?[内起前后止]|(?:羁押|折抵|扣除|扣减|拘留|监视居住"
        rf"|(?:(?:徒刑|拘役|管制)的?)?刑期，?[从自])[^。；{USED}]*+",
        # 禁止在缓刑考验期内从事……三年
        "a ban": f"禁止(?:(?!判处){_SENTENCE})*+",
        # 尚余一年, 前罪没有执行的四十天
        "what remains of an earlier term": f"(?:[尚剩]余|[未有]执行(?:完毕)?的(?:刑[期罚])?)"
        f"(?:{SIGNS}个?[年月日天]){{1,3}}",
        # 脱离监管一个月以上的，应当撤销缓刑
        "a warning or a duty": f"{SIGNS}个?[年月日]以上",
        # 罚金于十日内缴纳, 已缴纳五千元, 死刑缓期执行期间, 管制期限
        "how a penalty is carried out": rf"处罚金(?=[的于限在自应已]|部分)"
        rf"|(?:徒刑|拘役|管制|死刑)(?=的|不再|部分|刑期|期[限间满]|缓期|执行)"
        rf"|(?:考验期|申请执行){_CLAUSE}*+",
        # 追缴违法所得五千元, 赔偿医疗费三千元
        "forfeiture, damages or costs": rf"(?:^|(?<=[。{USED}]))"
        rf"(?={_SENTENCE}*?(?:[缴赔退赃费款]|没收|[发返]还|扣押|冻结|所得|损失|毒资|赌资|支付|给付|国库|在案"
        rf"|[共合]计|原告|被害))"
        rf"(?!(?<={USED})(?:[余多万千元美欧港日的至到～~]|，(?:缓|罚金人民币)|{SIGNS}(?![、，.．）])"
        rf"|，?{_CLAUSE}{{0,4}}{SIGNS}个?[年月]))(?:(?!判处|[并单]处(?:罚?金|{_CLAUSE}{{1,20}}的罚金)|徒刑|拘役|缓刑){_SENTENCE})*+",
    }.items()
}
# "already paid", "the remaining", "the earlier offence's", "the above": 已缴纳, 剩余, 前罪, 上述
CITES_FINE = re.compile("[已缴交余原前述抵其的为][^，。；]*$|）$")
# "not guilty", "not criminally responsible", "proceedings ended": 无罪, 不负刑事责任, 终止审理
ACQUITS = re.compile("无罪|不负刑事责任|终止|撤回")
# An appeal is "dismissed" or "withdrawn", or a judgment "upheld"; and one is "quashed" or "changed"
LETS_STAND, CHANGES = (
    re.compile("(?:驳回|撤回)[^。；]{0,30}[上抗申]诉|予以维持"),
    re.compile("撤[销消]|改[判为]|变更"),
)
# "namely: defendant X is guilty of ...", in the words of the court below: 即被告人某某犯……罪，判处
# Or the verb comes last: 判处……的部分予以维持; "as before": 按原判; "confirms": 确认原判
REPEATS = re.compile(
    f"即：?被告人[^，。；]{{2,40}}罪，判处|判处[^。；]{{2,60}}予以{QUOTED}|(?:按照?|确认)原判"
)
# Articles 70 and 71 of the Criminal Law: an offence found, or committed, after an earlier sentence
MERGES_EARLIER = re.compile("刑法》[^《。]*第(?:七十一?|7[01])条[^。]*$")
# A case report goes on after the order: "the higher court upheld", "resentenced": 二审维持, 改判
LATER_PROCEEDINGS = re.compile("^[^。]{0,6}(?:宣判后|不服一审).*(?:维持|改判|核准|发回)")


def _is_explained(penalty: Clause, text: str) -> bool:
    """A fine counts after its verb, and is set aside after words on paying it. Elsewhere it is left over."""
    if penalty.kind != Kind.FINE or not penalty.quantity:
        return True
    lead = squeezed(text[max(0, penalty.start - LONGEST_LEAD) : penalty.start])
    return bool(IMPOSES_FINE.search(lead[-8:]) or CITES_FINE.search(lead[-20:]))


def _is_long_detention(clause: Clause, order: str) -> bool:
    longest = (
        LONGEST_DETENTION if clause.kind == Kind.PRISON and not clause.combined else 2 * LONGEST_DETENTION
    )
    return order.startswith("拘役", clause.start) and (clause.quantity or 0) > longest


def merger_doubts(convictions: Collection[Conviction], order: str, provisions: str) -> list[str]:
    """An order may word an earlier sentence just like a count. Then only the provisions applied tell."""
    if not any(conviction.in_role(Role.COMBINED) for conviction in convictions):
        return []
    is_named = any(conviction.merges_earlier for conviction in convictions) or EARLIER[False].search(order)
    is_hidden = MERGES_EARLIER.search(provisions) and not is_named
    return ["the court merges an earlier sentence, which may have been read as a count"] if is_hidden else []


def order_doubts(
    order: str, operative: Operative, clauses: Sequence[Clause], parties: Collection[str], tail: str
) -> list[str]:
    used = [(each.start, each.end) for each in operative.penalties if _is_explained(each, operative.text)]
    sentenced = {name for clause in clauses for name in clause.who}
    # A name may hold a length: 张二年
    for name in filter(SUSPECT.search, filter(None, sentenced)):
        used += [match.span() for match in re.finditer(re.escape(name), order) if len(name) <= LONGEST_NAME]
    doubts = leftover_doubts(leftovers(operative.text, used, SUSPECT, SET_ASIDE))
    doubts += tear_doubts(
        order,
        [
            (each.start, each.end)
            for each in operative.penalties
            if each.quantity or each.kind == Kind.SUSPENSION
        ],
    )
    doubts += echo_doubts(order, operative, clauses)
    if any(_is_long_detention(clause, order) for clause in clauses):
        doubts.append("the detention is longer than the law allows")
    people = [name for name in parties if len(name) <= LONGEST_NAME]
    if not operative.on_review and len(sentenced) < len(people) and not ACQUITS.search(order):
        doubts.append("the judgment lists more defendants than were read in the order")
    if operative.on_review and (
        REPEATS.search(operative.text) or (LETS_STAND.search(order) and not CHANGES.search(order))
    ):
        doubts.append("a sentence in the order may be the lower court's")
    if LATER_PROCEEDINGS.search(tail):
        doubts.append("the text goes on to a higher court's decision")
    return doubts
