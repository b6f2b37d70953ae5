"""The lines that tell of battle events."""

from collections.abc import Iterable, Iterator
from typing import Literal

from tallgrass.battle.state import events
from tallgrass.battle.state.events import Seat
from tallgrass.battle.state.setup import Setup
from tallgrass.model.casing import capitalised
from tallgrass.model.ids import Id
from tallgrass.packs.content import Content
from tallgrass.state.creature import health_of, name_of
from tallgrass.state.values import name_of_value, shown
from tallgrass.story.context import ScriptContext
from tallgrass.text.placeholders import fill
from tallgrass.ui.battle.text.commanders import agreeing, commander_name, is_plural
from tallgrass.ui.battle.text.roster import Roster
from tallgrass.ui.toolkit.values import is_shown

_KINDS = {
    "move": "moves",
    "lingering": "moves",
    "recoil": "moves",
    "ability": "abilities",
    "item": "items",
    "status": "statuses",
    "transformation": "transformations",
}
_TOLD_AFTERWARD = (events.Joined, events.Entered)
"""Events whose lines use the names that they lead to. Others use the names from before them."""


class Narrator:
    def __init__(
        self, content: Content, setup: Setup, story: ScriptContext | None = None, earlier: Iterable[events.Event] = ()
    ) -> None:
        """Lines are told from the side of the setup's viewer. `story` decides `show_when`."""
        self._story = story
        self._content = content
        self._setup = setup
        self.roster = Roster(content, setup, earlier)
        self._share_told = False

    def lines(self, event: events.Event) -> list[str]:
        """Events must come in their order, so that each creature goes by the name that it has at the time."""
        if isinstance(event, events.Said):
            return self._spoken(event)
        if isinstance(event, _TOLD_AFTERWARD):
            self.roster.follow(event)
        told = self._about_creature(event) if isinstance(event, events.CreatureEvent) else self._about_field(event)
        lines = [capitalised(line) for line in told if line]
        if not isinstance(event, _TOLD_AFTERWARD):
            self.roster.follow(event)
        if not isinstance(event, events.LevelReached):
            self._share_told = isinstance(event, events.ExperienceGained) and event.shared
        return lines

    def _spoken(self, said: events.Said) -> list[str]:
        message = self._content.message
        lines = [message("said", speaker=said.speaker, text=said.text) if said.speaker and said.text else said.text]
        return [*filter(None, lines), *([] if said.answer is None else [message("answered", answer=said.answer)])]

    def name(self, seat: Seat) -> str:
        """The creature's name, with whose it is unless it is the viewer's own."""
        name, setup = self.roster.name(seat), self._setup
        if called := self.roster.lines(seat).called:
            return fill(called, {"creature": name})
        party, commander = setup.parties[self.roster.parties[seat]], self._commander(seat)
        if not commander:
            return self._content.message("wild_creature", creature=name) if party.wild and not party.player else name
        is_only_foe = seat.side != setup.viewer and len(setup.on_side(seat.side)) == 1 and not party.player
        whose = "foe_creature" if is_only_foe else "commanded_creature"
        return self._content.message(whose, creature=name, trainer=commander)

    def health(self, seat: Seat, amount: int) -> int:
        """An amount of the creature's HP. In disguise, it is the same share of the HP of the one that it passes for."""
        if seat not in self.roster.disguises:
            return amount
        own, false = (
            health_of(self._content, self.roster.creatures[each])[1] for each in (seat, self.roster.disguises[seat])
        )
        return -(-amount * false // own)

    def _commander(self, seat: Seat) -> str:
        return commander_name(self._content, self._setup, self.roster.parties[seat])

    def _agreeing(self, message: str, seat: Seat) -> str:
        return agreeing(message, is_plural(self._content, [self._setup.parties[self.roster.parties[seat]]]))

    def _whose(self, side: int) -> str:
        return "own" if side == self._setup.viewer else "foe"

    def _form_name(self, seat: Seat, key: Id | None) -> str | None:
        form = self._content.creatures[self.roster.creatures[seat].species].forms.get(key or "")
        return form.name if form else None

    def source_name(self, origin: str, source: Id) -> str:
        if origin == "rule":
            cost = self._content.costs.get(source)
            named = self._content.battle_rules.get(source) or (cost and cost.overspending)
            scripted = self._content.battle_entries.get(source) or self._content.trainers.get(source)
            return (named and named.name) or (scripted and scripted.name) or self._content.message("battle_rule")
        # A lingering effect keeps the id of its source, which may be a record of any kind.
        tables = (self._content.records[kind] for kind in (_KINDS.get(origin, "fields"), *_KINDS.values(), "fields"))
        return next((str(table[source].name) for table in tables if source in table), "") or self.source_name(
            "rule", source
        )

    def _own_line(self, origin: str, source: Id, what: Literal["hurt", "stop"]) -> str | None:
        """The line that a status or a field has for hurting or stopping a creature, if any."""
        if origin == "status":
            lines = self._content.statuses[source].lines
            return lines.hurt if what == "hurt" else lines.stop
        if (field := self._content.fields.get(source)) and field.group == origin:
            return field.hurt_line if what == "hurt" else field.stop_line
        return None

    def _value_line(self, event: events.ValueChanged) -> str:
        """Nothing is said of a value that players may not see."""
        content, value = self._content, self._content.values[event.value]
        if event.spent or not (value.announce and is_shown(content, self._story, event.value)):
            return ""
        name = name_of_value(content, event.value)
        whose = f"value_of_side_{self._whose(event.who.side)}" if value.of == "side" else "value_of_creature"
        what = content.message(whose, creature=self.name(event.who), value=name)
        if value.holds == "number" and isinstance(event.old, int) and isinstance(event.new, int):
            change = event.new - event.old
            return content.message("value_rose" if change > 0 else "value_fell", value=what, amount=abs(change))
        now = shown(content, event.value, event.new)
        if value.holds == "flag":
            now = content.message("on" if event.new else "off")
        return (
            content.message("value_became", value=what, now=now)
            if now
            else content.message("value_cleared", value=what)
        )

    def _about_field(self, event: events.Event) -> Iterator[str]:
        if isinstance(event, events.FieldStarted | events.FieldEnded):
            record, started = self._content.fields[event.field], isinstance(event, events.FieldStarted)
            where = "" if event.side is None else f"_{self._whose(event.side)}"
            general = self._content.message(f"field_{'started' if started else 'ended'}{where}", field=record.name)
            yield fill(record.start_line if started else record.end_line, {}) or general

    def _about_creature(self, event: events.CreatureEvent) -> Iterator[str]:
        content, creature = self._content, self.name(event.who)
        plain, own_lines = self.roster.name(event.who), self.roster.lines(event.who)

        def line(message: str, own: str | None = None, **values: object) -> str:
            """A record's `own` line replaces the general one, and an empty one silences it."""
            return (
                content.message(message, **{"creature": creature} | values)
                if own is None
                else fill(own, {"creature": creature})
            )

        match event:
            case events.Entered(who=who):
                if by := self._commander(who):
                    yield line(self._agreeing("foe_sends", who), own_lines.enter, creature=plain, trainer=by)
                else:
                    yield line("go") if creature == plain else line("wild_appears", creature=self.roster.bare_name(who))
            case events.Left(who=who, forced=forced):
                if not forced and (by := self._commander(who)):
                    yield line(self._agreeing("foe_recalls", who), own_lines.leave, creature=plain, trainer=by)
                else:
                    yield line("dragged_out" if forced else "come_back")
            case events.MoveUsed(move=move):
                yield line("used_move", move=content.moves[move].name)
            case events.Struck(critical=critical, effectiveness=effectiveness):
                notes = ["critical"] * critical + {1: ["effective"], 0: [], -1: ["resisted"]}[effectiveness]
                yield " ".join(map(line, notes))
            case events.DecoyStruck(critical=critical, effectiveness=effectiveness):
                notes = ["critical"] * critical + {1: ["effective"], 0: [], -1: ["resisted"]}[effectiveness]
                yield " ".join(map(line, ["decoy_struck", *notes]))
            case events.MoveBorrowed(move=move):
                yield line("move_borrowed", move=content.moves[move].name)
            case events.DecoyChanged(hp=hp):
                yield line("decoy_made" if hp else "decoy_broken")
            case events.StruckTimes(count=count):
                yield line("hit_times", count=count) if count > 1 else ""
            case events.Hurt(origin="recoil"):
                yield line("recoil")
            case events.Hurt(origin=origin, source=source):
                own = self._own_line(origin, source, "hurt")
                yield line("hurt", own, source=self.source_name(origin, source))
            case events.Healed(amount=amount):
                yield line("healed", amount=self.health(event.who, amount))
            case events.Note(what="fainted"):
                yield line("note_fainted", own_lines.faint)
            case events.Note(what=what):
                yield line(f"note_{what}")
            case events.Stopped(origin=origin, source=source):
                own = self._own_line(origin, source, "stop")
                yield line(
                    "restricted" if origin == "move" else "stopped", own, source=self.source_name(origin, source)
                )
            case events.Activated(origin=origin, source=source):
                yield line("activated", source=self.source_name(origin, source))
            case events.StageChanged(stat=stat, change=change):
                yield line(
                    f"stat_{'rose' if change > 0 else 'fell'}{'_far' * (abs(change) > 1)}",
                    stat=content.stats[stat].name,
                )
            case events.StatPicked(stat=stat):
                yield line("stat_picked", stat=content.stats[stat].name)
            case events.ValueChanged():
                yield self._value_line(event)
            case events.StatusStarted(status=status):
                yield line("status_started", content.statuses[status].lines.start, status=content.statuses[status].name)
            case events.StatusEnded(status=status):
                name = content.statuses[status].name
                yield line(
                    "status_ended",
                    content.statuses[status].lines.end,
                    status=name if content.translations.language else name.lower(),
                )
            case events.TypesChanged(types=types):
                yield (
                    line("types_changed", types="/".join(content.types[each].name for each in types))
                    if types
                    else line("types_lost")
                )
            case events.AbilityChanged(ability=ability):
                yield (
                    line("ability_changed", ability=content.abilities[ability].name)
                    if ability
                    else line("ability_lost")
                )
            case events.ItemChanged(item=item, how=how):
                yield line(f"item_{how}", item=content.items[item].name)
            case events.ItemUsed(who=who, item=item):
                by = self._commander(who) or (creature if creature != plain else "")
                used = self._agreeing("foe_used_item", who) if by else "used_item"
                yield line(used, item=content.items[item].name, trainer=by)
            case events.EntryUsed(entry=full):
                entry = content.battle_entries[full]
                is_shared = entry.anyone or entry.trainers
                yield line("creature_used_entry" if is_shared else "used_entry", entry.line, entry=entry.name)
            case events.Thrown(result=result):
                yield line(f"throw_{result}", creature=plain)
            case events.Transformed(transformation=full, active=active):
                record = content.transformations[full]
                yield line("transformed", record.line, transformation=record.name) if active else line("reverted")
            case events.FormChanged(who=who, form=key):
                yield line("form_changed", form=form) if (form := self._form_name(who, key)) else line("reverted")
            case events.Copied(model=model):
                yield line("copied", model=self.name(model))
            case events.Unmasked(who=who):
                yield line("unmasked", name=name_of(content, self.roster.creatures[who]))
            case events.Revealed(item=item, ability=ability, moves=moves):
                yield line("revealed_item", item=content.items[item].name) if item else ""
                yield line("revealed_ability", ability=content.abilities[ability].name) if ability else ""
                yield (
                    line("revealed_moves", moves=", ".join(content.moves[each].name for each in moves)) if moves else ""
                )
            case events.ExperienceGained(shared=True):
                # One line serves all who only watched, or each knockout would cost a line per party member.
                yield "" if self._share_told else line("shared_experience")
            case events.ExperienceGained(amount=amount):
                yield line("gained_experience", amount=amount)
            case events.LevelReached(level=level, learned=learned):
                yield line("level_reached", level=level)
                yield from (line("move_learned", move=content.moves[move].name) for move in learned)
