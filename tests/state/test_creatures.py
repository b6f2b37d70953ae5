"""What makes one creature differ from another: specs, attributes, looks, forms, dormancy and stashes."""

from collections import Counter
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from tallgrass import UserError
from tallgrass.api.content import Content
from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.fighters import held_form, new_fighter
from tallgrass.battle.state.events import Seat
from tallgrass.game.loading import check
from tallgrass.model.fields import Picture
from tallgrass.model.media.creature_pictures import Recolour
from tallgrass.model.media.recolouring import recoloured
from tallgrass.model.rng import Rng
from tallgrass.model.specs import CreatureSpec
from tallgrass.state import growth
from tallgrass.state.creature import ability_of, health_of, name_of, stats_of, types_of
from tallgrass.state.looks import CreatureLook, look_of, marks_of, pictures_of
from tallgrass.state.missing_content import fit_to_packs
from tallgrass.state.progress import Progress
from tallgrass.state.specs import make_creature
from tallgrass.state.teams.drafting import random_members
from tallgrass.state.teams.legality import breaches
from tallgrass.state.teams.reading import read_teams
from tallgrass.state.teams.team import Team
from tallgrass.state.teams.writing import team_text
from tests.games import content_of, with_pack, write_pack

RECORDS = """
attributes:
  coat:
    name: Coat
    kind: choice
    backfill: true
    options:
      plain: {name: Plain, weight: 9, hidden: true}
      gold: {name: Gold, mark: dot.png, recolour: {hue: 120}}
      royal: {name: Royal, weight: 0}
  talent: {name: Talent, kind: per_stat, most: 9}
values:
  trust: {of: creature, start: 5, most: 20}
growth_curves:
  slow: 100 * level
move_lists:
  tutor: {everyone: [growl], by_type: [water_jet, rock_throw]}
  heirloom: {}
dormancies:
  egg: {name: Egg, hides: true, sprite: dot.png}
stashes:
  pen: {size: 2}
specs:
  prize:
    creature: pebble
    level: 9
    moves: [spores]
    ability: rooted
    item: berry
    form: Wet
    nickname: Flint
    attributes: {coat: royal, talent: {hp: 7}}
    values: {trust: 12}
    hp: 3
    status: poison
  unhatched: {creature: sprout, dormant: egg, nickname: Secret, attributes: {coat: gold}}
patch:
  creatures:
    pebble:
      abilities: {sturdy: 3, rooted: 1}
      growth: slow
      wild_items: {berry: 50%, potion: 10%}
      teachable: {heirloom: [spores]}
      forms:
        wet: {name: Wet, types: [water], stats: {speed: 200}, sprite: dot.png}
    crag:
      abilities: {replace: {rooted: 1, sturdy: 1}}
      ability: rooted
      forms:
        wet: {name: Wet, types: [water]}
    flurry:
      odds: {coat: {royal: 1}}
    sprout:
      variants: {coat: {gold: {sprite: dot.png}}}
"""


def png(colour):
    Image.new("RGBA", (4, 4), colour).save(data := BytesIO(), "PNG")
    return data.getvalue()


FILES = {"records.yaml": RECORDS, "dot.png": png("red"), "dot_icon.png": png("blue")}


@pytest.fixture(scope="module")
def content(tmp_path_factory):
    return with_pack(tmp_path_factory.mktemp("creatures"), FILES, "tiny_game")


def make(content, name, seed=0, wild=False, **fields):
    spec = content.specs.get(f"trial:{name}") or CreatureSpec(creature=f"tiny_game:{name}", **fields)
    return make_creature(content, spec, Rng(seed), wild=wild)


def shares(values):
    counts = Counter(values)
    return {value: pytest.approx(count / counts.total(), abs=0.04) for value, count in counts.items()}


