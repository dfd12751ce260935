import random
import threading
import time

import pytest
from doubles import SENTENCES_IN_A_PART, FakeChecker
from playwright.sync_api import expect

from verbena_web.scheduling import TURN_SECONDS

CHECK = "**/editor/check"
ESSAY = "I did a mistake. My mother is teacher. We discussed about it becuase it was very much nice."


@pytest.mark.parametrize("prefix", ["", "😀𝒳 Hello.\n\n👩‍👩‍👧 "])
def test_a_click_fixes_a_verb_and_undo_reverses_it_in_one_step(editor, prefix):
    editor.paste(prefix + "I did a mistake.")
    expect(editor.marks).to_have_text(["did"])
    editor.marks.click()
    expect(editor.choices).to_have_text(["made", "committed", "had"])
    editor.choices.first.click()
    assert editor.text == prefix + "I made a mistake."
    expect(editor.box.locator(".flagged")).to_have_count(0)
    editor.page.keyboard.press("Control+z")
    assert editor.text == prefix + "I did a mistake."


def test_the_fix_is_the_main_button_and_the_evidence_is_folded_away(editor):
    editor.paste("I did a mistake.").marks.click()
    expect(editor.menu.locator(".primary")).to_have_text(["made"])
    expect(editor.menu.get_by_role("button", name="Keep my word")).to_contain_class("quiet")
    assert "times" not in editor.menu.inner_text()
    editor.unfold()
    for words in ("make + mistake: 240 times", "do + mistake: not found", "decision, sense", "AI model"):
        expect(editor.menu).to_contain_text(words, use_inner_text=True)
    editor.menu.get_by_role("button", name="took").click()
    assert editor.text == "I took a mistake."


def test_insertions_deletions_and_phrases(editor):
    editor.paste("My mother is teacher. We discussed about it. I assisted to the talk.")
    for choice in ("Add “a”", "Delete “about”", "attended"):
        editor.checked().marks.first.click()
        editor.menu.get_by_role("button", name=choice).click()
    assert editor.text == "My mother is a teacher. We discussed it. I attended the talk."


def test_the_keyboard_alone_is_enough(editor):
    editor.paste("I did a mistake. He said me so.").checked()
    keyboard = editor.page.keyboard
    keyboard.press("F8")
    expect(editor.menu.get_by_role("button", name="made")).to_be_focused()
    keyboard.press("Escape")
    expect(editor.box).to_be_focused()
    keyboard.press("F8")
    expect(editor.menu.get_by_role("button", name="told")).to_be_focused()
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    assert editor.text == "I did a mistake. He asked me so."
    expect(editor.box).to_be_focused()


def test_touch_on_a_phone_keeps_the_word_in_sight(new_page, open_editor):
    page = new_page(viewport={"width": 360, "height": 700}, has_touch=True, is_mobile=True)
    editor = open_editor(page).paste("Hello.\n\n\nI did a mistake.")
    editor.marks.tap()
    expect(editor.unfold().menu).to_contain_text("240 times")
    word, menu = editor.marks.bounding_box(), editor.menu.bounding_box()
    assert 0 < word["y"] < menu["y"] - word["height"]
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    editor.choices.first.tap()
    assert editor.text.endswith("I made a mistake.")


def test_any_word_can_be_asked_for_alternatives(editor):
    editor.paste("We went home.").checked()
    editor.page.keyboard.press("ArrowLeft")
    editor.page.keyboard.press("Control+.")
    expect(editor.menu).to_contain_text("no other words for “home”")
    editor.page.keyboard.press("Escape")
    editor.page.keyboard.press("Control+ArrowLeft")
    editor.page.get_by_role("button", name="Other words").click()
    editor.menu.get_by_role("button", name="walked").click()
    assert editor.text == "We walked home."


def ask_about(editor, word, selected=0):
    """With the caret after the word's first letter, and so many letters selected."""
    editor.page.keyboard.press("Escape")
    editor.box.press("Control+Home")
    for key in ["ArrowRight"] * (editor.text.index(word) + 1) + ["Shift+ArrowRight"] * selected:
        editor.page.keyboard.press(key)
    editor.page.get_by_role("button", name="Other words").click()


