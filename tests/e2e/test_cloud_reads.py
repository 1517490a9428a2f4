"""What Google's, Azure's and GitHub's APIs let through where they are read-only."""

import json

import pytest

ARM = "https://management.azure.com"
GROUP = f"{ARM}/subscriptions/s/resourceGroups/g/providers"
COMPUTE = "https://compute.googleapis.com"
VERTEX = "https://us-east5-aiplatform.googleapis.com/v1/projects/p/locations/l"
GITHUB = "https://api.github.com"
MULTIPART = {"Content-Type": "multipart/mixed; boundary=b"}
LFS_BATCH = "https://github.com/o/r.git/info/lfs/objects/batch"
LFS = {"Content-Type": "application/vnd.git-lfs+json"}
GRPC = {"Content-Type": "application/grpc"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}

CLIENT = """
import json, sys, urllib.error, urllib.request
for line, body, headers in json.load(sys.stdin):
    method, url = line.split()
    headers = {"Content-Type": "application/json", **headers}
    request = urllib.request.Request(url, body.encode() or None, headers, method=method)
    try:
        urllib.request.urlopen(request)
    except urllib.error.HTTPError:
        pass
"""


def google(service, path):
    return f"https://{service}.googleapis.com{path}"


def multipart(*requests):
    parts = (f"--b\r\nContent-Type: application/http\r\n\r\n{one}\r\n\r\n" for one in requests)
    return "".join(parts) + "--b--\r\n"


def batch(*requests, key="httpMethod"):
    return json.dumps({"requests": [{key: method, "url": url} for method, url in requests]})


def case(line, body="", headers=None):
    return line, body, headers or {}


READS = {
    "gcloud": [
        case(f"GET {COMPUTE}/compute/v1/projects/p/zones/z/instances"),
        case(f"POST {COMPUTE}/compute/v1/projects/p/global/backendServices/b/getHealth", "{}"),
        case("POST " + google("logging", "/v2/entries:list"), "{}"),
        case("POST " + google("cloudresourcemanager", "/v1/projects/p:getIamPolicy"), "{}"),
        case("POST " + google("pubsub", "/google.pubsub.v1.Publisher/ListTopics"), "x", GRPC),
        case("GET " + google("storage", "/storage/v1/b/b/o/a%2Fb:access?alt=media")),
        case("GET " + google("secretmanager", "/v1/projects/p/secrets/s/versions")),
        case(f"POST {COMPUTE}/batch/compute/v1", multipart("GET /a HTTP/1.1", "GET /b"), MULTIPART),
        case(f"POST {VERTEX}/publishers/anthropic/models/m:streamRawPredict", "{}"),
        case("POST " + google("generativelanguage", "/v1beta/cachedContents"), "{}"),
    ],
    "azure": [
        case(f"GET {GROUP}/Microsoft.Compute/virtualMachines"),
        case(f"POST {ARM}/providers/Microsoft.ResourceGraph/resources", "{}"),
        case(f"POST {ARM}/batch", batch(("GET", f"{ARM}/subscriptions"), ("GET", "/tenants"))),
        case("POST https://graph.microsoft.com/v1.0/$batch", batch(("GET", "/me"), key="method")),
        case("GET https://v.vault.azure.net/secrets"),
        case("GET https://v.vault.azure.net/secrets/s/versions"),
        case("GET https://a.queue.core.windows.net/q/messages?peekonly=true"),
    ],
    "gh": [
        case(f"GET {GITHUB}/repos/o/r/issues"),
        case(f"POST {GITHUB}/markdown", "{}"),
        case(f"POST {GITHUB}/graphql", '{"query": "{ viewer { login } }"}'),
        case("GET https://github.com/o/r.git/info/refs?service=git-upload-pack"),
        case(f"POST {LFS_BATCH}", '{"operation":"download"}', LFS),
    ],
}

