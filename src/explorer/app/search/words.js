// Whole words in a label, as core/patterns/words.cpp finds them.

const WORD = /[\w\u0080-\uffff]/;
const TOKEN = /(?:[\w\u0080-\uffff]|(?<=\d)\.(?=\d))+|\S/g;

/** @param {string} text */
export const tokensOf = (text) => text.match(TOKEN) ?? [];

/**
 * Whether a number that begins here is negative.
 * @param {string} label
 * @param {number} at
 */
const hasMinus = (label, at) =>
  /\d/.test(label[at]) && label[at - 1] === "-" && !WORD.test(label[at - 2] ?? "");

/**
 * Whether a word or a number runs on across this place.
 * @param {string} label
 * @param {number} at
 */
const runsAcross = (label, at) =>
  (WORD.test(label[at - 1] ?? "") && WORD.test(label[at] ?? "")) ||
  [at - 1, at].some((point) => point > 0 && /^\d\.\d$/.test(label.slice(point - 1, point + 2)));

/**
 * Tests for the same words and signs in a row, however they are spaced.
 * @param {string} text
 * @returns {(label: string) => boolean}
 */
export function wordsTest(text) {
  const wanted = tokensOf(text);
  return (label) => {
    if (wanted.length === 0 || wanted.some((token) => !label.includes(token))) return false;
    const found = [...label.matchAll(TOKEN)];
    return found.some(
      ({ index }, first) =>
        wanted.every((token, i) => found[first + i]?.[0] === token) && !hasMinus(label, index),
    );
  };
}

/**
 * @param {string} label
 * @param {string} text
 */
export function holdsExactly(label, text) {
  if (!text) return !label;
  for (let at = label.indexOf(text); at >= 0; at = label.indexOf(text, at + 1))
    if (!runsAcross(label, at) && !runsAcross(label, at + text.length) && !hasMinus(label, at)) return true;
  return false;
}

/**
 * Whether two words differ only by letter case or, from three letters on, by one edit.
 * @param {string} typed
 * @param {string} known
 */
export function isMisspelling(typed, known) {
  const [a, b] = [typed.toLowerCase(), known.toLowerCase()];
  if (a === b || Math.max(a.length, b.length) < 3) return a === b;
  let at = 0;
  while (a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}
