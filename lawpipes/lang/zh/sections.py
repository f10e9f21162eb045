"""The parts of a Chinese judgment. They have no headings, but each opens with a set phrase."""

import re

from lawpipes.lang.judgment import Section
from lawpipes.lang.zh.order_bounds import APPENDED, find_order
from lawpipes.lang.zh.phrases import CASE_NUMBER, LOWER_COURT, REASONS, ROLE
from lawpipes.rules.steps import consecutive_sections
from lawpipes.text.cjk_sentences import sentence_start

HEADER_LENGTH = 400

# "criminal judgment": 刑事判决书; but not one that is cited as evidence: 刑事判决书证实
TITLE = re.compile("(?:刑事|民事|行政)(?:判决|裁定|调解)书(?!、|[^，。]{0,6}(?:证实|证明|认定|判处))")
# "prosecuting authority": 公诉机关; "private prosecutor": 自诉人; "plaintiff": 原告; "prisoner": 罪犯
FIRST_PARTY = re.compile(
    f"(?:原审?|支持)?(?:公诉|抗诉)机关|公诉人|自诉人|(?:附带民事(?:公益)?诉讼)?(?:起诉人|原告)|罪犯"
    f"|(?:再审)?申请(?:执行)?人|被执行人|{ROLE}"
)
# The court, and straight after it the title or the number: 人民法院刑事判决书（2021）岚01刑初7号
CAPTION = re.compile(
    rf"法院(?:.{{2,10}}分院)?(?:[^，。]??(?:(?:刑事|附带|民事|行政|执行|公益|诉讼)*+(?:判决|裁定|调解)书"
    rf"|{CASE_NUMBER.pattern})){{1,2}}"
)
LONGEST_GAP = 12
# "Prosecuting authority: the X People's Procuratorate.": 公诉机关某某人民检察院。
PROSECUTOR = re.compile("公诉机关[^，。]{2,30}检察院。")
# "brought the prosecution before this court": 向本院提起公诉; "the case of ...": ……一案
PROCEDURE = re.compile("提起公诉|起诉书|提起[控自]诉|一案|作出（")
# "the hearing is now closed": 现已审理终结
HEARING_CLOSED = re.compile("(?:审理|复核|审查)(?:终结|完毕)。?")
# "the prosecution alleges:": 公诉机关指控：
PROSECUTION = re.compile("指控(?:称?[，：]|(?<=公诉机关..)|(?<=检察院..))|诉称[，：]")
# "the trial established": 经审理查明
FACTS = re.compile("(?:查明|确认(?=[，：]))(?<=审理..|复核..|[二再庭]审..|本院..|审查..)")
# "clerk": 书记员, who signs last; then "appended: the provisions applied": 附：相关法律条文
CLERK = re.compile("书记员|速录员|法官助理")
APPENDIX = re.compile("附|本案|本判决|本裁定|相关法|法律|判决书?[援引所]|《|【")


def find_sections(text: str) -> list[Section]:
    """The parts that the text has, in order. Each runs to the start of the next."""
    order = find_order(text)
    end = order[0] if order else len(text)
    starts, position = _opening(text, end)
    starts += _narrative(text, position, end)
    if order:
        starts += [(order[0], "order"), *_closing(text, order[1])]
    return consecutive_sections(starts, len(text))


def _opening(text: str, end: int) -> tuple[list[tuple[int, str]], int]:
    """Where the header, the parties and the history of the proceedings start, and where the last ends."""
    party = _first_party(text, min(end, HEADER_LENGTH))
    if not party:
        return [], 0
    starts = [(0, "header"), (party.start(), "parties")]
    procedure = PROCEDURE.search(text, party.end(), end)
    if not procedure:
        return starts, party.end()
    starts.append((sentence_start(text, party.end(), procedure.start()), "procedure"))
    closed = HEARING_CLOSED.search(text, procedure.end(), end)
    return starts, closed.end() if closed else text.find("。", procedure.end(), end) + 1 or end


def _first_party(text: str, reach: int) -> re.Match[str] | None:
    """A publisher's title may come first, with commas in it. It may also name the defendant."""
    caption = CAPTION.search(text, 0, len(text[:reach].partition("。")[0]))
    if caption and (
        party := FIRST_PARTY.search(text, caption.end(), min(reach, caption.end() + LONGEST_GAP))
    ):
        return party
    prosecutor = PROSECUTOR.search(text, 0, reach)
    bound = prosecutor.start() if prosecutor else len(text[:reach].partition("，")[0])
    heading = CASE_NUMBER.search(text, 0, bound) or TITLE.search(text, 0, bound)
    party = heading and FIRST_PARTY.search(text, max(heading.end(), text.find("法院", 0, bound)), reach)
    return party if party and ("法院" in text[: party.start()] or TITLE.match(text)) else None


def _narrative(text: str, position: int, end: int) -> list[tuple[int, str]]:
    """Where the case below or the prosecution's, the facts and the reasons start."""
    starts = []
    reasons = REASONS.search(text, position, end)
    end = reasons.start() if reasons else end
    below = LOWER_COURT.search(text, position, end)
    if case := below or PROSECUTION.search(text, position, end):
        starts.append(
            (sentence_start(text, position, case.start()), "lower_court" if below else "prosecution")
        )
        position = case.end()
    if facts := FACTS.search(text, position, end):
        starts.append((sentence_start(text, position, facts.start()), "facts"))
    return [*starts, (end, "reasons")] if reasons else starts


def _closing(text: str, start: int) -> list[tuple[int, str]]:
    clerk = CLERK.search(text, start)
    appendix = APPENDIX.search(text, clerk.end()) if clerk else APPENDED.search(text, start)
    return [(start, "tail"), *([(appendix.start(), "appendix")] if appendix else [])]
