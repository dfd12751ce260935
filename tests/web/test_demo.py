import pytest
from playwright.sync_api import expect

from verbena_web.demo import EXAMPLES, MAX_SENTENCE


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_sentence_is_revealed_in_steps(new_page, assert_accessible, scheme):
    page = new_page(color_scheme=scheme)
    page.goto("/demo")
    word, flag = page.locator(".sentence .mark"), page.get_by_text("Flagged: it probably has a mistake")
    expect(page.locator(".sentence")).to_have_text(EXAMPLES[0])
    expect(flag).to_be_hidden()

    page.keyboard.press("ArrowRight")
    expect(flag).to_be_visible()
    expect(word).to_have_css("text-decoration-line", "none")
    assert_accessible(page)

    page.keyboard.press("PageDown")
    expect(word).to_have_css("text-decoration-line", "underline")
    expect(page.locator(".ranking")).to_be_hidden()

    page.get_by_role("button", name="Next").click()
    expect(page.locator(".ranking li:visible").first).to_have_text("made60%")
    assert_accessible(page)

    page.keyboard.press("ArrowRight")
    expect(page.locator(".sentence")).to_have_text(EXAMPLES[1])
    expect(flag).to_be_hidden()


def test_your_own_sentence_stays_text(page):
    page.goto("/demo")
    page.get_by_label("Your own sentence").fill("My <b>mother</b> is teacher.")
    page.keyboard.press("Enter")
    expect(page.locator(".sentence")).to_have_text("My <b>mother</b> is teacher.")
    page.get_by_role("button", name="Suggestions").click()
    expect(page.locator(".answer")).to_have_text("a")


@pytest.mark.parametrize(
    ("text", "words"), [("  ", "Type a sentence"), ("a" * (MAX_SENTENCE + 1), "too long")]
)
def test_a_refusal_is_shown(page, text, words):
    page.goto("/demo")
    page.get_by_label("Your own sentence").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(words)
