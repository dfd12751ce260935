// Signing out sends what is unsent to its owner, then clears the browser and its other tabs.
import { held, isHeldText, release, sendAllHome } from "./outbox.js";
import { renewToken, tokenHeader } from "./requests.js";

const form = document.getElementById("sign-out");
const tabs = new BroadcastChannel("verbena-sign-out");

function leave(address) {
  dispatchEvent(new Event("verbena:signed-out"));
  document.body.replaceChildren();
  try {
    for (const key of Object.keys(localStorage)) if (!isHeldText(key)) localStorage.removeItem(key);
    sessionStorage.clear();
  } finally {
    location.replace(address);
  }
}

async function signOut(event) {
  event.preventDefault();
  const tooLong = await sendAllHome();
  if (tooLong.length && !confirm("Your text is too long to save. If you sign out, it is lost. Sign out?"))
    return;
  try {
    await renewToken();
    const response = await fetch(form.action, { method: "POST", headers: tokenHeader() });
    if (!response.ok) throw new Error(response.statusText);
    tooLong.forEach(release);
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
}

// An essay's own page recovers its text itself.
if (held().length) sendAllHome(JSON.parse(document.getElementById("essay")?.textContent ?? "{}").saveUrl);
