"""How each disputed issue was decided."""

import re
from itertools import chain, pairwise, repeat

from lawpipes.lang.ja.lower_courts.topics import Sentence, Weighed
from lawpipes.lang.ja.lower_courts.weights import cue, weight_of

CUES = {
    # "From the above", "therefore": 以上によれば, したがって
    "sums up": cue(
        "^(?:以上|したがつて|従つて|よつて|結局|そうすると|そうであれば|してみ|これら(?!は)|このよう[にな]|そこで、(?!.*検討))",
        1.5,
    ),
    # "The court finds ..., for these reasons": 当裁判所は、…と判断したので
    "announces": cue("当裁判所は.{12,400}(?:と判断|と認め|認定し|と考え|と解す|との結論)", 3),
    # "It is found that", "cannot be said", "is inferred": と認められる, とはいえない, 推認される
    "finds": cue(
        "(?:認められ(?:る|ない)|認め(?:た|る|難い|なかつた)|考え(?:られ(?:る|ない)|難い)|こと[がはも]でき(?:る|ない)"
        "|(?:認定|判断|推認|是認|評価|肯定|否定|断定|首肯|排斥)(?:した|する|され(?:る|ない)|でき(?:る|ない)|し得(?:る|ない))"
        "|(?:明らか|相当|べき|正当|合理的|限定的|自然)で(?:ある|は?ない)|[とも]い[えい](?:る|ない|難い)|とはい[えい](?:ない|難い)"
        "|ほかない|ざるを得ない|いわなければならない|無理がある|間違いない|免れない|当た(?:る|らない)|足り(?:る|ない)|余地はない|ものではない|(?:矛盾|左右)しない|疑いは?ない|解される|とどまる)。$",
        1.5,
    ),
    # "It is to be held that", on a point of law: というべきである, と解するのが相当である
    "holds": cue(
        "(?:(?:いう|解す|みる|認める)べきで|解するの[がを]相当|いわなければ|解される)[^、]{0,8}。$", 1.5
    ),
    # It carries its own ground: …であるから、 "since", …に照らすと "in the light of"
    "reasons": cue("[るたい]から、|ので、|からも、|照ら[すしせ]|総合|考慮すると|からす[るれ]", 0.5),
    # "The argument fails": 弁護人の主張は採用できない, 論旨は理由がない
    "answers": cue(
        "(?:採用(?:することが|することは)?(?:できない|しない|し難い)|理由[がは](?:ない|ある)|失当である|前提を欠く|信用(?:することは)?できない)。$",
        1.5,
    ),
    # "No crime is proved", "the crime is made out": 犯罪の証明がない, 殺人罪が成立する
    "disposes": cue(
        "犯罪の証明が|合理的な?疑い|成立(?:する|しない|は認め|を認め)|無罪|(?:誤認|誤り|違反|違法)[はが](?:ない|あ[るり]|認め)|破棄を免れ"
        "|不合理(?:な点|とは|では)|不合理であ|重きに|重す?過?ぎ|軽す?過?ぎ|(?:責任|義務)を(?:負う|負わ|免れ)|請求は.{0,200}理由が|違法(?:である|とは|なもの)|罪とならな",
        1.5,
    ),
    # What is most often disputed: 殺意 "intent to kill", 共謀 "conspiracy", 過失 "negligence"
    "names an element": cue(
        "殺意|故意|共謀|正当防衛|過剰防衛|責任能力|心神|因果関係|過失|認識|信用性|犯人(?:で|性)|証拠能力|自首|営利|注意義務|債務不履行|不法行為|無効|時効",
        1,
    ),
    # A party's or a witness's words: と主張する, 旨供述する
    "reports": cue(
        "(?:主張|供述|証言|指摘|説示|判示|弁解)(?:を?する|を?している|した|である)。$|(?:という|述べる|というのである|というものである)。$",
        -4,
    ),
    # The way ahead: 以下、検討する "we consider it below"
    "points ahead": cue("(?:検討|判断)する。$|(?:とおり|通り)である。$|引用する。$", -3),
    # The order again, with no reason: 棄却することとし、主文のとおり判決する
    "closes": cue("^(?!.*(?:理由が|証明が)).*(?:主文の(?:とおり|通り)|判決する。$)", -3),
    # The facts on which a finding will rest: 関係証拠によれば "on the evidence"
    "recites": cue("^(?:関係各?|前掲各?|取り調べた)?(?:証拠|記録)等?によ(?:れば|ると)", -1.5),
    # Granted, before the court turns: 確かに "true", 言渡しの時点では "when it was pronounced"
    "concedes": cue(
        "^(?:確かに|なるほど)(?!.*(?:が|ものの)、)|(?:言渡し|宣告)の?時点?(?:では|において)(?!.*(?:が|ものの)、)",
        -3,
    ),
    # An aside: なお "we add", 仮に "even if"
    "aside": cue("^(?:なお|ちなみに|仮に|もつとも)", -1),
}
# "The issue is whether": 本件の争点は、殺意の有無である。
STATES_ISSUE = re.compile(
    "争点は(?!.{0,20}(?:とおり|通り)である)|が(?:争われている|争点である|問題となる)。$"
)
# What a court says last on an issue is its conclusion, whatever the words.
ENDS_ITS_ISSUE = (1.5, 0.5)
# A sentence in place of a title: まず、殺意について検討する。 "We first consider the intent to kill."
OPENS_ISSUE = re.compile(
    "(?:について|か(?:どうか|否か)?を|につき)、?(?:更に|さらに)?(?:検討|判断)する。$"
    "|^(?:次に|続いて|進んで|最後に)、[^。]{2,40}について(?:[はみ見]|検討)"
)
# This, or a shorter sentence, says that an argument fails, but not which or why: 弁護人の主張は採用できない
BARE_ANSWER = re.compile(
    "^(?=.{0,45}$)(?:[^、]{0,6}、)?(?:弁護人|検察官|被告人?|原告)?ら?の?(?:上記|前記)?(?:主張|所論|論旨)は、?(?:いずれも)?(?:採用|理由)"
)
# A party's point, and the court's answer to it: 所論は…と主張する。しかし、 "the appeal argues ... But"
CLAIM = re.compile(
    "(?:所論|論旨|弁護人|検察官|原告|被告人?|控訴人)ら?は、.*(?:(?:主張|指摘|弁解)を?(?:する|している)|という|のである)。$"
)
# A verdict on an argument or on the court below. What was decided is in the sentence before it.
# 原判断は正当である "the ruling below is right", 所論は採用できない "the argument fails"
VERDICT = re.compile(
    "(?:(?:原判[決断]|原決定|原審|判断)[^。]{0,20}(?:正当|相当|誤り|誤認|違法|違反|是認)|破棄|に影響を及ぼ|棄却|差し?戻"
    "|(?:主張|所論|論旨|弁解)は[^。]{0,12}(?:採用|信用|理由|前提))[^。]{0,30}。$"
)
LEADS_TO_VERDICT, REPEATS_VERDICT = 1.5, -1.5
# What a court may decide as it sentences: 自首 "surrender", 心神耗弱 "diminished capacity", 障害 "a disorder"
PLEA = re.compile("自首|心神|責任能力|過剰防衛|中止[未犯]|違法性の[認意]識|障害")
LONGEST_ANSWER = 4
TURNS = re.compile("しかし")
ANSWERS_CLAIM = 2
SHORTEST = 22
# The best sentence on an issue needs the first weight, and a further one the second.
LEAST_WEIGHT, LEAST_FURTHER_WEIGHT = 1.5, 3
MOST_ON_AN_ISSUE = 3
SENTENCES_FOR_ONE_MORE = 30
MOST_SENTENCES = 12


