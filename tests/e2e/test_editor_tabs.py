"""Editing a profile in Chromium: the tabs, presets, trying a request, and saving."""

import json
import re
import tomllib

import pytest
from support import KEY
from support.browser import eventually, review, tab_to
from support.editor_api import EditorApi
from support.steered import SteeredAgent

# The browser is the same for every user, and test_editor_api.py covers root.
pytestmark = pytest.mark.parametrize("workspace", ["user"], indirect=True)

PROFILE = """\
presets = ["npm", "pypi"]
egress_hosts = ["docs.python.org", "*.readthedocs.io"]   # reading matter
deny_hosts = ["gist.github.com"]

# Webhooks could send the code anywhere.
[[network.github.rules]]
endpoint = "api.github.com:443"
path = "/repos/*/hooks*"
action = "deny"

[[network.github.rules]]
endpoint = "api.github.com:443"
method = ["GET", "HEAD"]   # no writes
path = "/repos/acme/*"
action = "allow"

[[network.release.rules]]
endpoint = "deploy.example.com"
method = "POST"
path = "/v1/releases"
body = { "/channel" = "beta" }
action = "ask"

[filesystem]
read_only = ["~/datasets"]
deny_read = [".env*"]

[secrets.API_KEY]
hosts = ["other.example.test"]
"""
HOOKS = "api.github.com:443 /repos/*/hooks*"
READS = "GET, HEAD api.github.com:443 /repos/acme/*"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def text():
    return PROFILE


@pytest.fixture
def place():
    return "home/.config/stashbase/agents/release.toml"


@pytest.fixture
def profile(workspace, place, text):
    return workspace.write(workspace.root / place, text)


@pytest.fixture
def url(workspace, profile):
    server = EditorApi(workspace, "--profile", "release", "--no-open", env={"API_KEY": KEY})
    yield server.url
    server.stop()


@pytest.fixture
def ui(url, page):
    page.goto(url)
    page.get_by_role("tabpanel").wait_for()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def field(within, label):
    return within.get_by_label(label, exact=True)


def rule(ui, text):
    return ui.locator("button.summary", has_text=text)


def sees(within, text):
    within.get_by_text(text).first().wait_for()


def go_to(ui, tab):
    ui.get_by_role("tab", name=tab).click()
    ui.get_by_role("tabpanel").get_by_role("heading").first().wait_for()


def add(ui, label, text):
    field(ui, label).fill(text)
    field(ui, label).press("Enter")


def mistake_at(ui, label):
    """The message that a screen reader gives with the field, once it is marked."""
    marked = field(ui, label).and_(ui.locator("[aria-invalid=true]"))
    return ui.locator(f"[id='{marked.get_attribute('aria-describedby')}']").inner_text()


def saved(ui, profile):
    before = profile.read_bytes()
    ui.keyboard.press("Control+s")
    eventually(lambda: profile.read_bytes() != before)
    sees(ui, "No unsaved changes")
    return tomllib.loads(profile.read_text("utf-8-sig"))


def hold_back(ui, route):
    """Answers to `route` reach the page only after release()."""
    ui.evaluate(f"""{{
        const send = fetch, gate = new Promise((open) => (window.release = open));
        window.fetch = async (url, options) => {{
          const answer = await send(url, options);
          if (url === "api/{route}") await gate;
          return answer;
        }};
        undefined }}""")


def test_every_tab_is_accessible(ui):
    assert "token" not in ui.url()
    field(ui, "URL to try").fill("api.github.com/repos/acme/app/hooks")
    sees(ui, "Show the rule")
    review(ui, "network")
    rule(ui, "/v1/releases").click()
    field(ui, "Path").fill("releases")
    mistake_at(ui, "Path")
    review(ui, "rule")
    for tab in ("Filesystem", "Process", "Secrets"):
        go_to(ui, tab)
        review(ui, tab.lower())


@pytest.mark.parametrize(
    "text", [PROFILE, "\ufeff" + PROFILE.replace("\n", "\r\n")], ids=["lf", "crlf"]
)
def test_an_edit_changes_its_own_line_alone(ui, profile, text):
    rule(ui, "/v1/releases").click()
    sees(ui, 'body = {"/channel":"beta"}')
    field(ui, "Path").fill("")
    sees(ui, "1 unsaved change")
    ui.keyboard.type("/v2/releases")
    saved(ui, profile)
    assert profile.read_bytes() == text.replace("/v1/", "/v2/").encode()


