"""Whether an order imposes an item, or only mentions it.

A court can mention a term or a sum in endless ways, and imposes one in a few: by a verb of command, or by
naming it with nothing said of it but how it is carried out. So those few are listed, and the rest doubted.
"""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import MONTHS
from lawpipes.lang.he.order.statement import Measure, Statement
from lawpipes.lang.he.order.wording import END, START, WE, any_of, asides, cue, earlier, word
from lawpipes.records import Kind

ONLY_MENTIONED = "check an item that the order may only mention"
UNCOUNTED = (Kind.BOND, Kind.LICENCE_BAN, Kind.SUPERVISION, Kind.EXTENSION)

_DEFENDANT = r"ה?נאשמ?(?:[םת]|ים|ות)(?: מס')?(?:[ ,ו-]*\d(?!\d))*"
# "I add": אני מוסיף; "he shall pay": הנאשם ישלם; "the defendant is to serve": על הנאשם לרצות
COMMANDS = cue(
    word(
        "מפעיל|מחייב|מור[הי]|מטיל|גוזר|משית|[אמ]עמיד|מצוו|אורה|אחייב|אפעיל|[אמ]סתפק|דן את",
        f"{WE} (?:מוסי[ףפ]|מצר[ףפ]|מחליט|קובע|פוסק|ד[ןנ])",
        "(?:מצאתי|החלט(?:תי|נו)) ל|(?:יש|אלא) ל(?:הטיל|חייב|הפעיל)",
        "מנוס מ|להעמיד|לגזור על|ניתן (?:בז|צו|להסתפק)",
        "מופעל|מוטל(?!ים עונשים)|מושת|מחוי?יב|נגזר(?:ים|ות| על הנאש)|ני?דו(?:ן|נה|נים) (?:\\S+ )?ל",
        # "shall serve, pay, be imposed ..."
        "[ית](?:י?רצ[הו]|י?שא|שו?ל[םמ]|פצ[הו]|שיב|בצע|עבוד|י?אסר|חוי?יב|וטל|ושת|ופעל|עמוד|ועמד|רוצ[הו]|תווס)",
    ),
    r"(?:מאסר|עונש|קנס|תקופ)\w* (?:\S+ ){0,2}(?:[ית](?:היה|הא)|הוא,)",
    rf"(?<!היה )על (?:כל אח[דת] מ)?{_DEFENDANT},? (?:\S+ ){{0,2}}ל(?:רצות|שאת|שלם|פצות|בצע)",
    earlier.IN_ALL,
)
# Just before a quantity, these tell that it is imagined, past or someone else's, whatever the verb.
# "if he is convicted again": אם יורשע; "the prosecutor demanded": התובע דרש; "who completed": שהשלים
NOT_OF_THIS_ORDER = cue(
    word("(?:אם(?= [ית](?!עבור)| הנאש)|אלמלא|לולא|הייתי|היינו|בפעם|דרשה?|עתרה?|ביקשה?|התבקש|ספג|קיבלה?|ריצה)")
    + END,
    f"^(?:אילו|לו) |{START}היה ו[ית]|במקרה ש|הנזק ש|שהשלי[םמ]|לדעת |להשיב|ריבית",
    r"(?:שותפ|אחי[וה]|אבי[וה]|אשתו|מעורב|ביטוח)\w* (?:\S+ ){0,3}(?:[ית](?:רצה|שלם|פצה)|ני?דו)",
    r"[ית](?:רצה|שלם|פצה) \S+ של הנאש|עמדת |דרישת|נכתב|המלצתנו|נטיתי",
)
# After one. "that he has already passed on":  שכבר העביר; "and I cannot accept it": ואין בידי לקבלה
WAS_DONE = re.compile(
    r" (?:[^\s,.;]+ ){0,3}(?:שכבר (?!הופקד)|שהמתלונ\w+ קיבל|נעשה|בוצע|ששילם|אינ[והםן] "
    "|לא (?![ית]י?(?:רצ|שא|רוצ|בוצע|ופעל|עבו?ר|אוחר)))"
    "|.{0,20}(?:אין בידי|בלתי )"
)
# The words in which an item is named.
_NAMING = any_of(
    "[ול]{0,2}(?:עו?נשי?|מאסר(?:ים)?|קנס|תשלום|צו|פיצויי?ם?|סך|סכום|עבודו?ת|שי?רות|שעות|ביצוע|תקופ[הת])",
    "כ(?:קנס|פיצוי)|מלאים|בלתי",
    'ל?של"[צץ]|מע"ת|על[ -]+תנאי|ה?מותנ(?:ה|ים|ית)|ב?פועל|ממשי?|בתנאי',
    "שאורכו|שקלים|חדשים|כספי|שני|עיצום|סמלי|נוס(?:ף|פים|פת)|כוללת?|עולם",
    "לריצוי|לנשיאה|מאחו?רי סורגי? ובריח|בעבודו?ת|השי?רות",
    "(?:לתועלת|לטובת|למען) ה?(?:ציבור|קהילה)|בדרך|חופף|ו?ב?מצטבר|תו?כנית",
    'של|על|ע"ס|ב(?:ן|ת|ני|ין|ס?ך|סכום|גובה|שיעור|היקף)|[ול]{0,2}משך|ו?זאת|[א-ת]|ו?כן|כמו|ו?בנוסף|גם|את',
)
_GAP = "[^א-ת]*+"
# Whom or what an item is for.
_LABEL = any_of(
    "[^:;]{1,50}?(?::| -|- )",
    rf"(?:על |לגבי |ל|ו)?(?:כל אח[דת] מ|ש\w+ )?{_DEFENDANT}(?:, [^,\d]{{1,30}},)?",
    r"(?:בגין|בשל|ביחס|לגבי|על ה?עביר|ב?אישום|בתיק|בת[\".]פ|לצד|לאור|נוכח|בשים לב|בהתחשב)[^;]{0,120}[,:-]",
    r"(?:בגין|בשל) (?:[^\s,]+ ){1,3}",
    r"(?:ל?עדת? |ל?ע[\".]ת|למתלונ\w+|לנפגע\w*|מתו[כך]\w?|מהם|ה?יתר[הת])[^;:]{0,50}?",
)
# All that stands before the quantity.
# "b. for the theft, a fine of": ב. בגין הגניבה - קנס בסך\x20
# "restitution to the driver of": פיצוי לנהג בסך\x20
NAMES_ITEM = re.compile(
    rf"{_GAP}(?:[א-ת]{{1,2}}[.)]{_GAP})?(?:{_LABEL}{_GAP}){{0,2}}(?:(?>{_NAMING}{END}){_GAP}){{0,14}}"
    "(?:(?:(?:(?<=פיצוי )|(?<=כולל )|(?<=פיצויי )|(?<=פיצויים )|(?<=כספי ))(?:ל|המתלונ|בשיעור)"
    "|ה(?:פעל[הת]?|מבחן|חופפת) |בגין |בתיק |על עביר|בהתאם |לכל |בגובה |כמניין ).*)?"
)
# An item's noun, a few words of any kind, and the word that ties it to its quantity.
# "a moderate fine of": קנס מתון בסך\x20
OPENS_WITH_NOUN = re.compile(
    rf"{_GAP}(?:[א-ת]{{1,2}}[.)]{_GAP})?(?:קנס|פיצויי?ם?|תשלום) (?:[^\s,]+ ){{1,4}}בס(?:ך|כום) (?:של )?"
)
# What may follow the quantity and its noun: the next item, a preposition, or what shall be done about it.
# "less his days in detention":  מאסר בפועל, בניכוי ימי מעצרו; "that shall be paid": , שישולם מיד
SAYS_NO_MORE = re.compile(
    rf"(?>[^א-ת;]*(?:(?!ו|ל?משך){_NAMING}{END}[^א-ת;]*)*)"
    + any_of(
        r"$|[;ובל]|נאש|חלף|מ(?:שך|עבר|יום|תו[כך]|ה[םן]|מ|ת[\".]|תיק|גזר|חצית|תחיל|תום|היום|כל|תקופ)",
        'או|א[ךף]|אם|החל|הנאש|התנאי|תחיל|פי |ע[דל"]|עביר|זאת|כאשר|כש|כך|כל |כמפורט|כמוסכם|כימי|הכו?ל',
        "(?:ש|אשר )(?:[יתמאל]|במ|הנאש|ה?תנאי|הופקד)",
        "ה(?:קנס|פיצוי|מאסר|סכום|מעצר)|סכום|חודש|שנ|של[ושי]|ימי",
    )
)
# "or 9 days in its place": או 9 ימים תמורתו; "in instalments": בתשלומים; "from his arrest": מיום מעצרו
CARRIED_OUT = cue(
    "תמורת|תחתיו|ימי מאסר|תשלומים|[ית]שולם|לשלמ|[ית]ועבר|[ית]חולק|[ית]בוצע|[ית]רו?צ[הו]|[ית]וטל",
    "לריצוי|מעצרו|שי?רות המבחן|[ית]עבור|[ית]בצע|התנאי הוא|אלא אם|זולת אם",
)
# The verb of an activation, a total or the rest of a term may come last.
# "it shall be activated": יופעל; "concurrently": בחופף
RUNS = cue(word("[ימת]ופעל|מפעיל|מור[הי]|[ית]היה|יהיו|ירצה"), earlier.OVERLAP.pattern)


