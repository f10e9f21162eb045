"""The landmarks of a Supreme Court argument, and whose words each passage reports.

The patterns read sentences as `plain_spelling` leaves them: every number is 0, and small kana are large.
"""

import re
import unicodedata
from collections.abc import Sequence

OPENING_LENGTH = 80
ENDING_LENGTH = 60

_NUMBER = re.compile("[0-9〇一二三四五六七八九十]+")
# Until 1988 the court wrote よつて for よって.
_LARGE_KANA = dict(zip("っゃゅょ", "つやゆよ", strict=True))
# An outline number: 3, (2), ア
_ITEM = r"(?:第?0|\(.\)|[ア-ソ](?![ァ-ー])){0,3}、?"
# A citation or a definition in brackets: (民法９０条参照)
_BRACKETED = re.compile(r"\([^()]*+\)")
_LEADING_ITEM = re.compile(_ITEM)
_AS_FOLLOWS = "(?:次|つぎ|以下|左)の(?:とおり|通り|よう)"
_COURT_BELOW = "(?:原審|原判決|原決定|第0審判決|第0審|原々審)"

OPENINGS = {
    # "On the grounds of appeal": 上告理由第一点について
    "ground": r".{0,60}?(?:[上抗]告|申立て?)の?(?:理由|趣意)(?!に[当あ])|同.{0,25}について",
    # "The court below held": 原審は、上記事実関係の下において
    "below_held": rf"{_ITEM}(?:[^、]{{0,20}}、)?{_COURT_BELOW}は",
    # "The appeal argues": 所論は
    "argument": rf"{_ITEM}(?:[^、]{{0,6}}、)?(?:所論|論旨)は",
    # "However": しかしながら
    "turn": rf"{_ITEM}(?:しかし|ところが)",
    # "We now consider": そこで検討するに
    "inquiry": rf"{_ITEM}(?:(?:そこで|よつて|以下|所論に).{{0,30}}?(?:検討|判断|考え|[按案]ずる)"
    "|職権|思うに|おもうに|[按案]ずるに)",
    # "For": けだし
    "because": "けだし|蓋し|なぜなら",
    # "Therefore": したがって, そうすると
    "therefore": rf"{_ITEM}(?:したがつて|従つて|そうすると|そうであ|そうだと|それゆえ|それ故|してみ|されば)",
    # "From the above": 以上によれば
    "summing_up": rf"{_ITEM}(?:以上|これらの)",
    # "Applying this to the case": これを本件についてみると
    "application": rf"{_ITEM}(?:これを本件|.{{0,5}}本件(?:において|について|では))",
    # "We add that": なお
    "aside": rf"{_ITEM}(?:なお|もつとも|ちなみに)",
}
ENDINGS = {
    # "The facts found below are as follows": 事実関係の概要は、次のとおりである。
    "facts_follow": rf"(?:事実|認定|経緯|経過|概要)[^。]{{0,14}}{_AS_FOLLOWS}[^、]{{0,12}}$",
    # "Our reasons are as follows": その理由は、次のとおりである。
    "reasons_follow": rf"理由は、?{_AS_FOLLOWS}",
    # "This is a case in which": 支払を求める事案である。
    "case": "事案である。$",
    # "We cannot uphold it": 是認することができない。
    "disapproval": "(?:是認|首肯)(?:することが|することは)?(?:できない|し難い|しがたい)",
    # "It is correct": 正当として是認することができる。
    "approval": "正当(?:として|であ)|是認することができる",
    # "The argument fails": 論旨は採用することができない。
    "rejection": "採用(?:する(?:こと|に由)|の限り|でき|し[難がえ得])|理由[がは]?な[いく]。$",
    # "The argument succeeds": 論旨は理由があり、原判決は破棄を免れない。
    "acceptance": "理由がある?[。り]|破棄を免",
    # "It is no lawful ground of appeal": 上告理由に当たらない。
    "inadmissible": "[上抗]告(?:適法の)?理由に(?:当たら|あたら|当ら)な",
    # "It is proper to construe": と解するのが相当である。
    "construction": "解するの?[がを]相当|解すべき|解される|解するのが",
    # "It must be said": というべきである。
    "conclusion": "(?:いうべきである|いわなければならない|相当である)。$",
    # A precedent, "see Minshū 18-8-1671": 民集１８巻８号１６７１頁参照
    "precedent": "民集|刑集|裁判集",
    # "..., so it is said": というのである。
    "reported": "(?:というのである|というにある|いうものである|主張する|と判断した|としている|とした)。$",
    # "We give judgment as in the order": 主文のとおり判決する。
    "closing": "主文の(?:とおり|通り|如く)",
}
# What a sentence speaks of, anywhere in it.
TOPICS = (
    *("本件", "上告人", "被告人", "0年0月"),  # this case, the appellant, the accused, a date
    *("0条", "憲法"),  # an article, the Constitution
    *("場合", "ときは", "特段の事情"),  # a rule's conditions: "where", "when", "special circumstances"
    *("原審", "原判決", "同旨", "異なる"),  # the court below, and whether it agrees or differs
    *("事実関係の", "事情の下"),  # "on these facts", "in these circumstances"
    *("前記", "上記", "右", "、"),  # three words for "the above", and commas
)

