"""PDFs built glyph by glyph, with invented text. Each glyph is half as wide as the 10-point font is high."""

import random
import re
import zlib

import pytest

from lawpipes.io.documents.pdf import bounds
from lawpipes.io.documents.pdf.library import opened
from lawpipes.io.documents.pdf.pages import printed_pages

pytestmark = pytest.mark.usefixtures("no_ocr")

WIDTH, LEFT, RIGHT = 5, 100, 500
LOST = "\x17"
PICTURE = "q 600 0 0 800 0 0 cm /Picture Do Q"


def put(text, x, y):
    """Drawing commands for text as printed, from left to right."""
    return [f"BT /F 10 Tf {x + WIDTH * i} {y} Td <{ord(char):04x}> Tj ET" for i, char in enumerate(text)]


def string(text, x, y, state=""):
    """The same as one string."""
    return [f"q BT {state} /F 10 Tf {x} {y} Td [{''.join(f'<{ord(char):04x}>' for char in text)}] TJ ET Q"]


def hebrew(text, y, right=RIGHT):
    printed = re.sub(r"\d+(?:[,.]\d+)*", lambda number: number[0][::-1], text)[::-1]
    return put(printed, right - WIDTH * len(printed), y)


def stream(content, entries=""):
    packed = zlib.compress(content.encode())
    return f"<<{entries}/Filter/FlateDecode/Length {len(packed)}>>stream\n".encode() + packed + b"\nendstream"


def pdf_file(*pages, encoding="Identity-H", rotation=0, width=500, notes=""):
    """The glyphs are stored in no order, so that only their places can tell it."""
    codes = sorted({code for page in pages for code in re.findall("<....>", "".join(page))})
    font = "/BaseFont/F/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)>>/FontDescriptor<<>>"
    resources = "/Resources<</Font<</F 3 0 R>>/XObject<</Picture 5 0 R>>>>"
    kids = " ".join(f"{6 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]/MediaBox[0 0 600 800]/Rotate {rotation}{resources}>>",
        f"<</Type/Font/Subtype/Type0/Encoding/{encoding}/ToUnicode 4 0 R"
        f"/DescendantFonts[<</Type/Font/Subtype/CIDFontType2/DW {width}{font}>>]>>",
        stream(f"{len(codes)} beginbfchar {' '.join(code * 2 for code in codes)} endbfchar"),
        stream("x", "/Subtype/Image/Width 1/Height 1"),
    ]
    for page in pages:
        objects += [f"<</Type/Page/Parent 2 0 R/Annots[{notes}]/Contents {len(objects) + 2} 0 R>>"]
        objects += [stream("\n".join(random.Random(0).sample(page, len(page))))]
    data, offsets = b"%PDF-1.4\n", ""
    for number, body in enumerate(objects, 1):
        offsets += f"{len(data):010} 00000 n \n"
        data += b"%d 0 obj\n%s\nendobj\n" % (number, body.encode() if isinstance(body, str) else body)
    table = f"xref\n1 {len(objects)}\n{offsets}trailer\n<</Root 1 0 R>>\nstartxref\n{len(data)}\n%%EOF"
    return data + table.encode()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_hebrew_words_and_numbers_keep_their_order(text_of, rotation):
    line = "נאשם 2 ישלם קנס בסך 250,000 ₪ או 200 ימי מאסר תמורתו."
    assert text_of("a.pdf", pdf_file(hebrew(line, 700), rotation=rotation)) == line


@pytest.mark.parametrize("margin", [LEFT - 25, RIGHT + 15])
def test_margin_line_numbers_are_no_part_of_the_text(text_of, margin):
    lines = ["מאסר בפועל.", "ששה חודשי מאסר על תנאי.", "קנס בסך 500.", "פיצוי.", "זכות ערעור."]
    rows = [
        hebrew(line, 700 - 20 * i) + put(str(8 + i), margin, 700 - 20 * i) for i, line in enumerate(lines)
    ]
    short_page = hebrew("ניתן היום.", 700) + put("1", margin, 700)
    text = text_of("a.pdf", pdf_file([glyph for row in rows for glyph in row], short_page))
    assert text.split("\n") == [*lines, "ניתן היום."]


def test_line_numbers_that_touch_the_text_are_dropped_or_refused(text_of, error_of):
    def file(numbers):
        rows = [hebrew(f"{'מלים ' * 9}{number}", 700 - 20 * row) for row, number in enumerate(numbers)]
        return pdf_file([glyph for row in rows for glyph in row])

    assert set(text_of("a.pdf", file(range(1, 9))).split()) == {"מלים"}
    assert "line numbers" in error_of("a.pdf", file([*range(1, 8), *[""] * 20]))


def test_numbers_at_the_ends_of_lines_stay(text_of):
    lines = [f"{number} חודשי מאסר לנאשם {number}" for number in (1, 2, 3, 4)]
    page = [glyph for i, line in enumerate(lines) for glyph in hebrew(line, 700 - 30 * i)]
    assert text_of("a.pdf", pdf_file(page)).split("\n") == lines


