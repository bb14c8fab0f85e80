"""What the page is given to draw: pieces, record sheets and layers."""

from starhex._core.views import Diagram
from starhex._core.views import Table as Listing
from tests.rules.scripted import FAR_AWAY, out
from tests.rules.silhouette.table import GAME, Craft, Starship, Table


def sheet_of(table, name, side="blue"):
    return next(sheet for sheet in table.view(side).scene.sheets if sheet.name == name)


def blocks(sheet, kind):
    return [block for block in sheet.blocks if isinstance(block, kind)]


def layers(table, name):
    return {layer.label: layer for layer in GAME.layers(table.match.sight("blue"), table[name].id)}


def test_the_diagram_gives_each_sections_thresholds_as_its_armour_wears():
    table = Table(Craft("Ace"))
    table["Ace"].hull.armour = 8
    [diagram] = blocks(sheet_of(table, "Ace"), Diagram)
    [hull] = diagram.parts
    assert (hull.armour, hull.full, hull.thresholds) == (8, 10, (8, 16, 24))
    assert diagram.thresholds == ("light", "heavy", "overkill")


def test_a_damaged_weapon_is_a_fault_of_the_turret_that_holds_it():
    table = Table(Starship("Ace"))
    table["Ace"].guns[0].penalty = -2
    [diagram] = blocks(sheet_of(table, "Ace"), Diagram)
    faults = {part.place: part.faults for part in diagram.parts if part.faults}
    assert faults == {"mount": ("Medium turret -2",)}


def test_health_falls_with_the_armour_and_with_what_has_stopped_working():
    table = Table(Craft("Ace"))
    assert sheet_of(table, "Ace").health == 100
    table["Ace"].hull.armour = 8
    assert sheet_of(table, "Ace").health == 80
    table["Ace"].power_failed = True
    assert sheet_of(table, "Ace").health == 40


def test_a_module_shows_its_timer_and_leads_to_its_rule():
    table = Table(Starship("Ace", perks=["force-screen"]))
    table["Ace"].gear["force-screen"].wait = 3
    rows = [row for listing in blocks(sheet_of(table, "Ace"), Listing) for row in listing.rows]
    row = next(row for row in rows if row.cells[0] == "Force Screen")
    assert (row.cells[1], row.rule) == ("ready in 3 rounds", "NEB-42")


def test_a_lost_contact_leaves_a_marker_and_a_sheet_that_tells_nothing_new():
    table = Table(Craft("Ace", sensor_range=10), Craft("Foe", out(E=3)))
    table["Foe"].at = out(E=20)
    table.settle()
    before = table.view("blue").scene
    table["Foe"].hull.armour = 1

    [marker] = [piece for piece in before.pieces if piece.side == "red"]
    assert (marker.kind, marker.at) == ("marker", out(E=3))
    lost = sheet_of(table, "Foe")
    assert (lost.fate, lost.health, lost.blocks) == ("Contact lost", None, ())
    assert table.view("blue").scene == before


def test_a_field_can_be_tried_on_the_map_before_it_is_switched_on():
    table = Table(Starship("Ace", perks=["hyperspace-inhibitor"]))
    [field] = layers(table, "Ace")["Hyperspace Inhibitor"].overlays
    assert (field.hexes, field.radius) == ((table["Ace"].at,), 5)
    assert table.view("blue").scene.overlays == []


def test_a_weapons_layer_says_why_it_cannot_fire():
    table = Table(Craft("Ace", weapons=[{"br": 1}]), Craft("Foe", out(E=9)))
    [note] = layers(table, "Ace")["Gun (T)"].notes
    assert note.startswith("Foe: It is 9 hexes away")


def test_the_order_of_play_leaves_out_a_ship_that_is_not_known():
    foes = [Craft("Foe", out(E=3)), Craft("Lurker", FAR_AWAY, stealth=9)]
    table = Table(Craft("Ace"), foes)
    table.board.queue = [table[name].id for name in ("Lurker", "Foe", "Ace")]
    assert table.view("blue").scene.queue == [table["Foe"].id, table["Ace"].id]
