"""The term that the prosecution recommends."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from lawpipes.grounds import Bounds
from lawpipes.lang.zh.asked_terms import TERM, UNCOMBINED, bounds_of, names_prison
from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.stages import Stage
from lawpipes.rules.attribution import Statement, Voice, Who

# "recommends": 建议; "sentencing opinion": 量刑意见; "asks the court to sentence": 提请本院判处
ASKS = re.compile(
    "量刑建议|建议|量刑意见|提请|诉请|请求|公诉(?:机关|人)"
    "(?:当庭)?(?:提出|(?:关于|所提)(?=[^。]{0,200}量刑[建意]))"
)
PROSECUTOR = re.compile("公诉|检察|起诉书|抗诉")
# "counsel", "argues", "the victim's agent"; or one who finds the request "too heavy", 过重, or "objects"
ANOTHER_PARTY = re.compile(
    "辩护|辩称|代理人|原告人|上诉(?:提出|称|理由)|(?<=建议|量刑|意见)(?:明显)?(?:[过偏畸][重高]|有异议)"
)
# The prosecution is only spoken of, and the clause ends: "as to its charge", 对公诉机关的指控，;
# or as the author of an interpretation: 最高人民检察院《……》
SPOKEN_OF = re.compile(
    "(?:(?:机关|人|院)?[的所]?(?:指控|认定|起诉|定性)|(?<=最高人民检察))[^，。；]*[，。；]"
)
# The court has answered a claim: "is (not) adopted", 予以采纳, 不予支持
UP_TO_ANSWER = re.compile(".*(?:采纳|支持)", re.DOTALL)
# "is:", "is to sentence": the terms follow 量刑建议为……
GIVES_TERMS = re.compile(
    "书?[为是：]|书|(?:调整|变更|更正|修改)[为至]|(?<!的....)，?(?:建议|即|对|判处|在|以)|有期徒刑|拘役"
)
# Another party, or the noun that closes the request: ……的量刑建议
REQUEST_END = re.compile(f"{ANOTHER_PARTY.pattern}|的量刑[建意]|的意见")
# "sentence to": 判处; "within ...": 在……
SENTENCES = ("判处", "判处其", "在", "量刑", "刑期", "处以", "执行", "为")
# "suspended for", "surveillance", "loss of political rights": 缓刑, 管制, 剥夺政治权利
NO_PRISON = re.compile("(?:缓刑|缓期|管制|权利|考验期|曾[因被经]|应当?[判在处]+|法定刑)[^，；、]{0,3}$")
# What the law prescribes, or a court has imposed: 依法应处……; 被某某法院判处
NOT_ASKED = re.compile("(?:依法应当?处|前罪所?判处的|被[^，；告]{2,24}法院[^，；]{0,10}判处)[^，；]*$")
NOT_ASKED_REACH = 50
# A term that replaces those before it. "combined": 数罪并罚, 合并执行; "amended to": 调整为, 变更为
REPLACES = re.compile("并罚|合并|决定执行|建议执行|总和|调整|变更|更正|改为")
# Between a term and life or death. "up to": 十五年至死刑; "or": 十五年或者无期徒刑
UP_TO = re.compile("[至到、]|或者?")
# In these stages the prosecution asks only in a sentence that names it.
NAME_THE_SPEAKER = (Stage.DEFENCE, Stage.FACTS, Stage.DISPUTE, Stage.REASONS, Stage.REASONS_BELOW)
SPEAKER_REACH = 600
# A court seldom gives more than twice what is asked, and this many months.
MARGIN_MONTHS = 3
FAR_BELOW = "it is less than half the sentence, so it may be for one count or another party's"


def find_requests(account: Account) -> Iterator[Statement]:
    text, read_to = account.text, 0
    for cue in ASKS.finditer(text, 0, account.end):
        if cue.start() < read_to:
            continue
        start, end = account.attribution.block_at(cue.start())
        if cue[0].startswith("量刑") and not GIVES_TERMS.match(text, cue.end()):
            start = max(start, read_to, cue.start() - SPEAKER_REACH)
            read_to = cue.end()
            if _ends_a_request(account, start, cue):
                yield from _requests(account, start, cue.start())
        elif _is_prosecutions(account, cue):
            closed = REQUEST_END.search(text, cue.end(), end)
            # Another party's name is left unread, since what follows is theirs.
            read_to = end if not closed else closed.end() if closed[0][0] == "的" else closed.start()
            yield from _requests(account, cue.end(), read_to)


def _ends_a_request(account: Account, start: int, cue: re.Match[str]) -> bool:
    """The terms may come first: 判处一年的量刑建议. Only the prosecution "recommends"."""
    lead = account.text[start : cue.start()]
    if not lead.endswith(("的", "刑")) or ANOTHER_PARTY.search(lead):
        return False
    if account.passage_at(cue.start()).stage is Stage.DEFENCE:
        return bool(PROSECUTOR.search(lead.removesuffix("公诉机关的").removesuffix("公诉人的")))
    return cue[0] == "量刑建议" or bool(PROSECUTOR.search(lead))


def _is_prosecutions(account: Account, cue: re.Match[str]) -> bool:
    """The party that was named last asks, unless a defence only speaks of the prosecution."""
    text, stage = account.text, account.passage_at(cue.start()).stage
    sentence = max(account.attribution.block_at(cue.start())[0], cue.start() - SPEAKER_REACH)
    start = sentence if stage in NAME_THE_SPEAKER else max(0, cue.start() - SPEAKER_REACH)
    prosecutor = max((match.end() for match in PROSECUTOR.finditer(text, start, cue.end())), default=None)
    if ANOTHER_PARTY.search(text, sentence if stage is Stage.DEFENCE else prosecutor or start, cue.end()):
        return False
    if prosecutor and SPOKEN_OF.match(text, prosecutor, cue.start()):
        opening = max(account.attribution.block_at(prosecutor)[0], prosecutor - SPEAKER_REACH)
        answered = UP_TO_ANSWER.match(text, opening, prosecutor)
        if ANOTHER_PARTY.search(text, answered.end() if answered else opening, prosecutor):
            return False
        if stage in (Stage.PLEA, Stage.DEFENCE) and prosecutor > sentence:
            return False
    if stage is Stage.DEFENCE:
        opens = text.startswith(("公诉机关", "公诉人"), sentence)
        return opens or bool(prosecutor and cue.start() - prosecutor < 12)
    if cue[0] == "请求" and (stage is Stage.PLEA or (prosecutor and text.startswith("的", prosecutor + 2))):
        return False
    return bool(prosecutor) or stage in (Stage.CHARGE, Stage.CHARGE_REASONS)


def _requests(account: Account, start: int, end: int) -> Iterator[Statement]:
    """Terms that are asked "respectively" (分别) go to the defendants in turn."""
    text, opening = account.text, start
    asked: dict[Who, list[Statement]] = {}
    for match in TERM.finditer(text, start, end):
        # "nine months and six months respectively": the kind of penalty is written once.
        goes_on = (
            bool(asked)
            and text[start : match.start()] in ("、", "和")
            and text.find("分别", opening, opening + SPEAKER_REACH) >= 0
        )
        bounds = _bounds(match, text, start, goes_on)
        if bounds:
            who = account.attribution.owners(*match.span())
            earlier = asked.setdefault(who, [])
            if earlier and match["life"] and UP_TO.fullmatch(text, earlier[-1].end, match.start()):
                earlier[-1].value, earlier[-1].end = [earlier[-1].value[0], math.inf], match.end()
                continue
            if earlier and REPLACES.search(text, earlier[-1].end, match.start()):
                earlier.clear()
            earlier.append(Statement("requested", *match.span(), bounds, Voice.PROSECUTION, who))
        start = match.end()
    for who, statements in asked.items():
        if who and len(who) == len(statements) > 1 and text.find("分别", opening, statements[0].start) >= 0:
            yield from (replace(each, who=(name,)) for name, each in zip(who, statements, strict=True))
            continue
        first, last = statements[0], statements[-1]
        if last is not first and "罪" in text[first.end : last.start]:
            first.value, first.doubt = None, UNCOMBINED
        yield first


def _bounds(match: re.Match[str], text: str, reach: int, goes_on: bool) -> Bounds | None:
    if NO_PRISON.search(text, max(reach, match.start() - 8), match.start()):
        return None
    if NOT_ASKED.search(text, max(0, match.start() - NOT_ASKED_REACH), match.start()):
        return None
    is_prison = goes_on or names_prison(match)
    is_sentenced = text.endswith(SENTENCES, 0, match.start()) and not text.startswith("管制", match.end())
    return bounds_of(match) if is_prison or is_sentenced else None


def doubt_low_requests(statements: Iterable[Statement | None], terms: Mapping[str | None, float]) -> None:
    """`terms` has each defendant's longest term in the order."""
    for statement in filter(None, statements):
        if statement.ground == "requested" and statement.value and (high := statement.value[1]):
            given = min((terms.get(name, 0) for name in statement.who or terms), default=0)
            if given > 2 * high + MARGIN_MONTHS:
                statement.doubt = statement.doubt or FAR_BELOW