def test_other_words_are_for_a_whole_word(editor):
    editor.paste("I won’t, well-known or 'not'.").checked()
    for word, selected in [("won’t", 0), ("well-known", 0), ("well-known", 2), ("not", 4)]:
        ask_about(editor, word, selected)
        expect(editor.menu).to_contain_text(f"no other words for “{word}”")
        expect(editor.box.locator(".chosen")).to_have_text([word])


def test_a_word_with_a_fix_is_not_called_possibly_right(editor):
    editor.paste("She like it becuase he is teacher.").checked()
    for word, selected, fix in [("like", 0, "likes"), ("becuase", 3, "because")]:
        ask_about(editor, word, selected)
        expect(editor.choices).to_have_text([fix])
    ask_about(editor, "teacher")
    expect(editor.menu).to_contain_text("no other words for “teacher”")


def test_a_right_word_gets_like_words_with_their_article_and_is_not_called_wrong(editor):
    editor.paste("It is a good idea").checked()
    for _ in range(6):
        editor.page.keyboard.press("ArrowLeft")
    editor.page.keyboard.press("Control+.")
    expect(editor.menu.locator(".menu-choices .choice")).to_have_text(["a great", "an excellent"])
    expect(editor.menu).to_contain_text("Your word may be right. These are close to it in meaning")
    expect(editor.menu).not_to_contain_text("not found")
    expect(editor.menu).not_to_contain_text("a new")
    editor.menu.get_by_role("button", name="an excellent").click()
    assert editor.text == "It is an excellent idea"


def test_a_kept_word_is_remembered_by_its_context(editor):
    editor.paste("I did a mistake. They did many mistakes.").marks.first.click()
    editor.page.get_by_role("button", name="Keep my word").click()
    expect(editor.box.locator(".flagged")).to_have_text(["They did many mistakes."])
    editor.page.reload()
    editor.paste("Some words first. ").checked()
    expect(editor.box.locator(".flagged")).to_have_text(["They did many mistakes."])
    editor.page.get_by_role("button", name="Mark my kept words again").click()
    expect(editor.marks).to_have_count(2)


def test_a_muted_kind_stays_muted(editor):
    editor.paste("I did a mistake becuase I ran.")
    editor.show_kinds().page.get_by_label("Spelling").uncheck()
    expect(editor.marks).to_have_text(["did"])
    editor.page.reload()
    expect(editor.checked().marks).to_have_text(["did"])
    expect(editor.rows).to_have_count(1)
    expect(editor.page.get_by_text("Some kinds of mark are turned off.")).to_be_visible()


def test_flags_doubted_words_and_the_side_list(editor):
    editor.paste("I did a mistake. It rained strangely. All is well.")
    expect(editor.box.locator(".flagged")).to_have_text(["I did a mistake.", "It rained strangely."])
    expect(editor.box.locator(".flagged .doubted")).to_have_text(["strangely"])
    expect(editor.rows).to_have_text(["did → made", "It rained strangely."])
    editor.rows.first.click()
    expect(editor.menu.get_by_role("button", name="made")).to_be_focused()


def test_there_are_three_lines_that_differ_in_shape_and_one_tint(editor):
    editor.paste("I did a mistake becuase she like very much nice things. It rained strangely. Это не так.")
    looks = """(nodes, names) => nodes.map(node => names.map(name => getComputedStyle(node)[name]).join())"""
    lines = editor.checked().box.locator(".mark, .doubted, .foreign")
    expect(lines).to_have_count(6)
    assert set(lines.evaluate_all(looks, ["textDecorationStyle"])) == {"solid", "wavy", "dotted"}
    assert len(set(lines.evaluate_all(looks, ["textDecoration", "color", "fontStyle"]))) == 3
    (tint,) = set(editor.box.locator(".flagged").evaluate_all(looks, ["backgroundColor"]))
    assert tint != "rgba(0, 0, 0, 0)"


def test_a_half_typed_word_is_not_marked_and_the_caret_stays(editor):
    editor.page.clock.install(time=0)
    editor.page.clock.pause_at(1000)
    editor.box.press_sequentially("I did a mistake becuase")
    editor.page.clock.run_for(1000)
    expect(editor.checked().marks).to_have_text(["did"])
    expect(editor.box.locator(".flagged")).to_have_count(0)
    editor.page.clock.resume()
    editor.page.keyboard.type(" I ran.")
    expect(editor.checked().marks).to_have_text(["did", "becuase"])
    assert editor.text == "I did a mistake becuase I ran."


