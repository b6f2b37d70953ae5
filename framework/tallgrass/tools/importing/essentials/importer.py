"""Runs the stages of an import, in order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tallgrass.model.problems import UserError
from tallgrass.tools.importing.draft import Draft
from tallgrass.tools.importing.essentials.abilities import import_abilities
from tallgrass.tools.importing.essentials.art import import_art
from tallgrass.tools.importing.essentials.behaviour import note_unused_entries
from tallgrass.tools.importing.essentials.events import import_events
from tallgrass.tools.importing.essentials.game import import_game
from tallgrass.tools.importing.essentials.items import add_items
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.maps import import_maps
from tallgrass.tools.importing.essentials.moves import count_exact_moves, import_moves
from tallgrass.tools.importing.essentials.project import Project, real_path
from tallgrass.tools.importing.essentials.references import fit_references
from tallgrass.tools.importing.essentials.rules import import_rules
from tallgrass.tools.importing.essentials.species.evolutions import import_evolutions
from tallgrass.tools.importing.essentials.species.stage import import_species
from tallgrass.tools.importing.essentials.trainers import import_trainers
from tallgrass.tools.importing.essentials.types import import_types
from tallgrass.tools.importing.notes import REPORT, Note, report_text
from tallgrass.tools.importing.pruning import write_checked
from tallgrass.tools.importing.staging import staged
from tallgrass.tools.scaffold import Identity

STAGES: dict[str, Callable[[Job], None]] = {
    "rules": import_rules,
    "types": import_types,
    "moves": import_moves,
    "abilities": import_abilities,
    "items": add_items,
    "species": import_species,
    "trainers": import_trainers,
    "names in effects": fit_references,
    "game": import_game,
    "art and audio": import_art,
    "maps and encounters": import_maps,
    "events": import_events,
    "evolutions": import_evolutions,
}
"""Each adds to the draft, and may use what those before it added."""


@dataclass(frozen=True)
class Imported:
    figures: dict[str, str]
    notes: list[Note]


def import_project(
    folder: Path,
    out: Path,
    identity: Identity,
    behaviours: Sequence[Path] = (),
    progress: Callable[[str], None] = lambda _: None,
) -> Imported:
    """Writes the pack into `out`, which must be new or empty. Raises `UserError`, and has then written nothing."""
    project = Project(folder)
    if project.folder.is_relative_to(real_path(out)):
        raise UserError(f"{out} holds the project, so nothing was written. Name a new or empty folder.")
    with staged(out) as hidden:
        draft = Draft(hidden, {"id": identity.id, "name": identity.name, "version": "0.1.0", "kind": "game"})
        job = Job(project, draft, progress, tuple(behaviours))
        job.note_missing_files()
        for name, stage in STAGES.items():
            progress(name)
            stage(job)
        job.note_unread_files()
        note_unused_entries(job)
        write_checked(draft, progress)
        count_exact_moves(job)
        counts = {kind: len(table) for kind, table in draft.records.items()} | {"scripts": len(draft.scripts)}
        figures = {"Imported": ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count > 1)}
        figures |= {"Read as Essentials version": str(job.version)} | draft.figures
        title = f"{identity.name}, imported from the Essentials project {project.folder.name}"
        draft.write_file(REPORT, report_text(title, figures, draft.notes).encode())
    return Imported(figures, list(dict.fromkeys(draft.notes)))
