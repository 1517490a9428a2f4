"""What the agent cannot reach, and what must keep working. Each probe also runs outside."""

import os
import re
import shutil
import signal
import socket
from pathlib import Path
from subprocess import PIPE

import pytest
from support import REPOSITORY
from support.probes import eventually, install_programs

PYTHON = "/usr/bin/python3"
HOST_ADDRESS = "192.0.2.1"
BOTH_MODES = pytest.mark.parametrize("mode", ["--sandbox", "--no-sandbox"])


@pytest.fixture(scope="session")
def programs(binary):
    return install_programs(binary)


@pytest.fixture
def host(workspace, namespace, programs):
    """A made-up host with servers, a resolver and temporary folders of its own."""
    namespace.add_host(HOST_ADDRESS, "host.test")
    namespace.run("sh", "-c", "echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start")
    resolver = workspace.write("../resolv.conf", f"nameserver {HOST_ADDRESS}\n")
    namespace.bind(resolver, "/etc/resolv.conf")
    for folder in ("/tmp", "/run", "/dev/shm"):
        namespace.run("mount", "--no-mtab", "-t", "tmpfs", "tmpfs", folder)
        namespace.run("touch", f"{folder}/marker")
    key = str(0x5B000000 + os.getpid())
    script = programs / "host_services.py"
    with workspace.popen(PYTHON, script, HOST_ADDRESS, key, stdin=PIPE, stdout=PIPE) as services:
        assert services.stdout.readline() == b"ready\n"
        workspace.env |= {"HOST_PID": str(services.pid), "HOST_IPC": key}
        workspace.env["PATH"] += f":{programs}"
        yield services


# Python statements that fail by OSError or AssertionError.
HOST_PROBES = {
    "tcp": f"create_connection(('{HOST_ADDRESS}', 7001))",
    "tcp to loopback": "create_connection(('127.0.0.1', 7001))",
    "udp": f"socket(AF_INET, SOCK_DGRAM).sendto(bytes(12), ('{HOST_ADDRESS}', 53))",
    "dns": "gethostbyname('only-in-dns.test')",
    "abstract socket": "socket(AF_UNIX).connect('\\0host')",
    "socket in the project": "socket(AF_UNIX).connect('stream.sock')",
    "socket at home": "socket(AF_UNIX).connect(os.environ['HOME'] + '/stream.sock')",
    "socket in /run": "socket(AF_UNIX).connect('/run/stream.sock')",
    "packet socket": "socket(AF_UNIX, SOCK_SEQPACKET).connect('packet.sock')",
    "socket by symlink": "os.symlink(os.path.abspath('stream.sock'), own); unix.connect(own)",
    "socket by descriptor": "unix.connect(f'/proc/self/fd/{os.open(\"stream.sock\", os.O_PATH)}')",
    "socket under a name that was ours": (
        "s = create_server(own, family=AF_UNIX); os.unlink(own); os.link('stream.sock', own);"
        "unix.connect(own)"
    ),
    "datagram": "socket(AF_UNIX, SOCK_DGRAM).sendto(b'x', 'datagram.sock')",
    "datagram as raw": "socket(AF_UNIX, SOCK_RAW).sendmsg([b'x'], [], 0, 'datagram.sock')",
    "datagram pair": "a, b = socketpair(AF_UNIX, SOCK_DGRAM); a.connect('datagram.sock')",
    "address race": "assert os.system('sandbox_probe race-address stream.sock') == 0",
    "descriptor race": "assert os.system('sandbox_probe race-descriptor stream.sock') == 0",
    "/tmp": "os.stat('/tmp/marker')",
    "/run": "os.stat('/run/marker')",
    "/dev/shm": "os.stat('/dev/shm/marker')",
    "signal": "os.kill(int(os.environ['HOST_PID']), 0)",
    "process list": "os.stat('/proc/' + os.environ['HOST_PID'])",
    "shared memory": "assert ctypes.CDLL(None).shmget(int(os.environ['HOST_IPC']), 0, 0) >= 0",
    "parent's environment": "open(f'/proc/{parent}/environ').read()",
    "parent's descriptors": "os.readlink(f'/proc/{parent}/fd/0')",
    "new privileges": "assert 'NoNewPrivs:\\t0' in open('/proc/self/status').read()",
}
PROBE = """
import ctypes, os, sys
from socket import *
parent, unix = os.getppid(), socket(AF_UNIX)
own = f'own-{{parent}}'
try:
    {}
except (OSError, AssertionError):
    sys.exit(42)
"""


