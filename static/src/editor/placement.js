// Where the menu stands. Its top edge is settled when it opens, so nothing moves as a late reply fills it.
import { EditorView } from "@codemirror/view";

// menu.css makes the menu a panel at the side of a short window, and a sheet at the bottom of a narrow one.
const SHORT = "(max-height: 30rem)";
const NARROW = "(max-width: 36rem)";
const ROOM_WANTED = 380;
const MARGIN = 8;

/**
 * `above` or below the word at `position`, the `side` that a panel takes, and the `scroll` that makes room.
 * The page never scrolls under a mouse `click` unless the menu would cover the word.
 */
export function placeMenu(view, position, click) {
  const word = view.coordsAtPos(position) ?? { top: -1, bottom: -1, left: 0 };
  const side = word.left < innerWidth / 2 ? "right" : "left";
  const toTop = EditorView.scrollIntoView(position, { y: "start", yMargin: Math.min(innerHeight / 8, 80) });
  const roomBelow = innerHeight - word.bottom;
  const inSight = word.top > view.defaultLineHeight * 2;

  if (matchMedia(SHORT).matches) return { side, scroll: click ? null : EditorView.scrollIntoView(position) };
  if (matchMedia(NARROW).matches)
    return { side, scroll: inSight && word.bottom < innerHeight * 0.35 ? null : toTop };
  if (click) return { side, above: roomBelow < Math.min(word.top, ROOM_WANTED), room: word.top - MARGIN };
  return { side, scroll: inSight && roomBelow > ROOM_WANTED ? null : toTop };
}

/** Keeps a menu that hangs below its word inside the window. What does not fit scrolls. */
export function fitBelow(menu) {
  const room = innerHeight - menu.getBoundingClientRect().top - MARGIN;
  menu.style.setProperty("--room", `${Math.max(room, 120)}px`);
}
