// Try it.
import assert from "node:assert/strict";
import { BLOCKS, HUB, JUGS, MAIL, check, checkWords, pageOf } from "./cases.js";

check("the puzzle can be played, with undo and hints, and ends with the win", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.press("Try it");
  await reader.tap(...(await reader.placeOf("(4, 0)", "unsolved")));
  assert.match(await reader.text("#score"), /finish with 9 moves; the best is 7/);
  await reader.press("Undo");
  for (let step = 0; step < 7; step++) {
    await reader.press("Hint");
    await reader.press("", ".hinted");
  }
  assert.deepEqual(await reader.texts("#moves-out button"), []);
  await reader.tap(...(await reader.placeOf("(0, 7)", "unsolved")));
  assert.equal(await reader.text("#score"), "Solved: 7 moves. That is the best possible.");
});

checkWords("a goal move must be taken to win", async (reader) => {
  await reader.open(pageOf(4, 7, "--goal-move", "empty 4"));
  await reader.press("Try it");
  await reader.move("fill 4");
  assert.match(await reader.text("#score"), /^So far: 1 move\. Still on course/);
  await reader.move("empty 4");
  assert.equal(await reader.text("#score"), "Solved: 2 moves. That is the best possible.");
});

checkWords("a puzzle's own goal is named", async (reader) => {
  await reader.open(pageOf("examples/racy-lock.lua"));
  await reader.press("Try it");
  assert.match(await reader.text("#goal"), /^Goal: .*A=inside.*B=inside/);
});

check("a double click plays one move", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.press("Try it");
  const { x, y } = await reader.find("#moves-out button");
  await reader.page.mouse.click(x, y, { count: 2 });
  assert.match(await reader.text("#score"), /^So far: 1 move\./);
});

check("a hint marks its move however far down the list that is", async (reader) => {
  await reader.open(pageOf(...HUB));
  await reader.press("Try it");
  await reader.press("Hint");
  assert.ok((await reader.find(".hinted", "m40")).isInSight);
});

check("moves of one name differ by their boards, and the goal is shown", async (reader) => {
  await reader.open(pageOf(...BLOCKS));
  await reader.press("Try it");
  const downs = await reader.page.$$eval("#moves-out button", (all) =>
    all
      .filter((button) => button.innerText.includes("down"))
      .map((button) => button.querySelector("canvas"))
      .flatMap((canvas) => [canvas.toDataURL(), canvas.ariaLabel]),
  );
  assert.equal(new Set(downs).size, 4);
  assert.ok((await reader.find('#goal canvas[aria-label="What every goal has"]')).isInSight);
});

checkWords("a diagram's listed and shared moves can be played", async (reader) => {
  await reader.open(pageOf(...MAIL));
  await reader.press("Try it");
  await reader.move("RCPT / 503");
  await reader.press("Hint");
  await reader.press("HELO", ".hinted");
  await reader.press("Restart");
  await reader.move("silence");
  assert.equal(await reader.text("#score"), "So far: 1 move. No goal can be reached from here.");
});
