// Joins the parts, and switches between exploring, watching and playing.
import { fullFigure, unsolvedFigure } from "./graph/figure.js";
import { ZOOM_STEP, watchKeys, watchPointers } from "./graph/gestures.js";
import { Stage } from "./graph/stage.js";
import { data } from "./model/data.js";
import { hasGroups } from "./model/graph.js";
import { verdict } from "./model/words.js";
import { Card } from "./panel/card.js";
import { element, say } from "./panel/dom.js";
import { Explore } from "./panel/explore.js";
import { films } from "./panel/films.js";
import { Finder } from "./panel/finder.js";
import { Game } from "./panel/game.js";
import { Legend } from "./panel/legend.js";
import { MovesOut } from "./panel/moves.js";
import { Playback } from "./panel/playback.js";
import { currentPlace, keepPlace } from "./places.js";
import { theme } from "./theme.js";

/** @typedef {import("./places.js").Place} Place */

export class Page {
  stage = new Stage(element("graph"));
  moves = new MovesOut();
  card = new Card((point, reach) => this.moves.pickPiece(point, reach));

  #modes = { explore: new Explore(this), watch: new Playback(this), game: new Game(this) };
  #legend = new Legend(this.stage);
  #finder = new Finder((record) => this.#modes.explore.select(record));
  #place = currentPlace().place;

  constructor() {
    this.#fillHeader();
    this.#watchControls();
    const pick = (/** @type {{state: number, arc: number}} */ picked) =>
      this.#modes[this.#place.mode].pick(picked);
    watchPointers(this.stage, pick);
    watchKeys(this.stage, pick);
    theme.addEventListener("change", () => this.#show());
    addEventListener("popstate", () => this.#followHistory());
    this.#followHistory();
    this.#legend.openIfRoom();
  }

  /** @param {Partial<Place>} changes */
  go(changes) {
    const place = { ...this.#place, ...changes };
    if (JSON.stringify(place) === JSON.stringify(this.#place)) return;
    keepPlace((this.#place = place));
    say("notice", "");
    this.#show();
    for (const id of ["body", "state"]) element(id).scrollTop = 0;
  }

  #followHistory() {
    const { place, notice } = currentPlace(this.#place);
    this.#place = place;
    say("notice", notice);
    this.#show();
  }

  #fillHeader() {
    element("heading").textContent = data.heading || "State graph";
    say("facts", data.facts);
    say("caption", data.caption);
    say("verdict", data.isExercise ? "" : verdict);
    element("modes").hidden = data.stateCount === 0;
    element("mode-game").hidden = hasGroups;
    if (data.outcome === "no goal") element("mode-watch").textContent = "Watch";
  }

  #watchControls() {
    const { stage } = this;
    const clicks = {
      "mode-explore": () => this.go({ mode: "explore" }),
      "mode-watch": () => this.go({ mode: "watch" }),
      "mode-game": () => this.go({ mode: "game" }),
      "play-here": () => this.go({ mode: "game", start: this.#place.record, trail: [] }),
      "zoom-in": () => stage.zoomBy(ZOOM_STEP),
      "zoom-out": () => stage.zoomBy(1 / ZOOM_STEP),
      fit: () => stage.fit(),
      theme: () => theme.toggle(),
      reveal: () => {
        this.card.isRevealed = true;
        this.#show();
      },
    };
    for (const [id, action] of Object.entries(clicks)) element(id).addEventListener("click", action);
    element("search").addEventListener("input", () => stage.show({ found: this.#finder.places }));
  }

  #show() {
    const { mode, film } = this.#place;
    this.#modes.watch.pause();
    document.body.className = mode;
    for (const name of Object.keys(this.#modes)) element(`mode-${name}`).ariaPressed = String(name === mode);
    element("theme").textContent = theme.isDark ? "Light" : "Dark";
    element("reveal").hidden = this.card.isRevealed;

    const isSearch = mode === "watch" && films[film].isSearch;
    const figure = mode === "game" || isSearch ? unsolvedFigure() : fullFigure;
    document.body.classList.toggle("veiled", mode === "game" && !figure);
    this.stage.use(figure ?? fullFigure);
    if (!isSearch) this.stage.narrow({ depth: Infinity });
    this.stage.show({ found: mode === "explore" ? this.#finder.places : [] });
    this.#legend.show(mode === "game");
    this.#modes[mode].show(this.#place);
  }
}

new Page();
