"""The facts of a Japanese judgment: 罪となるべき事実."""

import re

from lawpipes.lang.facts import DEATH, Fact, FactReader, sentences_within
from lawpipes.lang.ja.quantities import ERA, FIRST_YEAR_OF
from lawpipes.lang.ja.statutes import CRIME_NAMED, completed, law_named
from lawpipes.lang.judgment import Judgment
from lawpipes.records import Family, Offence
from lawpipes.text.han_numerals import NUMERAL, parse_numeral

# A sentence on the punishment, or a precedent: 懲役三年に処する "three years", 刑集 (the law reports)
SENTENCING = re.compile("懲役|禁錮|拘禁刑|罰金|死刑|求刑|量刑|猶予|実刑|刑集|判例")
# An appeal's reasons are mostly on the law: 上告趣意 "the grounds of appeal"; 刑訴 "criminal procedure"
PROCEDURE = re.compile("上告|控訴|論旨|所論|刑訴|刑事訴訟|弁護人|裁判官|検察官|憲法|破[棄毀]|主文|解す")
# But it may recite the facts: 認定した事実によれば "by the facts found"; という事案である "is the case"
RECITAL = re.compile("認定(?:した事実|事実)?によ[れる]|認定した|確定した事実|公訴事実|事案である")
# Particles and endings say nothing of the case, nor do the letters that stand for names, nor the words that
# any indictment has: a heading, 令和 (an era), 午後 "p.m.", 丁目 "block", 当時 "then", 別表 "schedule"
NOT_CONTENT = re.compile(
    r"(?:[\W\d_ぁ-んA-Za-zＡ-Ｚａ-ｚ]|罪となるべき事実|(?:犯罪|公訴)事実|起訴状|記載|被告人(?:両名)?|令和|平成|昭和"
    r"|午[前後]|(?<=\d)(?:[年月日時分歳号]|丁目|番地?)|同[年月日所人]|頃|[上中下]旬|当時|所在|以下|[前上]記|別[表紙]"
    r"|住所|省略|中略|第|理由)+"
)
# "the third year of Reiwa": 令和３年
YEAR = re.compile(f"({ERA})(元|{NUMERAL})年")
# What the stimulants, and rape and indecent assault, were called before 2020 and 2023
RENAMED = {
    re.compile("覚せい剤"): "覚醒剤",
    re.compile("準?(?:強姦|強制性交等)"): "不同意性交等",
    re.compile("準?強制(?:わいせつ|猥褻)"): "不同意わいせつ",
    re.compile("自動車運転過失傷害"): "過失運転致傷",
    re.compile("自動車運転過失"): "過失運転",
    re.compile("賄賂供与"): "贈賄",
}

