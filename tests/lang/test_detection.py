import pytest

from lawpipes.lang import detect_language


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("אני גוזר על הנאשם שנת מאסר.", "he"),
        ("被告人を懲役一年に処する。", "ja"),
        ("被告人犯盗窃罪，判处有期徒刑一年。", "zh"),
        ("Cover page. " * 30 + "אני גוזר על הנאשם שנת מאסר. " * 200, "he"),
        ("The defendant is sentenced to one year.", None),
        ("피고인을 징역 1년에 처한다.", None),
        ("حكمت المحكمة بالسجن سنة.", None),
        ("12 34", None),
        ("", None),
    ],
)
def test_language_by_script(text, lang):
    assert detect_language(text) == lang
