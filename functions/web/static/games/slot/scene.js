// A slot's round as the server tells it, and the picture that its events add up to.

/** @typedef {[reel: number, row: number]} Cell */
/** @typedef {{ type: "spin", kind: "base" | "respin" | "free", number: number, of: number, stops: number[], screen: string[][], held: number[], carried: Cell[] }} Spin */
/** @typedef {{ line: number, symbol: string, count: number, win: number }} LineWin */
/**
 * @typedef {{ type: "feature", name: string, game: "free_spins" | "pick" | "wheel" | "board", cells: Cell[], spins: number,
 *   multiplier: number, special?: string | null, prizes: (number | "wild")[], moves: number, minimum: number }} Feature
 */
/** @typedef {{ type: "pick" | "wheel" | "roll", box: number, sector: number, die: number, square: number, prize: number | "wild", sum: number }} Turn */
/** @typedef {{ type: "feature_end", name: string, won: number, topped_up?: boolean, boxes?: (number | "wild")[] }} End */
/**
 * @typedef {{ win: number, total: number } & (Spin | Feature | Turn | End | { type: "max_win" }
 *   | { type: "wilds", how: "expand" | "stick" | "walk", cells: Cell[], step?: number }
 *   | { type: "lines", wins: LineWin[], multiplier: number, scatter_multiplier: number }
 *   | { type: "scatter", symbol: string, cells: Cell[] } | { type: "special", symbol: string, reels: number[] }
 *   | { type: "respin", cells: Cell[] } | { type: "retrigger", cells: Cell[], spins: number, of: number })} Event
 */
/** @typedef {import("../gamble.js").Double & { type: "double" | "ladder", risked: number, rung: number }} Risk */
/** @typedef {{ lines: number[][], wild: string | null, events: Event[], gambles: Risk[], rungs: number[], win: number }} Scene */

/**
 * @typedef {object} Picture
 * @property {string[][]} screen With the wilds that cover it.
 * @property {Record<string, string>} marks By "reel,row": how a cell came to be covered.
 * @property {Cell[]} lit
 * @property {LineWin[]} wins
 * @property {Spin} [spin]
 * @property {number} of The free spins awarded so far.
 * @property {Feature} [feature]
 * @property {Turn[]} turns
 * @property {End} [end]
 * @property {number} total
 */

/** @type {(screen: string[][]) => Picture} */
export const still = (screen) => ({ screen: structuredClone(screen), marks: {}, lit: [], wins: [], of: 0, turns: [], total: 0 });

/** @type {(scene: Scene, told: number) => Picture} After that many events. */
export function pictureOf({ events, lines, wild }, told) {
  let at = still([]);
  /** @type {(cells: Cell[], symbol: string | null, mark: string) => void} */
  const cover = (cells, symbol, mark) => cells.forEach(([reel, row]) => ([at.screen[reel][row], at.marks[`${reel},${row}`]] = [String(symbol), mark]));
  for (const event of events.slice(0, told)) {
    if (at.end) at = { ...at, feature: undefined, end: undefined };
    if (event.type === "spin") {
      at = { ...still(event.screen), feature: at.feature, spin: event, of: event.of };
      cover(event.carried, wild, "stick");
    } else if (event.type === "wilds") {
      if (event.how !== "walk") cover(event.cells, wild, event.how);
    } else if (event.type === "lines") {
      at.wins = event.wins;
      at.lit = event.wins.flatMap(({ line, count }) => lines[line].slice(0, count).map((row, reel) => /** @type {Cell} */ ([reel, row])));
    } else if (event.type === "special") {
      at.lit = event.reels.flatMap((reel) => at.screen[reel].map((_, row) => /** @type {Cell} */ ([reel, row])));
      at.wins = [];
      cover(at.lit, event.symbol, "expand");
    } else if (event.type === "feature") {
      // An earlier feature may have spun the screen that triggered this one away.
      const trigger = /** @type {Spin} */ (events.findLast((each) => each.type === "spin" && each.kind !== "free"));
      at = { ...still(trigger.screen), feature: event, lit: event.cells, of: event.spins };
    } else if (event.type === "feature_end") {
      at.end = event;
    } else if ("cells" in event) {
      [at.lit, at.wins] = [event.cells, []];
      if (event.type === "retrigger") at.of = event.of;
    } else if ("sum" in event) {
      at.turns = [...at.turns, event];
    }
    at.total = event.total;
  }
  return at;
}
