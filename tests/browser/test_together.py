"""Friends at a locked server, each in a browser of her own."""

import json
import re

from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE_MS, PHONE
from tests.browser.player import Player

# Stands in for the system's notifications, in a tab that the player has turned away from.
ELSEWHERE = """
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) { notified.push(title); }
        close() {}
    };
"""


def play_to_the_end(*players, answer=Player.answer):
    """Whoever is asked answers. A question that a team-mate has just closed is left alone."""
    closed, idle = set(), 0
    while not all(player.end_screen.count() for player in players):
        for player in players:
            asked = player.question.get_attribute("data-question")
            if asked and asked not in closed:
                if "choosing too" not in player.question.inner_text():
                    closed.add(asked)
                answer(player)
                break
        else:
            idle += 1
            assert idle < PATIENCE_MS / 20, "Nobody is being asked."
            players[0].page.wait_for_timeout(20)


def press(player, *keys):
    for key in keys:
        player.page.keyboard.press(key)


def has_heard(visitor, secret):
    return any(secret in each for each in visitor.heard)


def wingmen(club, turns):
    """Gives the keys of Ann and Ben, who have a ship each against the Doomsday Machine."""
    battle = club.battle("doomsday", {"players": "person"}, most_ships=2, turns=turns)
    seats = {"Ann": "players.1", "Ben": "players.2"}
    return [club.invite(battle, name, side="players", ships=[ship]) for name, ship in seats.items()]


def test_two_friends_fight_the_machine_through_chat_and_a_dropped_connection(club):
    keys = wingmen(club, turns=2)
    ann, ben = map(club.guest, keys)
    expect(ann.question).to_contain_text("You or Ben: whoever answers first takes it.")
    expect(ben.offers).to_have_text([re.compile("Halo")])
    expect(ben.page.get_by_role("navigation", name="Ships")).to_contain_text("EmberAnn")

    # An answer that goes down a dead socket leaves no button stuck.
    ben.page.evaluate("lastSocket.send = () => {}; 0")
    ben.offers.click()
    with ben.cut_off():
        expect(ben.question).to_have_attribute("aria-busy", "false")

    ann.choose("Ember")
    expect(ben.page).to_have_title(re.compile("^Waiting for Ann"))
    press(ann, "ArrowUp", "ArrowUp")
    expect(ann.course).to_contain_text(plotted := "2 of 15 points")

    # Nothing that Ben does, and nothing that she types, touches her half-plotted move.
    ben.say("<b>Break left</b>")
    press(ben, "!", "ArrowLeft", "Enter")
    ben.give("Halo", "Cadet")
    expect(ben.page.get_by_role("group", name="Ember flown by")).to_have_count(0)
    expect(ann.log.last).to_contain_text("Halo")
    ben.give("Halo", "You")
    expect(ann.page).to_have_title(re.compile(r"^\(1\) ▶ Your turn"))
    press(ann, "t")
    expect(ann.page.get_by_label("Message")).to_be_focused()
    press(ann, "h", "1", "Backspace", "i", "Enter", "Escape")
    said = ["Ben <b>Break left</b>", re.compile(r"Ben\s+pings hex \d+,\d+"), "Ann hi"]
    expect(ann.chat.get_by_role("listitem")).to_have_text(said)
    expect(ann.page).to_have_title(re.compile("^▶ Your turn"))
    expect(ann.course).to_contain_text(plotted)

    with ben.cut_off():
        with ann.answering():
            press(ann, "Enter")
        expect(ann.question).to_contain_text("Ben is not here.")
        ann.say("Where are you?")
    expect(ben.page.locator(".missed + .line")).to_contain_text("Ember flies")
    expect(ben.chat).to_contain_text("Where are you?")

    play_to_the_end(ben, ann)

    assert ann.log.all_text_contents() == ben.log.all_text_contents()
    for ship in ("Ember", "Halo"):
        expect(ann.log.filter(has_text=f"{ship} flies")).to_have_count(2)
    assert not [key for key in (*keys, club.hosts_key) for v in (ann, ben) if has_heard(v, key)]


