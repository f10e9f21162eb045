"""From the order (主文) to clauses: who is sentenced to what."""

import re
from typing import NamedTuple

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.ja.defendants import DEFENDANT, find_mentions
from lawpipes.lang.ja.dock import TOO_LONG, Dock, Names
from lawpipes.lang.ja.penalties import FOR_COUNTS, PENALTY_WORD, count_numbers, find_penalties
from lawpipes.lang.ja.quantities import DURATION, ERA, MONEY
from lawpipes.lang.ja.statements import Statement, find_statements, without_asides
from lawpipes.lang.ja.suspension import supervise, suspend, suspend_in_passing
from lawpipes.lang.tally import TERMS
from lawpipes.records import Kind
from lawpipes.rules.leftovers import leftover_doubts, leftovers
from lawpipes.rules.tears import repeat_doubts, tear_doubts
from lawpipes.text.han_numerals import NUMERAL

_PENALTY = f"(?:{PENALTY_WORD.pattern}|無期)"
# Words that sentence someone, whether or not we can read them: 被告人を…懲役…に処することとする, or
# the heading "reasons for the sentence", or an order in the katakana of before 1947
SEEMS_TO_SENTENCE = re.compile(
    rf"被告(?:人|会社)[^。を]{{0,40}}+を[^。]{{0,40}}?{_PENALTY}[^。処]{{0,30}}+処(?:する(?:。|こと)|し[^。]{{0,300}}主文)"
    "|量刑の理由|主文(?:第?.項)?の刑[にを]|労役場に留置し、|四一三条但書"
    "|被告人ヲ[^。]{0,40}ニ処ス"
)
# Before 1947 the particles and endings were in katakana: 被告人ヲ懲役二年ニ処ス
IN_KATAKANA = re.compile("(?:被告|原判決)[^。ぁ-ん]{0,40}ヲ")
TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ン") + 1)}
# A penalty in a statement whose verb is lost, or in a table: 被告人を懲役１年に。 被告人Ａ　懲役１年
STRAY_PENALTY = re.compile(
    rf"(?:を|につき|について)、?各?{_PENALTY}[^のをに。]{{0,20}}+に(?!算入|つ|満|相当)|{_PENALTY}[^ぁ-ん。]{{1,20}}[年月円]。?$"
)
# "sentences the defendant to", whatever follows: 被告人を…に処する
SENTENCES_SOMEONE = re.compile("被告[人会][^。]{0,200}処(?:する|す|し)$")
# "for each of these counts": …の罪につき各, …の各罪につきそれぞれ
EACH_COUNT = re.compile("(?:(?:つき|ついて|付き?)、?(?:各|それぞれ|夫々)|(?:ごと|毎)に)、?$")
# "sentences each of them": …を各, …をそれぞれ
EACH_PERSON = re.compile("を、?(?:各|それぞれ|夫々)、?$")
# The count whose items follow, "1" in "items 1 to 3 of count 1": 第１の別表１ないし３
PARENT_COUNT = re.compile(r"[\d一二三四五六七八九十〇]{1,3}の(?=(?:別表|番号)?\(?[\d一二三四五六七八九十])")
# No court's order is near this long; reading more would take time quadratic in its defendants.
LONGEST_OPERATIVE_TEXT = 10_000
# "The same defendant" is someone named within this many characters of the end of a statement.
LOOK_BACK = 300
# An order with no heading after it may go on so far after its last penalty.
LONGEST_REST = 200
# An appeal quashes one kind of penalty: 原判決中罰金刑に関する部分を破棄する
QUASHES_PENALTY = re.compile(
    rf"(?:{PENALTY_WORD.pattern})刑?(?:に関する|に係る|の|を科した)?部分[をは][^。]{{0,8}}破[棄毀]"
)
# ... or the sentence on some counts, where the others may have a term: 判示第１の罪に関する部分を破棄する
QUASHES_COUNTS = re.compile(r"判示[^。]{1,20}(?:罪|事実)に[関係][^。]{1,3}部分を破[棄毀]")
# A length or a sum, or half of the word "suspend"
SUSPECT = re.compile(rf"{DURATION}|{MONEY}|猶|(?<=執行を).予")
SET_ASIDE = {
    "a date": re.compile(rf"(?:{ERA}|同)(?:元|{NUMERAL})?年(?:{NUMERAL}月)?(?:{NUMERAL}日)?|同月{NUMERAL}日"),
    # Each of these runs to the end of its sentence: 未決勾留日数中３０日を…
    "detention credit, days in default, forfeiture, costs or a ban on voting": re.compile(
        "(?<![^。\x03])[^。\x03]*?(?:未決|勾留|完納|労役|換算|押[収收]|没[収收]|追徴|還付|費用|選挙権|公民権|仮に?納)[^。\x03]*"
    ),
}
# The period that opens a suspension, "for 3 years from the day when this is final": 確定の日から３年間
PERIOD_RUNS = re.compile(
    rf"確定(?:の|した)日(?:から|より)、?({DURATION})間(?![^。]{{0,60}}(?:選挙権|公民権))"
)
PROBATION = "保護観察"
UNREAD = "a penalty in the order was not read"


