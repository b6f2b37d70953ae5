"""Who takes the place of a creature that has fainted or left."""

from tallgrass.ui.battle.phases.switch import Switch


class Replace(Switch):
    required = True
