// Review by groups: one key decides a whole group. It folds up at once, and opens again if that is refused.
import { enqueue, watchDraft } from "./feedback-queue.js";
import { isTyping, onKey, shortcut, showProgress, undoable } from "./review-bar.js";

const list = document.getElementById("groups");
const WAITING = '.group[data-state="waiting"]';
const boxesIn = (root) => [...root.querySelectorAll(`${WAITING} [type=checkbox]`)];
const ownFixes = (root) => [...root.querySelectorAll(".own-fix input")];
const count = () => showProgress(list.querySelectorAll(WAITING).length, list.children.length);

function show(group, state, outcome = "") {
  group.dataset.state = state;
  group.querySelector(".outcome").textContent = outcome;
  count();
}

function go(group) {
  if (!group) return document.getElementById("after-review").focus();
  boxesIn(group)[0].focus({ preventScroll: true });
  group.scrollIntoView();
}

function decide(group, action) {
  if (!group.matches(WAITING)) return;
  const body = new URLSearchParams(new FormData(group));
  body.set("action", action);
  for (const { name, value, defaultValue } of ownFixes(group)) if (value === defaultValue) body.delete(name);
  const marks = (boxes) => boxes.reduce((sum, box) => sum + Number(box.closest("li").dataset.marks), 0);
  const confirmed = marks(boxesIn(group).filter((box) => box.checked && action === "confirm"));
  let outcome = `${confirmed} confirmed, ${marks(boxesIn(group)) - confirmed} dismissed`;

  const send = (request, onAnswer) =>
    enqueue(group.dataset.url, () => request, {
      onTrouble: () => group.classList.add("failed"),
      onAnswer(answer) {
        group.classList.remove("failed");
        onAnswer(answer);
      },
    });
  const forget = undoable(body, (undo) => {
    show(group, "waiting");
    go(group);
    send(undo, (answer) => answer === null && show(group, "decided", outcome));
  });
  send(body, (answer) => {
    if (answer) outcome = answer;
    if (answer && !group.matches(WAITING)) show(group, "decided", outcome);
    if (answer !== null) return;
    forget();
    show(group, "waiting", "Not saved");
  });
  show(group, "decided", outcome);
  const waiting = [...list.querySelectorAll(WAITING)];
  const isLater = (other) => group.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  go(waiting.find(isLater) ?? waiting[0]);
}

function openFix(row) {
  row.querySelector(".own-fix").hidden = false;
  row.querySelector("[type=checkbox]").checked = true;
  ownFixes(row)[0].focus();
  ownFixes(row)[0].select();
}

function leaveFix(field, keep) {
  if (!keep) field.value = field.defaultValue;
  field.closest(".own-fix").hidden = field.value === field.defaultValue;
  field.closest("li").querySelector("[type=checkbox]").focus();
}

function actionFor(event) {
  const { key, target } = event;
  const group = target.closest(WAITING);
  if (isTyping(target))
    return group && ["Enter", "Escape"].includes(key) && (() => leaveFix(target, key === "Enter"));
  const step = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }[key];
  const row = target.closest(".group li");
  if (step && row) {
    const boxes = boxesIn(list);
    return () => boxes[boxes.indexOf(row.querySelector("[type=checkbox]")) + step]?.focus();
  }
  // With the focus elsewhere, a key first shows which group it would decide.
  if (!group)
    return target === document.body && (step || key === "c") && (() => go(list.querySelector(WAITING)));
  // Enter on a box would confirm the whole group.
  if (key === "Enter" && target.type === "checkbox") return () => target.click();
  const control = shortcut(row, event) || shortcut(group.querySelector(".decide"), event);
  return control && (() => control.click());
}

if (list) {
  onKey(actionFor);
  list.addEventListener("click", ({ target }) => {
    if (target.matches("li button")) openFix(target.closest("li"));
    // Safari does not focus a box that is clicked.
    else if (target.type === "checkbox") target.focus();
  });
  list.addEventListener("submit", (event) => {
    event.preventDefault();
    decide(event.target, event.submitter.value);
  });
  document.addEventListener("htmx:afterSwap", count);
  // A fix of her own is sent with its group, which only she can confirm.
  const unsent = (field) => field.closest(WAITING) && field.value !== field.defaultValue;
  watchDraft({ unsent: () => ownFixes(list).some(unsent), send() {} });
  count();
  boxesIn(list)[0].focus({ preventScroll: true });
}
