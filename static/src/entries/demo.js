// Reveals a sentence in steps, by button, arrow key or presentation clicker.

const LAST_STEP = 4;
const MOVES = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const stage = document.getElementById("stage");
const examples = document.getElementById("example");
const stepButtons = document.querySelectorAll("[data-go]");

function show(step) {
  stage.dataset.step = step;
  for (const part of stage.querySelectorAll("[data-steps]")) part.hidden = Number(part.dataset.steps) !== step;
  for (const button of stepButtons) {
    button.setAttribute("aria-current", Number(button.dataset.go) === step ? "step" : "false");
  }
}

function move(direction) {
  const step = Number(stage.dataset.step) + direction;
  if (step >= 1 && step <= LAST_STEP) return show(step);
  if (!examples) return;
  examples.selectedIndex = (examples.selectedIndex + direction + examples.length) % examples.length;
  examples.dispatchEvent(new Event("change"));
}

for (const button of stepButtons) button.onclick = () => show(Number(button.dataset.go));
document.getElementById("next").onclick = () => move(1);
document.getElementById("back").onclick = () => move(-1);

stage.addEventListener("htmx:afterSwap", () => {
  show(1);
  if (document.activeElement.matches("input, select")) document.getElementById("next").focus();
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in MOVES) || event.altKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  move(MOVES[event.key]);
});

show(1);
