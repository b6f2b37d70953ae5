# The player is an entity too. Packs give it components and states by patching this.
prefabs:
  player: {body: true, picture: true}
