"""Invented lines, drawn with the system's fonts and read back."""

import shutil
import subprocess
from io import BytesIO

import numpy as np
import pytest

from lawpipes.io.inputs import Input
from lawpipes.io.parsed import page_list

pytest.importorskip("rapidocr")
from PIL import Image, ImageDraw, ImageFont

from lawpipes.io.documents.lines import Line
from lawpipes.io.documents.ocr import engines, pictures
from lawpipes.io.documents.ocr.hebrew_slips import mended
from lawpipes.io.documents.pdf.pages import PrintedPage, Trait
from lawpipes.io.hebrew import printed_order

CHINESE = ["被告人张某犯盗窃罪，判处有期徒刑一年。", "如不服本判决，可在十日内提出上诉。"]
JAPANESE = ["被告人を懲役二年に処する", "訴訟費用は被告人の負担とする"]
HEBREW = ["אני גוזר על הנאשם את העונשים הבאים", "50 חודשי מאסר בפועל מיום מעצרו"]


def font(language):
    pattern = "DejaVu Sans" if language == "he" else f"Noto Sans CJK {'JP' if language == 'ja' else 'SC'}"
    command = ["fc-list", "--format=%{file}\t%{index}\n", f"{pattern}:weight=80:slant=0:width=100"]
    found = shutil.which("fc-list") and subprocess.run(command, capture_output=True, text=True).stdout
    if not found:
        pytest.skip(f"needs the font {pattern}")
    path, index = min(found.splitlines()).split("\t")
    return ImageFont.truetype(path, 30, int(index), layout_engine=ImageFont.Layout.BASIC)


def drawn(lines, language, vertical=False):
    picture, face = Image.new("L", (200, 600) if vertical else (760, 200), 235), font(language)
    draw = ImageDraw.Draw(picture)
    for row, line in enumerate(lines):
        if vertical:
            for place, char in enumerate(line):
                draw.text((120 - 60 * row, 40 + 31 * place), char, 20, face)
        elif language == "he":
            draw.text((720, 40 + 60 * row), printed_order(line), 20, face, anchor="ra")
        else:
            draw.text((40, 40 + 60 * row), line, 20, face)
    return picture.rotate(1.2, Image.Resampling.BICUBIC, fillcolor=235)


def saved(kind, first, *others):
    first.save(buffer := BytesIO(), kind, **({"save_all": True, "append_images": others} if others else {}))
    return buffer.getvalue()


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr("lawpipes.io.documents.ocr.LONGEST_SIDE", 900)


@pytest.mark.parametrize("turn", [0, 180])
def test_a_scanned_pdf_is_read_and_doubted(turn):
    steps, blank = [], Image.new("L", (760, 200), 235)
    document = Input("a", saved("PDF", drawn(CHINESE, "zh-cn").rotate(turn), blank)).parse(
        lambda: steps.append(1)
    )
    assert document.text.split("\n") == CHINESE and len(steps) > 2
    assert (
        document.doubt == "read by OCR, which may mistake digits: page 1; OCR found nothing legible on page 2"
    )


def test_vertical_japanese(text_of):
    assert text_of("a.png", saved("PNG", drawn(JAPANESE, "ja", vertical=True))).split("\n") == JAPANESE


def test_each_page_of_a_tiff_file_finds_its_script(text_of):
    if not engines.has_tesseract():
        pytest.skip("needs Tesseract with Hebrew")
    text = text_of("a.tif", saved("TIFF", drawn(HEBREW, "he"), drawn(CHINESE[:1], "zh-cn")))
    assert text.split("\n")[:2] == HEBREW and "刑" in text


def test_a_hebrew_pdf_is_not_given_to_the_engine_that_has_no_hebrew(monkeypatch):
    edges = np.arange(float(len(HEBREW[0])))
    pages = [
        PrintedPage([Line(printed_order(HEBREW[0]), edges, edges + 1, 50, 12)]),
        *[PrintedPage([], Trait.SCAN)] * 2,
    ]
    monkeypatch.setattr(engines, "has_tesseract", lambda: False)
    monkeypatch.setattr("lawpipes.io.documents.pdf.printed_pages", lambda document: pages)
    steps = []
    document = Input("a.pdf", saved("PDF", Image.new("L", (9, 9)))).parse(lambda: steps.append(1))
    assert "tesseract-ocr-heb" in document.error and not steps


def test_hebrew_without_tesseract_names_the_remedy(error_of, monkeypatch):
    monkeypatch.setattr(engines, "has_tesseract", lambda: False)
    monkeypatch.setattr("lawpipes.io.documents.ocr.reader.has_tesseract", lambda: False)
    assert "tesseract-ocr-heb" in error_of("a.png", saved("PNG", drawn(HEBREW, "he")))


def test_pixels_are_limited(error_of, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_PIXELS", 99)
    assert "limit of 99 pixels" in error_of("a.png", saved("PNG", Image.new("L", (10, 10))))


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("חודשיס, מתוכס מיוס הנאשסם עליהס", "חודשים, מתוכם מיום הנאשם עליהם"),
        ("בשייח ת''פ", 'בש"ח ת"פ'),
        ("קנס בכרטיס קנאביס מס' הסם פורסם שנתיים",) * 2,
    ],
)
def test_hebrew_slips(read, meant):
    assert mended(read) == meant


def test_page_list():
    assert (page_list([2]), page_list([0, 1, 2, 6])) == ("page 3", "pages 1-3, 7")
