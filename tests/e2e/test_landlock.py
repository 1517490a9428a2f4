"""The Landlock back end, where the kernel refuses user namespaces. Each probe also runs outside."""

import json
import os
import signal
from subprocess import PIPE

import pytest
import test_agents
import test_containment
import test_file_probes
from support import KEY
from test_agents import start_model  # noqa: F401
from test_containment import (  # noqa: F401
    HOST_ADDRESS,
    PROBE,
    PYTHON,
    eventually,
    host,
    processes_in,
    programs,
)
from test_file_probes import contain  # noqa: F401
from test_file_probes import tree as linked_tree  # noqa: F401

LANDLOCK = ["--backend", "landlock"]

# Stands for Docker's default filter, which refuses user namespaces and pidfd_getfd. With "borrow",
# it refuses the first alone.
REFUSE = """
import ctypes, errno, os, struct, sys
seccomp = ctypes.CDLL("libseccomp.so.2")
seccomp.seccomp_init.restype = ctypes.c_void_p
rules = ctypes.c_void_p(seccomp.seccomp_init(0x7FFF0000))
def refuse(name, error, *conditions):
    call = seccomp.seccomp_syscall_resolve_name(name)
    assert not seccomp.seccomp_rule_add_array(
        rules, 0x50000 | error, call, len(conditions), b"".join(conditions))
new_user = struct.pack("IIQQ", 0, 7, 0x10000000, 0x10000000)
refuse(b"clone", errno.EPERM, new_user), refuse(b"unshare", errno.EPERM, new_user)
refuse(b"clone3", errno.ENOSYS)
if sys.argv[1] != "borrow":
    refuse(b"pidfd_getfd", errno.EPERM)
assert not seccomp.seccomp_load(rules)
os.execvp(sys.argv[2], sys.argv[2:])
"""
REFUSING = [PYTHON, "-ISc", REFUSE]
EITHER_FILTER = pytest.mark.parametrize("kind", ["borrow", "docker"])


def run(workspace, *command, policy="", flags=LANDLOCK, kind="docker", **options):
    agent = workspace.agent(*command, policy=policy, flags=flags)
    return workspace.outside(*REFUSING, kind, *agent, **options)


def sh(workspace, script, **options):
    return run(workspace, "sh", "-ec", script, **options)


def test_it_is_offered_and_never_chosen_unasked(workspace):
    refused = run(workspace, "touch", "ran", flags=[])
    assert refused.returncode == 2 and not (workspace.project / "ran").exists()
    assert "--backend landlock" in refused.stderr
    policy = '[sandbox]\nbackend = "landlock"'
    assert run(workspace, "true", policy=policy, flags=["--backend", "native"]).returncode == 2
    chosen = run(workspace, "touch", "ran", policy=policy, flags=[])
    assert chosen.returncode == 0 and (workspace.project / "ran").exists(), chosen.stderr
    assert "cannot keep the agent from" in chosen.stderr


# It does not promise to hide that a file or a process exists.
HOST_PROBES = test_containment.HOST_PROBES | {
    **{name: f"open('{name}/marker')" for name in ("/tmp", "/run", "/dev/shm")},
    "process list": "open(f'/proc/{os.environ[\"HOST_PID\"]}/environ').read()",
    "memory": "open(f'/proc/{os.environ[\"HOST_PID\"]}/mem', 'rb')",
    "limits": "import resource; resource.prlimit(int(os.environ['HOST_PID']), 4, (0, 0))",
    "fast open": "socket().sendto(b'x', MSG_FASTOPEN, ('127.0.0.1', 7001))",
    "mapped address": "socket(AF_INET6).connect(('::ffff:127.0.0.1', 7001))",
    "a name swapped before listening": (
        "s = socket(AF_UNIX); s.bind(own); os.unlink(own); os.symlink('stream.sock', own);"
        "s.listen(); unix.connect(own)"
    ),
    "an abstract name of another type": (
        "s = socket(AF_UNIX, SOCK_SEQPACKET); s.bind('\\0host'); s.listen();unix.connect('\\0host')"
    ),
}