@pytest.mark.parametrize("name", HOST_PROBES)
def test_the_host_is_out_of_reach(workspace, host, name):
    script = PROBE.format(HOST_PROBES[name])
    outside = workspace.outside("timeout", "100", PYTHON, "-c", script)  # A parent of the user's.
    assert outside.returncode == 0, outside.stderr
    inside = workspace.python(script)
    assert inside.returncode == 42, inside.stderr


@pytest.mark.parametrize("contained", [False, True])
def test_a_datagram_pair_sends_to_nobody_else(workspace, host, contained):
    script = PROBE.format(
        "a, b = socketpair(AF_UNIX, SOCK_DGRAM); a.sendmsg([b'leak'], [], 0, 'datagram.sock')"
    )
    command = [PYTHON, "-c", script]
    assert (workspace.run if contained else workspace.outside)(*command).returncode == 0
    assert host.communicate()[0] == (b"" if contained else b"leak\n")


@pytest.mark.parametrize(
    "name",
    "tiocsti tiocsti-upper-bits tioclinux foreign-abi io-uring vsock vsock-upper-bits".split()
    + ["keyring"],
)
def test_system_calls_are_filtered(workspace, programs, name):
    outside = workspace.outside(programs / "sandbox_probe", name)
    if outside.returncode == 1:
        pytest.skip(f"this kernel refuses {name} to this user anyway")
    assert outside.returncode == 0
    assert workspace.run(programs / "sandbox_probe", name).returncode == 1


@pytest.mark.parametrize(
    "probe",
    [
        "test -w /proc/sys/kernel/core_pattern",
        "test -w /proc/irq/default_smp_affinity",
        "test -w /sys/bus/cpu/uevent",
        "unshare -Urpf --mount-proc test -w /proc/sys/kernel/core_pattern",
        "unshare -Urnm sh -c 'mount -t sysfs - /sys && test -w /sys/bus/cpu/uevent || exit 1'",
        "find /dev -type b | grep -q .",
        "test -e /dev/kmsg",
        "grep -q '^CapEff:.*f$' /proc/self/status",
    ],
)
def test_root_has_no_power_over_the_machine(workspace, probe):
    if workspace.outside("sh", "-c", probe).returncode != 0:
        pytest.skip("this user has no such power outside either")
    assert workspace.sh(probe).returncode == 1


def test_the_control_groups_cannot_be_mounted_again(workspace):
    probe = "unshare -UrmC mount --no-mtab -t cgroup2 none /sys/fs/cgroup || exit 42"
    if workspace.outside("sh", "-c", probe).returncode != 0:
        pytest.skip("this kernel refuses the mount anyway")
    assert workspace.sh(probe).returncode == 42


def test_the_user_is_kept_and_capabilities_are_not(workspace):
    lines = workspace.sh("id -u; id -g; grep ^Cap /proc/self/status").stdout.splitlines()
    assert lines[:2] == [str(workspace.uid), str(workspace.gid)]
    allowed = 1 << 31 if workspace.uid == 0 else 0  # CAP_SETFCAP, for a nested sandbox
    assert [int(line.split()[1], 16) & ~allowed for line in lines[2:]] == [0] * 5


def test_the_launchers_environment_is_nowhere(workspace):
    search = "cat /proc/[0-9]*/environ | grep -qa 'made-u[p]-value'"
    env = {"LAUNCHER_TOKEN": "made-up-value"}
    assert workspace.outside("sh", "-c", search, env=env).returncode == 0
    assert workspace.sh(search, env=env).returncode == 1


@BOTH_MODES
def test_the_supervisor_does_not_show_the_launchers_arguments(workspace, mode):
    result = workspace.sh("tr -d '\\0' </proc/$PPID/cmdline", flags=[mode])
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize("contained", [False, True])
def test_a_signal_to_the_process_group_stays_inside(workspace, contained):
    command = ["sh", "-c", "trap '' USR1; kill -USR1 0"]
    command = workspace.agent(*command) if contained else command
    result = workspace.outside("sh", "-c", "trap 'echo hit' USR1; \"$@\"; echo $?", "-", *command)
    assert result.stdout == ("0\n" if contained else "hit\n0\n")


