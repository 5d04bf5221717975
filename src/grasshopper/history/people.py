"""People, and whose a typed name is."""

from collections.abc import Iterable
from dataclasses import field

from grasshopper.data import Data
from grasshopper.names import name_key


class Person(Data):
    id: str
    name: str
    former: list[str] = field(default_factory=list)
    into: str | None = None
    """The id of the person whom this one counts as."""


class People:
    """Of two who have a name, it is the one's who has it now, and then the one's who is given first."""

    def __init__(self, people: Iterable[Person]) -> None:
        self._by_id = {person.id: person for person in people}
        last_first = list(reversed(self._by_id.values()))
        self._by_name = {name_key(name): each for each in last_first for name in each.former}
        self._by_name |= {name_key(each.name): each for each in last_first}

    def called(self, typed: str) -> Person | None:
        """After any merges."""
        person = self._by_name.get(name_key(typed))
        path: list[str] = []
        while person and person.into in self._by_id and person.id not in path:
            path.append(person.id)
            person = self._by_id[person.into]
        # Merges that run in a circle all mean one person, wherever the circle is entered.
        return self._by_id[min(path[path.index(person.id) :])] if person and person.id in path else person

    def names_of(self, typed: str) -> list[str]:
        """All that mean the same person as this one, with the present name first."""
        person = self.called(typed)
        same = (each for each in self._by_id.values() if person and self.called(each.name) is person)
        return [
            person.name if person else typed,
            *(name for each in same for name in (each.name, *each.former)),
        ]


def merged(spellings: Iterable[tuple[str, str]]) -> list[Person]:
    """The people of merges that are given by name: the first of each pair counts as the second."""
    pairs = list(spellings)
    people = {name_key(name): Person(name_key(name), name) for pair in pairs for name in pair}
    for _, name in pairs:
        people[name_key(name)].name = name
    for spelling, name in pairs:
        people[name_key(spelling)].into = name_key(name)
    return list(people.values())
