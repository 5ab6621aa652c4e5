// Bingo at the table.

import { el, setChildren } from "../../shared/dom.js";
import { GAMBLE_WORDS, Gamble } from "../gamble.js";
import { Guard } from "../guard.js";
import { setback, tierName } from "../prizes.js";
import { gained } from "../round.js";
import { Scenes } from "../scenes.js";
import { Cards } from "./cards.js";
import { Drum } from "./drum.js";
import { Hand } from "./hand.js";
import { Panel } from "./panel.js";
import { payStrip } from "./patterns.js";
import { DRAWN, EXTRAS, ballsOut, standing, total } from "./scene.js";
import { WORDS } from "./words.js";

/** @import { Paytable, Round } from "../round.js" */
/** @import { Move, Table, View } from "../view.js" */
/** @import { Near, Scene } from "./scene.js" */

/** @implements {View} */
export class Bingo {
  #table;
  #words;
  #scenes;
  #hand;
  #drum;
  #cards;
  #panel;
  #gamble;
  #guard;
  #node;
  #pays = el("div", { class: "bn-pays", "aria-hidden": "true" });
  #enabled = false;
  /** The player's last press was here, so the focus is to stay here. */
  #steering = false;
  /** @type {Paytable | undefined} */
  #paytable;
  /** @type {Round | undefined} The last that was drawn. */
  #round;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#words = WORDS[table.language];
    this.#scenes = new Scenes(table);
    const hand = (this.#hand = new Hand(table.memory));
    this.#drum = new Drum(this.#words.balls);
    this.#cards = new Cards(table, (place) =>
      this.#edit(() => (place < hand.count * 15 ? hand.pin(hand.numbers[place]) : hand.set({ count: Math.floor(place / 15) + 1 }))));
    this.#gamble = new Gamble(table, (colour) => this.#send("double", colour));
    this.#panel = new Panel(table, {
      move: (type, option) => this.#send(type, option),
      gamble: () => this.#guard.admits() && this.#round && this.#settle(this.#round, Boolean(this.#gamble.node.hidden)),
      count: (count) => this.#edit(() => hand.set({ count })),
      deal: () => this.#edit(() => hand.deal()),
      unpin: () => this.#edit(() => hand.set({ pins: [] })),
    });
    this.#node = el("div", { class: "bn" }, this.#drum.node, this.#pays, this.#cards.node, this.#panel.chooser, this.#gamble.node, this.#panel.node);
    this.#guard = new Guard(this.#node, table.wait, () => this.#allow());
    table.root.classList.add("game-root");
    table.root.replaceChildren(this.#node);
  }

  setup() {
    return { cards: this.#hand.cards.slice(0, this.#hand.count) };
  }

  /** @param {number} stake */
  cost(stake) {
    return stake * this.#hand.count;
  }

  /** @param {Paytable} paytable */
  setPaytable(paytable) {
    if (paytable.rules_hash !== this.#paytable?.rules_hash) setChildren(this.#pays, payStrip(paytable, this.#table));
    this.#paytable = paytable;
  }

  /** @param {Paytable} paytable */
  idle(paytable) {
    this.setPaytable(paytable);
    this.#clear("idle");
  }

  starting() {
    this.#clear("mixing", this.#words.mixing);
  }

  /** @param {Round} round */
  show(round) {
    this.#scenes.cut();
    if (round.round_id !== this.#hand.after) return void this.#settle(round);
    this.#round = round;
    this.#clear("idle");
  }

  /** @type {View["present"]} */
  present(before, after) {
    return this.#scenes.run((wait) => this.#tell(before?.round_id === after.round_id ? before.scene : null, after, wait));
  }

  /** @param {Round} round */
  replay(round) {
    return this.present(null, round);
  }

  /** @param {boolean} enabled */
  setEnabled(enabled) {
    this.#enabled = enabled;
    this.#allow();
  }

  /** @type {View["autoMove"]} */
  autoMove(round, allowance) {
    if (round.status !== "open") return null;
    const price = round.actions.find(({ type }) => type === "extra_ball")?.price ?? Infinity;
    return moveOf(round, "wildcard", round.scene.near[0]?.number) ?? moveOf(round, price <= allowance ? "extra_ball" : "collect");
  }

  /** @type {(before: Scene | null, round: Round, wait: Table["wait"]) => Promise<void>} */
  async #tell(before, round, wait) {
    const [table, words, scene] = [this.#table, this.#words, /** @type {Scene | null} */ (round.scene)];
    if (!scene) return table.announce(this.#settle(round));
    const out = ballsOut(scene);
    if (!before) this.#panel.offer(null);
    this.#panel.chooser.hidden = true;
    for (let count = before ? ballsOut(before).length : 0; count < DRAWN + scene.extras.length; count++) {
      const extra = scene.extras[count - DRAWN];
      this.#gamble.node.hidden = true;
      this.#node.dataset.phase = "mixing";
      if (!count) this.#panel.say(words.mixing);
      if (extra && !before?.extras[count - DRAWN]) {
        const bought = `${words.extra} ${count - DRAWN + 1}/${EXTRAS}: ${table.money(extra.price)}`;
        this.#panel.say(bought);
        await wait(before ? 450 : 900);
        table.announce(`${bought}. ${extra.wildcard ? `${words.wildcard} ` : ""}${extra.number ?? ""}`);
        if (extra.wildcard) table.sound("feature");
      }
      this.#draw(scene, count + 1);
      table.sound("ball");
      if (count + 1 === DRAWN) table.announce(`${words.balls}: ${scene.balls.join(", ")}`);
      for (const { card, pattern, amount } of scene.wins.filter(({ at }) => at === count + 1)) {
        const news = `${words.card} ${card + 1} · ${words.patterns[pattern]} · ${table.money(amount)}`;
        this.#panel.say(news);
        table.announce(news);
        table.sound(total(standing(scene, count + 1)) > round.cost ? "win" : "mark");
        await wait(650);
      }
      await wait(extra ? 400 : 115);
    }
    for (let made = before?.doubles.length ?? 0; made < scene.doubles.length; made++) {
      this.#gamble.offer(scene.doubles[made - 1]?.win ?? total(standing(scene, out.length)), scene.doubles.slice(0, made));
      await this.#gamble.turn(scene.doubles[made], wait);
    }
    table.announce(this.#settle(round));
    const price = round.actions.find((action) => action.price)?.price;
    if (price) table.announce(`${words.extra}: ${table.money(price)}`);
    if (round.payout) await wait(400);
  }

  /** @type {(round: Round, gambling?: boolean) => string} Draws the round as it stands, and puts that in a sentence. */
  #settle(round, gambling = round.scene?.doubles.length > 0) {
    const [words, { language, money }, scene] = [this.#words, this.#table, /** @type {Scene | null} */ (round.scene)];
    const [open, held] = [round.status === "open", setback(round, language)];
    this.#round = round;
    if (!scene) return this.#clear("idle", held);
    this.#hand.adopt(scene.cards);
    this.#node.dataset.phase = gained(round) ? "won" : round.status;
    // An open round keeps the pays that it began with, which the strip would misstate.
    this.#pays.classList.toggle("bn-stale", round.rules_hash !== this.#paytable?.rules_hash);
    const wild = scene.extras.at(-1)?.number === null;
    const buying = wild || round.actions.some((action) => action.price);
    this.#draw(scene, DRAWN + scene.extras.length, buying ? scene.near : []);
    this.#panel.offer(open ? round : null, gambling);
    if (open && gambling) this.#gamble.offer(scene.win, scene.doubles);
    else this.#gamble.node.hidden = true;
    const [best] = scene.near;
    const offer = wild ? words.choose : buying && !gambling ? `${words.toGo(best.number, money(best.gain))} · ${words.left}: ${EXTRAS - scene.extras.length}` : `${words.won}: ${money(scene.win)}`;
    const outcome = round.payout ? `${gained(round) ? words.won : tierName(round.celebration?.tier ?? "credits_received", language)}: ${money(round.payout)}` : scene.doubles.length ? GAMBLE_WORDS[language].lost : tierName("none", language);
    const message = held || (open ? offer : outcome);
    this.#panel.say(message);
    this.#allow();
    const focused = document.activeElement;
    if (this.#steering && (focused === document.body || !focused?.checkVisibility())) this.#panel.first?.focus();
    return message;
  }

  /** @type {(scene: Scene, count: number, near?: Near[]) => void} With that many balls out. */
  #draw(scene, count, near = []) {
    const { cards, stake, balls, extras } = scene;
    const wins = standing(scene, count);
    this.#drum.draw([...balls, ...extras.map(({ number }) => number)].slice(0, count), extras.flatMap(({ wildcard }, i) => (wildcard ? DRAWN + i : [])));
    this.#cards.draw({ cards: [...cards, ...this.#spare.slice(cards.length)], count: cards.length, stake, pins: this.#hand.pins, out: ballsOut(scene).slice(0, count), wins, near });
    this.#light(wins, near);
  }

  /** @type {(wins: { pattern: string }[], near: Near[]) => void} */
  #light(wins, near) {
    for (const pay of this.#pays.querySelectorAll("p")) {
      const is = (/** @type {{ pattern: string }} */ { pattern }) => pattern === pay.dataset.pattern;
      pay.dataset.mark = wins.some(is) ? "won" : near.some(is) ? "near" : "";
    }
  }

  /** A replay has no next bet, and so no cards but the round's. */
  get #spare() {
    return this.#table.play ? this.#hand.cards : [];
  }

  /** @type {(phase: string, message?: string) => string} Shows the next bet's cards. */
  #clear(phase, message) {
    const [{ count, pins }, { money }, stake] = [this.#hand, this.#table, this.#paytable?.stake ?? 0];
    const text = message ?? `${count} × ${money(stake)} = ${money(count * stake)} · ${this.#words.invite}`;
    this.#scenes.cut();
    this.#steering = false;
    this.#node.dataset.phase = phase;
    this.#gamble.node.hidden = true;
    this.#pays.classList.remove("bn-stale");
    this.#drum.draw([]);
    this.#cards.draw({ cards: this.#spare, count, stake, pins });
    this.#light([], []);
    this.#panel.offer(null);
    this.#panel.say(text);
    this.#allow();
    return text;
  }

  #allow() {
    const round = this.#round;
    const offer = round?.status === "open" && JSON.stringify([round.round_id, round.step, round.actions, this.#gamble.node.hidden]);
    this.#guard.watch(this.#enabled ? offer || "cards" : null);
    const [moves, setup] = [this.#guard.live && Boolean(offer), this.#guard.live && Boolean(this.#table.mayChangeBet?.())];
    this.#panel.allow(moves, setup, this.#hand);
    this.#cards.allow(setup);
    for (const button of this.#gamble.buttons) button.ariaDisabled = String(!moves);
  }

  /** @param {() => void} change */
  #edit(change) {
    if (!this.#guard.admits() || !this.#table.mayChangeBet?.()) return;
    this.#hand.after = this.#round?.round_id;
    change();
    this.#table.sound("press");
    this.#clear("idle");
  }

  /** @type {(type: string, option?: number | string) => void} */
  #send(type, option) {
    const move = this.#guard.admits() && this.#round && moveOf(this.#round, type, option);
    if (!move) return;
    this.#steering = true;
    this.#table.sound("press");
    this.#table.play?.(move);
  }
}

/** @type {(round: Round, type: string, option?: number | string) => Move | null} Null unless it is on offer. */
function moveOf({ actions }, type, option) {
  const action = actions.find((each) => each.type === type);
  return action ? { route: "actions", body: { type, option, quote_id: action.quote_id ?? undefined } } : null;
}