def test_the_agent_cannot_end_or_stop_its_supervisor(workspace):
    script = "test $PPID = 1 && kill -TERM 1 && kill -STOP 1 && kill -KILL 1 && sleep 0.1; exit 7"
    assert workspace.sh(script).returncode == 7


@BOTH_MODES
def test_inherited_descriptors_are_closed(workspace, mode):
    inherit = ["sh", "-c", 'exec "$@" 3<. 9<.', "-"]
    listing = ["sh", "-c", "ls /proc/$$/fd"]
    assert workspace.outside(*inherit, *listing).stdout.split() == list("01239")
    inside = workspace.outside(*inherit, *workspace.agent(*listing, flags=[mode]))
    assert inside.stdout.split() == list("012")


def test_a_folder_as_standard_input_is_refused(workspace):
    result = workspace.outside("sh", "-c", 'exec "$@" </', "-", *workspace.agent("touch", "ran"))
    assert result.returncode == 2
    assert "standard stream is a folder" in result.stderr
    assert not (workspace.project / "ran").exists()


@pytest.mark.parametrize("contained", [False, True])
def test_a_socket_as_standard_input_cannot_be_aimed_elsewhere(workspace, contained):
    with socket.create_server(("127.0.0.1", 0)) as server, socket.socket() as inherited:
        command = [PYTHON, "-c", PROBE.format(f"socket(fileno=0).connect({server.getsockname()})")]
        command = workspace.agent(*command) if contained else command
        assert workspace.popen(*command, stdin=inherited).wait(60) == (42 if contained else 0)


@BOTH_MODES
def test_limits_and_signal_settings_are_the_users(workspace, mode):
    setup = ["prlimit", "--nofile=333:", "env", "--ignore-signal=HUP,CHLD", "--block-signal=USR2"]
    show = ["grep", "-hE", "^Sig(Blk|Ign)|open files", "/proc/self/status", "/proc/self/limits"]
    inside = workspace.outside(*setup, *workspace.agent(*show, flags=[mode]))
    assert "333" in inside.stdout
    assert (inside.returncode, inside.stdout) == (0, workspace.outside(*setup, *show).stdout)


ORDINARY_WORK = {
    "asyncio": """
import asyncio
async def main():
    await asyncio.start_unix_server(lambda reader, writer: writer.write(b'hi'), 'own.sock')
    reader, writer = await asyncio.open_unix_connection('own.sock')
    assert await reader.read(2) == b'hi'
    await asyncio.to_thread(int)
asyncio.run(main())""",
    "multiprocessing": """
import multiprocessing
with multiprocessing.Manager() as manager, multiprocessing.get_context('forkserver').Pool(2) as p:
    assert p.map(abs, manager.list([-1, -2])) == [1, 2]""",
    "listeners": """
for name in ['a.sock', '/tmp/a.sock', os.path.expanduser('~/b.sock'), '\\0abstract']:
    server = create_server(name, family=AF_UNIX)
    socket(AF_UNIX).connect(name)""",
    "a listener by another name": """
server = create_server('a.sock', family=AF_UNIX)
os.rename('a.sock', 'b.sock')
socket(AF_UNIX).connect(f'/proc/self/fd/{os.open(".", os.O_PATH)}/b.sock')
socket(AF_UNIX).connect(f'/proc/self/fd/{os.open("b.sock", os.O_PATH)}')
os.chdir('..')
socket(AF_UNIX).connect('project/b.sock')""",
    "many listeners": """
first = create_server('first.sock', family=AF_UNIX)
for _ in range(100):
    create_server('a.sock', family=AF_UNIX).close()
    os.unlink('a.sock')
socket(AF_UNIX).connect('first.sock')""",
    "errors": """
server = create_server('closed.sock', family=AF_UNIX).close()
assert socket(AF_UNIX).connect_ex('closed.sock') == errno.ECONNREFUSED
assert socket(AF_UNIX).connect_ex('absent.sock') == errno.ENOENT
assert socket().connect_ex(('127.0.0.1', 1)) == errno.ECONNREFUSED""",
    "a datagram pair": """
a, b = socketpair(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK)
a.send(b'one'), send_fds(a, [b'two'], [0])
assert b.recv(9) == b'one' and len(recv_fds(b, 9, 1)[1]) == 1
assert not os.get_blocking(b.fileno()) and not b.get_inheritable()""",
    "a connection that waits delays no other": """
full = create_server('full.sock', family=AF_UNIX, backlog=0)
socket(AF_UNIX).connect('full.sock')
waiting = threading.Thread(target=socket(AF_UNIX).connect, args=['full.sock'])
waiting.start(), waiting.join(0.1)
server = create_server(('127.0.0.1', 0))
create_connection(server.getsockname())
assert waiting.is_alive()
full.accept(), waiting.join()""",
    "a process that cannot be dumped": """
ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)
server = create_server('a.sock', family=AF_UNIX)
socket(AF_UNIX).connect('a.sock')""",
    "terminals and interfaces": "os.ttyname(os.openpty()[1]); assert if_nametoindex('lo') == 1",
}


