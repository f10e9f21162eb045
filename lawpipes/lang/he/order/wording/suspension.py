"""Suspended terms, and terms split into an actual and a suspended part."""

import re

from lawpipes.lang.he.order.wording import END, START, THE_DEFENDANT, after, any_of, before, cue, word

CONDITIONAL = START + any_of(
    "ו?על[ -]{0,3}ה?תנאי",  # "on condition"
    f"ה?מות(?:נה|נים|נית){END}(?! ב(?:כך|אישור|קבלת|חוות))",  # "conditional", but not "upon approval"
    rf'ו?מע"ת|ע"ת{END}(?! ?(?:מס|\d))',  # their abbreviations, but not ע"ת 3, "prosecution witness 3"
)
SAYS_CONDITIONAL = re.compile(CONDITIONAL)
STATES_CONDITION = cue(
    "אלא (?:אם|במידה|באם)|זולת אם|לבל",  # "unless", "lest"
    word(f"[ית](?:עבור|עברו){END}(?! (?:טיפול|הליך|תהליך|בדיק|מיון|אבחון|ל))"),  # "commit", not "undergo"
    f"(?:[ית]רצ[הו]|[ית]י?שאו?) (?:{THE_DEFENDANT} )?(?:בפועל |רק )?ב?אם ",  # "which he shall serve if"
    r"[ית]בצעו? (?:\S+ ){0,2}?עביר",  # "perform an offence"
    r"(?:שלא|אם|ככל ש|במידה ו) ?[ית](?:בצע|ורשע)\w? (?:\S+ ){0,12}?ב?עביר",  # "if convicted of an offence"
    "ו?התנאי (?:הוא|הינו|יחול)",  # "and the condition is"
)
SUSPENDED = cue(CONDITIONAL, STATES_CONDITION.pattern)
# A sentence that suspends the term before it: "The defendant shall not serve this term unless ..."
SUSPENDS_LAST_TERM = re.compile(
    r"(?:\S+ ){0,4}?(?:לא [ית]\w+ (?:\S+ ){0,7}?אלא |(?:יהיה|יהא|הינו|הוא) על[ -]תנאי)"
)
# "for", "for a period of", "within"
PERIOD = before("ו?(?:[לב]?משך|[לב]?תקופה|לתקופת|ב?תוך|במהלך|ל)(?: תקופה| תנאי)?(?: של| בת)?", "ל-?")

# "actual", "to be served", "behind bars"
ACTUAL = "בפו?על|לרי?צוי|לנשיאה|ממש|מאחורי|בכליאה|(?:אשר |ש)?ירוצו"
IS_ACTUAL = after(f"(?:מה[םן] )?(?:יהיו |יהא |תהיינה |ל?מאסר )?(?:{ACTUAL})")
IS_CONDITIONAL = after(f"(?:מאסר |יהיו |יהא |הנותרים |וזאת |נוספים )*{CONDITIONAL}")

# "of which", "out of this term": 48 חודשי מאסר, מתוכם 30 בפועל
_OF_WHICH = "(?:ו|כ?ש)?" + any_of(
    "מתוכ[םןוה]|מה[םן]|מזה|ממנ[וה]", r"מתוך(?= (?:\S+ ){0,3}?(?:זו|זה|אלה|אלו|כך|ה(?:עונש|מאסר|תקופ|תנאי)))"
)
PART_BEFORE = re.compile(f"{START}(?:{_OF_WHICH}{END}|כאשר|כך ש|באופן ש)")
PART_AFTER = after(rf"(?:מאסר,? )?(?:{_OF_WHICH}|מהמאסר|מהעונש|מהתנאי|מתקופה) (?!\d)")
# Where the words about one part end: "and the rest", "whereas", "and 6"
NEXT_PART = re.compile(r" ו(?:ה?ית|את |אילו|ה?ש|-|\d)|, ")

# "and the rest suspended": והיתרה על תנאי
_REST = f"(?:ה?(?:יתרה|יתר|שאר|נותרים|נותרות){END}|יתרת)"
REST_SUSPENDED = re.compile(f"{_REST}[^.;]{{0,50}}?(?:{CONDITIONAL}|אלא אם|לא [ית](?:רצה|רוצה|י?שא))")
# "the rest of the term, that is," before its length
REST_BEFORE = before(
    f"ו?{_REST}(?:[ ,:(-]+(?:תקופת|למשך|התקופה|העונש|המאסר|של|בת|בסך|דהיינו|קרי|היינו|לאמור|כלומר|בשיעור))*"
)
# "half of it"
HALF = re.compile(word("ה?(?:מחצית|חצי[וה]|חציי?[םן]|חצי (?:בחופף|במצטבר|מ[הןתמ]))"))
HALF_SUSPENDED = re.compile(
    rf"{HALF.pattern}\w*(?: (?:יהי\w|יהא|תהיה|השני\w*|האחר\w*|מאסר)){{0,3}} {CONDITIONAL}"
)
