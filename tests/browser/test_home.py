"""From the home page: a whole game, set-up, saves and rulebooks."""

import json
import re

from playwright.sync_api import expect

from tests.browser.axe import barriers

SOLO = {"players": "person"}


def test_the_home_page_shows_one_packs_battles_and_says_which_side_is_hers(player, page):
    page.goto("/")
    scenarios = page.get_by_role("region", name="Scenarios")
    expect(scenarios.get_by_role("article").first).to_contain_text("You: Defenders")
    expect(scenarios.get_by_role("article", name="First flight")).to_have_count(0)
    player.button("Mospeada").click()
    expect(scenarios.locator("article .eyebrow")).to_have_text(["Mospeada", "Mospeada"])
    assert barriers(page) == []


def test_set_up_keeps_a_running_total_and_starts_the_battle_as_chosen(player, page):
    page.goto("/#/setup/doomsday")
    ours, machine = page.locator(".force").first, page.locator(".force").last
    points = ours.get_by_label("Points").locator("b")
    before = int(points.inner_text())

    piloting = ours.get_by_label("s piloting").first
    piloting.select_option(str(int(piloting.input_value()) + 1))
    expect(points).to_have_text(str(before + 1))
    ours.get_by_role("button", name="Add Pit Viper").click()
    expect(ours.get_by_label("Points")).to_contain_text("over")
    gunboats = machine.get_by_role("combobox", name="Ship")
    other = gunboats.locator("option:not(:checked)").first.inner_text()
    gunboats.select_option(label=other)
    page.get_by_role("switch", name="Asteroids").check()
    player.button("Start the battle").click()

    roster = page.get_by_role("navigation", name="Ships").get_by_role("button")
    expect(roster).to_have_count(5)
    expect(page.locator(".terrain").first).to_be_attached()
    roster.last.click()
    expect(page.locator(".sheet header")).to_contain_text(other)


def test_set_up_offers_difficulties_and_a_ship_from_another_pack_with_a_named_crew(page):
    page.goto("/#/setup/guns-only")
    opponents = page.get_by_label("Played by").last.locator("option")
    expect(opponents).to_contain_text(["A person", "Cadet (normal)", "Ace (hard)"])
    ours = page.locator(".force").first
    expect(ours.get_by_role("button", name="Add Cylon Tanker")).to_have_count(0)
    ours.get_by_role("button", name="Galactica").click()
    ours.get_by_role("button", name="Add Cylon Tanker").click()
    tanker = ours.get_by_role("listitem").filter(has_text="Cylon Tanker")
    piloting = tanker.get_by_label("s piloting")
    piloting.select_option("9")

    tanker.get_by_label("Named crew").select_option("gold-centurion")
    expect(piloting).to_have_value("6")
    tanker.get_by_label("Named crew").select_option("")
    expect(piloting).to_have_value("4")


def test_set_up_says_what_is_wrong_and_will_not_start(player, page):
    page.goto("/#/setup/guns-only")
    remove = page.locator(".force").first.get_by_role("button", name="Remove")
    remove.first.click()
    expect(remove).to_have_count(1)
    remove.click()
    expect(page.get_by_role("alert")).to_contain_text("needs at least one ship")
    expect(player.button("Start the battle")).to_be_disabled()


def test_ships_placed_by_choice_take_a_hex_and_then_a_facing(player, page):
    page.goto("/#/setup/doomsday")
    page.get_by_label("Placement").select_option("edge")
    player.button("Start the battle").click()
    player.wait_to_be_asked()
    with player.answering():
        page.mouse.click(*player.lit_hexes()[40])
    with player.answering():
        player.button("Face north-west").click()
    page.get_by_role("navigation", name="Ships").get_by_role("button").first.click()
    expect(page.locator(".sheet header")).to_contain_text("facing north-west")


def test_markup_in_a_ships_name_stays_text(player, page):
    name = "<b id=bold>Ace</b> & <img src=x>"
    page.goto("/#/setup/doomsday")
    page.get_by_label("Ship's name").first.fill(name)
    player.button("Start the battle").click()
    player.wait_to_be_asked()
    player.play_until(player.log.filter(has_text=name))

    page.get_by_role("navigation", name="Ships").get_by_role("button").first.click()
    expect(page.locator(".sheet h2")).to_have_text(name)
    expect(page.locator("#bold, img")).to_have_count(0)


