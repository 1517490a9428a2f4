"""The editor's activity, approvals, history and learning, in Chromium with a running agent."""

import json
import os
import re
import threading
import time
from datetime import UTC, datetime

import pytest
from support import KEY
from support.browser import eventually, review, tab_to
from support.editor_api import EditorApi
from support.steered import SteeredAgent

# The browser is the same for every user, and test_editor_api.py covers root.
pytestmark = pytest.mark.parametrize("workspace", ["user"], indirect=True)

API = "https://api.example.test"
PROFILE = """\
# What the release job needs.
[[network.api.rules]]
endpoint = "api.example.test:443"
method = "GET"
path = "/repos/*"
action = "allow"

[[network.api.rules]]
endpoint = "api.example.test:443"
method = "POST"
path = "/deploy/*"
action = "ask"

[secrets.API_KEY]
hosts = ["other.example.test"]
"""


@pytest.fixture
def text():
    return PROFILE


@pytest.fixture
def profile(workspace, routes, text):
    return workspace.write(workspace.home / ".config/stashbase/agents/release.toml", text + routes)


@pytest.fixture
def agent(workspace, profile):
    running = SteeredAgent(workspace, profile, {"API_KEY": KEY})
    yield running
    running.close()


@pytest.fixture
def url(workspace, profile):
    server = EditorApi(workspace, "--policy-file", str(profile))
    yield server.url
    server.stop()


@pytest.fixture
def ui(url, page):
    page.goto(url)
    page.get_by_role("tab", name="Activity").click()
    page.get_by_role("heading", name="Requests").wait_for()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def rows(ui, text=""):
    return ui.locator("button.event", has_text=text)


def dialog(ui):
    return ui.get_by_role("dialog")


def banner(ui, text=""):
    return ui.get_by_role("region", name="Allow this request?").filter(has_text=text)


def told(ui, text):
    ui.get_by_role("status").get_by_text(text).wait_for()


def totals(ui):
    return ui.get_by_role("region", name="Totals").locator("dd").all_inner_texts()


def look_away(ui):
    ui.mouse.move(0, 0)


def save_allowing(ui, agent, request):
    assert agent.fetch(request) == "403"
    look_away(ui)
    rows(ui, request.split("https://")[1]).filter(has_text="denied").first().click()
    button(ui, "Add this rule").click()
    dialog(ui).wait_for(state="detached")


def test_nothing_has_happened_yet(ui):
    ui.get_by_text("No requests yet").wait_for()
    review(ui, "activity-empty")
    ui.get_by_role("tab", name="History").click()
    ui.get_by_text("No revisions yet").wait_for()


def test_requests_are_shown_counted_and_filtered(agent, ui):
    for name in ("acme/site", "acme/site/issues", "acme/tools"):
        assert agent.fetch(f"GET {API}/repos/{name}") == "200"
    assert agent.fetch("POST https://other.example.test/v1/messages API_KEY") == "200"
    assert agent.fetch(f"DELETE {API}/repos/acme/site") == "403"
    eventually(lambda: totals(ui) == ["4", "1", "0"])
    ui.get_by_role("region", name="Running agents").get_by_text("python3").wait_for()
    assert "DELETE api.example.test/repos/acme/site" in rows(ui).first().inner_text()
    assert "1 denied of 4" in ui.get_by_role("region", name="Hosts").inner_text()
    assert KEY not in ui.content()
    review(ui, "activity")

    ui.get_by_role("region", name="Secrets").get_by_role("button", name="API_KEY").click()
    eventually(lambda: rows(ui).count() == rows(ui, "/v1/messages").count() == 1)
    button(ui, "Stop filtering by API_KEY").click()
    ui.get_by_role("region", name="Hosts").get_by_role("button", name="api.example.test").click()
    eventually(lambda: rows(ui).count() == 4)
    ui.get_by_label("Outcome").select_option("Denied")
    eventually(lambda: rows(ui).count() == rows(ui, "DELETE").count() == 1)


@pytest.mark.parametrize("cause", ["pointer", "focus", "pause"])
def test_rows_keep_still(agent, ui, cause):
    agent.fetch(f"GET {API}/repos/first")
    first = rows(ui, "/repos/first")
    if cause == "pointer":
        first.hover()
    elif cause == "focus":
        tab_to(ui, first)
    else:
        first.wait_for()
        button(ui, "Pause").click()
    place = first.bounding_box()
    agent.fetch("GET https://other.example.test/second")
    button(ui, "Show 1 new").wait_for()
    assert first.bounding_box() == place and not rows(ui, "/second").count()

    if cause == "pointer":
        look_away(ui)
    elif cause == "focus":
        ui.keyboard.press("Shift+Tab")
    else:
        button(ui, "Resume").click()
    rows(ui, "/second").wait_for()


