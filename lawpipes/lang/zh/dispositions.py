"""Why a text imposes nothing, and which part of a sentence an appeal leaves standing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.tally import of_kind
from lawpipes.lang.zh.convictions import COMMUTES
from lawpipes.lang.zh.echoes import RECKONING
from lawpipes.lang.zh.operative import Operative
from lawpipes.lang.zh.phrases import COMMITTED
from lawpipes.records import Kind, Reason
from lawpipes.rules.steps import first_label

OPENING_LENGTH = 200
# A longer story of a defendant that breaks off in mid-sentence is a page of a judgment.
SHORTEST_PAGE = 500
# A civil or administrative case, by its title or number: 民事判决书, （2019）浙0102民初7号
CIVIL = re.compile(r"(?<!附带)(?:民事|行政|执行)(?:判决|裁定|调解)书|[民行][初终再申特]字?第?\d")
# A criminal one: 刑事判决书, 刑初7号; or its reasons, "his conduct constitutes theft": 本院认为……构成盗窃罪
CRIMINAL = re.compile(
    r"^[^。，]{0,100}(?:刑事(?:附带民事)?(?:判决|裁定)书(?![^，。]{0,6}(?:证实|证明|认定|判处))"
    r"|^公诉机关[^，。：]{2,30}检察院。)"
)
CONVICTS_IN_REASONS = re.compile("构成[^，。]{2,30}罪|《中华人民共和国刑")
# What follows an order: how the term is reckoned (刑期从判决执行之日起), the notice of appeal (如不服本判决),
# the signatures (审判员……书记员), the provisions appended after the clerk's name
AFTER_ORDER = re.compile(
    "刑期[从自]判决执行之日起计算.{0,40}即自|如不服本判决|上诉状正本一份|本判决为终审判决"
    "|书记员(?:(?<=[一二三四五六七八九十]日书记员)|(?<=日代书记员)|.{2,4}附[：相本])|日法官助理"
)
# "adjudges as follows: 1. Defendant": 判决如下：一、被告人
QUOTED_ORDER = re.compile("判决如下：.{0,3}被告人")
# "guilty of ...": 犯……罪, with its verb or cut off
VERDICT = re.compile(rf"{COMMITTED}[^，。；]{{2,60}}罪[，。；]?(?:各|均|分别)?(?:判|单处|处|免|$)")
# What the order does in its own words, the first that applies
IN_OWN_WORDS = (
    (Reason.ACQUITTAL, re.compile("无罪|不负刑事责任")),  # "not guilty", "not criminally responsible"
    # "proceedings ended", "the prosecution is withdrawn or dismissed"
    (
        Reason.DISCONTINUED,
        re.compile(
            "终止(?:审理|对)|撤回[^，。；]{0,30}[起自控]诉|撤诉|驳回[^，。；]{0,40}[起自控]诉[。；]?$"
            "|不予受理"
        ),
    ),
)
# And what it does with another court's decision
ON_ANOTHER = (
    (Reason.REMANDED, re.compile("发回|指令[^。]{2,30}(?:再审|审理)")),
    (Reason.APPROVED, re.compile("(?<![不予])核准(?![^。]*无罪)")),
    (Reason.UPHELD, re.compile("维持|(?:驳回|撤回)[^。；]{0,60}[上抗申]诉")),
)
# "parole", "revokes the suspension", "stayed", "compulsory treatment", "serves outside prison"
PROCEDURAL = re.compile("假释|撤销[^。]{0,80}缓刑|收监|中止审理|恢复审理|强制医疗|监外执行|减刑|不予?核准")
# "damages", "the plaintiff": an order on the civil claim alone
DAMAGES = re.compile("赔偿|原告|诉讼请求")
# The quashed words hold a sentence: 撤销……量刑部分, 撤销……即……判处
QUASHES_SENTENCE = re.compile(
    "撤[销消](?:(?!维持|驳回)[^。；]){0,250}?(?:量刑|判处(?:有期|无期|死刑|拘役|管制|罚金))"
)
# It quashes the sentence alone, so a new one must follow: 撤销……判决的量刑部分；
QUASHES_TERM = re.compile("(?<!即)撤销[^。；定]{0,80}的量刑部分[。；]")
# "sentences instead", "the fine is changed to": 改判, 罚金改为
RESENTENCES = re.compile("改判|(?:罚金|徒刑|拘役)[^。；]{0,12}(?:改|变更|调整)为")
# "quashes", and not what a judgment that is upheld did: 即撤销
QUASHES = re.compile("(?<!即)撤销")
# After what it quashes, this court's own words, "appellant X is guilty,
# and is sentenced": 上诉人某某犯……罪，判处
SENTENCES_ANEW = re.compile("上诉人[^。；]{2,30}犯[^。；]{2,40}判处")
# "the principal penalty" (主刑) or "the fine" (罚金, 附加刑, 财产刑), as the part that is upheld or quashed
_PART = "(?:(?!维持|撤[销消]|即|判处(?!的[主附]))[^。；]){0,150}?"
_TERM = "(?:主刑|自由刑|(?:有期徒刑|拘役)的?(?:部分|内容)|判处的(?:有期徒刑|拘役)[^，。；、]{2,8}[。；])"
_FINE = "(?:附加刑|财产刑|罚金刑|罚金(?:[^，。；]{1,10}元)?的?部分|判处的罚金[^，。；、]{2,12}[。；])"
QUASHES_FINE = re.compile(f"撤[销消]{_PART}{_FINE}")
# An item that upholds one kind of penalty, and names no other: 维持……判处罚金五千元的部分；
_UPHOLDS_ONLY = "维持(?:(?!撤[销消]|即|{other})[^。；]){{0,150}}?{kind}(?:(?!{other})[^。；]){{0,40}}[。；]"
_ONLY_TERM = _UPHOLDS_ONLY.format(kind="(?:有期徒刑|拘役)", other="罚金")
_ONLY_FINE = _UPHOLDS_ONLY.format(kind="罚金", other="徒刑|拘役|管制|死刑|量刑|单位|公司")
TERM_STANDS = re.compile(f"维持{_PART}{_TERM}|{QUASHES_FINE.pattern}|{_ONLY_TERM}")
FINE_STANDS = re.compile(
    f"维持{_PART}{_FINE}|{_ONLY_FINE}|撤[销消]{_PART}{_TERM}|(?:罚金|附加刑)[^，。；]{{0,15}}不变"
)
# "and also a fine", which never stands alone: 并处罚金
ALSO_FINES = re.compile("并处[^，。；]{0,4}$")
# "and confiscates property", which takes the place of a fine: 并处没收财产
CONFISCATES = re.compile("并处没收")
PRINCIPAL = (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.SUPERVISION, Kind.NO_PENALTY)


def is_civil(header: str) -> bool:
    return "刑" not in header and bool(CIVIL.search(header))


def only_rules(header: str, before: str, order: str) -> bool:
    """A ruling (裁定) cannot sentence, so its terms are another decision's. Some judgments are mistitled."""
    is_ruling = "裁定书" in header and "判决书" not in header and before.rstrip("：").endswith("裁定如下")
    return is_ruling and "改判" not in order and not _sentences_anew(order)


