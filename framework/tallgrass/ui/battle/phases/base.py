"""What the phases share, and the two kinds of phase."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.battle.engine.changing.disguises import as_seen_by
from tallgrass.battle.engine.choices import WAIT, is_free_entry, is_legal, legal_choices, made_by, move_targets
from tallgrass.battle.engine.fighters import creature_of
from tallgrass.battle.engine.forecast import moves_as_made, once_transformed
from tallgrass.battle.state.battle import FALLBACK, BattleState, Choice, Fighter
from tallgrass.battle.state.events import Event, Seat
from tallgrass.battle.state.setup import Setup
from tallgrass.model.adventure import BattleCommand
from tallgrass.model.ids import Id
from tallgrass.model.places import Trainer
from tallgrass.state.creature import Creature, name_of
from tallgrass.ui.battle.display import Display
from tallgrass.ui.battle.layout import MENU_HEIGHT, Places
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.text.commanders import commander_name
from tallgrass.ui.battle.text.narration import Narrator
from tallgrass.ui.battle.text.roster import lettered
from tallgrass.ui.battle.trainers import Entrance, pictures_of
from tallgrass.ui.toolkit.buttons import Button
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.motion import Animation, Typewriter, tween
from tallgrass.ui.toolkit.stack import Ui
from tallgrass.world.components import Battle, Music

READING_TICKS = 38
_COMMANDS: dict[str, BattleCommand] = {"move": "fight", "switch": "switch", "item": "bag", "flee": "flee"}
Show = Generator[None, None, Step | None]


@dataclass
class Shared:
    ui: Ui
    battle: Battle
    music: Music
    display: Display
    narrator: Narrator
    close: Callable[[], None]
    open_teams: bool = False
    """Whether the inspector shows all about the foes, and not only what has been seen."""
    line: Typewriter | None = None
    slot: int = 0
    """The move that is waiting for its target."""
    transform: Id | None = None
    """The transformation that goes with that move."""
    submenu: Id = ""
    """The submenu whose entries are being chosen from."""
    remembered: dict[tuple[Step, Seat], int] = field(default_factory=dict)
    """The last cursor index of each creature's menus."""

    @property
    def position(self) -> int:
        """The battle position whose choice is being entered."""
        return self.battle.asking[0]

    @property
    def fighter(self) -> Fighter:
        fighter = self.battle.state.active[self.position]
        assert fighter
        return fighter

    @property
    def setup(self) -> Setup:
        return self.battle.state.setup

    @property
    def owner(self) -> int:
        """The party that is choosing."""
        return self.battle.state.layout.owners[self.position]

    @property
    def commander(self) -> str:
        """The name of the player who is choosing, where there are several."""
        return commander_name(self.ui.content, self.setup, self.owner)

    @property
    def made(self) -> list[Choice]:
        """What the same party has already chosen in this step."""
        return made_by(self.battle.state, self.owner, self.battle.choices)

    @property
    def bag(self) -> dict[Id, int]:
        """The choosing party's items, less those that it has chosen to use in this step."""
        promised = [each.item for each in self.made]
        return {item: count - promised.count(item) for item, count in self.battle.state.bags[self.owner].items()}

    @property
    def members(self) -> list[int]:
        """The choosing party's members, as indexes in its side's team."""
        return [each.seat.member for each in self.battle.state.teams[self.position & 1] if each.party == self.owner]

    @property
    def party(self) -> list[Creature]:
        fighters = map(self.battle.state.teams[self.position & 1].__getitem__, self.members)
        return list(map(self._as_listed, fighters))

    def _as_listed(self, fighter: Fighter) -> Creature:
        """With the item that it holds now, and the letter that it has on the field."""
        content, creature = self.ui.content, creature_of(self.ui.rules, fighter)
        name = name_of(content, creature)
        if (called := lettered(content, self.display.letters, fighter.seat, name)) != name:
            creature = replace(creature, nickname=called)
        return replace(creature, item=fighter.item.id if fighter.item else None)

    @property
    def can_take_back(self) -> bool:
        return any(each != WAIT for each in self.made)

    def point_at_chooser(self) -> None:
        """Marks the creature that is being chosen for, if it might be another."""
        is_one_of_several = self.display.formation.slots[self.position & 1] > 1
        self.display.pointed = self.position if is_one_of_several or self.commander else None

    def take_back(self) -> None:
        """Undoes the choosing party's latest choice, and any waits that were entered for it since."""
        choices, owners, owner = self.battle.choices, self.battle.state.layout.owners, self.owner
        for position in [at for at in reversed(choices) if owners[at] == owner]:
            if choices.pop(position) != WAIT:
                return

    def foreseen(self) -> BattleState:
        """The state as the chooser knows it, once the chosen transformation has happened."""
        state = as_seen_by(self.battle.state, self.position & 1)
        return once_transformed(self.ui.rules, state, self.position, self.transform) if self.transform else state

    def targets(self) -> list[int]:
        """The positions that the chosen move can target, allowing for a transformation that changes its aim."""
        state = self.foreseen()
        fighter = state.active[self.position]
        assert fighter
        made = moves_as_made(self.ui.rules, fighter)
        if self.slot == FALLBACK or made[self.slot].aim == fighter.moves[self.slot].aim:
            return move_targets(state, fighter, self.slot)
        return move_targets(state, fighter, FALLBACK) if made[self.slot].aim == "foe" else []

    def refusal(self, kind: str) -> str:
        """Why a battle rule forbids this kind of choice now, if one does. Moves are allowed when nothing else is."""
        state = self.battle.state
        if kind not in _COMMANDS or state.request.kind != "act":
            return ""
        why = self.battle.forbidden.get(_COMMANDS[kind], "")
        if why and kind == "move":
            others = (each for each in self._legal() if each.kind != "move")
            return why if any(map(self.allows, others)) else ""
        return why

    def _legal(self) -> list[Choice]:
        return legal_choices(self.ui.rules, self.battle.state, self.position, self.battle.choices)

    def allows(self, choice: Choice) -> bool:
        if choice.item in self.battle.refused_items or self.refusal(choice.kind):
            return False
        return is_legal(self.ui.rules, self.battle.state, self.position, choice, self.battle.choices)

    def allowed(self) -> list[Choice]:
        """All that the player may choose. There is always something."""
        return list(filter(self.allows, self._legal()))

    def submit(self, choice: Choice) -> Step:
        if choice.kind == "item" and choice.item and is_thrown(self.ui.rules, choice.item):
            self.battle.last_thrown = choice.item
        self.battle.choices[self.position] = choice
        if is_free_entry(self.ui.rules, choice):
            # It happens at once, and the reducer drops whatever else is chosen.
            self.battle.choices = dict.fromkeys(self.battle.state.request.positions, WAIT) | self.battle.choices
        return Step.PLAYBACK


