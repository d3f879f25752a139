// The entry "gridrules/board", which defines <gridrules-board>.

import { BoardElement } from "./element.js";

export { BoardElement };
export type { BoardEventMap } from "./element.js";
export type { BoardArrow, BoardMark } from "./marks.js";
export { colourName, moveName } from "./names.js";

declare global {
  interface HTMLElementTagNameMap {
    "gridrules-board": BoardElement;
  }
}

// A server that renders pages has no elements.
if ("customElements" in globalThis && !customElements.get("gridrules-board")) {
  customElements.define("gridrules-board", BoardElement);
}
