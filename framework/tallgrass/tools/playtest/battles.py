"""How the bot fights."""

from collections import Counter

from tallgrass.battle.ai import LEVELS
from tallgrass.battle.ai.scoring import choice_score
from tallgrass.battle.engine.bag import apply_item, is_thrown
from tallgrass.battle.engine.choices import FLEE, dry_turn, made_by, moves_and_switches
from tallgrass.battle.engine.turn import Turn
from tallgrass.battle.state.battle import BattleState, Choice
from tallgrass.model.rng import LUCKY, Rng
from tallgrass.packs.content import Content
from tallgrass.tools.input_driver import InputDriver
from tallgrass.tools.playtest.log import LeaderBattle, Log
from tallgrass.tools.playtest.styles import HURRIED_PARTY, Style
from tallgrass.tools.story.static.usage import Usage, stated_changes
from tallgrass.ui.battle.scene import BattleScreen
from tallgrass.ui.toolkit.buttons import Button

MOST_ESCAPES = 2
"""How often a hurried bot tries to flee one battle before it fights."""


def _health(state: BattleState) -> float:
    """The share of its health that the player's party has."""
    own = [each for each in state.teams[0] if each.party == 0]
    return sum(each.hp for each in own) / sum(each.max_hp for each in own)


def _fainting_costs(content: Content) -> bool:
    """Whether a `faint` hook may take a creature away, or keep it from battling."""
    scripts = [content.scripts[hook.script] for hook in content.hooks_on.get("faint", ())]
    steps = (step for script in scripts for step in Usage(content).reachable_steps(script)[0])
    return any(
        step.op == "take creature"
        or (stated := stated_changes(content, step)) is None
        or {"places", "party"} & {*stated}
        for step in steps
    )


