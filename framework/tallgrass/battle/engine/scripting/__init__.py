"""Where scripts, plugins and packs' menu entries meet the reducer."""
