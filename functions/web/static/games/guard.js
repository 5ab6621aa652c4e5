// Keeps a press that was meant for one offer from landing on the next.

/** @import { Table } from "./view.js" */

const LOOK_MS = 500;

/** An offer takes presses once it has stood untouched for a moment, and only those that begin after that. */
export class Guard {
  live = false;
  #wait;
  #changed;
  /** @type {string | null} */
  #offer = null;
  #turn = 0;
  /** @type {number | null} The turn in which the press under way began. A screen reader's has no beginning. */
  #begun = null;

  /**
   * @param {HTMLElement} node Holds the controls.
   * @param {Table["wait"]} wait
   * @param {() => void} changed Called when the offer becomes live.
   */
  constructor(node, wait, changed) {
    this.#wait = wait;
    this.#changed = changed;
    node.addEventListener("pointerdown", () => this.#begin(false));
    node.addEventListener("keydown", ({ key, repeat }) => ["Enter", " "].includes(key) && this.#begin(repeat));
  }

  /** @param {string | null} offer Names what is on show, or is null while nothing may be pressed. */
  watch(offer) {
    if (offer === this.#offer) return;
    this.#offer = offer;
    void this.#arm();
  }

  /** Call it once for each click. */
  admits() {
    const begun = this.#begun ?? this.#turn;
    this.#begun = null;
    return this.live && begun === this.#turn;
  }

  /** @param {boolean} held */
  #begin(held) {
    this.#begun = held ? -1 : this.#turn;
    if (!this.live) void this.#arm();
  }

  async #arm() {
    const turn = ++this.#turn;
    this.live = false;
    if (this.#offer === null) return;
    await this.#wait(LOOK_MS, { fixed: true });
    if (turn !== this.#turn) return;
    this.live = true;
    this.#changed();
  }
}
