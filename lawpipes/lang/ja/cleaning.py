"""Japanese text without white space or page numbers, so that no wrap or spaced heading hides a word."""

import re

from lawpipes.text.clean import CleanText
from lawpipes.text.mending import mend
from lawpipes.text.mending.characters import HAN_AND_KANA
from lawpipes.text.mending.han import mend_han

# Some of the Supreme Court's files have half a wide space, which is no lost character, before a whole one.
SPACES = re.compile(
    "[ \n\u3000\f\ufffd](?:(?<!\ufffd)|(?=[ \u3000]))(?:[ \n\u3000\f]+|\ufffd(?=[ \u3000]))*+"
)
# A word's reading, after it: 懲役（ちょうえき）. One kana in brackets is a case number's: 元年（わ）第１号
READINGS = {
    opens: re.compile(rf"[{opens}](?<=[一-鿿].)(?<![年度].)[ぁ-ん]{{2,12}}[{closes}]")
    for opens, closes in ("（）", "()", "《》")
}
# A line's number in the margin that runs into a number of years: 懲役\n5 3年
MARGIN_BEFORE_YEARS = re.compile(r"\n(?<=[役錮刑]\n)(?:5|[12][05]) (?=[1-9１-９]\d?年)")

# Commas, brackets, and the old forms of the characters in an order: 處 is 処, 圓 is 円.
LOOKALIKES = dict(zip("，,（）處圓豫萬", "、、()処円予万", strict=True))
# The same as a scanner set for Chinese reads them: 惩 is 懲.
LOOKALIKES |= dict(zip("惩处罚犹圆执", "懲処罰猶円執", strict=True))
# Scanners' slips for "penal servitude", "fine", "suspend" and the formal numeral two
LOOKALIKES |= {"徴役": "懲役", "罸金": "罰金", "猶子": "猶予", "拾式": "拾弐", "役式": "役弐"}
# Some typists end a sentence with a point, which after a verb is never a decimal one: 処する．
LOOKALIKES |= {verb_end + point: f"{verb_end}。" for verb_end in "るたい" for point in "．."}


def clean_up(source: str) -> CleanText:
    draft = mend(source, HAN_AND_KANA)
    mend_han(draft)
    for bracket, reading in READINGS.items():
        if bracket in draft.text:
            draft.sub(reading)
    draft.sub(MARGIN_BEFORE_YEARS, "\n")
    return CleanText(draft, map(re.Match.span, SPACES.finditer(draft.text)), LOOKALIKES)


def starts_line(clean: CleanText, offset: int) -> bool:
    """The two ends of the text count too."""
    return offset in (0, len(clean.text)) or any(map(clean.gap_at(offset).__contains__, "\n\f"))


def fills_line(clean: CleanText, start: int, end: int) -> bool:
    return starts_line(clean, start) and starts_line(clean, end)
