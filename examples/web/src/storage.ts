// The visitor's games. Each has a key of its own in the browser's storage, and is only ever replaced by
// the tab that last read or wrote it.

import { attempt } from "./dom.js";
import { decodeSetting, encode, mainGame, type Setting } from "./links.js";

/** Every key begins with this. Release 1.1's one game has nothing after it. */
const PREFIX = "gridrules-game";
/** In the tab's own storage: the key of its game. */
const CURRENT = "gridrules-current";

export interface Stored {
  key: string;
  /** When it last changed, in milliseconds since 1970, or 0 if that is not known. */
  time: number;
  text: string;
}

/** The latest first. There are none where the browser allows no storage. */
export function storedGames(): Stored[] {
  const entries = attempt(() => Object.entries<string>(localStorage));
  return (entries instanceof Error ? [] : entries)
    .filter(([key]) => key.startsWith(PREFIX))
    .map(([key, text]) => ({ key, text, time: Number(new URLSearchParams(text).get("time")) }))
    .sort((a, b) => b.time - a.time);
}

/** The game that this tab had before a reload, or else the latest. */
export function currentGame(): Stored | undefined {
  const [all, current] = [storedGames(), attempt(() => sessionStorage.getItem(CURRENT))];
  return all.find(({ key }) => key === current) ?? all[0];
}

export function settingOf({ text }: Stored): Setting {
  return decodeSetting(new URLSearchParams(text));
}

function withoutTime(text: string): string {
  const fields = new URLSearchParams(text);
  fields.delete("time");
  return fields.toString();
}

/** Where one game is kept. */
export class Slot {
  #stored: Stored | undefined;

  constructor(stored?: Stored) {
    this.#stored = stored;
  }

  /** The slot that already holds exactly this game, or else a new one. */
  static holding(setting: Setting): Slot {
    const text = encode(setting).toString();
    return new Slot(storedGames().find((stored) => withoutTime(stored.text) === text));
  }

  get key(): string | undefined {
    return this.#stored?.key;
  }

  /** If another tab has changed the game meanwhile, both versions are kept. Throws if there is no room. */
  write(setting: Setting): void {
    const [text, time, old] = [encode(setting).toString(), Date.now(), this.#stored];
    if (!old || withoutTime(old.text) !== text) {
      const key = old && this.#isOurs() ? old.key : `${PREFIX}-${time}-${Math.random()}`;
      const stored = { key, time, text: `${text}&time=${time}` };
      localStorage.setItem(key, stored.text);
      this.#stored = stored;
    }
    sessionStorage.setItem(CURRENT, this.key ?? "");
  }

  /** Removes a game that has nothing in it but its rules. */
  dropIfBlank({ tree }: Setting): void {
    const blank = mainGame(tree);
    blank.reset();
    if (this.key && tree.save() === blank.save() && this.#isOurs())
      localStorage.removeItem(this.key);
  }

  #isOurs(): boolean {
    return localStorage.getItem(this.key ?? "") === this.#stored?.text;
  }
}
