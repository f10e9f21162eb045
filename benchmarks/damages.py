"""Ways in which a judgment's text is damaged on its way to us. Each is seeded."""

import csv
import html
import io
import json
import quopri
import random
import re
import textwrap
import unicodedata
import urllib.parse
from collections.abc import Callable, Sequence
from itertools import count, zip_longest
from random import Random
from typing import NamedTuple


class Case(NamedTuple):
    text: str
    lang: str
    random: Random
    other: str  # another judgment

    @property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def wrapped(self, width: int | None = None) -> list[str]:
        """As on a page. Japanese judgments come wrapped, and keep their lines unless a width is given."""
        if self.lang == "he":
            width = width or self.random.randint(60, 100)
            options = {"break_on_hyphens": False, "break_long_words": False}
            return [row for line in self.lines for row in textwrap.wrap(line, width, **options)]  # type: ignore[arg-type]
        return _folded(self.lines, width or (45 if self.lang == "ja" else self.random.randint(26, 40)))

    def sprinkled(self, marks: Sequence[str], rate: float) -> str:
        return "".join(c + self.random.choice(marks) if self.random.random() < rate else c for c in self.text)

    def swapped(self, forms: dict[str, str], rate: float = 1) -> str:
        return "".join(forms[c] if c in forms and self.random.random() < rate else c for c in self.text)

    def paged(self, between: Callable[[int, int], str]) -> str:
        lines, height = self.wrapped(), self.random.randint(6, 30)
        pages = ["\n".join(lines[at : at + height]) for at in range(0, len(lines), height)]
        return "".join(page + between(number, len(pages)) for number, page in enumerate(pages, 1))

    def around_quantities(self, marked: Callable[[str], str]) -> str:
        return QUANTITY.sub(lambda m: marked(m[0]) if self.random.random() < 0.5 else m[0], self.text)

    def around_penalties(self, *forms: str) -> str:
        form = self.random.choice(forms)
        return PENALTY.sub(lambda m: form.format(m[0]) if self.random.random() < 0.4 else m[0], self.text)


# "imprisonment", "fine", "suspended"
PENALTY = re.compile("מאסר|קנס|懲役|[罰罚]金|有期徒刑|[缓緩]刑|猶予")
QUANTITY = re.compile(r"\d[\d,]*\d|\d|[一二两三四五六七八九十壹貳參肆伍陸柒捌玖拾]+(?=[年月个万千萬仟])")
PAGE_OF = {
    "he": "עמוד {} מתוך {}",
    "ja": "{}ページ / {}ページ",
    "zh": "第{}页 共{}页",
    "zh_tw": "第{}頁，共{}頁",
}
HEAD = {
    "he": "בתי המשפט - מערכת ניהול תיקים\nתיק 4471-03-19 מדינת ישראל נ' פלוני",
    "ja": "判例資料　第４４７１号",
    "zh": "青禾法律文库 文书编号4471",
    "zh_tw": "青禾法學資料 編號4471",
}
WEB_PAGE = {
    "he": (
        "דף הבית | חיפוש | התחברות\nשתפו: פייסבוק\n",
        "\nכל הזכויות שמורות 2024 ©\nמנוי ל-12 חודשים: 300 ₪",
    ),
    "ja": ("ホーム > 判例検索 > 詳細\nログイン\n", "\n前のページへ戻る\n年間購読料３万円 © 2024"),
    "zh": ("首页 > 文书检索 > 正文\n登录 注册\n", "\n上一篇 下一篇\n会员一年300元 © 2024"),
    "zh_tw": ("首頁 > 裁判書查詢\n登入\n", "\n回上一頁\n會員一年300元 © 2024"),
}
FOOTNOTE = {
    "he": 'ראו ע"פ 4471/19, פסקה 7.',
    "ja": "判例資料４４７１号７頁参照。",
    "zh": "参见青禾法律文库第7卷。",
    "zh_tw": "參見青禾法學第7卷。",
}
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


def _folded(lines: Sequence[str], width: int) -> list[str]:
    return [line[at : at + width] for line in lines for at in range(0, len(line), width)]


