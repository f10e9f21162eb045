"""Signs that an order says more than was read. They never change a record.

The rules read items that state their own quantity and defendant. So they are most often wrong where one
part of an order leans on another, and the words and shapes that tell of this are few.
"""

from collections.abc import Iterator, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.doubts import NUMBERED
from lawpipes.lang.he.order.parties import DEFENDANT, MENTION
from lawpipes.lang.he.order.roster import bound_by
from lawpipes.lang.he.order.wording import END, START, asides, cue, word
from lawpipes.lang.he.order.wording.items import SERVED_AS_WORK
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.sieve import Screen
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# What is said of an item, or of one more defendant, comes this soon after the last item.
TAIL = 150
NEAR = 60
OFTEN_SHARED = {
    Kind.SUSPENDED: "suspended term",
    Kind.FINE: "fine",
    Kind.RESTITUTION: "restitution",
    Kind.COMMUNITY_SERVICE: "community service",
}
_ITEM = "(?:עונש|תקופ[הת]|סכום|סך|שיעור|קנס|פיצוי|מאסר)"
_SHARE = "(?:מחצית|חצי|שליש|רבע|כפל|פי ש[נל])"
# "the same sum": סכום זהה; "half of that": מחצית מכך; "it is reduced to 900": יופחת ל-900
RELATIVE = cue(
    rf"{_ITEM}\w{{0,3}} (?:מותנה |על תנאי )?ה?"
    r"(?:זה(?:ה|ים)|דומ(?:ה|ים)|כפול|שווה ל|כמו |כפי שהוטל|כאמור בסעיף \D)",
    f"{START}[וב]{{0,2}}אות[והם] ה?{_ITEM}",
    '[:-] כנ"ל|כדינ[וה] של|כעונש[וה] של|כזה של',
    rf"{_SHARE}\w{{0,3}} (?:מכך|מזה|(?:מ|מן )?ה?{_ITEM} (?:ז[הו]{END}|האמור|שהוטל))",
    word(r"(?:[ית]ופחת|מפחית|[ית]וגדל|[ית]קוצר|י?תו?וס[ףפ]|מוסי[ףפ])\w{0,3}(?: \S+){0,2}? (?:[לב]- ?)?\d")
    + r"(?!\d* ימי)",
    "(?:חודשים|שנה|שנים|₪) (?:פחות|יותר)",
)
# "a fine, half of it suspended": קנס, שמחציתו על תנאי; "a fine of 500 a month": קנס של 500 ₪ לחודש
PART_OF_SUM = cue(
    rf"קנס[^.\n]{{0,30}}{_SHARE}\w{{0,3}} (?:\S+ )?(?:על תנאי|מותנה)",
    r"(?:קנס|פיצוי)[^.\n\d]{0,25}[\d,]+ ₪ (?:ב?כל חודש|לחודש|מדי)",
    rf"{_SHARE}\w{{0,3}} כ(?:קנס|פיצוי)",
    r"(?:יחולק|[ית]תחלק)ו? (?:\S+ ){0,2}בי(?:ן הנאשמים|ניהם)",
)
# "only the first": רק הראשון; "it shall bind him too": תחול גם עליו
UNNUMBERED = cue(
    word(f"(?:רק|על|ואילו|שני) ה(?:ראשו[ןנ]|שני|אחרו[ןנ])(?:ים)?{END}"),
    "(?:[ית]חולו?|חלה?) (?:(?:גם|אף|רק) על(?:יו|יה| ה?נאש)|על ה?נאש)",
    "הנאשמים (?!יחד|ביחד)[א-ת]+ ו[א-ת]+(?: [א-ת]+)?,? י(?:שלמו|פצו|רצו|י?שאו)",  # "defendants Levi and Bar"
)
# "to the complainant, 900": למתלונן 900 ₪; "900 as compensation": 900 ₪ כפיצוי
SUM_TO_VICTIM = cue(
    r'(?:פיצוי|לפצות|[ית]פצה|(?:ל|של ה)(?:מתלונ|נפגע|קור?בן))[^.\n]{0,80}\d ?(?:₪|ש"ח)',
    r'(?:₪|ש"ח) (?:\S+ ){0,4}(?:[כל]פיצוי|ל(?:מתלונ|נפגע|קור?בן))',
)
# "the sum of the restitution shall be fixed": גובה הפיצוי ייקבע
# "to each of the complainants in charges 1 and 2": לכל אחד מהמתלוננים באישום 1 ובאישום 2
OPEN_RESTITUTION = cue(r"(?:גובה|סכום|שיעור) הפיצוי(?:ים)? יי?קבע", r"לכל אח[דת] מה\S+ באישום \S+ ובאישום")
# "on both": על שניהם; "each defendant": כל נאשם; "500 each": 500 ₪ כל אחד.
FOR_ALL = cue(
    r"כל אח[דת] מ(?:ה[םן]|הנאש|ן הנאש)|(?<!ה)כל נאשם|(?:שני|כל|יתר|שאר) הנאשמים|שניהם|השניים|שלושתם",
    f"כולם|עליהם|לאיש{END}|(?<!ב)כל אחד[.,]",
)
# An item that is set off from the list above it, or worded for several.
# "and lastly": \nולבסוף; "they shall pay": ישלמו
STANDS_APART = cue(
    "\nו?(?:לבסוף|בנוסף|נוסף|כמו כן|כן|עוד|לצד)", "נאשמים| לנאשם[,.]|י(?:שלמו|פצו|עברו|י?שאו|רצו)"
)
# "Defendant 2:": \nנאשם 2:\n
HEADING = cue(r"\n(?:\S{1,3}[.)] )?(?:על |לגבי |ל)?ה?נאש(?:ם|מת) (?:מס' ?)?(\d) ?[:-]? ?(?=\n)")
# "in 5 instalments": ב-5 תשלומים; "to the complainants": למתלוננים
OF_OTHERS = cue("תשלומים|שי?עורים|מתלוננ(?:ים|ות)|נפגעי|עדי ")
# "Given today ... Decision": \nניתן היום\nהחלטה\n
LATER_DECISION = cue(r"\nנית[ןנ][\s\S]{0,600}?\nהחלטה\n")
# "8 months": 8 חודשים; "the fine": הקנס
PUNISHMENT = cue("חודשים|חודשי |שנות|קנס|פיצוי|לפצות|שעות ש")
_UNDONE = "(?:[ימת]בוטל|מבטל|[ית]י?מחק|נמחק|מוחק|פו?טו?ר|[ימ]ומר|ממיר|[ימ]קוצר|[ימ]וכפל|לא ייגבה)"
# "the fine is cancelled": הקנס מבוטל; "he is exempt from the fine": פטור מתשלום הקנס
# "the term shall be served as service work": המאסר ירוצה בעבודות שירות
CHANGES_ITEM = cue(
    rf"(?:הקנס|הפיצוי|המאסר|לגזר הדין) (?:\S+ ){{0,4}}{_UNDONE}",
    rf"{START}{_UNDONE}\w* (?:\S+ ){{0,3}}מ?ה(?:קנס|פיצוי|מאסר)",
    r"המאסר (?:ירוצה בעבודות|[ית]היה על תנאי)|הפיצוי [^.]{0,40}לכל אח",
)
# "the stay": עיכוב; "bail": ערבות
STAY_OR_BAIL = cue("ע[יו]?כו?ב|דחיי?[הת]|תשלומ|[הי]פקי?ד|ערב|תוך|התחייב| יום| ימים")
# "the 8 months that are left, consecutively": 8 החודשים שנותרו במצטבר
ADDED_TERM = cue(r"(?<!\d)(\d\d?) החודש(?:[^.\n]|\.\S|\. \d){0,45}במצטבר")
# "I revoke his release": אני מבטל את שחרורו; "the early release is revoked": השחרור המוקדם מבוטל
REVOKES_RELEASE = cue(
    r"(?:מבטל|ביטול|מפקיע|הפקעת)\w? (?:את )?(?:ה?שי?חרור|רי?שיון ה?(?:אסיר|שחרור))",
    r"שי?חרור\w? (?:המוקדם|על[ -]תנאי) (?:\S+ ){0,2}[מי](?:בוטל|ופקע)",
)
# Months in default of "a fine": קנס; a term that this one "overlaps": בחופף
ADDS_NOTHING = cue("קנס|בחופף")
# But for a speech, "and on the defendant:": \nועל הנאשמת:\n
BARE_HEADING = cue(r"\nו?(?:על |לגבי |ל)?ה?נאש(?:ם|מת) ?: ?\n(?!אני )")
# "and defendant 2 in prison": ונאשם 2 בבית הסוהר
BEHIND_BARS = cue(r"נאש(?:ם|מת) (\d) (?:[ית]רצה (?:\S+ ){0,2})?(?:בבית ה?סוהר|בכלא|מאחורי סורג)")
BY_WAY_OF_ANOTHER = "check a quantity that is given by way of another, as the same, a share or a change"
WORDS = Screen(
    relative=[RELATIVE],
    part=[PART_OF_SUM],
    unnumbered=[UNNUMBERED],
    victim=[SUM_TO_VICTIM],
    open=[OPEN_RESTITUTION],
    added=[ADDED_TERM],
    revoked=[REVOKES_RELEASE],
    heading=[BARE_HEADING],
)


