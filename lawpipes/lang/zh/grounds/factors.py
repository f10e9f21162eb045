"""Surrender, confession, compensation and the other factors."""

import re
from collections.abc import Iterator, Sequence
from itertools import filterfalse

from lawpipes.lang.zh.articles import OF_GROUNDS, citations
from lawpipes.lang.zh.grounds.account import CLAIM, UNDISPUTED, UNRULED, Account
from lawpipes.lang.zh.grounds.payments import is_made_good
from lawpipes.lang.zh.grounds.stages import VOICES, WEIGHING, WEIGHING_HERE_OR_BELOW, Stage
from lawpipes.rules.attribution import EVERYONE, Statement, Voice
from lawpipes.rules.findings import Rule
from lawpipes.rules.lexicon import Lexicon

FACTORS = Lexicon(
    {
        # The title of a statute, such as the Interpretation on surrender and merit, states nothing.
        "title": ["《(?![^》]{0,80}认罪认罚)[^》]{1,80}》", "关于处理自首和立功"],
        "surrender": ["自首"],
        # "came in of his own accord": 主动投案; "went to the police station himself": 自己去派出所
        "came_in": [
            "投案",
            "主动(?:到案|归案|[到去至向][^，。]{0,12}(?:派出所|公安|警))",
            "自己[到去]了?(?:派出所|公安局)",
        ],
        # "withdrew his plea", "went back on it", "it no longer applies": 撤回认罪认罚, 反悔, 不再适用
        "withdraws": [
            "撤回了?《?认罪认罚",
            "认罪认罚[^，。；]{0,8}(?:反悔|失效|不再有效)",
            "不(?:再|能|应|予|宜)?适用认罪认罚",
            "不再?认罪认罚",
        ],
        # "admits guilt and accepts punishment", the formal plea: 认罪认罚; "signed the affidavit": 签字具结;
        # or in the statute's words, "admits the facts and is willing to be punished"
        "guilty_plea": ["认罪、?认罚", "签字具结", "承认指控的犯罪事实[，、]?[且并]?愿意接受处罚"],
        # "went back on his confession": 翻供
        "recants": ["翻供", "拒不认罪", "认罪态度(?:较?差|不好|恶劣)"],
        # "truthfully stated": 如实供述; "pleaded guilty": 自愿认罪; "admitted it all": 供认不讳
        "confession": [
            "如实地?(?:供述|交[代待]|供认|陈述|坦白)",
            "坦白",
            "认罪(?<!不认罪)(?<![确承否]认罪)(?!态度(?:[和及、，。等]|一般))"
            "(?![、和及]?悔罪(?:态度|表现|程度)[和及、，。等])(?!名|程度|情况)",
            "供认不讳",
            "主动(?:交[代待]|供述)",
        ],
        # "a repeat offender": 累犯; "a repeat drug offender": 毒品再犯, 系再犯
        "recidivist": ["累犯", "再犯(?:(?<=毒品再犯)|(?<=[系属是的]再犯)(?![罪可危应])|(?<=毒品犯罪再犯))"],
        "accessory": ["从犯(?![意罪])(?<!主从犯)(?<!主、从犯)", "起(?:次要|辅助)[^，。]{0,5}作用"],
        # "attempted": 未遂; "did not succeed": 未得逞
        "attempt": ["未遂(?<!自杀未遂)(?!愿)", "未能?得逞"],
        # "made good": 退赔, 退赃, 赔偿; "paid in advance": 垫付; "handed in the gains": 退缴, 上缴违法所得
        "compensation": [
            "赔[偿付](?!(?<=民事赔偿)部分|[^，。；]{0,40}责任|协议|问题|请求|金|事宜|标准|范围|义务|能力|数额|项目|情况|意愿"
            "|限额|一事|纠纷|款项?的|部分的|的(?:项目|范围|数额|金额)|费|依据|方面|计算)",
            "退(?:赔|赃|缴|清|交|出[^，。；]{0,12}(?:赃|所得|款|元|获利)"
            "|[还回][^，。；]{0,16}(?:赃|所得|全部|部分|款项|元|被害|损失|财物))",
            "补偿(?:了|被害)",
            "垫付",
            "支付(?<!共支付)(?<![天院]，支付)了?[^，。；]{0,10}(?:医[疗药]|丧葬|治疗|修理|维修)费",
            "退[还回](?:(?<=款全部退.)|(?<=[赃赔]款退.))",
            "还清(?<![未能]还清)[^，。；]{0,10}(?:透支|欠款|本[金息]|贷款|款息)",
            "偿还[^，。；]{0,10}(?:透支|欠款|本金|损失)",
            "上[缴交][^，。；国]{0,6}(?:所得|赃款)",
            "归还[^，。；]{0,10}(?:被害|赃|透支|欠款|本[金息]|银行|全部|公款|挪用)",
            "和解",
            "达成了?(?:民事)?(?:赔偿(?:调解)?|调解)协议",
            "弥补[^，。；]{0,10}损失",
            "补缴",
            # "paid for restoring the land": 缴纳生态修复费; "paid in the gains": 缴纳违法所得
            "[缴交]纳[^，。；罚（）]{0,12}(?:(?:[修恢]复|赔偿)[^，。；]{0,4}[费金款]|[违非]法所得|赃款)",
            # "had all been given back before it came to light": 案发前已全部归还
            "归还(?:(?<=[前后]已归还)|(?<=[前后]已[全及主][部时动]归还))(?=[，。；])",
        ],
        # "gave back", whatever it was: 归还, 返还, 清退
        "gave_back": ["[归返退偿]还", "清退"],
        "forgiveness": ["谅解", "原谅"],
        "cooperation": ["立功"],
        # "was under eighteen": 未满十八周岁; "is a minor": 系未成年人
        "minor": [
            "未年?满(?:十[六八]|1[68])周?岁(?!的[^人])",
            "不满(?:十[六八]|1[68])周?岁(?!的[^人])",
            "未成年(?:(?<=[系属是为时尚]未成年)(?!人?[的在]|少?女)|(?=人?犯罪))",
        ],
    }
)
# Article 67 gives surrender in its first two paragraphs, and confession in its third: 第六十七条第三款
SURRENDER_OR_CONFESSION = "67"
PARAGRAPH = re.compile("第?(?:[一二](?=[款、])|(?P<confession>三款))")
# These need a finding in law: that the facts tell of them, or that the prosecution grants them, is too
# little.
OF_LAW = ("surrender", "recidivist", "accessory", "attempt", "cooperation", "minor")
# "begs the victim's ...": 请求被害人谅解; "hopes to obtain": 希望得到
WISHED = re.compile(
    "(?:[请要乞恳祈]求|希望|争取|愿意?(?<!自愿))能?(?:得到|[取获]得)?(?:被害[人方]|对方)?的?$"
)
# "talked an accomplice into ...": 规劝同案犯; "went with his brother": 陪同其弟
URGED = re.compile(
    "(?:规劝|劝说|动员|陪同|带领)(?:同案|其[父母子女兄弟姐妹妻夫])(?:(?![并且及和、]|自己|本人).)*$"
)
# "the victim": 被害人, whose age is no factor; nor that of one whom the defendant "harboured" (容留)
OF_ANOTHER = re.compile(
    "(?:被害|受害|容留|明知|幼女|少女|奸淫|猥亵|组织|介绍|引诱|强迫|利用|教唆|伙同|[向与对]|[其之][子女]"
    "|女儿|子女|吸毒人员|前罪|该罪|前科|曾[因被经])[^，；]*$"
)
# A factor leads to "leniency" (从轻, 减轻, 从宽) or "exemption" (免). A victim's youth leads to "severity"
# (从重), and youth at an earlier offence only bars a finding of "recidivism" (累犯, 再犯).
LIGHTENS = re.compile("(?:(?!从重|[累再]犯)[^。]){0,120}?(?:[从减]轻|从宽|免[除予])")
# "when he committed indecent assault": 犯强制猥亵罪时
OFFENCE_NAME = re.compile("犯[^，；罪]{2,12}罪时")
# "of the claim that he surrendered": ……自首的辩护意见
AS_CLAIM = re.compile(f"[^，。；]{{0,30}}?[的之等](?:辩护|上诉|辩解|相关)*{CLAIM}")
# What the law asks of a factor is no finding. "requires": 自首须……; "means": 立功是指……
DEFINES = re.compile("(?:[、和或]..)?(?:是指|必?须|需[以要]|应当?(?:同时)?具备|的(?:前提|本质))")
# In bare facts, a surrender that was only urged or meant: 劝他自首, 本来想去自首; or refused: 不肯自首
NOT_DONE = re.compile("(?:不[肯愿敢想]意?|没有?|劝[他她我]|想要?|打算|要不要|该不该)去?(?:投案)?$")
# Bare facts may not set the defence apart: "pleads that", 辩称; "counsel holds", 辩护人认为
PLEADED = re.compile("辩[称解]|辩护人")
NOT_DONE_REACH, WISH_REACH, DEED_REACH = 6, 12, 50
# What the defence says before the reasons is only a claim, and the exhibits are only listed.
UNREAD = (Stage.DEFENCE, Stage.EVIDENCE)
# "the affidavit of the plea"
AFFIDAVIT = "认罪认罚具结书"
# "the summary procedure for pleas", which a court applies only if all have pleaded: 认罪认罚简易程序
PROCEDURE = re.compile("[^，。；]{0,8}(?:程序|制度)")
# "steal", "cheat", "rob"
OF_PROPERTY = re.compile("[盗窃骗抢]")
# What each retraction undoes
RETRACTIONS = {"recants": "confession", "withdraws": "guilty_plea"}

