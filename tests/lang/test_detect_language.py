import pytest

from lawpipes.lang import detect_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("被告人を懲役２年に処する。", "ja"),
        ("被告人ヲ懲役二年ニ処ス", "ja"),
        ("被告人池远犯盗窃罪，判处有期徒刑二年。", "zh"),
        ("被告人池遠犯盜竊罪，判處有期徒刑二年。", "zh"),
        ("被告人JOHN DOE犯盗窃罪，判处有期徒刑二年。", "zh"),
        ("אני גוזר על הנאשם שנתיים מאסר.", "he"),
        ("피고인을 징역 2년에 처한다.", None),
        ("被告人을 懲役 2年에 處한다.", None),
        ("The court said 判处有期徒刑二年 in the end.", None),
        ("The defendant is sentenced to two years.", None),
        ("Cover page. " * 30 + "אני גוזר על הנאשם שנת מאסר. " * 200, "he"),
        ("حكمت المحكمة بالسجن سنة.", None),
        ("2 + 2", None),
        ("", None),
    ],
)
def test_detect_language(text, language):
    assert detect_language(text) == language
