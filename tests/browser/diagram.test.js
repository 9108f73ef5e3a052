import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { dice, draw, launch, save } from "./browser.js";
import { measureDiagram } from "./diagram-rules.js";
import { randomMachine } from "./machines.js";

const browser = await launch();
const page = await browser.newPage();
after(() => browser.close());

async function measure(...words) {
  await page.setContent(readFileSync(draw("svg", ...words), "utf8"));
  return page.evaluate(measureDiagram);
}

const wordsOf = (text) =>
  text
    .split(/[^\p{L}\p{N}_]+/u)
    .filter(Boolean)
    .join(" ");

/** Every label and name is there, with no word broken. */
function missingText({ labels, moves }, figure) {
  const missing = labels.filter(
    (label, state) => !wordsOf(figure.labels[`n${state}`].join(" ")).startsWith(wordsOf(label)),
  );
  const unclaimed = figure.names.map(({ from, to, rows }) => `${from} ${to} ${wordsOf(rows.join(" "))}`);
  for (const { from, to, name } of moves) {
    const place = unclaimed.indexOf(`${from} ${to} ${wordsOf(name)}`);
    if (place >= 0) unclaimed.splice(place, 1);
    // The way back from a step has the step's name.
    else if (!figure.isUndirected) missing.push(`${from} -> ${to}: ${name}`);
  }
  return missing.map((text) => `${text} is not written`);
}

const COUNT = Number(process.env.MACHINES ?? 12);
for (const [seed, options, count] of [
  [1, [], 4 * COUNT],
  [2, ["--labels", "all", "--direction", "right"], COUNT],
  [3, ["--layout", "diagram", "--direction", "down", "--no-solution"], COUNT],
  [4, ["--labels", "all", "--layout", "layers"], COUNT],
  [5, ["--labels", "all", "--layout", "rows"], COUNT],
])
  test(`random machines keep the rules with ${options.join(" ") || "no option"}`, async () => {
    const roll = dice(seed + Number(process.env.SEED ?? 0));
    const faults = [];
    for (let round = 0; round < count; round++) {
      const machine = randomMachine(roll);
      const figure = await measure(save("dot", machine.dot), ...options);
      const found = [...figure.faults, ...missingText(machine, figure)];
      if (options.length === 0 && figure.width > 1600) found.push(`the page is ${figure.width} px wide`);
      if (found.length > 0) faults.push(`machine ${round}: ${found.slice(0, 3).join("; ")}`);
    }
    assert.deepEqual(faults, []);
  });

test("the examples keep the rules", async () => {
  for (const words of [
    ["examples/wolf-goat-cabbage.lua"],
    ["examples/missionaries.lua"],
    ["examples/racy-lock.lua"],
    ["examples/phone.dot", "--goal", "talking"],
    ["examples/mail-session.dot", "--goal", "body"],
    ["examples/bridge-and-torch.lua", "--labels", "all"],
    ["examples/hanoi.lua", "--labels", "all"],
    [4, 7, "--goal", 6, "--layout", "diagram"],
    [8, 11, 31, "--goal", 21, "--view", "solutions"],
    [37, 41, 43, "--goal", "0,0,1", "--view", "path"],
  ])
    assert.deepEqual((await measure(...words)).faults, [], words.join(" "));
});

test("a label's spaces show", async () => {
  await measure(save("dot", 'digraph { a [label="12 \\n345"]; b [label=" 12\\n345"]; a -> b }'));
  const indentOf = (id) =>
    page.locator(`.state[data-id=${id}]`).evaluate((state) => {
      const [first, second] = state.querySelectorAll("text");
      return (
        first.getStartPositionOfChar(first.textContent.indexOf("1")).x - second.getStartPositionOfChar(0).x
      );
    });
  assert.equal(await indentOf("a"), 0);
  assert.ok((await indentOf("b")) > 2.5);
});
