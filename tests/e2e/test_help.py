"""The command line, its help, the manual, and completion in the real shells."""

import os
import re
import select
import shlex
import subprocess

import pytest


def helps(workspace, name=()):
    text = workspace.stashbase(*name, "--help").stdout
    yield " ".join(name), text
    members = text.partition("\nCommands:\n")[2].partition("\n\n")[0]
    for member in members.splitlines():
        yield from helps(workspace, (*name, member.split()[0]))


def test_every_command_has_examples_that_parse(workspace):
    pages = dict(helps(workspace))
    assert {"agent logs summary", "completions"} <= set(pages) and "complete" not in pages
    for name, text in pages.items():
        examples = re.findall(r"\bstashbase ([^|>)\n]*)", text.partition("\nExamples:\n")[2])
        assert examples, name
        for example in examples:
            result = workspace.stashbase("--help", *shlex.split(example))
            assert result.returncode == 0, (example, result.stderr)
    assert "--remote" not in pages["agent doctor"]


def test_mistakes_are_named(workspace):
    for words, message in {
        "agent logs sumary": "Did you mean summary?",
        "agent logs --folow": "Did you mean --follow?",
        "agent logs --follow summary": "unknown option --follow",
        "agent logs --limit": "--limit needs a value",
        "agent logs --limit 1 list --limit=2": "more than once",
        "agent logs --json=1": "takes no value",
        "agent logs list more": 'unexpected argument "more"',
        "agent policy diff one": "two arguments are needed",
        "completions": "an argument is needed: SHELL",
        "completions csh": 'SHELL is one of bash, zsh, fish, not "csh"',
    }.items():
        result = workspace.stashbase(*words.split())
        assert result.returncode == 2
        assert message in result.stderr
    assert workspace.stashbase("agent", "logs", "--profile", "summary", "--json").stdout == ""


def test_the_manual_holds_every_command_and_option(workspace):
    page = workspace.write("stashbase.1", workspace.stashbase("man").stdout)
    # Minimal images put a stub in man's place.
    man = "/usr/bin/man.REAL" if os.path.exists("/usr/bin/man.REAL") else "man"
    result = workspace.outside(man, "--warnings=w", "-l", page, env={"MANWIDTH": "200"})
    assert result.stderr == ""
    for name, text in helps(workspace):
        assert f"stashbase {name}" in result.stdout
        assert [o for o in re.findall(r"^  (--\S+)", text, re.M) if o not in result.stdout] == []


# What is typed before the tab key, and what the shell makes of it.
CASES = {
    "ag": "agent",
    "agent logs su": "agent logs summary",
    "agent logs --fo": "agent logs --follow",
    "agent logs summary --by bi": "agent logs summary --by binding",
    "agent run --profile te": "agent run --profile team",
    "agent run --profile=mi": "agent run --profile=mine",
    "agent profiles show co": "agent profiles show coding",
    "agent presets show pyp": "agent presets show pypi",
    "agent doctor cla": "agent doctor claude",
    "agent run --policy-file not": "agent run --policy-file notes.toml",
    "agent run -- stashb": "agent run -- stashbase",
}


@pytest.fixture
def project(workspace):
    for file in ("notes.toml", ".stashbase/agents/team.toml", ".stashbase/agents/te$(id).toml"):
        workspace.write(file, "")
    workspace.write(workspace.home / ".config/stashbase/agents/mine.toml", "")
    workspace.env["PATH"] += f":{workspace.binary.parent}"
    return workspace


def read_until(terminal, pattern):
    seen = ""
    while not (match := re.search(pattern, seen)):
        assert select.select([terminal], [], [], 60)[0], seen
        seen += os.read(terminal, 65536).decode(errors="replace")
    return match


@pytest.mark.parametrize(
    ("shell", "setup"),
    [("bash --norc", ":"), ("zsh -f", "bindkey -e; autoload compinit; compinit -u -D")],
)
def test_tab_completes_at_a_terminal(project, shell, setup):
    terminal, line = os.openpty()
    os.fchown(line, project.uid, project.gid)
    streams = {"stdin": line, "stdout": line, "stderr": subprocess.STDOUT}
    process = project.popen("setsid", "--ctty", *shell.split(), env={"TERM": "vt100"}, **streams)
    try:
        load = f"{setup}; source <(stashbase completions {shell.split()[0]}); PS1=ready$((6*7))\n"
        os.write(terminal, load.encode())
        read_until(terminal, "ready42")
        for typed, expected in CASES.items():
            # Ctrl-A, to print the line instead of running it.
            os.write(terminal, f"stashbase {typed}\t\x01echo $((1+1))got \n".encode())
            got = read_until(terminal, r"2got stashbase (.*?)\r?\n(?s:.*)ready42")[1]
            assert got == expected
    finally:
        process.kill()
        process.wait()
        os.close(terminal)
        os.close(line)


def test_fish_completes(project):
    script = "stashbase completions fish | source; for line in $argv; complete -C $line; end"
    result = project.outside("fish", "-c", script, *(f"stashbase {typed}" for typed in CASES))
    offered = [line.split("\t")[0] for line in result.stdout.splitlines()]
    assert offered == [expected.split()[-1] for expected in CASES.values()], result.stderr
