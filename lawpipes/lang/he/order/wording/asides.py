"""Lengths that are no punishment, and talk that orders nothing."""

import re

from lawpipes.lang.he.order.wording import END, START, THE_DEFENDANT, after, before, cue, word

# After a length that is no term.
NO_TERM_AFTER = after(
    # "30 days' imprisonment in its place": 30 ימי מאסר תמורתו
    "(?:מאסר )?(?:בפועל |נוספים )?(?:ב?תמור[הת]|תחת[יהםן]|במקומ|כנגד|חלף(?! מאסר עולם)|חלופ|בגינ[וה])",
    "ה?מעצר",  # "44 days of detention": 44 ימי מעצר
    # "44 days in which he was held": 44 ימים בהם שהה במעצר
    r"(?:\S+ )?(?:בה[םן]|ש?בה|ש) ?(?:היה|שהה|היתה)(?! תלוי| עומד)",
    "(?:מאסר )?(?:ומעלה|ויותר|או יותר|ולמעלה)",  # "3 years' imprisonment or more": 3 שנות מאסר ומעלה
    "(?:עבודה )?(?:בשבוע|בכל שבוע)",  # "5 days a week": 5 ימים בשבוע
)
# Before the days in default of a fine.
# "or imprisonment for": או מאסר למשך\x20
IN_DEFAULT_BEFORE = before(
    "(?:או|תמורתו|תחתיו|שאם לא כן|ולחלופין),? "
    r"(?:(?:\S{0,2}מאסר\S?|[ית]\w+|\w?נאשמ?\w+|בפועל|למשך|של|בן|לתקופה|עונש|לרצות|לשאת) ){0,5}",
    "או|/",
)
# The same, in an item of its own. "instead of the fine he shall serve": במקום הקנס ירצה הנאשם\x20
INSTEAD_OF_FINE = before(
    rf"(?:כנגד|חלף|תמורת|במקום) (?:תשלום )?ה?קנס(?: ?[:-])?(?: [ית]\w+)?(?: {THE_DEFENDANT})?"
)
# "within": תוך; "after a period of": לאחר תקופה של
DEADLINE = before(
    "[וש]?(?:ב?תוך|כעבור|בעוד|לאחר|ב?תום|מתום|בחלוף|מדי|לפני|כל|עד|במהלך|מקץ)"
    "(?: פרק זמן של| תקופה (?:של|בת))?"
)
# "less": בניכוי; "shall be deducted": ינוכו
DEDUCTS = cue("ניכוי|נוכ[הו]|לנכות|מנכה|להפחית|הפחתה של|יופחתו|קיזוז|[ית]קוזז")
# "less his days in detention": בניכוי ימי מעצרו; "he was held": היה עצור
CREDIT = cue(DEDUCTS.pattern, "מעצר|עצור|שהה")
# "less a period of": בניכוי תקופה של
CREDITED = before(
    rf"\w?{DEDUCTS.pattern}(?: (?!וכן|ו?מאסר)[^\s,;]+){{0,5}}?(?: תקופה)?(?: של| בת)?"
    "(?<!מעצרו)(?<!המעצר)(?<! ו)"
)
# A limit, or what is not imposed.
# "up to": עד; "at least": לפחות; "instead of": חלף
UP_TO = before("עד|לפחות|לכל היותר|חלף|במקום")
# What a term replaces. "instead of 6 months of service work": במקום 6 חודשי עבודות שירות
INSTEAD_OF_TERM = re.compile(
    r"(?:חלף|במקום) (?:(?:\S+ ){1,2}חו?דשי|(?:עונש )?ה?מאסר|עבודו?ת)(?:(?!ירוצ|ירצה|\d)[^,;)-]){0,50}"
)
# "a range of between 10 and": מתחם שבין 10 ועד; "runs between": נע בין
BOUND_OF_RANGE = before(r"ש?בין(?: \S+){1,4}? (?:ו?עד|ל|לבין)", "נע בין")
# In the condition of a suspended term.
# "an offence whose penalty is imprisonment of": עבירה שדינה מאסר של
CARRIES = before(r"(?:בצי?ד[הון]|ש?עונש[הן]|ש?דינ[הן])(?: \S+){0,3}")
# "the maximum penalty for it is": שהעונש המרבי בגינה הוא; "the penalty beside it is": שהעונש שלצידה, הנו
STATUTORY = before(
    r"[וש]?ה?עונש (?:\S+ ){0,2}(?:המי?רבי|המזערי|ש?[לב]צי?ד[הן]),?(?: \S+){0,4} (?:הוא|הי?נו|עומד על)"
)
# Before a sentence from another case. "who is serving": המרצה; "who was sentenced to": שנדון ל
UNDERGOES = before(
    "[הוש]?(?:מרצה|ריצה|ריצוי|נושא)(?: כעת| כיום)?(?: עונש(?: של)?)?", "(?:ש|אשר )ני?דון(?: בעבר)?"
)
# Before the same length in other words.
# "that is": דהיינו
THAT_IS = before("שה[םן]|דהיינו|היינו|קרי|כלומר|לאמור")
# Another case's length.
# "6 years in prison that were imposed on him": 6 שנות מאסר שהוטלו עליו
IMPOSED_EARLIER = after(
    "(?:מאסר |המאסר |בפועל |בעבודות שי?רות )*(?:ש|אשר )(?:הוטל|נגזר|הושת|ריצה|מרצה|הוא מרצה)"
)
# "consecutive to a term of": במצטבר לעונש מאסר של\x20
RUNS_WITH = before(r"ב?(?:חופף|חפיפה|מצטבר|בנוסף|[ית]צטבר\w?) ל(?:עונש |מאסר |בפועל |של |בן )*")

