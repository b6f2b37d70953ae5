"""Turns the merged entries of all packs into records, reusing those that an earlier load made of the same files."""

from typing import Any

from tallgrass.model.creatures import Dormancy, Species
from tallgrass.model.media.art import Look
from tallgrass.model.problems import Problem
from tallgrass.model.registry import Kind
from tallgrass.packs.merge.reuse import Reuse
from tallgrass.packs.merge.validate import Validator
from tallgrass.packs.read.assets import Assets
from tallgrass.packs.read.creature_pictures import with_views
from tallgrass.packs.read.documents import Entry, Report
from tallgrass.packs.read.look_pictures import with_pictures

_SALVAGED = ("attributes", "traits", "statuses", "fields", "types", "tags", "transformations", "values")


class RecordMaker:
    def __init__(self, assets: Assets, reuse: Reuse, report: Report) -> None:
        self._assets = assets
        self._reuse = reuse
        self._report = report
        self._faults = 0
        self._validator = Validator(self._report_fault, assets.open)
        self.sources = self._validator.sources
        """All the text to compile."""

    def _report_fault(self, problem: Problem) -> None:
        self._faults += 1
        self._report(problem)

    def make(self, kind: Kind, entry: Entry) -> Any:
        """None if the entry is refused."""
        kept, assets = self._reuse.kept(entry), self._assets
        if kept and kept.record is not None and assets.adopt(kept.assets):
            return kept.record
        before, first = (self._faults, len(self.sources)), len(assets.opened)
        record = self._validator.validate(kind.record, entry, kind.noun, salvage=kind.name in _SALVAGED)
        if isinstance(record, Species | Dormancy):
            record = with_views(record, entry, assets, self._report_fault)
        elif isinstance(record, Look):
            record = with_pictures(record, entry, assets, self._report_fault)
        if kept and before == (self._faults, len(self.sources)) and assets.are_listed(assets.opened[first:]):
            kept.record, kept.assets = record, assets.opened[first:]
        return record
