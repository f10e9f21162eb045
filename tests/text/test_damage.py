"""The damage benchmark, on the invented sample judgments."""

from functools import cache
from itertools import permutations
from pathlib import Path

import pytest

from benchmarks.damage import outcomes, read
from benchmarks.damages import DAMAGES, JOINED, damaged
from benchmarks.damages.cases import folded
from benchmarks.damages.losses import LOSSES
from lawpipes.lang import LANGUAGES, detect_language, judgment_class, split_judgments
from lawpipes.lang.he.order.ending import STOPS_INSIDE
from lawpipes.lang.he.tears import LOST_ENDING, LOST_LETTERS
from lawpipes.lang.judgment import SEVERAL_JUDGMENTS
from lawpipes.lang.mixed import SEVERAL_SYSTEMS
from lawpipes.reading import read_judgment
from lawpipes.rules.boundaries import STARTS_INSIDE
from lawpipes.rules.lone_numbers import PAGE_IN_ORDER
from lawpipes.rules.tears import LEFT_OUT, STRAY_ORDER, TORN
from lawpipes.text.mending.columns import TWO_COLUMNS
from lawpipes.text.mending.edges import CLIPPED_LINES, LOST_PARAGRAPHS
from lawpipes.text.mending.pages import LOST_PAGE, PAGES_OUT_OF_ORDER

SAMPLES = Path(__file__).parents[2] / "assets" / "decisions"
SEEDS = range(2)
# These lose what the text said or leave it ambiguous, so that a doubt may be all there is to give.
LOSSY = {
    *LOSSES,
    *("lines twice in one", "stamps at page ends", "Base64", "penalties twice", "footnote digits"),
    *("commas for line breaks", "penalty words on own lines"),
    *("scanner's slips", "mojibake", "wrong code page", "reversed lines"),
    *JOINED,
    *("reversed words", "numbers on own lines", "one bare page number", "one running head"),
    *("wraps deleted", "overlapping chunks", "short overlaps", "scanner's specks"),
    *("capitals for digits", "reversed numbers", "line numbers in one line", "line breaks deleted"),
    *(
        "spaces in numbers",
        "stray spaces",
        "letter spacing",
        "Western punctuation",
        "footnotes",
        "repeated paragraphs",
    ),
}
TAIWANESE = """臺灣青禾地方法院刑事簡易判決
109年度簡字第7號
聲請人 臺灣青禾地方檢察署檢察官
被告 王遠舟
上列被告因竊盜案件，經檢察官聲請以簡易判決處刑，本院判決如下：
主文
王遠舟犯竊盜罪，處有期徒刑參月，如易科罰金，以新臺幣壹仟元折算壹日。緩刑貳年。
事實及理由
一、王遠舟於夜間走進燈塔路的車棚，騎走他人的腳踏車一輛，次日為警查獲。
二、核被告所為，係犯刑法第320條第1項之竊盜罪。
中華民國109年6月5日
法官 柏青禾
書記官 聞溪
"""


@cache
def samples(lang):
    texts = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*.txt"))]
    texts += [TAIWANESE, TAIWANESE.replace("參月", "伍月").replace("第7號", "第8號")]
    return [text for text in texts if detect_language(text) == lang]


# What is left of these may read as a sound text, or as an excerpt.
TRACELESS = (
    "middle left out",
    "page lost",
    "most of the start lost",
    "lines lost",
    "characters dropped",
    "two columns",
    "doubled characters",
    "pages swapped",
    "every other page",
    "short paragraphs lost",
    "thin strokes lost",
)
CELLS = [(kind, lang) for kind in DAMAGES for lang in LANGUAGES if kind not in TRACELESS]


@pytest.mark.parametrize(("kind", "lang"), CELLS)
def test_damage_changes_no_record_silently(kind, lang):
    texts = samples(lang)
    clean = [read(text, lang) for text in texts]
    found = {outcome for seed in SEEDS for outcome in outcomes(kind, texts, clean, lang, seed)}
    assert found
    assert found <= ({"same", "flagged"} if kind in LOSSY else {"same"})


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", ["HTML", "numeric entities", "JSON escapes", "escaped twice", "radicals"])
def test_language_and_evidence_survive(kind, lang):
    text = damaged(kind, samples(lang), 0, lang)
    assert detect_language(text) == lang
    cleaned = [
        [
            judgment_class(lang)(source[item.start : item.end]).text.strip()
            for record in read_judgment(judgment_class(lang)(source)).defendants
            for item in record.punishments
        ]
        for source in (samples(lang)[0], text)
    ]
    assert cleaned[0] == cleaned[1] != []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("kind", ["XML attributes", "translation between", "log lines", "JSON segments"])
