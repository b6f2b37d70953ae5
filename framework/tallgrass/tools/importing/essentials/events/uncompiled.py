"""The shorthand that Essentials expands when it compiles: `Item:POTION` as a name, and trainers in comments."""

import re

from tallgrass.tools.importing.essentials.events.blocks import Code, Step
from tallgrass.tools.importing.essentials.events.story import MapEvent
from tallgrass.tools.importing.essentials.events.writer import Writer
from tallgrass.tools.importing.essentials.rpg_maker.data import Condition, Graphic, Page
from tallgrass.tools.importing.notes import Loss

_DONE = Condition(self_switch_valid=True)
_KEYS = (
    "Battle|Type|Name|BattleID|DoubleBattle|Backdrop|EndSpeech|Outcome|Continue|EndBattle|EndIfSwitch|VanishIfSwitch"
)


def _once(call: str) -> Step:
    return Step(Code.IF, [12, call], [[Step(Code.SELF_SWITCH, ["A", 0])], []])


def _expand_trainer(writer: Writer, event: MapEvent, given: dict[str, list[str]]) -> None:
    def one(key: str, default: str = "") -> str:
        return given.get(key, [default])[-1]

    def switches(key: str) -> list[Condition]:
        numbers = (int(each) for each in given.get(key, ()) if re.fullmatch("[0-9]{1,5}", each))
        return [first.condition.model_copy(update={"switch2_valid": True, "switch2_id": each}) for each in numbers]

    first, steps = event.pages[0]
    if steps[0].code == Code.COMMENT and "trainer" not in event.title.lower():
        event.title = "Trainer(3)"
    graphic = (
        first.graphic
        if first.graphic.character_name
        else first.graphic.model_copy(update={"character_name": f"trainer_{one('type')}"})
    )
    first = first.model_copy(update={"trigger": 2, "graphic": graphic})
    rules = [
        f'"{rule}"'
        for key, rule in (("doublebattle", "double"), ("continue", "canLose"))
        if one(key).lower() in ("true", "yes")
    ]
    rules += [f'"{key}", {one(key)!r}' for key in ("backdrop",) if key in given]
    rules += [f'"outcome", {one("outcome")}'] * ("outcome" in given)
    name = re.sub(r"['\\]", r"\\\g<0>", one("name"))
    fight = [Step(Code.RUBY, ["pbNoticePlayer(get_self)"]), Step(Code.TEXT, given["battle"][:1])]
    fight += [Step(Code.RUBY, [f"setBattleRule({', '.join(rules)})"])] * bool(rules)
    fight.append(_once(f"TrainerBattle.start(:{one('type')}, '{name}', {one('battleid', '0')})"))
    if given["battle"][1:] or "endspeech" in given:
        writer.note(Loss.DROPPED, "a trainer's rematches and EndSpeech are left out")

    def later(condition: Condition, **changes: object) -> tuple[Page, list[Step]]:
        said = [] if changes else [Step(Code.TEXT, given.get("endbattle", ["..."])[:1])]
        return first.model_copy(update={"trigger": 0, "condition": condition, **changes}), said

    event.pages = [
        (first, fight),
        later(first.condition.model_copy(update={"self_switch_valid": True, "self_switch_ch": "A"})),
    ]
    event.pages += [later(each) for each in switches("endifswitch")]
    event.pages += [later(each, graphic=Graphic()) for each in switches("vanishifswitch")]


def expand(writer: Writer, event: MapEvent) -> None:
    if item := re.fullmatch(r"(?i)(hidden)?item:\s*(\w+)\s*", event.title):
        ball = Page(graphic=Graphic(character_name="" if item[1] else "Object ball"))
        event.pages = [(ball, [_once(f"pbItemBall(:{item[2]})")]), (Page(condition=_DONE), [])]
        return
    given: dict[str, list[str]] = {}
    for step in event.pages[0][1]:
        if step.code == Code.COMMENT and (found := re.match(rf"(?is)({_KEYS}):(.+)", step.text)):
            given.setdefault(found[1].lower(), []).append(" ".join(found[2].split()))
    if "battle" in given:
        _expand_trainer(writer, event, given)
