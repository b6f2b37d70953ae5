"""Who takes the place of a creature that has fainted or left."""

from tallgrass.screens.battle.phases.switch import Switch


class Replace(Switch):
    required = True
