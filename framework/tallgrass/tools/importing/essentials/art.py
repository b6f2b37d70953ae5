"""Gives the records that are there their pictures and audio. Maps and events ask `media` for their own."""

from tallgrass.tools.importing.draft import DraftRecord
from tallgrass.tools.importing.essentials import media
from tallgrass.tools.importing.essentials.creature_art import import_creature_art
from tallgrass.tools.importing.essentials.job import Job
from tallgrass.tools.importing.essentials.media_files import find_audio, find_picture
from tallgrass.tools.importing.essentials.pbs import Section
from tallgrass.tools.importing.notes import Loss, Source

SOUNDS = {
    "cursor": "SE/GUI sel cursor", "confirm": "SE/GUI sel decision", "cancel": "SE/GUI sel cancel",
    "refuse": "SE/GUI sel buzzer", "bump": "SE/Player bump", "jump": "SE/Player jump", "door": "SE/Door exit",
    "alert": "SE/Exclaim", "send_out": "SE/Battle recall", "hit": "SE/Battle damage normal",
    "hit_strong": "SE/Battle damage super", "hit_weak": "SE/Battle damage weak", "faint": "SE/Pkmn faint",
    "throw": "SE/Battle throw", "shake": "SE/Battle ball shake", "escape": "SE/Battle flee",
    "level_up": "SE/Pkmn exp full", "caught": "ME/Battle capture success", "evolve": "ME/Evolution success",
    "item": "ME/Item get", "save": "ME/GUI save game", "badge": "ME/Badge get",
}  # fmt: skip
"""The files that Essentials' own code plays, by our name for the occasion."""
MUSIC = {"title": "Title", "credits": "Credits"}
MUSIC_KEYS = {"wild_battle": "WildBattleBGM", "trainer_battle": "TrainerBattleBGM", "victory": "TrainerVictoryBGM"}
OWN_LOOK = {
    "menus are Tallgrass's own": ("UI", "Windowskins", "Icons", "Pokemon/Footprints"),
    "animations are Tallgrass's own": ("Animations", "Battle animations", "Transitions", "Weather"),
    "nothing corresponds to these pictures": (
        "Pokemon/Eggs", "Pokemon/Shadow", "Characters/Followers", "Characters/Followers shiny", "Plugins",
    ),
}  # fmt: skip
"""Folders under `Graphics` that are never read, by the reason."""


def _icon_names(job: Job, section: Section) -> list[str]:
    move = job.draft.records["moves"].get(section.text("Move").lower())
    if not move:
        return [section.name]
    kind = move.fields.get("type")
    return [section.name, f"machine_{section.text('FieldUse')}_{kind}", f"machine_{kind}"]


def _item_icons(job: Job) -> None:
    copied: dict[str, str | None] = {}
    for section in job.sections("items"):
        if not (record := job.draft.records["items"].get(section.id)):
            continue
        for name in _icon_names(job, section):
            if file := find_picture(job, f"Graphics/Items/{name}"):
                if file not in copied:
                    copied[file] = media.copy_picture(job, file, f"art/items/{name.lower()}")
                if icon := copied[file]:
                    record.fields["icon"] = icon
                break


def _dress(job: Job, kind: Section, records: list[DraftRecord]) -> None:
    file, sheet = find_picture(job, f"Graphics/Trainers/{kind.name}"), f"trainer_{kind.name}"
    music, has_sheet = kind.get("BattleBGM"), find_picture(job, f"Graphics/Characters/{sheet}")
    picture = file and media.copy_picture(job, file, f"art/trainers/{kind.id}")
    for record in records:
        fields = {
            "look": has_sheet and media.look(job, sheet, kind.source),
            "picture": picture,
            "music": music and has_audio(job) and media.track(job, music.text(), music.source, on=record),
        }
        record.fields |= {name: value for name, value in fields.items() if value}


def _trainers(job: Job) -> None:
    kinds = {each.source: each.name.partition(",")[0].strip().lower() for each in job.sections("trainers")}
    for kind in job.sections("trainer_types"):
        if records := [each for each in job.draft.records["trainers"].values() if kinds.get(each.source) == kind.id]:
            _dress(job, kind, records)


def has_audio(job: Job) -> bool:
    return bool(job.project.names("Audio"))


def _game_audio(job: Job) -> None:
    game = media.game_of(job)
    for occasion, path in SOUNDS.items():
        folder, name = path.split("/")
        if (file := find_audio(job, f"Audio/{path}")) and (sound := media.sound(job, name, Source(file), folder)):
            game["sounds"][occasion] = sound
    asked = {
        each: (name, Source(file)) for each, name in MUSIC.items() if (file := find_audio(job, f"Audio/BGM/{name}"))
    }
    for section in (each for each in job.sections("metadata") if each.name == "0"):
        asked |= {each: (line.text(), line.source) for each, key in MUSIC_KEYS.items() if (line := section.get(key))}
    for occasion, (name, source) in asked.items():
        if has_audio(job) and (track := media.track(job, name, source)):
            game["music"][occasion] = track


def _theme(job: Job) -> None:
    game = media.game_of(job)
    if job.project.names("Graphics"):
        game["resolution"] = list(media.SCREEN)
        game["theme"]["creature_zoom"] = 2
    if (file := find_picture(job, "Graphics/Titles/title")) and (title := media.copy_picture(job, file, "art/title")):
        game["theme"]["title"] = title
    # This is the one that Essentials uses where a map names none.
    file = find_picture(job, "Graphics/Battlebacks/indoor1_bg")
    if file and (backdrop := media.backdrop(job, "indoor1", Source(file))):
        game["theme"]["backdrop"] = backdrop


def import_art(job: Job) -> None:
    for part in (_theme, import_creature_art, _item_icons, _trainers, _game_audio):
        part(job)
    for cause, folders in OWN_LOOK.items():
        for folder in (each for each in folders if job.project.names(f"Graphics/{each}")):
            job.draft.note(Loss.DROPPED, Source(f"Graphics/{folder}"), cause)
    for file in job.project.names("Graphics/Trainers"):
        if "_back." in file.lower():
            job.draft.note(Loss.DROPPED, Source(file), "battles do not show the player from behind")
    if job.project.names("Graphics") or has_audio(job):
        cause = "other pictures and audio are copied only where a map, an event or a record names them"
        job.draft.note(Loss.DROPPED, Source("Graphics, Audio"), cause)
    else:
        job.draft.note(Loss.DROPPED, Source("Graphics, Audio"), "the project has no art, so stand-ins are used")