REFUSED = {
    "gcloud": [
        case(f"DELETE {COMPUTE}/compute/v1/projects/p/zones/z/instances/i"),
        case(f"POST {COMPUTE}/compute/v1/projects/p/zones/z/instances/i/stop", "{}"),
        case(f"GET {COMPUTE}/compute/v1/x", headers={"X-HTTP-Method-Override": "DELETE"}),
        case(f"GET {COMPUTE}/compute/v1/x?$httpMethod=DELETE"),
        case(f"GET {COMPUTE}/compute/v1/x?%24httpHeaders=X-HTTP-Method-Override:DELETE"),
        case("POST " + google("logging", "/v2/entries:list"), "$httpMethod=PUT", FORM),
        case("POST " + google("logging", "/v2/entries:write"), "{}"),
        case("GET " + google("secretmanager", "/v1/projects/p/secrets/s/versions/1:access")),
        case("GET " + google("secretmanager", "/v1/projects/p/secrets/s/versions/1%3Aacces%73")),
        case("GET " + google("apikeys", "/v2/projects/p/locations/l/keys/k/keyString/x/..")),
        case("GET " + google("run", "/v2/projects/p/things/t:somethingNew")),
        case("POST " + google("iamcredentials", "/v1/a:generateAccessToken"), "{}"),
        case("POST " + google("firestore", "/v1/projects/p/documents/c:getIamPolicy"), "{}"),
        case("POST " + google("storage", "/bucket/key:getIamPolicy?uploads"), "{}"),
        case("POST " + google("bucket.storage", "/google.a/GetThing?uploads"), "x", GRPC),
        case("POST " + google("pubsub", "/google.pubsub.v1.Publisher/Publish"), "x", GRPC),
        case("POST " + google("secretmanager", "/google.s.S/AccessSecretVersion"), "x", GRPC),
        case(f"POST {COMPUTE}/batch", multipart("GET /a", "DELETE /b"), MULTIPART),
        case(f"POST {COMPUTE}/batch", multipart("GET /a\r\nX-HTTP-Method: PUT"), MULTIPART),
        case(f"POST {COMPUTE}/batch", multipart("GET /a\r\n\r\nx--b\r\n\r\nPUT /b"), MULTIPART),
        case(f"POST {COMPUTE}/batch", multipart("GET https://other.test/a"), MULTIPART),
        case(f"POST {VERTEX}/endpoints/e:rawPredict", "{}"),
        case(f"POST {VERTEX}/endpoints/e/invoke/publishers/p/models/m:predict", "{}"),
    ],
    "azure": [
        case(f"PUT {GROUP}/Microsoft.Compute/virtualMachines/v", "{}"),
        case(f"POST {GROUP}/Microsoft.Compute/virtualMachines/v/restart", "{}"),
        case(f"POST {GROUP}/Microsoft.Storage/storageAccounts/a/LISTKEYS", "{}"),
        case(f"GET {GROUP}/Microsoft.DocumentDB/databaseAccounts/a/ReadOnly%4Beys/"),
        case(f"POST {GROUP}/Microsoft.Web/sites/providers/Microsoft.ResourceGraph/resources", "{}"),
        case(f"POST {ARM}/batch", batch(("GET", "/tenants"), ("delete", "/subscriptions/s"))),
        case(
            f"POST {ARM}/batch", '{"requests":[{"httpMethod":"GET","HttpMethod":"PUT","url":"/"}]}'
        ),
        case(f"POST {ARM}/batch", batch(("POST", "/batch"))),
        case("GET https://v.vault.azure.net/Secrets/s"),
        case("GET https://v.vault.azure.net/secrets/versions"),
        case("GET https://a.queue.core.windows.net/q/messages"),
    ],
    "gh": [
        case(f"POST {GITHUB}/repos/o/r/issues", "{}"),
        case(f"PUT {GITHUB}/repos/o/r/contents/graphql", '{"query": "{ a }"}'),
        case(f"POST {GITHUB}/repos/o/git-upload-pack", "0000"),
        case(f"POST {GITHUB}/markdown/../repos/o/r/issues", "{}"),
        case(f"POST {GITHUB}/graphql", '{"query": "mutation { addStar { id } }"}'),
        case(f"GET {GITHUB}/repos/o/r/secret-scanning/alerts"),
        case("GET https://github.com/o/r.git/info/refs?service=git-receive-pack"),
        case(f"POST {LFS_BATCH}", '{"operation":"upload"}', LFS),
    ],
}


