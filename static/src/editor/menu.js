// The content of the dropdown: the reason, the choices, and "keep my word".
import { isolateHistory } from "@codemirror/commands";
import { post } from "./checking.js";
import { element } from "./dom.js";
import { spanIn, unitsIn } from "./offsets.js";
import { keep } from "./preferences.js";
import { choiceLabel, keepLabel, kindOf, messageOf, titleOf } from "./wording.js";

const MAX_CHOICES = 5;
// Enough of the text on each side of a verb to hold its sentence.
const CONTEXT = 1000;

const button = (className, label, onclick) => element("button", { type: "button", className, onclick }, label);

export class Menu {
  /** `item` is a finding, a shaded sentence, or a word that the learner `asked` about. */
  constructor(view, item, options, close) {
    Object.assign(this, { view, item, options, close });
    this.written = view.state.sliceDoc(item.from, item.to);
    this.message = element("p", { id: "menu-message" });
    this.choices = element("div", { className: "menu-choices" });
    this.dom = element(
      "div",
      { className: `menu kind-${kindOf(item)}`, tabIndex: -1, onkeydown: (event) => this.#onKey(event) },
      element("p", { id: "menu-title" }, titleOf(item)),
      this.message,
      this.choices,
      element(
        "div",
        { className: "menu-actions" },
        button("button small", keepLabel(item, this.written), () => this.#keep()),
        button("button small quiet", "Close", close),
      ),
    );
    this.dom.setAttribute("role", "dialog");
    this.dom.setAttribute("aria-labelledby", "menu-title");
    this.dom.setAttribute("aria-describedby", "menu-message");
  }

  mount() {
    this.#show(this.item);
  }

  focus() {
    (this.choices.querySelector("button") ?? this.dom).focus({ preventScroll: true });
  }

  #show(finding) {
    this.message.textContent = messageOf(finding);
    if (finding.hint) {
      const reveal = button("button small", "Show the answer", () => this.#reveal());
      if (this.options.revealUrl) this.choices.append(reveal);
      return;
    }
    const choices = (finding.suggestions ?? []).slice(0, MAX_CHOICES).map((suggestion, index) => {
      const choice = button("choice", element("b", {}, choiceLabel(this.written, suggestion)), () =>
        this.#replace(this.item.from, this.item.to, suggestion),
      );
      // htmx gives the focus back to the element with the same id.
      return Object.assign(choice, { id: `choice-${index}` });
    });
    this.choices.replaceChildren(...choices);
    if (finding.kind === "verb" && this.options.dropdownUrl) this.#loadVerbs();
  }

  async #reveal() {
    const { view, item, options } = this;
    try {
      const span = spanIn(view.state.doc.toString(), item.from, item.to);
      this.#show(await (await post(options.revealUrl, span, options.headers())).json());
      this.focus();
    } catch (error) {
      this.message.textContent = error.final ? error.message : "The answer did not arrive. Please try again.";
    }
  }

  /** Swaps the plain choices for the server's, which carry evidence and a usage note. */
  #loadVerbs() {
    const { view, item, options, choices } = this;
    const offset = Math.max(0, item.from - CONTEXT);
    const excerpt = view.state.sliceDoc(offset, item.to + CONTEXT);
    const units = unitsIn(excerpt);
    choices.onclick = ({ target }) => {
      const { start, end, text } = target.closest("[data-text]")?.dataset ?? {};
      if (text) this.#replace(offset + units(Number(start)), offset + units(Number(end)), text);
    };
    for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
      choices.addEventListener(name, (event) => {
        event.preventDefault();
        const { status, responseText } = event.detail.xhr;
        const explained = status >= 400 && status < 500;
        if (item.asked) this.message.textContent = explained ? responseText : "No answer came. Please try again.";
      });
    }
    choices.addEventListener("htmx:afterSwap", () => document.activeElement === this.dom && this.focus());
    const request = {
      source: choices,
      target: choices,
      swap: "innerHTML settle:0",
      values: spanIn(excerpt, item.from - offset, item.to - offset),
      headers: options.headers(),
    };
    window.htmx.ajax("post", options.dropdownUrl, request).catch(() => {});
  }

  #replace(from, to, insert) {
    if (!this.view.state.readOnly) {
      this.view.dispatch({
        changes: { from, to, insert },
        selection: { anchor: from + insert.length },
        annotations: isolateHistory.of("full"),
        userEvent: "input.fix",
      });
    }
    this.close();
  }

  #keep() {
    if (this.item.key) keep(this.view, this.item.key);
    this.close();
  }

  #onKey(event) {
    const buttons = [...this.dom.querySelectorAll("button")];
    const at = buttons.indexOf(document.activeElement);
    const tab = event.shiftKey ? at - 1 : at + 1;
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Tab: tab, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") this.close();
    else if (next !== undefined) buttons.at(next % buttons.length).focus();
    else return;
    event.preventDefault();
  }
}
