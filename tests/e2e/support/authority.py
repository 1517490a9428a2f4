"""A certificate authority for the tests' own servers."""

import ipaddress
import ssl
import subprocess
from pathlib import Path


def _alternative_name(host: str) -> str:
    try:
        return f"IP:{ipaddress.ip_address(host)}"
    except ValueError:
        return f"DNS:{host}"


class Authority:
    """Keeps its files in `folder`. `certificate` is the root that clients must trust."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True)
        self._folder = folder
        self._leaves: dict[tuple[str, ...], tuple[Path, Path]] = {}
        self.certificate, self.key = self._create(
            "root", ["basicConstraints=critical,CA:TRUE", "keyUsage=critical,keyCertSign"]
        )

    def issue(self, *hosts: str) -> tuple[Path, Path]:
        """Returns the certificate and key of a server that answers to `hosts`."""
        if hosts not in self._leaves:
            self._leaves[hosts] = self._create(
                f"leaf-{len(self._leaves)}",
                [
                    "subjectAltName=" + ",".join(map(_alternative_name, hosts)),
                    "extendedKeyUsage=serverAuth",
                ],
                ["-CA", str(self.certificate), "-CAkey", str(self.key)],
            )
        return self._leaves[hosts]

    def issue_client(self) -> tuple[Path, Path]:
        signer = ["-CA", str(self.certificate), "-CAkey", str(self.key)]
        return self._create("client", ["extendedKeyUsage=clientAuth"], signer)

    def server_context(self, *hosts: str) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(*self.issue(*hosts))
        return context

    def _create(
        self, name: str, extensions: list[str], signer: list[str] | None = None
    ) -> tuple[Path, Path]:
        certificate, key = self._folder / f"{name}.pem", self._folder / f"{name}.key"
        command = "openssl req -x509 -config /dev/null -days 2 -nodes -newkey ec".split()
        command += ["-pkeyopt", "ec_paramgen_curve:P-256", "-subj", f"/CN=test {name}"]
        command += ["-keyout", str(key), "-out", str(certificate), *(signer or [])]
        for extension in [*extensions, "subjectKeyIdentifier=hash"]:
            command += ["-addext", extension]
        subprocess.run(command, check=True, capture_output=True)
        certificate.chmod(0o644)
        return certificate, key