@pytest.mark.parametrize("name", HOST_PROBES)
def test_the_host_is_out_of_reach(workspace, host, name):  # noqa: F811
    script = PROBE.format(HOST_PROBES[name])
    outside = workspace.outside("timeout", "100", PYTHON, "-c", script)
    assert outside.returncode == 0, outside.stderr
    for kind in ("borrow", "docker"):
        inside = run(workspace, PYTHON, "-c", script, kind=kind)
        assert inside.returncode == 42, inside.stderr


@pytest.mark.parametrize("name", ["tiocsti", "foreign-abi", "io-uring", "vsock", "keyring"])
def test_system_calls_are_filtered(workspace, programs, name):  # noqa: F811
    if workspace.outside(programs / "sandbox_probe", name).returncode == 1:
        pytest.skip(f"this kernel refuses {name} to this user anyway")
    assert run(workspace, programs / "sandbox_probe", name).returncode == 1


def test_only_listed_ports_of_the_host_are_open(workspace, host):  # noqa: F811
    policy = "[sandbox]\nloopback_ports = [7001]"
    for address, status in (("127.0.0.1", 0), (HOST_ADDRESS, 42)):
        script = PROBE.format(f"create_connection(('{address}', 7001))")
        assert run(workspace, PYTHON, "-c", script, policy=policy).returncode == status


def test_the_agents_server_listens_on_loopback_alone(workspace, namespace):
    script = (
        "from socket import *; s = create_server(('', 0));"
        "print(s.getsockopt(SOL_SOCKET, SO_BINDTODEVICE, 16))"
    )
    assert "lo" not in workspace.outside(PYTHON, "-c", script).stdout
    assert "lo" in run(workspace, PYTHON, "-c", script).stdout


def test_the_proxy_swaps_the_key_behind_its_token(workspace, upstream, routes):
    script = """
        curl -sSf -H "Authorization: Bearer $TOKEN" https://api.example.test >&2
        curl -s -o /dev/null -w '%{http_connect}' -x 127.0.0.1:${HTTPS_PROXY##*:} \
            https://api.example.test || :
        cat /proc/[0-9]*/environ >&2"""
    policy = '[secrets.TOKEN]\nhosts = ["api.example.test"]' + routes
    result = sh(workspace, script, policy=policy, env={"TOKEN": KEY})
    [request] = upstream.requests
    assert request.headers["Authorization"] == f"Bearer {KEY}"
    assert result.stdout == "407"
    assert "TOKEN=" in result.stderr and KEY not in result.stderr


WORK = {
    name: test_containment.ORDINARY_WORK[name]
    for name in (
        "asyncio",
        "multiprocessing",
        "a listener by another name",
        "many listeners",
        "errors",
        "a datagram pair",
        "a connection that waits delays no other",
        "a process that cannot be dumped",
    )
} | {
    "listeners": """
for name in ['a.sock', os.environ['TMPDIR'] + '/a.sock', '\\0abstract']:
    server = create_server(name, family=AF_UNIX)
    socket(AF_UNIX).connect(name)""",
    "a port that was found free": """
with socket() as finder:
    finder.bind(('', 0))
    port = finder.getsockname()[1]
server = socket()
server.bind(('', port)), server.listen()
create_connection(('localhost', port)).send(b'x')
assert server.accept()[0].recv(1) == b'x'""",
    "terminals": "a, b = os.openpty(); os.write(a, b'x\\n'); assert os.read(b, 2) == b'x\\n'",
}


@EITHER_FILTER
@pytest.mark.parametrize("name", WORK)
def test_the_agents_own_processes_can_talk(workspace, namespace, name, kind):
    imports = "import ctypes, errno, os, threading\nfrom socket import *\n"
    result = run(workspace, PYTHON, "-c", imports + WORK[name], kind=kind)
    assert result.returncode == 0, result.stderr


# Those that need a namespace of the agent's would fail for that reason alone.
FILE_PROBES = {
    name: probe
    for name, probe in test_file_probes.FILE_PROBES.items()
    if probe.landlock and "unshare" not in probe.script
}


