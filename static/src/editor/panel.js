// Everything around the text: the tools, the kinds to show, the status and the word count.
import { redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { plural, say } from "./dom.js";
import { askForVerbs } from "./dropdown.js";
import { forgetKept, preferences, setMuted } from "./preferences.js";
import { shown } from "./results.js";
import { SideList } from "./side-list.js";

const REDRAW_MS = 120;
const STATES = { empty: "", checking: "Checking…", done: "Checked", failed: "Not checked" };
const NOT_ENGLISH = "This text does not look like English. Verbena only checks English.";
const NO_FILES = "You cannot drop a file here. Open the file, copy its text, and paste it here.";
const NO_VERB = "First click on a verb in your text. Then press “Other verbs”.";

export class Panel {
  #status = { state: "empty" };
  #problem = "";
  #advice = "";
  #timer = null;

  constructor(root, view, showLesson) {
    Object.assign(this, { root, view });
    const part = (name) => root.querySelector(`[data-part="${name}"]`);
    this.part = part;
    this.list = new SideList(view, {
      list: part("list"),
      heading: part("first"),
      toggle: part("more"),
      showLesson,
    });
    this.kinds = [...root.querySelectorAll("input[data-kind]")];
    for (const box of this.kinds) {
      box.onchange = () => {
        const muted = new Set(view.state.field(preferences).muted);
        muted[box.checked ? "delete" : "add"](box.dataset.kind);
        setMuted(view, [...muted]);
      };
    }
    part("verbs").onclick = () => this.advise(askForVerbs(view) ? "" : NO_VERB);
    part("undo").onclick = () => undo(view);
    part("redo").onclick = () => redo(view);
    part("kept").onclick = () => forgetKept(view);
    this.showHistory();
    this.#draw();
  }

  /** CodeMirror would read any dropped file as UTF-8, and garble it or ignore it in silence. */
  refuseFiles({ dataTransfer }) {
    if (dataTransfer?.files.length) this.advise(NO_FILES);
    return Boolean(dataTransfer?.files.length);
  }

  /** Advice stands beside a problem with the check, and never replaces it. */
  advise(advice) {
    this.#advice = advice;
    say(this.part("notice"), `${this.#problem} ${advice}`.trim());
  }

  setStatus(status) {
    this.#status = status;
    this.root.dataset.state = status.state;
    say(this.part("status"), STATES[status.state]);
    if (status.state === "checking") return;
    this.#problem = status.message ?? (status.english === false ? NOT_ENGLISH : "");
    this.advise(this.#advice);
    this.#draw();
  }

  /** The buttons are not truly disabled, which would drop the keyboard's focus. */
  showHistory() {
    const { state } = this.view;
    this.part("undo").setAttribute("aria-disabled", state.readOnly || !undoDepth(state));
    this.part("redo").setAttribute("aria-disabled", state.readOnly || !redoDepth(state));
  }

  /** Redraws soon, and once for a burst of keys. */
  refresh() {
    this.#timer ??= setTimeout(() => this.#draw(), REDRAW_MS);
  }

  #draw() {
    clearTimeout(this.#timer);
    this.#timer = null;
    const { state } = this.view;
    const { kept, muted } = state.field(preferences);
    const words = state.doc.toString().match(/[\p{L}\p{N}]\S*/gu)?.length ?? 0;
    say(this.part("words"), plural(words, "word"));
    this.part("kept").hidden = !kept.size;
    const practice = this.part("practice");
    if (practice)
      practice.hidden = !state
        .facet(shown)
        .items.some(({ hint, suggestions }) => hint || suggestions?.length);
    for (const box of this.kinds) box.checked = !muted.has(box.dataset.kind);
    if (this.#status.state !== "checking")
      say(this.part("summary"), this.#summary(state.facet(shown), muted));
    this.list.draw();
  }

  #summary({ items, midSentence }, muted) {
    if (this.#status.state === "empty") return "Start writing. Ideas will appear here.";
    if (items.length) return `${plural(items.length, "place")} to look at.`;
    if (this.#status.state === "failed") return "Your text is not checked yet.";
    if (midSentence) return "Nothing so far. Finish your sentence to check all of it.";
    if (muted.size) return "Nothing to show. Some kinds of mark are turned off.";
    return "Nothing found. Verbena can miss mistakes, so read your text again.";
  }
}
