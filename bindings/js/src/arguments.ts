// WebAssembly would turn 1.5, 2 ** 32 + 1, "1" and true into 1. So every argument is checked here first.

import { Player, Status } from "./constants.js";
import { GridRulesError } from "./errors.js";
import type { Text } from "./values.js";

const MOST_BYTES = 256 << 20;
const encoder = new TextEncoder();

export function wrongType(name: string, value: unknown, wanted: string): TypeError {
  const type = value === null ? "null" : typeof value;
  return new TypeError(`${name} must be ${wanted}, but its type is ${type}`);
}

export function outOfRange(name: string, value: unknown, wanted: string): GridRulesError {
  const message = `${name} is ${String(value)}, but must be ${wanted}`;
  return new GridRulesError(message, Status.BAD_ARGUMENT);
}

/** A 32-bit integer. Core checks its range. */
export function integer(name: string, value: number): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
  if ((value | 0) !== value) throw outOfRange(name, value, "an integer of 32 bits");
  return value;
}

export function within(name: string, value: number, min: number, max: number): number {
  if (integer(name, value) >= min && value <= max) return value;
  throw outOfRange(name, value, `from ${min} to ${max}`);
}

export function side(player: Player): number {
  return within("player", player, Player.FIRST, Player.SECOND);
}

/** A time or an amount of work, which may be `Infinity`. A negative one counts as 0. */
export function amount(name: string, value: number): number {
  if (typeof value !== "number") throw wrongType(name, value, "a number");
  if (Number.isNaN(value)) throw outOfRange(name, value, "a number");
  return Math.max(value, 0);
}

export function unsigned(name: string, value: number | bigint): bigint {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw wrongType(name, value, "a number or a bigint");
  }
  const isWhole = typeof value === "bigint" || Number.isSafeInteger(value);
  if (isWhole && value >= 0 && value < 2n ** 64n) return BigInt(value);
  throw outOfRange(name, value, "a safe integer or a bigint, from 0 to 2^64 - 1");
}

/** The items of any iterable but a string. A hole is `undefined`. */
export function list<T>(name: string, items: Iterable<T>): T[] {
  if (typeof items === "object" && Symbol.iterator in Object(items)) return [...items];
  throw wrongType(name, items, "an array");
}

/** Reads each item, and gives a refusal the index of its item. */
export function each<T, U>(name: string, items: Iterable<T>, read: (item: T) => U): U[] {
  return list(name, items).map((item, index) => {
    try {
      return read(item);
    } catch (error) {
      if (!(error instanceof GridRulesError)) throw error;
      throw new GridRulesError(`at index ${index}: ${error.message}`, error.status, index);
    }
  });
}

export function integers(name: string, items: Iterable<number>): Int32Array {
  if (items instanceof Int32Array) return items;
  return Int32Array.from(each(name, items, (item) => integer(`an item of ${name}`, item)));
}

function checkLength(length: number): void {
  if (length <= MOST_BYTES) return;
  const message = `the text has ${length} bytes or more, but the limit is ${MOST_BYTES} (256 MiB)`;
  throw new GridRulesError(message, Status.TOO_LARGE);
}

export function string(name: string, value: string): string {
  if (typeof value !== "string") throw wrongType(name, value, "a string");
  checkLength(value.length);
  if (value.isWellFormed()) return value;
  throw new GridRulesError(`${name} has half of a surrogate pair`, Status.BAD_TEXT);
}

export function bytes(name: string, text: Text): Uint8Array {
  if (typeof text === "string") return encoder.encode(string(name, text));
  const view = text instanceof ArrayBuffer ? new Uint8Array(text) : text;
  if (!ArrayBuffer.isView(view)) throw wrongType(name, text, "a string or bytes");
  checkLength(view.byteLength);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

/** Refuses a key that is not known, since a misspelt limit would be no limit. */
export function checkKeys(name: string, given: object, keys: string[]): void {
  if (typeof given !== "object" || Object(given) !== given)
    throw wrongType(name, given, "an object");
  const stray = Object.keys(given).find((key) => !keys.includes(key));
  if (stray === undefined) return;
  throw new TypeError(`the ${name} have no key "${stray}": the keys are ${keys.join(", ")}`);
}

export function truth(name: string, value: boolean): boolean {
  if (typeof value === "boolean") return value;
  throw wrongType(name, value, "a boolean");
}
