// Whatever a person typed can be had back, and a misread is never answered.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { ScanPage, picture } from "./scan-page.js";

const NEAR_MISS =
  "9.4..5..68....7.5........2.6.2.5.8...7..4..9...8.2.5.3.4........1.5....85.3..1.7";
const TYPED = "53".padEnd(81, ".");
const outcome = (page) => page.locator(".outcome");

for (const address of ["#/open", "#/solve"]) {
  test(`on ${address}, a typed grid outlasts a stray key, a paste and a reload`, async ({
    play,
    page,
  }) => {
    await page.goto(play.site + address);
    await play.type(0, "5", "ArrowRight", "3");
    const field = page.getByRole("textbox");
    await field.press("x");
    await expect(outcome(page)).toContainText("There is no puzzle in the input.");
    expect(await play.givens()).toBe(TYPED);

    await field.fill(EASY);
    await expect.poll(() => play.givens()).toBe(EASY);
    await play.reload();
    await expect(field).toHaveValue(EASY);
    await play.press("Control+z");
    await expect.poll(() => play.givens()).toBe(TYPED);
    await play.button("Redo").click();
    await expect.poll(() => play.givens()).toBe(EASY);
  });

  test(`on ${address}, a near miss is the verdict until it is confirmed`, async ({
    play,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.goto(play.site + address);
    await page.getByRole("textbox").fill(NEAR_MISS);
    for (const visit of ["first", "after a reload"]) {
      await expect(outcome(page), visit).toContainText("this has 80");
      await expect(outcome(page).getByRole("alert"), visit).toBeInViewport({ ratio: 0.9 });
      await expect(play.button("Play")).toBeDisabled();
      expect(page.url()).not.toContain("p=");
      await play.reload();
    }
    await play.button("Keep this grid").click();
    await expect(outcome(page)).toContainText(/one solution/i);
    await expect(play.button("Play")).toBeEnabled();
  });
}

test("on Solve, Back returns to the grid that a paste replaced", async ({ play, page }) => {
  await page.goto(`${play.site}#/solve?p=${MEDIUM}`);
  await page.getByRole("textbox").fill(EASY);
  await expect.poll(() => play.givens()).toBe(EASY);
  await page.goBack();
  await expect.poll(() => play.givens()).toBe(MEDIUM);
});

test("the Lab does not work on a near miss", async ({ play, page }) => {
  await page.goto(`${play.site}#/lab/clues?p=${MEDIUM}`);
  await page.getByRole("textbox").fill(NEAR_MISS);
  await expect(page.locator(".outcome:visible")).toContainText("this has 80");
});

test("the givens taken off in Clues stay off after Analyse and Back", async ({ play, page }) => {
  await page.goto(`${play.site}#/lab/clues?p=${EASY}`);
  for (const cell of [0, 1]) await play.cell(cell).click();
  await page.getByRole("link", { name: "Analyse" }).click();
  await expect(page.getByRole("heading", { name: /^Solve/ })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".figures")).toContainText(/Taken\D*2/);
  await page.getByRole("button", { name: /^Put/ }).click();
  await play.button("Undo").click();
  await play.reload();
  expect(await play.givens()).toBe(`..${EASY.slice(2)}`);
});

test("a scan's corrections outlast Read again, a reload and another scan", async ({
  play,
  page,
}) => {
  const scan = await (await new ScanPage(play).open()).choose("newspaper.jpg");
  await play.type(1, "8");
  await play.button("Given").click();
  const corrected = `68${MEDIUM.slice(2)}`;
  await play.button("Adjust corners").click();
  await play.button("Read again").click();
  await expect(scan.straightened).toBeVisible({ timeout: 60_000 });
  expect(await play.givens()).toBe(corrected);

  await play.reload();
  expect(await play.givens()).toBe(corrected);
  await expect(scan.straightened).toHaveJSProperty("naturalWidth", 540);
  await play.button("Scan another").click();
  await scan.choose("small.png");
  await play.button("Scan another").click();
  await page.reload();
  await page.getByRole("button", { name: /with your corrections/ }).click();
  await expect.poll(() => play.givens()).toBe(corrected);
});

test("a photo chosen in Open goes to Scan", async ({ play, page }) => {
  await page.goto(`${play.site}#/open`);
  const [input, buffer] = [page.locator('[type="file"]'), readFileSync(picture("small.png"))];
  await input.setInputFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  await expect(outcome(page)).toContainText("not a text file");
  await input.setInputFiles(picture("small.png"));
  await expect(page.getByRole("heading", { name: "Got it" })).toBeVisible({ timeout: 60_000 });
});

test("a long text shows its progress, and can be cancelled", async ({ play, page }) => {
  await play.open(EASY);
  const link = new URL(
    "../../crates/grid/tests/text/samples/url-sudokupad-fpuzzles.txt",
    import.meta.url,
  );
  await page.evaluate(
    (line) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([line.repeat(19e6 / line.length)], "links.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    readFileSync(link, "utf8"),
  );
  await expect(page.getByRole("progressbar", { name: /^Reading/ })).toBeVisible();
  await play.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await play.bring("paste", MEDIUM);
  await expect.poll(() => play.givens()).toBe(MEDIUM);
});

test("a notice that the engine did not load goes once it has", async ({ play, page, context }) => {
  await context.route("**/engine*", (route) => route.abort());
  await page.goto(`${play.site}#/solve`);
  const demo = page.locator(".lead button").first();
  await demo.click();
  await expect(play.alert).toContainText("did not load");
  await context.unrouteAll();
  await demo.click();
  await expect(outcome(page)).toContainText("One solution");
  await expect(play.alert).toBeEmpty();
});
