// Text that the server has not yet confirmed waits in localStorage, where it outlives a closed tab or a crash.
import { renewToken, timeout, tokenHeader } from "./requests.js";

const PREFIX = "verbena-unsaved-";
// Browsers finish a request from a closing page only up to 64 kB.
const KEEPALIVE_CHARACTERS = 15_000;

/** False if the browser has no room, or keeps nothing for this site. */
export function hold(save) {
  try {
    localStorage.setItem(PREFIX + save.tab, JSON.stringify({ ...save, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** Oldest first. */
export function held() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => a.time - b.time);
  } catch {
    return [];
  }
}

/** Keeps whatever that tab has typed since. */
export function release({ tab, sequence }) {
  if (held().some((save) => save.tab === tab && save.sequence <= sequence)) localStorage.removeItem(PREFIX + tab);
}

/** Resolves to the server's answer with its `status`, which is 0 if there was none. */
export async function send({ url, ...save }) {
  const post = () =>
    fetch(url, {
      method: "POST",
      headers: { "Content-Type": "application/json", ...tokenHeader() },
      body: JSON.stringify(save),
      keepalive: document.hidden && save.text.length < KEEPALIVE_CHARACTERS,
      signal: timeout(),
    });
  try {
    let response = await post();
    if (response.status === 400) response = await renewToken().then(post);
    if (!response.ok) return { status: response.status, message: await response.text() };
    const answer = await response.json();
    release(save);
    return { status: 200, ...answer };
  } catch {
    return { status: 0 };
  }
}

export const recover = (save) => send({ ...save, recovered: true });
