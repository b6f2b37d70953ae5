import re
from collections import defaultdict
from fractions import Fraction
from functools import cache

import pytest

from tallgrass.lang.effects.players import PlayerDescriber, templates
from tallgrass.lang.effects.players.rules import Variable, rules
from tallgrass.model.casing import capitalised
from tallgrass.model.nodes import Node, Who, node
from tallgrass.model.phrases import Moment, Phrase
from tallgrass.text.translations import Translation, Translations
from tests.games import content_of
from tests.lang.test_effects import KINDS, compiled, phrasebook

SPELLED = {"half": Fraction(1, 2), "halve": Fraction(1, 2), "double": 2, "twice": 2, "first": 1, "a turn": 1, "no ": 0}


def worded(sentences, kind):
    return " ".join(content_of("arena").player_describer().describe(sentences, kind))


def canonical(sentences, kind):
    return " ".join(content_of("arena").describer().describe(sentences, kind))


@cache
def effects():
    """Those of Arena and of the phrasebook, which has every phrase."""
    content = content_of("arena")
    found = [(compiled(text, kind), kind) for kind, text in phrasebook() if " " not in kind]
    for table, kind in KINDS.items():
        found += [(each.effect.sentences, kind) for each in content.records[table].values() if each.effect]
    return list({(canonical(*each), each[1]): each for each in found}.values())


@pytest.mark.parametrize(
    ("kind", "text", "wording"),
    [
        ("item", "Tries to catch the foe with a bonus of 1.", "Tries to catch a wild creature."),
        ("move", "If the target is burned, power is multiplied by 1.3.", "30% more power if the target is burned."),
        ("move", "Power is multiplied by 5324/4096.", "About 30% more power."),
        ("move", "If the weather is rain, burns the target.", "In rain, burns the target."),
        ("move", "Heals the target by 1/4. Lowers the user's Speed.",
         "Restores 1/4 of the target's max HP. Lowers the user's Speed by 1 stage."),
        ("move", "Raises the target's Attack by 2. Confuses the target.",
         "Raises the target's Attack by 2 stages and confuses it."),
        ("move", "Heals the user by 1/2 of its max HP, rounded up.", "Heals the user by half its max HP, rounded up."),
        ("ability", "At the end of each turn, if the holder's HP is at most 1/2, heals the holder by 1/16.",
         "After each turn, restores 1/16 of its max HP if it is at half HP or less."),
        ("ability", "When a foe enters, lowers its Speed.", "When a foe enters, lowers its Speed by 1 stage."),
        ("ability", "When a foe enters, lowers the holder's Speed.",
         "When a foe enters, lowers this creature's Speed by 1 stage."),
        ("ability", "On entry, the foe loses 1/8 of the holder's max HP and raises the holder's Speed.",
         "On entering battle, the foe loses 1/8 of this creature's max HP and this raises this creature's Speed by 1 "
         "stage."),
        ("move", "30% chance that power is doubled.", "30% chance: double power."),
        ("ability", "The holder is immune to sound moves. The holder is immune to burn and sleep.",
         "Immune to sound moves, burn and sleep."),
        ("ability", "On entry, raises its Speed. After a knockout, raises its Speed.",
         "On entering battle or after scoring a knockout, raises its Speed by 1 stage."),
        ("ability", "For each other ally, damage taken is multiplied by 0.75.", "Each ally takes 25% less damage."),
        ("item", "If the holder is paralyzed, cures it of paralysis and the item is used up.",
         "Cures the holder's paralysis at once (single use)."),
        ("move", "If the target is burned, cures it of burn. If the target is burned, lowers its Speed.",
         "Cures the target's burn if it is burned. Lowers the target's Speed by 1 stage if it is burned."),
    ],
)  # fmt: skip
def test_wording(kind, text, wording):
    assert worded(compiled(text, kind), kind) == wording


@pytest.mark.parametrize(
    ("text", "sentence"),
    [("the DJ", "The DJ"), ("¡él gana!", "¡Él gana!"), ("««ha»", "««Ha»"), ("3 hits",) * 2, ("", "")],
)
def test_a_sentence_gets_its_capital_after_opening_punctuation(text, sentence):
    assert capitalised(text) == sentence


