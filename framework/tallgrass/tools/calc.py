"""One hit's damage, by the code that battles use."""

from dataclasses import replace

from pydantic import ValidationError

from tallgrass.battle.effects.ruleset import Ruleset
from tallgrass.battle.engine.acting import damage
from tallgrass.battle.engine.changing import changes
from tallgrass.battle.engine.fighters import probe
from tallgrass.battle.engine.forecast import Pinned
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import ActiveField, Affliction, BattleState, Fighter
from tallgrass.battle.state.bound import BoundMove
from tallgrass.battle.state.events import Seat
from tallgrass.model.ids import Id, bare
from tallgrass.model.problems import TextError, UserError, suggest
from tallgrass.model.rng import SPAN, Rng
from tallgrass.tools.calc_cases import Case, CaseCreature, CaseMove

MAX_ROLLS = 1000


class Calculator:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._content = rules.content

    def answer(self, line: str) -> dict[str, int | list[int]]:
        """Raises `UserError`, whose message starts with the key at fault."""
        try:
            case = Case.model_validate_json(line)
        except ValidationError as errors:
            fault = min(errors.errors(), key=lambda error: error["type"] == "missing")
            message = {
                "extra_forbidden": "unknown key",
                "missing": "this key is needed",
                "json_invalid": "this is not JSON",
            }.get(fault["type"], fault["msg"])
            raise UserError(f"{'.'.join(map(str, fault['loc'])) or 'the case'}: {message}") from None
        move, state = self._move(case.move), BattleState.empty()
        state.fields = self._fields(case, move)
        state.active[:] = (
            self._fighter(case.attacker, "attacker", 0, move.attack),
            self._fighter(case.defender, "defender", 1, move.defense),
        )

        def hit(rng: Rng) -> int:
            return _damage(Turn(self._rules, state, rng, dry=True), move, case)

        lowest = Pinned(0)
        ends = sorted((hit(lowest), hit(Pinned(SPAN))))
        result: dict[str, int | list[int]] = {"min": ends[0], "max": ends[1]}
        if len(lowest.steps) == 1 and not lowest.continuous and 0 < (steps := lowest.steps[0]) <= MAX_ROLLS:
            result["rolls"] = [hit(Pinned(-(-SPAN * index // steps))) for index in range(steps)]
        return result

    def _find(self, kind: str, name: str, key: str) -> Id:
        try:
            return self._content.find(kind, name)
        except TextError as error:
            raise UserError(f"{key}: {error.message}. {error.hint}".strip()) from None

    def _move(self, written: CaseMove) -> BoundMove:
        if not (move := self._rules.plain_attack(written.power)):
            raise UserError("move: this game has no damaging category")
        if not written.category and len(self._rules.attack_stats - {None}) > 1:
            raise UserError("move.category: this key is needed")
        full = self._find("categories", written.category, "move.category") if written.category else move.category
        category = self._content.categories[full]
        return replace(
            move,
            type=self._find("types", written.type, "move.type") if written.type else None,
            category=full,
            attack=category.attack,
            defense=category.defense,
            priority=written.priority,
            tags=frozenset(self._find("tags", tag, "move.tags") for tag in written.tags),
        )

    def _fields(self, case: Case, move: BoundMove) -> tuple[ActiveField, ...]:
        fields = []
        for group, name in (("weather", case.weather), ("terrain", case.terrain)):
            if name:
                source = self._rules.fields[self._find("fields", name, group)]
                if source.origin != group:
                    raise UserError(f"{group}: '{name}' is not a {group}")
                fields.append(ActiveField(source, None, None, 1))
        if case.screen and move.attack:
            fields.append(ActiveField(self._rules.fields[self._screen(move.category)], 1, None, 1))
        return tuple(fields)

    def _screen(self, category: Id) -> Id:
        for full, record in self._content.fields.items():
            sentences = record.effect.sentences if record.effect and record.group == "screen" else ()
            sorts = [part["sorts"] for sentence in sentences for part in sentence.walk() if part.op == "move_is"]
            if any(f"categories/{category}" in either for each in sorts for either in each):
                return full
        raise UserError(f"screen: this game has no screen against {bare(category)} moves")

    def _fighter(self, written: CaseCreature, key: str, side: int, needed: Id | None) -> Fighter:
        rules, health = self._rules, self._content.health
        fighter = probe(
            rules,
            tuple(dict.fromkeys(self._find("types", name, f"{key}.types") for name in written.types)),
            written.level,
        )
        fighter.seat, fighter.position = Seat(side, 0), side
        fighter.stats = {self._find("stats", name, f"{key}.stats"): value for name, value in written.stats.items()}
        if needed and needed not in fighter.stats:
            raise UserError(f"{key}.stats.{bare(needed)}: this key is needed")
        fighter.max_hp = fighter.stats.get(health) or written.hp or 1
        fighter.hp = written.hp or fighter.max_hp
        if fighter.hp > fighter.max_hp:
            raise UserError(f"{key}.hp: {fighter.hp} is more than its maximum, {fighter.max_hp}")
        fighter.stages = {self._find("stats", name, f"{key}.stages"): value for name, value in written.stages.items()}
        if any(abs(stage) > rules.stage_limit for stage in fighter.stages.values()):
            raise UserError(f"{key}.stages: stages run from {-rules.stage_limit} to {rules.stage_limit}")
        if written.ability:
            fighter.ability = rules.abilities[self._find("abilities", written.ability, f"{key}.ability")]
        if written.item:
            fighter.item = rules.items[self._find("items", written.item, f"{key}.item")]
        if written.status:
            fighter.status = Affliction(
                rules.statuses[self._find("statuses", written.status, f"{key}.status")], None, 1, -1
            )
        for word, value in (written.model_extra or {}).items():
            self._transform(fighter, word, value, f"{key}.{word}")
        return fighter

    def _transform(self, fighter: Fighter, word: str, value: object, key: str) -> None:
        records = self._content.transformations.items()
        known = {name.lower(): full for full, record in records if record.type_from for name in record.words}
        if word not in known:
            raise UserError(f"{key}: unknown key. {suggest(word, [*CaseCreature.model_fields, *known])}")
        if value is not None:
            fighter.gained_type = self._find("types", str(value), key)
            fighter.types = (fighter.gained_type,)
            fighter.transformation = Affliction(self._rules.transformations[known[word]], None, 1, -1)


def _damage(turn: Turn, move: BoundMove, case: Case) -> int:
    user, target = turn.state.active
    assert user and target
    for fighter in (user, target):
        changes.rehook(turn, fighter)
    hit = damage.prepare(turn, user, target, move)
    immune = damage.is_immune(turn, hit)
    if not move.attack:
        return 0
    hit.critical, hit.spread = (case.crit or hit.always_critical) and not hit.never_critical, case.spread
    # The chain runs even for an immune target, so that the number of rolls is known.
    amount = damage.damage_of(turn, hit)
    return 0 if immune else amount
