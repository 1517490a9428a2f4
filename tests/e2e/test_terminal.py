"""The agent under a real shell on a real pseudo-terminal, and in pipelines."""

import fcntl
import os
import re
import select
import shlex
import signal
import struct
import termios
import time
from subprocess import PIPE

import pytest

PYTHON = "/usr/bin/python3"
PROMPT = "host> "
# Reports each key, as a full-screen program sees it. Like one, it suspends itself on Ctrl-Z.
FULL_SCREEN = """
import os, signal, termios, tty
terminal = os.open('/dev/tty', os.O_RDWR)
say = lambda text: os.write(terminal, f'[{text}]'.encode())
signal.signal(signal.SIGWINCH, lambda *_: say('%dx%d' % tuple(os.get_terminal_size(terminal))))
usual = termios.tcgetattr(terminal)
tty.setraw(terminal), say('drawn')
while (key := os.read(terminal, 1)) != b'q':
    say(key.hex())
    if key == b'\\x1a':
        termios.tcsetattr(terminal, termios.TCSANOW, usual)
        os.kill(0, signal.SIGTSTP)
        tty.setraw(terminal), say('drawn')
"""


class Shell:
    """An interactive shell of the user's. In it, $RUN starts an agent."""

    def __init__(self, workspace, mode):
        self.master, slave = os.openpty()
        os.fchown(slave, workspace.uid, workspace.gid)
        self.resize(31, 97)
        self.unread = ""
        workspace.write("screen.py", FULL_SCREEN)
        run = shlex.join(workspace.agent(flags=[mode, "--silent"]))
        # Unlike bash, dash does not repair the terminal's mode after a job.
        self.process = workspace.popen(
            *("setsid", "--ctty", "dash", "-i"),
            env={"PS1": PROMPT, "RUN": run, "TERM": "dumb"},
            **dict.fromkeys(("stdin", "stdout", "stderr"), slave),
        )
        os.close(slave)
        self.expect(PROMPT)
        self.usual_mode = self.mode()

    def mode(self):
        return termios.tcgetattr(self.master)

    def resize(self, rows, columns):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def type(self, text):
        os.write(self.master, text.encode())

    def enter(self, line):
        """Types a line, and skips its echo."""
        self.type(line + "\r")
        self.expect(line + "\r\n")

    def expect(self, text):
        """Waits for `text`, and returns what came before it."""
        deadline = time.monotonic() + 30
        while text not in self.unread:
            ready = select.select([self.master], [], [], max(0, deadline - time.monotonic()))[0]
            assert ready, f"no {text!r} in {self.unread!r}"
            self.unread += os.read(self.master, 65536).decode()
        before, _, self.unread = self.unread.partition(text)
        return before

    def output(self, line):
        self.enter(line)
        return self.expect(PROMPT)

    def status(self):
        """Waits for the prompt, where the terminal must be as it was."""
        self.expect(PROMPT)
        assert self.mode() == self.usual_mode
        return int(re.findall(r"status=(\d+)", self.output("echo status=$?"))[0])

    def hang_up(self):
        if self.process.returncode is None:
            os.close(self.master)
            self.process.wait(30)


@pytest.fixture(params=["--sandbox", "--no-sandbox"])
def mode(request):
    return request.param


@pytest.fixture
def shell(workspace, mode):
    started = Shell(workspace, mode)
    yield started
    started.hang_up()


def test_the_agent_has_a_terminal_like_the_users(shell):
    shell.output("stty erase ^H")
    show = "sh -c 'stty size; stty -g </dev/tty; test -c $(tty) -a -t 1 -a -t 2 && echo yes'"
    native = shell.output(show)
    assert native.startswith("31 97\r\n") and native.endswith("yes\r\n")
    assert shell.output(f"$RUN {show}") == native


@pytest.mark.parametrize("redirection", ["", "2>log", "</dev/null | cat"])
def test_a_full_screen_agent_gets_keys_and_sizes(shell, redirection):
    shell.enter(f"$RUN {PYTHON} screen.py {redirection}")
    shell.expect("[drawn]")
    for key in "a\x03\x04\r\x13":
        shell.type(key)
        assert shell.expect(f"[{ord(key):02x}]") == ""
    shell.resize(40, 120)
    shell.expect("[120x40]")
    shell.type("q")
    assert shell.status() == 0