def test_every_field_of_a_rule(ui, profile):
    button(ui, "Add a rule to github").click()
    add(ui, "New rule in github", "post https://github.com/acme/*")
    rule(ui, "github.com /acme/*").click()
    field(ui, "Action").select_option("ask")
    field(ui, "Operation").fill("git:push")
    field(ui, "Resource").fill("refs/heads/a/*, refs/heads/b")
    field(ui, "Budget per run").fill("20")
    field(ui, "Budget per minute").fill("5")
    field(ui, "Comment").fill("Its own branches.")
    field(ui, "Group").select_option("release")
    assert saved(ui, profile)["network"]["release"]["rules"][1] == {
        "endpoint": "github.com",
        "method": "POST",
        "path": "/acme/*",
        "operation": "git:push",
        "resource": ["refs/heads/a/*", "refs/heads/b"],
        "budget": {"per_run": 20, "per_minute": 5},
        "action": "ask",
    }
    assert "# Its own branches.\n[[network.release.rules]]" in profile.read_text()


def test_groups_and_rules_by_their_buttons(ui, profile):
    button(ui, f"Move up: {READS}").click()
    button(ui, "Move the group release up").click()
    button(ui, "Rename the group github").click()
    add(ui, "Name of the group", "code host")
    sees(ui, "3 unsaved changes")
    groups = saved(ui, profile)["network"]
    assert list(groups) == ["release", "code host"]
    assert [each["action"] for each in groups["code host"]["rules"]] == ["allow", "deny"]

    button(ui, f"Delete {HOOKS}").click()
    button(ui, "Delete the group release").click()
    groups = saved(ui, profile)["network"]
    assert [each["action"] for group in groups.values() for each in group["rules"]] == ["allow"]
    assert "Webhooks" not in profile.read_text()


@pytest.mark.parametrize("text", [""])
def test_from_nothing_by_keyboard_alone(ui, profile):
    sees(ui, "No rules yet")
    review(ui, "empty")
    keys = ui.keyboard
    tab_to(ui, button(ui, "New group"))
    keys.press("Enter")
    tab_to(ui, field(ui, "Name of the new group"))
    keys.type("api")
    tab_to(ui, field(ui, "Its first rule"))
    keys.type("a.example.com\nb.example.com\nGET c.example.com/v1/*\n")
    tab_to(ui, rule(ui, "c.example.com"))
    keys.press("Alt+ArrowUp")
    eventually(lambda: "c.example" in ui.locator("button.summary").nth(1).inner_text())
    eventually(rule(ui, "c.example.com").and_(ui.locator(":focus")).count)
    tab_to(ui, rule(ui, "b.example.com"))
    keys.press("Delete")
    eventually(rule(ui, "c.example.com").and_(ui.locator(":focus")).count)
    keys.press("Enter")
    tab_to(ui, field(ui, "Action"))
    keys.press("End")

    tab_to(ui, ui.get_by_role("tab", name="Network"), "Shift+Tab")
    keys.press("ArrowRight")
    tab_to(ui, field(ui, "New granted path"))
    keys.type("~/data\n")
    tab_to(ui, button(ui, "Review"))
    keys.press("Enter")
    sees(ui.get_by_role("dialog"), "Widens")
    keys.press("Escape")
    eventually(button(ui, "Review").and_(ui.locator(":focus")).count)
    denial = {"endpoint": "c.example.com", "method": "GET", "path": "/v1/*", "action": "deny"}
    assert saved(ui, profile) == {
        "network": {"api": {"rules": [{"endpoint": "a.example.com", "action": "allow"}, denial]}},
        "filesystem": {"read_only": ["~/data"]},
    }