def test_a_spec_sets_every_detail_and_the_rest_is_rolled(content):
    made = make(content, "prize")
    assert (made.level, made.moves, made.item) == (9, ("tiny_game:spores",), "tiny_game:berry")
    assert (name_of(content, made), made.status, health_of(content, made)[0]) == ("Flint", "tiny_game:poison", 3)
    assert (ability_of(content, made), made.attributes["trial:coat"]) == ("tiny_game:rooted", "trial:royal")
    assert made.flags == {"trial:trust": 12}
    talents = [make(content, "prize", seed).attributes["trial:talent"] for seed in range(8)]
    assert {each["tiny_game:hp"] for each in talents} == {7}
    assert len({each["tiny_game:speed"] for each in talents}) > 1


def test_options_abilities_and_wild_items_come_as_often_as_their_weights_say(content):
    made = [make(content, "pebble", seed, wild=True) for seed in range(1000)]
    assert shares(each.attributes["trial:coat"] for each in made) == {"trial:plain": 0.9, "trial:gold": 0.1}
    assert shares(ability_of(content, each) for each in made) == {"tiny_game:sturdy": 0.75, "tiny_game:rooted": 0.25}
    assert shares(each.item for each in made) == {"tiny_game:berry": 0.5, "tiny_game:potion": 0.1, None: 0.4}


def test_a_species_own_odds_replace_the_weights_and_only_wild_ones_hold_items(content):
    assert {make(content, "flurry", seed).attributes["trial:coat"] for seed in range(30)} == {"trial:royal"}
    assert {make(content, "pebble", seed).item for seed in range(30)} == {None}


def test_an_ability_slot_and_a_form_follow_an_evolution(content):
    evolved = growth.as_species(content, make(content, "prize"), "tiny_game:crag")
    assert (ability_of(content, evolved), types_of(content, evolved)) == ("tiny_game:sturdy", ["tiny_game:water"])
    other = growth.as_species(content, evolved, "tiny_game:sprout")
    assert (ability_of(content, other), other.form) == ("tiny_game:rooted", None)


