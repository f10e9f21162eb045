from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import pytest

from lawpipes.io.documents import office
from lawpipes.io.documents.list_numbers import spell

NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:mc"'
NUMBERING = """
<w:abstractNum w:abstractNumId="0">
  <w:lvl w:ilvl="0"><w:start w:val="7"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
  <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="hebrew1"/><w:lvlText w:val="%1(%2)"/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
"""


def word_file(document, **parts):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, xml in (parts | {"document": document}).items():
            archive.writestr(f"word/{name}.xml", f"<w:root {NAMESPACE}>{xml}</w:root>")
    return buffer.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def item(list_id, level):
    settings = f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>'
    return f"<w:p><w:pPr>{settings}</w:pPr>{run('x')}</w:p>"


@pytest.mark.parametrize("name", ["a.docx", "misnamed.doc"])
def test_paragraphs_tables_and_lists_from_styles(text_of, name):
    document, buffer = docx.Document(), BytesIO()
    document.add_paragraph("מאסר", style="List Number")
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ("נאשם 1", "12 חודשים"), strict=True):
        cell.text = text
    document.add_paragraph("קנס", style="List Number")
    document.add_paragraph("פיצוי", style="List Bullet")
    document.save(buffer)
    assert text_of(name, buffer.getvalue()) == "1.\tמאסר\nנאשם 1\n12 חודשים\n2.\tקנס\n•\tפיצוי"


def test_list_levels_and_restarts(text_of):
    items = [(1, 0), (1, 1), (1, 1), (1, 0), (1, 1), (0, 0), (2, 0), (2, 0)]
    text = text_of("a.docx", word_file("".join(item(*each) for each in items), numbering=NUMBERING))
    numbers = [line.removesuffix("x").strip() for line in text.split("\n")]
    assert numbers == ["7.", "7(א)", "7(ב)", "8.", "8(א)", "", "1.", "2."]


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (f"<w:del>{run(18)}</w:del><w:ins>{run(12)}</w:ins>", "12"),
        (f"<w:smartTag>{run(1)}</w:smartTag><w:hyperlink>{run(2)}</w:hyperlink>", "12"),
        (f"<w:r><w:instrText>PAGE 3</w:instrText></w:r>{run('a')}", "a"),
        (f"<w:r><w:rPr><w:vanish/></w:rPr><w:t>5</w:t></w:r>{run(12)}", "12"),
        ('<w:r><w:rPr><w:vanish w:val="off"/></w:rPr><w:t>12</w:t></w:r>', "12"),
        (f"<w:r><w:rPr><w:strike/></w:rPr><w:t>6</w:t></w:r>{run(9)}", "9"),
        (f"<w:r><w:rPr><w:dstrike/></w:rPr><w:t>6</w:t></w:r>{run(9)}", "9"),
        ("<w:r><w:rPr><w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange></w:rPr><w:t>9</w:t></w:r>", "9"),
        (f"{run(1)}<w:r><w:ptab/></w:r>{run(2)}", "1\t2"),
        (f"<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run(1)}</w:p><w:p>{run(2)}", "12"),
        (
            r"<w:r><w:fldChar/><w:instrText>EQ \* hps10 \o\ad(\s\up 9(きんこ),</w:instrText></w:r>"
            f"<w:r><w:instrText>禁錮)</w:instrText><w:fldChar/></w:r>{run('２年')}",
            "禁錮２年",
        ),
        (f"<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>{run(1)}<w:r><w:tab/></w:r>{run(2)}", "1\t2"),
        (f"<w:ruby><w:rt>{run('きんこ')}</w:rt><w:rubyBase>{run('禁錮')}</w:rubyBase></w:ruby>", "禁錮"),
        (
            f"{run(1)}<mc:Choice><w:p>{run(2)}</w:p></mc:Choice><mc:Fallback><w:p>{run(2)}</w:p></mc:Fallback>",
            "1\n2",
        ),
    ],
)
def test_only_what_word_shows(text_of, xml, text):
    assert text_of("a.docx", word_file(f"<w:p>{xml}</w:p>")) == text


@pytest.mark.parametrize(("body", "text"), [("גזר דין", "תיק 123/45\nגזר דין"), ("123/45", "123/45")])
def test_a_header_counts_where_it_alone_has_the_case_number(text_of, body, text):
    file = word_file(f"<w:p>{run(body)}</w:p>", header2=f"<w:p>{run('תיק 123/45')}</w:p>")
    assert text_of("a.docx", file) == text


def test_a_style_hides_text_unless_the_run_says_otherwise(text_of):
    styles = (
        '<w:style w:styleId="Gone"><w:rPr><w:vanish/></w:rPr></w:style>'
        '<w:style w:styleId="Note"><w:basedOn w:val="Gone"/></w:style>'
    )
    runs = "".join(
        f'<w:r><w:rPr><w:rStyle w:val="Note"/>{own}</w:rPr><w:t>{text}</w:t></w:r>'
        for own, text in (("", 6), ('<w:vanish w:val="0"/>', 9))
    )
    assert text_of("a.docx", word_file(f"<w:p>{runs}</w:p>", styles=styles)) == "9"


def with_chunk(name, content):
    """Its main part has Word Online's name, and its body is another file."""
    link = '<Relationships><Relationship Id="c" Type="urn:x/{}" Target="{}"/></Relationships>'.format
    buffer = BytesIO(word_file("", document2=f'<w:p>{run("a")}</w:p><w:altChunk mc:id="c"/>'))
    with ZipFile(buffer, "a") as archive:
        archive.writestr("_rels/.rels", link("officeDocument", "/word/document2.xml"))
        archive.writestr("word/_rels/document2.xml.rels", link("aFChunk", name))
        archive.writestr(f"word/{name}", content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [("c.htm", "<b>12</b>"), ("c.rtf", r"{\rtf1 12}"), ("c.docx", word_file(f"<w:p>{run(12)}</w:p>"))],
    ids=["html", "rtf", "docx"],
)
def test_an_embedded_body(text_of, name, content):
    assert text_of("a.docx", with_chunk(name, content)) == "a\n12"


def test_embedding_is_limited(error_of):
    file = word_file("")
    for _ in range(4):
        file = with_chunk("c.docx", file)
    assert "nested deeper" in error_of("a.docx", file)


def test_a_document_in_one_xml_file(text_of):
    start = '<?xml version="1.0"?><?mso-application progid="Word.Document"?>'
    body = f"<w:body><w:p>{run(1)}</w:p><w:p>{run(2)}</w:p></w:body>"
    assert text_of("a.doc", f"{start}<w:wordDocument {NAMESPACE}>{body}</w:wordDocument>") == "1\n2"


def test_unpacked_size_is_limited(error_of, monkeypatch):
    monkeypatch.setattr(office, "MAX_UNPACKED_SIZE", 1_000_000)
    assert "larger than the limit of 1 MB" in error_of("a.docx", word_file(" " * 1_000_000))


@pytest.mark.parametrize(
    ("number", "style", "spelled"),
    [
        (11, "hebrew1", "יא"),
        (15, "hebrew1", "טו"),
        (11, "hebrew2", "כ"),
        (49, "upperRoman", "XLIX"),
        (21, "chineseCounting", "二十一"),
        (3, "irohaFullWidth", "ハ"),
        (12, "decimalFullWidth", "１２"),
        (27, "lowerLetter", "27"),
        (4, "unknown", "4"),
    ],
)
def test_list_number_styles(number, style, spelled):
    assert spell(number, style) == spelled
