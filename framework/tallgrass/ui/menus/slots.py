"""Choosing a slot to save to, or to load."""

from collections.abc import Callable
from functools import partial

from tallgrass.model.problems import UserError
from tallgrass.packs.content import Content
from tallgrass.state.creature import Creature
from tallgrass.state.looks import look_of
from tallgrass.state.progress import TICKS_PER_SECOND, Progress
from tallgrass.state.snapshot import Snapshot
from tallgrass.storage.faults import NewerFormat
from tallgrass.storage.saves import AUTOSAVE, SLOTS, SaveSlot, save_slots
from tallgrass.ui.toolkit import widgets
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.cards import level_label
from tallgrass.ui.toolkit.dialogue import confirm, tell
from tallgrass.ui.toolkit.lists import ListScreen, Row
from tallgrass.ui.toolkit.stack import Ui


def time_played(ui: Ui, progress: Progress) -> str:
    hours, minutes = divmod(progress.ticks // TICKS_PER_SECOND // 60, 60)
    return ui.content.message("time_played", hours=hours, minutes=f"{minutes:02}")


def _peek(slot: SaveSlot) -> Progress | UserError | None:
    try:
        return slot.read().progress if slot.used else None
    except UserError as error:
        return error


class SlotScreen(ListScreen):
    list_width = 150

    def __init__(self, ui: Ui, title: str, slots: list[SaveSlot]) -> None:
        super().__init__(ui, ui.content.message(title))
        self.slots = slots
        self.contents = [_peek(slot) for slot in slots]

    def rows(self) -> list[Row]:
        message, rows, earlier = self.content.message, [], 0
        for slot, held in zip(self.slots, self.contents, strict=True):
            fault = "slot_newer" if isinstance(held, NewerFormat) else "slot_damaged" if held else "slot_empty"
            if slot.name in (*SLOTS, AUTOSAVE):
                name = message("slot", number=slot.name) if slot.name in SLOTS else message("slot_auto")
            else:
                earlier += 1
                name = message("slot_earlier") if earlier == 1 else message("slot_earlier_numbered", number=earlier)
            rows.append(Row(name, held.name if isinstance(held, Progress) else message(fault)))
        return rows

    def draw_card(self, canvas: Canvas, index: int, x: int, y: int, width: int, height: int) -> None:
        content, held, left, room = self.content, self.contents[index], x + 10, width - 20
        canvas.panel(x, y, width, height)
        if not isinstance(held, Progress):
            canvas.paragraph(
                self.ui.explain(held) if held else content.message("slot_empty"),
                left,
                y + 8,
                room,
                (height - 16) // 12,
                canvas.theme.muted,
            )
            return
        place = content.maps.get(held.location.map)
        canvas.text(held.name, left, y + 8, room=room)
        canvas.text(place.name if place else "", left, y + 21, canvas.theme.muted, room=room)
        facts = [content.message("slot_facts", time=time_played(self.ui, held), caught=len(held.caught))]
        facts += [content.message("slot_badges", badges=len(held.badges))] if content.badges else []
        canvas.paragraph("  ·  ".join(facts), left, y + 38, room, 2)
        for place_in_row, creature in enumerate([each for each in held.party if _is_known(content, each)][:6]):
            middle, feet = left + room * (2 * (place_in_row % 3) + 1) // 6, y + 100 + place_in_row // 3 * 54
            widgets.icon(canvas, content, look_of(content, creature), middle, feet)
            canvas.text(level_label(content, creature), middle, feet + 3, canvas.theme.muted, align=0.5)


def _is_known(content: Content, creature: Creature) -> bool:
    return creature.species in content.creatures and (not creature.dormant or creature.dormant in content.dormancies)


def open_slot(ui: Ui, slot: SaveSlot, play: Callable[[Snapshot, SaveSlot], None]) -> None:
    """Loads a slot and calls `play`. If the save is damaged, shows the error and offers its backup."""
    try:
        snapshot = slot.read()
    except UserError as error:
        try:
            backup = None if isinstance(error, NewerFormat) else slot.read(backup=True)
        except UserError:
            backup = None
        question = ui.content.message("ask_backup")
        tell(ui, ui.explain(error), lambda _: confirm(ui, question, lambda: play(backup, slot)) if backup else None)
    else:
        play(snapshot, slot)


class LoadScreen(SlotScreen):
    def __init__(self, ui: Ui, play: Callable[[Snapshot, SaveSlot], None]) -> None:
        super().__init__(ui, "load_game", [slot for slot in save_slots(ui.content, ui.home) if slot.used])
        self._play = play

    def pick(self, index: int) -> None:
        open_slot(self.ui, self.slots[index], self._play)


class SaveScreen(SlotScreen):
    """Closes with the name of the slot that was written, or None."""

    def __init__(self, ui: Ui, snapshot: Snapshot, own: str | None) -> None:
        """`own` is the slot where this game was last saved or loaded, on which the cursor starts."""
        super().__init__(ui, "choose_slot", [slot for slot in save_slots(ui.content, ui.home) if slot.name in SLOTS])
        self._snapshot = snapshot
        self.cursor.index = min(
            range(len(self.slots)), key=lambda at: (self.slots[at].name != own, bool(self.contents[at]))
        )

    def pick(self, index: int) -> None:
        self._save(index, "")

    def _save(self, index: int, agreed: str) -> None:
        """`agreed` is the digest of a save that the player has agreed to replace."""
        slot = self.slots[index]
        try:
            if not self.ui.saver.save(slot, self._snapshot, agreed):
                self.contents[index] = _peek(slot)
                question = self.content.message("ask_overwrite")
                confirm(self.ui, question, partial(self._save, index, slot.digest), safe=True)
                return
        except UserError as error:
            self.ui.sound("refuse")
            tell(self.ui, self.content.message("save_failed", reason=self.ui.explain(error)))
        else:
            self.ui.sound("save")
            self.close(slot.name)
            tell(self.ui, self.content.message("saved"))