# Ranks among the court's statements
IN_FACTS, ADOPTED, REJECTED, CITED, DENIED, HELD, WITHDRAWN = range(7)
# Where the court says both, a value that agrees with its list of articles is in no doubt.
AFFIRMED = Rule(UNDISPUTED, affirmation_wins=True, conflict_is_doubt=False)
UNCITED = Rule(UNDISPUTED, sure_if=False)
# Courts cite the paragraph on surrender for a mere confession, but these two are seldom cited amiss.
CITED_SURELY = ("confession", "recidivist")
CITED_FOR_SOMEONE = "the court cites its article, and it is not clear for whom"
MITIGATING = ("surrender", "accessory", "cooperation", "minor")
UNWEIGHED = "the court neither cites its article nor gives credit for it"
ONLY_CITED = "the court cites its article, and does not find it in words"


def find_factors(account: Account) -> tuple[list[Statement], dict[str, Rule]]:
    """The statements, and how to settle each factor: where the court says both, its articles decide."""
    found = [
        statement
        for start, end, stage in account.passages
        if stage not in UNREAD
        for cue in FACTORS.find(account.text, start, end)
        if (statement := _statement(account, stage, *cue))
    ]
    if AFFIDAVIT in account.text:
        found += _plea_among_exhibits(account)
    if not account.has_reasons:
        return found, {}
    articles = list(_articles_cited(account))
    cited = {str(factor): (start, end) for factor, start, end in articles if factor}
    if articles:
        found = [s for s in found if s.ground in cited or not _lacks_finding(account, s)]
        _doubt_unweighed(account, [s for s in found if s.ground in MITIGATING and s.ground not in cited])
    # An article is cited for all at once, so it tells whose the factor is only if there is one defendant.
    affirmed = {s.ground for s in found if s.value and (s.voice is not Voice.DEFENCE or s.ruling)}
    for factor in filterfalse(affirmed.__contains__, cited):
        if account.names.are_several:
            found.append(Statement(factor, *cited[factor], value=False, doubt=CITED_FOR_SOMEONE))
        else:
            doubt = None if factor in CITED_SURELY else ONLY_CITED
            found.append(Statement(factor, *cited[factor], rank=CITED, doubt=doubt))
    return found, (dict.fromkeys(OF_LAW, UNCITED) if articles else {}) | dict.fromkeys(cited, AFFIRMED)


