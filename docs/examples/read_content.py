"""Load a game with a mod, and read its merged records."""

import tallgrass

content = tallgrass.load("base_game", ["lily_pond"])
swimmers = [name for name in content.ids("creatures") if "water" in content.record("creatures", name)["types"]]
swimmers.sort(key=lambda name: content.record("creatures", name)["stats"]["speed"], reverse=True)
print("Water creatures, fastest first:", ", ".join(swimmers))
