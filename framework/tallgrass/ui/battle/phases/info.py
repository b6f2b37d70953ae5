"""The phase that introduces the opposing trainers, any partners and the format."""

from tallgrass.ui.battle.commanders import listed, trainers_of
from tallgrass.ui.battle.machine import Step
from tallgrass.ui.battle.phases.base import Performance, Show
from tallgrass.ui.toolkit.motion import tween

OFFSTAGE = 200


class Info(Performance):
    def play(self) -> Show:
        content, display, setup = self.content, self.display, self.shared.setup
        if foes := trainers_of(content, setup, 1 - setup.viewer):
            display.trainers = [content.looks[each.look].image for each in foes if each.look]
            display.trainer_shift = OFFSTAGE * self.ui.width / 384
            yield from tween(display, 16, trainer_shift=0)
            names, count = listed(content, [each.name for each in foes]), len(setup.teams[1 - setup.viewer])
            message = "challenge_together" if foes[1:] else "challenge" if count == 1 else "challenge_team"
            yield from self.say(content.message(message, trainer=names, trainers=names, count=count), 55)
            yield from tween(display, 12, trainer_shift=OFFSTAGE * self.ui.width / 384)
        if partners := trainers_of(content, setup, setup.viewer):
            names = listed(content, [each.name for each in partners])
            yield from self.say(content.message("partner_joins", trainers=names))
        # A format that only sets the number of slots explains itself.
        format = content.formats.get(setup.format or "")
        if format and (format.turn_limit or format.rule or format.first_side.rule or format.second_side.rule):
            yield from self.say(f"{content.message('rules_announced', format=format.name)} {format.description}", 70)
        return Step.PLAYBACK
