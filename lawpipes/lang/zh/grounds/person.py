"""Sex, year of birth and earlier convictions."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator

from lawpipes.lang.zh.grounds.account import UNRULED, Account
from lawpipes.lang.zh.grounds.adoption import is_adopted_unnamed
from lawpipes.lang.zh.grounds.stages import VOICES, WEIGHING_HERE_OR_BELOW, Stage
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Statement, Voice, Who
from lawpipes.rules.lexicon import Lexicon
from lawpipes.text.han_numerals import parse_numeral

# "male", "female", standing alone: ，男，
SEX = re.compile("([男女])(?<=[，；（）、：别].)性?(?=[，。、；）]|\\d|汉族)")
SEXES = {"男": "male", "女": "female"}
_YEAR = "(?:19|20)\\d\\d|[一二][九〇○零O0][〇○零O0一二三四五六七八九]{2}"
# "born on 2 May 1980": 1980年5月2日出生, 生于1980年
BIRTH = re.compile(
    f"({_YEAR})(?:年[^，。；年]{{0,10}}?|[-./][\\d\\-./]{{3,5}})[，）]?出?生(?![效产活育])|"
    f"(?:生于|出生日期：?|出生，?)({_YEAR})"
)
# Many entries leave out "born", or half of it: ，男，1980年5月2日，汉族; 1980年5月2日出于某地
BARE_DATE = re.compile(
    rf"，(?:[^，。]{{1,5}}族，)?({_YEAR})年\d\d?月\d\d?日(?:出于|(?=[。；]|，(?![经于]|[^，。]{{0,12}}[因被])))"
)
# "counsel", "agent", "plaintiff": the next person in the list of parties
NEXT_PARTY = re.compile("(?:辩护|代理|代表|原告|被害|负责|监护)人(?![），。])|翻译")
_ANY_RECORD = "(?:任何|违法|犯罪|刑事|、){0,4}(?:前科|犯罪记录)"
RECORD = Lexicon(
    {
        # "was sentenced by X court to": 被某某法院判处; "released after serving": 刑满释放;
        # "has a record": 有前科, but not the title of an exhibit, such as "check of the record" (前科查证);
        # "the sentence for the earlier offence": 前罪判处的刑罚
        "convicted": [
            "判(?:处|刑|过刑|决?(?=有期|拘役|管制|无期))",
            "刑满释放(?!人员)",
            "前科(?<!记录前科)(?!(?:劣迹|网络)?(?:材料|查[询证]|[证说]明|情况|调查)|等?基本|信息|资料|记录|核|及|、|判决)",
            "累犯",
            "漏罪",
            "前罪(?=[所被]?判|尚?未执行|没有执行|的?[缓余]刑|的?刑[罚期]|[和与]后罪所判)",
        ],
        # "a first offender": 初犯, 初次犯罪; "no criminal record": 无犯罪记录, 没有前科
        "clean": [
            "初犯",
            "初次犯罪",
            "初、?偶犯",
            f"无(?<![有/／]无){_ANY_RECORD}",
            f"没(?<!有没)有?{_ANY_RECORD}",
        ],
    }
)
# "formerly", "for the offence of": 曾因犯……罪, which sets an earlier sentence apart from this case's
EARLIER = re.compile(
    "(?:曾(?![某×*])|因(?!本案|涉嫌)|前罪)(?:(?![，；]以)[^。])*(?:被(?![告害])[^。，；]*|[院，曾])$"
    "|犯[^。，；]{2,20}罪[^。]*被(?![告害])[^。，；]*$"
)
# The convict stands before a date and "formerly" or "for the offence of": 张某于2010年因犯
CONVICT = re.compile(
    r"(?:^|[，。；：:]|证[实明]了?)([^，。；：:]*?)"
    r"(?:曾|[于在]?[\d×]{1,4}年[\d月日份×]{0,6}|[已又还均也]){0,4}(?:因|犯(?!罪))"
)
# "he": 其; "the defendant": 被告人; or no one, as after "in addition" (另) or "and" (且)
HIMSELF = re.compile("(?:^|其|本人|被告人|上诉人|[另且并但后]|此前|之前|查明|鉴于|[、）)])$")
# "(already sentenced)", which marks an accomplice: （已判刑）
OF_ACCOMPLICE = re.compile("(?:已|另案|均)[^，。；]{0,3}$|（[^）]*$")
# "administrative detention", "re-education through labour": no conviction
ADMINISTRATIVE = re.compile("[^，。；]{0,4}(?:行政|劳动?教|强制|治安|罚款)")
BORN = re.compile("生(?:(?<=[出日]生)(?![效产活])|于)")
BIRTH_REACH = 14
NAME_REACH = 16
NO_CRIME = re.compile("(?:违法|吸毒|赌博)$|(?:行政|戒毒|劳动?教|治安)(?:(?!犯罪)[^，])*$")
LONGEST_ENTRY = 120

UNREAD = (Stage.DEFENCE, Stage.PLEA)
GUESSED, WEIGHED, LISTED = range(3)


def find_particulars(account: Account) -> Iterator[Statement]:
    text = account.text
    if "男" not in text and "女" not in text and "生" not in text:
        return
    listed = list(_in_list_of_parties(account)) if Stage.OPENING in account.stages else []
    yield from listed
    for ground, find in (("sex", _sexes), ("birth_year", _births)) if account.spellings else ():
        if sum(statement.ground == ground for statement in listed) < len(account.defendants):
            yield from find(account)


def _in_list_of_parties(account: Account) -> Iterator[Statement]:
    """The first words of each entry give them."""
    text = account.text
    introduced: Counter[Who] = Counter()
    for party, end in _entries(account):
        who = _who(account, party)
        if who and len(who) > 1:  # namesakes are sentenced in the order of their entries
            if not SEX.search(text, party.end(), party.end() + LONGEST_ENTRY):
                continue
            introduced[who] += 1
            who = who[introduced[who] - 1 : introduced[who]]
        end = min(end, party.end() + LONGEST_ENTRY)
        end = other.start() if (other := NEXT_PARTY.search(text, party.end(), end)) else end
        if sex := SEX.search(text, party.end(), end):
            yield Statement("sex", *sex.span(1), SEXES[sex[1]], who=who)
        if birth := BIRTH.search(text, party.end(), end) or (sex and BARE_DATE.match(text, sex.end(1), end)):
            yield Statement("birth_year", *birth.span(), _year(birth), who=who)


def _sexes(account: Account) -> Iterator[Statement]:
    """Wherever a defendant's name stands just before, for those whom no list of parties introduces."""
    for sex in SEX.finditer(account.text, 0, account.end):
        if who := account.named_last(max(0, sex.start() - NAME_REACH), sex.start()):
            yield Statement("sex", *sex.span(1), SEXES[sex[1]], who=who, rank=-1)


