"""A short fingerprint of nested state, the same in every process."""

import hashlib
from dataclasses import fields, is_dataclass
from enum import Enum


def digest(state: object) -> str:
    return fingerprint(spelled(state))


def fingerprint(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()


def spelled(value: object) -> str:
    """Floats and sets are refused: state that holds them may differ between machines."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, int | str):
        return ascii(value)
    if isinstance(value, tuple | list):
        return f"({','.join(map(spelled, value))})"
    if isinstance(value, dict):
        return spelled(list(value.items()))
    if is_dataclass(value):
        return spelled([getattr(value, field.name) for field in fields(value)])
    raise TypeError(f"{type(value).__name__} has no place in deterministic state")
