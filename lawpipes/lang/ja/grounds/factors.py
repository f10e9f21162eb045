"""The factors that a court accepts."""

import re
from collections.abc import Iterator

from lawpipes.lang.ja.grounds.account import sentence_around
from lawpipes.lang.ja.grounds.parts import Part, Tells
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Attribution, Statement
from lawpipes.rules.lexicon import Lexicon

ATTEMPT_ARTICLES = [("２", "(?:０３|４３|５０)"), ("2", "(?:03|43|50)"), ("１", "１２"), ("1", "12")]
CUES = Lexicon(
    {
        # "aggravated as a repeat offence": 再犯の加重, 累犯加重; article 56 of the Penal Code
        "recidivist": [
            "再犯の?加重",
            "犯(?<=[3-9３-９三四五]犯)の加重",
            "累犯(?:の?加重|前科|に[係かあ当]|の関係|とな)",
            "法(?<=[刑同]法)(?:第?五十?六|第?[5５][69６９])条(?![のノ][二2２])",
        ],
        # "admits": 認め, and "does not dispute": 争わず, with their objects checked below
        "admits": [
            "認め(?<!と認め)(?!ら|させ|る(?:。|ところ|に足|には|ことが|ことは|の[がは]|べき|余地|証拠)"
            "|た(?:原|第|点|の)|う|得|難|がた)",
            "争(?:わず|わない|うことなく|っていない|っておらず)",
        ],
        "confession": [
            "自白(?:し|する|を(?:し|維持)|に(?:転じ|至))",
            "自認し",
            "素直に(?:供述|話)",
            "ありのままに?(?:供述|話|述べ)",
            "正直に(?:供述|話|述べ)",
            "間違い(?:が|は)?ない(?=旨|と)",
        ],
        "surrender": [
            "自首(?!減軽(?![をし])|の成否|調書|を[勧促考]|しよう|する(?:よう|つもり|機会)|に[準類匹]|が成立する(?:ため|には|か))"
        ],
        # "aided": 幇助; article 62. Aiding a suicide is an offence of its own.
        "accessory": [
            "幇助(?<!自殺幇助)(?:した|し、|犯|罪|にとどま|の(?:点|所為)は)",
            "ほう助(?:した|し、|犯)",
            "従犯(?:の?減軽|である)",
            "法(?<=[刑同]法)(?:第?六十?二|第?[6６][2２])条(?=[第一1１、]).(?<![二2２])",
        ],
        # "attempted": 未遂; "did not achieve his purpose": その目的を遂げなかった
        "attempt": [
            "未遂(?<!自殺未遂)(?<!心中未遂)(?!罪を罰|減軽は|[^、。]{0,12}(?:前[科歴]|により(?:懲役|服役)|で(?:懲役|服役)))",
            "遂げ(?:なかっ|なかつ|ず|ることができ|られ[なず])",
            "至らなかっ(?:(?<=殺害するに至らなかっ)|(?<=取するに至らなかっ)|(?<=殺害には至らなかっ)|(?<=死亡させるに至らなかっ))",
        ],
        # The articles that punish attempted killing, theft and robbery, fraud, and arson
        "tried": [f"{first}(?<![0-9０-９].){rest}条" for first, rest in ATTEMPT_ARTICLES],
        # "made good the loss": 被害弁償; "a settlement": 示談; "repaid": 弁済, 返還
        "compensation": [
            "弁償",
            "示談(?!金?の?名[目下]|交渉|の(?:話|申|交渉))",
            "賠償(?!責任|請求|命令|保障|保険|無制限|額)",
            "弁済",
            "和解(?=[がをし金])",
            "返[還済金納](?=し|され|済|を(?:済|終|完|行|続|開始))",
            "完済",
            "回復(?:(?<=被害回復)(?=[がをも])|(?=し|され|済))",
            "補[填てﾃ塡]",
            "填補",
            "塡補",
            "供託",
            "慰[謝藉](?:料(?!の?名[目下])|の措置)",
            "解決金",
            "見舞金",
            "謝罪金",
            "買い?取(?=[りっら、]|る(?:など|形))",
            "納付(?:(?<=税を納付)|(?<=税等を納付)|(?<=額を納付)|(?<=税の納付)|(?=済|を?(?:終|完)|し|され))",
            "完納",
            "納め(?=[たて])",
            "返し(?<!繰り返し)(?<!繰返し)(?<![きいりみ]返し)(?=[たて])",
        ],
        # "paid", with whom or what checked below
        "pays": ["支払(?=っ|い[、済]|済|われ|うなど|を(?:済|終|し|行))"],
        # "forgives": 宥恕; "asks for leniency": 寛大な処分を望む; "wants no punishment": 処罰を望まない
        "forgiveness": [
            "宥恕",
            "ゆうじょ",
            "許(?:(?<=[人ら]を許)(?=し(?![難が])|す(?!こと[はが]で|気|つもり))|(?=す旨|すとの|しを得|してい[る、]))",
            "寛大な(?:処[分罰]|判決|刑)を(?=[希望求願嘆])",
            "処罰(?:を|まで[はも]?|は)(?:望ま|求め|望んで|希望し)(?:な[いく]|ず|て?いな|て?おらず)",
            "嘆願(?:書|し)",
        ],
        # "helped in the arrest of his accomplices": 共犯者の検挙に貢献
        "cooperation": [
            f"{catch}等?に(?:も|大きく)?(?:貢献|協力|寄与|つなが|繋が|結び)"
            for catch in ("検挙", "摘発", "逮捕")
        ],
        # "was a juvenile at the time": 犯行当時少年; the Juvenile Act's limits on sentences
        "minor": [
            "少年(?:(?<=時少年)|(?<=時は少年)|(?<=の少年)(?=で)|(?<=ない少年)|(?<=人は少年)|(?<=[は、も]少年)(?=であ))(?![法院])",
            "特定少年(?=で|として)",
            "時(?:(?<=犯行時)|(?<=犯行当時)|(?<=本件当時)|(?<=本件時)|(?<=事件当時))は?、?(?:いまだ|未だ|まだ)?[1１][4-9４-９]歳",
            "未成年者?(?=であった|である(?!こと[をの]))",
            "少年法第?(?:五十?[一二四]|[5５][124１２４])条",
        ],
    }
)
GROUND_OF = {"admits": "confession", "pays": "compensation", "tried": "attempt"}
# Elsewhere these tell of the offence itself, or of an earlier one.
AFTERMATH = (Tells.SENTENCING, Tells.ANYTHING, Tells.LAW)
CONVICTION = (*AFTERMATH, Tells.FACTS)
FOUND_IN = (
    dict.fromkeys(("confession", "compensation", "forgiveness"), AFTERMATH)
    | dict.fromkeys(("attempt", "accessory", "minor"), CONVICTION)
    | {
        "surrender": (*CONVICTION, Tells.ISSUES),
        "tried": (Tells.LAW,),
        "recidivist": (*CONVICTION, Tells.RECORD),
    }
)
# What is admitted: "the facts" (事実を), "the crime", "his fault"; or how: "frankly" (素直に)
ADMITTED = re.compile(
    "(?<!との)(?<!様の)(?:(?:事実|犯行|本件|事件|(?<![無犯])罪|犯罪|関係|責任|過失|過ち|非|関与|行為|全て|すべて|これら?|罪責)等?"
    "(?:を|(?:について|自体|そのもの)?[はも]|について)、?[^、。を]{0,14}|(?:素直|正直|率直)に)$"
)
# "admits ..., but denies intent": 認めるものの、殺意を否認
BUT_DENIES = re.compile(
    "[^。]{0,8}(?:ものの|が|つつ|ながら|一方)も?、?[^。]{0,40}(?:否認|争[いっう]|弁解に終始)"
)
# "is expected", "intends to", "offered", "would like to": not yet paid
UNPAID = re.compile(
    "(?:(?!済|した上|したほか|し、|ており|ている|った|され、)[^、。]){0,18}?(?:見込|予定|意思|意向|努め|努力|申し?[出入]"
    "|約束|約し|誓|要請|求め|請求"
    "|可能性|期待|提[供示案]|準備|用意|つもり|べき|義務|いたら|至ら|たい|ていく|として[^、。]{0,3}(?:要求|交付させ))"
)
# These verbs are redress only beside "the victim", "the loss" or the like: 被害者に, 全額, 本税
REDRESS = re.compile("被害|遺族|損害|全額|治療費|[本延加]税|税[等をのは及]|実害|損失|円を国に")
ORDINARY_VERBS = ("支払", "回復", "買", "納", "補", "供託", "返し")
# What the offence itself cost or paid: "as a reward" (報酬), "was made to" (余儀なく), "wounds" (傷)
NO_REDRESS = re.compile(
    "報酬|余儀なく|(?:被害者|遺族)ら?[はが](?![^。]*(?:受|から))|傷|意識|健康|信[頼用]|還付|押収|発見"
)
# What is "given back" may be goods that the police "found" or "seized": 被害品は発見されて返還された
SEIZED = re.compile("被害(?:品|車両|物品)(?![^。]*被告人)|発見|押収")
# "the victim", "the bereaved", "the family": who alone can forgive
VICTIM = re.compile("被害|遺族|宥恕|許|[父母妻夫]")
# A defendant's own family pleads for him too: 情状証人, 勤務先, 知人
OWN_SIDE = re.compile("被告人の(?:[父母妻夫]|家族|両親|親族)|知人|友人|同僚|住民|勤務先|弁護人")
# Whom the words before speak of last: "the victim", "the accomplice", or "the defendant" (被告人)
PERSON = re.compile("被害[者児]|共犯者|被告人")
# A court that finds a fact uses the same verb, but speaks of evidence or of the court below.
FINDS = re.compile("証拠|原判決[はが]|原審[はがも]|審判決[はが]|当裁判所")
# A higher court's reasons discuss the law at length. A sentence on this case has more than the bare word.
OF_THIS_CASE = {
    # "the attempt falls under", "ended as an attempt": 未遂の点は, 未遂に終わり; "applying": 該当
    "attempt": re.compile(
        "未遂(?:の(?:点|所為|罪の刑)|減軽|罪であるから|[^。]{0,20}の事案)|未遂に(?:終|とどま)|遂げなか[っつ]た(?:もの|と)"
    ),
    "accessory": re.compile("該当|適用|減軽|確定し|認定し|事案である"),
    "surrender": re.compile("自首(?:し|[がは]成立|の成立|をし|に(?:は?当た|は?該当))"),
    "recidivist": re.compile("^(?!.*(?:誤[つっり]|違法|具備していない))"),
    "compensation": re.compile("被害|遺族|示談|弁償|原判決後"),
    # "expresses remorse": 反省, 謝罪; or the defendant as the subject
    "confession": re.compile("反省|謝罪|被告人|公判|捜査"),
}
# The words say so themselves, whatever negative follows: 目的を遂げなかった, 処罰を望まない
SELF_CONTAINED = ("処罰", "争", "間違", "法")
LENIENT = ("寛大", "処罰", "嘆願")
ONLY_LENIENCY = "the victim asks for leniency, and is not said to forgive"