def test_a_program_s_additions_hide_no_language(kind, lang):
    assert detect_language(damaged(kind, samples(lang), 0, lang)) == lang


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("between", ["\n", "\n\n\f", "<hr>"])
def test_several_judgments_are_split_and_flagged(lang, between):
    texts = samples(lang)
    text = between.join(texts)
    parts = [text[start:end] for start, end in split_judgments(text, lang)]
    assert [read(part, lang).records and read(part, lang).records[0]["prison_months"] for part in parts] == [
        read(text, lang).records and read(text, lang).records[0]["prison_months"] for text in texts
    ]
    assert "".join(parts) == text
    assert judgment_class(lang)(text).text_doubts == [SEVERAL_JUDGMENTS]


@pytest.mark.parametrize(("first", "second"), list(permutations(LANGUAGES, 2)))
@pytest.mark.parametrize("between", ["\n", ""])
def test_judgments_of_several_systems_are_split_and_flagged(first, second, between):
    texts = [samples(first)[0], *samples(second)[:2], samples(first)[1]]
    text = between.join(texts)
    parts = [text[start:end] for start, end in split_judgments(text, first)]
    assert "".join(parts) == text
    assert list(map(detect_language, parts)) == [first, second, second, first]
    assert [parts[at].strip() for at in (0, 3)] == [texts[at].strip() for at in (0, 3)]
    assert SEVERAL_SYSTEMS in judgment_class(second)(text).text_doubts


def test_a_quotation_of_a_foreign_order_is_no_judgment():
    quoted = "被告人を懲役１年に処する。この裁判が確定した日から３年間その刑の執行を猶予する。"
    text = f"判决如下：被告人蓝岫犯盗窃罪，判处拘役三个月。其在日本的判决载明：“{quoted}”"
    assert split_judgments(text, "zh") == [(0, len(text))]


def test_a_digit_that_may_be_the_defendant_s_number_is_a_doubt():
    found = read("אני גוזר על הנאשם 1 8 חודשי מאסר בפועל.", "he")
    assert found.records[0]["prison_months"] == 18 and found.is_flagged


CAPTION = 'בית משפט השלום בנווה ארז\nת"פ 1234-05-20\nבפני כבוד השופט דן ארזי\nמדינת ישראל\nנגד\nפלוני\n'
BODY = (
    "הנאשם הודה בעובדות כתב האישום המתוקן, ועל פי הודאתו הוא מורשע בעבירה של גניבה.\nניתן היום, 3 מרץ 2021.\n"
)
FACTS = " ".join(f"ביום {day} במאי נטל הנאשם אופניים מחצר הבניין." for day in range(1, 9)) + "\n"
PRECEDENT = 'בתי המשפט מחמירים בעבירות אלה\nראו ע"פ 4471/19 פלוני נגד מדינת ישראל.\n'
CLOSING = "זכות ערעור תוך 45 יום.\nניתן היום, 3 מרץ 2021.\n"
NOTICE = "נוסח זה כפוף לשינויי עריכה וניסוח\n"
SENTENCE = f"אני גוזר על הנאשם 8 חודשי מאסר בפועל.\n{CLOSING}"


@pytest.mark.parametrize(
    ("marks", "is_lost"),
    [
        (["- 1 -", "- 2 -", "- 3 -"], False),
        (["- 1 -", "- 3 -", "- 4 -"], True),
        (["第1页 共4页", "第2页 共4页", "第4页 共4页"], True),
        (["2/14", "4/14", "6/14", "8/14"], False),
        (["--- סוף עמוד 1 ---", "--- סוף עמוד 5 ---"], False),
    ],
)
def test_a_gap_in_the_page_numbers_is_a_doubt(marks, is_lost):
    text = "".join(f"הנאשם הודה בעבירה {'א' * row}.\n{mark}\n" for row, mark in enumerate(marks))
    assert (LOST_PAGE in judgment_class("he")(text).text_doubts) == is_lost