def test_mistakes_are_marked_on_their_field_and_not_saved(ui, profile):
    field(ui, "New denied host").fill("two words")
    assert "each host as a string" in mistake_at(ui, "New denied host")
    field(ui, "New denied host").fill("")
    field(ui, "open host 2").fill("a*b.example.com")
    assert "*" in mistake_at(ui, "open host 2")
    rule(ui, "/repos/acme/*").click()
    field(ui, "Budget per run").fill("many")
    assert "number" in mistake_at(ui, "Budget per run")
    assert ui.locator("[aria-invalid=true]").count() == 2

    go_to(ui, "Process")
    ui.keyboard.press("Control+s")
    sees(ui, "Not saved: mend 2 mistakes first.")
    assert profile.read_text() == PROFILE
    button(ui, "Review").click()
    review(ui, "mistakes")
    button(ui, "Show egress_hosts[1]").click()
    eventually(field(ui, "open host 2").and_(ui.locator(":focus")).count)


def test_late_answers_lose_no_keystroke_and_delete_no_other_rule(ui, profile):
    rule(ui, "/repos/acme/*").click()
    hold_back(ui, "edit")
    button(ui, f"Delete {HOOKS}").dblclick()
    field(ui, "Path").click()
    ui.keyboard.press("End")
    ui.keyboard.type(", /user, ")
    ui.evaluate("release()")
    more = ", ".join(f"/orgs/{number}" for number in range(8))
    ui.keyboard.type(more, delay=3)
    (only,) = saved(ui, profile)["network"]["github"]["rules"]
    assert field(ui, "Path").input_value() == ", ".join(only["path"])
    assert ", ".join(only["path"]) == f"/repos/acme/*, /user, {more}"


def test_undo_review_and_discard(ui, profile):
    add(ui, "New open host", "paste.example.com")
    field(ui, "denied host 1").fill("")
    ui.keyboard.type("uploads.example.com")
    eventually(button(ui, "Delete uploads.example.com").count)
    sees(ui, "2 unsaved changes")
    button(ui, "Undo").click()
    sees(ui, "1 unsaved change")
    assert field(ui, "denied host 1").input_value() == "gist.github.com"

    button(ui, "Review").click()
    sees(ui.locator(".changes .warning"), "paste.example.com")
    assert "paste.example.com" in ui.locator("ins").inner_text()
    review(ui, "review")
    button(ui, "Discard all").click()
    sees(ui, "No unsaved changes")
    assert not field(ui, "open host 3").count()
    assert profile.read_text() == PROFILE


def test_trying_a_request_highlights_what_decides(ui, profile):
    decision, deciding = field(ui, "Decision"), ui.locator("[aria-current=true]")
    field(ui, "URL to try").fill("https://api.github.com/repos/acme/app")
    sees(decision, "Allowed")
    sees(deciding, "/repos/acme/*")
    field(ui, "URL to try").fill("x.readthedocs.io")
    assert field(deciding, "open host 2").input_value() == "*.readthedocs.io"

    field(ui, "Method to try").select_option("PUT")
    field(ui, "URL to try").fill("files.example.com/report")
    sees(decision, "/report")
    review(ui, "denied")
    button(ui, "Allow it").click()
    sees(deciding, "files.example.com")
    assert profile.read_text() == PROFILE
    saved(ui, profile)
    assert 'path = "/report"' in profile.read_text()


def test_a_preset_is_previewed_and_merged_once(ui, profile):
    button(ui, "Add a preset").click()
    field(ui, "Preset").select_option("crates")
    sees(ui.locator(".changes"), "crates.io")
    review(ui, "preset")
    button(ui, "Add crates").click()
    button(ui, "Add a preset").click()
    field(ui, "Preset").select_option("crates")
    sees(ui, "it is there already")
    button(ui, "Cancel").click()
    button(ui, "Remove the preset npm").click()
    saved(ui, profile)
    assert profile.read_text() == PROFILE.replace('"npm", "pypi"', '"pypi", "crates"')


def test_filesystem_and_process(ui, profile):
    go_to(ui, "Filesystem")
    field(ui, "Access to ~/datasets").select_option(label="Read-write")
    field(ui, "Access to the new denied path").select_option(label="No writing")
    add(ui, "New denied path", "migrations/**")
    go_to(ui, "Process")
    field(ui, "Run as user").fill("1000")
    field(ui, "Run as group").fill("builders")
    field(ui, "Compatibility").select_option("hard_requirement")
    field(ui, "New variable").fill("PUBLIC_KEY")  # Ctrl+S adds it too
    result = saved(ui, profile)
    assert {key: paths for key, paths in result["filesystem"].items() if paths} == {
        "read_write": ["~/datasets"],
        "deny_read": [".env*"],
        "deny_write": ["migrations/**"],
    }
    assert result["process"] == {
        "run_as_user": 1000,
        "run_as_group": "builders",
        "landlock_compatibility": "hard_requirement",
        "env_allow": ["PUBLIC_KEY"],
    }


