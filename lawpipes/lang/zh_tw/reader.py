"""Goes through an order, and tells by the words before each penalty whose it is and what role it has."""

from collections.abc import Collection
from dataclasses import replace

from lawpipes.lang.zh.common import MOST_PENALTIES, TOO_MANY_PENALTIES
from lawpipes.lang.zh.names import names_in
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.amendments import make_convertible, multiply, name_the_unnamed, reduce
from lawpipes.lang.zh_tw.mentions import Mention, Sort, find_mentions
from lawpipes.lang.zh_tw.references import EXCEPT, is_only_cited, tells_record
from lawpipes.lang.zh_tw.rulings import LONGEST_LEAD, TERMS, Names, Role, Ruling, Rulings
from lawpipes.lang.zh_tw.verdicts import BARE, last_sentence, opening_names, read_verdict

EACH_OF_ONE = 'a verdict says "each", and not all its counts or names were read'
CONDITIONS = (Sort.SUSPENSION, Sort.SUPERVISION, Sort.SERVICE, Sort.PAYMENT)

# "shall serve": 應執行, 定其應執行之刑為
MERGES = folded_pattern("(?:執行(?:之?刑)?|[應合併]執)[為：，各]{0,2}(?:併科)?$")
# "reduced to", by an amnesty: 減為
REDUCES = folded_pattern("減(?:刑|其刑)?(?:為|至|處)?$")
# "and a fine": 併科
ADDS = folded_pattern("(?:[併並][科處]|(?:^|，)[及並與、]?科?)$")
# "is sentenced to": 處, 科; "agrees to", in a bargain: 願受; a slip may drop the verb: 犯竊盜罪，拘役拾日
IMPOSES = folded_pattern("(?:(?<!者，)[處科]以?|改判|願受|[罪犯]，?各?)[，：]?$")
# What no charge holds: the end of the business before it, 沒收, 追徵, 駁回
RUNS_ON = folded_pattern("沒收|追徵|折算|駁回|無罪|公權")
# "monthly", "by instalments": 按月, 分期
INSTALMENT = folded_pattern("按[月期]|每[年月週期]|分期|[給支]付方[式法]")
# "pays each of A and B": 向甲、乙各支付
TO_EACH = folded_pattern("[、及與].{2,20}各[支給賠]")


def read_rulings(text: str, parties: Collection[str], in_cell: bool = False) -> Rulings:
    """`text` is without its asides. A schedule's cell may give a bare term, with no verb."""
    return _Reader(text, parties, in_cell).read()


