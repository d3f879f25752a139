// Light and dark. The page follows the system until the button is used.

import { attempt, byId, onClick, set } from "./dom.js";

const KEY = "gridrules-theme";
const system = matchMedia("(prefers-color-scheme: dark)");
let chosen = attempt(() => localStorage.getItem(KEY));

function isDark(): boolean {
  return typeof chosen === "string" ? chosen === "dark" : system.matches;
}

function apply(): void {
  set(document.documentElement, { "data-theme": isDark() ? "dark" : "light" });
  set(byId("theme"), { "aria-pressed": isDark() });
}

export function setUpTheme(): void {
  system.addEventListener("change", apply);
  onClick("theme", () => {
    const theme = (chosen = isDark() ? "light" : "dark");
    attempt(() => localStorage.setItem(KEY, theme));
    apply();
  });
  apply();
}
