"""Who an order convicts of what: its penalties, sorted under defendants and counts."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from lawpipes.lang.cjk_sentences import enclosures
from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.penalties import find_penalties
from lawpipes.lang.zh.quotations import find_quotations
from lawpipes.lang.zh.phrases import COMMITTED, ITEM_NUMBER, ROLE
from lawpipes.records import Kind

# What is not read is overwritten, so that offsets stay as they are.
ASIDE, QUOTED, REVOKED = "\0", "\1", "\2"
LONGEST_LEAD = 400
ADDITIONS = (Kind.FINE, Kind.SUSPENSION)

NAME = r"(?:(?!判处|判决|单处|免[予于除]|构成|有期徒刑|无期徒刑|拘役|死刑|管制|罚金)[^，。；：犯\x01\x02“”]){1,80}"
# "defendant X": 被告人某某; with no role, the name opens the item: 一、某某犯……; or "sentences X": 判处某某
DEFENDANT = re.compile(
    rf"(?:{ROLE})+[：，]?(?P<names>{NAME})"
    rf"|(?:^|[。；：\x01\x02]|{ITEM_NUMBER}|改判|被告|罪犯)对?(?P<bare>{NAME})(?={COMMITTED})"
    rf"|(?:改判|判处)(?P<object>[^，。；：犯\x01\x02]{{2,4}})$"
)
# What follows a name: "for the offence of" (以……罪), "each" (各), "formerly" (原), "'s conduct" (的行为)
AFTER_NAME = re.compile("(?<=..)(?:以.{2,}罪.*|的.*|[因原前曾现还另]|分别|共同)$")
ROLE_PREFIX = re.compile(f"^(?:{ROLE})+")
# Words that open a further count, and are no name: "and also" (又犯), "formerly" (与原犯), "he" (其犯)
NOT_A_NAME = re.compile(
    "^.?$|^(?:与|连同|加|合并|并|同时|另|又|其|以|因|之前|此前|原(?:判|因|所|来)|现|本|新|前|对)|罪|刑|所$"
)
# "guilty of theft": 犯盗窃罪, 以盗窃罪; a slip may drop 罪
CHARGE = re.compile(
    rf"(?:{COMMITTED}有?|构成|(?:^|(?<=[，。；：、]))以(?!危险方法))"
    r"(?P<charge>(?:(?!判处|[，。；：]).){2,60}罪|[^，。；：]{2,30}?(?=，?判处))"
)
ACQUITTAL = re.compile("无罪|不负刑事责任")
# "decides that he shall serve": 决定执行
COMBINED = re.compile("决定|合并执行|并罚后?[，；]?(?:合并|应|实际)?执行|应执行|[，；]执行(?:刑期|刑罚)?$")
# "the terms add up to": 总和刑期
SUM = re.compile("总和|总合|总刑期|[合共总]计|合并(?:刑期)?为?$|并罚[，]?$")
# "with the earlier offence": 与前罪; "the part not yet served": 尚未执行的; "the original sentence": 原判
EARLIER_CASE = re.compile(
    "前罪|前犯|原犯|前判|前次|前科|原罪|之前|此前|先前|原因犯|原所?犯|[未有]执行|未服|余刑|剩余|残刑|\2"
)
OTHER_JUDGMENT = re.compile(
    "原判|原审判|[原前]被|原有|原刑|一审|连同|加上|判决书?[中所对以]|(?:^|[，；。])[与和同加]"
)
# "the new offence": 新罪
THIS_CASE = re.compile("新罪|后罪|新犯|现犯|本案|本次|本罪|漏罪")
# A fine is imposed ("and also": 并处罚金), where later sentences only say when to pay it.
IMPOSES_FINE = re.compile("(?:[判并单科]处?|处以?|执行|附加|[，、；及和])$")
CLAUSE_END = re.compile("[。；，]")


class Role(Enum):
    COUNT = auto()  # the penalty for one offence of this case
    EARLIER = auto()  # what remains of another case's sentence
    SUM = auto()  # the counts added up, before the court reduces them
    COMBINED = auto()  # what the court decides that the defendant serves


@dataclass
class Ruling:
    role: Role
    charge: str | None = None
    clauses: list[Clause] = field(default_factory=list)

    def has(self, *kinds: Kind) -> bool:
        return any(clause.kind in kinds for clause in self.clauses)


@dataclass
class Conviction:
    """What one stretch of the order says of the defendants that it opens with."""

    names: tuple[str | None, ...]
    rulings: list[Ruling] = field(default_factory=list)
    merges_earlier: bool = False


def operative_text(order: str, on_review: bool) -> str:
    """The order with its asides in brackets and its quotations overwritten."""
    text = list(order)
    for start, end in enclosures(order, 0, len(order)):
        # A bracket that was left open can pair with a stray one, around a whole item.
        if order[start] in "（［[【〔" and not re.search("。.{0,5}被告人.{2,40}罪，判处", order[start:end]):
            text[start:end] = ASIDE * (end - start)
    for start, end, revokes in find_quotations(order, on_review):
        text[start:end] = (REVOKED if revokes else QUOTED) * (end - start)
    return "".join(text)


def read_convictions(text: str, on_review: bool) -> list[Conviction]:
    """`text` is the operative text. The words that lead up to each penalty tell whose it is, and what for."""
    convictions: list[Conviction] = []
    position = 0
    for clause in find_penalties(text):
        lead = _squeezed(text[position : clause.start])
        position = clause.end
        if _is_mention(clause, lead):
            continue
        names, lead = _defendants(lead)
        if names or not convictions:
            convictions.append(Conviction(names or (None,)))
        _add(convictions[-1], clause, lead, on_review)
    return [conviction for conviction in convictions if conviction.rulings]


def _squeezed(lead: str) -> str:
    return re.sub("([\x01\x02])\\1+", r"\1", lead.replace(ASIDE, ""))[-LONGEST_LEAD:]


def _is_mention(clause: Clause, lead: str) -> bool:
    """Whether the order only refers to the penalty, to say how it is reckoned or paid."""
    last_words = CLAUSE_END.split(lead)[-1]
    if re.search("扣除|扣减|折抵|已[经]?(?:执行|缴|交|预|服)|减去|减为|减刑", last_words):
        return True
    if clause.kind == Kind.FINE:
        return not (IMPOSES_FINE.search(lead) or not lead or re.search("判处", last_words))
    if clause.kind == Kind.SUSPENSION:
        return "。" in lead and not re.search("宣告$|适用$|^。$", lead)
    if clause.kind in (Kind.DEATH, Kind.LIFE):
        return not re.search("判|执行|处|罪，$", lead[-20:]) or lead.endswith(("。", "；"))
    return False


def _defendants(lead: str) -> tuple[tuple[str, ...], str]:
    """The names in the last sentence of the lead, and what is left of the lead without them."""
    sentences = re.split("(?<!罪)。(?!$)", lead)
    found: tuple[str, ...] = ()
    rest = lead
    for match in DEFENDANT.finditer(sentences[-1]):
        words = match["names"] or match["bare"] or match["object"]
        words = re.sub(f"^{ITEM_NUMBER}", "", words)
        if not match["names"] and not ROLE_PREFIX.match(words) and NOT_A_NAME.search(words):
            continue
        words = AFTER_NAME.sub("", words)
        found = tuple(ROLE_PREFIX.sub("", name) for name in words.split("、") if name)
        before = sentences[-1][: match.start()]
        rest = sentences[-1][match.start() + match[0].find(words) + len(words) :]
        # The charge may come first: 以盗窃罪判处被告人某某
        rest = before + rest if re.search("罪，?判处$", before) else rest
    return found, rest


def _add(conviction: Conviction, clause: Clause, lead: str, on_review: bool) -> None:
    rulings = conviction.rulings
    current = rulings[-1] if rulings else None
    earlier = _last(EARLIER_CASE, lead)
    if not on_review:
        earlier = max(earlier, _last(OTHER_JUDGMENT, lead))
    # The rest of an earlier loss of political rights adds nothing to the term.
    if earlier >= 0 and not re.search("政治权利|附加刑", lead[earlier:]):
        conviction.merges_earlier = True
    charges = [match["charge"] for match in CHARGE.finditer(lead)]
    cues = {
        Role.EARLIER: earlier,
        Role.COUNT: _last(THIS_CASE, lead),
        Role.SUM: _last(SUM, lead),
        Role.COMBINED: _last(COMBINED, lead),
    }
    role = max(cues, key=cues.__getitem__)
    if cues[Role.COMBINED] >= 0 and not charges:
        role = Role.COMBINED
    if cues[role] < 0:
        if current and not charges and (clause.kind in ADDITIONS or current.role != Role.COUNT):
            if clause.kind not in ADDITIONS or not current.has(clause.kind):
                current.clauses.append(clause)
            return
        still_earlier = current and current.role == Role.EARLIER and rulings[0].role == Role.COUNT
        role = Role.EARLIER if still_earlier else Role.COUNT
    rulings.append(Ruling(role, charges[-1] if charges else None, [clause]))


def _last(cue: re.Pattern[str], text: str) -> int:
    return max((match.start() for match in cue.finditer(text)), default=-1)
