// Patterns of amounts, as sources/jugs/jug_pattern.cpp reads them: `0,6`, `_,6`, `6`, `has=2,3` and `total=9`.
import { members } from "../model/graph.js";
import { variablesOf } from "../model/values.js";
import { counted } from "../model/words.js";
import { Slip } from "./slip.js";

/** Amounts have fewer decimals than this, so a sum of them is this near to its true value. */
const TOLERANCE = 1e-9;
const AMOUNT = String.raw`(?:_|\d*\.?\d+)(?:\s*[a-zℓ]+)?`;
const FORM = new RegExp(
  String.raw`^(?:(total|has)\s*=\s*)?[(\[]?\s*(${AMOUNT}(?:[\s,]+${AMOUNT})*)\s*[)\]]?$`,
  "i",
);

/** @param {number} record */
const amountsOf = (record) => variablesOf(record).map(({ value }) => Number(value.text));

/**
 * @param {string} term
 * @returns {((record: number) => boolean) | undefined}
 */
export function jugTest(term) {
  const [, word, list] = term.match(FORM) ?? [];
  if (!list) return undefined;
  const wanted = (list.match(/_|\d*\.?\d+/g) ?? []).map(Number);
  const jugs = amountsOf(members[0]).length;
  const form = word?.toLowerCase() ?? (wanted.length === 1 && jugs > 1 ? "has" : "each");
  const fits = form === "has" ? wanted.length <= jugs : wanted.length === (form === "total" ? 1 : jugs);
  if (!fits) throw new Slip(`${term} has ${counted(wanted.length, "amount")} for ${counted(jugs, "jug")}.`);
  return (record) => {
    const amounts = amountsOf(record);
    if (form === "total")
      return Math.abs(amounts.reduce((sum, amount) => sum + amount) - wanted[0]) < TOLERANCE;
    if (form === "each")
      return wanted.every((amount, jug) => Number.isNaN(amount) || amount === amounts[jug]);
    return wanted.every((amount) => amounts.includes(amount) && amounts.splice(amounts.indexOf(amount), 1));
  };
}
