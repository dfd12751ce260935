// The content of the dropdown: the point, the reason, the choices, and then whatever arrives late.
import { isolateHistory } from "@codemirror/commands";
import { post } from "./checking.js";
import { button, element } from "./dom.js";
import { loadInto } from "./fragments.js";
import { spanIn, unitsIn } from "./offsets.js";
import { fitMenu } from "./placement.js";
import { keep } from "./preferences.js";
import { choiceLabel, keepLabel, kindOf, messageOf, titleOf } from "./wording.js";

const MAX_CHOICES = 5;
// Enough of the text on each side of a verb to hold its sentence.
const CONTEXT = 1000;
const NOT_A_VERB = 422;

export class Menu {
  // Tells CodeMirror to leave the height to us.
  resize = false;
  #revealing = false;

  /** `item` is a finding, a flagged sentence, or a word that the learner `asked` about. */
  constructor(view, item, place, options, close) {
    Object.assign(this, { view, item, place, options, close });
    this.written = view.state.sliceDoc(item.from, item.to);
    this.message = element("p", { id: "menu-message", ariaLive: "polite" });
    this.choices = element("div", { className: "menu-choices" });
    // It comes last, so that its arrival moves nothing that the learner is about to press.
    this.late = element("div", { className: "menu-late" });
    const actions = element(
      "div",
      { className: "menu-actions" },
      button("button small", keepLabel(item, this.written), () => this.#keep()),
      item.point && button("button small quiet", "Learn the rule", () => options.showLesson(item)),
    );
    const closer = Object.assign(button("menu-close", "×", close), { ariaLabel: "Close" });
    this.dom = element(
      "div",
      {
        className: `menu kind-${kindOf(item)}`,
        tabIndex: -1,
        onkeydown: (event) => this.#onKey(event),
      },
      element("p", { id: "menu-title" }, titleOf(item)),
      element(
        "div",
        { className: "menu-body" },
        this.message,
        this.choices,
        !item.asked && actions,
        this.late,
      ),
      closer,
    );
    this.dom.classList.toggle("grows", Boolean(item.hint ? options.revealUrl : this.#hasVerbs(item)));
    // CodeMirror's own class for this comes after it has measured the menu, which would then jump.
    this.dom.classList.toggle("above", Boolean(place.above));
    if (place.above) this.dom.style.setProperty("--room", `${place.room}px`);
    this.dom.setAttribute("role", "dialog");
    this.dom.setAttribute("aria-labelledby", "menu-title");
    this.dom.setAttribute("aria-describedby", "menu-message");
  }

  mount() {
    this.#show(this.item);
  }

  positioned() {
    fitMenu(this.dom, this.place);
  }

  focus() {
    (this.#controls().find((control) => this.choices.contains(control)) ?? this.dom).focus({
      preventScroll: true,
    });
  }

  #hasVerbs(finding) {
    return finding.kind === "verb" && this.options.dropdownUrl;
  }

  #show(finding) {
    this.message.textContent = messageOf(finding, this.view.state);
    if (finding.hint) {
      const reveal = button("button small", "Show the answer", () => this.#reveal());
      if (this.options.revealUrl) this.choices.append(reveal);
      return;
    }
    const choices = (finding.suggestions ?? []).slice(0, MAX_CHOICES).map((suggestion) => {
      const label = element("b", {}, choiceLabel(this.written, suggestion));
      return button("choice", label, () => this.#replace(this.item.from, this.item.to, suggestion));
    });
    this.choices.replaceChildren(...choices);
    if (this.#hasVerbs(finding)) this.#loadVerbs();
  }

  async #reveal() {
    if (this.#revealing) return;
    this.#revealing = true;
    const { view, item, options } = this;
    try {
      const span = spanIn(view.state.doc.toString(), item.from, item.to);
      this.#show(await (await post(options.revealUrl, span, options.headers())).json());
      this.focus();
    } catch (error) {
      this.#revealing = false;
      this.message.textContent = error.final ? error.message : "The answer did not arrive. Please try again.";
    }
  }

  /** Asks for the counts, the usage note and more verbs. */
  #loadVerbs() {
    const { view, item } = this;
    const offset = Math.max(0, item.from - CONTEXT);
    const excerpt = view.state.sliceDoc(offset, item.to + CONTEXT);
    const units = unitsIn(excerpt);
    this.late.append(element("p", { className: "muted small" }, "Looking…"));
    loadInto(this.late, "post", this.options.dropdownUrl, {
      values: spanIn(excerpt, item.from - offset, item.to - offset),
      headers: this.options.headers(),
      onLoad: () => this.#addVerbs((codePoint) => offset + units(Number(codePoint))),
      onFailure: (failure) => this.#explain(failure),
    });
  }

  /** A choice that is already shown stays where it is, and only gains its count. */
  #addVerbs(positionOf) {
    const shown = new Map([...this.choices.children].map((choice) => [choice.textContent, choice]));
    const more = this.late.querySelector(".more-verbs");
    for (const verb of this.late.querySelectorAll(".choice")) {
      const { start, end, text, likely } = verb.dataset;
      verb.onclick = () => this.#replace(positionOf(start), positionOf(end), text);
      if (shown.has(text)) {
        shown.get(text).append(...verb.querySelectorAll(".count"));
        verb.remove();
      } else if (likely && !shown.size) {
        this.choices.append(verb);
      }
    }
    // Some reasons are the usage note itself, with other quotation marks.
    const letters = (node) => node.textContent.replace(/\P{L}/gu, "");
    for (const line of this.late.querySelectorAll(".evidence p")) {
      if (letters(line) === letters(this.message)) line.remove();
    }
    more.hidden = !more.querySelector(".choice");
    if (!this.choices.children.length && this.item.asked) {
      this.message.textContent = `Verbena has no likely verb to put in place of “${this.written}”.`;
    }
    if (document.activeElement === this.dom) this.focus();
  }

  #explain({ status, reason }) {
    this.late.replaceChildren();
    if (!this.item.asked) return;
    this.dom.classList.remove("grows");
    this.message.textContent =
      status === NOT_A_VERB
        ? `Verbena does not read “${this.written}” as a verb here. Click on a verb, then try again.`
        : reason || "No answer came. Please try again.";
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

  #controls() {
    const folded = (control) => control.matches("[hidden] *, details:not([open]) button");
    return [...this.dom.querySelectorAll("button, summary")].filter((control) => !folded(control));
  }

  #onKey(event) {
    const controls = this.#controls();
    const at = controls.indexOf(document.activeElement);
    const back = Math.max(at, 0) - 1;
    const tab = event.shiftKey ? back : at + 1;
    const next = { ArrowDown: at + 1, ArrowUp: back, Tab: tab, Home: 0, End: -1 }[event.key];
    if (event.key === "Escape") this.close();
    else if (next !== undefined) {
      const control = controls.at(next % controls.length);
      control.focus({ preventScroll: true });
      control.scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  }
}
