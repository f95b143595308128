"""Custom properties as plain text, whatever their type."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice
from xml.etree.ElementTree import Element

from battlecry.content.textfile import whole_number
from battlecry.content.tiled import limits
from battlecry.content.tiled.document import origin_of
from battlecry.content.tiled.project import CustomType

Entries = Iterator[tuple[str, str] | None]
"""None for a member without a value, which still counts towards the limit."""


class PropertyReader:
    """Names are in lower case. The member `party` of a class-typed property `stats` is `stats.party`."""

    def __init__(self, types: Mapping[str, CustomType], tally: limits.Tally) -> None:
        self._types, self._tally = types, tally

    def of(self, *nodes: Element, kind: str = "") -> dict[str, str]:
        """Those of its class and then of each node, of which the last wins.

        A member also goes by its own name, unless a property has that name.
        """
        if not self._types and all(node.find("properties") is None for node in nodes):
            return {}
        entries = self._bounded(self._defaults(kind, {}, ""), nodes[-1])
        for node in nodes:
            entries |= self._bounded(self._stated(node, ""), node)
        members = {own: value for name, value in entries.items() if (own := name.rpartition(".")[2])}
        return members | entries

    def _bounded(self, entries: Entries, node: Element) -> dict[str, str]:
        found = list(islice(entries, limits.PROPERTIES.most + 1))
        limits.PROPERTIES.check(len(found), *origin_of(node))
        self._tally.add(limits.ALL_PROPERTIES, len(found))
        return dict(filter(None, found))

    def _stated(self, parent: Element, prefix: str) -> Entries:
        for group in parent.findall("properties"):
            for node in group.findall("property"):
                yield from self._entries(node, prefix + node.get("name", "").strip().casefold())

    def _entries(self, node: Element, name: str) -> Entries:
        kind = node.get("propertytype", "")
        if node.get("type") == "class":
            # Under a name that ends in a dot stands the class, if nothing is known of what it holds.
            if not len(node) and kind.strip().casefold() not in self._types:
                yield f"{name}.", kind
            yield from self._defaults(kind, {}, f"{name}.")
            yield from self._stated(node, f"{name}.")
        elif node.get("type") == "list":
            items = node.findall("item")
            yield from chain.from_iterable(self._entries(item, name) for item in items)
            if values := [self._text(item) for item in items if item.get("type") not in ("class", "list")]:
                yield name, ", ".join(values)
        else:
            yield name, self._text(node)

    def _text(self, node: Element) -> str:
        return self._named(node.get("value") or node.text or "", node.get("propertytype", ""))

    def _defaults(self, kind: str, changed: Mapping[str, object], prefix: str) -> Entries:
        """Tiled has no member without a value, so a default of 0, false or nothing counts as none."""
        custom = self._types.get(kind.strip().casefold())
        for member in custom.members if custom and prefix.count(".") < limits.GROUP_DEPTH.most else ():
            name, value = prefix + member.name.strip().casefold(), changed.get(member.name, member.value)
            if isinstance(value, dict):
                yield None
                yield from self._defaults(member.property_type, value, f"{name}.")
            else:
                text = self._named(str(value).lower() if isinstance(value, bool) else str(value), member.property_type)
                yield (name, text) if text not in ("", "0", "0.0", "false", "[]") else None

    def _named(self, value: str, kind: str) -> str:
        """An enum may be saved as a number."""
        enum = self._types.get(kind.strip().casefold()) if kind else None
        if not enum or value in enum.values or (index := whole_number(value)) is None:
            return value
        if enum.values_as_flags:
            return ",".join(name for bit, name in enumerate(enum.values) if index >> bit & 1)
        return enum.values[index] if 0 <= index < len(enum.values) else value
