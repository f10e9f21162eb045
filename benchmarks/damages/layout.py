"""What pages, line breaks and the order of reading do to a text."""

import re
from itertools import zip_longest

from benchmarks.damages.cases import PENALTY, Case, Damage, folded, in_hebrew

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
FOOTNOTE = {
    "he": 'ראו ע"פ 4471/19, פסקה 7.',
    "ja": "判例資料４４７１号７頁参照。",
    "zh": "参见青禾法律文库第7卷。",
    "zh_tw": "參見青禾法學第7卷。",
}
PRECEDENT = {
    "he": 'ראו ע"פ 4471/19, שם נגזרו 40 חודשי מאסר בפועל.',
    "ja": "判例資料４４７１号（懲役８年）参照。",
    "zh": "参见贺汀案，判处有期徒刑八年。",
    "zh_tw": "參見賀汀案，處有期徒刑捌年。",
}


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


def _overlapping(case: Case) -> str:
    lines = case.wrapped()
    return "\n".join("\n".join(lines[max(0, at - 2) : at + 10]) for at in range(0, len(lines), 10))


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


def _pages_swapped(case: Case) -> str:
    pages = case.pages
    at = case.random.randrange(len(pages))
    pages[at : at + 2] = pages[at : at + 2][::-1]
    return "\n".join(pages)


def _one_page_break(case: Case, mark: str) -> str:
    """Just after a word of a penalty, in the part of the text where orders stand."""
    ends = [word.end() for word in PENALTY.finditer(case.text)] or [0]
    in_order = ends[:3] if case.lang in ("ja", "zh_tw") else ends[-6:]
    at = case.random.choice(in_order) + case.random.randrange(4)
    at = max(0, case.text.find(" ", at)) if case.lang == "he" else at
    return f"{case.text[:at]}\n{mark}\n{case.text[at:]}"


