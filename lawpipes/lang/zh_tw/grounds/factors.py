"""The record and the factors."""

from collections.abc import Iterator

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.grounds.account import Part
from lawpipes.rules.attribution import Attribution, Statement, Voice
from lawpipes.rules.lexicon import Lexicon

_CUES = {
    "recidivist": [
        "累犯(?:規定|要件)固?屬?相符",
        "累犯(?<!記載累犯)(?!規定|加重[^，。]{0,6}(?:規定|部分)|之規定|者|部分|事實|之事實)",
    ],
    "attempt": ["未遂(?!犯[罰之])", "未能?得[逞手]"],
    # "aided in theft": 幫助犯竊盜罪; "is an aider": 為幫助犯
    "accessory": ["幫助犯", "幫助(?=[^，。]{2,12}罪|意圖|他人犯|詐欺|施用)", "從犯(?!罪)"],
    # Or its terms: told the police before they knew, "and submitted to trial": 承認為肇事人，並願接受裁判
    "surrender": ["自首", "接受裁判"],
    # "frankly admitted": 坦承; "confessed": 自白; "pleaded guilty": 為有罪之陳述
    "confession": [
        "坦(?<![僅只]坦)[承認白]",
        "自白(?!書|之?任意|不得)",
        "認罪(?<![否承確]認罪)",
        "承認(?:犯|全部|本案|上開)",
        "供承不諱",
        "供認",
        "有罪之?(?:陳述|答辯)",
    ],
    # "a bargained judgment": 協商程序, 協商判決
    "guilty_plea": ["協商(?:程序|判決|合意|之合意)", "認罪協商"],
    # "settled": 和解, 調解成立; "compensated": 賠償
    "compensation": [
        "和解(?!書|筆錄|意願|之意)",
        "調解(?:(?<=成立調解)|(?<=達成調解)|(?=成立))",
        "賠[償付](?!責任|之意|意願|義務|請求)",
        "給付(?:(?<=已給付)|(?<=依約給付))(?=完畢|告訴|被害)",
        "繳清",
        "清償(?=完畢|被害|告訴)",
        "繳[回交][^，。]{0,6}犯罪所得",
    ],
    # "forgave": 原諒, 宥恕; "does not wish to pursue it": 不願追究
    "forgiveness": ["原諒", "諒解", "宥恕", "原宥", "不(?:[再願予欲想]{1,2}|願意再?)?追究"],
    # "named his source, who was then caught": 供出毒品來源，因而查獲
    "cooperation": ["供出[^。]{0,30}?因而查獲"],
    # "was under eighteen when he acted": 行為時未滿18歲
    "minor": ["行為時[^，。]{0,14}?(?:未滿(?:18|１８|十八)歲|(?:18|１８|十八)歲以下)"],
    # "was sentenced to": 判處有期徒刑; "has been served": 執行完畢; "has a record of theft": 有竊盜前科
    "convicted": [
        "判[處決](?=[^，。]{0,8}(?:有期徒刑|拘役|罰金|罪刑|刑?確定))",
        "判刑",
        "執行完畢",
        "論罪科刑(?=之?[紀記]錄|及執行|確定)",
        "假釋(?=出監|期間|中|後|付)",
    ],
    "record": [
        "前科(?!表|資料|簡列)",
        "犯罪(?:科刑)?之?[紀記]錄",
        "科刑之?[紀記]錄",
        "前案(?![紀記]錄表|資料|[紀記]錄在)",
    ],
    # "was never sentenced": 未曾……受……刑之宣告; "a first offender": 初犯
    "clean": ["未曾(?=[^，。]{0,24}(?:刑之宣告|判[處刑決]|科刑|犯罪|論罪))", "初犯"],
}
CUES = Lexicon({ground: [folded(pattern) for pattern in patterns] for ground, patterns in _CUES.items()})
# The order states these for each defendant, and the prosecution's word on them is not enough.
OF_LAW = ("recidivist", "attempt", "accessory", "surrender", "guilty_plea", "cooperation", "minor")
# The facts tell of haggling and of failed tries too; only the order or the reasons find these.
IN_THE_CHARGE = ("attempt", "accessory")
FOUND_IN = dict.fromkeys((*IN_THE_CHARGE, "compensation", "forgiveness"), ("order", "reasons"))
# "what the defendant did is the offence of", "is an attempt": 核被告所為，係犯……; 為未遂犯
CONVICTS = folded_pattern("係犯|所為|[為屬](?:未遂|幫助)犯|減輕")
# "the indictment", "is mistaken": 公訴意旨, 容有誤會
CHARGED = folded_pattern("公訴|起訴|誤會|未洽|罪嫌")
# "is acquitted of that part", "is quashed": 部分無罪, 部分撤銷
NOT_CONVICTED = folded_pattern("[^。；處]{0,60}?(?:無罪|不受理|免訴|撤銷)")
# "shall pay", "promised to", "is willing to", "demanded": not yet paid
UNPAID = folded_pattern(
    "(?:應|命|承諾|願意?|有意|要求|請求|毋庸|洽談|欲|希望|同意|須|支付損害|附帶民事)(?:(?!已)[^，；])*$"
)
# "admits the account was his, but denies the offence": 坦承……，惟矢口否認
BUT_DENIES = folded_pattern("(?!犯行|不諱)[^。]{0,150}?[惟然但][^。，]{0,6}(?:否認|辯稱)")
# "earlier", "because of a case of": 前因竊盜案件
EARLIER = folded_pattern("前|曾|因[^，。]{1,40}案|甫|素行|[0-9]年(?:[0-9]+月)?[間度]")
# "has", "several", "as shown": a record that is only weighed, 審酌其前科素行, may be empty
HAS_RECORD = folded_pattern(
    "有|多[次項筆]|所[示載]|曾|[盜品奪欺險害]等?(?:犯罪|案件)?之?$|上[開述揭]|前[開述揭]"
)
# "has no record of theft": 並無竊盜前科
NONE_OF = folded_pattern("無(?![故照期])[^，有]{0,12}$")
# "of this kind": a denial of such a record leaves others open
SOME_KIND = folded_pattern("(?:[盜品奪欺險害駕]|同[類質種]|相同|類似|財產犯罪|累犯之)[^，無]{0,3}$")
# "within five years of serving": the formula by which one with an old record may be given a suspension
SINCE_SERVING = folded_pattern("[5５五]年以?內")
# "imprisonment or worse", which leaves fines open
ONLY_PRISON = folded_pattern("[^，。]{0,16}徒刑以上")
NO_PRISON = "the court says only that the defendant was never sentenced to prison"
# A negative before these is not theirs.
UNDENIED = {
    # One item of a list is not denied with the last: 未與告訴人和解、犯後坦承犯行
    "confession": folded_pattern("、[^、，未不否]{0,11}$"),
    # "a crime not yet found out" is the wording of a surrender: 對於未發覺之犯罪自首
    "surrender": folded_pattern("未[經被為]?[^，]{0,30}(?:發覺|知悉)(?:(?![未不難非無])[^，])*$"),
}
# One denial may serve two clauses: 未與告訴人和解，賠償其損失
NOR_PAID = folded_pattern("未[^，。]{0,14}[和調]解，(?:以|並|或)?$")
NOR_FORGIVEN = folded_pattern(
    "未[^，。]{0,14}(?:[和調]解|賠償[^，。]{0,8})，(?:(?![惟然但已表])[^，。]){0,14}[得獲][^，。]{0,5}$"
)
# A sentence that ends by citing its authority: 最高法院……決議可資參照。
CITING = tuple(map(folded, ("可資參照。", "意旨參照。", "意旨參照）。", "決議參照）。")))
# The stock list of all that counts where an old and a new law are compared: 就罪刑有關之共犯、未遂犯……
COMPARES_LAWS = folded_pattern("罪刑有關之|新舊法比較")
RECORD_REACH = 150
IN_FACTS, IN_REASONS, IN_ORDER = range(3)