def test_a_denial_is_explained_and_allowed(agent, profile, ui):
    before = profile.read_text()
    assert agent.fetch(f"POST {API}/gists") == "403"
    rows(ui, "/gists").click()
    dialog(ui).get_by_role("heading", name="Why this was denied").wait_for()
    dialog(ui).locator("ins", has_text='"/gists"').wait_for()
    dialog(ui).get_by_text("This request is not allowed by any rule").wait_for()
    dialog(ui).get_by_text("The rules that were tried").wait_for()
    assert profile.read_text() == before and "has changed" not in dialog(ui).inner_text()
    review(ui, "denial")

    # What a double click on a row would do, were the button to come up beneath it.
    button(ui, "Add this rule").dispatch_event("click", {"detail": 2})
    assert agent.fetch(f"POST {API}/gists") == "403"
    button(ui, "Add this rule").click()
    told(ui, "In force for 1 running agent")
    assert agent.fetch(f"POST {API}/gists") == "200"
    assert agent.fetch(f"DELETE {API}/gists") == agent.fetch(f"POST {API}/user") == "403"
    assert set(before.splitlines()) < set(profile.read_text().splitlines())

    rows(ui, "POST api.example.test/gists").filter(has_text="denied").first().click()
    dialog(ui).get_by_text("The profile allows this already").wait_for()
    assert not button(ui, "Add this rule").count()


def test_a_denial_is_allowed_for_the_run_alone(agent, profile, ui):
    before = profile.read_text()
    assert agent.fetch(f"POST {API}/gists") == "403"
    rows(ui, "/gists").click()
    button(ui, "Allow for this run").click()
    told(ui, "Allowed for this run")
    assert agent.fetch(f"POST {API}/gists") == "200"
    assert profile.read_text() == before


def test_a_new_destination_for_a_secret_is_pointed_out(agent, ui):
    assert agent.fetch(f"GET {API}/repos/acme API_KEY") == "403"
    rows(ui, "/repos/acme").click()
    dialog(ui).locator(".notice.warning", has_text="API_KEY").first().wait_for()


def test_a_denied_lookup_is_explained(workspace, ui):
    workspace.run("getent", "hosts", "unlisted.example.test")
    rows(ui, "unlisted.example.test").click()
    dialog(ui).get_by_text("The agent looked up this name").wait_for()


def test_each_answer_to_a_held_request(agent, profile, upstream, ui):
    before, title = profile.read_text(), ui.title()
    ui.get_by_role("tab", name="Filesystem").click()
    agent.send(f"POST {API}/deploy/site")
    banner(ui, "POST api.example.test/deploy/site").wait_for()
    eventually(lambda: ui.title() == f"(1 waiting) {title}")
    assert "1 request to approve" in ui.locator("[aria-live=assertive]").text_content()
    assert re.fullmatch(r"Denied in [12]:\d\d", ui.get_by_role("timer").inner_text())
    button(ui, "Deny").click(trial=True)
    review(ui, "approval")
    button(ui, "Deny").click()
    assert agent.outcome() == "403" and not upstream.requests

    for answer in ("Allow once", "For this run"):
        banner(ui).wait_for(state="detached")
        agent.send(f"POST {API}/deploy/site")
        button(ui, answer).click()
        assert agent.outcome() == "200"
    assert agent.fetch(f"POST {API}/deploy/site") == "200"
    assert profile.read_text() == before

    banner(ui).wait_for(state="detached")
    agent.send(f"POST {API}/deploy/docs")
    button(ui, "Always…").click()
    dialog(ui).locator("ins", has_text="/deploy/docs").wait_for()
    review(ui, "always")
    button(ui, "Add this rule").click()
    assert agent.outcome() == agent.fetch(f"POST {API}/deploy/docs") == "200"
    assert "/deploy/docs" in profile.read_text()
    eventually(lambda: ui.title() == title)


