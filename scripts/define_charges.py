"""Write the statute's definition of each charge, which the n-gram encoder takes as one more example of it."""

from pathlib import Path

import srsly
import typer

from lawpipes.lang.zh.statute import charges
from scripts.derive_statute import defining_texts, read_law

LAW = "criminal_law_2023_with_charge_titles.txt"


def main(corpora: Path, output: Path) -> None:
    """Read the Criminal Law in CORPORA/zh/statute. The invented corpora have none."""
    law = corpora / "zh" / "statute" / LAW
    texts = defining_texts(read_law(law.read_text("utf-8"))) if law.exists() else {}
    definitions = {
        name: texts[charge.current_name] for name, charge in charges().items() if charge.current_name in texts
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, definitions)
    print(f"{output}: {len(definitions)} definitions from {law}")


if __name__ == "__main__":
    typer.run(main)
