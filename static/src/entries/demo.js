// Reveals a sentence in steps, by button, arrow key or presentation clicker.

const MOVES = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
const stage = document.getElementById("stage");
const examples = document.getElementById("example");
const stepButtons = document.querySelectorAll("[data-go]");

const stepsOf = (part) => part.dataset.steps.split(" ").map(Number);

/** The steps that this sentence has. One with no wrong verb has no ranking, for example. */
function steps() {
  const panels = stage.querySelectorAll("[data-steps]:not(.sentence)");
  return [...new Set([...panels].flatMap(stepsOf))];
}

function show(step) {
  stage.dataset.step = step;
  for (const part of stage.querySelectorAll("[data-steps]")) part.hidden = !stepsOf(part).includes(step);
  for (const button of stepButtons) {
    button.setAttribute("aria-current", Number(button.dataset.go) === step ? "step" : "false");
    button.disabled = !steps().includes(Number(button.dataset.go));
  }
}

function move(direction) {
  const step = steps()[steps().indexOf(Number(stage.dataset.step)) + direction];
  if (step) return show(step);
  examples.selectedIndex = (examples.selectedIndex + direction + examples.length) % examples.length;
  examples.dispatchEvent(new Event("change"));
}

for (const button of stepButtons) button.onclick = () => show(Number(button.dataset.go));
document.getElementById("next").onclick = () => move(1);
document.getElementById("back").onclick = () => move(-1);

stage.addEventListener("htmx:afterSwap", (event) => {
  // The first example may arrive while a sentence is being typed, and must not take the focus from it.
  const focused = document.activeElement;
  const needsFocus = event.detail.requestConfig.elt.contains(focused) || focused.matches("[data-go]");
  show(1);
  if (needsFocus) document.getElementById("next").focus();
});

document.addEventListener("keydown", (event) => {
  if (!(event.key in MOVES) || event.altKey || event.metaKey || event.target.matches("input, select")) return;
  event.preventDefault();
  move(MOVES[event.key]);
});

show(1);
