"""Commands that direct a scene. One that names an entity which is not there does nothing."""

from tallgrass.features.staging import people, view
from tallgrass.features.staging.records import FullPicture, ScreenTint
from tallgrass.plugins.plugin import Plugin


def build(plugin: Plugin) -> None:
    plugin.kind("pictures", FullPicture, "picture")
    plugin.kind("tints", ScreenTint, "tint")
    plugin.resource(people.Routes)
    plugin.resource(view.Covers)
    plugin.command("walk", people.walk)
    plugin.command("face", people.face)
    plugin.command("emote", people.emote)
    plugin.command("wait", view.wait)
    plugin.command("fade out", view.fade_out)
    plugin.command("fade in", view.fade_in)
    plugin.command("camera", view.move_camera)
    plugin.command("camera back", view.camera_back)
    plugin.command("shake", view.shake)
    plugin.command("tint", view.tint)
    plugin.command("tint stop", view.stop_tint)
    plugin.command("show picture", view.show_picture)
    plugin.command("hide picture", view.hide_picture)
    plugin.system(view.release_after_script, "story")
    plugin.on("map_built", view.reset_camera)
    plugin.on("sent_home", view.release_at_once)
    plugin.layer("tallgrass.features.staging.layers:draw_tint_and_emotes")
    plugin.layer("tallgrass.features.staging.layers:draw_pictures", on_top=True)
