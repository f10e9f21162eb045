"""Pattern fragments that several parts of a Chinese judgment share."""

# What a court calls the accused: 被告人 (defendant), 被告单位 (defendant company), 上诉人 (appellant).
# A civil defendant (附带民事诉讼被告人) and a victim are none.
ROLE = r"(?:原审|原审上诉人|一审)?(?:被告人|被告单位|上诉人|上诉单位)"
# The number of an item: 一、 or （一） or 1. It is no part of a list of items: 第一、二、三项.
ITEM_NUMBER = (
    r"(?:[一二三四五六七八九十]{1,3}[、，.．]|（[一二三四五六七八九十\d]{1,3}）、?|\d{1,2}[、.．](?!\d))"
)
# "convicted of theft": 犯盗窃罪. Not "a crime" (犯罪), "infringe" (侵犯) or "a prisoner" (罪犯).
COMMITTED = r"(?<![侵罪主从累])犯(?!罪)"
# What a higher court does with a judgment: 维持 (uphold), 核准 (approve a death sentence), 撤销 (quash).
REVIEW = r"(?:维持|核准|撤销|撤消)"
