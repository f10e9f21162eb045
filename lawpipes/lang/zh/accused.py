"""Who the facts accuse, and where they name each. Chinese marks no end of a name."""

import re
from collections.abc import Iterable

# Enough for the largest trials; it bounds the work on a text that is one long list.
MOST_DEFENDANTS = 100

SURNAMES = (
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚"
    "沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚邵万覃武钱戴严莫孔向常汤康"
    "易乔赖文施洪辛柯庄温牛樊葛邢安齐伍庞颜倪聂章鲁岳翟殷詹申耿关兰焦俞左柳甘祝包宁尚符舒阮纪梅童凌毕单季裴"
    "霍涂成苗谷盛曲翁冉骆蓝路游靳管柴蒙鲍华喻祁蒲房滕屈饶解牟艾尤阳时穆农司卓古吉缪简车项连芦麦褚娄窦戚岑景"
    "党宫费卜冷晏席卫米柏宗瞿桂全佟应臧闵苟邬边卞姬师仇栾隋商刁沙荣巫寇桑郎甄丛仲虞敖巩明佘池查麻苑迟邝官封"
    "谈匡鞠惠荆乐冀郁胥南班储原栗燕楚鄢劳谌奚皮粟冼蔺楼盘满闻位厉伊仝区郜海阚花权强帅屠豆朴盖练廉禹井祖漆巴"
    "丰支卿国狄平计索宣晋相初门云容敬来扈晁芮普阙浦戈伏鹿薄邸雍辜羊乌母裘亓修邰赫杭况那宿鲜印逯隆茹诸战慕危"
    "玉银亢嵇哈湛宾戎勾茅利於呼居揭干尉冶斯元束檀衣信展阴昝智幸奉植衡富尧闭由傅萧阎欧代占操候贡"
)
# Compound surnames, such as Ouyang: 欧阳
SURNAME = f"(?:欧阳|上官|司马|诸葛|皇甫|令狐|司徒|夏侯|慕容|东方|[{SURNAMES}])"
# What tells masked namesakes apart: "Zhang A", 张某甲, or "Zhang 2", 张某2. Not the 2 of "2 times": 2次.
SERIAL = r"(?:[甲乙丙丁戊己庚辛壬癸A-H](?![a-zA-Z基])|\d(?![\d.．次人名个万千元月日时岁年克]))"
# A name with parts withheld: 张某, 张某某, 张某甲, 张2某, 张小某, 张××
MASK = "[某xX×*＊]"
MASKED_NAME = re.compile(rf"(?:{SURNAME}[一-鿿]??|[一-鿿]){SERIAL}?{MASK}{{1,3}}{SERIAL}?")
# Words that follow a name, and seldom end one: "at" (在), "together with" (伙同), "stole" (窃) ...
AFTER_NAME = re.compile(
    "[^一-鿿]|$|[在于以因为与和及的等将从向对到被犯系即又便遂持用把给让均已未无不没处所称是就都还并也再曾自经趁"
    "酒醉伙驾违窜无盗接逃退赔投供作负受送带找拿骑卖买提共二三两"
    "入窃抢骗贩殴砸捅踢推撬翻挪侵伪冒虚饮吸偷拒拐诈敲砍杀打]|收[受取购]|制造|运输|走私|参与|聚众"
    "|明知|利用|通过|主动|如实|先后|多次|使用|采[取用]|非法|来到|携带|担任|[家亲]属|家[中里]|归案|发[现生]|承[包租]"
    "|安排|联系|得知|同意|进[入行]|故意|私自|开[始设]|[纠召]集|雇[佣请用]|购|销售|出[售资]|容留|介绍|组织|任[职某]"
)
# The few of those that seldom follow a verb of one character: "(alias ...)", "guilty of": （绰号…）, 犯
AFTER_MASKED_NAME = re.compile(r"[、（，犯于因与]|伙同|在其|明知|利用|驾驶")
# Words of procedure that begin with a surname: "the defendant's pleas", 被告人陈述, 被告人申请
NO_NAME = re.compile(
    r"陈述|申请|常住|住所|户籍|明知|曾[因经于]|于\d|于.?[年案庭]|应当|全部|相互|成立|信息|方面?的|居住|向[公被本]"
)
# "defendant", 被告人; "suspect", 犯罪嫌疑人; "appellant (defendant below)", 上诉人（原审被告人）
TITLE = re.compile("被告人）?：?|嫌疑人|上诉人(?!（)")
# The list comma, perhaps after a remark such as "(alias Tiger)": （绰号老虎）、
NEXT_IN_LIST = re.compile("(?:（[^）]{1,20}）)?、")
# "(dealt with in another case)": （另案处理）
TRIED_APART = re.compile("（[^）]{0,12}(?:另案|已判|在逃|不起诉)")
# A surname and the first character of a given name: 张伟
FULL_NAME = re.compile(f"{SURNAME}[一-鿿]")
# A transcribed name: 艾力·买买提
DOTTED_NAME = re.compile(f"[一-鿿]{{1,6}}[·•][一-鿿]{{2,6}}?(?={AFTER_NAME.pattern})")
# What makes a masked name another person's: the last character of 张某某 or 张某甲
LONGER_NAME = re.compile(f"{MASK}|{SERIAL}")