def test_a_term_split_by_a_page_break_is_whole(text_of):
    def page(line, number):
        return hebrew("בית משפט השלום", 780) + hebrew(line, 400) + hebrew(f"עמוד {number} מתוך 2", 30)

    opening = "לאחר ששמעתי את טיעוני הצדדים ושקלתי את כל הנסיבות אני גוזר על הנאשם 12"
    text = text_of("a.pdf", pdf_file(page(opening, 1), page("חודשי מאסר.", 2)))
    assert text == f"בית משפט השלום\n{opening} חודשי מאסר."


def test_japanese_headings_overprint_and_furniture(text_of):
    heading = put("主", 200, 700) + put("文", 260, 700)
    order = "被告人を懲役11年に処する。"
    watermark = ["BT /F 10 Tf 0 1 -1 0 150 680 Tm <0037> Tj ET"]
    page = heading + put(order, LEFT, 680) + put(order, LEFT + 0.3, 680) + watermark + put("- 1 -", 300, 30)
    assert text_of("a.pdf", pdf_file(page)) == f"主 文\n{order}"


def test_spaced_out_digits_stay_one_number(text_of):
    page = put("1", LEFT, 700) + put("2 months", LEFT + WIDTH + 3, 700)
    assert text_of("a.pdf", pdf_file(page)) == "12 months"


def test_radicals_stand_for_their_characters(text_of):
    assert text_of("a.pdf", pdf_file(put("⼊⼾，罚⾦⼈⺠币⼆千元", LEFT, 700))) == "入户，罚金人民币二千元"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (pdf_file([PICTURE]), "1 of its 1 pages have no text; to read it by OCR, run pip install"),
        (pdf_file(hebrew("גזר דין", 700), [PICTURE], [PICTURE]), "2 of its 3 pages"),
        (pdf_file(hebrew(f"שנתיי{LOST} מאסר", 700)), "lost letters"),
        (pdf_file(put("a" * 999, 0, 750) + hebrew(f"מאסר 2{LOST} חודשים", 700)), "lost letters or digits"),
    ],
    ids=["scan", "mostly scanned", "lost letter", "lost digit"],
)
def test_what_cannot_be_trusted_is_refused(error_of, file, cause):
    assert cause in error_of("a.pdf", file)


def test_one_scanned_page_does_not_cost_the_rest(read_bytes):
    (document,) = read_bytes("a.pdf", pdf_file(hebrew("גזר דין", 700), [PICTURE, *put("Page 2", LEFT, 30)]))
    assert document.text == "גזר דין"
    assert "scanned and not read: page 2" in document.doubt and "lawpipes[ocr]" in document.doubt


def test_a_damaged_page_does_not_cost_the_rest(read_bytes):
    file = pdf_file(put("a", LEFT, 700), put("b", LEFT, 700)).replace(b"8 0 obj", b"       ")
    (document,) = read_bytes("a.pdf", file)
    assert (document.text, document.doubt) == ("a", "damaged and not read: page 2")


def test_vertical_columns_run_from_right_to_left(text_of):
    columns = ["被告人を懲役二年に", "処する。"]
    strings = [string(column, 500 - 20 * index, 700)[0] for index, column in enumerate(columns)]
    assert text_of("a.pdf", pdf_file(strings, encoding="Identity-V")).split("\n") == columns


@pytest.mark.parametrize("repeated", ["判处有期徒刑一年，并处罚金三千元。", "判处有期徒刑一年", "3000"])
@pytest.mark.parametrize("place", [0, 3])
def test_body_lines_that_repeat_at_a_page_edge_stay(text_of, repeated, place):
    pages = [[f"被告人{name}犯盗窃罪{mark}" for mark in "一二三"] for name in "甲乙"]
    for lines in pages:
        lines.insert(place, repeated)
    glyphs = [[g for i, line in enumerate(lines) for g in put(line, LEFT, 700 - 20 * i)] for lines in pages]
    assert text_of("a.pdf", pdf_file(*glyphs)).split("\n") == pages[0] + pages[1]


@pytest.mark.parametrize("seed", range(5))
def test_measuring_only_the_ends_of_runs_changes_no_line(seed):
    chance = random.Random(seed)

    def page():
        strings = []
        for y in (700, 680, 660):
            x = LEFT
            for _ in range(3):
                text = "".join(chance.choices("被告人を懲役に処する。１２3 ", k=chance.randint(1, 12)))
                spacing = chance.choice([0] * 20 + [1, 12])
                strings += string(text, x, y, f"{spacing} Tc")
                x += (10 + spacing) * len(text) + chance.choice([0] * 15 + [3, 15, -30])
        return strings

    def lines(abridge):
        with opened(file) as document:
            return [[line.printed for line in page.lines] for page in printed_pages(document, abridge)]

    file = pdf_file(*(page() for _ in range(15)), width=1000)
    assert lines(abridge=True) == lines(abridge=False)


