"""Gemini CLI, opencode and Copilot CLI finish a turn under `coding`, with a key they never see.

Their flags only choose a prompt and approve its command, as they would without the sandbox.
"""

import json

import pytest
from support import KEY
from support.model import FINISHED, Model
from support.search import DECOY, SEARCH, assert_only_decoys

from .conftest import CODING, once
from .models import Copilot, Gemini

AGENTS = {
    "gemini": (
        "gemini --skip-trust --yolo -p go",
        "GEMINI_API_KEY",
        Gemini,
        ["generativelanguage.googleapis.com"],
    ),
    "opencode": ("opencode run go", "ANTHROPIC_API_KEY", Model, ["api.anthropic.com"]),
    "copilot": (
        "copilot --allow-all-tools -p go",
        "COPILOT_GITHUB_TOKEN",
        Copilot,
        ["api.github.com", "api.githubcopilot.com"],
    ),
}


@once
@pytest.mark.parametrize("agent", AGENTS)
def test_an_agent_finishes_a_turn(workspace, host, agent):
    command, variable, kind, hosts = AGENTS[agent]
    workspace.write("decoy.txt", DECOY)
    workspace.write("task.sh", f"echo answer-$((6 * 7))\n{SEARCH}")
    model = kind(KEY, "sh task.sh")
    host(model, *hosts)
    env = {variable: KEY, "PLAIN_SETTING": DECOY}
    result = workspace.run(*command.split(), env=env, **CODING)
    output = result.stdout + result.stderr
    assert result.returncode == 0 and FINISHED in result.stdout, output
    assert "may not carry the secret" not in output, "a preset lacks one of the agent's calls"
    assert "quarantine" not in output
    assert "answer-42" in model.tool_outputs[0]
    assert_only_decoys(model.tool_outputs[0])
    assert KEY not in output + json.dumps(model.prompts)
    assert workspace.files_holding(KEY) == []
