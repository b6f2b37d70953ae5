"""Which packs a player's game loads: those that were asked for, and those that the player has turned on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tallgrass.game.blame import Sorter, first_error
from tallgrass.game.cache import LeftOutCache, load_cached
from tallgrass.game.loading import load, open_named
from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.packs.read.pack import Pack
from tallgrass.packs.wording import manifest_in_language
from tallgrass.storage.mods import InstalledPacks
from tallgrass.ui.toolkit.stack import Offer


@dataclass(frozen=True)
class ModSelection:
    game: str | Path
    mods: Sequence[str | Path]
    home: Path
    cached: bool = False

    def _asked_for(self, installed: InstalledPacks) -> tuple[Pack | None, list[Pack]]:
        """The requested game and mods. A mod with a broken manifest is omitted, and such a game is None."""
        game, *mods = map(installed.finder.open, (self.game, *self.mods))
        return game, [each for each in mods if each]

    def _enabled(self, installed: InstalledPacks) -> list[str]:
        """The ids of the enabled mods, except any that a pack requested by path replaces."""
        game, mods = self._asked_for(installed)
        wanted = set(installed.enabled()).difference(each.id for each in mods)
        return [pack.id for pack in installed.mods_for(game.id) if pack.id in wanted] if game else []

    def _load(self, installed: InstalledPacks, enabled: Sequence[str]) -> Content:
        return (load_cached if self.cached else load)(self.game, [*self.mods, *map(installed.path_of, enabled)])

    def load(self) -> tuple[Content, list[tuple[str, UserError]]]:
        """A mod that is turned on and has errors is left out, and returned with the reason. Raises `UserError`."""
        installed = InstalledPacks(self.home)
        try:
            enabled = self._enabled(installed)
        except UserError as error:
            return self._load(installed, ()), [("", error)]
        content, left_out = self._load_sound(installed, enabled) if enabled else (self._load(installed, ()), {})
        reasons = left_out | dict(self._unreadable(installed, content))
        return content, [
            (installed.packs[name].manifest.name if name in installed.packs else name, error)
            for name, error in reasons.items()
        ]

    def _unreadable(self, installed: InstalledPacks, content: Content) -> Iterator[tuple[str, UserError]]:
        """The mods that are on, but whose game is not known because a manifest cannot be read."""
        for name in (each for each in installed.enabled() if each not in content.versions):
            pack = installed.packs.get(name)
            needs = installed.needs(pack) if pack and not installed.game_of(pack) else {name}
            if broken := needs & installed.broken.keys():
                try:
                    open_named(installed.broken[min(broken)])
                except UserError as error:
                    yield name, error

    def _load_sound(self, installed: InstalledPacks, enabled: Sequence[str]) -> tuple[Content, dict[str, UserError]]:
        game, mods = self._asked_for(installed)
        asked = [game, *mods] if game else mods
        fixed = {name for pack in asked for name in (pack.id, *installed.needs(pack))}
        sorter = Sorter(installed, partial(self._load, installed), fixed)
        if not self.cached:
            return sorter.sort(enabled)
        used = fixed.union(enabled, *(installed.needs(installed.packs[name]) for name in enabled))
        packs = [
            *asked,
            *(installed.packs[name] for name in sorted(used - {each.id for each in asked}) if name in installed.packs),
        ]
        cache = LeftOutCache(asked[0].id, enabled, packs)
        if reasons := cache.read():
            with suppress(UserError):
                content = self._load(installed, [name for name in enabled if name not in reasons])
                return content, {name: UserError(reason) for name, reason in reasons.items()}
        content, left_out = sorter.sort(enabled)
        if left_out:
            cache.write({name: first_error(error) for name, error in left_out.items()})
        return content, left_out

    def offers(self, content: Content) -> list[Offer]:
        """By name, with the player's own before the bundled ones. Raises `UserError`."""
        installed = InstalledPacks(self.home)
        enabled, loaded = (
            self._enabled(installed),
            {pack.id: pack for pack in content.packs if pack.manifest.kind == "mod"},
        )
        packs = {pack.id: pack for pack in installed.mods_for(content.game)} | loaded
        bundled = {name for name in installed.packs if not installed.is_installed(name)}
        return [
            Offer(manifest_in_language(pack, content), pack.id in loaded, pack.id in enabled)
            for pack in sorted(packs.values(), key=lambda each: (each.id in bundled, each.manifest.name.casefold()))
        ]

    def switch(self, name: str, on: bool, content: Content) -> Content:
        """Turns a mod on or off, and returns the new content. Raises `UserError`, and then nothing has changed."""
        installed = InstalledPacks(self.home)
        if on:
            working = [each for each in self._enabled(installed) if each in content.versions]
            changed = self._load(installed, [*working, name])
        installed.switch(name, on)
        return changed if on else self.load()[0]
