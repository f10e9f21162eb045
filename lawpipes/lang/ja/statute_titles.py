"""The titles of statutes, which in text without spaces run into the words before them."""

import re
from collections.abc import Iterator
from functools import lru_cache

from lawpipes.lang.ja.statutes import PENAL_CODE
from lawpipes.text.han_numerals import NUMERAL

_WORD = "[一-鿿ァ-ヶー]"
# A statute's title: 道路交通法, 覚せい剤取締法, 暴力行為等処罰に関する法律, 昭和二二年政令一六五号
_TITLE = (
    rf"(?:{_WORD}|(?<=覚)せい|たばこ|あへん|及び|並びに|びん|(?<=取締)り|(?<=[一-鿿])(?:の|に係る|による|により|を|させる|な)(?=[一-鿿])){{2,50}}"
    r"(?:に関する|ニ関スル)(?:法律|条例|件)"
    rf"|(?:{_WORD}|(?<=覚)せい|たばこ|あへん|(?<=[理薬替物])及び){{0,24}}(?:法|令|条例|規則|罰則|刑訴)"
    rf"|[昭平令][和成]{NUMERAL}年[^、。]{{0,6}}?(?:政令|勅令|法律)第?{NUMERAL}号"
)
TITLE_AT_END = re.compile(f"(?:{_TITLE})$")
LONGEST_TITLE = 64
# Titles with a comma or kana in them, of which only the end is found: on medicines, drug proceeds, nuisance,
# child pornography, voyeurism, investments, bid rigging and domestic violence
LONG_TITLES = (
    "医薬品、医療機器等の品質、有効性及び安全性の確保等に関する法律",
    "国際的な協力の下に規制薬物に係る不正行為を助長する行為等の防止を図るための麻薬及び向精神薬取締法等の特例等に関する法律",
    "公衆に著しく迷惑をかける暴力的不良行為等の防止に関する条例",
    "児童買春、児童ポルノに係る行為等の規制及び処罰並びに児童の保護等に関する法律",
    "性的な姿態を撮影する行為等の処罰及び押収物に記録された性的な姿態の影像に係る電磁的記録の消去等に関する法律",
    "出資の受入れ、預り金及び金利等の取締りに関する法律",
    "入札談合等関与行為の排除及び防止並びに職員による入札等の公正を害すべき行為の処罰に関する法律",
    "配偶者からの暴力の防止及び被害者の保護等に関する法律",
)
# What runs into a title from before it: "each", "former", "respectively", the end of the last citation
BEFORE_TITLE = re.compile(
    r"^(?:.*(?:[条項号]|[前後]段|(?:所為|事実|行為)中|所為|事実|判示|(?<=[\d一二三四五六七八九十]の)行為|^点|^行為(?=.*法)|罰条|被告会社|被告人[甲乙丙丁]?|追徴|没収|[一他]面|本文|但書|の点|改正[前後]の))?(?:各|旧|右|夫々|前記|の)*(?=..)"
)
# The thing forfeited runs into the title of its law: 覚醒剤覚醒剤取締法
REPEATED_WORD = re.compile(r"^(.{2,4})(?=\1)")
# "the same Act", or just "the Act": 同法, 同令, 法
SAME_LAW = re.compile("^.?法$(?<!刑法)|^[同右本]|^令$|同法$")
# Laws that define no offence, and whose articles "the same Act" may go on to cite: procedure, juveniles,
# the Constitution, amnesties (that of 1952 goes by its number)
PROCEDURE = re.compile("訴|少年法|憲法|大赦|二七年政令第?一一七号|裁判所法|応急措置")
# ... and those cited in passing: the Act that raised all fines, regulations, transitional rules,
# the laws on suspension and probation
ANCILLARY = re.compile("罰金等?臨時|施行[令規法]|(?<!取締)規則|告示|年.{0,6}法律|改正|整理|執行猶予|更生保護")
# Where a title may end: before "breach", "enforcement order", an article, a comma or "applies"
TITLE_END = re.compile(rf"(?:法律|条例|罰則|法|令)(?=違反|施行|附則|第?{NUMERAL}条|、同|を適用)")


def title_at_end(lead: str) -> str:
    """The statute whose title ends `lead`."""
    if not lead.endswith(("法", "令", "則", "例", "律", "件", "号", "訴")):
        return ""
    # No title holds a stop or a comma, so the words after the last one decide, and they often recur.
    return _title_in(lead[-LONGEST_TITLE:].rpartition("、")[2].rpartition("。")[2])


@lru_cache(maxsize=4096)
def _title_in(phrase: str) -> str:
    title = TITLE_AT_END.search(phrase)
    if not title:
        return ""
    if title[0].endswith(PENAL_CODE):
        return PENAL_CODE
    if title[0].endswith("号"):
        return title[0]
    words = REPEATED_WORD.sub("", BEFORE_TITLE.sub("", title[0]))
    return next((whole for whole in LONG_TITLES if len(words) > 8 and whole.endswith(words)), words)


def find_statutes(words: str) -> Iterator[tuple[str, int]]:
    """Each statute besides the Penal Code that may define an offence, and where its title ends."""
    for match in TITLE_END.finditer(words):
        title = title_at_end(words[max(0, match.end() - LONGEST_TITLE) : match.end()])
        if len(title) > 2 and not any(cue.search(title) for cue in (PROCEDURE, ANCILLARY, SAME_LAW)):
            yield title, match.end()