def _plea_among_exhibits(account: Account) -> Iterator[Statement]:
    """The list does not say whose it is, so it tells only of a sole defendant."""
    for start, end in account.extents(Stage.EVIDENCE):
        if (at := account.text.find(AFFIDAVIT, start, end)) >= 0 and not account.names.are_several:
            yield Statement("guilty_plea", at, at + len(AFFIDAVIT), rank=IN_FACTS)


def _lightens(account: Account, statement: Statement) -> bool:
    return bool(LIGHTENS.match(account.text, statement.end))


def _doubt_unweighed(account: Account, uncited: Sequence[Statement]) -> None:
    weighed = {statement.ground for statement in uncited if _lightens(account, statement)}
    for statement in uncited:
        if statement.value and statement.ground not in weighed:
            statement.doubt = statement.doubt or UNWEIGHED


def _lacks_finding(account: Account, statement: Statement) -> bool:
    is_below = statement.voice is Voice.LOWER_COURT
    # That a theft failed is a matter of fact, which the court's own account settles.
    is_fact = (
        statement.ground == "attempt"
        and account.passage_at(statement.start).stage is Stage.FACTS
        and bool(OF_PROPERTY.search(account.text, max(0, statement.start - DEED_REACH), statement.start))
    )
    is_at_the_time = account.text.endswith("时", 0, statement.start)
    if statement.ground == "minor" and not (is_at_the_time or _lightens(account, statement)):
        return True
    return statement.ground in OF_LAW and statement.rank <= ADOPTED and not is_below and not is_fact


