"""An offence of conviction with its article and its family. Taiwan has no official list of charges."""

import re
from functools import lru_cache
from itertools import filterfalse

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.phrases import COUNT
from lawpipes.records import Family, Offence
from lawpipes.rules.steps import first_label
from lawpipes.text.han_numerals import parse_ordinal

DRUGS, GUNS = "毒品危害防制條例", "槍砲彈藥刀械管制條例"
CHILDREN, CORRUPTION = "兒童及少年性剝削防制條例", "貪污治罪條例"
# "with a weapon", "entering a dwelling", "over a wall", "three or more together"
_AGGRAVATED = "(?:加重|[兇凶]器|侵入|[踰逾毀]越|毀壞|結夥|夜間|車站|三百二十一|321)"
_CAUSES_DEATH = "致人?[於于]?死"
_UNDER_14 = "未滿(?:十四|14|拾肆)歲"
# The first wording that a charge holds gives its family and its section: an article of the Criminal Code,
# where "185-3" is 第185條之3, or a special act with its article where the wording tells it.
WORDINGS = (
    ("強盜.{0,6}殺人", "332", Family.HOMICIDE),  # robbery with murder
    ("(?:性交|猥褻).{0,8}殺", "226-1", Family.HOMICIDE),  # rape with murder
    ("擄人.{0,8}殺", "348", Family.HOMICIDE),  # kidnapping with murder
    ("殺害?直系", "272", Family.HOMICIDE),  # killing a parent
    ("義憤.{0,2}殺", "273", Family.HOMICIDE),  # killing in righteous anger
    ("直系.{0,8}殺人", "272", Family.HOMICIDE),  # killing a parent
    ("自殺|囑託.{0,6}殺", "275", Family.HOMICIDE),  # aiding suicide
    ("殺人|殺害", "271", Family.HOMICIDE),  # murder
    ("逃逸", "185-4", Family.TRAFFIC),  # leaving the scene of an accident
    (
        "不能安全駕駛|酒精濃度|酒[醉後]駕[車駛](?!.*過失)|駕駛動力交通工具.*(?:毒品|尿液)|尿液所含",
        "185-3",
        Family.TRAFFIC,
    ),  # drink driving
    ("往來.{0,2}(?:安全|危險)", "185", Family.TRAFFIC),  # endangering traffic
    (f"(?:駕駛|駕車|汽車).*過失.{{0,2}}{_CAUSES_DEATH}", "276", Family.TRAFFIC),  # by a driver's negligence
    ("(?:駕駛|駕車|汽車).*過失", "284", Family.TRAFFIC),  # injury by a driver's negligence
    (f"過失.{{0,2}}{_CAUSES_DEATH}", "276", Family.HOMICIDE),  # death by negligence
    ("凌虐", "286", Family.VIOLENCE),  # abusing a child
    ("強盜.{0,4}強制性交", "332", Family.SEXUAL),  # robbery with rape
    # sexual exploitation of a child
    (
        "性剝削|(?:少年|兒童).*(?:性影像|電子訊號|有對價|性交易)|(?:少年|兒童).*被?拍攝",
        CHILDREN,
        Family.SEXUAL,
    ),
    (
        "(?:媒介|容留|圖利|營利).*(?:性交|猥褻)|(?:性交|猥褻).*(?:媒介|容留)",
        "231",
        Family.SEXUAL,
    ),  # procuring
    # aggravated rape
    (
        f"(?:加重|{_UNDER_14}|[兇凶]器|藥劑|侵入|二人以上|心智|身心|精神).*(?:強制性交|[強違].*而為性交)",
        "222",
        Family.SEXUAL,
    ),
    # aggravated indecent assault
    (
        f"(?:加重|{_UNDER_14}|[兇凶]器|藥劑|侵入|二人以上|心智|身心|精神).*(?:強制猥褻|[強違].*而為猥褻)",
        "224-1",
        Family.SEXUAL,
    ),
    ("乘機.{0,2}(?:性交|猥褻)|不[能知]抗拒而為", "225", Family.SEXUAL),  # on one unable to resist
    ("(?:權勢|機會).{0,4}(?:性交|猥褻)", "228", Family.SEXUAL),  # by abuse of authority
    ("強制性交|強姦|(?:強暴|違反).*(?:性交|姦淫)", "221", Family.SEXUAL),  # rape
    ("強制猥褻|(?:強暴|違反).*猥褻", "224", Family.SEXUAL),  # indecent assault
    ("歲.*(?:性交|猥褻)|姦淫.*歲", "227", Family.SEXUAL),  # with a child
    ("性騷擾|不及抗拒而為", "性騷擾防治法 25", Family.SEXUAL),  # groping
    ("公然.{0,2}猥褻", "234", Family.SEXUAL),  # public indecency
    ("猥褻.{0,4}(?:物|影像|圖)", "235", Family.SEXUAL),  # obscene matter
    ("性影像|姦淫|性侵害|性交|猥褻|性自主", None, Family.SEXUAL),  # any other sexual offence
    ("(?:販賣|運輸|製造).{0,4}級毒品(?<!而持有第.級毒品)", f"{DRUGS} 4", Family.DRUGS),  # selling
    ("意圖販賣而持有.*毒品", f"{DRUGS} 5", Family.DRUGS),  # possessing for sale
    ("使人施用", f"{DRUGS} 6", Family.DRUGS),  # making another use them
    ("轉讓.*毒品", f"{DRUGS} 8", Family.DRUGS),  # giving
    ("施用.*毒品", f"{DRUGS} 10", Family.DRUGS),  # using
    ("持有.*毒品", f"{DRUGS} 11", Family.DRUGS),  # possessing
    ("毒品|大麻", DRUGS, Family.DRUGS),  # drugs, cannabis
    ("屍體", "247", Family.OTHER),  # abandoning a body
    ("[禁偽]藥", "藥事法", Family.DRUGS),  # banned medicines
    (f"{_AGGRAVATED}.*強盜|強盜.*{_AGGRAVATED}", "330", Family.PROPERTY),  # aggravated robbery
    ("準強盜|防護贓物|脫免逮捕", "329", Family.PROPERTY),  # theft followed by force
    ("強盜|[至致]使不能抗拒", "328", Family.PROPERTY),  # robbery
    (f"{_AGGRAVATED}.*搶奪", "326", Family.PROPERTY),  # aggravated snatching
    ("搶奪", "325", Family.PROPERTY),  # snatching
    ("森林", "森林法", Family.PROPERTY),  # taking timber
    (f"{_AGGRAVATED}.*竊[盜取]", "321", Family.PROPERTY),  # aggravated theft
    ("竊[盜取佔占電]", "320", Family.PROPERTY),  # theft
    ("子彈(?!.*槍)", f"{GUNS} 12", Family.WEAPONS),  # ammunition
    ("槍|刀械|爆裂物|彈藥", GUNS, Family.WEAPONS),  # guns, blades, explosives
    ("投票|選舉", None, Family.CORRUPTION),  # buying votes
    ("貪[污汙]|賄|職務上?之?機會|主管.*圖利|公有財物|回扣", CORRUPTION, Family.CORRUPTION),  # graft, bribes
    ("洗錢", "洗錢防制法", Family.FRAUD),  # money laundering
    ("(?:加重|三人以上|網際網路|冒用).*詐欺", "339-4", Family.FRAUD),  # aggravated fraud
    ("自動付款設備", "339-2", Family.FRAUD),  # with a cash machine
    ("收費設備", "339-1", Family.FRAUD),  # with a payment machine
    ("逃漏|稅捐|會計", None, Family.FRAUD),  # tax, books
    ("詐欺|詐術", "339", Family.FRAUD),  # fraud
    ("背信|違背其任務", "342", Family.FRAUD),  # breach of trust
    ("有價證券", "201", Family.FRAUD),  # forged securities
    ("行使.*(?:文書|登載)", "216", Family.FRAUD),  # using a forged document
    ("業務.*(?:登載不實|不實.*登載)", "215", Family.FRAUD),  # a false entry at work
    ("(?<!使)公務員登載不實", "213", Family.FRAUD),  # ... by an official
    ("登載不實|不實.*登載", "214", Family.FRAUD),  # a false entry
    ("[偽變]造.{0,2}私文書", "210", Family.FRAUD),  # a forged private document
    ("署押|印[文章]", "217", Family.FRAUD),  # a forged signature or seal
    ("[偽變]造|銀行(?:法|業務)|收受存款|證券交易|重利", None, Family.FRAUD),  # forgery, banking, usury
    ("(?:業務|公務|公益).*侵[占佔]|侵[占佔].*業務", "336", Family.PROPERTY),  # embezzlement at work
    ("遺失物|離本人|漂流物", "337", Family.PROPERTY),  # keeping lost property
    ("侵[占佔]", "335", Family.PROPERTY),  # embezzlement
    ("擄人", "347", Family.VIOLENCE),  # kidnapping for ransom
    ("恐嚇(?:取財|得利)|恐嚇使人", "346", Family.PROPERTY),  # extortion
    ("贓物", "349", Family.PROPERTY),  # handling stolen goods
    ("[放失]火.*(?:現非|未有人)", "174", Family.PROPERTY),  # arson of an empty building
    ("[放失]火.*現[供有]人", "173", Family.PROPERTY),  # ... of a dwelling
    ("[放失]火", None, Family.PROPERTY),  # other arson
    ("聚集三人|聚眾(?!賭博)", "150", Family.PUBLIC_ORDER),  # affray
    ("侮辱公務員|公務員.*侮辱", "140", Family.PUBLIC_ORDER),  # insulting an official
    ("妨害公務|執行職務時.?施", "135", Family.PUBLIC_ORDER),  # obstructing an official
    ("公務員.*掌管", "138", Family.PUBLIC_ORDER),  # damaging what an official holds
    ("毀壞(?:他人)?建築物", "353", Family.PROPERTY),  # destroying a building
    ("毀損|損壞|毀棄|不堪用", "354", Family.PROPERTY),  # damage
    ("過失.*傷", "284", Family.VIOLENCE),  # injury by negligence
    ("(?<![致人受])重傷害|使人受重傷", "278", Family.VIOLENCE),  # grave injury, when it is meant
    ("傷害", "277", Family.VIOLENCE),  # injury
    ("重傷", "278", Family.VIOLENCE),  # grave injury
    ("遺棄", "294", Family.VIOLENCE),  # abandonment
    (
        "(?:加重|[兇凶]器|三人以上).*(?:行動自由|拘禁)",
        "302-1",
        Family.VIOLENCE,
    ),  # aggravated false imprisonment
    ("行動自由|拘禁|妨害自由", "302", Family.VIOLENCE),  # false imprisonment
    ("恐嚇公眾", "151", Family.PUBLIC_ORDER),  # threatening the public
    ("恐嚇", "305", Family.VIOLENCE),  # threats
    ("強制|無義務之事|行使權利", "304", Family.VIOLENCE),  # coercion
    ("保護令", "家庭暴力防治法 61", Family.VIOLENCE),  # breach of a protection order
    ("賭場|賭博場所|聚眾賭博", "268", Family.PUBLIC_ORDER),  # running a gambling house
    ("賭博", "266", Family.PUBLIC_ORDER),  # gambling
    ("頂替|藏匿|隱避", "164", Family.PUBLIC_ORDER),  # shielding an offender
    ("湮滅|刑事.{0,6}證據", "165", Family.PUBLIC_ORDER),  # destroying evidence
    ("偽證|虛偽陳述", "168", Family.PUBLIC_ORDER),  # perjury
    ("未指定犯人", "171", Family.PUBLIC_ORDER),  # false report of a crime
    ("誣告", "169", Family.PUBLIC_ORDER),  # false accusation
    ("脫逃", "161", Family.PUBLIC_ORDER),  # escape
    ("犯罪組織", "組織犯罪防制條例", Family.PUBLIC_ORDER),  # organised crime
    ("入出?國|非法進入", None, Family.IMMIGRATION),  # illegal entry
    ("侵入(?!.*電腦)", "306", Family.OTHER),  # trespass
    ("侮辱", "309", Family.OTHER),  # insult
    ("誹謗", "310", Family.OTHER),  # defamation
)
CUES = [((section, family), folded_pattern(wording)) for wording, section, family in WORDINGS]
FAMILY_OF_SECTION = {section: family for _, section, family in WORDINGS}
# A charge may open with its article: 刑法第185條之3第1項之……
OWN_ARTICLE = folded_pattern(
    rf"(?:幫助犯|教唆犯)?(?:修正[前後]之?)?刑法第({COUNT})條(?:之([1-9一二三四五六])(?=第|之|[前後]段))?"
)
# "as an aider", "as an instigator", before the word "guilty of": 幫助犯, 教唆犯
AS_ACCESSORY = folded_pattern("(幫助|教唆)(?:共同|連續)?犯$")
# What a verdict holds before its charge, such as a number or another count, and after it: ㈠犯竊盜罪，共4罪
AROUND_CHARGE = re.compile(r"^(?:\W*|[㈠-㈩]|被訴.*，又?)犯(?!罪)|(?<=罪)，(?:累犯|共\d).*")
# Not this court's finding: the prosecution's (公訴意旨), a mistaken one (誤會), an earlier case's (前因)
NOT_FOUND = folded_pattern("(?:公訴|起訴|聲請|上訴)意旨|(?:起訴書|檢察官|公訴人)[雖原]?認|誤會|未[洽合]|前因")
# "committed the offence of theft under article 320": 係犯刑法第320條第1項之竊盜罪
FOUND_TO_COMMIT = folded_pattern("係犯[^。；]{0,60}?[條項款段]之?([^，。；、條項款]{2,30}罪)")
# "with intent to steal": 基於竊盜之犯意
INTENT = folded_pattern("基於([^，。；]{2,20}?)之?(?:各別|個別|接續|單一)?犯意")
# "meaning to keep it unlawfully, ... stole": 意圖為自己不法之所有，……竊取
TAKES = folded_pattern("不法之?所有[^。]{0,300}?(竊取|搶奪)")

