// Steps through the class's slides by button, arrow key or presentation clicker.
import "./optional.js";

const STEPS_PER_SENTENCE = 3;
const MOVES = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const choice = document.getElementById("slide-choice");
let shown = 0;

/** The opening slide, then each ticked sentence as written, with its marks, and with the answer. */
function move(by) {
  const all = [...document.querySelectorAll("#slides section")];
  const steps = all.filter((step) => !step.parentElement.hidden);
  shown = Math.min(Math.max(shown + by, 0), steps.length - 1);
  for (const step of all) step.hidden = step !== steps[shown];
  const sentences = (steps.length - 1) / STEPS_PER_SENTENCE;
  document.getElementById("slide-number").textContent = shown
    ? `${Math.ceil(shown / STEPS_PER_SENTENCE)} of ${sentences}`
    : `Sentences to come: ${sentences}. Read them below first.`;
  if (!by) return;
  // The list has the answers, and the sentences that were dropped.
  if (choice.contains(document.activeElement)) document.querySelector('[data-slide="1"]').focus();
  choice.open = false;
  scrollTo(0, 0);
}

if (choice) {
  for (const button of document.querySelectorAll("[data-slide]")) {
    button.addEventListener("click", () => move(Number(button.dataset.slide)));
  }
  document.addEventListener("keydown", (event) => {
    const readingTheList = choice.open && choice.contains(event.target);
    if (!(event.key in MOVES) || event.altKey || event.metaKey || readingTheList) return;
    event.preventDefault();
    move(MOVES[event.key]);
  });
  for (const event of ["change", "pageshow"]) addEventListener(event, () => move(0));
}
