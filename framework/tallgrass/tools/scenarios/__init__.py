"""Scenario files: tests of a pack that are written without Python, and played by the game's own buttons."""

from tallgrass.tools.scenarios.files import Scenario, load_for_testing, scenario_files, scenarios_in
from tallgrass.tools.scenarios.runner import run_scenario

__all__ = ["Scenario", "load_for_testing", "run_scenario", "scenario_files", "scenarios_in"]
