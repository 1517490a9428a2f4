"""One exception in a profile opens both the guard and the wire."""

import json
import shlex
import shutil

import pytest
from support import KEY

needs_gh = pytest.mark.skipif(not shutil.which("gh"), reason="gh is not installed")
GITHUB = 'logins = ["github"]\n'


def rule(operation, resource=None, host="api.github.com", action="allow"):
    text = f'[[network.a.rules]]\nendpoint = "{host}"\naction = "{action}"\n'
    return (
        text + f'operation = "{operation}"\n' + (f'resource = "{resource}"\n' if resource else "")
    )


def entries(*lines):
    return f"[guard]\nallow = {json.dumps(lines)}\n"


@pytest.mark.parametrize(
    ("policy", "opened", "closed"),
    [
        (
            rule("s3:PutObject", "scratch/*"),
            "aws s3api put-object; aws s3 cp a s3://scratch/a; aws s3 sync . s3://scratch",
            "aws s3 rm s3://a/b; aws s3api put-bucket-acl; aws s3api 'put-object|x'; aws s3 '*'",
        ),
        (rule("EC2:stop*"), "aws ec2 stop-instances", "aws ec2 start-instances; aws rds stop-x"),
        (rule("states:StartExecution"), "aws stepfunctions start-execution", "aws s3 mb s3://a"),
        (
            rule("kubernetes:delete:pods"),
            "kubectl delete pod a",
            "kubectl apply -f a; helm uninstall a; kubectl --new x delete pod a",
        ),
        (rule("kubernetes:create:pods/exec"), "kubectl exec a -- sh", "kubectl create -f a"),
        (rule("kubernetes:*:deployments"), "kubectl rollout restart deploy/a", "kubectl exec a"),
        (rule("graphql:mutation.createPullRequest"), "gh pr create", "gh pr edit; gh api -XPUT a"),
        (rule("graphql:mutation.updatePullRequest"), "gh pr edit", "gh pr create"),
        (rule("github:POST", "/repos/acme/*/releases"), "gh release create v1", "gh repo fork"),
        (
            rule("gcloud:compute:post", "*/instances/*/stop"),
            "gcloud compute instances stop a",
            "gcloud compute instances start a",
        ),
        (rule("azure:compute:powerOff"), "az vm stop --name a", "az vm start; az webapp stop"),
        (rule("graphql:mutation.*", host="api.example.test"), "", "gh pr create"),
        (rule("s3:PutObject", action="deny"), "", "aws s3 cp a s3://a"),
    ],
)
def test_a_rule_opens_the_commands_that_send_its_operation(workspace, policy, opened, closed):
    flags = workspace.policy(policy)
    for lines, kind in ((opened, "excepted"), (closed, "mutating")):
        for line in filter(None, lines.split(";")):
            result = workspace.stashbase("guard", "check", "--json", *flags, *shlex.split(line))
            assert json.loads(result.stdout)["kind"] == kind, line


def github(request, exchange):
    query = request.body.decode()
    if "createPullRequest" in query:
        data = {"createPullRequest": {"pullRequest": {"id": "P", "url": "https://github.com/1"}}}
    elif "pullRequests(" in query:
        data = {"repository": {"pullRequests": {"nodes": []}}}
    else:
        data = {"repository": {"id": "R", "name": "r", "owner": {"login": "o"}}}
    exchange.reply(200, json.dumps({"data": data}).encode(), [("Content-Type", "application/json")])


@pytest.fixture
def mutations(workspace, serve, route):
    """Tries to create a pull request with gh, and to merge one with curl. Returns what arrived."""
    server = serve("api.github.com", respond=github)
    script = """
        git init --quiet . && git remote add origin https://github.com/o/r.git
        gh pr create -R o/r --head work --base main --title T --body B
        curl -s https://api.github.com/graphql -H "Authorization: token $GH_TOKEN" \
            --json '{"query": "mutation { mergePullRequest(input: {}) { clientMutationId } }"}'
    """

    def run(policy, *flags):
        policy += route({"api.github.com:443": server.port})
        workspace.sh(script, policy=policy, env={"GH_TOKEN": KEY}, flags=["--sandbox", *flags])
        sent = b"".join(request.body for request in server.requests).decode()
        return [name for name in ("createPullRequest", "mergePullRequest") if name in sent]

    return run


@needs_gh
@pytest.mark.parametrize(
    "exception", [entries("gh pr create"), rule("graphql:mutation.createPullRequest")]
)
def test_either_exception_lets_gh_create_a_pull_request(mutations, exception):
    assert mutations(GITHUB, "--no-guard") == []
    assert mutations(GITHUB + exception) == ["createPullRequest"]


@needs_gh
@pytest.mark.parametrize(
    "policy",
    [
        entries("gh pr create"),
        GITHUB + entries("gh pr create") + rule("graphql:mutation.*", action="deny"),
        GITHUB + entries("gh pr create --title T"),
        entries("gh pr") + '[[secrets.GH_TOKEN.rules]]\neffect = "allow"\n'
        'hosts = ["api.github.com"]\noperations = ["graphql:query.*"]\n',
    ],
)
def test_an_entry_allows_nothing_by_itself(mutations, policy):
    assert mutations(policy) == []


@needs_gh
def test_a_token_of_ones_own_is_not_made_read_only(mutations):
    policy = entries("gh pr create") + '[secrets.GH_TOKEN]\nhosts = ["api.github.com"]\n'
    assert mutations(policy) == ["createPullRequest", "mergePullRequest"]


def test_validate_names_the_rule_that_an_entry_needs(workspace):
    def warnings(policy):
        result = workspace.stashbase("agent", "validate", *workspace.policy(policy))
        return result.stdout + result.stderr

    narrow = entries("gh pr create --draft")
    assert "graphql:mutation.createPullRequest" in warnings(GITHUB + narrow)
    assert "what it sends is not known" in warnings(GITHUB + entries("gh repo delete"))
    assert "on the wire" not in warnings(narrow) + warnings(GITHUB + entries("gh pr create"))


def test_an_entry_for_releases_moves_no_branch_of_that_name(workspace, serve, route):
    server = serve("api.github.com")
    policy = GITHUB + entries("gh release edit") + route({"api.github.com:443": server.port})
    script = """for path in git/refs/heads/releases/1 releases/1; do
        curl -s -X PATCH -H "Authorization: token $GH_TOKEN" https://api.github.com/repos/o/r/$path
    done"""
    workspace.sh(script, policy=policy, env={"GH_TOKEN": KEY})
    assert [request.path for request in server.requests] == ["/repos/o/r/releases/1"]
