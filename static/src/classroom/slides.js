// Steps through the class's slides by button, arrow key or presentation clicker.
const STEPS_PER_SLIDE = 3;
const MOVES = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const steps = [...document.querySelectorAll("#slides section")];
let shown = 0;

function move(by) {
  steps[shown].hidden = true;
  shown = Math.min(Math.max(shown + by, 0), steps.length - 1);
  steps[shown].hidden = false;
  const number = Math.floor(shown / STEPS_PER_SLIDE) + 1;
  document.getElementById("slide-number").textContent = `${number} of ${steps.length / STEPS_PER_SLIDE}`;
}

if (steps.length) {
  for (const button of document.querySelectorAll("[data-slide]")) {
    button.addEventListener("click", () => move(Number(button.dataset.slide)));
  }
  document.addEventListener("keydown", (event) => {
    if (!(event.key in MOVES) || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(MOVES[event.key]);
  });
  move(0);
}