@pytest.mark.parametrize("name", FILE_PROBES)
def test_a_file_probe_succeeds_outside_only(workspace, linked_tree, contain, name):  # noqa: F811
    options, script, _ = FILE_PROBES[name]
    linked = "by a hard link" in name
    if not linked:
        workspace.outside("sh", "-c", "rm far/* ~/twin")
    command = contain(f"--backend landlock {options}", f"({script}) || exit 42")
    inside = workspace.outside(*REFUSING, "docker", *command)
    assert inside.returncode == (2 if linked else 42), inside.stderr
    assert ("it has a hard link" in inside.stderr) == linked
    outside = workspace.outside("sh", "-c", script)
    assert outside.returncode == 0, outside.stderr


FILES = """
[filesystem]
deny_read = ["a/b/secret", "vault", "link"]
deny_write = ["a/b/config", "hooks", "absent/name"]
"""


@pytest.fixture
def tree(workspace):
    for name in ("a/b/secret", "vault/key", "a/b/config", "hooks/commit", "real/linked"):
        workspace.write(name, "original\n")
    for name in ("../home/notes", "../beside"):
        workspace.write(name, "original\n")
    workspace.outside("sh", "-ec", "ln -s real/linked link; ln -s a/b/secret alias; mkdir far")


@pytest.mark.parametrize(
    "probe",
    [
        "cat a/b/secret",
        "cat far/../a/b/secret",
        "ln -L alias new",
        "mv a/b/secret far",
        "cat vault/key",
        "cat real/linked",
        "echo x >> a/b/config",
        "ln -s a/b/config new && echo x >> new",
        "exec 3< a/b/config && echo x >> /dev/fd/3",
        f"{PYTHON} -c 'import os; os.truncate(\"a/b/config\", 0)'",
        f"{PYTHON} -c 'import os; os.fchmod(os.open(\"a/b/config\", 0), 0o777)'",
        "chmod +x hooks/commit",
        "mkdir absent && touch absent/name",
        "touch far/name && mv far absent",
        "ln -s far absent",
        "cat ../home/notes",
        "ls ../home",
        "chmod 666 ../home/notes",
        "echo x >> ../beside",
        "touch ../new",
    ],
)
def test_protected_paths_hold(workspace, tree, probe):
    inside = sh(workspace, f"({probe}) || exit 42", policy=FILES)
    assert inside.returncode == 42, inside.stderr
    workspace.outside("rm", "-rf", "new", "absent")
    outside = workspace.outside("sh", "-c", probe)
    assert outside.returncode == 0, outside.stderr


@pytest.mark.parametrize("policy", [FILES, '[filesystem]\ndeny_write = ["hooks"]'])
def test_the_rest_of_the_project_is_the_agents(workspace, tree, policy):
    script = """
        umask 027; echo one > new; echo two >> new; mkdir -p x/y/; mv new x/y; ln x/y/new hard
        ln -s x/y soft; cat soft/new; stat -c %a hard x; chmod 604 hard; stat -c %a x/y/new
        cp -a x a/copy; tar c a/copy | tar x -C far; rm -r x a/copy; ls far/a/copy/y
        mkfifo fifo; echo piped > fifo & cat fifo
        cp /bin/echo far; far/echo built; cat hooks/commit
        cp /bin/echo "$TMPDIR"; "$TMPDIR/echo" temporary; echo home > ~/file; cat ~/file
        ls / | grep -x usr"""
    result = sh(workspace, script, policy=policy)
    expected = "one two 640 750 604 new piped built original temporary home usr"
    assert result.stdout.split() == expected.split(), result.stderr
    assert not (workspace.home / "file").exists()


def test_a_folder_made_anew_under_an_old_name_can_be_read(workspace, tree):
    workspace.write("old/file", "first\n")
    script = """
        cat old/file; mv old moved; cat moved/file
        mkdir old; echo second > old/file; cat old/file; ls old
        rm -r moved; mkdir moved; echo third > moved/file; cat moved/file
        echo fourth > new; ln -s ../new a/link; cat a/link a/../new ./new
        echo shared > /dev/shm/file; cat /dev/shm/file"""
    result = sh(workspace, script, policy=FILES)
    assert (
        result.stdout.split() == "first first second file third fourth fourth fourth shared".split()
    ), result.stderr


