"""The trust bundle, and the stores for Java and NSS that exist only in the sandbox."""

import re
import shutil
from pathlib import Path

import pytest
from support import KEY

JAVA = shutil.which("javac", path="/usr/bin")
needs_java = pytest.mark.skipif(not JAVA, reason="needs a JDK, which scripts/test-clients installs")
once = pytest.mark.parametrize("workspace", ["user"], indirect=True)

CLIENT = """
import java.net.*;
import java.net.http.*;

class Client {
  public static void main(String[] arguments) throws Exception {
    URI uri = URI.create("https://api.example.test/");
    String key = "Bearer " + System.getenv("TOKEN");
    HttpRequest request = HttpRequest.newBuilder(uri).header("Authorization", key).build();
    var answer = HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    System.out.println(answer.version());
    URLConnection older = uri.toURL().openConnection();
    older.setRequestProperty("Authorization", key);
    older.getInputStream().transferTo(System.out);
  }
}
"""


@once
@needs_java
def test_java_reaches_a_server_and_prints_nothing_of_it(workspace, upstream, routes):
    workspace.write("Client.java", CLIENT)
    options = {"policy": '[secrets.TOKEN]\nhosts = ["api.example.test"]' + routes}
    flags = ["--sandbox", "--silent"]
    result = workspace.run("java", "Client.java", env={"TOKEN": KEY}, flags=flags, **options)
    assert (result.stdout, result.stderr) == ("HTTP_2\nhello from upstream\n", "")
    assert [each.headers["Authorization"] for each in upstream.requests] == [f"Bearer {KEY}"] * 2


@once
@needs_java
def test_another_java_gets_the_store_with_the_systems_roots_for_raw_tcp(workspace):
    store = workspace.write(workspace.home / ".jdks/21/lib/security/cacerts", "the host's")
    command = ["keytool", "-list", "-keystore", store, "-storepass", "changeit"]
    result = workspace.run(*command, policy='raw_tcp = ["db.example.test:5432"]')
    roots = Path("/etc/ssl/certs/ca-certificates.crt").read_text().count("BEGIN CERTIFICATE")
    assert result.stdout.count("trustedCertEntry") == roots + 1, result.stdout + result.stderr
    assert store.read_text() == "the host's"


@pytest.mark.parametrize("home", ["hidden", "opened"])
def test_the_nss_store_holds_the_authority_and_nothing_of_the_users(workspace, home):
    own = workspace.write(workspace.home / ".pki/nssdb/key4.db", "the user's keys")
    script = """
import os, sqlite3, ssl
os.chdir(os.path.expanduser("~/.pki/nssdb"))
store = sqlite3.connect("cert9.db")
authority = ssl.PEM_cert_to_DER_cert(open(os.environ["NODE_EXTRA_CA_CERTS"]).read())
store.execute("ALTER TABLE nssPublic ADD COLUMN a170")
print(os.listdir(), *store.execute("PRAGMA integrity_check").fetchone())
print(*store.execute("SELECT count(*) FROM nssPublic WHERE a11 = ?", [authority]).fetchone())
"""
    policy = '[filesystem]\nread_write = ["~"]' if home == "opened" else ""
    result = workspace.python(script, policy=policy)
    assert result.stdout == "['cert9.db'] ok\n1\n", result.stderr
    assert list(own.parent.iterdir()) == [own]


SYSTEM_ROOTS = "/etc/ssl/certs/ca-certificates.crt"
SHOW_BUNDLE = 'cat "$SSL_CERT_FILE"; echo ====; cat "$NODE_EXTRA_CA_CERTS"'


def certificates_in(text):
    return {"".join(body.split()) for body in re.findall("BEGIN CERTIFICATE-+([^-]+)", text)}


def roots_beside_the_authority(result):
    bundle, authority = map(certificates_in, result.stdout.split("====\n"))
    assert len(authority) == 1 and authority <= bundle
    return bundle - authority


@once
def test_the_bundle_has_no_public_roots_where_only_the_proxy_can_be_met(workspace):
    added = Path("/usr/local/share/ca-certificates").rglob("*.*")
    expected = certificates_in("".join(file.read_text() for file in added))
    assert roots_beside_the_authority(workspace.sh(SHOW_BUNDLE)) == expected


@once
@pytest.mark.parametrize(
    "options",
    [
        {"policy": 'raw_tcp = ["db.example.test:5432"]'},
        {"policy": "[sandbox]\nloopback_ports = [5432]"},
        {"flags": ["--no-sandbox"]},
        {"flags": ["--sandbox", "--trust-proxy-ca"]},
        {"env": {"SSL_CERT_FILE": SYSTEM_ROOTS}},
    ],
    ids=["raw_tcp", "loopback_ports", "no-sandbox", "trust-proxy-ca", "own-file"],
)
def test_the_bundle_has_the_systems_roots_elsewhere(workspace, options):
    expected = certificates_in(Path(SYSTEM_ROOTS).read_text())
    assert roots_beside_the_authority(workspace.sh(SHOW_BUNDLE, **options)) == expected
