"""Damage that only text without spaces between its words suffers."""

import re

from lawpipes.text.clean import Draft
from lawpipes.text.mending.garbling import WRONGLY_DECODED
from lawpipes.text.mending.repeats import overlaps, strip_overprint
from lawpipes.text.places import matches_at

# A page number that has run into the text: 懲- 2 -役. A list's bullet: "- 被告人"
DASHED = re.compile(r"-(?<![0-9A-Za-z-]-)(?:\s?[0-9]{1,3}\s?-(?![0-9A-Za-z-])|(?<![^\n]-) (?!\d))")
BULLET = re.compile(r"(?m)^[ \u3000]*+(?:\*{1,4}|[•\uf0b7]) ")
# A hyphen that a program for Western text put at each wrap. Only many tell it from a misread 一.
HYPHENATION = re.compile("-\n(?<=[ぁ-ヿ\u4e00-\u9fff]-\n)(?=[ぁ-ヿ\u4e00-\u9fff])")
FEWEST_HYPHENS = 3
UNDERLINE = re.compile("__{4,}+")
# A point where the text has no stop of its own; after a numeral it may mark an item: 一.
WESTERN_STOP = re.compile(r"[.．](?<=[\u4e00-\u9fffぁ-ん)）].)(?<![一二三四五六七八九十].)")
_NUMERALS = "[\\d一二两三四五六七八九十百千万壹贰貳弐叁參参肆伍陆陸柒捌玖拾佰仟萬]"
_BEFORE_NUMBER = f"(?:(?<=[役刑金錮币幣制年].)|(?<={_NUMERALS}.)|(?<=から.))"
_BEFORE_UNIT = f"(?<={_NUMERALS}.)"
_IN_NUMBER = f"{_BEFORE_NUMBER}(?={_NUMERALS}{{0,6}}(?:[年月元円]|[个個箇]月))"
# What a scanner takes for a character of an order, where it can be nothing else: 懲役ー年, 五个目, 三方元
SLIPS = (
    ("ー—―─-", "一", "(?:(?<=[役刑金錮币幣制年十].)|(?<=から.))(?=[年月百千万]|[个個箇]月)"),
    ("≡", "三", _IN_NUMBER),
    ("ニ", "二", _IN_NUMBER),
    ("ハ", "八", _IN_NUMBER),
    ("+＋", "十", f"(?<!\\d.)(?!\\d){_IN_NUMBER}"),
    ("卞", "十", _IN_NUMBER),
    ("干チ", "千", f"{_BEFORE_UNIT}(?={_NUMERALS}{{0,6}}[元円])"),
    ("仠", "仟", _BEFORE_UNIT),
    # An anonymiser takes "money" for a surname: 罚某五千元
    ("某", "金", "(?<=[处科]罚.)"),
    ("方", "万", f"{_BEFORE_UNIT}(?={_NUMERALS}{{0,8}}[元円])"),
    ("无", "元", "(?<=[十百千万0].)(?=[。；，（])"),
    ("目", "月", f"(?<={_NUMERALS}个.)(?![的标录前击])"),
    ("曰", "日", _BEFORE_UNIT),
    ("牟", "年", _BEFORE_UNIT),
    ("刊邢", "刑", "(?<=[徒缓緩].)"),
    ("徙陡", "徒", "(?<=期.)(?=刑)"),
)
SLIP_OF = {
    sign: (re.compile(re.escape(sign) + place), meant) for signs, meant, place in SLIPS for sign in signs
}
# In a text with no other kana, these are numerals wherever they stand.
KANA_SLIPS = "ーニハ"
OTHER_KANA = re.compile(f"(?![{KANA_SLIPS}])[ぁ-ヺ]")
# A text of Han characters with no stop and none of these was decoded as another Asian code page:
# "defendant", "court", "judgment", "month"
COMMON_WORD = re.compile("被告|法院|判[决決处處]|\\d月")
HAN = re.compile("[\u4e00-\u9fff]")
MOST_UNPUNCTUATED = 100
# A scanner's speck within a word: 被^告. A dot or a wave may part a name or a range.
SPECK = re.compile("[_^`](?<=[ぁ-ん\u4e00-\u9fff].)(?=[ぁ-ん\u4e00-\u9fff])")
# Chunks that overlap show near the end, among few line breaks.
CHUNKED_ENDING, MOST_CHUNK_LINES = 1200, 12
# "imprisonment" in overprinted bold: 徒徒刑刑, 懲懲役役
OVERPRINT_SIGNS = {sign: re.compile(sign * 2) for sign in "徒役予罚罰元"}


def mend_han(draft: Draft) -> None:
    if not any(map(draft.text.__contains__, "。、，")) and len(HAN.findall(draft.text)) > MOST_UNPUNCTUATED:
        draft.doubts += [] if COMMON_WORD.search(draft.text) else [WRONGLY_DECODED]
    if "。" not in draft.text:
        draft.sub(WESTERN_STOP, "。")
    ending = draft.text[-CHUNKED_ENDING:]
    if ending.count("\n") <= MOST_CHUNK_LINES and next(overlaps(ending), None):
        draft.rewrite(overlaps(draft.text))
    elif "│" in draft.text and len(repeated := list(overlaps(draft.text))) > 1:
        # A table's rows are alike in part, but a program's chunks all overlap by as much.
        draft.rewrite(repeated if len({end - start for start, end, _ in repeated}) == 1 else ())
    if any(matches_at(sign, doubled, draft.text) for sign, doubled in OVERPRINT_SIGNS.items()):
        strip_overprint(draft)
    if any(map(draft.text.__contains__, "_^`")):
        draft.sub(UNDERLINE)
        draft.sub(SPECK)
    if "-" in draft.text:
        draft.sub(DASHED)
        if len(HYPHENATION.findall(draft.text)) >= FEWEST_HYPHENS:
            draft.sub(HYPHENATION)
    if any(map(draft.text.__contains__, ("* ", "•", "\uf0b7"))):
        draft.sub(BULLET)
    for sign, (pattern, meant) in SLIP_OF.items():
        if sign not in draft.text:
            continue
        if sign in KANA_SLIPS and not OTHER_KANA.search(draft.text):
            draft.swap({sign: meant})
        elif matches_at(sign, pattern, draft.text):
            draft.sub(pattern, meant)
