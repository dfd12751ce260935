// Opens and closes the menu, by mouse, touch and keyboard.
import { Facet, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, getTooltip, keymap, showTooltip, ViewPlugin } from "@codemirror/view";
import { markRange } from "./marks.js";
import { Menu } from "./menu.js";
import { placeMenu } from "./placement.js";
import { overlap, shown } from "./results.js";

const settings = Facet.define({ combine: (values) => values[0] });
const setMenu = StateEffect.define();

const movedOn = ({ docChanged, startState, newSelection }) =>
  docChanged || !newSelection.eq(startState.selection);

const openMenu = StateField.define({
  create: () => null,
  update(menu, transaction) {
    const effect = transaction.effects.find((each) => each.is(setMenu));
    if (effect) return effect.value;
    return movedOn(transaction) ? null : menu;
  },
  provide: (field) => [
    showTooltip.from(field),
    EditorView.decorations.from(field, (menu) =>
      menu && menu.pos < menu.end ? Decoration.set(markRange(menu.item, "chosen")) : Decoration.none,
    ),
  ],
});

/** The item whose menu was opened last, until the caret moves. F8 goes on from it. */
const lastOpened = StateField.define({
  create: () => null,
  update: (item, transaction) =>
    transaction.state.field(openMenu)?.item ?? (movedOn(transaction) ? null : item),
});

export function close(view) {
  if (!view.state.field(openMenu)) return false;
  view.dispatch({ effects: setMenu.of(null) });
  return true;
}

function focusMenu(view) {
  const menu = view.state.field(openMenu);
  if (menu) getTooltip(view, menu).focus();
  return Boolean(menu);
}

function open(view, item, click = false) {
  const backToText = () => {
    close(view);
    view.focus();
  };
  const place = placeMenu(view, item.from, click);
  const create = () => new Menu(view, item, place, view.state.facet(settings), backToText);
  const menu = { pos: item.from, end: item.to, above: place.above, strictSide: true, item, create };
  view.dispatch({ effects: [setMenu.of(menu), place.scroll ?? []].flat() });
}

/** Brings `item` into view and puts the focus in its menu. */
export function visit(view, item) {
  view.dispatch({ selection: { anchor: item.from } });
  open(view, item);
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
  const message = `In place of “${written.trim()}”:`;
  const to = from + written.trim().length;
  return visit(view, { from, to, kind: "verb", title: "Other verbs", message, asked: true });
}

function openAtCaret(view) {
  const item = itemAt(view.state, view.state.selection.main.head);
  return item?.kind ? visit(view, item) : askForVerbs(view) || (item ? visit(view, item) : false);
}

function step(view, forward) {
  const { items } = view.state.facet(shown);
  if (!items.length) return false;
  const { head } = view.state.selection.main;
  const last = view.state.field(lastOpened);
  const at = last ? items.findIndex(({ from, to }) => from === last.from && to === last.to) : -1;
  if (at >= 0) return visit(view, items.at((at + (forward ? 1 : -1)) % items.length));
  if (forward) return visit(view, items.find(({ from }) => from >= head) ?? items[0]);
  return visit(view, items.filter(({ from }) => from < head).pop() ?? items.at(-1));
}

function onClick(event, view) {
  const mark = event.target.closest(".mark, .doubted");
  close(view);
  if (!mark || !view.state.selection.main.empty) return false;
  const position = view.posAtDOM(mark);
  const marked = view.state.facet(shown).findings.filter(({ from }) => from === position);
  // A missing word and a wrong word can start at the same place.
  const isGap = mark.classList.contains("gap");
  const item = marked.find(({ from, to }) => (from === to) === isGap) ?? itemAt(view.state, position);
  if (!item) return false;
  open(view, item, true);
  // A mouse leaves the caret in the text, ready for typing. On a phone the keyboard must make room.
  if (event.pointerType === "touch") focusMenu(view);
  return false;
}

/** F8 works wherever the focus is: in the text, the menu or the side list. */
const pageListeners = ViewPlugin.define((view) => {
  const inDialog = (target) => target.closest("dialog");
  const onPress = ({ target }) => view.dom.contains(target) || inDialog(target) || close(view);
  const onKey = (event) => {
    if (event.key === "F8" && !inDialog(event.target) && step(view, !event.shiftKey)) event.preventDefault();
  };
  const listening = new AbortController();
  document.addEventListener("pointerdown", onPress, { signal: listening.signal });
  document.addEventListener("keydown", onKey, { signal: listening.signal });
  return { destroy: () => listening.abort() };
});

export function dropdown(options) {
  const keys = [
    { key: "Mod-.", run: openAtCaret, preventDefault: true },
    { key: "ArrowDown", run: focusMenu },
    { key: "Tab", run: focusMenu },
    { key: "Escape", run: close },
  ];
  return [
    settings.of(options),
    openMenu,
    lastOpened,
    pageListeners,
    Prec.high(keymap.of(keys)),
    EditorView.domEventHandlers({ click: onClick }),
  ];
}
