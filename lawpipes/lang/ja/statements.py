"""An order cut into statements, one for each verb, without what it merely quotes or quashes."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.text.cjk_sentences import enclosures
from lawpipes.text.clean import CleanText

# The present and the linking form. The past (処した) and "should" (処すべき) report what others say.
_DOES = "(?:する|します|す(?![るべへ])|し(?![たてなまよ]))"
# What makes a verb part of a larger phrase: "to the effect that", "it is proper to": 処する旨, 処するのが相当
_NOT_EMBEDDED = "(?![とのにがをはかべ旨]|(?:も|こと)(?!の?とする)|よう|ほか|場合|部分|判決|裁判[をがはの])"
VERB = re.compile(
    rf"(?:(?P<sentence>処{_DOES}|(?:(?<=を)|(?<=を各)|(?<=をそれぞれ))併?科{_DOES}|(?<=[年月日円刑役錮下])(?:とする|を言い?渡す))"
    rf"|(?P<suspend>猶予(?:(?:と|に付)?{_DOES}|(?<=年間執行猶予)(?=。)))"
    rf"|(?P<supervise>保護観察に[付附]{_DOES})"
    rf"|(?P<waive>(?<=刑を)(?:いずれも|それぞれ)?免除{_DOES})"
    rf"|(?P<remit>(?:免除|減軽){_DOES})"
    rf"|(?P<dismiss>(?:棄却|却下|免訴){_DOES}|は、?(?:いずれも|各)?無罪(?:とする)?)"
    rf"|(?P<other>(?:破棄|破毀|算入|通算|留置|没収|追徴|還付|負担と){_DOES})){_NOT_EMBEDDED}|。"
)
# The number of an order's item, unlike that of a length: ２　この裁判が…
ITEM_NUMBER = re.compile(r"\d{1,2}+[、．.]?(?![\d年月日か箇ヶ万億円名])")
SENTENCE = re.compile("[^。]+。?")
# "the part that sentenced him to a year is quashed": …懲役１年に処し、…猶予した部分を破棄する
QUASHED_PART = re.compile("(?:部分|判決|命令|言渡し?)[をは]、?(?:いずれも|これを)?(?:破棄|破毀|取り?消)")
# A quotation with no marks around it: 原判決中、被告人を…に処する、との部分
UNMARKED_QUOTE = re.compile(
    "(?:判決|命令)(?:中|のうち)((?:(?!破[棄毀])[^「」]){1,400}?)(?:との|旨の|とある)部分"
)
# A sentence of an order ends in the present tense, unlike a report of one: …に処し、…猶予した。
REPORTED = re.compile("(?:た|ある|いる|ならない|できない|れる)。?$")
# Words of reasoning or of a statute, for text whose headings do not say where the order ends:
# "within the range", "falls under", "asks for", "as in the order", "whoever", "the court below"
REASONING = re.compile(
    "範囲内|該当|適用し|求刑|論告|主文|所論|論旨|[がを]相当|者は、|ときは、[^。]{0,9}以[上下]|又は.{0,20}に処|以下の(?:罰金|科料)"
    "|(?:原判決|原審|[一１1]審(?:判決)?|(?<!当)裁判所|検察官|弁護人)は"
)
# Brackets that hold part of the sentence stay: 懲役３年(執行猶予５年), 刑の一部(懲役６月)
OPERATIVE_ASIDE = re.compile(r"\((?:執行猶予|うち|ただし.{0,30}猶予|(?:懲役|禁錮|拘禁刑).{2,6}\)の執行)")


class Statement(NamedTuple):
    verb: str  # a group's name in VERB, or "" where a full stop came first
    start: int
    end: int


def without_asides(order: str) -> CleanText:
    """The order less its brackets and quotations, unless one holds all of it."""
    asides = enclosures(order, 0, len(order))
    if len(asides) == 1 and asides[0][0] == 0 and not order[asides[0][1] :].strip("。"):
        end = asides[0][1]
        asides = [(0, 1), *enclosures(order, 1, end - 1), (end - 1, end)]
    asides += [quote.span(1) for quote in UNMARKED_QUOTE.finditer(order)]
    return CleanText(order, sorted(aside for aside in asides if not OPERATIVE_ASIDE.match(order, aside[0])))


def find_statements(text: str, may_hold_reasons: bool) -> Iterator[Statement]:
    for sentence in SENTENCE.finditer(text):
        start, end = sentence.span()
        if may_hold_reasons and (REPORTED.search(sentence[0][-5:]) or REASONING.search(sentence[0])):
            continue
        if number := ITEM_NUMBER.match(text, start, end):
            start = number.end()
        quashed = QUASHED_PART.search(text, start, end)
        if quashed and not _has_final_verb(text, start, quashed.start()):
            yield Statement("quash", start, quashed.start())
            start = quashed.end()
        for verb in VERB.finditer(text, start, end):
            yield Statement(verb.lastgroup or "", start, verb.end())
            start = verb.end() + text.startswith("、", verb.end())
        if start < end:
            yield Statement("", start, end)


def _has_final_verb(text: str, start: int, end: int) -> bool:
    """Whether a sentence ends here, though its full stop is missing."""
    return any(verb[0].endswith("する") for verb in VERB.finditer(text, start, end))
