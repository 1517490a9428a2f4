"""Each way to install gives a program that runs the first example of the README."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from support import BINARY, KEY, REPOSITORY

pytestmark = pytest.mark.skipif(
    not (BINARY.parent / "CPackConfig.cmake").exists(), reason="the program is not in its build"
)

EXAMPLE = "echo $OPENAI_API_KEY; curl -s https://example.com"
BESIDE = [
    "man/man1/stashbase.1",
    "bash-completion/completions/stashbase",
    "zsh/vendor-completions/_stashbase",
    "fish/vendor_completions.d/stashbase.fish",
    "stashbase/apparmor/stashbase",
    "doc/stashbase/CHANGELOG.md",
]


def call(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def packed(generator, folder):
    call("cpack", "--config", BINARY.parent / "CPackConfig.cmake", "-G", generator, "-B", folder)
    return next(file for file in folder.iterdir() if file.is_file())


def by_cmake(folder):
    call("cmake", "--install", BINARY.parent, "--prefix", folder / "prefix")
    return folder / "prefix"


def by_tarball(folder):
    (folder / "moved").mkdir()
    call("tar", "-xf", packed("TGZ", folder), "--strip-components=1", "-C", folder / "moved")
    return folder / "moved"


def by_package(folder):
    package = packed("DEB", folder)
    assert {"libssl3", "libseccomp2", "ca-certificates"} <= {
        name.split()[0].removesuffix("t64")
        for name in call("dpkg-deb", "--field", package, "Depends").split(",")
    }
    call("dpkg-deb", "--extract", package, folder / "root")
    return folder / "root/usr"


# One test, since each way writes the same files in the build.
@pytest.mark.parametrize("workspace", ["user"], indirect=True)
def test_each_installed_program_runs_the_first_example(workspace, namespace, scratch):
    for install in (by_cmake, by_tarball, by_package):
        folder = Path(tempfile.mkdtemp(dir=scratch))
        folder.chmod(0o755)
        prefix = install(folder)
        for name in BESIDE:
            assert "stashbase" in (prefix / "share" / name).read_text()
        program = prefix / "bin/stashbase"
        version = call(program, "--version").split()[1]
        assert f"\n## {version}\n" in (prefix / "share" / BESIDE[-1]).read_text()

        run = (program, "agent", "run", "--", "sh", "-c", EXAMPLE)
        result = workspace.outside(*run, env={"OPENAI_API_KEY": KEY})
        placeholder, denial = result.stdout.splitlines()
        assert "stashbase_placeholder" in placeholder
        assert json.loads(denial)["error"]["code"] == "not_allowed"
        shutil.rmtree(folder)


@pytest.mark.skipif(os.geteuid() != 0, reason="the package's scripts run as root")
@pytest.mark.parametrize("limited", [True, False])
def test_the_package_loads_its_apparmor_profile_only_where_it_is_needed(limited):
    setting = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns"
    script = f"""
    cd {REPOSITORY}/packaging
    for folder in /proc/sys/kernel /etc /usr/share /usr/local/bin; do
      mount -t tmpfs none $folder
    done
    mkdir -p /etc/apparmor.d /usr/share/stashbase
    cp -r apparmor /usr/share/stashbase
    printf '#!/bin/sh\\necho "$1"; grep ^profile "$2"\\n' > /usr/local/bin/apparmor_parser
    chmod +x /usr/local/bin/apparmor_parser
    {f"echo 1 > {setting}" if limited else ""}
    export PATH=/usr/local/bin:/usr/bin
    debian/postinst configure
    debian/postrm remove
    ls /etc/apparmor.d
    """
    said = call("unshare", "--mount", "sh", "-ec", script).splitlines()
    profile = 'profile stashbase-package "/usr/bin/stashbase" flags=(unconfined) {'
    assert said == (["-r", profile, "-R", profile] if limited else [])
