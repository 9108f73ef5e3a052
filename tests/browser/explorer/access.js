// axe finds nothing against any mode, in either theme, on a desktop or a phone.
import assert from "node:assert/strict";
import axe from "axe-core";
import { BLOCKS, JUGS, MESSAGES, check, pageOf } from "./cases.js";
import { DESKTOP, PHONES } from "./reader.js";

const faults = (reader) =>
  reader.page.evaluate(async () => {
    const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  });

for (const [name, words, screen, only] of [
  ["a table of variables", MESSAGES, DESKTOP, "chromium"],
  ["a board in the dark on a phone", [...BLOCKS, "--theme", "dark"], PHONES.tall, "chromium"],
  ["jugs", JUGS, DESKTOP, "firefox"],
])
  check(
    `${name} passes the accessibility checker`,
    async (reader) => {
      await reader.open(pageOf(...words), { screen });
      await reader.page.evaluate(axe.source);
      await reader.select(":cycle");
      await reader.search(":cycle || :end");
      assert.deepEqual(await faults(reader), []);
      await reader.choose("#colour", "from the start");
      for (const buttons of [
        ["Solution", "Next"],
        ["Try it", "Hint"],
      ]) {
        for (const button of buttons) await reader.press(button);
        assert.deepEqual(await faults(reader), []);
      }
    },
    only,
  );
