import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "@playwright/test";

export function picture(name) {
  return fileURLToPath(new URL(`../pictures/${name}`, import.meta.url));
}

/** The Scan page. Its board is the Play page's, so `play` reads that. */
export class ScanPage {
  constructor(play) {
    this.play = play;
    this.input = play.page.getByLabel("Choose a picture");
    this.verdict = play.page.locator(".verdict");
    this.question = play.page.locator(".question");
    this.rings = play.page.locator(".photo-view .mistake");
    this.straightened = play.page.getByRole("img", { name: /straightened/ });
  }

  async open() {
    await this.play.page.goto(`${this.play.site}#/scan`);
    await expect(this.input).toBeAttached();
    return this;
  }

  /** Reads a picture, as far as its first question or its verdict. */
  async read(name) {
    await this.input.setInputFiles(picture(name));
    await expect(this.question.or(this.verdict)).toBeVisible({ timeout: 60_000 });
    return this;
  }

  /** Reads a picture, and answers Yes to any questions. */
  async choose(name) {
    await this.read(name);
    while (await this.question.isVisible()) await this.play.press("y");
    await expect(this.play.button("Play on")).toBeEnabled({ timeout: 60_000 });
    return this;
  }

  /** The middle of something drawn on the photo, in the photo's own pixels. */
  placeOf(mark) {
    return mark.evaluate((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      const toPhoto = element.closest("svg").querySelector("image").getScreenCTM().inverse();
      const { x, y } = new DOMPoint(left + width / 2, top + height / 2).matrixTransform(toPhoto);
      return [x, y];
    });
  }

  /** Sends a picture by `"drop"` or `"paste"`. */
  handOver(how, name) {
    return this.play.bring(how, [...readFileSync(picture(name))], "picture", "");
  }
}
