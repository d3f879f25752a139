// The list of the visitor's games.

import { ask, Dialog } from "./dialog.js";
import { GameList } from "./game-list.js";
import { mainGame } from "./links.js";
import { settingOf, type Stored, storedGames } from "./storage.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function setUpMineDialog(
  open: (stored: Stored) => void,
  onRemove: (key: string) => void,
): void {
  const list = new GameList("mine-list");
  const dialog = new Dialog("mine", show);

  function remove({ key }: Stored): void {
    localStorage.removeItem(key);
    onRemove(key);
    show();
  }

  function show(): void {
    const games = storedGames();
    const at = (index: number): Stored => games[index] as Stored;
    list.show({
      length: games.length,
      game: (index) => mainGame(settingOf(at(index)).tree),
      label: (index) => (at(index).time ? WHEN.format(at(index).time) : "An earlier game"),
      open: (index) =>
        dialog.try("That cannot be opened", () => {
          open(at(index));
          dialog.close();
        }),
      remove: (index) => ask("Delete this game for good?", [["Delete", () => remove(at(index))]]),
    });
  }
}
