"""Why a text imposes nothing."""

import re

from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.phrases import INDICTMENT
from lawpipes.records import Reason
from lawpipes.rules.steps import first_label

# What a document is, by its title: 民事判決, 附帶民事訴訟判決, 刑事裁定
KINDS_OF_DOCUMENT = (
    (Reason.CIVIL, folded_pattern("民事|行政(?:法院|訴訟)|懲戒法院|家事[判裁]")),
    (Reason.PROCEDURAL, folded_pattern("刑事(?:裁定|補償)|[院庭]裁定|少年法庭宣示筆錄")),
)
# "remanded", "not guilty", "barred" or "not entertained", "the appeal is dismissed"
OUTCOMES = (
    (Reason.REMANDED, folded_pattern("發[回交]")),
    (Reason.ACQUITTAL, folded_pattern("無罪(?!部分)")),
    (Reason.DISCONTINUED, folded_pattern("(?:免訴|不受理)(?!部分)|管轄錯誤")),
    (Reason.UPHELD, folded_pattern("上訴[^。]{0,4}駁回|駁回[^。]{0,4}上訴")),
    # A judgment on forfeiture alone, 原判決關於沒收部分撤銷, or on a breach of law that leaves the sentence
    (Reason.PROCEDURAL, folded_pattern("沒收|駁回|違背法令之?部分")),
)
# What is left of an order whose verdict is lost: 未扣案之犯罪所得……沒收
ONLY_FORFEITS = folded_pattern("(?!.*(?:撤銷|駁回|無罪|免訴|不受理|第三人|參與人))[^。]{0,4}扣案")
# An order that leaves a defendant unsentenced says so: 無罪, 不受理, 免訴, 駁回
SPARES = folded_pattern("無罪|不受理|免訴|駁回|沒收部分[^。]{0,4}撤銷|發[回交]")
# "guilty of ...", outside what is quashed: ……犯竊盜罪，
CONVICTS = folded_pattern(
    "(?:^|。)(?:(?!原審?判決|被訴|駁回)[^。]){2,40}犯[^。]{2,60}罪"
    "(?:，(?![^。]{0,6}(?:撤銷|無罪|免訴|不受理))|$)"
    # Or a penalty that was not read: ……，處有期徒刑
    "|(?:^|。)(?:(?!原審?判決|被訴|駁回)[^。]){2,80}，處(?:有期徒刑|拘役|罰金)(?![^。]*撤銷)"
)
# A text with no order that is a judgment all the same: its title, words that announce or cite the order
# (判決如下, 如主文), its clerk (書記官), an opening that is the end of an order (……折算壹日) or of a
# clause, or what it appends: statutes (附錄), a frame, an indictment's close (此致某某法院)
IS_JUDGMENT = folded_pattern(
    "^[^。]{0,60}(?:法院刑事|刑事[^。]{0,4}判決)|判決如[下左]|如主文|書記官|據上論[斷結]|核被告所為"
    "|^[^。]{0,80}(?:折算|追徵其價額|沒收之?。|緩刑.年。)|^.{0,3}(?:犯罪)?事實|^[，。、；）」]"
    "|附錄[^。]{0,12}法條|[┘┤]|此致.{2,8}法院"
)
# The story of a crime, which is a piece of a judgment: how it "came to light" (查悉上情, 查獲, 報警, 案經),
# that it "succeeded" (得手, 竊得); or the "intent" (犯意, 意圖) or "afterwards" (嗣), and much more
TELLS_CRIME = folded_pattern(
    "得[手逞][後，。旋]|[竊搶]得|[悉知獲]上情|查獲|報警|[為經]警|循線|案經|發還|(?:犯意|故意|意圖|嗣).{40}"
)
# "gives judgment as follows": 判決如下
ANNOUNCES = folded_pattern("判決如[下左]")
# An indictment that stands alone: 臺灣某某地方檢察署檢察官起訴書
INDICTMENT_TITLE = folded_pattern(f"(?:臺灣|福建)[^，。]{{2,10}}{INDICTMENT}")
# The heading of the facts or the reasons, alone on its line: 犯罪事實, 理由
BODY_HEADING = re.compile(
    r"^[^\S\n]*(?:(?:犯\s?罪\s?)?事[^\S\n]*實(?:及理由)?|理[^\S\n]*由)\s*$", re.MULTILINE
)


def reason_without_order(text: str, source: str) -> Reason | None:
    """None for a judgment that has lost its order. An indictment on its own is no judgment."""
    if INDICTMENT_TITLE.match(text):
        return Reason.NO_JUDGMENT
    is_piece = IS_JUDGMENT.search(text) or TELLS_CRIME.search(text) or BODY_HEADING.search(source)
    return None if is_piece else Reason.NO_JUDGMENT


def only_mentions_order(before: str) -> bool:
    """Whether the word "order" (主文) follows the body of a judgment that has lost its start."""
    return "。" in before and not ANNOUNCES.search(before)


def reason_for_none(order: str) -> Reason | None:
    if CONVICTS.search(order) or ONLY_FORFEITS.match(order):
        return None
    return first_label(OUTCOMES, order)
