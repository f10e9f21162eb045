"""A death by violence in a lay account: whether it was meant, and the chance of life or death for it."""

import math
import re
from collections.abc import Sequence
from itertools import compress

from lawpipes.lang.criminal_law import Measures, TermRange
from lawpipes.lang.zh.harm import DEATH, harm_of

KILLING, INJURY, NEGLIGENT_KILLING = "故意杀人", "故意伤害", "过失致人死亡"
# Robbery, rape and kidnapping, which answer for a killing done in their course
ABSORBING = {"抢劫", "强奸", "绑架"}
# With arson, explosion, poisoning and other dangerous means
VIOLENT = {KILLING, INJURY, *ABSORBING, "放火", "爆炸", "投放危险物质", "以危险方法危害公共安全"}

# "kill": 杀, 弄死; "to silence him": 灭口. Not "suicide" (自杀) or "did not mean to kill" (不想杀).
INTENT = re.compile(
    "(?<![自不没无])(?<![不没][想要有是])(?<![不没][想要有是][过要想])(?<![不没]打算)(?:杀|[弄整]死)"
    "|灭口|同归于尽|死地"
)
# Strangling (掐, 勒), a gun (枪), drowning (溺), poison (毒), fire (烧), a bomb (炸), a push from a height
# (推下), a car (开车), burial (活埋)
DEADLY = re.compile(
    "[掐勒扼捂闷枪碾溺淹]|毒(?<![吸贩]毒)|烧(?!烤)|[农鼠]药|百草枯|敌敌畏|炸|点燃|[放纵]火"
    "|[推扔抛踹踢][下入进]|[驾开]车|油门|活埋"
)
# "stabbed him ten times": 捅了十刀; "again and again": 连续, 反复; "with great force": 猛击
REPEATED = re.compile(
    r"[数多几两二三四五六七八九十\d]余?[刀棍棒锤斧]|[数多十]几?下|连[续捅砍刺]|反复|乱[捅砍刺]|猛[击砸砍]"
)
# "stabbed", "hacked", "knife", "axe", "hammer"
WEAPON = re.compile("[捅刺砍扎刀斧锤]|匕首")
# "thigh", "arm", "buttock": where a wound is seldom meant to kill
LIMB = re.compile("[腿臂臀]|胳膊|屁股")
# "head", "neck", "chest", "belly", "heart"
VITAL = re.compile("[头脑颈脖喉胸腹]|心[脏口]")
# "one stab": 一刀; "one blow": 一下; "punched": 拳; "kicked": 踢; "slapped": 耳光
ONE_BLOW = re.compile("一[刀棍棒脚]|一下(?!子)|[拳踢踹]|耳光|巴掌")
# A logistic regression on `signs_if_fatal`. scripts/fit_life.py fits it.
LIFE_BIAS, LIFE_WEIGHTS = -1.32, (1.42, 0.38, 0.06, -0.72, -0.62)


def _shows_will(facts: str) -> bool:
    return any(pattern.search(facts) for pattern in (INTENT, DEADLY, REPEATED))


def is_mere_blow(facts: str) -> bool:
    """A death by fists or one blow, with nothing to show a will to kill. A blade must miss the vitals."""
    if harm_of(facts) != DEATH or not ONE_BLOW.search(facts) or _shows_will(facts):
        return False
    return not WEAPON.search(facts) or bool(LIMB.search(facts) and not VITAL.search(facts))


def doubt_of_intent(charge: str, facts: str) -> str | None:
    """Of facts that tell of one death."""
    if charge == KILLING and not _shows_will(facts):
        return f"the facts show no clear intent to kill, and without one the charge is {INJURY}"
    if charge in (INJURY, NEGLIGENT_KILLING) and INTENT.search(facts):
        return f"the facts may show an intent to kill, and with one the charge is {KILLING}"
    if charge == INJURY and WEAPON.search(facts) and (VITAL.search(facts) or REPEATED.search(facts)):
        return f"from such a wound a court may infer an intent to kill, and then the charge is {KILLING}"
    return None


def signs_if_fatal(
    names: Sequence[str], facts: str, measures: Measures, tier: TermRange, grounds_for_less: Sequence[str]
) -> list[bool] | None:
    """What bears on the choice between life and a fixed term, where a death leaves the court that choice."""
    if not measures["death"] or VIOLENT.isdisjoint(names) or not tier.low < tier.high == math.inf:
        return None
    is_lethal = bool(WEAPON.search(facts)) or _shows_will(facts)
    is_meant = KILLING in names or (is_lethal and not ABSORBING.isdisjoint(names))
    several_dead, several_accused = ((measures[name] or 0) > 1 for name in ("deaths", "accused"))
    return [is_meant, is_lethal, several_dead, several_accused, bool(grounds_for_less)]


def chance_of_life(signs: Sequence[bool] | None) -> float | None:
    return 1 / (1 + math.exp(-LIFE_BIAS - sum(compress(LIFE_WEIGHTS, signs)))) if signs else None


def doubt_of_life(chance: float | None) -> str | None:
    """From a half, life is the answer. From a third, it is about as likely as any class of fixed terms."""
    is_close = chance and 1 / 3 < chance < 1 / 2
    return "life or death is likely too, so a fixed term may be far too light" if is_close else None
