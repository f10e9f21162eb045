import pytest

from lawpipes.io import read


@pytest.fixture
def read_bytes(tmp_path):
    """The documents in a file with this name and content."""

    def documents(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read(path, **options))

    return documents


@pytest.fixture
def text_of(read_bytes):
    def text(name, content, **options):
        (document,) = read_bytes(name, content, **options)
        assert document.error is None
        return document.text

    return text


@pytest.fixture
def error_of(read_bytes):
    def error(name, content, **options):
        (document,) = read_bytes(name, content, **options)
        assert document.text is None
        return document.error

    return error