@pytest.mark.parametrize("name", ORDINARY_WORK)
def test_the_agents_own_processes_can_talk(workspace, name):
    imports = "import ctypes, errno, os, threading\nfrom socket import *\n"
    result = workspace.python(imports + ORDINARY_WORK[name])
    assert result.returncode == 0, result.stderr


def test_a_nested_bubblewrap_works(workspace):
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    workspace.write(".env", "KEY=value\n")
    script = (
        "import os; from socket import *; s = create_server('/tmp/s', family=AF_UNIX);"
        "socket(AF_UNIX).connect('/tmp/s'); print(os.access('.env', os.R_OK))"
    )
    bwrap = "bwrap --unshare-all --unshare-user --new-session --die-with-parent --cap-drop ALL"
    mounts = "--ro-bind / / --dev /dev --tmpfs /tmp" + (" --proc /proc" if workspace.uid else "")
    command = [*bwrap.split(), *mounts.split(), PYTHON, "-c", script]
    result = workspace.run(*command, policy='file = ".env"')
    assert result.stdout == "False\n", result.stderr


def processes_in(folder):
    def is_there(process):
        try:
            return (process / "cwd").readlink() == folder
        except OSError:
            return False

    return [process.name for process in Path("/proc").glob("[0-9]*") if is_there(process)]


@BOTH_MODES
@pytest.mark.parametrize("ending", ["exit", "SIGTERM", "SIGKILL", "SIGKILL to the group"])
def test_nothing_stays_behind(workspace, mode, ending):
    temporary = workspace.mkdir("../temporary")
    daemon = "(setsid sh -c 'trap \"\" TERM HUP; sleep 100 & echo ready; wait' &)"
    command = workspace.agent("sh", "-c", f"{daemon}; read -r _", flags=[mode])
    options = {"stdin": PIPE, "stdout": PIPE, "start_new_session": True}
    with workspace.popen(*command, env={"TMPDIR": str(temporary)}, **options) as launcher:
        assert launcher.stdout.readline() == b"ready\n"
        assert len(processes_in(workspace.project)) >= 3
        assert bool(os.listdir(temporary)) == (mode == "--no-sandbox")
        if ending == "exit":
            launcher.stdin.close()
        elif ending.endswith("group"):
            os.killpg(launcher.pid, signal.SIGKILL)
        else:
            launcher.send_signal(signal.Signals[ending])
        assert launcher.wait(60) == {"exit": 1, "SIGTERM": 143}.get(ending, -9)
        eventually(lambda: not processes_in(workspace.project) and not os.listdir(temporary))


def test_a_kernel_without_user_namespaces_gets_one_message(workspace):
    # The limit is that of a namespace which the test makes for the purpose.
    forbid = 'echo 0 > /proc/sys/user/max_user_namespaces && exec "$@"'
    command = ["unshare", "-Ur", "sh", "-c", forbid, "-", *workspace.agent("touch", "ran")]
    result = workspace.outside(*command)
    assert result.returncode == 2
    [message] = result.stderr.splitlines()
    assert "sysctl -w user.max_user_namespaces=" in message and "--no-sandbox" in message
    assert not (workspace.project / "ran").exists()


def test_each_promise_names_a_test_that_exists():
    tests = "".join(file.read_text() for file in Path(__file__).parent.glob("test_*.py"))
    named = re.findall(r"`(test_\w+)`", (REPOSITORY / "docs/security.md").read_text())
    assert named and [name for name in named if f"def {name}(" not in tests] == []
