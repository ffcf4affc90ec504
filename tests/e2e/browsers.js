// One small interface over three engines. Playwright drives only its own patched Firefox and WebKit, so
// Puppeteer drives the system's Firefox and Chromium, and Selenium its WebKitGTK.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { Builder, By, Origin } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** A window. Subclasses give `goto`, `reload`, `run`, `clickAt`, `press`, `upload` and `screenshot`. */
class Window {
  /** Waits until the function, run in the page, gives this. */
  until(expected, read, ...args) {
    return expect.poll(() => this.run(read, ...args), { timeout: 60_000 }).toEqual(expected);
  }

  says(text) {
    return this.until(expect.stringContaining(text), () => document.body.innerText);
  }

  /** Asserts what follows "Row r, column c, " in the cell's label. */
  expectCell(index, content) {
    const read = (cell) =>
      document.querySelector(`[data-cell="${cell}"]`)?.getAttribute("aria-label");
    const place = `Row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}`;
    return this.until(`${place}, ${content}`, read, index);
  }

  /** Clicks the first match that has this name, once it can be hit. */
  async click(selector, name = "") {
    let point;
    const locate = async () => (point = await this.run(findTarget, selector, name));
    await expect.poll(locate, { message: `${selector} ${name}`, timeout: 60_000 }).toBeTruthy();
    await this.clickAt(...point);
  }

  button(name) {
    return this.click("button, a", name);
  }

  async type(index, key) {
    await this.click(`[data-cell="${index}"]`);
    await this.press(key);
  }

  async more(item) {
    await this.click(".sections a", "More");
    await this.click("main button", item);
  }

  async menu(item) {
    await this.button("Menu");
    await this.click("dialog button", item);
  }
}

function findTarget(selector, name) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? element.textContent;
  const target = [...document.querySelectorAll(selector)].find(
    (element) =>
      nameOf(element).trim().startsWith(name) && element.offsetWidth && !element.disabled,
  );
  if (!target || document.querySelector("dialog")?.getAnimations().length) return null;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return target.contains(document.elementFromPoint(...point)) ? point : null;
}

class PuppeteerWindow extends Window {
  constructor(page) {
    super();
    this.page = page;
  }

  goto = (url) => this.page.goto(url);
  reload = () => this.page.reload();
  run = (read, ...args) => this.page.evaluate(read, ...args);
  clickAt = (x, y) => this.page.mouse.click(x, y);
  press = (key) => this.page.keyboard.press(key);
  screenshot = () => this.page.screenshot();
  upload = async (path) => (await this.page.waitForSelector('[type="file"]')).uploadFile(path);
}

class SeleniumWindow extends Window {
  constructor(driver, handle) {
    super();
    Object.assign(this, { driver, handle });
  }

  /** The driver, turned to this window. */
  async own() {
    if ((await this.driver.getWindowHandle()) !== this.handle)
      await this.driver.switchTo().window(this.handle);
    return this.driver;
  }

  goto = async (url) => (await this.own()).get(url);
  reload = async () => (await this.own()).navigate().refresh();
  run = async (read, ...args) => (await this.own()).executeScript(read, ...args);
  clickAt = async (x, y) =>
    (await this.own())
      .actions()
      .move({ x, y, duration: 0, origin: Origin.VIEWPORT })
      .click()
      .perform();
  press = async (key) => (await this.own()).actions().sendKeys(key).perform();
  screenshot = async () => Buffer.from(await (await this.own()).takeScreenshot(), "base64");
  upload = async (path) => {
    await this.until(true, () => Boolean(document.querySelector('[type="file"]')));
    await (await this.own()).findElement(By.css('[type="file"]')).sendKeys(path);
  };
}

async function launchPuppeteer(options) {
  const defaultViewport = { width: 1280, height: 800 };
  const browser = await puppeteer.launch({ ...options, defaultViewport, timeout: 120_000 });
  return {
    newWindow: async () => new PuppeteerWindow(await browser.newPage({ type: "window" })),
    countWindows: async () => (await browser.pages()).length,
    close: () => browser.close(),
  };
}

async function launchWebKit() {
  const screen = spawn(process.env.XVFB, ["-displayfd", "1", "-screen", "0", "1400x1000x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await findFreePort();
  const service = new DriverService(process.env.WEBKIT_DRIVER, {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${display.toString().trim()}` },
  });
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    async newWindow() {
      await driver.switchTo().newWindow("window");
      await driver.manage().window().setRect({ x: 0, y: 0, width: 1280, height: 850 });
      return new SeleniumWindow(driver, await driver.getWindowHandle());
    },
    countWindows: async () => (await driver.getAllWindowHandles()).length,
    async close() {
      await driver.quit().finally(() => service.kill());
      screen.kill();
    },
  };
}

/** Each starts its browser with nothing stored. `cargo xtask` names the programs in the environment. */
export const ENGINES = {
  Chromium: () =>
    launchPuppeteer({
      executablePath: process.env.CHROMIUM,
      args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
    }),
  Firefox: () => launchPuppeteer({ browser: "firefox", executablePath: process.env.FIREFOX }),
  WebKit: launchWebKit,
};
