"""Reading the files that people edit."""

import json
import re
import unicodedata
from pathlib import Path

from battlecry.core.errors import DamagedError, InputError, NewerError, quoted

MOST_BYTES = 8_000_000
MOST_LINES = 100_000

_BYTE_ORDER_MARK = "\ufeff"
"""One is left in the midst of a file that was joined from two."""
_END_OF_FILE = "\x1a"
"""Some Windows programs add it."""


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
    """The lines of a file in Unicode, with any line ending and with accents composed."""
    return split_lines(unicodedata.normalize("NFC", read_text(path)[0]))


def split_lines(text: str) -> list[str]:
    return re.split("\r*\n|[\r\x85\u2028\u2029]", text)


def read_text(path: Path, errors: str = "strict") -> tuple[str, str]:
    """The text, and the encoding that would write it back with its byte-order mark."""
    data = read_bytes(path)
    encoding = json.detect_encoding(data)  # UTF-8, 16 or 32, by the mark or else by the first letter
    problem, mend = "this is not UTF-8 text", "save the file as UTF-8 (in Notepad: File > Save as > Encoding)"
    try:
        text = data.decode(encoding, errors if encoding.startswith("utf-8") else "strict")
    except UnicodeDecodeError as error:
        line = len(split_lines(error.object[: error.start].decode(encoding, "replace")))
        raise DamagedError(problem, mend, path, line) from None
    if "\0" in text:
        raise DamagedError(problem, mend, path)
    if len(split_lines(text)) > MOST_LINES:
        raise DamagedError(f"has more than {MOST_LINES:,} lines", "check that it is the right file", path)
    return text.removesuffix(_END_OF_FILE).replace(_BYTE_ORDER_MARK, ""), encoding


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
