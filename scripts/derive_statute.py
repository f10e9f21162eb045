"""Derive lawpipes/lang/zh/statute.csv from the text of the Criminal Law.

The dates and former names follow the supplementary provisions on the names of charges (确定罪名的补充规定).
"""

import csv
import math
import re
from collections import defaultdict
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import typer

from lawpipes.lang.zh import statute
from lawpipes.lang.zh.statute import Charge, TermRange
from lawpipes.text.han_numerals import parse_numeral

app = typer.Typer()

LONGEST_TERM = 180  # article 45
LONGEST_DETENTION = 6  # article 42

NUMBER = "[零一二三四五六七八九十百]+"
# "Chapter 3", "Section 2": 第三章, 第二节
DIVISION = re.compile(f"第({NUMBER})([章节])")
# "Article 133-1": 第一百三十三条之一
ARTICLE = re.compile(f"第({NUMBER})条(?:之({NUMBER}))?")
# The editor's heading of a paragraph, "[theft]": 【盗窃罪】
HEADING = re.compile("【(.+?)】")
# A heading that names a charge, or "the penalty for" one: 贪污罪, 贪污罪的处罚规定
CHARGE_HEADING = re.compile("(?!单位犯)(.+)罪(?:的处罚规定)?")
# "is sentenced to at most three years or detention": 处三年以下有期徒刑或者拘役
PENALTY = re.compile(f"处((?:{NUMBER}年|拘役|无期徒刑|死刑(?!缓期))[^，。；：]*)")
# "is punished under the last paragraph, paragraph 1, article 383": 依照前款的规定处罚
BORROWED_PENALTY = re.compile(
    f"依照(?:(?P<previous>前[两二三]?款)|第(?P<paragraph>{NUMBER})款|本法第(?P<article>{NUMBER})条)的?规定(?:从重|酌情)?处罚"
)
# "is convicted under", which sends the conduct to a charge defined elsewhere: 依照…定罪处罚, 以…论处
REDIRECTION = re.compile("(?<!较重的规定)定罪(?:从重)?处罚|以[^，。]*论处?[，。]")
SAME_OFFENCE = "犯前款罪"  # "whoever commits the offence of the last paragraph"
FINE = "罚金"
COMPANY = "单位"  # "where an organisation commits it"

