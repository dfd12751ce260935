// On an essay's page: correcting or commenting on words that are selected by mouse, finger or arrow keys.
import { enqueue, watchDraft } from "./feedback-queue.js";
import { current, drawAnswer, go, select } from "./review.js";
import { isTyping, onKey, undoable } from "./review-bar.js";

const form = document.getElementById("words");
const reading = document.getElementById("reading");
const { correction, comment } = form?.elements ?? {};
// The server counts code points, where a string's indices count UTF-16 units.
const characters = form && [...JSON.parse(reading.dataset.text)];
const wordsIn = (root) => [...root.querySelectorAll("[data-from]")].filter((word) => from(word) < to(word));
const from = (word) => Number(word.dataset.from);
const to = (word) => Number(word.dataset.to);
const sentenceOf = (element) => document.getElementById(element.closest(".in-essay").id.replace("in-", ""));
const typed = () => [correction, comment].some(({ value, defaultValue }) => value !== defaultValue);
let chosen = null;

function paint() {
  for (const word of wordsIn(reading))
    word.classList.toggle("chosen", Boolean(chosen) && chosen.start < to(word) && from(word) < chosen.end);
}

/** Whatever was typed about the words before is saved first. */
function choose(span) {
  if (span && span.start === chosen?.start && span.end === chosen.end) return;
  if (chosen && typed()) save();
  chosen = span;
  form.hidden = !span;
  document.getElementById("sentences").hidden = Boolean(span);
  const given = span && reading.querySelector(`[data-on="${span.start} ${span.end}"]`);
  correction.value = correction.defaultValue = span ? characters.slice(span.start, span.end).join("") : "";
  comment.value = comment.defaultValue = given?.textContent ?? "";
  // A field may tidy its line ends.
  correction.defaultValue = correction.value;
  form.elements.keep.checked = false;
  paint();
}

function close() {
  chosen = null;
  choose(null);
  getSelection().removeAllRanges();
  current()?.focus({ preventScroll: true });
}

function save() {
  const [span, body] = [
    chosen,
    new URLSearchParams({ ...chosen, ...Object.fromEntries(new FormData(form)) }),
  ];
  if (correction.value === correction.defaultValue) body.delete("correction");
  const send = (request, onRefusal) =>
    enqueue(form.dataset.url, () => request, {
      onTrouble() {},
      onAnswer: (html) => (html === null ? onRefusal?.() : drawAnswer(html)),
    });
  const forget = undoable(body, send);
  send(body, () => {
    forget();
    choose(span);
    correction.value = body.get("correction") ?? correction.value;
    comment.value = body.get("comment");
  });
}

function finish() {
  if (chosen && typed()) save();
  close();
}

function onSelection() {
  const selection = getSelection();
  if (selection.isCollapsed || !reading.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0);
  // A range that only touches a word's edge also intersects it, but holds none of its letters.
  const holdsPartOf = (word) => {
    const part = range.cloneRange();
    if (!word.contains(range.startContainer)) part.setStartBefore(word);
    if (!word.contains(range.endContainer)) part.setEndAfter(word);
    return part.toString().trim();
  };
  const words = wordsIn(reading).filter((word) => range.intersectsNode(word) && holdsPartOf(word));
  if (!words.length) return;
  select(sentenceOf(words[0]));
  choose({ start: from(words[0]), end: to(words[words.length - 1]) });
}

function onClick({ target }) {
  if (!getSelection().isCollapsed || !target.closest(".in-essay")) return;
  const [start, end] = target.dataset.on?.split(" ").map(Number) ?? [];
  select(sentenceOf(target));
  choose(end ? { start, end } : null);
  (end ? comment : current()).focus({ preventScroll: true });
}

/** Moves to the next or previous word, or with `extend` moves only the end of the selection. */
function step(by, extend) {
  const all = wordsIn(reading);
  const marked = all.filter((word) => word.classList.contains("chosen"));
  const inSentence = current() ? wordsIn(document.getElementById(`in-${current().id}`)) : all;
  const edge = (words, last) => words[last ? words.length - 1 : 0];
  const word = marked.length
    ? all[all.indexOf(edge(marked, extend || by > 0)) + by]
    : edge(inSentence, by < 0);
  if (!word) return;
  getSelection().removeAllRanges();
  select(sentenceOf(word));
  choose({ start: extend && chosen ? Math.min(chosen.start, from(word)) : from(word), end: to(word) });
  word.scrollIntoView({ block: "nearest" });
  form.focus({ preventScroll: true });
}

function actionFor({ key, target, shiftKey }) {
  if (chosen && key === "Escape") return close;
  if (form.contains(target) && key === "Enter" && !target.matches("button")) return finish;
  if (isTyping(target) || !(target.matches("body, main") || target.closest(".marking"))) return;
  const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
  if (by) return () => step(by, shiftKey);
  if (!chosen) return;
  if (["ArrowDown", "ArrowUp", "j", "k"].includes(key))
    return () => {
      finish();
      go(current());
    };
  const field = { e: correction, m: comment }[key.toLowerCase()];
  if (field)
    return () => {
      field.focus();
      field.select();
    };
}

if (form) {
  form.tabIndex = -1;
  onKey(actionFor);
  document.addEventListener("selectionchange", onSelection);
  reading.addEventListener("click", onClick);
  reading.addEventListener("redrawn", paint);
  form.addEventListener("reset", close);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    finish();
  });
  watchDraft({ unsent: () => Boolean(chosen) && typed(), send: finish });
}
