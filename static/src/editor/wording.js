// How the menu and the side list speak of a finding or of a shaded sentence.

export const kindOf = (item) => item.kind ?? "wording";

export function titleOf(item) {
  if (item.kind) return item.title;
  return item.foreign ? "Not English" : "Unusual sentence";
}

export function messageOf(item) {
  if (item.kind) return item.message;
  if (item.foreign) return "This part does not look like English, so it was not checked.";
  return item.strong ? "This sentence probably has a mistake." : "This sentence may have a mistake.";
}

export function choiceLabel(written, suggestion) {
  if (!suggestion.trim()) return suggestion ? "Add a space" : `Delete “${written.trim()}”`;
  return written ? suggestion.trim() : `Add “${suggestion.trim()}”`;
}

export function keepLabel(item, written) {
  if (!item.kind || !written) return "Keep it as it is";
  return written.trim().includes(" ") ? "Keep my words" : "Keep my word";
}