# "in a case of offences against sexual autonomy": 因妨害性自主案件
CAUSE = folded_pattern(
    "因(?:被告[^，。]{0,12}?)?(?:違反|犯)?(?P<cause>[^，。（]{2,20}?)(?P<others>等罪?)?案件"
)
# Courts write a charge with and without "the offence of" (罪). A law's name, or a clause, takes none.
SAYS_MORE = re.compile("[罪，、（]|法$|條例|条例")
LONGEST_NAME = 12
# The end of a description: "enough to harm the public" (足以生損害於公眾), "not completed" (未遂)
HARM_OR_ATTEMPT = re.compile("，足以生損害.*|罪?，(?P<attempt>未遂)$")
# What courts now call the offences that older orders describe
USUAL_NAMES = {
    "185-3": "不能安全駕駛動力交通工具",  # drink driving
    "214": "使公務員登載不實",  # a false entry
    "277": "傷害",  # injury
    "302": "剝奪他人行動自由",  # false imprisonment
    "320": "竊盜",  # theft
    "321": "加重竊盜",  # aggravated theft
    "325": "搶奪",  # snatching
    "326": "加重搶奪",  # aggravated snatching
    "328": "強盜",  # robbery
    "330": "加重強盜",  # aggravated robbery
    "339": "詐欺取財",  # fraud
}


