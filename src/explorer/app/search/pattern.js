// The command line's patterns, as core/patterns reads them. tests/data/search-cases.json holds both to one answer.
import { Role, data, has } from "../model/data.js";
import { members } from "../model/graph.js";
import { isIdentifier } from "../model/values.js";
import { Comparison, valuesAt } from "./comparison.js";
import { jugTest } from "./jugs.js";
import { readPath, unquoted } from "./notation.js";
import { Slip } from "./slip.js";
import { holdsExactly, isMisspelling, wordsTest } from "./words.js";

/** @typedef {(record: number) => boolean} Test */

/** @type {Record<string, number>} */
const PLACES = { ":dead-end": Role.deadEnd, ":cycle": Role.cycle, ":end": Role.end, ":trap": Role.trap };
const MOST_NAMES_OFFERED = 8;

/** @param {string} id */
export const withId = (id) => members.find((record) => String(data.ids[record]) === id);

/** @param {string} text */
const isSpelledByAState = (text) =>
  !data.hasJugs &&
  ((data.hasIds && withId(text) !== undefined) ||
    members.some((record) => holdsExactly(data.labels[record], text)));

/**
 * The place of the quote or bracket that closes this one, or else this one's own.
 * @param {string} text
 * @param {number} at
 */
function closing(text, at) {
  let depth = 0;
  for (const { 0: piece, index } of text.slice(at).matchAll(/"(?:[^"\\]|\\.)*"|["()]/gs)) {
    if (text[at] === '"') return at + piece.length - 1;
    if (piece === "(") depth++;
    if (piece === ")" && --depth === 0) return at + index;
  }
  return at;
}

/**
 * Splits outside quotes, and outside brackets that open a term.
 * @param {string} text
 * @param {string} joint
 */
function split(text, joint) {
  const parts = [];
  let begin = 0;
  for (let at = 0; at < text.length; at++) {
    if (text.startsWith(joint, at)) {
      parts.push(text.slice(begin, at).trim());
      begin = at + joint.length;
      at = begin - 1;
    } else if (text[at] === '"' || (text[at] === "(" && /(^|&&|\|\|)[\s!]*$/.test(text.slice(begin, at)))) {
      at = closing(text, at);
    }
  }
  return [...parts, text.slice(begin).trim()];
}

/** @param {string} text */
const ungrouped = (text) =>
  text.length > 1 && text[0] === "(" && closing(text, 0) === text.length - 1
    ? text.slice(1, -1).trim()
    : undefined;

/**
 * @param {string} text
 * @returns {Test}
 */
function asWords(text) {
  const holds = wordsTest(text);
  return (record) => holds(data.labels[record]);
}

/** @type {(text: string) => Test | undefined} */
function asPlace(text) {
  if (text === ":trap" && data.outcome === "no goal")
    throw new Slip("A trap is a state that can reach no goal, and none was given. Use :end.");
  if (Object.hasOwn(PLACES, text)) return (record) => has(record, PLACES[text]);
  if (!text.startsWith(":") || isSpelledByAState(text)) return undefined;
  throw new Slip(`There is no pattern ${text}. Use ${Object.keys(PLACES).join(", ")}.`);
}

/** @type {(text: string) => Test | undefined} */
function asMarkedId(text) {
  if (!/^@./.test(text)) return undefined;
  const id = unquoted(text.slice(1).trim()) ?? text.slice(1).trim();
  const state = withId(id) ?? withId(text);
  if (state === undefined) throw new Slip(`No state here has the id ${id}.`);
  return (record) => record === state;
}

/** @type {(text: string) => Test | undefined} */
function asId(text) {
  const state = data.hasIds ? withId(text) : undefined;
  if (state === undefined) return undefined;
  if (!asWords(text)(state) && members.some(asWords(text)))
    throw new Slip(`That is an id, and stands in other labels too. Write @${text} or "${text}".`);
  return (record) => record === state;
}

/** @type {(text: string) => Test | undefined} */
function asQuoted(text) {
  const characters = text.startsWith('"') ? unquoted(text) : undefined;
  return characters === undefined ? undefined : (record) => holdsExactly(data.labels[record], characters);
}

/**
 * `b=2, a=1` is meant as a label reads, in whatever order that has them.
 * @type {(text: string) => Test | undefined}
 */
function asListOfComparisons(text) {
  const parts = split(text, ",").map(Comparison.in);
  const tests = parts.flatMap((part) => (part?.isWhole ? [part.test()] : []));
  if (parts.length < 2 || tests.length < parts.length) return undefined;
  return (record) => tests.every((test) => test(record));
}

/** @param {Comparison} comparison that no label holds as words either */
function judgeUnmatched({ left, path, right, operator, known }) {
  if (known.length > 0)
    throw new Slip(
      right ? "Give one whole value, and join comparisons with && or ||." : "The value is missing.",
    );
  if (!isIdentifier(path[0].name) || (operator === "=" && members.some(asWords(`${left}=`)))) return;
  const names = [
    ...new Set(data.variables?.[members[0]]?.flatMap((name, i) => (i % 2 ? [] : (data.names?.[name] ?? [])))),
  ];
  const near = names.find((name) => isMisspelling(left, name));
  const hint = near
    ? ` Did you mean ${near}?`
    : names.length > 0
      ? ` Try ${names.slice(0, MOST_NAMES_OFFERED).join(", ")}.`
      : "";
  throw new Slip(`There is no variable ${left}.${hint}`);
}

/**
 * @param {string} text
 * @param {boolean} mayBeGroup
 * @returns {Test | undefined} none for a group in brackets
 */
function readTerm(text, mayBeGroup) {
  const special =
    asPlace(text) ??
    asMarkedId(text) ??
    (data.hasJugs ? jugTest(text) : undefined) ??
    asId(text) ??
    asQuoted(text);
  if (special) return special;
  const comparison = mayBeGroup ? undefined : Comparison.in(text);
  if (comparison?.isWhole) return comparison.test();
  const words = asWords(text);
  const holders = comparison?.right === "" && comparison.known.length > 0 ? 0 : members.filter(words).length;
  if (mayBeGroup && holders === 0) return undefined;
  const list = holders === 0 ? asListOfComparisons(text) : undefined;
  if (list) return list;
  // As words, a variable's bare name would hold of every state or of none.
  if (holders % members.length === 0 && !comparison && valuesAt(readPath(text)).length > 0)
    throw new Slip(`${text} is a variable. Compare it, as in ${text} = VALUE.`);
  if (holders === 0 && comparison) judgeUnmatched(comparison);
  return words;
}

/**
 * @param {string} text
 * @returns {Test}
 */
function readFactor(text) {
  if (!text) throw new Slip("A part of the pattern is empty.");
  if (text.startsWith("!") && !isSpelledByAState(text)) {
    const test = readPattern(text.slice(1).trim());
    return (record) => !test(record);
  }
  // A tuple is words, and no group, even where no label holds it.
  const inner = ungrouped(text);
  const isTuple = inner?.includes(",") && !/[=<>~&|!"]/.test(inner) && ungrouped(inner) === undefined;
  return readTerm(text, inner !== undefined && !isTuple) ?? readPattern(inner ?? "");
}

/**
 * Throws a Slip.
 * @param {string} text
 * @returns {Test}
 */
export function readPattern(text) {
  const parts = split(text, "||");
  if (parts.length > 1 && isSpelledByAState(text)) return asId(text) ?? asWords(text);
  const alternatives = parts.map((part) => split(part, "&&").map(readFactor));
  return (record) => alternatives.some((tests) => tests.every((test) => test(record)));
}
