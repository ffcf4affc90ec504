// Each way that a worker can fail has a message that is true of it.
import { expect, test } from "./fixtures.js";
import { EASY } from "./puzzles.js";

/** Serves an engine that starts properly, and then handles each job with this function's source. */
function fakeEngine(context, handler) {
  const body = `importScripts("envelope.js"); serve(async () => ${handler});`;
  return context.route("**/engine-loader.js*", (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
}

for (const [fault, handler, message] of [
  [
    "panics",
    `() => { throw new WebAssembly.RuntimeError("unreachable"); }`,
    "part of Nonet crashed",
  ],
  ["sends a reply that cannot be read", `() => ["{garbage"]`, "could not read an answer"],
  ["sends another job's reply", `() => ['{"Ok":7}']`, "could not read an answer"],
  ["cannot prove its step", `() => ['{"Err":"unproven_step"}']`, "could not prove it"],
]) {
  test(`a worker that ${fault} is not blamed on the connection or an update`, async ({
    play,
    page,
    context,
  }) => {
    await fakeEngine(context, handler);
    await page.goto(`${play.site}#/play?p=${EASY}`);
    await expect(play.alert).toContainText(message);
    await expect(play.alert).not.toContainText(/connection|updated/);
  });
}

test("a worker with another build's id is not used", async ({ play, page, context }) => {
  await context.route("**/envelope.js*", async (route) => {
    const body = (await (await route.fetch()).text()).replace(/BUILD = "\w+"/, 'BUILD = "other"');
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await page.goto(`${play.site}#/play?p=${EASY}`);
  await expect(play.alert).toContainText("Nonet has been updated; reload the page");
});
