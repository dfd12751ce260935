// Verdicts on sentences, in the queue and on an essay's page. A verdict moves on at once; a sentence whose
// verdict was not stored says so.
import { enqueue, watchDraft } from "./feedback-queue.js";
import { onKey, shortcut, showProgress, undoable } from "./review-bar.js";

const list = document.getElementById("sentences");
const all = () => [...list.querySelectorAll(".sentence")];
export const current = () => list.querySelector("[aria-current]");
// On an essay's page, the sentence also stands in the running text.
const inEssay = (sentence) => document.getElementById(`in-${sentence.id}`);

// The ids of the sentences with a request on its way.
const sending = [];

export function select(sentence) {
  if (sentence !== current()) {
    current()?.removeAttribute("aria-current");
    sentence?.setAttribute("aria-current", "true");
  }
  document.querySelector(".in-essay.current")?.classList.remove("current");
  if (sentence) inEssay(sentence)?.classList.add("current");
}

export function go(sentence) {
  if (!sentence) return;
  select(sentence);
  sentence.focus({ preventScroll: true });
  (inEssay(sentence) ?? sentence).scrollIntoView({ block: inEssay(sentence) ? "nearest" : "center" });
}

function neighbour(sentence, step) {
  const sentences = all();
  return sentences[sentences.indexOf(sentence) + step];
}

function open(name) {
  const field = current().querySelector(`[name=${name}]`);
  field.closest(".entry").hidden = false;
  field.focus();
  if (name !== "correction") return;
  // The field starts with the ticked fixes applied.
  if (!field.value) field.value = field.dataset.offered = withTickedFixes(current());
  field.setSelectionRange(field.value.length, field.value.length);
}

function abandon(entry) {
  const field = entry.querySelector(".field > *");
  field.value = field.defaultValue;
  entry.hidden = true;
  go(current());
}

function withTickedFixes(sentence) {
  const characters = [...sentence.dataset.text];
  const fixes = [...sentence.querySelectorAll("[name=mark]:checked")].map((box) => JSON.parse(box.value));
  for (const [start, end, fix] of fixes.reverse())
    if (fix !== null) characters.splice(start, end - start, fix);
  return characters.join("");
}

/** Sends a form of the sentence with this id, and draws the answer in its place. */
function send(id, url, body, onRefusal) {
  const sentence = () => document.getElementById(id);
  const onTrouble = () => sentence()?.classList.add("failed");
  sending.push(id);

  function onAnswer(html) {
    sending.splice(sending.indexOf(id), 1);
    if (html !== null) return drawAnswer(html, id, body);
    onRefusal?.();
    onTrouble();
  }

  enqueue(url, () => body, { onAnswer, onTrouble });
}

/** Draws the sentence with this id, or a whole essay. Its other sentences are drawn only if they changed. */
export function drawAnswer(html, id, sent = new Map()) {
  const answer = new DOMParser().parseFromString(html, "text/html");
  const comments = answer.getElementById("saved-comments");
  if (comments) document.getElementById("saved-comments").replaceWith(comments);
  const text = answer.getElementById("reading");
  const sentences = [...answer.querySelectorAll(".sentence")];
  const head = (sentence) => sentence.querySelector(".sentence-head").innerHTML;
  // A correction across sentences joins them, and undoing it parts them again.
  if (text) for (const old of all()) if (!answer.getElementById(old.id)) old.remove();
  sentences.forEach((fresh, index) => {
    const old = document.getElementById(fresh.id);
    if (!old) list.insertBefore(fresh, list.children[index]);
    else if (!sending.includes(old.id) && (old.id === id || head(old) !== head(fresh)))
      redraw(old, fresh, sent);
  });
  if (text) {
    const reading = document.getElementById("reading");
    reading.replaceChildren(...text.childNodes);
    select(current());
    reading.dispatchEvent(new Event("redrawn"));
  }
  count();
}

