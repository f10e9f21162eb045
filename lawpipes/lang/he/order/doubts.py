"""Why a trial court's order, as read, may be wrong as a whole. `ledger` checks each of its sentences."""

from itertools import pairwise

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.cues import Role
from lawpipes.lang.he.order.announcements import (
    DIVIDED,
    MINORITY,
    PRONOUNCES,
    Force,
)
from lawpipes.lang.he.order.parties import DEFENDANT
from lawpipes.lang.he.order.passages import (
    REACH_OF_ANNOUNCEMENT,
    Passage,
    clauses_of,
)
from lawpipes.lang.he.order.reconcile import SECOND_TERM
from lawpipes.lang.he.order.roster import CUSTODY, PENALTIES, bound_by
from lawpipes.lang.he.order.second_opinion import holds_any
from lawpipes.lang.he.order.wording import cue, items, suspension
from lawpipes.lang.second_reader import TwiceRead, term_sentence
from lawpipes.lang.tally import TOTAL_BELOW_TERM, of_kind, tally
from lawpipes.records import Kind

# A text this short is an excerpt, which may be all order and have no announcement.
LONGEST_EXCERPT = 1_200
LEAD_OF_ORDER = 300
# A line that leads to the order without a verb.
# "in conclusion": סוף דבר; "the result": התוצאה:
CONCLUDES = cue("סוף[ -]דבר|תוצאה|סיכו[םמ]|לפיכך|אשר על כן|גזר הדין|גזירת|העונש|[:-]$")
# Something was imposed before.
# "in addition": בנוסף; "beside this punishment": לצד עונש זה
IN_ADDITION = cue("בנוסף|לצד עונש|(?:כמו )?כן,? (?:אני|אנו|הנני)")
# "from the day of his release": מיום שחרורו; "shall report to serve": יתייצב לריצוי
SPEAKS_OF_CUSTODY = cue(
    "(?:מיום|ממועד|מעת) ה?שי?חרור|[ית]חל לרצות", r"[ית]תייצב (?:\S+ ){0,3}?ל(?:ריצוי|תחילת)"
)
# "the term shall be served": המאסר ירוצה; "from the actual term": מתקופת המאסר בפועל
SERVES_THE_TERM = cue("המאסר (?:בפועל )?(?:ירוצה|יחל|יימנה)", "מתקופת המאסר")
# "as to defendant 2": באשר לנאשם 2
NUMBERED = cue(r"נאש(?:ם|מת) (?:מס' ?)?([1-9])(?![\d.,/]\d|\d| (?:חו?דש|שנ|ימי|וחצי|שעות|ח'))")
# "and on defendant 2 - half of it": ועל נאשם 2 - מחצית; "Defendant 2:": \nנאשם 2:
ADDRESSED = cue(
    r"(?:\n|(?<!נגזרו )(?<!הוטלו )על )ה?נאש(?:ם|מת) (?:מס' ?)?([1-9]) ?(?::|- |אנ[יו] (?:גוזר|מטיל|משית))",
    r"אנ[יו] (?:גוזר|מטיל|משית)\w* (?:גם )?על ה?" + NUMBERED.pattern,
)
# "a clerical error: instead of 30 months": טעות סופר, ובמקום 30 חודשי מאסר
CORRECTS = cue(
    "(?:טעות (?:ה?סופר|קולמוס)|תיקון (?:טעות|גזר)|מתק[ןנ]ת? את (?:גזר|סעיף)"
    "|נרש[םמ]\\w? בטעות|שגגה|נשמט\\w? מגזר)"
    "[^\n]{0,300}?(?:מאסר|קנס|פיצוי|₪|חודשים)",
    "\nהחלטה\n[^\n]{0,200}?(?:מאסר|קנס|פיצוי)[^\n]{0,30}? (?:יעמוד|יועמד) על (?!כנ)",
)
# "I activate the suspended term": אני מפעילה את המאסר המותנה; "I order": אני מורה על הפעלת המאסר
I_ACTIVATE = cue(
    r"אנ[יו] (?:מפעיל\w*|מור\w+ על הפעלת) (?:(?:את|שני|עונשי?) )*ה?מאסר",
    r"אנ[יו] (?:מור\w+ על הפעלת[ום]|מפעיל\w* אות[וםן])\b",
)
# "defendant 2, the company Alon Ltd": הנאשמת 2, חברת אלון בע"מ
COMPANY = cue(r"נאשמת (?:מס' ?)?([1-9])[ ,(-]{1,3}ה?חבר[הת]")
# "on the defendants the following punishments": על הנאשמים את העונשים הבאים; "as follows": את הנאשמים כדלקמן
ON_THE_DEFENDANTS = cue("(?:על|את|של) הנאשמים,? (?:את העונשים|לעונשים|כדלקמן|כלהלן)")
# "he shall report": יתייצב; "from 1.3.20": החל מיום 1.3.20
STARTS_ON = cue("[ית]תייצב|[ית]חל |(?<!רצופים )(?<!רצופים, )(?<!שולמו )החל מ|תחיל")
# "the possibility of serving": אפשרות ריצוי; "it shall be considered": הדבר יישקל
ONLY_POSSIBLE = cue("אפשרות (?:ל?ריצוי|ביצוע|לרצות)|י?ישקל")
# "to get the report": לשם קבלת חוות דעת; "if he is found fit": אם יימצא מתאים
AWAITS_REPORT = cue(
    ONLY_POSSIBLE.pattern,
    r"(?:לשם|לצורך) (?:קבלת|בחינת)|י(?:גיש|כין|י?תן) (?:\S+ )?חוות|שתוגש|מופנ\w{1,2} (?:ל|אל ה)ממונה",
    r"(?:במידה|ככל|אם|היה) ו?ש?(?:הנאשם )?י?ימצא\w* (?:\S+ ){0,5}?\S?(?:מתאי|כשיר)",
)
# A piece that opens with 5, and not after a list's mark. "5 years of": 5 שנות
AFTER_DECIMAL_POINT = cue(r"(?:^|(?<=\.)|(?<=\.\s))(?<!\s[א-ת]\.\s)5 (?:שנ|חו?דש)")


