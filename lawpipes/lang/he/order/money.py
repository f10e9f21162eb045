"""The sums in one sentence of an order: fines, restitution and bonds."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import SHEKELS
from lawpipes.lang.he.order.statement import Measure, Noun, Statement
from lawpipes.lang.he.order.victims import count_victims
from lawpipes.lang.he.order.wording import after, asides, before, cue, earlier, items, suspension
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

KINDS = {topic: Kind(topic) for topic in items.MONEY}

# The gap to a noun that follows its sum.
# "to the complainant, as compensation": למתלוננת כפיצוי
NAMED_AFTER = re.compile(r"[ ,]{0,2}(?:(?:\S+ ){0,5}(?=כ(?:פיצוי|קנס))|בתור |לתשלום |וזאת |כ-)?")
# "shall pay the complainant": ישלם למתלונן
PAYS_VICTIM = cue(
    '(?:[ית]שלם|ישלמו|לשלם|ישולם|תשלום).{0,50}?ל(?:מתלונ|נפגע|קור?בן|קטי[ןנ]|משפחת|עד|שוטר|ע"ת)'
)
# "in 10 instalments of": ב-10 תשלומים של; "the balance": היתרה; "this sum": סכום זה
PART_OR_REPEAT_BEFORE = cue(
    "תשלומים|שי?עורים|תשלום (?:ה?ראשון|חודשי)|הראשון שבה|כל תשלום",
    "היתרה|יתרת|מתו[כך]|מהם",
    "(?:הסכום|הסך|סכום זה|סך זה).{0,40}$",
)
# Before what a thing is worth. "whose value is": ששוויו; "the damage stands at": הנזק עומד על
WORTH = before(r"[שבה]{0,2}(?:שווי|ערך|ערכ|נזק)\w?(?: עומד על| הוא| של)?")
# After a sum.
# "a month": לחודש; "each": כל אחד; "that was deposited": שהופקד
PART_AFTER = after(
    'לחודש|בחודש|מדי|ב?כל חודש|כל אחד(?! מ)|כ"א',
    "מתו[ךכ]|(?:ש|אשר )?(?:שולם|הופקד|כבר)",
    r"(?:נוספים )?ישול(?:ם|מו) (?:\S+ )?(?:ב?תוך|עד) ",
)
# "of which 900": , מהם 900
OF_WHICH = cue(" ש?(?:מתוכ[וםן]|(?<!אח[דת] )מהם) ")
# Before a sum that is no instalment.
# "and to his wife": אחד ולרעייתו; "and defendant 2": ונאשם 2
TO_ANOTHER = cue(r" ול[א-ת]{3}| ו(?:את|כן|כל) |נאש[םמ]")
# Between two sums, where the words about the second begin.
# "and also to": , וכן לאחיו; "and the witness": , ואת העד
NEXT_PAYEE = cue("; |,? ו(?:את |כן |כל |לכל |פיצוי|סך )")
# A sum that was deposited beforehand, and now goes to the victim.
# "shall be passed to the complainant": יועבר לידי המתלונן
HANDED_OVER = cue(r"""(?:[ית]ועבר|[ית]עביר|ישולם)ו? [^.]{0,25}?ל(?:ידי\w? (?:של )?ה)?(?:מתלונ|נפגע|ע[".]ת)""")
# After a sum that is no part of the order. "that was paid": ששולם
WAS_PAID = after("(?:ש|אשר )(?:כבר )?(?:שולם|שולמו|שילם)")
# After a sum that is said again. "that was awarded": שנפסק
AWARDED = after("(?:ש|אשר )(?:נפסק|פסקתי|נקבע|קבעתי)|האמור|הנ.ל")
# After a fine that was only weighed. "I shall be content": אסתפק
INSTEAD = cue("[אנ]סתפק|[אנ]עמיד")
# "the fine and the restitution": הקנס והפיצוי
BOTH_SUMS = cue("הקנס והפיצוי|הפיצוי\\w* והקנס")
# After a sum. "each": כל אחד
SUM_EACH = after("ל?כל אח[דת]")
# "in all": סה"כ; "an overall sum of": סכום כולל של
IN_ALL = cue(earlier.IN_ALL, "כולל של|הכולל|כולל בסך")
# After a sum. The sums that follow are its shares.
# "to be divided as follows": שיחולק באופן הבא
SHARED_OUT = after("(?:ש|אשר |שהופקד [^.]{0,30})[ית](?:חולק|תחלק)")
# After a sum in brackets.
# "from each of the defendants": מכל אחד מהנאשמים
SHARE_OF_EACH = after("(?:מ|על |מידי |ל)?כל (?:אח[דת] מה)?נאשמ?")
# "for the second charge": בגין האישום השני; "on defendant 2": על נאשם 2; "a further": נוסף
ITS_OWN_GROUND = cue(r"""בגין|בתיק|בת["'.]|אישום|נאש(?:ם|מת|מים) (?:מס' ?)?\d|נוסף""")
# A later item of the sentence, whose condition is not the fine's.
# "and a bond": והתחייבות; "and a ban": ופסילה
OTHER_ITEM = cue('התחייב|מאסר(?! ת)|מע"ת|פסיל')
# Why a total exceeds the one sum before it. "to each": לכל אחד; "a month": לחודש
EXPLAINS_TOTAL = cue("(?<![א-ת])(?:ו?ל|את |בגין )כל |תשלומ|שי?עורים|חודש")
# A further item, whose sum is no fine. "to forfeit": לחלט; "the fee": אגרת
OTHER_DUE = cue("חילוט|[למ]חלט|אגר[הת]")
# "and shall also pay": וכן ישלם סך של\x20
PAYS_ALSO = cue(r"(?:וכן|בנוסף) (?:\S+ ){0,2}(?:[ית]שלם|לשלם|ב?תשלום) (?:סך |סכום )?(?:של )?$")
# Only a fine has days in default. "or 10 days in prison in its place": או 10 ימי מאסר תמורתו
OR_JAIL = after(r"או (?:\S+ ){1,3}?מאסר (?:תמור|תחת)")
# Between two sums that are both owed. "and to": ולאחיו; "to the witness": , לעד; "the witness -": העד - 900
LISTS_NEXT = cue(r"(?<![א-ת])ו|;|[:-] |, (?:ל|את )|^, (?:סך )?(?:של )?$")
NOUN_LENGTH = 20


def read_money(statement: Statement, so_far: list[Clause], topic: str | None) -> list[Clause]:
    """`so_far` is what the defendant has got; `topic` the kind of sum that a heading announced."""
    clauses: list[Clause] = []
    totalled: set[Kind] = set()
    for amount in statement.measures:
        if amount.unit != SHEKELS:
            continue
        noun = _noun_of(statement, amount)
        if noun and noun.topic == "other_money" and _is_handed_over(statement, amount, [*so_far, *clauses]):
            noun, topic = None, "restitution"
        kind = KINDS.get((noun.topic if noun else topic or _implied_topic(statement, amount, so_far)) or "")
        if kind is None or (noun and noun.start > amount.end and WAS_PAID.match(amount.right)):
            continue
        opens = noun is not None and not (noun.taken or noun.definite)
        start = min(amount.start, noun.start) if noun and not noun.taken else amount.start
        own = of_kind(clauses, kind)
        same = own or of_kind(so_far, kind)
        if own and amount.left.endswith("(") and SHARE_OF_EACH.match(amount.right):
            own[-1].quantity = amount.value
        elif own and kind == Kind.FINE and INSTEAD.search(amount.lead):
            own[-1].quantity, own[-1].start = amount.value, start
        elif same and (own or not opens) and IN_ALL.search(amount.left):
            if not BOTH_SUMS.search(amount.lead):
                is_of_one = (
                    len(same) == 1
                    and own
                    and own[0].quantity != amount.value
                    and "(" in amount.left[-NOUN_LENGTH:]
                )
                _replace_by_total(same, amount.value)
                if is_of_one and not EXPLAINS_TOTAL.search(statement.words):
                    own[0].doubt = "a total that differs from its one sum may be for all the defendants"
        elif not same or (kind not in totalled and _adds(statement, amount, noun, same[-1])):
            # With no noun, a later sentence may only say how the balance is paid.
            is_unlisted = (
                not (opens or LISTS_NEXT.search(amount.lead)) if own else bool(same and not (noun or topic))
            ) and not _has_ground(amount)
            doubt = amount.doubt or ("check a further sum that was added" if is_unlisted else None)
            clauses.append(Clause(kind, start, statement.stop, amount.value or None, doubt=doubt))
        elif own and kind == Kind.FINE and PAYS_ALSO.search(amount.lead):
            own[-1].doubt = "a further sum beside the fine is unexplained"
        is_each = SUM_EACH.match(amount.right)
        if (IN_ALL.search(amount.left) and not is_each) or SHARED_OUT.match(amount.right):
            totalled.add(kind)
        if noun:
            noun.taken = True
    return clauses and _finish(statement, clauses, Kind.RESTITUTION in totalled)


def _is_handed_over(statement: Statement, amount: Measure, known: list[Clause]) -> bool:
    is_deposit = ("פקד" in statement.words or "פקיד" in statement.words) and "על חשבון" not in statement.words
    is_first = amount is statement.measures[0] and not of_kind(known, Kind.RESTITUTION)
    return bool(is_deposit and is_first and HANDED_OVER.search(statement.text, amount.end, statement.stop))


def _implied_topic(statement: Statement, amount: Measure, so_far: list[Clause]) -> str | None:
    if OR_JAIL.match(amount.right):
        return "fine"
    totals_last_item = so_far and so_far[-1].kind == Kind.RESTITUTION and IN_ALL.search(amount.left)
    return "restitution" if totals_last_item or PAYS_VICTIM.search(statement.words) else None


def _noun_of(statement: Statement, amount: Measure) -> Noun | None:
    nouns = [noun for noun in statement.nouns if noun.topic in (*KINDS, "other_money")]
    preceding = [noun for noun in nouns if noun.start < amount.start]
    if (
        "refusal" in statement.cues
        and preceding
        and asides.BUT.search(statement.text, preceding[-1].end, amount.start)
        and asides.DECLINES.search(statement.text, statement.start, preceding[-1].start)
    ):
        preceding = statement.undeclined(preceding)  # "no fine, but he shall pay the complainant"
    following = next((noun for noun in nouns if noun.start >= amount.end and not noun.definite), None)
    gap = NAMED_AFTER.match(statement.text, amount.end, statement.stop)
    is_adjacent = following and gap and following.start <= gap.end() and not following.is_joined
    if not preceding and following and asides.DECLINES.search(statement.text, amount.end, following.start):
        return None  # "since 5,000 were paid, I add no restitution"
    if not preceding or (is_adjacent and preceding[-1].taken):
        return following
    # In "a fine, to be deposited ..., of 5,000" the first noun rules.
    lacking = [noun for noun in preceding if noun.topic in KINDS and not (noun.taken or noun.definite)]
    if not lacking or preceding[-1] is lacking[-1] or preceding[-1].is_joined:
        return preceding[-1]
    return preceding[-1] if OTHER_DUE.search(statement.text, lacking[-1].end, amount.start) else lacking[0]


def _replace_by_total(parts: list[Clause], total: float) -> None:
    for part in parts:
        part.quantity, part.doubt, part.combined = 0, None, True
    parts[-1].quantity = total


def _has_ground(amount: Measure) -> bool:
    return bool(ITS_OWN_GROUND.search(amount.lead + amount.right[:15])) or "בהתאמה" in amount.right


def _adds(statement: Statement, amount: Measure, noun: Noun | None, last: Clause) -> bool:
    """Whether a sum adds to those of its kind, rather than repeating them or giving their instalments."""
    has_ground = _has_ground(amount)
    if noun and not (noun.taken or noun.definite):
        may_repeat = (last.kind == Kind.FINE and not has_ground) or AWARDED.match(amount.right)
        return not may_repeat or amount.value != last.quantity
    may_be_part = (
        PART_AFTER.match(amount.right)
        or amount.lead.endswith("(")
        or OF_WHICH.search(statement.text, max(last.start, statement.start), amount.start)
    )
    if (
        (noun and noun.definite)
        or PART_OR_REPEAT_BEFORE.search(amount.lead)
        or WORTH.search(amount.left)
        or (may_be_part and not TO_ANOTHER.search(amount.lead))
    ):
        return False
    return last.kind == Kind.RESTITUTION or has_ground


def _finish(statement: Statement, clauses: list[Clause], is_totalled: bool) -> list[Clause]:
    """Bounds each item, multiplies what each victim gets, and drops conditional fines."""
    start = statement.start
    for clause, following in zip(clauses, [*clauses[1:], None], strict=False):
        joined = (
            n.start
            for n in statement.nouns
            if n.start > clause.start and n.is_joined and n.topic != clause.kind
        )
        clause.end = following.start if following else next(joined, statement.stop)
        if clause.kind == Kind.RESTITUTION and clause.quantity and not is_totalled:
            end = _end_of_payee(statement, clause) if following else clause.end
            victims, start = count_victims(statement, start, end), end
            clause.quantity *= victims or 2
            if victims is None:
                clause.doubt = "restitution is owed to each of several victims, and two were assumed"
    if "condition" not in statement.cues:
        return clauses
    conditional = [clause for clause in clauses if _is_conditional_fine(statement.text, clause)]
    for clause in conditional:
        if suspension.SPLITS.search(statement.text, clause.start, clause.end):
            clause.quantity, clause.doubt = None, "a part of the fine is suspended"
    return [clause for clause in clauses if clause not in conditional or clause.quantity is None]


def _end_of_payee(statement: Statement, clause: Clause) -> int:
    """Those who get a sum are named before it or after it, so the next sum's may stand in this clause."""
    amount = next(measure for measure in statement.measures if measure.start >= clause.start)
    opening = NEXT_PAYEE.search(statement.text, amount.end, clause.end)
    return opening.start() if opening else clause.end


def _is_conditional_fine(text: str, clause: Clause) -> bool:
    condition = (
        suspension.SUSPENDED.search(text, clause.start, clause.end) if clause.kind == Kind.FINE else None
    )
    return condition is not None and not OTHER_ITEM.search(text, clause.start, condition.end())
