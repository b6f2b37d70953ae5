# Everything that the pack defines belongs to this id, so it never clashes with another pack.
id: template_mod
name: Template Mod
version: 0.1.0
description: A sailor in the first town has a new creature to give away.
requires:
  base_game: ">=0.1"
