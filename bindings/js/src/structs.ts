/** Reads and writes the structs of puzzles.h, as header.ts lays them out. */

interface Field {
  offset: number;
  type: "char" | "int32" | "uint32" | "uint64";
  length?: number;
}

export interface Struct {
  fields: Record<string, Field>;
  size: number;
}

type ValueOf<F> = F extends { type: "char" }
  ? string
  : F extends { length: number }
    ? number[]
    : number;

export type Fields<S extends Struct> = {
  -readonly [K in keyof S["fields"]]: ValueOf<S["fields"][K]>;
};

function readField(view: DataView, { offset, type, length }: Field): string | number | number[] {
  if (type === "char") {
    const codes = new Uint8Array(view.buffer, view.byteOffset + offset, length);
    return String.fromCharCode(...codes.subarray(0, codes.indexOf(0)));
  }
  if (length) return Array.from({ length }, (_, at) => view.getUint32(offset + 4 * at, true));
  if (type === "uint64") return Number(view.getBigUint64(offset, true));
  return type === "int32" ? view.getInt32(offset, true) : view.getUint32(offset, true);
}

export function unpack<S extends Struct>(struct: S, view: DataView): Fields<S> {
  const values: Record<string, unknown> = {};
  for (const name in struct.fields) values[name] = readField(view, struct.fields[name]);
  return values as Fields<S>;
}

/** For a struct of unsigned integers. */
export function pack<S extends Struct>(
  struct: S,
  values: Record<keyof S["fields"], number | bigint>,
): DataView {
  const view = new DataView(new ArrayBuffer(struct.size));
  for (const [name, { offset, type }] of Object.entries(struct.fields)) {
    if (type === "uint64") view.setBigUint64(offset, BigInt(values[name]), true);
    else view.setUint32(offset, Number(values[name]), true);
  }
  return view;
}
