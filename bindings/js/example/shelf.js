// Things of one kind that the browser keeps, each under a key of its own.
//
// Nothing is ever written over: a change goes under a new key, and then the old key goes. So tabs
// need not know of each other, and what a key holds is read only once.

import { everyTab } from "./storage.js";

/** @typedef {{ key: string, changed: number }} Label Where and when a thing was stored. */

let lastChange = 0;

/** @template Plain, Thing */
export class Shelf {
  /** @type {Map<string, (Thing & Label) | undefined>} */
  #known = new Map();
  #prefix;
  #revive;

  /** @param {string} prefix @param {(plain: Plain) => Thing} revive */
  constructor(prefix, revive) {
    this.#prefix = prefix;
    this.#revive = revive;
  }

  /** The latest is first. The things are shared, so copy one to change it. */
  all() {
    const keys = everyTab.keys().filter((key) => key.startsWith(this.#prefix));
    const known = this.#known;
    this.#known = new Map(keys.map((key) => [key, known.get(key) ?? this.#read(key)]));
    const things = [...this.#known.values()].filter((it) => it !== undefined);
    return things.sort((one, other) => other.changed - one.changed);
  }

  /** @param {string} key */
  #read(key) {
    return everyTab.read(key, (/** @type {Plain & { changed: number }} */ plain) => ({
      ...this.#revive(plain),
      key,
      changed: new Date(plain.changed).getTime() || 0,
    }));
  }

  /**
   * Returns the new key. If the browser refuses, what it has under the old key stays.
   * @param {Plain} plain @param {string} [old] The key of what it replaces.
   */
  put(plain, old = "") {
    const key = this.#prefix + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    lastChange = Math.max(Date.now(), lastChange + 1);
    if (everyTab.write(key, { ...plain, changed: lastChange })) everyTab.remove(old);
    else everyTab.giveUp(old);
    return key;
  }

  /** @param {string} [key] */
  remove(key = "") {
    everyTab.remove(key);
  }
}

/** @param {number[]} whole @param {number[]} start */
export const startsWith = (whole, start) => start.every((it, at) => it === whole[at]);