@pytest.mark.parametrize("start", ["$RUN {}", "sh -c '$RUN {}; exit'", "$RUN {} 2>log"])
def test_a_full_screen_agent_suspends_and_resumes(shell, start):
    shell.enter(start.format(f"{PYTHON} screen.py"))
    shell.expect("[drawn]")
    shell.type("\x1a")
    assert shell.status() == 128 + signal.SIGTSTP
    shell.resize(20, 60)
    shell.enter("fg")
    shell.expect("[drawn]")
    shell.type("a")
    shell.expect("[61]")
    shell.type("q")
    assert shell.status() == 0


@pytest.mark.parametrize("redirection", ["", "| cat"])
def test_ctrl_z_stops_the_agent_and_fg_resumes_it(shell, redirection):
    shell.enter(f"$RUN sh -c 'echo ready; read -r line; echo got $line $(stty size)' {redirection}")
    shell.expect("ready")
    shell.type("\x1a")
    assert shell.status() == 128 + signal.SIGTSTP
    shell.resize(20, 60)
    shell.enter("fg")
    shell.type("this\r")
    shell.expect("got this 20 60")
    assert shell.status() == 0


@pytest.mark.parametrize("redirection", ["", "2>log"])
def test_ctrl_c_ends_an_agent_that_lets_it(shell, redirection):
    shell.enter(f"$RUN sh -c 'echo ready; exec sleep 100' {redirection}")
    shell.expect("ready")
    shell.type("\x03")
    assert shell.status() == 128 + signal.SIGINT


@pytest.mark.parametrize("redirection", ["", "2>log"])
def test_a_ctrl_c_that_the_agent_survives_leaves_the_proxy_running(shell, workspace, redirection):
    script = """
import signal, urllib.error, urllib.request
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
print('ready', flush=True)
signal.sigwait([signal.SIGINT])
try:
    urllib.request.urlopen('http://denied.example.test/')
except urllib.error.HTTPError as refusal:
    print('proxy says', refusal.code, 'pending', len(signal.sigpending()))
"""
    workspace.write("survive.py", script)
    shell.enter(f"$RUN {PYTHON} survive.py {redirection}")
    shell.expect("ready")
    shell.type("\x03")
    shell.expect("proxy says 403 pending 0")
    assert shell.status() == 0


def test_a_shell_inside_has_job_control(shell):
    shell.enter("$RUN env PS1=agent'> ' bash --norc --noediting")
    assert shell.expect("agent> ") == ""
    shell.enter("sh -c 'echo ready; read -r line; echo got $line; exec sleep 100'")
    shell.expect("ready")
    shell.type("\x1a")
    assert "Stopped" in shell.expect("agent> ")
    shell.type("fg\rthis\r")
    shell.expect("got this")
    shell.type("\x03")
    shell.expect("agent> ")
    shell.enter("exit 5")
    assert shell.status() == 5


@pytest.mark.parametrize("redirection", ["", "2>log"])
def test_lines_are_edited_and_echoed_once(shell, redirection):
    shell.enter(f"$RUN sh -c 'echo ready; tr a-z A-Z' {redirection}")
    shell.expect("ready\r\n")
    shell.type("onx\x7fe\r")
    assert shell.expect("ONE\r\n") == "onx\b \be\r\n"
    shell.type("\x04")
    assert shell.status() == 0


def test_input_typed_ahead_reaches_the_agent(shell):
    shell.type("$RUN tr a-z A-Z\rearly\r\x04")
    shell.expect("EARLY")
    assert shell.status() == 0


def test_a_question_on_the_terminal_is_answered_in_a_pipeline(shell, workspace):
    script = """
import getpass, sys
print('sure?', flush=True)
print([open('/dev/tty').readline(), getpass.getpass('word:'), sys.stdin.read()])
"""
    workspace.write("ask.py", script)
    shell.enter(f"echo piped | $RUN {PYTHON} ask.py")
    shell.expect("sure?")
    shell.type("yes\r")
    shell.expect("word:")
    shell.type("unseen\r")
    assert shell.expect(r"['yes\n', 'unseen', 'piped\n']") == "\r\n"
    assert shell.status() == 0


