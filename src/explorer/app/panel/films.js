// What can be played back: the solution, the user's trace, and the search.
import { Role, data, has } from "../model/data.js";
import { hasGroups, states } from "../model/graph.js";
import { counted, grouped } from "../model/words.js";

/**
 * @typedef {object} Scene
 * @property {string} words
 * @property {number} record
 * @property {number} depth the last layer of the search to show
 * @property {Partial<import("../graph/overlay.js").Highlight>} highlight
 *
 * @typedef {object} Film
 * @property {string} name
 * @property {number} length
 * @property {boolean} isAnswer
 * @property {boolean} isSearch
 * @property {number} [loopsTo] the position that its last one repeats
 * @property {(position: number, isRevealed: boolean) => Scene} at
 */

/** Of the steps behind, the last this many are lit. */
const MOST_LIT = 2000;

/**
 * @param {import("../model/data.js").Trace} trace
 * @param {number} step
 * @param {boolean} isRevealed
 */
function stepWords({ moves, stem, goal, detour, isUsers, places, arcs }, step, isRevealed) {
  const isLasso = stem < moves.length;
  const sentences = [
    step === 0
      ? `Start: ${grouped(moves.length)} to go`
      : `Step ${grouped(step)} of ${grouped(moves.length)}: ${moves[step - 1] || "move"}`,
    isLasso && step === stem && `The loop of ${counted(moves.length - stem, "move")} begins here`,
    isLasso &&
      step === moves.length &&
      `The loop is closed: this is ${stem ? `step ${grouped(stem)}'s state` : "the start"} again`,
    isUsers && step === goal && "A goal is reached",
    isRevealed && step === detour && "This is the first detour: the best is now out of reach",
    places[step] < 0 && "This state lies outside the view",
    hasGroups &&
      step > 0 &&
      arcs[step - 1] < 0 &&
      places[step] >= 0 &&
      places[step] === places[step - 1] &&
      "It stays within the group",
  ].filter(Boolean);
  return sentences.join(". ") + (sentences.length > 1 ? "." : "");
}

/**
 * @param {import("../model/data.js").Trace} trace
 * @returns {Film}
 */
function filmOfTrace(trace) {
  const { arcs, stem, isUsers } = trace;
  const lit = (/** @type {number} */ first, /** @type {number} */ end) =>
    arcs.slice(Math.max(first, 0), end).filter((arc) => arc >= 0);
  return {
    name: isUsers ? "Your trace" : stem < arcs.length ? "The solution and its loop" : "The solution",
    length: arcs.length,
    isAnswer: !isUsers,
    isSearch: false,
    loopsTo: stem < arcs.length ? stem : undefined,
    at: (step, isRevealed) => ({
      words: stepWords(trace, step, isRevealed),
      record: trace.records[step],
      depth: Infinity,
      highlight: {
        state: trace.places[step],
        behind: lit(step - MOST_LIT, step),
        ahead: lit(step, step + 1),
        found: [],
      },
    }),
  };
}

/** @returns {Film} */
function filmOfSearch() {
  const noun = hasGroups ? "group" : "state";
  return {
    name: "The search, layer by layer",
    length: data.depths.reduce((most, depth) => Math.max(most, depth), 0),
    isAnswer: data.outcome !== "no goal",
    isSearch: true,
    at(depth) {
      const found = states.filter((state) => data.depths[state] === depth);
      const all = states.filter((state) => data.depths[state] <= depth).length;
      const goals =
        hasGroups || data.hasGoalMoves ? 0 : found.filter((state) => has(state, Role.goal)).length;
      const news = `${counted(found.length, `new ${noun}`)}${goals ? ` with ${counted(goals, "goal")}` : ""}`;
      const words = `After ${counted(depth, "move")}: ${news}, ${grouped(all)} in all${data.isWhole ? "" : " in this view"}`;
      return { words, record: -1, depth, highlight: { state: -1, behind: [], ahead: [], found } };
    },
  };
}

export const films = [...data.traces.map(filmOfTrace), filmOfSearch()];
