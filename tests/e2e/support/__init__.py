"""What the end-to-end tests stand on: scratch users, servers and namespaces."""

import os
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("STASHBASE", REPOSITORY / "build/stashbase"))
TOOLS = REPOSITORY / ".tools"

# A made-up secret. Tests search for it wherever it must not be.
KEY = "sk-made-up-7f3a9c1e5b8d2046-real"
