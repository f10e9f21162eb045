"""Invented passages that apply the law."""

import pytest

from lawpipes.lang.ja.judgment import JUDGMENT
from lawpipes.reading import read_judgment

ORDER = "被告人を懲役２年に処する。"


def offences(reasons, header="", order=ORDER):
    records = read_judgment(JUDGMENT(f"{header}\n主文\n{order}\n理由\n{reasons}")).defendants
    return [[f"{offence.name} {offence.family}" for offence in record.offences] for record in records]


@pytest.mark.parametrize(
    ("law", "expected"),
    [
        (
            "住居侵入の点は刑法１３０条前段に、窃盗の点は同法２３５条に該当する。",
            ["窃盗 property", "住居侵入 property"],
        ),
        ("罰条　刑法６０条、２４０条後段", ["強盗殺人 homicide"]),
        ("各所為は刑法２３５条、２４３条（未遂の事実につき）に該当する。", ["窃盗 property"]),
        ("所為は刑法２３４条に該当するので、同法２３３条の定める刑による。", ["威力業務妨害 public_order"]),
        (
            "所為は大麻取締法２４条、刑法６０条に、会社は前記取締法２７条に該当する。",
            ["大麻取締法違反 drugs"],
        ),
        ("罰条　刑法２４０条前段", ["強盗致傷 property"]),
        ("不同意性交等の点は刑法１７７条１項に該当する。", ["不同意性交等 sexual"]),
        ("罰条　令和４年法律第６７号２条による改正前の刑法２４６条の２", ["電子計算機使用詐欺 fraud"]),
        ("罰条　判示第１　覚醒剤取締法４１条の３第１項１号、１９条", ["覚醒剤取締法違反 drugs"]),
        (
            "判示所為は銃砲刀剣類所持等取締法３１条の３第１項に該当する。",
            ["銃砲刀剣類所持等取締法違反 weapons"],
        ),
        (
            "判示所為は出入国管理及び難民認定法７０条１項５号に該当する。",
            ["出入国管理及び難民認定法違反 immigration"],
        ),
        (
            "判示所為は自動車の運転により人を死傷させる行為等の処罰に関する法律５条に該当する。",
            ["過失運転致死傷 traffic"],
        ),
        ("自動車による業務上過失傷害の点は刑法２１１条前段に該当する。", ["業務上過失傷害 traffic"]),
        ("足場の崩落による業務上過失致死の点は刑法２１１条前段に該当する。", ["業務上過失致死 homicide"]),
        ("判示所為は漁業法１８９条に該当する。", ["漁業法違反 other"]),
        ("判示所為は刑法２０４条に該当し、訴訟費用は刑訴法１８１条、同法１８５条による。", ["傷害 violence"]),
        (
            "各所為は刑法２３５条、２４６条１項に該当し、犯情の重い詐欺罪の刑に法定の加重をする。",
            ["詐欺 fraud", "窃盗 property"],
        ),
        (
            "判示第１の所為　刑法２３５条\n判示第２の所為　覚醒剤取締法４１条の３第１項\n"
            "併合罪の処理　刑法４５条前段（犯情の重い判示第１の罪の刑に加重）",
            ["窃盗 property", "覚醒剤取締法違反 drugs"],
        ),
        (
            "密入国の点は出入国管理令七〇条に、密輸入の点は関税法一一一条に該当し、重い密入国の罪の刑による。",
            ["出入国管理令違反 immigration", "関税法違反 fraud"],
        ),
        (
            "殺人の点　刑法１９９条\n銃砲刀剣類所持等取締法違反の点　同法３１条の１８",
            ["殺人 homicide", "銃砲刀剣類所持等取締法違反 weapons"],
        ),
    ],
)
def test_a_trial_courts_heading(law, expected):
    record = "（累犯前科）\n刑法１９９条の殺人罪で服役した。\n"
    assert offences(f"{record}（法令の適用）\n{law}\n（量刑の理由）\n強盗の前科もある。") == [expected]


