"""A real Kubernetes API server, and kubeconfigs."""

import base64
import json
import subprocess
import time
from pathlib import Path
from typing import Any

from support import TOOLS
from support.authority import Authority
from support.namespace import Namespace

SERVER_PROGRAMS = TOOLS / "kubernetes/bin"
KUBECTL = TOOLS / "cloud/bin/kubectl"
TOKEN = "made-up-admin-token-0123456789"
HOST = "k8s.prod.example.com"


def inline(file: Path) -> str:
    return base64.b64encode(file.read_bytes()).decode()


def kubeconfig(cluster: dict[str, Any], user: dict[str, Any]) -> dict[str, Any]:
    context = {"cluster": "c", "user": "u", "namespace": "shop"}
    return {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "prod",
        "contexts": [{"name": "prod", "context": context}],
        "clusters": [{"name": "c", "cluster": cluster}],
        "users": [{"name": "u", "user": user}],
    }


class Cluster:
    """Has no nodes. It answers on port 6443 of 127.0.0.1 and HOST, in a network of its own."""

    def __init__(self, folder: Path) -> None:
        self._authority = Authority(folder / "authority")
        self.namespace = Namespace(folder)
        self.namespace.add_host("10.9.0.1", HOST)
        self._folder = folder
        self.certificate, self.key = self._authority.issue_client()
        certificate, key = self._authority.issue("127.0.0.1", HOST)
        (folder / "tokens.csv").write_text(f"{TOKEN},admin,1,system:masters\n")
        self._admin = folder / "admin"
        self._admin.write_text(self.config("127.0.0.1", {"token": TOKEN}))
        self._processes = [
            self._start("etcd", f"--data-dir={folder}/etcd", "--unsafe-no-fsync"),
            self._start(
                "kube-apiserver",
                "--etcd-servers=http://127.0.0.1:2379",
                "--advertise-address=10.9.0.1",
                "--service-cluster-ip-range=10.10.0.0/24",
                f"--tls-cert-file={certificate}",
                f"--tls-private-key-file={key}",
                f"--client-ca-file={self._authority.certificate}",
                f"--token-auth-file={folder}/tokens.csv",
                "--authorization-mode=RBAC",
                "--disable-admission-plugins=ServiceAccount",
                "--service-account-issuer=https://issuer.test",
                f"--service-account-key-file={certificate}",
                f"--service-account-signing-key-file={key}",
            ),
        ]

    def wait(self) -> None:
        """Until it serves, and the client certificate is an administrator's."""
        deadline = time.monotonic() + 180
        while self.kubectl("get", "--raw", "/readyz", check=False).returncode != 0:
            alive = all(process.poll() is None for process in self._processes)
            assert alive and time.monotonic() < deadline, (self._folder / "log").read_text()[-4000:]
            time.sleep(0.5)
        binding = ["clusterrolebinding", "test", "--clusterrole=cluster-admin"]
        self.kubectl("create", *binding, "--user=test client")

    def config(self, host: str, user: dict[str, Any] | None = None) -> str:
        """By default with the client certificate, as kind and kubeadm write it."""
        cluster = {
            "server": f"https://{host}:6443",
            "certificate-authority-data": inline(self._authority.certificate),
        }
        user = user or {
            "client-certificate-data": inline(self.certificate),
            "client-key-data": inline(self.key),
        }
        return json.dumps(kubeconfig(cluster, user))

    def kubectl(
        self, *arguments: str, input: str = "", check: bool = True
    ) -> subprocess.CompletedProcess[str]:
        result = subprocess.run(
            [*self.namespace.prefix, str(KUBECTL), f"--kubeconfig={self._admin}", *arguments],
            env={"HOME": str(self._folder), "PATH": "/usr/bin:/bin"},
            input=input,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert result.returncode == 0 or not check, result.stderr
        return result

    def close(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()
        self.namespace.close()

    def _start(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [*self.namespace.prefix, str(SERVER_PROGRAMS / program), *arguments]
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, env={"PATH": "/usr/bin:/bin"}, stdout=log, stderr=log)