def test_a_click_never_lands_on_another_request(workspace, agent, upstream, ui):
    for number, name in enumerate(("first", "second", "third"), 1):
        agent.send(f"POST {API}/deploy/{name}")
        eventually(lambda number=number: f"({number} waiting)" in ui.title())
    button(ui, "Allow once").hover()

    # The one under the pointer is answered elsewhere.
    held = re.search(r"evt_\w+", workspace.stashbase("agent", "approve", "--list").stdout)[0]
    answered = workspace.stashbase("agent", "approve", held, "--deny")
    assert answered.returncode == 0, answered.stderr
    assert agent.outcome() == "403"
    banner(ui, "/deploy/first").get_by_text("It no longer waits").wait_for()
    button(ui, "Allow once").click(force=True)
    button(ui, "Dismiss this request").click()

    # A second click comes in the very moment that the next request appears.
    banner(ui, "/deploy/second").wait_for()
    ui.evaluate(
        """new MutationObserver((_, observer) => {
          if (!document.querySelector(".approvals")?.textContent.includes("/deploy/third")) return;
          observer.disconnect();
          document.querySelector(".approvals .primary").click();
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    button(ui, "Allow once").click()
    assert agent.outcome() == "200"
    button(banner(ui, "/deploy/third"), "Deny").click()
    assert agent.outcome() == "403"
    assert [request.path for request in upstream.requests] == ["/deploy/second"]


@pytest.mark.parametrize("text", ['ask_timeout = "3s"\n' + PROFILE], ids=["brief"])
def test_no_answer_is_a_denial(agent, ui):
    assert agent.fetch(f"POST {API}/deploy/site") == "403"
    banner(ui).wait_for(state="detached")
    rows(ui, "/deploy/site").filter(has_text="Why?").click()
    dialog(ui).get_by_text("ask_timeout").first().wait_for()


@pytest.fixture
def endless(upstream):
    """Makes the upstream answer with a stream that stays open."""
    over = threading.Event()

    def ticks():
        while not over.wait(0.1):
            yield b"data: tick\n\n"

    upstream.respond = lambda _, exchange: exchange.stream(ticks(), "text/event-stream")
    yield
    over.set()


def test_restoring_a_revision_ends_the_stream_that_it_does_not_allow(agent, profile, endless, ui):
    original = profile.read_text()
    save_allowing(ui, agent, f"GET {API}/feed")
    assert agent.fetch(f"GET {API}/feed") == "streaming"

    ui.get_by_role("tab", name="History").click()
    revisions = ui.get_by_role("region", name="Revisions")
    changes = ui.get_by_role("region", name="Compare")
    latest = revisions.get_by_role("button", name="Revision 2").inner_text()
    assert "current" in latest and re.search(r"\d\d:\d\d by \w+", latest)
    changes.locator("ins", has_text="/feed").wait_for()
    changes.get_by_role("listitem").filter(has_text="Widens").first().wait_for()
    review(ui, "history")
    ui.get_by_label("From", exact=True).select_option("Revision 2")
    ui.get_by_label("To", exact=True).select_option("Revision 1")
    changes.locator("del", has_text="/feed").wait_for()

    button(ui, "Restore revision 1…").click()
    dialog(ui).get_by_text("Narrows").first().wait_for()
    button(ui, "Restore").click()
    assert agent.outcome() == "broken"
    assert agent.fetch(f"GET {API}/feed") == "403"
    assert profile.read_text() == original
    revisions.get_by_role("button", name=re.compile("Revision 3.*current")).wait_for()


def test_a_hand_edit_becomes_a_revision(workspace, agent, profile, ui):
    ui.get_by_role("tab", name="History").click()
    workspace.write(profile, profile.read_text().replace("/repos/*", "/repos/acme/*"))
    ui.get_by_text("The file has changed since the latest revision").wait_for()
    ui.get_by_label("From", exact=True).select_option("Revision 1")
    ui.get_by_label("To", exact=True).select_option("The file now")
    ui.locator("ins", has_text="/repos/acme/*").wait_for()

    reloaded = workspace.stashbase("agent", "reload", "--yes")
    assert reloaded.returncode == 0, reloaded.stderr
    ui.get_by_role("button", name=re.compile("Revision 2.*current")).wait_for()


def test_revoking_a_run(agent, endless, ui):
    assert agent.fetch(f"GET {API}/repos/feed") == "streaming"
    button(ui, "Revoke…").click()
    button(ui, "Revoke access").click()
    assert agent.outcome() == "broken"
    assert agent.fetch(f"GET {API}/repos/feed") != "streaming"
    ui.get_by_role("region", name="Running agents").get_by_text("revoked", exact=True).wait_for()


@pytest.mark.parametrize("text", ['egress_hosts = ["api.example.test"]\n'], ids=["open"])
def test_learning_narrows_an_open_host(agent, ui):
    assert agent.fetch(f"GET {API}/status") == "200"
    rows(ui, "/status").wait_for()
    button(ui, "Learn from a run…").click()
    dialog(ui).get_by_text("Nothing to propose").wait_for()
    dialog(ui).get_by_role("checkbox", name="Narrow whole hosts").check()
    button(ui, "Accept and save").click()
    told(ui, "In force for 1 running agent")
    assert agent.fetch(f"GET {API}/status") == "200"
    assert agent.fetch(f"GET {API}/user") == "403"


# Paths stay exact on a host with a rule that asks.
@pytest.mark.parametrize("text", [PROFILE.replace('"ask"', '"allow"')], ids=["no-ask"])
def test_learning_from_a_run(agent, profile, ui):
    before = profile.read_text()
    for number in (17, 204, 3511):
        assert agent.fetch(f"GET {API}/issues/{number}") == "403"
    assert agent.fetch(f"PUT {API}/keys API_KEY") == "403"
    button(ui, "Learn from a run…").click()
    dialog(ui).locator("ins", has_text="/issues/*").wait_for()
    assert not dialog(ui).locator("ins", has_text="API_KEY").count()
    review(ui, "learn")
    dialog(ui).get_by_role("checkbox", name="API_KEY").check()
    dialog(ui).get_by_role("listitem").filter(has_text="Widens").get_by_text(
        "API_KEY"
    ).first().wait_for()
    button(ui, "Cancel").click()
    assert profile.read_text() == before

    button(ui, "Learn from a run…").click()
    button(ui, "Accept and save").click()
    told(ui, "In force for 1 running agent")
    assert agent.fetch(f"GET {API}/issues/9") == "200"
    assert agent.fetch(f"PUT {API}/keys API_KEY") == "403"


def test_by_keyboard_alone(agent, profile, url, page):
    def press(locator):
        tab_to(page, locator.and_(page.locator(":enabled:not([aria-disabled=true])")))
        page.keyboard.press("Enter")

    def open_tab(name):
        tab_to(page, page.get_by_role("tab", selected=True), "Shift+Tab")
        tab_to(page, page.get_by_role("tab", name=name), "ArrowRight")
        page.keyboard.press("Enter")

    original = profile.read_text()
    assert agent.fetch(f"POST {API}/gists") == "403"
    page.goto(url)
    open_tab("Activity")
    tab_to(page, rows(page, "/gists"))
    tab_to(page, rows(page, "started"), "ArrowDown")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    press(button(page, "Add this rule"))
    told(page, "Rule added")
    assert "/gists" in page.locator(":focus").inner_text()
    assert agent.fetch(f"POST {API}/gists") == "200"

    agent.send(f"POST {API}/deploy/site")
    press(button(page, "Allow once"))
    assert agent.outcome() == "200"
    banner(page).wait_for(state="detached")
    assert page.locator(":focus").get_attribute("role") == "tab"

    open_tab("History")
    press(page.get_by_role("button", name=re.compile("^Revision 1")))
    press(button(page, "Restore revision 1…"))
    press(button(page, "Restore"))
    told(page, "Revision 1 is restored")
    assert profile.read_text() == original
    assert page.locator(":focus").count()


def test_html_in_a_path_stays_text(agent, ui):
    path = "/<img/src=x/onerror=alert(1)><u>" + "wide" * 60
    agent.send(f"POST {API}/deploy{path}")
    banner(ui, path).wait_for()
    assert not ui.locator("img[src^=x], u").count()
    button(ui, "Deny").click()
    assert agent.outcome() == "403"
    save_allowing(ui, agent, f"GET {API}{path}")
    rows(ui, f"GET api.example.test{path}").click()
    dialog(ui).get_by_text(path).first().wait_for()
    review(ui, "html")
    assert not ui.locator("img[src^=x], u").count()
    ui.keyboard.press("Escape")
    ui.get_by_role("tab", name="History").click()
    ui.locator("ins", has_text="onerror").first().wait_for()
    assert not ui.locator("img[src^=x], u").count()


def test_a_hundred_thousand_events(workspace, agent, ui):
    assert agent.fetch(f"DELETE {API}/repos/acme") == "403"
    started, denial = workspace.audit()[0], workspace.audit("denied")[0]
    session, now = "0123456789ab", time.time()

    def line(number):
        moment = datetime.fromtimestamp(now - 1000 + number / 100, UTC)
        event = {
            **(denial if number else started),
            "timestamp": moment.isoformat(timespec="milliseconds").replace("+00:00", "Z"),
            "event_id": f"evt_{session}_{number + 1}",
            "session_id": session,
        }
        if number:
            event.update(destination_host=f"h{number % 97 % 23}.example.test", path=f"/n/{number}")
        if number % 10 and number % 7919 > number % 20_000 / 10:
            event.update(action="allowed", response_status=200)
        return json.dumps(event, separators=(",", ":")) + "\n"

    lines = [line(number) for number in range(100_001)]
    allowed = sum('"action":"allowed"' in each for each in lines)
    log = workspace.write(workspace.home / "log", "".join(lines), 0o600)
    os.rename(log, workspace.audit_folder / f"agent-{session}.jsonl")
    eventually(lambda: totals(ui) == [f"{allowed:,}", f"{100_001 - allowed:,}", "0"], 120)
    assert agent.fetch(f"GET {API}/repos/latest") == "200"
    rows(ui, "/repos/latest").wait_for()
    assert rows(ui).count() == 100
    review(ui, "activity-busy")
    button(ui, "Older").click()
    rows(ui, "/n/99850").wait_for()
    button(ui, "Latest").click()
    rows(ui, "/repos/latest").wait_for()
