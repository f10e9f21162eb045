"""How Israeli courts word the items of a sentence."""

import re

from lawpipes.lang.clauses import MONTHS_IN

END = r"(?![א-ת])"


def before(pattern: str) -> re.Pattern[str]:
    """For `search` in the words just before a quantity."""
    return re.compile(rf"(?<![א-ת])(?:{pattern})[ ,:(-]{{0,4}}(?:[ולבכה] ?-? ?)?$")


def after(pattern: str) -> re.Pattern[str]:
    """For `match` in the words just after a quantity."""
    return re.compile(rf"[ ,)-]{{0,4}}(?:{pattern})")


# ---- What an item is about

# "service work", but not "service work for the public's benefit", which is community service
SERVICE_WORK = r"(?:עבודו?ת[ -]ה?שי?רות|עבודות ציבוריות|עבודת חוץ)(?! (?:לתועלת|לטובת|למען|לציבור))"
# מע"ת abbreviates "suspended imprisonment".
PRISON = rf"מע\"ת|מאסר(?:ים|י|(?P<possessive>[והם]))?{END}|י?יאסרו?{END}|תיאסר|{SERVICE_WORK}"
# "disqualification", "revoking the licence"
LICENCE_BAN = rf"פסיל[הת]|פוסל|לפסול|[ית]י?פסל|נפסל|שליל[הת]|שולל|רי?שיו[ןנ]"
# "probation order", "under the probation service's supervision", but not the service alone
SUPERVISION = r"צו (?:ה?פיקוח|ה?מבחן)|(?<=[לב])מבחן|פיקוח(?:ו של)? (?:שי?רות|קצי)|מבחן(?= (?:למשך|לתקופה))"
# של"צ: "service for the public's benefit"
COMMUNITY_SERVICE = r"""של(?:"|'')?[צץ]|(?:לתועלת|לטובת|למען) ה?ציבור|שי?רות לציבור"""
# Money that is no part of the sentence: forfeiture, costs, fees, deposits, bail, donations, fines' fund
OTHER_MONEY = (
    r"חילוט|לחלט|[ית]חולט|מחלט|הוצאות|אגר[הת]|פי?קדון|ה[וי]?פקד(?:ה|ו|ות)?(?![א-ת])|ערבו(?:ת|יות)|ערבון|ערובה"
    r"|תרומה|[ית]תרום|נתפס|תפוס|[ית]וחזר|יושב"
)
NOUN = re.compile(
    rf"(?<![א-ת])(?P<prefix>[ושבלכמה]{{0,3}}?)(?:(?P<life>מאסרי?[ -]עולם)|(?P<death>עונש מוו?ת|מיתה)"
    rf"|(?P<prison>{PRISON})|(?P<licence_ban>{LICENCE_BAN})|(?P<supervision>{SUPERVISION})"
    rf"|(?P<community_service>{COMMUNITY_SERVICE})|(?P<fine>קנס(?:ות)?{END}|[ית]י?קנס|קונס)"
    rf"|(?P<restitution>פי?צוי|[ית]פצה|יפצו|לפצות)|(?P<bond>[היתל]{{1,2}}תחיי?ב)|(?P<other_money>{OTHER_MONEY}))"
)
# The noun that a length counts: "12 months' imprisonment", 12 חודשי מאסר
COUNTED_NOUN = re.compile(r"[ )-]{0,3}(?:(?:של|עונש|נוספים(?: של)?|בפועל|ב?דרך של|צו) ){0,2}")

# "imprisonment for 40", with the unit left out
LEADS_TO_TERM = before(r"מאסר (?:בפועל |על[ -]תנאי |מותנה )?(?:למשך|לתקופה של|בן)")
TIME_UNIT = re.compile(r"(?<![א-ת])(?:(?P<year>שנות|שנים|שנתיים)|(?P<month>חו?דשי?ם?)|(?P<day>ימים?|יום(?= מאסר)))(?![א-ת])(?! ה?מעצר)")
MONTHS_PER_UNIT = MONTHS_IN
# "hours of service"
HOURS_OF_SERVICE = after(r"שי?רות|עבוד(?:ות|ת|ה) (?:שי?רות|ציבור|התנדב)|התנדבות")