def test_an_appeal_court_applies_the_law_after_discussing_other_offences():
    reasons = (
        "原判決は刑法二三六条の強盗にあたるとしたが、誤りである。よつて更に判決する。法令を適用すると、被告人の所為は"
        "刑法二四九条一項、罰金等臨時措置法三条、同法六〇条に該当するから、その刑期の範囲内で処断する。"
    )
    assert offences(reasons) == [["恐喝 violence"]]


def test_the_section_is_given_in_digits():
    text = f"主文\n{ORDER}\n理由\n法令を適用すると、右は刑法一九七条ノ三に該当し、その範囲内で処断する。"
    assert JUDGMENT(text).offences(None)[0].section == "刑法197条の3"


def test_each_defendant_has_their_own():
    law = "（法令の適用）\n被告人Ａの所為は刑法１９７条１項に、被告人Ｂの所為は同法１９８条に該当する。"
    order = "被告人Ａ及び被告人Ｂをそれぞれ懲役１年に処する。"
    assert offences(law, order=order) == [["収賄 corruption"], ["贈賄 corruption"]]


@pytest.mark.parametrize(
    ("charges", "order", "expected"),
    [
        ("道路交通法違反，窃盗", ORDER, ["窃盗 property", "道路交通法違反 traffic"]),
        ("暴力行為等処罰に関する法律違反", ORDER, ["暴力行為等処罰に関する法律違反 violence"]),
        ("殺人（認定罪名　傷害致死）", ORDER, ["傷害致死 homicide"]),
        ("殺人，死体遺棄", f"{ORDER}殺人の点については、被告人は無罪。", ["死体遺棄 other"]),
    ],
)
def test_the_cases_name_stands_in_for_omitted_law(charges, order, expected):
    assert offences("省略", f"令和６年（わ）第１号　{charges}被告事件", order) == [expected]


def test_a_databases_case_name():
    assert offences("（法令の適用）\n省略", "事件名　傷害致死\n裁判年月日　令和３年２月３日") == [
        ["傷害致死 homicide"]
    ]


@pytest.mark.parametrize(
    ("named", "expected"),
    [("窃盗と横領", ["窃盗 property", "横領 property"]), ("窃盗と傷害", []), ("窃盗の前科", [])],
)
def test_offences_named_elsewhere_count_only_if_alike(named, expected):
    reasons = (
        f"所論は{named}の成立を争う。よつて更に判決する。原判決の掲げる法令を適用し、その範囲内で処断する。"
    )
    assert offences(reasons) == [expected]


def test_nothing_is_guessed():
    assert offences("（量刑の理由）\n被告人には窃盗の前科があり、刑期の範囲内で主文の刑に処する。") == [[]]


DRIVING_ACT = "自動車の運転により人を死傷させる行為等の処罰に関する法律"


@pytest.mark.parametrize(
    ("charge", "reasons", "names"),
    [
        ("不同意性交等", "罰条　刑法１７７条１項、１７６条１項１号", ["不同意性交等"]),
        ("不同意性交等致死", "罰条　刑法１８１条２項、１７７条１項", ["不同意性交等致死"]),
        ("逮捕監禁致死", "罰条　刑法２２１条、２２０条", ["逮捕監禁致死"]),
        ("", "罰条　刑法１８１条２項", ["不同意性交等致死傷"]),
        ("過失運転致死", f"罰条　{DRIVING_ACT}５条本文", ["過失運転致死"]),
        ("", f"罰条　{DRIVING_ACT}５条本文", ["過失運転致死傷"]),
        ("", "罰条　盗犯等の防止及び処分に関する法律３条", ["常習累犯窃盗"]),
        (
            "",
            "罰条　覚醒剤取締法１９条\n薬物使用等の罪を犯した者に対する刑の一部の執行猶予に関する法律３条",
            ["覚醒剤取締法違反"],
        ),
        ("", "判示第１の行為　大麻取締法２４条\n没収　大麻　大麻取締法２４条の５", ["大麻取締法違反"]),
    ],
)
def test_todays_law(charge, reasons, names):
    header = charge and f"令和７年（わ）第１号　{charge}被告事件"
    (found,) = offences(f"（法令の適用）\n{reasons}", header, "被告人を拘禁刑６年に処する。")
    assert [offence.split()[0] for offence in found] == names


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("被告人は、店内で時計１個を窃取した。", "窃盗 property"),
        ("被告人は、店員を脅迫して、その反抗を抑圧した上、時計１個を強取した。", "強盗 property"),
        ("被告人は、Ｂに頭部打撲の傷害を負わせ、よって同人を死亡させた。", "傷害致死 homicide"),
    ],
)
def test_the_facts_tell_the_offence_where_the_law_is_left_out(facts, expected):
    assert offences(f"（罪となるべき事実）\n{facts}\n（法令の適用）\n省略") == [[expected]]