def test_marks_arriving_during_ime_input_do_not_garble_it(editor):
    editor.page.clock.install()
    editor.box.press_sequentially("I did a mistake. ")
    ime = editor.page.context.new_cdp_session(editor.page)
    for draft in ("に", "にほ", "にほん"):
        ime.send("Input.imeSetComposition", {"text": draft, "selectionStart": 1, "selectionEnd": 1})
        editor.page.clock.run_for(800)
    ime.send("Input.insertText", {"text": "日本"})
    expect(editor.marks).to_have_text(["did"])
    assert editor.text == "I did a mistake. 日本"


def test_an_answer_about_an_older_text_is_dropped(editor):
    held = []
    editor.page.route(CHECK, lambda route: held.append(route), times=1)
    with editor.page.expect_request(CHECK):
        editor.paste("I did a mistake.")
    editor.page.keyboard.press("Control+a")
    editor.paste("All is well now.").checked()
    held[0].continue_()
    editor.page.wait_for_timeout(300)
    expect(editor.marks).to_have_count(0)


def test_the_draft_survives_a_reload_and_clearing_leaves_nothing(editor):
    editor.paste(ESSAY).marks.first.click()
    editor.page.get_by_role("button", name="Keep my word").click()
    editor.page.reload()
    expect(editor.box).to_have_text(ESSAY)
    editor.page.get_by_role("button", name="Clear", exact=True).click()
    editor.page.get_by_role("button", name="Yes, clear it").click()
    editor.box.press("Control+z")
    expect(editor.box).not_to_contain_text("mistake")
    assert editor.page.evaluate("localStorage.length") == 0
    assert editor.page.context.cookies() == []


def test_a_second_tab_cannot_overwrite_the_draft(editor, open_editor):
    other = open_editor(editor.page.context.new_page())
    editor.paste("First tab.")
    expect(other.box).to_have_text("First tab.")
    other.box.press("Control+End")
    other.paste(" Second tab.")
    expect(editor.box).to_have_text("First tab. Second tab.")


def test_a_browser_that_cannot_save_says_so(page, open_editor):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    expect(open_editor(page).paste("I did a mistake.").marks).to_have_count(1)
    expect(page.get_by_text("cannot save your text")).to_be_visible()


def test_the_empty_page_offers_a_sample(editor):
    offer = editor.page.get_by_role("button", name="Try a sample essay")
    offer.click()
    expect(editor.marks.first).to_be_visible()
    expect(offer).to_be_hidden()
    assert editor.text.startswith("Last summer")


def test_a_failed_check_says_so_keeps_the_text_and_is_tried_again(editor):
    failures = [
        (lambda route: route.abort(), "could not check"),
        (lambda route: route.fulfill(status=500), "could not check"),
        (lambda route: route.fulfill(body='{"end": 0}\n'), "could not check"),
        (lambda route: route.fulfill(status=503, headers={"Retry-After": "1"}), "Many people"),
    ]
    clock = editor.page.clock
    clock.install(time=0)
    clock.pause_at(1000)
    for count, (fail, words) in enumerate(failures, start=1):
        editor.page.route(CHECK, fail, times=1)
        editor.paste("I did a mistake. ")
        clock.run_for(10)
        expect(editor.notice).to_contain_text(words)
        clock.run_for(2000)
        expect(editor.marks).to_have_text(["did"] * count)
        expect(editor.notice).to_be_empty()


def test_typing_does_not_hurry_a_busy_server(editor):
    editor.page.route(CHECK, lambda route: route.fulfill(status=429, headers={"Retry-After": "60"}), times=1)
    expect(editor.paste("I did a mistake.").notice).to_contain_text("Many people")
    editor.paste(" More.")
    editor.page.wait_for_timeout(1000)
    expect(editor.marks).to_have_count(0)


def test_a_text_past_the_limit_is_refused_and_kept(editor):
    text = "Some words. " * 8334
    expect(editor.paste(text).notice).to_contain_text("100,000 characters")
    assert editor.text == text


