// Draws results, and the marks that a page adds, over the text.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, WidgetType } from "@codemirror/view";
import { element } from "./dom.js";
import { overlap, shown } from "./results.js";

/** Stands where something is missing. */
class Gap extends WidgetType {
  constructor(className, title = "") {
    super();
    Object.assign(this, { className, title });
  }

  eq(other) {
    return this.className === other.className && this.title === other.title;
  }

  toDOM() {
    return element("span", { className: `gap ${this.className}`, title: this.title });
  }

  ignoreEvent() {
    return false;
  }
}

export function markRange({ from, to }, className, title) {
  if (from === to) return Decoration.widget({ widget: new Gap(className, title) }).range(from);
  return Decoration.mark({ class: className, attributes: title ? { title } : undefined }).range(from, to);
}

/** Only what is on screen is drawn, so typing costs the same in a long text. */
function layer(rangesOf) {
  const draw = (view) => {
    const onScreen = (item) => view.visibleRanges.some((range) => overlap(range, item));
    return Decoration.set(rangesOf(view.state.facet(shown), onScreen), true);
  };
  return ViewPlugin.define(
    (view) => ({
      decorations: draw(view),
      update({ view, viewportChanged, state, startState }) {
        if (viewportChanged || state.facet(shown) !== startState.facet(shown)) this.decorations = draw(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

const underlines = layer(({ findings, sentences }, onScreen) => [
  ...findings.filter(onScreen).map((finding) => markRange(finding, `mark kind-${finding.kind}`)),
  ...sentences.filter(onScreen).flatMap(({ doubted }) => doubted.map((span) => markRange(span, "doubted"))),
]);

function flagClass({ foreign, strong, explained }) {
  if (foreign) return "foreign";
  return ["flagged", strong && "strong", !explained && "tinted"].filter(Boolean).join(" ");
}

const flags = layer(({ sentences }, onScreen) =>
  sentences.filter(onScreen).map((sentence) => markRange(sentence, flagClass(sentence))),
);

export const setPageMarks = StateEffect.define();

const pageMarks = StateField.define({
  create: () => Decoration.none,
  update(marks, { changes, effects }) {
    const replacement = effects.find((effect) => effect.is(setPageMarks));
    return replacement ? Decoration.set(replacement.value, true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

// Earlier layers are nested inside later ones.
export const marks = [underlines, pageMarks, flags];
