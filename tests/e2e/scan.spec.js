import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PHONE, audit, expect, gzippedSize, test } from "./fixtures.js";
import { PlayPage } from "./play-page.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { ScanPage, picture } from "./scan-page.js";
import { solve } from "./solve.js";

test("the solution is drawn on the board and on the photo", async ({ play, page }) => {
  const scan = await (await new ScanPage(play).open()).choose("exif-mirrored.jpg");
  await play.button("Solve it").click();
  await expect.poll(() => play.digits()).toBe(solve(MEDIUM));
  const answers = page.locator(".photo-view .answer");
  await expect(answers).toHaveCount(MEDIUM.split(".").length - 1);
  // Row 1, column 2 is at about (253, 139) in the 960 × 720 picture.
  const [x, y] = await scan.placeOf(answers.first());
  expect(Math.hypot(x - 253, y - 139)).toBeLessThan(10);
});

test("each fix solves again, and a correction can be kept, exported and deleted", async ({
  play,
  page,
}) => {
  const scan = await (await new ScanPage(play).open()).choose("newspaper.jpg");
  await play.type(0, "9");
  await expect(scan.verdict).toContainText("row 1 has more than one 9");
  await expect(play.button("Play on")).toBeDisabled();
  await play.button("My entry").click();
  await play.expectCell(0, "9, conflict");
  await play.button("6").click();
  await play.button("Given").click();
  await expect(scan.verdict).toContainText("Medium, with one solution.");
  await play.type(1, "8");
  await play.expectCell(1, "8");

  await play.button("Keep this correction on this device").click();
  await expect(play.button("Kept, with its photo")).toBeVisible();
  await play.button("Scan another").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    play.button("Export").click(),
  ]);
  const archive = await download.path();
  const labels = execFileSync("tar", ["-xOf", archive, "labels.tsv"]).toString();
  const [path, , givens, digits] = labels.split("\n")[1].split("\t");
  expect([givens, digits]).toEqual([MEDIUM, `68${MEDIUM.slice(2)}`]);
  expect(path).toMatch(/^train\//);
  expect([...execFileSync("tar", ["-xOf", archive, path]).subarray(0, 2)]).toEqual([0xff, 0xd8]);

  await play.button("Delete").click();
  await expect(play.button("Export")).toBeHidden();
  await play.button("Undo delete").click();
  await expect(page.getByText("1 correction kept")).toBeVisible();
});

test("corners can be dragged onto another grid, or nudged by keyboard", async ({ play, page }) => {
  await (await new ScanPage(play).open()).choose("beside-solution.jpg");
  await play.button("Adjust corners").click();
  const photo = await page.locator(".picture img").boundingBox();
  expect(photo.width).toBeGreaterThan(400);
  for (const [index, x, y] of [
    [0, 702, 442],
    [1, 898, 442],
    [2, 898, 638],
    [3, 702, 638],
  ]) {
    await page.locator(".handle").nth(index).hover();
    await page.mouse.down();
    await page.mouse.move(photo.x + (x * photo.width) / 960, photo.y + (y * photo.height) / 720);
    await page.mouse.up();
  }
  const before = await play.button("Fourth corner").boundingBox();
  await play.button("Fourth corner").press("ArrowLeft");
  await expect
    .poll(async () => (await play.button("Fourth corner").boundingBox()).x)
    .toBeLessThan(before.x);
  await play.button("Read again").click();
  await expect.poll(() => play.digits()).toBe(solve(MEDIUM));
});

test("drops and pastes are read, and the rate counts each picture once", async ({ play, page }) => {
  const scan = await new ScanPage(play).open();
  await scan.handOver("drop", "small.png");
  await expect.poll(() => play.givens()).toBe(MEDIUM);
  await scan.handOver("paste", "fails-no-grid.jpg");
  await expect(scan.verdict).toContainText("No Sudoku grid was found");
  await scan.handOver("paste", "small.png");
  await expect(scan.verdict).toContainText("one solution");
  await page.reload();
  await expect(page.getByText("1 of 2 pictures gave a puzzle without help (50%)")).toBeVisible();
});

test("a bad file gets a clear message, and the game is untouched", async ({ play }) => {
  await play.open(EASY);
  await play.type(2, "2");
  const scan = await new ScanPage(play).open();
  const png = readFileSync(picture("small.png"));
  const scrambled = Buffer.concat([png.subarray(0, 33), Buffer.alloc(500, 7), png.subarray(-12)]);
  for (const [buffer, cause] of [
    [Buffer.from("just some words, and no picture"), "not a picture"],
    [readFileSync(picture("newspaper.jpg")).subarray(0, 9000), "cut short"],
    [Buffer.from(png).fill(Buffer.from([0, 0, 0x4e, 0x20]), 16, 24), "120 megapixels"],
    [scrambled, "cannot decode"],
  ]) {
    await scan.input.setInputFiles({ name: "puzzle.jpg", mimeType: "image/jpeg", buffer });
    await expect(play.alert).toContainText(cause);
  }
  await play.goTo("Play");
  await play.expectCell(2, "2");
});

