// The npm package, installed from its tarball.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { fromRoot, installPackage } from "./installed-package.js";
import { KINDS } from "./kinds.js";
import { EASY, EASY_SOLUTION } from "./puzzles.js";

test.describe.configure({ mode: "default" });

const PHOTO = fromRoot("assets/scanner-sample.jpg");
let [project, nonet] = [];
const write = (name, text) => writeFileSync(join(project, name), text);
const node = (...args) =>
  spawnSync(process.execPath, args, {
    cwd: project,
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

test.beforeAll(async () => {
  project = installPackage();
  write(
    "all.js",
    'export * from "nonet-sudoku"; export { scan, scanAll } from "nonet-sudoku/scan";',
  );
  nonet = await import(pathToFileURL(join(project, "all.js")));
});
test.afterAll(() => rmSync(project, { recursive: true }));

test("the manual's example runs in Node", () => {
  write(
    "example.js",
    readFileSync(fromRoot("docs/library.md"), "utf8").match(/```js\n(.*?)```/s)[1],
  );
  expect(node("example.js")).toMatchObject({
    stderr: "",
    stdout: expect.stringMatching(/^\w+ single\. .+\n[1-9]{81} true\n$/),
  });
});

test("hints alone finish a classic puzzle and a killer, and agree with their drawings", async () => {
  for (const options of [{ level: "master" }, { size: 6, rules: ["killer"], level: "hard" }]) {
    const puzzle = await nonet.generate({ ...options, seed: 3n });
    expect(await nonet.grade(puzzle.puzzle)).toMatchObject({ level: options.level });
    const [digits, ruled_out, roles] = [[...puzzle.givens], [], new Set()];
    for (;;) {
      const hint = await nonet.hint(puzzle, { digits: digits.join(""), ruled_out });
      if (hint.status === "solved") break;
      const marked = hint.drawing.candidates.map(({ cell, digit, role }) => [role, cell, digit]);
      const effects = ["place", "remove"].flatMap((role) => hint[role].map((at) => [role, ...at]));
      expect([hint.status, marked]).toEqual(["step", expect.arrayContaining(effects)]);
      hint.drawing.links.forEach(({ role }) => roles.add(role));
      for (const [cell, digit] of hint.place) digits[cell] = digit;
      ruled_out.push(...hint.remove);
    }
    expect(digits.join("")).toBe(puzzle.solution);
    expect(roles.has("strong")).toBe(options.level === "master");
  }
});

test("a parsed link keeps its position, and a hint names its mistake", async () => {
  const link = `https://example.org/#/play?p=${EASY}&e=${"009".padEnd(81, "0")}`;
  const [first, second] = await nonet.parse(`${link}\n${KINDS.Thermo}\n`);
  expect(second).toMatchObject({ rules: ["thermo"], line: 2 });
  expect(await nonet.hint(first)).toMatchObject({ status: "wrong-digit", mistake: [2, 9] });
  expect(await nonet.solve(first)).toMatchObject({ solutions: 1, solution: EASY_SOLUTION });
  expect(await nonet.solve(".".repeat(81))).toMatchObject({ solutions: 2, solution: null });
  expect((await nonet.steps(first)).steps).toHaveLength(36);
  expect((await nonet.toSvg(EASY, { solution: true })).match(/<use /g)).toHaveLength(81);
});

test("each fault is a NonetError with its code", async () => {
  const faults = [
    ["bad-puzzle", () => nonet.solve(EASY.slice(1))],
    ["bad-puzzle", () => nonet.solve(42)],
    ["bad-puzzle", () => nonet.grade(`${EASY}\n${KINDS.X}`)],
    ["unknown-rule", () => nonet.parse("n4x4.p.fog.end")],
    ["several-solutions", () => nonet.grade(".".repeat(81))],
    ["no-solution", () => nonet.hint("11".padEnd(81, "."))],
    ["bad-option", () => nonet.generate({ level: "tricky" })],
    ["bad-option", () => nonet.generate({ seed: -1 })],
    ["bad-option", () => nonet.generate("hard")],
    ["bad-option", () => nonet.hint(EASY, { ruledOut: [] })],
    ["bad-option", () => nonet.hint(EASY, { ruled_out: [[81, 1]] })],
    ["cannot-generate", () => nonet.generate({ size: 4, level: "extreme" })],
    ["bad-image", () => nonet.scan(new Uint8Array(99))],
    ["bad-image", () => nonet.scan("photo.jpg")],
    ["bad-image", () => nonet.scan({ data: new Uint8Array(8), width: 9, height: 9 })],
  ];
  for (const [code, fail] of faults) {
    const error = await fail().catch((thrown) => thrown);
    expect([error instanceof nonet.NonetError, error.code], String(fail)).toEqual([true, code]);
  }
});

test("a photo is read in Node, and a blank picture has no grid", async () => {
  const { givens, solution } = await nonet.scan(readFileSync(PHOTO));
  expect((await nonet.solve(givens)).solution).toBe(solution);
  const blank = { data: new Uint8ClampedArray(4 * 300 * 300), width: 300, height: 300 };
  expect(await nonet.scanAll(blank)).toMatchObject([{ status: "failed", advice: "no-grid" }]);
});

test("its types accept real results, and refuse a wrong call", async () => {
  const puzzle = await nonet.generate({ technique: "xy-chain", seed: 1 });
  const results = {
    Generated: puzzle,
    Parsed: (await nonet.parse(EASY))[0],
    Solved: await nonet.solve(EASY),
    Steps: await nonet.steps(puzzle),
    Hint: await nonet.hint(puzzle),
  };
  write(
    "typed.ts",
    `import * as nonet from "nonet-sudoku";
    import type { Scanned } from "nonet-sudoku/scan";
    import "nonet-sudoku/element";
    ${Object.entries(results)
      .map(([type, value]) => `(${JSON.stringify(value)}) satisfies nonet.${type};`)
      .join("\n")}
    (${JSON.stringify(await nonet.scan(readFileSync(PHOTO)))}) satisfies Scanned;
    (await document.querySelector("nonet-sudoku")!.read()).progress satisfies string;
    // @ts-expect-error
    nonet.generate({ level: "tricky" });`,
  );
  const flags = "--noEmit --strict --module nodenext --target es2022".split(" ");
  const checked = node(fromRoot("node_modules/typescript/bin/tsc"), ...flags, "typed.ts");
  expect(checked).toMatchObject({ stdout: "", status: 0 });
});

test("it works in Vite, served and built: on the page, in a worker, and as the widget", async ({
  page,
}) => {
  cpSync(join(project, "node_modules/nonet-sudoku/widget"), join(project, "public/nonet"), {
    recursive: true,
  });
  cpSync(PHOTO, join(project, "public/photo.jpg"));
  write(
    "index.html",
    '<nonet-sudoku size="6" rules="killer"></nonet-sudoku><nonet-sudoku></nonet-sudoku><script type="module" src="main.js"></script>',
  );
  write(
    "worker.js",
    `import { grade } from "nonet-sudoku";
    onmessage = async ({ data }) => postMessage((await grade(data)).level);`,
  );
  write(
    "main.js",
    `import { generate } from "nonet-sudoku";
    import { scan } from "nonet-sudoku/scan";
    import { defineElement } from "nonet-sudoku/element";
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.postMessage(await generate({ level: "hard" }));
    const level = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    const { givens } = await scan(await (await fetch("/photo.jpg")).blob());
    await defineElement("/nonet/");
    const places = await Promise.all([...document.querySelectorAll("nonet-sudoku")].map((own) => own.read()));
    document.title = [level, givens.length, places[0].puzzle.slice(0, 4), places[1].puzzle.length];`,
  );
  const address = { host: "127.0.0.1", port: 0 };
  const config = {
    root: project,
    configFile: false,
    logLevel: "error",
    server: address,
    preview: address,
  };
  for (const start of [
    async () => (await createServer(config)).listen(),
    () => build(config).then(() => preview(config)),
  ]) {
    const server = await start();
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page).toHaveTitle("hard,81,n6x6,81", { timeout: 40_000 });
      await expect(page.frameLocator("iframe").last().getByRole("link")).toHaveCount(0);
    } finally {
      await page.goto("about:blank");
      await server.close();
    }
  }
});
