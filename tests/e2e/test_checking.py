"""agent validate, agent policy test and agent policy diff."""

import json
import os

import pytest

PROFILE = ".stashbase/agents/coding.toml"
SECRET = '[secrets.API_KEY]\nhosts = ["api.test"]\n'


def rule(action, endpoint, method="*", path="*"):
    values = {"action": action, "endpoint": endpoint, "method": method, "path": path}
    return "[[network.g.rules]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in values.items())


def case(table, expect, host="api.test", secret="API_KEY"):
    carried = f'secret = "{secret}"\n' if secret else ""
    return (
        f'[[{table}]]\n{carried}method = "get"\nhost = "{host}"\npath = "/"\nexpect = "{expect}"\n'
    )


def validate(workspace, text):
    result = workspace.stashbase("agent", "validate", "--json", *workspace.policy(text))
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["valid"] else 1)
    return report


def codes(workspace, text):
    return [warning["code"] for warning in validate(workspace, text)["warnings"]]


def diff(workspace, before, after):
    files = workspace.write("a.toml", before), workspace.write("b.toml", after)
    result = workspace.stashbase("agent", "policy", "diff", "--json", *files)
    report = json.loads(result.stdout)
    assert result.returncode == int(report["widens"])
    return report


def git(workspace, *arguments):
    result = workspace.outside("git", "-c", "user.name=t", "-c", "user.email=t@t.test", *arguments)
    assert result.returncode == 0, result.stderr


def test_the_built_in_profile_is_valid_without_warnings(workspace):
    result = workspace.stashbase("agent", "validate")
    assert (result.returncode, result.stdout) == (0, "built-in coding is valid\n")


def test_every_error_is_shown_with_its_line(workspace):
    text = 'egres_hosts = []\ndeny_hosts = ["https://a.test/"]\n'
    result = workspace.stashbase("agent", "validate", *workspace.policy(text))
    assert result.returncode == 1
    assert "1 | egres_hosts" in result.stdout and result.stdout.count("^") == 2
    assert [error["line"] for error in validate(workspace, text)["errors"]] == [1, 2]


def test_validate_tells_a_missing_profile_from_bad_usage(workspace):
    assert workspace.stashbase("agent", "validate", "--profile", "none").returncode == 1
    remote = workspace.stashbase("agent", "validate", "--remote")
    assert remote.returncode == 2 and "not supported" in remote.stderr


def test_local_files_must_exist(workspace):
    report = validate(workspace, f'file = "keys"\n{SECRET}[upstream]\nca_files = ["ca.pem"]\n')
    assert [error["key"] for error in report["errors"]] == ["file", "upstream.ca_files"]


def test_validate_opens_no_secret_file_and_runs_no_command(workspace):
    os.mkfifo(workspace.project / "keys", 0o600)  # Opening it would block.
    os.chown(workspace.project / "keys", workspace.uid, workspace.gid)
    assert codes(workspace, f'file = "keys"\n{SECRET}command = ["touch", "ran"]\n') == []
    assert not (workspace.project / "ran").exists()


def test_an_exposed_secret_file_is_warned_of(workspace):
    text = f'file = "keys"\n{SECRET}'
    workspace.write("keys", "API_KEY=made-up\n", 0o600)
    git(workspace, "init")
    assert codes(workspace, text) == []
    git(workspace, "add", "keys")
    assert codes(workspace, text) == ["secret_file_tracked"]
    workspace.write("keys", "API_KEY=made-up\n", 0o644)
    assert codes(workspace, text) == ["secret_file_tracked", "secret_file_readable"]
    workspace.project.chmod(0o700)
    assert codes(workspace, text) == ["secret_file_tracked"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('egress_hosts = ["*"]', ["broad_rule"]),
        ('egress_hosts = ["*.com"]', ["broad_rule"]),
        ('[secrets.API_KEY]\nhosts = ["*.api.test"]', ["broad_rule"]),
        # The name may reach a private address, and the wildcard may not.
        ('egress_hosts = ["*.a.test", "b.a.test"]', []),
        (rule("allow", "*.a.test") + rule("deny", "b.a.test"), ["shadowed_rule"]),
        (rule("allow", "a.test:443") + rule("deny", "a.test"), []),
        (rule("allow", "a.test", path="/a/*") + rule("deny", "a.test", path="/a%2Fb"), []),
        (f'deny_hosts = ["*.test"]\n{SECRET}', ["secret_goes_nowhere"]),
        (f'{SECRET}rules = [{{ effect = "allow", hosts = ["b.test"] }}]', ["hosts_ignored"]),
        (f'{SECRET}command = ["no-such-program"]', ["command_not_found"]),
        ('[config_env]\nAPI_TOKEN = "made-up"', ["sensitive_config"]),
    ],
)
def test_warnings(workspace, text, expected):
    assert codes(workspace, text) == expected


