"""The dropdown on small screens, with slow replies, and from the keyboard."""

from dataclasses import replace

import pytest
from doubles import FakeChecker
from playwright.sync_api import expect

from verbena.grammar.points import POINTS

DROPDOWN = "**/editor/dropdown"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = {**PHONE, "viewport": {"width": 844, "height": 340}}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}

# Whether the element is wholly in the window, with nothing over it.
IN_SIGHT = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    return [top + 2, bottom - 2].every(y => element.contains(document.elementFromPoint(x, y)));
}"""

# Notes each height at which the first choice is painted. An observer runs after the frame's layout.
WATCH_FIRST_CHOICE = """() => {
    window.tops = new Set();
    const observer = new ResizeObserver(() => {
        const top = document.querySelector(".menu .choice")?.getBoundingClientRect().top;
        if (top > 0) tops.add(top);
    });
    (function eachFrame() {
        observer.disconnect();
        observer.observe(document.body);
        requestAnimationFrame(eachFrame);
    })();
}"""


def wait_until_in_sight(locator):
    locator.page.wait_for_function(IN_SIGHT, arg=locator.element_handle())


@pytest.mark.parametrize(
    ("screen", "lines"),
    [(PHONE, 0), (PHONE_ON_ITS_SIDE, 0), (LAPTOP, 0), (LAPTOP, 8)],
    ids=["sheet", "side", "below", "above"],
)
def test_no_button_moves_when_a_slow_reply_arrives(new_page, open_editor, screen, lines):
    editor = open_editor(new_page(**screen)).paste("\n" * lines + "I did a mistake.")
    held = []
    editor.page.route(DROPDOWN, lambda route: held.append(route))
    editor.page.evaluate(WATCH_FIRST_CHOICE)
    editor.marks.click()
    wait_until_in_sight(editor.choices.first)
    buttons = editor.menu.get_by_role("button").all()
    assert editor.page.evaluate("[...tops]") == [buttons[0].bounding_box()["y"]]
    with editor.page.expect_request(DROPDOWN):
        editor.unfold()
    # CodeMirror moves the unfolded menu into the window on a later frame.
    editor.page.wait_for_function(
        "() => document.querySelector('.menu').getBoundingClientRect().bottom <= innerHeight + 1"
    )
    wait_until_in_sight(editor.choices.first)
    buttons = [button.element_handle() for button in buttons]
    before = [button.bounding_box() for button in buttons]
    held[0].continue_()
    expect(editor.menu).to_contain_text("240 times")
    assert [button.bounding_box() for button in buttons] == before
    menu = editor.menu.bounding_box()
    assert 0 <= menu["y"] < menu["y"] + menu["height"] <= screen["viewport"]["height"] + 1


@pytest.mark.parametrize("screen", [LAPTOP, PHONE_ON_ITS_SIDE], ids=["laptop", "phone"])
def test_f8_keeps_the_word_and_the_focus_in_sight(new_page, open_editor, screen):
    editor = open_editor(new_page(**screen)).paste("I did a mistake.\n\n\n\n" * 4).checked()
    page = editor.page
    for _ in range(4):
        page.keyboard.press("F8")
        wait_until_in_sight(editor.box.locator(".chosen"))
        for _ in range(editor.menu.locator("button:visible, summary").count()):
            wait_until_in_sight(page.locator(".menu :focus"))
            page.keyboard.press("ArrowDown")
        menu = editor.menu.bounding_box()
        assert 0 <= menu["y"] < menu["y"] + menu["height"] <= screen["viewport"]["height"]


def test_a_mark_far_down_a_long_text_is_not_covered_by_its_panel(new_page, open_editor):
    text = "Hello.\n" * 120 + "On the third day of our long summer holiday in Scotland I did a mistake."
    editor = open_editor(new_page(**PHONE_ON_ITS_SIDE)).paste(text).checked()
    editor.page.reload()
    editor.checked().page.keyboard.press("F8")
    wait_until_in_sight(editor.choices.first)
    wait_until_in_sight(editor.box.locator(".chosen"))


def test_f8_starts_on_the_first_word_and_goes_on_from_an_open_dropdown(editor):
    editor.paste("becuase I did a mistake, she like me.").checked()
    editor.page.reload()
    editor.checked()
    for key, word in [("F8", "becuase"), ("F8", "did"), ("Shift+F8", "becuase"), ("Shift+F8", "like")]:
        editor.page.keyboard.press(key)
        expect(editor.box.locator(".chosen")).to_have_text(word)


def test_a_fix_is_undone_and_redone_by_touch(new_page, open_editor):
    editor = open_editor(new_page(**PHONE)).paste("I did a mistake.")
    editor.marks.tap()
    editor.choices.first.tap()
    editor.page.get_by_role("button", name="Undo").tap()
    assert editor.text == "I did a mistake."
    editor.page.get_by_role("button", name="Redo").tap()
    assert editor.text == "I made a mistake."


class SureChecker(FakeChecker):
    """Rates every verb but the first at under 1%."""

    def dropdown(self, text, start, end, top=5):
        dropdown = super().dropdown(text, start, end, top)
        best, *others = dropdown.alternatives
        return replace(dropdown, alternatives=(best, *(replace(verb, probability=0.009) for verb in others)))


@pytest.mark.parametrize("checker", [SureChecker()])
def test_unlikely_verbs_are_shown_only_when_asked_for(editor):
    editor.paste("We went").page.keyboard.press("Control+.")
    expect(editor.choices).to_have_text(["walked"])
    for key in ("ArrowDown", "Enter"):
        editor.page.keyboard.press(key)
    expect(editor.choices).to_have_text(["walked", "came", "travelled"])
    editor.choices.last.click()
    assert editor.text == "We travelled"


def test_a_lesson_opens_over_the_essay_and_returns_to_the_dropdown(editor, checker, assert_accessible):
    (finding,) = checker.check("She like it.").findings
    point, page = POINTS[finding.point], editor.page
    editor.paste("She like it.").marks.click()
    expect(editor.menu).to_contain_text(point.name + finding.message)
    page.get_by_role("button", name="Learn the rule").click()
    expect(page.locator("dialog[open]")).to_contain_text(point.name)
    expect(page.locator("dialog[open]")).to_contain_text(point.lesson)
    assert_accessible(page)
    page.get_by_role("button", name="Back to my text").click()
    expect(page.get_by_role("button", name="Learn the rule")).to_be_focused()
    editor.choices.first.click()
    assert editor.text == "She likes it."


def test_a_lesson_that_does_not_arrive_says_so(editor):
    editor.paste("She like it.").checked().page.context.set_offline(True)
    editor.page.get_by_role("button", name="Lesson").click()
    expect(editor.page.locator("dialog[open]")).to_contain_text("did not arrive")
