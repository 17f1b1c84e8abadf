// All that is known of the position on the study board, from its ratings and from the review.

import { chanceOf, seenBy, tighten, UNKNOWN } from "./outlook.js";

/**
 * @import { Move } from "./analysis.js"
 * @import { Outlook } from "./outlook.js"
 * @import { Ratings } from "./thinking.js"
 *
 * @typedef {object} Findings
 * @property {Outlook} outlook
 * @property {Map<number, Outlook>} lines
 * @property {number} [better] A line that is proven or guessed to beat the played one.
 */

/** @param {Ratings} [ratings] @param {Move} [move] A variation has none. @returns {Findings} */
export function findingsOf(ratings, move) {
  const [outlook, lines] = [tighten(move?.before ?? UNKNOWN, ratings?.outlook), new Map()];
  if (!move?.verdict) return { outlook, lines: ratings?.lines ?? lines };

  // No line is better for the mover than its position.
  const { player, before, after, verdict, mistake } = move;
  const ceiling = seenBy(player, { ...seenBy(player, outlook), least: -Infinity });
  for (const [line, it] of ratings?.lines ?? []) lines.set(line, tighten(it, ceiling));
  lines.set(verdict.best, tighten(before, lines.get(verdict.best)));
  lines.set(verdict.line, tighten(after, lines.get(verdict.line)));

  const own = (/** @type {number} */ line) => seenBy(player, lines.get(line) ?? UNKNOWN);
  const [played, best] = [own(verdict.line), own(verdict.best)];
  const proven = [verdict.best, ratings?.best ?? 0].find((it) => own(it).least > played.most);
  const isLikely = mistake && (chanceOf(best) ?? 0) > (chanceOf(played) ?? 0);
  const better = isLikely && mistake === "proven" ? verdict.best : proven;
  return { outlook, lines, better: better ?? (isLikely ? verdict.best : undefined) };
}