class _Reader:
    def __init__(self, text: str, parties: Collection[str], in_cell: bool) -> None:
        self.text, self.in_cell = text, in_cell
        self.parties, self.known = parties, set(parties)
        self.found = Rulings()
        self.names: Names = tuple(parties) if len(parties) == 1 and not in_cell else (None,)
        self.charge: tuple[int, int] | None = None
        self.just_reduced = False
        self.each_of_one: list[str | None] = []  # whose verdict says "each", of one count
        self.position = 0  # where the words before the next mention start

    def read(self) -> Rulings:
        lists: list[list[Mention]] = []
        for number, mention in enumerate(find_mentions(self.text)):
            if number == MOST_PENALTIES:
                return Rulings(doubts=[TOO_MANY_PENALTIES])
            if mention.listed or (lists and self._goes_on(lists[-1], mention)):
                lists[-1].append(mention)
            else:
                lists.append([mention])
        for mentions in lists:
            self.position = max(self.position, mentions[0].start - LONGEST_LEAD)
            if is_only_cited(self.text, self.position, mentions[0]):
                self.found.used.append((mentions[0].start, mentions[-1].end))
            elif self._take(mentions):
                self.found.used.append((mentions[0].start, mentions[-1].end))
                self.position = multiply(self.found, self.names, self.text, mentions)
        if any(all(r.role != Role.MERGER for r in self.found.latest(name)) for name in self.each_of_one):
            self.found.doubts.append(EACH_OF_ONE)
        if not self.in_cell:
            name_the_unnamed(self.found, self.parties)
        return self.found

    def _goes_on(self, listed: list[Mention], mention: Mention) -> bool:
        """A list may repeat the sort of penalty, or change it after "respectively" (分別處)."""
        first = listed[0]
        if self.text[listed[-1].end : mention.start] not in ("、", "及") or mention.sort not in (
            *TERMS,
            Sort.FINE,
            Sort.SERVICE,
        ):
            return False
        return mention.sort == first.sort or self.text.endswith(folded("分別處"), 0, first.start)

    def _take(self, mentions: list[Mention]) -> bool:
        """False for a mention that the words before it do not explain."""
        first = mentions[0]
        lead = self.text[self.position : first.start]
        if tells_record(lead) and first.sort not in CONDITIONS:
            return False
        if first.sort == Sort.CONVERSION:
            make_convertible(
                self.found, self.names, self.text, lead + self.text[first.start : first.end], first.start
            )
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
            if len(self.names) == len(mentions) == 1 and words.endswith(folded("各應執行")):
                self.found.doubts.append(EACH_OF_ONE)
            self.found.add(self.names, mentions, Ruling(Role.MERGER, first, words))
        elif previous and (REDUCES.search(lead[-5:]) or (after_reduction and ADDS.search(lead))):
            reduce(self.found, self.names, mentions)
            self.just_reduced = True
        elif (
            previous
            and not is_schedule
            and first.sort != Sort.EXEMPTION
            and ADDS.search(lead)
            and self._is_addition(first, lead)
        ):
            self.found.add(self.names, mentions, replace(previous, convertible=False))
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
        is_code = any(name.islower() and name not in self.parties for name in names)
        if (is_code or (verdict.is_guess and self.found.of)) and not self.in_cell:
            self.found.doubts.append("a verdict opens with words that may be no name")
        self.names = names or self.names
        self.known.update(names)
        # A verdict that is only a name or a verb goes on with the charge before it.
        goes_on = BARE.fullmatch(words.removeprefix("，").removeprefix("、".join(filter(None, self.names))))
        self.charge = charge = verdict.charge or (self.charge if goes_on else None)
        times = verdict.times if len(mentions) == 1 else None
        listed = sum(mention.times or 1 for mention in mentions if mention.sort in TERMS)
        if len(self.names) == 1 < len(mentions) and 0 < listed < (verdict.times or 0):
            self.each_of_one.append(self.names[0])
        if charge and not self.in_cell and RUNS_ON.search(self.text, *charge):
            self.found.doubts.append("a verdict runs on from other words, so its name may be missed")
            self.charge = charge = None
        is_single = len(self.names) == len(mentions) == 1 and not (times or first.times)
        if is_single and words.endswith(folded("各處")) and not self.in_cell:
            self.each_of_one.append(self.names[0])
        self.found.add(self.names, mentions, Ruling(Role.COUNT, first, words, charge, times or 1))

    def _names_after_comma(self, start: int, end: int) -> tuple[str, ...]:
        comma = self.text.find("，", start, end)
        listed = names_in(self.text[start:end], self.known)
        return listed or (opening_names(self.text, comma, end, self.known)[0] if comma >= 0 else ())

    def _condition(self, mentions: list[Mention], lead: str) -> bool:
        first = mentions[0]
        words = lead[last_sentence(lead, 0, len(lead)) :]
        if first.sort == Sort.SUSPENSION and EXCEPT.search(words):
            self.found.doubts.append("it is unclear whose sentence is suspended")
        if first.sort == Sort.PAYMENT:
            earlier = self.found.latest(self.names[0])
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
        to_each = first.sort == Sort.PAYMENT and TO_EACH.search(self.text, first.start, first.end)
        if to_each or (first.sort in (Sort.PAYMENT, Sort.SERVICE) and INSTALMENT.search(reach)):
            mentions = [first._replace(quantity=None)]
        self.found.add(self.names, mentions, Ruling(Role.CONDITION, first, words))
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
