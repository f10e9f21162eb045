"""The words of a Hebrew order, and the slips of one letter that stand for them."""

from collections.abc import Callable, Iterator, Set
from functools import cache, lru_cache


def _words(words: str) -> frozenset[str]:
    return frozenset(words.split())


# The words of an order, which must be whole even where a text has them only once.
ORDER_WORDS = _words(
    """מאסר מאסרים תנאי מותנה מותנים בפועל חודש חודשי חודשים חודשיים שנה שנת שנות שנים שנתיים ימי ימים
    חדשי חדשים
    שעות קנס פיצוי פיצויים ישלם תשלם שירות עבודות לתועלת ציבור מבחן פסילה התחייבות תמורתו גוזר גוזרת
    גוזרים מטיל מטילה מטילים מפעיל מפעילה מפעילים הפעלת מצטבר חופף ריצוי ירוצה ירוצו ירצה יתרה נאשם
    נאשמת נאשמים עונש עונשים הבאים כדלקמן למשך תקופה מעצרו ניכוי עולם אחד אחת שניים שתיים שלושה שלוש
    ארבעה ארבע חמישה חמש שישה שבעה שבע שמונה תשעה תשע עשרה עשר עשרים שלושים ארבעים חמישים שישים שבעים
    שמונים תשעים מאה מאות אלף אלפים חצי ערעור מערער
    לא תוכם תוכן תרוצה יחודש יוארך"""
)
# Those whose loss changes a record
TELLING = _words(
    """חודשיים
    מאסר תנאי בפועל חודש חודשי חודשים שנות שנים שנתיים קנס פיצוי שירות עבודות מותנה גוזר מצטבר חופף
    נאשם שעות ישלם"""
)
# Those that are known with a letter lost, doubled or moved, too
DISTINCT = _words(
    """מאסר תנאי בפועל חודשי חודשים שנתיים פיצוי עולם לפצות ירוצה ירוצו ארבעה ארבעים חמישים שלושים"""
)
# The pieces and slips of all these that are words themselves
REAL_WORDS = _words(
    """אשם גוזז דות ודות ועל ושלם חוד חודשו חידש יים ירות ישל כפועל מות נות עבוד פועל פיצוץ צטבר רות שגות שגים
    שורות שים שיר שירו שלם שני שנית שנת שנתי תודש תנה
    אסר מסר מאס מארס אמסר תנא תאי נאי חדשי חדשים חושים חושדים פיצויי צולם עלום עילם עול ולם עלם עום פלצות פצות
    לצפות רוצה ירצו רוצו ארעה ארבה ארבים חמישי חמשים חמושים שלשים
    פיצו תניא תני ורוצה ורוצו רבעים שלישים בועל וחדשים תנאיי תאני"""
)
# The commonest words around an order's items. Where several lack a letter, so may its numbers.
COMMON = _words(
    """יעבור עבירה העבירות שחרורו המסוכנים פקודת תקופה לתקופה והתנאי התנאי ערעור המחוזי מהיום מעצרו בניכוי
    חודשים שנים מיום מסוג בתוך תוך זכות בפועל לפי לחוק היום ניתן שירות בסעיף
    רישיון נהיגה הסמים לביצוע המוצגים יושמדו הצדדים לבית פיצוי ירוצו מותנה ביום ימים אותם
    תמורתו ישולם תשלומים ורצופים הורשע ויורשע העונשין אלימות התחייבות עבודות לריצוי שנתיים"""
)
# What is left of these that is a word too
SOUND_WORDS = _words(
    """עבור עברה העבירת העברות שחרור פקדת תקפה לתקפה ערער מעצר תמורת ישלם שולם רצופים תשלמים הרשע יורשע
    אלמות אלימת התחיבות עבודת עובדות עבדות שנתים העונשי התחייבת התנא המחוז ורצפים לרצוי בנכוי יעבר
    רשיון רישין רישון נהגה הסמם ושמדו ישמדו המצגים לבת פצוי פיצו ירצו רוצו מתנה בום בים אתם לבצוע
    התנאי מים מום המסכנים שירת חדשים נית נתן שרות הים"""
)
# The phrases that say what an item is, and are known with their space lost too
PHRASES = """קנס בסך,קנס בסכום,קנס כספי,פיצוי בסך,עבודות שירות,חודש מאסר,חודשי מאסר,חודשים מאסר,חודשיים מאסר
    ,שנות מאסר,ימי מאסר,מאסר בפועל,מאסר על,על תנאי,מאסר מותנה,מאסר למשך,מאסר לתקופה,לריצוי בפועל,על הנאשם
    ,אני גוזר,אני גוזרת,אני מטיל,אני מטילה,אני מפעיל,אני מפעילה,העונשים הבאים,שלוש שנים,תנאי למשך
    ,תוך שלוש,שנים מיום,שנים מהיום,שנים ממועד"""
PREFIXES = "ובלמשהכ"
# Letters that a scanner takes for each other
ALIKE = ("דר", "רך", "ון", "וז", "וי", "הח", "חת", "בכ", "סם", "גנ", "עצ")


@cache
def slips() -> dict[str, str]:
    """The word behind each slip."""
    return _meant(DISTINCT, _mistypings) | _misread()


@cache
def cut_words() -> frozenset[str]:
    """The common words, each without one of its thinnest letters."""
    cut = {word[:at] + word[at + 1 :] for word in COMMON for at, letter in enumerate(word) if letter in "וין"}
    return frozenset(cut - SOUND_WORDS)


@cache
def _misread() -> dict[str, str]:
    plurals = {word for word in ORDER_WORDS if word.endswith("ים")}
    finals = _meant(plurals, lambda word: iter([f"{word[:-1]}ס"]))
    glued = {phrase.replace(" ", ""): phrase for phrase in map(str.strip, PHRASES.split(","))}
    return _meant(TELLING | DISTINCT, _misreadings) | finals | glued


def _meant(words: Set[str], spoilt: Callable[[str], Iterator[str]]) -> dict[str, str]:
    found = {slip: word for word in sorted(words) for slip in spoilt(word) if slip != word}
    return {slip: word for slip, word in found.items() if slip not in REAL_WORDS and not is_order_word(slip)}


def _misreadings(word: str) -> Iterator[str]:
    for pair in ALIKE:
        for right, wrong in zip(pair, pair[::-1], strict=True):
            yield from (
                word[:at] + wrong + word[at + 1 :] for at, letter in enumerate(word) if letter == right
            )


def _mistypings(word: str) -> Iterator[str]:
    for at, letter in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        yield from (before + after, before + letter + letter + after, before + after[:1] + letter + after[1:])


@lru_cache(maxsize=20_000)
def as_meant(word: str) -> str | None:
    """With a prefix, too many real words look mistyped."""
    for prefix in (word[:size] for size in (1, 2)):
        if not prefix.strip(PREFIXES) and (meant := _misread().get(word[len(prefix) :])):
            return prefix + meant
    return slips().get(word)


@lru_cache(maxsize=20_000)
def is_order_word(word: str) -> bool:
    prefixes = min(3, len(word) - len(word.lstrip(PREFIXES)))
    return any(word[skip:] in ORDER_WORDS for skip in range(prefixes + 1))
