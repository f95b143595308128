"""Entities, components and systems, on top of esper."""

import itertools
import weakref
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, TypeVar, get_type_hints

import esper

Row = TypeVar("Row")
System = Callable[[Any], None]

_numbers = itertools.count(1)
_abandoned: list[str] = []


class World:
    """One esper context.

    esper keeps its state in module globals, so every method switches to this context first. Worlds can
    take turns in one thread, but cannot run in several.

    Systems read the world through *rows*. A row type is a dataclass with an `id` and one field for each
    component that it needs; `query` finds the entities that have them all.
    """

    def __init__(self) -> None:
        self._name = f"world {next(_numbers)}"
        self._rows: dict[type, dict[int, Any]] = {}
        self._systems: list[_System] = []
        self._enter()
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        # The collector may run in the middle of another world's tick, so it only takes a note.
        weakref.finalize(self, _abandoned.append, self._name)

    def add_system(self, system: System) -> None:
        """Systems run in the order in which they were added."""
        self._enter()
        self._systems.append(_System(system))
        esper.add_processor(self._systems[-1])

    def wrap_systems(self, wrap: Callable[[System], System] | None) -> None:
        """Run `wrap(system)` in place of each system, as for timing it. None puts the bare ones back."""
        for system in self._systems:
            system.use(wrap(system.bare) if wrap else system.bare)

    def run_systems(self, context: object) -> None:
        self._enter()
        esper.process(context)

    def create(self, *components: object) -> int:
        self._enter()
        entity = esper.create_entity(*components)
        self._refresh(entity, components)
        return entity

    def delete(self, entity: int) -> None:
        self._enter()
        components: tuple[object, ...] = esper.components_for_entity(entity)
        esper.delete_entity(entity, immediate=True)
        self._refresh(entity, components)

    def remove(self, entity: int, component_type: type) -> None:
        self._enter()
        self._refresh(entity, (esper.remove_component(entity, component_type),))

    def query(self, row_type: type[Row]) -> dict[int, Row]:
        """The matching rows by entity, oldest first.

        The answer is a snapshot: it is safe to create and delete entities while looping over it.
        """
        try:
            return self._rows[row_type]
        except KeyError:
            self._enter()
            make: Any = row_type
            found: list[tuple[int, Any]] = sorted(esper.get_components(*_component_types(make)))
            rows = self._rows[row_type] = {entity: make(entity, *parts) for entity, parts in found}
            return rows

    def contents(self) -> Iterator[tuple[int, tuple[object, ...]]]:
        """Every entity with its components, oldest first."""
        self._enter()
        return iter([(entity, esper.components_for_entity(entity)) for entity in sorted(esper.get_entities())])

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def _refresh(self, entity: int, changed: tuple[object, ...]) -> None:
        """Update the queries that a change touches. esper would drop them all, which is slow."""
        changed_types = {type(component) for component in changed}
        for row_type, rows in self._rows.items():
            wanted = _component_types(row_type)
            if changed_types.isdisjoint(wanted):
                continue
            fresh = {other: row for other, row in rows.items() if other != entity}
            if esper.entity_exists(entity) and esper.has_components(entity, *wanted):
                fresh[entity] = row_type(entity, *(esper.component_for_entity(entity, kind) for kind in wanted))
            self._rows[row_type] = fresh


class _System(esper.Processor):
    def __init__(self, run: System) -> None:
        self.bare = run
        self.use(run)

    def use(self, run: System) -> None:
        """It stands in for the method that esper calls, which saves a call for each system in each tick."""
        vars(self)["process"] = run


@cache
def _component_types(row_type: type) -> tuple[type, ...]:
    return tuple(kind for name, kind in get_type_hints(row_type).items() if name != "id")