@pytest.mark.parametrize(
    ("lang", "text", "count"),
    [
        ("he", f"{CAPTION}הכרעת דין\n{BODY}{CAPTION}גזר דין\n{BODY}", 1),
        ("he", f"{CAPTION}גזר דין\n{BODY}{CAPTION.replace('1234', '777')}גזר דין\n{BODY}", 2),
        ("he", f"{CAPTION}גזר דין\n{SENTENCE}החלטה\nהמאסר בפועל יעוכב.\n{CLOSING}", 1),
        ("he", f"{CAPTION}גזר דין\n{SENTENCE}{FACTS}{SENTENCE}", 2),
        ("he", f"{FACTS}{NOTICE}{FACTS[9:]}אני גוזר על הנאשם קנס בסך 900 ₪.\n{NOTICE}", 2),
        ("he", f"{CAPTION}גזר דין\n{FACTS}הסכום שהתבקש כאן גבוה.\n{FACTS[9:]}{SENTENCE}", 1),
        ("he", f"{CAPTION}גזר דין\n{FACTS}{PRECEDENT}{FACTS[9:]}{SENTENCE}", 1),
        ("zh_tw", TAIWANESE.replace("犯竊盜罪，", "犯如附表各編號主文欄所示之罪，"), 1),
        ("zh", "原审法院判决如下：被告人蓝岫犯盗窃罪，判处拘役三个月。本院裁定如下：驳回上诉。书记员闻溪", 1),
        (
            "zh",
            "判决如下：蓝岫判处拘役三个月。书记员闻溪\n公诉机关指控贺汀盗窃。判决如下：贺汀判处拘役一个月。",
            2,
        ),
        ("zh_tw", f"{TAIWANESE}\n{TAIWANESE.replace('王', '李')}", 2),
        ("zh_tw", "判決如下：主文\n王遠舟犯竊盜罪，免刑。\n事實\n略。\n主文\n溫一如竊盜，處拘役拾日。", 2),
        ("ja", "主文\n被告人は無罪。\n理由\n証明がないので、\n主文\nのとおり判決する。", 1),
        ("zh_tw", TAIWANESE.replace("主文\n", "主文\n上訴駁回。") + f"\n附件：{TAIWANESE}", 1),
        ("ja", "主文\n本件控訴を棄却する。\n理由\n原判決の主文は「被告人を懲役１年に処する。」である。", 1),
        ("ja", "主文\n被告人は無罪。\n理由\n証明がない。\n主文\n被告人を懲役１年に処する。\n理由\n略。", 2),
    ],
)
def test_what_counts_as_one_judgment(lang, text, count):
    assert len(split_judgments(text, lang)) == count


def test_clipped_lines_are_a_doubt():
    text = "".join(
        f"被告人蓝岫于第{day}天夜间走进灯塔路的车棚，{'又' * (at % 5)}骑走被害人贺汀停放的自行车一辆。"
        for at, day in enumerate("一二三四五六七八九十")
    )
    lines = folded([text], 23)
    assert judgment_class("zh")("\n".join(lines)).text_doubts == []
    assert judgment_class("zh")("\n".join(line[:-1] for line in lines)).text_doubts == [CLIPPED_LINES]


@pytest.mark.parametrize(
    ("pages", "doubts"),
    [
        ((1, 2, 3), []),
        ((2, 3), [LOST_PAGE]),
        ((1, 3, 5, 7), [LOST_PAGE]),
        ((1, 3, 2, 4), [PAGES_OUT_OF_ORDER]),
    ],
)
def test_the_feet_of_the_pages_must_count_from_one(pages, doubts):
    text = "".join(f"הנאשם הודה בעבירה {'א' * page}.\n- {page} -\n" for page in pages)
    assert judgment_class("he")(text).text_doubts == doubts


@pytest.mark.parametrize(
    ("items", "is_flagged"),
    [
        ("קנס בסך 900 ₪.\nהקנס ישולם תוך 30 יום.", False),
        ("נס בסך 900 ₪.", True),
        ("מאסר למשך חודשים בניכוי ימי המעצר.", True),
    ],
)
def test_a_hebrew_item_that_is_lost_or_broken_is_a_doubt(items, is_flagged):
    order = f"אני גוזר על הנאשם את העונשים הבאים:\n6 חודשי מאסר על תנאי למשך שנתיים.\n{items}\n{CLOSING}"
    assert read(order, "he").is_flagged == is_flagged


def test_a_taiwanese_term_that_was_not_read_is_no_reason_for_no_punishment():
    order = "主文\n原判決撤銷。王遠舟殺人，處有期徒刑[拾參]NUM年。扣案之物沒收。"
    assert read(order, "zh_tw") == ([], True)


