"""What a friend has to be told: an address, a port and a join code."""

import ipaddress
import re
import secrets
import unicodedata
from typing import NamedTuple

from battlecry.net.trouble import TroubleError

USUAL_PORT = 26480
HIGHEST_PORT = 65535
LONGEST_ADDRESS = 260
LONGEST_CODE = 16
CODE_LETTERS = "ACEFJKLMNPRTUWXY3479"
"""None of them looks like another."""

_CODE_LENGTH = 5
_PARTS = re.compile(r"(?:\[(?P<bracketed>[^\[\]]+)\]|(?P<plain>[^:\[\]]+))(?::(?P<port>[0-9]{1,5}))?")
_NAME = re.compile(r"(?:[\w-]{1,63}\.)*(?![0-9]+\.?\Z)[\w-]{1,63}\.?")


class Address(NamedTuple):
    host: str
    port: int = USUAL_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def short(self) -> str:
        """As little as has to be typed."""
        return self.host if self.port == USUAL_PORT else str(self)

    @property
    def is_loopback(self) -> bool:
        return (number := _numeric(self.host)) is not None and number.is_loopback


def parse_address(typed: str) -> Address:
    """IPv4, IPv6 or a name, and after it perhaps `:PORT`, for which IPv6 needs its square brackets."""
    text = unicodedata.normalize("NFKC", typed).strip()
    if len(text) <= LONGEST_ADDRESS and text.isprintable():
        if _numeric(text):
            return Address(text)
        if parts := _PARTS.fullmatch(text):
            host, port = parts["bracketed"] or parts["plain"], int(parts["port"] or USUAL_PORT)
            if (_numeric(host) or _NAME.fullmatch(host)) and 0 < port <= HIGHEST_PORT:
                return Address(host, port)
    raise TroubleError("address", address=typed[:60])


def plain_host(host: str) -> str:
    """A socket that serves both families writes IPv4 as IPv6."""
    return str(_numeric(host) or host)


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(_CODE_LENGTH))


def plain_code(typed: str) -> str:
    """Letter case, blanks and dashes do not count."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper()))


def _numeric(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return None
    return getattr(number, "ipv4_mapped", None) or number
