"""What the word processors of the 1990s left in the Nevo database's decisions."""

import re
from collections.abc import Iterator

from lawpipes.text.clean import Draft, Edit

# A hidden letter at a paragraph's end. A split at full stops moves it to the next line.
# "imprisonment.": מאסר.נ\n; "imprisonment. A fine": מאסר.\nנ קנס
STRAY_LETTER = re.compile(
    r'\.(?:(?:(?<=[א-ת]{3}\.)|(?<=[)"₪]\.)|(?<="[א-ת]\.))[נבו](?:\s|$)|(?<=\d\.)[נבו](?:\n|$)'
    r"|[\n ](?:[נבו]\n|נ )|\n[בו] (?=[א-ת]|\d+\. ))"
)
# "7 (seven) years": 7 )שבע( שנים
REVERSED_BRACKETS = re.compile(r"\)(?<=\s\))[^\s().,;][^()]{0,80}(?<=\S)\((?![א-ת\d])")
# A length that a split at full stops has cut.
# "for 7.5 years": למשך 7.\n5 שנים
CUT_DECIMAL = re.compile(r"\.\n(?=5 (?:שנ|חו?דש))(?:(?<=(?:של|שך|בן|שם) \d\.\n)|(?<=(?:של|שך|בן) \d\d\.\n))")
# Only the order's reading suffers from these, and it stands at the end.
ENDING = 4_000


def mend_old_file(draft: Draft) -> None:
    start = max(0, len(draft.text) - ENDING)
    draft.rewrite((*stray.span(), ".\n") for stray in STRAY_LETTER.finditer(draft.text, start))
    draft.rewrite((*cut.span(), ".") for cut in CUT_DECIMAL.finditer(draft.text, start))
    draft.rewrite(_turned(draft.text, start))


def _turned(text: str, start: int) -> Iterator[Edit]:
    for pair in REVERSED_BRACKETS.finditer(text, start):
        yield pair.start(), pair.start() + 1, "("
        yield pair.end() - 1, pair.end(), ")"