def test_a_taiwanese_judgment_of_joined_cases_has_their_number():
    case = judgment_class("zh_tw")(TAIWANESE.replace("第7號", "第7、8號")).court_case
    assert case.case_number == "109年度簡字第7、8號"


def test_two_columns_read_across_are_a_doubt():
    rows = [
        (f"被告人蓝岫于第{day}日，窃取自行车", f"本院认为第{day}项指控成立应予惩处。") for day in range(20)
    ]
    assert judgment_class("zh")("\n".join(map("    ".join, rows))).text_doubts == [TWO_COLUMNS]
    assert judgment_class("zh")("\n".join(map("\n".join, rows))).text_doubts == []


@pytest.mark.parametrize(
    ("items", "ending", "doubt"),
    [
        ("6 חודשי מאסר על תנאי, אם יעבור תוך 3 שנים מיום שחרורו עבירה מסוג פשע.", CLOSING, None),
        ("6 חודשי מאסר על תנאי, אם יעבור תוך 3 שנים מיום שחררו עבירה מסג פשע.", CLOSING, LOST_LETTERS),
        ("6 חודשי מאסר על תנאי, אם יעבור תוך 3 ש מיום שחרורו עבירה מסוג פשע.", CLOSING, TORN),
        ("...\n6 חודשי מאסר על תנאי למשך שנתיים.", CLOSING, LEFT_OUT),
        ("6 חודשי מאסר בפועל.", "נוסח מסמך זה כפוף לשינויי ניסוח ועריכה", LOST_ENDING),
    ],
)
def test_the_traces_of_a_loss_in_a_hebrew_order(items, ending, doubt):
    (record,) = read(f"אני גוזר על הנאשם את העונשים הבאים:\n{items}\n{ending}", "he").records
    assert record["review_reason"] == doubt


@pytest.mark.parametrize(
    "items",
    [
        "6 חודשי מאסר בפועל, בניכוי ימי המעצר. המזכ ירות תודיע.\n5 חודשי מאסר על תנאי.",
        "6 חודשי מאסר בפועל.\nחמישה\n(5) חודשי מאסר על תנאי.",
    ],
)
def test_a_stray_space_or_break_that_loses_nothing_is_no_doubt(items):
    (record,) = read(f"אני גוזר על הנאשם את העונשים הבאים:\n{items}\n{CLOSING}", "he").records
    assert (record["prison_months"], record["suspended_months"], record["review_reason"]) == (6, [5], None)


@pytest.mark.parametrize("number", ["השעה 10:00", "יום 4.9.19", "שנת 2021"])
def test_a_deleted_break_between_a_number_and_a_term_is_restored(number):
    lines = [
        "אני גוזר על הנאשם את העונשים הבאים:",
        f"6 חודשי מאסר בפועל, עד {number}.",
        "5 חודשי מאסר על תנאי.",
    ]
    (record,) = read("".join(lines) + CLOSING.replace("\n", ""), "he").records
    assert (record["prison_months"], record["suspended_months"], record["review_reason"]) == (6, [5], None)


@pytest.mark.parametrize(
    ("ending", "doubt"), [(".\nזכות ערעור כחוק.", None), (".", STOPS_INSIDE), (" בניכוי ימי", STOPS_INSIDE)]
)
def test_pages_from_the_middle_that_break_off_in_the_order_are_a_doubt(ending, doubt):
    facts = " ".join(f"ביום ה-{day} נטל הנאשם אופניים מחצר הבניין." for day in range(80))
    (record,) = read(f"{facts}\nאני גוזר על הנאשם 8 חודשי מאסר בפועל{ending}", "he").records
    assert record["review_reason"] == doubt


def test_a_line_that_is_printed_twice_is_read_once():
    line = "被告人を懲役１年に処する。"
    assert judgment_class("ja")(JAPANESE.format("").replace(line, f"{line} {line}")).text.count(line) == 1


def test_a_page_number_that_a_line_break_parts_is_not_missing():
    assert judgment_class("ja")(JAPANESE.format("- 1 -\n略。\n- 2\n-\n略。\n- 3 -\n")).text_doubts == []


