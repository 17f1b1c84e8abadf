// Has cargo compile the library to WebAssembly.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";

export const crate = fileURLToPath(new URL("../../..", import.meta.url));

/** @param {string} program @param {string[]} words */
const ask = (program, words) =>
  execFileSync(program, words, { cwd: crate, encoding: "utf8" }).trim();

/** @param {string} program @param {string[]} words */
const succeeds = (program, words) =>
  spawnSync(program, words, { cwd: crate, stdio: ["ignore", 2, 2] }).status === 0;

/**
 * The settings that build `core` from the source in a toolchain.
 * @param {string} toolchain
 */
const fromSource = (toolchain) => ({
  PATH: join(toolchain, "bin") + delimiter + process.env.PATH,
  RUSTC_BOOTSTRAP: "1",
  CARGO_UNSTABLE_BUILD_STD: "core",
});

/**
 * The settings with which cargo can reach the target. Where rustup cannot download it, conda-forge
 * has a toolchain with its source.
 * @returns {Record<string, string>}
 */
function reachTarget() {
  if (process.env.PUZZLES_RUST_WITH_SOURCE) return fromSource(process.env.PUZZLES_RUST_WITH_SOURCE);
  if (existsSync(ask("rustc", ["--print", "target-libdir", "--target", TARGET]))) return {};
  const fetched = join(crate, "target", "tools", "rust");
  const toolchains = [ask("rustc", ["--print", "sysroot"]), fetched];
  const found = toolchains.find((it) => existsSync(join(it, "lib/rustlib/src/rust/library")));
  if (found) return fromSource(found);
  if (succeeds("rustup", ["target", "add", TARGET])) return {};

  const [, host, version] = /host: (\S+)\s+release: (\S+)/.exec(ask("rustc", ["-vV"])) ?? [];
  const packages = ["rust", "rust-src", `rust-std-${host}`].map((name) => `${name}=${version}`);
  if (
    succeeds("micromamba", [
      "create",
      "-qy",
      "-p",
      fetched,
      "-c",
      "conda-forge",
      "--no-deps",
      ...packages,
    ])
  ) {
    return fromSource(fetched);
  }
  throw new Error(`Rust needs its target ${TARGET}, or else its source, rust-src.`);
}

/**
 * Returns the path of the module.
 * @param {{ simd: boolean }} options
 */
export function compile({ simd }) {
  const folder = join(crate, "target", simd ? "wasm" : "wasm-scalar");
  const env = {
    ...process.env,
    ...reachTarget(),
    CARGO_ENCODED_RUSTFLAGS: `-Ctarget-feature=${simd ? "+" : "-"}simd128`,
  };
  const words = [
    "build",
    "--release",
    "--locked",
    "--no-default-features",
    "--target",
    TARGET,
    "--target-dir",
    folder,
  ];
  execFileSync("cargo", words, { cwd: crate, env, stdio: ["ignore", 2, 2] });
  return join(folder, TARGET, "release", "puzzles.wasm");
}
