import pytest

from tallgrass.game.loading import check
from tallgrass.model.scripts import Variable
from tallgrass.state.progress import Progress
from tallgrass.state.renames import follow_renames
from tallgrass.state.values import number_of, read_value, shown, write_value
from tallgrass.story.context import ScriptContext
from tests.games import write_pack

RECORDS = """
values:
  karma: {start: 3, least: -5, most: 9}
  difficulty: {of: setting, options: [gentle, usual, very_hard], start: usual}
  pace: {options: {slow: {name: Snail, number: 50}, fast: {name: Hare, number: 200}}}
  planted: {of: entity, holds: items}
  weight: {of: species, start: 1}
  lit: {of: map, holds: flag, start: yes}
patch:
  creatures: {pebble: {values: {weight: 12}}}
  values: {difficulty: {options: {unfair: {name: Unfair}}}}
"""


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    pack = write_pack(tmp_path_factory.mktemp("values"), RECORDS, "tiny_game")
    with (pack / "pack.yaml").open("a") as manifest:
        manifest.write("renames: {values: {luck: karma, sown: planted}}\n")
    outcome = check("tiny_game", [pack])
    assert outcome.problems == []
    return outcome.content


def test_a_value_is_clamped_and_is_not_stored_at_its_start(content):
    table = {}
    for written, kept in ((99, {"trial:karma": 9}), (-99, {"trial:karma": -5}), (3, {}), (0, {"trial:karma": 0})):
        write_value(content, table, "trial:karma", written)
        assert table == kept
    assert (read_value(content, {}, "trial:karma"), read_value(content, {}, "trial:lit")) == (3, 1)


def test_options_have_names_and_numbers_and_a_patch_adds_more(content):
    assert [number_of(content, "trial:difficulty", each) for each in ("gentle", "very_hard", "unfair")] == [0, 2, 3]
    assert (shown(content, "trial:difficulty", "very_hard"), shown(content, "trial:pace", "fast")) == (
        "Very hard",
        "Hare",
    )
    assert number_of(content, "trial:pace", read_value(content, {}, "trial:pace")) == 50


def test_what_the_packs_no_longer_allow_reads_as_the_start_and_is_kept(content):
    table = {"trial:difficulty": "gone", "trial:planted": "away:seed", "trial:karma": "words", "trial:flag": "words"}
    before = dict(table)
    assert [read_value(content, table, full) for full in table] == ["usual", "", 3, 0]
    assert table == before


def test_each_entity_has_its_own_values(content):
    progress, planted = Progress("Mo", content.start), Variable("entity", "trial:planted")
    first, second = (ScriptContext(content, progress, entity=name) for name in ("trial:first", "trial:second"))
    first.assign(planted, "tiny_game:berry")
    assert (first.shown(planted), second.read(planted)) == ("Berry", "")
    first.assign(planted, "")
    assert progress.entity_flags == {}


def test_stored_values_follow_renames(content):
    progress = Progress("Mo", content.start, flags={"trial:luck": -2})
    progress.entity_flags = {"tiny_game:field": {"trial:plot": {"trial:sown": "tiny_game:berry"}}}
    follow_renames(content, progress)
    assert progress.flags == {"trial:karma": -2}
    assert progress.entity_flags == {"tiny_game:field": {"trial:plot": {"trial:planted": "tiny_game:berry"}}}


def test_faulty_declarations_and_literals_are_reported_where_they_stand(tmp_path):
    records = """
    values:
      a: {holds: itemz}
      b: {options: [up, down], start: dwon}
      c: {least: 5, most: 2}
      d: {show: bar}
      e: {of: item, most: 10}
      f: {of: species, holds: moves}
      g: {holds: text, most: 4}
    patch:
      items: {berry: {values: {e: 11}}}
      moves: {tackle: {values: {e: 1}}}
      creatures: {pebble: {values: {f: takle}}}
    """
    problems = check("tiny_game", [write_pack(tmp_path, records, "tiny_game")]).problems
    assert [(each.place.line, each.message, each.hint[:20]) for each in problems] == [
        (2, "a value cannot hold 'itemz'", "Did you mean 'items'"),
        (3, "'b' has no option 'dwon'", "Did you mean 'down'?"),
        (4, "'least' is more than 'most'", "'least' is 0 unless "),
        (5, "a bar needs a 'most'", "Add 'most: …', or wr"),
        (8, "only a number has a 'most'", "Leave it out."),
        (10, "'e' must be 0 to 10", "Its 'least' and 'mos"),
        (11, "'e' is declared with 'of: item', so it cannot be given here", "This takes values wi"),
        (12, "there is no move 'takle'", "Did you mean 'tackle"),
    ]
