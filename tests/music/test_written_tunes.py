import pytest

from tallgrass.game.loading import ContentError
from tallgrass.music.composer import compose
from tests.games import with_pack


def written(folder, tune, chords="[1]", more="", fields=""):
    text = f"""
        tracks:
          song:
            form: [a]
            {fields}
            phrases:
              a:
                chords: {chords}
                tune: {tune}
                {more}
    """
    return with_pack(folder, text).tracks["trial:song"]


def test_marks_give_pitch_and_length(tmp_path):
    lead = compose(written(tmp_path, "1-3. ^4_7,1''- | -(56)(-.).- (123)..", "[1, 1]")).part("lead")
    assert [note.pitch for note in lead] == [60, 64, 66, 58, 84, 67, 69, 60, 62, 64]
    assert [note.step for note in lead] == pytest.approx([0, 2, 4, 5, 6, 9, 9.5, 13, 13 + 1 / 3, 13 + 2 / 3])
    assert [note.steps for note in lead] == pytest.approx([2, 1, 1, 1, 3, 0.5, 1, 1 / 3, 1 / 3, 1 / 3])


def test_a_bars_chord_follows_a_sharp_unless_it_only_passes(tmp_path):
    score = compose(written(tmp_path, "^7--- ---- | 7^7-- ----", "[5, 5]", fields="scale: natural_minor"))
    chords = [{note.pitch % 12 for note in score.part("backing") if note.step == step} for step in (0, 8)]
    assert chords == [{7, 11, 2}, {7, 10, 2}]


def test_the_harmony_keeps_to_the_chord_below_and_a_descant_sits_above(tmp_path):
    score = compose(written(tmp_path, "1'-5- 3---", more="descant: 5--- ----", fields="harmony: true"))
    assert [note.pitch for note in score.part("harmony")] == [67, 64, 60]
    assert [(note.instrument, note.pitch) for note in score.part("descant")] == [("bell", 79)]


def test_a_variation_changes_only_what_it_names(tmp_path):
    text = """
        tracks:
          song:
            form: [b]
            phrases:
              a: {chords: [1], tune: 1-3- 5---, lead: harp}
              b: {varies: a, octave: 1}
    """
    lead = compose(with_pack(tmp_path, text).tracks["trial:song"]).part("lead")
    assert [(note.instrument, note.pitch) for note in lead] == [("harp", 72), ("harp", 76), ("harp", 79)]


def test_a_reloaded_track_equals_itself_until_its_tune_is_edited(tmp_path):
    first, again, edited = (written(tmp_path, tune) for tune in ("1--- ----", "1--- ----", "2--- ----"))
    assert first == again != edited


@pytest.mark.parametrize(
    ("tune", "line", "column", "message"),
    [
        ("1-3- 8---", 8, 20, "'8' does not belong"),
        ("1-3- ^---", 8, 20, "'^' does not belong"),
        ("1-3- 5--", 8, 15, "should have 8 steps, but has 7"),
        ("--1- ----", 8, 15, "no note before"),
        ("1(23 ----", 8, 16, "and then ')'"),
        ("1()- ----", 8, 16, "and then ')'"),
        ("1'''--- ----", 8, 15, "2 octaves"),
        (".... ....", 8, 15, "no notes"),
        ("1--- ---- | 1--- ----", 8, 15, "bars (2) do not match its phrase's chords (1)"),
        ("1|" * 17, 8, 47, "16 bars at most"),
        (f"|\n{' ' * 18}1--- ----\n{' ' * 18}1--- --x-", 10, 18, "'x' does not belong"),
    ],
)
def test_a_mistake_is_reported_where_it_stands(tmp_path, tune, line, column, message):
    with pytest.raises(ContentError) as refused:
        written(tmp_path, tune)
    (problem,) = (each for each in refused.value.outcome.problems if each.severity == "error")
    assert (problem.code, problem.place.line, problem.place.column) == ("bad-tune", line, column)
    assert message in problem.message