def variants(value):
    """Copies of a tree that differ from it in one number, creature, "not" or name."""
    if isinstance(value, Node):
        for name, part in value.args.items():
            if name not in ("at", "among", "holder"):
                yield from (value.but(**{name: each}) for each in variants(part))
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            yield from ((*value[:index], each, *value[index + 1 :]) for each in variants(part))
    elif isinstance(value, bool):
        yield not value
    elif isinstance(value, int | Fraction):
        yield value + 1 if value.denominator == 1 else value * Fraction(9, 10)
    elif value in (Who.SELF, Who.OTHER):
        yield Who.OTHER if value is Who.SELF else Who.SELF
    elif value in (others := {"arena:attack": "arena:speed", "arena:burn": "arena:sleep", "arena:sun": "arena:snow"}):
        yield others[value]


def test_different_effects_never_get_the_same_wording():
    meanings = defaultdict(set)
    for sentences, kind in effects():
        for each in (sentences, *variants(sentences)):
            meanings[worded(each, kind), kind].add(canonical(each, kind))
    assert len(meanings) > 2 * len(effects())
    assert {wording: texts for wording, texts in meanings.items() if len(texts) > 1} == {}


def numbers_in(text):
    found = {Fraction(each) for each in re.findall(r"\d+(?:[./]\d+)?", text)}
    return found | {number for word, number in SPELLED.items() if word in text.lower()}


def test_no_number_is_lost():
    lost = {}
    for each in effects():
        text = worded(*each)
        said = numbers_in(text)
        for share in [*said, *(number / 100 for number in said)]:
            said |= {1 + share, 1 - share, share}
        # 0 and 1 are often a word, as in "has PP left" or "is raised". The test above sees them change.
        wanted = numbers_in(canonical(*each)) - {0, 1}
        slack = Fraction(1, 2000) if "about" in text.lower() else 0
        if missing := [number for number in wanted if all(abs(number - other) > slack for other in said)]:
            lost[text] = missing
    assert lost == {}


def variables_in(pattern):
    if isinstance(pattern, Variable):
        return [pattern.name]
    parts = pattern.args.values() if isinstance(pattern, Node) else pattern if isinstance(pattern, tuple) else ()
    return [name for part in parts for name in variables_in(part)]


def test_every_variable_of_a_rule_is_said_or_compared():
    for rule in (rule for group in rules().values() for rule in group):
        names = variables_in(rule.pattern)
        assert all(name in (*rule.forms, "_") or names.count(name) > 1 for name in names), rule.wording


def test_a_plugins_phrase_keeps_its_own_words():
    content = content_of("arena")
    phrases = {**content.registry.phrases, "tickle": Phrase("tickle", "action", "*tickle {who}")}
    chance = node("chance", odds=Fraction(1, 5), body=node("tickle", who=Who.OTHER, at=(Moment.USE,)), otherwise=None)
    describer = PlayerDescriber(phrases, content.records, Translations())
    assert describer.describe([chance], "move") == ["20% chance to tickle the target."]


def translated(text, kind, catalogue):
    content, words = content_of("arena"), Translations("fr")
    for english, forms in catalogue.items():
        words.entries["effect", english] = Translation(forms.split("|"), lambda count: int(count > 1), None)
    describer = content.translated(content.records, words).player_describer()
    return " ".join(describer.describe(compiled(text, kind), kind))


def test_a_catalogue_without_the_players_templates_gives_its_canonical_wording():
    catalogue = {"heals {who} by {amount}": "soigne {who} de {amount}", "the user": "le lanceur"}
    catalogue["{amount} HP"] = "{amount} PV"
    assert translated("Heals the user by 20 HP.", "move", catalogue) == "Soigne le lanceur de 20 PV."


def test_the_players_templates_are_translated_whole_and_with_plurals():
    english = "restores {count} HP to {who}"
    assert english in set(templates())
    catalogue = {english: "{who} gagne un point|{who} gagne {count} points", "the user": "le lanceur"}
    catalogue[english.replace("restores", "restore")] = "faire gagner {count} points à {who}"
    said = [translated(f"Heals the user by {count} HP.", "move", catalogue) for count in (1, 20)]
    assert said == ["Le lanceur gagne un point.", "Le lanceur gagne 20 points."]


def test_effect_shows_the_players_wording_when_asked(run):
    printed = run("effect", "--game", "arena", "--players", typed="Hits 2 times.")[1]
    assert printed == "Hits 2 times.\n  Players read: Hits twice.\n"
