import { readFileSync } from "node:fs";
import { PHONE, audit, downloaded, expect, test } from "./fixtures.js";
import { KINDS } from "./kinds.js";
import { EASY } from "./puzzles.js";
import { CUT, serveSite } from "./server.js";

const GAME = `#/play?p=${EASY}`;

/** A language's message that has no arguments. */
function say(tag, id) {
  const catalogue = readFileSync(new URL(`../../dist/locales/${tag}.txt`, import.meta.url), "utf8");
  return catalogue.match(new RegExp(`^${id} = (.*)`, "m"))[1];
}
const button = (page, tag, id) => page.getByRole("button", { name: say(tag, id), exact: true });
const speaks = (page, tag) => expect(page.locator("html")).toHaveAttribute("lang", tag);

/** Asks for a hint, which a worker words, and expects its title in this language. */
async function expectHint(page, tag) {
  await button(page, tag, "hint").click();
  await button(page, tag, "hint-explain").click();
  await expect(page.locator(".hint")).toContainText(say(tag, "technique-hidden-single"));
  await expect(page.locator(".hint")).not.toContainText(/place left|shares a row/);
}

async function choose(page, name) {
  await page.locator("header > button").last().click();
  await page.locator("dialog .menu-group").last().getByRole("button").last().click();
  await page.locator(".language select").selectOption(name);
}

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("only Spanish is fetched, until Settings or the address says otherwise", async ({
    play,
    page,
  }) => {
    const fetched = [];
    page.on("request", (request) =>
      fetched.push(...(request.url().match(/locales\/\w+|\w+\.otf/) ?? [])),
    );
    await page.goto(play.site + GAME);
    await speaks(page, "es");
    await play.type(2, "2");
    await expect(play.cell(2)).toHaveAccessibleName("Fila 1, columna 3, 2");
    await expectHint(page, "es");
    expect([...new Set(fetched)]).toEqual(["locales/es"]);

    await choose(page, "Deutsch");
    await speaks(page, "de");
    await expect(page.getByLabel(say("de", "setting-language"))).toBeFocused();
    await play.press("Escape");
    await expect(play.cell(2)).toHaveAccessibleName("Zeile 1, Spalte 3, 2");
    await expectHint(page, "de");
    await button(page, "de", "undo").click();
    await expect(play.cell(2)).toHaveText("");
    await play.reload();
    await speaks(page, "de");

    await page.goto(`${play.site}?lang=fr#/play`);
    await speaks(page, "fr");
    await choose(page, "English");
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await play.reload();
    await speaks(page, "en");
  });

  test("the widget follows it too, unless it has a lang", async ({ site, page }) => {
    for (const [option, tag] of [
      ["", "es"],
      ["&lang=nl", "es"],
      ["&lang=pt-BR", "pt"],
      ["&lang=zh", "zh"],
    ]) {
      await page.goto(`${site}embed.html?p=${EASY}${option}`);
      await speaks(page, tag);
      await expectHint(page, tag);
    }
  });
});

test.describe("with its own host", () => {
  test.use({ serviceWorkers: "allow" });

  test("the chosen language works offline, and another is refused without harm", async ({
    page,
    origins,
  }) => {
    const host = await serveSite();
    origins.push(new URL(host.url).origin);
    await page.goto(`${host.url}?lang=ja${GAME}`);
    await page.evaluate(() => navigator.serviceWorker.ready);
    expect(new Set(host.requests.join().match(/locales\/\w+|\w+\.otf/g))).toEqual(
      new Set(["locales/ja"]),
    );
    host.close();
    await page.reload();
    await expectHint(page, "ja");
    await choose(page, "Français");
    await expect(page.getByRole("dialog")).toContainText(say("ja", "language-failed"));
    await expect(page.locator(".language select")).toHaveValue("ja");
  });
});

test("a large font is fetched only for a title that needs it, and little of it is embedded", async ({
  play,
  page,
  origins,
}) => {
  const host = await serveSite();
  origins.push(new URL(host.url).origin);
  const fonts = () => host.requests.join().match(/print-\w+/g) ?? [];
  const make = () => downloaded(page, () => play.button("Make PDF").click());
  await page.goto(`${host.url}#/print`);
  await page.getByLabel("Title").fill("Größe");
  const plain = await make();
  expect(fonts()).toEqual([]);
  await page.getByLabel("Title").fill("今週のナンプレ");
  expect((await make()).length - plain.length).toBeLessThan(5000);
  expect(new Set(fonts())).toEqual(new Set(["print-ja"]));
  host.replaced["/fonts/print-zh.otf"] = CUT;
  await page.getByLabel("Title").fill("数独题");
  await expect(page.locator(".refusal")).toContainText("has to be downloaded once");
  host.close();
});

