"""Reading the files that people edit."""

import codecs
import re
import unicodedata
from pathlib import Path

from battlecry.core.errors import DamagedError, InputError, NewerError, quoted

MOST_BYTES = 8_000_000


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise InputError("there is no such file", "check the path", path) from None
    except OSError as error:
        raise InputError(f"cannot be read ({error.strerror})", "check the path and its rights", path) from None
    if len(data) > MOST_BYTES:
        raise DamagedError(f"is larger than {MOST_BYTES // 1_000_000} MB", "check that it is the right file", path)
    return data


def read_lines(path: Path) -> list[str]:
    """The lines of a UTF-8 or UTF-16 file, with any line ending and with accents composed."""
    return split_lines(unicodedata.normalize("NFC", read_text(path)[0]))


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def read_text(path: Path, errors: str = "strict") -> tuple[str, str]:
    """The text, and the encoding that would write it back with its byte-order mark."""
    data = read_bytes(path)
    marks = {codecs.BOM_UTF16_LE: "utf-16", codecs.BOM_UTF16_BE: "utf-16", codecs.BOM_UTF8: "utf-8-sig"}
    encoding = next((name for mark, name in marks.items() if data.startswith(mark)), "utf-8")
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-16" else errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise DamagedError("this is not UTF-8 text", "save the file as UTF-8", path, line) from None
    if "\0" in text:
        raise DamagedError("this is not UTF-8 text", "save the file as UTF-8", path)
    return text, encoding


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,9}", text.strip()) else None


def check_version(stated: str, newest: int, path: Path, line: int | None = None) -> None:
    """Refuse a format that is newer than this game, rather than misread it."""
    version = whole_number(stated)
    if version is None or version < 1:
        raise InputError(f"{quoted(stated)} is not a format version", f"write {newest}", path, line)
    if version > newest:
        raise NewerError(
            f"format version {version} is newer than this game's {newest}", "update Battle Cry", path, line
        )