CUES = (*OPENINGS, *ENDINGS)
_OPENINGS = [re.compile(pattern).match for pattern in OPENINGS.values()]
_ENDINGS = [re.compile(pattern).search for pattern in ENDINGS.values()]
# "held as follows": 次のとおり判断して
_QUOTES_AT_LENGTH = re.compile(_AS_FOLLOWS)
# "dismissed the claim", "so holds": 請求を棄却した。, としている。
_REPORTS_RULING = re.compile("(?:た|ている|というのである)。$")
_OWN_VOICE = {"ground", "turn", "inquiry", "argument", "reasons_follow", "closing"}
_OWN_VERDICT = {"disapproval", "approval", "rejection", "acceptance", "inadmissible"}
_LAW = {"construction", "conclusion"}

ROLES = ("facts", "claims", "court_below")


def plain_spelling(text: str) -> str:
    text = _NUMBER.sub("0", unicodedata.normalize("NFKC", text))
    for small, large in _LARGE_KANA.items():
        text = text.replace(small, large)
    return text


def main_wording(sentence: str) -> str:
    """Without outline number and brackets, so that it opens with its conjunction and ends with its verb."""
    bare = _BRACKETED.sub("", _BRACKETED.sub("", sentence))
    return _LEADING_ITEM.sub("", bare, count=1) or sentence


def cues_of(sentence: str) -> set[str]:
    opening, ending = sentence[:OPENING_LENGTH], sentence[-ENDING_LENGTH:]
    found = [match(opening) for match in _OPENINGS] + [search(ending) for search in _ENDINGS]
    return {name for name, cue in zip(CUES, found, strict=True) if cue}


def roles_of(
    sentences: Sequence[str], cues: Sequence[set[str]], item_ends: Sequence[int | None]
) -> list[str]:
    """Each sentence's role, or "" where nothing says that the words are not the court's own.

    "As follows" gives its role to the rest of its outline item: the rows before its `item_ends`.
    Outside an outline, the passage lasts until the court is heard again.
    """
    roles = []
    running, end = "", None
    for row, (sentence, found) in enumerate(zip(sentences, cues, strict=True)):
        # Within an item, "however" may be the court below's own turn of argument.
        speaks = found & (_OWN_VOICE if end is None else {"reasons_follow", "closing", "argument"})
        draws_law = running == "facts" and found & _LAW
        if row == end or speaks or draws_law or found & _OWN_VERDICT:
            running, end = "", None
        role = running
        if "below_held" in found and _QUOTES_AT_LENGTH.search(sentence) and "facts_follow" not in found:
            running = role = "court_below"
            end = item_ends[row]
        elif "facts_follow" in found and not running:
            running = role = "facts"
            end = item_ends[row]
        elif found & _OWN_VERDICT:
            role = ""
        elif "below_held" in found and _REPORTS_RULING.search(sentence):
            role = "court_below"
            if end is None:
                running = ""
        elif "argument" in found and "reported" in found:
            role = "claims"
        elif "case" in found and not running:
            role = "facts"
        roles.append(role)
        if end is None and "reported" in found:
            running = ""
    return roles