# ---- Suspension

# "on condition", "conditional"
CONDITIONAL = rf"(?<![א-ת])(?:ו?על[ -]{{0,3}}ה?תנאי|ו?מע\"ת|ה?מות(?:נה|נים|נית){END}(?! ב(?:כך|אישור|קבלת|חוות))|ע\"ת{END}(?! ?(?:מס|\d)))"
# "shall not serve it unless", "lest he commit", "and the condition is"
NEW_CONDITION = (
    r"אלא (?:אם|במידה|באם)|זולת אם|לבל|(?<![א-ת])[וש]?[ית](?:עבור|עברו)(?![א-ת])(?! (?:טיפול|הליך|תהליך|בדיק|מיון|אבחון|ל))"
    r"|(?:[ית]רצ[הו]|[ית]י?שאו?) (?:הנאשמ?[םת] )?(?:בפועל |רק )?ב?אם |[ית]בצעו? (?:\S+ ){0,2}?עביר"
    r"|(?:שלא|אם|ככל ש|במידה ו) ?[ית](?:בצע|ורשע)\w? (?:\S+ ){0,12}?ב?עביר|ו?התנאי (?:הוא|הינו|יחול)"
)
SUSPENDED = re.compile(f"{CONDITIONAL}|{NEW_CONDITION}")
STATES_CONDITION = re.compile(NEW_CONDITION)
SAYS_CONDITIONAL = re.compile(CONDITIONAL)
# A sentence that suspends the term before it: "The defendant shall not serve this term unless ..."
SUSPENDS_LAST_TERM = re.compile(
    r"(?:\S+ ){0,4}?(?:לא [ית]\w+ (?:\S+ ){0,7}?אלא |(?:יהיה|יהא|הינו|הוא) על[ -]תנאי)"
)
# "actual", "to be served", "behind bars"
ACTUAL = r"בפועל|לרי?צוי|לנשיאה|ממש|מאחורי|בכליאה|(?:אשר |ש)?ירוצו"
IS_ACTUAL = after(rf"(?:מאסר |יהיו |יהא |ל?מאסר )?(?:{ACTUAL})")
IS_CONDITIONAL = after(rf"(?:מאסר |יהיו |יהא |הנותרים |וזאת |נוספים )*(?:{CONDITIONAL})")
# "of which": 48 חודשי מאסר, מתוכם 30 בפועל
OF_WHICH = r"(?:ו|כ?ש)?(?:מתוכ[םןוה]|מה[םן]|מזה|ממנ[וה]|מתוך(?= (?:\S+ ){0,3}?(?:זו|זה|אלה|אלו|כך|ה(?:עונש|מאסר|תקופ|תנאי))))"
PART_BEFORE = re.compile(rf"(?<![א-ת])(?:{OF_WHICH}(?![א-ת])|כאשר|כך ש|באופן ש)")
PART_AFTER = after(rf"(?:מאסר,? )?(?:{OF_WHICH}|מהמאסר|מהעונש|מהתנאי) (?!\d)")
# "that is", before the same length in other words
THAT_IS = before(r"שה[םן]|דהיינו|היינו|קרי|כלומר|לאמור")
NEXT_PART = re.compile(r" ו(?:ה?ית|את |אילו|ה?שאר|-|\d)|, ")
# "and the rest suspended": והיתרה על תנאי
REST = r"ה?(?:יתרה|יתר|שאר|נותרים|נותרות)(?![א-ת])|יתרת"
REST_SUSPENDED = re.compile(rf"(?:{REST})[^.;]{{0,50}}?(?:{CONDITIONAL}|אלא אם|לא [ית](?:רצה|רוצה|י?שא))")
REST_BEFORE = before(rf"[ו]?(?:{REST})(?:[ ,:(-]+(?:תקופת|למשך|התקופה|העונש|המאסר|של|בת|בסך|דהיינו|קרי|היינו|לאמור|כלומר|בשיעור))*")
# "half of it actual and half suspended"
HALF = re.compile(rf"(?<![א-ת])[וש]?ה?(?:מחצית|חצי[וה]|חציי?[םן]|חצי (?:בחופף|במצטבר|מ))")

