"""Japanese judgments."""

from lawpipes.text.scripts import HAN, KANA, MIN_JAPANESE_KANA, share

CODE_PAGE, RARE_ELSEWHERE = "shift_jis", "る"
# "is sentenced to", "dismisses", "quashes", "not guilty", "gives judgment"
HALLMARKS = ["に処する", "棄却する", "破棄する", "無罪とする", "とおり判決する", "とおり決定する"]
# "order", a database's "case number", or a year of an era
CAPTION = r"主\s*文|事件番号|令和|平成|昭和"


def script_share(letters: str) -> float:
    kana = share(KANA, letters)
    return kana + share(HAN, letters) if kana >= MIN_JAPANESE_KANA else 0