def test_a_shadowed_rule_names_the_earlier_one(workspace):
    text = rule("allow", "a.test", path="/repos/*") + rule("deny", "a.test", "PUT", "/repos/*/keys")
    result = workspace.stashbase("agent", "validate", *workspace.policy(text))
    assert result.returncode == 0
    assert result.stdout.startswith("policy.toml:6: warning:")
    assert "(policy.toml:1)" in result.stdout


@pytest.mark.parametrize("shape", ["/repos/r{}/*", "/*/r{}/*"])
def test_ten_thousand_rules_on_one_host_stay_within_the_search_limit(workspace, shape):
    actions = ("allow", "deny")
    text = "".join(rule(actions[i % 2], "a.test", path=shape.format(i)) for i in range(10_000))
    late = rule("allow", "a.test", path=shape.format(7) + "/x")
    assert codes(workspace, text + late) == ["shadowed_rule"]
    assert diff(workspace, text, text)["changes"] == []
    [change] = diff(workspace, text, text + rule("allow", "a.test", "GET", "/new"))["changes"]
    assert change["example"]["path"] == "/new"


def test_a_secret_test_asks_about_the_secret_and_not_the_host(workspace):
    text = f'egress_hosts = ["open.test"]\n{SECRET}' + case("policy_tests", "allow")
    text += case("policy_tests", "deny", "open.test") + case(
        "policy_tests", "allow", "open.test", ""
    )
    result = workspace.stashbase("agent", "policy", "test", *workspace.policy(text))
    assert result.returncode == 0 and result.stdout.endswith("3 passed, 0 failed\n")


def test_a_failure_explains_itself(workspace):
    flags = workspace.policy(SECRET + case("policy_tests", "allow", "b.test"))
    result = workspace.stashbase("agent", "policy", "test", *flags)
    assert result.returncode == 1
    assert "(policy.toml:3) expects allow" in result.stdout and "none of its rules" in result.stdout
    command = result.stdout.split("tried: stashbase")[1].splitlines()[0]
    explained = workspace.outside("sh", "-c", f"{workspace.binary} {command}")
    assert "secret_not_allowed" in explained.stdout


def test_where_tests_come_from(workspace):
    def run(text, *flags):
        result = workspace.stashbase(
            "agent", "policy", "test", "--json", *workspace.policy(text), *flags
        )
        return result.returncode, [test["passed"] for test in json.loads(result.stdout)["tests"]]

    own = SECRET + case("policy_tests", "allow")
    assert run(SECRET) == (1, [])
    default = workspace.write(".stashbase/agent-policy-tests.toml", case("tests", "deny"))
    assert run(SECRET) == (1, [False])
    assert run(own) == (0, [True])
    assert run(own, "--test-file", default) == (1, [True, False])
    missing = workspace.stashbase("agent", "policy", "test", "--test-file", "none.toml")
    assert missing.returncode == 2 and "none.toml" in missing.stderr


@pytest.mark.parametrize(
    ("narrow", "wide", "kind"),
    [
        ("", 'egress_hosts = ["*.a.test"]', "request"),
        (rule("allow", "a.test", "GET"), rule("allow", "a.test"), "request"),
        (rule("allow", "a.test:443"), rule("allow", "a.test"), "request"),
        ("", rule("allow", "a.test", path="/projects/acme%2Fapp/*"), "request"),
        (
            rule("deny", "a.test", path="/*/keys") + rule("allow", "a.test", path="/repos/*"),
            rule("allow", "a.test", path="/repos/*") + rule("deny", "a.test", path="/*/keys"),
            "request",
        ),
        (f'deny_hosts = ["api.test"]\n{SECRET}', SECRET, "secret"),
        ('egress_hosts = ["*.a.test"]', 'egress_hosts = ["*.a.test", "db.a.test"]', "reach"),
    ],
)
def test_a_widening_comes_with_an_example_that_explain_confirms(workspace, narrow, wide, kind):
    assert not diff(workspace, wide, narrow)["widens"]
    [change] = diff(workspace, narrow, wide)["changes"]
    assert (change["effect"], change["kind"]) == ("widens", kind)
    example = change["example"]
    flags = ["--host", f"{example['host']}:{example['port']}"]
    flags += ["--method", example["method"], "--path", example["path"]]
    flags += ["--secret", example["secret"]] if example["secret"] else []
    answers = [
        workspace.stashbase("agent", "explain", "--json", "--policy-file", file, *flags)
        for file in ("a.toml", "b.toml")
    ]
    decisions = [json.loads(answer.stdout)["decision"] for answer in answers]
    assert decisions == ["allow" if kind == "reach" else "deny", "allow"]


