"""The phase that introduces the opposing trainers, any partners and the format."""

from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.battle.text.commanders import agreeing, listed, trainers_of


class Info(Performance):
    def play(self) -> Show:
        content, setup = self.content, self.shared.setup
        if foes := trainers_of(content, setup, 1 - setup.viewer):
            yield from self.step_in(foes)
            names, count = listed(content, [each.name for each in foes]), len(setup.teams[1 - setup.viewer])
            if foes[1:] or (foes[0].plural and count == 1):
                message = "challenge_together"
            else:
                message = "challenge" if count == 1 else agreeing("challenge_team", foes[0].plural)
            yield from self.say(content.message(message, trainer=names, trainers=names, count=count), 55)
        if partners := trainers_of(content, setup, setup.viewer):
            yield from self.step_in(partners, near=True)
            names = listed(content, [each.name for each in partners])
            yield from self.say(content.message("partner_joins", trainers=names))
            yield from self.step_in(foes)
        # A format that only sets the number of slots explains itself, and one with no description has nothing to add.
        format = content.formats.get(setup.format or "")
        has_rules = format and (format.turn_limit or format.rule or format.first_side.rule or format.second_side.rule)
        if format and has_rules and format.description:
            yield from self.say(f"{content.message('rules_announced', format=format.name)} {format.description}", 70)
        return Step.PLAYBACK
