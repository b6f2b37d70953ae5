"""Small Essentials projects, with invented creatures."""

from textwrap import dedent

from tallgrass.tools.importing.draft import Draft
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.project import Project


def write_project(folder, files):
    """`files` maps names such as `PBS/moves.txt` to bytes or to text, which loses its indent and first newline."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).removeprefix("\n").encode()
        (folder / name).write_bytes(data)
    return folder


def job_of(folder, files, *stages, **known):
    """A job on which these stages have run. `known` gives records that are there before them: `moves=["bunt"]`."""
    project = Project(write_project(folder / "project", {"PBS/types.txt": "", **files}))
    job = Job(project, Draft(folder / "pack", {"id": "trial", "name": "Trial"}), lambda _: None)
    for kind, names in known.items():
        for name in names:
            job.draft.add(kind, name, f"{kind}.yaml", None, {"name": name.title()})
    for stage in stages:
        stage(job)
    return job


def fields_of(job, kind):
    return {name: record.fields for name, record in job.draft.records[kind].items()}


def notes_of(job):
    return [f"{each.loss} {each.source}: {each.cause}: {each.detail}" for each in job.draft.notes]
