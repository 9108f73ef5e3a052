// The solution, a trace, a lasso and the search, step by step.
import assert from "node:assert/strict";
import { JUGS, check, checkWords, pageOf } from "./cases.js";

/** The words for each position of the slider. */
const allSteps = (reader) =>
  reader.page.$eval("#position", (slider) =>
    Array.from({ length: Number(slider.max) + 1 }, (_, position) => {
      slider.value = position;
      slider.dispatchEvent(new Event("input"));
      return document.querySelector("#step").textContent;
    }),
  );

check("the solution plays, pauses and steps, and the water moves", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.press("Solution");
  const empty = await reader.pixels("#picture");
  await reader.press("Next");
  assert.equal(await reader.text("#step"), "Step 1 of 7: fill 7");
  await reader.press("Play");
  await reader.page.waitForFunction(() => /Step [3-7]/.test(document.querySelector("#step").textContent));
  assert.notEqual(await reader.pixels("#picture"), empty);
  await reader.page.focus("#position");
  await reader.key("End");
  assert.equal(await reader.text("#play"), "Play");
  await reader.press("Back");
  assert.equal(await reader.text("#label"), "(4, 6)");
});

checkWords("a trace plays, with its detour", async (reader) => {
  await reader.open(pageOf(...JUGS, "--trace", "fill 7; empty 7; fill 4"));
  await reader.press("Solution");
  await reader.choose("#film", "Your trace");
  assert.deepEqual((await allSteps(reader)).slice(1), [
    "Step 1 of 3: fill 7",
    "Step 2 of 3: empty 7. This is the first detour: the best is now out of reach.",
    "Step 3 of 3: fill 4",
  ]);
});

checkWords("a lasso goes round again", async (reader) => {
  await reader.open(pageOf("tests/data/messages.dot", "--goal", ":cycle"));
  await reader.press("Solution");
  const steps = await allSteps(reader);
  assert.match(steps[1], /The loop of 2 moves begins here\.$/);
  assert.equal(steps[3], "Step 3 of 3: Retry. The loop is closed: this is step 1's state again.");
  await reader.press("Next");
  assert.equal(await reader.text("#step"), "Step 2 of 3: Commit");
});

check("the search shows only the layers that it has reached", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.press("Solution");
  await reader.choose("#film", "The search");
  await reader.press("Next");
  assert.equal(await reader.text("#step"), "After 1 move: 2 new states, 3 in all");
  const labels = (await reader.painted()).map(({ text }) => text).filter((text) => /^\d,\d$/.test(text));
  assert.deepEqual(labels.sort(), ["0,0", "0,7", "4,0"]);
  assert.match((await allSteps(reader))[7], /with 1 goal/);
});

checkWords("on groups the real steps play", async (reader) => {
  await reader.open(pageOf(...JUGS, "--group-by", "jug4"));
  await reader.press("Solution");
  await reader.press("Next");
  assert.equal(await reader.text("#step"), "Step 1 of 7: fill 7. It stays within the group.");
  assert.equal(await reader.text("#label"), "(0, 7)");
});
