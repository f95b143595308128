"""Writing a file so that it is either whole or untouched."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from battlecry.core.errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """A text file that takes the place of `path` only once the block has ended well."""
    # A pipe or a device cannot be replaced, only written to.
    in_place = path.exists() and not path.is_file()
    real = path if in_place else path.resolve()
    draft = real if in_place else real.with_name(f".{real.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            yield file
            if not in_place:
                file.flush()
                os.fsync(file.fileno())
        if not in_place:
            draft.replace(real)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot be written ({error.strerror})", "choose another path", path) from None
    finally:
        if not in_place:
            with suppress(OSError):
                draft.unlink()
