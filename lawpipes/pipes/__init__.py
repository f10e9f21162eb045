"""The spaCy components. They know no language: `lawpipes.lang` reads, and they annotate."""
