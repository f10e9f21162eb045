"""The stages of a judgment's account. Each opens with a set phrase, and tells who speaks in it."""

import re
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from lawpipes.lang.zh.phrases import ITEM_NUMBER
from lawpipes.rules.attribution import Voice
from lawpipes.rules.lexicon import Lexicon


class Stage(StrEnum):
    OPENING = "OPENING"  # the parties and the proceedings; or the whole of a bare statement of facts
    CHARGE = "CHARGE"
    CHARGE_REASONS = "CHARGE_REASONS"
    PLEA = "PLEA"  # the defendant's answer, as the court reports it
    DEFENCE = "DEFENCE"
    FACTS = "FACTS"
    FURTHER_FACTS = "FURTHER_FACTS"  # 另查明: the arrest, repayment, the record
    EVIDENCE = "EVIDENCE"
    FACTS_BELOW = "FACTS_BELOW"
    REASONS_BELOW = "REASONS_BELOW"
    DISPUTE = "DISPUTE"  # the court answers a claim before its reasons begin
    REASONS = "REASONS"


VOICES = {
    Stage.CHARGE: Voice.PROSECUTION,
    Stage.CHARGE_REASONS: Voice.PROSECUTION,
    Stage.DEFENCE: Voice.DEFENCE,
    Stage.EVIDENCE: Voice.WITNESS,
    Stage.FACTS_BELOW: Voice.LOWER_COURT,
    Stage.REASONS_BELOW: Voice.LOWER_COURT,
}
WEIGHING = (Stage.REASONS, Stage.DISPUTE)
WEIGHING_HERE_OR_BELOW = (*WEIGHING, Stage.REASONS_BELOW)
NARRATIVES = (Stage.OPENING, Stage.CHARGE, Stage.FACTS, Stage.FACTS_BELOW)
CUE_REACH = 40
LONGEST_SENTENCE = 2000

