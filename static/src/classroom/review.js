// Keyboard review. A verdict moves on at once; a sentence whose verdict was not stored says so.
import { enqueue, watchDraft } from "./feedback-queue.js";
import { randomId } from "./requests.js";

const list = document.getElementById("sentences");
const all = () => [...list.querySelectorAll(".sentence")];
const current = () => list.querySelector("[aria-current]");
const undoButton = document.getElementById("undo");
// What was done on this page, oldest first, each with the form that did it.
const actions = [];

function select(sentence) {
  if (sentence === current()) return;
  current()?.removeAttribute("aria-current");
  sentence.setAttribute("aria-current", "true");
}

function go(sentence) {
  if (!sentence) return;
  select(sentence);
  sentence.focus({ preventScroll: true });
  sentence.scrollIntoView({ block: "center" });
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
  const onTrouble = () => sentence().classList.add("failed");
  sentence().dataset.sending = Number(sentence().dataset.sending ?? 0) + 1;

  function onAnswer(html) {
    const old = sentence();
    old.dataset.sending -= 1;
    if (html === null) {
      onRefusal?.();
      return onTrouble();
    }
    const answer = new DOMParser().parseFromString(html, "text/html");
    const comments = answer.getElementById("saved-comments");
    if (comments) document.getElementById("saved-comments").replaceWith(comments);
    if (Number(old.dataset.sending)) return;
    redraw(old, answer.getElementById(id), body);
    count();
  }

  enqueue(url, () => body, { onAnswer, onTrouble });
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
  body.set("action_id", randomId());
  // Fixes that were offered and left alone are no correction of hers, if she then unticks one.
  const correction = form.elements.correction;
  if (button.value !== "correct" && correction.value === correction.dataset.offered)
    body.delete("correction");
  const action = { id, url: form.dataset.url, body };
  actions.push(action);
  undoButton.disabled = false;
  send(id, action.url, body, () => actions.includes(action) && actions.splice(actions.indexOf(action), 1));
}

function undo() {
  const action = actions.pop();
  if (!action) return;
  undoButton.disabled = !actions.length;
  go(document.getElementById(action.id));
  const body = new URLSearchParams(action.body);
  body.set("action", "undo");
  send(action.id, action.url, body);
}

function sendTyped() {
  for (const form of new Set(typedIn(list).map((field) => field.form))) {
    if (!Number(form.closest(".sentence").dataset.sending))
      submit(form, form.querySelector("[value=comment]"));
  }
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const typing = target.matches("textarea, select, input:not([type=checkbox])");
  if (key.toLowerCase() === "u" && !typing) return event.repeat || undo();
  if (!current() || (target !== document.body && target !== undoButton && !list.contains(target))) return;
  const entry = target.closest(".entry");
  let act;
  if (entry) {
    if (key === "Enter") act = () => entry.querySelector("button").click();
    if (key === "Escape") act = () => abandon(entry);
  } else if (key === "ArrowDown" || key === "j") act = () => go(neighbour(current(), 1));
  else if (key === "ArrowUp" || key === "k") act = () => go(neighbour(current(), -1));
  else if (event.repeat) return;
  else if (/^[1-9]$/.test(key)) act = () => current().querySelectorAll("[name=mark]")[key - 1]?.click();
  else if (/^[a-z]$/i.test(key))
    act = () => current().querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`)?.click();
  // Enter on a mark's box would press the form's first button unseen.
  else if (key === "Enter" && target.name === "mark") act = () => target.click();
  if (!act) return;
  event.preventDefault();
  act();
}

function count() {
  const left = list.querySelectorAll('[data-state="waiting"]').length;
  const handBack = document.querySelector("#hand-back form");
  if (handBack)
    handBack.dataset.ask = left ? `Flagged sentences not reviewed: ${left}. Hand back without them?` : "";
  const progress = document.getElementById("review-progress");
  if (!progress) return;
  Object.assign(progress, { max: all().length, value: all().length - left });
  const status = document.getElementById("review-left");
  const more = Number(status.dataset.more) || document.querySelector("#arrivals p");
  const done = more ? "More essays are waiting: reload the page" : "All reviewed";
  status.textContent = left ? `${left} of ${all().length} to go` : done;
}

function onVerdict(event) {
  event.preventDefault();
  const sentence = event.target.closest(".sentence");
  submit(event.target, event.submitter);
  if (event.submitter.value === "clear") return;
  const next = neighbour(sentence, 1);
  if (next) return go(next);
  sentence.removeAttribute("aria-current");
  document.getElementById("after-review")?.focus();
}

if (list) {
  document.addEventListener("keydown", onKey);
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
  undoButton.addEventListener("click", undo);
  document.addEventListener("htmx:afterSwap", count);
  watchDraft({ unsent: () => typedIn(list).length > 0, send: sendTyped });
  count();
  const linked = all().find(({ id }) => `#${id}` === location.hash);
  if (linked) go(linked);
  else {
    select(all()[0]);
    all()[0].focus({ preventScroll: true });
  }
}