# A sentence that only says how a sum is paid, and gives no sum in all.
# "the fine shall be paid in 4 instalments": הקנס ישולם ב-4 תשלומים; "should one be unpaid": היה ואחד לא ישולם
PAYMENT_PLAN = re.compile(
    r"(?:ה(?:(?P<fine>קנס)|(?P<restitution>פיצוי)) ישולם"
    r"|(?:את )?ה(?:קנס|פיצוי|תשלום)(?: הראשון)? (?:ישולם|יקוזז|ניתן)|היה ואחד|לא ישולם|אי תשלום)"
    r"(?!.*(?:₪|ש\"ח|שקל|סך|מאסר [^תכ]))"
)
# From here on a sentence only says what follows a default, or how the order is carried out.
# "if he does not pay": אם לא ישלם; "the defendant is warned": הנאשם מוזהר; "the right to appeal": זכות ערעור
WARNING = cue(
    word(
        r"(?:אם|באם|ככל [שו]|במידה [וש]|ו?היה ו) ?(?:\S+ ){0,2}?לא (?![ית]עב)",  # "if he does not"
        "לא [ית](?:שולם|שלם|י?חתו?ם|צהיר|תחייב|עמוד|עשה)",  # "should he not pay, sign, comply"
        "אילולא|אחרת [ית]|[ית]סרב|אם [ית](?:פר|עשה כן)",  # "otherwise", "should he refuse", "if he breaches"
        "בהי?עדר (?:חתימה|תשלום)|ב?אי[ -](?:תשלו[םמ]|עמידה|ביצוע|חתימה|מילוי)",  # "failing payment"
        "הימנעות מ(?:תשלום|חתימה)|סירוב לחתום",  # "a refusal to sign"
        "מוזהר|מזהיר|הוזהר|הוסבר|הסברתי|הבהרתי|הובהר|מובהר(?!.{0,60}(?:סה.כ|סך ה))",  # "he is warned"
        "עיכוב (?:ביצוע|ריצוי)|מעכב|זכות (?:ה?ערעור|לערער)",  # a stay, the right to appeal
    )
)

