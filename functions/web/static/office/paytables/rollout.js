// Rolling the paytable in hand out as a template: first what it would do, then doing it.

import { el, setChildren } from "../../shared/dom.js";
import { action, ask, badge, card, field, notice, select, table, tiles } from "../widgets.js";
import { linkTo } from "./choice.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Tone } from "../widgets.js" */
/** @import { Desk } from "./desk.js" */

/** @typedef {{ operator_id: string, game: string, currency: string, stake: number, verdict: keyof typeof TONES, detail: string | null }} Rolled */

const WORDS = {
  es: {
    title: (/** @type {number} */ version) => `La versión ${version} como plantilla`,
    about:
      "Reemplaza, en todas las monedas y denominaciones de este juego, cada planilla que siga siendo una plantilla reconocida. " +
      "Las personalizadas no se tocan: quedan listadas para revisar.",
    shape: " Una plantilla tiene 100.000 bolillas y AUTO_BOLILLAS al 100%.",
    scope: "Alcance",
    everyone: "Todos los operadores",
    plan: "Ver qué cambiaría",
    apply: (/** @type {number} */ count) => (count === 1 ? "Aplicar a 1 planilla" : `Aplicar a ${count} planillas`),
    confirm: "Aplicar",
    effect: "Cada una recibe una versión nueva y auditada, que rige desde su próxima serie.",
    atOnce: "Cada una recibe una versión nueva y auditada, que rige desde su próxima jugada.",
    late: "No alcanzó el tiempo para todas. Aplicá de nuevo: lo ya hecho no se repite.",
    review: "Para revisar",
    rest: "Planillas reconocidas",
    columns: ["Operador", "Planilla", "Resultado", "Detalle"],
    verdicts: {
      would_update: "Cambiaría",
      updated: "Actualizada",
      unchanged: "Ya es igual",
      customised: "Personalizada",
      refused: "Rechazada",
      deferred: "Pendiente",
    },
  },
  en: {
    title: (/** @type {number} */ version) => `Version ${version} as a template`,
    about:
      "In every currency and stake of this game, it replaces each paytable that is still a recognised template. Customised " +
      "ones are left alone, and listed for review.",
    shape: " A template has 100,000 balls and AUTO_BOLILLAS at 100%.",
    scope: "Scope",
    everyone: "Every operator",
    plan: "See what would change",
    apply: (/** @type {number} */ count) => (count === 1 ? "Apply to 1 paytable" : `Apply to ${count} paytables`),
    confirm: "Apply",
    effect: "Each gets a new, audited version, which is played from its next series on.",
    atOnce: "Each gets a new, audited version, which is played from its next round on.",
    late: "Time ran out before all were done. Apply again: nothing is done twice.",
    review: "For review",
    rest: "Recognised paytables",
    columns: ["Operator", "Paytable", "Result", "Detail"],
    verdicts: {
      would_update: "Would change",
      updated: "Updated",
      unchanged: "Already the same",
      customised: "Customised",
      refused: "Refused",
      deferred: "Pending",
    },
  },
};
/** @satisfies {Record<string, Tone>} */
const TONES = { would_update: "good", updated: "good", unchanged: "plain", customised: "warn", refused: "bad", deferred: "warn" };

/** @type {(desk: Desk) => Child[]} */
export function rolloutView(desk) {
  const { office, choice, current } = desk;
  const words = WORDS[office.language];
  const outcome = el("div", { class: "paytable-comparison" });
  const scopes = select(
    [
      [choice.operator, office.operator?.name ?? ""],
      ["", words.everyone],
    ],
    choice.operator,
    {
      onchange: () => outcome.replaceChildren(),
    },
  );

  /** @type {(scope: string, apply: boolean) => Promise<void>} */
  async function roll(scope, apply) {
    const body = { template: current.paytable, operator_id: scope || null, apply };
    /** @type {{ paytables: Rolled[] }} */
    const { paytables } = await office.call("POST", "rollouts", { body });
    if (scope !== scopes.value) return;
    const due = paytables.filter(({ verdict }) => verdict === "would_update" || verdict === "deferred").length;
    const confirm = () =>
      ask(
        office,
        { title: words.apply(due), confirm: words.confirm, submit: () => roll(scope, true) },
        el("p", {}, current.has_drum ? words.effect : words.atOnce),
      );
    const button =
      due > 0 && el("div", { class: "buttons" }, el("button", { class: "primary", onclick: confirm }, words.apply(due)));
    setChildren(outcome, tally(desk, paytables), apply && due > 0 && notice("warn", words.late), button, lists(desk, paytables));
  }

  const controls = el(
    "div",
    { class: "filters" },
    field(words.scope, scopes),
    action(office, words.plan, outcome, () => roll(scopes.value, false)),
  );
  const about = el("p", { class: "prose" }, words.about, current.has_drum && words.shape);
  return [card(words.title(current.version), about, controls), outcome];
}

/** @type {(desk: Desk, rolled: Rolled[]) => HTMLElement} */
function tally({ office }, rolled) {
  const counts = Object.entries(WORDS[office.language].verdicts).map(([verdict, label]) => ({
    label,
    value: rolled.filter((each) => each.verdict === verdict).length,
  }));
  return tiles(counts.filter(({ value }) => value > 0));
}

/** @type {(desk: Desk, rolled: Rolled[]) => HTMLElement[]} */
function lists({ office }, rolled) {
  const words = WORDS[office.language];
  const [operator, paytable, result, detail] = words.columns;
  /** @type {Parameters<typeof table<Rolled>>[1]} */
  const columns = [
    {
      title: operator,
      cell: ({ operator_id }) => office.me.operators.find((each) => each.operator_id === operator_id)?.name ?? operator_id,
    },
    {
      title: paytable,
      cell: ({ operator_id, game, currency, stake }) =>
        el(
          "a",
          { href: linkTo("paytables", { operator: operator_id, game, currency, stake }) },
          `${currency} · ${office.money(stake, currency)}`,
        ),
    },
    { title: result, cell: ({ verdict }) => badge(words.verdicts[verdict], TONES[verdict]) },
  ];
  const toReview = rolled.filter(({ verdict }) => verdict === "customised" || verdict === "refused");
  const rest = rolled.filter((each) => !toReview.includes(each));
  const reasons = toReview.some((each) => each.detail)
    ? [{ title: detail, cell: (/** @type {Rolled} */ each) => each.detail }]
    : [];
  return [
    ...(toReview.length ? [card(words.review, table(words.review, [...columns, ...reasons], toReview))] : []),
    ...(rest.length ? [card(words.rest, table(words.rest, columns, rest))] : []),
  ];
}