def test_a_dropped_file_is_opened(editor):
    files = editor.page.evaluate_handle(
        "() => { const drop = new DataTransfer(); drop.items.add(new File(['Hi'], 'a.txt')); return drop; }"
    )
    editor.box.dispatch_event("drop", {"dataTransfer": files})
    expect(editor.box).to_have_text("Hi")


def test_marks_stay_on_their_words_through_random_edits(editor):
    chance = random.Random(0)
    editor.paste("😀 I ran becuase of it. " * 12).checked()
    # With no answers from the server, only the editor moves the marks.
    editor.page.route(CHECK, lambda route: None)
    for _ in range(60):
        editor.page.keyboard.press(chance.choice(["Control+ArrowLeft", "ArrowLeft", "Backspace", "Enter"]))
        editor.page.keyboard.insert_text(chance.choice(["", "", "", "𝒳", " a"]))
        editor.page.keyboard.press("Control+ArrowLeft")
        assert set(editor.marks.all_inner_texts()) == {"becuase"}


def test_another_language_is_named(editor):
    expect(editor.paste("Это не английский язык.").notice).to_contain_text("not look like English")
    expect(editor.marks).to_have_count(0)


def test_markup_in_an_essay_stays_text(editor):
    expect(editor.paste("<img src=x> is strangely <b>here</b>.").rows).to_contain_text("<img src=x>")
    expect(editor.page.locator("main img[src=x]")).to_have_count(0)


class PausingChecker(FakeChecker):
    def __init__(self):
        self.go_on = threading.Event()

    def stream(self, text):
        for part in super().stream(text):
            time.sleep(TURN_SECONDS)
            yield part
            self.go_on.wait(30)


@pytest.mark.parametrize("checker", [PausingChecker()])
def test_a_long_paste_shows_its_first_marks_before_the_rest_is_checked(editor, checker):
    editor.paste("I did a mistake. " * (10 * SENTENCES_IN_A_PART))
    expect(editor.rows).to_have_text([f"did → made {SENTENCES_IN_A_PART} times"])
    checker.go_on.set()
    expect(editor.summary).to_contain_text(f"{10 * SENTENCES_IN_A_PART} places")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_editor_is_accessible(new_page, open_editor, assert_accessible, scheme):
    editor = open_editor(new_page(color_scheme=scheme))
    assert_accessible(editor.page)
    editor.show_kinds().paste(ESSAY).marks.first.click()
    expect(editor.unfold().menu).to_contain_text("240 times")
    assert_accessible(editor.page)


@pytest.mark.parametrize(
    "stop",
    [lambda editor: editor.page.clock.fast_forward(3000), lambda editor: editor.box.blur()],
    ids=["rests", "leaves"],
)
def test_a_misspelt_last_word_is_marked_when_the_learner_stops(editor, stop):
    editor.page.clock.install()
    editor.box.press_sequentially("I ran becuase")
    stop(editor)
    expect(editor.marks).to_have_text(["becuase"])
    expect(editor.summary).to_have_text("1 place to look at.")


def test_an_unfinished_sentence_is_not_called_free_of_mistakes(editor):
    editor.box.press_sequentially("She like ")
    expect(editor.summary).to_contain_text("Finish your sentence")
    editor.box.blur()
    expect(editor.marks).to_have_text(["like"])


def test_copy_leaves_the_caret_where_it_was(new_page, open_editor):
    editor = open_editor(new_page(permissions=["clipboard-read"])).paste("One.\nTwo.")
    editor.page.keyboard.press("ArrowLeft")
    editor.page.get_by_role("button", name="Copy").click()
    editor.page.keyboard.type("!")
    assert editor.text == "One.\nTwo!."
    assert editor.page.evaluate("navigator.clipboard.readText()") == "One.\nTwo."


def test_two_tabs_add_to_the_same_kept_words_and_muted_kinds(editor, open_editor):
    other = open_editor(editor.page.context.new_page())
    editor.paste("I did a mistake becuase she like it, very much nice.").marks.first.click()
    editor.page.get_by_role("button", name="Keep my word").click()
    other.marks.filter(has_text="becuase").click()
    other.page.get_by_role("button", name="Keep my word").click()
    editor.show_kinds().page.get_by_label("Wording").uncheck()
    expect(other.page.get_by_label("Wording")).not_to_be_checked()
    expect(editor.marks).to_have_text(["like"])
    editor.page.reload()
    expect(editor.checked().marks).to_have_text(["like"])