# Names that the law has dropped, by the month in which it did, and the charge that covers the conduct today.
FORMER_NAMES = {
    # Courts still word the longer name so.
    "": {"盗窃、抢夺枪支、弹药、爆炸物": "盗窃、抢夺枪支、弹药、爆炸物、危险物质"},
    "2002-03": {
        "投毒": "投放危险物质",
        "非法占用耕地": "非法占用农用地",
        "奸淫幼女": "强奸",
        "过失投毒": "过失投放危险物质",
    },
    "2007-11": {
        "窝藏、转移、收购、销售赃物": "掩饰、隐瞒犯罪所得、犯罪所得收益",
        "公司、企业人员受贿": "非国家工作人员受贿",
        "对公司、企业人员行贿": "对非国家工作人员行贿",
        "操纵证券、期货交易价格": "操纵证券、期货市场",
        "提供虚假财会报告": "违规披露、不披露重要信息",
        "非法出具金融票证": "违规出具金融票证",
    },
    "2009-10": {
        "偷税": "逃税",
        "走私珍稀植物、珍稀植物制品": "走私国家禁止进出口的货物、物品",
        "逃避动植物检疫": "妨害动植物防疫、检疫",
    },
    "2011-05": {
        "生产、销售不符合卫生标准的食品": "生产、销售不符合安全标准的食品",
        "强迫职工劳动": "强迫劳动",
        "重大环境污染事故": "污染环境",
    },
    "2015-11": {
        "盗窃、侮辱尸体": "盗窃、侮辱、故意毁坏尸体、尸骨、骨灰",
        "非法买卖制毒物品": "非法生产、买卖、运输制毒物品、走私制毒物品",
        "走私制毒物品": "非法生产、买卖、运输制毒物品、走私制毒物品",
        "非法获取公民个人信息": "侵犯公民个人信息",
        "出售、非法提供公民个人信息": "侵犯公民个人信息",
        "伪造、变造居民身份证": "伪造、变造、买卖身份证件",
        "非法生产、销售间谍专用器材": "非法生产、销售专用间谍器材、窃听、窃照专用器材",
        "强制猥亵、侮辱妇女": "强制猥亵、侮辱",
        "嫖宿幼女": "强奸",
        "资助恐怖活动": "帮助恐怖活动",
    },
    "2021-03": {
        "非法收购、运输、加工、出售国家重点保护植物、国家重点保护植物制品": "危害国家重点保护植物",
        "非法采伐、毁坏国家重点保护植物": "危害国家重点保护植物",
        "非法收购、运输、出售珍贵、濒危野生动物、珍贵、濒危野生动物制品": "危害珍贵、濒危野生动物",
        "非法猎捕、杀害珍贵、濒危野生动物": "危害珍贵、濒危野生动物",
        "生产、销售假药": "生产、销售、提供假药",
        "生产、销售劣药": "生产、销售、提供劣药",
        "强令违章冒险作业": "强令、组织他人违章冒险作业",
        "欺诈发行股票、债券": "欺诈发行证券",
    },
    "2024-03": {
        "徇私舞弊低价折股、出售国有资产": "徇私舞弊低价折股、出售公司、企业资产",
    },
}
# The charges that Amendments VII, VIII, IX and XI made, by the month from which each applies.
NEW_CHARGES = {
    "2009-03": """利用未公开信息交易 组织、领导传销活动 组织未成年人进行违反治安管理活动 利用影响力受贿
        非法获取计算机信息系统数据、非法控制计算机信息系统 提供侵入、非法控制计算机信息系统程序、工具""",
    "2011-05": """危险驾驶 对外国公职人员、国际公共组织官员行贿 虚开发票 持有伪造的发票 组织出卖人体器官
        拒不支付劳动报酬""",
    "2015-11": """准备实施恐怖活动 宣扬恐怖主义、极端主义、煽动实施恐怖活动 利用极端主义破坏法律实施
        强制穿戴宣扬恐怖主义、极端主义服饰、标志 非法持有宣扬恐怖主义、极端主义物品 虐待被监护、看护人
        使用虚假身份证件、盗用身份证件 组织考试作弊 非法出售、提供试题、答案 代替考试
        拒不履行信息网络安全管理义务 非法利用信息网络 帮助信息网络犯罪活动 扰乱国家机关工作秩序
        组织、资助非法聚集 编造、故意传播虚假信息 虚假诉讼 泄露不应公开的案件信息
        披露、报道不应公开的案件信息 对有影响力的人行贿""",
    "2021-03": """妨害安全驾驶 危险作业 妨害药品管理 为境外窃取、刺探、收买、非法提供商业秘密
        负有照护职责人员性侵 袭警 冒名顶替 高空抛物 催收非法债务 侵害英雄烈士名誉、荣誉
        组织参与国（境）外赌博 非法采集人类遗传资源、走私人类遗传资源材料 非法植入基因编辑、克隆胚胎
        非法猎捕、收购、运输、出售陆生野生动物 破坏自然保护地 非法引进、释放、丢弃外来入侵物种
        妨害兴奋剂管理""",
}
# The one charge outside the code: article 1 of the Standing Committee's decision of 1998 on foreign exchange.
# It is listed under article 190, which that decision amends.
EXCHANGE_TIERS = (TermRange(0, 60), TermRange(60, 120), TermRange(120, math.inf))
EXCHANGE_FRAUD = Charge("骗购外汇", 190, 0, 3, 4, EXCHANGE_TIERS, True, "骗购外汇")
# One paragraph gives these a clause each, in this order.
ONE_CLAUSE_EACH = ["非法组织卖血", "强迫卖血"]
# CAIL2018 has no later case, and no court uses its group labels.
CAIL_ENDS = "2018-07"
# CAIL2018 labels that name a group of charges, and the member whose article and ranges stand for it.
GROUP_LABELS = {
    "组织、强迫、引诱、容留、介绍卖淫": "引诱、容留、介绍卖淫",
    "制造、贩卖、传播淫秽物品": "制作、复制、出版、贩卖、传播淫秽物品牟利",
    "走私": "走私普通货物、物品",
    "经济犯": "非法经营",
}


def numeral(text: str | None) -> int:
    return int(parse_numeral(text or "") or 0)


def term_range(penalty: str) -> TermRange:
    """The range of one penalty clause. "At most N years" starts at 0, as in the paper's example."""
    years = {bound: 12 * numeral(n) for n, bound in re.findall(f"({NUMBER})年(以上|以下|有期)", penalty)}
    endless = "无期徒刑" in penalty or "死刑" in penalty
    if not years:
        return TermRange(math.inf, math.inf) if endless else TermRange(0, LONGEST_DETENTION)
    high = math.inf if endless else years.get("以下", LONGEST_TERM)
    return TermRange(years.get("以上", years.get("有期", 0)), high)


@dataclass
class Paragraph:
    text: str
    names: list[str]


@dataclass
class Article:
    number: int
    insertion: int
    chapter: int
    section: int | None
    paragraphs: list[Paragraph] = field(default_factory=list)

    def add(self, line: str) -> None:
        """A paragraph that has no heading, or goes on from the last, belongs to the charges of the last."""
        text = HEADING.sub("", line)
        if line.startswith("（"):  # an item of a list
            self.paragraphs[-1].text += line
        elif self.paragraphs and (text == line or (text.startswith(SAME_OFFENCE) and PENALTY.search(text))):
            self.paragraphs.append(
                Paragraph(text, [] if text.startswith(COMPANY) else self.paragraphs[-1].names)
            )
        elif REDIRECTION.search(text) and not PENALTY.search(text):
            self.paragraphs.append(Paragraph(text, []))
        else:
            headings = map(CHARGE_HEADING.fullmatch, HEADING.findall(line))
            self.paragraphs.append(Paragraph(text, [heading[1] for heading in headings if heading]))


