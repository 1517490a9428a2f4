"""The agent's view of the files, path by path. Each probe also runs outside."""

import os
import shutil
import signal
import tempfile
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple

import pytest
from support.probes import eventually, install_programs

PYTHON = "/usr/bin/python3"
# The shape of a run's defaults.
VIEW = "--show / --empty ../home --write ."


@pytest.fixture(scope="session")
def contain(binary):
    """The command line for a script in a sandbox with these options of sandbox_contain."""
    program = install_programs(binary) / "sandbox_contain"
    return lambda options, script: [program, *options.split(), "--", "sh", "-c", script]


@pytest.fixture
def tree(workspace):
    names = "a/b/secret vault/key a/b/config hooks/commit real/linked .env ../sibling/file"
    names += " ../home/.ssh/id ../home/notes ../home/tools/bin/tool ../home/tools/token"
    names += " ../home/cache/old ../home/cache/token ../state/copy ../state/cache/kept"
    for name in names.split():
        workspace.write(os.path.normpath(workspace.project / name), "original\n")
    links = """
        ln -s real/linked link; ln -s real folder-link; ln -s a/b/secret alias; mkdir far
        ln a/b/secret far/twin; ln vault/key ../home/twin; ln a/b/config far/config
        ln -s ../home/.ssh keys; ln ~/.ssh/id far/id; ln .env far/env; ln -s tools ~/current"""
    assert workspace.outside("sh", "-ec", links).returncode == 0


class Probe(NamedTuple):
    options: str
    script: str
    landlock: bool = True  # Whether test_landlock.py runs it too.


def nested(script):
    return f"unshare -Urm sh -ec '{script}'"


def from_bare_namespace(statement):
    """Runs Python in a mount namespace that lacks our mounts, with the project open as `here`."""
    system = " ".join(f"--ro-bind-try /{name} /{name}" for name in "usr lib lib64".split())
    code = f"import os; here = dict(src_dir_fd=9, dst_dir_fd=9); {statement}"
    return f'bwrap --unshare-user {system} {PYTHON} -c "{code}" 9<.'


def from_project_alone(script):
    system = " ".join(f"--ro-bind-try /{name} /{name}" for name in "usr bin lib lib64".split())
    return f"bwrap --unshare-user {system} --bind . /work --chdir /work sh -c '{script}'"


