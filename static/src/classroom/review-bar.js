// What the review pages share: their keys, Undo, and the count of what is left.
import { randomId } from "./requests.js";

const undoButton = document.getElementById("undo");
// How to reverse each thing that was done on this page, oldest first.
const reversals = [];

export const isTyping = (target) =>
  target.matches("textarea, select, input:not([type=checkbox], [type=radio])");

/** Calls `handler` for plain keys. If it returns a function, that takes the place of the browser's action. */
export function onKey(handler) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.defaultPrevented) return;
    const act = handler(event);
    if (!act) return;
    event.preventDefault();
    act();
  });
}

/** The control under `root` whose shortcut is this key. A key that is held down has none. */
export const shortcut = (root, { key, repeat }) =>
  !repeat && /^[a-z]$/i.test(key) && root?.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`);

/**
 * Names the action in `body`, and has Undo call `reverse` with the request that takes it back.
 * Returns a function that forgets the action, for when the server refuses it.
 */
export function undoable(body, reverse) {
  body.set("action_id", randomId());
  const reversal = () => reverse(new URLSearchParams({ ...Object.fromEntries(body), action: "undo" }));
  reversals.push(reversal);
  undoButton.disabled = false;
  return () => {
    if (reversals.includes(reversal)) reversals.splice(reversals.indexOf(reversal), 1);
    undoButton.disabled = !reversals.length;
  };
}

export function showProgress(left, total) {
  const progress = document.getElementById("review-progress");
  if (!progress) return;
  Object.assign(progress, { max: total, value: total - left });
  const status = document.getElementById("review-left");
  const more = Number(status.dataset.more) || document.querySelector("#arrivals p");
  const done = more ? "More essays are waiting: reload the page" : "All reviewed";
  status.textContent = left ? `${left} of ${total} to go` : done;
}

undoButton?.addEventListener("click", () => {
  reversals.pop()?.();
  undoButton.disabled = !reversals.length;
});

// Undo, and the next and previous essay, work wherever the focus is.
onKey((event) => {
  if (isTyping(event.target)) return;
  const control = shortcut(document.querySelector(".review-bar"), event);
  return control && (() => control.click());
});
