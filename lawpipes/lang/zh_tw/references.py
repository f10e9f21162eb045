"""Penalties that an order speaks of, and does not impose."""

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.mentions import Mention, Sort

# "the term imposed", which an order only refers to: 所處, 原判處, 前經判處, 所宣告之
REFERS = folded_pattern(
    "(?:所量?[處科]|所?宣告|減刑|減得|所定應?執行|原[審判]決?所?[判量]?處|[前曾]經?判處)之?刑?$"
)
# "the judgment below is quashed as to ...": 原判決關於……部分撤銷
QUASHED = folded_pattern("[^。]{0,300}?撤銷(?:[。；，]|$)")
# "the judgment below": 原判決
BELOW = folded_pattern("(?:原審?|第一審)(?:判決|裁定)")
# "but for row 3", "but for X": 除附表編號3外
EXCEPT = folded_pattern("除[^，。]{2,40}外")
# A record, where the heading after the order was lost: 因竊盜案件，經某法院判處
RECORD = folded_pattern("案件，?[，業]?經|法院以?[^。]{0,40}(?:判處|裁定)")


def is_only_cited(text: str, position: int, mention: Mention) -> bool:
    """`position` is where the words before the mention start."""
    start = mention.start
    if mention.sort == Sort.SCHEDULE:
        cited = text[start - 1 : start] == "所"
    else:
        cited = bool(REFERS.search(text, max(position, start - 10), start))
    sentence = max(text.rfind("。", position, start) + 1, position)
    below = BELOW.search(text, sentence, start)
    return cited or bool(below and folded("撤銷") not in text[sentence:start] and QUASHED.match(text, start))


def tells_record(lead: str) -> bool:
    return bool(RECORD.search(lead.rpartition("。")[2]))