class Item(NamedTuple):
    clause: Clause
    lead: str  # the words since the last penalty, which say whom and what this one is for


def read_order(text: str, start: int, end: int, is_delimited: bool) -> Order:
    """What `text[start:end]` imposes. Unless headings delimit it, it may hold reasoning too."""
    words = text[start:end]
    if IN_KATAKANA.search(words) if is_delimited else IN_KATAKANA.match(words):
        words = words.translate(TO_HIRAGANA)
    plain = without_asides(words)
    dock = Dock(plain.text, list(find_statements(plain.text, may_hold_reasons=not is_delimited)), text)
    _read_statements(dock)
    if dock.penalties:
        dock.order.doubts += _unaccounted(dock, is_delimited)
    has_term = any(penalty.clause.kind in TERMS for penalty in dock.penalties)
    if dock.penalties and (
        QUASHES_PENALTY.search(plain.text) or (not has_term and QUASHES_COUNTS.search(plain.text))
    ):
        for clause in dock.order.clauses:
            clause.rest_stands = True
    for clause in dock.order.clauses:
        first, last = plain.to_source(clause.start, clause.end)
        clause.start, clause.end = start + first, start + last
        clause.who = tuple(name and _as_spelt(name, words, text[start:end]) for name in clause.who)
    if read := [(p.clause.start - start, p.clause.end - start) for p in dock.penalties if p.clause.quantity]:
        dock.order.doubts += tear_doubts(
            text[start : end + len("[...]") if is_delimited else start + read[-1][1] + LONGEST_REST], read
        )
    dock.order.doubts += repeat_doubts(text, dock.order.clauses)
    if not dock.order.clauses and SEEMS_TO_SENTENCE.search(plain.text):
        dock.doubt(UNREAD)
    return dock.order


def _unaccounted(dock: Dock, is_delimited: bool) -> list[str]:
    """The quantities and words of punishment that no clause uses, and that have no other business there."""
    used = [(clause.start, clause.end) for clause in dock.order.clauses]
    verbs = ("sentence", "") if is_delimited else ("sentence",)
    others = [
        (statement.start, statement.end) for statement in dock.statements if statement.verb not in verbs
    ]
    end = min(LONGEST_OPERATIVE_TEXT, len(dock.text))
    # Without headings, what is no statement of an order is reasoning.
    bounds = [0, *(at for statement in dock.statements for at in (statement.start, statement.end)), end]
    others += zip(bounds[::2], bounds[1::2], strict=True)
    left = leftovers(dock.text[:end], used + others, SUSPECT, SET_ASIDE)
    # Probation and a period come only with a suspension.
    if not any(penalty.suspended for penalty in dock.penalties):
        left += [PROBATION for statement in dock.statements if statement.verb == "supervise"]
        standing = (statement for statement in dock.statements if statement.verb != "quash")
        left += [period for statement in standing for period in PERIOD_RUNS.findall(dock.words(statement))]
    return leftover_doubts(left)


