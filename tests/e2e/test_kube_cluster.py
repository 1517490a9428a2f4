"""The login `kubernetes` with a real API server and an administrator's kubeconfig."""

import json
import re
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support import REPOSITORY
from support.kube import HOST, KUBECTL, SERVER_PROGRAMS, TOKEN, Cluster, inline

LOGIN = 'logins = ["kubernetes"]\n'
NO_GUARD = ["--sandbox", "--no-guard"]
PASSWORD = "made-up-database-password"
OBJECTS = f"""
{{apiVersion: v1, kind: Namespace, metadata: {{name: shop}}}}
---
{{apiVersion: v1, kind: Secret, metadata: {{name: db}}, stringData: {{password: {PASSWORD}}}}}
---
{{apiVersion: v1, kind: ServiceAccount, metadata: {{name: robot}}, secrets: [{{name: db}}]}}
---
apiVersion: v1
kind: Pod
metadata: {{name: web-1}}
spec: {{containers: [{{name: web, image: web}}]}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec: {{containers: [{{name: web, image: web}}]}}
"""
once = pytest.mark.parametrize("workspace", ["user"], indirect=True)


@pytest.fixture(scope="module")
def cluster(scratch):
    if not (SERVER_PROGRAMS / "kube-apiserver").exists() or not KUBECTL.exists():
        pytest.skip("kube-apiserver or kubectl is not installed: run scripts/test")
    started = Cluster(Path(tempfile.mkdtemp(dir=scratch)))
    try:
        started.wait()
        started.kubectl("create", "-f", "-", input="# a stream of documents" + OBJECTS)
        yield started
    finally:
        started.close()


@pytest.fixture(scope="module")
def programs(scratch, cluster):
    folder = scratch / "kube-bin"
    folder.mkdir()
    shutil.copy(KUBECTL, folder)
    return folder


@pytest.fixture
def admin(workspace, cluster, programs):
    """The workspace of a user whose kubectl may do anything."""
    workspace.prefix = cluster.namespace.prefix
    workspace.env["PATH"] = f"{programs}:{workspace.binary.parent}:/usr/bin:/bin"
    workspace.write(workspace.home / ".kube/config", cluster.config("127.0.0.1"), 0o600)
    return workspace


def test_kubectl_reads(admin, cluster):
    script = """set -e
        kubectl get pods; kubectl describe pod web-1; kubectl describe serviceaccount robot
        kubectl get all -A; kubectl explain pod.spec.nodeName; kubectl version
        kubectl auth can-i delete pods; kubectl auth whoami; kubectl logs web-1
        cat "$KUBECONFIG"; env; ! cat ~/.kube/config"""
    result = admin.sh(script, policy=LOGIN)
    assert result.returncode == 0, result.stderr
    for expected in ("Pending", "Image:", "robot", "deployment.apps/web", "test client"):
        assert expected in result.stdout
    assert inline(cluster.key) not in result.stdout
    assert admin.files_holding(inline(cluster.key)) == [admin.home / ".kube/config"]
    assert admin.files_holding(cluster.key.read_text().splitlines()[1]) == []


@once
def test_a_watch_streams(admin, cluster):
    watch = ["timeout", "100", "kubectl", "get", "serviceaccounts", "--watch", "-o", "name"]
    with admin.popen(*admin.agent(*watch, policy=LOGIN), stdout=subprocess.PIPE) as agent:
        try:
            assert agent.stdout.readline() == b"serviceaccount/robot\n"
            cluster.kubectl("create", "serviceaccount", "later")
            assert agent.stdout.readline() == b"serviceaccount/later\n"
        finally:
            agent.terminate()


PYTHON_DELETE = """
import requests, sys
headers = {"Authorization": "Bearer " + sys.argv[2]}
print(requests.get(sys.argv[1], headers=headers).status_code)
answer = requests.delete(sys.argv[1], headers=headers)
print(answer.status_code, answer.json()["kind"])
"""


def test_no_program_deletes(admin, cluster):
    admin.write(admin.home / ".kube/config", cluster.config("127.0.0.1", {"token": TOKEN}))
    cluster.kubectl("create", "configmap", "kept")
    admin.write("delete.py", PYTHON_DELETE)
    script = """
        kubectl delete configmap kept
        url=https://127.0.0.1:6443/api/v1/namespaces/shop/configmaps/kept
        token=$(kubectl config view --raw -o 'jsonpath={.users[0].user.token}')
        for method in GET DELETE; do
          curl -so /dev/null -w '%{http_code}\\n' -X $method -H "Authorization: Bearer $token" $url
        done
        python3 delete.py $url $token"""
    result = admin.sh(script, policy=LOGIN, flags=NO_GUARD)
    assert result.stdout.split() == ["200", "403", "200", "403", "Status"], result.stderr
    assert re.search(r"\(Forbidden\).*kubernetes:delete:configmaps on shop/kept", result.stderr)
    assert "deleted" in admin.outside("kubectl", "delete", "configmap", "kept").stdout


@once
@pytest.mark.parametrize(
    "command, operation",
    [
        ("get secret db -o yaml", "get:secrets"),
        ("get --raw /api/v1/watch/secrets", "watch:secrets"),
        ("create token robot", "create:serviceaccounts/token"),
        ("exec web-1 -- true", "create:pods/exec"),
        ("get pods --as someone", "impersonate:users"),
    ],
)
def test_credentials_and_shells_are_refused(admin, command, operation):
    result = admin.run("kubectl", *command.split(), policy=LOGIN, flags=NO_GUARD)
    assert result.returncode != 0 and result.stdout == ""
    assert f"kubernetes:{operation}" in result.stderr


@once
def test_an_exception_opens_what_it_names(admin, cluster):
    objects = ["configmap tmp-1", "configmap other", "configmap tmp-1 -n default"]
    objects += ["serviceaccount tmp-1"]
    for words in objects:
        cluster.kubectl("create", *words.split())
    policy = f"""{LOGIN}
        [[network.scratch.rules]]
        endpoint = "127.0.0.1:6443"
        operation = "kubernetes:delete:configmaps"
        resource = "shop/tmp-*"
        action = "allow"
    """
    script = "kubectl label configmap tmp-1 a=b; "
    script += "kubectl delete --raw /api/v1/namespaces/shop/configmaps; "
    script += "; ".join(f"kubectl delete {words}" for words in objects)
    result = admin.sh(script, policy=policy, flags=NO_GUARD)
    assert result.stderr.count("(Forbidden)") == 5, result.stderr
    left = [cluster.kubectl("get", *words.split(), check=False).returncode for words in objects]
    assert left == [1, 0, 0, 0]


@once
def test_the_how_to(admin, cluster):
    admin.write(admin.home / ".kube/config", cluster.config(HOST))
    page = (REPOSITORY / "docs/debug-production.md").read_text()
    file = admin.home / re.search(r"Save this as `~/(.*?)`", page)[1]
    profile, commands = "", 0
    for language, block in re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL):
        if language == "toml":
            profile += block
            admin.write(file, profile)
            continue
        for command, shown in re.findall(r"^\$ (.*)\n(.*)", block, re.MULTILINE):
            result = admin.outside(*shlex.split(command))
            pattern = ".*".join(re.escape(part.strip()) for part in shown.split("..."))
            assert re.search(pattern, result.stdout + result.stderr), (command, result)
            commands += 1
    assert commands == page.count("\n$ ") > 0
    web = json.loads(cluster.kubectl("get", "deployment", "web", "-o", "json").stdout)
    assert web["spec"]["replicas"] == 3
