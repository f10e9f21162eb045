// Numbers and names in words.

export const NOTHING = "–";
const numberFormats = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat("en", { maximumFractionDigits: digits }),
);
export const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 })
  .format;
export const collator = new Intl.Collator("en", { numeric: true });

export const number = (value, digits = 2) => (value === null ? NOTHING : numberFormats[digits].format(value));
export const plural = (n, noun, nouns = `${noun}s`) => `${number(n)} ${n === 1 ? noun : nouns}`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const inWords = (name) => capitalised(name.replaceAll("_", " "));

/** Rounding never turns a few into none, or nearly all into all. */
export function percent(share) {
  if (share === null || Number.isNaN(share)) return NOTHING;
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${number(100 * share, 0)}%`;
}

export const outOf = (part, whole) => `${number(part)} of ${number(whole)}`;

const regionNames = new Intl.DisplayNames("en", { type: "region" });
export const systemName = (code) =>
  /^[A-Z]{2}$/.test(code) ? regionNames.of(code) : `Unknown system (${code})`;

/** A document's tag for the `lang` attribute, by which a browser picks the fonts and the forms of letters. */
export const languageTag = ({ language, jurisdiction }) =>
  language ? [language.split("_")[0], jurisdiction].filter(Boolean).join("-") : undefined;
