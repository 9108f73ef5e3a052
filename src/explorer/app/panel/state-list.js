// How a list shows states.
import { pictureOf } from "../graph/pictures.js";
import { data } from "../model/data.js";
import { hasTable, rowsOf, variablesOf } from "../model/values.js";
import { idText, oneLine } from "../model/words.js";
import { thumbnail } from "./board.js";
import { create } from "./dom.js";

const STATES_COMPARED = 500;

/**
 * Shows each of some records by its board, by the variables in which they differ, or by its label.
 * @param {number[]} records
 * @returns {(record: number) => Node[]}
 */
export function tellApart(records) {
  const rowTexts = (/** @type {number} */ record) =>
    rowsOf(variablesOf(record)).map(({ path, text }) => `${path} = ${text}`);
  const compared =
    records.length > 1 && data.labelsAreVariables ? records.slice(0, STATES_COMPARED).map(rowTexts) : [];
  const shared = new Set(compared[0]?.filter((row) => compared.every((rows) => rows.includes(row))));
  const content = (/** @type {number} */ record) => {
    if (data.hasBoards && pictureOf(record).length > 0) return thumbnail(pictureOf(record), oneLine(record));
    const own =
      data.labelsAreVariables && hasTable(record) ? rowTexts(record).filter((row) => !shared.has(row)) : [];
    return create("span", "", own.join(", ") || oneLine(record) || '""');
  };
  return (record) => [Object.assign(content(record), { title: idText(record) })];
}
