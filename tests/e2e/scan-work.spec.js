// From a photo of someone's work to their mistakes and the next step.
import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { ScanPage } from "./scan-page.js";

// `handwritten.jpg` is MEDIUM with some entries. The 2 in cell 24 should be a 3.
const WRITTEN = "682731459734.52...9516842..4..5..8.12.5.6...78.3..7.......75.1....4..5.3548.137.6";

async function read(play, name) {
  return (await new ScanPage(play).open()).read(name);
}

function storedPhotos(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    // Opening it first would make it, without the app's stores.
    if (!(await indexedDB.databases()).some(({ name }) => name === "nonet-photos")) return 0;
    const database = await result(indexedDB.open("nonet-photos"));
    return result(database.transaction("photos").objectStore("photos").count());
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one answer leads to the mistake and the next step, all on one screen", async ({
    play,
    page,
  }) => {
    const scan = await read(play, "handwritten.jpg");
    await expect(scan.question).toContainText("Did you write 2 here?");
    await expect(page.getByText(/wrong/)).toHaveCount(0);
    const cell = await scan.question.locator(".chosen").boundingBox();
    expect(Math.min(cell.width, cell.height)).toBeGreaterThan(120);
    for (const name of ["Yes", "9", "Empty", "See the board"])
      await expect(play.button(name)).toBeInViewport({ ratio: 1 });

    await play.button("Yes").tap();
    await expect(scan.verdict).toContainText("One digit is wrong");
    await expect(scan.verdict).toContainText("row 3, column 7");
    await expect(play.hint).toContainText("Next:");
    const step = page.locator(".photo-view .candidate");
    for (const part of [scan.rings, step, play.hint, play.button("Play on")])
      await expect(part).toBeInViewport({ ratio: 1 });
    // The step is elsewhere, so the answer to the mistake is not given away.
    const [[ringX, ringY], [stepX, stepY]] = await Promise.all(
      [scan.rings, step].map((mark) => scan.placeOf(mark)),
    );
    expect(Math.hypot(ringX - 555, ringY - 257)).toBeLessThan(10);
    expect(Math.hypot(ringX - stepX, ringY - stepY)).toBeGreaterThan(40);

    const learn = page.getByRole("link", { name: "Learn", exact: true });
    const [bar, link] = await Promise.all(
      [page.locator(".next-actions"), learn].map((part) => part.boundingBox()),
    );
    expect(bar.y + bar.height).toBeLessThanOrEqual(link.y + 1);
    await play.button("Play on").tap();
    await expect(play.cell(24)).toHaveAccessibleName(/wrong/);
  });

  test("the photo stays with its game, through a reload, until it is discarded", async ({
    play,
    page,
  }) => {
    await (await new ScanPage(play).open()).choose("handwritten.jpg");
    await play.button("Play on").tap();
    await expect(play.button("Your photo")).toBeVisible();
    await expect.poll(() => storedPhotos(page)).toBe(1);
    await play.reload();
    await play.button("Your photo").tap();
    const photo = play.dialog.getByRole("img", { name: "Your photo" });
    await expect(photo).toBeInViewport({ ratio: 1 });
    await audit(page);

    await play.button("Discard the photo").press("Enter");
    await expect.poll(() => storedPhotos(page)).toBe(0);
    await play.dialog.getByRole("button", { name: "Undo" }).press("Enter");
    await expect(photo).toBeVisible();
    await play.button("Discard the photo").press("Enter");
    await expect.poll(() => storedPhotos(page)).toBe(0);
    await play.press("Escape");
    await expect(play.button("Your photo")).toBeHidden();
    await page.goto(`${play.site}#/scan`);
    await expect(play.button("Use the camera")).toBeVisible();
    await expect(page.getByRole("img")).toHaveCount(0);
  });
});

test("a key that is held down answers only one question", async ({ play, page }) => {
  const scan = await read(play, "half-wrong.jpg");
  const left = async () => Number((await scan.question.textContent()).match(/(\d+) more/)[1]);
  const before = await left();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await left()).toBe(before - 1);
});

