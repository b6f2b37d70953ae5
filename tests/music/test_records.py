import pytest
from pydantic import ValidationError

from tallgrass.model.media.sound import pitch_of
from tests.music.samples import sound_with, track_with


def test_notes_are_midi_numbers() -> None:
    assert [pitch_of(note) for note in ("C4", "A4", "F#3", "Bb5", "Cb4")] == [60, 69, 54, 82, 59]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"key": "H4"}, "such as C4"),
        ({"key": "C8"}, "from C3 to C6"),
        ({"drums": {"kick": "boom"}}, "x is a hit"),
        ({"drums": {"kick": " "}}, "x is a hit"),
        ({"form": ["chorus"]}, "'chorus', which is not one of its phrases"),
        ({"intro": ["start"]}, "'start', which is not one of its phrases"),
        ({"phrases": {"a": {"varies": "b"}}}, "'b', which is not one of its phrases"),
        ({"phrases": {"a": {"varies": "a"}}}, "itself a variation"),
        ({"phrases": {"a": {"chords": []}}}, "at least 1"),
        ({"tempo": "40", "bars": "128"}, "over 600 seconds"),
    ],
)
def test_a_track_that_cannot_be_played_is_refused(fields: dict[str, object], message: str) -> None:
    with pytest.raises(ValidationError, match=message):
        track_with(**fields)


def test_an_overlong_sound_is_refused() -> None:
    with pytest.raises(ValidationError, match="over 5 seconds"):
        sound_with(notes=["C4", "C4"], seconds="3")
