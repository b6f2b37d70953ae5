# Ranger Bram lets the first of the party out to walk. It stays behind for Yew's supper, and from
# Tamsin's "Go up alone" until the credits.
patch:
  prefabs:
    companion:
      when: >-
        beat bram and walks and party.able > 0 and not away and not map.kept_out and not here.terrain.needs
        and not (fen_supper and not feast_held)
        and not (summit_way_open and not year_turned and (map is yearbell_summit or map is yearbell_dusk or map is party_orchard))
  values:
    walks: {show_when: beat bram}
  scripts:
    mood: {replace: companion_mood}
