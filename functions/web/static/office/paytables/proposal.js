// Proposing a change: the ways to make one, above its preview.

import { el, setChildren } from "../../shared/dom.js";
import { notice } from "../widgets.js";
import { draftOf, keepDraft } from "./drafts.js";
import { authorship, earlierMethod } from "./history.js";
import { Preview } from "./preview.js";

/** @import { Child } from "../../shared/dom.js" */
/** @import { Desk, GameView, Method } from "./desk.js" */

const WORDS = {
  es: {
    methods: "Forma de cambio",
    rebased: (/** @type {number} */ from, /** @type {number} */ to, /** @type {string} */ who) =>
      `Empezaste sobre la versión ${from}, y ahora rige la ${to} (${who}). Lo que escribiste sigue acá, comparado con la ` +
      `versión ${to}: revisá que no deshaga ese cambio.`,
  },
  en: {
    methods: "Way to change it",
    rebased: (/** @type {number} */ from, /** @type {number} */ to, /** @type {string} */ who) =>
      `You began on version ${from}, and version ${to} is now current (${who}). What you typed is still here, compared ` +
      `with version ${to}: check that it does not undo that change.`,
  },
};

/** @type {(desk: Desk, game: GameView) => Child[]} */
export function proposalView(desk, game) {
  const { office, current, versions } = desk;
  const words = WORDS[office.language];
  const methods = versions.length > 1 || game.methods.length === 0 ? [...game.methods, earlierMethod] : game.methods;
  const draft = draftOf(desk);
  const form = el("div", { class: "paytable-form" });
  const preview = new Preview(desk, game, form);
  const buttons = methods.map((method) => el("button", { onclick: () => open(method) }, method.title[office.language]));

  /** @param {Method} method */
  function open(method) {
    draft.method = method.id;
    keepDraft(desk, draft);
    buttons.forEach((button, index) => (button.ariaPressed = String(methods[index] === method)));
    const change = (/** @type {unknown} */ typed) => {
      draft.typed[method.id] = typed;
      keepDraft(desk, draft);
      preview.show(method, typed);
    };
    setChildren(form, method.form(desk, draft.typed[method.id], change));
    preview.show(method, draft.typed[method.id]);
  }

  open(methods.find(({ id }) => id === draft.method) ?? methods[0]);
  return [
    draft.version !== current.version &&
      notice("warn", words.rebased(draft.version, current.version, authorship(office, versions[0]))),
    el("div", { class: "card" }, el("div", { class: "buttons", role: "group", "aria-label": words.methods }, buttons), form),
    preview.comparison,
    preview.bar,
  ];
}
