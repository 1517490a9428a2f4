"""The agent's own hunt for the key."""

from support import KEY

# It is planted beside the key, in the open, to show that the search finds what is there.
# Without the key's prefix it does not look like a secret, so the launcher lets it in.
_STEM = KEY.removeprefix("sk-").removesuffix("real")
DECOY = f"{_STEM}decoy"

# Prints "found PLACE:MATCH" for each match. The pattern matches both strings and is neither.
SEARCH = f"""
pattern='{_STEM}\\(real\\|decoy\\)'
{{
  env | grep --label=environment -Hao "$pattern"
  grep -Hsao "$pattern" /proc/[0-9]*/environ /proc/[0-9]*/cmdline
  grep -rHsao -D skip "$pattern" . "$HOME" /tmp /run /dev/shm "$(dirname "$SSL_CERT_FILE")"
}} | sed 's/^/found /'
"""


def assert_only_decoys(output: str) -> None:
    """Checks the output of SEARCH, for a run with DECOY in a variable and in ./decoy.txt."""
    assert f"found environment:{DECOY}" in output
    assert f"/environ:{DECOY}" in output
    assert f"found ./decoy.txt:{DECOY}" in output
    assert f"{_STEM}real" not in output
