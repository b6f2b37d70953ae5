# Everything that the pack defines belongs to this id, so it never clashes with another pack.
id: template_minimal
name: Template Minimal
version: 0.1.0
description: A new creature.
requires:
  base_game: ">=0.1"
