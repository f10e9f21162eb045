"""The offences that plain facts tell of, where a text names none."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.citations import Mention
from lawpipes.lang.he.statutes import FAMILY_OF

_NEAR = r"[הו]? (?:[^.\n]|\.\d){0,70}?(?<![א-ת])[בהול]{0,2}"
_DRUG = r"(?:סם|סמים|קא?נא?בי?ו?ס|קוקאין|הי?רואין|חשיש|מריחואנה|MDMA)(?![א-ת])"
_WEAPON = r"(?:נשק|אקדח|רוב[הי]|רימון|תת[ -]מקלע|מטען חבלה)"
# The verbs of each offence, by its name.
DEEDS = {
    "רצח": "רצח",  # murdered
    "הריגה": "הרג|גר[םמ]ה? למות",  # killed, caused the death of
    "אינוס": "אנס|בעל אותה",  # raped
    "מעשה מגונה": r"(?:נגע|ליטף|מישש) [^.\n]{0,30}(?:חזה|איבר מינ|ישבנ)|לשם גירוי",  # touched indecently
    "סחר בסם מסוכן": f"(?:מכר|סיפק|סחר){_NEAR}{_DRUG}",  # sold a drug
    "ייבוא או ייצוא של סם מסוכן": f"(?:ייבא|הבריח){_NEAR}{_DRUG}",  # imported one
    "גידול או ייצור של סם מסוכן": f"(?:גידל|ייצר){_NEAR}{_DRUG}",  # grew one
    "החזקת סם מסוכן": f"(?:החזיק|נתפס|נמצא){_NEAR}{_DRUG}",  # held one
    "סחר בנשק": f"(?:מכר|סחר){_NEAR}{_WEAPON}",  # sold a weapon
    "נשיאה או הובלה של נשק": f"(?:נשא|הוביל){_NEAR}{_WEAPON}",  # carried one
    "החזקת נשק": f"(?:החזיק|הסתיר|הטמי[ןנ]|נתפס|נמצא){_NEAR}{_WEAPON}",  # held one
    "ירי מנשק חם": "ירה",  # fired
    "החזקת סכין": f"(?:החזיק|נשא){_NEAR}סכין",  # held a knife
    "פציעה": "דקר|פצע",  # stabbed, wounded
    "תקיפה": "תק[ףפ]|הי?כה|הכתה|סטר|בעט|חנק|נגח",  # attacked, hit
    "איומים": "איי[םמ]",  # threatened
    "סחיטה": "סחט",  # extorted
    "שוד": "שדד",  # robbed
    "הצתה": "הצית|שילח אש",  # set fire
    "התפרצות": "(?:הת)?פר[ץצ][הו]? (?:הנאשמ?[םת] )?(?:ל|אל)\\w*",  # broke into
    "גניבה": "גנב",  # stole
    "קבלת דבר במרמה": "הונה|רימה|במרמה",  # defrauded
    "זיוף": "זיי[ףפ]",  # forged
    "נהיגה בשכרות": f"נהג{_NEAR}(?:שיכור|שכרות|אלכוהול)",  # drove drunk
    "נהיגה בזמן פסילה": f"נהג{_NEAR}(?:פסול|פסילה)",  # drove while banned
    "כניסה או שהייה שלא כדין": f"(?:שהה|נכנס){_NEAR}ישראל (?:שלא כדין|ללא (?:היתר|אישור))",  # entered
}
CRIME_NAMED = {crime.name: crime for crime in FAMILY_OF}
# "broke into a flat and stole": פרץ לדירה וגנב
DEED = re.compile(
    "(?<![א-ת])[וש]?(?=" + "|".join(f"({verbs})[הו]?(?![א-ת])" for verbs in DEEDS.values()) + ")"
)


def told_deeds(text: str, end: int) -> Iterator[Mention]:
    crimes = [CRIME_NAMED[name] for name in DEEDS]
    for match in DEED.finditer(text, 0, end):
        crime = crimes[(match.lastindex or 0) - 1]
        yield Mention(match.start(), crime, FAMILY_OF[crime])
