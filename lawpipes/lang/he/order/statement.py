"""One sentence of an order, with its quantities and the nouns that they may belong to."""

import re
from dataclasses import dataclass

from lawpipes.lang.clauses import MONTHS_IN
from lawpipes.lang.he.number_words import MONTHS, SHEKELS
from lawpipes.lang.he.order.wording import asides, earlier, items, suspension
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.sieve import Screen
from lawpipes.lang.judgment import Extent, Quantity

# Rules look this far from a quantity, and read this much of a sentence, so that time stays linear.
NEAR = 60
LONGEST_STATEMENT = 1_500
SMALLEST_BARE_SUM = 100
LARGEST_BARE_LENGTH = 300
# An item gets to its point this soon, or else says that it directs something.
LONGEST_LEAD = 45
LONGEST_LEAD_TO_SUM = 100
LONGEST_TOPIC = 18
JOINS = ("וכן ", "לצד ", "בצד ", "בצירוף ", "ועונש ")  # "and also", "beside", "together with"
NO_UNIT = "a term is given without its unit"
# One pass tells which of these a sentence may hold, and the rules that need an absent one are skipped.
CUES = Screen(
    warning=[asides.WARNING],
    refusal=[asides.NOT_ORDERED],
    activation=[earlier.ACTIVATES],
    extension=[earlier.EXTENDS],
    deduction=[asides.DEDUCTS],
    overlap=[earlier.OVERLAP],
    inclusion=[earlier.INCLUDES, earlier.ITEMISED],
    condition=[suspension.SUSPENDED],
    split=[suspension.NAMES_PART],
)


@dataclass(slots=True)
class Noun:
    topic: str  # a group of `items.NOUN`
    start: int
    end: int
    prefix: str
    definite: bool  # "the fine", "his imprisonment": it refers to an item rather than opening one
    is_verb: bool  # "he shall be jailed"
    taken: bool = False  # it has its quantity

    @property
    def is_joined(self) -> bool:
        """After "and", a noun opens a further item."""
        return self.prefix.startswith("ו")


@dataclass(slots=True)
class Measure:
    """A quantity in its sentence."""

    start: int
    end: int
    value: float
    unit: str
    doubt: str | None
    lead: str  # the words since the measure before it
    left: str  # the last of them
    right: str  # the words just after it


