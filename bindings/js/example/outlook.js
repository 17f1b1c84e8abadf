// What is known of how a game will end. Only bounds prove anything: a chance is always a guess.

/**
 * @typedef {object} Outlook
 * @property {number} least Player 0 is proven to end with a lead of at least this,
 * @property {number} most and of at most this.
 * @property {number | null} guess Player 0's chance, with a draw counting half.
 */

/** @type {Outlook} */
export const UNKNOWN = { least: -Infinity, most: Infinity, guess: null };

/**
 * Turns player 0's outlook into a player's own, or back.
 * @param {number} player @param {Outlook} outlook @returns {Outlook}
 */
export function seenBy(player, outlook) {
  const { least, most, guess } = outlook;
  return player === 0
    ? outlook
    : { least: -most, most: -least, guess: guess === null ? null : 1 - guess };
}

/**
 * @param {{ player: number, scores: number[] }} game
 * @param {{ least: number, most: number }} bounds On the mover's margin from here on.
 * @param {number | null} guess The mover's chance.
 */
export function outlookOf({ player, scores }, { least, most }, guess = null) {
  const lead = scores[player] - scores[1 - player];
  return seenBy(player, { least: lead + least, most: lead + most, guess });
}

/** One outlook, with what another proves. @param {Outlook} one @returns {Outlook} */
export const tighten = (one, other = UNKNOWN) => ({
  least: Math.max(one.least, other.least),
  most: Math.min(one.most, other.most),
  guess: one.guess ?? other.guess,
});

/**
 * 1 for a proven win, 0 for a proven draw, -1 for a proven loss, and otherwise null.
 * @param {Outlook} outlook
 */
export const resultOf = ({ least, most }) =>
  Math.sign(least) === Math.sign(most) ? Math.sign(least) : null;

/** @param {Outlook} outlook */
export const isProven = (outlook) => resultOf(outlook) !== null;

/** The proven share of the point, or else the guess, as far as the bounds allow. @param {Outlook} outlook */
export function chanceOf(outlook) {
  const { least, most, guess } = outlook;
  const share = (/** @type {number} */ lead) => (Math.sign(lead) + 1) / 2;
  if (isProven(outlook)) return share(least);
  return guess === null ? null : Math.max(share(least), Math.min(guess, share(most)));
}