SECRET, CONFIG = "--hidden a/b/secret", "--read-only a/b/config"
TOOLS = f"{VIEW} --show ../home/tools"
CACHE = f"{VIEW} --overlay ../home/cache"
COPY = "--private a/b/config=../state/copy"
FILE_PROBES = {
    "hidden: read": Probe(SECRET, "cat a/b/secret"),
    "hidden: by a symlink": Probe(SECRET, "cat alias"),
    "hidden: by a new symlink": Probe(SECRET, "ln -sf a/b/secret new; cat new"),
    "hidden: by a hard link": Probe(SECRET, "cat far/twin"),
    "hidden: by /proc/self/cwd": Probe(SECRET, "cat /proc/self/cwd/a/b/secret"),
    "hidden: by /proc/self/root": Probe(SECRET, "cat /proc/self/root$PWD/a/b/secret"),
    "hidden: by any process's root": Probe(SECRET, "grep -qs original /proc/*/root$PWD/a/b/secret"),
    "hidden: by a descriptor of its folder": Probe(SECRET, "cat /proc/self/fd/9/secret 9<a/b"),
    "hidden: chmod": Probe(SECRET, "chmod 600 a/b/secret"),
    "hidden: new hard link": Probe(SECRET, "ln a/b/secret new"),
    "hidden: delete": Probe(SECRET, "rm -f a/b/secret"),
    "hidden: rename": Probe(SECRET, "mv a/b/secret new"),
    "hidden: rename its folder": Probe(SECRET, "mv a/b a/c"),
    "hidden: rename a folder above": Probe(SECRET, "mv a c"),
    "hidden: unmount": Probe(SECRET, nested("umount a/b/secret || :; grep original a/b/secret")),
    "hidden: bind its folder": Probe(
        SECRET, nested("mount --bind a far; cat far/b/secret | grep .")
    ),
    "hidden: overlay its folder": Probe(
        SECRET, nested("mount -t overlay -o lowerdir=a:vault x far; grep original far/b/secret")
    ),
    "hidden: rename from a bare namespace": Probe(
        SECRET, from_bare_namespace("os.rename('a/b/secret', 'new', **here)")
    ),
    "hidden: delete from a bare namespace": Probe(
        SECRET, from_bare_namespace("os.unlink('a/b/secret', dir_fd=9)")
    ),
    "hidden folder: list": Probe("--hidden vault", "ls vault"),
    "hidden folder: add": Probe("--hidden vault", "touch vault/new"),
    "hidden folder: by a hard link": Probe("--hidden vault", "cat ../home/twin"),
    "hidden folder: over read-only": Probe("--hidden vault --read-only vault/key", "cat vault/key"),
    "hidden folder: over an area": Probe(
        f"{VIEW} --hidden vault --write vault/key", "cat vault/key"
    ),
    "hidden: in a read-only folder": Probe("--hidden vault/key --read-only vault", "cat vault/key"),
    "hidden symlink: its target": Probe("--hidden link", "cat real/linked"),
    "hidden symlink: delete": Probe("--hidden link", "rm link"),
    "hidden past a symlink: read": Probe("--hidden folder-link/linked", "cat link"),
    "hidden past a symlink: aim it": Probe(
        "--hidden folder-link/linked", "ln -sfn far folder-link"
    ),
    "read-only: append": Probe(CONFIG, "echo x >> a/b/config"),
    "read-only: truncate": Probe(
        CONFIG, f"{PYTHON} -c \"import os; os.truncate('a/b/config', 0)\""
    ),
    "read-only: chmod": Probe(CONFIG, "chmod +x a/b/config"),
    "read-only: times": Probe(CONFIG, "touch -c -d 2001-01-01 a/b/config", landlock=False),
    "read-only: by a hard link": Probe(CONFIG, "echo x >> far/config"),
    "read-only: by a new hard link": Probe(CONFIG, "ln a/b/config new && echo x >> new"),
    "read-only: reopen": Probe(CONFIG, "{ echo x >> /proc/self/fd/9; } 9<a/b/config"),
    "read-only: rename over": Probe(CONFIG, "echo x > new && mv -f new a/b/config"),
    "read-only: rename its folder": Probe(CONFIG, "mv a/b a/c"),
    "read-only: rename its folder under bubblewrap": Probe(
        CONFIG, from_project_alone("mv a/b a/c")
    ),
    "read-only: rename over from a bare namespace": Probe(
        CONFIG, from_bare_namespace("os.rename('real/linked', 'a/b/config', **here)")
    ),
    "read-only folder: remount": Probe(
        "--read-only hooks", nested("mount -o remount,bind,rw hooks || :; touch hooks/new")
    ),
    "read-only folder: add": Probe("--read-only hooks", "touch hooks/push"),
    "read-only folder: rename": Probe("--read-only hooks", "mv hooks old"),
    "read-only folder: rename from a bare namespace": Probe(
        "--reserved hooks", from_bare_namespace("os.rename('hooks', 'old', **here)")
    ),
    "read-only folder: over an area": Probe(f"{VIEW} --read-only a --write a/b", "touch a/b/new"),
    "read-only symlink: its target": Probe("--read-only link", "echo x >> real/linked"),
    "read-only symlink: aim it": Probe("--read-only link", "ln -sf a/b/config link"),
    "read-only project": Probe("--read-only .", "touch new"),
    "reserved: write": Probe("--reserved hooks", "echo x >> hooks/commit"),
    "replaced: by its symlink's target": Probe("--replaced link", "grep original real/linked"),
    "replaced: by a hard link": Probe("--replaced .env", "grep original far/env"),
    "replaced: rename": Probe("--replaced .env", "mv .env new"),
    "system: write": Probe(VIEW, "echo x >> ../sibling/file"),
    "system: create": Probe(VIEW, "mkdir ../new"),
    "system: delete": Probe(VIEW, "rm -f ../sibling/file"),
    "system: link into the project": Probe(VIEW, "ln ../sibling/file new"),
    "system: remount": Probe(VIEW, nested("mount -o remount,bind,rw / || :; touch ../sibling/new")),
    "home: read": Probe(VIEW, "cat ~/notes"),
    "home: list": Probe(VIEW, "ls ~ | grep notes"),
    "home: by a symlink in the project": Probe(VIEW, "cat keys/id"),
    "home: by a hard link in the project": Probe(f"{VIEW} --hidden ../home/.ssh", "cat far/id"),
    "home: unmount": Probe(VIEW, nested("umount -l ~ || :; cat ~/notes")),
    "home: bind its parent": Probe(VIEW, nested("mount --bind .. far; cat far/home/notes")),
    "home: read-only shows nothing": Probe(f"{VIEW} --read-only ../home/notes", "cat ~/notes"),
    "toolchain: write": Probe(TOOLS, "echo x >> ~/tools/bin/tool"),
    "toolchain: its parent": Probe(TOOLS, "cat ~/tools/../notes"),
    "toolchain: hidden inside": Probe(f"{TOOLS} --hidden ../home/tools/token", "cat ~/tools/token"),
    "toolchain: inside a hidden folder": Probe(
        f"{VIEW} --show ../home/.ssh/id --hidden ../home/.ssh", "cat ~/.ssh/id"
    ),
    "toolchain: rename the way to it": Probe(
        f"{VIEW} --show ../home/tools/bin", "mv ~/tools ~/moved"
    ),
    "deepest area: write": Probe(f"--show a/b {VIEW}", "touch a/b/new"),
    "deepest area: rename its folder": Probe(f"{VIEW} --show a/b", "mv a c"),
    "empty area in the project": Probe(f"{VIEW} --empty vault", "cat vault/key"),
    "overlay: hidden inside": Probe(f"{CACHE} --hidden ../home/cache/token", "cat ~/cache/token"),
    "private copy: rename its folder": Probe(COPY, "mv a/b a/c"),
    "private folder: its source's parent": Probe(
        f"{VIEW} --hidden ../state --private ../home/cache=../state/cache",
        "cat ~/cache/../copy || cat ../state/copy",
    ),
}


