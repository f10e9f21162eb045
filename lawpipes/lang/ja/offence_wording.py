"""Offences told by the statutory words in which a trial court finds the facts (罪となるべき事実).

Published judgments often leave out both the case's name and the law applied.
"""

import re

from lawpipes.lang.ja.statutes import ATTEMPT

_LATER = "[^。]{0,400}?"
_DIED = "(?:死亡させ|死亡する|殺害し)"
_HURT = "傷害を[^。]{0,12}負わせ(?!る交通事故)"  # not the accident that he then fled
_CARELESS = "(?:注意義務|過失により)"
_DIED_AND_HURT = (
    f"(?:(?>{_LATER}死亡させ){_LATER}{_HURT}|(?>{_LATER}{_HURT}る(?:とともに|ほか)){_LATER}死亡させ)"
)
# "took by force", "overcame her resistance and seized"; or "stole", then "to escape arrest"
_ROBBED = "(?:強取|反抗を抑圧[^。]{0,60}奪)"
_ESCAPING = f"窃取(?>{_LATER}(?:逮捕を免れ|取り返される))"
# "unable to drive properly", "wilfully ignored"
_RECKLESS = "(?:正常な(?:運転|操作)が困難|殊更に?無視|制御することが困難)"
_DRIVING = f"(?:車両?を運転|運転上)(?>{_LATER}{_CARELESS})"  # "driving", "duty of care"
_SEXUAL = {
    "不同意性交等": "同意しない意思[^。]{0,200}性交",  # "unable to refuse", "intercourse"
    "強制性交等": "(?:強いて|強制的に)[^。]{0,20}性交",
    "不同意わいせつ": "同意しない意思[^。]{0,200}わいせつな行為",
    "強制わいせつ": "強いてわいせつな行為",
}
_LIVED_IN = "現に(?:[^。、]{0,12}住居(?:に|として)使用(?!せず|して[いお][なら])|人がいる)"
# Each name, and its words. Of a group only the first that is found counts, as the others are part of it.
_GROUPS = (
    {
        "強盗殺人": f"強取{_LATER}殺害し|殺害し{_LATER}強取",  # "took by force", "killed"
        "強盗致死": f"(?:{_ROBBED}|{_ESCAPING}){_LATER}死亡させ",
        "強盗致傷": f"(?:{_ROBBED}|{_ESCAPING}){_LATER}{_HURT}",
        "事後強盗": f"{_ESCAPING}{_LATER}(?:暴行|脅迫)",
        "強盗予備": "強盗の予備",
        "強盗": _ROBBED,
        "危険運転致死傷": f"{_RECKLESS}{_DIED_AND_HURT}",
        "危険運転致死": f"{_RECKLESS}{_LATER}{_DIED}",
        "危険運転致傷": f"{_RECKLESS}{_LATER}{_HURT}",
        "過失運転致死傷": f"{_DRIVING}{_DIED_AND_HURT}",
        "過失運転致死": f"{_DRIVING}{_LATER}{_DIED}",
        "過失運転致傷": f"{_DRIVING}{_LATER}{_HURT}",
        "業務上過失致死": f"業務上の注意義務{_LATER}{_DIED}",
        "業務上過失傷害": f"業務上の注意義務{_LATER}{_HURT}",
        "重過失致死": f"重大な過失{_LATER}{_DIED}",  # "gross negligence"
        "重過失傷害": f"重大な過失{_LATER}{_HURT}",
        "殺人予備": "殺人の予備",  # "prepared"
        "嘱託殺人": f"嘱託を受け{_LATER}殺害",  # "at her request"
        "承諾殺人": f"承諾を得{_LATER}殺害",  # "with her consent"
        "殺人": f"殺意をも[っつ]て|殺害した|殺害しようと{_LATER}死亡?させ",  # "with intent to kill"
        "保護責任者遺棄致死": f"必要な保護をせず{_LATER}{_DIED}",  # "gave no care"
        "傷害致死": f"{_HURT}{_LATER}{_DIED}",
        **{f"{name}致傷": f"{words}{_LATER}{_HURT}" for name, words in _SEXUAL.items()},
        **_SEXUAL,
        "傷害": _HURT,
        "恐喝": "脅し取|喝取",  # "extorted"
        "暴行": "暴行を加え(?:た|、$)",
        "脅迫": "脅迫した",  # "threatened"
    },
    {
        "現住建造物等放火": f"{_LIVED_IN}{_LATER}(?:焼損|火を放)",
        "非現住建造物等放火": f"現に人がいない{_LATER}(?:焼損|火を放)",
        "建造物等以外放火": f"焼損{_LATER}公共の危険",  # "a danger to the public"
        "放火": f"(?:火を放|放火し){_LATER}焼損",
    },  # "burnt"
    {
        "業務上横領": f"業務上預かり{_LATER}横領",
        "占有離脱物横領": f"占有を離れた{_LATER}横領",
        "横領": "横領し",
    },  # "embezzled"
    # "served terms, and as a habit"; "stole", and not on the way to a robbery
    {
        "常習累犯窃盗": f"執行を受け(?>{_LATER}常習として){_LATER}窃取",
        "窃盗": f"窃取し(?!{_LATER}(?:逮捕を免れ|取り返される))|窃盗の目的を遂げ|窃取の目的{_LATER}物色",
    },
    {"電子計算機使用詐欺": f"不実の電磁的記録を作{_LATER}不法の利益"},  # "made a false record", "gained"
    {"詐欺": "人を欺いて|だまし取|騙し取|詐取し"},  # "deceived"
    {"住居侵入": "方[^。]{0,40}侵入し", "建造物侵入": "看守する[^。]{0,120}侵入し"},  # "entered"
    {"器物損壊": "他人の(?:器)?物を損壊"},  # "damaged another's property"
    {"建造物損壊": "建造物を損壊"},
    {"公務執行妨害": "職務の執行を妨害"},  # "obstructed an officer"
    {"犯人隠避": "隠避させ"},  # "helped an offender to hide"
    {"盗品等保管": "盗品を保管", "盗品等有償譲受け": "盗品を有償で譲り受け"},  # "kept", "bought stolen goods"
    {"監禁": "監禁し"},  # "confined"
    {"死体遺棄": "死体を遺棄"},  # "abandoned the body"
    {"名誉毀損": "名誉を[毀棄]損[しす]"},  # "defamed"
    {"収賄": "賄賂を収受"},  # "took a bribe"
    {"贈賄": "賄賂を供与"},
    {"公契約関係競売入札妨害": "入札[^。]{0,20}公正を害"},  # "harmed a tender's fairness"
    {
        "覚醒剤取締法違反": "覚[醒せ]い?剤[^。]{0,200}(?:所持し|使用し|輸入し|譲り[渡受])"
    },  # "possessed", "used" ...
    {
        "麻薬及び向精神薬取締法違反": "麻薬である[^。]{0,200}(?:所持し|施用し|輸入し|譲り[渡受])",
        "大麻取締法違反": "大麻[^。]{0,200}(?:所持し|栽培し|輸入し|譲り[渡受])",
    },
    {"関税法違反": "関税法上の輸入してはならない"},  # "goods that the Customs Act bars"
    {
        "銃砲刀剣類所持等取締法違反": "刃体の長さ[^。]{0,100}携帯し|[け拳]ん?銃[^。]{0,100}所持し"
    },  # a blade, a pistol
    {"道路交通法違反": "酒気を帯び|運転免許を受けないで|救護する等"},  # drunk, with no licence, gave no aid
)
GROUPS = [{name: re.compile(words) for name, words in group.items()} for group in _GROUPS]
LONGEST_FACTS = 8000
# "did not achieve his purpose", "did not come to kill": その目的を遂げなかった, 殺害するに至らなかった
FAILED = re.compile("遂げ(?:なか|ず)|(?:殺害|死亡)[^。、]{0,6}至ら(?:なか|ず)")
# The offences that then failed, unlike the trespass or the injury on the way to them
MAY_FAIL = re.compile("殺人$|強盗$|性交等|わいせつ|恐喝|放火|窃盗|詐欺")
# "killed", as a fact: 殺害した, 死亡させて
KILLED = re.compile("殺害した|死亡?させ[たて、]")
# What he said or wrote
QUOTED = re.compile("「[^「」]*」")
# Another's deed, told of a thing or a person, "the card that C stole": Ｃが窃取したカード
OF_A_THING = re.compile(
    "(?:(?:殺害|[窃詐強]取|横領)し(?:てき)?|(?:だま|騙)し取っ)た(?![。、上後際が]|もの|ほか|とい|$)"
)
# "made it easier and so aided it", "instigated": これを幇助した, 殺人を教唆した
ROLE = re.compile("(幇助|ほう助|教唆)し")
# A court may convict of less than the charge. Facts that lack these words are not of the offence so named.
HALLMARKS = {
    re.compile("殺人"): re.compile("殺|死ぬ|死亡する(?:かも|危険)"),  # "kill", "might die"
    re.compile("^殺人"): re.compile("^(?!.*(?:嘱託を受け|承諾を得))"),  # and not "at her request"
    re.compile("致死"): re.compile("死|殺"),
    # "by force", "to escape", "drugged"
    re.compile("強盗"): re.compile("強[取奪盗]|反抗|免れ|取り?返|奪|昏"),
    # "unable", "wilfully", "to obstruct"
    re.compile("^危険運転"): re.compile("困難|殊更|妨害する目的|支障|危険を生じ|技能"),
    re.compile("^業務上横領"): re.compile("業務"),
    re.compile("性交|強姦"): re.compile("性交|姦"),
    re.compile("^窃盗"): re.compile("窃|盗"),
    re.compile("^傷害$|致傷"): re.compile("傷|負わ|加療|全治"),
    re.compile("^現住"): re.compile(f"{_LIVED_IN}|現に[^。、]{{0,12}}いる|(?<!非)現住"),
}


def belies(facts: str, offence: str) -> bool:
    return any(name.search(offence) and not words.search(facts) for name, words in HALLMARKS.items())


def _has_failed(name: str, facts: str) -> bool:
    """One who kills to rob has done both, though he gets nothing."""
    return bool(
        MAY_FAIL.search(name) and FAILED.search(facts) and not ("殺" in name and KILLED.search(facts))
    )


def names_in_facts(facts: str, before: str = "") -> str:
    """The offences of one count, as in a case's name: 窃盗未遂、住居侵入. An aider's may be told `before`."""
    facts = OF_A_THING.sub("", QUOTED.sub("", facts[:LONGEST_FACTS]))
    found = [next((name for name, words in group.items() if words.search(facts)), "") for group in GROUPS]
    if before and not any(found) and ROLE.search(facts):
        return names_in_facts(before[: LONGEST_FACTS // 2] + facts)
    role = "".join(ROLE.findall(facts)[:1])
    return "、".join(name + ATTEMPT * _has_failed(name, facts) + role for name in found if name)
