// What each of the player's controls does.

import { Problem } from "../shared/api.js";
import { askAuto, playAuto } from "./auto.js";
import { unsettled } from "./state.js";

/** @import { Move, Table } from "../games/view.js" */
/** @import { Controller, Parts } from "./controller.js" */
/** @import { Session } from "./main.js" */
/** @import { createPanels } from "./panels/panels.js" */

const SHORT_CELEBRATION_S = 2;

/**
 * @param {Parts & { table: Table, session: Session, panels: ReturnType<typeof createPanels> }} parts
 * @param {Controller} controller
 */
export function createPresses({ state, call, bets, game, view, host, table, session, panels }, controller) {
  const { set, run, stopAuto } = controller;
  const cost = () => view.cost?.(state.stake) ?? state.stake;
  /** @param {number} by */
  const neighbour = (by) => state.stakes[state.stakes.indexOf(state.stake) + by];
  const collect = () => state.open && state.round && view.collect?.(state.round);

  const can = {
    play: () => state.ready && (state.pending || Boolean(collect()) || (!state.open && !state.resting)),
    auto: () => state.auto.on || (state.ready && !state.pending && state.market.auto),
    /** @param {number} by */
    stake: (by) => state.ready && !unsettled(state.round) && !bets.unanswered && neighbour(by) !== undefined,
  };

  /** @type {(open: () => unknown) => () => void} AUTO must not go on betting behind a dialog that hides its Stop. */
  const covering = (open) => () => {
    stopAuto();
    open();
  };

  /** @type {(place: "cashier" | "lobby", url: string) => void} */
  function leave(place, url) {
    if (!host.leave(place, url)) set({ trouble: "NOT_OPENED" });
  }

  /** After a long celebration the press is too old to bet on. */
  async function collectAndBet() {
    const move = collect();
    if (move) await controller.send(move);
    const late = (state.round?.celebration?.seconds ?? 0) > SHORT_CELEBRATION_S;
    if (!move || !(late || state.halted || state.resting || unsettled(state.round))) await controller.bet();
  }

  async function visitCashier() {
    try {
      const { cashier_url, balance } = await call("POST", "v1/cashier");
      set({ balance });
      leave("cashier", cashier_url);
    } catch (error) {
      if (error instanceof Problem && ["ROUND_OPEN", "PAYMENT_PENDING"].includes(error.code)) error.code = `CASHIER_${error.code}`;
      throw error;
    }
  }

  return {
    can,
    cost,
    collect,
    unanswered: () => Boolean(bets.unanswered),

    async play() {
      if (!can.play()) return;
      table.sound("press");
      await run(state.pending ? controller.recover : collectAndBet);
    },

    /** @param {Move} move */
    move(move) {
      if (state.ready && state.open) void run(() => controller.send(move));
    },

    /** @param {number} by */
    stake(by) {
      if (!can.stake(by)) return;
      table.sound("press");
      set({ stake: neighbour(by), trouble: null });
      table.announce(table.money(cost()));
      void controller.readMeters();
    },

    auto() {
      if (state.auto.on) return stopAuto();
      if (!can.auto()) return;
      askAuto(state, game, table, cost(), (auto) => {
        if (!can.auto()) return;
        state.auto = auto;
        void run(() => playAuto(state, controller, view, table.wait));
      });
    },

    turbo: () => set({ turbo: !state.turbo }),
    dismiss: () => set({ trouble: null }),
    refill: covering(() => run(async () => set({ balance: (await call("POST", "v1/demo/refill")).balance }))),
    cashier: covering(() => run(visitCashier)),
    lobby: covering(() => session.lobby_url && leave("lobby", session.lobby_url)),
    rules: covering(panels.rules),
    history: covering(panels.history),
    fairness: covering(() => state.round && panels.fairness(state.round)),
    sound: covering(panels.sound),
  };
}

/** @typedef {ReturnType<typeof createPresses>} Presses */
