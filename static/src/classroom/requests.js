const meta = document.querySelector('meta[name="csrf-token"]');

export const tokenHeader = () => ({ "X-CSRFToken": meta.content });

/** `AbortSignal.timeout` is missing on the older tablets that schools keep. */
export function timeout() {
  const request = new AbortController();
  setTimeout(() => request.abort(), 15_000);
  return request.signal;
}

/** A token belongs to a session, so a page that outlives its session needs a new one. */
export async function renewToken() {
  const response = await fetch(meta.dataset.renew, { signal: timeout() });
  meta.content = (await response.json()).token;
}
