"""Damage that only text without spaces between its words suffers."""

import re

from lawpipes.text.clean import Draft

# A page number that has run into the text: 懲- 2 -役. A list's bullet: "- 被告人"
DASHED = re.compile(r"-(?<![0-9A-Za-z-]-)(?:\s?[0-9]{1,3}\s?-(?![0-9A-Za-z-])|(?<![^\n]-) (?!\d))")
BULLET = re.compile(r"^[ \u3000]*+[*•] ", re.MULTILINE)
# Strokes and kana that a scanner took for numerals, between a penalty and its unit: 懲役ー年, 罰金ニ十万円
NUMERAL_OF = {"ー": "一", "—": "一", "―": "一", "─": "一", "ニ": "二", "ハ": "八", "チ": "千"}
FALSE_NUMERALS = {
    sign: re.compile(
        rf"{sign}(?:(?<=[役刑金錮币制年十百千万].)|(?<=から.))(?=[年月十百千万]|[个個箇]月)|{sign}(?<=[十百].)(?=[日円元])"
    )
    for sign in NUMERAL_OF
}


def mend_han(draft: Draft) -> None:
    if "-" in draft.text:
        draft.sub(DASHED)
    if "*" in draft.text or "•" in draft.text:
        draft.sub(BULLET)
    for sign, pattern in FALSE_NUMERALS.items():
        if sign in draft.text:
            draft.sub(pattern, NUMERAL_OF[sign])
