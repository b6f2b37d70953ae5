"""Which flag a scenario means by a name, and warnings for those that make it test nothing."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from tallgrass.model.ids import Id, bare
from tallgrass.model.problems import Place, Problem, TextError, suggest
from tallgrass.model.scripts import Variable
from tallgrass.packs.content import Content
from tallgrass.packs.link.names import PackNames
from tallgrass.packs.read.documents import Entry
from tallgrass.tools.scenarios.records import Plot
from tallgrass.tools.story.static.usage import variables_in


@dataclass
class ScenarioNames(PackNames):
    """`pack` is the test bed, if there is one."""

    tested: str = ""

    def owned(self, name: str) -> Id:
        """A bare flag that the bed does not use is the tested pack's."""
        options = [self.content.scope.qualify(pack, name) for pack in (self.pack, self.tested)]
        return next((full for full in options if full in self.content.flags), options[0])

    def variable(self, word: str, offset: int) -> Variable:
        """A flag that only a scenario names does not become one of the game's."""
        is_known = self.owned(Variable.parse(word).name) in self.content.flags
        variable = super().variable(word, offset)
        if not is_known:
            self.content.flags.discard(variable.name)
        return variable


def resolve_given(flags: Entry, names: ScenarioNames) -> None:
    """Makes each key of a qualified `given.flags` the id that it is in a condition."""
    resolved = {}
    for full, entry in flags.value.items():
        with suppress(TextError):
            variable = names.variable(str(entry.key.value), 0)
            full = full if variable.scope else variable.name
        resolved[full] = entry
    flags.value = resolved


def _warning(place: Place, message: str, full: Id, known: Iterable[Id], advice: str) -> Problem:
    elsewhere = sorted(each for each in known if bare(each) == bare(full) and each != full)
    hint = f"Did you mean '{elsewhere[0]}'?" if elsewhere else suggest(bare(full), sorted(map(bare, known)), most=0)
    return Problem("unset-flag", place, message, hint or advice, "warning")


def idle_flags(content: Content, plot: Plot, given: Mapping[Id, Entry]) -> Iterator[Problem]:
    """Warns of each flag that is expected but never set, or given but never read."""
    changes = (plot.given.packs, *(step.reload_with for step in plot.steps))
    if any(each and each.add for each in changes):
        # A pack that is not loaded yet may use any flag.
        return
    stated = (each for command in content.registry.commands.values() for each in command.changes or ())
    written = {*content.scope.written, *map(Variable.parse, stated), *(Variable("", full) for full in given)}
    conditions = (each for step in plot.steps for each in step.expect if hasattr(each, "tree"))
    read = {variable: each.locate(0) for each in conditions for variable in variables_in(each.tree)}
    for variable, place in read.items():
        if variable not in written and variable.name not in content.values:
            name = f"{variable.scope}.{bare(variable.name)}".removeprefix(".")
            known = [each.name for each in written if each.scope == variable.scope]
            message = f"nothing sets the flag '{name}', so it is always 0 here"
            yield _warning(place, message, variable.name, known, "Set it in a script, or under 'given'.")
    for full, entry in given.items():
        if full not in content.flags and full not in content.values and Variable("", full) not in read:
            message = f"nothing reads the flag '{bare(full)}', so giving it changes nothing"
            yield _warning(entry.key_place, message, full, content.flags, "Leave it out.")
