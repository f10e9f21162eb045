"""The record and the factors."""

import re
from collections.abc import Iterator

from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.lexicon import Lexicon

CUES = Lexicon(
    {
        # "aggravated as a repeat offence": 再犯の加重, 累犯加重; article 56 of the Penal Code
        "recidivist": [
            "再犯の?加重",
            "累犯(?:の?加重|前科|に[係かあ当]|の関係)",
            "法(?:第?五十?六|第?[5５][6６])条(?<![訟訴年通]法.{3})(?![のノ][二2２])",
        ],
        # "a previous conviction": 前科; "a first offender": 初犯; "has served a term": 服役
        "prior_record": [
            "前科(?!調書|の有無|関係|等?の点|照会)",
            "猶予(?:(?<=執行猶予)|(?<=その猶予))(?:期間)?中(?:に|で|の)",
            "仮(?:釈放|出獄)中",
            "前刑",
            "前件の?(?:判決|裁判|執行)",
            "出所(?=して間|後(?:わずか|間も))",
            "服役(?:を経験|した|して|し、|歴|前科)",
            # "was sentenced to", "was fined", "was given a suspended term": に処せられ, 罰金刑を受け
            "に処(?:せられ|され)(?=[たて、])",
            "罰金(?:刑|の略式命令)?を[^、。]{0,4}受け",
            "判決(?:(?<=有罪判決)|(?<=実刑判決)|(?<=付き判決)|(?<=猶予判決)|(?<=付きの判決)|(?<=猶予の判決))を[^、。]{0,4}受け",
            "受刑中",
        ],
        "clean": ["初犯", "犯罪歴", "処罰歴", "刑事(?:処[分罰]|罰)を受けた(?:こと|経験)"],
        # "admits the facts": 事実を認め; "confessed": 自白し.
        # A court "finds" with the same verb: 認めることができる
        "confession": [
            "を(?:(?<=事実を)|(?<=犯行を)|(?<=本件を)|(?<=[、てはがにのも]罪を)|(?<=関係を)|(?<=責任を)|"
            "(?<=過失を)"
            "|(?<=過ちを)|(?<=非を)|(?<=関与を)|(?<=行為を))(?:[^、。を]{0,8}?)認め(?!ら"
            "|る(?:に足|には|ことが|ことは|の[がは]|べき|余地|証拠)|た(?:原|第|点|の)|う|得|難|がた)",
            "事実(?:関係)?(?:について|自体|そのもの)?[はも][^、。]{0,5}認め(?=[て、た]|るに至)",
            "自白(?:し|する)",
            "素直に(?:認め|供述)",
            "正直に(?:認め|供述|話し)",
        ],
        "surrender": ["自首(?!減軽(?![をし])|の成否)"],
        # "aided": 幇助; article 62
        "accessory": [
            "幇助(?:した|し、|犯|罪|にとどま|の(?:点|所為)は)",
            "ほう助(?:した|し、|犯)",
            "従犯(?:の?減軽|である)",
            "法(?:第?六十?二|第?[6６][2２])条(?<![訟訴年通]法.{3})(?=[第一1１、]).(?<![二2２])",
        ],
        # "attempted": 未遂; "did not achieve his purpose": その目的を遂げなかった
        "attempt": [
            "未遂(?!罪を罰|減軽は)",
            "遂げ(?:なかっ|なかつ|ず|ることができ)",
            "するに至らなかっ(?<=殺害するに至らなかっ)",
        ],
        # "made good the loss": 被害弁償; "a settlement": 示談; "repaid": 弁済, 返還
        "compensation": [
            "弁償",
            "示談(?!交渉)",
            "賠償(?!責任|請求|命令|保障)",
            "弁済",
            "和解(?=[がをし金])",
            "返[還済](?=し|され|済)",
            "被害(?:の一部|の?全額)?[がはを][^、。]{0,6}(?:回復|[補填て]{2})(?=し)",
            "慰謝(?:料|の措置)",
            "解決金",
            "見舞金",
            "治療費(?=[^、。]{0,6}(?:支払|負担))",
            "被害品[^、。]{0,6}買い?取",
            "納付(?:(?<=税を納付)|(?<=税等を納付)|(?<=額を納付)|(?<=税の納付)|(?=済|を?(?:終|完)))",
            "完納し(?!な)",
        ],
        # "forgives": 宥恕; "asks for leniency": 寛大な処分を望む
        "forgiveness": [
            "宥恕",
            "ゆうじょ",
            "許(?:(?<=被告人を許)(?=し(?![難が])|す(?!こと[はが]で|気|つもり))|(?=す旨|すとの))",
            "寛大な(?:処[分罰]|判決|刑)を(?=[希望求願])",
            "処罰を(?:望ま|求め)(?:ない|ず|ていない)",
            "嘆願書",
        ],
        # "helped in the arrest of his accomplices": 共犯者の検挙に貢献
        "cooperation": ["検挙に(?:貢献|協力|寄与|つなが)", "摘発に(?:貢献|協力|寄与|つなが)"],
        # "was a juvenile at the time": 犯行当時少年; the Juvenile Act's limits on sentences
        "minor": [
            "少年(?:(?<=時少年)|(?<=時は少年)|(?<=の少年)(?=で)|(?<=ない少年)|(?<=人は少年))(?![法院])",
            "特定少年(?=で|として)",
            "時(?:(?<=犯行時)|(?<=犯行当時)|(?<=本件当時))は?、?(?:いまだ|未だ)?[1１][4-7４-７]歳",
            "未成年者?(?=で)",
            "少年法第?(?:五十?[一二四]|[5５][124１２４])条",
        ],
    }
)
# Where these stand in a trial court's facts, they tell of the offence and not of its aftermath.
AFTERMATH = ("confession", "compensation", "forgiveness")
# The words say so themselves, whatever negative follows: 目的を遂げなかった
NEGATIVE_ALREADY = ("遂げ", "するに", "処罰を")
# "of the same kind", "with imprisonment": a denial of such a record leaves others open
SOME_KIND = re.compile(
    "(?:同種|懲役|禁錮|体刑|服役|累犯|粗暴犯?|た|(?<!おけ)る|以上の|罰金|交通|最近|近年|年[間以][^、]*)の?刑?の?$"
)
# "to speak of", "that counts": 見るべき前科, さしたる前科
OF_NOTE = ("べき", "さしたる", "特段の", "目立った")
NONE_OF_NOTE = "the court says only that there is no record of note"
# Whom the words before speak of last: "the victim", "the accomplice", or "the defendant" (被告人)
PERSON = re.compile("被害[者児]|共犯者|被告人")
# Words of an earlier sentence, which may be another's or one of like cases
SENTENCED = ("に処", "罰金", "判決", "受刑")
# "but for a fine": 罰金前科以外に, 罰金前科しか, 前科１犯のほか
BUT_FOR = re.compile("[^、。]{0,12}?(?:しか|以外|のほか|の他|を除|だけ|のみ|にとどま)")
FINED_BEFORE = re.compile("(?:罰金|前科)[^、。]{0,12}(?:以外|のほか|の他|を除)[^。]{0,10}$")
# A negative that closes the clause, with no "has" (ある, 有) or count (犯) before it: 前科も前歴もない
LACKING = re.compile("[^、。あ有犯をに]{0,10}な[いくし]")
# "is expected", "intends to", "offered": not yet paid
UNPAID = re.compile(
    "[^、。]{0,18}?(?:見込|予定|意思|意向|努め|努力|申し?[出入]|約束|約し|誓|提供|要請|求め|請求|可能性|期待"
    "|準備|用意|つもり|べき|義務|いたら|至ら|として[^、。]{0,3}(?:要求|交付させ))"
)
# "the victim", "the bereaved": who alone can forgive
VICTIM = re.compile("被害|遺族|宥恕")
# "expresses remorse": 反省, 謝罪; or the defendant as the subject
ADMITS = re.compile("反省|謝罪|被告人|公判|捜査")
# A higher court's reasons discuss the law at length. A sentence on this case has more than the bare word.
OF_THIS_CASE = {
    # "the attempt falls under", "ended as an attempt": 未遂の点は, 未遂に終わり; "applying": 該当
    "attempt": re.compile(
        "未遂(?:の(?:点|所為|罪の刑)|減軽|罪であるから)|未遂に終|遂げなか[っつ]た(?:もの|と)"
    ),
    "accessory": re.compile("該当|適用|減軽|確定し|認定し"),
    "surrender": re.compile("自首(?:し|が成立|をし)"),
    "recidivist": re.compile("^(?!.*(?:誤[つっり]|違法|具備していない))"),
    "compensation": re.compile("被害|遺族|示談|弁償"),
    "prior_record": re.compile("被告人|情状|本件"),
}
# "like cases", "the trend", "the judgment below": 同種事案, 量刑傾向, 原判決
LIKE_CASES = re.compile("事[案例]の|傾向|原判決|原審|共犯者")
SENTENCE_REACH = 200


