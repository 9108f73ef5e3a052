// Joins the parts, and switches between exploring, watching the solution and playing.
import { addControls, fillHeader } from "./controls.js";
import { data, head, stateCount, tail, wayOn, wayTo } from "./data.js";
import { element } from "./dom.js";
import { Game } from "./game.js";
import { watchKeys, watchPointers } from "./gestures.js";
import { Inspector } from "./inspector.js";
import { Playback } from "./playback.js";
import { watchSearch } from "./search.js";
import { Stage } from "./stage.js";
import { Theme } from "./theme.js";

const MODES = ["explore", "solution", "game"];
const LINK_PREFIX = "#state=";

fillHeader();
const pageTheme = new Theme();
const pageStage = new Stage(element("graph", HTMLCanvasElement), pageTheme);
const pageInspector = new Inspector(pageTheme);
const playback = new Playback(showState);
const game = new Game(pageInspector, showState);
let mode = "explore";

/**
 * @param {number} state or -1
 * @param {number[]} behind
 * @param {number[]} ahead
 */
function showState(state, behind, ahead) {
  pageInspector.show(state, mode !== "explore");
  pageStage.show({ state, behind, ahead });
  if (state >= 0) pageStage.bringIntoView(state);
}

/** @param {number} state or -1 */
function select(state) {
  const tellsWays = state >= 0 && pageInspector.revealed && !data.sizes;
  showState(state, tellsWays ? wayTo(state) : [], tellsWays ? wayOn(state) : []);
  pageInspector.listMoves(
    (arc) => select(head(arc)),
    (arc) => select(tail(arc)),
  );
  const fragment = state < 0 ? "" : LINK_PREFIX + encodeURIComponent(data.ids[state]);
  if (fragment !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + fragment);
}

/**
 * @param {string} next
 * @param {number} state to select, when exploring
 */
function setMode(next, state = pageInspector.state) {
  mode = next;
  playback.pause();
  if (pageStage.unsolved !== (mode === "game")) pageStage.repaint();
  pageStage.unsolved = mode === "game";
  for (const name of MODES) element(`mode-${name}`).ariaPressed = String(name === mode);
  for (const part of document.querySelectorAll("[data-mode]"))
    if (part instanceof HTMLElement) part.hidden = !part.dataset.mode?.includes(mode);
  if (pageInspector.revealed) element("reveal-row").hidden = true;
  if (mode === "explore") select(state);
  if (mode === "solution") playback.open(pageInspector.revealed);
  if (mode === "game") game.open();
}

/** @param {number} state or -1 */
function chooseOnGraph(state) {
  if (mode === "game") game.moveTo(state);
  else if (state >= 0 || mode === "explore") setMode("explore", state);
}

function followLink() {
  setMode(
    "explore",
    data.ids.findIndex((id) => LINK_PREFIX + encodeURIComponent(id) === location.hash),
  );
}

addControls(pageStage);
watchPointers(pageStage, chooseOnGraph);
watchKeys(pageStage, chooseOnGraph);
watchSearch(pageStage, select);
element("modes").hidden = stateCount === 0;
for (const name of MODES) element(`mode-${name}`).addEventListener("click", () => setMode(name));
element("reveal").addEventListener("click", () => {
  pageInspector.revealed = true;
  setMode(mode, pageInspector.state < 0 ? data.start : pageInspector.state);
});
addEventListener("hashchange", followLink);
followLink();
pageStage.repaint();
