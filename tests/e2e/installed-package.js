// Installs the npm package from its tarball, as a developer would, in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Returns the new project's folder, which the caller removes. */
export function installPackage() {
  const { name, version } = JSON.parse(readFileSync(fromRoot("crates/npm/package/package.json")));
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "nonet-project-")));
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  const tarball = fromRoot(`target/${name}-${version}.tgz`);
  const options = { cwd: folder, shell: process.platform === "win32" };
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], options);
  return folder;
}
