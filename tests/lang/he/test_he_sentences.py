import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.he.sentences import split_sentences


@pytest.mark.parametrize(
    "sentences",
    [
        pytest.param(["הנאשם הודה.", "הוא הביע חרטה."], id="full stop"),
        pytest.param(["מה נותר לומר?", "דבר!", "סוף."], id="question and exclamation"),
        pytest.param(["ביום 3.4.2021 נתפסו 2.5 גרם.", "הנאשם נעצר."], id="date and decimal"),
        pytest.param(["הוא נעצר ביום 3.4.21.", "מאז הוא עצור."], id="date at the end"),
        pytest.param(["השופטים ד. ארבלי וש. דורות הסכימו."], id="initials"),
        pytest.param(["ראו ת.פ. 123/20 של בית משפט זה."], id="dotted abbreviation"),
        pytest.param(["נאשם מס. 2 עבר על סע. 144 לחוק."], id="abbreviation before a number"),
        pytest.param(['קנס בסך 500 ש"ח.', "הקנס ישולם מיד."], id="abbreviation at the end"),
        pytest.param(["עבירה לפי סעיף 19א.", "הנאשם הודה."], id="section letter at the end"),
        pytest.param(["12. הנאשם הודה.", "13. התביעה הסכימה."], id="numbered items"),
        pytest.param(["יא. שנת מאסר.", "ב. קנס."], id="lettered items"),
        pytest.param(["נפסק (ראו שם. ההדגשה שלי) כי יש להחמיר."], id="inside brackets"),
        pytest.param(['הוא אמר: "טעיתי."', "אני מאמין לו."], id="closing quote"),
        pytest.param(["הוא גרם... לנזק."], id="ellipsis"),
    ],
)
def test_splits_a_line(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("", []),
        (" \n\t", []),
        ("\nגזר דין \n\n הנאשם הודה. \n", ["גזר דין", "הנאשם הודה."]),
        ("א.\nשנת מאסר", ["א.\nשנת מאסר"]),
    ],
)
def test_line_ends(text, sentences):
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@given(st.lists(st.sampled_from([*'.?!()" \n\t\r', "א", "12", "מאסר", ". ", ".\n"])).map("".join))
def test_sentences_are_trimmed_and_keep_every_character(text):
    pieces = [text[start:end] for start, end in split_sentences(text)]
    assert all(piece and piece == piece.strip() for piece in pieces)
    assert "".join("".join(pieces).split()) == "".join(text.split())
