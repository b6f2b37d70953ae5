"""Lines that make no sense in a battle, in scripts that a battle can run."""

from collections.abc import Iterator

from tallgrass.features.battle_scripts.idle_orders import why_never
from tallgrass.model.problems import Problem
from tallgrass.model.scripts import Instruction, Script, Variable
from tallgrass.model.values import BATTLE_SCOPES
from tallgrass.packs.checks.places import place_of
from tallgrass.packs.content import Content
from tallgrass.world.battles.script_orders import CHANGING, COMMANDING, STAGING
from tallgrass.world.battles.script_roles import Role, battle_roles

_AFTERWARDS = "Set a flag here, and do this in the script that started the battle."


def _steps_from(content: Content, first: Script) -> Iterator[Instruction]:
    scripts = [first]
    for step in (step for script in scripts for step in script.walk()):
        yield step
        called = content.scripts.get(name) if isinstance(name := step.own("script"), str) else None
        if called and not any(each is called for each in scripts):
            scripts.append(called)


def _fault(content: Content, step: Instruction, role: Role) -> tuple[str, str] | None:
    if step.own("screen"):
        return "a screen cannot be shown in a battle", _AFTERWARDS
    if not step.registered:
        into = step.args.get("into", step.args.get("flag"))
        if isinstance(into, str) or (isinstance(into, Variable) and into.scope == "creature"):
            return "a script cannot change a creature like this in a battle", "Use 'apply' with effect text."
        return None
    # A plugin's command may have taken the place of one of the battle's.
    is_own = step.op in STAGING[:-1] or content.registry.commands[step.op].yields
    if not (is_own and step.op in (*STAGING, *CHANGING, *COMMANDING)):
        return f"'{step.op}' makes no sense in a battle", _AFTERWARDS
    if step.op in CHANGING and role.is_commander:
        return f"a commander's script cannot use '{step.op}'", "Give it to a cue, such as 'at the start of each turn'."
    if step.op in COMMANDING and not role.is_commander:
        return f"only a commander's script can use '{step.op}'", "Name the script as a 'commander'."
    if step.op == "finish" and step["won"] and step["lost"]:
        return "a battle cannot be both won and lost", "Write one of them, or neither for a draw."
    if step.op == "order entry" and (entry := content.battle_entries.get(step["entry"])) and not entry.takes_turn:
        return "a commander can only order an entry that takes the turn", ""
    return None


def _idle_orders(content: Content) -> Iterator[Problem]:
    """A script that several share need only suit one of them. A format's commander may get any team."""
    givers: dict[int, tuple[Instruction, list[Role]]] = {}
    for role in (each for each in battle_roles(content) if each.is_commander):
        for step in _steps_from(content, content.scripts[role.script]):
            if step.registered and step.op in COMMANDING and not _fault(content, step, role):
                givers.setdefault(id(step), (step, []))[1].append(role)
    for step, roles in givers.values():
        trainers = [content.trainers[each.record] for each in roles if each.kind == "trainers"]
        if len(trainers) == len(roles) and (hint := why_never(content, step, trainers)):
            message = f"the trainer '{content.short(roles[0].record)}' can never follow this order"
            yield Problem("battle-script", step.place, message, hint, "warning")


def check_battle_scripts(content: Content) -> Iterator[Problem]:
    yield from _idle_orders(content)
    reported: set[int] = set()
    for role in battle_roles(content):
        for step in _steps_from(content, content.scripts[role.script]):
            if id(step) not in reported and (fault := _fault(content, step, role)):
                reported.add(id(step))
                noun = content.registry.kinds[role.kind].noun
                hint = f"The {noun} '{content.short(role.record)}' runs this line. {fault[1]}".strip()
                yield Problem("battle-script", step.place, fault[0], hint)
    for full, entry in content.battle_entries.items():
        if not (entry.effect or entry.script):
            place = place_of(content, "battle_entries", full)
            yield Problem("missing-key", place, "this menu entry does nothing", "Give it an 'effect' or a 'script'.")
        for key in ("anyone", "trainers", "advised"):
            if getattr(entry, key) and not entry.takes_turn:
                place, hint = place_of(content, "battle_entries", full, key), f"Leave out '{key}' or 'takes_turn'."
                yield Problem("bad-record", place, "only a player can use an entry that does not take the turn", hint)
    for full, menu in content.battle_submenus.items():
        if (shown := content.values.get(menu.shows or "")) and shown.of not in BATTLE_SCOPES:
            place, hint = place_of(content, "battle_submenus", full, "shows"), "Give it 'of: side' or 'of: fighter'."
            yield Problem("bad-record", place, "a submenu shows only a value of the battle", hint)
    for full, field in content.fields.items():
        if (flag := content.values.get(field.favours or "")) and (flag.of, flag.holds) != ("side", "flag"):
            place, hint = place_of(content, "fields", full, "favours"), "Give the value 'of: side' and 'holds: flag'."
            yield Problem("bad-record", place, "only a side's flag can say whom a field favours", hint)
    for full, format in content.formats.items():
        if any(cue.watch == "foes" for cue in format.cues.values()):
            place, hint = place_of(content, "formats", full, "cues"), "Put it under 'first_side' or 'second_side'."
            yield Problem("bad-record", place, "a cue of the whole format has no foes to watch", hint)