def _as_spelt(name: str, words: str, original: str) -> str:
    """`name`, which was read in `words`, with the katakana that `original` has there."""
    own = name.removeprefix(DEFENDANT)
    at = words.find(own)
    return name if at < 0 else name.removesuffix(own) + original[at : at + len(own)]


def _read_statements(dock: Dock) -> None:
    actions = {"sentence": _sentence, "suspend": suspend, "supervise": supervise, "waive": _waive}
    length_read = 0
    for statement in dock.statements:
        words = dock.words(statement)
        if statement.verb in actions or (dock.penalties and "猶予" in words):
            length_read += len(words)
        if length_read > LONGEST_OPERATIVE_TEXT:
            dock.order.doubts.append(TOO_LONG)
            return
        if statement.verb in actions:
            actions[statement.verb](dock, statement)
        elif statement.verb == "remit":
            dock.order.doubts.append("the court remits some or all of the sentence")
        elif statement.verb != "quash":
            suspend_in_passing(dock, statement)
            if STRAY_PENALTY.search(words):
                dock.doubt(UNREAD)
        for mention in find_mentions(
            dock.text, max(statement.start, statement.end - LOOK_BACK), statement.end
        ):
            dock.last_named = mention.names or dock.last_named


def _items(dock: Dock, statement: Statement) -> list[Item]:
    items = []
    position = statement.start
    for clause in find_penalties(dock.text, statement.start, statement.end):
        items.append(Item(clause, dock.text[position : clause.start]))
        position = clause.end
    unread = "。".join([*(item.lead for item in items), dock.text[position : statement.end]])
    if PENALTY_WORD.search(unread) or (not items and SENTENCES_SOMEONE.search(unread)):
        dock.doubt(UNREAD)
    return items


def _sentence(dock: Dock, statement: Statement) -> None:
    """Each penalty is for those named last before it: 被告人Ａを懲役２年に、同Ｂを懲役１年に処する"""
    items = _items(dock, statement)
    names: Names = list(dock.last_named) if dock.penalties else [None]
    run: list[Item] = []
    for item in items:
        mentions = list(find_mentions(dock.text, item.clause.start - len(item.lead), item.clause.start))
        # "For what he did with B" names others than the one who is sentenced, who is the verb's object.
        mentions = [m for m in mentions if dock.text.startswith("を", m.end)] or mentions[-1:]
        # The title may be left out the second time: 被告人青木を懲役２年に、赤井を懲役１年に
        if mentions or (run and item.lead.endswith("を") and not FOR_COUNTS.search(item.lead)):
            _impose(dock, statement, names, run)
            run = []
            names = list(dict.fromkeys(name for mention in mentions for name in dock.convicts(mention)))
            if not mentions:
                names = [item.lead.strip("に、を")]
                dock.doubt("it is unclear whom a penalty is for")
            dock.last_named = names
        run.append(item)
    _impose(dock, statement, names, run)
    suspend_in_passing(dock, statement)


def _impose(dock: Dock, statement: Statement, names: Names, items: list[Item]) -> None:
    # "A and B to 3 years and 2 years respectively": 被告人Ａ及びＢをそれぞれ懲役３年及び懲役２年に
    one_each = (
        len(names) == len(items) > 1
        and len({item.clause.kind for item in items}) == 1
        and not any(FOR_COUNTS.search(item.lead) for item in items)
    )
    for index, (clause, lead) in enumerate(items):
        if len(names) == 1 and clause.quantity and EACH_COUNT.search(lead):
            clause.quantity *= len(count_numbers(PARENT_COUNT.sub("", lead))) or 1
            clause.doubt = "one penalty is repeated for each of several counts"
        elif len(names) == len(items) == 1 and EACH_PERSON.search(lead):
            clause.doubt = 'the order says "each", and only one name was read'
        for name in names[index : index + 1] if one_each else names:
            dock.impose(clause, name, statement, lead)


def _waive(dock: Dock, statement: Statement) -> None:
    """Guilty, with no penalty: 被告人に対し刑を免除する"""
    mentions = dock.mentions(statement)
    for name in dock.convicts(mentions[-1]) if mentions else dock.sentenced[-1:] or [None]:
        dock.impose(Clause(Kind.NO_PENALTY, statement.start, statement.end), name, statement)
