"""Selective charges (选择性罪名): the law lists acts and objects, and a court names only those that apply.

"Illegally holding a gun", 非法持有枪支, is 非法持有、私藏枪支、弹药 in full.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("selective_charges.csv")

# How facts tell of a part, where that is not in the word of the statute.
CUES = {
    "制造": "制造|制作|组装|改装|改制|自制|制毒|提炼",  # make: "assembled an air gun", 组装气枪
    "生产": "生产|制作|加工|添加|灌装",  # produce: "added borax", 添加硼砂
    "买卖": "买卖|购买|购得|卖给|出售|卖出",  # trade: "sold it to Li", 卖给李某
    "贩卖": "贩卖|卖给|出售|交易|毒资|贩毒|购买",  # deal: "took the drug money", 收取毒资
    "运输": "运输|运送|运往|运至|携带|体内",  # transport: "carried to Kunming", 运往昆明
    "储存": "储存|存放",  # store: "kept in a shed", 存放于仓库
    "容留": "容留|容纳|提供场所|店内|经营",  # host: "in the shop that he ran", 在其经营的店内
    "伪造": "伪造|制作|私刻|刻制",  # forge: "cut a seal without leave", 私刻公章
    "组织": "组织者|首要分子",  # organise; the bare word is also "organisation": 黑社会性质组织
    "领导": "领导者",  # lead: "organiser and leader", 组织者、领导者
    "枪支": "枪",  # gun: "air gun", 气枪
    "弹药": "弹药|子弹|铅弹",  # ammunition: "lead pellets", 铅弹
    "爆炸物": "爆炸物|炸药|雷管|黑火药|导火索",  # explosives: "detonator", 雷管
    "证件": "证件|[驶产业记婚]证|证书|许可证",  # certificate: "driving licence", 驾驶证
    "公文": "公文|文件|批复|判决书|裁定书",  # official paper: "written approval", 批复
    "印章": "印章|公章",  # seal: "official seal", 公章
    "妇女": "妇女|女子|为妻|媳妇",  # woman: "sold as a wife", 卖与他人为妻
    "儿童": "儿童|婴|男孩|女孩",  # child: "baby boy", 男婴
    "古墓葬": "墓",  # tomb: "ancient tomb", 古墓
    "古文化遗址": "遗址",  # site: "the site of a kiln", 窑遗址
    "事业单位": "事业单位|大学|学院|学校|医院",  # public institution: "hospital", 医院
    "公用电信设施": "通信|电信|基站|光缆",  # telecommunications: "base station", 基站
    "广播电视设施": "广播|电视|广电",  # broadcasting: "cable television", 有线电视
    "交通秩序": "交通|公路|道路|国道",  # traffic: "blocked the highway", 堵塞公路
}


class Slot(NamedTuple):
    """One place in a name: the parts to choose from, or a single fixed text."""

    parts: tuple[str, ...]
    usual: tuple[str, ...]


@cache
def selective_charges() -> dict[str, list[Slot]]:
    """The slots of each selective charge, by its full name."""
    lines = [line for line in TABLE.read_text("utf-8").splitlines() if not line.startswith("#")]
    slotted = [[_slot(text) for text in re.findall(r"[^\[\]]+", line)] for line in lines]
    return {join_parts(slot.parts for slot in slots): slots for slots in slotted}


def _slot(text: str) -> Slot:
    return Slot(tuple(text.replace("*", "").split("|")), tuple(re.findall(r"\*([^|]+)", text)))


def join_parts(chosen: Iterable[Iterable[str]]) -> str:
    return "".join("、".join(parts) for parts in chosen)


def as_worded(name: str, facts: str) -> str:
    """A charge, given by its full name, as a court would word it for these facts."""
    slots = selective_charges().get(name)
    if slots is None:
        return name.replace("国（边）境", "国境")  # "national or internal border": nearly always the first
    return join_parts(_choose(slot, facts) for slot in slots)


def _choose(slot: Slot, facts: str) -> tuple[str, ...]:
    """The usual parts, unless the facts tell of another more often. Without any, those that they tell of."""
    if len(slot.parts) == 1:
        return slot.parts
    told = {part: len(_cue(part).findall(facts)) for part in slot.parts}
    best = max(slot.parts, key=told.__getitem__)
    if not slot.usual:
        return tuple(part for part in slot.parts if told[part]) or slot.parts
    return (best,) if told[best] > max(told[part] for part in slot.usual) else slot.usual


@cache
def _cue(part: str) -> re.Pattern[str]:
    return re.compile(CUES.get(part, part))