def find_factors(attribution: Attribution, start: int, end: int, label: str) -> Iterator[Statement | None]:
    text = attribution.text
    for ground, first, last in CUES.find(text, start, end):
        if label == "facts" and ground in AFTERMATH:
            continue
        sentence, stop = attribution.block_at(first)
        around = (max(sentence, first - SENTENCE_REACH), min(stop, last + SENTENCE_REACH))
        if (
            label == "reasons"
            and (mark := OF_THIS_CASE.get(ground))
            and not mark.search(text[slice(*around)])
        ):
            continue
        if ground == "compensation" and UNPAID.match(text, last):
            continue
        is_personal = ground == "minor" or text.startswith(SENTENCED, first)
        if is_personal and PERSON.findall(text, around[0], first)[-1:] not in ([], ["被告人"]):
            continue
        if text.startswith(SENTENCED, first) and not _is_earlier(text, label, *around):
            continue
        if ground == "forgiveness" and not VICTIM.search(text, *around):
            continue
        if (
            ground == "confession"
            and label != "sentencing_reasons"
            and not _is_admission(text, first, around)
        ):
            continue
        if ground in ("prior_record", "clean"):
            yield _record(attribution, ground, first, last)
        elif statement := attribution.statement(ground, first, last):
            if (
                text.startswith(NEGATIVE_ALREADY, first)
                or ground in ("attempt", "minor")
                or text[first] == "法"
            ):
                statement.value = True
            yield statement