def unheeded(text: str, clauses: Sequence[Clause]) -> Iterator[str]:
    """`clauses` are a trial court's items, each given to its one defendant."""
    start, end = min(clause.start for clause in clauses), max(clause.end for clause in clauses)
    names, stop = {clause.who[0] for clause in clauses}, end + TAIL
    present = WORDS.present(text[start:stop])
    if "relative" in present and any(
        _is_about_item(text, m.start(), clauses) for m in RELATIVE.finditer(text, start, stop)
    ):
        yield BY_WAY_OF_ANOTHER
    if "part" in present and PART_OF_SUM.search(text, start, stop):
        yield "check a sum that is shared, paid monthly or partly suspended"
    if (
        "victim" in present
        and not of_kind(clauses, Kind.RESTITUTION)
        and _names_sum_to_victim(text, start, stop)
    ):
        yield "check for restitution: the order names a sum beside a victim"
    if "open" in present and OPEN_RESTITUTION.search(text, start, stop):
        yield "check the restitution: the order leaves its size, or the number of victims, open"
    if "added" in present and _adds_unread_term(text, start, stop, clauses):
        yield "check the total: a term that was not read runs consecutively"
    if "revoked" in present and REVOKES_RELEASE.search(text, start, stop):
        yield "check the total: the order revokes a release, and what is left of that term is not counted"
    if "heading" in present and len(names) == 1 and BARE_HEADING.search(text, start, end):
        yield "check for a further defendant: a heading with no number parts the items"
    if len(names) > 1:
        if _works_for_some(text, clauses, stop):
            yield "check the service work: it may be for only some of the defendants"
        if "unnumbered" in present and UNNUMBERED.search(text, start, stop):
            yield "check whom an item binds: the order does not call them by number"
        if text.find("בחלקים שווים", start, end) >= 0:
            yield "check a sum in equal shares: they may be the defendants'"
        if _is_under_anothers_heading(text, clauses, start, end):
            yield "check whom an item binds: it stands in another defendant's list"
        yield from _perhaps_shared(text, sorted(clauses, key=lambda clause: clause.start))
    # A long order for many is apt to compare them with those who were tried apart.
    are_few = len(names) < 3 and all(name and name[-1].isdigit() for name in names)
    if are_few and any(f"{DEFENDANT} {each}" not in names for each in NUMBERED.findall(text, start, stop)):
        yield "check for a further defendant: the order names one who has no record"
    if decision := "\nהחלטה\n" in text[end:] and LATER_DECISION.search(text, end):
        if _has_new_quantity(text, decision.end(), clauses):
            yield "check the later decision: it names a term or sum that the order does not"
        elif CHANGES_ITEM.search(text, decision.end()):
            yield "check the later decision: it may change an item"


