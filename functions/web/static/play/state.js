// All that the page shows around the game, and what follows from it.

/** @import { Paytable, Round } from "../games/round.js" */
/** @import { Session } from "./main.js" */

export class State {
  /** @type {Round | null} As presented, so never ahead of the game's view. */
  round = null;
  /** @type {boolean | null} Whether the closed round passed the browser's check. */
  fair = null;
  /** @type {string | null} The code of the last thing that went wrong. */
  trouble = null;
  busy = false;
  /** The market's minimum time between bets has yet to pass. */
  resting = false;
  paused = false;
  expired = false;
  turbo = false;
  /** `cap` is what it may spend on purchases in a round, in stakes. */
  auto = { on: false, left: 0, cap: 0 };

  /**
   * @param {Session} session
   * @param {Paytable} paytable
   */
  constructor({ balance, market, stakes }, paytable) {
    /** Only ever a figure that the server gave. */
    this.balance = balance;
    this.market = market;
    this.stakes = stakes;
    this.stake = paytable.stake;
    this.paytable = paytable;
  }

  get open() {
    return this.round?.status === "open";
  }

  get pending() {
    return awaitsWallet(this.round);
  }

  get halted() {
    return this.paused || this.expired;
  }

  /** Whether a press of the player's would be taken. */
  get ready() {
    return !this.busy && !this.halted;
  }

  /** What AUTO may still spend in this round. */
  get allowance() {
    if (!this.round || !this.market.purchases) return 0;
    const { stake, cost } = this.round;
    return Math.max(0, Math.min(this.auto.cap * stake - (cost - stake), this.balance ?? 0));
  }
}

/** @type {(round: Round | null) => boolean} */
const awaitsWallet = (round) => Boolean(round?.pending) || round?.status === "debit_pending";

/** @type {(round: Round | null) => boolean} */
export const unsettled = (round) => round?.status === "open" || awaitsWallet(round);
