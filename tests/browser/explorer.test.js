// Runs the cases in explorer/ in Chromium and in Firefox. ONLY picks those whose names hold a text.
import { after, before, describe, test } from "node:test";
import { cases } from "./explorer/cases.js";
import "./explorer/access.js";
import "./explorer/game.js";
import "./explorer/graph.js";
import "./explorer/history.js";
import "./explorer/phone.js";
import "./explorer/playback.js";
import "./explorer/search.js";
import "./explorer/states.js";
import "./explorer/truth.js";
import { BROWSERS, Reader } from "./explorer/reader.js";

const TIMEOUT_MS = 60_000;

describe("the explorer", { concurrency: true }, () => {
  for (const [engine, launch] of Object.entries(BROWSERS))
    describe(engine, { concurrency: false }, () => {
      let reader;
      before(async () => (reader = await Reader.at(await launch(), engine)));
      after(() => reader.page.browser().close());
      for (const { name, body, only = engine } of cases)
        if (only === engine && `${engine} ${name}`.includes(process.env.ONLY ?? ""))
          test(name, { timeout: TIMEOUT_MS }, () => body(reader));
    });
});
