// The folded part of the card: more words, how they are used, and a usage note.
import { _, english, rich } from "../languages/text.js";
import { element } from "./dom.js";
import { loadInto } from "./fragments.js";
import { spanIn, unitsIn } from "./offsets.js";

// Enough of the text on each side of a word to hold its sentence.
const CONTEXT = 1000;
const NO_WORDS = 422;

export const noOtherWords = (written) =>
  rich(_("Verbena has no other words for “{word}” here.", { word: english(written.trim()) }));

/** The words to show first for one that was asked about, and what to say of them. */
export function firstWords(words) {
  if (words.some(({ alike }) => alike)) {
    const caution = _("Your word may be right. These are close to it in meaning, but not the same.");
    return { shown: words.filter(({ alike }) => alike), caution };
  }
  const shown = words.filter(({ likely }) => likely);
  const caution = shown.length
    ? _("Your word may be right. Some of these change your meaning, or need other words around them.")
    : _("Your word may be right. Verbena knows no similar word that fits here.");
  return { shown, caution };
}

/**
 * Fills `target` from templates/editor/dropdown.html. `onLoad` gets the words, best first, each as
 * `{ button, from, to, text, likely, alike }`. `onFailure` gets what to tell the learner.
 */
export function loadOtherWords(target, state, item, { dropdownUrl, headers }, { onLoad, onFailure }) {
  const offset = Math.max(0, item.from - CONTEXT);
  const excerpt = state.sliceDoc(offset, item.to + CONTEXT);
  const units = unitsIn(excerpt);
  const wordOf = (button) => {
    const { start, end, text, likely, alike } = button.dataset;
    const [from, to] = [start, end].map((codePoint) => offset + units(Number(codePoint)));
    return { button, from, to, text, likely, alike };
  };
  // A new element each time, so that a second try does not hear the first one's reply.
  const page = element("div", { className: "stack" }, element("p", { className: "muted" }, _("Looking…")));
  target.replaceChildren(page);
  loadInto(page, "post", dropdownUrl, {
    values: spanIn(excerpt, item.from - offset, item.to - offset),
    headers: headers(),
    onLoad: () => onLoad([...page.querySelectorAll(".choice")].map(wordOf)),
    onFailure({ status, reason }) {
      if (status === NO_WORDS) onFailure(noOtherWords(state.sliceDoc(item.from, item.to)));
      else onFailure(reason || _("No answer came. Please try again."));
    },
  });
}
