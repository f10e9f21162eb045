"""How many events get a range that the court sets once "for each" of them."""

import re

from lawpipes.lang.he.grounds.counts import COUNTS, MOST_COUNTS, numbers_of
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.quantities import find_quantities

OPENING_REACH, FACTS_REACH = 1_500, 5_000
# How far before the word "range" its "for each" may stand.
EACH_REACH = 90
LEAD_REACH = 50
ITEM_REACH = 160
JOINED_REACH = 40

# "for each of the three events": לכל אחד משלושת האירועים; "for every count": לכל אישום
FOR_EACH = re.compile(
    r"כל (?:אח[דת] (?:ואח[דת] )?מ(?:בין |ן |-)?(?:(?P<count>\S+) )??ה?"
    r"(?:אישומי|אירועי|עסקאות|עבירות|תיקי|מקרי|מעשי|כתבי|מכירות|מתחמי)"
    r"|(?:אישום|אירוע|עסק[הת]|עביר[הת]|מכירה|תיק)(?![א-ת]))|(?:מכירה|עסקה) (?:בודדת|אחת)"
)
# "and as to the other": חודשים, וביחס לאחר
TURNS_TO_NEXT = re.compile(";| ו(?:ביחס|בגין|לגבי|באשר|אילו|ה?מתחם) ")
# "for each of them": בגין כל אחד מהם
EACH_OF_THEM = re.compile("כל אח[דת] מה[םן]")
# "in three offences of": בשלוש עבירות של; "(3 offences)": (3 עבירות); "four counts": ארבעה אישומים
COUNTED = re.compile(
    r"(?<![^ \n(\[-])(?<!סעיף )(?P<count>(?:[א-ת]+[ -](?=עשר))?[א-ת]+|\d\d?) "
    r"(?P<noun>עבירות|אישומים|עסקאות|מקרי|כתבי|תיקים)"
)
# "in the two cases": בשני התיקים
COUNTED_AHEAD = re.compile("([א-ת]+) ה(?:אישומים|אירועים|תיקים)")
# "the joined": המצורפים; "joined": צירף
JOINED = re.compile("צי?רף|צורפ|נוספים")
# "dealing": סחר; "the deals": העסקאות
DEALING = re.compile("סחר|עסק(?:ה|ת|אות)|מכיר")
# "an offence of": ובעבירה של; "one offence": עבירה אחת
ONE_MORE = re.compile("עבירה (?:של|אחת|נוספת)")

NOT_STATED = "one range is set for each of several events, and their number is not stated"
FROM_OPENING = "one range is set for each of several events, and their number is taken from the conviction"


def events_of_range(
    speakers: Speakers, start: int, bounds: int, end: int, others: int
) -> tuple[int, str | None]:
    """Their number and a doubt, for the range at `bounds`, told in `start:end`, beside so many `others`."""
    text = speakers.text
    start = max(start, text.rfind("מתח", start, bounds) - EACH_REACH)
    end = turn.start() if (turn := TURNS_TO_NEXT.search(text, bounds, end)) else end
    each = max(FOR_EACH.finditer(text, start, end), key=lambda m: (bool(m["count"]), m.start()), default=None)
    listed = _listed(text, start, end)
    if not each:
        if listed and FOR_EACH.search(text, speakers.sentence_at(bounds)[0], start):
            return listed, None
        is_each = listed and not speakers.dock.is_shared and EACH_OF_THEM.search(text, start, end)
        return listed if is_each else 1, None
    if count := _number(each["count"] or "") or listed:
        return count, None
    if each.end() < (word := text.rfind("מתח", start, bounds)) and COUNTS.search(text, word, bounds):
        return 1, None
    # "Each of the counts" are those that the paragraph has opened with.
    opening = speakers.block_at(bounds)[0]
    if each[0].endswith(("אישומי", "אירועי", "תיקי")) and opening < start:
        lead = min(start, opening + LEAD_REACH)
        counted = COUNTED_AHEAD.search(text, opening, lead)
        if count := _listed(text, opening, lead) or (_number(counted[1]) if counted else 0):
            return count, None
    is_countable = others < MOST_COUNTS and not speakers.dock.is_shared
    count = _in_conviction(speakers, each, (start, end), others) if is_countable else 0
    return (count, FROM_OPENING) if count else (1, NOT_STATED)


def _number(words: str) -> int:
    """0 unless it can be a number of events."""
    found = find_quantities(words, 0, len(words))
    count = int(found[0].value) if found and found[0].unit is None else 0
    return count if 1 < count <= MOST_COUNTS else 0


def _listed(text: str, start: int, end: int) -> int:
    count = max((len(numbers_of(counts)) for counts in COUNTS.finditer(text, start, end)), default=0)
    return count if count > 1 else 0


def _in_conviction(speakers: Speakers, each: re.Match[str], told: tuple[int, int], others: int) -> int:
    """The opening's number of the deals, or of the cases, counts or offences that have no other range."""
    text, body = speakers.text, speakers.body_start
    start = max(body, text.find("הורשע", body, each.start()))
    found = COUNTED.finditer(text, body, min(start + FACTS_REACH, told[0]))
    counts = [(match, n) for match in found if (n := _number(match["count"]))]
    if each[0].endswith(("כתבי", "תיקי", "תיק")) and (cases := _cases(text, counts)):
        return max(
            0, cases - (1 if JOINED.search(text, each.end(), each.end() + len("ם המצורפים")) else others)
        )
    counts = [(match, n) for match, n in counts if start <= match.start() < start + OPENING_REACH]
    if DEALING.search(text, *told) and (deals := next((n for m, n in counts if _are_deals(text, m)), 0)):
        return deals
    is_of_counts = each[0].endswith(("אישומי", "אישום", "אירועי", "אירוע", "מעשי"))
    is_unsure = others or text.find("ריבוי", *speakers.sentence_at(start)) > 0
    if is_unsure and not each[0].endswith(("אישומי", "אישום")):
        return 0
    stated = next((n for match, n in counts if match["noun"] == "אישומים"), 0) if is_of_counts else 0
    numbered = set[int]().union(*map(numbers_of, COUNTS.finditer(text, body, told[0])))
    offences = [count for match, count in counts if match["noun"] == "עבירות"]
    singles = len(ONE_MORE.findall(text, *speakers.sentence_at(start)))
    summed = offences[0] + singles if len(set(offences)) == 1 else 0
    total = stated or (len(numbered) if is_of_counts and len(numbered) > 1 else summed)
    return total - others if total - others > 1 else 0


def _cases(text: str, counts: list[tuple[re.Match[str], int]]) -> int:
    """A number of joined cases leaves out the main one."""
    for match, count in counts:
        if match["noun"] in ("כתבי", "תיקים"):
            return count + bool(
                JOINED.search(text, match.start() - JOINED_REACH, match.end() + len(" אישום נוספים"))
            )
    return 0


def _are_deals(text: str, counted: re.Match[str]) -> bool:
    """A number in brackets follows its offence, and any other precedes it."""
    at = counted.start()
    if text[at - 1] not in "([":
        return bool(DEALING.search(text, at, counted.end() + len(" של סחר ב")))
    item = max(text.rfind(mark, 0, at) for mark in ("\n", ";", "עבירות של"))
    return bool(DEALING.search(text, max(item, at - ITEM_REACH), at))