@pytest.mark.parametrize(
    ("after", "kind"),
    [
        (f'file = "keys"\n{SECRET}', "file"),
        (f'{SECRET}from = "OTHER_TOKEN"', "secrets.source"),
        (f'{SECRET}command = ["cat", "key"]', "secrets.source"),
        (f'{SECRET}header = "X-Echo"', "secrets.header"),
        (f'{SECRET}[config_env]\nDB_PASSWORD = "made-up-value"', "config_env"),
        (f'{SECRET}[process]\nenv_allow = ["NPM_TOKEN"]', "process.env_allow"),
        (f'{SECRET}[filesystem]\nread_only = ["~/notes"]', "filesystem.read_only"),
        (f'{SECRET}[upstream]\nca_files = ["ca.pem"]', "upstream.ca_files"),
        (f'{SECRET}[upstream]\nresolve = {{ "api.test:443" = "192.0.2.1" }}', "upstream.resolve"),
    ],
)
def test_settings_widen_too(workspace, after, kind):
    [change] = diff(workspace, SECRET, after)["changes"]
    assert (change["effect"], change["kind"]) == ("widens", kind)
    assert "made-up-value" not in change["message"]


def test_removing_a_secret_widens_only_if_its_variable_would_reach_the_agent(workspace):
    assert not diff(workspace, SECRET, "")["widens"]
    assert diff(workspace, SECRET.replace("API_KEY", "LICENCE"), "")["widens"]


def test_the_same_access_in_other_words_is_no_change(workspace):
    split = rule("allow", "a.test", "GET") + rule("allow", "A.test.", "put", "/*")
    assert diff(workspace, rule("allow", "a.test", ["PUT", "GET"]), split)["changes"] == []


def test_a_profile_saved_on_windows_is_the_same_profile(workspace):
    text = SECRET + case("policy_tests", "allow") + rule("allow", "a.test")
    saved = "\ufeff" + text.replace("\n", " \r\n")
    assert codes(workspace, saved) == []
    assert diff(workspace, text, saved)["changes"] == []
    tests = workspace.write("t.toml", "\ufeff" + case("tests", "allow").replace("\n", "\r\n"))
    flags = [*workspace.policy(saved), "--test-file", tests]
    assert "2 passed" in workspace.stashbase("agent", "policy", "test", *flags).stdout


def test_a_search_that_hits_its_limit_counts_as_widening(workspace):
    denied = rule("deny", "a.test", path="/" + "*a" * 40 + "*")
    allowed = rule("allow", "a.test", path="/" + "*c" * 40 + "*")
    report = diff(workspace, denied + allowed, allowed)
    assert report["widens"] and report["changes"][0]["kind"] == "limit"


def test_revisions(workspace):
    def run(*operands):
        return workspace.stashbase("agent", "policy", "diff", *operands)

    git(workspace, "init")
    git(workspace, "commit", "--allow-empty", "-m", "none")
    for hosts in ('"a.test"', '"a.test", "b.test"'):
        workspace.write(PROFILE, f"egress_hosts = [{hosts}]\n")
        git(workspace, "add", ".")
        git(workspace, "commit", "-m", "more")
    widened = run("HEAD~", "HEAD")
    assert widened.returncode == 1
    assert widened.stdout.startswith("+ Newly allows any request to b.test\n")
    assert f"(HEAD:{PROFILE}:1)" in widened.stdout
    assert run("HEAD", f"HEAD~:{PROFILE}").returncode == 0
    assert run("HEAD", PROFILE).stdout.startswith("Access is unchanged")
    assert run("HEAD~2", "HEAD").returncode == 1
    for operands in (("HEAD", "HEAD~2"), ("none", "HEAD"), ("HEAD:none", "HEAD"), ("HEAD",)):
        assert run(*operands).returncode == 2
    option = run("--", "--git-dir", "HEAD")
    assert option.returncode == 2 and "neither a file nor a revision" in option.stderr
