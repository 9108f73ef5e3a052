// On a phone, with a finger.
import assert from "node:assert/strict";
import { save } from "../browser.js";
import { BLOCKS, HUB, JUGS, MAIL, MESSAGES, TICKETS, check, pageOf } from "./cases.js";
import { PHONES } from "./reader.js";

const LEAST_TARGET = 40;
const LEAST_TEXT = 9.99;

async function assertInSight(reader, ...selectors) {
  for (const selector of selectors)
    assert.ok((await reader.find(selector))?.isInSight, `${selector} is not in sight`);
}

for (const [name, screen] of Object.entries(PHONES)) {
  check(`a ${name} phone shows the board, the score and the moves together`, async (reader) => {
    await reader.open(pageOf(...BLOCKS, "--no-legend"), { screen });
    const controls = ["#mode-explore", "#mode-watch", "#mode-game", "#zoom-in", "#zoom-out", "#fit"];
    await assertInSight(reader, ...controls);
    await reader.press("Try it");
    await assertInSight(reader, ...controls, "#picture", "#score", "#goal", "#hint", "#moves-out button");
    await reader.move("slide down");
    await assertInSight(reader, "#picture", "#score", "#moves-out button");
    for (const selector of [...controls, "#hint", "#moves-out button"]) {
      const { width, height } = await reader.find(selector);
      assert.ok(Math.min(width, height) >= LEAST_TARGET, `${selector} is too small for a finger`);
    }
    const overflow = await reader.page.$eval("html", (root) => [
      root.scrollWidth - innerWidth,
      root.scrollHeight - innerHeight,
    ]);
    assert.deepEqual(overflow, [0, 0]);
  });

  check(`after a swipe on a ${name} phone, Hint and Restart play no move`, async (reader) => {
    await reader.open(pageOf(...HUB), { screen });
    await reader.press("Try it");
    const [hint, restart] = [await reader.find("#hint"), await reader.find("#restart")];
    // Firefox passes a made-up touch to the page, but does not scroll by it.
    if (reader.engine === "chromium") await reader.swipe(await reader.find("#moves-out button"), 0, -90);
    else await reader.find("#moves-out button", "m9", true);
    await reader.page.waitForFunction(() => document.querySelector("#out").scrollTop > 0);
    await reader.rest("#out");
    await reader.tap(hint.x, hint.y);
    assert.equal(await reader.text("#score"), "Hint: m40.");
    await reader.tap(restart.x, restart.y);
    assert.equal(await reader.text("#label"), "hub");
    await assertInSight(reader, "#score", ".hinted");
  });
}

check("a tap on a piece picks its moves, and one on a free cell the move there", async (reader) => {
  await reader.open(pageOf(...BLOCKS), { screen: PHONES.short });
  await reader.press("Try it");
  const { left, top, width, height } = await reader.find("#picture");
  const tapCell = (column, row) =>
    reader.tap(left + width * (0.2 + 0.3 * column), top + height * (0.2 + 0.3 * row));
  await tapCell(2, 0);
  assert.deepEqual(await reader.texts("#moves-out button"), ["slide down", "slide left"]);
  await reader.press("All moves");
  assert.equal((await reader.texts("#moves-out button")).length, 4);
  await tapCell(0, 1);
  await tapCell(0, 2);
  assert.equal(await reader.text("#score"), "Solved: 2 moves. That is the best possible.");
});

check("a fitted graph has no tiny text, and still names its states", async (reader) => {
  for (const [words, label] of [
    [JUGS, "4,3"],
    [MAIL, "has sender"],
  ]) {
    await reader.open(pageOf(...words), { screen: PHONES.short });
    const texts = await reader.painted();
    assert.ok(texts.some(({ text }) => text === label));
    assert.deepEqual(
      texts.filter(({ size }) => size < LEAST_TEXT),
      [],
    );
  }
});

check(
  "a narrow graph fills a phone",
  async (reader) => {
    await reader.open(pageOf(save("dot", "digraph { a -> b }")), { screen: PHONES.tall });
    assert.ok((await reader.view()).zoom >= 1);
  },
  "chromium",
);

check("a finger taps a state and drags the graph", async (reader) => {
  await reader.open(pageOf(...JUGS), { screen: PHONES.tall });
  const [x, y] = await reader.placeOf("(4, 3)");
  await reader.tap(x + 6, y - 6);
  assert.equal(await reader.text("#label"), "(4, 3)");
  const before = await reader.view();
  await reader.swipe({ x: 200, y: 200 }, 60, 0);
  assert.equal(Math.round((await reader.view()).x - before.x), 60);
  assert.equal(await reader.text("#label"), "(4, 3)");
});

check(
  "two fingers zoom",
  async (reader) => {
    await reader.open(pageOf(...JUGS), { screen: PHONES.tall });
    const before = await reader.view();
    const session = await reader.page.createCDPSession();
    for (const [type, spread] of [
      ["touchStart", 30],
      ["touchMove", 45],
      ["touchMove", 60],
      ["touchEnd", 0],
    ])
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spread ? [-1, 1].map((side) => ({ x: 190 + side * spread, y: 220 })) : [],
      });
    await reader.settle();
    assert.ok((await reader.view()).zoom > 1.8 * before.zoom);
  },
  "chromium",
);

check("a chosen result folds the others away", async (reader) => {
  await reader.open(pageOf(...TICKETS), { screen: PHONES.short });
  await reader.search("max = 1");
  await reader.press("", "#search-results li:nth-child(9) button");
  await assertInSight(reader, "#marks", "#variables tr");
  assert.deepEqual(await reader.texts("#search-results button"), []);
});

check("a long name leaves a move's changes the whole width", async (reader) => {
  await reader.open(pageOf(...MESSAGES), { screen: PHONES.tall });
  await reader.press("Try it");
  const [button, change] = [
    await reader.find("#moves-out button"),
    await reader.find("#moves-out .change", "log"),
  ];
  assert.ok(
    change.height < 24 && change.left < button.left + 20 && button.left + button.width <= PHONES.tall.width,
  );
});