/** Runs in the page: the words that stick out of their control, or off the screen. */
function overflowing() {
  const texts = document.createTreeWalker(
    document.querySelector("dialog[open]") ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  const found = [];
  while (texts.nextNode()) {
    const [text, range] = [texts.currentNode, new Range()];
    const parent = text.parentElement;
    if (parent.closest(".unseen, svg, select, textarea, [role=grid]") || !parent.checkVisibility())
      continue;
    range.selectNode(text);
    const own = range.getBoundingClientRect();
    const frame = (
      parent.closest("button, a.outline, nav a, td, th, dt") ?? document.body
    ).getBoundingClientRect();
    const isOut =
      own.left < frame.left - 1 ||
      own.right > frame.right + 1 ||
      (own.bottom > frame.bottom + 3 && frame.width < innerWidth);
    if (own.width > 1 && text.data.trim() && isOut) found.push(text.data);
  }
  return found;
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const tag of ["de", "es", "fr", "pt", "ja", "zh"]) {
    test(`nothing overflows in ${tag}`, async ({ site, page }) => {
      // A machine that runs tests may have no font for these scripts.
      if (["ja", "zh"].includes(tag))
        await page.addInitScript((source) => {
          for (const family of ["Nonet Sans", "Nonet Serif"]) {
            const face = new FontFace(family, source, {
              unicodeRange: "U+3000-FFEF",
              weight: family.endsWith("Sans") ? "400 700" : "600",
            });
            document.fonts.add(face);
          }
        }, `url(${site}fonts/print-${tag}.otf)`);
      const look = async (state) =>
        expect
          .soft(
            await page
              .evaluate(() => document.fonts.ready.then(() => {}))
              .then(() => page.evaluate(overflowing)),
            state,
          )
          .toEqual([]);
      for (const line of [KINDS["16×16"], EASY]) {
        await page.goto(`${site}?lang=${tag}#/play?p=${line}`);
        await expect(page.getByRole("gridcell")).toHaveCount(line === EASY ? 81 : 256);
        await look("a game");
      }
      await button(page, tag, "tools").click();
      await look("the tools");
      await expectHint(page, tag);
      await look("a hint");
      await audit(page, "a hint");
      for (const path of [
        ["new-game"],
        ["menu"],
        ["menu", "share"],
        ["menu", "embed"],
        ["menu", "settings-title"],
      ]) {
        for (const id of path) await button(page, tag, id).click();
        await expect
          .poll(() => page.evaluate(() => document.querySelector("dialog")?.getAnimations().length))
          .toBe(0);
        await look(path.join());
        await page.keyboard.press("Escape");
        await expect(page.getByRole("dialog")).toHaveCount(0);
      }
      for (const route of [
        "scan",
        "learn",
        "learn/x-wing",
        "progress",
        "more",
        "open",
        "print",
        "solve",
        "lab",
      ]) {
        await page.goto(`${site}?lang=${tag}#/${route}`);
        await expect(page.locator("h2.title")).toBeFocused();
        await look(route);
      }
    });
  }
});

test.describe("in a Dutch browser that also takes French", () => {
  test.beforeEach(({ page, allowErrors }) => {
    allowErrors(/WebAssembly|404/);
    return page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["nl", "fr-BE", "en"] }),
    );
  });

  test("the notices without wasm are translated", async ({ page, site, context }) => {
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    await context.route("**/*.wasm*", (route) => route.fulfill({ body: "unsupported" }));
    await page.goto(site);
    await expect(page.getByRole("alert")).toHaveText(say("fr", "notice-no-wasm"));
    await expect(page.getByRole("alert")).toHaveAttribute("lang", "fr");
    await page.goto(`${site}embed.html#p=${EASY}&lang=ja`);
    await expect(page.getByRole("link")).toHaveText(say("ja", "notice-widget-link"));
    await expect(page.getByRole("main")).toContainText(say("ja", "notice-widget-failed"));
  });

  test("a slow start says so in the address's language", async ({ page, site, context }) => {
    await context.route("**/*.wasm*", () => {});
    await page.goto(`${site}?lang=de`, { waitUntil: "commit" });
    await expect(page.locator("#starting")).toHaveText(say("de", "notice-loading"));
  });
});
