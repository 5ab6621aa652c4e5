// Plays rounds: one request at a time, each presented before the next. `games/view.js` gives the order of calls.

import { Problem } from "../shared/api.js";
import { isRefusal } from "./bets.js";
import { wait } from "./clock.js";
import { unsettled } from "./state.js";

/** @import { Round } from "../games/round.js" */
/** @import { Game, Move, View } from "../games/view.js" */
/** @import { Bets } from "./bets.js" */
/** @import { connectHost } from "./host.js" */
/** @import { Call, Session } from "./main.js" */
/** @import { State } from "./state.js" */

/**
 * @typedef {object} Parts
 * @property {State} state
 * @property {Call} call
 * @property {Bets} bets
 * @property {Game} game
 * @property {View} view
 * @property {ReturnType<typeof connectHost>} host
 * @property {(round: Round) => Promise<void>} celebrate
 * @property {() => void} draw Shows the state.
 */

/** @param {Parts} parts */
export function createController({ state, call, bets, game, view, host, celebrate, draw }) {
  let work = Promise.resolve();
  let rest = Promise.resolve();
  /** Counts tasks, so that an answer asked for before one is not believed after it. */
  let tasks = 0;

  /** @param {Partial<State>} change */
  function set(change) {
    const { balance, expired } = state;
    Object.assign(state, change);
    if (state.halted || state.trouble) state.auto.on = false;
    view.setEnabled(state.ready);
    draw();
    if (state.balance !== balance) host.tell("balance", { balance: state.balance });
    if (state.expired !== expired) host.tell("expired");
  }

  /** @param {() => Promise<unknown>} task Runs after those under way, with the controls off. */
  function run(task) {
    const mine = ++tasks;
    set({ busy: true, trouble: null });
    work = work.then(task).then(undefined, fail).then(() => set({ busy: mine !== tasks }));
    return work;
  }

  /** @param {unknown} error */
  async function fail(error) {
    if (!(error instanceof Problem)) reportError(error);
    set({ trouble: error instanceof Problem ? error.code : "INTERNAL_ERROR", expired: state.expired || endsSession(error) });
    // A refusal may mean that the round, its quote or the balance is not as shown.
    if (isRefusal(error) && !state.expired && !bets.unanswered) await readSession().then(catchUp).catch(reportError);
  }

  /** @param {unknown} error From a request that the player did not make, and need not hear of. */
  function overlook(error) {
    if (endsSession(error)) set({ expired: true });
    return null;
  }

  /** @type {() => Promise<Session | null>} */
  const readSession = () => call("GET", "v1/session").catch(overlook);

  /** @param {() => void} [onPlaced] */
  async function bet(onPlaced) {
    view.starting();
    const before = state.round;
    set({ round: null });
    let round;
    try {
      round = await bets.place({ stake: state.stake, setup: view.setup?.() });
    } catch (error) {
      view.idle(state.paytable);
      if (before) view.show(before);
      set({ round: before });
      if (!(error instanceof Problem) || error.code !== "TOO_SOON") throw error;
      restFor(error.retryAfterMs || 1000);
      return set({ trouble: state.auto.on ? null : error.code });
    }
    if (round.status !== "void") onPlaced?.();
    restFor(state.market.min_round_interval_ms);
    await present(round);
  }

  /** @param {number} ms */
  function restFor(ms) {
    if (ms) rest = wait(ms).then(() => set({ resting: false, trouble: state.trouble === "TOO_SOON" ? null : state.trouble }));
    set({ resting: ms > 0 });
  }

  /** @param {Move} move */
  async function send({ route, body }) {
    const { round_id, step } = /** @type {Round} */ (state.round);
    const round = await call("POST", `v1/rounds/${round_id}/${route}`, { body: { ...body, expected: step } });
    await present(round);
    if (state.open && round.step === step) set({ trouble: "NOT_BOUGHT" });
  }

  /** @param {Round} round Neither its payout nor the balance shows until the view has told it. */
  async function present(round) {
    const before = state.round?.round_id === round.round_id ? state.round : null;
    const { round_id, status, stake, cost, payout } = round;
    const closes = status === "closed" && before?.status !== "closed";
    const moved = !before || before.cost !== cost || before.pending || round.pending || payout;
    bets.witness(round);
    const asked = round.balance ?? (moved ? readSession().then((session) => session?.balance ?? null) : state.balance);
    await view.present(before, round);
    set({ balance: await asked, fair: await check(round), round });
    if (status === "void") set({ trouble: "VOID" });
    if (state.pending || (closes && round.celebration?.stops_auto)) stopAuto();
    if (status !== before?.status) host.tell("round", { round_id, status, stake, cost, payout });
    if (closes) await celebrate(round);
    if (closes) void readMeters();
  }

  /** @param {Round} round WebCrypto is missing outside a secure context. */
  async function check(round) {
    if (round.status !== "closed" || !crypto.subtle) return null;
    return (await game.check(round, bets.seenCommitment(round.round_id))).holds;
  }

  /** @param {Round | null} round */
  function isNews(round) {
    if (!round || round.round_id !== state.round?.round_id) return unsettled(round) || unsettled(state.round);
    return JSON.stringify({ ...round, balance: 0 }) !== JSON.stringify({ ...state.round, balance: 0 });
  }

  /** @param {Session | null} session */
  async function catchUp(session) {
    if (!session) return;
    const { round, balance, market } = session;
    if (round && isNews(round)) await present({ ...round, balance });
    else if (round) bets.witness(round);
    set({ balance, market });
  }

  /** Another tab, the scheduler or the operator's cashier may have acted meanwhile. */
  async function refresh() {
    if (state.busy || state.expired || bets.unanswered) return;
    const [mine, session] = [tasks, await readSession()];
    if (mine === tasks && session) await (isNews(session.round) ? run(() => catchUp(session)) : catchUp(session));
  }

  async function readMeters() {
    const paytable = await call("GET", "v1/paytable", { query: { stake: state.stake } }).catch(overlook);
    if (paytable?.stake !== state.stake) return;
    if (paytable.stake !== state.paytable.stake && !state.busy && !unsettled(state.round) && !bets.unanswered) {
      state.round = null;
      view.idle(paytable);
    }
    view.setPaytable?.(paytable);
    set({ paytable });
  }

  function stopAuto() {
    state.auto.on = false;
    draw();
  }

  return {
    set,
    run,
    bet,
    send,
    stopAuto,
    refresh,
    readMeters,
    rested: () => rest,
    recover: async () => present(await call("POST", `v1/rounds/${state.round?.round_id}/recover`)),

    /** @param {Round | null} round */
    async resume(round) {
      view.idle(state.paytable);
      if (round && view.interrupted?.(round)) return void run(() => present({ ...round, balance: state.balance }));
      if (round) view.show(round);
      set({ round, fair: round && (await check(round)) });
    },
  };
}

/** @param {unknown} error */
export function endsSession(error) {
  return error instanceof Problem && (error.status === 401 || error.code === "SESSION_EXPIRED");
}

/** @typedef {ReturnType<typeof createController>} Controller */