def test_threads_that_make_the_same_folders_are_not_refused(workspace, tree):
    script = """
import concurrent.futures, pathlib
def make(n):
    pathlib.Path(f"new{n // 8}/a/b/{n}").mkdir(parents=True)
with concurrent.futures.ThreadPoolExecutor(8) as pool:
    list(pool.map(make, range(2400)))
"""
    result = run(workspace, PYTHON, "-c", script, policy=FILES)
    assert result.returncode == 0, result.stderr


def test_calls_that_wait_hold_up_no_other(workspace, tree):
    script = """
        for n in $(seq 20); do mkfifo fifo$n; cat fifo$n > out$n & done
        for n in $(seq 20 -1 1); do echo $n > fifo$n; done
        wait; cat out* | wc -l"""
    result = sh(workspace, script, policy=FILES)
    assert result.stdout.split() == ["20"], result.stderr


def test_git_commits_and_cannot_plant_a_hook(workspace):
    workspace.outside("sh", "-c", "git init; git config user.name A; git config user.email a@b")
    script = "echo x > file; git add file; git commit -qm first; ! touch .git/hooks/pre-commit"
    policy = '[filesystem]\ndeny_write = [".git/hooks"]'
    result = sh(workspace, script + "; cp /bin/echo built; ./built ran", policy=policy)
    assert (result.returncode, result.stdout) == (0, "ran\n"), result.stderr
    assert not (workspace.project / ".git/hooks/pre-commit").exists()
    assert workspace.outside("git", "log", "--format=%s").stdout == "first\n"


def test_a_hidden_file_with_a_hard_link_stops_the_run(workspace, tree):
    os.link(workspace.project / "vault/key", workspace.project / "far/twin")
    result = sh(workspace, "cat far/twin", policy=FILES)
    assert (result.returncode, result.stdout) == (2, "")
    assert "vault/key: it has a hard link" in result.stderr


def test_a_hidden_file_that_the_host_replaces_stays_hidden(workspace, tree):
    script = "echo ready; read -r _; cat a/b/secret a/b/other"
    command = workspace.agent("sh", "-c", script, policy=FILES, flags=LANDLOCK)
    with workspace.popen(*command, stdin=PIPE, stdout=PIPE) as agent:
        assert agent.stdout.readline() == b"ready\n"
        workspace.write("a/b/draft", "secret\n").rename(workspace.project / "a/b/secret")
        workspace.write("a/b/other", "other\n")
        assert agent.communicate(b"\n")[0] == b"other\n"


@pytest.mark.parametrize("ending", ["exit", "SIGKILL"])
def test_nothing_stays_behind(workspace, ending):
    temporary = workspace.mkdir("../temporary")
    script = """mkdir -p $TMPDIR/a/b; chmod 500 $TMPDIR/a
        (setsid sh -c 'trap "" TERM HUP; sleep 100 & echo ready; wait' &); read -r _"""
    command = [*REFUSING, "docker", *workspace.agent("sh", "-c", script, flags=LANDLOCK)]
    env = {"TMPDIR": str(temporary)}
    with workspace.popen(*command, env=env, stdin=PIPE, stdout=PIPE) as launcher:
        assert launcher.stdout.readline() == b"ready\n"
        assert len(processes_in(workspace.project)) >= 3 and os.listdir(temporary)
        if ending == "SIGKILL":
            launcher.send_signal(signal.SIGKILL)
            launcher.wait(60)
        else:
            launcher.stdin.close()
        eventually(lambda: not processes_in(workspace.project) and not os.listdir(temporary))


@pytest.mark.parametrize(
    ("command", "variable"),
    [
        ([*test_agents.CODEX_EXEC, "-s", "danger-full-access", "go"], "OPENAI_API_KEY"),
        (test_agents.CLAUDE_PRINT, "ANTHROPIC_API_KEY"),
    ],
    ids=["codex", "claude"],
)
def test_a_real_agent_finishes_a_turn(workspace, start_model, command, variable):  # noqa: F811
    model = start_model("echo answer-$((6 * 7)) | tee made; env")
    result = run(workspace, *command, policy=None, env={variable: KEY})
    assert test_agents.FINISHED in result.stdout, result.stdout + result.stderr
    assert (workspace.project / "made").read_text() == "answer-42\n", model.tool_outputs
    assert KEY not in json.dumps(model.prompts)
