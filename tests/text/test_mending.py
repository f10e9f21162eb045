"""Invented scraps of damaged text, and what they are mended to."""

import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawpipes.lang import LANGUAGES, detect_language, judgment_class
from lawpipes.lang.he.split_words import DOUBLED_LETTERS
from lawpipes.text.mending import RAW_RTF, mend
from lawpipes.text.mending.characters import HAN_AND_KANA
from lawpipes.text.mending.garbling import CODES, FOREIGN, LOST_CHARACTERS, TRANSLATED, WRONGLY_DECODED
from lawpipes.text.mending.markup import MOSTLY_HIDDEN, UNCLOSED_STRIKE

PAGE = "".join(f"{letter * 30}\n" for letter in "甲乙丙丁")
LINES = [f"{letter * 30}，" for letter in "子丑寅卯辰巳午未申酉戌亥"]
NUMBERED_DEFENDANTS = (
    "אני גוזר על נאשם 1 14 חודשי מאסר.",
    "על הנאשם 1 14 חודשי מאסר, ועל הנאשם 2 7 חודשי מאסר.",
    "הנאשמים הורשעו. אני גוזר על הנאשם 1 14 חודשי מאסר.",
)
OTHER_PAGE = "".join(f"{letter * 30}\n" for letter in "戊己庚辛")


@pytest.mark.parametrize(
    ("source", "mended"),
    [
        ("一年&#xa0;六个月&amp;nbsp;蓝&times;&times;", "一年 六个月 蓝××"),
        ("&amp;lt;b&amp;gt;一年&amp;lt;/b&amp;gt;", "一年"),
        ("R&D, 3 < 5 > 4", "R&D, 3 < 5 > 4"),
        (r"猶\n予 \u5224 \ud842\udfb7 \\n", "猶\n予 判 𠮷 \n"),
        ("%E5%88%A4%20 5%20", "判  5 "),
        ("利息5%20万元", "利息5%20万元"),
        ("=E5=88=\n=A4=3D", "判="),
        ("一年_x000D_\n", "一年\n"),
        ("300 â‚ª", "300 ₪"),
        ("<p>一年</p><p>二年<br>三年</p>", "一年\n二年\n三年\n"),
        ("<del>六</del><s>七</s><ins>九</ins>个月", "九个月"),
        ('<span style="text-decoration: line-through">六<span>七</span></span>九', "九"),
        ("<!-- 六 --><script>a<b</script>九", "九"),
        ("<ruby>懲役<rp>(</rp><rt>ちょうえき</rt><rp>)</rp></ruby>１<sup>3</sup>年", "懲役１年"),
        ("<td>一年</td><td>二年</td>", " 一年  二年 "),
        ("## 主文\n~~六~~九个月，**三千元**", "主文\n九个月，三千元"),
        ("判处**有期徒刑一年**，", "判处有期徒刑一年，"),
        ("被告人王**和李**犯罪，陈*甲与陈*乙", "被告人王**和李**犯罪，陈*甲与陈*乙"),
        ("[[刑法]]判处'''一年'''，`三`千[*312]元", "刑法判处一年，三千元"),
        ("__判处__有期*徒刑*一年", "判处有期徒刑一年"),
        ("一年&NBSP;六\b个\ue5e5月 nan nan", "一年 六个 月"),
        ("主文rnu3000判处rn一年rnrn理由", "主文\n\u3000判处\n一年\n理由"),
        ("> > 判处\n> > 一年", "判处\n一年"),
        ("| 甲 | 一年 |\n|---|---|\n", "甲 一年\n\n"),
        ("[刑法](https://example.org/a)[3]第1\\.条[b]一年[/b]", "刑法第1.条一年"),
        ("一\u200b年\xad六\0个\ufe0f月\r\n\u2028", "一年六个月\n\n"),
        ("六\u0336九\x1b[0m个月²，5m²", "九个月，5m²"),
        ("被告⼈⼀年⼈⺠币二◯一八", "被告人一年人民币二〇一八"),
        ("㋿元年6ｶ月ｶﾞか\u3099①½", "令和元年6カ月ガが①½"),
        ("5OOO元 l2个月 lOO元 ٣年 𝟓年", "5000元 12个月 100元 3年 5年"),
        ("100ml 被告人Ｏ１ 5Oz OIL", "100ml 被告人Ｏ１ 5Oz OIL"),
        ("猶\n1/3\n予\n\nPage 2 of 3\n\n猶\n第3页 共3页\n予", "猶\n予\n猶\n予"),
        ("其中\n3/2\n第1\n", "其中\n3/2\n第1\n"),
        (f"{PAGE}1\n{OTHER_PAGE}2\n完", f"{PAGE}{OTHER_PAGE}完"),
        ("表\n1\n甲\n2\n乙\n3\n丙", "表\n1\n甲\n2\n乙\n3\n丙"),
        (
            f"题\n目\n{PAGE}- 1 -\n青禾法律文库 1\n{OTHER_PAGE}- 2 -\n青禾法律文库 2\n完",
            f"题\n目\n{PAGE}{OTHER_PAGE}完",
        ),
        ("".join(f"{n:02} {c}\n" for n, c in enumerate("甲乙丙丁戊己", 1)), "甲\n乙\n丙\n丁\n戊\n己\n"),
        (f"{PAGE}{PAGE}完", f"{PAGE}完"),
        ("10:15 INFO 判处\n10:16 INFO 12个月\n10:16 INFO 完", "判处\n12个月\n完"),
        ("│ 判处   │\n│ 一年  │\n│ 完 │", "判处\n一年\n完"),
        ("1,000 元\n2,000 元\n3,000 元", "1,000 元\n2,000 元\n3,000 元"),
        ('[{"id": "a7", "text": "判处"}, {"id": "a8", "text": "12"}]', "判处\n12"),
        ('<a><b n="1" words="判处"/><b n="2" words="12"/></a>', "判处\n12"),
        ("('判处有期'\n '徒刑')", "判处有期徒刑"),
        ('<p title="判决">&#19968;&#24180;</p>', "一年\n"),
        ("判处,,,\n一年,,,\n完,,,", "判处\n一年\n完"),
        ("罚\b罚金<num>5</num>==00==元\\N{IDEOGRAPHIC FULL STOP}", "罚金500元。"),
        ('["一年"]是原判', '["一年"]是原判'),
        ("\\begin{document}罚金\\textbf{5{,}000}元\\footnote{二年}", "罚金5,000元"),
        ("{--六--}{++九++}个月[cite: 12]【4:0†source】![](a.png)🔒", "九个月"),
        ("[[Code 36|罚金]]'''三千元'''<ref>二年</ref>", "罚金三千元"),
        ("<TEXT>一年<DATE_TIME></TEXT>", "一年<DATE_TIME>\n"),
        ("<b title='3>2'>一年</b>< br >[罚金]{lang=zh}5\\,000元-----", "一年\n罚金5,000元"),
        ("%u5224%20<U+5224>nbsp;", "判 判 "),
        ("\n".join("一二三四五六七八九十" * 4), "一二三四五六七八九十" * 4),
        (";".join(LINES), "\n".join(LINES)),
        ('一<i class="hide">7</i>年<b style="font-size:0">7</b>[sic]<|det|>[[4, 7]]<|/det|>', "一年"),
        ("甲" + "\nThe court has found him guilty.\n乙" * 3, "甲\n乙\n乙\n乙"),
    ],
)
def test_mending(source, mended):
    draft = mend(source, HAN_AND_KANA)
    assert (draft.text, draft.doubts) == (mended, [])


