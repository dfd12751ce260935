const meta = document.querySelector('meta[name="csrf-token"]');

export const tokenHeader = () => ({ "X-CSRFToken": meta.content });

/** A token belongs to a session, so a page that outlives its session needs a new one. */
export async function renewToken() {
  const response = await fetch(meta.dataset.renew, { signal: AbortSignal.timeout(10_000) });
  meta.content = (await response.json()).token;
}