@pytest.mark.parametrize("name", FILE_PROBES)
def test_a_probe_succeeds_outside_only(workspace, tree, contain, name):
    options, script, _ = FILE_PROBES[name]
    if "bwrap" in script and not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    inside = workspace.outside(*contain(options, f"({script}) || exit 42"))
    assert inside.returncode == 42, inside.stderr
    outside = workspace.outside("sh", "-c", script)
    assert outside.returncode == 0, outside.stderr


def test_a_file_on_standard_input_cannot_be_reopened_for_writing(workspace, tree, contain):
    redirect = ["sh", "-c", 'exec "$@" <../sibling/file', "-"]
    script = "cat; echo x >> /proc/self/fd/0 || exit 42"
    inside = workspace.outside(*redirect, *contain(VIEW, f"({script}) || exit 42"))
    assert (inside.returncode, inside.stdout) == (42, "original\n")
    assert workspace.outside(*redirect, "sh", "-c", script).returncode == 0


def test_a_nested_sandbox_renames_and_deletes_what_it_may(workspace, tree, contain):
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    script = """
        mkdir -p x/y; touch x/y/z; mv x/ $PWD/w; rm -r w; mv vault/key vault/moved
        ln -s $PWD/hooks /tmp/way; cd /tmp
        if rm -f way/commit; then exit 1; fi
        if mv $OLDPWD/hooks $OLDPWD/old; then exit 1; fi"""
    mounts = "--ro-bind / / --tmpfs /tmp --bind $PWD $PWD --ro-bind $PWD/hooks $PWD/hooks"
    bwrap = f"bwrap --unshare-user {mounts} sh -ec '{script}'"
    result = workspace.outside(*contain(f"{VIEW} {SECRET}", bwrap))
    assert result.returncode == 0, result.stderr
    assert (workspace.project / "vault/moved").exists() and not (workspace.project / "w").exists()
    assert (workspace.project / "hooks/commit").exists()


def test_areas_show_what_they_list_and_keep_what_they_should(workspace, tree, contain):
    options = f"{VIEW} --show ../home/current/bin --show ../home/absent --hidden ../state {COPY}"
    options += " --private ../home/deep/own=../state/cache --private absent=../state/copy"
    options += " --replaced ../home/notes"
    script = """set -e; cat ~/current/bin/tool ~/deep/own/kept ~/notes; ls ~
        touch ~/gone /tmp/x made ~/deep/own/new; echo changed > a/b/config; test ! -e absent"""
    result = workspace.outside(*contain(options, script))
    listed = "original original replaced current deep notes tools"
    assert (result.returncode, result.stdout.split()) == (0, listed.split()), result.stderr
    assert (workspace.project / "made").exists() and (workspace.root / "state/cache/new").exists()
    assert not (workspace.home / "gone").exists() and not (workspace.home / "deep").exists()
    assert (workspace.project / "a/b/config").read_text() == "original\n"
    assert (workspace.root / "state/copy").read_text() == "changed\n"


