"""The words before a penalty, which tell whose it is and for what. An order gives no role before a name."""

from collections.abc import Collection
from typing import NamedTuple

from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.mentions import TIMES, times_in
from lawpipes.lang.zh_tw.phrases import ASIDE, COUNT, ITEM_NUMBER

USUAL_NAME_LENGTH = 3
LONGEST_HAN_NAME = 6
LONGEST_NAME = 40

_HAN = "[㐀-鿿\ue000-\ufaff\U00020000-\U0003ffff]"
_LATIN = "A-Za-zＡ-Ｚａ-ｚÀ-ỹ"
_MASK = "○〇ΟＯO◯●＊*□△"
# What ends the business before a verdict: a stop, or a forfeiture (沒收) or a loss of rights (褫奪公權)
BOUNDARY = folded_pattern(
    rf"[。；：]|(?:沒收(?:銷[燬毀])?之?|價額|抵償之|褫奪公權(?:終身|{COUNT}年)|驅逐出境)(?:，"
    rf"|(?![部時或。；，]))|，(?=又)"
)
# What is left of a verdict whose charge stands in the sentence before: 累犯，各處
BARE = folded_pattern(rf"(?:[，各均應量判改處科{ASIDE}]|累犯|分別|{TIMES})*+")
# "as to the part quashed above,": 上開撤銷部分，
_AS_QUASHED = "[上前][開項揭]撤銷(?:改判)?之?部分，"
OPENING = folded_pattern(
    rf"(?:[^\w（{_MASK}]|{ITEM_NUMBER}(?!{COUNT}、))*+(?:{_AS_QUASHED})?(?:上訴人即?)?(?:被告)?"
)
# "guilty of": 犯, after words for the way of taking part: 共同 (jointly), 幫助 (as an aider),
# 成年人 (an adult)
_MANNER = "(?:共同|幫助|教唆|連續|成年人|故意|[均各又所]|[另曾](?=犯)|因?過失)"
COMMITTED = rf"(?:{_MANNER}*+犯|[係為]?成年人|[與對](?:少年|兒童|未滿|未成年))"
# Older orders describe the act, with no 犯: 竊盜 (steals), 意圖…… (intending ...), 對於…… (to ...),
# 駕駛 (drives)
CONDUCT = (
    "(?:共同|幫助|教唆|連續|成年人|故意|過失|因過失|因業務|從事|意圖|竊[盜取佔]|搶奪|強[盜制姦]|侵[占入]"
    "|詐欺|恐嚇|傷害|殺[人害直]|毀[損壞越棄]"
    "|[踰逾]越|攜帶|結夥|[於在]夜間|夜間|駕駛|汽車|服用|吐氣|血液|酒[後醉]|不能安全|施用|持有|販賣|轉讓|運輸"
    "|製造|未經|非法|行使|[偽變]造"
    "|對於|對[未女男]|以[強非脅他詐加網]|利用|乘機|公然|賭博|在公[共眾]|收受|故買|寄藏|搬運|放火|失火|違反"
    "|明知|無故|私行|剝奪|妨害|業務"
    "|損壞|散布|使[人公]|圖利|乘人|有配偶|公務員|法人|之[代負受]|其[代負受]|因其|被訴|其餘|無罪|緩刑|應執行"
    "|上開|前開|前揭|經原|[就之]?(?:附表|事實|犯罪事實)|部分|所[處犯]|累犯|姦淫|[二三]人以上|十八歲)"
)
# A sentence that opens so names nobody: 又 (also), 上開 (the above), 附表 (the schedule), 其 (he)
NO_NAME = folded_pattern(
    rf"又|另|再|並|[其各均處科如就]|應(?!..犯)|上[開揭列述訴]|[上前]?{COUNT}人(?=均|$)|前[開揭項]|以上|原判|原審|本[件院判]|第{COUNT}"
    rf"|撤銷|未?扣案|有期|拘役|罰金|主刑|不?得易|犯|共{COUNT}"
    rf"|編號(?![A-Z])|{COUNT}[罪次]|[於自](?:民國|\d|{COUNT}年|附表|同[年月日]|[上前][開揭])"
    rf"|累犯|判處|量處|改[判處量]|{CONDUCT}"
)
NAME = folded_pattern(
    # A company: 青禾股份有限公司; a code: 代號AB000-A110001A號之男子, A男; Latin letters;
    # a masked name: 甲○○, 林○明
    rf"(?:(?!{COMMITTED}){_HAN}){{2,24}}?(?:有限公司|企業社|工程行|商行)"
    rf"|(?:[警卷]?[詢內]?代號|編號(?=[A-Z]))?[{_LATIN}\d](?:[{_LATIN}\d\-－.·‧]"
    rf"|甲(?=\d)){{0,{LONGEST_NAME}}}+"
    r"(?:號?之?(?:成年)?[男女]子|[男女父母]?之[父母兄人]|[男女父母號])?(?<!^\d)"
    rf"|{_HAN}{{1,2}}(?:[{_MASK}]{{2,8}}+|[{_MASK}](?:(?!{COMMITTED}|{CONDUCT}|[、處殺以與及因於]){_HAN})?)"
    r"|[甲乙丙丁戊己庚辛][男女父母](?:之[父母兄])?"
    # An indigenous name has a dot: 瓦旦．諾幹
    rf"|{_HAN}{{1,5}}[·‧．・.]{_HAN}{{1,6}}?(?={COMMITTED}|{CONDUCT}|[、，{ASIDE}])"
    rf"|(?:(?!{CONDUCT}){_HAN}){{2,4}}?(?={COMMITTED}|{CONDUCT}|[、，{ASIDE}]|[各均]?(?:處|$))"
    rf"|(?P<guess>{_HAN}{{{USUAL_NAME_LENGTH}}})"
)
# "and", but not "with a juvenile": 、, 與, 及
NEXT_NAME = folded_pattern(
    rf"{ASIDE}*+(?:、|，(?={_HAN}{{2,4}}(?:共同|均)犯)|[與及](?!少年|兒童|未滿|未成年|有配偶))(?:被告)?"
)
# What stands around a charge: 又共同犯……，累犯，共貳罪，各處
BEFORE_CHARGE = folded_pattern(
    rf"(?:[又另再，{ASIDE}]|之(?=[代負受])|{COUNT}人(?=[均各共犯]))*+(?:(?:經原[^犯]{{0,8}}?)?{_MANNER}*+犯(?!罪事實)"
    rf"(?:{TIMES})?|[均各]?共同)?"
)
AFTER_CHARGE = folded_pattern(
    rf"(?:[，、（）{ASIDE}]|[均各]?為?累犯|(?<![第條項款]){TIMES}|每罪|分別|[各均應量判改處科併]|主刑"
    rf"|部分){{1,24}}$"
)
# "three counts", and not "the third": 共參罪, 3次
TIMES_ANYWHERE = folded_pattern(rf"(?<![第號、至\d]){TIMES}")
NEXT_CHARGE = folded_pattern(rf"{TIMES}）?(?:[、及]|，又)[^，。]{{2,40}}罪[，（]?{TIMES}）?，各處$")
# Some of several who share a verdict: 甲、乙共同犯傷害罪，甲處……
TURNS_TO_SOME = folded_pattern("，([^，]{2,40}?)(?:部分)?(?:，?累犯)?，?[各均]?[處科]$")
# "is guilty of ...": 犯竊盜罪
GUILTY_OF = folded_pattern("犯(?!罪)(?=[^，]{2,40}罪)")
# "the part quashed above", "the offence that the judgment below found": no charge of its own
POINTS_ELSEWHERE = folded_pattern("附[表件]|撤銷|其[餘中]|下列|上開|前開|原判決|原審|^.?$")


