"""Lengths that are no punishment, and talk that orders nothing."""

import re

from lawpipes.lang.he.order.wording import END, START, after, before, cue, word

# "or 30 days' imprisonment in its place": או 30 ימי מאסר תמורתו
IN_DEFAULT_AFTER = after("(?:מאסר )?(?:בפועל )?(?:ב?תמור[הת]|תחת[יהםן]|במקומ|כנגד|חלף|חלופ|בגינ[וה])")
IN_DEFAULT_BEFORE = before(
    "(?:או|תמורתו|תחתיו|שאם לא כן|ולחלופין),? "
    r"(?:(?:\S{0,2}מאסר\S?|[ית]\w+|\w?נאשמ?\w+|בפועל|למשך|של|בן|לתקופה|עונש|לרצות|לשאת) ){0,5}",
    "או",
)
# "within", "after", "every"
DEADLINE = before(
    "[וש]?(?:ב?תוך|כעבור|בעוד|לאחר|ב?תום|מתום|בחלוף|מדי|לפני|כל|עד|במהלך|מקץ)"
    "(?: פרק זמן של| תקופה (?:של|בת))?"
)
# "less", "shall be deducted"
DEDUCTS = cue("ניכוי|נוכ[הו]|לנכות|מנכה|להפחית|יופחתו|קיזוז|[ית]קוזז")
# "less his days in detention", "he was held"
CREDIT = cue(DEDUCTS.pattern, "מעצר|עצור|שהה")
CREDITED = before(
    rf"\w?{DEDUCTS.pattern}(?: (?!וכן)[^\s,]+){{0,5}}?(?: תקופה)?(?: של| בת)?(?<!מעצרו)(?<!המעצר)(?<! ו)"
)
# "44 days of detention", "44 days in which he was held"
OF_DETENTION = after("ה?מעצר", r"(?:\S+ )?(?:בה[םן]|ש?בה|ש) ?(?:היה|שהה|היתה)")
# "up to 6 months": a limit, not a term
UP_TO = before("עד|לפחות|לכל היותר")
# An offence "that carries 3 years or more", in the condition of a suspended term
OR_MORE = after("(?:מאסר )?(?:ומעלה|ויותר|או יותר|ולמעלה)")
CARRIES = before(r"(?:בצי?ד[הון]|ש?עונש[הן]|ש?דינ[הן])(?: \S+){0,3}")
# "5 days a week"
SCHEDULE = after("(?:עבודה )?(?:בשבוע|בכל שבוע)")
# "that is", before the same length in other words
THAT_IS = before("שה[םן]|דהיינו|היינו|קרי|כלומר|לאמור")
# Another case's length: "6 years that were imposed on him in ...", "consecutive to a term of 6 years"
IMPOSED_EARLIER = after(
    "(?:מאסר |המאסר |בפועל |בעבודות שי?רות )*(?:ש|אשר )(?:הוטל|נגזר|הושת|ריצה|מרצה|הוא מרצה)"
)
RUNS_WITH = before(r"ב?(?:חופף|חפיפה|מצטבר|בנוסף|[ית]צטבר\w?) ל(?:עונש |מאסר |בפועל |של |בן )*")

# From here on a sentence only says what follows a default, or how the order is carried out.
WARNING = cue(
    word(
        r"(?:אם|באם|ככל [שו]|במידה [וש]|ו?היה ו) ?(?:\S+ ){0,2}?לא (?![ית]עב)",  # "if he does not"
        "לא [ית](?:שולם|שלם|י?חתו?ם|צהיר|תחייב|עמוד|עשה)",  # "should he not pay, sign, comply"
        "אילולא|אחרת [ית]|[ית]סרב|אם [ית]פר",  # "otherwise", "should he refuse", "if he breaches"
        "בהי?עדר (?:חתימה|תשלום)|ב?אי[ -](?:תשלום|עמידה|ביצוע|חתימה|מילוי)",  # "failing payment"
        "מוזהר|מזהיר|הוזהר|הוסבר|הסברתי|הבהרתי|הובהר|מובהר(?!.{0,60}(?:סה.כ|סך ה))",  # "he is warned"
        "עיכוב (?:ביצוע|ריצוי)|מעכב|זכות (?:ה?ערעור|לערער)",  # a stay, the right to appeal
    )
)