def _births(account: Account) -> Iterator[Statement]:
    """Likewise."""
    text = account.text
    for born in BORN.finditer(text, 0, account.end):
        start = max(0, born.start() - BIRTH_REACH)
        birth = BIRTH.search(text, start, born.end() + len("于1990"))
        if birth and (who := account.named_last(max(0, birth.start() - NAME_REACH), birth.start())):
            yield Statement("birth_year", *birth.span(), _year(birth), who=who, rank=-1)


def _year(birth: re.Match[str]) -> float | None:
    return parse_numeral((birth[1] or birth[2]).replace("O", "0"))


def find_record(account: Account) -> Iterator[Statement | None]:
    for start, end, stage in account.passages:
        if stage not in UNREAD:
            for cue, first, last in RECORD.find(account.text, start, end):
                yield _record(account, stage, cue, first, last)
    if not account.names.are_several:
        for start, end in account.extents(Stage.DEFENCE):
            for cue, first, last in RECORD.find(account.text, start, end):
                if cue == "clean" and is_adopted_unnamed(account, start, first):
                    yield _record(account, Stage.FACTS, cue, first, last)


def _record(account: Account, stage: Stage, cue: str, start: int, end: int) -> Statement | None:
    text, attribution = account.text, account.attribution
    sentence = max(attribution.block_at(start)[0], start - LONGEST_ENTRY)
    words = text[start:end]
    if words[0] == "判" and (
        not EARLIER.search(lead := account.without_names(text[sentence:start]))
        or (stage is not Stage.OPENING and _is_anothers_conviction(account, lead))
        or OF_ACCOMPLICE.search(text, attribution.clause_start(start), start)
        or ADMINISTRATIVE.match(text, end)
    ):
        return None
    if account.describes_stranger(start):
        return None
    is_weighed = stage in WEIGHING_HERE_OR_BELOW
    voice = None if is_weighed else VOICES.get(stage, Voice.COURT)
    statement = attribution.statement(
        "prior_record", start, end, voice=voice, **({} if is_weighed else UNRULED)
    )
    if not statement or words == "累犯" or (cue == "clean" and not statement.value):
        return None
    if words == "前科" and statement.value and NO_CRIME.search(text, attribution.clause_start(start), start):
        return None
    if words != "前科" and cue == "convicted" and not statement.value:
        return None
    is_named = account.speaks_of_defendant(sentence, start)
    if stage is not Stage.OPENING and not is_weighed and not is_named and words != "前科" and cue != "clean":
        return None
    if account.names.are_several and stage is Stage.OPENING and account.parties:
        entry = bisect(account.parties, start, key=re.Match.start)
        statement.who = _who(account, account.parties[entry - 1]) if entry else OUTSIDER
    elif account.is_unowned(statement, may_inherit=is_weighed):
        return None
    statement.value = statement.value and cue == "convicted"
    statement.rank = (
        LISTED if statement.value and stage is Stage.OPENING else WEIGHED if is_weighed else GUESSED
    )
    return statement


def _is_anothers_conviction(account: Account, lead: str) -> bool:
    """By the last subject before it. With several defendants, `Attribution` tells whose it is."""
    if account.names.are_several or not account.spellings:
        return False
    subjects = CONVICT.findall(lead)
    subject = next(filter(None, reversed(subjects)), "")
    return not HIMSELF.search(subject)


def _entries(account: Account) -> Iterator[tuple[re.Match[str], int]]:
    ends = [*(party.start() for party in account.parties[1:]), account.passages[0].end]
    return zip(account.parties, ends, strict=False)


def _who(account: Account, party: re.Match[str]) -> Who:
    if not account.names.are_several:
        return (
            EVERYONE
            if party[1][:2] == account.parties[0][1][:2] or account.is_convict(party[1])
            else OUTSIDER
        )
    return next((mention.who for mention in account.names.named(*party.span(1))), OUTSIDER)
