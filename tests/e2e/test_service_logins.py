"""The logins gcloud, azure and github, against mock servers.

The real gh always runs. The real gcloud and az run where they are installed, in a network of their
own; elsewhere a script stands in for the command that prints their token.
"""

import base64
import json
import os
import shutil
from pathlib import Path

import pytest
from support.git_server import GitServer

TOKEN = "made-up-token-0123456789"
TENANT = "11111111-1111-1111-1111-111111111111"
SUBSCRIPTION = "22222222-2222-2222-2222-222222222222"
UNGUARDED = ["--sandbox", "--no-guard"]
LIST = "curl -sf https://compute.googleapis.com/compute/v1/projects/p/zones"
AS_GCLOUD = '-H "Authorization: Bearer $GOOGLE_OAUTH_ACCESS_TOKEN"'


def answer(document):
    body = json.dumps(document).encode()
    return lambda _, exchange: exchange.reply(200, body, [("Content-Type", "application/json")])


def stand_in(workspace, name, script, folder=None):
    folder = folder or workspace.root / "tools"
    workspace.write(folder / name, f"#!/bin/sh\n{script}\n", 0o755)
    workspace.env["PATH"] = f"{folder}:{workspace.env['PATH']}"


def needs(workspace, program):
    found = shutil.which(program)
    if not found:
        pytest.skip(f"{program} is not installed")
    workspace.env["PATH"] = f"{Path(found).parent}:{workspace.env['PATH']}"


@pytest.fixture
def cloud(namespace, serve, route):
    """Starts a server for some hosts, and returns it with a profile that names the login."""

    def start(login, *hosts, respond):
        server = serve(*hosts, respond=respond, listener=namespace.listen("127.0.0.1", 0))
        routes = route({f"{host}:443": server.port for host in hosts})
        return server, f'logins = ["{login}"]\n{routes}'

    return start


def test_gh_reads_and_cannot_write(workspace, cloud):
    needs(workspace, "gh")
    hosts = f"github.com:\n  oauth_token: {TOKEN}\n  user: me\n"
    stored = workspace.write(workspace.home / ".config/gh/hosts.yml", hosts)
    server, policy = cloud("github", "api.github.com", respond=answer({"login": "me"}))
    result = workspace.sh(
        f"""
        gh api user --jq .login
        gh api graphql -f query='{{ viewer {{ login }} }}' --jq .login
        gh api -X DELETE repos/o/r >/dev/null || echo refused
        gh api graphql -f query='mutation {{ addStar {{ id }} }}' >/dev/null || echo refused
        GH_TOKEN=someone-elses-0123456789 gh api user >/dev/null || echo refused
        env >&2; cat {stored} >&2
        """,
        policy=policy,
        flags=UNGUARDED,
    )
    assert result.stdout.split() == ["me", "me", "refused", "refused", "refused"], result.stderr
    assert [request.headers["Authorization"] for request in server.requests] == [
        f"token {TOKEN}"
    ] * 2
    assert TOKEN not in result.stderr
    assert workspace.files_holding(TOKEN) == [stored]


def test_git_fetches_and_cannot_push(workspace, cloud, tmp_path):
    stand_in(workspace, "gh", f"echo {TOKEN}")
    git = GitServer(
        tmp_path, "Basic " + base64.b64encode(f"x-access-token:{TOKEN}".encode()).decode()
    )
    os.symlink(".", tmp_path / "owner")
    before = git.head()
    _, policy = cloud("github", "github.com", respond=git)
    script = """
        cd "$(mktemp -d)" && git clone -q https://github.com/owner/project.git . && cat README
        git -c user.name=A -c user.email=a@example.test commit -q --allow-empty -m More
        git push -q origin main
    """
    result = workspace.sh(script, policy=policy)
    assert result.stdout == "hello from git\n", result.stderr
    assert result.returncode != 0 and git.head() == before

    exception = '[[network.push.rules]]\nendpoint = "github.com"\noperation = "git:push"\n'
    result = workspace.sh(script, policy=f'{policy}{exception}action = "allow"\n')
    assert result.returncode == 0 and git.head() != before, result.stderr


def test_a_token_is_renewed_before_it_expires_for_the_same_account(workspace, cloud):
    # The first token lasts two seconds, and names the account that the second must be asked for.
    stand_in(
        workspace,
        "gcloud",
        f"""[ "$CLOUDSDK_CORE_ACCOUNT" = me ] && n=2 life=1hour || n=1 life=2seconds
        printf '{TOKEN}-%s\\t%s\\tme\\tproject\\n' $n $(date -u -d +$life +%FT%TZ)""",
    )
    _, policy = cloud(
        "gcloud",
        "compute.googleapis.com",
        respond=lambda request, exchange: exchange.reply(
            200 if request.headers["Authorization"] == f"Bearer {TOKEN}-2" else 401
        ),
    )
    result = workspace.sh(
        f"until {LIST} {AS_GCLOUD}; do sleep 0.2; done; echo $GOOGLE_CLOUD_PROJECT", policy=policy
    )
    assert result.stdout == "project\n", result.stderr
    assert [event["binding_name"] for event in workspace.audit("secret_refreshed")] == [
        "GCLOUD_LOGIN"
    ]


def test_a_login_opens_its_api_for_its_own_placeholder_alone(workspace, cloud):
    stand_in(workspace, "gcloud", f"echo {TOKEN}")
    hosts = ("compute.googleapis.com", "app.run.app", "oauth2.googleapis.com")
    server, policy = cloud("gcloud", *hosts, respond=answer({}))
    workspace.sh(
        f"""{LIST}; {LIST} -H 'Authorization: Bearer someone-elses-0123456789'
        {LIST} -X DELETE {AS_GCLOUD}
        curl -s https://app.run.app/ {AS_GCLOUD}
        curl -s https://oauth2.googleapis.com/revoke -d x {AS_GCLOUD}
        {LIST} {AS_GCLOUD}""",
        policy=policy,
    )
    seen = [(request.method, request.headers["Authorization"]) for request in server.requests]
    assert seen == [("GET", f"Bearer {TOKEN}")]


