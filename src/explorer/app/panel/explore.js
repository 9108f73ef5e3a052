// The mode for looking round: a state, its moves, its best ways, and a group's members.
import { data } from "../model/data.js";
import {
  arcsIn,
  arcsOut,
  fromStart,
  hasGroups,
  head,
  members,
  placeOf,
  tail,
  wayOn,
  wayTo,
} from "../model/graph.js";
import { counted, grouped } from "../model/words.js";
import { element, listChoices, say } from "./dom.js";
import { listMovesIn, moveContent } from "./moves.js";
import { tellApart } from "./state-list.js";

/** A picture for each step takes time, and few are in sight at first. */
const FIRST_STEPS = 12;

export class Explore {
  /** @param {import("../main.js").Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("../places.js").Place} place */
  show({ record, before }) {
    const { stage, card, moves } = this.page;
    const state = placeOf(record);
    const tellsWays = card.isRevealed && state >= 0;
    const [behind, into] = [tellsWays ? wayTo(state) : [], state < 0 ? [] : arcsIn(state)];
    stage.show({ state, behind, ahead: tellsWays ? wayOn(state) : [], own: [...arcsOut(state), ...into] });
    card.show(record, before);
    moves.show(state, (arc) => this.select(head(arc), state));
    element("invitation").hidden = record >= 0;
    element("in").hidden = state < 0;
    element("play-here").hidden = state < 0 || hasGroups;
    listMovesIn(state, into, (arc) => this.select(tail(arc), state));
    this.#listWay(state, tellsWays && !hasGroups ? behind : undefined);
    this.#listMembers(state);
  }

  /**
   * @param {number} record or -1
   * @param {number} before
   */
  select(record, before = -1) {
    this.page.go({ mode: "explore", record, before });
  }

  /** @param {{state: number, arc: number}} picked */
  pick({ state, arc }) {
    this.select(state, arc < 0 ? -1 : this.page.stage.highlight.state);
  }

  /**
   * @param {number} state
   * @param {number[]} [arcs] none if the way may not be told
   */
  #listWay(state, arcs) {
    const steps = arcs ? fromStart(state).moves : 0;
    element("way-section").hidden = steps === 0;
    const outside = steps - (arcs?.length ?? 0);
    say("way-heading", `Way from the start (${counted(steps, "step")})`);
    say(
      "way-note",
      outside
        ? `Step ${grouped(outside)} lies outside this view, so the list leaves out the way up to there.`
        : "",
    );
    element("way").style.counterReset = `step ${outside}`;
    listChoices(
      element("way"),
      arcs ?? [],
      moveContent,
      (arc) => this.select(head(arc), tail(arc)),
      FIRST_STEPS,
    );
  }

  /** @param {number} group */
  #listMembers(group) {
    element("members-section").hidden = !hasGroups || group < 0;
    if (!hasGroups || group < 0) return;
    const [listed, size] = [members.filter((record) => placeOf(record) === group), data.sizes?.[group] ?? 0];
    say(
      "members-heading",
      `States of the group (${listed.length < size ? `${grouped(listed.length)} of ` : ""}${grouped(size)})`,
    );
    listChoices(element("members"), listed, tellApart(listed), (record) => this.select(record));
  }
}
