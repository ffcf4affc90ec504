// The release as it is downloaded.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { PlayPage } from "./play-page.js";
import { EASY } from "./puzzles.js";
import { serveSite } from "./server.js";

const root = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

function unpack(folder) {
  const [, version] = readFileSync(root("Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", root(`target/nonet-${version}.tar.gz`), "-C", folder]);
  return pathToFileURL(`${folder}/nonet-${version}`);
}

test("the archive has its licences, and the dates by which hosts tell of an update", () => {
  const folder = fileURLToPath(unpack(test.info().outputPath()));
  const licences = readFileSync(`${folder}/licences.txt`, "utf8");
  expect(licences).toContain(readFileSync(root("LICENSE"), "utf8"));
  expect(licences).toMatch(/Baptiste Wicht.*CC-BY-4.0/);
  expect(licences).toMatch(/^tract-core [\d.]+ \(MIT OR Apache-2.0\)$/m);
  const age = (site) => Math.floor(statSync(`${site}/service-worker.js`).mtimeMs / 1000);
  expect(age(folder)).toBe(age(root("dist")));
});

test("the archive has every file of the site, and plays", async ({ page }) => {
  const folder = unpack(test.info().outputPath());
  const files = (site) => readdirSync(site, { recursive: true }).sort();
  expect(files(folder)).toEqual(files(root("dist")));
  const site = await serveSite(folder);
  try {
    const play = await new PlayPage(page, site.url).open(EASY);
    expect(await play.explain()).toBe("Hidden single");
  } finally {
    site.close();
  }
});
