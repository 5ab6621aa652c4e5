// A paytable with a fixed set of numbers, as a game with no drum has: where each is kept, and how it is shown.

import { asPercent } from "../balls/detail.js";
import { multiple } from "../balls/rows.js";

/** @import { Office } from "../../office.js" */
/** @import { Answer, Desk } from "../desk.js" */

/**
 * @typedef {object} Field
 * @property {string[]} path Its keys in the paytable.
 * @property {string} label
 * @property {"ratio" | "percent"} kind A ratio is in stakes.
 * @property {string} [hint]
 * @property {Node} [picture]
 */

/** @typedef {(desk: Desk) => { title: string, fields: Field[] }[]} FieldGroups */

/**
 * As the server's refusals name it.
 * @param {Field} field
 */
export const keyOf = ({ path }) => path.join(", ");

/**
 * A paytable may leave out what is zero.
 * @type {(paytable: Answer["paytable"], field: Field) => string}
 */
export const valueOf = (paytable, { path }) => String(path.reduce((inner, key) => inner?.[key], paytable) ?? "0");

/** @type {(paytable: Answer["paytable"], path: string[], value: unknown) => Answer["paytable"]} */
export function withValue(paytable, [key, ...rest], value) {
  return { ...paytable, [key]: rest.length ? withValue(paytable[key], rest, value) : value };
}

/** @type {(office: Office, paytable: Answer["paytable"], field: Field) => string} */
export function shownValue(office, paytable, field) {
  return (field.kind === "percent" ? asPercent : multiple)(office, valueOf(paytable, field));
}
