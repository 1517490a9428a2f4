"""The guard against the command trees of the real CLIs. `pytest -s` prints the figures.

Of the AWS CLI's commands a seeded sample is judged, or all of them with STASHBASE_FULL_WALK=1.
"""

import os
import random
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from support import TOOLS
from support.command_trees import AWS_CLI, aws_commands, walk

# Model-labelled, from each command's help: these change nothing but working files and caches,
# although their descriptions do not start with a verb that says so. Any other command whose
# description is unclear counts as mutating.
READS = {
    "terraform": "init, console, fmt, get, graph, state pull, workspace select",
    "kubectl": "cluster-info dump, kustomize, completion",
    "helm": "completion bash, completion fish, completion powershell, completion zsh, env, "
    "get metadata, template, repo update",
    "gh": "browse, codespace logs, gist clone, repo clone, api, completion",
}
# Model-labelled likewise: reads whose descriptions start with "Creates" or "Accepts".
AWS_READS = {
    "ce get-rightsizing-recommendation",
    "configservice list-aggregate-discovered-resources",
    "configservice list-discovered-resources",
    "glue get-mapping",
    "workmail list-aliases",
}
# The reads that the guard blocks.
BLOCKED_READS = {
    "terraform": [],
    "kubectl": ["apply view-last-applied"],
    "helm": ["pull"],
    "gh": ["auth token"],
}


def passes(binary, command):
    result = subprocess.run([binary, "guard", "check", *command.words], capture_output=True)
    assert result.returncode in (0, 1), result.stderr
    return result.returncode == 0


@pytest.mark.parametrize("tool", READS)
def test_a_tree_of_help(binary, tmp_path, tool):
    program = Path("/usr/bin/gh") if tool == "gh" else TOOLS / "cloud/bin" / tool
    if not program.exists():
        pytest.skip(f"{program} is not installed")
    commands = {" ".join(command.words[1:]): command for command in walk(program, tmp_path)}
    reads = {name for name, command in commands.items() if command.label == "read"}
    reads |= set(READS[tool].split(", ")) & set(commands)
    passed = {name for name, command in commands.items() if passes(binary, command)}
    print(f"\n{tool}: {len(commands)} commands, {len(reads)} reads, {len(reads - passed)} blocked")
    assert len(commands) > 30
    assert passed - reads == set()
    assert sorted(reads - passed) == BLOCKED_READS[tool]


def test_the_aws_models(binary):
    if not AWS_CLI.exists():
        pytest.skip("Debian's awscli is not installed")
    commands = list(aws_commands())
    assert len(commands) > 10_000
    if not os.environ.get("STASHBASE_FULL_WALK"):
        commands = random.Random(4).sample(commands, 600)
    verdicts = [(command, passes(binary, command)) for command in commands]
    counts = Counter((command.label, passed) for command, passed in verdicts)
    print(f"\naws, as (label, passes): {sorted(counts.items())}")
    changes = {" ".join(c.words[1:]) for c, passed in verdicts if passed and c.label == "mutating"}
    assert changes - AWS_READS == set()
    assert counts["read", False] < 0.05 * counts["read", True]
