// The server counts code points; JavaScript and CodeMirror count UTF-16 units.

const PAIR = /[\uD800-\uDBFF][\uDC00-\uDFFF]/g;

export function countCodePoints(text) {
  return text.replace(PAIR, " ").length;
}

/** A function from a code point offset in `text` to its UTF-16 offset. */
export function unitsIn(text) {
  const pairs = [...text.matchAll(PAIR)].map((match, index) => match.index - index);
  return (offset) => {
    let [low, high] = [0, pairs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (pairs[middle] < offset) low = middle + 1;
      else high = middle;
    }
    return Math.min(offset + low, text.length);
  };
}

/** The server's way of naming `from:to` of `text`. Half a pair cannot be sent, so it is replaced. */
export function spanIn(text, from, to) {
  return {
    text: text.replace(/\p{Surrogate}/gu, "\uFFFD"),
    start: countCodePoints(text.slice(0, from)),
    end: countCodePoints(text.slice(0, to)),
  };
}
