"""Invent Hebrew judgments, run the shipped pipeline on them, and take the pictures of docs/report.md.

    python -m scripts.screenshot_report docs

Needs playwright, and `chromium` on the PATH. Every name, case and sentence here is invented.
"""

import random
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from lawpipes.analysis.report import write_report
from lawpipes.batch import Extract, Run

JUDGMENTS = 480
COPIES = 6
WIDTH, MARGIN = 1240, 13  # pixels


class Crime(NamedTuple):
    wording: str
    usual_months: int
    has_victim: bool
    weight: int
    facts: str = ""  # with a place for the offence's size
    usual_size: int = 0


SOLD = " הנאשם מכר לסוכן סם מסוג קוקאין במשקל {size:,} גרם."  # "sold an agent cocaine weighing N grams"
PENAL_LAW = 'לחוק העונשין, תשל"ז-1977'
CRIMES = (
    # trafficking in a dangerous drug
    Crime('סחר בסם מסוכן, לפי סעיף 13 לפקודת הסמים המסוכנים, תשל"ג-1973', 14, False, 7, SOLD, 40),
    Crime(f"החזקת נשק, לפי סעיף 144(א) {PENAL_LAW}", 20, False, 5),  # possessing a weapon
    Crime(f"מעשה מגונה, לפי סעיף 348(ג) {PENAL_LAW}", 16, True, 4),  # an indecent act
    Crime(f"חבלה חמורה, לפי סעיף 333 {PENAL_LAW}", 24, True, 3),  # grievous harm
    Crime(f"גניבה, לפי סעיף 384 {PENAL_LAW}", 8, True, 3),  # theft
    Crime(f"קבלת דבר במרמה, לפי סעיף 415 {PENAL_LAW}", 11, True, 2),  # obtaining by deceit
)
CITIES = ("ירושלים", "חיפה", "באר שבע", "נצרת")
NAMES = ("פלוני", "אלמוני", "פלמוני")  # Hebrew's John Does

JUDGMENT = """\
{court} ב{city}
ת"פ {number}-{month:02}-{filed:02} מדינת ישראל נ' {name}
לפני כבוד השופטת דמיונה בדויה
המאשימה: מדינת ישראל
נגד
הנאשם: {name}

גזר דין

1. הנאשם הורשע, {plea}, בעבירה של {crime}.{facts}
2. המאשימה עתרה לעונש של {asked} חודשי מאסר בפועל, והדגישה את הפגיעה בשלום הציבור. הסנגורית ביקשה \
להסתפק במאסר על תנאי, נוכח חלוף הזמן והמלצת שירות המבחן.
3. מתחם העונש ההולם נע בין {lowest} ל-{highest} חודשי מאסר בפועל. לנאשם {record}. לזכות הנאשם שקלתי \
את גילו הצעיר, את החרטה שהביע ואת מאמציו לשוב לעבודה סדירה. לחובתו שקלתי את התכנון שקדם למעשה.
4. אשר על כן, אני גוזרת על הנאשם את העונשים הבאים:
{order}

זכות ערעור תוך 45 יום.
ניתן היום, {day}.{month}.{year}, במעמד הצדדים.
"""


def invented_order(chance: random.Random, crime: Crime, months: int) -> str:
    items = []
    if chance.random() < 0.02:  # "imprisonment for the days of his detention", which has no length
        items.append("מאסר בפועל כימי מעצרו.")
    elif months > 9 or chance.random() < 0.2:  # "N months to serve"
        items.append(f"{months} חודשי מאסר בפועל, בניכוי ימי מעצרו.")
    elif months > 4:  # "N months, served as service work"
        items.append(f"{months} חודשי מאסר, אשר ירוצו בדרך של עבודות שירות.")
    else:  # "N hours of community service"
        items.append(f"{chance.choice((120, 200, 300))} שעות שירות לתועלת הציבור.")
    if chance.random() < 0.92:  # "N months suspended for three years"
        items.append(
            f"{chance.choice((4, 6, 8, 12))} חודשי מאסר על תנאי, לבל יעבור עבירה דומה תוך שלוש שנים."
        )
    if chance.random() < 0.6:  # "a fine of N, or 30 days in its place"
        items.append(f"קנס בסך {chance.randint(2, 20) * 500:,} ₪ או 30 ימי מאסר תמורתו.")
    if crime.has_victim and chance.random() < 0.8:  # "compensation to the complainant"
        items.append(f"פיצוי למתלוננת בסך {chance.randint(2, 30) * 1000:,} ₪.")
    return "\n".join(f"{letter}. {item}" for letter, item in zip("אבגד", items, strict=False))


