// The comment on a whole essay, saved as it is typed. Until it is stored, the browser keeps a copy.
import { load, store } from "../editor/storage.js";
import { enqueue, watchDraft } from "./feedback-queue.js";

const PAUSE = 500;
const field = document.getElementById("remark");

if (field) {
  const key = `remark.${field.dataset.url}`;
  const say = (state) => {
    document.getElementById("remark-state").textContent = state;
  };
  // What the server may hold: the last answer, and whatever was sent since without one.
  let replacing = [field.value];
  let stored = field.value;
  let queued = false;
  let timer;

  const send = () => {
    clearTimeout(timer);
    if (queued || (field.value === stored && replacing.length === 1)) return;
    queued = true;
    let sent;
    const body = () => {
      sent = field.value;
      replacing = [...new Set([...replacing, sent])];
      store(key, { text: sent, replacing });
      return new URLSearchParams([["remark", sent], ...replacing.map((text) => ["replacing", text])]);
    };
    const onAnswer = (answer) => {
      queued = false;
      if (answer === null) return say("Not saved");
      [stored, replacing] = [sent, [sent]];
      if (field.value !== stored) return send();
      store(key, null);
      say("Saved");
    };
    enqueue(field.dataset.url, body, { onAnswer, onTrouble: () => say("Not saved yet") });
  };

  const onInput = () => {
    const changed = field.value !== stored;
    store(key, changed ? { text: field.value, replacing } : null);
    if (!queued) say(changed ? "Saving…" : "Saved");
    clearTimeout(timer);
    timer = setTimeout(send, PAUSE);
  };

  field.addEventListener("input", onInput);
  // Out of the field, the page's keys work again.
  field.addEventListener("keydown", ({ key }) => key === "Escape" && field.closest(".card").focus());
  watchDraft({ unsent: () => field.value !== stored, send });

  const left = load(key);
  if (left) {
    // If another tab has changed the comment since, she gets both.
    const inStep = [left.text, ...left.replacing].some((text) => text.trim() === stored);
    field.value = inStep ? left.text : `${stored}\n\n${left.text}`;
    onInput();
  }
}
