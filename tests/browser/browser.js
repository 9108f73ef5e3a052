import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const program = join(process.env.DECANT_BUILD ?? join(root, "build/release"), "decant");
const scratch = mkdtempSync(join(tmpdir(), "decant-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let files = 0;

/** Gives the path of a new file that holds the text. */
export function save(extension, text) {
  const path = join(scratch, `${files++}.${extension}`);
  writeFileSync(path, text);
  return path;
}

/** Runs decant from the project's root, and gives the path of the file that it wrote. */
export function draw(extension, ...words) {
  const path = join(scratch, `${files++}.${extension}`);
  execFileSync(program, [...words.map(String), "--expect", "any", "-o", path], { cwd: root, stdio: "pipe" });
  return path;
}

export function launch() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
    headless: false,
    args: [
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--disable-background-networking",
    ],
  });
}

export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** A seeded source of whole numbers from `low` to `high`. */
export function dice(seed) {
  return (low, high) => low + ((seed = (seed * 48271) % 2147483647) % (high - low + 1));
}