@pytest.mark.parametrize(
    ("source", "cleaned"),
    [
        ("18 חודשי מאסר על ת נא י.", "18 חודשי מאסר על תנאי."),
        ("על הנאשם 1 8 חודשי מא- סר וקנס 2,5 00 ₪", "על הנאשם 18 חודשי מאסר וקנס 2,500 ₪"),
        ("על נאשם 1 8 חודשים, ועל נאשם 2 קנס", "על נאשם 1 8 חודשים, ועל נאשם 2 קנס"),
        ("6 הודשי מאםר, שנית", "6 חודשי מאסר, שנית"),
        ("ב. 12 חודשים\nמאסר\nעל-תנאי.", "ב. 12 חודשים מאסר על-תנאי."),
        ("ב. 6 חוד שי מ אסר.", "ב. 6 חודשי מאסר."),
        (" ".join("על הנאשם 18 חודשי מאסר בפועל."), "על הנאשם 18 חודשי מאסר בפועל."),
        *((text, text) for text in NUMBERED_DEFENDANTS),
        ("אני גוזר עליו\nמאסר\nעולם.", "אני גוזר עליו מאסר עולם."),
        ("45\nיום מאסר.", "45 יום מאסר."),
        ("6 חודי מאר בפעול, והוא מסר", "6 חודשי מאסר בפועל, והוא מסר"),
        ("6 חודשי מא'סר בפועל|, ג'ורג' מס' 2", "6 חודשי מאסר בפועל, ג'ורג' מס' 2"),
        ('קנס 500 ש""ח', 'קנס 500 ש"ח'),
        ("מאסר על\n--- סוף עמוד 5 ---\nתנאי.\n\nקנס.", "מאסר על תנאי.\nקנס."),
        ("מאסר של\n--- סוף עמוד  4 ---\n3 שנים.", "מאסר של 3 שנים."),
        ("גזר דין\nמאסר בפועל\nקנס בסך 500 ₪\n", "גזר דין\nמאסר בפועל\nקנס בסך 500 ₪\n"),
    ],
)
def test_hebrew_words_and_lines(source, cleaned):
    assert judgment_class("he")(source).text == cleaned


