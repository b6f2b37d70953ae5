"""Everything that the packs of one game define, checked and ready to play."""

import hashlib
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

from tallgrass.grid.board import Board
from tallgrass.lang.effects import Describer, EffectCompiler, Vocabulary
from tallgrass.lang.effects.players import PlayerDescriber
from tallgrass.lang.effects.sentences import CONTEXT
from tallgrass.model import adventure, creatures, mechanics, places, setup, specs
from tallgrass.model.costs import Cost
from tallgrass.model.entities import EntitySpec
from tallgrass.model.events import Hook
from tallgrass.model.fields import USUAL_TILE
from tallgrass.model.formats import BattleFormat
from tallgrass.model.ids import CORE, ONLY, Id, folded, owner, respelled
from tallgrass.model.media import animations, art, sound
from tallgrass.model.media.repainting import Repainter, Repainters
from tallgrass.model.problems import UserError
from tallgrass.model.readings import Reading
from tallgrass.model.registry import Registry
from tallgrass.model.rules import Rules
from tallgrass.model.scripts import Expression, Script, Variable
from tallgrass.model.setup import Start
from tallgrass.model.sources import BattleCondition, EffectKind, EffectText, Formula, Input, StoryVariable
from tallgrass.model.values import Value, ValueType
from tallgrass.packs.merge.scope import Scope
from tallgrass.packs.read.documents import Entry
from tallgrass.packs.read.pack import Pack
from tallgrass.text.placeholders import fill
from tallgrass.text.translations import Translations

_BATTLE_KINDS = (
    "rules", "stats", "types", "attributes", "creatures", "categories", "tags", "moves", "abilities", "items",
    "statuses", "fields", "traits", "transformations", "values", "formats", "battle_rules",
    "battle_entries", "costs",
)  # fmt: skip
_WRITTEN = ("flag", "into")
"""The arguments of the script machine's own steps that name what they change."""
_COSMETIC = {
    "description",
    "label",
    "sprite",
    "back",
    "icon",
    "walk",
    "cry",
    "particle",
    "sound",
    "animation",
    "animations",
    "aura",
    "submenu",
    "colour",
    "lines",
    "line",
    "start_line",
    "end_line",
    "hurt_line",
    "stop_line",
    "price",
    "sell_price",
    "sellable",
    "roaming",
    "script",
    "step_encounters",
    "resale",
    "evolutions",
    "variants",
}


