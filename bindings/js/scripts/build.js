// Fills dist/ with the package as ES modules, and dist/commonjs/ with the same for require().

import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { compile, crate } from "./wasm.js";

process.chdir(join(crate, "bindings", "js"));

/**
 * Without the flags of the npm command that runs this script, such as --dry-run.
 * @param {string} command
 */
function run(command) {
  const isFlag = /^npm_config_(dry_run|prefix|local_prefix|json|omit|global|location)$/i;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !isFlag.test(name)),
  );
  execSync(command, { env, stdio: ["ignore", 2, 2] });
}

const wasm = compile({ simd: true });
if (!existsSync("node_modules/typescript")) run("npm ci --include=dev --no-audit --no-fund");
rmSync("dist", { recursive: true, force: true });
run("npx tsc");
run("npx tsc --module commonjs --moduleResolution bundler --outDir dist/commonjs");

const base64 = readFileSync(wasm, "base64");
writeFileSync("dist/binary.js", `export const base64 = "${base64}";\n`);
writeFileSync("dist/commonjs/binary.js", `exports.base64 = "${base64}";\n`);
writeFileSync("dist/commonjs/package.json", '{ "type": "commonjs" }\n');
copyFileSync(wasm, "dist/puzzles.wasm");
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"])
  copyFileSync(join(crate, name), join("dist", name));
