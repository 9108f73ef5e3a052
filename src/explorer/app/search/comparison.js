// A variable, an operator and a value, as core/patterns/comparison.cpp has them.
import { members } from "../model/graph.js";
import { Kind, isCompound, isIdentifier, variablesOf } from "../model/values.js";
import { areEqual, find, isNumber, isOneValue, order, readPath, readValue, unquoted } from "./notation.js";
import { Slip } from "./slip.js";
import { holdsExactly, isMisspelling, tokensOf, wordsTest } from "./words.js";

/** @typedef {import("../model/values.js").Value} Value */
/** @typedef {import("./notation.js").Path} Path */

const FORM = /^((?:\[[^\]]*\]|[^[])+?)( # |==|!=|\/=|≠|<=|≤|>=|≥|=|<|>|~)(.*)$/s;
/** @type {Record<string, string>} */
const SPELLINGS = { " # ": "!=", "==": "=", "/=": "!=", "≠": "!=", "≤": "<=", "≥": ">=" };
/** @type {Record<string, string>} */
const MIRRORS = { "<": ">", ">": "<", "<=": ">=", ">=": "<=" };
/** @type {Record<string, (sign: number) => boolean>} */
const ORDERS = {
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
};
const MOST_EXAMPLES = 4;

/**
 * All the values that a path has in any state.
 * @param {Path | undefined} path
 */
export const valuesAt = (path) => [
  ...new Set(path ? members.flatMap((record) => find(variablesOf(record), path) ?? []) : []),
];

/** @param {Value[]} values */
const examples = (values) =>
  `values such as ${values
    .slice(0, isCompound(values[0]) ? 1 : MOST_EXAMPLES)
    .map(({ text }) => text)
    .join(", ")}`;

/**
 * Undoes what a phone's keyboard does to quotes and to a minus.
 * @param {string} text
 */
function asTyped(text) {
  const plain = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'").replace(/−/g, "-");
  return unquoted(plain) !== undefined || isNumber(plain) ? plain : text;
}

export class Comparison {
  /**
   * @param {string} left
   * @param {Path} path
   * @param {string} operator
   * @param {string} right
   */
  constructor(left, path, operator, right) {
    this.left = left;
    this.path = path;
    this.operator = operator;
    this.right = right;
    this.value = readValue(asTyped(right));
    this.isQuoted = unquoted(asTyped(right)) !== undefined;
    this.holdsWords = wordsTest(right);
    this.known = valuesAt(path);
  }

  /** @param {string} term */
  static in(term) {
    const [, first, spelling, second] = term.match(FORM) ?? [];
    if (!spelling) return undefined;
    let [left, operator, right] = [first.trim(), SPELLINGS[spelling] ?? spelling, second.trim()];
    if (isNumber(left) && !isNumber(right) && operator !== "~")
      [left, operator, right] = [right, MIRRORS[operator] ?? operator, left];
    const path = readPath(left);
    return path && new Comparison(left, path, operator, right);
  }

  /** Whether it has a known variable and one whole value. */
  get isWhole() {
    return this.known.length > 0 && isOneValue(this.right) && /^(<<|[^<>!~])/.test(this.right);
  }

  /** @returns {(record: number) => boolean} */
  test() {
    const path = this.isQuoted ? undefined : readPath(this.right);
    const others = path && isIdentifier(path[0].name) ? valuesAt(path) : [];
    const isOrder = this.operator in ORDERS;
    if (isOrder) this.#checkOrder(others);
    // A value that the variable has goes before another variable of that name.
    const isMet = !isOrder && this.#isMet();
    const other = others.length > 0 && !isMet ? path : undefined;
    if (!isOrder && !isMet && !other) this.#checkUnmet();
    return (record) => {
      const variables = variablesOf(record);
      return this.#holds(find(variables, this.path), other ? find(variables, other) : this.value);
    };
  }

  /**
   * @param {Value | undefined} left
   * @param {Value | undefined} right
   */
  #holds(left, right) {
    if (!left || !right) return this.operator === "!=";
    if (this.operator === "~") return this.#contains(left, right);
    if (!(this.operator in ORDERS)) return areEqual(left, right) === (this.operator === "=");
    return (
      left.kind === Kind.number && right.kind === Kind.number && ORDERS[this.operator](order(left, right))
    );
  }

  /**
   * @param {Value} whole
   * @param {Value} part
   */
  #contains(whole, part) {
    const isMember = (/** @type {Value} */ member) =>
      whole.parts.some(({ value }) => areEqual(value, member));
    const isSubset =
      part.kind === Kind.set &&
      part.parts.length > 0 &&
      part.parts.every(({ value }) => isMember(value) || holdsExactly(whole.text, value.text));
    if (isMember(part) || isSubset) return true;
    return part === this.value && !this.isQuoted
      ? this.holdsWords(whole.text)
      : holdsExactly(whole.text, part.text);
  }

  #isMet() {
    const isFairNumber = (/** @type {Value} */ { kind }) =>
      this.value.kind === Kind.number && (this.operator === "~" || kind <= Kind.number);
    return (
      this.isQuoted ||
      this.known.some(
        (value) => isFairNumber(value) || this.#holds(value, this.value) === (this.operator !== "!="),
      )
    );
  }

  /** @param {Value[]} others the right side's, if it is a variable */
  #checkOrder(others) {
    const areNumbers = (/** @type {Value[]} */ values) => values.some(({ kind }) => kind === Kind.number);
    if (!areNumbers(this.known))
      throw new Slip(`Only numbers have an order, and ${this.left} holds ${examples(this.known)}.`);
    if (!areNumbers([this.value, ...others]))
      throw new Slip(`Expected a number, or a variable that holds one, but found ${this.right}.`);
  }

  #checkUnmet() {
    const isWithin = this.operator === "~";
    const never = `${this.left} never ${isWithin ? "holds" : "is"} ${this.right}`;
    if (/ (&|\||and|or|\/\\|\\\/) /i.test(this.right))
      throw new Slip("Join whole comparisons with && or ||.");
    const texts = this.known.filter(({ kind }) => kind !== Kind.number).map(({ text }) => text);
    const words = [...new Set(texts.flatMap(tokensOf))].filter(isIdentifier);
    const strange = tokensOf(this.right).filter((word) => isIdentifier(word) && !words.includes(word));
    const near =
      isWithin || isCompound(this.value)
        ? words.find((word) => strange.some((typed) => isMisspelling(typed, word)))
        : (texts.find((text) => isMisspelling(this.right, text)) ?? texts.find(this.holdsWords));
    if (near) throw new Slip(`${never}. Did you mean ${near}? Put it in quotes to ask all the same.`);
    const suits = (/** @type {Value} */ value) =>
      isCompound(this.value) ? isCompound(value) : value.kind === Kind.word || value.kind === this.value.kind;
    if (!isWithin && !this.known.some(suits)) throw new Slip(`${never}; it holds ${examples(this.known)}.`);
  }
}
