"""What the end-to-end tests stand on: scratch users, servers and namespaces."""

from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
