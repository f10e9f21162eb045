"""To how many victims a sum of restitution is owed."""

import re

from lawpipes.lang.he.order.statement import NEAR, Statement
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.quantities import find_quantities

TO_EACH = cue(
    # "to each of the complainants", but not of the defendants, months or instalments
    r"(?:ל|עבור |לטובת |את |של |פצה |פצות )כל "
    r"(?:אח[דת] (?:ואח[דת] )?מ(?!ן הנאשמ|(?:\w+ )?ה?(?:נאשמ|חודש|תשלומ))"
    "|מתלונ|נפגע|קור?בן|עד)",
    "לכל אח[דת](?! מ)",  # "to each"
)
# "compensate the two children ... 5,000 each"
COUNTED_THEN_EACH = re.compile(r"(?:פצה את |פצות את |פיצוי\w* ל)(?=(?:\S+ ){1,10}?כל אח[דת](?! מ))")
# "the complainants", "witnesses": a list of their numbers may follow
VICTIMS = cue("""מתלוננים|מתלוננות|נפגעי|שוטרים|עדי |עדות |ע["'.]ת""")
# Where such a list ends: "..., the sum of", "..., to be paid"
LIST_END = cue(r";|סך|סכום|ישול|יופק|אשר|עד ל|תוך|פיצוי|\d{3}")
WITNESS_NUMBER = re.compile(r"(?<![\d./])\d{1,2}(?![\d/]|[.-]\d\d|,\d{3})")
# "each of the victims: A, B and C", "shall compensate A, B and C in the sum of", "... to each (A, B, C)"
NAMES_AFTER = re.compile(r"(?:[(:-]|, )(.* ו.*)")
NAMES_BEFORE_SUM = re.compile(r"(?:פצה את|פצות את|פיצוי\w* (?:כספי )?ל)([^\d]{3,120}?)(?:בסך|בסכום|של) ")
NAMES_IN_BRACKETS = re.compile(r"\(([^\d()]{3,120})\)")


def count_victims(statement: Statement, start: int, end: int) -> int | None:
    """1 unless the words from `start` to `end` owe the sum to each of several; None if not how many."""
    text = statement.text
    each = TO_EACH.search(text, start, end)
    if each is None:
        counted = COUNTED_THEN_EACH.search(text, start, end)
        return (counted and _stated_count(text, counted.end())) or 1
    plural = VICTIMS.search(text, start, each.start())
    return (
        _stated_count(text, each.end())
        or _count_listed(statement, each.end())
        or (plural and _count_listed(statement, plural.end()))
        or _count_names(NAMES_BEFORE_SUM.search(text, statement.start, each.start()))
        or _count_names(NAMES_IN_BRACKETS.search(text, each.end(), statement.stop))
    )


def _stated_count(text: str, start: int) -> int | None:
    """From "each of the three complainants"; the number's prefix lies just before `start`."""
    counts = find_quantities(text, start - 1, start + 15)
    return (
        int(counts[0].value) if counts and counts[0].unit is None and counts[0].start <= start + 2 else None
    )


def _count_listed(statement: Statement, start: int) -> int | None:
    listed = LIST_END.split(statement.text[start : min(statement.stop, start + 3 * NEAR)])[0]
    numbers = WITNESS_NUMBER.findall(listed)
    return len(numbers) if len(numbers) > 1 else _count_names(NAMES_AFTER.search(listed))


def _count_names(listed: re.Match[str] | None) -> int | None:
    """Where a comma comes before "and", the other commas only set off titles: "the guard, A, and B"."""
    names = listed[1].strip(" ,") if listed else ""
    separators = len(re.findall(" ו" if ", ו" in names else ", | ו", names))
    return separators + 1 if separators else None