def find_factors(attribution: Attribution, part: Part, is_judgment: bool) -> Iterator[Statement | None]:
    text = attribution.text
    rank = {"order": IN_ORDER, "reasons": IN_REASONS}.get(part.label, IN_FACTS)
    for ground, start, end in CUES.find(text, part.start, part.end):
        if part.label == "order" and (ground not in OF_LAW or NOT_CONVICTED.match(text, end)):
            continue
        if ground in ("convicted", "record", "clean"):
            yield _record(attribution, ground, start, end)
            continue
        is_misplaced = is_judgment and part.label not in FOUND_IN.get(ground, (part.label,))
        if is_misplaced or not _holds(attribution, ground, start, end, part.label == "reasons"):
            continue
        if statement := attribution.statement(ground, start, end, rank=rank):
            if part.label == "order":
                statement.value, statement.voice = True, Voice.COURT
            elif not statement.value and (pattern := UNDENIED.get(ground)):
                statement.value = bool(pattern.search(text, attribution.clause_start(start), start))
            yield statement


def _holds(attribution: Attribution, ground: str, start: int, end: int, is_in_reasons: bool) -> bool:
    """Whether the words around a cue give it its meaning in sentencing."""
    text = attribution.text
    if ground == "compensation":
        clause = attribution.clause_start(start)
        return not (NOR_PAID.search(text, max(0, start - 30), start) or UNPAID.search(text, clause, start))
    if ground == "forgiveness":
        return not NOR_FORGIVEN.search(text, max(0, start - 50), start)
    if ground == "confession":
        return not BUT_DENIES.match(text, end)
    if ground not in OF_LAW or not is_in_reasons:
        return True
    first, last = attribution.block_at(start)
    first = max(first, start - RECORD_REACH)
    is_law = text.endswith(CITING, 0, last) or COMPARES_LAWS.search(text, first, start)
    if is_law and "被告" not in text[first:start]:
        return False
    around = text[first : min(last, start + RECORD_REACH)]
    return ground not in IN_THE_CHARGE or bool(CONVICTS.search(around) and not CHARGED.search(around))


def _record(attribution: Attribution, cue: str, start: int, end: int) -> Statement | None:
    text = attribution.text
    sentence, clause = (
        max(attribution.block_at(start)[0], start - RECORD_REACH),
        attribution.clause_start(start),
    )
    statement = attribution.statement("prior_record", start, end)
    if not statement:
        return None
    if cue == "clean":
        if SINCE_SERVING.search(text, sentence, start) or not statement.value:
            return None
        statement.value = False
        statement.doubt = NO_PRISON if ONLY_PRISON.match(text, end) else None
        return statement
    if cue == "convicted":
        if NONE_OF.search(text, clause, start) and not SINCE_SERVING.search(text, sentence, start):
            statement.value = False
            return None if SOME_KIND.search(text, clause, start) else statement
        is_aside = text.rfind("（", sentence, start) > text.rfind("）", sentence, start)
        return (
            statement if statement.value and not is_aside and EARLIER.search(text, sentence, start) else None
        )
    if statement.value:
        is_lacking = NONE_OF.search(text, clause, start)
        return statement if HAS_RECORD.search(text, clause, start) and not is_lacking else None
    return None if SOME_KIND.search(text, clause, start) else statement
