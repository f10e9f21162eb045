"""Suspended terms, and terms split into an actual and a suspended part."""

import re

from lawpipes.lang.he.order.wording import END, START, THE_DEFENDANT, after, any_of, before, cue, word

CONDITIONAL = START + any_of(
    f"ו?על[ -]{{0,3}}ה?תנאי|(?<=מאסר )בתנאי{END}(?! (?:כליאה|בידוד|הפרדה))",  # "on condition"
    # "conditional", but not "unconditional" or "upon approval"
    f"(?<!בלתי )ה?מות(?:נה|נים|נית|נות){END}(?! ב(?:כך|אישור|קבלת|חוות))",
    rf'ו?[לה]?מע"ת|ע"ת{END}(?! ?(?:מס|\d))',  # their abbreviations, but not ע"ת 3, "prosecution witness 3"
)
# "suspended": על תנאי; "conditional": מותנה
SAYS_CONDITIONAL = re.compile(CONDITIONAL)
# "unless": אלא אם כן; "that he commit no offence": שלא יעבור עבירה; "and the condition is": והתנאי הוא
STATES_CONDITION = cue(
    "אלא (?:אם|במידה|באם)|זולת אם|לבל",  # "unless", "lest"
    word(f"[ית](?:עבור|עברו){END}(?! (?:טיפול|הליך|תהליך|בדיק|מיון|אבחון|ל))"),  # "commit", not "undergo"
    f"(?:[ית]רצ[הו]|[ית]י?שאו?) (?:{THE_DEFENDANT} )?(?:בפועל |רק )?ב?אם ",  # "which he shall serve if"
    r"[ית]בצעו? (?:\S+ ){0,2}?עביר",  # "perform an offence"
    # "if convicted of an offence"
    r"(?:שלא|אם|ככל ש|במידה ו|היה ו) ?(?:ב?(?:תוך|משך|מהלך) (?:\S+ ){1,4}?)?"
    r"[ית](?:בצע|ורשע)\w?,? (?:\S+ ){0,12}?ב?עביר",
    # "if he reoffends"
    rf"(?:אם |היה ו|במידה ו)(?:{THE_DEFENDANT} )?[ית](?:שוב|חזור) (?:לעבור|לבצע|על מעשי)",
    "יופעלו? (?:רק )?(?:אם|באם) ",  # "shall be activated if"
    "ו?התנאי (?:הוא|הינו|יחול)",  # "and the condition is"
)
# "suspended": על-תנאי; "lest he offend": לבל יעבור
SUSPENDED = cue(CONDITIONAL, STATES_CONDITION.pattern)
# A sentence that suspends the term before it.
# "the defendant shall not serve this term unless": הנאשם לא יישא עונש זה אלא אם
SUSPENDS_LAST_TERM = re.compile(
    r"(?:\S+ ){0,4}?(?:לא [ית]\w+ (?:\S+ ){0,7}?אלא |(?:יהיה|יהא|הינו|הוא) (?:על[ -]תנאי|מותנה(?! ב)))"
)
# The lesser term that one condition names for lesser offences.
# "for which the suspended term shall be": לגביה המאסר המותנה יהיה
SHALL_BE_SUSPENDED = before(
    r"\w?ה(?:מאסר|עו?נש) (?:המותנה|על[ -]תנאי) (?:\S+ )?(?:יהיה|יהא|יעמוד על)(?: לתקופה של| בן)?"
)
# "for": למשך; "for a period of": לתקופה של
PERIOD = before("ו?(?:[לב]?משך|[לב]?תקופה|לתקופת|ב?תוך|במהלך|ל)(?: תקופה| תנאי)?(?: של| בת)?", "ל-?")
# "suspended, for": על תנאי למשך\x20
FOR_PERIOD_ALONE = re.compile(f"{CONDITIONAL},? למשך $")
# Words that were not understood stand where the length should.
# "suspended, of six monhts, for": על תנאי של שישה חודים, למשך\x20
FOR_PERIOD_AFTER_GAP = re.compile(
    r"(?:(?:תנאי|מותנה) (?:\S+ ){1,3}|\S+ ו?מאסר (?:על תנאי|מותנה) )(?:ל?משך |ל-? ?)$"
)