@pytest.mark.parametrize("emptied_first", [False, True])
def test_clear_reaches_every_tabs_undo_history_with_the_server_down(editor, open_editor, emptied_first):
    other = open_editor(editor.page.context.new_page())
    undo = other.page.get_by_role("button", name="Undo")
    editor.page.context.set_offline(True)
    other.paste(ESSAY)
    expect(editor.box).to_have_text(ESSAY)
    if emptied_first:
        other.box.press("Control+a")
        other.box.press("Delete")
        expect(editor.page.get_by_role("button", name="Try a sample essay")).to_be_visible()
    expect(undo).to_be_enabled()
    editor.page.get_by_role("button", name="Clear", exact=True).click()
    editor.page.get_by_role("button", name="Yes, clear it").click()
    expect(undo).to_be_disabled()
    for tab in (editor, other):
        for key in ("Control+z", "Control+z", "Control+y"):
            tab.box.press(key)
            expect(tab.box).not_to_contain_text("mistake")
    assert editor.page.evaluate("localStorage.length") == 0


def test_other_words_keeps_the_notice_of_a_failed_check(editor):
    editor.page.context.set_offline(True)
    expect(editor.paste("We went").notice).to_contain_text("could not check")
    editor.page.get_by_role("button", name="Other words").click()
    assert "could not check" in editor.notice.inner_text()
    expect(editor.menu).to_contain_text("No answer came")


def test_a_test_that_starts_while_the_page_is_idle_removes_its_fixes(editor):
    editor.paste("I did a mistake.").marks.click()
    editor.page.route(
        CHECK, lambda route: route.fulfill(status=403, content_type="text/plain", body="Closed.")
    )
    editor.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(editor.notice).to_have_text("Closed.")
    expect(editor.page.locator(".menu, .finding, .cm-content .mark")).to_have_count(0)


@pytest.mark.parametrize(
    ("sentence", "words"),
    [
        ("Today I did a mistake becuase I ran.", "probably has a mistake. Look at “did” and “becuase”."),
        ("Today my mother is teacher.", "may have a mistake. Look at the space after “is”."),
        ("Today it rained strangely.", "Look at “strangely”. Verbena has no sure fix"),
    ],
)
def test_a_click_on_a_flagged_sentence_says_where_to_look_and_typing_goes_on(editor, sentence, words):
    editor.paste(sentence).box.locator(".flagged").click(position={"x": 1, "y": 10})
    note = editor.page.locator(".sentence-note")
    expect(note).to_contain_text(words)
    editor.page.keyboard.type("A")
    expect(note).to_have_count(0)
    assert editor.text == "A" + sentence


def test_the_note_on_a_long_sentence_covers_none_of_it(editor):
    editor.paste("Today I did a mistake " + "and then we all went on " * 8 + "home.")
    pieces = editor.box.locator(".flagged")
    last = pieces.last.evaluate("piece => [...piece.getClientRects()].at(-1).toJSON()")
    editor.page.mouse.click(last["right"] - 5, last["top"] + 10)
    note = editor.page.locator(".sentence-note")
    expect(note).to_be_in_viewport()
    box = note.bounding_box()
    assert box["y"] + box["height"] <= pieces.first.bounding_box()["y"] + 1 < last["top"]

    editor.page.keyboard.press("Control+End")
    editor.paste("\n" * 30).checked()
    pieces.first.evaluate("piece => scrollBy(0, piece.getBoundingClientRect().top - 100)")
    last = pieces.last.evaluate("piece => [...piece.getClientRects()].at(-1).toJSON()")
    editor.page.mouse.click(last["right"] - 5, last["top"] + 10)
    expect(note).to_be_in_viewport()
    assert note.bounding_box()["y"] >= last["bottom"] - 1


def test_the_side_list_leads_with_three_points(editor):
    editor.paste("It rained strangely, becuase she like it. She like me. He is teacher. I did a mistake.")
    expect(editor.rows).to_have_text(["like → likes 2 times", "did → made", "is a teacher."])
    editor.page.get_by_role("button", name="Show 1 other place").click()
    expect(editor.rows.last).to_have_text("becuase → because")
