"""The format as a whole: the effective view, the schema, the manual, and Stashbase's profiles."""

import json
import re
import tomllib

import jsonschema
import pytest
from support import KEY, REPOSITORY

EVERY_KEY = """\
file = ".env"
egress_hosts = ["Open.Test."]
deny_hosts = ["bad.test"]
presets = ["pypi"]
min_cli_version = "0.22.0"
allow_network_listeners = true
allow_hooks = []
logins = []
guard.allow = ["gh pr create"]
mcp_servers = {}
network.api.rules = [{ endpoint = "api.test:443", method = "get", path = "/v1/", action = "deny" }]
filesystem = { read_only = ["data"], read_write = [], deny_read = [], deny_write = [] }
process.env_allow = ["NPM_TOKEN"]
process.run_as_user = "daemon"
process.run_as_group = 1
process.landlock_compatibility = "best_effort"
skip_layers = ["gh"]
upstream.ca_files = ["ca.pem"]
upstream.resolve."a.test:443" = "127.0.0.1:8443"
upstream.proxy = "http://proxy.test:3128"
upstream.client_certificates = [{ hosts = ["a.test"], certificate = "me.pem", key = "me.key" }]
raw_tcp = []
ask_timeout = "5m"
sandbox = { backend = "native", isolated_paths = [], loopback_ports = [], publish_ports = [] }
commands = { denied = [], denied_with_args = [{ program = "a", args = ["b"], match = "exact" }] }
workspace = { worktree = false, extra_paths = [{ path = "../wiki", read_only = true }] }
policy_tests = [
  { name = "a", secret = "A", method = "GET", host = "a.test:8443", path = "/", expect = "allow" },
  { host = "a.test", operation = "git:push", resource = "refs/a", headers = {}, expect = "deny" },
]
config_env = { N = 1, M = { value = "x", not_sensitive = true, not_secret = true } }

[secrets.A]
from = "STORED"
env = "SHOWN"
optional = true
header = "X-Key"
value_template = "Key {value}"
placeholder = "a-placeholder"
rules = [
  { effect = "allow", hosts = ["a.test"], budget = { per_run = 9, per_minute = 3 } },
  { effect = "deny", hosts = ["a.test"], methods = ["delete"], paths = ["*"] },
  { effect = "deny", hosts = ["a.test"], operations = ["git:push"], resources = ["refs/a"] },
  { effect = "allow", hosts = ["a.test"], body = {draft = true}, allow_fields = [] },
]

[secrets.B]
command = ["echo", "b"]
refresh = "30m"
query = "key"
path_template = "/bot{value}"
hosts = ["b.test"]
presets = ["openai"]
"""
MCP_SERVERS = """
mcp_servers.a = { url = "https://a.test", binding = "A", allow_tools = [], deny_tools = [] }
mcp_servers.b = { url = "https://b.test", credential = "B" }
mcp_servers.c.command = "c"
mcp_servers.c.cwd = "."
mcp_servers.c.tool_rules = [{ effect = "deny", tools = ["a"], arguments = { a = 1 } }]
"""


def show(workspace, profile, *flags):
    return workspace.stashbase("agent", "profiles", "show", *workspace.policy(profile), *flags)


@pytest.fixture
def schema(workspace):
    result = json.loads(workspace.stashbase("agent", "profiles", "schema").stdout)
    jsonschema.Draft7Validator.check_schema(result)
    return result


