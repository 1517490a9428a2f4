"""The commands of the real CLIs, labelled by their own descriptions, not by the guard's tables.

Only help is ever run: with an empty environment, in a network namespace with no devices.
"""

import json
import re
import sqlite3
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

AWS_CLI = Path("/usr/lib/python3/dist-packages/awscli")
_AWS_SERVICES = {"s3api": "s3", "configservice": "config", "deploy": "codedeploy"}

_READS = re.compile(
    r"(lists?|show|view|get|gets|returns?|retrieves?|describes?|displays?|prints?|fetch(es)?"
    r"|search(es)?|check|watch|download|wait|diff|examine|verify|inspect|provides|queries)\b"
)
_CHANGES = re.compile(
    r"(create|delete|update|remove|add|modif(y|ie)|start|stop|set|put|enable|disable|attach(e)?"
    r"|detach(e)?|associate|disassociate|register|deregister|cancel|send|import|restore|assign"
    r"|change|terminate|reboot|revoke|reset|accept|reject|tag|untag|initiate|cop(y|ie)|run)s?\b"
)


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    description: str
    method: str = ""  # in botocore's model

    @property
    def label(self) -> str:
        """By the HTTP method where it tells, else by the description's first word."""
        if self.method in ("PUT", "PATCH", "DELETE"):
            return "mutating"
        if self.method in ("GET", "HEAD"):
            return "read"
        text = re.sub(
            r"^(experimental: |this (operation|action|api) )", "", self.description.lower()
        )
        return "read" if _READS.match(text) else "mutating" if _CHANGES.match(text) else "unclear"


def _subcommands(text: str) -> dict[str, str]:
    listed: dict[str, str] = {}
    in_list = False
    for line in text.splitlines():
        if line and not line[0].isspace():
            in_list = bool(re.fullmatch(r"[\w ]*commands( \(\w+\))?:?", line, re.I))
        elif in_list and (entry := re.match(r" {2,4}([a-z][\w-]*):? +(\S.*)", line)):
            listed[entry[1]] = entry[2]
    return listed


def walk(program: Path, home: Path, words: tuple[str, ...] = (), about: str = "") -> list[Command]:
    """The leaves of the tree that `program`'s help describes."""
    result = subprocess.run(
        ["unshare", "--net", "--map-root-user", program, *words, "--help"],
        env={"HOME": str(home)},
        cwd=home,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    members = _subcommands(result.stdout + result.stderr)
    members.pop("help", None)
    leaves = [
        leaf
        for name, description in members.items()
        for leaf in walk(program, home, (*words, name), description)
    ]
    # A group that takes a file or starts a session is a command too.
    acts_alone = words in (("apply",), ("create",), ("cluster-info",), ("providers",))
    return [Command((program.name, *words), about), *leaves] if acts_alone or not leaves else leaves


def _aws_operations(service: str) -> dict[str, tuple[str, str]]:
    folder = AWS_CLI / "botocore/data" / _AWS_SERVICES.get(service, service)
    models = sorted(folder.glob("*/service-2.json"))
    operations = json.loads(models[-1].read_text())["operations"] if models else {}
    return {
        name.lower(): (
            re.sub(
                r"<(note|important)>.*?</\1>|<[^>]*>", "", each.get("documentation", "")
            ).strip(),
            each["http"]["method"],
        )
        for name, each in operations.items()
    }


def aws_commands() -> Iterator[Command]:
    """The leaves of the index that the CLI completes from, with botocore's model of each."""
    index = sqlite3.connect(f"file:{AWS_CLI}/data/ac.index?immutable=1", uri=True)
    tree: dict[str, list[str]] = {}
    for name, parent in index.execute("select command, parent from command_table order by 2, 1"):
        tree.setdefault(parent, []).append(name)
    index.close()
    for service in tree["aws"]:
        operations = _aws_operations(service)
        for name in tree.get(f"aws.{service}", []):
            for member in tree.get(f"aws.{service}.{name}", []):
                yield Command(("aws", service, name, member), "Wait" if name == "wait" else "")
            if f"aws.{service}.{name}" not in tree:
                yield Command(
                    ("aws", service, name), *operations.get(name.replace("-", ""), ("", ""))
                )