@lru_cache(maxsize=4096)
def offence_named(written: str) -> Offence:
    written = AROUND_CHARGE.sub("", written)
    section, family = first_label(CUES, folded(written)) or (None, Family.OTHER)
    if family in (Family.VIOLENCE, Family.PROPERTY) and re.search(_CAUSES_DEATH, written):
        family = Family.HOMICIDE
    if article := OWN_ARTICLE.match(folded(written)):
        section = "-".join(str(parse_ordinal(number)) for number in article.groups() if number)
        family = FAMILY_OF_SECTION.get(section, family) if family == Family.OTHER else family
    return Offence(_name(written, section), section, family.value)


def with_role(before: str, charge: str) -> str:
    """Aiding and instigating are part of the name, wherever the order puts 犯: 幫助犯詐欺罪 is 幫助詐欺罪."""
    role = AS_ACCESSORY.search(before)
    return f"{role[1].replace('帮', '幫')}{'犯' * ('條' in charge)}{charge}" if role else charge


def _name(written: str, section: str | None) -> str:
    """An older order describes the act, where a newer one names the offence."""
    name = HARM_OR_ATTEMPT.sub(lambda end: end["attempt"] or "", written)
    if len(name) <= LONGEST_NAME and not SAYS_MORE.search(name) and name != "竊取":
        return f"{name}罪"
    if "罪" in written or section not in USUAL_NAMES:
        return written
    death = "致人於死" if re.search(_CAUSES_DEATH, written) else ""
    return (
        f"{'幫助' * written.startswith('幫助')}{USUAL_NAMES[section]}{death}{'未遂' * ('未遂' in written)}罪"
    )


def cause_of_case(procedure: str, is_alone: bool) -> list[str]:
    """The heading under which the case was brought. "And others" (等) may be co-defendants' offences."""
    cause = CAUSE.search(procedure)
    return [cause["cause"]] if cause and (is_alone or not cause["others"]) else []


def charges_found(reasons: str, facts: str) -> list[str]:
    """For an order that names no charge: those of the reasons, or else the one intent in the facts."""
    intents = set(INTENT.findall(facts) or TAKES.findall(facts))
    own = "。".join(filterfalse(NOT_FOUND.search, reasons.split("。")))
    return list(dict.fromkeys(FOUND_TO_COMMIT.findall(own))) or list(intents if len(intents) == 1 else ())
