"""Judgments of the People's Republic of China."""

from lawpipes.text.scripts import HAN, HANGUL, MIN_CHINESE_HAN, MIN_KOREAN_HANGUL, share

CODE_PAGE, RARE_ELSEWHERE = "gb2312", "决认处"
# "judges as follows", "this court holds", "is sentenced to imprisonment", "to detention"
HALLMARKS = ["判决如下", "本院认为", "判处有期徒刑", "判处拘役"]
# "people's court", with its place before it
CAPTION = r"[一-鿿]{0,18}人民法院"


def script_share(letters: str) -> float:
    han = share(HAN, letters)
    return han if han >= MIN_CHINESE_HAN and share(HANGUL, letters) < MIN_KOREAN_HANGUL else 0
