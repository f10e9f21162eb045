"""To how many victims a sum of restitution is owed."""

import re

from lawpipes.lang.he.number_words import WORDS
from lawpipes.lang.he.order.statement import NEAR, Statement
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.quantities import find_quantities

# "to each of the complainants": לכל אחד מהמתלוננים; "to each": לכל אחת
TO_EACH = cue(
    # "to each of the complainants", but not of the defendants, months or instalments
    r"(?:ל|עבור |לטובת |את |של |פצה |פצות |, ו)כל "
    r"(?:אח[דת] (?:ואח[דת] )?מ(?!ן הנאשמ|(?:\w+ )?ה?(?:נאשמ|חודש|תשלומ))"
    "|מתלונ|נפגע|קור?בן|עד|משפח|ילד)",
    "לכל אח[דת](?! מ)",  # "to each"
)
# "500 each": 500 ₪ כל אחת; "500 a complainant": 500 ₪ למתלונן.
EACH_AFTER_SUM = cue(r'(?:₪|ש"ח) (?:כל אח[דת](?! מ)|כ"א|ל(?:מתלונן|מתלוננת|נפגעת?)\.)')
# "shall compensate the two children with 500 each": יפצה את שני הילדים ב-500 ₪ כל אחד
COUNTED_THEN_EACH = re.compile(r"(?:פצה את |פצות את |פיצוי\w* ל| ואת | ול)(?=(?:\S+ ){1,12}?כל אח[דת](?! מ))")
# After "to each", each gets a sum of their own.
# "complainants: to Ruth 900, and to Dana 700": מתלוננות: לרות 900 ₪ ולדנה 700 ₪
# "complainants in the following sums:": מתלוננים בסכומים הבאים:
OWN_SUMS = cue(
    r"[^.\d]{0,25}[:-] ל[^.]{1,60}?\d{3}[^.]{0,60}? ול[^.]{1,60}?\d{3}", r"[^.\d]{0,25} ב\w+ים הבאים"
)
# After "to each of". "the parents": ההורים
PARENTS = re.compile("(?:ן )?ה?הורי")
# A list of their numbers may follow.
# "the complainants": המתלוננים; "prosecution witnesses": עדי התביעה
VICTIMS = cue("""מתלוננים|מתלוננות|נפגעי|שוטרים|עדי |עדות |ע["'.]ת""")
# Where such a list ends.
# "the sum of": סך של; "to be paid": שישולם
LIST_END = cue(r";|סך|סכום|ישול|יופק|אשר|עד ל|תוך|פיצוי|\d{3}")
# "witnesses 3 and 12": עדים 3 ו-12; "complainants A and B": מתלוננות א' ו-ב'
WITNESS_NUMBER = cue(r"(?<![\d./])\d{1,2}(?![\d/]|[.-]\d\d|,\d{3})", "(?<![א-ת])[א-ת]'(?=,| ו| ?ב?$)")
# "witnesses 1 to 4": עדים 1-4; "the first to the sixth": הראשון עד השישי
NUMBER_RANGE = re.compile(
    r"(?<![\d./-])(\d\d?)(?: ?- ?| עד )(\d\d?)(?![\d/-]|[.,]\d)|(ה\w+)(?: ?- ?| עד )(ה\w+)"
)
ORDINALS = ("הראשון", "השני", "השלישי", "הרביעי", "החמישי", "השישי", "השביעי", "השמיני", "התשיעי", "העשירי")
# The lines after a colon, each of which names a victim: they have no sum, and no verb of their own.
# "1. Mr Dan Levi": \n1. מר דן לוי;
LISTED_VICTIM = re.compile(
    r"\n(?:\S{1,3}[.)] )?(?:ל?(?:מר |גב'|עד|ע[\".]ת|מתלונ)|[א-ת']+ [א-ת']+ - )[^\n₪]*(?![^\n])"
)
# "the victims: Dan, Gad and Ruth": הנפגעים: דן, גד ורות
NAMES_AFTER = re.compile(r"(?:[(:-]|, )(.* ו.*)")
# "each (Dan Levi, Gad Cohen, Ruth Bar)": כל אחד (דן לוי, גד כהן, רות בר)
NAMES_IN_BRACKETS = re.compile(r"\([א-ת]+ [א-ת]+(?:, [א-ת]+ [א-ת]+)+\)")
# "shall compensate Dan and Ruth in the sum of 900": יפצה את דן ורות בסך 900
NAMES_BEFORE_SUM = re.compile(r"(?:פצה את|פצות את|פיצוי\w* (?:כספי )?ל)([^\d]{3,120}?)(?:בסך|בסכום|של) ")
# "the three complainants": שלושת המתלוננים
COUNTED_VICTIMS = re.compile("(שני|שתי|שלושת|שלוש|ארבעת|ארבע|חמשת|חמש) ה(?:מתלוננ|נפגע|מנוח)(?:ים|ות)")
# "complainant no. 2": המתלוננת מס' 2
NUMBERED_VICTIM = re.compile(r"מתלונ(?:ן|נת) (?:מס' ?)?(\d)(?![\d/%]|[.,]\d| (?:חודש|שנ|ימ|פעמ|₪))")
LONGEST_FACTS = 60_000


