// Answers what is typed in the search box: as the command line would, or else as the page itself shows states.
import { data } from "../model/data.js";
import { hasGroups, members, states } from "../model/graph.js";
import { rowsOf, variablesOf } from "../model/values.js";
import { counted, grouped, idText } from "../model/words.js";
import { readPattern, withId } from "./pattern.js";
import { Slip } from "./slip.js";
import { tokensOf } from "./words.js";

const records = hasGroups ? [...states, ...members] : states;
const allMembers = data.sizes?.reduce((sum, size) => sum + size, 0) ?? members.length;
const extent =
  members.length < allMembers
    ? ` among the ${grouped(members.length)} of ${grouped(allMembers)} that this page lists`
    : data.isWhole
      ? ""
      : " in this view";

/**
 * Without what differs between a label, its one line, and its table of variables.
 * @param {string} text
 */
const essence = (text) =>
  tokensOf(text)
    .filter((token) => !'/\\=,"'.includes(token))
    .join(" ");

/** @param {string} text */
function asShown(text) {
  const id = withId(text.replace(/^id /, "")) ?? states.find((state) => idText(state) === text);
  if (id !== undefined) return [id];
  const wanted = essence(text);
  // Most labels are ruled out far faster by one word than by their essence.
  const word = wanted.split(" ").at(-1) ?? "";
  const table = (/** @type {number} */ record) =>
    rowsOf(variablesOf(record))
      .map((row) => `${row.path} ${row.text}`)
      .join(" ");
  const isShown = (/** @type {number} */ record) =>
    (data.labels[record].includes(word) && essence(data.labels[record]) === wanted) ||
    (data.labelsAreVariables &&
      !text.includes("=") &&
      table(record).includes(word) &&
      essence(table(record)) === wanted);
  return wanted ? records.filter(isShown) : [];
}

/**
 * @param {number[]} found
 * @param {string} [how]
 */
const answer = (found, how = "") => ({
  found,
  words: `${counted(found.length, "state")} ${found.length === 1 ? "matches" : "match"}${how}${extent}`,
});

/**
 * @param {string} text
 * @returns {{found: number[], words: string}}
 */
export function findStates(text) {
  let slip = "";
  try {
    const found = members.length > 0 ? members.filter(readPattern(text)) : [];
    if (found.length > 0) return answer(found);
  } catch (error) {
    if (!(error instanceof Slip)) throw error;
    slip = error.message;
  }
  const shown = asShown(text);
  if (shown.length > 0) return answer(shown, " by its id or whole label");
  if (slip) return { found: [], words: slip };
  // A word that is still being typed.
  const part = /^\p{L}[\p{L}\d_ ]*$/u.test(text) ? text.toLowerCase() : undefined;
  const found = part ? members.filter((record) => data.labels[record].toLowerCase().includes(part)) : [];
  return answer(found, found.length > 0 ? " in part" : "");
}
