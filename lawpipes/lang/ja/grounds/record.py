"""Whether a defendant was convicted before."""

import re
from collections.abc import Iterator

from lawpipes.lang.ja.grounds.account import sentence_around
from lawpipes.lang.ja.grounds.parts import Part, Tells
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.lexicon import Lexicon

CUES = Lexicon(
    {
        # These may be had or lacked. "a previous conviction": 前科; "was ever punished": 処罰を受けたこと
        "record": [
            "前科(?!調書|の有無|関係(?!を?[みも見])|等?の点|照会)",
            "犯罪?歴",
            "処罰歴",
            "処罰(?:を受けた|された)(?:こと|経験)",
            "刑(?:事(?:処[分罰]|罰|裁判)|罰)(?:を受けた|に処せられた)(?:こと|経験)",
            "犯罪(?:と|に)は?無縁",
        ],
        # "a first offender": 初犯
        "first": ["初犯"],
        # Only one who was convicted is "on a suspended term" (執行猶予中), "on parole" or "released"
        "aftermath": [
            "猶予(?:(?<=執行猶予)|(?<=その猶予))の?(?:期間)?(?:中(?![^。]{0,12}保護観察に付[すし])|が?[満経][了過]|を?[満経][了過])",
            "仮(?:釈放|出獄|出所)(?:中|後|され|の)",
            "前刑",
            "前件の?(?:判決|裁判|執行)",
            "出所(?=して|後|から|の)",
            "服役(?:を経験|を終え|を繰り返|した(?!場合)|して|し、|歴|経験|前科|中|後)",
            "受刑(?:中|歴|して)",
            "刑務所に(?:収容され|入所し|入っ)[たて]",
            "執行を(?:受け)?終",
            "再度の(?:執行)?猶予",
        ],
        # "was sentenced to", "was fined", "was given a suspended term": に処せられ, 罰金刑を受け
        "sentenced": [
            "に各?処(?:せられ|され)(?=[たて、るな])",
            "罰金(?:刑|の略式命令)?を[^、。]{0,4}受け",
            "略式命令を[^、。]{0,4}受け",
            "判決(?:(?<=有罪判決)|(?<=実刑判決)|(?<=付き判決)|(?<=付判決)|(?<=猶予判決)|(?<=付きの判決)|(?<=猶予の判決))"
            "(?:の宣告|の言渡し)?を[^、。]{0,4}(?:受け|言い渡され|宣告され)",
            "処罰(?:され|を受け)(?=た[のに]|ながら|て[いお])",
        ],
    }
)
# "of the same kind", "with imprisonment": a denial of such a record leaves others open
SOME_KIND = re.compile(
    "(?:同種|懲役|禁錮|拘禁|体刑|服役|累犯|粗暴犯?|事犯|[産性]犯罪?|た|(?<!おけ)る|以上の|罰金|交通|最近|近年|近時|年[間以][^、]*)"
    "の?刑?[のに]?$"
)
# "has", "three of them", "under it": 前科がある, 前科３犯, 前科に係る
HAD = re.compile(
    "[^、。]{0,10}?(?:あ[るりっつ]|有[しす]|[犯件回]|存[在すし]|多数|重ね|持[つち]|によ|に係|にかか|から|の刑|の執行)|[)】〕]"
)
# "of the same kind", "the last", "old": 同種前科, 直近前科, 古い前科
ITS_KIND = re.compile(
    "(?:[同異]種|懲役|罰金|服役|累犯|最終|直近|[前上]記|古い|[た犯刑]|よる|多数|複数|以上|前)の?$"
)
# One of the heads that any court weighs: 年齢、前科、犯行後の情状等
AMONG_HEADS = re.compile("(?:前歴|関係)?(?:、|等|など|の有無)")
ONLY_NAMED = "the court names the record without saying that there is one"
# "to speak of", "that counts": 見るべき前科, さしたる前科
OF_NOTE = re.compile("(?:べき|さしたる|特段の|目立った|ような|ほどの|程の)$")
NONE_OF_NOTE = "the court says only that there is no record of note"
# Whom the words before speak of last: "the victim", "the accomplice", "his father", "B"; or "the defendant"
PERSON = re.compile(
    "(?:被害[者児]|共犯者|[父母夫妻兄弟姉妹]親?|(?<![人、同び])[A-ZＡ-Ｚ])[A-ZＡ-Ｚら]{0,2}(?:に?は|(?:が|に|の)(?![^。]*、))|(被告人)"
)
# The words describe another: 服役していたＢ "B, who had served time"
OF_ANOTHER = re.compile("(?:[のが]ある|を有する|い?た|の)(?:[A-ZＡ-Ｚ]|被害者|共犯者|知人|者)")
# "but for a fine": 罰金前科以外に, 罰金前科しか, 前科１犯のほか
BUT_FOR = re.compile(
    "(?![^、。]*前歴[^、。]{0,4}(?:しか|のみ|だけ|にとどま))[^、。]{0,12}?(?:しか|以外|のほか|の他|を除|だけ|のみ|にとどま)"
)
FINED_BEFORE = re.compile("(?:罰金|前科)[^、。]{0,20}(?:以外|[のる]ほか|の他|を除)[^。]{0,10}$")
# "it is not that he has none": 前科がないわけではない, 前科がないとはいえない
NOT_WITHOUT = re.compile("[^、。]{0,6}な(?:(?:いわけ|い訳|く)で?[はも]な|いとは[い言]え(?:な|ず))")
# "like cases", "the trend", "the judgment below": 事案の, 量刑傾向, 原判決
LIKE_CASES = re.compile("事[案例](?:の|で|も)|傾向|原判決|原審|一審|共犯")
# In an appeal court's talk of the law, a sentence on this case names "the defendant" or "this case".
THIS_CASE = re.compile("被告人|情状|本件|反省")
# "will serve", "should he be sentenced": of this very sentence, 今後服役した後, 本件により服役
TO_COME = re.compile(
    "[役刑]中[^、。]*たい|今後|将来|社会復帰後|出所後は|出所後に?[^。]{0,20}(?:監督|雇用|支援|同居|予定|更生)"
)