def test_a_pager_after_the_agent_gets_its_keys(shell):
    agent = "sh -c 'echo; until test -e done; do sleep 0.02; done'"
    shell.enter(f"$RUN {agent} | (read -r _; {PYTHON} screen.py; stty sane </dev/tty; touch done)")
    shell.expect("[drawn]")
    for key in "abcdefghij":
        shell.type(key)
        shell.expect(f"[{ord(key):02x}]")
    shell.type("q")
    shell.expect(PROMPT)


def test_an_agent_in_the_background_does_not_get_the_users_typing(shell):
    shell.enter("$RUN sh -c 'trap \"\" TTIN; echo ready; read -r line; echo got $line' &")
    shell.expect("ready")
    assert shell.mode() == shell.usual_mode
    shell.unread = ""
    shell.type("echo $((6 * 7))\r")
    shell.expect("42\r\n" + PROMPT)
    shell.type("fg\rthis\r")
    shell.expect("got this")
    assert shell.status() == 0


def test_all_output_arrives_before_the_prompt(shell):
    assert shell.output("$RUN seq 50000") == "".join(f"{n}\r\n" for n in range(1, 50001))


def test_redirected_streams_stay_apart_and_unchanged(shell, workspace):
    assert shell.output("$RUN sh -c 'echo out; echo err >&2' >file") == "err\r\n"
    assert (workspace.project / "file").read_bytes() == b"out\n"


def test_closing_the_window_hangs_up_the_agent(shell, workspace):
    note = workspace.project / "note"
    os.mkfifo(note)
    note.chmod(0o666)
    reader = os.open(note, os.O_RDWR)
    shell.enter("$RUN sh -c 'trap \"echo >note; exit\" HUP; echo ready; sleep 100 & wait'")
    shell.expect("ready")
    shell.hang_up()
    assert select.select([reader], [], [], 30)[0]
    os.close(reader)


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        (["sh", "-c", "exit 37"], 37, ""),
        (["sh", "-c", "kill -KILL $$"], 137, ""),
        (["no-such\x1bcommand"], 127, "no-such\\x1bcommand: command not found"),
        (["./policy.toml"], 126, "./policy.toml: Permission denied"),
    ],
)
def test_the_exit_status_is_the_agents(workspace, mode, command, status, message):
    closed = workspace.root / "closed"
    closed.mkdir(mode=0)
    path = f"{closed}:{workspace.env['PATH']}"
    result = workspace.run(*command, flags=[mode, "--silent"], env={"PATH": path})
    assert result.returncode == status
    assert message.lower() in result.stderr.lower()


def test_pipes_carry_any_bytes(workspace, mode):
    data = bytes(range(256)) * 4096
    with workspace.popen(*workspace.agent("cat", flags=[mode]), stdin=PIPE, stdout=PIPE) as agent:
        assert agent.communicate(data, timeout=60)[0] == data


def test_the_agent_ends_when_its_reader_does(workspace, mode):
    pipeline = ["bash", "-c", '"$@" | head -1; echo "${PIPESTATUS[0]}"', "-"]
    assert workspace.outside(*pipeline, *workspace.agent("yes", flags=[mode])).stdout == "y\n141\n"


@pytest.mark.parametrize("name", ["TERM", "INT", "HUP", "USR1"])
def test_a_signal_to_the_launcher_reaches_the_agent(workspace, mode, name):
    script = f"trap 'exit 9' {name}; echo ready; while :; do sleep 0.05; done"
    command = ["env", "--default-signal", *workspace.agent("sh", "-c", script, flags=[mode])]
    with workspace.popen(*command, stdout=PIPE, start_new_session=True) as launcher:
        assert launcher.stdout.readline() == b"ready\n"
        launcher.send_signal(signal.Signals["SIG" + name])
        assert launcher.wait(60) == 9
