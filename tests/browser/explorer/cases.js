// The list of cases, and the pages that several of them use.
import { draw, save } from "../browser.js";

export const cases = [];

/** `only` names the one browser that can stage a case, or in which it is enough. */
export const check = (name, body, only) => cases.push({ name, body, only });

/** For what the page says, which no browser could change. Firefox is the slower to drive. */
export const checkWords = (name, body) => check(name, body, "chromium");

const drawn = new Map();

/** The path of the page for these arguments. */
export function pageOf(...words) {
  const key = JSON.stringify(words);
  if (!drawn.has(key)) drawn.set(key, draw("html", ...words));
  return drawn.get(key);
}

export const JUGS = [4, 7, "--goal", "0,6"];
export const BLOCKS = ["tests/data/blocks.lua"];
export const TICKETS = ["tests/data/tickets.lua"];
export const MESSAGES = ["tests/data/messages.dot", "--goal", "ok = FALSE"];
export const MAIL = ["examples/mail-session.dot", "--goal", "body"];

/** A grid of 400 states, whose long labels differ only in their last lines. */
export const WIDE_LABELS = [
  save(
    "lua",
    `start = { x = 0, y = 0 }
     function moves(state, move)
       if state.x < 19 then move("right", with(state, { x = state.x + 1 })) end
       if state.y < 19 then move("down", with(state, { y = state.y + 1 })) end
     end
     function label(state)
       return string.rep("preamble ", 8) .. "\\nsecond\\nthird\\nfourth\\nfifth\\nat " .. state.x .. " " .. state.y
     end`,
  ),
];

/** From the hub, the 40th of 40 moves wins. */
export const HUB = [
  save(
    "dot",
    `digraph { ${Array.from({ length: 40 }, (_, i) => `hub -> s${i + 1} [label="m${i + 1}"]`).join("; ")} }`,
  ),
  "--goal",
  "s40",
];