class Verdict(NamedTuple):
    names: tuple[str, ...]
    charge: tuple[int, int] | None  # its extent
    times: int | None
    start: int
    is_guess: bool  # nothing shows where its name ends, or that it is one


def last_sentence(text: str, start: int, end: int) -> int:
    """Where the verdict that ends at `end` starts."""
    starts = [start, *(match.end() for match in BOUNDARY.finditer(text, start, end))]
    return next((at for at in reversed(starts) if not BARE.fullmatch(text[at:end].replace("。", ""))), start)


def read_verdict(text: str, earliest: int, end: int, known: Collection[str], in_cell: bool) -> Verdict:
    """`known` are the names that the judgment lists, or has sentenced already."""
    start = last_sentence(text, earliest, end)
    start = _past_other_columns(text, start, end, known) if in_cell else start
    names, position = opening_names(text, start, end, known)
    guess = NAME.match(text, position - len(names[-1]), end) if names and names[-1] not in known else None
    turn = TURNS_TO_SOME.search(text, position, end) if len(names) > 1 else None
    if turn and (some := names_in(turn[1], names)) and len(turn[1]) < len("、".join(some)) + 2:
        names, end = some, turn.start()
    elif not names and text[start - 1 : start] == "：":
        names, _ = opening_names(text, last_sentence(text, earliest, start - 1), start - 1, known)
    words = text[position:end]
    times = [] if "附表" in words and "共" not in words else TIMES_ANYWHERE.findall(words)
    # Each charge may have its own number of counts: 竊盜罪貳罪、詐欺罪參罪
    counted = sum(map(times_in, times if NEXT_CHARGE.search(words) else times[-1:]))
    return Verdict(
        names, _charge(text, position, end), counted or None, start, bool(guess and guess["guess"])
    )


def _charge(text: str, start: int, end: int) -> tuple[int, int] | None:
    before, after = BEFORE_CHARGE.match(text, start, end), AFTER_CHARGE.search(text, start, end)
    first, last = before.end() if before else start, after.start() if after else end
    if first < last and text[last - 1] in "。；":
        last -= 1
    return (first, last) if first < last and not POINTS_ELSEWHERE.search(text[first:last]) else None


def _past_other_columns(text: str, start: int, end: int, known: Collection[str]) -> int:
    """In a row without a frame, the facts run into the verdict."""
    last = max((text.rfind(name, start, end) for name in known), default=-1)
    if last < 0:
        verbs = list(GUILTY_OF.finditer(text, start, end))
        return verbs[-1].start() if verbs and verbs[-1].start() - start > LONGEST_HAN_NAME else start
    while before := next((name for name in known if text.endswith(f"{name}、", start, last)), None):
        last -= len(before) + 1
    return last


def opening_names(text: str, start: int, end: int, known: Collection[str]) -> tuple[tuple[str, ...], int]:
    """The names that a sentence opens with, and where they end."""
    opening = OPENING.match(text, start, end)
    position = after = opening.end() if opening else start
    names = []
    while name := _name_at(text, position, end, known):
        names.append(name)
        after = position + len(name)
        if not (separator := NEXT_NAME.match(text, after, end)):
            break
        position = separator.end()
    return tuple(dict.fromkeys(names)), after


def _name_at(text: str, start: int, end: int, known: Collection[str]) -> str | None:
    match = None if NO_NAME.match(text, start, end) else NAME.match(text, start, end)
    found = match[0] if match else ""
    # A known name that only begins the one found is another's: 林明 and 林明德.
    for stop in range(min(end, start + LONGEST_NAME), start + max(len(found) - 1, 1), -1):
        if text[start:stop] in known:
            return text[start:stop]
    return found or None
