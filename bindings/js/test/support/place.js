import assert from "node:assert/strict";

import { PuzzlesError } from "libpuzzles";

/** The status, index, line and column with which a call is refused. */
export function place(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof PuzzlesError, error);
    return [error.status, error.index, error.line, error.column].join(" ");
  }
}