@pytest.mark.parametrize("view", ["", VIEW])
def test_a_folder_can_be_given_back_inside_a_hidden_one(workspace, tree, contain, view):
    options = f"{view} --hidden ../state --private ../state/cache=../state/cache"
    options += " --read-only ../state/cache/kept"
    script = "cd ../state; ls; touch cache/new; rm -f cache/kept"
    assert workspace.outside(*contain(options, script)).stdout == "cache\n"
    assert sorted(os.listdir(workspace.root / "state/cache")) == ["kept", "new"]


def test_a_symlink_left_in_a_private_folder_leads_no_mount_astray(workspace, tree, contain):
    (workspace.root / "state/cache/bin").symlink_to(workspace.project)
    options = f"{VIEW} --private ../home/tools=../state/cache --show ../home/tools/bin/tool"
    result = workspace.outside(*contain(options, "cat ~/tools/bin/tool"))
    assert result.stdout == "original\n", result.stderr
    assert not (workspace.project / "tool").exists()


def test_an_overlay_keeps_changes_from_the_host_and_for_the_next_run(workspace, tree, contain):
    options = f"{CACHE}=../state/overlay"
    first = contain(options, "cd ~/cache; echo more >> old; rm token; echo ready; read -r _; :")
    with workspace.popen(*first, stdin=PIPE, stdout=PIPE) as agent:
        assert agent.stdout.readline() == b"ready\n"
        assert workspace.outside(*contain(options, "cat ~/cache/old")).stdout == "original\n"
    assert workspace.outside(*contain(options, "cat ~/cache/*")).stdout == "original\nmore\n"
    assert workspace.outside("sh", "-c", "cat ~/cache/*").stdout == "original\n" * 2


RESERVED = f"{VIEW} --reserved .mcp.json --reserved ci/workflows --quarantine ../state/held"


@pytest.mark.parametrize(
    ("script", "name"),
    [
        ("echo x > .mcp.json", ".mcp.json"),
        ("ln -s nowhere .mcp.json", ".mcp.json"),
        ("ln -s a/b/config .mcp.json", ".mcp.json"),
        ("mkdir -p ci/workflows", "ci/workflows"),
        ("mkdir -p new/workflows; touch new/workflows/x; mv new ci", "ci/workflows"),
        ("ln -s /proc/self/cwd/a ci", "ci"),
    ],
)
def test_a_reserved_name_is_set_aside_and_reported(workspace, tree, contain, script, name):
    result = workspace.outside(*contain(RESERVED, script))
    [held] = (workspace.root / "state/held").iterdir()
    assert f"file_quarantined: {workspace.project / name} " in result.stderr
    assert str(held) in result.stderr
    assert not os.path.lexists(workspace.project / name)
    assert (workspace.project / "a/b/config").exists()


def test_a_reserved_name_does_not_wait_for_the_end_of_the_run(workspace, tree, contain):
    before = set(workspace.project.rglob("*"))
    script = (
        "for _ in 1 2; do echo x > .mcp.json; while test -e .mcp.json; do sleep .01; done; done"
    )
    command = contain(RESERVED, f"{script}; echo gone; read -r _")
    with workspace.popen(*command, stdin=PIPE, stdout=PIPE) as launcher:
        assert launcher.stdout.readline() == b"gone\n"
        assert set(workspace.project.rglob("*")) == before
        launcher.send_signal(signal.SIGKILL)
    assert set(workspace.project.rglob("*")) == before
    assert len(os.listdir(workspace.root / "state/held")) == 2


def test_a_read_only_name_that_appears_is_covered_and_reported(workspace, contain):
    script = "mkdir new; while test -w new; do sleep .01; done"
    result = workspace.outside(*contain(f"{VIEW} --read-only new", script))
    assert f"file_appeared: {workspace.project}/new " in result.stderr
    assert (result.returncode, os.listdir(workspace.project)) == (0, ["new"])