# What the parties and the probation service do: ask, plead, recommend, agree, propose
_ASKS = (
    r"עתר[הו]?|עותר(?:ת|ים)?|[ילת]עתור|יעתרו|עתירת\w*|ביקש[הו]?|בקשת|מבקש(?:ת|ים)?|יבקשו?|טע[ןנ][הו]?|טוענ?[ןת]|תטען"
    "|המלי[ץצ][הו]?|ממלי[ץצ]ה?|הומלץ|הסכימ[הו]|הוסכם|יוסכם|הציע[הו]?|תבע[הו]?|דרש[הו]?"
)
# "was sentenced", "imposed"; but not the noun גזר דין
_SENTENCED = "(?:ני?דו[ןנ]|נגזר|גזר(?![ -]+ה?די[ןנ])|הוטל|הטיל|הושת|השית)(?:[הו]|תי|נו)?(?! בז)"
# An appeal's number or a "v.": a precedent, unless the sentence activates that case's term
CITES = cue(f'{START}[ובל]{{0,2}}(?:ר?ע"פ|עפ"ג)', """(?<= )(?<!"[א-ת] )נ' """)
REPORTED = cue(
    word(
        _ASKS,
        _SENTENCED,
        r"ריצ[הו]|ריצתה|נשא|חוי?יב|נקנס|שילם|לחובת\w*|בעבר\w*",  # his record: served, was fined, in the past
        "הועמד|הוחמר|הופחת|אושר",  # on appeal: was set, raised, cut, upheld
        "[בהלמ]{0,2}מתח[םמ]י?(?! (?:כלא|בית|ב/|בי[^ן]|הכלא))|נע(?:ה|ים)?|לבין",  # the range; not "compound"
        "המי?רבי|המזערי|בצד[הן]|בצי?דה|דינו -|צפוי",  # the statute: the maximum, "is liable to"
    )
    + END,
    CITES.pattern,
)
# These only describe: "the term that was imposed", "as agreed", "at the maximum rate"
DESCRIBES = cue(
    "ש(?:הוטל|נגזר|הושת|גזרתי)", "(?<=אשר )(?:הוטל|נגזר|הושת)", "(?<=כפי )שהוסכם", "(?<=שיעור )ה|(?<=סכום )ה"
)
# "I see no room for a fine", "I refrain"
_DECLINES = word(
    r"לא (?:מצא|ראי|יהיה|יהא|א\w+|[ית]וטל|ניתן)|אי(?:ני|נני|ננו|ן)",
    "נמנע|[אל]ה?י?מנע|שלא ל(?:הוסיף|הטיל|השית|גזור|חייב|פסו|הפעיל)",
)
DECLINES = re.compile(_DECLINES)
NOT_ORDERED = cue(REPORTED.pattern, _DECLINES)
# "no room for a fine, but ...": what follows is ordered after all
BUT = re.compile(word("אך|אולם|אלא|ברם|לפיכך|לכן|על כן|עם זאת|אסתפק|מורה|יעמוד על") + END)
# The list that follows is not the court's
REPORTED_LIST = cue(
    word(_ASKS, _SENTENCED, "הציג[הו]?|הפנ(?:ה|תה)") + END,
    r"סעיף \S+ (?:\S+ ){0,3}קובע|הצעת ה?חוק",  # "section 85 provides", "the bill"
    "(?:פסיקה|פסקי)(?!.{0,300}העונשים)",  # "the case law"
    "ה?(?:הסדר|הסכמ).{0,60}?(?:יוטל|יושת|ייגזר|כולל|כלל|לפיו)",  # "under the bargain there shall be imposed"
)
