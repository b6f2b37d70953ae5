"""Small Essentials projects, with invented creatures."""

import re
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


TYPES = """
    [PLAIN]
    Name = Plain
    [EMBER]
    Name = Ember
    Weaknesses = BRINE
    Resistances = EMBER
    [BRINE]
    Name = Brine
    Immunities = PLAIN
"""
TRAINERS = """
    [POTTER,Ida & Lu,1]
    LoseText = "Cracked again."
    Pokemon = KILNET,12
    Pokemon = KILNOX,21
        Form = 1
        Name = Old Glaze
        Moves = SPLISH
        Item = CLAYSTONE
        AbilityIndex = 2
        Gender = male
        Nature = TIMID
        IV = 1,2,3,4,5,6
        Shiny = yes
"""
V21 = {
    "PBS/types.txt": TYPES,
    "PBS/trainers.txt": TRAINERS,
    "PBS/abilities.txt": "[LIMBER]\nName = Loose\nDescription = Bends.\n[GLAZED]\nName = Glazed\nDescription = Shines.",
    "PBS/moves.txt": """
        [NUDGE]
        Name = Nudge
        Type = PLAIN
        Category = Physical
        Power = 40
        Accuracy = 100
        TotalPP = 35
        Target = NearOther
        FunctionCode = None
        Flags = Contact,CanProtect,CanMirrorMove
        Description = A push, no more.
    """,
    "PBS/moves_wet.txt": """
        [SPLISH]
        Name = Splish
        Type = BRINE
        Category = Special
        Power = 50
        Accuracy = 95
        TotalPP = 20
        Target = AllNearFoes
        Priority = 1
        FunctionCode = None
        Flags = CanProtect,CanMirrorMove
        Description = Wet.
    """,
    "PBS/items.txt": """
        [CLAYSTONE]
        Name = Clay Stone
        NamePlural = Clay Stones
        Pocket = 1
        Price = 300
        FieldUse = OnPokemon
        Flags = EvolutionStone
        Description = Soft.
    """,
    "PBS/pokemon.txt": """
        [KILNET]
        Name = Kilnet
        Types = EMBER
        BaseStats = 41,42,43,44,45,46
        GenderRatio = Female25Percent
        GrowthRate = Erratic
        BaseExp = 61
        EVs = SPEED,1,SPECIAL_ATTACK,2
        CatchRate = 190
        Abilities = LIMBER
        HiddenAbilities = GLAZED
        Moves = 1,NUDGE,30,SPLISH
        EggGroups = Mineral,Field
        HatchSteps = 900
        Weight = 6.9
        Category = Oven
        WildItemUncommon = CLAYSTONE
        Evolutions = KILNOX,Item,CLAYSTONE,KILNOX,HappinessNight,
        [KILNOX]
        Name = Kilnox
        Types = EMBER,PLAIN
        BaseStats = 81,82,83,84,85,86
        Abilities = LIMBER
        HiddenAbilities = GLAZED
        Moves = 0,SPLISH,1,NUDGE
        Weight = 120.5
    """,
    "PBS/pokemon_forms.txt": "[KILNOX,1]\nFormName = Salted\nTypes = BRINE\nWeight = 80\nMoves = 1,SPLISH",
    "PBS/trainer_types.txt": "[POTTER]\nName = Potters\nGender = Female\nBaseMoney = 40",
}
V19 = {
    "PBS/types.txt": re.sub(r"\[(\w+)\]", lambda found: f"[{found.start()}]\nInternalName = {found[1]}", TYPES),
    "PBS/trainers.txt": TRAINERS,
    "PBS/abilities.txt": '1,LIMBER,Loose,"Bends."\n2,GLAZED,Glazed,"Shines."',
    "PBS/moves.txt": """
        1,NUDGE,Nudge,000,40,PLAIN,Physical,100,35,0,NearOther,0,abef,"A push, no more."
        2,SPLISH,Splish,000,50,BRINE,Special,95,20,0,04,1,bef,"Wet."
    """,
    "PBS/items.txt": '1,CLAYSTONE,Clay Stone,Clay Stones,1,300,"Soft.",1,0,7,',
    "PBS/pokemon.txt": """
        [1]
        Name = Kilnet
        InternalName = KILNET
        Type1 = EMBER
        BaseStats = 41,42,43,44,45,46
        GenderRate = Female25Percent
        GrowthRate = Erratic
        BaseEXP = 61
        EffortPoints = 0,0,0,1,2,0
        Rareness = 190
        Abilities = LIMBER
        HiddenAbility = GLAZED
        Moves = 1,NUDGE,30,SPLISH
        Compatibility = Mineral,Field
        StepsToHatch = 900
        Weight = 6.9
        Kind = Oven
        WildItemUncommon = CLAYSTONE
        BattlerEnemyY = 3
        Evolutions = KILNOX,Item,CLAYSTONE,KILNOX,HappinessNight,
        [2]
        Name = Kilnox
        InternalName = KILNOX
        Type1 = EMBER
        Type2 = PLAIN
        BaseStats = 81,82,83,84,85,86
        Abilities = LIMBER
        HiddenAbility = GLAZED
        Moves = 0,SPLISH,1,NUDGE
        Weight = 120.5
    """,
    "PBS/pokemonforms.txt": "[KILNOX-1]\nFormName = Salted\nType1 = BRINE\nWeight = 80\nMoves = 1,SPLISH",
    "PBS/trainertypes.txt": "0,POTTER,Potters,40,,,,Female,,",
}
