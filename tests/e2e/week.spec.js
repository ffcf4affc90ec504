// A week in the life of one player, on a phone. The page's clock is the test's.
import { PHONE, audit, downloaded, expect, test } from "./fixtures.js";
import { PlayPage } from "./play-page.js";
import { solve } from "./solve.js";

test.use({ ...PHONE, timezoneId: "UTC" });

/** Opens the app on a day of March 2027, whose first is a Monday. */
async function comeBack(play, day, time = "08:00") {
  await play.page.goto("about:blank");
  await play.page.clock.setSystemTime(`2027-03-0${day}T${time}:00Z`);
  await play.open();
  await expect(play.button("Hint")).toBeVisible();
}

async function openDaily(play) {
  await play.page.getByRole("button", { name: /^Today’s puzzle/ }).tap();
  await expect(play.page.locator(".level")).toContainText("Daily");
}

async function finish(play, streak) {
  await play.page.clock.fastForward("00:20");
  await play.fill(solve(await play.givens()));
  await expect(play.page.locator(".finish")).toContainText(`Day streak${streak}`);
}

/** Answers a task whose step is a single, with or without a look at the hint. */
async function answer(play, { hinted }) {
  const task = play.page.locator(".task");
  await expect(task).toContainText("Select a cell");
  if (hinted) {
    await play.explain();
    return play.press("h");
  }
  // A right digit that the technique does not give is taken back, and is not held against the player.
  const digits = await play.digits();
  const solution = solve(digits);
  for (const cell of [...digits].flatMap((digit, index) => (digit === "." ? [index] : []))) {
    await play.cell(cell).focus();
    await play.press(solution[cell]);
    await expect.poll(() => play.digits()).toBe(digits);
    if (!(await task.isVisible())) return;
  }
}

test("a week as a player", async ({ play, page, browser }) => {
  test.setTimeout(400_000);
  await page.clock.install({ time: "2027-03-01T07:00:00Z" });
  const main = page.getByRole("main");
  let shared;

  await test.step("Monday: the daily, with a long pause and a mistake, shared", async () => {
    await comeBack(play, 1);
    await openDaily(play);
    const givens = await play.givens();
    const [solution, first, last] = [solve(givens), givens.indexOf("."), givens.lastIndexOf(".")];
    await page.clock.fastForward("02:00");
    await play.type(last, solution[last]);
    await play.type(first, String((solution[first] % 9) + 1));
    await page.clock.fastForward("00:10");
    await play.type(first, solution[first]);
    await finish(play, 1);
    await play.button("Share result").tap();
    shared = await play.dialog.getByRole("textbox").inputValue();
    expect(shared).toMatch(/^Nonet Sudoku · Easy daily, 1 Mar\nSolved in 2:\d\d · no help taken\n/);
    expect(shared.split("\n")[2]).toBe(
      `${play.site}#/play?p=${givens.replaceAll(".", "0")}&d=20878`,
    );
    await play.button("Close").tap();
  });

  await test.step("its review has the pause, the mistake and a replay", async () => {
    await play.button("Review").tap();
    await expect(page.locator(".moments b")).toHaveText([/^A pause of 2:0\d$/, "First mistake"]);
    await expect(main).toContainText(/Found unaided.*single/);
    await audit(page);
    await page.getByRole("slider").fill("0");
    await expect.poll(() => play.digits()).toBe(await play.givens());
    await page.getByRole("button", { name: /^First mistake/ }).tap();
    await expect(main).toContainText(/You entered \d in row 1/);
    await audit(page);
    await play.button("Try again").first().tap();
    await answer(play, { hinted: false });
    await expect(page.getByRole("region", { name: "Right", exact: true })).toBeVisible();
  });

  await test.step("Tuesday opens on a fresh board, and practises what was missed", async () => {
    await comeBack(play, 2);
    await openDaily(play);
    await finish(play, 2);
    await play.goTo("Learn");
    await page.getByRole("link", { name: /^Practise what you missed 2 positions/ }).tap();
    await answer(play, { hinted: false });
    await play.button("Next position").tap();
    await answer(play, { hinted: true });
    await play.button("Finish").tap();
    await expect(main).toContainText("The next position comes tomorrow.");
  });

  await test.step("Wednesday is missed, but one in the morning keeps the streak", async () => {
    await comeBack(play, 4, "01:00");
    await finish(play, 3);
  });

  await test.step("Thursday: the daily is offered on finishing, with an expected time", async () => {
    await page.clock.setSystemTime("2027-03-04T09:00:00Z");
    await openDaily(play);
    await finish(play, 4);
    await expect(page.locator(".finish")).toContainText(/Expected\d+ min/);
    const givens = await play.givens();
    await play.button("A little harder").tap();
    await expect.poll(() => play.givens()).not.toBe(givens);
  });

  await test.step("Friday: a round of five, in which a hinted answer does not count", async () => {
    await comeBack(play, 5);
    await finish(play, 5);
    await play.goTo("Learn");
    await page.getByRole("link", { name: /^Hidden single/ }).tap();
    for (const [index, name] of ["Practise", ...Array(4).fill("Next position")].entries()) {
      await play.button(name).tap();
      await answer(play, { hinted: index === 1 });
    }
    await expect(main).toContainText("4 of 5 unaided. You have learned this one.");
    await audit(page);
    await page.getByRole("link", { name: "All lessons" }).tap();
    await expect(page.getByRole("link", { name: /^Hidden single/ })).toContainText("Learned");
  });

  await test.step("Saturday: Wednesday's daily, from the calendar", async () => {
    await comeBack(play, 6);
    await play.goTo("Progress");
    await expect(play.button("1 Mar, 1 solved, 1 daily puzzle done")).toBeVisible();
    await expect(play.button("7 Mar")).toBeDisabled();
    await audit(page);
    await play.button("3 Mar").tap();
    await play.button("Daily easy").tap();
    await expect(page.locator(".level")).toContainText("Daily");
    await finish(play, 6);
    await expect(page.locator(".finish")).toContainText("Easy daily, 3 Mar");
  });

  await test.step("Sunday: the week in Progress, and on a new phone", async () => {
    await comeBack(play, 7);
    await play.progress("Games");
    await expect(main.getByRole("listitem")).toHaveCount(6);
    await audit(page);
    await play.progress("Skills");
    await expect(page.getByRole("figure")).toContainText(/Easy.*1 Mar\d:\d\d$/);
    const record = page.getByRole("row", { name: /^Hidden single \d+ \d+ Learned$/ });
    const recorded = await record.textContent();
    await audit(page);
    await play.more("Back up");
    const backup = await downloaded(page, () => play.button("Export").tap());

    const other = new PlayPage(await browser.newPage({ serviceWorkers: "block" }), play.site);
    await other.page.goto(shared.split("\n")[2]);
    await expect(other.cells).toHaveCount(81);
    await other.bring("drop", backup.toString(), "nonet-backup.json");
    await expect(other.dialog).toContainText("Imported");
    await other.press("Escape");
    await other.progress("Skills");
    await expect(other.page.getByRole("row", { name: /^Hidden single/ })).toHaveText(recorded);
  });
});
