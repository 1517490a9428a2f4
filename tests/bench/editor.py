"""Times a reload under load, and the editor in Chromium: on many rules and on many events."""

import contextlib
import json
import shutil
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

from processes import Failure
from session import Session
from support.browser import Browser
from targets import TARGETS, Site
from workloads import SMALL_GETS, Effort

RULES = 1000
_TIMES_A_ROUND = 3
_SLICE_SECONDS = 0.1
_NEW_RULE = '[[network.new.rules]]\nendpoint = "new{}.example.test"\naction = "deny"\n'
# The page's own clock starts with the navigation, and a task after a frame runs once that is drawn.
_NOTE_FIRST_RULE = """
window.usable = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("button.summary")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));
"""
_SHOWS_ALLOWED = """(count) =>
  document.querySelector("[aria-label=Totals] dd")?.textContent === count.toLocaleString("en")"""


def _new_session(site: Site, scratch: Path) -> tuple[Session, Path]:
    session = Session(site, TARGETS["stashbase"], scratch, RULES)
    return session, Path(session.setup.wrapper[-2])


def _time_reloads(site: Site, session: Session, profile: Path, count: int) -> list[float]:
    seconds = []
    for number in range(count):
        # At the top, so that every other rule moves.
        profile.write_text(_NEW_RULE.format(number) + profile.read_text())
        start = time.perf_counter()
        with session.beside(site.stashbase, "agent", "reload", "--yes") as command:
            said = command.communicate()[0]
        seconds.append(time.perf_counter() - start)
        if "has the new policy" not in said:
            raise Failure(f"the reload said: {said} {session.last_words()}")
    return seconds


def _reload_rows(site: Site, scratch: Path, count: int) -> Iterator[list[str]]:
    session, profile = _new_session(site, scratch)
    with session.client() as client, ThreadPoolExecutor(1) as pool:
        client.apply(SMALL_GETS, _SLICE_SECONDS)
        reloads, requests = pool.submit(_time_reloads, site, session, profile, count), 0
        while not reloads.done():
            # It raises at the first request that is refused or cut off.
            requests += client.apply(SMALL_GETS, 1).requests
    taken = f"{median(reloads.result()) * 1000:.0f} ms"
    yield [f"`agent reload` with {RULES:,} rules, under load", taken, ""]
    yield [f"Requests lost in {count} reloads", f"0 of {requests:,}", "0"]


@contextlib.contextmanager
def _editor(site: Site, session: Session, profile: Path) -> Iterator[str]:
    arguments = ("agent", "ui", "--no-open", "--json", "--policy-file", profile)
    with session.beside(site.stashbase, *arguments) as server:
        assert server.stdout
        if not (line := server.stdout.readline()):
            raise Failure(session.last_words())
        yield json.loads(line)["url"]


@contextlib.contextmanager
def _page(browser: Browser, url: str) -> Iterator[Any]:
    """With an empty cache."""
    page = browser.open()
    page.add_init_script(_NOTE_FIRST_RULE)
    page.goto(url)
    yield page
    if faults := page.take_faults():
        raise Failure(faults[0])
    page.context().close()


def _time_opening(browser: Browser, url: str) -> float:
    with _page(browser, url) as page:
        page.locator("button.summary").first().wait_for(state="attached")
        return float(page.evaluate("window.usable"))


def _time_until_shown(page: Any, requests: int, start: float) -> str:
    page.wait_for_function(_SHOWS_ALLOWED, requests, polling=20, timeout=120_000)
    return f"{(time.perf_counter() - start) * 1000:,.0f} ms"


def _browser_rows(
    site: Site, scratch: Path, browser: Browser, count: int, events: int
) -> Iterator[list[str]]:
    session, profile = _new_session(site, scratch)
    with _editor(site, session, profile) as url:
        _time_opening(browser, url)  # Chromium's first page starts its helpers.
        opening = median(_time_opening(browser, url) for _ in range(count))
        yield [f"The editor is usable, with {RULES:,} rules", f"{opening:.0f} ms", "200 ms"]
        with session.client() as client, _page(browser, url) as page:
            page.get_by_role("tab", name="Activity").click()
            requests, start = 0, time.perf_counter()
            while requests < events:
                requests += client.apply(SMALL_GETS, _SLICE_SECONDS).requests
            end = time.perf_counter()
            rate = requests / (end - start)
            title = f"The live view's lag after {requests:,} requests, at {rate:,.0f} a second"
            yield [title, _time_until_shown(page, requests, end), "1,000 ms"]
    start = time.perf_counter()
    with _editor(site, session, profile) as url, _page(browser, url) as page:
        page.get_by_role("tab", name="Activity").click()
        yield ["From `agent ui` to their totals", _time_until_shown(page, requests, start), ""]


def editor_rows(site: Site, scratch: Path, effort: Effort, events: int) -> Iterator[list[str]]:
    count = _TIMES_A_ROUND * effort.rounds
    yield from (["Measure", "Measured", "Target"], ["---", "--:", "--:"])
    yield from _reload_rows(site, scratch, count)
    if not (chromium := shutil.which("chromium")):
        raise Failure("Chromium is missing: scripts/bench installs it")
    browser = Browser(chromium, Path(tempfile.mkdtemp(dir=scratch)))
    with contextlib.closing(browser):
        yield from _browser_rows(site, scratch, browser, count, events)