@pytest.mark.parametrize(("numbers", "is_lost"), [((1, 2, 3, 5, 6), False), ((1, 2, 6, 7, 11), True)])
def test_paragraph_numbers_that_skip_again_and_again_are_a_doubt(numbers, is_lost):
    text = "\n".join(f"{number}. הנאשם הודה בעבירה {'א' * number}." for number in numbers)
    assert judgment_class("he")(text).text_doubts == [LOST_PARAGRAPHS] * is_lost


def test_a_taiwanese_suspension_that_only_the_reasons_grant_is_a_doubt():
    text = TAIWANESE.replace("竊盜罪。\n", "竊盜罪。爰宣告緩刑貳年，以啟自新。\n")
    assert not read(text, "zh_tw").is_flagged
    assert read(text.replace("緩刑貳年。", ""), "zh_tw").is_flagged


def test_a_japanese_order_that_burdens_a_convict_has_lost_its_sentence():
    order = (
        "主文\n原判決を破棄する。\n本件公訴事実中贈賄の点につき被告人を免訴する。\n{}理由\n所論を検討する。"
    )
    assert read(order.format(""), "ja") == ([], False)
    assert read(order.format("未決勾留日数中２０日を本刑に算入する。\n"), "ja") == ([], True)


JAPANESE = (
    "主文\n被告人を懲役１年に処する。\n{}理由\n所論を検討する。\n最高裁判所第一小法廷\n裁判官 青木 遠\n"
)


def test_a_judgment_keeps_its_last_page_number():
    first = JAPANESE.format("- 1 -\n訴訟費用は被告人の負担とする。\n- 2 -\n") + "- 3 -"
    text = f"{first}\n{JAPANESE.format('- 1 -' + chr(10))}- 2 -"
    parts = [text[start:end] for start, end in split_judgments(text, "ja")]
    assert parts[0] == first
    assert [read(part, "ja").is_flagged for part in parts] == [False, False]


def test_pages_out_of_order_are_one_judgment():
    text = f"גזר דין\n{SENTENCE}- 3 -\n{FACTS}- 2 -\n{CAPTION}גזר דין\n{FACTS[9:]}- 1 -\n"
    assert judgment_class("he")(text).text_doubts == [PAGES_OUT_OF_ORDER]
    assert split_judgments(text, "he") == [(0, len(text))]


def test_a_cited_court_at_a_line_s_start_opens_no_judgment():
    cited = 'כך נפסק על ידי:\nבית המשפט העליון בע"פ 4471/19 פלוני\nנגד\nמדינת ישראל.\n'
    assert len(split_judgments(f"{CAPTION}גזר דין\n{FACTS}{cited}{FACTS[9:]}{SENTENCE}", "he")) == 1


def test_a_japanese_suspension_needs_its_period():
    assert not read(JAPANESE.format("３年間その刑の執行を猶予する。\n"), "ja").is_flagged
    assert read(JAPANESE.format("その刑の執行を猶予する。\n"), "ja").is_flagged


@pytest.mark.parametrize(
    ("lang", "text", "rest"),
    [
        ("ja", JAPANESE.format(""), "罰金１万円に処する。\n理由\n論旨は理由がある。"),
        ("zh_tw", TAIWANESE, "處拘役拾日。\n事實\n溫一如取走雨傘。"),
    ],
)
def test_a_second_order_with_no_heading_is_a_doubt(lang, text, rest):
    assert not read(text, lang).is_flagged
    assert read(text + rest, lang).records[0]["review_reason"] == STRAY_ORDER


@pytest.mark.parametrize(
    ("lang", "text", "rest"),
    [
        ("ja", JAPANESE.format(""), "被告人を罰金１万円に処する。\n贈賄の点は無罪。\n理由\n所論を検討する。"),
        (
            "zh_tw",
            "主文\n王遠舟犯竊盜罪，處拘役伍日。\n事實\n王遠舟騎走腳踏車。\n",
            "溫一如犯竊盜罪，處拘役拾日。緩刑貳年，並應賠償。\n事實\n溫一如取走雨傘。",
        ),
    ],
)
def test_a_whole_order_with_no_heading_opens_a_judgment(lang, text, rest):
    assert [(text + rest)[start:end].strip() for start, end in split_judgments(text + rest, lang)][1:] == [
        rest
    ]


SUSPENDED = "6 חודשי מאסר על תנאי למשך שנתיים.\n"
SECOND_CONVICT = "二、被告人贺汀犯盗窃罪，判处拘役三个月。"


