"""An order's penalties, sorted under its defendants as counts, mergers and directions."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.mentions import TIMES, Mention, Sort, find_mentions, times_in
from lawpipes.lang.zh_tw.phrases import COUNT
from lawpipes.lang.zh_tw.verdicts import BARE, last_sentence, opening_names, read_verdict

LONGEST_LEAD = 600
MOST_MENTIONS = 2000
MOST_LOOKED_BACK = 200
# Article 41 of the Criminal Code: no longer term for one count can be paid off.
LONGEST_CONVERTIBLE = 6
TERMS = (Sort.IMPRISONMENT, Sort.DETENTION)
EACH_OF_ONE = 'a verdict says "each", and only one count and one name were read'
CONDITIONS = (Sort.SUSPENSION, Sort.SUPERVISION, Sort.SERVICE, Sort.PAYMENT)

# "shall serve": 應執行, 定其應執行之刑為
MERGES = folded_pattern("(?:執行(?:之?刑)?|[應合併]執)[為：，各]{0,2}(?:併科)?$")
# "reduced to", by an amnesty: 減為
REDUCES = folded_pattern("減(?:刑|其刑)?(?:為|至|處)?$")
# "and a fine": 併科
ADDS = folded_pattern("(?:[併並][科處]|(?:^|，)[及並與、]?科?)$")
# "the term imposed", which an order only refers to: 所處, 原判處, 前經判處, 所宣告之
REFERS = folded_pattern(
    "(?:所量?[處科]|所?宣告|減刑|減得|所定應?執行|原[審判]決?所?[判量]?處|[前曾]經?判處)之?刑?$"
)
# "is sentenced to": 處, 科; a slip may drop the verb: 犯竊盜罪，拘役拾日
IMPOSES = folded_pattern("(?:(?<!者，)[處科]以?|改判|[罪犯]，?各?)[，：]?$")
# "the judgment below is quashed as to ...": 原判決關於……部分撤銷
QUASHED = folded_pattern("[^。]{0,300}?撤銷(?:[。；，]|$)")
# "the judgment below": 原判決
BELOW = folded_pattern("原審?(?:判決|裁定)")
# A record, where the heading after the order was lost: 因竊盜案件，經某法院判處
RECORD = folded_pattern("案件，?[，業]?經|法院以?[^。]{0,40}(?:判處|裁定)")
# What no charge holds: the end of the business before it, 沒收, 追徵, 駁回
RUNS_ON = folded_pattern("沒收|追徵|折算|駁回|無罪|公權")
# "all": 均, 各; "the above": 以上, 上開
ALL = folded_pattern("均|以上|上開|前開")
# "three counts", closing a verdict, perhaps after its loss of rights: ……，褫奪公權壹年，共參罪。
CLOSING_TIMES = folded_pattern(rf"(?:，褫奪公權{COUNT}年)?[，（]{TIMES}）?(?=[。；]|，應執行|$)")
# "monthly", "by instalments": 按月, 分期
INSTALMENT = folded_pattern("按[月期]|每[年月週期]|分期|[給支]付方[式法]")


class Role(Enum):
    COUNT = auto()
    MERGER = auto()
    CONDITION = auto()  # a suspension, or a duty that comes with it


@dataclass(eq=False)
class Ruling:
    role: Role
    mention: Mention
    words: str = ""  # the sentence before it, which limits a merger or a suspension to some counts
    charge: tuple[int, int] | None = None
    times: int = 1
    convertible: bool = False
    row: tuple[str, str | None] | None = None  # the schedule and its row that give this penalty
    doubt: str | None = None  # it matters unless a merger replaces this penalty

    @property
    def sort(self) -> Sort:
        return self.mention.sort

    def moved(self, by: int) -> "Ruling":
        mention = self.mention._replace(start=self.mention.start + by, end=self.mention.end + by)
        return replace(
            self, mention=mention, charge=self.charge and (self.charge[0] + by, self.charge[1] + by)
        )


@dataclass
class Rulings:
    of: dict[str | None, list[Ruling]] = field(default_factory=dict)
    used: list[tuple[int, int]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def read_rulings(text: str, parties: Collection[str], in_cell: bool = False) -> Rulings:
    """`text` is without its asides. A schedule's cell may give a bare term, with no verb."""
    return _Reader(text, parties, in_cell).read()


