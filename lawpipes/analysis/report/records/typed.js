// Numbers as people type them. Each parser gives the value meant, or throws a Fault that says how to write it.

import { roundMonths } from "./measures.js";

export function fault(message) {
  throw Object.assign(new Error(message), { name: "Fault" });
}

/** {value}, or the {fault} that `parse` found. */
export function attempt(parse) {
  try {
    return { value: parse() };
  } catch (error) {
    if (error.name !== "Fault") throw error;
    return { fault: error.message };
  }
}

/** Full-width digits become plain, and the marks of direction that come with pasted text go. */
export const tidied = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();

const PLAIN = /^(?:\d+(?:[.,]\d+)?|[.,]\d+)$/; // 12, 12.5, 12,5
const GROUPED = /^([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/; // 1,250.5, 1.250,5, 1 250
const ONE_SEPARATOR = /^([1-9]\d{0,2})([.,])(\d{3})$/; // 1,250: a thousand and more, or one and a quarter
const MAX_DIGITS = 14;

/** Money has no third decimal, so there 1,250 is a thousand and more; elsewhere 1.250 is one and a quarter. */
export function parseNumber(entry, { isMoney = false } = {}) {
  const text = tidied(entry);
  if (/^[-−–]\s*\d/.test(text)) fault("It cannot be negative.");
  if (text.replace(/[.,]\d*$|\D/g, "").length > MAX_DIGITS) fault("That is too large.");
  const [, whole, separator, rest] = text.match(ONE_SEPARATOR) ?? [];
  if (separator && (separator === ",") !== isMoney) {
    fault(`Write ${whole}${rest}, or ${whole}.${isMoney ? rest.slice(0, 2) : rest}: this could be either.`);
  }
  if (separator === ".") return Number(text);
  const [, grouped, , decimals = "0"] = text.match(GROUPED) ?? [];
  if (grouped) return Number(`${grouped.replace(/\D/g, "")}.${decimals}`);
  return PLAIN.test(text) ? Number(text.replace(",", ".")) : fault("Write a number, such as 250 or 12.5.");
}

const MONTHS_IN = { y: 12, m: 1, w: 7 / 30, d: 1 / 30 };
// "1y 6m", "2 years and 10 days"
const TERM_PART =
  /([\d.,]*\d)\s*(y(?:ears?|rs?)?|m(?:onths?|os?)?|w(?:eeks?)?|d(?:ays?)?)(?:,? and |, |\s*)/gy;

export function parseMonths(entry) {
  const text = tidied(entry);
  if (/^[-−–]?[\d.,]+$/.test(text)) return parseNumber(text);
  const parts = [...text.matchAll(TERM_PART)];
  const units = new Set(parts.map(([, , unit]) => unit[0]));
  if (!parts.length || units.size < parts.length || parts.map(([part]) => part).join("") !== text) {
    fault("Write months, such as 18 or 4.5, or write 1y 6m 10d.");
  }
  return roundMonths(d3.sum(parts, ([, count, unit]) => parseNumber(count) * MONTHS_IN[unit[0]]));
}

export const isUnknown = (entry) => ["?", "unknown"].includes(tidied(entry));

/** "12; 6". A comma and a space will do, but not inside one term such as "1y, 6m". */
export function parseMonthsList(entry) {
  const text = tidied(entry);
  const [, first, second] = text.match(/^(\d+),(\d+)$/) ?? [];
  if (first) fault(`Write ${first}.${second} for one term, or ${first}; ${second} for two.`);
  return text
    .split(/;|(?<=\d), /)
    .filter((term) => term.trim())
    .map(parseMonths)
    .filter(Boolean);
}

/** "12 to 24", "12-24", "? to 24", or one term for both bounds. */
export function parseBounds(entry) {
  const bounds = tidied(entry).split(/(?<=.)(?:to|[-–—~])/);
  if (bounds.length > 2) fault("Write two bounds, such as 12 to 24.");
  const [low, high = low] = bounds.map((bound) => (isUnknown(bound) ? null : parseMonths(bound)));
  const [lowHasUnit, highHasUnit] = [bounds[0], bounds.at(-1)].map((bound) => /\d\s*[ywd]/.test(bound));
  if (low && !lowHasUnit && highHasUnit && !/m/.test(bounds[0]))
    fault("Give each bound its unit, such as 2y to 4y.");
  if (low !== null && high !== null && low > high) fault("The low bound is above the high one.");
  return [low, high];
}
