// What the state at hand is: its picture, label, roles, distances and variables.
import { pictureOf } from "../graph/pictures.js";
import { data } from "../model/data.js";
import { isGroup } from "../model/graph.js";
import { hasTable, rowsOf, variablesOf } from "../model/values.js";
import { fromStartText, grouped, idText, labelOf, roleNames, toGoalText } from "../model/words.js";
import { Board } from "./board.js";
import { create, element, say } from "./dom.js";

/**
 * @param {number} record
 * @param {boolean} isRevealed
 */
function distancesOf(record, isRevealed) {
  if (isGroup(record)) return [["", "States in this group", grouped(data.sizes?.[record] ?? 0)]];
  if (!isRevealed) return [];
  const from = [["behind", "From the start", fromStartText(record)]];
  return data.outcome === "no goal" ? from : [...from, ["ahead", "To a goal", toGoalText(record)]];
}

/**
 * @param {number} record
 * @param {number} before a record to tell its changes from, or -1
 */
function tableRows(record, before) {
  const old = new Map(rowsOf(variablesOf(before)).map(({ path, text }) => [path, text]));
  return rowsOf(variablesOf(record)).map(({ path, text }) => {
    const name = Object.assign(create("th", "", path), { scope: "row" });
    const isChanged = old.size > 0 && old.get(path) !== text;
    return create("tr", "", name, create("td", "", isChanged ? create("mark", "", text) : text));
  });
}

export class Card {
  /** Whether distances and ways may be told. */
  isRevealed = !data.isExercise;

  /** @param {ConstructorParameters<typeof Board>[0]} tap */
  constructor(tap) {
    this.board = new Board(tap);
  }

  /**
   * @param {number} record or -1
   * @param {number} before the record that a move has just led from, or -1
   */
  show(record, before = -1) {
    element("state").hidden = record < 0;
    this.board.show(record, before >= 0);
    if (record < 0) return;
    const isTable = hasTable(record);
    const hasPicture = pictureOf(record).length > 0;
    const isToldOtherwise =
      (isTable && data.labelsAreVariables) || (hasPicture && labelOf(record).includes("\n"));
    element("state").classList.toggle("pictured", hasPicture);
    say("label", isToldOtherwise ? "" : labelOf(record));
    say("marks", [idText(record), ...roleNames(record)].join(" · "));
    element("distances").replaceChildren(
      ...distancesOf(record, this.isRevealed).flatMap(([way, name, value]) => [
        create("dt", data.sizes ? "" : `line ${way}`, name),
        create("dd", "", value),
      ]),
    );
    element("variables").hidden = !isTable;
    element("variables").replaceChildren(...(isTable ? tableRows(record, before) : []));
  }
}
