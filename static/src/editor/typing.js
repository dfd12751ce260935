// Knows which words the learner has not finished, where a mark would come too early.
import { StateEffect, StateField } from "@codemirror/state";
import { EditorView, ViewPlugin } from "@codemirror/view";

// After this long with no key, the last word counts as finished. Its sentence does not.
const REST_MS = 3000;

const rested = StateEffect.define();
const left = StateEffect.define();

const restTimer = ViewPlugin.define((view) => {
  let timer;
  return {
    update({ docChanged }) {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = setTimeout(() => view.composing || view.dispatch({ effects: rested.of() }), REST_MS);
    },
    destroy: () => clearTimeout(timer),
  };
});

/** `{ caret, resting }` from the last key, until the learner moves the caret or leaves the text. */
export const typing = StateField.define({
  create: () => null,
  update(value, transaction) {
    const { head } = transaction.newSelection.main;
    const has = (type) => transaction.effects.some((effect) => effect.is(type));
    if (transaction.isUserEvent("input.type") || transaction.isUserEvent("delete")) return { caret: head };
    if (transaction.docChanged || head !== value?.caret || has(left)) return null;
    return has(rested) ? { caret: head, resting: true } : value;
  },
  provide: () => [
    restTimer,
    EditorView.focusChangeEffect.of((_state, focused) => (focused ? null : left.of())),
  ],
});

/** The half-typed `word`, and the `tail` of a sentence that has no end yet. */
export function unfinished(state) {
  const { caret, resting } = state.field(typing) ?? {};
  if (caret === undefined) return {};
  const line = state.doc.lineAt(caret);
  const before = state.sliceDoc(Math.max(line.from, caret - 100), caret);
  const after = state.sliceDoc(caret, Math.min(line.to, caret + 100));
  const letters = before.match(/[\p{L}\p{M}\p{N}'’-]*$/u)[0].length;
  const open = !after.trim() && /[^.!?…\s]\s*$/.test(before) && !/[.!?…]["”’')]+\s*$/.test(before);
  return {
    word: letters && !resting ? { from: caret - letters, to: caret } : null,
    tail: open ? { from: caret - (before.length - before.trimEnd().length), to: caret } : null,
  };
}
