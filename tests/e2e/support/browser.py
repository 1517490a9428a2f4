"""Chromium, confined to loopback, with Playwright's JavaScript interface in Python's spelling.

    page.get_by_role("button", name="Save").first().click()
    page.keyboard.press("Tab")

Keyword arguments become the trailing options object, and `re.compile` a regular expression.
A page also has `axe()`, which lists its accessibility violations, and `take_faults()`, which
hands over its console errors so far: any that are left fail the test.
"""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from support import REPOSITORY, TOOLS

MODULES = TOOLS / "browser/node_modules"
WIDE = {"width": 1280, "height": 800}
NARROW = {"width": 390, "height": 800}

T = TypeVar("T")


def _camel(name: str) -> str:
    return re.sub(r"_(.?)", lambda match: match[1].upper(), name)


class Browser:
    def __init__(self, chromium: str, home: Path) -> None:
        recent = TOOLS / "nodejs/bin/node"
        driver = REPOSITORY / "tests/e2e/browser/driver.cjs"
        self._driver = subprocess.Popen(
            [recent if recent.exists() else "node", driver, chromium],
            env={"PATH": os.environ["PATH"], "HOME": str(home), "NODE_PATH": str(MODULES)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def open(self, **options: Any) -> Any:
        """A blank page with storage of its own. `options` are those of Playwright's newContext."""
        return Remote(self, 0).open(**{"viewport": WIDE, **options})

    def close(self) -> None:
        self._driver.communicate(timeout=60)

    def call(self, target: "Remote", names: list[str], args: list[Any]) -> Any:
        __tracebackhide__ = True
        assert self._driver.stdin and self._driver.stdout
        question = json.dumps({"target": target, "names": names, "args": args}, default=_encode)
        print(question, file=self._driver.stdin, flush=True)
        line = self._driver.stdout.readline()
        assert line, "the browser's driver has ended"
        answer = json.loads(line, object_hook=self._decode)
        if "error" in answer:
            raise AssertionError(answer["error"])
        return answer["value"]

    def _decode(self, value: dict[str, Any]) -> Any:
        return Remote(self, value["$object"]) if "$object" in value else value


class Remote:
    """An object of the driver's, or a member of one."""

    def __init__(self, browser: Browser, number: int, names: tuple[str, ...] = ()) -> None:
        self._browser, self._number, self._names = browser, number, names

    def __getattr__(self, name: str) -> "Remote":
        if name.startswith("_"):
            raise AttributeError(name)
        return Remote(self._browser, self._number, (*self._names, _camel(name)))

    def __call__(self, *args: Any, **options: Any) -> Any:
        __tracebackhide__ = True
        last = [{_camel(name): value for name, value in options.items()}] if options else []
        return self._browser.call(self, list(self._names), [*args, *last])


def _encode(value: object) -> object:
    if isinstance(value, Remote):
        return {"$object": value._number}
    if isinstance(value, re.Pattern):
        return {"$regex": value.pattern, "flags": "i" if value.flags & re.IGNORECASE else ""}
    if isinstance(value, Path):
        return str(value)
    raise TypeError(f"{value!r} cannot be sent to the browser")


def eventually(probe: Callable[[], T], seconds: float = 20) -> T:
    """The first true value that `probe` gives."""
    __tracebackhide__ = True
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        assert time.monotonic() < deadline, f"still {value!r} after {seconds} s"
        time.sleep(0.05)
    return value


def tab_to(page: Any, locator: Any, key: str = "Tab") -> None:
    """Presses `key` until `locator` has the focus."""
    locator.wait_for()
    for _ in range(200):
        if locator.and_(page.locator(":focus")).count():
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {locator.to_string()}")


def review(page: Any, name: str) -> None:
    """Checks the page in light and dark, wide and narrow: axe passes, and nothing overflows.

    If STASHBASE_SCREENSHOTS names a folder, each is saved there as NAME-SCHEME-WIDTH.png.
    """
    folder = os.environ.get("STASHBASE_SCREENSHOTS")
    faults = []
    for scheme, size in (("dark", NARROW), ("light", NARROW), ("dark", WIDE), ("light", WIDE)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        page.set_viewport_size(size)
        view = f"{name}-{scheme}-{size['width']}"
        if folder:
            page.screenshot(path=Path(folder, f"{view}.png"), full_page=True, caret="initial")
        # Colours and layout vary apart, so two of the four views show axe everything.
        if (scheme == "dark") == (size is NARROW):
            faults += [f"{view}: {violation}" for violation in page.axe()]
        if page.evaluate("document.documentElement.scrollWidth") > size["width"]:
            faults.append(f"{view}: the page scrolls sideways")
    assert not faults, "\n".join(faults)