# What the parties and the probation service do: ask, plead, recommend, agree, propose
_ASKS = (
    r"עתר[הו]?|עותר(?:ת|ים)?|[ילת]עתור|יעתרו|עתירת\w*|ביקש[הו]?|בקשת|מת?בקש(?:ת|ים)?|[אנ]בקש|יבקשו?|טע[ןנ][הו]?|טוענ?[ןת]|תטען"
    "|המלי[ץצ][הו]?|ממלי[ץצ]ה?(?!.? לחבר)|הומלץ|ממליצים|נמליץ"
    "|הסכימ[הו]|הוסכם|יוסכם|הציע[הו]?|תבע[הו]?|דרש[הו]?"
)
# "was sentenced", "imposed"; but not the noun גזר דין
_SENTENCED = "(?:ני?דו[ןנ]|נגזר|גזר(?![ -]+ה?די[ןנ])|הוטל|הטיל|הושת|השית)(?:[הו]|תי|נו)?(?! בז)"
# A precedent, unless the sentence activates that case's term.
# "in criminal appeal 1/20": בע"פ 1/20; "Doe v. the State": פלוני נ' מדינת ישראל
CITES = cue(f'{START}[ובל]{{0,2}}(?:ר?ע"פ|עפ"ג)', """(?<= )(?<!"[א-ת] )נ' """)
# "the prosecutor asked": התובעת עתרה; "he was sentenced": הוא נדון; "the range": המתחם
# "between 3 and 9": בין 3 ל-9
REPORTED = cue(
    word(
        _ASKS,
        _SENTENCED,
        r"ריצ[הו]|ריצתה|נשא|חוי?יב|נקנס|שילם|ביצע|לחובת\w*|בעבר\w*",  # his record: served, was fined
        "הועמד|הוחמר|הופחת|אושר",  # on appeal: was set, raised, cut, upheld
        "[בהלמ]{0,2}מתח[םמ]י?(?! (?:כלא|בית|ב/|בי[^ן]|הכלא))|נע(?:ה|ים)?|לבין",  # the range; not "compound"
        r"ש?בין(?= \S+ (?:\S+ ){0,3}?(?:ל-? ?\d|ו?עד ))",  # "between 3 and 12 months"
        r"קובעת? (?:\S+ )?עונש|המחוקק (?:קבע|ראה|ייחד|הועיד)|הקבוע ב(?:צד|חוק)|ה?מזערי",  # the law provides
        "לדעת[הו]",  # "in her view"
        "המי?רבי|בצד[הן]|בצי?דה|דינו -|צפוי",  # the statute: the maximum, "is liable to"
    )
    + END,
    CITES.pattern,
)
# "The defendant is sentenced to" may be this court's own words; these are not.
# "asked for": עתרה; "in the past": בעבר; "the appellant": המערער; "in another case": במקרה אחר
ANOTHER_VOICE = cue(
    word(_ASKS, r"ריצ[הו]|לחובת\w*|בעבר\w*|[בהל]?מתחם|המי?רבי|המזערי|בצי?ד[הן]?|דינ[וה](?! של)|צפוי") + END,
    "מערער|משיב|בשנת|במקרה (?:אחר|נוסף|דומה|ש|ה?הוא)|באותו (?:ענ|מקרה)|בפרשת",
    "לטעמ[הו]|סני?גור|תביעה|שותפ|מדיניות|קובע:|הצעת ה?חוק|תלוי ועומד",
    r"(?:נגזר|הושת|הוטל)\w? עלי[וה]|מדובר היה|לא [אנ]וכל|לא ניתן|עמדתי|לדעתי|דעת חבר",
    # a party speaks, or is spoken of
    "[אנ]בקש|לשיטת|לדברי[וה]|לגישת|מנגד|הגנה|מאשימה|התובע|המדינה",
    'עו"ד|(?<!אני )(?<!אנו )סבו?ר(?! אני|ים|ני)',
    # "were it not for"; another court; a term that he is serving, or that the offence carries
    r"אלמלא|לולא|ראוי היה|ערעור|העליון|קמא|\bשם [נקהד]",
    "בעניי?ן (?:פלוני|אלמוני)|מרצה|נושאת|בגין כך",
    "מיעוט|(?:הייתי|היינו) (?:גוזר|מטיל|משית|מציע|מסתפק|ד[ןנ])|מחוקק|לדעת[הו]",
    CITES.pattern,
    r"^\S{0,2} ?\d+/\d\d\b|^(?:\d{4}|0\d)?\)",  # what a splitter leaves of a citation
)
# "asks to impose": אבקש לגזור; "we recommend imposing": אנו ממליצים להטיל
ASKS_TO = re.compile(word(_ASKS) + r" (?:\S+ )?ל(?:גזור|הטיל|השית)")
# Just after a verb of command. "on the witness": אני מטיל על העד קנס; "the State": אני מחייב את המדינה לשלם
BINDS_ANOTHER = cue(
    r"(?:\S+ ){1,2}(?:על|את) (?:ה(?:עדה?|ערב|מדינה|מאשימה|משטרה|מתלוננ?[ןת]|סני?גור(?:ית)?)|עורך הדין) "
)
# A speaker in a transcript. "counsel for the defendant:": ב"כ הנאשם: אני מציע
PARTY_SPEAKS = cue('(?:^|\n)(?:ה(?:תובעת?|סני?גור(?:ית)?|צדדים)|ב"כ [^:\n]{3,20}) ?:[ \n][^\n]*\\Z')
# Just before a sentencing verb.
# "asks that we": מבקשת כי\x20
ASKS_THAT = re.compile(word(_ASKS) + r" (?:[^\s,]+ ){0,4}כי (?:לא )?$")
# These only describe.
# "the term that was imposed": המאסר שהוטל; "at the maximum rate": בשיעור המרבי
DESCRIBES = cue(
    "ש(?:הוטל|נגזר|הושת|גזרתי)",
    "(?<=אשר )(?:הוטל|נגזר|הושת)",
    "(?<=כפי )ש",
    "(?:(?<=עבירות )|(?<=עבירה )|(?<=מעשים ))שביצע",  # "the offences that he committed"
    "(?<=שיעור )ה|(?<=סכום )ה",
    "(?<=את העונש )ה|(?<=רבי )הקבוע",
)
# Also the past tense, but a precedent's condition is not spelt out.
# "is also sentenced to": נדון גם ל
IS_SENTENCED = cue("ו?ני?דו(?:ן|נה) (?:גם |בנוסף )?ל")
# "I see no room for a fine", "I refrain"
_DECLINES = word(
    r"לא (?:מצא|ראי|הוספ|יהיה|יהא|א\w+|[ית]וטל|ניתן)|אי(?:ני|נני|ננו|ן(?! מנוס| ברירה))",
    "רשאית? ל(?:תבוע|המיר)",  # "may sue for", "may convert"
    "נמנע|[אל]ה?י?מנע|שלא ל(?:הוסיף|הטיל|השית|גזור|חייב|פסו|הפעיל)",
)
# "I have seen no room for a fine": לא מצאתי מקום לקנס; "I shall refrain": אמנע
DECLINES = re.compile(_DECLINES)
# "counsel asked": הסניגור ביקש; "I do not impose": אינני מטיל
NOT_ORDERED = cue(REPORTED.pattern, _DECLINES)
# What follows is ordered after all.
# "no fine, but": אין מקום לקנס, אך
BUT = re.compile(
    word(
        "אך|אולם|אלא|ברם|לפיכך|לכן|על כן|עם זאת|אסתפק|מורה|יעמוד על|אני מעמיד|(?<=, )(?:אני )?מחייבת?",
        "ואני דנ?[ןה]",
    )
    + END
)
# After a sentencing verb and an aside, up to the first letter of the quantity.
# "the following punishments:": הבאים: 8; ", a term of": , עונש מאסר של 8
ENDS_ASIDE = cue(r"(?:: |,(?<!\d,) )(?:\S{1,2}[.)] )?(?:ל?(?:עונש|מאסר|קנס|צו) (?:\S+ ){0,4})?(?:ל-? ?)?.$")
# The grounds that lead to a command. They name no quantity, no party's request and no earlier term.
# "since he has no income, he shall pay": ג. מאחר שאין לו הכנסה, הוא ישלם קנס
GROUNDS_FIRST = re.compile(
    r"(?:\S{1,3}[.)] )?(?:מאחר|הואיל|משום|מ?כיוו?ן|בשל|לאור|ל?נוכח|בהתחשב|בשים לב|בהתאם|בהינתן|כפי|לבקשת"
    "|למרות|(?:על )?אף|על מנת|כדי) "
    rf"(?:(?!חודש|שנ(?:ה|ות|ים|תיים){END}|₪|שעות|מותנ|תנאי|מצטבר|חופף"
    rf"|(?:{_ASKS}) (?:\S+ ){{0,3}}(?:כי|ש[יתה])|לפי[וה]|[:;]).){{1,250}}?, "
    "(?=(?:הנאשמ?[םת] |ה[וי]א )?[ית](?:שלם|פצה|רצה|י?שא|בצע) |י(?:וטל|ושת) |הקנס יעמוד|אני (?:מחייב|מפעיל))"
)
# Then the quantity may be another's. "lighter than": קל מזה; "between": נע בין 3; "that": ביקש כי ירצה
COMPARES = cue(word("(?:קל|נמוך|חמור|גבוה|פחות)(?: יותר)? מ|(?:בין|כי|לפי[וה]|במקום|חלף|לעומת) "))
# After a sum that the parties agreed on. "and I oblige him to pay it": ואני מחייבת אותו לשלמו
ADOPTS = cue(r"וכך (?:אני|אנו) מור|ו(?:אני|אנו) מחייב\w* [^.]{0,15}(?:לשלמ[וה]|בתשלומ[וה]|בכך)")
# The list that follows is not the court's.
# "the parties agreed on": הצדדים הסכימו על; "section 85 provides": סעיף 85 קובע
REPORTED_LIST = cue(
    word(_ASKS, _SENTENCED, "הציג[הו]?|הפנ(?:ה|תה)|יוד[הו]") + END,
    r"סעיף \S+ (?:\S+ ){0,3}קובע|הצעת ה?חוק",  # "section 85 provides", "the bill"
    "(?:פסיקה|פסקי)(?!.{0,300}העונשים)",  # "the case law"
    "ה?(?:הסדר|הסכמ).{0,60}?(?:יוטל|יושת|ייגזר|כולל|כלל|לפיו)",  # "under the bargain there shall be imposed"
)
