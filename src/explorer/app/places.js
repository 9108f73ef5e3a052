// Where the reader is. The browser's history keeps each place, so Back and a reload return to it.
import { data } from "./model/data.js";
import { hasGroups, isGroup, members, starts, states } from "./model/graph.js";
import { films } from "./panel/films.js";

/**
 * @typedef {object} Place
 * @property {"explore" | "watch" | "game"} mode
 * @property {number} record the one selected, or -1
 * @property {number} before the one that a move led to it from, or -1
 * @property {number} film
 * @property {number} start of the game, or -1 if the view has none
 * @property {number[]} trail the game's arcs
 */

const solutionStart = data.traces.find((trace) => !trace.isUsers)?.places[0] ?? -1;

/** @type {Place} */
const HOME = {
  mode: "explore",
  record: -1,
  before: -1,
  film: 0,
  start: solutionStart >= 0 && !data.isExercise ? solutionStart : (starts[0] ?? -1),
  trail: [],
};

/** A place that was kept for another graph under this file's name means nothing here. */
const STAMP = [...data.strides, ...data.moveOf, data.labels.length, films.length].reduce(
  (hash, number) => (hash * 31 + number) | 0,
  0,
);

/** @param {Place} place */
function fragmentOf({ mode, record }) {
  if (mode !== "explore" || record < 0) return "";
  return `#${hasGroups && !isGroup(record) ? "member" : "state"}=${encodeURIComponent(data.ids[record])}`;
}

/**
 * The ids that a link may mean, the likeliest first: other programs encode more than we do, or less.
 * @param {string} text
 */
function readings(text) {
  const decoded = (/** @type {string} */ encoded) =>
    encoded.replace(/(%[\da-f]{2})+/gi, (run) =>
      new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16))),
    );
  const ids = [decoded(text), text, decoded(text.replaceAll("+", " ")), decoded(decoded(text))];
  return [...ids, ...ids.map((id) => id.replace(/^@/, ""))];
}

/**
 * The place that the address and the history name, and a notice if a link names none.
 * @param {Place} last
 * @returns {{place: Place, notice: string}}
 */
export function currentPlace(last = HOME) {
  /** @type {Place | undefined} */
  const kept = history.state?.stamp === STAMP ? history.state.place : undefined;
  if (kept) return { place: kept, notice: "" };
  const [, key, text] = location.hash.match(/^#(state|member)=(.*)$/s) ?? [];
  const ids = key ? readings(text) : [];
  const records = key === "member" ? members : states;
  const record = ids
    .map((id) => records.find((each) => String(data.ids[each]) === id))
    .find((each) => each !== undefined);
  const where = data.isWhole ? "graph" : "view";
  return {
    place: { ...last, mode: "explore", record: record ?? -1, before: -1 },
    notice:
      key && record === undefined
        ? `The link names the state “${ids[0]}”, which is not in this ${where}.`
        : "",
  };
}

/** @param {Place} place */
export function keepPlace(place) {
  try {
    history.pushState({ place, stamp: STAMP }, "", location.href.split("#")[0] + fragmentOf(place));
  } catch {
    // A browser refuses places that come as fast as a held key repeats, and a sandboxed frame refuses all.
  }
}
