"""The phase that plays a script's part in a battle: its lines and questions, and its changes of scene."""

from typing import Any

from tallgrass.battle.state import events
from tallgrass.model.media.sound import PlaySound
from tallgrass.ui.battle.display import figure_of
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.battle.text.commanders import trainers_of
from tallgrass.ui.toolkit.canvas import Canvas
from tallgrass.ui.toolkit.dialogue import DialogueScreen
from tallgrass.ui.toolkit.motion import Animation, tween
from tallgrass.world.prompts import Say

STAGED = (events.Said, events.BackdropChanged, events.MusicChanged, events.SoundPlayed, events.Joined)


class Staging(Performance):
    _speaking = False

    def play(self) -> Show:
        battle = self.shared.battle
        while battle.events and isinstance(battle.events[0], STAGED):
            yield from self._stage(battle.events[0])
            battle.events.popleft()
        if not battle.events and battle.scripts and battle.scripts.question:
            battle.scripts.answer((yield from self._speak(*battle.scripts.question)))
        yield from self.step_aside()
        return Step.PLAYBACK

    def _stage(self, event: events.Event) -> Animation:
        match event:
            case events.Said() if not self.shared.battle.scripts:
                # A replay waits for no button.
                yield from self._show_speaker(event.speaker)
                yield from self.narrate(event, 70)
            case events.Said(answer=None):
                yield from self._speak(event)
            case events.BackdropChanged(backdrop=backdrop):
                yield from tween(self.display, 12, curtain=1)
                self.shared.battle.backdrop = backdrop
                yield from tween(self.display, 12, curtain=0)
            case events.MusicChanged(track=track):
                self.shared.music.track = track
            case events.SoundPlayed(sound=sound):
                self.ui.cues.append(PlaySound(sound))
            case events.Joined(who=who, party=party, creature=creature):
                self.display.figures[who] = figure_of(self.content, who, party, creature)
                yield from self.narrate(event)

    def _show_speaker(self, speaker: str) -> Animation:
        """An opposing trainer steps in while they speak, by their whole name or by one word of it."""
        foes = trainers_of(self.content, self.shared.setup, 1 - self.shared.setup.viewer)
        return self.step_in([each for each in foes if speaker and speaker in (each.name, *each.name.split())][:1])

    def _speak(self, said: events.Said, options: tuple[str, ...] = ()) -> Any:
        """Opens the map's own text box, and returns the option that is chosen in it."""
        self.shared.line = None
        yield from self.display.settled()
        yield from self._show_speaker(said.speaker)
        answers: list[int | None] = []
        self._speaking = True
        self.ui.open(
            DialogueScreen(self.ui, Say(said.text, said.speaker, options, said.look, said.mood)), answers.append
        )
        while not answers:
            yield
        self._speaking = False
        return answers[0]

    def draw(self, canvas: Canvas) -> None:
        if not self._speaking:
            super().draw(canvas)