Law = dict[tuple[int, int], Article]


def read_law(text: str) -> Law:
    """The articles of the Specific Provisions (分则), by number."""
    articles: list[Article] = []
    chapter, section = 0, None
    for line in filter(
        None, map(str.strip, text.rpartition("分则\n")[2].partition("\n附则")[0].splitlines())
    ):
        if division := DIVISION.match(line):
            number = numeral(division[1])
            chapter, section = (number, None) if division[2] == "章" else (chapter, number)
            continue
        if start := ARTICLE.match(line):
            articles.append(Article(numeral(start[1]), numeral(start[2]), chapter, section))
        articles[-1].add(line)
    return {(article.number, article.insertion): article for article in articles}


def ranges_of(law: Law, article: Article, index: int) -> list[TermRange]:
    """The ranges that a paragraph states, and those that it borrows."""
    text = article.paragraphs[index].text
    stated = [term_range(penalty) for penalty in PENALTY.findall(text)]
    if not (borrowed := BORROWED_PENALTY.search(text)):
        return stated
    lent = ranges_of(law, *lender(law, article, index, borrowed)) if borrowed["article"] or not stated else []
    # After ranges of its own, a paragraph borrows only for the worst cases.
    return stated + [other for other in lent if not stated or other > max(stated)]


def lender(law: Law, article: Article, index: int, borrowed: re.Match[str]) -> tuple[Article, int]:
    """The paragraph whose penalty is borrowed."""
    if borrowed["article"]:
        return law[numeral(borrowed["article"]), 0], 0
    return article, index - 1 if borrowed["previous"] else numeral(borrowed["paragraph"]) - 1


def has_fine(law: Law, article: Article, index: int) -> bool:
    text = article.paragraphs[index].text
    borrowed = None if PENALTY.search(text) else BORROWED_PENALTY.search(text)
    return FINE in text or bool(borrowed and has_fine(law, *lender(law, article, index, borrowed)))


def derive_charges(law: Law) -> dict[str, Charge]:
    """A charge's article is the first that defines it, and its ranges come from all that punish it."""
    homes: dict[str, Article] = {}
    ranges: dict[str, list[TermRange]] = defaultdict(list)
    fined: set[str] = set()
    for article in law.values():
        for index, paragraph in enumerate(article.paragraphs):
            found = ranges_of(law, article, index) if paragraph.names else []
            for number, name in enumerate(paragraph.names):
                homes.setdefault(name, article)
                ranges[name] += [found[number]] if paragraph.names == ONE_CLAUSE_EACH else found
                if has_fine(law, article, index):
                    fined.add(name)
    return {
        name: Charge(
            name,
            home.number,
            home.insertion,
            home.chapter,
            home.section,
            tuple(sorted(set(ranges[name]))),
            name in fined,
            name,
        )
        for name, home in homes.items()
    }


def dated_charges(in_force: dict[str, Charge]) -> list[Charge]:
    """With the months from which they exist, and then the former names with those in which they ended."""
    table = dict(in_force)
    for month, names in NEW_CHARGES.items():
        table |= {name: replace(table[name], since=month) for name in names.split()}
    for month, renamed in [*FORMER_NAMES.items(), (CAIL_ENDS, GROUP_LABELS)]:
        table |= {old: replace(table[new], name=old, until=month) for old, new in renamed.items()}
    return list(table.values())


def table_row(charge: Charge) -> dict[str, object]:
    return asdict(charge) | {
        "tiers": " ".join(f"{low:g}-{high:g}" for low, high in charge.tiers),
        "fined": int(charge.fined),
        "current_name": "" if charge.current_name == charge.name else charge.current_name,
    }


@app.command()
def derive(law: Path, output: Path = statute.TABLE) -> None:
    """Write the table. LAW is the 2023 text, with the charges in 【】 at the head of their paragraphs."""
    in_force = derive_charges(read_law(law.read_text("utf-8"))) | {EXCHANGE_FRAUD.name: EXCHANGE_FRAUD}
    rows = [table_row(charge) for charge in dated_charges(in_force)]
    with output.open("w", encoding="utf-8", newline="") as file:
        file.write(f"# {statute.LAW_VERSION}\n# Tiers are in months; inf is life or death.\n")
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def defining_texts(law: Law) -> dict[str, str]:
    """The paragraphs that define each charge, under its current name."""
    texts: dict[str, str] = defaultdict(str)
    for article in law.values():
        for paragraph in article.paragraphs:
            for name in paragraph.names:
                texts[name] += paragraph.text
    return dict(texts)


if __name__ == "__main__":
    app()
