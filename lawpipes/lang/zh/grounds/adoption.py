"""Counsel's claims that the court adopts without repeating them."""

import re

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.stages import Stage
from lawpipes.text.han_numerals import parse_numeral

_NUMBER = "[1-9一二三四五六七八九]"
_COUNSEL = "辩护人(?:(?![关对就所提认]|相[关应]|部分|其[他余它])[^，。；的]){0,3}"
_UPHELD = "(?:(?![不但]|部分)[^。；]){0,24}?(?:予以?|可|本院)采[纳信]"
# All of them: 辩护人的辩护意见属实，予以采纳; "the others": 其余辩护意见予以采纳;
# or some by number: 第1、3点辩护意见成立，予以采纳. "The relevant ones" (相关意见) leaves open which.
ADOPTS = re.compile(
    f"(?:{_COUNSEL}(?:所?提出?)?的?(?:上述)?辩护意见|其[他余它]的?辩护意见|{_COUNSEL}提出的其[他余它]意见"
    f"|第(?P<numbers>{_NUMBER}(?:[点项条]?[、和及]第?{_NUMBER}){{0,8}})[点项条](?:辩护)?意见){_UPHELD}"
)
# "grants counsel's submissions": 采纳辩护人的辩护意见
GRANTS = re.compile("采纳(?<![不予]采纳)辩护人的辩护意见")
# The number that opens a claim: ；3、
CLAIM_NUMBER = re.compile(f"[：；。，]（?第?({_NUMBER})[、．.，）]")
CLAIM_REACH = 200


def is_adopted_unnamed(account: Account, passage: int, claim: int) -> bool:
    """Of the claim at `claim`, in the defence's passage that starts at `passage`."""
    text = account.text
    numbers = CLAIM_NUMBER.findall(text, max(passage, claim - CLAIM_REACH), claim)
    own = parse_numeral(numbers[-1]) if numbers else None
    for start, end in account.extents(Stage.REASONS):
        if GRANTS.search(text, start, end):
            return True
        for ruling in ADOPTS.finditer(text, start, end):
            if not ruling["numbers"] or own in map(parse_numeral, re.findall(_NUMBER, ruling["numbers"])):
                return True
    return False