def test_a_battle_is_resumed_from_the_home_page_and_deleted_only_when_confirmed(player, page):
    player.start("doomsday", SOLO)
    player.play_until(player.course)
    prompt, log = player.prompt.inner_text(), player.log.all_inner_texts()

    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Resume").first.click()
    expect(player.prompt).to_have_text(prompt)
    assert player.log.all_inner_texts() == log

    page.get_by_role("link", name="Home").click()
    unfinished = page.get_by_role("region", name="Battles in progress")
    battles, more = unfinished.get_by_role("listitem"), unfinished.locator(".chip")
    battles.first.wait_for()
    if more.count():
        more.click()
    battles.first.get_by_role("button", name="Delete").click()
    listed = battles.count()
    player.button("Keep it").click()
    battles.first.get_by_role("button", name="Delete").click()
    player.button("Delete it").click()
    expect(battles).to_have_count(listed - 1)


def test_an_exported_save_is_imported_at_the_same_question(player, page):
    player.start("doomsday", SOLO)
    player.play_until(player.course)
    prompt, log, original = player.prompt.inner_text(), player.log.all_inner_texts(), page.url
    save = player.export("The save")

    page.get_by_role("link", name="Home").click()
    page.get_by_label("Import a save").set_input_files(save)

    expect(player.prompt).to_have_text(prompt)
    assert player.log.all_inner_texts() == log
    assert page.url != original


def test_a_damaged_save_is_refused_in_words(player, page):
    player.expect_error("status of 4")
    page.goto("/")
    damaged = {"name": "save.json", "mimeType": "application/json", "buffer": b'{"half": '}
    page.get_by_label("Import a save").set_input_files(damaged)
    expect(page.get_by_role("alert")).to_contain_text("save")
    expect(page.get_by_role("region", name="Scenarios")).to_be_visible()


def test_a_link_to_a_missing_battle_leads_home(page):
    page.goto("/#/battle/missing")
    expect(page.get_by_role("alert")).to_contain_text("battle")
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Scenarios")).to_be_visible()


def test_the_rulebook_turns_to_the_rule_in_the_address(page):
    page.goto("/#/rules/DM-8")
    expect(page.get_by_role("heading", name=re.compile(r"^DM-8 "))).to_be_in_viewport()


def test_a_host_link_that_has_died_does_not_lock_her_out_of_her_own_computer(player, page):
    ticket = {"id": "host", "name": "The host", "place": "server", "at": ""}
    held = {"version": 1, "value": {"key": "old", "ticket": ticket, "used": "2020-01-01"}}
    page.goto("/#/rules/")
    page.evaluate("held => localStorage.setItem('starhex.link.host', held)", json.dumps(held))
    player.expect_error("401")
    with page.expect_response(lambda response: response.status == 401):
        page.reload()
    expect(page.get_by_role("heading", name="Rulebooks")).to_be_visible()


def test_alone_she_rewinds_at_once_and_watches_her_replay_with_no_socket(player, page):
    player.start("doomsday", {"players": "person"}, most_ships=1)
    player.play_until(player.log.filter(has_text="Turn 2"))
    player.button("Rewind").click()
    page.get_by_role("radio").last.check()
    player.button("Go back").click()
    expect(player.log.filter(has_text="Turn 2")).to_have_count(0)
    player.answer()
    log = player.log.all_text_contents()

    page.get_by_role("tab", name="Invite").click()
    player.button("Invite someone").click()
    page.get_by_label("Name", exact=True).fill("Sam")
    page.get_by_role("combobox", name="Seat").select_option("Spectator")
    player.button("Make the link").click()
    expect(page.get_by_role("dialog")).to_contain_text("starhex serve --host 0.0.0.0")
    player.button("Close").click()

    replay = player.export("The replay")
    page.get_by_role("link", name="Home").click()
    page.evaluate("window.WebSocket = undefined")
    page.get_by_label("Import a save or replay").set_input_files(replay)
    expect(player.question).to_contain_text("as Defenders saw it")
    page.keyboard.press("Escape")
    expect(player.prompt).to_have_text("The replay ends here")
    assert player.log.all_text_contents() == log
    page.get_by_role("tab", name="Ship").click()
    expect(page.get_by_role("article")).to_contain_text("Ember")
