"""Wording that several parts of a Chinese judgment share."""

import re

# What a court calls the accused: 被告人 (defendant), 被告单位 (defendant company), 上诉人 (appellant),
# 申诉人 (petitioner for a retrial), each perhaps with 原审 (in the court below).
ROLE = r"(?:(?:[原一二]审)?(?:被告人|被告单位|上诉人|上诉单位|申诉人))"
# The number of an item: 一、 or （一） or 1.
ITEM_NUMBER = (
    r"(?:[一二三四五六七八九十]{1,3}[、，.．]|（[一二三四五六七八九十\d]{1,3}）、?|\d{1,2}[、.．](?!\d))"
)
# "guilty of theft": 犯盗窃罪. Not "a crime" (犯罪), "infringe" (侵犯) or "a prisoner" (罪犯).
COMMITTED = r"(?<![侵罪主从累])犯(?!罪)"
# What a higher court does with a judgment: 维持 (uphold), 核准 (approve a death sentence), 撤销 (quash).
REVIEW = r"(?:维持|核准|撤销|撤消)"
# A term starts with a small number: 缓刑二年 ("suspended for two years")
SMALL_NUMBER = r"[一二三四五六七八九十两\d]"
# "this court holds": 本院认为
REASONS = re.compile("本院(?:经?(?:审理|审查|再审|二审|复核)后?)?认为")
# "the judgment under appeal found": 原判认定
LOWER_COURT = re.compile("(?:原判决?|原审|一审|法院判决)(?:判决|人民法院|法院)?(?:经?审理)?(?:认定|查明)")
# "(2019) Zhejiang 0102, criminal, first instance, no. 7": （2019）浙0102刑初7号; joined cases: 7、8号
CASE_NUMBER = re.compile(
    r"[（〔［\[【﹝][12１２][\dOl]{3}[）〕］\]】﹞][^，。；：、]{1,25}?[\d*×](?:、\d{1,5}){0,9}号(?:之[一二三四五])?"
)