def test_in_a_stealth_duel_nobody_is_sent_what_is_not_hers(club):
    sides = {"confed": "person", "kilrathi": "person"}
    battle = club.battle("strakha-ambush", sides, most_ships=1, turns=2)
    keys = [
        club.invite(battle, "Cy", side="confed"),
        club.invite(battle, "Kira", side="kilrathi"),
        club.invite(battle, "Sam", "spectator"),
    ]
    cy, kira, sam = everyone = [club.guest(key) for key in keys]
    kira.page.get_by_label("Hex", exact=True).select_option(label="Hex 30,14")
    kira.choose("Choose it")
    kira.choose(re.compile("Face W$"))
    kira.say("Straight down the middle", to="Kilrathi")
    cy.say("Mines are for cowards", to="Confederation")
    sam.say("She is behind you", to="Spectators")
    cy.say("Good hunting")
    kira.page.get_by_label("To", exact=True).select_option(label="Everyone")
    kira.page.mouse.click(*kira.where(kira.page.locator(".ship.faint")), button="right")
    expect(kira.page.get_by_role("region", name="Ping")).to_contain_text("hex 30,14 (Hush)")
    press(kira, "Escape")  # she is asked before she gives herself away
    expect(sam.page.get_by_role("tab")).to_have_text(["Log", "Ship", "Contacts", "Chat"])

    cy.button("Export").click()
    expect(cy.page.get_by_role("dialog").get_by_role("button")).to_have_text(
        ["The replay", "Close"]
    )
    press(cy, "Escape")
    cy.export("The replay")

    # She creeps four hexes, then closes in and shows herself.
    unveiling = ["ArrowUp"] * 12 + ["2"]
    courses = {cy: [["ArrowUp"] * 4] * 2, kira: [["ArrowUp"] * 4, unveiling]}

    def answer(player):
        if player.course.count():
            with player.answering():
                press(player, *courses[player].pop(0), "Enter")
        else:
            player.answer()

    play_to_the_end(cy, kira, answer=answer)
    expect(sam.end_screen).to_be_visible()

    secrets = {
        kira: ["in 30,14", "to 26,14", "[23,13]", "[19,13]", "Straight down the middle"],
        cy: ["Mines are for cowards"],
        sam: ["She is behind you"],
    }
    for owner, hers in secrets.items():
        for secret in hers:
            assert [v for v in everyone if has_heard(v, secret)] == [owner], secret
    for public in ("Good hunting", "appears in 14,14", "Hush fires"):
        assert all(has_heard(visitor, public) for visitor in everyone), public
    dice_key = re.search(
        r'"key": ?"(\w{32})"', json.dumps(club.api("GET", f"battles/{battle}/save"))
    )
    for secret in (*keys, club.hosts_key, dice_key[1]):
        assert not any(has_heard(visitor, secret) for visitor in everyone)

    # Now that it is over she may see everything, and the same record shows it arrive.
    cy.button("See the map").click()
    cy.export("The save")
    assert has_heard(cy, dice_key[1])
    sam.button("Watch as Kilrathi saw it").click()
    expect(sam.question).to_contain_text("Replay")
    assert has_heard(sam, "[19,13]")


def test_the_host_invites_from_the_home_page_and_each_tab_keeps_to_its_link(club):
    host = club.host()
    page = host.page
    page.get_by_role("article", name="Strakha ambush").get_by_role("link", name="Invite").click()
    host.button("Start and invite").click()
    page.get_by_label("Name", exact=True).fill("<i>Kira</i>")
    host.button("Make the link").click()
    link = page.get_by_role("region", name="Link for <i>Kira</i>").get_by_label("Link", exact=True)
    address, _, key = link.input_value().rpartition("#/join/")
    assert address == f"{club.server.url}/"
    assert has_heard(host, key)
    host.button("Copy").click()
    expect(page.get_by_role("dialog")).to_contain_text("Copied.")
    expect(page.locator(".question")).to_contain_text("Waiting for <i>Kira</i>")  # and no cover

    kira = club.another_tab(host, key)
    expect(kira.prompt).to_have_text("Place Hush.")
    kira.page.get_by_role("link", name="Home").click()
    kira.page.get_by_role("link", name="Rulebooks").click()
    kira.page.get_by_role("link", name="Home").click()
    expect(kira.page.get_by_role("link", name="Shipyard")).to_have_count(0)
    seats = kira.page.get_by_role("region", name="Your seats").get_by_role("listitem")
    seats.filter(has_text="Strakha ambush").get_by_role("link").click()
    expect(kira.prompt).to_have_text("Place Hush.")

    page.bring_to_front()
    host.button("New link").click()
    host.button("Stop the old link").click()
    expect(kira.page.get_by_role("alert")).to_contain_text("This link no longer works.")
    expect(link).not_to_have_value(re.compile(re.escape(key)))
    kira.expect_error("401")
    kira.page.reload()
    expect(kira.page.get_by_role("alert")).to_contain_text("Ask the host for a new one.")

    host.button("Close").click()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Battles in progress")).to_contain_text(
        "With <i>Kira</i>"
    )
    page.get_by_role("link", name="Resume").first.click()
    page.get_by_role("tab", name="Chat").click()
    for name in ("Seats and links", re.compile("^Link"), "Remove", "Take the seat away"):
        host.button(name).click()
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text([re.compile("^Host")])


