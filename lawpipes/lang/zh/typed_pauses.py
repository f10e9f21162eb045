"""People who type an account often end its clauses with spaces, line breaks or dots."""

import re

from lawpipes.text.clean import Draft

LONGEST_POST = 600  # characters
# "defendant", "sentences to", "judgment", "People's Court". A court's spaces are wraps or layout.
OF_A_COURT = re.compile(r"被告|判\s{0,4}[处處决決]|人民法院")
_HAN = "[\u4e00-\u9fff]"
_UNIT = "[元块万千克斤岁年月日号个人名次天台辆包米吨毫公多余]"
_NUMERAL = "[一二两三四五六七八九十百千万亿]"
# Not the spaces that are set around a number (价值 5000 元), nor a wrap within one
PAUSE = re.compile(
    rf"(?<=[\u4e00-\u9fff\dA-Za-z%）)])(?!(?<={_NUMERAL})\s{{1,4}}(?:{_NUMERAL}|{_UNIT}))"
    rf"(?:(?:\.{{2,8}}|。{{2,8}}|…{{1,4}}|[~～]{{1,4}}(?![\d一-九两]))\s{{0,4}}"
    rf"|(?<!\d)\s{{1,4}}(?={_HAN}|\d[\d.]{{0,12}}+(?!\s))|(?<=\d)\s{{1,4}}(?!{_UNIT})(?={_HAN}))"
)
# Spaces that come more often part words.
SHORTEST_CLAUSES = 4


def mend_pauses(draft: Draft) -> None:
    """Where such pauses outnumber the commas, they become commas."""
    text = draft.text
    if len(text) <= LONGEST_POST and not OF_A_COURT.search(text):
        pauses = len(PAUSE.findall(text))
        if text.count("，") + text.count(",") < pauses <= len(text) / SHORTEST_CLAUSES:
            draft.sub(PAUSE, "，")
