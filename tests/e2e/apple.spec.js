// What iOS does by its makers' documentation. No iPhone is at hand, so Chromium stands in for one.
import { readFileSync, readdirSync } from "node:fs";
import { Features, transform } from "lightningcss";
import { expect, test } from "./fixtures.js";
import { EASY } from "./puzzles.js";

const STYLE = new URL("../../style/", import.meta.url);

function pretendToBeIos(page, standalone) {
  return page.addInitScript((isInstalled) => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.standalone = isInstalled;
    navigator.storage.persist = async () => ((window.asked = true), false);
    navigator.share = async ({ files }) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      window.shared = files[0].name;
    };
  }, standalone);
}

test("no style needs rewriting for iOS 16.4", () => {
  for (const filename of readdirSync(STYLE)) {
    const code = readFileSync(new URL(filename, STYLE));
    const compiled = (version) =>
      transform({
        filename,
        code,
        targets: { ios_saf: version },
        exclude: Features.LightDark,
      }).code.toString();
    expect(compiled((16 << 16) | (4 << 8)), filename).toBe(compiled(18 << 16));
    expect(code.toString(), filename).not.toContain("light-dark(");
  }
});

test("the two copies of the dark colours agree", () => {
  const tokens = readFileSync(new URL("tokens.css", STYLE), "utf8");
  const copies = [...tokens.matchAll(/color-scheme: dark;[^}]*/g)].map(String);
  expect(copies).toEqual([copies[0], copies[0]]);
});

test("the first move asks for the games to be kept, and Safari's week is explained", async ({
  play,
  page,
}) => {
  await pretendToBeIos(page, false);
  await play.open(EASY);
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await play.type(2, "2");
  await expect(play.message).toContainText("seven days");
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await play.menu("Settings");
  await expect(play.dialog).toContainText("That app starts empty");
});

test("an installed app saves through the share sheet, and says only what happened", async ({
  play,
  page,
}) => {
  await pretendToBeIos(page, true);
  await play.open(EASY);
  await play.more("Back up");
  const said = play.dialog.getByRole("status");
  for (const [refusal, words] of [
    ["AbortError", "nonet-backup.json was not saved."],
    ["NotAllowedError", "nonet-backup.json is ready."],
  ]) {
    await page.evaluate((name) => (window.refusal = name), refusal);
    await play.button("Export").click();
    await expect(said).toHaveText(words);
  }
  await page.evaluate(() => delete window.refusal);
  await play.button("Save…").click();
  await expect(said).toContainText("Saved");

  await page.goto(`${play.site}#/print?p=${EASY}`);
  await play.button("Make PDF").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe("nonet.pdf");
});