test("cells outside the photo are not vouched for", async ({ play }) => {
  const scan = await (await new ScanPage(play).open()).choose("last-column-cut.jpg");
  await expect(scan.verdict).toContainText("No mistake in view");
  await expect(scan.verdict).toContainText("outside the photo");
  await expect(play.hint).toBeHidden();
});

test("a misreading that is put right by keyboard is not blamed on the player", async ({ play }) => {
  const scan = await read(play, "handwritten.jpg");
  await expect(play.button("Yes")).toBeFocused();
  await play.press("3");
  await expect(scan.verdict).toContainText("All right so far");
  await expect(scan.rings).toHaveCount(0);
  await play.expectCell(24, "3");
});

test("there is no verdict while a question is open", async ({ play, page }) => {
  const scan = await read(play, "handwritten.jpg");
  await play.button("See the board").click();
  await expect(scan.verdict).toContainText("Please check");
  expect(await play.digits()).toBe(WRITTEN);
  expect((await play.labels()).join()).not.toContain("wrong");
  for (const name of ["Solve it", "Check my work", "Play on"]) {
    await play.button(name).press("Enter");
    await expect(scan.question).toBeVisible();
    await expect(page.locator(".mistake, .answer")).toHaveCount(0);
    await play.button("See the board").press("Enter");
  }
});

test("a finished page is called solved, and its last mistake is not answered unasked", async ({
  play,
  page,
}) => {
  const scan = await (await new ScanPage(play).open()).choose("finished.jpg");
  await expect(scan.verdict).toContainText("Every digit is right.");
  await play.type(1, "9");
  await expect(scan.rings).toHaveCount(1);
  await expect(play.hint).toContainText("Rub it out.");
  await expect(play.hint).not.toContainText("8");
  await expect(page.locator(".photo-view .candidate")).toHaveCount(0);
  await play.button("Show me how").click();
  await expect(page.locator(".photo-view .candidate")).toHaveText("8");
});

test("the marks follow a curved page", async ({ play, page }) => {
  const scan = await (await new ScanPage(play).open()).choose("strongly-curved.jpg");
  await play.button("Solve it").click();
  // The page arches, so row 7's middle lies well above the straight line between its ends.
  const answers = await page.locator(".photo-view .answer").all();
  const before = (cell) => WRITTEN.slice(0, cell).split(".").length;
  const [left, middle, right] = await Promise.all(
    [54, 57, 62].map((cell) => scan.placeOf(answers[before(cell)])),
  );
  const along = (middle[0] - left[0]) / (right[0] - left[0]);
  expect(left[1] + (right[1] - left[1]) * along - middle[1]).toBeGreaterThan(25);
});

test("Play on keeps the game under way, and going back resumes the scanned one", async ({
  play,
  page,
}) => {
  await play.open(EASY);
  await play.type(2, "2");
  await page.getByRole("link", { name: "Scan", exact: true }).click();
  await new ScanPage(play).choose("handwritten.jpg");
  await play.button("Play on").click();
  await expect(play.button("New game")).toBeVisible();
  expect([await play.givens(), await play.digits()]).toEqual([MEDIUM, WRITTEN]);
  await play.type(24, "Backspace");
  await page.goBack();
  await play.button("Play on").click();
  await expect(play.button("New game")).toBeVisible();
  await play.expectCell(24, "empty");

  await play.open(EASY);
  await play.expectCell(2, "2");
  await expect(play.button("Your photo")).toBeHidden();
});

test("a deleted game's photo goes too, once the game cannot be brought back", async ({ play }) => {
  await (await new ScanPage(play).open()).choose("handwritten.jpg");
  await play.button("Play on").click();
  await expect.poll(() => storedPhotos(play.page)).toBe(1);
  await play.open(EASY);
  await play.menu("Your games");
  await play.dialog.getByRole("button", { name: /^Delete/ }).click();
  await expect(play.dialog.getByRole("button", { name: /^Undo/ })).toBeVisible();

  const later = await (await play.newTab()).open(EASY);
  await expect.poll(() => storedPhotos(later.page)).toBe(0);
});
