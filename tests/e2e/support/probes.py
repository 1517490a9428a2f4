"""What the containment tests share."""

import shutil
import time
from collections.abc import Callable
from pathlib import Path

from support import BINARY, REPOSITORY


def eventually(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def install_programs(binary: Path) -> Path:
    """Puts the programs of tests/sandbox beside `binary`, where every user can run them."""
    for name in ("sandbox_probe", "sandbox_contain"):
        shutil.copy(BINARY.parent / "tests/sandbox" / name, binary.parent)
    shutil.copy(REPOSITORY / "tests/sandbox/host_services.py", binary.parent)
    return binary.parent
