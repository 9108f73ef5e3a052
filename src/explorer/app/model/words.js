// How the page words what it knows, and no more than it knows.
import { Role, data, has } from "./data.js";
import { fromStart, isGroup, moveOf, toGoal } from "./graph.js";
import { changes, hasTable } from "./values.js";

/** Past this, a sum of costs shows only the error of floating point. */
const COST_DIGITS = 14;
const LONGEST_SHORT_LABEL = 24;

/** @param {number} number */
export const grouped = (number) => number.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {import("./data.js").Length} length */
export function lengthText({ moves, cost }) {
  const text = counted(moves, "move");
  return data.isWeighted ? `cost ${Number(cost.toPrecision(COST_DIGITS))} in ${text}` : text;
}

/**
 * The label without the sign with which TLC begins each line.
 * @param {number} record
 */
export const labelOf = (record) => data.labels[record].replace(/^\/\\ /gm, "");
/** @param {number} record */
export const oneLine = (record) => labelOf(record).replace(/\n\s*/g, " / ");
/** @param {number} record */
export const idText = (record) => `${isGroup(record) ? "group " : "@"}${data.ids[record]}`;

/** @param {number} arc */
export function moveText(arc) {
  const { name, cost } = moveOf(arc);
  const count = data.counts?.[arc] ?? 1;
  return (
    (name || "move") + (data.isWeighted ? ` (cost ${cost})` : "") + (count > 1 ? ` ×${grouped(count)}` : "")
  );
}

/**
 * A line for each thing that differs from one record to the next, or none where its label says it better.
 * @param {number} before
 * @param {number} after
 */
export function changeLines(before, after) {
  if (before === after) return ["no change"];
  const isOwnName = !data.labelsAreVariables && data.labels[after].length <= LONGEST_SHORT_LABEL;
  return hasTable(after) && !isOwnName
    ? changes(before, after).map(({ path, text }) => `${path}: ${text}`)
    : [];
}

/** @param {number} record */
export function roleNames(record) {
  const names = {
    [Role.start]: isGroup(record) ? "holds a start" : "start",
    [Role.goal]: data.hasGoalMoves ? "where a goal move leads" : isGroup(record) ? "holds a goal" : "goal",
    [Role.frontier]: "frontier: not explored",
    [Role.deadEnd]: "dead end",
  };
  return Object.entries(names).flatMap(([role, name]) => (has(record, Number(role)) ? [name] : []));
}

/** @param {number} record */
export const fromStartText = (record) =>
  lengthText(fromStart(record)) + (data.mayBeNearer?.[record] ? ", the best found" : "");

/** @param {number} record */
export function toGoalText(record) {
  const [way, isOpen] = [toGoal(record), data.mayGoBetter?.[record]];
  if (!way) return isOpen ? "none found" : "no goal can be reached";
  return lengthText(way) + (isOpen ? ", the best found" : "");
}

/** Empty unless a goal was given and not reached. */
export const verdict =
  data.reason && `No solution${data.outcome === "unknown" ? " found" : ""}: ${data.reason}.`;
