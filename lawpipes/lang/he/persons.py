"""The people of an Israeli decision other than its defendants."""

from enum import Enum, auto


class Person(Enum):
    KIN = auto()
    ACCOMPLICE = auto()
    VICTIM = auto()
    BYSTANDER = auto()


# Nouns as they stand after "the". Words for "a young man" are left out: they often mean the defendant.
_NOUNS = {
    Person.KIN: "אב אח אחות אחים בן בת אישה אשה הורים דוד סב ילד ילדה ילדים תינוק תינוקת משפחה",
    Person.ACCOMPLICE: "שותף שותפה שותפים מעורב מעורבת מעורבים אחר אחרת אחרים חבר חברים",
    Person.VICTIM: "מתלונן מתלוננת מתלוננים קורבן קרבן נפגע נפגעת מנוח מנוחה קטין קטינה קטינים נער נערה"
    " פעוט פעוטה קשיש קשישה",
    Person.BYSTANDER: "סוכן סוכנת עד עדה שוטר נהג נהגת נוסע שכן שכנה מעסיק קונה מוכר לקוח מאבטח מבטחת",
}
# "His brother", "her husband".
_POSSESSED = {
    Person.KIN: "אביו אביה אמו אימו אמה אחיו אחיה אחותו אחותה בנו בנה בתו בתה בניו ילדיו ילדיה אשתו רעייתו"
    " בעלה זוגו זוגה זוגתו גרושתו ארוסתו הוריו הוריה דודו דודתו דודה סבו סבתו גיסו גיסתו חמיו חתנו אחיינו"
    " נכדו משפחתו משפחתה",
    Person.ACCOMPLICE: "שותפו שותפתו שותפיו שותפה חברו חברתו חבריו",
    Person.BYSTANDER: "מעסיקו מעבידו שכנו יריבו",
}
NOUNS = {noun: kind for kind, nouns in _NOUNS.items() for noun in nouns.split()}
POSSESSED = {word: kind for kind, words in _POSSESSED.items() for word in words.split()}
# Each of these is one certain person, with no preposition.
DEFINITE = {f"ה{noun}": kind for noun, kind in NOUNS.items()} | POSSESSED


def any_of(*kinds: Person) -> str:
    """A pattern for the definite words of these kinds."""
    return "|".join(word for word, kind in DEFINITE.items() if kind in kinds)
