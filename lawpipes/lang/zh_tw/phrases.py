"""Wording that several parts of a Taiwanese judgment share. It is for `folded_pattern`."""

# What is not to be read is overwritten with this, so that offsets stay as they are.
ASIDE = "\x00"
# A count or the number of an item: 3, 十二, 貳
COUNT = r"[\d一二三四五六七八九十壹貳貮兩參叁叄肆伍陸柒捌玖拾廿卅百佰零〇]{1,6}+"
# The number of an item: 一、 or （一） or ㈠ or 1.
ITEM_NUMBER = rf"(?:{COUNT}[、.．]|（{COUNT}）、?|[㈠-㈩①-⒛\ue000-\uf8ff]、?)"
# "110th year, summary cases, no. 7": 110年度簡字第7號, 九十年度上更（一）字第七號; joined cases: 第7、8號
CASE_NUMBER = (
    r"[\d一二三四五六七八九十百零〇○]{2,5}年度?[^，。年]{1,10}?字第?"
    r"[\d一二三四五六七八九十百千零〇○]{1,7}(?:、\d{1,6}){0,9}號"
)
# "the prosecutor's indictment", or "request for a summary judgment", which is often appended
INDICTMENT = "檢察署檢察官(?:追加)?(?:起訴書|聲請簡易判決處刑書)"
# "3 March of the Republic's 110th year": 中華民國110年3月3日
DATE = rf"中華民國([\d一二三四五六七八九十百零〇○]{{2,5}})年({COUNT})月({COUNT})日"
