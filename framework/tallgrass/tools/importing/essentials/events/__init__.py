"""RPG Maker's events as entities and scripts."""

from tallgrass.tools.importing.essentials.events.stage import import_events

__all__ = ["import_events"]
