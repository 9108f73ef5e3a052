// Times the explorer on Klotski, for scripts/bench. Prints JSON.
import { statSync } from "node:fs";
import { draw, launch, nextFrame } from "./browser.js";

const path = draw("html", "examples/klotski.lua");
const browser = await launch();
const page = await browser.newPage();
await page.goto(`file://${path}`);
await page.waitForSelector("#graph[data-view]");
await nextFrame(page);
const usable = await page.evaluate(() => performance.now());

// From the button's release until the frame after the answer is painted.
await page.evaluate(() => {
  window.clicks = [];
  addEventListener("pointerup", (event) =>
    requestAnimationFrame(() => setTimeout(() => window.clicks.push(performance.now() - event.timeStamp))),
  );
});
const selected = new Set();
for (let i = 0; i < 9; i++) {
  await page.mouse.click(300 + 20 * i, 330);
  await nextFrame(page);
  selected.add(await page.evaluate(() => location.hash));
}
const clicks = await page.evaluate(() => window.clicks);
if (selected.size < clicks.length / 2) throw new Error("few clicks selected a state");

await page.mouse.down();
await page.evaluate(() => {
  window.frameTimes = [];
  const note = (time) => window.frameTimes.push(time) && requestAnimationFrame(note);
  requestAnimationFrame(note);
});
await page.mouse.move(600, 420, { steps: 90 });
const times = await page.evaluate(() => window.frameTimes);
const gaps = times
  .slice(1)
  .map((time, i) => time - times[i])
  .sort((a, b) => a - b);
await browser.close();

console.log(
  JSON.stringify({
    bytes: statSync(path).size,
    usable,
    click: Math.max(...clicks),
    frame: gaps[Math.floor(gaps.length * 0.95)],
  }),
);