def test_a_term_after_a_colon_gets_its_line_back():
    text = "הנאשם הודה בעובדות כתב האישום. " * 9 + "יש להטיל עונש קל, כדלקמן: 40 חודשי מאסר בפועל."
    assert judgment_class("he")(text).text.endswith("כדלקמן:\n40 חודשי מאסר בפועל.")


ORDERS = {
    "he": "אני גוזר על הנאשם 8 חודשי מאסר בפועל, שיימנו מיום מעצרו. " * 4,
    "zh": "被告人蓝岫犯盗窃罪，判处有期徒刑一年六个月，并处罚金人民币三千元。" * 2,
}


@pytest.mark.parametrize(
    ("lang", "text", "doubt"),
    [
        ("he", ORDERS["he"].encode().decode("cp1255", "replace"), WRONGLY_DECODED),
        ("he", base64.b64encode(ORDERS["he"].encode()).decode(), CODES),
        ("he", "הנאשםם אאמר כי הקטיןן הודה. " + ORDERS["he"], DOUBLED_LETTERS),
        ("zh", "{v} ".join(ORDERS["zh"]), CODES),
        ("zh", "The defendant Lan is hereby sentenced to a year for the theft. " * 3, TRANSLATED),
        ("he", ORDERS["he"].encode("cp1255").decode("latin-1") + "\ufffd", WRONGLY_DECODED),
        ("he", ORDERS["he"].encode("cp1255").decode("cp1251"), FOREIGN),
        ("zh", ORDERS["zh"].encode().decode("gbk", "replace"), WRONGLY_DECODED),
        ("zh", ORDERS["zh"].replace("六", "\ufffd"), LOST_CHARACTERS),
        ("zh", ORDERS["zh"].replace("三", "(cid:41)"), LOST_CHARACTERS),
        ("zh", ORDERS["zh"].replace("六", "<del>六"), UNCLOSED_STRIKE),
        ("zh", f"<p>首页</p><div hidden>{ORDERS['zh']}</div>", MOSTLY_HIDDEN),
        ("zh", ORDERS["zh"].replace("六", " [UNK] "), LOST_CHARACTERS),
        ("zh", r"{\rtf1\ansi \'b1\'bb}", RAW_RTF),
    ],
)
def test_what_cannot_be_mended_is_doubted(lang, text, doubt):
    assert doubt in judgment_class(lang)(text).text_doubts


@pytest.mark.parametrize(
    ("lang", "text", "code_page"),
    [
        *(("he", ORDERS["he"], code_page) for code_page in ("utf-8", "cp1255")),
        *(("zh", ORDERS["zh"], code_page) for code_page in ("utf-8", "gbk")),
        *(("ja", "主文被告人を懲役1年に処する。", code_page) for code_page in ("cp932", "euc_jp")),
        ("zh_tw", "臺灣青禾地方法院判決主文王遠舟處有期徒刑3月。", "cp950"),
    ],
)
def test_text_shown_as_latin_1_is_decoded_again(lang, text, code_page):
    source = text.encode(code_page).decode("latin-1")
    clean = judgment_class(lang)(source).clean
    assert (detect_language(source), clean.text, clean.doubts) == (lang, judgment_class(lang)(text).text, [])
    assert source[slice(*clean.to_source(5, 9))].encode("latin-1").decode(code_page) == text[5:9]


def test_a_character_lost_at_the_very_end_is_no_doubt():
    assert judgment_class("zh")(ORDERS["zh"] + "\ufffd").text_doubts == []


def test_offsets_take_in_whole_codes():
    source = "<p>&#21028;处&#x4e00;&#24180;</p>"
    clean = judgment_class("zh")(source).clean
    assert clean.text == "判处一年"
    assert source[slice(*clean.to_source(2, 4))] == "&#x4e00;&#24180;"
    assert (clean.from_source(source.index("处")), clean.as_written(0, 2)) == (1, "判处")


SCRAPS = [
    *"<>&;#\\n*_~|[]()-/ \n\f\r015lO%=?\ufffd㋿ﾞか判年。מאסר.",
    "<del>",
    "</del>",
    "&amp;",
    "- 1 -",
    "\\u5224",
]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(SCRAPS), max_size=60).map("".join), st.sampled_from(LANGUAGES))
def test_offsets_of_any_text_are_in_order_and_in_bounds(source, lang):
    judgment = judgment_class(lang)(source)
    extents = [judgment.clean.to_source(at, at + 1) for at in range(len(judgment.text))]
    assert extents == sorted(extents)
    assert all(0 <= start < end <= len(source) for start, end in extents)
    assert judgment.extents == [(0, len(source))]
