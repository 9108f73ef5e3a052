// Lights up ways through the graph, and rings the state at hand.
import { head, tail, xOf, yOf } from "./data.js";
import { linkPaths, stateSizes, stepMarks } from "./graph-layer.js";
import { paintShape, tracePath } from "./shapes.js";

/**
 * @typedef {object} Highlight
 * @property {number} state the state at hand, or -1
 * @property {number[]} behind arcs that lead to it
 * @property {number[]} ahead arcs that lead on from it
 * @property {number[]} found states that a search matches
 */

/**
 * @param {CanvasRenderingContext2D} context
 * @param {import("./shapes.js").Lens} lens
 * @param {number} state
 * @param {number} margin
 */
function traceState(context, { zoom, x, y, marks }, state, margin) {
  const [width, height] = stateSizes[state].map((half) => half * marks + margin);
  context.roundRect(
    xOf(state) * zoom + x - width,
    yOf(state) * zoom + y - height,
    2 * width,
    2 * height,
    width === height ? width : Math.min(height, 12),
  );
}

/**
 * @param {CanvasRenderingContext2D} context a layer of its own
 * @param {import("./shapes.js").Lens} lens
 * @param {import("./theme.js").Theme} theme
 * @param {Highlight} highlight
 * @param {boolean} unsolved whether the layer below leaves out the solution
 */
export function paintHighlight(context, lens, theme, { state, behind, ahead, found }, unsolved) {
  /**
   * @param {string} colour
   * @param {number} width
   * @param {number[]} dash
   */
  const stroke = (colour, width, dash = []) => {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  };
  const width = Math.max(3, 4.5 * Math.min(lens.marks, 1.3));
  context.lineCap = context.lineJoin = "round";
  for (const arcs of [ahead, behind]) {
    context.beginPath();
    for (const arc of arcs) for (const path of linkPaths[arc >> 1]) tracePath(context, path, lens);
    stroke(theme.colour("page"), width + 3);
    if (arcs === behind) stroke(theme.colour("blue"), width);
    else stroke(theme.colour("purple"), width, [0.1, width * 1.6]);
  }

  // The states and marks on those ways show through from the layer below.
  context.globalCompositeOperation = "destination-out";
  context.beginPath();
  for (const each of new Set([...behind, ...ahead].flatMap((arc) => [tail(arc), head(arc)])))
    if (stateSizes[each][0] * lens.marks > 3) traceState(context, lens, each, 1);
  context.fill();
  context.lineWidth = 1;
  context.setLineDash([]);
  if (!unsolved && stepMarks.length < 2000) for (const mark of stepMarks) paintShape(context, mark, lens);
  context.globalCompositeOperation = "source-over";

  context.beginPath();
  for (const each of found) traceState(context, lens, each, 3);
  stroke(theme.colour("amber"), 2.5);
  if (state < 0) return;
  context.beginPath();
  traceState(context, lens, state, 5);
  stroke(theme.colour("page"), 6);
  stroke(theme.colour("blue"), 3.5);
}