def _is_about_item(text: str, position: int, clauses: Sequence[Clause]) -> bool:
    """Not in the reasons between two defendants' lists, nor in what follows a default."""
    is_near = any(clause.start - NEAR <= position <= clause.end + TAIL for clause in clauses)
    sentence = max(text.rfind("\n", 0, position), text.rfind(". ", 0, position)) + 1
    return is_near and not asides.WARNING.search(text, sentence, position)


def _adds_unread_term(text: str, start: int, stop: int, clauses: Sequence[Clause]) -> bool:
    known = {clause.quantity for clause in clauses}
    return not of_kind(clauses, Kind.ACTIVATED, Kind.TOTAL) and any(
        int(term[1]) not in known and not ADDS_NOTHING.search(text, term.start() - NEAR, term.end())
        for term in ADDED_TERM.finditer(text, start, stop)
    )


def _works_for_some(text: str, clauses: Sequence[Clause], stop: int) -> bool:
    """One who has service work is sent to prison, or only some who share a term are sent to work."""
    terms = [clause for clause in clauses if clause.service_work]
    if not terms:
        return False
    start, numbers = terms[0].start, [(term.who[0] or "")[-1:] for term in terms]
    sharing = {number for number, term in zip(numbers, terms, strict=True) if term.start == start}
    sent = {*NUMBERED.findall("\n".join(filter(SERVED_AS_WORK.search, text[start:stop].split("\n"))))}
    return bool(sent and sent < sharing) or not {*numbers}.isdisjoint(BEHIND_BARS.findall(text, start, stop))


