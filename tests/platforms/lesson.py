"""The editor, a lesson, a backup and a restore, through WebDriver. Run by browsers.sh and wine.sh.

Arguments: firefox or webkit, then the command that stands for `verbena`.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

PASSWORD = "a long password"
TEACHER, LEARNER = "http://127.0.0.1:8000", "http://192.168.1.20:8000"


class Window:
    """One browser. The teacher and the learner use different addresses, and so different cookies."""

    def __init__(self, driver):
        self.driver = driver
        self.open = driver.get

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, 90, 0.3, ignored_exceptions=[WebDriverException, StopIteration])
        return wait.until(lambda _: condition(), what)

    def _first(self, selector, text):
        found = self.driver.find_elements("css selector", selector)
        return next(each for each in found if each.is_displayed() and text in each.text)

    def see(self, text="", selector="body"):
        return self.until(lambda: self._first(selector, text), f"{text!r} in {selector}")

    def press(self, text, selector="a, button, summary"):
        self.until(lambda: self._first(selector, text).click() or True, f"to press {text!r} in {selector}")

    def press_and_agree(self, text):
        self.press(text)
        self.until(lambda: self.driver.switch_to.alert, "a question").accept()

    def fill(self, **fields):
        for name, value in fields.items():
            self.see(selector=f"[name={name}]").send_keys(value)

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def picture(self, name):
        if folder := os.environ.get("SCREENSHOTS"):
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{name}.png")


def start_browser(name):
    if name == "firefox":
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
        return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@contextmanager
def started(verbena, data):
    """Yields the page that Verbena opens. It ends as in a power cut."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    command = [*verbena, "start", "--data", data]
    with subprocess.Popen(command, **pipes, encoding="utf-8", start_new_session=True) as process:
        try:
            for line in process.stdout:
                print(line, end="", flush=True)
                if line.startswith("opened "):
                    yield line.split()[1]
                    return
            raise AssertionError("Verbena opened no page.")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def run(verbena, *arguments):
    result = subprocess.run([*verbena, *arguments], input="", capture_output=True, encoding="utf-8")
    print(result.stdout + result.stderr, end="", flush=True)
    assert result.returncode == 0
    return result.stdout


def use_the_editor(window):
    window.open(LEARNER)
    window.press("", ".cm-line")
    window.type("He said me the truth. I was sad becuase of it.")
    assert (
        window.see("said", ".cm-content .mark").value_of_css_property("text-decoration-line") == "underline"
    )
    window.press("said", ".cm-content .mark")
    window.see("told", ".menu .choice")
    window.picture("editor")
    window.press("told", ".menu .choice")
    window.see("He told me", ".cm-content")
    window.press("Undo")
    window.see("He said me", ".cm-content")
    window.press("Redo")
    window.see("becuase", ".cm-content .mark")
    window.press("becuase", ".cm-content .mark")
    window.press("because", ".menu .choice")
    window.driver.refresh()
    window.see("He told me the truth. I was sad because of it.", ".cm-content")


def set_a_task(window, first_page):
    window.open(first_page)
    window.fill(name="Teacher One", password=PASSWORD + Keys.ENTER)
    window.see("Your classes")
    window.fill(name="9B" + Keys.ENTER)
    window.fill(title="A bad day")
    window.press("Set assignment")
    window.see("Collect all")
    window.picture("closed")
    overview = window.driver.current_url
    window.press("Show code")
    window.see("Type this code")
    window.press("Let learners in")
    window.press("Learners cannot open the address?")
    window.see(f"{LEARNER}/join", ".address")
    window.picture("projector")
    return overview, window.see(selector="#class-code").text


def write_and_hand_in(window, class_code):
    window.open(f"{LEARNER}/teach")
    window.see("only over HTTPS")
    window.picture("refused")
    window.open(f"{LEARNER}/join")
    window.fill(code=class_code, name="Zoë" + Keys.ENTER)
    personal_code = window.see(selector="#personal-code").text
    window.press("Start")
    window.press("", ".cm-line")
    window.type("He said me the truth.")
    window.see("said", ".cm-content .mark")
    window.see("Saved", "#save-state")
    window.driver.refresh()
    window.see("said", ".cm-content .mark")
    window.picture("essay")
    window.press_and_agree("Hand in")
    window.see("Handed in on")
    window.press("Sign out")
    window.see("Join your class")
    return personal_code


def review(window, overview):
    window.open(overview)
    window.press("Review", "a.button")
    window.press("Sentence by sentence")
    window.see("told", ".sentence")
    window.type("c")
    window.see("All reviewed")
    window.open(overview)
    window.press("Hand back all")
    window.press("Hand back 1 essay")
    window.see("Essays handed back: 1")


def read_the_feedback(window, server, personal_code):
    window.open(f"{server}/join")
    window.fill(personal_code=personal_code + Keys.ENTER)
    window.press("Read the feedback")
    window.see("told", ".feedback ins")
    window.see("He said me the truth.", ".cm-content")
    window.picture("feedback")


def main(browser, *verbena):
    if sorted(name for _, name in socket.if_nameindex()) != ["lo", "vboxnet0", "wlan0"]:
        sys.exit("This lets learners in, so it runs only inside own-network.sh.")
    with tempfile.TemporaryDirectory() as folder, start_browser(browser) as driver:
        window = Window(driver)
        driver.set_window_size(1280, 900)
        try:
            with started(verbena, f"{folder}/data") as first_page:
                overview, class_code = set_a_task(window, first_page)
                use_the_editor(window)
                personal_code = write_and_hand_in(window, class_code)
                review(window, overview)
                read_the_feedback(window, LEARNER, personal_code)
                assert f"opened {TEACHER}/teach" in run(verbena, "start", "--data", f"{folder}/data")
                for _ in range(2):
                    run(verbena, "backup", "--data", f"{folder}/data", f"{folder}/backup")
            run(verbena, "restore", "--data", f"{folder}/restored", f"{folder}/backup")
            with started(verbena, f"{folder}/restored") as first_page:
                read_the_feedback(window, first_page.removesuffix("/teach"), personal_code)
                assert list(Path(folder).glob("restored/backups/daily-*"))
        except Exception:
            window.picture("failure")
            raise
        print("Passed in", driver.name, driver.capabilities["browserVersion"])


if __name__ == "__main__":
    main(*sys.argv[1:])
