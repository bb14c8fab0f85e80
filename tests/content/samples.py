"""Small files, as a user might write them."""

MANIFEST = 'id = "house"\nname = "House rules"\ngame = "silent-death"\n'
GUN = 'name = "Pea shooter"\ndice = [6, 6]\ndamage = "Low"\nrange = [2, 4, 6]\n'
SHIP = """\
name = "Gnat"
tons = 100
crew = 1
drive = 18
dv = 14
dr = 0
bpv = 10
mounts = [{ gun = "pea-shooter" }]
"""
SCENARIO = '''\
name = "Duel à deux"
briefing = """
One each.
No quarter."""

[[sides]]
id = "blue"
name = "Blue"
edge = "west"
ships = [{ ship = "tinker" }]

[[sides]]
id = "red"
name = "Red"
edge = "east"
ships = [{ ship = "tinker" }, { ship = "mudlark", skill = 5 }]
'''
HOUSE = {
    "pack.toml": MANIFEST,
    "weapons.toml": f"version = 1\n[pea-shooter]\n{GUN}",
    "ships/gnat.toml": SHIP,
    "scenarios/duel.toml": SCENARIO.replace("tinker", "gnat"),
}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def house(folder, files, game="silent-death"):
    """A pack with these files, and a manifest."""
    return write(folder, {"pack.toml": MANIFEST.replace("silent-death", game)} | files)
