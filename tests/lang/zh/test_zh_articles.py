"""All texts and names are invented."""

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.reading import read_judgment

LAW = "《中华人民共和国刑法》"
ONE = "被告人池远犯盗窃罪，判处拘役四个月，并处罚金二千元。"
TWO = ONE + "被告人温满犯赌博罪，判处拘役三个月，缓刑六个月。"


def articles(reasons, order=ONE, tail=""):
    judgment = ChineseJudgment(f"本院认为，{reasons}判决如下：{order}{tail}")
    return [" ".join(record.articles) for record in read_judgment(judgment, ["articles"]).defendants]


@pytest.mark.parametrize(
    ("reasons", "expected"),
    [
        (f"依照{LAW}第一百三十三条之一第一款第（二）项、第六十七条第一、三款之规定，", "133-1 67"),
        (f"依照{LAW}第264条、五十二条、第七十二、七十三条之规定，", "264 52 72 73"),
        (f"依照{LAW}第二百六十四条和《中华人民共和国刑事诉讼法》第十五条之规定，", "264"),
        (f"依照《关于适用〈中华人民共和国刑法〉的解释》第一条、{LAW}第六十四条之规定，", "64"),
        (f"依照{LAW}第二百六十九条“依照本法第二百六十三条定罪。”之规定，", "269"),
        (f"依照{LAW}第十二条、1979年{LAW}第一百五十一条之规定，", "12"),
        (f"依照{LAW}第二百九十四第一、四款之规定，", "294"),
        (f"辩护人援引{LAW}第二十条，不予采纳。依照{LAW}第六十五条，从重处罚。据此，", "65"),
    ],
)
def test_only_the_criminal_laws_articles_that_the_court_applies(reasons, expected):
    assert articles(reasons) == [expected]


def test_articles_that_are_only_appended():
    tail = f"审判员桑榆书记员路知白附：{LAW}第二百六十九条……依照本法第二百六十三条处罚。第六十四条……"
    assert articles("据此，", tail=tail) == ["269 64"]


def test_articles_cited_for_one_defendant():
    reasons = f"依照{LAW}第二十五条，对被告人温满还依照{LAW}第六十七条之规定，"
    assert articles(reasons, TWO) == ["25", "25 67"]


def test_one_list_is_shared_out_by_offence_and_penalty():
    reasons = f"依照{LAW}第二百六十四条、第三百零三条、第五十二条、第七十二条、第六十四条之规定，"
    assert articles(reasons, TWO) == ["264 52 64", "303 72 64"]
