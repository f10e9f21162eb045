// Building elements and wording numbers. Strings only ever become text nodes, so no value is read as markup.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

/** Replace the children of `parent`. Lists are flattened, and null, false and "" are skipped. */
function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity)) if (child || child === 0) parent.append(child);
  return parent;
}

const element = (tag, properties, ...children) =>
  fill(Object.assign(document.createElement(tag), properties), children);

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return fill(node, children);
}

/** The page's policy forbids style attributes, but not setting a style from a script. */
function styled(node, style) {
  Object.assign(node.style, style);
  return node;
}

/** Users' text, kept from reordering what surrounds it. `lang` picks Japanese or Chinese letter forms. */
const isolated = (text, lang) => text && element("bdi", lang ? { lang } : {}, text);

const button = (label, onclick, className = "") =>
  element("button", { type: "button", onclick, className }, label);
const badge = (label, kind) => element("span", { className: `badge ${kind}` }, label);
const note = (...children) => element("p", { className: "note" }, children);
const labelled = (label, control) => element("label", {}, element("span", {}, label), control);
const joined = (parts, separator) =>
  parts.filter(Boolean).flatMap((part, i) => (i ? [separator, part] : [part]));

/** `choices` are [value, label] pairs. A value may be of any type. */
function dropdown(name, choices, chosen, onChoice) {
  const options = choices.map(([value, label]) => element("option", { selected: value === chosen }, label));
  const onchange = (event) => onChoice(choices[event.target.selectedIndex][0]);
  return element("select", { name, onchange }, options);
}

function checkbox(name, label, checked, onChoice) {
  const onchange = (event) => onChoice(event.target.checked);
  return element(
    "label",
    { className: "check" },
    element("input", { type: "checkbox", name, checked, onchange }),
    label,
  );
}

/** Redraw, and give the focus back to the control that had it, for those who use the keyboard. */
function keepingFocus(redraw) {
  const name = document.activeElement?.name;
  redraw();
  if (name) document.getElementsByName(name)[0]?.focus();
}

const NOTHING = "–";
const numberFormats = [0, 1, 2].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }),
);
const compactFormat = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });
const collator = new Intl.Collator("en", { numeric: true });
const languageNames = new Intl.DisplayNames("en", { type: "language" });

const number = (value, digits = 2) => (value === null ? NOTHING : numberFormats[digits].format(value));
const plural = (n, noun, nouns = `${noun}s`) => `${number(n)} ${n === 1 ? noun : nouns}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const inWords = (name) => capitalised(name.replaceAll("_", " "));

/** Rounding never turns a few into none, or nearly all into all. */
function percent(share) {
  if (share === null || Number.isNaN(share)) return NOTHING;
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${number(100 * share, 0)}%`;
}
