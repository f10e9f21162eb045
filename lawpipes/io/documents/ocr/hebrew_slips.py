"""What Tesseract regularly makes of David, the typeface of Israel's courts."""

import re

PREFIXES = "[ובלמשהכ]{0,3}"
# The last letter ם is read as ס, or as both.
BOTH_LETTERS = re.compile("(?:םס|(?<=[א-ת][ישהול])(?<![ובלמשהכ][ובלמשהכ])סם)(?![א-ת])")
LAST_SAMEKH = re.compile("[א-ת]+ס(?![א-ת\"'])")
# A plural, a plural's possessive, or a common word: חודשיס "months", עליהס "on them", מתוכס "of which"
ENDS_IN_MEM = re.compile(
    rf"[א-ת]*[א-ת][יהת]ס|{PREFIXES}(?:נאש|תוכ|יו|ע|ג|א|ה|ש|ס|מתח|אישו|ול|גר|נגר|אד|שלו|מקו|שיקו|אול|של|ישל|ישול|תשלו|"
    r"סכו|קוד|טר|פע|תו|אינ|עצמ|פורס|פרסו|התא|גור|חלק|כול|מעצר|שחרור|עונש|הרשע|מאסר)ס"
)
# "cannabis", "base", "pocket", "card", "brought in", "established", "enlisted", "printout" and so on
ENDS_IN_SAMEKH = re.compile(rf"{PREFIXES}(?:קא?נא?בי|בסי|כי|כרטי|[ית]?כני|[מל]בו?ס|ת?גו?יי?|תדפי|עמי|מא|כע)ס")
# The mark of an abbreviation is read as two letters or two apostrophes: שייח for ש"ח, "shekels"
ABBREVIATIONS = [
    'ש"ח',
    'ב"כ',
    'ת"פ',
    'תפ"ח',
    'ע"פ',
    'רע"פ',
    'עפ"ג',
    'עו"ד',
    'עוה"ד',
    'ע"י',
    'בע"מ',
    'ביהמ"ש',
    'ביה"מ',
    'הנ"ל',
    'סה"כ',
    'של"צ',
    'אב"ד',
    'ת"ז',
]
MISREAD_ABBREVIATION = re.compile(
    rf"(?<![א-ת]){PREFIXES}(?:{'|'.join(word.replace(chr(34), 'יי') for word in ABBREVIATIONS)})(?![א-ת])"
)


def mended(word: str) -> str:
    word = MISREAD_ABBREVIATION.sub(lambda found: found[0].replace("יי", '"', 1), word.replace("''", '"'))
    return LAST_SAMEKH.sub(_with_last_letter, BOTH_LETTERS.sub("ם", word))


def _with_last_letter(found: re.Match[str]) -> str:
    word = found[0]
    return f"{word[:-1]}ם" if ENDS_IN_MEM.fullmatch(word) and not ENDS_IN_SAMEKH.fullmatch(word) else word
