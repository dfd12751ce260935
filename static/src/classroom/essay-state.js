// Notices a collection, a hand-back or a change of help, also while the learner is not typing.
import { timeout } from "./requests.js";

const INTERVAL = 4000;

export function watchState(onChange) {
  const { url, state } = document.getElementById("essay-state").dataset;
  const drawn = Object.entries(JSON.parse(state));

  async function look() {
    if (document.hidden) return;
    const current = await fetch(url, { redirect: "error", signal: timeout() })
      .then((response) => response.ok && response.json())
      .catch(() => false);
    if (current && drawn.some(([name, value]) => current[name] !== value)) onChange();
  }

  setInterval(look, INTERVAL);
  document.addEventListener("visibilitychange", look);
}