def _names_sum_to_victim(text: str, start: int, stop: int) -> bool:
    return any(
        not asides.DECLINES.search(text, max(0, match.start() - NEAR), match.end() + NEAR)
        for match in SUM_TO_VICTIM.finditer(text, start, stop)
    )


def _is_under_anothers_heading(text: str, clauses: Sequence[Clause], start: int, end: int) -> bool:
    """And that before its own defendant's heading."""
    headings = [(m.start(), f"{DEFENDANT} {m[1]}") for m in HEADING.finditer(text, max(0, start - NEAR), end)]
    firsts = {name: at for at, name in reversed(headings)}
    return any(
        headings[0][0] < clause.start < firsts.get(clause.who[0] or "", 0) for clause in clauses if firsts
    )


def _perhaps_shared(text: str, clauses: list[Clause]) -> Iterator[str]:
    """An item for all that follows the last defendant's list looks like a part of that list."""
    last = list(dict.fromkeys(clause.who for clause in clauses))[-1]
    is_split = of_kind(clauses, Kind.SUSPENSION, Kind.SERVED_PART)
    for kind, name in OFTEN_SHARED.items():
        if len(bound_by(clauses, [kind])) != 1 or (kind == Kind.SUSPENDED and is_split):
            continue
        item = of_kind(clauses, kind)[0]
        line = text.rfind("\n", 0, item.start) + 1
        is_plural = FOR_ALL.search(text, max(line, item.start - NEAR), item.end)
        is_named = any(mention["numbers"] for mention in MENTION.finditer(text, line, item.end))
        is_apart = item.who == last and not is_named and STANDS_APART.search(text, line - 1, item.end)
        if is_apart or (is_plural and not OF_OTHERS.search(text, line, item.end)):
            yield f"check whether one defendant's {name} is meant for the others too"


def _has_new_quantity(text: str, decision: int, clauses: Sequence[Clause]) -> bool:
    known = {clause.quantity for clause in clauses}
    for start, stop, value, unit, _ in find_quantities(text, decision, len(text)):
        words = text[max(0, start - NEAR) : stop + NEAR // 2]
        if unit and value not in known and PUNISHMENT.search(words) and not STAY_OR_BAIL.search(words):
            return True
    return False