def test_margin_numbers_beside_runs_are_dropped(text_of):
    lines = [f"被告人{name}を懲役二年に処する。" for name in "甲乙丙丁"]
    page = [
        drawn
        for i, line in enumerate(lines)
        for drawn in string(line, LEFT, 700 - 20 * i) + string(str(i + 1), RIGHT, 700 - 20 * i)
    ]
    assert text_of("a.pdf", pdf_file(page, width=1000)).split("\n") == lines


STRIKEOUT = "<</Subtype/StrikeOut/Rect[120 698 140 709]/QuadPoints[120 709 140 709 120 698 140 698]>>"


@pytest.mark.parametrize(
    ("drawing", "notes", "is_struck"),
    [
        ("120 703 20 0.5 re f", "", True),
        ("0.5 w 120 704 m 140 704 l S", "", True),
        ("", STRIKEOUT, True),
        ("120 698.5 20 0.5 re f", "", False),
        ("20 703 500 0.5 re f", "", False),
        ("120 698 20 11 re f", "", False),
        ("130 690 0.5 30 re f", "", False),
        ("120 703 20 0.5 re f 120 680 0.5 23 re f 139.5 680 0.5 23 re f", "", False),
        ("120 703 20 0.5 re f 119.5 690 0.5 30 re f", "", True),
        ("q 1 g 120 703 20 0.5 re f Q", "", False),
        ("q 1 0 0 rg 120 703 20 0.5 re f Q", "", True),
    ],
    ids=[
        "filled",
        "stroked",
        "viewer",
        "underline",
        "ruled paper",
        "highlight",
        "border",
        "frame",
        "in a cell",
        "white",
        "red",
    ],
)
def test_struck_text_is_left_out_and_flagged(read_bytes, drawing, notes, is_struck):
    page = [*string("懲役三年二年に処する。", LEFT, 700), drawing]
    (document,) = read_bytes("a.pdf", pdf_file(page, width=1000, notes=notes))
    assert document.text == ("懲役二年に処する。" if is_struck else "懲役三年二年に処する。")
    assert document.doubt == ("text with a line through it was left out: page 1" if is_struck else None)


@pytest.mark.parametrize(
    ("level", "drop", "term"), [(698.5, 4, "三年二年"), (703, 4, "二年"), (703, -4, "二年")]
)
def test_a_neighbour_at_another_height_does_not_decide_what_is_struck(text_of, level, drop, term):
    page = [*string("主文", 70, 700 - drop), *string("懲役三年二年に処する。", LEFT, 700)]
    assert f"懲役{term}に" in text_of("a.pdf", pdf_file([*page, f"120 {level} 20 0.5 re f"], width=1000))


def test_an_underline_may_cross_a_subscript(text_of):
    page = [*string("懲役二年に処する", LEFT, 700), *string("2", 180, 696), "100 698.5 90 0.5 re f"]
    assert text_of("a.pdf", pdf_file(page, width=1000)) == "懲役二年に処する2"


GREY = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
STENCIL = "q 600 0 0 800 0 0 cm BI /W 8 /H 1 /IM true /F /AHx ID fe> EI Q"


@pytest.mark.parametrize(
    ("below", "state", "above", "is_layer"),
    [(GREY, "3 Tr", "", True), ("", "", GREY, True), (GREY, "", "", False), ("", "", STENCIL, False)],
    ids=["invisible", "under the scan", "on a letterhead", "under a watermark"],
)
def test_another_programs_ocr_is_flagged(read_bytes, below, state, above, is_layer):
    lines = (
        string(f"被告人{name}を懲役二年に処する。" * 2, LEFT, 700 - 20 * i, state)
        for i, name in enumerate("甲乙丙丁戊")
    )
    (document,) = read_bytes("a.pdf", pdf_file(["\n".join([below, *(line for (line,) in lines), above])]))
    assert "被告人戊を懲役二年" in document.text
    assert ("another program's OCR" in (document.doubt or "")) == is_layer


def test_forms_that_multiply_are_refused(error_of):
    forms = (
        f"{number} 0 obj<</Subtype/Form/Resources<</XObject<</X {number + 1} 0 R>>>>>>"
        f"stream\n{'/X Do ' * 10}endstream endobj\n"
        for number in range(50, 60)
    )
    assert "repeats a drawing" in error_of("a.pdf", pdf_file(put("a", 0, 0)) + "".join(forms).encode())


def test_unpacked_size_is_limited(error_of, monkeypatch):
    monkeypatch.setattr(bounds, "MAX_UNPACKED_SIZE", 1_000_000)
    assert "larger than the limit of 1 MB" in error_of("a.pdf", pdf_file([" " * 1_000_001]))