class Content:
    """A game's loaded records, scripts and boards. Read-only once loading ends."""

    def __init__(
        self,
        game: str,
        packs: Sequence[Pack],
        registry: Registry,
        scope: Scope,
        entries: Mapping[str, Mapping[Id, Entry]],
        records: Mapping[str, Mapping[Id, Any]],
    ) -> None:
        self.game = game
        self.packs = tuple(pack for pack in packs if pack.id != CORE)
        self.versions = {pack.id: pack.manifest.version for pack in self.packs}
        self.registry = registry
        self.scope = scope
        self.entries = entries
        """Each record as its packs wrote it."""
        self._original: Content | None = None
        self._take_records(records, Translations())
        self.scripts: dict[Id, Script] = {}
        self.battle_texts: list[EffectText | BattleCondition] = []
        """Every effect and battle condition that a record has."""
        self.script_effects: dict[str, EffectText] = {}
        """The effect text that scripts apply, by its pack and its words."""
        self.entities: dict[Id, dict[Id, EntitySpec]] = {}
        """Each map's entities, with its NPCs, gates, pick-ups and triggers."""
        self.prefabs: dict[Id, EntitySpec] = {}
        self.travellers: dict[Id, EntitySpec] = {}
        """The entities that are on every map: the player, and prefabs that are `everywhere`."""
        self.hooks_on: dict[str, list[Hook]] = {}
        """The hooks of each event that has any."""
        self.boards: dict[Id, Board] = {}
        self.flags: set[Id] = set()
        self.written_by_records: list[StoryVariable] = []
        """The record fields that name a flag for the game to write."""
        self.placeholders: dict[str, tuple[Expression, ValueType]] = {}
        """What each placeholder that names a value shows, by its compiled spelling."""
        self.damage_chain: Any = None
        self.usual_chain: Any = None
        """A shorter `damage_chain`, for a hit whose `UNUSUAL_INPUTS` are 0."""
        self.plain_chain: Any = None
        """Shorter still, for such a hit that no effect multiplies. It takes no modifiers."""
        self.chain_inputs: tuple[Input, ...] = ()
        self.story_inputs: dict[str, str] = {}
        """The story's readings and undeclared flags that formulas name, each with its `Input.source`."""
        self._compilers: dict[str, EffectCompiler] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {name: each for name, each in vars(self).items() if name != "readings"} | {"_compilers": {}}

    @property
    def original(self) -> "Content":
        """The untranslated content. A stored self-reference would keep old content alive until a full collection."""
        return self._original or self

    def translated(self, records: Mapping[str, Mapping[Id, Any]], translations: Translations) -> "Content":
        """A shallow copy that uses the given translated records."""
        other = copy(self)
        other._original = self.original
        other._take_records(records, translations)
        return other

    def _take_records(self, records: Mapping[str, Mapping[Id, Any]], translations: Translations) -> None:
        self.records = records
        self.translations = translations
        self._described: dict[tuple[EffectText | None, EffectKind], list[str]] = {}
        vars(self).pop("setup", None)
        vars(self).pop("readings", None)
        self.values: Mapping[Id, Value] = records["values"]
        self.stats: Mapping[Id, creatures.Stat] = records["stats"]
        self.types: Mapping[Id, creatures.Type] = records["types"]
        self.attributes: Mapping[Id, creatures.Attribute] = records["attributes"]
        self.creatures: Mapping[Id, creatures.Species] = records["creatures"]
        self.growth_curves: Mapping[Id, creatures.GrowthCurve] = records["growth_curves"]
        self.move_lists: Mapping[Id, creatures.MoveList] = records["move_lists"]
        self.dormancies: Mapping[Id, creatures.Dormancy] = records["dormancies"]
        self.specs: Mapping[Id, specs.CreatureSpec] = records["specs"]
        self.stashes: Mapping[Id, creatures.Stash] = records["stashes"]
        self.categories: Mapping[Id, mechanics.Category] = records["categories"]
        self.moves: Mapping[Id, mechanics.Move] = records["moves"]
        self.abilities: Mapping[Id, mechanics.Ability] = records["abilities"]
        self.item_categories: Mapping[Id, mechanics.ItemCategory] = records["item_categories"]
        self.items: Mapping[Id, mechanics.Item] = records["items"]
        self.statuses: Mapping[Id, mechanics.Status] = records["statuses"]
        self.fields: Mapping[Id, mechanics.BattleField] = records["fields"]
        self.traits: Mapping[Id, mechanics.Trait] = records["traits"]
        self.transformations: Mapping[Id, mechanics.Transformation] = records["transformations"]
        self.maps: Mapping[Id, places.Map] = records["maps"]
        self.costs: Mapping[Id, Cost] = records["costs"]
        self.formats: Mapping[Id, BattleFormat] = records["formats"]
        self.trainers: Mapping[Id, places.Trainer] = records["trainers"]
        self.badges: Mapping[Id, adventure.Badge] = records["badges"]
        self.hooks: Mapping[Id, Hook] = records["hooks"]
        self.catch_rules: Mapping[Id, adventure.CatchRule] = records["catch_rules"]
        self.battle_rules: Mapping[Id, adventure.BattleRule] = records["battle_rules"]
        self.battle_submenus: Mapping[Id, adventure.BattleSubmenu] = records["battle_submenus"]
        self.battle_entries: Mapping[Id, adventure.BattleEntry] = records["battle_entries"]
        self.terrains: Mapping[Id, art.Terrain] = records["terrains"]
        self.looks: Mapping[Id, art.Look] = records["looks"]
        self.backdrops: Mapping[Id, art.Backdrop] = records["backdrops"]
        self.animations: Mapping[Id, animations.Animation] = records["animations"]
        self.fonts: Mapping[Id, art.Font] = records["fonts"]
        self.frames: Mapping[Id, art.Frame] = records["frames"]
        self.tracks: Mapping[Id, sound.Track] = records["tracks"]
        self.sounds: Mapping[Id, sound.Sound] = records["sounds"]

    def repainter(self, palette: Id | None) -> Repainter | None:
        """A palette ready to draw with."""
        return self._repainters.get(palette)

    @cached_property
    def _repainters(self) -> Repainters:
        return Repainters(self.records["palettes"], self.terrains)

    @cached_property
    def rules(self) -> Rules:
        rules: Rules = self.records["rules"][ONLY]
        return rules

    @cached_property
    def setup(self) -> setup.GameSetup:
        if ONLY not in self.records["game"]:
            raise UserError(f"'{self.game}' has rules to simulate, but no 'game:' record, so there is nothing to play.")
        found: setup.GameSetup = self.records["game"][ONLY]
        return found

    @property
    def tile_size(self) -> int:
        """The setup's, also while loading a game whose setup is missing or at fault."""
        return self.setup.tile_size if ONLY in self.records["game"] else USUAL_TILE

    @property
    def opening(self) -> Start:
        """The game's `start:` record. Raises `UserError` for a game with no overworld."""
        if not self.setup.start:
            raise UserError(f"'{self.game}' has no 'start:' in its 'game:' record, so it has no overworld.")
        return self.setup.start

    @cached_property
    def start(self) -> places.Location:
        start = self.opening
        spots = self.boards[start.map].spots
        return places.Location(start.map, spots[self.scope.candidates(start.spot, spots)[0]])

    @cached_property
    def stat_formulas(self) -> Mapping[Id, Formula]:
        """The formulas of the stats that have values, as opposed to stages alone."""
        return {full: stat.formula for full, stat in self.stats.items() if stat.formula}

    @cached_property
    def numeric_attributes(self) -> Mapping[Id, creatures.Attribute]:
        """The attributes that stat formulas can read."""
        return {full: attribute for full, attribute in self.attributes.items() if attribute.kind != "type"}

    @cached_property
    def rolls_gains(self) -> bool:
        return any(stat.gain for stat in self.stats.values())

    def all_specs(self) -> list[EntitySpec]:
        return [*self.prefabs.values(), *(spec for specs in self.entities.values() for spec in specs.values())]

    def all_scripts(self) -> list[Script]:
        """Those that packs wrote, and those made from entities' components."""
        return [*self.scripts.values(), *(spec.script for spec in self.all_specs() if spec.script)]

    @cached_property
    def components_used(self) -> set[str]:
        tables = (
            each for spec in self.all_specs() for each in (spec.components, *(one.components for one in spec.states))
        )
        return {name for table in tables for name in table}

    @cached_property
    def has_money(self) -> bool:
        """Whether the player can ever get money."""
        return (
            bool(self.setup.start and self.setup.start.money)
            or any(trainer.prize for trainer in self.trainers.values())
            or any(step.op in ("give money", "shop") for script in self.all_scripts() for step in script.walk())
        )

    @cached_property
    def health(self) -> Id:
        """The id of the stat whose role is health."""
        return next(full for full, stat in self.stats.items() if stat.role == "health")

    @cached_property
    def battle_fingerprint(self) -> str:
        """A hash of every record field that can affect a battle."""
        digest = hashlib.sha256()
        for kind in _BATTLE_KINDS:
            for full, record in self.original.records[kind].items():
                digest.update(
                    f"{kind} {full} {record.model_dump_json(exclude=_COSMETIC, exclude_defaults=True)}".encode()
                )
        return digest.hexdigest()[:16]

    def message(self, name: str, /, **values: object) -> str:
        """One of the framework's messages, in this game's wording and language, with its placeholders filled."""
        text, count = self.records["messages"][f"{CORE}:{name}"].text, values.get("count")
        return fill(self.translations.find(name, text, count if isinstance(count, int) else 1) or text, values)

    def describe(self, effect: EffectText | None, kind: EffectKind) -> list[str]:
        """The wording that players read, a sentence each. It is kept, since screens ask at every frame."""
        if (effect, kind) not in self._described:
            self._described[effect, kind] = self.player_describer().describe(effect.sentences if effect else (), kind)
        return list(self._described[effect, kind])

    def player_describer(self) -> PlayerDescriber:
        translated = any(context == CONTEXT for context, _ in self.translations.entries)
        return PlayerDescriber(self.registry.phrases, self.original.records, self.translations, translated)

    def describer(self) -> Describer:
        """Writes the canonical wording, which compiles back to the same effect."""
        return Describer(self.registry.phrases, self.original.records, self.translations)

    def compiler(self, pack: str | None = None) -> EffectCompiler:
        """The effect compiler for one pack's vocabulary, or with no `pack` for that of all packs."""
        pack = pack or ""
        if pack not in self._compilers:
            seen = self.scope.visible[pack] if pack else self.scope.visible.keys()
            visible = {
                kind: {full: record for full, record in records.items() if owner(full) in seen}
                for kind, records in self.original.records.items()
            }
            synonyms = self.setup.synonyms if ONLY in self.records["game"] else {}
            vocabulary = Vocabulary(pack or self.game, visible, synonyms, self.scope.giving_way)
            self._compilers[pack] = EffectCompiler(self.registry.phrases, vocabulary)
        return self._compilers[pack]

    def kind_named(self, word: str) -> str | None:
        """The kind of record, or `scripts`, that a user means by its name or its noun in any letter case."""
        nouns = {kind.noun: kind.name for kind in self.registry.kinds.values()} | {"script": "scripts"}
        kinds = nouns | {name: name for name in nouns.values()}
        return kinds.get(respelled(word, kinds))

    def find(self, kind: str, name: str) -> Id:
        """The record that a user means by a name: the game's, else any pack's. Raises `TextError`."""
        return self.scope.record_anywhere(self.game, kind, name)

    @cached_property
    def _renames(self) -> dict[tuple[str, Id], Id]:
        return {
            (kind, self.scope.qualify(pack.id, old)): self.scope.qualify(pack.id, new)
            for pack in self.packs
            for kind, names in pack.manifest.renames.items()
            for old, new in names.items()
        }

    def renamed(self, kind: str, full: Id) -> Id:
        """The current id for a stored one, following any chain of renames."""
        full = folded(full)
        for _ in self._renames:
            if (kind, full) not in self._renames or full in self.records.get(kind, ()):
                break
            full = self._renames[kind, full]
        return full

    @cached_property
    def readings(self) -> Mapping[str, Reading]:
        """The registry's readings, and those that depend on the game's records."""
        registry = self.registry
        return {each.name: each for source in registry.reading_sources for each in source(self)} | registry.readings

    @cached_property
    def variables(self) -> set[Variable]:
        """Every flag and counter that some script or record changes."""
        steps = (step for script in self.scripts.values() for step in script.walk())
        named = (value for step in steps for name, value in step.args.items() if step.registered or name in _WRITTEN)
        by_scripts = {value for value in named if isinstance(value, Variable)}
        return by_scripts | {each.variable for each in self.written_by_records}

    def short(self, full: Id) -> str:
        """The id without its pack, if that pack is the game."""
        return full.removeprefix(f"{self.game}:")