@pytest.mark.parametrize(
    ("header", "facts", "outline", "expected"),
    [
        (
            "",
            "別紙のとおり。",
            "倉庫（以下「現場」という。）の工具を持ち去ったという窃盗の事案である。",
            ["窃盗 property"],
        ),
        ("", "別紙のとおり。", "知人から現金をだまし取ったものである。", ["詐欺 fraud"]),
        (
            "危険運転致死（予備的訴因　過失運転致死）被告事件",
            "別紙のとおり。",
            "脇見をして歩行者をはねた過失運転致死の事案である。",
            ["過失運転致死 traffic"],
        ),
        ("", "被告人は、Ｂが道路交通法違反で捕まったと聞き、Ｂに謝罪を強要した。", "悪質である。", []),
    ],
)
def test_the_courts_outline_names_the_offence_and_a_passing_word_does_not(header, facts, outline, expected):
    reasons = f"（罪となるべき事実）\n{facts}\n（量刑の理由）\n本件は、{outline}"
    assert offences(reasons, header) == [expected]


TWO = "被告人Ａを懲役５年に、被告人Ｂを懲役２年に処する。"
SIGNED = "令和６年３月４日\n青森地方裁判所刑事部\n裁判官　桐野　澪"


def convicted(charge, reasons, order=ORDER):
    """Each defendant's offences, between bars."""
    found = offences(f"{reasons}\n{SIGNED}", charge and f"令和５年（わ）第１号　{charge}被告事件", order)
    return "|".join(" ".join(offence.split()[0] for offence in own) for own in found)


@pytest.mark.parametrize(
    ("charge", "law", "expected"),
    [
        ("殺人", "刑法２０５条", "傷害致死"),
        ("名誉毀損", "刑法２３１条", "侮辱"),
        ("現住建造物等放火", "刑法１１０条１項", "建造物等以外放火"),
        ("危険運転致死", f"{DRIVING_ACT}５条本文", "過失運転致死"),
        ("往来妨害致死", "刑法１２４条２項、２０５条", "往来妨害致死"),
        ("", "致傷の点　刑法２２１条\n同法２２０条の刑と２０４条の刑を比較する", "逮捕監禁致傷"),
        ("殺人", "第１　刑法１９９条\n第２　刑法２０３条、１９９条", "殺人 殺人未遂"),
        ("", "刑法１３０条、２４３条、２３５条", "窃盗未遂 住居侵入"),
        ("強姦未遂", "刑法１７９条、１７７条前段", "強姦未遂"),
        ("", "刑法１７９条１項、１７６条", "監護者わいせつ"),
        ("詐欺", "刑法６２条１項、２４６条１項", "詐欺幇助"),
        ("", "刑法２０１条本文、１９９条", "殺人予備"),
        ("強盗殺人", "刑法２４０条後段（強盗致死）", "強盗致死"),
        ("", "刑法６１条１項、１０３条", "犯人隠避教唆"),
        ("", "盗犯等の防止及び処分に関する法律３条、２条、刑法２３５条", "常習累犯窃盗"),
        ("", "刑法２０４条。検察官は刑法２０３条、１９９条に当たると主張するが、採用できない。", "傷害"),
    ],
)
def test_the_law_applied_wins_over_the_charge(charge, law, expected):
    assert convicted(charge, f"（法令の適用）\n罰条　{law}") == expected