@pytest.mark.parametrize(
    ("lang", "text", "is_lost"),
    [
        ("he", f"מיום מעצרו.\n{SUSPENDED}{CLOSING}", True),
        ("he", f"{SUSPENDED}{CLOSING}", True),
        ("he", SUSPENDED, False),
        ("he", f"אני גוזר על הנאשם:\n{SUSPENDED}{CLOSING}", False),
        ("he", f"א. {SUSPENDED}{CLOSING}", False),
        ("zh", f"{SECOND_CONVICT}审判员柏青禾", True),
        ("zh", SECOND_CONVICT, False),
        ("zh", f"一{SECOND_CONVICT[1:]}审判员柏青禾", False),
    ],
)
def test_a_judgment_s_end_without_its_order_s_start_is_a_doubt(lang, text, is_lost):
    assert judgment_class(lang)(text).text_doubts == [STARTS_INSIDE] * is_lost


@pytest.mark.parametrize(("foot", "stays"), [("הודפס מהמאגר, דף מס {}", False), ("לעניין נאשם {}", True)])
def test_a_line_that_counts_the_pages_goes_whatever_its_words(foot, stays):
    pages = ("".join(f"סעיף {'א' * page}{'ב' * row}.\n" for row in range(8)) for page in (1, 2, 3))
    text = "".join(f"{page}{foot.format(number)}\n" for number, page in enumerate(pages, 1))
    assert (foot.format(2) in judgment_class("he")(text).text) == stays


def test_a_defendant_s_number_does_not_restart_the_count_of_run_in_lines():
    lines = [f"הנאשם הודה בעבירה {'א' * row}." for row in range(20)]
    lines[16] = "אני גוזר על נאשם 1 קנס בסך 900 ₪."
    judgment = judgment_class("he")(" ".join(f"{n} {line}" for n, line in enumerate(lines, 1)))
    assert (judgment.text.split(), judgment.text_doubts) == (" ".join(lines).split(), [])


@pytest.mark.parametrize("fine", ["קנסבסך 9,000 ₪", "קנס בסך 9, 000 ₪", "קנס בסך 9'000 ₪"])
def test_a_hebrew_fine_with_a_space_lost_or_added_is_read(fine):
    found = read(f"אני גוזר על הנאשם את העונשים הבאים:\n{fine}.\n{CLOSING}", "he")
    assert found.records[0]["fine"] == 9000 and not found.is_flagged


@pytest.mark.parametrize(
    ("lang", "order", "is_doubted"),
    [
        ("he", "אני גוזר על הנאשם מאסר בפועל לתקופה של\n1\n3 שנים.", True),
        ("ja", "主文\n被告人を罰金二\n2\n万円に処する。\n理由\n", True),
        ("zh", "判决如下：被告人柳某犯盗窃罪，判处有期徒刑一年，并处罚金\r\n4\r\n5000元。", True),
        ("zh_tw", "主文\n柳某犯竊盜罪，處拘役伍拾\n*3*\n日。\n理由\n", True),
        # Cleaning takes the first for a page's, and the second text sets all its numbers apart.
        ("zh", "判决如下：被告人柳某犯盗窃罪，判处有期\n4\n徒刑一年，并处罚金5000元。", False),
        ("zh", "判决如下：被告人柳某犯盗窃罪，判处拘役\n4\n个月，并处罚金\n500\n元。", False),
    ],
)
def test_a_lone_number_in_the_order_is_a_doubt(lang, order, is_doubted):
    (record,) = read_judgment(judgment_class(lang)(order)).defendants
    assert (PAGE_IN_ORDER in (record.review_reason or "")) == is_doubted


@pytest.mark.parametrize(
    "mark", ["עמוד  4  מתוך  12", "4  /  12", "עמוד: 4", "--- End of page 4 ---", "• 4 •"]
)
def test_a_page_s_mark_goes_however_it_is_spaced(mark):
    assert judgment_class("he")(f"מאסר של\n{mark}\n3 שנים.").text == "מאסר של 3 שנים."


@pytest.mark.parametrize("court", ["", "בית משפט השלום בחיפה\n"])
def test_one_running_head_inside_a_hebrew_order_goes(court):
    head = f"{court}ת\"פ 4471-03-19 מדינת ישראל נ' פלוני"
    order = f"אני גוזר על הנאשם מאסר בפועל לתקופה של\n{head}\n3 שנים."
    assert [record.prison_months for record in read_judgment(judgment_class("he")(order)).defendants] == [36]