def reason_without_order(text: str, header: str, reasons: str) -> Reason | None:
    """None for a criminal judgment that stops before its order, starts after it, or only quotes one."""
    is_criminal = (
        "刑" in header or CRIMINAL.search(text[:OPENING_LENGTH]) or CONVICTS_IN_REASONS.search(reasons)
    )
    is_torn_out = "被告人" in text and (
        (len(text) > SHORTEST_PAGE and text[-1].isalnum()) or "本院认为" in text  # "this court holds"
    )
    is_piece = is_criminal or is_torn_out or QUOTED_ORDER.search(text) or AFTER_ORDER.search(text)
    return None if is_piece else Reason.NO_JUDGMENT


def reason_for_none(order: str, operative: Operative, header: str) -> Reason | None:
    """For an order in which no penalty was read. None if it seems to sentence someone all the same."""
    if VERDICT.search(operative.text) or (
        not operative.on_review and not operative.revocations and RECKONING.search(order)
    ):
        return None
    if COMMUTES.match(order):
        return Reason.PROCEDURAL
    reason = first_label(IN_OWN_WORDS, operative.text) or first_label(ON_ANOTHER, order)
    if reason == Reason.UPHELD and (
        RESENTENCES.search(order) or _sentences_anew(order) or QUASHES_TERM.search(order)
    ):
        return None
    if reason:
        return reason
    if PROCEDURAL.search(order) or ("裁定书" in header and "判决书" not in header):
        return Reason.PROCEDURAL
    is_about_damages = DAMAGES.search(order) and ("附带民事" in header or "刑" not in header)
    return Reason.CIVIL if is_about_damages and not QUASHES_SENTENCE.search(order) else None


def _sentences_anew(order: str) -> bool:
    quashes = QUASHES.search(order)
    return bool(quashes and SENTENCES_ANEW.search(order, quashes.end()))


def with_rest_standing(clauses: Sequence[Clause], order: str) -> list[Clause]:
    """One defendant's clauses on appeal, marked where they are only a part of the sentence."""
    kinds = {clause.kind for clause in clauses}
    if kinds == {Kind.SUSPENSION}:
        return [replace(clause, kind=Kind.SUSPENDED, rest_stands=True) for clause in clauses]
    if kinds.isdisjoint(PRINCIPAL):
        stands = bool(kinds) and bool(
            TERM_STANDS.search(order)
            or ALSO_FINES.search(order, max(0, clauses[0].start - 6), clauses[0].start)
        )
    else:
        is_replaced = (
            Kind.FINE in kinds or QUASHES_FINE.search(order) or CONFISCATES.search(order, clauses[0].end)
        )
        only_combines = all(clause.combined for clause in of_kind(clauses, *PRINCIPAL))
        stands = not is_replaced and (only_combines or bool(FINE_STANDS.search(order)))
    return [replace(clause, rest_stands=True) for clause in clauses] if stands else list(clauses)
