"""The words that join an effect's phrases into sentences. Each is a template, so that it can be translated."""

import re
from collections.abc import Iterator

from tallgrass.lang.effects.tokens.keywords import KEYWORD_JOINTS
from tallgrass.model.phrases import Phrase

CONTEXT = "effect"
SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_SENSES = re.compile(r"<([^<>|]*)\|([^<>|]*)>")

JOINTS = {
    "sentence": "{clause}.",
    "nothing": "No additional effect.",
    "user": "the user",
    "creature": "the creature",
    "holder": "the holder",
    "target": "the target",
    "foe": "the foe",
    "attacker": "the attacker",
    "side": "{who}'s side",
    "team": "{who}'s team",
    "ally": "an ally",
    "allies": "each ally",
    "foes": "each foe",
    "all": "every creature",
    "others": "every other creature",
    "the_ally": "the ally",
    "the_other": "the other creature",
    "framed": "{frame}, {clause}",
    "whose": "{who}'s",
    "on": "{trigger}, {clause}",
    "lasting": "for {turns}, {clause}",
    "on_side": "for {turns} on {who}'s side, {clause}",
    "on_target": "for {turns} on {who}, {clause}",
    "each_member": "each creature",
    "next_move": "for {who}'s next move, {clause}",
    "next_sort": "for {who}'s next {sorts} move, {clause}",
    "for_ever": "from now on, {clause}",
    "after": "after {turns}, {clause}",
    "for_turns": "{action} for {turns}",
    "if": "if {condition}, {clause}",
    "otherwise": "{clause}; otherwise {alternative}",
    "unless": "fails unless {condition}",
    "for_moves": "{clause} for {sorts} moves",
    "chance_to": "{odds} chance to {action}",
    "chance_that": "{odds} chance that {clause}",
    "and": "{first} and {second}",
    "or": "{first} or {second}",
    "replacement": "the replacement",
    "at_random": "at random, either {outcomes}",
    "either": "either {outcomes}",
    "or_else": "{first}, or {second}",
    "weighted": "{clause} ({odds})",
    "comma": "{first}, {second}",
    "range": "{least} to {most}",
    "percent": "{number}%",
    "is_2": "{quantity} is doubled",
    "is_3": "{quantity} is tripled",
    "is_1/2": "{quantity} is halved",
    "is_scaled": "{quantity} is multiplied by {factor}",
    "are_2": "{quantities} are doubled",
    "are_3": "{quantities} are tripled",
    "are_1/2": "{quantities} are halved",
    "are_scaled": "{quantities} are multiplied by {factor}",
    "health": "{amount} HP",
    "moves": "{sorts} moves",
    "any_moves": "moves",
    "a_move": "a {sorts} move",
    "any_a_move": "a move",
    "times": "{number}x",
    "share": "{share} of {amount}",
    "min": "{amount}, up to {limit}",
    "max": "{amount}, but at least {limit}",
    "rounded": "{amount}, {rounding}",
    "rounded_up": "rounded up",
    "rounded_down": "rounded down",
    "rounded_nearest": "rounded to the nearest",
    "<": "below",
    "<=": "at most",
    ">": "above",
    ">=": "at least",
    "==": "exactly",
    "value": "{name} value",
    "flag_on": "on",
    "flag_off": "off",
    "no_record": "nothing",
    "weather": "weather",
    "terrain": "terrain",
    "room": "rooms",
    "screen": "screens",
    "aura": "auras",
    "hazard": "hazards",
    **KEYWORD_JOINTS,
}
COUNTED = {"turns": ("{count} turn", "{count} turns"), "stages": ("by {count} stage", "by {count} stages")}
SPECIAL_CASES = {
    "hazard": "*lay {field}",
    "screen": "*set up {field}",
    "room": "*set up {field}",
    "exact": "*deal exactly {amount} damage",
    "hurt_by_value": "{who} loses HP equal to {amount}",
    "trap": "*trap {who}",
    "sure_catch": "*always catch {who}",
}
"""Wordings that replace a phrase's canonical one in special cases."""


def _third_person(template: str) -> str:
    def inflect(match: re.Match[str]) -> str:
        verb = re.sub(r"(?<=[^aeiou])y$", "ie", match[2])
        return match[1] + verb + ("es" if re.search(r"(s|sh|ch|x|z|o)$", verb) else "s")

    return re.sub(r"^((?:(?:\w{3,}ly|never|always) (?=[^{]))*)(\w+)", inflect, template)


def realise(wording: str, negated: bool, infinitive: bool) -> str:
    """Inflects a wording into an English template. Slots lose their forms, except `whose`, which translators need."""
    template = _SENSES.sub(r"\2" if negated else r"\1", wording)
    if template.startswith("*"):
        template = template[1:] if infinitive else _third_person(template[1:])
    return SLOT.sub(lambda slot: slot[0] if slot[2] == "whose" else f"{{{slot[1]}}}", template)


def forms_of(wording: str) -> Iterator[str]:
    yield from dict.fromkeys(realise(wording, either, either) for either in (False, True))


def verb_wording(verb: str) -> str:
    """The wording for a status's `verb`."""
    return "*" + verb.replace("{target}", "{who}")


def is_said(phrase: Phrase) -> bool:
    """Whether the phrase is ever printed. A phrase whose `says` has alternatives is always normalised into another."""
    return not re.search(r"[\[(?]", phrase.says)