def doubt_mentions(statement: Statement, found: Sequence[Clause], pronounces: bool) -> None:
    counted = [clause for clause in found if clause.quantity and clause.kind not in UNCOUNTED]
    if not (counted and statement.measures):
        return
    is_voiced = pronounces or _imposes(statement, statement.measures[0], counted[0])
    for clause in counted:
        measure = next((each for each in statement.measures if each.start >= clause.start), None)
        if not is_voiced or (measure and _is_retold(measure)):
            clause.doubt = clause.doubt or ONLY_MENTIONED


def _is_retold(measure: Measure) -> bool:
    """Earlier terms have rules of their own; earlier sums and hours have only this."""
    is_earlier = measure.unit != MONTHS and asides.IMPOSED_EARLIER.match(measure.right)
    is_anothers = NOT_OF_THIS_ORDER.search(measure.lead, len(measure.lead) - len(measure.left))
    return bool(is_earlier or is_anothers or WAS_DONE.match(measure.right))


def _imposes(statement: Statement, first: Measure, item: Clause) -> bool:
    text, is_named = statement.text, NAMES_ITEM.fullmatch(first.lead)
    is_named = is_named or OPENS_WITH_NOUN.fullmatch(first.lead)
    if is_named and (statement.activation or SAYS_NO_MORE.match(text, first.end, statement.stop)):
        return True
    is_named = is_named or NAMES_ITEM.fullmatch(text, statement.start, item.start)
    if is_named and CARRIED_OUT.search(text, first.end, statement.end):
        return True
    if item.kind in (Kind.ACTIVATED, Kind.TOTAL) and RUNS.search(statement.words):
        return True
    if asides.ADOPTS.search(statement.words):
        return True
    return COMMANDS.search(text, statement.start, max(first.start, item.start)) is not None
