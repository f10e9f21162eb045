"""The counts of an indictment, by their numbers."""

import re

ORDINALS = ("ראשון", "שני", "שלישי", "רביעי", "חמישי", "שישי", "שביעי", "שמיני", "תשיעי", "עשירי")
MOST_COUNTS = 40

_NUMBER = rf"\d\d?\b(?![./]\d| ?(?:חוד|שנ))|(?:{'|'.join(ORDINALS)}|ששי)\b(?![ -]עשר)"
# "counts 1, 3 and 4": אישומים 1, 3 ו-4; "the first to the third count": האישום הראשון ועד האישום השלישי
COUNTS = re.compile(
    r"(?:אישו(?:ם|מים)(?<!כתב האישום)(?<!כתב אישום)|אירוע(?:ים)?) (?:מס(?:פר|') )?"
    rf"((?:ה?(?:{_NUMBER})(?:[, ו-]{{0,5}}(?:עד (?:ה?אישום )?)?)){{1,30}})"
)
# "4": 4; "the second": שני; "2 to 5": 2-5
SPAN = re.compile(rf"({_NUMBER})(?:(?: ?- ?| ו?עד (?:ה?אישום )?)ה?({_NUMBER}))?")
# In "the first count - 6 to 12 months" the figures are bounds.
# "a figure": 6
FIGURE = re.compile(r"\d")


def numbers_of(counts: re.Match[str] | None) -> set[int]:
    listed = counts[1] if counts else ""
    listed = listed if listed[:1].isdecimal() else FIGURE.split(listed)[0]
    spans = (sorted(map(_value, (first, last or first))) for first, last in SPAN.findall(listed))
    return {number for first, last in spans for number in range(first, last + 1) if last <= MOST_COUNTS}


def _value(number: str) -> int:
    return int(number) if number.isdecimal() else ORDINALS.index(number.replace("ששי", "שישי")) + 1