def find_record(attribution: Attribution, part: Part) -> Iterator[Statement | None]:
    text = attribution.text
    for cue, start, end in CUES.find(text, part.start, part.end) if part.tells != Tells.ISSUES else ():
        first, last = sentence_around(attribution, start, end)
        if part.tells == Tells.ANYTHING and not THIS_CASE.search(text, first, last):
            continue
        if _is_anothers(text, first, start, end):
            continue
        if cue == "aftermath" and TO_COME.search(text, first, last):
            continue
        if cue == "sentenced" and (part.tells == Tells.ANYTHING or LIKE_CASES.search(text, first, last)):
            continue
        if statement := attribution.statement("prior_record", start, end):
            yield _settled(attribution, cue, statement)


def _is_anothers(text: str, sentence: int, start: int, end: int) -> bool:
    """A court lists what speaks for a defendant, and each item has its own subject: 妻は監督を誓ったこと、"""
    item = max(sentence, text.rfind("こと、", sentence, start))
    return not all(PERSON.findall(text, item, start)[-1:]) or bool(OF_ANOTHER.match(text, end))


def _settled(attribution: Attribution, cue: str, statement: Statement) -> Statement | None:
    text, start, end = attribution.text, statement.start, statement.end
    if cue == "first":
        statement.value = not statement.value
        return statement
    if cue != "record":
        # It may be of a term to come, so the court's own words for the record win.
        statement.rank = -(cue == "aftermath")
        return statement if statement.value else None
    if text.endswith("無縁", 0, end):
        statement.value = False
    statement.value = statement.value or bool(NOT_WITHOUT.match(text, end))
    clause = attribution.clause_start(start)
    if statement.value:
        if not (NOT_WITHOUT.match(text, end) or HAD.match(text, end) or ITS_KIND.search(text, clause, start)):
            statement.doubt, statement.rank = ONLY_NAMED, -1
            return None if AMONG_HEADS.match(text, end) else statement
        return statement
    if BUT_FOR.match(text, end) or FINED_BEFORE.search(text, max(0, start - 40), start):
        statement.value = True
    elif OF_NOTE.search(text, clause, start):
        statement.doubt = NONE_OF_NOTE
    elif SOME_KIND.search(text, clause, start):
        return None
    return statement