def doubts_without_list(judgment: TwiceRead, passages: list[Passage], is_whole: bool) -> list[str]:
    text, start, doubts = judgment.text, passages[0].start, []
    force = max(passage.force for passage in passages)
    terms = of_kind(clauses_of(passages), *CUSTODY)
    is_settled = is_whole and terms and force >= Force.SENTENCE  # then a disagreement predicts no error
    term = None if is_settled else term_sentence(judgment.punishment_sentences)
    if (
        term
        and not holds_any(term, clauses_of(passages) if terms else [])
        and (term.states_term > 0.5 or not terms)
    ):
        doubts.append("the second reader finds the prison term in another sentence")
    elif terms and not term and force < Force.SENTENCE:
        doubts.append("the second reader finds no prison term")
    if any(passage.is_guessed for passage in passages):
        doubts.append("only the second reader found the term")
    elif force < Force.SENTENCE and not _is_evident(text, passages, is_whole):
        doubts.append("no clear order: the court announces no sentence before these items")
    elif terms and not is_whole and _precedes_announcement(text, start, terms[0]):
        doubts.append("the prison term stands before the court announces its sentence")
    if all(passage.force <= Force.PROPOSAL for passage in passages) and DIVIDED.search(text, start):
        doubts.append(MINORITY)
    return doubts


def _precedes_announcement(text: str, start: int, term: Clause) -> bool:
    """In an excerpt, a precedent's term may stand right before an order that has none."""
    verb = PRONOUNCES.search(text, start)
    return verb is not None and verb.start() > term.end


def _is_evident(text: str, passages: list[Passage], is_whole: bool) -> bool:
    """A short text with no earlier term; or several items, after "I order" or a heading that concludes."""
    start = passages[0].start
    if len(text) <= LONGEST_EXCERPT and not items.TERM_WITH_LENGTH.search(text, 0, start):
        return True
    heading = text[max(0, start - 60) : start].rstrip().rpartition("\n")[2]
    clauses = clauses_of(passages)
    is_led = any(passage.force > Force.ITEM for passage in passages) or CONCLUDES.search(heading)
    # No precedent's condition is spelt out.
    is_list = [clause.kind for clause in clauses[:2]] == [Kind.PRISON, Kind.SUSPENDED] and (
        suspension.STATES_CONDITION.search(text, clauses[1].start, clauses[1].end)
    )
    return bool(is_whole and (is_led or is_list)) and len(clauses) > 1


def doubt_missing_defendants(text: str, passages: list[Passage], order: Order) -> None:
    names = {clause.who[0] for clause in order.clauses}
    is_one_of_several = len(names) == 1 and any(name and name[-1].isdigit() for name in names)
    if is_one_of_several and any(
        ON_THE_DEFENDANTS.search(text, p.start, p.clauses[0].start) for p in passages
    ):
        order.doubts.append("the court sentences several defendants, but only one's items were read")
    if names == {None}:
        if len(set(NUMBERED.findall(text, passages[0].start))) > 1:
            order.doubts.append("the order speaks of several defendants, but does not say whom it sentences")
        return
    end = max((clause.end for clause in order.clauses), default=0)
    addressed = {
        f"{DEFENDANT} {''.join(number)}"
        for number in ADDRESSED.findall(text, passages[0].start, end + LEAD_OF_ORDER)
    }
    companies = {f"{DEFENDANT} {number}" for number in COMPANY.findall(text, passages[0].start, end)}
    if companies & bound_by(order.clauses, CUSTODY):
        order.doubts.append("a company and a jailed defendant have the same number")
    if None not in names and not addressed <= names:
        order.doubts.append("the order addresses a defendant for whom no item was read")


