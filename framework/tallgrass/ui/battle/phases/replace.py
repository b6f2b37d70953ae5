"""The phase for replacing a creature that has fainted or left."""

from tallgrass.ui.battle.phases.switch import Switch


class Replace(Switch):
    required = True
