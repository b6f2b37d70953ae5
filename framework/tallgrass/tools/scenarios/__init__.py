"""Scenario files: tests of a pack that are written without Python, and played by the game's own buttons."""

from tallgrass.tools.scenarios.files import Scenario, load_for_testing, scenario_files, scenarios_in

__all__ = ["Scenario", "load_for_testing", "scenario_files", "scenarios_in"]