def doubt_correction(text: str, order: Order) -> None:
    """A later decision in the same record may mend a slip in the order."""
    if order.clauses and CORRECTS.search(text, max(clause.start for clause in order.clauses)):
        order.doubts.append("a later decision corrects the order")


def doubt_lost_activation(text: str, order: Order, order_start: int) -> None:
    """The court may activate a term before it announces its own, or after it has signed."""
    is_read = of_kind(order.clauses, Kind.ACTIVATED, Kind.TOTAL, Kind.EXTENSION)
    if not is_read and activation_of_term(text, max(0, order_start - REACH_OF_ANNOUNCEMENT), len(text)):
        order.doubts.append("the court activates a term that was not read")


def activation_of_term(text: str, start: int, end: int) -> int | None:
    """Where the court activates a term. In "I activate it", "it" may be a ban or a bond."""
    if text.find("מפעיל", start, end) < 0 and text.find("הפעלת", start, end) < 0:
        return None
    for verb in I_ACTIVATE.finditer(text, start, end):
        nouns = items.NOUN.finditer(text, max(0, verb.start() - LEAD_OF_ORDER), verb.end())
        if [noun.lastgroup for noun in nouns][-1:] == ["prison"]:
            return verb.start()
    return None


def doubt_cut_terms(text: str, clauses: list[Clause], order_start: int) -> None:
    """A keyword search keeps "5 years" of "4.5 years", and loses "of these, 3 are to be served"."""
    is_alone = len(clauses) == 1 and items.TERM_WITH_LENGTH.search(text, 0, order_start)
    for term in of_kind(clauses, Kind.PRISON, Kind.SERVED_PART):
        if AFTER_DECIMAL_POINT.match(text, term.start):
            term.doubt = term.doubt or "the excerpt may have cut the term at its decimal point"
        elif is_alone and not suspension.SAYS_ACTUAL.search(text, order_start, term.end):
            term.doubt = term.doubt or "the excerpt may have lost a sentence that suspends a part of the term"


def doubt_term_before_list(passages: list[Passage]) -> None:
    """A list is the whole sentence, so a term that it leaves out may be one that the court only weighed."""
    for earlier, later in pairwise(passages):
        if earlier.force < later.force == Force.LIST:
            unjailed = bound_by(later.clauses, PENALTIES) - bound_by(later.clauses, CUSTODY)
            for term in of_kind(earlier.clauses, Kind.PRISON):
                if unjailed.intersection(term.who):
                    term.doubt = term.doubt or "the prison term stands before a list that leaves it out"


def doubt_co_defendants(order: Order) -> None:
    """A term too many for one defendant is often a term too few for another."""
    names = {clause.who for clause in order.clauses}
    for name in names if len(names) > 1 else ():
        _, doubts = tally([clause for clause in order.clauses if clause.who == name])
        if SECOND_TERM in doubts or TOTAL_BELOW_TERM in doubts:
            order.doubts.append("one defendant's terms do not fit together, and may be another's")
    if len(names) > 1 and bound_by(order.clauses, [Kind.RESTITUTION]) - bound_by(order.clauses, PENALTIES):
        order.doubts.append("a defendant only pays restitution, and may be the one who gets it")


def doubt_pending_service_work(text: str, clauses: list[Clause], order_start: int) -> None:
    """Service work needs the supervisor's report. Until a start is set, the term may be served in prison."""
    in_service = [clause for clause in clauses if clause.service_work]
    if not in_service or STARTS_ON.search(text, order_start) or not AWAITS_REPORT.search(text, order_start):
        return
    is_open = ONLY_POSSIBLE.search(text, order_start) is not None
    for clause in in_service:
        clause.service_work = not is_open
        clause.doubt = clause.doubt or "whether the term is served as service work awaits a report"


def doubt_missing_terms(judgment: TwiceRead, clauses: list[Clause], order_start: int) -> None:
    """Marks a defendant who has no prison term, where the words about them imply one."""
    text, jailed = judgment.text, bound_by(clauses, CUSTODY)
    for name in bound_by(clauses, PENALTIES) - jailed:
        own = [clause for clause in clauses if name in clause.who]
        start, end = own[0].start, own[-1].end
        line = text[max(0, start - LEAD_OF_ORDER) : start].replace(". ", "\n").rpartition("\n")[2]
        if not jailed:  # then all that surrounds the order is about them
            start, end = max(0, order_start - LEAD_OF_ORDER), end + REACH_OF_ANNOUNCEMENT
        is_addition = own[0].kind == Kind.SUSPENDED and IN_ADDITION.match(line)
        # Judges also write "from his release" by habit, so the second reader must see a term as well.
        is_implied = SPEAKS_OF_CUSTODY.search(text, start, end) and (
            jailed or any(each.role == Role.ACTUAL for each in judgment.punishment_sentences)
        )
        if is_addition or is_implied or SERVES_THE_TERM.search(text, start, end):
            own[0].doubt = own[0].doubt or "the order implies custody, but no prison term was read"
