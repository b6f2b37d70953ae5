from io import BytesIO

import numpy as np
import pytest
import soundfile
from PIL import Image

from tallgrass.model.ids import ONLY
from tallgrass.tools.importing.essentials import creature_art, media
from tallgrass.tools.importing.essentials.art import import_art
from tallgrass.tools.importing.essentials.game import import_game
from tallgrass.tools.importing.essentials.media_files import png
from tallgrass.tools.importing.notes import Source
from tests.tools.importing.projects import fields_of, job_of, notes_of

ASKER = Source("Data/Map001.rxdata")
FRONT = "Graphics/Pokemon/Front"


def drawn(width, height=None, colour="red", pixel=1):
    image = Image.new("RGBA", (width, height or width))
    image.paste(colour, (1, 1, width - 2, image.height - 2))
    return png(image.resize((image.width * pixel, image.height * pixel), Image.Resampling.NEAREST))


def wav(seconds):
    soundfile.write(file := BytesIO(), np.zeros(int(8000 * seconds)), 8000, format="WAV")
    return file.getvalue()


def size_of(job, path):
    return Image.open(job.draft.folder / path).size


def dressed(folder, files):
    job = job_of(folder, files, import_game, creatures=["mossit"])
    job.draft.manifest["requires"] |= {"genders": "*", "rare_colours": "*"}
    (fields := fields_of(job, "creatures")["mossit"])["forms"] = {"form_1": {}, "form_2": {}}
    import_art(job)
    return job, fields


def test_a_species_gets_its_views_forms_shiny_pictures_and_cry(tmp_path):
    job, mossit = dressed(
        tmp_path,
        {
            f"{FRONT}/MOSSIT.png": drawn(80, pixel=2),
            f"{FRONT}/MOSSIT_1.PNG": drawn(64),
            f"{FRONT} shiny/MOSSIT.png": drawn(64, colour="blue"),
            f"{FRONT}/NOBODY.png": drawn(64),
            "Graphics/Pokemon/Back/MOSSIT.png": b"damaged",
            "Graphics/Pokemon/Icons/MOSSIT.png": drawn(128, 64),
            "Audio/SE/Cries/MOSSIT.wav": wav(0.1),
        },
    )
    assert size_of(job, mossit["sprite"]) == (80, 80)
    assert mossit["icon"].endswith("_strip2.png") and "back" not in mossit
    assert mossit["forms"] == {
        "form_1": {"sprite": "art/creatures/front/mossit_1.png", "icon": mossit["icon"]},
        "form_2": {},
    }
    assert mossit["variants"]["colouring"]["rare"]["sprite"] == "art/creatures/front_shiny/mossit.png"
    assert (job.draft.folder / fields_of(job, "sounds")[mossit["cry"]]["file"]).read_bytes() == wav(0.1)
    notes = "\n".join(notes_of(job))
    assert "broken Graphics/Pokemon/Back/MOSSIT.png" in notes and "NOBODY.png: a picture is of no species" in notes
    assert job.draft.records["game"][ONLY].fields["theme"]["creature_zoom"] == 2


def test_shiny_colours_apply_to_females_too(tmp_path):
    files = {f"{FRONT}/MOSSIT.png": drawn(8), f"{FRONT}/MOSSIT_female.png": drawn(8, colour="lime")}
    files |= {f"{FRONT} shiny/MOSSIT{each}.png": drawn(8, colour="blue") for each in ("", "_female")}
    _, mossit = dressed(tmp_path, files)
    assert mossit["variants"] == {
        "gender": {"female": {"sprite": "art/creatures/front/mossit_female.png"}},
        "colouring": {"rare": {"recolour": {"colours": {"ff0000": "0000ff", "00ff00": "0000ff"}}}},
    }


def test_variants_give_way_when_a_pack_has_no_room(tmp_path, monkeypatch):
    monkeypatch.setattr(creature_art, "MOST_PIXELS", 128)
    job, mossit = dressed(
        tmp_path, {f"{FRONT}{each}.png": drawn(8) for each in ("/MOSSIT", " shiny/MOSSIT", "/MOSSIT_1")}
    )
    assert mossit["forms"]["form_1"] and "variants" not in mossit
    assert any("shiny/MOSSIT.png: a pack has no room" in each for each in notes_of(job))


def test_a_file_is_copied_once_and_similar_names_stay_apart(tmp_path):
    names = {"NPC 1": drawn(16), "NPC_1": drawn(16), "7": drawn(18, 17)}
    job = job_of(tmp_path, {f"Graphics/Characters/{name}.png": data for name, data in names.items()})
    assert [media.look(job, each, ASKER) for each in (*names, "npc 1")] == ["npc_1", "npc_1_2", "look_7", "npc_1"]
    assert [each % 4 for each in size_of(job, fields_of(job, "looks")["look_7"]["image"])] == [0, 0]


def test_a_backdrop_fills_the_screen_and_has_its_ground(tmp_path):
    files = {"dell_bg": drawn(64, 36), "dell_base1": drawn(8), "grass_base1": drawn(12)}
    job = job_of(tmp_path, {f"Graphics/Battlebacks/{name}.png": data for name, data in files.items()})
    name = media.backdrop(job, "dell", ASKER, "grass")
    assert [size_of(job, each) for each in fields_of(job, "backdrops")[name].values()] == [(64, 48), (12, 12)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("tune", "MIDI"), ("noise", "cannot be played"), ("long", "longer than 15"), ("../../PBS/types.txt", "no such")],
)
def test_audio_that_cannot_be_used_gets_a_note(tmp_path, name, cause):
    job = job_of(tmp_path, {"Audio/SE/tune.mid": b"MThd", "Audio/SE/noise.ogg": b"x", "Audio/SE/long.wav": wav(16)})
    assert media.sound(job, name, ASKER) is None
    assert cause in notes_of(job)[0] and not job.draft.folder.exists()


def test_a_playable_file_comes_before_midi(tmp_path):
    job = job_of(tmp_path, {"Audio/BGM/Dell.mid": b"MThd", "Audio/BGM/Dell.wav": wav(0.5)})
    assert media.track(job, "Dell.mid", ASKER) == "dell"
