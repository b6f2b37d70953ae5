"""What the packs' catch rules and battle rules forbid in one battle. They are tested once, as it starts."""

from dataclasses import replace

from tallgrass.battle.engine.bag import is_thrown
from tallgrass.battle.engine.rule_tables import RuleTables
from tallgrass.model.adventure import BattleCommand
from tallgrass.model.ids import Id
from tallgrass.story.conditions import allows
from tallgrass.story.context import ScriptContext


def refused_throws(rules: RuleTables, context: ScriptContext) -> dict[Id, str]:
    """The catching items that a catch rule forbids, each with the first such rule's message."""
    content, refused = context.content, dict[Id, str]()
    for rule in content.catch_rules.values():
        for item in thrown_items(rules):
            about = replace(context, item=item)
            if item not in refused and allows(rule.forbidden_when, about):
                refused[item] = about.words(rule.message) or content.message("catch_forbidden")
    return refused


def thrown_items(rules: RuleTables) -> list[Id]:
    return [item for item in rules.content.items if is_thrown(rules, item)]


def forbidden_commands(context: ScriptContext, wild: bool) -> dict[BattleCommand, str]:
    """The menu entries that a battle rule forbids, each with the first such rule's message."""
    content, forbidden = context.content, dict[BattleCommand, str]()
    for rule in content.battle_rules.values():
        if rule.covers(wild) and allows(rule.when, context):
            message = context.words(rule.message) or content.message("command_forbidden")
            forbidden = dict.fromkeys(rule.forbid, message) | forbidden
    return forbidden