def test_secrets_have_destinations_and_no_values(ui, profile):
    go_to(ui, "Secrets")
    field(ui, "Hosts").fill("*")
    assert mistake_at(ui, "Hosts")
    field(ui, "Hosts").fill("a.example.com b.example.com")
    field(ui, "Name of the new secret").fill("GH_TOKEN")
    add(ui, "Hosts of the new secret", "github.com")
    button(ui, "Add a rule to GH_TOKEN").click()
    field(ui, "Action of the new rule").select_option("ask")
    add(ui, "New rule of GH_TOKEN", "GET api.github.com/user")
    button(ui, "Add a preset to GH_TOKEN").click()
    field(ui, "Preset").select_option("github")
    button(ui, "Add github").click()
    secrets = saved(ui, profile)["secrets"]
    assert secrets["API_KEY"] == {"hosts": ["a.example.com", "b.example.com"]}
    assert secrets["GH_TOKEN"]["presets"] == ["github"]
    assert secrets["GH_TOKEN"]["rules"] == [
        {"effect": "ask", "hosts": ["api.github.com"], "methods": ["GET"], "paths": ["/user"]}
    ]
    assert KEY not in ui.content()
    review(ui, "secret-rules")
    button(ui, "Delete the secret API_KEY").click()
    assert list(saved(ui, profile)["secrets"]) == ["GH_TOKEN"]


BY_HAND = PROFILE.replace(
    "# Webhooks",
    '[[network.github.rules]]\nendpoint = "github.com"\naction = "deny"\n\n# Webhooks',
)


def test_a_conflict_overwrites_nothing_and_the_edit_finds_its_rule_again(ui, profile):
    hold_back(ui, "status")
    rule(ui, "/hooks").click()
    field(ui, "Path").fill("/repos/*/keys*")
    profile.write_text(BY_HAND)
    ui.keyboard.press("Control+s")
    sees(ui.get_by_role("alert"), "made again on the new text")
    assert profile.read_text() == BY_HAND
    saved(ui, profile)
    assert profile.read_text() == BY_HAND.replace("/hooks*", "/keys*")


def test_an_edit_whose_rule_is_gone_is_shown_and_the_others_are_kept(ui, profile):
    rule(ui, "/hooks").click()
    field(ui, "Path").fill("/repos/*/keys*")
    add(ui, "New open host", "kept.example.com")
    sees(ui, "2 unsaved changes")
    profile.write_text("[[network")
    sees(ui.get_by_role("alert"), "Your edits are kept")
    theirs = PROFILE.replace("/repos/*/hooks*", "/admin/*")
    profile.write_text(theirs)
    sees(ui.get_by_role("alert").locator("ins"), "/repos/*/keys*")
    review(ui, "conflict")
    saved(ui, profile)
    assert profile.read_text() == theirs.replace('.io"]', '.io", "kept.example.com"]')


def test_a_replay_undoes_nothing_that_was_written_by_hand(ui, profile):
    button(ui, "Delete the group github").click()
    go_to(ui, "Secrets")
    field(ui, "Hosts").fill("mine.example.com")
    sees(ui, "2 unsaved changes")
    profile.write_text(BY_HAND.replace("other.example.test", "theirs.example.com"))
    sees(ui.get_by_role("alert").locator("ins"), "mine.example.com")
    sees(ui, "No unsaved changes")
    assert field(ui, "Hosts").input_value() == "theirs.example.com"


@pytest.mark.parametrize("text", [PROFILE.replace('"/repos/acme/*"', "/repos/acme/*")], ids=[""])
def test_a_file_that_is_not_toml_shows_its_line_until_it_is_mended(ui, profile):
    sees(ui, "Line 14 cannot be read")
    assert "path = /repos/acme/*" in ui.locator(".faulty").inner_text()
    review(ui, "unreadable")
    profile.write_text(PROFILE)
    rule(ui, "/repos/acme/*").wait_for()