def invented_judgment(chance: random.Random, number: int) -> str:
    (crime,) = chance.choices(CRIMES, [crime.weight for crime in CRIMES])
    year = int(chance.triangular(2012, 2025, 2021))
    gravity, has_record = chance.lognormvariate(0, 0.55), chance.random() < 0.45
    months = max(
        2, round(crime.usual_months * gravity * (1.3 if has_record else 0.9) * 1.03 ** (year - 2019))
    )
    lowest = max(1, round(months * chance.uniform(0.55, 1.1)))
    size = max(1, round(crime.usual_size * gravity**2 * chance.lognormvariate(0, 0.7)))
    return JUDGMENT.format(
        court="בית המשפט המחוזי" if months > 24 else "בית משפט השלום",  # district or magistrates' court
        city=chance.choice(CITIES),
        number=number,
        name=chance.choice(NAMES),
        # "on his confession, in a plea bargain" or "after evidence was heard"
        plea="על פי הודאתו במסגרת הסדר טיעון" if chance.random() < 0.7 else "לאחר שמיעת ראיות",
        crime=crime.wording,
        facts=crime.facts.format(size=size),
        record="עבר פלילי מכביד" if has_record else "אין עבר פלילי",  # a heavy record, or none
        asked=round(months * chance.uniform(1, 1.8)),
        lowest=lowest,
        highest=lowest + max(6, round(months * chance.uniform(0.7, 1.4))),
        order=invented_order(chance, crime, months),
        day=chance.randint(1, 28),
        month=chance.randint(1, 12),
        year=year,
        filed=year - 2001,
    )


def write_invented_report(folder: Path) -> Path:
    chance = random.Random(0)
    for index, number in enumerate(chance.sample(range(10_000, 70_000), JUDGMENTS)):
        text = invented_judgment(chance, number)
        for name in [f"invented-{number}.txt"] + [f"invented-{number}-copy.txt"] * (index < COPIES):
            (folder / name).write_text(text, encoding="utf-8")
    results = Run(Extract(for_report=True), jobs=1).results(sorted(folder.iterdir()))
    report = folder / "report.html"
    write_report(results, report)
    return report


def _capture(page: Page, first: str, last: str, path: Path) -> None:
    """The page from one element down to another."""
    top = page.locator(first).first.evaluate("box => box.offsetTop") - MARGIN
    bottom = page.locator(last).first.evaluate("box => box.offsetTop + box.offsetHeight") + MARGIN
    page.screenshot(
        path=path, full_page=True, clip={"x": 0, "y": top, "width": WIDTH, "height": bottom - top}
    )


def main(output: Path) -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = write_invented_report(Path(folder))
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": WIDTH, "height": 860})
        page.goto(report.as_uri())
        page.locator("#collection").evaluate("line => line.prepend('Invented data · ')")
        _capture(page, ".masthead", "#groups", output / "report.png")
        _capture(page, "#trend", ".pair", output / "report-grounds.png")
        page.click("#table-tab")
        page.locator("#rows tbody", has=page.locator(".badge.read"), has_text="Drugs").first.click()
        page.locator(".judgment mark").first.wait_for()
        page.screenshot(path=output / "report-review.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