class _Reader:
    def __init__(self, text: str, parties: Collection[str], in_cell: bool) -> None:
        self.text, self.in_cell = text, in_cell
        self.parties, self.known = parties, set(parties)
        self.found = Rulings()
        self.names: tuple[str | None, ...] = tuple(parties) if len(parties) == 1 and not in_cell else (None,)
        self.charge: tuple[int, int] | None = None
        self.just_reduced = False
        self.each_of_one: list[str | None] = []  # whose verdict says "each", of one count
        self.position = 0  # where the words before the next mention start

    def read(self) -> Rulings:
        lists: list[list[Mention]] = []
        for number, mention in enumerate(find_mentions(self.text)):
            if number == MOST_MENTIONS:
                return Rulings(doubts=[f"the order names more than {MOST_MENTIONS:,} penalties"])
            if mention.listed or (lists and self._goes_on(lists[-1], mention)):
                lists[-1].append(mention)
            else:
                lists.append([mention])
        for mentions in lists:
            self.position = max(self.position, mentions[0].start - LONGEST_LEAD)
            if self._is_only_cited(mentions[0]):
                self.found.used.append((mentions[0].start, mentions[-1].end))
            elif self._take(mentions):
                self.found.used.append((mentions[0].start, mentions[-1].end))
                self.position = mentions[-1].end
                self._multiply(mentions)
        if any(self.found.of[name][-1].role == Role.COUNT for name in self.each_of_one):
            self.found.doubts.append(EACH_OF_ONE)
        self._name_the_unnamed()
        return self.found

    def _multiply(self, mentions: list[Mention]) -> None:
        """A number of counts at the end of a verdict is that of its term, and of the fine beside it."""
        closing = CLOSING_TIMES.match(self.text, self.position)
        is_fine = len(mentions) == 1 and mentions[0].sort == Sort.FINE
        times = times_in(closing[1]) if closing else mentions[0].times if is_fine else None
        if not times:
            return
        self.position = closing.end() if closing else self.position
        for name in self.names:
            last = self.found.of.get(name, [])[-2:]
            for ruling in last:
                if ruling.role == Role.COUNT and ruling.words is last[-1].words:
                    ruling.times = times

    def _name_the_unnamed(self) -> None:
        """An appeal may sentence "the part quashed", and name whom only as it combines or suspends."""
        unnamed = self.found.of.get(None)
        if not unnamed or self.in_cell:
            return
        named = [name for name in self.found.of if name]
        in_schedule = all(ruling.sort == Sort.SCHEDULE for ruling in unnamed if ruling.role != Role.CONDITION)
        has_counts = any(ruling.role == Role.COUNT for name in named for ruling in self.found.of[name])
        owners = list(dict.fromkeys([*self.parties, *named])) if in_schedule else named
        if owners and not has_counts and (in_schedule or len(owners) == 1):
            self.found.of = {name: [*map(replace, unnamed), *self.found.of.get(name, ())] for name in owners}
        elif named or len(self.parties) > 1:
            self.found.doubts.append("a verdict does not say which defendant it is for")

    def _goes_on(self, listed: list[Mention], mention: Mention) -> bool:
        """A list may repeat the sort of penalty, or change it after "respectively" (分別處)."""
        first = listed[0]
        if self.text[listed[-1].end : mention.start] not in ("、", "及") or mention.sort not in (
            *TERMS,
            Sort.FINE,
        ):
            return False
        return mention.sort == first.sort or self.text.endswith(folded("分別處"), 0, first.start)

    def _is_only_cited(self, mention: Mention) -> bool:
        text, start = self.text, mention.start
        if mention.sort == Sort.SCHEDULE:
            cited = text[start - 1 : start] == "所"
        else:
            cited = bool(REFERS.search(text, max(self.position, start - 10), start))
        sentence = max(text.rfind("。", self.position, start) + 1, self.position)
        below = BELOW.search(text, sentence, start)
        return cited or bool(
            below and folded("撤銷") not in text[sentence:start] and QUASHED.match(text, start)
        )

    def _take(self, mentions: list[Mention]) -> bool:
        """False for a mention that the words before it do not explain."""
        first = mentions[0]
        lead = self.text[self.position : first.start]
        if RECORD.search(lead.rpartition("。")[2]) and first.sort not in CONDITIONS:
            return False
        if first.sort == Sort.CONVERSION:
            self._convert(lead + self.text[first.start : first.end], first.start)
        elif first.sort in CONDITIONS:
            return self._condition(mentions, lead)
        elif first.sort != Sort.LABOUR_IN_DEFAULT:
            return self._penalty(mentions, lead)
        return True

    def _penalty(self, mentions: list[Mention], lead: str) -> bool:
        first = mentions[0]
        is_schedule = first.sort == Sort.SCHEDULE
        previous = self._last(self.names[0])
        after_reduction, self.just_reduced = self.just_reduced, False
        if MERGES.search(lead[-10:] + (self.text[first.start : first.start + 2] if is_schedule else "")):
            words = lead.rstrip("。").rpartition("。")[2]
            self._address(words[last_sentence(words, 0, len(words)) :] if self.found.of else words, first)
            if len(self.names) == len(mentions) == 1 and words.endswith(folded("，各應執行")):
                self.found.doubts.append(EACH_OF_ONE)
            self._add(mentions, Ruling(Role.MERGER, first, words))
        elif previous and (REDUCES.search(lead[-5:]) or (after_reduction and ADDS.search(lead))):
            self._reduce(mentions)
            self.just_reduced = True
        elif (
            previous
            and not is_schedule
            and first.sort != Sort.EXEMPTION
            and ADDS.search(lead)
            and self._is_addition(first, lead)
        ):
            self._add(mentions, replace(previous, convertible=False))
        elif (
            is_schedule
            or first.sort == Sort.EXEMPTION
            or IMPOSES.search(lead[-5:])
            or (self.in_cell and lead in ("", "。"))
        ):
            self._count(mentions)
        else:
            return False
        return True

    def _is_addition(self, mention: Mention, lead: str) -> bool:
        """A company's fine is a count of its own: ……罪，科罰金. So is a term in the next column."""
        if self.in_cell and not lead and mention.sort in TERMS:
            return False
        return len(lead.strip("\0")) <= len("，並科") or (
            mention.sort == Sort.FINE and lead[-2:-1] == folded("併")
        )

    def _count(self, mentions: list[Mention]) -> None:
        first = mentions[0]
        verdict = read_verdict(self.text, self.position, first.start, self.known, self.in_cell)
        words = self.text[verdict.start : first.start]
        # "As to the part quashed, X is sentenced to": 上開撤銷部分，某某處……
        names = verdict.names or (
            () if verdict.charge else self._names_after_comma(verdict.start, first.start)
        )
        if verdict.is_guess and self.found.of and not self.in_cell:
            self.found.doubts.append("a verdict opens with words that may be no name")
        self.names = names or self.names
        self.known.update(names)
        # A verdict that is only a name or a verb goes on with the charge before it.
        goes_on = BARE.fullmatch(words.removeprefix("，").removeprefix("、".join(filter(None, self.names))))
        self.charge = charge = verdict.charge or (self.charge if goes_on else None)
        times = verdict.times if len(mentions) == 1 else None
        if charge and not self.in_cell and RUNS_ON.search(self.text, *charge):
            self.found.doubts.append("a verdict runs on from other words, so its name may be missed")
        is_single = len(self.names) == len(mentions) == 1 and not (times or first.times)
        if is_single and words.endswith(folded("各處")) and not self.in_cell:
            self.each_of_one.append(self.names[0])
        self._add(mentions, Ruling(Role.COUNT, first, words, charge, times or 1))

    def _names_after_comma(self, start: int, end: int) -> tuple[str, ...]:
        comma = self.text.find("，", start, end)
        listed = names_in(self.text[start:end], self.known)
        return listed or (opening_names(self.text, comma, end, self.known)[0] if comma >= 0 else ())

    def _add(self, mentions: list[Mention], ruling: Ruling) -> None:
        """A list as long as the names gives each their own; any other gives all of it to each."""
        respectively = len(mentions) == len(self.names) > 1
        if 1 < len(mentions) != len(self.names) > 1:
            self.found.doubts.append("one clause gives several defendants different penalties")
        for index, name in enumerate(self.names):
            for mention in mentions[index : index + 1] if respectively else mentions:
                added = replace(ruling, mention=mention, times=mention.times or ruling.times)
                self.found.of.setdefault(name, []).append(added)

    def _reduce(self, mentions: list[Mention]) -> None:
        for index, name in enumerate(self.names):
            own = mentions[index : index + 1] if len(mentions) == len(self.names) else mentions
            alike = [r for r in self.found.of.get(name, [])[-MOST_LOOKED_BACK:] if r.role != Role.CONDITION]
            alike = [r for r in alike if r.sort == own[0].sort] or [r for r in alike if r.sort != Sort.FINE]
            if own[0].sort == Sort.FINE and alike and alike[-1].sort != Sort.FINE:
                self.found.doubts.append("a fine is reduced, and none was read")
                continue
            for ruling, mention in zip(reversed(alike), reversed(own), strict=False):
                ruling.mention = mention

    def _convert(self, words: str, at: int) -> None:
        """It belongs to the terms of the last verdict; with "all", to each short one before it."""
        for_all = bool(ALL.search(words))
        sentence = self.text.rfind("。", max(0, at - LONGEST_LEAD), at)
        for name in list(self.found.of)[-MOST_LOOKED_BACK:] if for_all else self.names:
            rulings = self.found.of.get(name, [])[-MOST_LOOKED_BACK:]
            terms = [ruling for ruling in rulings if ruling.sort in (*TERMS, Sort.SCHEDULE)]
            for term in terms:
                is_short = term.role == Role.COUNT and (term.mention.quantity or 0) <= LONGEST_CONVERTIBLE
                if name not in self.names:
                    term.convertible |= is_short and term.mention.start > sentence
                elif is_short:
                    term.convertible |= for_all or term.words is terms[-1].words
                else:
                    term.convertible |= term is terms[-1] and term.role == Role.MERGER

    def _condition(self, mentions: list[Mention], lead: str) -> bool:
        first = mentions[0]
        words = lead[last_sentence(lead, 0, len(lead)) :]
        if first.sort == Sort.PAYMENT:
            earlier = self.found.of.get(self.names[0], [])[-MOST_LOOKED_BACK:]
            if not any(ruling.role == Role.CONDITION for ruling in earlier):
                return False
        elif (
            not self._address(words, first)
            and first.sort == Sort.SUSPENSION
            and "均" in words
            and self._is_for_all()
        ):
            self.names = tuple(self.found.of)
        reach = lead.rpartition("。" if first.sort == Sort.PAYMENT else "，")[2]
        if first.sort in (Sort.PAYMENT, Sort.SERVICE) and INSTALMENT.search(reach):
            mentions = [first._replace(quantity=None)]
        self._add(mentions, Ruling(Role.CONDITION, first, words))
        return True

    def _is_for_all(self) -> bool:
        """均緩刑 ("all suspended") after one defendant's only penalty must mean the others too."""
        own = self.found.of.get(self.names[0], [])
        others = [rulings for name, rulings in self.found.of.items() if name not in self.names]
        counts = [r for r in own if r.role == Role.MERGER] or [r for r in own if r.sort != Sort.FINE]
        return (
            len(self.names) == 1
            and len(counts) <= 1
            and all(r[-1].role != Role.CONDITION for r in others)
            and bool(others)
        )

    def _address(self, words: str, mention: Mention) -> bool:
        """Turn to the defendants whom `words` name. Only an appeal first names one here."""
        names = names_in(words, self.known)
        if not names and mention.sort != Sort.SERVICE:
            names, end = opening_names(words, 0, len(words), self.known)
            is_first = not self.found.of or (
                None in self.found.of and MERGES.search(words[end:]) and "，" not in words
            )
            names = names if is_first or words[end:] in ("", "均", "各") else ()
        self.names = names or self.names
        self.known.update(names)
        return bool(names)

    def _last(self, name: str | None) -> Ruling | None:
        rulings = self.found.of.get(name)
        return rulings[-1] if rulings and rulings[-1].role != Role.CONDITION else None