LAYOUT: dict[str, Damage] = {
    "footnote calls": lambda c: re.sub(
        "[,，、]", lambda m: c.random.choice(("", "", "[3]", "²")) + m[0], c.text
    ),
    "page feet": lambda c: c.paged(
        c.random.choice(("\n{}/{}\n", "\n\n- {} -\n\n", "\nPage {} of {}\n", f"\n{PAGE_OF[c.lang]}\n")).format
    ),
    "page marks": lambda c: c.paged(
        "\n--- סוף עמוד {} ---\n".format if c.lang == "he" else "\n[{}頁]\n".format
    ),
    "bare page numbers": lambda c: c.paged(c.random.choice(("\n{}\n", "\n\n{}\n\f")).format),
    "one bare page number": lambda c: _one_page_break(c, str(c.random.randint(1, 12))),
    "one running head": lambda c: _one_page_break(c, HEAD[c.lang]),
    "running heads": lambda c: c.paged(f"\n- {{}} -\n{HEAD[c.lang]}\n".format),
    "heads, no numbers": lambda c: c.paged(f"\n{HEAD[c.lang]}\n".format),
    "every line numbered": lambda c: _numbered(
        c, 1, c.random.choice(("{n} {line}", "{n:02}  {line}", "{line} {n}"))
    ),
    "fifth lines numbered": lambda c: _numbered(c, 5, c.random.choice(("{n} {line}", "{line} {n}"))),
    "line ends": lambda c: c.random.choice(("\r\n", "\r", "\u2028", "\r\r\n", " \n", "\x85")).join(c.lines),
    "wrapped": lambda c: "\n".join(
        c.wrapped(c.random.randint(30, 160) if c.lang == "he" else c.random.randint(8, 30))
    ),
    "wrapped raggedly": _ragged,
    "cut at a column": lambda c: "\n".join(folded(c.lines, c.random.randint(20, 100))),
    "one long line": lambda c: " ".join(c.text.split()),
    "blank lines": lambda c: "\n\n".join(c.wrapped() if c.random.random() < 0.5 else c.lines),
    "repeated paragraphs": lambda c: "\n".join(
        x for line in c.lines for x in [line] * c.random.choice((1, 1, 2))
    ),
    "overlapping pages": _overlapping,
    "text twice": lambda c: f"{c.text}\n{c.text}",
    "line breaks deleted": lambda c: "".join(c.lines),
    "wraps deleted": lambda c: "".join(c.wrapped()),
    "circled footnote calls": lambda c: c.around_penalties("{}①", "{}②"),
    "heads in one line": lambda c: c.paged(f"\n{HEAD[c.lang]}\n{PAGE_OF[c.lang]}\n".format).replace(
        "\n", " "
    ),
    "line numbers in one line": lambda c: _numbered(c, 1, "{n:02} {line}").replace("\n", " "),
    "overlapping chunks": lambda c: "\n".join(c.text[at : at + 600] for at in range(0, len(c.text), 500)),
    "overprinted bold": _overprinted,
    "reversed numbers": in_hebrew(lambda c: re.sub(r"\d[\d,.]*\d", lambda m: m[0][::-1], c.text)),
    "stops at line starts": in_hebrew(
        lambda c: "\n".join(re.sub("^(.*?)([.,:;]+)$", r"\2\1", line) for line in c.wrapped())
    ),
    "numbers on own lines": lambda c: c.around_quantities("\n{}\n".format),
    "reversed words": in_hebrew(lambda c: "\n".join(" ".join(line.split()[::-1]) for line in c.wrapped())),
    "two columns": _two_columns,
    "printed from a browser": lambda c: c.paged(
        "\nhttps://example.org/case?id=4471 {}/{}\n3/4/24, 10:15 AM Case\n".format
    ),
    "watermarks": lambda c: "\n".join(
        x for line in c.wrapped() for x in [line, "DRAFT COPY"][: 1 + (c.random.random() < 0.1)]
    ),
    "one character a line": lambda c: "\n".join(c.text.split() if c.lang == "he" else c.text),
    "hyphenated": lambda c: re.sub(
        "(?<=[א-ת一-鿿]{2})(?=[א-ת一-鿿]{2})", lambda _: "-\n" * (c.random.random() < 0.02), c.text
    ),
    "footnotes": lambda c: c.paged(f"\n____\n1 {FOOTNOTE[c.lang]}\n- {{}} -\n".format),
    "reversed lines": lambda c: "\n".join(line[::-1] for line in c.wrapped()) if c.lang == "he" else c.text,
    "lines twice in one": lambda c: "\n".join(
        f"{line} {line}" if PENALTY.search(line) and c.random.random() < 0.3 else line for line in c.wrapped()
    ),
    "feet in any wording": lambda c: c.paged(f"\n{FOOTNOTE[c.lang][:6]} 12/03/2021 14:22 · {{}}\n".format),
    "form feeds after blank lines": lambda c: c.paged(lambda *_: "\n\n\f"),
    "short overlaps": lambda c: "\n".join(c.text[at : at + 330] for at in range(0, len(c.text), 300)),
    "page banners": lambda c: c.paged("\n== scan_0042.pdf, p. {} ==\n".format),
    "footnotes with terms": lambda c: c.paged(f"\n________\n{{}} {PRECEDENT[c.lang]}\n\f".format),
    "footnote digits": lambda c: re.sub(
        r"(?<=[א-ת]{3})(?=[.,] | \d)|(?<=[一-鿿])(?=[，。；、])",
        lambda _: str(c.random.randint(1, 30)) * (c.random.random() < 0.08),
        c.text,
    ),
    "specks at the edges": lambda c: "\n".join(
        c.random.choice(("{}", "{}", "~ {}", "| {}", "{} _", "{} .")).format(line) for line in c.wrapped()
    ),
    "mirrored brackets": in_hebrew(lambda c: c.text.translate(str.maketrans("()[]", ")(]["))),
    "penalties twice": lambda c: re.sub(
        r"\d+ חודשי מאסר|\d[\d,]* ₪|(?:有期徒刑|懲役).{1,3}?[年月]", r"\g<0>\g<0>", c.text
    ),
    "pages swapped": _pages_swapped,
    "stamps at page ends": lambda c: c.paged(" ABC{:06} CONFIDENTIAL\n".format),
}
