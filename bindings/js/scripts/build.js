// Fills dist/ with the WebAssembly, the JavaScript and its type declarations.

import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";

import { compile, crate } from "./wasm.js";

process.chdir(join(crate, "bindings", "js"));

/**
 * Without the flags of the npm command that runs this script, such as --dry-run.
 * @param {string} command
 */
function run(command) {
  const isFlag = /^npm_config_(dry_run|prefix|local_prefix|json|omit)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isFlag.test(name)),
  );
  execSync(command, { env, stdio: ["ignore", 2, 2] });
}

// npm has read the version before it runs this script, so a new one needs a second run.
const version = /^version = "(.+)"/m.exec(readFileSync(join(crate, "Cargo.toml"), "utf8"))?.[1];
if (JSON.parse(readFileSync("package.json", "utf8")).version !== version) {
  run(`npm version ${version} --no-git-tag-version`);
  console.error(`package.json now has the version of Cargo.toml, ${version}. Run this again.`);
  process.exit(1);
}

if (!existsSync("node_modules/typescript")) run("npm ci --include=dev --no-audit --no-fund");
rmSync("dist", { recursive: true, force: true });
run("npx tsc");
copyFileSync(compile({ simd: true }), "dist/puzzles.wasm");
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"])
  copyFileSync(join(crate, name), join("dist", name));
