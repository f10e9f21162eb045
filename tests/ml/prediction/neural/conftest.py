import numpy as np
import pytest
import spacy

# The words and characters of the invented facts in these tests.
WORDS = ("被告人", "张某", "李某", "盗窃", "手机", "殴打", "他人", "驾车", "接应", "轻伤", "，", "。")
VECTOR_WIDTH = 8


@pytest.fixture(scope="session")
def vectors(tmp_path_factory):
    """The path of a pipeline with random word vectors."""
    nlp, random = spacy.blank("zh"), np.random.default_rng(0)
    for word in WORDS:
        nlp.vocab.set_vector(word, random.normal(size=VECTOR_WIDTH).astype("f"))
    path = tmp_path_factory.mktemp("vectors")
    nlp.to_disk(path)
    return path


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """The path of a random BERT of two layers."""
    pytest.importorskip("spacy_transformers")
    import transformers

    path = tmp_path_factory.mktemp("bert")
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set("".join(WORDS)))]
    (path / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    transformers.set_seed(0)
    transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(path)
    transformers.BertTokenizer.from_pretrained(path, model_max_length=512).save_pretrained(path)
    return path