class Statement:
    """`text[start:end]`. From `stop` on it only warns of what follows a default."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, min(end, start + LONGEST_STATEMENT)
        self.cues = cues = CUES.present(text[start : self.end])
        warning = asides.WARNING.search(text, start, self.end) if "warning" in cues else None
        self.stop = warning.start() if warning else self.end
        self.rest: Extent | None = None  # the further items after that warning
        if warning and (resumed := items.AFTER_SEMICOLON.search(text, self.stop, self.end)):
            self.rest, self.end = (resumed.end(), self.end), resumed.end()
        self.words = text[start : self.stop]
        self.nouns = [*filter(None, map(_noun, items.NOUN.finditer(text, start, self.stop)))]
        self.topics = {noun.topic for noun in self.nouns}
        self.measures: list[Measure] = []
        self.counts: list[Quantity] = []  # numbers without a unit that name nothing
        for quantity in find_quantities(text, start, self.stop):
            self._add(quantity)
        self.activation = earlier.ACTIVATES.search(text, start, self.stop) if "activation" in cues else None
        may_extend = "extension" in cues and not self.activation
        self.extension = earlier.EXTENDS.search(text, start, self.stop) if may_extend else None
        self.tells_overlap = "overlap" in cues and earlier.OVERLAP.search(self.words) is not None
        self.first_cue = self.nouns[0].start if self.nouns else self.end
        if self.measures and self.measures[0].start < self.first_cue:
            self.first_cue = self.measures[0].start

    @property
    def leads_on(self) -> bool:
        """It heads what follows: it ends in a colon, or is a word or two with no stop."""
        return self.words.endswith((":", "-")) or (
            len(self.words) < LONGEST_TOPIC and self.words[-1:].isalpha()
        )

    @property
    def goes_on_to_activate(self) -> bool:
        """As in "..., and I activate": the verb opens a further item."""
        verb = self.activation.start() if self.activation else 0
        return earlier.AND_I.search(self.text, max(0, verb - NEAR // 4), verb + 1) is not None

    def _add(self, quantity: Quantity) -> None:
        """A bare number counts only where its place tells its unit."""
        start, end, value, unit, consistent = quantity
        if unit is None and start == self.start and ("." in self.text[start:end] or self._follows_cut_date()):
            return  # a paragraph's number, "12.1", or a date's last part
        lead = self.text[self.measures[-1].end if self.measures else self.start : start]
        if lead.endswith("(") and self._repeats(quantity, lead):
            return
        left, right = lead[-NEAR:], self.text[end : min(self.end, end + NEAR)]
        doubt = None if consistent else "a number and its repetition in words differ"
        if unit in (None, SHEKELS) and items.OTHER_CURRENCY.match(right):
            unit, value, doubt = SHEKELS, 0, "a sum is in another currency, and is left out"
        elif unit == SHEKELS and value < SMALLEST_BARE_SUM and (value % 1 or "," in self.text[start:end]):
            doubt = "a sum seems to have lost a digit"
        elif unit is None and value >= SMALLEST_BARE_SUM and self._is_sum(left, start, end):
            unit = SHEKELS
        elif unit is None and 1 <= value <= LARGEST_BARE_LENGTH:
            if items.LEADS_TO_TERM.search(left):
                unit, doubt = MONTHS, NO_UNIT
            elif earlier.SHARE_OF_TERM.match(right) and not self.text.endswith("השני", 0, end):
                unit, value = MONTHS, value * self._months_per_unit(start)
                if right.startswith(" מאסר") and not items.TIME_UNIT.search(self.text, self.start, start):
                    doubt = NO_UNIT
        if unit:
            self.measures.append(Measure(start, end, value, unit, doubt, lead, left, right))
        else:
            self.counts.append(quantity)

    def _follows_cut_date(self) -> bool:
        """A split at full stops leaves the year to open the next piece."""
        return items.CUT_DATE.search(self.text, max(0, self.start - NEAR // 4), self.start) is not None

    def _repeats(self, quantity: Quantity, lead: str) -> bool:
        """As in "18 months' imprisonment (a year and a half)"."""
        last = self.measures[-1] if self.measures and len(lead) < LONGEST_TOPIC else None
        is_same = last is not None and (last.value, last.unit) == (quantity.value, quantity.unit)
        return is_same and self.text.startswith(")", quantity.end)

    def _is_sum(self, left: str, start: int, end: int) -> bool:
        is_unsigned = self.topics.intersection(items.MONEY) and items.UNSIGNED_SUM.search(
            self.text, start, end + 3
        )
        return bool(is_unsigned or items.SUM_OF.search(left))

    def _months_per_unit(self, position: int) -> float:
        """Of the last unit named: "5 years, of which 3 actual"."""
        units = list(items.TIME_UNIT.finditer(self.text, max(0, position - 2 * NEAR), position))
        return MONTHS_IN[units[-1].lastgroup or "month"] if units else 1

    def noun_after(self, measure: Measure) -> Noun | None:
        """The noun that a measure counts: "12 months' imprisonment"."""
        gap = items.COUNTED_NOUN.match(self.text, measure.end, self.stop)
        reach = gap.end() if gap else measure.end
        for noun in self.nouns:
            if measure.start < noun.start <= reach:
                return None if noun.prefix.startswith(("ו", "ל")) else noun
        return None

    def noun_before(self, measure: Measure) -> Noun | None:
        """The noun that still lacks its measure: "imprisonment for 12 months"."""
        nouns = [noun for noun in self.nouns if noun.start < measure.start and noun.topic != "other_money"]
        if not nouns or nouns[-1].taken or nouns[-1].topic in ("life", "death"):
            return None
        noun = nouns.pop()
        is_service_work = self.text.startswith("עבוד", noun.start + len(noun.prefix))
        if noun.topic in items.MONEY or (noun.topic == "prison" and not (noun.definite or is_service_work)):
            return noun
        # "The term" and "service work" mean the item that is being read; so does a second word for a ban.
        same = [other for other in nouns if other.topic == noun.topic]
        if same and same[-1].taken:
            leads = ("ואת ", "את עונש ", "הפעלת ", "ועונש ") if self.activation else ("ואת ", "ואת עונש ")
            is_another = self.text.endswith(leads, 0, noun.start)
            return noun if noun.is_joined or is_another else None
        while same and not same[-1].taken and same[-1].start > noun.start - 2 * NEAR:
            noun.taken, noun = True, same.pop()
        return noun

    def is_further_item(self, noun: Noun) -> bool:
        """An item without a length still ends the one before: "..., a suspended term and a fine"."""
        if noun.is_joined or self.text.endswith(JOINS, 0, noun.start):
            return True
        is_listed = self.text.endswith((", ", "; "), 0, noun.start)
        if noun.topic != "prison":
            return is_listed and noun.topic in items.MONEY
        renames = "split" in self.cues or items.IS_SAME_TERM.search(
            self.text, max(0, noun.start - NEAR // 4), noun.start + 1
        )
        return (
            (is_listed or not renames)
            and suspension.NAMES_SUSPENDED_TERM.match(self.text, noun.start + len(noun.prefix)) is not None
            and any(each.taken and each.start < noun.start for each in self.nouns)
        )

    def leaves_activation(self, length: Measure) -> bool:
        """It is the next item's: "I activate the suspended term consecutively, and impose 6 months"."""
        verb = self.activation
        if verb is None or length.start < verb.end():
            return False
        lead = self.text[max(verb.end(), length.start - 2 * NEAR) : length.start + 1]
        if imposes := earlier.IMPOSES.search(lead):
            return not (earlier.ACTIVATES.search(lead, imposes.end()) or earlier.TOTAL.search(lead))
        ending = earlier.ENDS_ACTIVATION.search(lead)
        is_new = suspension.IS_CONDITIONAL.match(length.right) or length.right.startswith(" מאסר בפועל")
        if (
            not (ending and is_new)
            or earlier.OVERLAP.search(length.right)
            or earlier.EARLIER_TERM.search(length.right)
        ):
            return False
        # Where nothing says how it runs, only a run of items leaves an activation without a length.
        is_in_run = self.measures[0].start < verb.start() and length.start - len(length.lead) <= verb.start()
        return bool(ending["overlap"] or is_in_run)

    def undeclined(self, nouns: list[Noun]) -> list[Noun]:
        """A refusal binds the first noun after it, and the indefinite ones up to the next comma."""
        refusal = asides.DECLINES.search(self.text, self.start, self.stop) if "refusal" in self.cues else None
        first = refusal and next((noun for noun in self.nouns if noun.start > refusal.start()), None)
        if not first:
            return [] if refusal else nouns
        comma = self.text.find(", ", first.end, self.stop)
        return [
            noun for noun in nouns if 0 <= comma < noun.start or (noun.definite and noun.start > first.start)
        ]

    def is_operative(self, pronounces: bool) -> bool:
        """Not a request, a precedent, a range, or a punishment that the court declines."""
        text, start, words = self.text, self.start, self.words
        if not (self.nouns or self.measures or self.activation):
            return bool(
                self.tells_overlap
                or ("condition" in self.cues and suspension.SUSPENDED.search(words))
                or items.CONTENT_WITH_DETENTION.search(words)
            )
        upto = self.measures[0].start if self.measures else self.stop
        acts = self.activation or self.extension
        is_prose = self.first_cue - start > LONGEST_LEAD and "prison" in self.topics and not pronounces
        if is_prose and not (items.DIRECTS.search(text, start, upto) or self._concerns_earlier_terms()):
            return False
        is_far = self.first_cue - start > LONGEST_LEAD_TO_SUM and not pronounces
        if is_far and self.topics & {"fine"} and not items.ORDERS_PAYMENT.search(text, start, upto):
            return False
        if "refusal" not in self.cues:
            return True
        refusals = [
            refusal.end()
            for refusal in asides.NOT_ORDERED.finditer(text, start, min(upto, acts.start()) if acts else upto)
            if not asides.DESCRIBES.match(text, refusal.start())
            and not self._sentences_now(refusal.start())
            and not (asides.CITES.match(text, refusal.start()) and self._concerns_earlier_terms())
        ]
        is_adopted = len(self.measures) == 1 and asides.ADOPTS.search(text, upto, self.stop)
        if not refusals or is_adopted or asides.BUT.search(text, refusals[-1], upto):
            return True
        if pronounces and self._ends_aside(refusals[-1], upto):
            return True
        return bool(not acts and earlier.SHALL_SERVE_IN_ALL.search(words) and self.tells_overlap)

    def _ends_aside(self, refusal: int, measure: int) -> bool:
        """As in "I sentence him, as the parties asked, to ..."."""
        is_closed = asides.ENDS_ASIDE.search(self.text, refusal, measure + 1)
        return bool(is_closed and not asides.COMPARES.search(self.text, self.start, measure))

    def _sentences_now(self, verb: int) -> bool:
        is_for_each = self.text.endswith(("כל אחד מהם ", "כל אחד מהנאשמים "), 0, verb)
        is_present = is_for_each or suspension.STATES_CONDITION.search(self.words)
        return bool(is_present and asides.IS_SENTENCED.match(self.text, verb))

    def _concerns_earlier_terms(self) -> bool:
        acts = self.activation or self.extension
        return bool(acts or earlier.TOTAL.search(self.words) or self.tells_overlap)


def _noun(match: re.Match[str]) -> Noun | None:
    """None where it opens no item: "from prison", "concurrent with the term", "instead of a fine"."""
    prefix = match["prefix"]
    if match.lastgroup == "prison":
        lead = match.string[max(0, match.start() - 24) : match.start()] + prefix.removesuffix("ה")
        if "מ" in prefix or ((prefix.startswith("ל") or " ל" in lead) and asides.RUNS_WITH.search(lead)):
            return None
    definite = "ה" in prefix or bool(match["possessive"])
    if (
        match.lastgroup == "fine"
        and not prefix
        and match.string.endswith(("חלף ", "במקום "), 0, match.start())
    ):
        return None
    return Noun(match.lastgroup or "", *match.span(), prefix, definite, bool(match["jailed"]))
