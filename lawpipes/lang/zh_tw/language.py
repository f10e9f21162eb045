"""The language code "zh_tw", which spaCy lacks. Only its entry point imports this module."""

from spacy.lang.zh import Chinese


class Taiwanese(Chinese):
    lang = "zh_tw"
