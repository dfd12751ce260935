// Where the menu stands. Its top edge is settled when it opens, so nothing moves as a late reply fills it.
import { EditorView } from "@codemirror/view";

// menu.css makes the menu a panel at the side of a short window, and a sheet at the bottom of a narrow one.
const SHORT = "(max-height: 30rem)";
const NARROW = "(max-width: 36rem)";
const ROOM_WANTED = 380;
const MIN_HEIGHT = 120;
const MARGIN = 8;

/**
 * Whether the menu stands `above` the word at `position`, its `room` there, and any `scroll` that makes room.
 * The page never scrolls under a `click` unless the menu would cover the word.
 */
export function placeMenu(view, position, click) {
  // A word far from the window is not drawn, and has no coordinates.
  const word = view.coordsAtPos(position) ?? { top: -1, bottom: -1 };
  const toTop = EditorView.scrollIntoView(position, { y: "start", yMargin: Math.min(innerHeight / 8, 80) });
  const roomBelow = innerHeight - word.bottom;
  const inSight = word.top > view.defaultLineHeight * 2;

  if (matchMedia(SHORT).matches) return click ? {} : { scroll: EditorView.scrollIntoView(position) };
  if (matchMedia(NARROW).matches) return inSight && word.bottom < innerHeight * 0.35 ? {} : { scroll: toTop };
  if (click) return { above: roomBelow < Math.min(word.top, ROOM_WANTED), room: word.top - MARGIN };
  return inSight && roomBelow > ROOM_WANTED ? {} : { scroll: toTop };
}

/** Runs once CodeMirror has put the menu at its word. What does not fit in the window scrolls. */
export function fitMenu(menu, { above, room }) {
  const roomBelow = Math.max(innerHeight - menu.getBoundingClientRect().top - MARGIN, MIN_HEIGHT);
  menu.style.setProperty("--room", `${above ? room : roomBelow}px`);
  menu.classList.toggle("word-on-right", Number.parseFloat(menu.style.left) > innerWidth / 2);
}
