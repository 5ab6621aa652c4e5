// Choosing an operator, game, currency and stake, for paytables and for their series.

import { el } from "../../shared/dom.js";
import { filter, operatorFilter } from "../widgets.js";

/** @import { Office } from "../office.js" */
/** @import { Choice } from "./desk.js" */

const WORDS = {
  es: { game: "Juego", currency: "Moneda", stake: "Denominación", none: "Todavía no hay operadores." },
  en: { game: "Game", currency: "Currency", stake: "Stake", none: "There are no operators yet." },
};
const LAST_CHOICE = "office.paytable";

/** @type {(me: Office["me"]) => [string, string][]} Slots have a section of their own. */
const gamesOf = ({ games, slots }) => Object.entries(games).filter(([game]) => !slots.includes(game));

/**
 * What the address names, else what was last chosen, else the first on offer. Undefined if there is no operator.
 * @param {Office} office
 * @returns {Choice | undefined}
 */
export function chosen({ operator, query, me }) {
  if (!operator) return undefined;
  const last = JSON.parse(sessionStorage.getItem(LAST_CHOICE) ?? "{}");
  /** @type {<Option>(key: string, options: Option[]) => Option} */
  const pick = (key, options) => options.find((each) => String(each) === String(query.get(key) ?? last[key])) ?? options[0];
  const currency = pick("currency", Object.keys(operator.stakes));
  const game = pick("game", gamesOf(me).map(([each]) => each));
  const choice = { operator: operator.operator_id, game, currency, stake: pick("stake", operator.stakes[currency]) };
  sessionStorage.setItem(LAST_CHOICE, JSON.stringify(choice));
  return choice;
}

/**
 * @param {Office} office
 * @param {Choice} choice
 */
export function choiceFilters(office, { game, currency, stake }) {
  const words = WORDS[office.language];
  const stakes = office.operator?.stakes ?? {};
  return el(
    "div",
    { class: "filters" },
    operatorFilter(office),
    filter(office, words.game, "game", gamesOf(office.me), game),
    filter(
      office,
      words.currency,
      "currency",
      Object.keys(stakes).map((code) => [code, code]),
      currency,
    ),
    filter(
      office,
      words.stake,
      "stake",
      stakes[currency].map((each) => [each, office.money(each, currency)]),
      stake,
    ),
  );
}

/** @param {Office} office */
export function nothingToChoose(office) {
  return el("p", { class: "empty" }, WORDS[office.language].none);
}

/**
 * @param {"paytables" | "series"} kind
 * @param {Choice} choice
 */
export function routeOf(kind, { operator, game, currency, stake }) {
  return `operators/${operator}/${kind}/${game}/${currency}/${stake}`;
}

/**
 * @param {"paytables" | "series"} section
 * @param {Choice} choice
 * @param {string} [view]
 */
export function linkTo(section, choice, view) {
  return `#/${section}?${new URLSearchParams({ ...choice, stake: String(choice.stake), ...(view && { view }) })}`;
}