def _is_admission(text: str, start: int, around: tuple[int, int]) -> bool:
    """A court that finds a fact uses the same verb, but speaks of evidence or of the court below."""
    is_finding = any(
        word in text[max(around[0], start - 40) : start]
        for word in ("証拠", "原判決は", "原審は", "審判決は")
    )
    return not is_finding and bool(ADMITS.search(text, *around))


def _is_earlier(text: str, label: str, start: int, end: int) -> bool:
    """Elsewhere it may be the sentence under appeal."""
    return label in ("sentencing_reasons", "record") and not LIKE_CASES.search(text, start, end)


def _record(attribution: Attribution, cue: str, start: int, end: int) -> Statement | None:
    text = attribution.text
    statement = attribution.statement("prior_record", start, end)
    if not statement:
        return None
    if text.startswith("前科", start) and LACKING.match(text, end):
        statement.value = False
    if text.startswith("初犯", start):
        statement.value = not statement.value
    elif not text.startswith("前科", start) and cue != "clean":
        return statement if statement.value else None
    elif not statement.value:
        if BUT_FOR.match(text, end) or FINED_BEFORE.search(text, max(0, start - 30), start):
            statement.value = True
        elif text.endswith(OF_NOTE, 0, start):
            statement.doubt = NONE_OF_NOTE
        elif SOME_KIND.search(text, attribution.clause_start(start), start):
            return None
    return statement
