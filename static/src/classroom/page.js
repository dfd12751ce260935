// What every classroom page needs.
import { tokenHeader } from "./requests.js";

document.addEventListener("htmx:configRequest", (event) => Object.assign(event.detail.headers, tokenHeader()));

// Redrawing a live list that has not changed would make a screen reader lose its place, and swallow clicks.
const lastDrawn = new WeakMap();
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.target.matches("[data-live]") || detail.isError) return;
  const page = new DOMParser().parseFromString(detail.serverResponse, "text/html");
  const content = (page.querySelector("[data-live]") ?? page.body).innerHTML;
  if (lastDrawn.get(detail.target) === content) detail.shouldSwap = false;
  lastDrawn.set(detail.target, content);
});

document.addEventListener("submit", (event) => {
  const { ask } = event.target.dataset;
  if (ask && !confirm(ask)) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  for (const menu of document.querySelectorAll(".folded-links[open]")) menu.open = menu.contains(target);
});

// The Back button must not bring back an essay from before a sign-out, or a stale one.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

const localTime = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
for (const time of document.querySelectorAll("time")) time.textContent = localTime.format(new Date(time.dateTime));
