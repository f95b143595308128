"""What a check finds."""

from typing import NamedTuple

from battlecry.core.errors import InputError


class Finding(NamedTuple):
    error: InputError
    warning: bool = False
    """The file works, but perhaps not as it was meant to."""

    def __str__(self) -> str:
        error = self.error
        return str(
            InputError(f"warning: {error.problem}", error.mend, error.file, error.line) if self.warning else error
        )


def warning(error: InputError) -> Finding:
    return Finding(error, warning=True)
