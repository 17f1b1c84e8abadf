/**
 * The private state of a game, a pen or an engine, and what a game or a pen shows of itself.
 *
 * A proxy, such as Vue puts around an object, has no `#private` fields. So the state is in a
 * property that nothing lists. That holds a function, which no proxy wraps and no tool copies.
 */

const STATE = Symbol("state");

/** Where Node's `console.log` looks for an object's own way to be shown. */
const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** The states of one class's objects. */
export class States<Owner extends object, State> {
  give(owner: Owner, state: State): void {
    Object.defineProperty(owner, STATE, { value: () => state, writable: true });
  }

  /** A reactive proxy sees this as a read... */
  of(owner: Owner): State {
    return (owner as Record<typeof STATE, () => State>)[STATE]();
  }

  /** ...and this as a write, which must follow every change. A frozen owner ignores it. */
  touch(owner: Owner): void {
    const state = this.of(owner);
    Reflect.set(owner, STATE, () => state);
  }
}

/**
 * Returns a function that makes these getters of a class an object's own properties. Only such
 * properties are seen by a deep comparison, a deep watcher or a console.
 */
export function exposing<Owner extends object>(
  ...names: (keyof Owner & string)[]
): (owner: Owner) => void {
  const getters: PropertyDescriptorMap = {};
  for (const name of names) {
    getters[name] = {
      enumerable: true,
      get(this: Owner): unknown {
        return Reflect.get(Object.getPrototypeOf(this), name, this);
      },
    };
  }
  return (owner) => {
    // The console would print "[Getter]", so it is given the values.
    const values = (): object => Object.setPrototypeOf({ ...owner }, Object.getPrototypeOf(owner));
    Object.defineProperties(owner, getters);
    Object.defineProperty(owner, INSPECT, { value: values });
  };
}
