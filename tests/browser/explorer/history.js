// Links, Back, reloading and the theme.
import assert from "node:assert/strict";
import { save } from "../browser.js";
import { JUGS, check, pageOf } from "./cases.js";

const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(13, 17, 23)"];
const background = (reader) => reader.page.$eval("body", (body) => getComputedStyle(body).backgroundColor);

async function travel(reader, steps) {
  await reader.page.evaluate(
    (steps) =>
      new Promise((done) => {
        addEventListener("popstate", () => done(), { once: true });
        history.go(steps);
      }),
    steps,
  );
  await reader.settle();
}

async function reload(reader) {
  await reader.page.reload();
  await reader.settle();
}

check("Back returns to the last state, and the address links to it", async (reader) => {
  await reader.open(pageOf(...JUGS));
  await reader.select("3,0");
  await reader.move("fill 7");
  await travel(reader, -1);
  assert.equal(await reader.text("#label"), "(3, 0)");
  assert.equal(await reader.page.evaluate(() => location.hash), "#state=9");
  await travel(reader, 1);
  assert.equal(await reader.text("#label"), "(3, 7)");
  await reader.open(pageOf(...JUGS), { fragment: "#state=9" });
  assert.equal(await reader.text("#label"), "(3, 0)");
});

const ODD_IDS = save("dot", 'digraph { "a b" -> "é/(x)" -> "50%" -> "a+b" }');

check("a link is read however it is encoded, and says so if its state is absent", async (reader) => {
  await reader.open(pageOf(ODD_IDS));
  const links = {
    "a+b": "a+b",
    "%c3%a9/%28x%29": "é/(x)",
    "50%": "50%",
    "a%2520b": "a b",
    "é%2F(x)": "é/(x)",
    gone: "",
  };
  for (const [link, label] of Object.entries(links)) {
    await reader.page.evaluate(
      (link) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(), { once: true });
          location.hash = `state=${link}`;
        }),
      link,
    );
    assert.equal(await reader.text("#label"), label);
    assert.equal(
      await reader.text("#notice"),
      label ? "" : "The link names the state “gone”, which is not in this graph.",
    );
  }
});

check("a reload keeps the game and the theme", async (reader) => {
  await reader.open(pageOf(...JUGS, "--theme", "light"));
  await reader.press("Try it");
  await reader.move("fill 7");
  await reader.press("Dark");
  await reader.move("pour");
  await reload(reader);
  assert.match(await reader.text("#score"), /^So far: 2 moves\./);
  assert.equal(await background(reader), DARK);
  await reader.press("Light");
  await reader.press("Undo");
  assert.equal(await reader.text("#score"), "So far: 1 move. Still on course for the best, 7 moves.");
});

check(
  "the page follows the device unless a theme was given",
  async (reader) => {
    const prefer = (value) => reader.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await prefer("dark");
    await reader.open(pageOf(4, 7, "--theme", "light"));
    assert.equal(await background(reader), LIGHT);
    await reader.open(pageOf(...JUGS));
    assert.equal(await background(reader), DARK);
    await prefer("light");
    await reader.page.waitForFunction(
      (light) => getComputedStyle(document.body).backgroundColor === light,
      {},
      LIGHT,
    );
  },
  "chromium",
);
