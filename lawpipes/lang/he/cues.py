"""The Hebrew keywords and cue lists of the punishment-sentence classifier.

The weights of a trained classifier follow the order of these lists, so retrain after changing it.
"""

from lawpipes.lang.cues import Cues, Hint, Role

KEYWORDS = {
    "ס": ("מאסר", "קנס", "פסיל"),  # imprisonment, fine, licence ban
    "צ": ("פיצוי", 'של"צ', "צו מבחן", "ירצה"),  # restitution, community service, probation, "shall serve"
    "חי": ("התחייבות", "חילוט"),  # bond, forfeiture
    "על": ("על תנאי", "לתועלת"),  # suspended, "for the benefit" of the public
}

# The conjunction, the article, "that" and the prepositions are written on the word: ולמאסר "and to prison"
PREFIXES = ("", "ו", "ה", "ב", "ל", "ש", "מ", "וה", "וב", "ול", "וש", "שה", "שב", "מה")

WORDS = {
    # The paper's strong positive list, the court's verbs in the present: אני גוזר "I sentence"
    "imposes": "גוזר גוזרת גוזרים מטיל מטילה מטילים משית משיתה משיתים דן דנה דנים מחליט מחליטה מחליטים",
    # Its moderate positive list, the infinitives: לגזור "to sentence"
    "to_impose": "לגזור להטיל להשית לדון",
    # Its strong negative list: עתרה "petitioned", ביקש "asked", טען "argued"
    "asks": "עתר עתרה עתרו עותר עותרת עותרים יעתור תעתור יעתרו עתירת עתירה ביקש ביקשה ביקשו מבקשת בקשת טען "
    "טענה טענו טוען טוענת יטען תטען לטענת לטענתו לטענתה לדבריו לדבריה לשיטתו לשיטתה לגישתו לגישתה עמדת",
    # הסנגור "defence counsel", המאשימה "the prosecution"
    "party": 'ב"כ מאשימה תביעה תובע תובעת סנגור סניגור סנגורית סניגורית סנגורו סניגורו הגנה צדדים',
    # שירות המבחן המליץ "the probation service recommended"
    "recommends": "המליץ המליצה המליצו ממליץ ממליצה ממליצים המלצה המלצת המלצתו הומלץ",
    # הוסכם "it was agreed", הסדר "bargain"
    "agreed": "הסדר הוסכם הסכימו הסכמה סוכם מוסכם",
    # מתחם העונש "the sentencing range", נע בין "runs between", העונש המרבי "the maximum"
    "range": "מתחם מתחמי מתחמים נע לנוע ינוע טווח מרבי מירבי מזערי מינימום מחוקק",
    # ע"פ "criminal appeal", נ' "v.", המערער "the appellant"
    "citation": 'ע"פ רע"פ עפ"ג ת"פ תפ"ח ע.פ. ת.פ. נ\' בנבו] בנבו) בנבו',
    "appellant": "מערער מערערת מערערים משיב משיבים ערעור ערעורו קמא עליון מחוזי",
    # נדון "was sentenced", הושתו "were imposed"
    "was_sentenced": "נדון נידון נדונה נידונה נדונו נידונו "
    "נגזר נגזרו הושת הושתו הוטל הוטלו גזר השית הטיל הורשע",
    # לחובתו "on his record", ריצה "served", תלוי ועומד "is pending"
    "record": "לחובתו לחובתה לחובת עברו בעבר קודמות קודמים קודם ריצה ריצתה מאסרים מאסריו תלוי תלויים בשנת",
    # יתייצב "shall report", תשלומים "instalments", יקוזז "shall be set off"
    "procedure": "יתייצב תתייצב להתייצב יחל יתחיל תחילת ישולם ישולמו תשלומים תשלום יקוזז תקוזז יופקד יפקיד "
    "מזכירות מוזהר הוזהר מובהר הוסבר יועבר תיחתם שובר שוברים יימנה תימנה עיכוב ייאסר יאסר",
    # אני "I", הנני "I hereby", בזאת "hereby"
    "first_person": "אני הנני אנו הננו בזאת בזה החלטתי מורה",
    # לפיכך "therefore", העונשים הבאים "the following punishments"
    "concludes": "לפיכך סוף הבאים כדלקמן כדלהלן",
    "prison": "מאסר",
    # בפועל "actual", ירצה "shall serve", בניכוי "less" the days in detention
    "served": "בפועל לריצוי ירצה תרצה ירוצה ירוצו בניכוי",
    # על תנאי "suspended", לבל יעבור "lest he commit"
    "suspended": "תנאי על-תנאי מותנה מותנים יעבור תעבור לבל",
    # מפעיל "activate", במצטבר "consecutively", סה"כ "in all"
    "activates": 'מפעיל מפעילה מפעילים הפעלת הפעלה יופעל מופעל במצטבר בחופף סה"כ הכל הכול',
    # קנס "fine", תמורתו "in its place"
    "fine": "קנס תמורתו תמורתם תחתיו",
    # פיצוי "restitution", של"צ "community service", פסילה "ban", התחייבות "bond"
    "ancillary": 'פיצוי פיצויים של"צ תועלת פסילה פסילת התחייבות צו',
    # מורה על חילוט "I order the forfeiture of"
    "forfeits": "חילוט יחולט יחולטו",
    # אינני מטיל "I do not impose", לא מצאתי "I have not seen fit"
    "declines": "אינני איני אמנע נמנע נמנעת מצאתי ראיתי",
    # חודשי "months of", שנתיים "two years"
    "time_unit": "חודש חודשי חודשים חודשיים חדשי חדשים שנה שנת שנות שנים שנתיים יום ימי ימים",
    # בסך "in the sum of", ש"ח "shekels"
    "money": 'סך ש"ח ₪ שקלים',
}

# The paper's moderate negative list: the marks of a docket number, ע"פ (חי') 123/20
MARKS = {"slash": "/", "bracket": "("}

HINTS = (
    Hint("declines", Role.OTHER, "order"),
    Hint("forfeits", Role.ANCILLARY, "order"),
    Hint("procedure", Role.PROCEDURE, "order"),
    Hint("suspended", None, "order"),
    Hint("activates", None, "order"),
    Hint("citation", Role.PRECEDENT, "opening"),
    Hint("asks", Role.REQUEST),
    Hint("citation", Role.PRECEDENT),
    Hint("recommends", Role.REQUEST),
    Hint("party", Role.REQUEST),
    Hint("record", Role.RECORD),
    Hint("appellant", Role.PRECEDENT),
    Hint("agreed", None),
    Hint("party", None, "opening"),
    Hint("range", Role.RANGE),
    Hint("was_sentenced", Role.PRECEDENT),
)

CUES = Cues(KEYWORDS, WORDS, PREFIXES, MARKS, HINTS)