class BattlePlayer:
    def __init__(self, driver: InputDriver, log: Log, rng: Rng) -> None:
        self._driver, self._log, self._rng = driver, log, rng
        self._rules = driver.game.ui.rules
        self.cautious = _fainting_costs(self._rules.content)
        """Whether the bot avoids risks."""
        self.collecting = False
        """Whether the bot tries to catch every new species, not only those that would strengthen the party."""
        self.seeking = False
        """Whether the bot came for the wild battle: to train, or because the story needs a win."""
        self._escapes = 0

    @property
    def party_wanted(self) -> int:
        """How many creatures the bot goes out of its way to have by now."""
        most = min(self._rules.rules.party_size, 2 + len(self._driver.world.progress.badges))
        return min(most, HURRIED_PARTY) if self._log.style is Style.HURRIED else most

    def _wants(self, state: BattleState) -> bool:
        """Whether to catch the wild foe. One of a group can be caught only when it is the last."""
        if len(foes := state.foes(0)) != 1:
            return False
        progress, wild = self._driver.world.progress, foes[0].creature
        if self._log.style is Style.HURRIED:
            return wild.species not in progress.caught and (len(progress.party) < self.party_wanted or self.collecting)
        room = len(progress.party) < self._rules.rules.party_size
        stronger = wild.level > min((each.level for each in progress.party if not each.dormant), default=0) + 2
        return wild.species not in progress.caught and (room or stronger or self.collecting)

    def _catch(self, screen: BattleScreen) -> Choice | None:
        shared, state, items = screen.shared, screen.battle.state, self._rules.content.items
        throws = [
            Choice("item", shared.fighter.seat.member, item=each)
            for each in state.bags[0]
            if is_thrown(self._rules, each)
        ]
        if not (throws := list(filter(shared.allows, throws))):
            return None
        wild, turn = state.foes(0)[0], dry_turn(self._rules, state)
        moves = [each for each in moves_and_switches(self._rules, state, shared.position) if each.kind == "move"]
        scores = {
            each: score for each in filter(shared.allows, moves) if (score := choice_score(turn, shared.fighter, each))
        }
        if scores and 3 * wild.hp > 2 * wild.max_hp and shared.fighter.creature.level < wild.creature.level + 6:
            return min(scores, key=scores.__getitem__)
        return max(throws, key=lambda each: items[each.item or ""].price)

    def _heal(self, screen: BattleScreen) -> Choice | None:
        shared, state, fighter = screen.shared, screen.battle.state, screen.shared.fighter

        def gain(choice: Choice) -> int:
            trial = Turn(self._rules, state.copy(), LUCKY)
            apply_item(trial, 0, choice.item or "", choice.slot)
            return trial.state.teams[0][choice.slot].hp - fighter.hp

        share = 2 if self.cautious else 4
        items = (
            each for each in state.bags[0] if not is_thrown(self._rules, each) and share * fighter.hp <= fighter.max_hp
        )
        best = max(
            filter(shared.allows, (Choice("item", fighter.seat.member, item=each) for each in items)),
            key=gain,
            default=None,
        )
        return best if best and 2 * gain(best) >= fighter.max_hp else None

    def _decide(self, screen: BattleScreen) -> Choice:
        shared, state = screen.shared, screen.battle.state
        if state.request.kind == "act":
            in_danger = 2 * shared.fighter.hp < shared.fighter.max_hp if self.cautious else _health(state) < 0.25
            if state.setup.wild and in_danger and shared.allows(FLEE):
                return FLEE
            if choice := (self._wants(state) and self._catch(screen) if state.setup.wild else self._heal(screen)):
                return choice
            avoidable = state.setup.wild and self._log.style is Style.HURRIED and not self.seeking
            if avoidable and self._escapes < MOST_ESCAPES and shared.allows(FLEE):
                self._escapes += 1
                return FLEE
        # Use a stronger AI level against a leader that the bot has already fought.
        level = LEVELS[
            "hard"
            if state.setup.wild
            else "search"
            if screen.battle.trainer in self._log.leader_battles
            else "lookahead"
        ]
        # The AI would spend a large healing item on a scratch, so it sees only the items that `_heal` has chosen.
        state, chosen = state.copy(), made_by(state, 0, shared.battle.choices)
        state.bags = (Counter(each.item or "" for each in chosen if each.kind == "item"), *state.bags[1:])
        choice = level(self._rules, state, shared.position, self._rng, shared.battle.choices)._replace(transform=None)
        if not shared.refusal(choice.kind):
            return choice
        # A battle rule forbids it. The best move will do, or else fleeing, which is listed last.
        best = LEVELS["hard"](self._rules, state, shared.position, self._rng, shared.battle.choices)
        return best if shared.allows(best) else shared.allowed()[-1]

    def fight(self, screen: BattleScreen) -> None:
        """Plays a battle to its end without skipping animations, and logs the result."""
        driver, log, battle, first = self._driver, self._log, screen.battle, screen.battle.state
        self._escapes = 0
        while screen in driver.game.ui.stack:
            if driver.is_asked(screen):
                log.decisions += 1
                driver.enter(screen, self._decide(screen))
            elif driver.is_spoken_to(screen):
                driver.press(Button.CONFIRM)
            else:
                driver.game.advance()
        log.battles += 1
        lost = bool(battle.state.outcome and battle.state.outcome.winner)
        won = bool(battle.state.outcome and battle.state.outcome.winner == 0)
        log.wipes += lost
        if battle.trainer and (trainer := self._rules.content.trainers[battle.trainer]).rank == "leader":
            own, foes = ([each.level for each in team] for team in first.setup.teams)
            attempts = log.leader_battles[battle.trainer].attempts if battle.trainer in log.leader_battles else 0
            cost = round(max(0, _health(first) - _health(battle.state)), 2)
            log.leader_battles[battle.trainer] = LeaderBattle(
                trainer.name, own, foes, attempts + 1, won, cost, round(log.training_minutes, 1)
            )
            log.training_minutes *= not won