@pytest.mark.parametrize(
    "login, program, fix",
    [
        ("gcloud", "gcloud", "gcloud auth login"),
        ("azure", "az", "az login"),
        ("github", "gh", "gh auth login"),
    ],
)
@pytest.mark.parametrize("script", [f"echo {TOKEN}; exit 1", "true", f"echo Error: {TOKEN}"])
def test_a_missing_login_stops_the_run(workspace, login, program, fix, script):
    stand_in(workspace, program, script)
    result = workspace.run("echo", "started", policy=f'logins = ["{login}"]')
    assert result.returncode != 0 and result.stdout == ""
    assert f"Run `{fix}`" in result.stderr and TOKEN not in result.stderr


def test_nothing_in_the_project_runs_outside(workspace):
    mark = workspace.root / "ran"
    planted = workspace.project / "bin"
    stand_in(workspace, "gh", f"helper; ./helper; echo {TOKEN}")
    stand_in(workspace, "gh", f"touch {mark}", planted)
    workspace.write("bin/helper", f"#!/bin/sh\ntouch {mark}\n", 0o755)
    workspace.write("helper", f"#!/bin/sh\ntouch {mark}\n", 0o755)
    assert workspace.run("true", policy='logins = ["github"]').returncode == 0
    assert not mark.exists()
    workspace.outside(workspace.root / "tools/gh")
    assert mark.exists()

    command = workspace.agent("/bin/true", policy='logins = ["github"]')
    result = workspace.outside("env", f"PATH={planted}", *command)
    assert "lies where the agent can write" in result.stderr


def test_each_of_azures_tokens_goes_to_its_own_audience(workspace, cloud):
    stand_in(
        workspace,
        "az",
        f"""case "$*" in *graph*) n=graph ;; *loganalytics*) exit 1 ;; *) n=manager ;; esac
        printf '{TOKEN}-%s\\t2100-01-01 00:00:00.000000\\t{SUBSCRIPTION}\\t{TENANT}\\n' $n""",
    )
    hosts = ("management.azure.com", "graph.microsoft.com")
    server, policy = cloud("azure", *hosts, respond=answer({}))
    workspace.sh(
        """for token in $(grep -o 'eyJ[^"]*' $AZURE_CONFIG_DIR/msal_token_cache.json); do
          curl -s -H "Authorization: Bearer $token" https://management.azure.com/subscriptions \\
            https://graph.microsoft.com/v1.0/me https://graph.microsoft.com/v1.0/me/messages
        done""",
        policy=policy,
    )
    assert [(request.path, request.headers["Authorization"]) for request in server.requests] == [
        ("/subscriptions", f"Bearer {TOKEN}-manager"),
        ("/v1.0/me", f"Bearer {TOKEN}-graph"),
    ]


def test_the_real_gcloud(workspace, cloud):
    needs(workspace, "gcloud")
    workspace.env["CLOUDSDK_AUTH_ACCESS_TOKEN_FILE"] = str(
        workspace.write(workspace.home / "token", TOKEN)
    )
    settings = "[core]\nproject = shop\ncheck_gce_metadata = false\n"
    workspace.write(workspace.home / ".config/gcloud/configurations/config_default", settings)
    workspace.write(workspace.home / ".config/gcloud/active_config", "default")
    topics = {"topics": [{"name": "projects/shop/topics/orders"}]}
    server, policy = cloud("gcloud", "pubsub.googleapis.com", respond=answer(topics))
    result = workspace.sh(
        "gcloud pubsub topics list --format='value(name)'; gcloud pubsub topics delete orders",
        policy=policy,
        flags=UNGUARDED,
    )
    assert result.stdout == "projects/shop/topics/orders\n", result.stderr
    assert result.returncode != 0 and "read-only" in result.stderr
    seen = [(request.method, request.headers["Authorization"]) for request in server.requests]
    assert seen == [("GET", f"Bearer {TOKEN}")]


def test_the_real_az(workspace, cloud):
    needs(workspace, "az")
    # The real one stays on PATH for the agent; outside, it would need a server to sign in at.
    line = f"{TOKEN}\\t2100-01-01 00:00:00\\t{SUBSCRIPTION}\\t{TENANT}"
    stand_in(workspace, "az", f"printf '{line}'")
    base = f"https://login.microsoftonline.com/{TENANT}"
    document = {
        "value": [{"name": "shop", "location": "here"}],
        "authorization_endpoint": f"{base}/oauth2/v2.0/authorize",
        "token_endpoint": f"{base}/oauth2/v2.0/token",
        "issuer": f"{base}/v2.0",
    }
    hosts = ("management.azure.com", "login.microsoftonline.com")
    server, policy = cloud("azure", *hosts, respond=answer(document))
    result = workspace.sh(
        "PATH=${PATH#*:}; az group list --query '[].name' -o tsv; az group delete -y -n shop",
        policy=policy,
        flags=UNGUARDED,
    )
    assert result.stdout == "shop\n", result.stderr
    assert result.returncode != 0 and "read-only" in result.stderr
    managed = [request for request in server.requests if request.headers["Host"] == hosts[0]]
    assert [(one.method, one.headers["Authorization"]) for one in managed] == [
        ("GET", f"Bearer {TOKEN}")
    ]