# A date that opens an event: "in May 2018", 2018年5月; "on the 3rd of that month", 同月3日
DATE = r"(?:\d{4}年|[同当次][年月]|\d{1,2}月\d{1,2}日)"
# The number of an item, which a year may follow at once: 2、2018年
EVENT_NUMBER = rf"(?:{ITEM_NUMBER}|\d{{1,3}}[、.．](?={DATE}))"
# A numbered event: 。2、 or 。第二起
NUMBERED = re.compile(rf"[。；：](?:{EVENT_NUMBER}|第[一二三四五六七八九十]{{1,3}}[起笔次])")
# "in all": 共计, 合计; not "jointly" (共同) or "general manager" (总经理)
IN_ALL = re.compile("共(?<!公共)(?![同谋和有产])|合计|计(?<=，计)|总(?![经公部监裁])|累计")
CUES = Lexicon(
    {
        # "holds": 本院认为; "the first instance held": 原判认为; "the prosecution holds": 公诉机关认为
        "holds": [
            "认为(?![，：]?(?:上述|以上|该组?)?证据)(?:(?<=[院判审决关为此]认为)|(?<=审理认为)"
            "|(?<=审[理查]后认为)|(?<=审查认为)|(?<=公诉人认为))"
        ],
        # "the trial established": 经审理查明; "the judgment below found": 原判认定
        "finds": [
            "查明(?:(?<=[理另再又还院审判核查经]查明)(?![的事不之])|(?<=审理查明)(?=的事实))",
            "认定(?:(?<=[判审院决]认定)|(?<=审理认定))(?=[，：]|被告|的?事实[，：为如]|\\d|如下)",
            "确认(?<=[核理]确认)(?=[，：])",
        ],
        # "the prosecution alleges": 公诉机关指控
        "alleges": ["指控(?:(?<=[关院书察人]指控)|(?=称?[，：]))", "抗诉(?:称|提出|认为|意见|理由)"],
        # "argues": 辩称; "counsel submits": 辩护人提出; "appeals, saying": 上诉提出
        "argues": [
            "辩称",
            "诉称",
            "辩解(?=[称，：其他她]|认为|意见[是为：])(?<![与和及述、]辩解)",
            "辩护(?:人[^，。；]{0,24}?(?:提出|认为|发表|所提|请求|建议|对)|意见|提出|称)",
            "辩护人[^，。；]{0,8}意见(?=[是为，：])",
            "上诉(?:主要)?(?:提出|称|理由|认为|意见)",
            "提出上诉",
            "代理人[^，。；]{0,12}?(?:提出|认为|意见)",
        ],
        # "the above facts are proved by": 上述事实，有……; "the following evidence": 下列证据
        "proves": [
            "述(?<=[上前]述)(?:犯罪|指控的?)?事实(?:(?<=[。；]....)|(?<=[。；]......)|(?<=认定....)"
            "|(?=，?有|的证据))",
            "以上(?:犯罪)?事实(?:(?<=[。；]....)|(?<=认定....)|(?=，?有|的证据))",
            "列(?<=下列)(?=证据|经)",
            "证据(?:如下|有：|：)",
        ],
        # "has no objection": 无异议; "admits it all": 供认不讳
        "pleads": ["异议(?<=[无有持]异议)", "供认不讳"],
        # "sufficient to find": 足以认定。 or a numbered, dated event: 2.2018年5月…
        "resumes": [
            "足以认定。",
            f"。(?={EVENT_NUMBER}(?:{DATE}|[^，。：证]{{2,14}}(?:罪|事实|部分)：?{DATE}))",
        ],
    }
)
# "first instance", "the judgment below", "the County People's Court": 一审, 原判, 某县人民法院
BELOW = re.compile("原判|原审(?!被告|附带)|一审|人民法院(?:判决)?(?:经?审理后?)?认[为定]")
# "it is further found": 另查明
FURTHER = re.compile("[另再又还](?:经审理)?查明$|同时查明$")
THIS_COURT = re.compile("本院|二审|再审|复核|合议庭")
# "prosecuting authority", "procuratorate", "indictment"
PROSECUTOR = re.compile("公诉|检察|起诉书|抗诉")
# "as to counsel's claim": 关于辩护人……
AS_TO = re.compile(f"(?:{ITEM_NUMBER})?(?:关于|对于|针对|对(?=被告|辩护|上诉))")
# "in the case that ... prosecutes": ……一案; "by indictment no. 7": 以……7号起诉书
PROCEEDINGS = re.compile("一案|起诉书|提起公诉|号")
# The court also "holds" on procedure, before the charge (指控：) or the facts (审理查明) are told.
ACCOUNT_FOLLOWS = re.compile("(?:机关|检察院)指控[：，]|审理查明")
# Reasons that lack their heading open with the verdict: "the charge is made out", 指控的罪名成立;
# or with the court's answer to the parties: "assesses them as follows", 评判如下
VERDICT = re.compile("指控的?罪名成立|评[判析述]如下")
# The court below answers a claim within its reasons: "is (not) adopted", ……予以采纳, ……不予采纳
ANSWERED = re.compile("[^。]{0,200}(?:予以?|不能)(?:采纳|支持|采信)")


class Passage(NamedTuple):
    start: int
    end: int
    stage: Stage


