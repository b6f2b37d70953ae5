"""The melody of a phrase: motifs fitted to its chords, with a cadence on every fourth bar and on the last."""

from tallgrass.model.media.notation import OCTAVE
from tallgrass.model.media.sound import Phrase
from tallgrass.model.rng import Rng
from tallgrass.music.keys import FIFTH, THIRD, Key, nearest
from tallgrass.music.motifs import Gesture, invent_motif
from tallgrass.music.score import MelodyNote

_LINE_BARS = 4
_REACH = 4
"""How many degrees the melody strays from its centre before it turns back."""
_LEAD_INS = {"calm": ((), (2,)), "steady": ((2,), (1, 1)), "busy": ((1, 1),)}


class TuneWriter:
    def __init__(self, key: Key, phrase: Phrase, bar_steps: int, harmonized: bool) -> None:
        self._key = key
        self._phrase = phrase
        self._bar_steps = bar_steps
        # A third above a chord's fifth is outside the chord, so a harmonized melody does not dwell there.
        self._stable = (0, THIRD) if harmonized else (0, THIRD, FIFTH)
        self._centre = nearest(key.scale, OCTAVE + phrase.lift)

    def write(self, rng: Rng) -> list[MelodyNote]:
        """Writes lines of four bars. Each opens with the same two motifs; in every second line the third bar is new."""
        pace, chords = self._phrase.pace, self._phrase.chords
        call, answer, turn = (invent_motif(pace, self._bar_steps, direction, rng) for direction in (1, -1, 1))
        melody: list[MelodyNote] = []
        for bar, chord in enumerate(chords):
            line, place = divmod(bar, _LINE_BARS)
            degree = melody[-1].degree if place else self._centre
            last = bar == len(chords) - 1
            if last or place == _LINE_BARS - 1:
                notes = self._cadence(degree, chord - 1, last, rng.pick(_LEAD_INS[pace]))
            else:
                notes = self._fit((call, answer, turn if line % 2 else call)[place], degree, chord - 1)
            melody += [note._replace(step=note.step + bar * self._bar_steps) for note in notes]
        return melody

    def _fit(self, motif: list[Gesture], degree: int, root: int) -> list[MelodyNote]:
        notes = []
        for step, steps, move in motif:
            if abs(self._key.moved(degree, move) - self._centre) > _REACH:
                move = abs(move) if degree < self._centre else -abs(move)
            target = self._key.moved(degree, move)
            if step % 4 == 0 or steps > 2:
                # Strong and long notes snap to the chord, but not back to the previous note, which would flatten the
                # contour.
                stable = self._key.in_chord(root, self._stable)
                target = nearest([option for option in stable if option != degree or not move], target + move / 10)
            degree = target
            notes.append(MelodyNote(step, steps, degree))
        return notes

    def _cadence(self, degree: int, root: int, last: bool, lead_in: tuple[int, ...]) -> list[MelodyNote]:
        """A closing bar that steps onto a long note. In the last bar that is the chord's root, if the scale has it."""
        roots = self._key.in_chord(root, (0,)) if last else []
        goal = nearest(roots or self._key.in_chord(root, self._stable), (degree + self._centre) / 2)
        side = 1 if degree >= goal else -1
        notes, step = [], 0
        for index, steps in enumerate(lead_in):
            notes.append(MelodyNote(step, steps, self._key.moved(goal, side * (len(lead_in) - index))))
            step += steps
        # The bar's last step is a rest.
        return [*notes, MelodyNote(step, self._bar_steps - step - 1, goal)]
