"""Runs of a few characters, by which two texts without spaces are compared."""

SHINGLE = 3


def shingles(text: str) -> set[str]:
    return {text[start : start + SHINGLE] for start in range(len(text) - SHINGLE + 1)}
