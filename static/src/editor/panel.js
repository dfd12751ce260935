// Everything around the text: the side list, the kinds to show, the status and the word count.
import { element, plural, say } from "./dom.js";
import { askForVerbs, visit } from "./dropdown.js";
import { forgetKept, preferences, setMuted } from "./preferences.js";
import { shown } from "./results.js";
import { choiceLabel, kindOf, messageOf, titleOf } from "./wording.js";

const PAGE = 50;
const REDRAW_MS = 120;
const STATES = { empty: "", checking: "Checking…", done: "Checked", failed: "Not checked" };
const NOT_ENGLISH = "This text does not look like English. Verbena only checks English.";
const NO_FILES = "You cannot drop a file here. Open the file, copy its text, and paste it here.";
const NO_VERB = "First click on a verb in your text. Then press “Other verbs”.";

const shorten = (text) => (text.length > 70 ? `${text.slice(0, 70).replace(/\s+\S*$/, "")}…` : text);

export class Panel {
  #status = { state: "empty" };
  #listed = PAGE;
  #timer = null;

  constructor(root, view) {
    Object.assign(this, { root, view });
    this.part = (name) => root.querySelector(`[data-part="${name}"]`);
    this.kinds = [...root.querySelectorAll("input[data-kind]")];
    for (const box of this.kinds) {
      box.checked = !view.state.field(preferences).muted.has(box.dataset.kind);
      box.onchange = () => setMuted(view, this.kinds.filter((b) => !b.checked).map((b) => b.dataset.kind));
    }
    this.part("verbs").onclick = () => say(this.part("notice"), askForVerbs(view) ? "" : NO_VERB);
    this.part("kept").onclick = () => forgetKept(view);
    this.part("more").onclick = () => {
      this.#listed += PAGE;
      this.#draw();
    };
    this.#draw();
  }

  /** CodeMirror would read any dropped file as UTF-8, and garble it or ignore it in silence. */
  refuseFiles({ dataTransfer }) {
    if (dataTransfer?.files.length) say(this.part("notice"), NO_FILES);
    return Boolean(dataTransfer?.files.length);
  }

  setStatus(status) {
    this.#status = status;
    this.root.dataset.state = status.state;
    say(this.part("status"), STATES[status.state]);
    if (status.state === "checking") return;
    say(this.part("notice"), status.message ?? (status.english === false ? NOT_ENGLISH : ""));
    this.#draw();
  }

  /** Redraws soon, and once for a burst of keys. */
  refresh() {
    this.#timer ??= setTimeout(() => this.#draw(), REDRAW_MS);
  }

  #draw() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const { state } = this.view;
    const { items } = state.facet(shown);
    const { kept, muted } = state.field(preferences);
    const words = state.doc.toString().match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    say(this.part("words"), plural(words, "word"));
    this.part("kept").hidden = !kept.size;
    this.part("more").hidden = items.length <= this.#listed;
    if (this.#status.state !== "checking") say(this.part("summary"), this.#summary(items, muted));
    this.#drawList(items.slice(0, this.#listed));
  }

  #summary(items, muted) {
    if (this.#status.state === "empty") return "Start writing. Ideas will appear here.";
    if (items.length) return `${plural(items.length, "place")} to look at.`;
    if (this.#status.state === "failed") return "Your text is not checked yet.";
    if (muted.size) return "Nothing to show. Some kinds of mark are turned off.";
    return "Nothing found. Verbena can miss mistakes, so read your text again.";
  }

  #drawList(items) {
    const list = this.part("list");
    const ids = items.map(({ id }) => id).join();
    if (ids === this.drawn) return;
    this.drawn = ids;
    const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
    list.replaceChildren(...items.map((item) => element("li", {}, this.#row(item))));
    list.children[focused]?.firstChild.focus({ preventScroll: true });
  }

  #row(item) {
    const written = this.view.state.sliceDoc(item.from, item.to);
    const [best] = item.suggestions ?? [];
    const replaces = Boolean(written.trim() && best?.trim());
    const onclick = () => {
      const current = this.view.state.facet(shown).items.find(({ id }) => id === item.id);
      if (current) visit(this.view, current);
    };
    return element(
      "button",
      { type: "button", className: `finding kind-${kindOf(item)}`, onclick },
      element("span", { className: "finding-title" }, titleOf(item)),
      element(
        "span",
        { className: "finding-words" },
        (replaces || best === undefined) && element("span", { className: item.kind ? "written" : "" }, shorten(written)),
        replaces && " → ",
        best !== undefined && element("b", {}, choiceLabel(written, best)),
      ),
      element("span", { className: "muted small" }, messageOf(item)),
    );
  }
}