def weigh_issues(sentences: list[Sentence]) -> Weighed:
    weights: dict[Sentence, float] = {}
    first, further = [], []
    for issue in _issues(sentences):
        full = [
            each for each in issue if len(each.wording) >= SHORTEST and not BARE_ANSWER.match(each.wording)
        ]
        weights |= {each: weight_of(each.wording, CUES) - 3 for each in issue}
        for sentence, bonus in zip(reversed(full), chain(ENDS_ITS_ISSUE, repeat(0)), strict=False):
            weights[sentence] += 3 + bonus
        for earlier, later in pairwise(issue):
            if TURNS.match(later.wording) and CLAIM.search(earlier.wording):
                weights[later] += ANSWERS_CLAIM
            if VERDICT.search(later.wording) and VERDICT.search(earlier.wording):
                weights[later] += REPEATS_VERDICT
            elif VERDICT.search(later.wording):
                weights[earlier] += LEADS_TO_VERDICT
        most = MOST_ON_AN_ISSUE + len(issue) // SENTENCES_FOR_ONE_MORE
        best, *others = sorted(issue, key=lambda each: (-weights[each], -each.start))[:most]
        first += [best] * (weights[best] >= LEAST_WEIGHT)
        further += [other for other in others if weights[other] >= LEAST_FURTHER_WEIGHT]
    ranked = [each for part in (first, further) for each in sorted(part, key=lambda each: -weights[each])]
    stated = [sentence for sentence in sentences if STATES_ISSUE.search(sentence.wording)]
    chosen = {*ranked[:MOST_SENTENCES], *stated[:1]}
    return {sentence: (weight, sentence in chosen) for sentence, weight in weights.items()}


def weigh_pleas(sentences: list[Sentence]) -> Weighed:
    """Among the reasons for the sentence: the last word on a plea, in the few sentences that answer it."""
    rulings: Weighed = {}
    for row, claim in enumerate(sentences):
        if CLAIM.search(claim.wording) and (plea := PLEA.search(claim.wording)):
            answers = [
                each for each in sentences[row + 1 : row + 1 + LONGEST_ANSWER] if plea[0] in each.wording
            ]
            rulings |= dict.fromkeys(answers[-1:], (LEAST_WEIGHT, True))
    return rulings


def _issues(sentences: list[Sentence]) -> list[list[Sentence]]:
    issues: list[list[Sentence]] = []
    for sentence in sentences:
        if not issues or issues[-1][-1].issue != sentence.issue or OPENS_ISSUE.search(sentence.wording):
            issues.append([])
        issues[-1].append(sentence)
    return issues
