// The element itself: its attributes, properties and events.

import { Outcome, Player, Status } from "../constants.js";
import { GridRulesError } from "../errors.js";
import { checkGame, Game, moveIn } from "../game.js";
import type { Move } from "../values.js";
import style from "../wasm/board-style.js";
import { html } from "./dom.js";
import { Input } from "./input.js";
import type { BoardArrow, BoardMark } from "./marks.js";
import { colourName, moveName } from "./names.js";
import { type Scene, View } from "./view.js";

const MOST_CELLS = 10_000;
const SOURCES = ["rules", "position", "moves"];

/** The type of each event, by its name. */
export interface BoardEventMap extends HTMLElementEventMap {
  beforemove: CustomEvent<{ move: number }>;
  move: CustomEvent<{ move: number; outcome: Outcome }>;
  refusal: CustomEvent<{ message: string }>;
}

type Listener<Type extends keyof BoardEventMap> = (
  this: BoardElement,
  event: BoardEventMap[Type],
) => unknown;

/** A server that renders pages can import this module too. */
const Base = globalThis.HTMLElement ?? (Object as never);
let sheet: CSSStyleSheet | undefined;

function checkSize(game: Game): Game {
  if (game.rows * game.cols <= MOST_CELLS) return game;
  throw new GridRulesError(`a board shows up to ${MOST_CELLS} cells`, Status.TOO_LARGE);
}

/** What a screen reader hears after a move. */
function news(game: Game, mover: Player, move: number): string {
  const played = `${colourName(game, mover)} played ${moveName(game, move)}.`;
  if (game.outcome === Outcome.DRAW) return `${played} It is a draw.`;
  if (!game.outcome) return `${played} ${colourName(game, game.toMove)} to move.`;
  const winner = game.outcome === Outcome.FIRST_WON ? Player.FIRST : Player.SECOND;
  return `${played} ${colourName(game, winner)} wins.`;
}

/**
 * `<gridrules-board rules="connect4" moves="4453" interactive>`. docs/board.md lists its attributes,
 * events and CSS properties.
 */
export class BoardElement extends Base {
  static readonly observedAttributes = [...SOURCES, "interactive"];

  /** These three mirror the attributes of the same names. */
  declare rules: string;
  declare position: string;
  declare moves: string;

  static {
    for (const name of SOURCES) {
      Object.defineProperty(this.prototype, name, {
        get(this: BoardElement) {
          return this.getAttribute(name) ?? "";
        },
        set(this: BoardElement, text: string) {
          this.setAttribute(name, text);
        },
      });
    }
  }

  readonly #view = new View();
  readonly #input = new Input(this.#view, {
    play: (move) => this.#tell("beforemove", { move }) && this.#playForUser(move),
    explain: (message) => {
      this.#say(message);
      this.#tell("refusal", { message });
    },
  });
  readonly #status = html("p", { class: "status", role: "status" });
  readonly #error = html("p", { class: "error", role: "alert", part: "error" });
  /** It is made from the attributes when it is first needed, as they may change one by one. */
  #game: Game | undefined;
  #marks: readonly BoardMark[] = [];
  #arrows: readonly BoardArrow[] = [];

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(style);
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#view.root, this.#error, this.#status);
  }

  /** The game that is shown. After you change it yourself, call `update`. */
  get game(): Game {
    if (this.#game) return this.#game;
    const [rules, position, moves] = SOURCES.map((name) => this.getAttribute(name));
    const game = checkSize(new Game(rules ?? "connect4"));
    if (position) game.readPosition(position);
    if (moves) game.readMoves(moves);
    return (this.#game = game);
  }

  /** The marks and arrows were of another game, so this removes them. */
  set game(game: Game) {
    this.#show({ game: checkSize(checkGame(game)), marks: [], arrows: [] });
  }

  /** Whether the user can play. */
  get interactive(): boolean {
    return this.hasAttribute("interactive");
  }

  set interactive(isInteractive: boolean) {
    this.toggleAttribute("interactive", Boolean(isInteractive));
  }

  /** What is pointed out until the next move. Assign a new list to change it. */
  get marks(): readonly BoardMark[] {
    return this.#marks;
  }

  set marks(marks: Iterable<BoardMark>) {
    this.#show({ marks: [...marks] });
  }

  /** The same for arrows. */
  get arrows(): readonly BoardArrow[] {
    return this.#arrows;
  }

  set arrows(arrows: Iterable<BoardArrow>) {
    this.#show({ arrows: [...arrows] });
  }

  /** Plays and shows a move of your own, such as a bot's. It sends no event. */
  play(move: Move): Outcome {
    const { game } = this;
    const [mover, number] = [game.toMove, moveIn(game, move)];
    game.play(number);
    this.game = game;
    this.#say(news(game, mover, number));
    return game.outcome;
  }

  /** Shows the game as it now stands. */
  update(): void {
    this.#show({});
  }

  override focus(options?: FocusOptions): void {
    this.#input.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    // Properties that were set before the element was defined hide its own.
    for (const name of ["game", "interactive", "marks", "arrows"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#showAttributes();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (!SOURCES.includes(name)) return this.#game && this.update();
    [this.#game, this.#marks, this.#arrows] = [undefined, [], []];
    queueMicrotask(() => this.#showAttributes());
  }

  override addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...given: Parameters<HTMLElement["addEventListener"]>): void;
  override addEventListener(...given: Parameters<HTMLElement["addEventListener"]>): void {
    super.addEventListener(...given);
  }

  override removeEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  override removeEventListener(...given: Parameters<HTMLElement["removeEventListener"]>): void;
  override removeEventListener(...given: Parameters<HTMLElement["removeEventListener"]>): void {
    super.removeEventListener(...given);
  }

  /** Nobody could catch an error in an attribute, so it is shown in place of the board. */
  #showAttributes(): void {
    try {
      this.update();
    } catch (error) {
      this.#view.root.hidden = true;
      this.#error.textContent = `This board cannot be shown: ${(error as Error).message}.`;
    }
  }

  #show(changes: Partial<Scene>): void {
    const { game = this.game, marks = this.#marks, arrows = this.#arrows } = changes;
    const isPlayable = this.interactive && !game.outcome;
    this.#view.show({ game, isPlayable, marks, arrows });
    [this.#game, this.#marks, this.#arrows] = [game, marks, arrows];
    [this.#view.root.hidden, this.#error.textContent] = [false, ""];
    this.#input.update(game, isPlayable);
  }

  #playForUser(move: number): void {
    this.#tell("move", { move, outcome: this.play(move) });
  }

  #say(text: string): void {
    if (!this.hasAttribute("quiet")) this.#status.textContent = text;
  }

  /** Returns false if a listener prevented it. */
  #tell(type: string, detail: object): boolean {
    const options = { detail, bubbles: true, cancelable: type === "beforemove" };
    return this.dispatchEvent(new CustomEvent(type, options));
  }
}
