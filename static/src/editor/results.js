// What the server found, carried through the learner's edits, and which of it to show.
import { Facet, StateEffect, StateField } from "@codemirror/state";
import { contextKey, preferences } from "./preferences.js";

const addPart = StateEffect.define();
let lastId = 0;

/** An effect that replaces older checks' results up to `part.end` with those of `part`. */
export function partEffect(check, part) {
  const place = (start, end) => ({ from: check.units(start), to: check.units(end) });
  const item = (source, rule) => {
    const span = place(source.start, source.end);
    const key = contextKey(check.text, { ...span, rule });
    return { ...source, ...span, key, id: ++lastId, version: check.version };
  };
  return addPart.of({
    version: check.version,
    end: part.done ? Infinity : check.units(part.end),
    findings: (part.findings ?? []).map((finding) => item(finding, finding.rule)),
    sentences: (part.sentences ?? []).map((sentence) => item(sentence, "sentence")),
    doubted: (part.sentences ?? []).flatMap(({ doubted }) =>
      doubted.map(([start, end]) => item({ start, end }, "doubted")),
    ),
  });
}

export const clearResults = () =>
  addPart.of({ version: null, end: Infinity, findings: [], sentences: [], doubted: [] });

function carry(items, changes, survives) {
  return items
    .filter((item) => survives(changes.touchesRange(item.from, item.to)))
    .map((item) => ({ ...item, from: changes.mapPos(item.from, 1), to: changes.mapPos(item.to, -1) }))
    .filter((item) => item.from < item.to || item.start === item.end);
}

const results = StateField.define({
  create: () => ({ findings: [], sentences: [], doubted: [] }),
  update(value, { docChanged, changes, effects }) {
    if (docChanged) {
      const untouched = (touch) => !touch;
      value = {
        findings: carry(value.findings, changes, untouched),
        doubted: carry(value.doubted, changes, untouched),
        // Shading stays until the next check, so that it does not flicker at every key.
        sentences: carry(value.sentences, changes, (touch) => touch !== "cover"),
      };
    }
    for (const { value: part } of effects.filter((effect) => effect.is(addPart))) {
      const merge = (name) =>
        value[name]
          .filter((item) => item.version === part.version || item.from > part.end)
          .concat(part[name])
          .sort((a, b) => a.from - b.from);
      value = { findings: merge("findings"), sentences: merge("sentences"), doubted: merge("doubted") };
    }
    return value;
  },
});

/** Where the learner last typed, until they move the caret elsewhere. */
const typingAt = StateField.define({
  create: () => null,
  update(position, transaction) {
    const { head } = transaction.newSelection.main;
    if (transaction.isUserEvent("input.type") || transaction.isUserEvent("delete")) return head;
    return transaction.docChanged || head !== position ? null : position;
  },
});

export const overlap = (a, b) => a.from <= b.to && b.from <= a.to;

/** The half-typed word and the unfinished sentence's tail, where a mark would come too early. */
function unfinished(state) {
  const caret = state.field(typingAt);
  if (caret === null) return {};
  const line = state.doc.lineAt(caret);
  const before = state.sliceDoc(Math.max(line.from, caret - 100), caret);
  const after = state.sliceDoc(caret, Math.min(line.to, caret + 100));
  const letters = before.match(/[\p{L}\p{M}\p{N}'’-]*$/u)[0].length;
  const open = !after.trim() && /[^.!?…\s]\s*$/.test(before) && !/[.!?…]["”’')]+\s*$/.test(before);
  return {
    word: letters ? { from: caret - letters, to: caret } : null,
    tail: open ? { from: caret - (before.length - before.trimEnd().length), to: caret } : null,
  };
}

/** For spans in text order: the `items` that lie in each. */
function inside(spans, items) {
  let next = 0;
  return spans.map((span) => {
    while (next < items.length && items[next].from < span.from) next++;
    const first = next;
    while (next < items.length && items[next].from <= span.to) next++;
    return items.slice(first, next);
  });
}

function choose(state) {
  const all = state.field(results);
  const { kept, muted } = state.field(preferences);
  const { word, tail } = unfinished(state);
  const early = (item) =>
    (word && overlap(item, word)) || (tail && item.kind !== "spelling" && overlap(item, tail));
  const wanted = (finding) => !muted.has(finding.kind) && !kept.has(finding.key) && !early(finding);

  const findingsOf = inside(all.sentences, all.findings);
  const doubtedOf = inside(all.sentences, all.doubted);
  const sentences = all.sentences.flatMap((sentence, index) => {
    const findings = findingsOf[index];
    const explained = findings.length > 0;
    // A shade goes when the learner has set aside everything that explained it.
    const shown = explained ? findings.some(wanted) : !muted.has("wording");
    if (!shown || kept.has(sentence.key) || (tail && overlap(sentence, tail))) return [];
    const doubted = doubtedOf[index].filter(
      (span) => !muted.has("wording") && !early(span) && !findings.some((found) => overlap(found, span)),
    );
    return { ...sentence, doubted, explained };
  });
  const findings = all.findings.filter(wanted);
  const unexplained = sentences.filter((sentence) => !sentence.explained);
  return { findings, sentences, items: [...findings, ...unexplained].sort((a, b) => a.from - b.from) };
}

/** `findings` and `sentences` to mark, and `items`: everything that has a menu, in text order. */
export const shown = Facet.define({ combine: (values) => values[0] });

export const resultFields = [
  preferences,
  results,
  typingAt,
  shown.compute([results, preferences, typingAt], choose),
];
