"""A list item's number in each of Word's styles that these courts use."""

from string import ascii_lowercase, ascii_uppercase

ALPHABETS = {
    "lowerLetter": ascii_lowercase,
    "upperLetter": ascii_uppercase,
    "hebrew2": "אבגדהוזחטיכלמנסעפצקרשת",
    "aiueoFullWidth": "アイウエオカキクケコサシスセソタチツテトナニヌネノ",
    "irohaFullWidth": "イロハニホヘトチリヌルヲワカヨタレソツネナラム",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
}
ROMAN = ("x xx xxx xl l lx lxx lxxx xc", "i ii iii iv v vi vii viii ix")
HAN = ("十 二十 三十 四十 五十 六十 七十 八十 九十", "一 二 三 四 五 六 七 八 九")
# The signs for 10 to 90, and for 1 to 9.
TENS_AND_UNITS = {
    "hebrew1": ("י כ ל מ נ ס ע פ צ", "א ב ג ד ה ו ז ח ט"),
    "lowerRoman": ROMAN,
    "upperRoman": (ROMAN[0].upper(), ROMAN[1].upper()),
    "japaneseCounting": HAN,
    "chineseCounting": HAN,
    "chineseCountingThousand": HAN,
}
# Hebrew writes these as 9+6 and 9+7.
IRREGULAR = {("hebrew1", 15): "טו", ("hebrew1", 16): "טז"}
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def spell(number: int, style: str) -> str:
    """Digits serve for other styles, and past the end of an alphabet."""
    if style == "none":
        return ""
    if 0 < number <= len(ALPHABETS.get(style, "")):
        return ALPHABETS[style][number - 1]
    if style in TENS_AND_UNITS and 0 < number < 100:
        tens, units = (["", *signs.split()] for signs in TENS_AND_UNITS[style])
        return IRREGULAR.get((style, number), tens[number // 10] + units[number % 10])
    return str(number).translate(FULL_WIDTH) if style == "decimalFullWidth" else str(number)
