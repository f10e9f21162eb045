"""How many events get a range that the court sets once "for each" of them."""

import re

from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.quantities import find_quantities

MOST_EVENTS = 40
OPENING_REACH = 1_500
# How far before the word "range" its "for each" may stand.
EACH_REACH = 90
LEAD_REACH = 50

# "for each of the three events": לכל אחד משלושת האירועים; "for every count": לכל אישום
FOR_EACH = re.compile(
    r"כל (?:אח[דת] (?:ואח[דת] )?מ(?:בין |ן |-)?(?:(?P<count>\S+) )??ה?"
    r"(?:אישומי|אירועי|עסקאות|עבירות|תיקי|מקרי|מעשי|כתבי|מכירות|מתחמי)"
    r"|(?:אישום|אירוע|עסק[הת]|עביר[הת]|מכירה|תיק)(?![א-ת]))"
)
# "and as to the other": חודשים, וביחס לאחר
TURNS_TO_NEXT = re.compile(";| ו(?:ביחס|בגין|לגבי|באשר|אילו|ה?מתחם) ")
# "for each of them": בגין כל אחד מהם
EACH_OF_THEM = re.compile("כל אח[דת] מה[םן]")
_ORDINAL = r"ה?(?:ראשון|שני|שלישי|רביעי|חמישי|שי?שי|שביעי|שמיני|תשיעי|עשירי)\b"
# The counts that a range is for.
# "counts 1, 3 and 4": אישומים 1, 3 ו-4; "the first and the second count": האישום הראשון והשני
LISTED_EVENTS = re.compile(
    rf"(?:אישו(?:ם|מים)|אירוע(?:ים)?) (?:מס(?:פר|') )?"
    rf"((?:(?:\d\d?\b(?![./]\d)|{_ORDINAL})[, ו-]{{0,5}}){{2,30}})"
)
# "4": 4; "the second": השני; "2 to 5": 2-5
EVENT_NUMBER = re.compile(rf"(\d+) ?- ?(\d+)|\d+|{_ORDINAL}")
# "in three offences of": בשלוש עבירות של; "(3 offences)": (3 עבירות); "four counts": ארבעה אישומים
COUNTED = re.compile(
    r"(?<![^ \n(-])(?<!סעיף )(?P<count>(?:[א-ת]+[ -](?=עשר))?[א-ת]+|\d\d?) "
    r"(?P<noun>עבירות|אישומים|עסקאות|מקרי|כתבי אישום)"
)
# "in the two cases": בשני התיקים
COUNTED_AHEAD = re.compile("([א-ת]+) ה(?:אישומים|אירועים|תיקים)")
# "the third count": האישום השלישי; "count no. 3": אישום מס' 3
ONE_COUNT = re.compile(rf"אישום (?:מס(?:פר|') )?({_ORDINAL}|\d\d?\b(?![./]\d))")
# "dealing": סחר; "the deals": העסקאות
DEALING = re.compile("סחר|עסק(?:ה|ת|אות)|מכיר")
# "the offences of threats": עבירות האיומים; "the joined cases": התיקים המצורפים; "these offences": עבירות אלה
SOME_ONLY = re.compile(r"\S* (?:של |ה(?!ללו|נ\"ל|ו[אם] |י[אן] |ינ[וה] |עבירה|אישום))|\S* (?:אל[הו]|הללו)")
# "an offence of": ובעבירה של; "one offence": עבירה אחת
ONE_MORE = re.compile("עבירה (?:של|אחת|נוספת)|ריבוי")

NOT_STATED = "one range is set for each of several events, and their number is not stated"
CARRIED_OVER = "a range for several counts is taken to be for each, as the one before it is"
FROM_OPENING = "one range is set for each of several events, and their number is taken from the conviction"


def events_of_range(
    speakers: Speakers, start: int, bounds: int, end: int, is_sole: bool
) -> tuple[int, str | None]:
    """Their number and a doubt, for the range at `bounds`, told in `start:end`. It may be the only one."""
    text = speakers.text
    start = max(start, text.rfind("מתח", start, bounds) - EACH_REACH)
    end = turn.start() if (turn := TURNS_TO_NEXT.search(text, bounds, end)) else end
    each = max(FOR_EACH.finditer(text, start, end), key=lambda m: (bool(m["count"]), m.start()), default=None)
    listed = _listed(text, start, end)
    if not each:
        if listed and FOR_EACH.search(text, speakers.sentence_at(bounds)[0], start):
            return listed, CARRIED_OVER
        is_each = listed and not speakers.dock.is_shared and EACH_OF_THEM.search(text, start, end)
        return listed if is_each else 1, None
    if count := _number(each["count"] or "") or listed:
        return count, None
    # "Each of the counts" are those that the paragraph has opened with.
    opening = speakers.block_at(bounds)[0]
    if each[0].endswith(("אישומי", "אירועי", "תיקי")) and opening < start:
        lead = min(start, opening + LEAD_REACH)
        counted = COUNTED_AHEAD.search(text, opening, lead)
        if count := _listed(text, opening, lead) or (_number(counted[1]) if counted else 0):
            return count, None
    count = 0 if speakers.dock.is_shared else _in_conviction(speakers, each, (start, end), is_sole)
    return (count, FROM_OPENING) if count else (1, NOT_STATED)


def _number(words: str) -> int:
    """0 unless it can be a number of events."""
    found = find_quantities(words, 0, len(words))
    count = int(found[0].value) if found and found[0].unit is None else 0
    return count if 1 < count <= MOST_EVENTS else 0


def _listed(text: str, start: int, end: int) -> int:
    listed = LISTED_EVENTS.search(text, start, end)
    numbers = EVENT_NUMBER.findall(listed[1]) if listed else []
    # In "the first count - 6 to 12 months" the numbers are bounds.
    if listed and not listed[1][0].isdecimal():
        numbers = EVENT_NUMBER.findall(re.split(r"\d", listed[1])[0])
    return _number(str(sum(abs(int(last) - int(first)) + 1 if last else 1 for first, last in numbers)))


def _in_conviction(speakers: Speakers, each: re.Match[str], told: tuple[int, int], is_sole: bool) -> int:
    """The opening's number of the deals, or of all counts or offences where one range serves them all."""
    text = speakers.text
    start = max(speakers.body_start, text.find("הורשע", speakers.body_start, each.start()))
    end = min(start + OPENING_REACH, told[0])
    counts = [(match, n) for match in COUNTED.finditer(text, start, end) if (n := _number(match["count"]))]
    if DEALING.search(text, *told):
        for match, count in counts:
            is_bracketed = text[match.start() - 1] == "("
            named = (match.start() - 30, match.start()) if is_bracketed else (match.start(), match.end() + 9)
            if DEALING.search(text, *named):
                return count
    if not is_sole or SOME_ONLY.match(text, each.end()):
        return 0
    noun = "כתבי אישום" if each[0].endswith(("כתבי", "תיקי", "תיק")) else "אישומים"
    if "עביר" not in each[0] and (count := next((n for match, n in counts if match["noun"] == noun), 0)):
        return count
    if each[0].endswith(("אישומי", "אישום", "אירועי", "אירוע")):
        labels = {name.lstrip("ה") for name in ONE_COUNT.findall(text, speakers.body_start, told[0])}
        if count := _number(str(max(sum(map(str.isdecimal, labels)), sum(map(str.isalpha, labels))))):
            return count
    offences = [count for match, count in counts if match["noun"] == "עבירות"]
    is_all = len(set(offences)) == 1 and not ONE_MORE.search(text, *speakers.sentence_at(start))
    return offences[0] if is_all and noun == "אישומים" else 0
