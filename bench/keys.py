"""What a key press costs the browser, in a short text and in a long one."""

from __future__ import annotations

from collections.abc import Iterator

from playwright.sync_api import Browser, sync_playwright

from bench.chromium import find_chromium
from bench.essays import Essays
from bench.serving import Server

TYPED = " Then we walked along the river and talked about our plans."


def measure(server: Server, essays: Essays, words: int) -> Iterator[tuple[str, str]]:
    long = " ".join(essays.prose(7 * words).split(" ")[:words])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        short_ms, long_ms = (_ms_a_key(browser, server, text) for text in (essays.prose(1600), long))
    yield f"A key press at {words:,} words", f"{long_ms:.1f} ms; {long_ms / short_ms:.1f} × that at 300 words"


def _ms_a_key(browser: Browser, server: Server, text: str) -> float:
    page = browser.new_page()
    page.goto(server.url)
    page.evaluate("text => localStorage.setItem('verbena.draft', JSON.stringify(text))", text)
    page.reload()
    page.wait_for_selector("#editor[data-state=done]", timeout=300_000)
    page.get_by_role("textbox").press("Control+End")
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))

    before = busy_seconds()
    page.keyboard.type(TYPED, delay=80)
    page.wait_for_selector("#editor[data-state=done]")
    return 1000 * (busy_seconds() - before) / len(TYPED)