HALF_SUSPENDED = re.compile(rf"{HALF.pattern}\w*(?: (?:יהי\w|יהא|תהיה|השני\w*|האחר\w*|מאסר)){{0,3}} (?:{CONDITIONAL})")

# ---- Lengths that are no punishment

# "or 30 days' imprisonment in its place": או 30 ימי מאסר תמורתו
IN_DEFAULT_AFTER = after(r"(?:מאסר )?(?:בפועל )?(?:ב?תמור[הת]|תחת[יהםן]|במקומ|כנגד|חלף|חלופ|בגינ[וה])")
IN_DEFAULT_BEFORE = before(r"(?:או|תמורתו|תחתיו|שאם לא כן|ולחלופין),? (?:(?:\S*מאסר\S*|[ית]\w+|\w*נאשמ?\w+|בפועל|למשך|של|בן|לתקופה|עונש|לרצות|לשאת) ){0,5}|או")
# "within", "after", "every"
DEADLINE = before(r"[וש]?(?:ב?תוך|כעבור|בעוד|לאחר|ב?תום|מתום|בחלוף|מדי|לפני|מזה|כל|עד|במהלך|מקץ)(?: פרק זמן של| תקופה (?:של|בת))?")
# "less the days of his detention"
CREDIT = re.compile(r"ניכוי|[ית]נוכ[הו]|לנכות|קיזוז|[ית]קוזז|מעצר|עצור|שהה|להפחית")
CREDITED = before(r"(?:בניכוי|[ית]נוכ[הו]|לנכות|מנכה|להפחית|יופחתו)(?: (?!וכן)[^\s,]+){0,5}?(?: תקופה)?(?: של| בת)?(?<!מעצרו)(?<!המעצר)(?<! ו)")
# "the 44 days in which he was detained"
OF_DETENTION = after(r"ה?מעצר|(?:\S+ )?(?:בה[םן]|ש?בה|ש)(?: ?היה| ?שהה| ?היתה)")
# "5 days a week, 8.5 hours a day"
SCHEDULE = after(r"(?:עבודה )?(?:בשבוע|בכל שבוע)")
# "for", "for a period of"
PERIOD = before(r"ו?(?:[לב]?משך|[לב]?תקופה|לתקופת|ב?תוך|במהלך|ל)(?: תקופה| תנאי)?(?: של| בת)?|ל-?")
# "a term equal to his days in detention": מאסר בפועל כימי מעצרו
AS_DETAINED = re.compile(
    r"(?:כ|ל|ב|את )(?:\S+ ){0,2}?(?:ימי|תקופת) ה?מעצר|(?:כמניין|כמספר|כמשך|חופף|זהה|שווה).{0,30}?(?:מעצר|עצור)"
    r"|מיום (?:ה?מעצר\w?).{0,25}?עד היום"
)
# An item that opens with "months of imprisonment": its number was lost, or stands apart
UNIT_ALONE = re.compile(r"(?<![^\n])[^\n]{0,6}(?:חודשי|שנות) $")
LESS_DETENTION = re.compile(r"ניכוי|נוכ[הו]|לנכות")

# ---- Earlier suspended terms

