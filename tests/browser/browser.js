import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const program = join(process.env.DECANT_BUILD ?? join(root, "build/release"), "decant");
const scratch = mkdtempSync(join(tmpdir(), "decant-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const BAD_INPUT = 2;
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

/** Runs decant for its JSON report. None if it refuses the input. */
export function report(...words) {
  const { status, stdout } = spawnSync(program, [...words.map(String), "--expect", "any", "--json"], {
    cwd: root,
  });
  return status === BAD_INPUT ? undefined : JSON.parse(stdout);
}

/** The first of these programs on the PATH. */
export const findProgram = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const chromiumOptions = {
  executablePath: process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome"),
  args: [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-background-networking",
  ],
};

export const launch = () => chromium.launch({ ...chromiumOptions, headless: false });

export const nextFrame = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** A seeded source of whole numbers from `low` to `high`. */
export function dice(seed) {
  return (low, high) => low + ((seed = (seed * 48271) % 2147483647) % (high - low + 1));
}