def find_factors(attribution: Attribution, part: Part) -> Iterator[Statement]:
    text = attribution.text
    for cue, start, end in CUES.find(text, part.start, part.end):
        ground = GROUND_OF.get(cue, cue)
        if part.tells not in FOUND_IN.get(cue, FOUND_IN.get(ground, AFTERMATH)):
            continue
        first, last = sentence_around(attribution, start, end)
        mark = OF_THIS_CASE.get(ground) if part.tells in (Tells.ANYTHING, Tells.ISSUES) else None
        if (mark and not mark.search(text[first:last])) or not _holds(attribution, cue, start, end, first):
            continue
        if statement := attribution.statement(ground, start, end):
            if text.startswith(SELF_CONTAINED, start) or (ground in ("attempt", "minor")):
                statement.value = True
            if ground == "attempt" and part.tells != Tells.FACTS and not attribution.names_owner(start, end):
                statement.who = EVERYONE
            if ground == "forgiveness" and statement.who == OUTSIDER and "共犯" not in text[first:start]:
                statement.who = EVERYONE
            if ground == "forgiveness" and text.startswith(LENIENT, start):
                statement.doubt, statement.rank = ONLY_LENIENCY, -1
            yield statement


def _holds(attribution: Attribution, cue: str, start: int, end: int, sentence: int) -> bool:
    """Whether the words around a cue give it its meaning in sentencing."""
    text = attribution.text
    near = max(sentence, start - 40)
    match cue:
        case "admits":
            is_admitted = ADMITTED.search(text, near, start) and not FINDS.search(text, near, start)
            return bool(is_admitted) and not BUT_DENIES.match(text, end)
        case "compensation" | "pays":
            if text.startswith(ORDINARY_VERBS, start):
                clause = attribution.clause_start(start)
                is_deposit = text.startswith("供託", start)
                if not (is_deposit or REDRESS.search(text, near, start)) or NO_REDRESS.search(
                    text, clause, start
                ):
                    return False
            if text.startswith("返還され", start) and SEIZED.search(text, near, start):
                return False
            return not UNPAID.match(text, end)
        case "forgiveness":
            return bool(VICTIM.search(text, sentence, end)) and not (
                text.startswith(("寛大", "嘆願"), start)
                and OWN_SIDE.search(text, attribution.clause_start(start), start)
            )
        case "tried":
            return "刑法" in text[max(sentence, start - 20) : start]
        case "minor":
            return PERSON.findall(text, sentence, start)[-1:] in ([], ["被告人"])
    return True
