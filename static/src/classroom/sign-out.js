// Signing out saves what it can, then leaves no text in the browser or in its other tabs.
import { held, recover } from "./outbox.js";
import { renewToken, tokenHeader } from "./requests.js";

const form = document.getElementById("sign-out");
const tabs = new BroadcastChannel("verbena-sign-out");

function leave(address) {
  dispatchEvent(new Event("verbena:signed-out"));
  document.body.replaceChildren();
  try {
    localStorage.clear();
    sessionStorage.clear();
  } finally {
    location.replace(address);
  }
}

async function signOut(event) {
  event.preventDefault();
  const answers = [];
  for (const save of held()) answers.push(await recover(save));
  const unsaved = answers.some(({ status }) => status !== 200);
  if (unsaved && !confirm("Some text on this computer is not saved. If you sign out, it is lost. Sign out?")) return;
  try {
    await renewToken();
    const response = await fetch(form.action, { method: "POST", headers: tokenHeader() });
    if (!response.ok) throw new Error(response.statusText);
    tabs.postMessage(response.url);
    leave(response.url);
  } catch {
    document.getElementById("request-failed").textContent =
      "You are not signed out, because Verbena cannot be reached. Try again, or close the browser.";
  }
}

if (form) {
  form.addEventListener("submit", signOut);
  tabs.onmessage = ({ data }) => leave(data);
  // An essay's own page recovers its text itself. Here it is sent even if that page is never opened again.
  if (!document.getElementById("essay")) held().reduce((last, save) => last.then(() => recover(save)), Promise.resolve());
}