def find_stages(text: str, end: int) -> list[Passage]:
    starts = {0: Stage.OPENING}
    stage = narrative = Stage.OPENING
    last = 0
    for cue, start, stop in CUES.find(text, 0, end):
        earliest = max(last, start - LONGEST_SENTENCE)
        sentence = text.rfind("。", earliest, start) + 1 or earliest
        if cue == "resumes":
            new, sentence = (narrative if stage in (Stage.EVIDENCE, Stage.FURTHER_FACTS) else stage), stop
        else:
            lead = text[max(sentence, start - CUE_REACH) : stop]
            new = _stage_opened(cue, lead, stage, text, sentence) or stage
            if (
                new is Stage.REASONS
                and stage is Stage.OPENING
                and ACCOUNT_FOLLOWS.search(text, stop, stop + LONGEST_SENTENCE)
            ):
                continue
            if new is Stage.DISPUTE and narrative is not Stage.FACTS and stage is not Stage.EVIDENCE:
                new = Stage.DEFENCE if cue == "argues" else stage
        if new is not stage:
            # A defence or a plea may begin in the midst of a sentence that is another's.
            clause = max(text.rfind("，", sentence, start), text.rfind("；", sentence, start)) + 1
            is_own_clause = cue in ("argues", "holds", "finds") and new is not Stage.DISPUTE
            last = max(sentence, clause) if is_own_clause else sentence
            stage = starts[last] = new
            narrative = stage if stage in NARRATIVES else narrative
            if stage is Stage.REASONS:
                break
    if stage is not Stage.REASONS and end < len(text) and (verdict := VERDICT.search(text, last, end)):
        is_own = stage not in (Stage.OPENING, Stage.FACTS_BELOW, Stage.REASONS_BELOW)
        if is_own:
            starts[text.rfind("。", last, verdict.start()) + 1 or last] = Stage.REASONS
    if len(starts) == 1:
        return [Passage(0, end, stage)]
    extents = pairwise([*starts, end])
    return [Passage(start, stop, starts[start]) for start, stop in extents if start < stop or not end]


def _stage_opened(cue: str, lead: str, stage: Stage, text: str, sentence: int) -> Stage | None:
    if cue == "proves":
        return None if stage is Stage.DISPUTE else Stage.EVIDENCE
    clause = lead.rpartition("，")[2]
    if cue == "holds":
        if THIS_COURT.search(clause) and not PROSECUTOR.search(clause):
            return Stage.REASONS
        if PROSECUTOR.search(clause):
            return Stage.DISPUTE if AS_TO.match(text, sentence) else Stage.CHARGE_REASONS
        if BELOW.search(clause):
            return Stage.REASONS_BELOW
        return {Stage.CHARGE: Stage.CHARGE_REASONS, Stage.FACTS_BELOW: Stage.REASONS_BELOW}.get(stage)
    if cue == "finds":
        if FURTHER.search(clause):
            return Stage.FURTHER_FACTS
        if BELOW.search(clause) and not THIS_COURT.search(clause):
            return None if stage is Stage.FACTS else Stage.FACTS_BELOW
        if PROSECUTOR.search(clause) and "指控" not in clause:
            return Stage.CHARGE
        return Stage.FACTS if "查明" in clause or THIS_COURT.search(clause) else None
    if cue == "alleges":
        is_heading = text.startswith(("：", "，", "称"), text.find(lead, sentence) + len(lead))
        if "抗诉" in clause:
            return Stage.CHARGE_REASONS
        if is_heading and not any(word in clause for word in ("对", "上述", "未")):
            return Stage.CHARGE
        if stage is not Stage.OPENING:
            return None
        sentence_end = text.find("。", sentence, sentence + 400)
        is_first = not PROCEEDINGS.search(text, sentence, sentence_end)
        return Stage.CHARGE if is_first and "对" not in clause else None
    if cue == "argues":
        if stage is Stage.REASONS_BELOW and "上诉" not in clause and ANSWERED.match(text, sentence):
            return None
        if stage is Stage.DISPUTE or (stage is not Stage.OPENING and AS_TO.match(text, sentence)):
            return Stage.DISPUTE
        is_testimony = stage is Stage.EVIDENCE and "辩护" not in clause and "上诉" not in clause
        return None if stage is Stage.OPENING or is_testimony else Stage.DEFENCE
    is_plea = stage in (Stage.CHARGE, Stage.CHARGE_REASONS, Stage.EVIDENCE) and "对" in lead
    return Stage.PLEA if is_plea and text.startswith(("被告", "庭审", "在庭审"), sentence) else None
