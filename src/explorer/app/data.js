// The graph as decant wrote it. Every distance and best way is looked up here, never searched for.

/**
 * @typedef {object} Look
 * @property {number} fill an ink; 0 is none
 * @property {number} stroke
 * @property {number} width
 * @property {string} dash
 * @property {number} opacity
 * @property {number} size
 * @property {boolean} bold
 * @property {number} anchor
 *
 * @typedef {(number | string)[]} PackedShape see `unpack` in shapes.js
 * @typedef {{top: number, bottom: number, shapes: PackedShape[]}} Section
 * @typedef {{name: string, cost: number, ink: number}} Move
 *
 * @typedef {object} Data
 * @property {number} precision units to a pixel of the figure
 * @property {string} heading
 * @property {string} facts
 * @property {string} caption
 * @property {string} verdict
 * @property {string} reason
 * @property {string} font
 * @property {string} theme
 * @property {boolean} exercise
 * @property {boolean} weighted
 * @property {boolean} complete
 * @property {boolean} hasGoal
 * @property {string[][]} palettes light and dark, by ink
 * @property {[string, number][]} inks the names of those that the page uses itself
 * @property {Look[]} looks
 * @property {number} width
 * @property {number} spacing between neighbouring states
 * @property {boolean} allLabelled
 * @property {boolean} allNamed every move has its name in the figure
 * @property {boolean} linesApart each line ends at the outlines of its states, in an arrowhead if it needs one
 * @property {Section} graph
 * @property {Section} legend
 * @property {PackedShape[]} routes whole lines, where the figure paints only part, or paints them for another link
 * @property {(number | string)[]} ids
 * @property {string[]} labels
 * @property {number[]} xs
 * @property {number[]} ys
 * @property {number[]} marks bits: start, goal, frontier, dead end
 * @property {number[]} fromStart
 * @property {number[]} [sizes] where each state is a group of others
 * @property {number[]} toGoal -1 where none can be reached
 * @property {number[]} [costFromStart]
 * @property {number[]} [costToGoal]
 * @property {number[]} links four numbers each: from, to less from, move, move back or -1
 * @property {Move[]} moves
 * @property {{name: string, ink: number}[]} kinds
 * @property {number[]} steps the links that the figure shows as the solution
 * @property {number[]} [goalMoves] if given, a goal counts only when one of these moves enters it
 * @property {number[]} arrivals each state's last arc on its best way from the start, or -1
 * @property {number[]} departures its first arc on the best way to a goal, or -1
 * @property {number} start where the solution begins, or -1 if the view leaves that out
 * @property {number[][]} [pictures] each state's parts
 * @property {PackedShape[]} [parts]
 * @property {number[]} [pictureSize]
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
export const inks = Object.fromEntries(data.inks);
export const stateCount = data.labels.length;
export const linkCount = data.links.length / 4;

/** @param {number} state */
export const xOf = (state) => data.xs[state] / data.precision;
/** @param {number} state */
export const yOf = (state) => data.ys[state] / data.precision;
/** @param {number} state */
export const isGoal = (state) => (data.marks[state] & 2) !== 0;
/** @param {number} state */
export const markNames = (state) =>
  ["start", "goal", "frontier: not explored", "dead end"].filter((_, bit) => data.marks[state] & (1 << bit));
/** @param {number} state */
export const shortLabel = (state) => data.labels[state].replace(/\n/g, " / ");

// An arc is one transition: twice its link's number, plus one if it runs back along the link.

/** @param {number} arc */
export const tail = (arc) => data.links[4 * (arc >> 1)] + (arc & 1) * data.links[4 * (arc >> 1) + 1];
/** @param {number} arc */
export const head = (arc) => tail(arc ^ 1);
/**
 * @param {number} arc
 * @returns {Move | undefined} none for the way back along a one-way link
 */
export const moveOf = (arc) => data.moves[data.links[4 * (arc >> 1) + 2 + (arc & 1)]];

/** @param {number} arc */
export function moveText(arc) {
  const move = moveOf(arc);
  return (move?.name || "move") + (data.weighted ? ` (cost ${move?.cost})` : "");
}

/** @param {(arc: number) => boolean} test */
export function arcsWhere(test) {
  const arcs = [];
  for (let arc = 0; arc < 2 * linkCount; arc++) if (test(arc) && moveOf(arc)) arcs.push(arc);
  return arcs;
}

/** @param {number} state */
export function wayTo(state) {
  const arcs = [];
  for (let arc = data.arrivals[state]; arc >= 0; arc = data.arrivals[tail(arc)]) arcs.push(arc);
  return arcs.reverse();
}

/** @param {number} state */
export function wayOn(state) {
  const arcs = [];
  for (
    let at = state;
    arcs.length < data.toGoal[state] && data.departures[at] >= 0;
    at = head(data.departures[at])
  )
    arcs.push(data.departures[at]);
  return arcs;
}

/**
 * @param {number} moves
 * @param {number} [cost]
 */
export function lengthText(moves, cost) {
  const text = `${moves.toLocaleString("en")} ${moves === 1 ? "move" : "moves"}`;
  return data.weighted ? `cost ${Number(cost?.toPrecision(15))} in ${text}` : text;
}