def test_a_lasting_form_fights_with_its_own_stats_and_is_no_transformation(content):
    rules, wet = Ruleset(content), replace(make(content, "prize"), item=None)
    fighter = new_fighter(rules, wet, Seat(0, 0))
    assert (fighter.types, fighter.stats["tiny_game:speed"]) == (("tiny_game:water",), 200 * 9 // 25 + 5)
    assert stats_of(content, replace(wet, form=None))["tiny_game:speed"] == 40 * 9 // 25 + 5
    assert held_form(rules, fighter) is None


def test_a_growth_curve_replaces_the_cost_of_a_level(content):
    assert [growth.level_cost(content, {}, make(content, name)) for name in ("pebble", "sprout")] == [500, 100]


def test_a_move_list_joins_its_own_moves_with_the_species(content):
    def taught(*lists):
        return set(map(content.short, growth.teachable_moves(content, "tiny_game:pebble", lists or None)))

    assert (taught("trial:tutor"), taught()) == ({"growl", "rock_throw"}, {"growl", "rock_throw", "spores"})


def test_the_first_stage_is_the_start_of_the_evolution_line(content):
    stages = [growth.first_stage(content, f"tiny_game:{name}") for name in ("crag", "flurry")]
    assert stages == ["tiny_game:pebble", "tiny_game:flurry"]


@pytest.mark.parametrize(
    ("recolour", "before", "after"),
    [
        ({"hue": 120}, (255, 0, 0, 255), (0, 255, 0, 255)),
        ({"hue": -120}, (255, 0, 0, 90), (0, 0, 255, 90)),
        ({"saturation": 0, "brightness": "1/2"}, (200, 0, 0, 255), (100, 100, 100, 255)),
        ({"tint": "ff0000"}, (90, 90, 90, 255), (90, 0, 0, 255)),
        ({"hue": 120, "colours": {"ff0000": "123456"}}, (255, 0, 0, 255), (0x12, 0x34, 0x56, 255)),
        ({"colours": {"ff0000": "123456"}}, (255, 0, 1, 255), (255, 0, 1, 255)),
    ],
)
def test_recolouring_changes_a_pixel_and_keeps_its_opacity(recolour, before, after):
    picture = Picture("", None, Image.new("RGBA", (1, 1), before))
    assert recoloured(picture, Recolour(**recolour)).image.getpixel((0, 0)) == after
    assert picture.image.getpixel((0, 0)) == before


def test_a_look_gives_a_variant_or_else_a_recolouring_made_once(content):
    def gold(name):
        return CreatureLook(f"tiny_game:{name}", options=(("trial:coat", "trial:gold"),))

    variant = pictures_of(content, gold("sprout"))
    assert (variant.sprite.image.getpixel((0, 0)), variant.icon.text) == ((255, 0, 0, 255), "dot_icon.png")
    wet = gold("pebble")._replace(form="trial:wet")
    assert pictures_of(content, wet).sprite.image.getpixel((0, 0)) == (0, 255, 0, 255)
    assert pictures_of(content, wet).sprite is pictures_of(content, wet).sprite
    assert [each.text for each in marks_of(content, wet)] == ["dot.png"]


def test_a_hidden_creature_shows_nothing_of_itself(content):
    egg = make(content, "unhatched")
    look, progress = look_of(content, egg), Progress("Mo", content.start)
    progress.party.append(progress.adopt(egg))
    assert (name_of(content, egg), marks_of(content, look)) == ("Egg", [])
    assert pictures_of(content, look).sprite is content.dormancies["trial:egg"].sprite
    assert (progress.caught, progress.seen, progress.can_battle()) == (set(), set(), False)


def test_stashes_and_dormant_creatures_wait_for_their_pack(content):
    party, kept = [make(content, "unhatched"), make(content, "sprout")], [make(content, "prize")]
    progress = Progress("Mo", content.start, party=list(party), stashes={"trial:pen": list(kept)})
    (told,) = fit_to_packs(content_of("tiny_game"), progress, Rng(0))
    assert ("trial" in told, progress.party, progress.stashes) == (True, party[1:], {})
    fit_to_packs(content, progress, Rng(0))
    assert (progress.party, progress.stashes, progress.aside.stashes) == (party, {"trial:pen": kept}, {})


def test_a_party_left_with_only_dormant_creatures_is_lent_one(content):
    gone = replace(make(content, "sprout"), species="other:gone")
    progress = Progress("Mo", content.start, party=[gone, *[make(content, "unhatched")] * 4])
    fit_to_packs(content, progress, Rng(0))
    assert (progress.can_battle(), len(progress.party), len(progress.storage)) == (True, 4, 1)


def test_an_older_creature_is_rolled_only_the_attributes_that_ask_for_it(content):
    progress = Progress("Mo", content.start, party=[replace(make(content, "flurry"), attributes={})])
    fit_to_packs(content, progress, Rng(0))
    assert progress.party[0].attributes == {"trial:coat": "trial:royal"}


def test_renames_reach_stashes_dormancies_and_attributes(tmp_path):
    renames = "renames: {stashes: {yard: pen}, dormancies: {seed: egg}, attributes: {fur: coat}}"
    manifest = f"id: trial\nname: Trial\nversion: 1.0.0\nrequires: {{tiny_game: '*'}}\n{renames}"
    content = with_pack(tmp_path, FILES | {"pack.yaml": manifest}, "tiny_game")
    egg = replace(make(content, "unhatched"), attributes={"trial:coat": "trial:gold"})
    old = replace(egg, dormant="trial:seed", attributes={"trial:fur": "trial:gold"})
    progress = Progress("Mo", content.start, stashes={"trial:yard": [old]})
    assert (fit_to_packs(content, progress, Rng(0)), progress.stashes) == ([], {"trial:pen": [egg]})


def test_team_text_keeps_forms_abilities_options_and_taught_moves(content):
    text = "Pebble\nForm: Wet\nAbility: Rooted\nLevel: 10\nGold Coat\n- Spores\n\n"
    text += "Sprout\nAbility: Rooted\nLevel: 10\n- Growl\n"
    (team,), mistakes = read_teams(content, text)
    assert (mistakes, breaches(content, team), team_text(content, team)) == ([], [], text)
    assert team.members[0].form == "trial:wet"


def test_a_team_member_has_only_options_that_its_species_can_be_rolled_with(content):
    (team,), _ = read_teams(content, "Flurry\nGold Coat\n- Tackle")
    assert [each.text for each in breaches(content, team)] == ["Flurry can't have Gold."]
    assert [breaches(content, Team("", random_members(content, Rng(seed)))) for seed in range(4)] == [[]] * 4


def test_a_program_makes_a_creature_from_a_spec_or_from_its_fields(content):
    named = Content(content).creature("prize", 20, nickname="Slate")
    assert (named.name, named.level, named.form, named.types, named.hp) == ("Slate", 20, "wet", ["water"], 3)
    made = Content(content).creature("sprout", attributes={"coat": "gold", "talent": 4}, values={"trust": 9})
    assert (made.level, made.attributes["trial:coat"], made.values) == (5, "gold", {"trial:trust": 9})
    assert set(made.attributes["trial:talent"].values()) == {4}


@pytest.mark.parametrize(
    ("details", "words"),
    [
        ({"level": 0}, "level from 1 to 50"),
        ({"form": "wit"}, "has no form 'wit'"),
        ({"values": {"trust": 21}}, "must be 0 to 20"),
        ({"colour": "red"}, "'colour' is wrong"),
        ({"status": "poisn"}, "no status 'poisn'"),
    ],
)
def test_a_program_is_told_which_detail_is_wrong(content, details, words):
    with pytest.raises(UserError, match=words):
        Content(content).creature("pebble", **details)


def test_each_mistake_in_a_spec_or_in_odds_is_reported_on_its_line(tmp_path):
    lines = {
        "  a: {creature: pebble, form: dry}": "'pebble' has no form 'dry'",
        "  b: {creature: pebble, attributes: {coat: golf}}": "'coat' has no option 'golf'",
        "  c: {creature: pebble, attributes: {talent: 10}}": "these numbers are 9 at most",
        "  d: {creature: pebble, attributes: {talent: lots}}": "expected a number",
        "  e: {creature: pebble, attributes: {coat: {hp: 1}}}": "expected the name of one option",
        "  f: {creature: pebble, level: 51}": "highest level is 50",
        "  g: {creature: pebble, items: {berry: 5}}": "more than 100%",
        "patch: {creatures: {bloom: {odds: {coat: {gold: 0}}}}}": "needs a weight above 0",
    }
    pack = write_pack(tmp_path, FILES | {"z.yaml": "\n".join(["specs:", *lines])}, "tiny_game")
    found = check("tiny_game", [pack]).problems
    assert [each.place.line for each in found] == list(range(2, 2 + len(lines)))
    assert all(words in each.message for each, words in zip(found, lines.values(), strict=True)), found


def test_many_species_with_no_sprite_are_one_warning(tmp_path, monkeypatch):
    monkeypatch.setattr("tallgrass.packs.checks.creatures.MAX_SPRITE_WARNINGS", 2)
    stats = "{hp: 1, attack: 1, defense: 1, sp_attack: 1, sp_defense: 1, speed: 1}"
    species = ", ".join(f"{name}: {{name: Bug, stats: {stats}, learnset: {{1: [bunt]}}}}" for name in "abc")
    problems = check("base_game", [write_pack(tmp_path, f"creatures: {{{species}}}")]).problems
    assert [each.message for each in problems] == ["'a' and 2 more have no sprite, so they get a stand-in"]
