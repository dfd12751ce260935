// A hand-in's grade. Each mark is saved when its field is left.
import { enqueue, watchDraft } from "./feedback-queue.js";
import { isTyping, onKey } from "./review-bar.js";

const grade = document.getElementById("grade");

if (grade) {
  const fields = [...grade.elements];
  const stored = new Map(fields.map((field) => [field, field.value]));
  const sent = new Map(stored);
  const refusals = new Map();
  const say = (state) => {
    document.getElementById("grade-state").textContent = [...refusals.values()][0] ?? state;
  };

  const send = (field) => {
    const mark = field.value;
    if (mark === sent.get(field)) return;
    sent.set(field, mark);
    refusals.delete(field);
    field.removeAttribute("aria-invalid");
    say("Saving…");
    const body = new URLSearchParams({ rubric: grade.dataset.rubric, criterion: field.name, mark });
    enqueue(grade.dataset.url, () => body, {
      onTrouble: () => say("Not saved yet"),
      onRefusal(reason) {
        if (field.value !== mark) return;
        refusals.set(field, `Not saved. ${reason}`);
        field.setAttribute("aria-invalid", "true");
        say();
      },
      onAnswer(whole) {
        if (whole === null) return;
        stored.set(field, mark);
        say(whole ? `Saved: ${whole}` : "No grade");
      },
    });
  };

  grade.addEventListener("change", ({ target }) => send(target));
  watchDraft({
    unsent: () => fields.some((field) => field.value !== stored.get(field)),
    send: () => fields.forEach(send),
  });
  onKey(({ key, target }) => {
    if (!isTyping(target)) return key.toLowerCase() === "g" && (() => enter(fields[0]));
    if (key === "Escape" && fields.includes(target)) return () => enter();
    if (key === "Enter" && fields.includes(target)) return () => enter(fields[fields.indexOf(target) + 1]);
  });
}

/** Without a field the focus leaves them all, so that the page's keys work again. */
function enter(field = document.getElementById("after-review")) {
  field.focus();
  field.select?.();
}