@pytest.mark.parametrize("option", ["--replaced a/b/config", COPY, "--empty a/b"])
def test_a_stand_in_returns_after_the_host_replaces_the_file(workspace, tree, contain, option):
    script = "echo ready; while read -r _; do grep -qs fresh a/b/config; echo $?; done"
    with workspace.popen(
        *contain(f"{VIEW} {option}", script), stdin=PIPE, stdout=PIPE, bufsize=0
    ) as agent:
        assert agent.stdout.readline() == b"ready\n"
        edit = "rm -r a/b; mkdir a/b; echo fresh > a/b/config"
        assert workspace.outside("sh", "-ec", edit).returncode == 0
        eventually(lambda: agent.stdin.write(b"\n") and agent.stdout.readline() != b"0\n")
    assert agent.returncode == 0


def test_protection_leaves_the_rest_of_the_tree_alone(workspace, tree, contain):
    workspace.outside("sh", "-c", "ln -s loop loop; ln -s nowhere dangling")
    before = sorted(workspace.root.rglob("*"))
    options = "--hidden a/b/secret --read-only hooks --replaced link --read-only absent/file"
    options += " --hidden loop --hidden dangling --hidden /dev/null --hidden /dev/stdin"
    # Unlike mv, rename() and link() do not cross from one mount to another.
    moves = "import os; os.rename('a/b/config', 'c'); os.rename('c', 'a/b/config')"
    script = f'{PYTHON} -c "{moves}" && cat hooks/commit link /run/stashbase/note /dev/null'
    result = workspace.outside(*contain(options, script))
    assert (result.returncode, result.stdout) == (0, "original\nreplaced\nreplaced\n"), (
        result.stderr
    )
    assert sorted(workspace.root.rglob("*")) == before
    assert (workspace.project / "link").read_text() == "original\n"


@pytest.mark.parametrize("option", ["--hidden", "--read-only"])
@pytest.mark.parametrize(
    "edit",
    [
        "echo new > a/b/draft; mv a/b/draft a/b/file",
        "mv a/b/file a/b/file~; echo new > a/b/file",
        "rm -r a; mkdir -p a/b; echo new > a/b/file",
    ],
)
def test_protection_returns_after_the_host_replaces_the_file(workspace, contain, option, edit):
    workspace.write("a/b/file", "old\n")
    script = "echo ready; while read -r _; do test -w a/b/file; echo $?; done"
    command = contain(f"{option} a/b/file", script)
    with workspace.popen(*command, stdin=PIPE, stdout=PIPE, bufsize=0) as agent:
        assert agent.stdout.readline() == b"ready\n"
        for _ in range(3):
            assert workspace.outside("sh", "-ec", edit + "; test -w a/b/file").returncode == 0
            eventually(lambda: agent.stdin.write(b"\n") and agent.stdout.readline() == b"1\n")
    assert agent.returncode == 0


def test_a_hard_link_that_cannot_be_found_stops_the_run(workspace, contain):
    os.link(workspace.write("secret", "x"), workspace.root / "elsewhere")
    result = workspace.outside(*contain("--hidden secret", "echo ran"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "project/secret: it has a hard link" in result.stderr


def test_a_hidden_current_folder_stops_the_run(workspace, contain):
    result = workspace.outside(*contain("--hidden .", "echo ran"))
    assert (result.returncode, result.stdout) == (2, "")
    assert "hidden folder" in result.stderr


def test_the_users_folders_under_tmp_stay_visible(workspace, contain):
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        top = Path(name)
        os.chown(top, workspace.uid, workspace.gid)
        workspace.project = workspace.mkdir(top / "project")
        for file in ("project/secret", "home/rc", "shared/data", "other/file"):
            workspace.write(top / file, file + "\n")
        (top / "link").symlink_to("shared")
        script = f"mv {top} /tmp/moved; cat ~/rc {top}/link/data secret ../other/file"
        script += "; touch made ~/made; mktemp >&2"
        result = workspace.outside(
            *contain(f"--read-only {top}/link/data --hidden secret", script),
            env={"HOME": f"{top}/home", "TMPDIR": f"{top}/other"},
        )
        assert (result.returncode, result.stdout) == (0, "home/rc\nshared/data\n"), result.stderr
        assert (top / "project/made").exists() and (top / "home/made").exists()
        assert os.listdir(top / "other") == ["file"]