def _digits(first: str) -> dict[str, str]:
    return {digit: chr(ord(first) + int(digit)) for digit in "0123456789０１２３４５６７８９"}


def _ragged(case: Case) -> str:
    rows = []
    for line in case.lines:
        pieces = line.split(" ") if case.lang == "he" else list(line)
        glue = " " if case.lang == "he" else ""
        breaks = ["\n" if case.random.random() < 0.12 else glue for _ in pieces[1:]]
        rows.append("".join(piece + gap for piece, gap in zip(pieces, [*breaks, ""], strict=False)))
    return "\n".join(rows)


def _numbered(case: Case, step: int, form: str) -> str:
    height = case.random.choice((25, 30))
    numbers = (row % height + 1 for row in range(len(case.text)))
    lines = zip(case.wrapped(), numbers, strict=False)
    return "\n".join(line if number % step else form.format(line=line, n=number) for line, number in lines)


def _markdown(case: Case) -> str:
    lines = case.around_quantities("**{}**".format).split("\n")
    return "\n\n".join(f"## {line.strip()}" if 0 < len(line.strip()) < 9 else line for line in lines)


def _overlapping(case: Case) -> str:
    lines = case.wrapped()
    return "\n".join("\n".join(lines[max(0, at - 2) : at + 10]) for at in range(0, len(lines), 10))


def _cut(case: Case, least: float = 0.05) -> str:
    return case.text[: int(len(case.text) * case.random.uniform(least, 1))]


def _paragraphs(text: str) -> str:
    return "".join(f'<p class="a" style="margin:0 4px">{line}</p>' for line in text.split("\n"))


def _escaped(case: Case) -> str:
    return html.escape(case.text).replace(" ", "&nbsp;").replace("\u3000", "&#12288;").replace("×", "&times;")


def _csv_rows(case: Case) -> str:
    table = io.StringIO()
    csv.writer(table).writerows(enumerate(case.lines if case.lang == "he" else case.wrapped()))
    return table.getvalue()


def _page_lost(case: Case) -> str:
    text = re.sub(r"(?m)^- \d+ -$\n?\f?", "", case.text)
    pages = case._replace(text=text).paged("\n- {} -\n\0".format).split("\0")[:-1]
    if len(pages) > 1:
        del pages[case.random.randrange(len(pages))]
    return "".join(pages)


def _overprinted(case: Case) -> str:
    return "\n".join(
        re.sub(r"(\S)", r"\1\1", line) if PENALTY.search(line) and case.random.random() < 0.5 else line
        for line in case.wrapped()
    )


def _two_columns(case: Case) -> str:
    """Read straight across the page."""
    lines = case.wrapped(40 if case.lang == "he" else 20)
    pages = ((lines[at : at + 30], lines[at + 30 : at + 60]) for at in range(0, len(lines), 60))
    return "\n".join("    ".join(row) for page in pages for row in zip_longest(*page, fillvalue=""))


def _without_caption(text: str, lang: str) -> str:
    heading = re.search(r"主\s*文", text)
    return text[{"he": 400, "zh": 60}.get(lang, heading.start() if heading else 0) :]


def _in_hebrew(damage: Callable[[Case], str]) -> Callable[[Case], str]:
    return lambda case: damage(case) if case.lang == "he" else case.text


