// Checks a commitment in the browser.

/** @import { Round } from "./round.js" */
/** @import { Check } from "./view.js" */

/**
 * @param {Round} round
 * @param {string | null | undefined} seenAtStart
 * @param {{ text: string, agrees: boolean, beforePlay: boolean }} revealed `agrees`: the round follows from `text`.
 * @returns {Promise<Check>}
 */
export async function checkCommitment(round, seenAtStart, { text, agrees, beforePlay }) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const commitment = seenAtStart ?? round.commitment ?? "";
  return { holds: agrees && hash === commitment && hash === round.commitment, text, hash, commitment, beforePlay };
}
