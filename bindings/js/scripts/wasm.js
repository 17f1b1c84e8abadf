// Has cargo compile the library to WebAssembly.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

export const crate = fileURLToPath(new URL("../../..", import.meta.url));

/** What to do about a build that has failed. */
function advice() {
  const words = ["--print", "target-libdir", "--target", TARGET];
  const rustc = spawnSync("rustc", words, { cwd: crate, encoding: "utf8" });
  if (rustc.error)
    return `libpuzzles is written in Rust. Install that, and run: rustup target add ${TARGET}`;
  if (existsSync(rustc.stdout.trim())) return "cargo could not build libpuzzles.";
  return `Rust lacks its target for WebAssembly. Run: rustup target add ${TARGET}`;
}

/**
 * Returns the path of the module.
 * @param {{ simd: boolean }} options
 */
export function compile({ simd }) {
  const folder = join(crate, "target", simd ? "wasm" : "wasm-scalar");
  const env = {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: `-Ctarget-feature=${simd ? "+" : "-"}simd128`,
  };
  const words = `build --release --locked --no-default-features --target ${TARGET}`.split(" ");
  const cargo = spawnSync("cargo", [...words, "--target-dir", folder], {
    cwd: crate,
    env,
    stdio: ["ignore", 2, 2],
  });
  if (cargo.status !== 0) {
    console.error(advice());
    process.exit(1);
  }
  return join(folder, TARGET, "release", "puzzles.wasm");
}
