// The fields that a proposal changes.

import { el } from "../../../shared/dom.js";
import { card, table } from "../../widgets.js";
import { BALL_WORDS } from "../balls/words.js";
import { shownValue, valueOf } from "./field.js";

/** @import { Child } from "../../../shared/dom.js" */
/** @import { Answer, Desk } from "../desk.js" */
/** @import { Field } from "./field.js" */

/** @type {(desk: Desk, fields: Field[], proposed: Answer) => Child} */
export function changedFields({ office, current }, fields, proposed) {
  const words = BALL_WORDS[office.language];
  const changed = fields.filter((field) => valueOf(current.paytable, field) !== valueOf(proposed.paytable, field));
  /** @type {Parameters<typeof table<Field>>[1]} */
  const columns = [
    { title: words.setting, cell: ({ label }) => label },
    { title: words.current, cell: (field) => shownValue(office, current.paytable, field) },
    { title: words.proposed, cell: (field) => el("b", {}, shownValue(office, proposed.paytable, field)) },
  ];
  return changed.length > 0 && card(words.changedSettings, table(words.changedSettings, columns, changed));
}
