"""Damage of the kinds that editors, disks and people do: to bytes, to lines, and to single tokens."""

import re
from collections.abc import Callable, Sequence
from random import Random

_NUMBERS = (
    *("0", "1", "-1", "2", "7", "0.5", "-0.5", "0.0001", "255", "256", "640", "-640", "4001", "16384", "65536"),
    *("499999", "-499999", "999999999", "2147483648", "4294967295", "4294967296", "9" * 30, "9" * 5000),
    *("1e-300", "1e308", "1e999", "nan", "inf", "-inf", "0x10", "1_0", "1,5", "\u0663", "\u00b2"),
)
_ODDITIES = (
    *("", " ", "\t", "\n", "\r", "\0", "\ufeff", "\u200b", "\u202e", "\u2028", "e\u0301", "\u0130", "\U0001f409"),
    *("x" * 5000, ".", "..", "/", "\\", "true", "%s", "{", "}", "{0}", "[", "]", "<", ">", "&", '"', "'", "=", "#"),
)
_ENCODINGS = "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "shift_jis"

_NUMBER = re.compile(rb"-?\b\d+(?:\.\d+)?\b")
_WORD = re.compile(rb"[A-Za-z_]\w*")
_VALUE = re.compile(rb'(?<==")[^"\n]*(?=")|(?<== )[^\n]*')
_ASSIGNMENT = re.compile(rb' [\w-]+="[^"\n]*"|[\w-]+ = [^,}\n]*,?')


def mutated(sample: bytes, seed: int, words: Sequence[str] = ()) -> bytes:
    mutator = _Mutator(Random(seed), words)
    for _ in range(mutator.chance.choice((1, 1, 1, 2, 2, 3, 6))):
        sample = mutator.mutate(sample)
    return sample


class _Mutator:
    def __init__(self, chance: Random, words: Sequence[str]) -> None:
        self.chance, self._words = chance, words

    def mutate(self, data: bytes) -> bytes:
        """Mostly tokens, since most other damage gets no further than the parser."""
        ways: list[Callable[[bytes], bytes]] = [self._tokens, self._lines, self._bytes, self._encoding]
        return self.chance.choices(ways, (28, 7, 4, 1))[0](data)

    def _tokens(self, data: bytes) -> bytes:
        choice = self.chance.choice
        pattern = choice((_NUMBER, _NUMBER, _VALUE, _VALUE, _WORD, _ASSIGNMENT))
        if not (found := list(pattern.finditer(data))):
            return self._bytes(data)
        old, other = choice(found), choice(found)[0]
        number, oddity, word = (choice(some).encode() for some in (_NUMBERS, _ODDITIES, self._words or _ODDITIES))
        if pattern is _NUMBER:
            new = choice((number, number, other))
        elif pattern is _ASSIGNMENT:
            new = choice((b"", b"", other, old[0] + other))
        else:
            new = choice((other, other, word, word, number, oddity, old[0].swapcase(), old[0][:-1], old[0] + oddity))
        return data[: old.start()] + new + data[old.end() :]

    def _lines(self, data: bytes) -> bytes:
        lines = data.splitlines(keepends=True) or [b""]
        start, elsewhere = (self.chance.randrange(len(lines)) for _ in range(2))
        end = start + self.chance.choice((1, 1, 1, 2, 5))
        some = lines[start:end]
        lines[start:end] = some * self.chance.choice((0, 0, 0, 1, 2, 300))
        lines[elsewhere:elsewhere] = some * self.chance.randrange(2)
        return b"".join(lines)

    def _bytes(self, data: bytes) -> bytes:
        start = self.chance.randrange(len(data) + 1)
        cut = self.chance.choice((0, 1, 1, 1, 8, 60, len(data)))
        noise = self.chance.randbytes(self.chance.choice((0, 1, 1, 4, 60)))
        return data[:start] + self.chance.choice((noise, self.chance.choice(_ODDITIES).encode())) + data[start + cut :]

    def _encoding(self, data: bytes) -> bytes:
        text = data.decode(errors="replace").replace("\n", self.chance.choice(("\n", "\r\n", "\r")))
        return text.encode(self.chance.choice(_ENCODINGS), "replace")