# "I activate", "activation of", "shall be activated"; but not "which shall be activated if he offends"
ACTIVATES = re.compile(
    r"(?<![א-ת])(?<!ביטול )(?<!בר )(?<!בר-)(?<!בת )(?<!בני )(?<!לבקש )ו?(?:מפעיל(?:ה|ים)?|[אנ]פעיל|להפעיל|[בל]?הפעל(?:ה|ת[וםה]?)?|[ימת]ופעל(?:ו|ים|ת)?)(?![א-ת])"
    r"(?! (?:רק )?(?:אם|באם|במיד[הת]|ככל|היה|במקרה|כאשר|כש|בגין כל|על כל|אלא))"
    r"|(?<![א-ת])ה?(?:עונש )?המאסר המותנה(?=[^;]{0,160}ירוצ[הו] ב(?:מצטבר|חופף))"
)
# "I extend", "renewal of"
EXTENDS = re.compile(r"[מא]ארי(?:ך|כה|כים)|הארכ[הת]|להאריך|[ימת]ואר(?:ך|כו|כים|כת)(?![א-ת])|חידוש|מחדש(?:ת|ים)? (?:את|בז)|[ימ]חודש(?:ו|ים)? (?:ל|בז)|לחדש")
# "that was imposed on him in case ...", "that hangs over him"
EARLIER_TERM = re.compile(r"""(?:ש|אשר )(?:הוטל|נגזר|הושת|נפסק)|[מב]ת["'.]{1,2}פ|מתיק|הופעל|תלוי(?:ים)? ועומד""")
# A length that belongs to another case: "... 6 years that were imposed on him in ..."
IMPOSED_EARLIER = after(r"(?:מאסר |המאסר |בפועל |בעבודות שי?רות )*(?:ש|אשר )(?:הוטל|נגזר|הושת|ריצה|מרצה|הוא מרצה)")
RUNS_WITH = before(rf"ב?(?:חופף|חפיפה|מצטבר|בנוסף|[ית]צטבר\w?) ל(?:עונש |מאסר |בפועל |של |בן )*")
# A sentence that gives the length of the term activated before it: "The term is 12 months."
GIVES_LENGTH = re.compile(r"ה?מדובר|תקופת|המאסר|אורכ|משך|עונש (?:ה|זה)|התנאי")
ANOTHER_TERM = before(r"ו(?:כן|את)?(?: ?בן| של| את)?|שמשכו|ו?ה(?:אחד|ראשון|שני|נוסף)(?: בן| של| למשך| לתקופה של)?|בני")
CONCURRENT = r"חופפ|חופף|חפיפ|[ית]חפו?[פף]"
CONSECUTIVE = r"מצטבר|הצטבר|[ית]צטבר|צבירה|זה אחר זה|זו אחר זו|בנוסף ל"
OVERLAP = re.compile(f"(?P<concurrent>{CONCURRENT})|(?P<consecutive>{CONSECUTIVE})")
# "4 months shall run consecutively"
OVERLAP_AFTER = after(
    rf"(?:(?:מאסר|בפועל|בלבד|מ\w+|[ית]\w+|אשר|שי\w+|ה\w+|נוספים|באופן|בצורה|זה|זו|על[ -]תנאי|-),? ){{0,6}}?ב?(?:{OVERLAP.pattern})"
)
OVERLAP_BEFORE = before(rf"ב?(?:{CONCURRENT})\w* (?:חלקית )?של")
# What follows a number that leaves its unit to the one before: "30 months, of which 18 actual"
SHARE_OF_TERM = re.compile(
    rf" ו ?-? ?\d+ חו?דשים| (?:מתוכ[םן]|מה[םן]) | ?(?:(?:מתוכ[םן]|מה[םן]|יהיו|ירוצו|ה?נותרים|מאסר) )*(?:בפועל|לרי?צוי|לנשיאה|{CONDITIONAL}|ב?(?:{CONCURRENT}|מצטבר)|באופן)"
)
# "concurrently with each other"
WITH_EACH_OTHER = re.compile(rf"(?:{CONCURRENT})\w* (?:\S+ )?(?:זה לזה|זו לזו|ה?אחד לשני|ביניהם|זה את זה)")
# "any other sentence that he is serving"
BEING_SERVED = re.compile(r"(?:לכל|עם כל) (?:עונש|מאסר)|מאסר אחר|מרצה|נושא (?:כ|ע)|אותו הוא|הנוכחי שהוא")
# "in all he shall serve": סה"כ ירצה
TOTAL = re.compile(
    r"""סה(?:"|'')?כ|סך[ -]ה?כו?ל|בסיכום|(?:מאסר|עונש|תקופ[הת])(?: \S+){0,2},? ה?כולל(?:ת)?(?![א-ת])"""
)
SHALL_SERVE_IN_ALL = re.compile(rf"(?:{TOTAL.pattern}),? [ית](?:רצה|י?שא) ")
# "so that he shall serve": a total, where terms came before it
SO_HE_SERVES = re.compile(r"(?:כך ש|באופן ש|התוצאה|בסופו|לפיכך|עולה|למען הסר).{0,70}?(?:[ית]רצה|[ית]י?שא|לרצות|לשאת)")
TOTAL_AFTER = after(r"""(?:מאסר )?(?:בפועל )?(?:ב?סה"כ|בסך[ -]ה?כו?ל)(?! [ית])""")
# "including the activated term"
INCLUDES = re.compile(r"(?:כולל|לרבות|הכוללים?|הכוללת|יחד עם) (?:את |גם |בתוכ\w |בחוב\w )?(?:\S+ ){0,2}?(?:הפעל|ה?מאסר(?:ים)? (?:המותנ|על[ -]תנאי))")
# "and also a ban", before the noun of a further item
AND_ALSO = re.compile(r"(?: ו|(?:וכן|ועונש|בנוסף|לצד|;)(?: \S+)? .)$")
FOR_COUNT = after(r"(?:במצטבר |בחופף )?בגין")
# "for the first charge", "further"
PER_COUNT = re.compile(r"בגין|בשל|על (?:ה?עביר|האישום)|אישום|בתיק|בת\"פ|נוספים|נוספות|עביר[הת]")

