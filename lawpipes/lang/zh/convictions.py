"""An order's penalties, sorted under its defendants and their counts."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.leads import Lead, read_lead
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.operative import REVOKED, Operative, squeezed
from lawpipes.lang.zh.penalties import is_respective
from lawpipes.records import Kind

LONGEST_LEAD = 400
MOST_COUNTS = 50
ADDITIONS = (Kind.FINE, Kind.SUSPENSION)

# "decides that he shall serve": 决定执行
COMBINED = re.compile(
    "决定|(?:合并|判决|应当?|实际|最终)执行|并罚后?[，；]?执行|(?:^|[，；])执行(?:刑期|刑罚)?$"
)
# "the terms add up to": 总和刑期
SUM = re.compile("总和|总合|总刑期|合并刑期|[合共总]计|合并(?:刑期)?为?$|并罚，?$")
# "with the earlier offence": 与前罪; "not yet served": 尚未执行的; "was sentenced": 被某法院判处;
# "with that court's": 与某法院……
EARLIER_CASE = (
    f"前罪|前犯|原犯|前判|前次|前科|原罪|之前|此前|先前|[原曾]因|原所犯|[未有]执行|未服|余刑|[剩尚]余|残刑|{REVOKED}"
    "|被(?:(?!告)[^，。；]{2,25}法院[^，。；]{0,20})?判处|已经?判|正在(?:执行|服)|并入|另案|(?:与|连同)(?!原[审判]|一审)[^，。；]{0,30}(?:法院|号)"
)
# "the original sentence": 原判. On appeal, it is the judgment below in the same case.
ORIGINAL_JUDGMENT = "原判|原审判|[原前]被|原有|原刑"
EARLIER = {True: re.compile(EARLIER_CASE), False: re.compile(f"{EARLIER_CASE}|{ORIGINAL_JUDGMENT}")}
# "together with", after this case's own term: ，与……, 连同……
TOGETHER_WITH = re.compile("连同|加上|(?:^|[，；。])[与和同加]")
# An earlier "loss of political rights" or fine adds nothing to the term: 与前罪未执行的剥夺政治权利一年并罚
NO_EARLIER_TERM = re.compile("[^，。；年月]{0,40}(?:政治权利|附加刑|罚金)")
# "the new offence": 新罪
THIS_CASE = re.compile("新罪|后罪|新犯|现犯|本案|本次|本罪|漏罪")
# A ruling that shortens a prisoner's term imposes none: 对罪犯某某减去有期徒刑……
COMMUTES = re.compile("[^。]{0,5}罪犯[^。；]{2,40}减[去为刑]")
# "less the time served": 扣除已执行的; "already paid": 已缴纳
RECKONING = re.compile("(?:扣除|扣减|折抵|已经?(?:执行|[缴交预服])|减去)[^，。；]{0,15}$")
# A fine is imposed with "and also", 并处, or in a list; other sentences say when to pay it.
IMPOSES_FINE = re.compile(
    "(?:^|[，、；。及和]|[判并单科处][^，。；]{0,4}|(?<!所)并处[^，。；]{2,20}的|执行|附加|改判)$"
)
# A suspension follows its term in the same sentence, or after "and declares": 宣告缓刑
IMPOSES_SUSPENSION = re.compile("^[^。]*$|^。$|(?:宣告|适用)(?:缓刑，)?$")
# "committed in 2021": 2021年犯
DATED = re.compile(r"\d{4}年[^，。；]{0,12}犯")
# "each is fined", "both are put on probation": 各并处, 均宣告
EACH = re.compile("[各均](?:[并判]?处|宣告|适用)[^，。；]{0,4}$")
# "sentenced to death", not "the period of the reprieve": 死刑缓期执行的期间
IMPOSES_TERM = re.compile("(?:判|执行|处|罪，?)[^，。；]{0,20}$")


class Role(Enum):
    COUNT = auto()  # the penalty for one offence of this case
    EARLIER = auto()  # what remains of another case's sentence
    SUM = auto()  # the counts added up, before the court reduces them
    COMBINED = auto()  # what the court decides that the defendant serves


@dataclass
class Ruling:
    role: Role
    charge: str | None
    clauses: list[Clause]
    follows_earlier: bool  # an earlier term is named between the last count and this ruling
    is_plain: bool  # its words name an offence and no year, as a count of this case does

    def of(self, *kinds: Kind) -> list[Clause]:
        return [clause for clause in self.clauses if clause.kind in kinds]

    def extend(self, clause: Clause) -> None:
        """A second fine or suspension only repeats the first, to say when it is due or how it runs."""
        if clause.kind not in ADDITIONS or all(other.quantity == 0 for other in self.of(clause.kind)):
            self.clauses.append(clause)


@dataclass
class Conviction:
    name: str | None
    rulings: list[Ruling] = field(default_factory=list)
    merges_earlier: bool = False
    doubt: str | None = None

    def in_role(self, role: Role) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.role == role]


def read_convictions(operative: Operative, parties: Counter[str]) -> dict[str | None, Conviction]:
    """One conviction for each defendant who is sentenced. `parties` counts the names that the judgment lists.

    Anonymised names collide. A second 张某 who is sentenced afresh becomes 张某（2）.
    """
    namesakes: dict[str | None, list[Conviction]] = {}
    convictions: dict[str | None, Conviction] = {}
    for stretch in _stretches(operative, parties):
        name = stretch.name
        earlier = namesakes.setdefault(name, [])
        if not earlier or (name and _is_namesake(earlier[-1], stretch, parties[name])):
            label = f"{name}（{len(earlier) + 1}）" if earlier else name
            convictions[label] = Conviction(label)
            if name and earlier and parties[name] <= len(earlier):
                for each in (earlier[-1], convictions[label]):
                    each.doubt = each.doubt or "one name is sentenced twice, and is not listed twice"
            earlier.append(convictions[label])
        earlier[-1].rulings += stretch.rulings
        earlier[-1].merges_earlier |= stretch.merges_earlier
        earlier[-1].doubt = earlier[-1].doubt or stretch.doubt
    # What follows a revocation that names nobody only repeats the earlier term.
    if len(convictions) > 1 and None in convictions and not convictions[None].in_role(Role.COUNT):
        unnamed = convictions.pop(None)
        next(iter(convictions.values())).merges_earlier |= unnamed.merges_earlier
    sentenced = [conviction for conviction in convictions.values() if conviction.rulings]
    sentenced.sort(key=lambda c: (c.in_role(Role.COUNT) or c.rulings)[0].clauses[0].start)
    return {conviction.name: conviction for conviction in sentenced}


def _is_namesake(first: Conviction, second: Conviction, times_listed: int) -> bool:
    charge = second.rulings[0].charge if second.rulings and second.rulings[0].role == Role.COUNT else None
    charges = [ruling.charge for ruling in first.rulings[-MOST_COUNTS:] if ruling.role == Role.COUNT]
    already_combined = (
        charges and first.rulings[-1].role == Role.COMBINED and not second.in_role(Role.COMBINED)
    )
    return bool(charge and charges and (times_listed > 1 or charge in charges or already_combined))


def _stretches(operative: Operative, parties: Collection[str]) -> list[Conviction]:
    """A new stretch starts for each defendant whom the order names before a penalty."""
    stretches: list[Conviction] = []
    revocations = operative.revocations[::-1]
    addressed: list[Conviction] = []
    for words, listed in _lists(operative):
        revokes_unnamed = False
        while revocations and revocations[-1][0] < listed[0].start:
            named = names_in(revocations.pop()[1], parties)
            revokes_unnamed |= not named
            stretches += [Conviction(name, merges_earlier=True) for name in named]
            addressed = stretches[-1:] if named else addressed
        lead = read_lead(words, parties)
        if lead.names or not stretches:
            names = lead.names or (tuple(parties) if len(parties) == 1 else (None,))
            addressed = [Conviction(name) for name in names]
            stretches += addressed
        one_each = len(listed) == len(addressed)
        is_counts = len(addressed) == 1 and listed[0].kind not in ADDITIONS
        for index, stretch in enumerate(addressed):
            stretch.merges_earlier |= revokes_unnamed
            if len(listed) > 1 and not one_each and not is_counts:
                stretch.doubt = "one clause gives several defendants different penalties"
            elif len(listed) == len(addressed) == 1 and len(stretches) > 1 and EACH.search(lead.words):
                for other in stretches[-MOST_COUNTS:]:
                    other.doubt = 'the order says "each", and only one name was read'
            for clause in listed[index : index + 1] if one_each else listed:
                _add(stretch, clause, lead, operative.on_review and not operative.revocations)
    return stretches


def _lists(operative: Operative) -> list[tuple[str, list[Clause]]]:
    """Each lead with its penalty, or with the like ones that it lists after "respectively" (分别)."""
    lists: list[tuple[str, list[Clause]]] = []
    for words, clause in _imposed(operative.text, operative.penalties):
        kinds = {clause.kind, lists[-1][1][0].kind} if lists and words in ("、", "和", "及") else None
        if (
            kinds
            and (len(kinds) == 1 or kinds.isdisjoint(ADDITIONS))
            and is_respective(operative.text, clause.start)
        ):
            lists[-1][1].append(clause)
        else:
            lists.append((words, [clause]))
    return lists


def _imposed(text: str, penalties: list[Clause]) -> Iterator[tuple[str, Clause]]:
    """Each penalty with its lead, but for those that the order only refers to."""
    if COMMUTES.match(text):
        return
    position = 0
    for clause in penalties:
        lead = squeezed(text[position : clause.start])[-LONGEST_LEAD:]
        position = clause.end
        if RECKONING.search(lead):
            continue
        if clause.kind == Kind.FINE:
            imposed = clause.quantity == 0 or bool(IMPOSES_FINE.search(lead))
        elif clause.kind == Kind.SUSPENSION:
            imposed = bool(IMPOSES_SUSPENSION.search(lead))
        else:
            imposed = clause.kind not in (Kind.DEATH, Kind.LIFE) or bool(IMPOSES_TERM.search(lead))
        if imposed:
            yield lead, clause


def _add(conviction: Conviction, clause: Clause, lead: Lead, on_review: bool) -> None:
    """The last cue in the lead gives the role. With none, the clause goes on with the ruling before it."""
    current = conviction.rulings[-1] if conviction.rulings else None
    cues = _role_cues(lead.words, clause, on_review, is_first=current is None)
    names_earlier = cues[Role.EARLIER] >= 0 and not NO_EARLIER_TERM.match(
        lead.words + ("罚金" if clause.kind == Kind.FINE else ""), cues[Role.EARLIER]
    )
    conviction.merges_earlier |= names_earlier
    role = max(cues, key=cues.__getitem__)
    if cues[Role.COMBINED] >= 0 and not lead.charge:
        role = Role.COMBINED
    elif cues[role] < 0:
        if current and not lead.charge and (clause.kind in ADDITIONS or current.role != Role.COUNT):
            return current.extend(clause)
        # "With the earlier sentence for A and for B": 与原犯甲罪判处……，犯乙罪判处……
        still_earlier = current and current.role == Role.EARLIER and conviction.rulings[0].role == Role.COUNT
        role = Role.EARLIER if still_earlier else Role.COUNT
    follows_earlier = role != Role.COUNT and (names_earlier or bool(current and current.follows_earlier))
    is_plain = bool(lead.charge or "罪" in lead.words) and not DATED.search(lead.words)
    conviction.rulings.append(Ruling(role, lead.charge, [clause], follows_earlier, is_plain))


def _role_cues(words: str, clause: Clause, on_review: bool, is_first: bool) -> dict[Role, int]:
    """Where each role's last cue stands in the `words` before a clause; -1 if it has none."""
    joined = -1 if is_first or on_review else _last(TOGETHER_WITH, words)
    return {
        Role.EARLIER: max(_last(EARLIER[on_review], words), joined),
        Role.COUNT: -1 if clause.kind in ADDITIONS else _last(THIS_CASE, words),
        Role.SUM: _last(SUM, words),
        Role.COMBINED: _last(COMBINED, words),
    }


def _last(cue: re.Pattern[str], text: str) -> int:
    return max((match.start() for match in cue.finditer(text)), default=-1)