class BasePhase:
    """A phase that waits for buttons, or for another screen to set `next`."""

    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.ui = shared.ui
        self.content = shared.ui.content
        self.display = shared.display
        self.next: Step | None = None

    def enter(self) -> Step | None:
        return None

    def exit(self) -> None:
        self.display.pointed = None

    def press(self, button: Button) -> Step | None:
        return None

    def tick(self) -> Step | None:
        return self.next

    def draw_overhead(self, canvas: Canvas) -> int:
        """Draws what goes above the far creatures. Returns its bottom edge, which the fields' tags stay under."""
        return 0

    def mark(self, canvas: Canvas, places: Places) -> None:
        """Makes parts of the field answer the mouse."""

    def draw(self, canvas: Canvas) -> None:
        top = canvas.height - MENU_HEIGHT + 3
        canvas.panel(3, top, canvas.width - 6, MENU_HEIGHT - 6)
        with canvas.lettered(self.ui.prose):
            for row, text in enumerate(self.shared.line.lines if self.shared.line else ()):
                canvas.text(text, 13, top + 8 + 14 * row)


class Performance(BasePhase):
    """A phase that runs the animation `play`, whose return value is the next step."""

    def play(self) -> Show:
        raise NotImplementedError

    def enter(self) -> Step | None:
        self._hurried = False
        self._show = self.play()
        return self.tick()

    def press(self, button: Button) -> Step | None:
        self._hurried |= button in (Button.CONFIRM, Button.CANCEL)
        return None

    def tick(self) -> Step | None:
        try:
            return next(self._show)
        except StopIteration as stop:
            step: Step | None = stop.value
            return step

    def say(self, text: str, linger: int = READING_TICKS) -> Animation:
        """Types out a line. One button press completes it, and a second moves on."""
        self.shared.line = line = Typewriter(self.ui.prose, text, self.ui.width - 26, 2 // self.ui.prose.scale)
        waited, self._hurried = 0, False
        while True:
            yield
            hurried, self._hurried = self._hurried, False
            waited = 0 if line.typing else waited + 1
            if line.finished and (hurried or waited > linger):
                return
            if hurried or (not line.finished and waited > 2 * READING_TICKS):
                line.hurry()
            line.tick(self.ui.settings.text_speed)

    def step_in(self, trainers: Sequence[Trainer], near: bool = False) -> Animation:
        """Brings trainers into view, once any others have left it."""
        display, pictures = self.display, pictures_of(self.content, trainers)
        if display.entrance and (display.entrance.pictures, display.entrance.near) != (pictures, near):
            yield from tween(display.entrance, 12, falling=True, presence=0)
            display.entrance = None
        if pictures and not display.entrance:
            is_taken = any(display.formation.is_near(at) == near for at in display.field_of)
            display.entrance = Entrance(pictures, near, is_taken)
            yield from tween(display.entrance, 16, presence=1)

    def step_aside(self) -> Animation:
        return self.step_in(())

    def narrate(self, event: Event, linger: int = READING_TICKS) -> Animation:
        for text in self.shared.narrator.lines(event):
            yield from self.say(text, linger)