/** Keeps the place, and whatever was typed while the answer was on its way. */
function redraw(old, fresh, sent) {
  const [wasCurrent, focused] = [
    old === current(),
    old.contains(document.activeElement) && document.activeElement,
  ];
  const typedSince = typedIn(old).filter(({ name, value }) => value !== sent.get(name));
  old.replaceWith(fresh);
  if (wasCurrent) select(fresh);
  if (focused) fresh.focus({ preventScroll: true });
  for (const { name, value } of typedSince) {
    const field = fresh.querySelector(`[name=${name}]`);
    field.value = value;
    field.closest(".entry").hidden = false;
    if (focused?.name === name) field.focus();
  }
}

/** The comments and corrections under `root` that differ from what is stored. */
function typedIn(root) {
  const fields = [...root.querySelectorAll("[name=comment], [name=correction]")];
  return fields.filter(
    ({ value, defaultValue, dataset }) => value.trim() && ![defaultValue, dataset.offered].includes(value),
  );
}

function submit(form, button) {
  const { id } = form.closest(".sentence");
  const body = new URLSearchParams(new FormData(form));
  body.set("action", button.value);
  // Fixes that were offered and left alone are no correction of hers, if she then unticks one.
  const correction = form.elements.correction;
  if (button.value !== "correct" && correction.value === correction.dataset.offered)
    body.delete("correction");
  const { url } = form.dataset;
  const forget = undoable(body, (undo) => {
    go(document.getElementById(id));
    send(id, url, undo);
  });
  send(id, url, body, forget);
}

function sendTyped() {
  for (const form of new Set(typedIn(list).map((field) => field.form))) {
    if (!sending.includes(form.closest(".sentence").id)) submit(form, form.querySelector("[value=comment]"));
  }
}

function actionFor(event) {
  const { key, target } = event;
  const outside = !list.contains(target) && !target.matches("body, main, #undo, #after-review");
  if (list.hidden || outside) return;
  if (!current()) return ["ArrowUp", "k"].includes(key) && (() => go(all().pop()));
  const entry = target.closest(".entry");
  if (entry) return { Enter: () => entry.querySelector("button").click(), Escape: () => abandon(entry) }[key];
  const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[key];
  if (step) return () => go(neighbour(current(), step));
  // Enter on a mark's box would press the form's first button unseen.
  if (key === "Enter" && target.name === "mark") return () => target.click();
  const box = /^[1-9]$/.test(key) && !event.repeat && current().querySelectorAll("[name=mark]")[key - 1];
  const control = box || shortcut(current(), event);
  return control && (() => control.click());
}

function count() {
  const left = list.querySelectorAll('[data-state="waiting"]').length;
  const handBack = document.querySelector("#hand-back form");
  const ungraded = [...document.querySelectorAll("#grade [name]")].some(({ value }) => !value.trim());
  const missing = [
    left && `Flagged sentences not reviewed: ${left}.`,
    ungraded && "The grade is not filled in, and none can be added later.",
  ].filter(Boolean);
  if (handBack) handBack.dataset.ask = missing.length ? `${missing.join(" ")} Hand back anyway?` : "";
  showProgress(left, all().length);
}

function onVerdict(event) {
  event.preventDefault();
  const sentence = event.target.closest(".sentence");
  submit(event.target, event.submitter);
  if (event.submitter.value === "clear") return;
  const next = neighbour(sentence, 1);
  if (next) return go(next);
  select(null);
  document.getElementById("after-review")?.focus();
}

if (list) {
  onKey(actionFor);
  // A click selects when it ends: the list shifts, and a press that selected would be released over something else.
  list.addEventListener(
    "focusin",
    ({ target }) => target.matches(":focus-visible") && select(target.closest(".sentence")),
  );
  list.addEventListener("click", ({ target }) => {
    if (target.closest(".sentence") && !target.closest("form")) select(target.closest(".sentence"));
    const opener = target.closest("[data-opens]");
    if (opener) open(opener.dataset.opens);
  });
  list.addEventListener("submit", onVerdict);
  document.addEventListener("htmx:afterSwap", count);
  document.getElementById("grade")?.addEventListener("input", count);
  watchDraft({ unsent: () => typedIn(list).length > 0, send: sendTyped });
  count();
  const linked = all().find(({ id }) => `#${id}` === location.hash);
  if (linked) go(linked);
  else {
    select(all()[0]);
    all()[0].focus({ preventScroll: true });
  }
}
