// The back office's shell: who is signed in, the menu, and which section the address names.

import { call, Problem } from "../shared/api.js";
import { el, setChildren, svg } from "../shared/dom.js";
import { money } from "../shared/figures.js";
import { SECTIONS } from "./sections.js";
import { expire, signedInToken, signOut } from "./sign-in.js";
import { card, problemNotice } from "./widgets.js";

/** @import { Me, Office, OfficeLanguage, Section } from "./office.js" */

const WORDS = {
  es: { menu: "Secciones", signOut: "Salir", other: "English", loading: "Cargando…" },
  en: { menu: "Sections", signOut: "Sign out", other: "Español", loading: "Loading…" },
};
const NOTICE_MS = 5000;

const sidebar = el("header", { class: "sidebar" });
const content = el("main", { tabindex: -1 });
const toast = el("p", { class: "toast", role: "status" });

/** @type {OfficeLanguage} */
let language = (localStorage.getItem("office.language") ?? navigator.language).startsWith("en") ? "en" : "es";
/** @type {Me} */
let me;
let token = "";
let drawings = 0;
let toastTimer = 0;

/** @type {Office["call"]} */
async function callAsStaff(method, path, options) {
  try {
    return await call(token, method, `v1/admin/${path}`, options);
  } catch (error) {
    if (error instanceof Problem && error.status === 401) expire();
    throw error;
  }
}

async function refresh() {
  me = await callAsStaff("GET", "me");
  await draw();
}

function address() {
  const [path = "", search] = location.hash.slice("#/".length).split(/\?(.*)/);
  return { name: openSections().includes(path) ? path : "reports", query: new URLSearchParams(search) };
}

function openSections() {
  return Object.keys(SECTIONS).filter((name) => me.role === "SUPERADMIN" || !SECTIONS[name].superadminOnly);
}

/**
 * @param {string} name
 * @param {URLSearchParams} query
 * @returns {Office}
 */
function lend(name, query) {
  const wanted = query.get("operator") ?? sessionStorage.getItem("office.operator");
  const operator = me.operators.find((each) => each.operator_id === wanted) ?? me.operators[0];
  if (operator) sessionStorage.setItem("office.operator", operator.operator_id);
  const digits = Object.assign({}, ...me.operators.map((each) => each.currency_digits));
  const locale = language === "es" ? "es-419" : "en-GB";
  const regional = navigator.language.startsWith(language) ? navigator.language : locale;
  return {
    me,
    mayChange: me.role === "SUPERADMIN",
    language,
    locale: regional,
    call: callAsStaff,
    query,
    operator,
    refresh,
    notify,
    go(changes) {
      const next = new URLSearchParams(query);
      for (const [key, value] of Object.entries(changes)) {
        if (value === null || value === "") next.delete(key);
        else next.set(key, String(value));
      }
      history.pushState(null, "", `#/${name}?${next}`);
      draw();
    },
    money: (amount, currency) => money(amount, currency, digits[currency] ?? 0, regional),
    time: (time, timeZone = operator?.time_zone) =>
      new Date(time).toLocaleString(regional, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23", timeZone }),
  };
}

/** @param {string} text */
function notify(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), NOTICE_MS);
}

async function draw() {
  const drawing = ++drawings;
  const { name, query } = address();
  const title = SECTIONS[name][language];
  document.documentElement.lang = language;
  document.title = `${title} · Bolillero`;
  drawSidebar(name);
  content.ariaBusy = "true";
  let body;
  try {
    // Before any wait: it stores the operator, which must not come back after signing out.
    const office = lend(name, query);
    const section = /** @type {Section} */ (await import(`./${name}/section.js`));
    body = await section.render(office);
  } catch (error) {
    body = problemNotice(error, language);
  }
  // A slow answer for an earlier address must not replace a later one.
  if (drawing !== drawings) return;
  const focused = document.activeElement?.getAttribute("name");
  setChildren(content, el("h1", {}, title), body);
  if (focused) document.getElementsByName(focused)[0]?.focus();
  content.ariaBusy = "false";
}

/** @param {string} current */
function drawSidebar(current) {
  const words = WORDS[language];
  const links = openSections().map((name) =>
    el(
      "a",
      { href: `#/${name}`, "aria-current": name === current && "page" },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: SECTIONS[name].icon })),
      SECTIONS[name][language],
    ),
  );
  setChildren(
    sidebar,
    el("p", { class: "brand" }, "Bolillero"),
    el("nav", { "aria-label": words.menu }, links),
    el(
      "div",
      { class: "account" },
      el("p", {}, el("strong", {}, me.role), el("span", { title: me.actor }, me.actor)),
      el("button", { onclick: switchLanguage, lang: language === "es" ? "en" : "es" }, words.other),
      el("button", { onclick: signOut }, words.signOut),
    ),
  );
}

function switchLanguage() {
  language = language === "es" ? "en" : "es";
  localStorage.setItem("office.language", language);
  draw();
}

token = (await signedInToken(language)) ?? "";
if (token) {
  setChildren(document.body, sidebar, content, toast);
  content.append(el("p", { class: "quiet" }, WORDS[language].loading));
  addEventListener("hashchange", () => me && draw());
  await refresh().catch((error) => {
    const leave = el("button", { onclick: signOut }, WORDS[language].signOut);
    setChildren(document.body, el("main", { class: "gate" }, card("Bolillero", problemNotice(error, language), leave)));
  });
}
