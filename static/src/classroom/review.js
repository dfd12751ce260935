// Keyboard review. A verdict moves on at once; a sentence whose verdict was not stored says so.
const list = document.getElementById("sentences");
const all = () => [...list.querySelectorAll(".sentence")];
const current = () => list.querySelector("[aria-current]");
const decidedHere = [];
let currentId;
let pending = 0;

function select(sentence) {
  if (sentence === current()) return;
  current()?.removeAttribute("aria-current");
  sentence.setAttribute("aria-current", "true");
  currentId = sentence.id;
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
  field.value ||= withTickedFixes(current());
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
  for (const [start, end, fix] of fixes.reverse()) if (fix !== null) characters.splice(start, end - start, fix);
  return characters.join("");
}

function undo() {
  const decided = current().dataset.state === "decided" ? current() : document.getElementById(decidedHere.at(-1));
  go(decided);
  decided?.querySelector("[value=undo]")?.click();
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || !current()) return;
  if (target !== document.body && !list.contains(target)) return;
  const entry = target.closest(".entry");
  let act;
  if (entry) {
    if (key === "Enter") act = () => entry.querySelector("button").click();
    if (key === "Escape") act = () => abandon(entry);
  } else if (key === "ArrowDown" || key === "j") act = () => go(neighbour(current(), 1));
  else if (key === "ArrowUp" || key === "k") act = () => go(neighbour(current(), -1));
  else if (event.repeat) return;
  else if (key.toLowerCase() === "u") act = undo;
  else if (/^[1-9]$/.test(key)) act = () => current().querySelectorAll("[name=mark]")[key - 1]?.click();
  else if (/^[a-z]$/i.test(key)) act = () => current().querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`)?.click();
  // Enter on a mark's box would press the form's first button unseen.
  else if (key === "Enter" && target.name === "mark") act = () => target.click();
  if (!act) return;
  event.preventDefault();
  act();
}

function count() {
  const progress = document.getElementById("review-progress");
  if (!progress) return;
  const left = list.querySelectorAll('[data-state="waiting"]').length;
  Object.assign(progress, { max: all().length, value: all().length - left });
  document.getElementById("review-left").textContent = left ? `${left} of ${all().length} to go` : "All reviewed";
}

function onVerdict({ target, detail }) {
  const sentence = target.closest(".sentence");
  pending += 1;
  detail.xhr.addEventListener("loadend", () => {
    pending -= 1;
    sentence.classList.toggle("failed", detail.xhr.status !== 200);
  });
  if (decidedHere.includes(sentence.id)) decidedHere.splice(decidedHere.indexOf(sentence.id), 1);
  if (detail.requestConfig.formData.get("action") === "undo") return;
  decidedHere.push(sentence.id);
  const next = neighbour(sentence, 1);
  if (next) return go(next);
  sentence.removeAttribute("aria-current");
  currentId = undefined;
  document.getElementById("after-review")?.focus();
}

if (list) {
  document.addEventListener("keydown", onKey);
  // A click selects when it ends: the list shifts, and a press that selected would be released over something else.
  list.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && select(target.closest(".sentence")));
  list.addEventListener("click", ({ target }) => {
    if (target.closest(".sentence") && !target.closest("form")) select(target.closest(".sentence"));
    const opener = target.closest("[data-opens]");
    if (opener) open(opener.dataset.opens);
  });
  list.addEventListener("htmx:beforeSend", onVerdict);
  document.addEventListener("htmx:afterSwap", () => {
    if (!current()) go(document.getElementById(currentId));
    count();
  });
  addEventListener("beforeunload", (event) => (pending || list.querySelector(".failed")) && event.preventDefault());
  count();
  const linked = all().find(({ id }) => `#${id}` === location.hash);
  if (linked) go(linked);
  else {
    select(all()[0]);
    all()[0].focus({ preventScroll: true });
  }
}

document.getElementById("remark")?.addEventListener("input", () => {
  document.getElementById("remark-state").textContent = "Saving…";
});
