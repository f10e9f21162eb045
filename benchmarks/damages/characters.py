"""What encodings, fonts, scanners and typists do to single characters."""

import re
import unicodedata

from benchmarks.damages.cases import Case, Damage, in_hebrew

CODE_PAGE = {"he": "cp1255", "ja": "cp932", "zh": "gbk", "zh_tw": "cp950"}
RADICALS = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(0x2F00, 0x2FD6)} | {
    "民": "⺠"
}
COMPATIBILITY = {unicodedata.normalize("NFC", chr(code)): chr(code) for code in range(0xF900, 0xFA6E)}
HALF_WIDTH = {unicodedata.normalize("NFKC", chr(code)): chr(code) for code in range(0xFF61, 0xFF9E)}
# Letters that a scanner takes for each other
SCANNED = dict(
    zip(
        "דרוןהחבכסם月日年一十千万円元役刑処处予年拾參",
        "רדןוחהכבםס目曰牟—卞干方内无没刊拠外子午抬叁",
        strict=True,
    )
)


def _digits(first: str) -> dict[str, str]:
    return {digit: chr(ord(first) + int(digit)) for digit in "0123456789０１２３４５６７８９"}


def _as_western(case: Case, code_page: str) -> str:
    """As Windows shows it, which keeps the five bytes that its code page lacks."""
    data = case.text.encode(code_page, "ignore")
    return "".join(bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in data)


CHARACTERS: dict[str, Damage] = {
    "invisible characters": lambda c: c.sprinkled(
        "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\u202b\0", 0.05
    ),
    "Word's hyphens": in_hebrew(lambda c: re.sub(r"(?<=[\dא-ת])-(?=[\dא-ת])", "\x1e", c.text)),
    "odd spaces": lambda c: re.sub(" ", lambda _: c.random.choice(" \xa0\u2003\u2009\t\u3000"), c.text),
    "other digits": lambda c: c.swapped(_digits(c.random.choice("0０٠𝟎"))),
    "letters for digits": lambda c: re.sub(r"(?<=\d)0|1(?=\d)", lambda m: "Ol"[int(m[0])], c.text),
    "radicals": lambda c: c.swapped(RADICALS),
    "compatibility forms": lambda c: (
        c.swapped(COMPATIBILITY | HALF_WIDTH).replace("令和", "㋿").replace("אל", "ﭏ")
    ),
    "NFD": lambda c: unicodedata.normalize("NFD", c.text),
    "NFKC": lambda c: unicodedata.normalize("NFKC", c.text),
    "vowel points": lambda c: re.sub("[א-ת]", lambda m: m[0] + c.random.choice("\u05b4\u05b7\u05bc"), c.text),
    "blank letters": lambda c: re.sub(" ", lambda _: c.random.choice(" \u2800\u3164"), c.text),
    "scanner's specks": lambda c: c.sprinkled("·'`~_^|", 0.01),
    "capitals for digits": lambda c: c.swapped({"5": "S", "8": "B", "2": "Z"}, 0.15),
    "shekel sign lost": lambda c: c.text.replace("₪", c.random.choice("?¤")),
    "simplified forms": lambda c: c.swapped(dict(zip("懲処罰猶執處緩萬", "惩处罚犹执处缓万", strict=True))),
    "Western punctuation": lambda c: c.swapped(dict(zip("，。、：；（）「」“”", ',.,:;()""""', strict=True))),
    "typographer's marks": lambda c: c.swapped({'"': "”", "'": "’", "-": "–", ",": "‚", " ": "\u200a"}),
    "no final letters": lambda c: c.swapped(dict(zip("םןץףך", "מנצפכ", strict=True))),
    "Latin look-alikes": lambda c: c.swapped(
        {"ס": "o", "ו": "l", "ן": "|", "一": "-", "〇": "O", "十": "+"}, 0.1
    ),
    "scanner's slips": lambda c: c.swapped(SCANNED, 0.02),
    "mojibake": lambda c: c.text.encode().decode(
        c.random.choice(("cp1252", "latin-1", CODE_PAGE[c.lang])), "replace"
    ),
    "shown as Latin-1": lambda c: _as_western(c, c.random.choice(("utf-8", CODE_PAGE[c.lang]))),
    "wrong code page": lambda c: c.text.encode(CODE_PAGE[c.lang], "replace").decode(
        c.random.choice(("latin-1", "cp1251", "utf-8", "gbk" if c.lang != "zh" else "cp932")), "replace"
    ),
    "stray spaces": lambda c: c.sprinkled(" ", c.random.choice((0.005, 0.02, 0.05))),
    "spaces in numbers": lambda c: re.sub(r"(?<=[\d,])(?=\d)", lambda _: c.random.choice(("", " ")), c.text),
    "letter spacing": lambda c: " ".join(c.text),
    "emoji": lambda c: c.around_penalties("{}🔒", "📌 {}"),
    "doubled characters": lambda c: c.swapped({char: char * 2 for char in c.text}, 0.01),
}
