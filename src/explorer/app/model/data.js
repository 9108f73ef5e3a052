// What decant wrote into the page. Every distance and best way is looked up here, never searched for.
//
// A state is a place in the figure, and may be a group. A record is a state that the page can tell of: first
// those of the figure, under the same numbers, then groups' members and the steps of a trace outside the view.
// -1 stands for no state, record or arc.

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
 * @typedef {(number | string)[]} PackedShape see `unpack` in graph/shapes.js
 * @typedef {{name: string, cost: number, kind: number, finishes?: boolean}} Move
 * @typedef {{moves: number, cost: number}} Length
 *
 * @typedef {object} PackedFigure
 * @property {number[]} bounds left, top, right and bottom
 * @property {number} spacing between neighbouring states
 * @property {boolean} linesApart lines, heads and names are fitted round the states
 * @property {boolean} allNamed every move has its name in the figure
 * @property {boolean} hasPictures in place of labels
 * @property {number[]} xs
 * @property {number[]} ys
 * @property {number[][]} outlines half the width, half the height, and the corner
 * @property {number[]} outlineOf each state's
 * @property {[number, string][]} labels of the states that are no dots
 * @property {number[][]} routes an arc, then its curves; the others run straight
 * @property {number[]} listed arcs that have no line, and are named inside their states
 * @property {PackedShape[]} backdrop
 * @property {[PackedShape, ...number[]][]} runs a shape, then each of its owners as a step from the last:
 *   0 for none, a state plus 1, or minus an arc less 1
 * @property {{state: number, word: string, dx: number, dy: number}[]} landmarks
 * @property {PackedShape[]} legend
 * @property {number[]} legendSize
 *
 * @typedef {object} Trace
 * @property {boolean} isUsers
 * @property {number} stem the steps before any loop
 * @property {number} [goal] the step that reaches one
 * @property {number} [detour] the first step that loses the best
 * @property {number[]} records the start, then one for each step
 * @property {number[]} places likewise
 * @property {number[]} arcs one for each step
 * @property {string[]} moves likewise
 *
 * @typedef {object} Colouring
 * @property {string} title
 * @property {string} tints a letter for each state, from `a`
 * @property {number[]} [scale] its least and greatest value
 * @property {{tint: number, name: string}[]} keys
 *
 * @typedef {object} Data
 * @property {number} precision units to a pixel of the figure
 * @property {string} font
 * @property {string} theme
 * @property {string[][]} palettes light and dark, by ink
 * @property {Record<string, number>} inks those that the page uses itself
 * @property {Look[]} looks
 *
 * @property {string} heading
 * @property {string} facts
 * @property {string} caption
 * @property {number} stateCount
 * @property {boolean} isExercise
 * @property {boolean} isWeighted
 * @property {boolean} isComplete nothing is unexplored
 * @property {boolean} isWhole the view leaves nothing out
 * @property {boolean} hasIds of a file's own
 * @property {boolean} hasBoards
 * @property {boolean} hasJugs
 * @property {boolean} labelsAreVariables
 * @property {number[]} [sizes] where each state is a group of others
 *
 * @property {"no goal" | "solved" | "unreachable" | "unknown"} outcome
 * @property {string} goal in words, if it has any
 * @property {string} reason for no solution
 * @property {Length & {isProven: boolean}} [best]
 *
 * @property {number[]} degrees each state's number of arcs, which are in order of the state that they leave
 * @property {number[]} strides each arc's head less its tail
 * @property {number[]} moveOf each arc's
 * @property {Move[]} moves
 * @property {boolean} hasGoalMoves a goal counts only when a move that `finishes` enters it
 * @property {{kind: number, name: string, ink: number}[]} kinds
 * @property {number[]} [counts] of the transitions that an arc between groups stands for
 * @property {number[]} [allOut] each state's moves, in the view or not
 * @property {number[]} [allIn]
 *
 * @property {(number | string)[]} ids each record's, as are the next fields
 * @property {string[]} labels
 * @property {number[]} roles
 * @property {number[]} fromStart
 * @property {number[]} [toGoal] -1 where no way is known
 * @property {number[]} [costFromStart]
 * @property {number[]} [costToGoal]
 * @property {number[]} [mayBeNearer] the unexplored part may hold a better way from the start
 * @property {number[]} [mayGoBetter] or to a goal
 * @property {number[][]} [variables] a name and a value for each
 * @property {number[][]} [pictures] their parts
 * @property {number[]} places of the records that are no states of the figure: their groups
 * @property {string[]} [names]
 * @property {(number | string)[][]} [values] kind, text, then a name and a value for each part
 * @property {PackedShape[]} [parts]
 * @property {number[]} [pictureSize]
 *
 * @property {number[]} [arrivals] each state's last arc on its best way from the start
 * @property {number[]} [departures] its first arc on the best way to a goal
 * @property {Trace[]} traces
 *
 * @property {number[]} depths each state's layer of the search
 * @property {number[][]} tintInks strong and pale
 * @property {number} scaleSteps the first tints, which form a scale
 * @property {Colouring} byDepth
 * @property {Colouring} [byGoal]
 * @property {Colouring[]} byVariables
 *
 * @property {PackedFigure} figure
 * @property {boolean} figureTells the solution
 * @property {PackedFigure} [unsolved] one that does not
 */

/** @type {Data} */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

export const Role = {
  start: 1,
  goal: 2,
  solution: 4,
  frontier: 8,
  deadEnd: 16,
  trap: 32,
  cycle: 64,
  end: 128,
};

/**
 * @param {number} record
 * @param {number} role
 */
export const has = (record, role) => (data.roles[record] & role) !== 0;
