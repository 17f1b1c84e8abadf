// Where the package lies. With a bundler, this is "libpuzzles".

export * from "../dist/index.js";
