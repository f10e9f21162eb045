"""Israeli judgments."""

from lawpipes.text.scripts import HEBREW, share

CODE_PAGE, RARE_ELSEWHERE = "cp1255", "ה"
# "defendant", "imprisonment", "the appeal", "the court"
HALLMARKS = ["נאש", "מאסר", "הערעור", "המשפט"]
CAPTION = "[א-ת]"


def script_share(letters: str) -> float:
    return share(HEBREW, letters)