def count_victims(statement: Statement, start: int, end: int) -> int | None:
    """1 unless the words from `start` to `end` owe the sum to each of several; None if not how many."""
    text = statement.text
    each = TO_EACH.search(text, start, end)
    plural = VICTIMS.search(text, start, each.start() if each else end)
    if each is None and plural and "נאשמים" not in statement.words:
        each = EACH_AFTER_SUM.search(text, plural.end(), end)
    if each is None:
        counted = COUNTED_THEN_EACH.search(text, start, end)
        named = (
            counted and counted[0].startswith("פצ") and NAMES_BEFORE_SUM.search(text, counted.start(), end)
        )
        listed = named and (
            named[1].count(" ואת ") + 1 if "נאשמים" in statement.words else _count_names(named)
        )
        return (counted and _stated_count(text, counted.end())) or listed or 1
    if OWN_SUMS.match(text, each.end()):
        return 1
    return (
        _stated_count(text, each.end())
        or _count_lines(statement)
        or _count_listed(statement, each.end())
        or (plural and _count_plural(statement, plural))
        or _count_bracketed(text, each.end(), end)
        or _count_names(NAMES_BEFORE_SUM.search(text, statement.start, each.start()))
        or (2 if PARENTS.match(text, each.end()) else _count_in_facts(text, each.start()))
    )


def _count_in_facts(text: str, end: int) -> int | None:
    """Where the decision counts or numbers its complainants, and always alike."""
    earliest = max(0, end - LONGEST_FACTS)
    counts = {int(WORDS[word].value) for word in COUNTED_VICTIMS.findall(text, earliest, end)}
    numbers = set(NUMBERED_VICTIM.findall(text, earliest, end))
    counts |= {len(numbers)} if len(numbers) > 1 else set()
    return counts.pop() if len(counts) == 1 else None


def _stated_count(text: str, start: int) -> int | None:
    """From "each of the three complainants"; the number's prefix lies just before `start`."""
    counts = find_quantities(text, start - 1, start + 15)
    return (
        int(counts[0].value) if counts and counts[0].unit is None and counts[0].start <= start + 2 else None
    )


def _count_plural(statement: Statement, plural: re.Match[str]) -> int | None:
    counted = COUNTED_VICTIMS.search(statement.text, max(0, plural.start() - NEAR // 6), plural.end())
    return int(WORDS[counted[1]].value) if counted else _count_listed(statement, plural.end())


def _count_listed(statement: Statement, start: int) -> int | None:
    listed = LIST_END.split(statement.text[start : min(statement.stop, start + 3 * NEAR)])[0]
    numbers = WITNESS_NUMBER.findall(NUMBER_RANGE.sub(_spelt_out, listed))
    numbers = numbers or [word for word in ORDINALS if word in listed.split(":")[0]]
    return len(numbers) if len(numbers) > 1 else _count_names(NAMES_AFTER.search(listed))


def _spelt_out(ends: re.Match[str]) -> str:
    """Right-to-left text may store the ends in either order."""
    if not (ends[1] or {ends[3], ends[4]} <= {*ORDINALS}):
        return ends[0]
    first, last = sorted(int(end) if ends[1] else ORDINALS.index(end) + 1 for end in ends.groups() if end)
    return " ".join(map(str, range(first, last + 1)))


def _count_lines(statement: Statement) -> int | None:
    count, end = 0, statement.end
    while statement.leads_on and (line := LISTED_VICTIM.match(statement.text, end)):
        count, end = count + 1, line.end()
    return count if count > 1 else None


def _count_bracketed(text: str, start: int, end: int) -> int | None:
    listed = NAMES_IN_BRACKETS.search(text, start, end)
    return listed and listed[0].count(",") + 1


def _count_names(listed: re.Match[str] | None) -> int | None:
    """Where a comma comes before "and", the other commas only set off titles: "the guard, A, and B"."""
    names = listed[1].strip(" ,") if listed else ""
    names = names[: names.rfind(" ו") + 2] if " ו" in names else names  # later commas set off asides
    separators = len(re.findall(" ו" if ", ו" in names else ", | ו", names))
    return separators + 1 if separators else None
