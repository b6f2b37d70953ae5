"""Which packs a player's game loads: those that were asked for, and those that the player has turned on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tallgrass.game.cache import load_cached
from tallgrass.game.loading import ContentError, load
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.packs.finding import Finder
from tallgrass.packs.wording import manifest_in_language
from tallgrass.screens.ui import Offer
from tallgrass.storage.mods import Shelf


def first_error(error: UserError) -> str:
    if not isinstance(error, ContentError):
        return str(error)
    problem = next(each for each in error.outcome.problems if each.severity == "error")
    return f"{Path(problem.place.file).name}:{problem.place.line}: {problem.message}."


@dataclass(frozen=True)
class Lineup:
    game: str | Path
    mods: Sequence[str | Path]
    home: Path
    cached: bool = False

    def _ids(self, names: Sequence[str | Path]) -> list[str]:
        finder = Finder(lambda problem: None)
        return [pack.id for name in names if (pack := finder.open(name))]

    def _enabled(self, shelf: Shelf) -> list[str]:
        """A pack that was asked for by its path takes the place of an installed one with its id."""
        wanted = set(shelf.enabled()).difference(self._ids(self.mods))
        return [pack.id for game in self._ids([self.game]) for pack in shelf.mods_for(game) if pack.id in wanted]

    def _load(self, shelf: Shelf, enabled: Sequence[str]) -> Content:
        return (load_cached if self.cached else load)(self.game, [*self.mods, *map(shelf.path_of, enabled)])

    def load(self) -> tuple[Content, list[tuple[str, UserError]]]:
        """A mod that is turned on and has errors is left out, and returned with the reason. Raises `UserError`."""
        shelf = Shelf(self.home)
        try:
            enabled = self._enabled(shelf)
        except UserError as error:
            return self._load(shelf, ()), [("", error)]
        try:
            return self._load(shelf, enabled), []
        except UserError:
            if not enabled:
                raise
        content, sound, left_out = self._load(shelf, ()), list[str](), []
        for name in enabled:
            try:
                content = self._load(shelf, [*sound, name])
                sound.append(name)
            except UserError as error:
                left_out.append((shelf.packs[name].manifest.name, error))
        return content, left_out

    def offers(self, content: Content) -> list[Offer]:
        """Raises `UserError`."""
        shelf = Shelf(self.home)
        enabled, loaded = self._enabled(shelf), {pack.id: pack for pack in content.packs if pack.manifest.kind == "mod"}
        packs = {pack.id: pack for pack in shelf.mods_for(content.game)} | loaded
        return [
            Offer(manifest_in_language(pack, content), name in loaded, name in enabled)
            for name, pack in sorted(packs.items(), key=lambda each: each[1].manifest.name.casefold())
        ]

    def switch(self, name: str, on: bool, content: Content) -> Content:
        """Raises `UserError`, and then nothing has changed."""
        shelf = Shelf(self.home)
        if on:
            working = [each for each in self._enabled(shelf) if each in content.versions]
            changed = self._load(shelf, [*working, name])
        shelf.switch(name, on)
        return changed if on else self.load()[0]