def find_accused(text: str, known: Iterable[str] = ()) -> list[str]:
    """The `known` names, then the others that follow "defendant", in order of first mention."""
    names = list(dict.fromkeys(known))
    given = len(names)
    for title in TITLE.finditer(text):
        position: int | None = title.end()
        while position is not None and len(names) < MOST_DEFENDANTS:
            name = next((name for name in names if _stands_at(text, name, position)), None)
            if not name:
                name = _name_at(text, position)
                if not name or TRIED_APART.match(text, position + len(name)):
                    break
                # Our guess at where a name ends must not make a second person of a known one.
                if name not in names and not any(_is_cut_short(name, other) for other in names[:given]):
                    names.append(name)
            more = NEXT_IN_LIST.match(text, position + len(name))
            position = more and more.end()
    return names


def _is_cut_short(guess: str, name: str) -> bool:
    return name.startswith(guess) and not LONGER_NAME.match(name, len(guess))


def _stands_at(text: str, name: str, start: int) -> bool:
    return text.startswith(name, start) and not (
        LONGER_NAME.match(name[-1:]) and LONGER_NAME.match(text, start + len(name))
    )


def _name_at(text: str, start: int) -> str | None:
    if match := DOTTED_NAME.match(text, start):
        return match[0]
    if NO_NAME.match(text, start):
        return None
    match = MASKED_NAME.match(text, start) or FULL_NAME.match(text, start)
    if not match or (match[0][0] not in SURNAMES and AFTER_NAME.match(match[0])):
        return None
    longer = (len(match[0]) == 2 or match.re is FULL_NAME) and _has_third_character(
        text, match[0], match.end()
    )
    return text[start : match.end() + longer]


def _has_third_character(text: str, stem: str, end: int) -> bool:
    """Whether the character at `end` ends the name. If it does, varied words come after it."""
    third = text[end : end + 1]
    if not "一" <= third <= "鿿":
        return False
    followers = {piece[:1] for piece in text.split(stem + third)[1:]}
    always = text.count(stem + third) == text.count(stem)
    if always and len(followers) > 1 + (third in "在于的以因将与等"):
        return True
    if AFTER_NAME.match(text, end):
        return False
    if LONGER_NAME.match(stem[-1]):  # 张某军 is rarer than 张某 and a verb
        return len(followers) > 2 or bool(AFTER_MASKED_NAME.match(text, end + 1))
    return always or len(followers) > 1


def find_mentions(text: str, names: Iterable[str]) -> dict[str, list[tuple[int, int]]]:
    """Where the text names each. 张某 is not in 张某某 or 张某甲, nor 李明 in 李明华 if both are accused."""
    mentions: dict[str, list[tuple[int, int]]] = {name: [] for name in names}
    taken: set[int] = set()
    for name in sorted(filter(None, mentions), key=len, reverse=True):
        start = text.find(name)
        while start >= 0:
            end = start + len(name)
            if start not in taken and _stands_at(text, name, start):
                mentions[name].append((start, end))
                taken.update(range(start, end))
            start = text.find(name, end)
    return mentions