@pytest.mark.parametrize(
    ("charge", "facts", "expected"),
    [
        ("殺人", "Ｃに脳挫傷の傷害を負わせ、よって同人を死亡させた。", "傷害致死"),
        ("殺人", "Ｃから嘱託を受け、殺意をもって同人を殺害した。", "嘱託殺人"),
        ("強盗致傷", "\n第１　時計を窃取し、\n第２　Ｃに打撲の傷害を負わせた。", "傷害 窃盗"),
        ("強盗致傷", "時計を窃取し、逮捕を免れるため、Ｃに打撲の傷害を負わせた。", "強盗致傷"),
        ("窃盗", "現金を窃取しようとしたが、その目的を遂げなかった。", "窃盗未遂"),
        ("", "\n第１　現金を窃取し、\n第２　時計を窃取しようとしたが、目的を遂げなかった。", "窃盗 窃盗未遂"),
        ("強盗殺人", "Ｃを殺害したが、現金強取の目的は遂げなかった。", "強盗殺人"),
        ("", "時計を窃取し、逮捕を免れるため、Ｃに暴行を加えた。", "事後強盗"),
        ("", "「監禁して殺害した上で埋める。」と申し向け、現金を脅し取った。", "恐喝"),
        ("", "Ｃが殺害したＤの死体を遺棄した。", "死体遺棄"),
        ("", "Ｃと強いて性交し、その際、同人に打撲の傷害を負わせた。", "強制性交等致傷"),
        ("", "現に人が住居に使用せず、かつ、現に人がいない倉庫に火を放ち、焼損した。", "非現住建造物等放火"),
    ],
)
def test_the_facts_found_win_over_the_charge(charge, facts, expected):
    assert convicted(charge, f"（罪となるべき事実）\n被告人は、{facts}") == expected


@pytest.mark.parametrize(
    ("charge", "reasons", "expected"),
    [
        ("被告人Ａに対する収賄、被告人Ｂに対する贈賄各", "省略。", "収賄|贈賄"),
        ("被告人Ａに対する収賄被告事件、被告人Ｂに対する贈賄", "省略。", "収賄|贈賄"),
        (
            "収賄、贈賄",
            "（罪となるべき事実）\n第１　被告人Ａは、賄賂を収受した。\n第２　被告人Ｂは、賄賂を供与した。",
            "収賄|贈賄",
        ),
        ("", "（法令の適用）\n被告人Ａ　刑法１９７条１項\n被告人Ｂ　刑法１９８条", "収賄|贈賄"),
        ("", "（法令の適用）\n被告人Ａ　刑法１９９条\n被告人両名　同法１９０条", "殺人 死体遺棄|死体遺棄"),
        (
            "",
            "（罪となるべき事実）\n第１　被告人Ｂは、被告人Ａと共謀の上、現金を強取した。\n"
            "第２　被告人Ａは、自転車を窃取した。",
            "強盗 窃盗|強盗",
        ),
        (
            "",
            "（罪となるべき事実）\n第１　被告人Ａは、金を詐取した。\n第２　被告人Ｂは、これを幇助した。",
            "詐欺|詐欺幇助",
        ),
    ],
)
def test_one_defendants_offence_is_not_anothers(charge, reasons, expected):
    assert convicted(charge, reasons, TWO) == expected


@pytest.mark.parametrize(
    ("charge", "order", "expected"),
    [
        ("殺人、窃盗", f"{TWO}殺人の点については、被告人Ｂは無罪。", "殺人 窃盗|窃盗"),
        ("殺人、殺人未遂", f"{ORDER}殺人未遂の点については、被告人は無罪。", "殺人"),
        ("窃盗", f"{ORDER}第２の窃盗の点については、被告人は無罪。", "窃盗"),
    ],
)
def test_an_acquittal_clears_one_defendant_of_one_charge(charge, order, expected):
    assert convicted(charge, "省略。", order) == expected
