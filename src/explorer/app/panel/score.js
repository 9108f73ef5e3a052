// How a game stands. A way is called the best only where no unexplored part could hold a better.
import { Role, data, has } from "../model/data.js";
import { head, moveOf, toGoal, wayOn } from "../model/graph.js";
import { lengthText } from "../model/words.js";

/** @typedef {import("../model/data.js").Length} Length */
/** @typedef {{start: number, trail: number[]}} Play */

/** @type {(a: Length, b: Length) => boolean} */
const areEqual = (a, b) => lengthText(a) === lengthText(b);
/** @type {(a: Length, b: Length) => Length} */
const sum = (a, b) => ({ moves: a.moves + b.moves, cost: a.cost + b.cost });

/** @param {Play} play */
export const stateOf = ({ start, trail }) => (trail.length === 0 ? start : head(trail[trail.length - 1]));

/** @param {Play} play */
export function isWon(play) {
  const last = play.trail.at(-1);
  const finishes = !data.hasGoalMoves || (last !== undefined && moveOf(last).finishes === true);
  return has(stateOf(play), Role.goal) && finishes;
}

/** @param {number} state from which no way is known */
export const hopeless = (state) =>
  data.mayGoBetter?.[state] ? "No way to a goal is known from here." : "No goal can be reached from here.";

/**
 * The best from where a game began, what to call it, and a remark if that is not the puzzle's best.
 * @param {number} start
 * @param {Length} best
 */
function standard(start, best) {
  const isSure = !data.mayGoBetter?.[start];
  const overall = data.best ?? { ...best, isProven: isSure };
  const isStart = has(start, Role.start);
  const isOverall = isStart && areEqual(best, overall) && (overall.isProven || !isSure);
  const scope = isOverall ? "" : isStart ? " from this start" : " from where you began";
  const other = `From ${isStart ? "another" : "the"} start the best${overall.isProven ? "" : " found"} is ${lengthText(overall)}.`;
  return {
    name: `the best${isSure ? "" : " found"}${scope}`,
    praise: isSure
      ? `That is the best possible${scope}.`
      : `That is the best found${scope}; the unexplored part may hold a better way.`,
    remark: isStart && areEqual(best, overall) ? "" : other,
  };
}

/**
 * @param {Play} play
 * @param {boolean} isRevealed whether it may tell the best before the game is won
 */
export function scoreText(play, isRevealed) {
  const { start, trail } = play;
  const state = stateOf(play);
  const spent = { moves: trail.length, cost: trail.reduce((total, arc) => total + moveOf(arc).cost, 0) };
  const progress = isWon(play)
    ? `Solved: ${lengthText(spent)}.`
    : trail.length === 0
      ? "Choose a move."
      : `So far: ${lengthText(spent)}.`;
  if (data.outcome === "no goal" || !(isRevealed || isWon(play))) return progress;
  const [best, left] = [toGoal(start), isWon(play) ? { moves: 0, cost: 0 } : toGoal(state)];
  if (!best || !left) return `${progress} ${hopeless(state)}`;

  const { name, praise, remark } = standard(start, best);
  const finish = sum(spent, left);
  const stated = `T${name.slice(1)} is ${lengthText(best)}.`;
  const leaves = wayOn(state).length < left.moves ? ", by a way that leaves this view" : "";
  const sentences = isWon(play)
    ? [areEqual(finish, best) ? praise : stated, remark]
    : trail.length === 0
      ? [stated.replace(/\.$/, `${leaves}.`), remark]
      : areEqual(finish, best)
        ? [`Still on course for ${name}, ${lengthText(best)}${leaves}.`]
        : [`You can finish with ${lengthText(finish)}${leaves}; ${name} is ${lengthText(best)}.`];
  return [progress, ...sentences].join(" ").trim();
}