def test_the_host_shares_her_side_or_referees_and_a_forms_keys_answer_no_question(club):
    battle = club.battle("doomsday", {"players": "person"}, most_ships=1)
    host = club.host()
    page = host.page
    page.goto(f"/#/battle/{battle}")
    page.get_by_role("tab", name="Invite").click()
    host.button("Invite").click()
    expect(page.get_by_label("Name", exact=True)).to_be_focused()
    press(host, "B", "o", "Enter")
    seat = page.get_by_label("At this screen")
    expect(seat).to_have_value("players")
    expect(page.locator(".question")).to_contain_text("You or Bo: whoever answers first")
    seat.select_option(label="Play whatever has no link")
    expect(page.locator(".question")).to_contain_text("Waiting for Bo")

    seat.select_option(label="Referee, and see everything")
    for name in ("Remove", "Take the seat away", "Close"):
        host.button(name).click()
    page.get_by_role("tab", name="Referee").click()
    asked = host.prompt.inner_text()
    for key in ("Escape", "Enter"):
        host.button("Add asteroids").click()
        page.locator(".map-surface").click()
        press(host, key)
    expect(host.log.filter(has_text="adds 1 asteroid").first).to_be_attached()
    expect(host.prompt).to_have_text(asked)


def test_a_rewind_needs_consent_and_a_bot_stands_in_while_she_is_away(club):
    anns_key, bens_key = wingmen(club, turns=3)
    ann, ben = club.guest(anns_key), club.stranger(PHONE)
    ben.page.add_init_script(ELSEWHERE)
    ben.page.goto(f"/#/join/{bens_key}")
    ben.page.get_by_role("tab", name="Chat").tap()
    ben.button("Seats").tap()
    ben.page.get_by_label("Notify me").tap()
    ben.button("Close").tap()
    ben.page.get_by_role("tab", name="Play").tap()
    ann.choose("Ember")
    ann.answer()

    ben.button("Ping a hex").tap()
    ben.page.locator(".map-surface").tap()
    expect(ann.page.get_by_role("log", name="Calls")).to_contain_text("Ben pings hex")

    for voter, vote in ((ann, "Withdraw"), (ben, "Decline"), (ben, "Agree")):
        expect(ann.log.filter(has_text="Ember flies")).to_have_count(1)
        ann.button("Rewind").click()
        ann.page.get_by_role("radio", name="Move Ember").check()
        ann.button("Ask the others").click()
        expect(ben.prompt).to_have_text("Ann asks to go back to turn 1.")
        voter.button(vote).click()
        expect(ben.prompt).not_to_contain_text("go back")
    expect(ann.prompt).to_contain_text("Move Ember")
    expect(ben.log.filter(has_text="Ember flies")).to_have_count(0)
    assert ben.page.evaluate("notified")[:2] == ["Your turn", "Rewind?"]

    ben.page.get_by_role("tab", name="Bots").tap()
    ben.page.get_by_role("group", name="Ben's seat").get_by_role("button", name="Cadet").tap()
    expect(ben.log.last).to_contain_text("cadet")
    bookmark = ben.page.url
    ben.page.goto("about:blank")
    ann.answer()
    expect(ann.log.filter(has_text="Halo flies")).to_have_count(1)

    ben.page.emulate_media(reduced_motion="no-preference")
    ben.page.goto(bookmark)
    expect(ben.question).to_contain_text("While you were away")
    ben.button("Skip").tap()
    expect(ben.page.locator(".missed + .line")).to_contain_text("Ember flies")
    ben.button("I'm back").tap()
    expect(ben.button("I'm back")).to_have_count(0)
    expect(ann.log.last).to_contain_text("Ben")


def test_a_phone_with_only_a_tables_link_uses_that_table_and_a_stranger_is_welcomed(club):
    table = club.api("POST", "tabletop/tables", {"scenario": "doomsday"})["id"]
    link = f"/#/join/{club.api('POST', f'tabletop/tables/{table}/link')['key']}"

    phone = club.stranger(PHONE)
    phone.expect_error("401")
    phone.page.goto(f"/#/tabletop/{table}")
    expect(phone.page.get_by_role("heading", name="Seats here are by link")).to_be_visible()
    expect(phone.page.get_by_role("alert")).to_have_count(0)

    phone.page.goto(f"{link}).")  # as a chat program may pass it on
    phone.button("Flip card 1 of 3").press("Enter")
    expect(phone.page.locator(".mat-face")).to_contain_text("card 1 of 3")
    expect(phone.button("Share this table")).to_have_count(0)

    club.api("POST", f"links/{table}/renew")
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.page.get_by_role("alert")).to_contain_text("Ask the host for a new one.")
    expect(phone.page.get_by_role("region", name="Your seats")).to_contain_text("Doomsday")
