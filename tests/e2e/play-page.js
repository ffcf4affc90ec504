import { expect } from "@playwright/test";

/** The Play page as a player meets it: by roles and names. Cells are numbered 0 to 80. */
export class PlayPage {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.cells = page.getByRole("gridcell");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.solved = page.getByRole("heading", { name: "Solved" });
    this.dialog = page.getByRole("dialog");
    this.clock = page.getByRole("timer");
    this.alert = page.locator(".banners");
    this.message = page.locator(".messages");
  }

  async open(puzzle) {
    const fragment = puzzle ? `#/play?p=${puzzle.replaceAll(".", "0")}` : "";
    await this.page.goto(this.site + fragment);
    await expect(this.cells).toHaveCount(81);
    if (puzzle) await expect.poll(() => this.givens()).toBe(puzzle);
    return this;
  }

  /** Opens a puzzle in the one-line form. */
  async openVariant(line) {
    await this.page.goto(`${this.site}#/play?p=${line}`);
    await expect(this.page.locator(".drawn")).toBeVisible();
    return this;
  }

  /** Once storage has finished its writes, as it has before any person can reach Reload. */
  async reload() {
    // It throws where a test has blocked storage.
    await this.page.evaluate(writesFinished).catch(() => {});
    await this.page.reload();
    await expect(this.cells).toHaveCount(81);
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new PlayPage(await this.page.context().newPage(), this.site);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  key(digit) {
    return this.page.getByRole("button", { name: new RegExp(`^${digit}, `) });
  }

  cell(index) {
    return this.page.locator(`[data-cell="${index}"]`);
  }

  labels() {
    return this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  }

  /** Asserts what follows "Row r, column c, " in the cell's label. */
  async expectCell(index, content) {
    const place = `Row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}`;
    await expect(this.cell(index)).toHaveAttribute("aria-label", `${place}, ${content}`);
  }

  async digits() {
    return (await this.labels()).map((label) => digitOf(label)).join("");
  }

  async givens() {
    const labels = await this.labels();
    return labels.map((label) => (label.includes("given") ? digitOf(label) : ".")).join("");
  }

  selected() {
    const cells = this.page.getByRole("gridcell", { selected: true });
    return cells.evaluateAll((all) => all.map((cell) => Number(cell.dataset.cell)));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async type(index, ...keys) {
    await this.cell(index).click();
    await this.press(...keys);
  }

  /** Types the solution into every empty cell but those spared. */
  async fill(solution, spare = []) {
    for (const [index, digit] of [...(await this.digits())].entries()) {
      if (digit !== "." || spare.includes(index)) continue;
      await this.cell(index).focus();
      await this.press(solution[index]);
    }
  }

  async menu(item) {
    await this.button("Menu").click();
    await this.dialog.getByRole("button", { name: item, exact: true }).click();
  }

  /** Goes to one of the navigation's sections. */
  async goTo(section) {
    const sections = this.page.getByRole("navigation", { name: "Sections" });
    await sections.getByRole("link", { name: section }).click();
    await expect(sections.locator("[aria-current]")).toHaveText(section);
  }

  /** Opens one of More's pages or dialogs. */
  async more(item) {
    await this.goTo("More");
    await this.page.getByRole("main").getByText(item, { exact: true }).click();
  }

  async progress(tab) {
    await this.goTo("Progress");
    await this.page.getByRole("link", { name: tab, exact: true }).click();
  }

  async newGame(level) {
    await this.button("New game").click();
    await this.dialog.getByRole("button", { name: new RegExp(`^${level}`) }).click();
    await expect(this.dialog).toBeHidden();
  }

  /** Opens a hint as far as its explanation, and returns its title. */
  async explain() {
    await this.press("h");
    await expect(this.hint).toBeVisible();
    await this.press("h");
    return this.hint.getByRole("heading").textContent();
  }

  /** Applies hints until one with this title is being explained. */
  async hintsUntil(title) {
    while ((await this.explain()) !== title) await this.press("h");
  }

  /** Pastes or drops a text; with a name, as a file, whose contents may be an array of bytes. */
  bring(how, contents, name, type = "text/plain") {
    return this.page.evaluate(
      ([how, contents, name, type]) => {
        const data = new DataTransfer();
        const part = Array.isArray(contents) ? new Uint8Array(contents) : contents;
        if (name) data.items.add(new File([part], name, { type }));
        else data.setData(type, contents);
        const options = {
          clipboardData: data,
          dataTransfer: data,
          bubbles: true,
          cancelable: true,
        };
        document.body.dispatchEvent(
          new (how === "paste" ? ClipboardEvent : DragEvent)(how, options),
        );
      },
      [how, contents, name, type],
    );
  }

  /** Hides or shows the page, as switching tabs does. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

function digitOf(label) {
  return label.split(", ")[2].replace("empty", ".");
}

/** Runs in the page. A transaction waits for those that began before it. */
async function writesFinished() {
  const databases = await indexedDB.databases();
  if (!databases.some(({ name }) => name === "nonet")) return;
  const opening = indexedDB.open("nonet");
  await new Promise((opened) => (opening.onsuccess = opening.onerror = opened));
  const reading = opening.result.transaction([...opening.result.objectStoreNames]);
  await new Promise((done) => (reading.oncomplete = reading.onabort = done));
  opening.result.close();
}