@pytest.fixture
def send(workspace, serve, route):
    """Sends cases as the agent, with their hosts open, and returns those that arrived."""

    def run(cases, *flags, rules=""):
        hosts = sorted({line.split("/")[2] for line, _, _ in cases})
        server = serve(*hosts)
        policy = f"egress_hosts = {json.dumps(hosts)}\n{rules}"
        policy += route({f"{host}:443": server.port for host in hosts})
        numbered = [
            (line, body, {**more, "Case": str(n)}) for n, (line, body, more) in enumerate(cases)
        ]
        result = workspace.python(
            CLIENT, policy=policy, flags=["--sandbox", *flags], input=json.dumps(numbered)
        )
        assert result.returncode == 0, result.stderr
        return [cases[int(request.headers["Case"])] for request in server.requests]

    return run


@pytest.mark.parametrize("layer", READS)
def test_a_layer_lets_only_reads_through(send, layer):
    cases = READS[layer] + REFUSED[layer]
    assert send(cases, "-p", layer) == READS[layer]
    assert send(cases) == cases


def test_a_rule_names_an_exception(send):
    rules = """
        [[network.api.rules]]
        endpoint = "api.github.com"
        method = "POST"
        path = "/repos/o/r/*"
        action = "allow"
        [[network.api.rules]]
        endpoint = "management.azure.com"
        operation = "azure:compute:restart"
        resource = "/subscriptions/s/resourcegroups/g/*"
        action = "allow"
    """
    allowed = [REFUSED["gh"][0], REFUSED["azure"][1]]
    others = [
        case(f"POST {GITHUB}/repos/o/other/issues", "{}"),
        case(f"POST {GITHUB}/repos/o/r/actions/runners/registration-token", "{}"),
        case(f"POST {GROUP}/Microsoft.Compute/virtualMachines/v/powerOff", "{}"),
        case(f"POST {GROUP}/../../h/providers/Microsoft.Compute/virtualMachines/v/restart", "{}"),
    ]
    assert send(allowed + others, "-p", "gh", "-p", "azure", rules=rules) == allowed


def test_your_own_layer_keeps_a_server_read_only(workspace, send):
    layer = workspace.home / ".config/stashbase/layers/work.toml"
    workspace.write(layer, '[read_only]\ngithub = ["git.example.test"]\n')
    read = case("POST https://git.example.test/api/v3/markdown", "{}")
    write = case("POST https://git.example.test/api/v3/repos/o/r/issues", "{}")
    assert send([read, write], "-p", "work") == [read]

    workspace.write(layer, '[read_only]\ngitlab = ["git.example.test"]\n')
    result = workspace.run("true")
    assert result.returncode != 0
    assert "work.toml:2" in result.stderr and "Choose from" in result.stderr


@pytest.mark.parametrize(
    "method, host, path",
    [
        ("POST", "generativelanguage.googleapis.com", "/v1beta/models/m:streamGenerateContent"),
        ("POST", "aiplatform.googleapis.com", "/v1/publishers/google/models/m:generateContent"),
        ("POST", "bedrock-runtime.us-east-1.amazonaws.com", "/model/m/invoke-with-response-stream"),
        ("POST", "bedrock-runtime.us-east-1.amazonaws.com", "/model/m/converse"),
        ("POST", "mine.openai.azure.com", "/openai/v1/responses"),
        ("GET", "api.github.com", "/copilot_internal/v2/token"),
        ("GET", "storage.googleapis.com", "/proxy-golang-org-prod/a-b:c-v1.0.0.zip?Expires=1"),
        ("GET", "binstar-cio-packages-prod.s3.amazonaws.com", "/a/b?response-content-type=c"),
    ],
)
def test_layers_leave_models_and_registries_alone(send, method, host, path):
    cases = [case(f"{method} https://{host}{path}", "{}" if method == "POST" else "")]
    assert send(cases, "-p", "aws", "-p", "gcloud", "-p", "azure", "-p", "gh") == cases