test("the scanner downloads on first use only, with progress, within 4 MB", async ({
  play,
  context,
  page,
}) => {
  const urls = new Set();
  context.on("request", (request) => urls.add(request.url()));
  const own = () => [...urls].filter((url) => /scanner(?!-sample)|\.onnx/.test(url));
  const scan = await new ScanPage(play).open();
  expect(own()).toEqual([]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route("**/corners.onnx*", (route) => held.then(() => route.continue()));
  await scan.input.setInputFiles(picture("small.png"));
  await expect(page.getByText(/Getting the scanner/)).toBeVisible();
  release();
  await expect(scan.straightened).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden();

  const total = await gzippedSize(page, own());
  console.log(`scanner download: ${total} bytes gzipped`);
  expect(own()).toHaveLength(6);
  expect(total).toBeLessThanOrEqual(4_000_000);
  expect([...urls].filter((url) => url.startsWith("http") && /[\d.]{81}/.test(url))).toEqual([]);
});

test("without a camera, the page says so and offers the picker", async ({ play }) => {
  const scan = await new ScanPage(play).open();
  await play.button("Use the camera").click();
  await expect(play.alert).toContainText("choose a picture instead");
  await scan.choose("small.png");
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds nothing, and nothing is wider than the screen", async ({ play, page }) => {
    const inspect = (state) => audit(page, state);
    const scan = await new ScanPage(play).open();
    await inspect("start");
    await scan.input.setInputFiles(picture("four-puzzles.png"));
    await expect(play.button("Puzzle 4")).toBeVisible({ timeout: 60_000 });
    await inspect("choice");
    await scan.read("handwritten.jpg");
    await inspect("question");
    await play.button("Yes").tap();
    await expect(play.hint).toBeVisible();
    await inspect("next step");
    for (const name of ["Check my work", "Solve it", "Adjust corners"]) {
      await play.button(name).tap();
      await inspect(name);
    }
  });
});

test("the camera outlines the grid, takes the picture when steady, and goes off", async ({
  playwright,
  site,
}) => {
  // To Chromium, one JPEG is a Motion JPEG film of one frame.
  const film = join(mkdtempSync(join(tmpdir(), "nonet-")), "film.mjpeg");
  copyFileSync(picture("newspaper.jpg"), film);
  const args = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${film}`];
  // The headless shell has no camera.
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM, args });
  const play = new PlayPage(await browser.newPage({ permissions: ["camera"] }), site);
  await play.page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await open(wanted));
    new MutationObserver(() => {
      window.outlined ||= document.querySelector("video + svg polygon")?.points.length === 4;
    }).observe(document, { subtree: true, attributes: true });
  });
  await play.page.goto(`${site}#/scan`);
  await expect.poll(() => play.givens(), { timeout: 60_000 }).toBe(MEDIUM);
  expect(await play.page.evaluate(() => [window.outlined, window.stream.active])).toEqual([
    true,
    false,
  ]);
  await browser.close();
});

for (const viewport of [
  { width: 640, height: 360 },
  { width: 844, height: 390 },
]) {
  test(`on its side at ${viewport.width} px, a phone shows the whole review`, async ({ play }) => {
    await play.page.setViewportSize(viewport);
    const scan = await (await new ScanPage(play).open()).choose("newspaper.jpg");
    const parts = [scan.verdict, scan.straightened, play.cell(80), play.button("Erase")];
    for (const part of [...parts, play.button("Play on")])
      await expect(part).toBeInViewport({ ratio: 1 });
    await scan.handOver("drop", "fails-no-grid.jpg");
    await expect(scan.verdict).toContainText("Could not read it");
    await expect(scan.verdict).toBeInViewport({ ratio: 1 });
  });
}

test("of several puzzles, the person chooses one, and can come back for another", async ({
  play,
}) => {
  const scan = await new ScanPage(play).open();
  await scan.input.setInputFiles(picture("four-puzzles.png"));
  await play.button("Puzzle 3").click({ timeout: 60_000 });
  await expect.poll(() => play.givens()).toMatch(/^8\.4\.5/);
  await play.type(1, "1");
  await play.button("Another from this picture").click();
  await play.button("Puzzle 1").press("Enter");
  await expect.poll(() => play.givens()).toBe(MEDIUM);
  await play.button("Another from this picture").click();
  await play.button("Puzzle 3").press("Enter");
  await expect.poll(() => play.digits()).toMatch(/^814\.5/);
});

test("a grid with no classic puzzle is called what it is", async ({ play }) => {
  const scan = await new ScanPage(play).open();
  for (const [name, verdict] of [
    ["fails-samurai.png", "Not a classic Sudoku"],
    ["fails-empty.jpg", "An empty grid"],
    ["fails-left-half.jpg", "Part of the grid is cut off"],
  ]) {
    await scan.read(name);
    await expect(scan.verdict).toContainText(verdict);
  }
  for (const [cell, digit] of [...MEDIUM].entries()) {
    if (cell % 9 < 4) continue;
    await play.cell(cell).focus();
    await play.press(digit === "." ? "Backspace" : digit);
  }
  expect((await play.givens()).slice(0, 9)).toBe(MEDIUM.slice(0, 9));
  await expect(play.button("Play on")).toBeEnabled();
});

test("pencil marks become notes in the game", async ({ play }) => {
  const scan = await (await new ScanPage(play).open()).choose("two-weights.png");
  await expect(scan.verdict).toContainText("The pencil marks in 4 cells were read as notes.");
  await play.button("Play on").click();
  await expect(play.button("New game")).toBeVisible();
  await expect(play.cell(12)).toHaveAttribute("aria-label", /notes 4 5 9/);
});

test("offline, a scanner that was never fetched says so", async ({ play, context }) => {
  const scan = await new ScanPage(play).open();
  await context.setOffline(true);
  await scan.input.setInputFiles(picture("small.png"));
  await expect(play.alert).toContainText("The scanner has to be downloaded once");
});

test("the first screen has a sample to try", async ({ play }) => {
  const scan = await new ScanPage(play).open();
  await play.button("Try a sample").click();
  await expect(scan.question.or(scan.verdict)).toBeVisible({ timeout: 60_000 });
  while (await scan.question.isVisible()) await play.press("y");
  await expect(scan.rings).toHaveCount(1);
});