def tables_in(value):
    """Every table at any depth."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for child in value if isinstance(value, list) else []:
        yield from tables_in(child)


def test_the_effective_view_numbers_the_rules_in_the_order_of_the_decision(workspace):
    workspace.write(".env", f"STORED={KEY}\n")
    view = json.loads(show(workspace, EVERY_KEY, "--effective", "--json").stdout)
    assert [(rule["step"], rule["action"], rule["hosts"][0]) for rule in view["rules"]] == [
        ("deny_hosts", "deny", "bad.test"),
        ("network", "deny", "api.test:443"),
        ("network", "allow", "pypi.org:443"),
        ("egress_hosts", "allow", "open.test"),
        *[("secret", "deny", "a.test")] * 2,
        *[("secret", "allow", "a.test")] * 2,
        ("secret", "allow", "b.test"),
        ("secret", "allow", "api.openai.com:443"),
    ]
    assert view["secrets"]["B"]["env"] == "B" and view["secrets"]["B"]["command"] == ["echo", "b"]
    written = [(rule["effect"], rule["path"]) for rule in view["files"] if not rule["layer"]]
    assert written == [
        ("read_only", str(workspace.project / "data")),
        ("read_only", str(workspace.root / "wiki")),
    ]
    text = show(workspace, EVERY_KEY, "--effective").stdout
    assert "2. deny GET api.test:443 /v1\n      network.api.rules[0] (policy.toml:11)\n" in text
    assert "(preset pypi:" in text and "11. deny\n" in text and KEY not in text


def test_the_schema_and_the_parser_know_the_same_keys(workspace, schema):
    described = {key for table in tables_in(schema) for key in table.get("properties", {})}
    text = EVERY_KEY.replace("mcp_servers = {}", MCP_SERVERS)
    profile = tomllib.loads(text)
    jsonschema.validate(profile, schema)
    assert show(workspace, text).returncode == 0
    assert described <= {key for table in tables_in(profile) for key in table}

    files = [*(REPOSITORY / "profiles").glob("parse*.cpp"), REPOSITORY / "profiles/config_env.cpp"]
    source = "".join(file.read_text() for file in files)
    read = set(re.findall(r'(?:take\(|require\(|section\(|action_in\(\w+, )"(\w+)"', source))
    # Those of a test file and of a built-in login, and those inside a rule's `body`.
    elsewhere = {"tests", "service", "tokens", "min", "max", "absent"}
    assert len(read) > 30 and read - described == elsewhere
    pages = ("profiles.md", "api/mcp.md")
    manual = "".join((REPOSITORY / "docs" / page).read_text() for page in pages)
    assert [key for key in described if key not in manual] == []


def test_the_schema_and_the_parser_refuse_an_unknown_key_in_any_table(workspace, schema):
    ends = [found.start() for found in re.finditer(r" \}", EVERY_KEY)]
    profiles = [f"{EVERY_KEY[:end]}, typo = []{EVERY_KEY[end:]}" for end in ends]
    for profile in (*profiles, "typo = []\n" + EVERY_KEY, EVERY_KEY + "typo = []"):
        assert not jsonschema.Draft7Validator(schema).is_valid(tomllib.loads(profile)), profile
        assert "typo" in show(workspace, profile).stderr


@pytest.mark.parametrize("page", ["README.md", "docs/profiles.md", "profiles/builtin/coding.toml"])
def test_every_example_passes_the_parser_and_the_schema(workspace, schema, page):
    text = (REPOSITORY / page).read_text()
    examples = [text] if page.endswith(".toml") else re.findall(r"```toml\n(.*?)```", text, re.S)
    assert examples
    for example in examples:
        jsonschema.validate(tomllib.loads(example), schema)
        result = show(workspace, example)
        assert result.stdout == example, result.stderr


@pytest.mark.parametrize(
    ("profile", "cause", "equivalent"),
    [
        ('sandbox.backend = "docker"', "Docker", "native"),
        ('sandbox.image = "a"', "Docker", "this machine's tools"),
        ('sandbox.memory = "4g"', "Docker", "systemd-run"),
        ('sandbox.isolated_paths = ["a"]', "Docker", "worktree = true"),
        ('secrets.project = "a"', "hosted service", "`file`"),
        ('personal_credentials.A.hosts = ["a.test"]', "hosted service", "[secrets.NAME]"),
        ('allow_hooks = ["secret_scan"]', "hosted service", "git hooks"),
        ("```toml\negress_hosts = []\n```", "Markdown fence", "Remove it"),
        ('min_cli_version = "latest"', "expected a version", "0.22.0"),
    ],
)
def test_what_cannot_work_here_says_what_to_do(workspace, profile, cause, equivalent):
    result = show(workspace, profile)
    assert result.returncode == 2 and cause in result.stderr and equivalent in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("keys.env", f"A=\u00a0{KEY}\n", "keys.env:1: a no-break space"),
        ("keys.yaml", f"A:\u00a0{KEY}\nB: b\n", "no-break space"),
        ("keys.json", f'```json\n{{"A": "{KEY}"}}\n```\n', "keys.json:1: a Markdown fence"),
    ],
)
def test_a_pasted_secret_file_gets_its_cause_named(workspace, name, content, cause):
    workspace.write(name, content)
    result = workspace.run("true", policy=f'file = "{name}"\nsecrets.A.hosts = ["a.test"]')
    assert result.returncode == 2 and cause in result.stderr and KEY not in result.stderr
