// All that a slot shows but its buttons, and how each event is told.

import { el, setChildren } from "../../shared/dom.js";
import { Bonus } from "./bonus.js";
import { Reels, symbolArt } from "./reels.js";
import { pictureOf, still } from "./scene.js";
import { nameOf } from "./skin.js";
import { WORDS } from "./words.js";

/** @import { Table } from "../view.js" */
/** @import { Event, Picture, Scene } from "./scene.js" */
/** @import { Skin } from "./skin.js" */

const SPIN_MS = 450;
/** The same for every reel and result: a slow last reel would tease. */
const STOP_MS = 170;

export class Cabinet {
  #table;
  #skin;
  #words;
  #reels;
  #counter = el("p", { class: "sl-counter" });
  #banner = el("p", { class: "sl-banner", hidden: true });
  message = el("p", { class: "sl-message" });
  /** @type {{ idle: string[][], reel_symbols: string[][] } | undefined} A replay has none. */
  layout;

  /**
   * @param {Table} table
   * @param {Skin} skin
   * @param {(type: string, option?: number) => void} move
   */
  constructor(table, skin, move) {
    this.#table = table;
    this.#skin = skin;
    this.#words = WORDS[table.language];
    this.#reels = new Reels(skin);
    this.bonus = new Bonus(table, skin, move);
    this.head = el("div", { class: "sl-head" }, el("p", { class: "sl-logo", "aria-hidden": "true" }, el("b", {}, skin.title)), this.#counter);
    this.node = el("div", { class: "sl-frame" }, this.#reels.node, this.bonus.node, this.#banner);
    this.draw(still(Array(5).fill(["", "", ""])));
  }

  /** @type {(picture: Picture, scene?: Scene) => void} */
  draw(picture, scene) {
    const { feature, spin, of, total, screen } = picture;
    const [words, free] = [this.#words, feature?.game === "free_spins" && feature];
    this.#reels.draw(picture, scene?.lines);
    this.#reels.node.ariaLabel = `${words.reels}: ${screen.map((reel) => reel.map((each) => this.#name(each)).join(", ")).join("; ")}`;
    this.bonus.draw(picture);
    this.#banner.hidden = true;
    setChildren(this.#counter, free && [
      el("span", {}, el("small", {}, words.free), " ", `${spin?.number ?? 0}/${of}`),
      free.special && el("span", { role: "img", "aria-label": `${words.special}: ${this.#name(free.special)}` }, symbolArt(this.#skin, free.special)),
      free.multiplier > 1 && el("span", {}, `×${free.multiplier}`),
      el("span", {}, el("small", {}, words.total), " ", this.#table.money(total)),
    ]);
  }

  /** @param {string} text */
  say(text) {
    return (this.message.textContent = text);
  }

  /** @type {(passing?: string[][], held?: number[]) => void} */
  spin(passing, held) {
    this.#reels.spin(this.layout?.reel_symbols ?? passing ?? [[""]], held);
  }

  /** @type {(scene: Scene, index: number, stake: number, wait: Table["wait"]) => Promise<void>} */
  async tell(scene, index, stake, wait) {
    const [event, picture, { sound, announce }] = [scene.events[index], pictureOf(scene, index + 1), this.#table];
    if (event.type === "spin") return this.#spin(event, picture, scene, wait);
    if (event.type === "wilds" && event.step) this.#reels.walk(event.cells, event.step);
    else if ("sum" in event) await this.bonus.play(picture, wait);
    else this.draw(picture, scene);
    const text = this.#sentence(event, picture);
    if (text) announce(this.say(text));
    // A round that has not yet passed its stake makes no winning sound.
    if (event.win ? event.total > stake : event.type === "wilds") sound(event.win ? "win" : "talisman");
    if (event.type === "feature" || event.type === "retrigger") sound("feature");
    await wait(event.type === "wilds" ? 600 : 1000);
    if (!["feature", "retrigger", "feature_end", "max_win"].includes(event.type)) return;
    const special = event.type === "feature" && event.special;
    setChildren(this.#banner, el("strong", {}, this.#name(picture.feature?.name ?? "")), text, special && symbolArt(this.#skin, special));
    this.#banner.hidden = false;
    await wait(1500, { fixed: true });
    this.#banner.hidden = true;
  }

  /** @type {(spin: import("./scene.js").Spin, picture: Picture, scene: Scene, wait: Table["wait"]) => Promise<void>} */
  async #spin({ kind, screen, held }, picture, scene, wait) {
    const { sound, announce } = this.#table;
    if (kind !== "base" || !this.layout) {
      this.draw({ ...picture, lit: [] }, scene);
      sound("reel-start");
    }
    this.spin(screen.map(() => screen.flat()), held);
    this.say(kind === "respin" ? this.#words.respin : "");
    await wait(SPIN_MS);
    for (const reel of screen.keys()) {
      if (held.includes(reel)) continue;
      this.#reels.stop(picture, reel, "landing");
      sound("reel-stop");
      await wait(STOP_MS);
    }
    await wait(200);
    this.draw(picture, scene);
    if (kind === "base") announce(String(this.#reels.node.ariaLabel));
  }

  /** @type {(event: Event, picture: Picture) => string} */
  #sentence(event, picture) {
    const [words, { money }] = [this.#words, this.#table];
    const won = money(event.win);
    switch (event.type) {
      case "lines": {
        const [{ line, count, symbol }, times] = [event.wins[0], event.multiplier * event.scatter_multiplier];
        const what = event.wins.length > 1 ? `${event.wins.length} ${words.lines}` : `${words.line} ${line + 1} · ${count} × ${this.#name(symbol)}`;
        return `${what}${times > 1 ? ` (×${times})` : ""} · ${won}`;
      }
      case "scatter": return `${event.cells.length} × ${this.#name(event.symbol)} · ${won}`;
      case "special": return `${this.#name(event.symbol)} ${words.expands} · ${won}`;
      case "respin": return words.respin;
      case "retrigger": return `+${event.spins} ${words.free.toLowerCase()}`;
      case "feature": return event.spins ? `${event.spins} ${words.free.toLowerCase()}${event.special ? ` · ${words.special}: ${this.#name(event.special)}` : ""}` : words.invites[event.game];
      case "feature_end": return `${event.topped_up ? words.minimum : words.featureWin}: ${money(event.won)}`;
      case "max_win": return `${words.maxWin}: ${money(picture.total)}`;
      default: return "sum" in event ? `${event.prize === "wild" ? "×2" : money(event.prize)} · ${words.total} ${money(event.sum)}` : "";
    }
  }

  /** @param {string} id */
  #name(id) {
    return nameOf(this.#skin, this.#table.language, id);
  }
}
