// Typed values and paths, as core/values reads and compares them.
import { Kind, isCompound, isIdentifier } from "../model/values.js";

/** @typedef {import("../model/values.js").Value} Value */
/** @typedef {import("../model/values.js").Variable} Variable */
/** @typedef {{name: string, mayBeVariable: boolean}[]} Path */

const LONGEST_INTERVAL = 1000;
/** Open, close, separator, the arrow after a key, and the kind without keys, if there is one. */
const BRACKETS = /** @type {const} */ ([
  ["<<", ">>", ",", "", Kind.sequence],
  ["[", "]", ",", "|->", Kind.sequence],
  ["(", ")", "@@", ":>", Kind.word],
  ["(", ")", ",", "=", Kind.sequence],
  ["{", "}", ",", ":", Kind.word],
  ["{", "}", ",", "=", Kind.set],
]);

/** @param {string} text */
export const isNumber = (text) => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text);

/**
 * The characters of a text that is one string in quotes.
 * @param {string} text
 */
export const unquoted = (text) =>
  /^(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')$/s.test(text)
    ? text.slice(1, -1).replace(/\\(["'\\n])/g, (_, c) => (c === "n" ? "\n" : c))
    : undefined;

/**
 * Splits at a mark outside all quotes and brackets. None if one of those has no partner.
 * @param {string} text
 * @param {string} mark
 */
function splitOutside(text, mark) {
  const parts = [""];
  let depth = 0;
  for (let at = 0; at < text.length;) {
    const isMark = depth === 0 && text.startsWith(mark, at);
    const piece = isMark ? mark : (text.slice(at).match(/^(?:"(?:[^"\\]|\\.)*"|<<|>>|.)/s)?.[0] ?? "");
    at += piece.length;
    if (isMark) parts.push("");
    else parts[parts.length - 1] += piece;
    if (["(", "[", "{", "<<"].includes(piece)) depth++;
    if (piece === '"' || ([")", "]", "}", ">>"].includes(piece) && depth-- === 0)) return undefined;
  }
  return depth === 0 ? parts : undefined;
}

/** @param {string} text */
export const isOneValue = (text) =>
  text !== "" && [",", "=", "/\\ "].every((mark) => splitOutside(text, mark)?.length === 1);

/** @param {string} key */
function keyName(key) {
  const characters = unquoted(key);
  return characters && !isNumber(characters) ? characters : key;
}

/**
 * @param {string} text
 * @param {typeof BRACKETS[number]} brackets
 * @returns {Value | undefined}
 */
function readWithin(text, [open, close, separator, arrow, keyless]) {
  if (!text.startsWith(open) || !text.endsWith(close)) return undefined;
  const inner = text.slice(open.length, -close.length).trim();
  const hasKeys = arrow !== "" && (splitOutside(inner, arrow)?.length ?? 0) > 1;
  const items = inner ? splitOutside(inner, separator) : [];
  if (!items || (!hasKeys && keyless === Kind.word)) return undefined;
  /** @type {Variable[]} */
  const parts = [];
  for (const item of items) {
    const [key, ...rest] = hasKeys ? (splitOutside(item, arrow) ?? []) : [String(parts.length + 1), item];
    if (rest.length === 0) return undefined;
    const name = hasKeys || keyless === Kind.sequence ? keyName(key.trim()) : "";
    parts.push({ name, value: readValue(rest.join(arrow)) });
  }
  return { kind: hasKeys ? Kind.record : keyless, text, parts };
}

/**
 * Any text is a value: what has no other form is a word.
 * @param {string} typed
 * @returns {Value}
 */
export function readValue(typed) {
  const text = typed.trim();
  const characters = unquoted(text);
  if (characters !== undefined) return { kind: Kind.word, text: characters, parts: [] };
  for (const brackets of BRACKETS) {
    const whole = readWithin(text, brackets);
    if (whole) return whole;
  }
  const [, first, last] = (text.match(/^(-?\d+)\.\.(-?\d+)$/) ?? []).map(Number);
  if (last - first <= LONGEST_INTERVAL) {
    const parts = [];
    for (let member = first; member <= last; member++)
      parts.push({ name: "", value: readValue(`${member}`) });
    return { kind: Kind.set, text, parts };
  }
  const isTruth = /^(TRUE|FALSE|[Tt]rue|[Ff]alse)$/.test(text);
  return { kind: isNumber(text) ? Kind.number : isTruth ? Kind.truth : Kind.word, text, parts: [] };
}

/**
 * Reads `a.b[1]`.
 * @param {string} text
 * @returns {Path | undefined}
 */
export function readPath(text) {
  if (!/^[^.[]+(\.[^.[]+|\[[^\]]+\])*$/.test(text)) return undefined;
  return [...text.matchAll(/\[([^\]]+)\]|[^.[]+/g)].map(([whole, key]) =>
    key
      ? { name: keyName(key.trim()), mayBeVariable: isIdentifier(key.trim()) }
      : { name: whole.trim(), mayBeVariable: false },
  );
}

/**
 * @param {Variable[]} variables
 * @param {Path} path
 */
export function find(variables, path) {
  /** @type {(level: Variable[], name?: string) => Value | undefined} */
  const named = (level, name) => level.find((variable) => variable.name === name)?.value;
  let value;
  let level = variables;
  for (const { name, mayBeVariable } of path) {
    value = named(level, name) ?? (mayBeVariable ? named(level, named(variables, name)?.text) : undefined);
    if (!value) return undefined;
    level = value.parts;
  }
  return value;
}

/**
 * Negative, zero or positive, and exact for whole numbers of any size.
 * @param {Value} a
 * @param {Value} b
 */
export function order(a, b) {
  const [x, y] = [a, b].map(({ text }) =>
    /^-?\d+$/.test(text) ? BigInt(text) : Number(text.replace("inf", "Infinity")),
  );
  return x < y ? -1 : x > y ? 1 : 0;
}

/**
 * Numbers as numbers, words by their text, and records and sets in any order.
 * @param {Value} a
 * @param {Value} b
 * @returns {boolean}
 */
export function areEqual(a, b) {
  if (a.kind === Kind.number && b.kind === Kind.number) return order(a, b) === 0;
  if (!isCompound(a) || !isCompound(b)) return a.text === b.text;
  if (a.parts.length !== b.parts.length) return false;
  const needsNames = a.kind === Kind.record || b.kind === Kind.record;
  /** @type {(x: Variable, y: Variable) => boolean} */
  const agree = (x, y) => (!needsNames || x.name === y.name) && areEqual(x.value, y.value);
  if (a.kind !== b.kind || a.kind === Kind.sequence)
    return a.parts.every((part, i) => agree(part, b.parts[i]));
  const unmet = [...b.parts];
  return a.parts.every((part) => {
    const at = unmet.findIndex((other) => agree(part, other));
    return at >= 0 && unmet.splice(at, 1).length > 0;
  });
}