# The right records are those of both judgments.
JOINED: dict[str, Callable[[Case], str]] = {
    "two judgments": lambda c: f"{c.text}\n\n{c.other}",
    "two, glued": lambda c: c.text + c.other,
    "two in one line": lambda c: " ".join(f"{c.text} {c.other}".split()),
    "two, no second caption": lambda c: f"{c.text}\n{_without_caption(c.other, c.lang)}",
    "two, the first unsigned": lambda c: f"{c.text[: -min(300, len(c.text) // 5)]}\n{c.other}",
}
DAMAGES: dict[str, Callable[[Case], str]] = {
    "HTML": lambda c: f"<html><head><style>p{{top:1px}}</style></head>{_paragraphs(html.escape(c.text))}",
    "<br>": lambda c: c.random.choice(("<br>", "<br/>", "<BR>\n")).join(c.wrapped()),
    "inline tags": lambda c: c.around_quantities('<span lang="x"><b>{}</b></span>'.format),
    "struck markup": lambda c: c.around_quantities("<del>7</del><ins>{}</ins>".format),
    "entities": _escaped,
    "numeric entities": lambda c: c.text.encode("ascii", "xmlcharrefreplace").decode(),
    "escaped twice": lambda c: html.escape(_paragraphs(_escaped(c))),
    "literal \\n": lambda c: "\\n".join(c.wrapped()),
    "JSON escapes": lambda c: json.dumps(c.text),
    "printed bytes": lambda c: repr(c.text.encode()),
    "percent codes": lambda c: urllib.parse.quote(c.text),
    "quoted-printable": lambda c: quopri.encodestring(c.text.encode()).decode(),
    "spreadsheet cell": lambda c: '"{}"'.format(c.text.replace('"', '""').replace("\n", "_x000D_\n")),
    "Markdown": _markdown,
    "quoted mail": lambda c: "\n".join(f"> > {line}" for line in c.wrapped()),
    "footnote calls": lambda c: re.sub(
        "[,，、]", lambda m: c.random.choice(("", "", "[3]", "²")) + m[0], c.text
    ),
    "web page around": lambda c: c.text.join(WEB_PAGE[c.lang]),
    "page feet": lambda c: c.paged(
        c.random.choice(("\n{}/{}\n", "\n\n- {} -\n\n", "\nPage {} of {}\n", f"\n{PAGE_OF[c.lang]}\n")).format
    ),
    "page marks": lambda c: c.paged(
        "\n--- סוף עמוד {} ---\n".format if c.lang == "he" else "\n[{}頁]\n".format
    ),
    "bare page numbers": lambda c: c.paged(c.random.choice(("\n{}\n", "\n\n{}\n\f")).format),
    "running heads": lambda c: c.paged(f"\n- {{}} -\n{HEAD[c.lang]}\n".format),
    "heads, no numbers": lambda c: c.paged(f"\n{HEAD[c.lang]}\n".format),
    "every line numbered": lambda c: _numbered(
        c, 1, c.random.choice(("{n} {line}", "{n:02}  {line}", "{line} {n}"))
    ),
    "fifth lines numbered": lambda c: _numbered(c, 5, c.random.choice(("{n} {line}", "{line} {n}"))),
    "invisible characters": lambda c: c.sprinkled(
        "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\u202b\0", 0.05
    ),
    "odd spaces": lambda c: re.sub(" ", lambda _: c.random.choice(" \xa0\u2003\u2009\t\u3000"), c.text),
    "line ends": lambda c: c.random.choice(("\r\n", "\r", "\u2028", "\r\r\n", " \n", "\x85")).join(c.lines),
    "other digits": lambda c: c.swapped(_digits(c.random.choice("0０٠𝟎"))),
    "letters for digits": lambda c: re.sub(r"(?<=\d)0|1(?=\d)", lambda m: "Ol"[int(m[0])], c.text),
    "radicals": lambda c: c.swapped(RADICALS),
    "compatibility forms": lambda c: (
        c.swapped(COMPATIBILITY | HALF_WIDTH).replace("令和", "㋿").replace("אל", "ﭏ")
    ),
    "NFD": lambda c: unicodedata.normalize("NFD", c.text),
    "NFKC": lambda c: unicodedata.normalize("NFKC", c.text),
    "vowel points": lambda c: re.sub("[א-ת]", lambda m: m[0] + c.random.choice("\u05b4\u05b7\u05bc"), c.text),
    "stray spaces": lambda c: c.sprinkled(" ", c.random.choice((0.005, 0.02, 0.05))),
    "spaces in numbers": lambda c: re.sub(r"(?<=[\d,])(?=\d)", lambda _: c.random.choice(("", " ")), c.text),
    "letter spacing": lambda c: " ".join(c.text),
    "no spaces": lambda c: re.sub(r"\s", "", c.text),
    "wrapped": lambda c: "\n".join(
        c.wrapped(c.random.randint(30, 160) if c.lang == "he" else c.random.randint(8, 30))
    ),
    "wrapped raggedly": _ragged,
    "cut at a column": lambda c: "\n".join(_folded(c.lines, c.random.randint(20, 100))),
    "one long line": lambda c: " ".join(c.text.split()),
    "blank lines": lambda c: "\n\n".join(c.wrapped() if c.random.random() < 0.5 else c.lines),
    "repeated paragraphs": lambda c: "\n".join(
        x for line in c.lines for x in [line] * c.random.choice((1, 1, 2))
    ),
    "overlapping pages": _overlapping,
    "text twice": lambda c: f"{c.text}\n{c.text}",
    **JOINED,
    "CSV rows": _csv_rows,
    "SQL dump": lambda c: c.text.replace("'", "''").replace('"', '\\"').replace("\n", "\\r\\n"),
    "commas removed": lambda c: re.sub("[,，\n]", " ", c.text).replace('"', ""),
    "bars for line breaks": lambda c: " | ".join(c.lines),
    "line breaks deleted": lambda c: "".join(c.lines),
    "wraps deleted": lambda c: "".join(c.wrapped()),
    "search highlights": lambda c: c.around_penalties("【{}】", "[[{}]]", "«{}»", "__{}__"),
    "circled footnote calls": lambda c: c.around_penalties("{}①", "{}②"),
    "Word's fields": lambda c: c.around_penalties('\x13 HYPERLINK "https://example.org/36" \x14{}\x15'),
    "addresses of links": lambda c: c.around_penalties("{} <https://example.org/term?id=36>"),
    "heads in one line": lambda c: c.paged(f"\n{HEAD[c.lang]}\n{PAGE_OF[c.lang]}\n".format).replace(
        "\n", " "
    ),
    "line numbers in one line": lambda c: _numbered(c, 1, "{n:02} {line}").replace("\n", " "),
    "page lost": _page_lost,
    "overlapping chunks": lambda c: "\n".join(c.text[at : at + 600] for at in range(0, len(c.text), 500)),
    "overprinted bold": _overprinted,
    "blank letters": lambda c: re.sub(" ", lambda _: c.random.choice(" \u2800\u3164"), c.text),
    "tokenized": lambda c: " ".join(re.findall(r"\w+|\S" if c.lang == "he" else r"\d+|\w\w?|\S", c.text)),
    "scanner's specks": lambda c: c.sprinkled("·'`~_^|", 0.01),
    "capitals for digits": lambda c: c.swapped({"5": "S", "8": "B", "2": "Z"}, 0.15),
    "reversed numbers": _in_hebrew(lambda c: re.sub(r"\d[\d,.]*\d", lambda m: m[0][::-1], c.text)),
    "stops at line starts": _in_hebrew(
        lambda c: "\n".join(re.sub("^(.*?)([.,:;]+)$", r"\2\1", line) for line in c.wrapped())
    ),
    "numbers on own lines": lambda c: c.around_quantities("\n{}\n".format),
    "codes for line breaks": lambda c: c.random.choice(("^p", "[br]", "/n", "n")).join(c.lines),
    "codes for spaces": _in_hebrew(lambda c: c.text.replace(" ", c.random.choice(("+", "_", "%20")))),
    "numbers as formulas": lambda c: re.sub(r"\d[\d,]*", r"$\g<0>$", c.text),
    "labelled lines": lambda c: "\n".join(
        map(c.random.choice(("case_12.txt:{}:{}", "[{}] {}", "L{}: {}")).format, count(1), c.wrapped())
    ),
    "reversed words": _in_hebrew(lambda c: "\n".join(" ".join(line.split()[::-1]) for line in c.wrapped())),
    "shekel sign lost": lambda c: c.text.replace("₪", c.random.choice("?¤")),
    "simplified forms": lambda c: c.swapped(dict(zip("懲処罰猶執處緩萬", "惩处罚犹执处缓万", strict=True))),
    "private characters": lambda c: c.swapped(dict.fromkeys("0126一二三六壹貳參陸１２６", "\ue000"), 0.1),
    "two columns": _two_columns,
    "lines lost": lambda c: "\n".join(line for line in c.wrapped() if c.random.random() > 0.03),
    "characters dropped": lambda c: c.swapped(dict.fromkeys(c.text, ""), 0.005),
    "list of lines": lambda c: repr(c.wrapped()),
    "JSON record": lambda c: json.dumps({"id": 7, "text": c.text, "year": 2020}, ensure_ascii=False),
    "bulleted lines": lambda c: "\n".join(f"- {line}" for line in c.lines),
    "table rows": lambda c: "\n".join(f"| {row} | {line} |" for row, line in enumerate(c.lines, 1)),
    "lines numbered with points": lambda c: "\n".join(
        f"{row}. {line}" for row, line in enumerate(c.wrapped(), 1)
    ),
    "printed from a browser": lambda c: c.paged(
        "\nhttps://example.org/case?id=4471 {}/{}\n3/4/24, 10:15 AM Case\n".format
    ),
    "watermarks": lambda c: "\n".join(
        x for line in c.wrapped() for x in [line, "DRAFT COPY"][: 1 + (c.random.random() < 0.1)]
    ),
    "one character a line": lambda c: "\n".join(c.text.split() if c.lang == "he" else c.text),
    "hyphenated": lambda c: re.sub(
        "(?<=[א-ת]{2})(?=[א-ת]{2})", lambda _: "-\n" * (c.random.random() < 0.02), c.text
    ),
    "Western punctuation": lambda c: c.swapped(dict(zip("，。、：；（）「」“”", ',.,:;()""""', strict=True))),
    "typographer's marks": lambda c: c.swapped({'"': "”", "'": "’", "-": "–", ",": "‚", " ": "\u200a"}),
    "no punctuation": lambda c: re.sub(r"[,.](?!\d)|[，。、：；:;]", " ", c.text),
    "no final letters": lambda c: c.swapped(dict(zip("םןץףך", "מנצפכ", strict=True))),
    "Latin look-alikes": lambda c: c.swapped(
        {"ס": "o", "ו": "l", "ן": "|", "一": "-", "〇": "O", "十": "+"}, 0.1
    ),
    "footnotes": lambda c: c.paged(f"\n____\n1 {FOOTNOTE[c.lang]}\n- {{}} -\n".format),
    "masked digits": lambda c: c.swapped(
        dict.fromkeys("0123456789０１２３４５６７８９一二三四五六七八九", "*"), 0.1
    ),
    "middle left out": lambda c: c.text[: len(c.text) // 6] + "\n[...]\n" + c.text[-len(c.text) // 8 :],
    "lost characters": lambda c: c.swapped(dict.fromkeys(c.text, c.random.choice("\ufffd\ufffd?")), 0.01),
    "scanner's slips": lambda c: c.swapped(SCANNED, 0.02),
    "mojibake": lambda c: c.text.encode().decode(
        c.random.choice(("cp1252", "latin-1", CODE_PAGE[c.lang])), "replace"
    ),
    "wrong code page": lambda c: c.text.encode(CODE_PAGE[c.lang], "replace").decode(
        c.random.choice(("latin-1", "cp1251", "utf-8", "gbk" if c.lang != "zh" else "cp932")), "replace"
    ),
    "reversed lines": lambda c: "\n".join(line[::-1] for line in c.wrapped()) if c.lang == "he" else c.text,
    "cut short": _cut,
    "cut near the end": lambda c: _cut(c, 0.85),
    "start lost": lambda c: c.text[int(len(c.text) * c.random.uniform(0, 0.5)) :],
}


def damaged(kind: str, texts: Sequence[str], at: int, lang: str, seed: int = 0) -> str:
    """`texts[at]`, always damaged in the same way for the same seed."""
    return DAMAGES[kind](Case(texts[at], lang, random.Random(f"{seed}{kind}{at}"), texts[at - 1]))
