import pytest

from lawpipes.io.documents import ocr
from lawpipes.io.files import InputFile
from lawpipes.io.inputs import Reader


@pytest.fixture
def read_bytes(tmp_path):
    """The documents in a file with this name and content, parsed in this process."""

    def documents(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return [item.parse() for item in Reader(**options).inputs(InputFile(str(path), str(path)))]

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


@pytest.fixture
def no_ocr(monkeypatch):
    monkeypatch.setattr(ocr, "EXTRA", ("not_installed",))