CIRCUMSTANCES = {
    "weapon": {
        "a knife": "包丁|ナイフ|刃物|刃体",
        "a club": "バット|鉄パイプ|ハンマー|金づち|木刀",
        "a gun": "拳銃|けん銃|猟銃|散弾銃",
    },
    "place": {
        "in a home": "方に侵入|住居に侵入|居宅",
        "in a shop": "店内|コンビニ|スーパー|万引",
        "across a border": "輸入|空港|税関",
        "online": "インターネット|サイト|ＳＮＳ",
    },
    "conduct": {
        "repeated": "回にわたり|常習",
        "with others": "共謀",
        "for profit": "営利の目的",
        "after drinking": "酒気|アルコール|飲酒",
        "a flight from the scene": "救護",
        "without a licence": "無免許|免許を受けない",
        "by posing as another": "なりすま|成り済ま|を装い|を装って",
    },
    "harm": {
        "an injury": "傷害を負わ|加療|全治",
        DEATH: "死亡させ(?!る|よう)|死亡するに至|死なせ|殺害した|殺害して|殺害し、|殺した",
        "a child victim": "歳未満|児童",
        "a relative involved": "実母|実父|実子|長男|長女|妻で|夫で|妻を|夫を",
    },
}
AND_HURT = "[^。]{0,40}(?:けが|怪我|骨折)"
DEEDS = {
    Family.HOMICIDE: {
        "強盗殺人": "強盗殺人|殺害して[^。]{0,20}(?:強取|奪)",  # killed to rob
        "殺人": "殺し|殺そう|殺害|殺人|殺意",  # killed, meant to kill
        "傷害致死": "暴行[^。]{0,200}死亡させ|殴[^。]{0,60}死(?:亡|なせ)",  # beat to death
    },
    Family.SEXUAL: {
        "不同意性交等": "性交|強姦|姦淫",  # intercourse, rape
        "不同意わいせつ": "わいせつ|痴漢",  # an indecent act, groping
        "性的姿態撮影等処罰法違反": "盗撮",  # filmed in secret
    },
    Family.DRUGS: {
        "覚醒剤取締法違反": "覚醒剤|覚せい剤",  # stimulants
        "大麻取締法違反": "大麻",  # cannabis
        "麻薬及び向精神薬取締法違反": "麻薬|コカイン|ＭＤＭＡ",  # narcotics
    },
    Family.CORRUPTION: {
        "官製談合防止法違反": "入札[^。]{0,200}(?:教示|漏ら)|談合",  # leaked a tender's price, rigged bids
        "収賄": "収賄|賄賂を(?:収受|受け|もら)",  # took a bribe
        "贈賄": "賄賂|贈賄",  # gave one
        "公職選挙法違反": "選挙運動|投票[^。]{0,30}報酬",  # campaigning, paying for votes
    },
    Family.FRAUD: {
        "詐欺": "だまし|騙し|詐欺|欺いて|欺き|誤信させ|うそを言",  # deceived
        "私文書偽造": "偽造",  # forged
        "法人税法違反": "法人税",  # corporation tax
        "所得税法違反": "所得税|脱税",  # income tax, evaded tax
    },
    Family.PROPERTY: {
        "現住建造物等放火": "放火|火を(?:放|つけ|付け)|現に住居(?:に|として)使用",  # set fire, "lived in"
        "強盗致傷": "強取[^。]{0,400}傷害を負わ|奪[^。]{0,30}(?:けが|怪我)",  # robbed and injured
        "強盗": "強盗|強取|奪っ|奪い",  # robbed
        "業務上横領": "横領|着服",  # embezzled
        "窃盗": "盗ん|盗み|窃取|窃盗|万引",  # stole
        "器物損壊": "壊し|損壊|落書き",  # broke, defaced
        "住居侵入": "侵入|忍び込",  # entered, crept in
    },
    Family.WEAPONS: {
        "銃砲刀剣類所持等取締法違反": "拳銃|けん銃|刃物[^。]{0,20}(?:携帯|持ち歩)"
    },  # a gun, a blade
    Family.PUBLIC_ORDER: {
        "公務執行妨害": "職務の執行を妨害|警察官[^。]{0,30}(?:殴|蹴|突き飛ば|暴行)",  # struck an officer
        "賭博": "賭博|賭け",  # gambled
    },
    Family.IMMIGRATION: {"出入国管理及び難民認定法違反": "不法(?:滞在|残留|就労)|在留期[間限]"},  # overstayed
    Family.TRAFFIC: {
        "危険運転致死傷": "正常な(?:運転|操作)が困難|殊更に?無視|あおり運転|危険運転",  # unfit to drive
        "過失運転致死": "運転[^。]{0,400}死亡|はねて[^。]{0,20}死",  # a death by driving
        # an injury by driving, a duty of care, "in proceeding", a crash
        "過失運転致傷": "運転[^。]{0,400}(?:傷害を負わ|けがを|注意義務|過失|進行する[にも]|直進)|交通事故",
        "道路交通法違反": "飲酒運転|酒を飲[^。]{0,20}運転|酒気帯び|酒気を帯び|無免許|ひき逃げ",  # drunk
    },
    Family.VIOLENCE: {
        "傷害": f"暴行[^。]{{0,200}}傷害を負わ|刺し|殴{AND_HURT}|蹴{AND_HURT}",  # injured
        "恐喝": "脅し取|喝取|脅して[^。]{0,20}(?:金|円)",  # extorted
        "監禁": "監禁|閉じ込め",  # confined
        "暴行": "殴|蹴|暴行",  # hit, kicked
        "脅迫": "脅",  # threatened
    },
}


class JapaneseFacts(FactReader):
    example = "被告人は、現金５万円を盗んだ。"  # "stole 50,000 yen"
    circumstances = CIRCUMSTANCES
    deeds = DEEDS
    # "the defendants": 被告人ら; "both": 両名; "in conspiracy": 共謀
    everyone = re.compile("被告人[ら等]|両名|共謀")
    # What is published reaches back to 1947, when terms were a fraction of today's.
    emphasis = FactReader.emphasis | {"gravity": 0.3, "age": 0.5}
    words_tell_gravity = False  # it is fitted on few sentences, most of them old

    def facts(self, judgment: Judgment) -> list[Fact]:
        found = sentences_within(judgment, judgment.sentences, ("facts", "reasons"), SENTENCING)
        labels = {section.label for section in judgment.sections}
        if "facts" in labels or "reasons" not in labels:
            return found
        return [fact for fact in found if RECITAL.search(fact.text) or not PROCEDURE.search(fact.text)]

    def offence_key(self, offence: Offence) -> str:
        name = completed(offence.name)
        for earlier, todays in RENAMED.items():
            name = earlier.sub(todays, name)
        return name

    def standing(self, offence: str) -> float:
        return (CRIME_NAMED.get(offence) or law_named(offence)).gravity

    def year_told(self, facts: str) -> int | None:
        years = ((era, 1 if year == "元" else parse_numeral(year)) for era, year in YEAR.findall(facts))
        return max((FIRST_YEAR_OF[era] + int(year) - 1 for era, year in years if year), default=None)

    def spelling(self, text: str) -> str:
        return NOT_CONTENT.sub(" ", text)


FACTS = JapaneseFacts()
