// States, arcs, and the best ways among them.
import { Role, data, has } from "./data.js";

/**
 * @param {number} first
 * @param {number} end
 */
export const range = (first, end) => Array.from({ length: end - first }, (_, i) => first + i);

export const states = range(0, data.stateCount);
export const starts = states.filter((state) => has(state, Role.start));
export const arcCount = data.strides.length;
export const hasGroups = data.sizes !== undefined;

const tails = new Uint32Array(arcCount);
const firstArcs = [0];
for (const state of states) {
  firstArcs.push(firstArcs[state] + data.degrees[state]);
  tails.fill(state, firstArcs[state], firstArcs[state + 1]);
}

/** @param {number} arc */
export const tail = (arc) => tails[arc];
/** @param {number} arc */
export const head = (arc) => tails[arc] + data.strides[arc];
/** @param {number} arc */
export const moveOf = (arc) => data.moves[data.moveOf[arc]];
/** @param {number} state */
export const arcsOut = (state) => (state < 0 ? [] : range(firstArcs[state], firstArcs[state + 1]));

/** @param {number} state */
export function arcsIn(state) {
  const arcs = [];
  for (let arc = 0; arc < arcCount; arc++) if (head(arc) === state) arcs.push(arc);
  return arcs;
}

/** @param {number} record */
export const isGroup = (record) => hasGroups && record < data.stateCount;

/**
 * The state of the figure that stands for a record.
 * @param {number} record
 */
export const placeOf = (record) =>
  record < data.stateCount ? record : data.places[record - data.stateCount];

/** The records that are in the view and are no groups. */
export const members = hasGroups
  ? range(data.stateCount, data.labels.length).filter((record) => placeOf(record) >= 0)
  : states;

/** @param {number} record */
export const fromStart = (record) => ({
  moves: data.fromStart[record],
  cost: data.costFromStart?.[record] ?? 0,
});

/**
 * None where no way is known.
 * @param {number} record
 */
export function toGoal(record) {
  const moves = data.toGoal?.[record] ?? -1;
  return moves < 0 ? undefined : { moves, cost: data.costToGoal?.[record] ?? 0 };
}

/**
 * The best way from the start, as far back as the view has it.
 * @param {number} state
 */
export function wayTo(state) {
  const arcs = [];
  for (let arc = data.arrivals?.[state] ?? -1; arc >= 0; arc = data.arrivals?.[tail(arc)] ?? -1)
    arcs.push(arc);
  return arcs.reverse();
}

/**
 * The best way to a goal, as far as the view has it.
 * @param {number} state
 */
export function wayOn(state) {
  const arcs = [];
  const moves = toGoal(state)?.moves ?? 0;
  let arc = data.departures?.[state] ?? -1;
  for (; arc >= 0 && arcs.length < moves; arc = data.departures?.[head(arc)] ?? -1) arcs.push(arc);
  return arcs;
}
