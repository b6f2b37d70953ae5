"""Small closed sets of words that phrases take as slots. Each entry has its canonical words, and then any others."""

KEYWORDS: dict[str, dict[str, tuple[str, ...]]] = {
    "way": {"raised": ("raised", "positive", "boosted"), "lowered": ("lowered", "negative", "reduced")},
    "rank": {
        "highest": ("highest stat", "best stat", "strongest stat"),
        "unstaged": ("highest unstaged stat",),
        "lowest": ("lowest stat", "worst stat", "weakest stat"),
        "picked": ("picked stat", "chosen stat"),
    },
    "draw": {
        "any": ("a random stat", "1 random stat"),
        "other": ("another random stat", "a different random stat"),
    },
    "feature": {
        "added": ("an added effect", "(secondary|additional) effect"),
        "recoil": ("recoil", "recoil damage"),
        "crash": ("crash damage",),
        "hits": ("several hits", "multiple hits"),
        "healing": ("healing", "healing effect"),
        "draining": ("draining", "draining effect"),
        "charge": ("a charging turn",),
        "aimed": ("a target",),
        "hostile": ("a foe among its targets",),
        "retyping": ("a varying type",),
    },
    "defence": {
        "ability": ("ability",),
        "item": ("item", "held item"),
        "screen": ("screens", "barriers"),
        "aura": ("auras",),
    },
    "secret": {
        "item": ("item", "held item"),
        "ability": ("ability",),
        "moves": ("moves",),
        "strongest": ("strongest move", "most powerful move"),
    },
    "period": {
        "battle": ("once a battle", "[.] [but] [only] (once|1 time) [each|in] battle"),
        "entry": ("once per entry", "[.] [but] [only] (once|1 time) each (entry|switch in)"),
    },
    "watched": {
        "foes": ("a foe", "[any] (foe|opponent|enemy|opposing creature)"),
        "allies": ("an ally", "[any|its] (ally|partner)"),
        "others": ("another creature", "any other creature"),
        "all": ("any creature",),
    },
    "covered": {
        "foes": ("for each foe", "for (each (opponent|enemy|opposing creature)|[all] (foes|opponents|enemies))"),
        "allies": ("for each other ally", "for (each ally|[all] [its] allies)"),
        "side": ("for each creature on the holder's side", "for (holder side|holder and [its] allies)"),
        "others": ("for every other creature", "for all other creatures"),
        "all": ("for every creature", "for all creatures"),
    },
}

KEYWORD_TERMS = {
    slot.upper(): {key: f"({'|'.join(words)})" for key, words in entries.items()} for slot, entries in KEYWORDS.items()
}
KEYWORD_JOINTS = {f"{slot}_{key}": words[0] for slot, entries in KEYWORDS.items() for key, words in entries.items()}