# "in the sum of": a bare number after it is money
SUM_OF = before(r"[בו]?(?:סך|סכום|שיעור|גובה)(?: של| כולל של)?|קנס(?: כספי)?(?: של| בן)?")

# ---- Service work

# "shall be served by service work", "shall report to the supervisor of service work"
SERVED_AS_WORK = re.compile(SERVICE_WORK)
SERVES_WORK = re.compile(r"לשאת|[ית](?:רוצ[הו]|רצ[הו]|בוצע|בצע|ישא|שא|תייצב|חל|ועסק|עבוד|תחיל)|להתייצב|לריצוי|לרצות|לבצע|תרוצנה")
NOT_AS_WORK = re.compile(r"(?<![א-ת])[וש]?(?:לא|אינ\w+|אין) (?:\S+ ){0,4}?\S{0,2}עבודו?ת|אפשרות (?:כי|ש|ל(?:ריצוי|רצות))|[בל]בחי?ן")

# ---- Talk that orders nothing

# What happens on default: "if he does not pay", "he is warned that"
WARNING = re.compile(
    r"(?<![א-ת])[וש]?(?:(?:אם|באם|ככל ש|ככל ו|במידה ו|במידה ש|היה ו|והיה ו) ?(?:\S+ ){0,2}?לא (?![ית]עב)|אילולא|בהי?עדר (?:חתימה|תשלום)|אחרת [ית]"
    r"|לא (?:[ית]שולם|[ית]שלם|[ית]י?חתו?ם|[ית]צהיר|[ית]תחייב|[ית]עמוד|[ית]עשה)|[ית]סרב|אם [ית]פר|עיכוב (?:ביצוע|ריצוי)|מעכב|מובהר(?!.{0,60}(?:סה.כ|סך ה))|ב?אי[ -](?:תשלום|עמידה|ביצוע|חתימה|מילוי)"
    r"|מוזהר|מזהיר|הוזהר|הוסבר|הסברתי|הבהרתי|הובהר|זכות (?:ה?ערעור|לערער))"
)
# Someone else's words or another case: asked, recommended, agreed, was sentenced, the range runs ...
REPORTED = re.compile(
    r"(?<![א-ת])[וש]?(?:עתר(?:ה|ו)?|עותר(?:ת|ים)?|[לת]עתור|יעתרו|עתירת\w*|ביקש(?:ה|ו)?|מבקש(?:ת|ים)?|יבקשו?|טע[ןנ][הו]?|טוענ?[ןת]|תטען"
    r"|המלי[ץצ][הו]?|ממלי[ץצ]ה?|הומלץ|הסכימ[הו]|הוסכם|הציע[הו]?|נ[י]?דו[ןנ][הו]?|נגזר[הו]?|גזר(?:ה|ו|תי|נו)?(?![ -]+ה?די[ןנ])"
    r"|הוטל[הו]?|הטיל[הו]?|הושת[הו]?|השית[הו]?|ריצ[הו]|ריצתה|נשא|[בהלמ]{0,2}מתח[םמ]י?(?! (?:כלא|בית|ב/|בי[^ן]|הכלא))|נע(?:ה|ים)?|לבין|הועמד|הוחמר|הופחת|אושר"
    r"|חויב|חוייב|נקנס|שילם|לחובת\w*|בעבר\w*|המרבי|המירבי|המזערי|בצד[הן]|בצי?דה|דינו -|צפוי|יוסכם|תבע[הו]?|דרש[הו]?)(?![א-ת])"
    r"""|(?<![א-ת])[ובל]{0,2}(?:ר?ע"פ|עפ"ג)|(?<= )נ' """
)
# Who announces a list that is not the court's: "the parties agreed on the following punishments"
REPORTED_LIST = re.compile(
    r"(?<![א-ת])[וש]?(?:עתר|עות?ר|[לת]עתור|יעתרו|ביקש|מבקש|יבקש|טע[ןנ][הו]?(?![א-ת])|תטען|המלי[ץצ]|ממלי[ץצ]|הומלץ|הסכימ|הוסכם|הציע|יוסכם"
    r"|(?:נ[י]?דו[ןנ]|נגזר|הוטל|הטיל|הושת|השית|גזר(?![ -]+ה?די[ןנ]))(?:[הו]|תי)?(?![א-ת])(?! בז)|הציג|הפנ[הת]|סעיף \S+ (?:\S+ ){0,3}קובע"
    r"|(?:ה?הסדר|ה?הסכמ).{0,60}?(?:יוטל|יושת|ייגזר|כולל|כלל|לפיו)|פסיקה|פסקי|נסיבות הבא|שיקולים הבא)"
)
# A past verb that only describes a noun: "the term that was imposed"
RELATIVE_PAST = re.compile(r"ש(?:הוטל|נגזר|הושת|גזרתי)|(?<=אשר )(?:הוטל|נגזר|הושת)|(?<=כפי )שהוסכם|(?<=שיעור )ה|(?<=סכום )ה")
# An appeal's number or a "v.": a precedent, unless the sentence activates that case's term
CITES = re.compile(r"""[ובל]{0,2}(?:ר?ע"פ|עפ"ג)|נ' """)
# "I see no room for a fine"
DECLINES = (r"(?<![א-ת])[וש]?(?:לא (?:מצא|ראי|יהיה|יהא|א\w+|[ית]וטל|ניתן)|אי(?:ני|נני|ננו|ן)|נמנע|[אל]ה?י?מנע|שלא ל(?:הטיל|השית|גזור|חייב|פסו|הפעיל))")
NOT_ORDERED = re.compile(f"{REPORTED.pattern}|{DECLINES}")