# "actual", "to be served", "behind bars"
ACTUAL = "בפו?על|בלתי מותנה|לרי?צוי|לנשיאה|ממש|מאחורי|בכליאה|(?:אשר |ש)?ירוצו"
# "he shall serve": ירצה הנאשם 9 חודשים; "actual": 9 חודשים בפועל
SAYS_ACTUAL = cue(ACTUAL, "[ית]רצה")
# "9 months to be served": 9 חודשים לריצוי; "9 months behind bars": 9 חודשים מאחורי סורג ובריח
IS_ACTUAL = after(f"(?:מה[םן] )?(?:יהיו |יהא |תהיינה |ל?מאסר )?(?:{ACTUAL})")
# "9 months shall be suspended": 9 חודשים יהיו על תנאי
IS_CONDITIONAL = after(f"(?:מאסר |[ית]היה |יהיו |[ית]הא |הנותרים |וזאת |נוספים )*{CONDITIONAL}")
# "suspended terms": מאסרים על תנאי; its abbreviation: מע"ת
NAMES_SUSPENDED_TERM = cue(f"מאסר(?:ים)? {CONDITIONAL}", 'מע"ת')
# "a suspended term and a suspended ban": מאסר על תנאי וכן פסילה על תנאי
TERM_AND_BAN = cue(f"מאסר {CONDITIONAL} ו(?:כן )?פסילה {CONDITIONAL}")
# After a length that has no noun. ", a suspended term and": , מאסר על תנאי ו
LISTED_NEXT = cue(f", מאסר(?:ים)? {CONDITIONAL}(?:,| ו)")
# "a suspended term of": מאסר על תנאי לתקופה של
CONDITIONAL_BEFORE = before(f"{CONDITIONAL}(?: של| בן| למשך| לתקופה של)?")

# "of which", "out of this term": 48 חודשי מאסר, מתוכם 30 בפועל
_OF_WHICH = "(?:ו|כ?ש)?" + any_of(
    "מתוכ[םןוה]|(?<!כל אח[דת] )מה[םן]|מזה|ממנ[וה]",
    "מ(?:תקופה זו|עונש זה)(?= [ית](?:רצה|י?שא|רוצו) )",
    r"מתוך(?= (?:\S+ ){0,3}?(?:זו|זה|אלה|אלו|כך|ה(?:עונש|מאסר|תקופ|תנאי)))",
)
# "48 months, of which": 48 חודשים, מתוכם; "out of this term": מתוך תקופה זו
PART_BEFORE = re.compile(f"{START}(?:{_OF_WHICH}{END}(?! [ית]נוכ)|כאשר|כך ש|באופן ש)")
# Before a number. "of which he shall serve": מתוכן ירצה
OF_WHICH_BEFORE = before("ש?(?:מתוכ[םן]|מה[םן])(?: [ית]רצה)?")
# "8 months of which shall be actual": 8 חודשים מתוכם יהיו בפועל
PART_AFTER = after(rf"(?:מאסר,? )?(?:{_OF_WHICH}|מהמאסר|מהתנאי|מ(?:ה?עונש|ה?תקופ[הת])(?: המאסר)?) (?!\d)")
# Where the words about one part end.
# "actual, and the rest": בפועל והיתרה; "actual, whereas": בפועל ואילו
NEXT_PART = re.compile(r" ו(?:ה?ית|את |אילו|ה?ש|-|\d)|[,;] ")

# "and the rest suspended": והיתרה על תנאי
_REST = f"(?:ה?(?:יתרה|יתר|שאר|נותרים|נותרות){END}|יתרת)"
# "and the rest suspended": והיתרה על תנאי
REST_SUSPENDED = re.compile(
    f"{_REST}[^.;]{{0,50}}?(?:{CONDITIONAL}|אם [ית]עבור|אלא אם|לא [ית](?:רצה|רוצה|י?שא))"
)
# Before its length.
# "and the rest, that is": והיתרה, דהיינו
REST_BEFORE = before(
    f"ו?{_REST}(?:[ ,:(-]+(?:תקופת|למשך|התקופה|העונש|המאסר|של|בת|בסך|דהיינו|קרי|היינו|לאמור|כלומר|בשיעור))*"
)
# "two thirds of them actual and the remaining third suspended": שני שלישים מהן בפועל והשליש הנותר על תנאי
SPLITS = re.compile(f"(?:{_OF_WHICH}{END}|{_REST}|הנותר|שליש)[^.;]{{0,60}}?{CONDITIONAL}")
# "a third of them suspended": שליש מהן על תנאי; "two thirds actual": שני שלישים בפועל
THIRDS = re.compile(
    rf"(?:(?P<two>שני שלישים)|שליש) (?:מ\w+ )?(?:[ית]\w+ )?(?:{ACTUAL}|(?P<suspended>{CONDITIONAL}))"
)
# Every pattern for a split term, above and below, has one of these.
# "of which": מתוכן; "the rest": היתרה; "a third": שליש; "half": מחצית
NAMES_PART = cue("מתו[כך]|מה[םן]|מזה|ממנ[וה]|יתר|שאר|נותר|שליש|חצי")
# "half of it": מחציתו
HALF = re.compile(word("ה?(?:מחצית|חצי[וה]|חציי?[םן]|חצי (?:בחופף|במצטבר|מ[הןתמ]))"))
# "and half of them suspended": ומחציתם על תנאי; "half of it to be served": מחצית התקופה לריצוי בפועל
HALF_SUSPENDED = re.compile(
    rf"{HALF.pattern}\w*(?: (?:מה[םן]|יהי\w|יהא|תהיה|השני\w*|האחר\w*|מאסר|התקופה|ירצה|לריצוי)){{0,3}} "
    rf"(?:{CONDITIONAL}|(?<!מאסר )בפועל(?![^.]*(?:חופף|מצטבר|עבודו?ת)))"
)
