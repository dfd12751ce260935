// Opens and closes the menu, by mouse, touch and keyboard.
import { Facet, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, getTooltip, keymap, showTooltip } from "@codemirror/view";
import { markRange } from "./marks.js";
import { Menu } from "./menu.js";
import { overlap, shown } from "./results.js";

const ROOM_BELOW = 340;

const settings = Facet.define({ combine: (values) => values[0] });
const setMenu = StateEffect.define();

const openMenu = StateField.define({
  create: () => null,
  update(menu, { effects, docChanged, startState, newSelection }) {
    const effect = effects.find((each) => each.is(setMenu));
    if (effect) return effect.value;
    return docChanged || !newSelection.eq(startState.selection) ? null : menu;
  },
  provide: (field) => [
    showTooltip.from(field),
    EditorView.decorations.from(field, (menu) =>
      menu && menu.pos < menu.end ? Decoration.set(markRange(menu.item, "chosen")) : Decoration.none,
    ),
  ],
});

function close(view) {
  if (!view.state.field(openMenu)) return false;
  view.dispatch({ effects: setMenu.of(null) });
  return true;
}

function focusMenu(view) {
  const menu = view.state.field(openMenu);
  if (menu) getTooltip(view, menu).focus();
  return Boolean(menu);
}

function open(view, item, scroll = false) {
  const backToText = () => {
    close(view);
    view.focus();
  };
  const create = () => new Menu(view, item, view.state.facet(settings), backToText);
  // The side is chosen once, so that the choices stay put when the evidence arrives.
  const top = view.coordsAtPos(item.from)?.top ?? 0;
  const cramped = innerHeight - top < Math.min(top, ROOM_BELOW);
  const above = cramped && !scroll;
  const effects = [setMenu.of({ pos: item.from, end: item.to, above, strictSide: true, item, create })];
  // On a phone the menu covers the lower part of the screen.
  const covered = matchMedia("(max-width: 36rem)").matches && top > innerHeight / 3;
  if (covered || (scroll && (cramped || top <= 0))) {
    effects.push(EditorView.scrollIntoView(item.from, { y: "start", yMargin: innerHeight / 4 }));
  }
  view.dispatch({ effects });
}

/** Brings `item` into view and puts the focus in its menu. */
export function visit(view, item) {
  view.dispatch({ selection: { anchor: item.from } });
  open(view, item, true);
  return focusMenu(view);
}

function itemAt(state, position) {
  const { findings, sentences } = state.facet(shown);
  return [...findings, ...sentences].find((item) => overlap(item, { from: position, to: position }));
}

/** Other verbs for the selection or the word at the caret, marked or not. */
export function askForVerbs(view) {
  const { state } = view;
  const { main } = state.selection;
  const marked = itemAt(state, main.head);
  if (marked?.kind === "verb") return visit(view, marked);
  const word = main.empty ? state.wordAt(main.head) : main;
  const written = word ? state.sliceDoc(word.from, word.to) : "";
  if (!written.trim() || written.length > 60 || !state.facet(settings).askable) return false;
  const from = word.from + written.length - written.trimStart().length;
  const message = `Other verbs that may fit in place of “${written.trim()}”:`;
  const to = from + written.trim().length;
  return visit(view, { from, to, kind: "verb", title: "Other verbs", message, asked: true });
}

function openAtCaret(view) {
  const item = itemAt(view.state, view.state.selection.main.head);
  return item?.kind ? visit(view, item) : askForVerbs(view) || (item ? visit(view, item) : false);
}

function step(view, forward) {
  const { items } = view.state.facet(shown);
  const { head } = view.state.selection.main;
  const item = forward
    ? (items.find(({ from }) => from > head) ?? items[0])
    : (items.filter(({ from }) => from < head).pop() ?? items.at(-1));
  return item ? visit(view, item) : false;
}

function onClick(event, view) {
  const mark = event.target.closest(".mark, .doubted");
  close(view);
  if (!mark || !view.state.selection.main.empty) return false;
  const position = view.posAtDOM(mark);
  const { findings } = view.state.facet(shown);
  const item = findings.find(({ from }) => from === position) ?? itemAt(view.state, position);
  if (!item) return false;
  open(view, item);
  // A mouse leaves the caret in the text, ready for typing. On a phone the keyboard must make room.
  if (event.pointerType === "touch") focusMenu(view);
  return false;
}

const closeOnOutsidePress = ViewPlugin.define((view) => {
  const onPress = ({ target }) => view.dom.contains(target) || close(view);
  document.addEventListener("pointerdown", onPress);
  return { destroy: () => document.removeEventListener("pointerdown", onPress) };
});

export function dropdown(options) {
  const keys = [
    { key: "Mod-.", run: openAtCaret, preventDefault: true },
    { key: "F8", run: (view) => step(view, true), shift: (view) => step(view, false) },
    { key: "ArrowDown", run: focusMenu },
    { key: "Tab", run: focusMenu },
    { key: "Escape", run: close },
  ];
  return [
    settings.of(options),
    openMenu,
    closeOnOutsidePress,
    Prec.high(keymap.of(keys)),
    EditorView.domEventHandlers({ click: onClick }),
  ];
}