def _articles_cited(account: Account) -> Iterator[tuple[str | None, int, int]]:
    """The factor, if any, and the extent of each article in the last sentence of the reasons."""
    text = account.text
    for start, end in account.extents(Stage.REASONS):
        start = max(start, text.rfind("。", start, end - 8))
        for match, article in citations(text[start:end]):
            first, last = start + match.start(), start + match.end()
            if article == SURRENDER_OR_CONFESSION and (paragraph := PARAGRAPH.match(text, last)):
                yield paragraph.lastgroup or "surrender", first, paragraph.end()
            elif article:
                yield OF_GROUNDS.get(article), first, last


def _is_anothers(account: Account, factor: str, start: int) -> bool:
    lead = account.text[account.attribution.clause_start(start) : start]
    if factor == "minor" and OF_ANOTHER.search(OFFENCE_NAME.sub("", lead)):
        return True
    return bool(factor == "surrender" and URGED.search(lead)) or account.describes_stranger(start)


def _statement(account: Account, stage: Stage, factor: str, start: int, end: int) -> Statement | None:
    text, attribution = account.text, account.attribution
    if factor == "title" or (factor in OF_LAW and DEFINES.match(text, end)):
        return None
    is_surrender = factor in ("surrender", "came_in") and account.end == len(text)
    if is_surrender and NOT_DONE.search(text, max(0, start - NOT_DONE_REACH), start):
        return None
    is_weighed = stage in WEIGHING
    is_bare = factor in OF_LAW and not (is_weighed or account.has_reasons)
    if is_bare and PLEADED.search(text, attribution.clause_start(start), start):
        return None
    if factor == "came_in":
        if account.has_reasons:
            return None
        factor = "surrender"
    elif factor in ("compensation", "gave_back"):
        if not is_made_good(account, stage, start, end, gave_back=factor == "gave_back"):
            return None
        factor = "compensation"
    elif factor == "attempt" and not is_weighed and account.has_reasons and text[start + 1] != "遂":
        return None
    if factor == "forgiveness" and WISHED.search(text, max(0, start - WISH_REACH), start):
        return None
    if factor in OF_LAW and _is_anothers(account, factor, start):
        return None
    voice = None if stage in WEIGHING_HERE_OR_BELOW else VOICES.get(stage, Voice.COURT)
    if is_weighed and AS_CLAIM.match(text, end) and attribution.voice_at(start) is Voice.COURT:
        voice = Voice.DEFENCE
    if factor in RETRACTIONS:
        statement = attribution.statement(RETRACTIONS[factor], start, end, voice=voice)
        if not (statement and statement.value and is_weighed and statement.voice is Voice.COURT):
            return None
        # One who recants may confess again later, but a plea that is withdrawn is gone.
        statement.value, statement.rank = False, HELD if factor == "recants" else WITHDRAWN
        return statement
    statement = attribution.statement(factor, start, end, voice=voice, **({} if is_weighed else UNRULED))
    if statement and factor == "guilty_plea" and stage is Stage.OPENING and PROCEDURE.match(text, end):
        statement.who = EVERYONE
    elif not statement or (
        (factor in OF_LAW or not is_weighed) and account.is_unowned(statement, is_weighed)
    ):
        return None
    if not is_weighed:
        statement.rank = IN_FACTS
    elif statement.voice is Voice.COURT:
        statement.rank = HELD if statement.value or factor in OF_LAW else DENIED
    elif statement.ruling is False and statement.value and factor in OF_LAW:
        statement.voice, statement.ruling = Voice.COURT, None
        statement.value, statement.rank = False, REJECTED
    else:
        statement.rank = ADOPTED
    return statement
