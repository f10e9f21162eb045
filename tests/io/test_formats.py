"""Text, HTML and RTF files. All samples are invented."""

import json
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes import MAX_TEXT_LENGTH
from lawpipes.io.inputs import Input

HEBREW = "אני גוזר על הנאשם 12 חודשי מאסר בפועל.\nקנס בסך 5,000 ₪."
JAPANESE = "主文\n被告人を懲役２年に処する。\n理由\n被告人は、駅の前で自転車を盗んだものである。"
CHINESE = "判决如下：\n被告人张某犯盗窃罪，判处有期徒刑一年，并处罚金人民币二千元。"
TAIWANESE = "主文\n王小明犯竊盜罪，處有期徒刑參月，如易科罰金，以新臺幣壹仟元折算壹日。"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, name) for text in (HEBREW, JAPANESE, CHINESE) for name in ("utf-8", "utf-8-sig", "utf-16")),
        (HEBREW, "cp1255"),
        (HEBREW, "utf-16-le"),
        (JAPANESE, "shift_jis"),
        (JAPANESE + "①髙橋", "cp932"),
        (JAPANESE, "euc_jp"),
        (CHINESE + "𠮷", "gb18030"),
        (JAPANESE, "iso2022_jp"),
        (JAPANESE, "utf-32"),
        (TAIWANESE, "cp950"),
        ("plain ASCII", "ascii"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(text_of, text, encoding, newline):
    assert text_of("a.txt", text.replace("\n", newline).encode(encoding)) == text


def test_the_euro_of_windows_gbk(text_of):
    assert text_of("a.txt", CHINESE.encode("gbk") + b"\x80200.") == CHINESE + "€200."


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_a_broken_last_character_is_dropped(text_of, encoding):
    assert text_of("a.txt", (CHINESE * 3).encode(encoding)[:-1]) == (CHINESE * 3)[:-1]


@pytest.mark.parametrize(
    ("text", "written", "opened"),
    [
        *((text, "utf-8", "cp1252") for text in (HEBREW, JAPANESE, CHINESE)),
        (HEBREW, "utf-8", "cp1255"),
        (HEBREW, "cp1255", "utf-8"),
        (JAPANESE, "utf-8", "cp932"),
        (CHINESE, "utf-8", "gbk"),
        (CHINESE, "gbk", "utf-8"),
        (CHINESE, "ascii", "ascii"),
    ],
)
def test_mojibake_is_named(error_of, text, written, opened):
    assert "mojibake" in error_of("a.txt", (text * 9).encode(written, "replace").decode(opened, "replace"))


@pytest.mark.parametrize(("text", "written"), [(HEBREW, "cp1255"), (JAPANESE, "cp932"), (CHINESE, "gbk")])
def test_mojibake_that_lost_nothing_is_read(text_of, text, written):
    garbled = (text * 9).encode(written).decode("latin-1")
    assert text_of("a.txt", garbled) == text * 9
    assert text_of("a.jsonl", json.dumps({"text": garbled})) == garbled


def test_an_ambiguous_encoding_must_be_named(text_of, error_of):
    data = "原審".encode("euc_jp")
    assert "--encoding" in error_of("a.txt", data)
    assert text_of("a.txt", data, encoding="euc_jp") == "原審"


@pytest.mark.parametrize(
    ("html", "lines"),
    [
        ("<p>1<b>2</b> חודשי&nbsp;מאסר</p><p>קנס</p>", ["12 חודשי מאסר", "קנס"]),
        ("<html><head><title>5</title><style>p{}</style><script>7</script></head>קנס</html>", ["קנס"]),
        ("<table><tr><td>a<br>b</td><td>1<br>2</td></tr></table>", ["a", "b", "1", "2"]),
        ("<ol><li>מאסר</li><li>קנס</li></ol>", ["1. מאסר", "2. קנס"]),
        ("<p><del>6</del><ins>9</ins> <s>1</s><strike>2</strike><b hidden>3</b></p>", ["9"]),
        (
            '<p>1<i style="DISPLAY: none">5<br></i>2<u style="text-decoration: underline line-through">7',
            ["12"],
        ),
        (
            "<style><!-- span.old, #x {display:none} @media print {.new {display:none}} --></style>"
            '<span class="a old">6</span><span id=x>7</span><span class=new>9</span>',
            ["9"],
        ),
        pytest.param("<font>a<br>" * 3000, ["a"] * 3000, id="unclosed tags"),
        ("<p><ruby>禁錮<rt>きんこ</rt></ruby>２年</p>", ["禁錮２年"]),
        ('<?xml version="1.0" encoding="utf-8"?><html><body>קנס</body></html>', ["קנס"]),
    ],
)
def test_html(text_of, html, lines):
    found = (" ".join(line.split()) for line in text_of("a.html", html).splitlines())
    assert list(filter(None, found)) == lines


def test_html_in_a_legacy_encoding(text_of):
    html = f'<html><meta charset="Shift_JIS"><pre>{JAPANESE}①</pre></html>'
    assert text_of("a.html", html.encode("cp932")).strip() == JAPANESE + "①"


@pytest.mark.parametrize(("declared", "encoding"), [("EUC-JP", "euc_jp"), ("Shift_JIS", "utf-8")])
def test_a_declared_encoding_counts_where_it_fits(text_of, declared, encoding):
    assert text_of("a.html", f'<meta charset="{declared}">原審'.encode(encoding)) == "原審"


def test_a_web_archive(text_of):
    message = EmailMessage()
    message.set_content(
        f"<pre>{HEBREW}</pre>", subtype="html", charset="windows-1255", cte="quoted-printable"
    )
    message.add_related(b"\x89PNG", "image", "png")
    for line_end in (b"\n", b"\r\n", b"\r", b" \n"):
        assert text_of("a.mht", message.as_bytes().replace(b"\n", line_end)).split() == HEBREW.split()


@pytest.mark.parametrize("name", ["a.rtf", "misnamed.doc"])
@pytest.mark.parametrize(
    ("rtf", "text"),
    [
        (r"{\rtf1\ansi\ansicpg1255 \'f7\'f0\'f1 500\par}", "קנס 500\n"),
        (r"{\rtf1\ansi\ansicpg932 \'8e\'e5\'95\'b6\par}", "主文\n"),
        (r"{\rtf1\ansi {\pict\pngblip " + "0a" * 64 + "}12}", "12"),
        (r"{\rtf1\ansi \u-10174?\u-8265?\u30000?}", "𠮷田"),
        (r"{\rtf1 {\deleted 6}{\revised 9} \v 1\v0 2{\strike 3}\striked1 4\plain 5}", "9 25"),
        (r"{\rtf1\ansicpg932 \'97\'df\'98a\'95\\}", "令和表"),
        (r"{\rtf1\deff1{\fonttbl{\f1\fcharset134 X;}}\'d0\'cc}", "刑"),
        (r"{\rtf1{\fonttbl{\f0\fcharset128\cpg65001 X;}}\f0\'e4\'b8\'bb}", "主"),
        (r"{\rtf1{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset128 X;}}\f0\dbch\af1\'8e\'e5}", "主"),
        (r"{\rtf1\uc2\u20027\'8e\'e5 1{\pict\bin3 }}{}2}", "主 12"),
        (r"{\rtf1{\field{\*\fldinst PAGE 7}{\fldrslt 1}}{\footnote 8}{\*\new 9}\cell 2}", "1\n2"),
        (r"{\rtf1\ansicpg1252 懲役2年 𠮷}", "懲役2年 𠮷"),
        (r"{\rtf1{\upr{6}{\*\ud{9}}}}", "9"),
    ],
)
def test_rtf(text_of, name, rtf, text):
    assert text_of(name, rtf) == text


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.docx", b"", "empty"),
        ("a.txt", b" \n", "empty"),
        ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(100), "damaged"),
        ("a.png", b"\x89PNG", "lawpipes[ocr]"),
        ("a.xlsx", b"PK\x03\x04", "damaged"),
        ("a.pdf", b"<html>Not found</html>", "no .pdf"),
        ("a.pdf", b"%PDF-1.4 cut off", "damaged"),
        ("a.docx", b"PK\x03\x04 cut off", "damaged"),
        ("a.bin", bytes(range(256)), "not text"),
        ("a.txt", HEBREW.encode() + b"\xff" + HEBREW.encode(), "--encoding"),
        pytest.param("a.html", b"<p>" * 2_000_001, "limit of 2,000,000 tags", id="tags"),
        pytest.param("a.rtf", b"{\\rtf1 " + b"x" * 10_000_000, "limit of 10 MB", id="rtf"),
        pytest.param("a.txt", b"a" * (MAX_TEXT_LENGTH + 1), "limit of 2,000,000 characters", id="long"),
    ],
)
def test_an_error_names_its_cause(error_of, no_ocr, name, content, cause):
    assert cause in error_of(name, content)


@given(
    st.sampled_from([b"", b"%PDF-1.4\n", b"PK\x03\x04", b"{\\rtf1", b"<html>", b"\xff\xfe"]),
    st.binary(max_size=60),
)
def test_any_bytes_give_either_text_or_an_error(start, rest):
    document = Input("a", start + rest).parse()
    assert bool(document.text) != bool(document.error)