@pytest.mark.parametrize("place", ["project/.stashbase/agents/release.toml"], ids=[""])
def test_an_untrusted_file_is_reviewed_first(ui, profile):
    sees(ui, "Review this profile before you edit it")
    assert "other.example.test" in ui.locator("pre.review").inner_text()
    assert not button(ui, "Save").count()
    review(ui, "untrusted")
    button(ui, "Trust this profile").click()
    add(ui, "New open host", "mine.example.com")
    sees(ui, "1 unsaved change")

    profile.write_text(PROFILE.replace("docs.python.org", "theirs.example.com"))
    sees(ui.locator("pre.review"), "theirs.example.com")
    button(ui, "Trust this profile").click()
    sees(ui, "1 unsaved change")
    hosts = saved(ui, profile)["egress_hosts"]
    assert hosts == ["theirs.example.com", "*.readthedocs.io", "mine.example.com"]


def test_a_save_tells_what_the_running_agent_answered(workspace, profile, routes, ui):
    profile.write_text(PROFILE + routes)
    ui.reload()
    agent = SteeredAgent(workspace, profile, {"API_KEY": KEY})
    try:
        assert agent.fetch("GET https://api.example.test/") == "403"
        add(ui, "New open host", "api.example.test")
        go_to(ui, "Filesystem")
        add(ui, "New denied path", "notes")
        saved(ui, profile)
        sees(ui, re.compile(r"In force for 1 running agent\.\s+Restart run \S+ for"))
        assert agent.fetch("GET https://api.example.test/") == "200"
    finally:
        agent.close()


def test_another_profile_is_opened_and_a_built_in_one_is_copied(ui, profile):
    field(ui, "Profile").select_option(label="coding (built-in)")
    sees(ui, "A save makes your own copy")
    ui.reload()
    sees(ui, "A save makes your own copy")
    review(ui, "built-in")
    add(ui, "New denied host", "paste.example.com")
    sees(ui, "1 unsaved change")
    button(ui, "Save").click()
    sees(ui, "No unsaved changes")
    assert "paste.example.com" in profile.with_name("coding.toml").read_text()


def test_markup_stays_text(ui, profile):
    quoted = json.dumps(MARKUP)
    profile.write_text(
        f"egress_hosts = [{quoted}]\npresets = [{quoted}]\n# {MARKUP}\n[[network.{quoted}.rules]]\n"
        f"endpoint = {quoted}\npath = {quoted}\n{quoted} = 1\n"
        f"[filesystem]\nread_only = [{quoted}]\n[secrets.{quoted}]\nhosts = [{quoted}]\n"
    )
    rule(ui, MARKUP).click()
    assert field(ui, "Comment").input_value() == field(ui, "Endpoint").input_value() == MARKUP
    for tab in ("Network", "Filesystem", "Secrets"):
        go_to(ui, tab)
        assert not ui.locator("img").count()
    button(ui, f"Delete the secret {MARKUP}").click()
    button(ui, "Review").click()
    sees(ui.locator("del"), MARKUP)
    assert not ui.locator("img").count()


MANY = "".join(
    f'[[network.g{n // 20}.rules]]\nendpoint = "h{n}.example.com"\naction = "allow"\n\n'
    for n in range(1000)
)


@pytest.mark.parametrize("text", [MANY], ids=[""])
def test_a_thousand_rules_come_by_the_page(ui):
    sees(ui, "1–25 of 1,000 rules")
    assert ui.locator("button.summary").count() == 25
    rule(ui, "h24.example").press("Alt+ArrowDown")
    sees(ui, "26–50 of 1,000 rules")
    eventually(rule(ui, "h24.example").and_(ui.locator(":focus")).count)
    button(ui, "Previous rules").click()
    rule(ui, "h25.example").wait_for()

    field(ui, "Filter").fill("H777 example")
    eventually(lambda: ui.locator("button.summary").count() == 1)
    field(ui, "URL to try").fill("h912.example.com")
    button(ui, "Show the rule").click()
    assert field(ui, "Endpoint").input_value() == "h912.example.com"


def test_a_wrong_token_is_explained(url, page):
    page.goto(url[:-4] + "none")
    sees(page, "The editor cannot open")
    assert not page.axe()
    assert all("401" in fault for fault in page.take_faults())
