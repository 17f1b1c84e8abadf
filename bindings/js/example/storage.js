// The browser's storage, which may be forbidden or full. What it refuses lasts as long as the page.

class Store {
  /** @type {Map<string, string>} */
  #refused = new Map();
  #name;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** Even a look at a forbidden one throws. */
  get #storage() {
    try {
      return window[this.#name];
    } catch {
      return undefined;
    }
  }

  get hasRefused() {
    return this.#refused.size > 0;
  }

  keys() {
    return [...Object.keys(this.#storage ?? {}), ...this.#refused.keys()];
  }

  /**
   * What `revive` makes of a value. One that is missing or unfit gives undefined, and is left alone.
   * @template Plain, T
   * @param {string} key @param {(plain: Plain) => T} revive
   */
  read(key, revive) {
    try {
      return revive(JSON.parse(this.#refused.get(key) ?? this.#storage?.getItem(key) ?? ""));
    } catch {
      return undefined;
    }
  }

  /**
   * Returns whether the browser took it.
   * @param {string} key @param {unknown} value
   */
  write(key, value) {
    try {
      window[this.#name].setItem(key, JSON.stringify(value));
      this.#refused.delete(key);
      return true;
    } catch {
      this.#refused.set(key, JSON.stringify(value));
      return false;
    }
  }

  /** @param {string} key */
  remove(key) {
    this.#refused.delete(key);
    this.#storage?.removeItem(key);
  }

  /** Removes a value only if the browser has refused it. @param {string} key */
  giveUp(key) {
    this.#refused.delete(key);
  }
}

export const everyTab = new Store("localStorage");
export const thisTab = new Store("sessionStorage");
