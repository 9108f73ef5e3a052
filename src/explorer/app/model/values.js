// A state's variables, and what a move changes in them.
import { data } from "./data.js";

/** In the order of the C++ enum. */
export const Kind = { word: 0, number: 1, truth: 2, sequence: 3, record: 4, set: 5 };

/**
 * @typedef {{kind: number, text: string, parts: Variable[]}} Value
 * @typedef {{name: string, value: Value}} Variable
 * @typedef {{path: string, text: string}} Entry
 */

const LONGEST_WHOLE_SET = 32;
const ABSENT = "(none)";

/** @type {Value[]} */
const unpacked = [];

/**
 * Equal values are one object.
 * @param {(number | string)[]} row
 * @returns {Variable[]}
 */
function unpackRow(row) {
  const variables = [];
  for (let i = 0; i < row.length; i += 2) {
    const number = Number(row[i + 1]);
    if (!unpacked[number]) {
      const [kind, text, ...parts] = data.values?.[number] ?? [];
      unpacked[number] = { kind: Number(kind), text: String(text), parts: unpackRow(parts) };
    }
    variables.push({ name: data.names?.[Number(row[i])] ?? "", value: unpacked[number] });
  }
  return variables;
}

/** @param {number} record */
export const variablesOf = (record) => unpackRow(data.variables?.[record] ?? []);
/** @param {Value} value */
export const isCompound = (value) => value.kind >= Kind.sequence;
/** @param {string} text */
export const isIdentifier = (text) => /^(?!\d)[\w\u0080-\uffff]+$/.test(text);
/** @param {Value | undefined} value */
const shown = (value) => (value ? value.text || '""' : ABSENT);

/**
 * @param {string} whole
 * @param {string} part
 */
const pathTo = (whole, part) =>
  !whole ? part : isIdentifier(part) ? `${whole}.${part}` : `${whole}[${part}]`;

/**
 * Whether the variables say more than the label, which a state that is no record does not.
 * @param {number} record
 */
export function hasTable(record) {
  const variables = variablesOf(record);
  return variables.length > 1 || (variables.length === 1 && variables[0].name !== "state");
}

/**
 * A row for each variable, and for each field of one that is a record.
 * @param {Variable[]} variables
 * @returns {Entry[]}
 */
export const rowsOf = (variables, whole = "") =>
  variables.flatMap(({ name, value }) =>
    value.kind === Kind.record && value.parts.length > 0
      ? rowsOf(value.parts, pathTo(whole, name))
      : [{ path: pathTo(whole, name), text: shown(value) }],
  );

/**
 * In a long set, the one member that came or went would be lost among the rest.
 * @param {Value} before
 * @param {Value} after
 */
function membersChanged(before, after) {
  /** @type {(set: Value, other: Value) => string} */
  const own = (set, other) =>
    set.parts
      .filter(({ value }) => !other.parts.some((part) => part.value === value))
      .map(({ value }) => shown(value))
      .join(", ");
  const [gained, lost] = [own(after, before), own(before, after)];
  return [gained && `gains ${gained}`, lost && `loses ${lost}`].filter(Boolean).join("; ");
}

/**
 * The innermost paths that differ. A sequence changes whole when its length does.
 * @param {Variable[]} before
 * @param {Variable[]} after
 * @returns {Entry[]}
 */
function changesIn(before, after, whole = "") {
  const [olds, news] = [before, after].map((all) => new Map(all.map(({ name, value }) => [name, value])));
  return [...new Set([...news.keys(), ...olds.keys()])].flatMap((name) => {
    const [old, now, path] = [olds.get(name), news.get(name), pathTo(whole, name)];
    if (old === now) return [];
    if (old && old.kind === now?.kind) {
      if (old.kind === Kind.record || (old.kind === Kind.sequence && old.parts.length === now.parts.length))
        return changesIn(old.parts, now.parts, path);
      const isLongSet =
        old.kind === Kind.set && Math.max(old.text.length, now.text.length) > LONGEST_WHOLE_SET;
      const text = isLongSet && membersChanged(old, now);
      if (text) return [{ path, text }];
    }
    return [{ path, text: `${shown(old)} → ${shown(now)}` }];
  });
}

/**
 * @param {number} before a record
 * @param {number} after
 */
export const changes = (before, after) => changesIn(variablesOf(before), variablesOf(after));
