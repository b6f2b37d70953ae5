"""Where items, creatures, levels and money come from in a game, whether or not a player can get there."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import product

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.bag import is_thrown
from tallgrass.features.shops.records import Shop, plain_shop
from tallgrass.model.creatures import Evolution
from tallgrass.model.fields import MOST_COUNT
from tallgrass.model.ids import Id
from tallgrass.model.phrases import Moment
from tallgrass.model.scripts import Instruction
from tallgrass.packs.content import Content
from tallgrass.story.machine import COUNTING
from tallgrass.tools.story.states.facts import ITEM_COMMANDS, Fact, changed_by
from tallgrass.tools.story.states.game_state import GameState
from tallgrass.tools.story.static.battle_lines import allows_catch, meetings_of
from tallgrass.tools.story.static.usage import is_built_in

_MOST_STEPS = 1000
"""How many steps in the grass are tested for a nonzero chance of an encounter."""


class Supply:
    def __init__(self, content: Content, steps: Iterable[Instruction], saved: GameState | None = None) -> None:
        """What a `saved` game holds is part of the supply, even if the packs no longer give it."""
        self.saved = saved
        self._content, self._rules, rules = content, Ruleset(content), content.rules
        self.steps: dict[str, list[Instruction]] = defaultdict(list)
        """The instructions, by command."""
        self.changes: dict[Fact, list[Instruction]] = defaultdict(list)
        self.unknown: set[Fact] = set()
        """The flags and items that a plugin's command names, and so may do anything to."""
        self.stated: set[str] = set()
        """What commands and readings state that they may change."""
        self.shops: list[Shop] = []
        for step in steps:
            self._note(step)
        self.sold = {item for shop in self.shops for item in shop.stock}
        self._money_shops = list(
            {(str(each.buys), each.resale): each for each in self.shops if not each.currency}.values()
        )
        self._bartered = {item for shop in self.shops if shop.currency for item in (*shop.buys, shop.currency.item)}
        self.unknown.update(Fact("item", each) for each in self._held_items())
        self.items = self.sold | {step["item"] for step in self.steps["give item"]}
        self.items |= {fact.name for fact in self.unknown if fact.kind == "item"}
        self.items |= saved.items if saved else set()
        self.thrown = [full for full in content.items if is_thrown(self._rules, full)]
        chance = rules.step_encounters
        moments = (
            {"steps": count, "afloat": afloat, "in_wild": in_wild}
            for count in (*range(1, _MOST_STEPS), MOST_COUNT)
            for afloat, in_wild in ((0, 1), (1, 1), (0, 0))
        )
        ambushes = chance and (chance.inputs or any(chance.exact(**each) > 0 for each in moments))
        self.has_wildlife = bool((rules.roaming and rules.roaming.count[1]) or ambushes)
        tables = [each.encounters for each in content.maps.values() if self.has_wildlife]
        meetings = (one for table in tables for full, each in table.items() for one in meetings_of(full, each))
        wild = [(*member, allows_catch(content, each.format)) for each in meetings for member in each.members]
        wild += [(step["creature"], step["level"], not step["no_catch"]) for step in self.steps["battle wild"]]
        self.wild = {full for full, _, _ in wild}
        self.wild_level = min(rules.max_level, max((level for _, level, _ in wild), default=0))
        gained = [(step["creature"], step["level"]) for step in self.steps["give creature"]]
        gained += [(full, step["level"]) for step in self.steps["starter"] for full in step["creatures"]]
        self.offered = {full for full, _ in gained}
        gained += [(full, level) for full, level, allowed in wild if allowed and self.can_catch(full, level)]
        gained += [(each.species, each.level) for each in (saved.creatures if saved else ())]
        self.creatures = {full for full, _ in gained} | {step["creature"] for step in self.steps["trade"]}
        """The species that can be had without evolving."""
        self.levels = {min(level, rules.max_level) for _, level in gained}
        """The levels at which creatures are obtained, and the maximum level if they can gain experience."""
        self.levels |= {rules.max_level} if rules.experience else set()
        fought = (content.trainers[step["trainer"]] for step in self.steps["battle"])
        self.foes = self.wild | {member.creature for trainer in fought for member in trainer.team.values()}
        # What a stash holds is not followed.
        self.foes |= set(content.creatures if any(step.args.get("stash") for step in self.steps["battle"]) else ())

    def _note(self, step: Instruction) -> None:
        self.steps[step.op].append(step)
        if changed := changed_by(step):
            self.changes[changed].append(step)
        command = self._content.registry.commands.get(step.op)
        if shop := self.shop_of(step):
            self.shops.append(shop)
        elif (
            command
            and step.op not in (*COUNTING, *ITEM_COMMANDS)
            and not is_built_in(self._content, step, "select item")
        ):
            self.unknown.update(Fact("item", step[each.name]) for each in command.parameters if each.kind == "items")

    def shop_of(self, step: Instruction) -> Shop | None:
        if is_built_in(self._content, step, "open shop"):
            shop: Shop = self._content.records["shops"][step["shop"]]
            return shop
        return plain_shop(step["items"]) if step.op == "shop" else None

    def _held_items(self) -> Iterator[Id]:
        """What a creature may bring along when it is caught or given. The model does not follow those."""
        content = self._content
        tables = (*content.maps.values(), *content.records.get("encounter_tables", {}).values())
        for spec in (*content.specs.values(), *(each for table in tables for each in table.encounters.values())):
            yield from filter(None, (spec.item, *spec.items))
        yield from (item for species in content.creatures.values() for item in species.wild_items)

    def may_change(self, *aspects: str) -> bool:
        """Whether a command may change one of these about the player's creatures, unseen by the model."""
        return not self.stated.isdisjoint((*aspects, "party"))

    def in_save(self, fact: Fact) -> int:
        return self.saved.value(fact) if self.saved else 0

    def can_catch(self, species: Id, level: int) -> bool:
        """Whether the rules give any chance of a catch, and a catching item can be obtained."""
        rules, rate = self._content.rules, self._content.creatures[species].catch_rate
        if not (rules.capture and rules.party_size + rules.storage_size > 1) or self.items.isdisjoint(self.thrown):
            return False
        # A formula that reads values is taken to allow the catch at some time.
        return bool(rules.capture.chance.inputs) or any(
            rules.capture.chance.exact(hp=hp, max_hp=100, level=own, catch_rate=rate, bonus=bonus, status_bonus=bonus)
            > 0
            for hp, bonus, own in product((1, 100), (1, 1000), (level, 1))
        )

    def resale(self, item: Id) -> int:
        """The most money that any shop pays for the item."""
        return max((shop.selling_price(self._content, item) or 0 for shop in self._money_shops), default=0)

    def is_holdable(self, item: Id) -> bool:
        return bool(self._rules.items[item].runs.keys() - {Moment.USE})

    def is_key(self, item: Id) -> bool:
        """Whether only scripts can add the item to the bag or take it out."""
        record = self._content.items[item]
        traded = (
            item in self.sold
            or item in self._bartered
            or any(shop.selling_price(self._content, item) is not None for shop in self._money_shops)
        )
        return not (traded or record.effect or item in self._evolution_items)

    @cached_property
    def _evolution_items(self) -> set[Id | None]:
        return {way.item for ways in self.origins.values() for _, way in ways}

    @cached_property
    def origins(self) -> dict[Id, list[tuple[Id, Evolution]]]:
        """For each species, those that evolve into it, and how."""
        found: dict[Id, list[tuple[Id, Evolution]]] = {full: [] for full in self._content.creatures}
        for full, species in self._content.creatures.items():
            for way in species.evolutions.values():
                found[way.into].append((full, way))
        return found

    def lineage(self, species: Iterable[Id]) -> list[Id]:
        """These species, and all that can evolve into one of them."""
        found = list(dict.fromkeys(species))
        for each in found:
            found += {earlier: None for earlier, _ in self.origins[each] if earlier not in found}
        return found

    def may_evolve(self, way: Evolution) -> bool:
        """Whether the game makes this evolution possible, ignoring its `when`."""
        can_use = way.item in self.items and "bag" in self._content.setup.menu
        is_offered = (
            can_use if way.item else self._content.rules.experience or self.steps["evolve"] or self.may_change("level")
        )
        return bool(is_offered) and ((way.level or 0) <= max(self.levels, default=0) or self.may_change("level"))
