// Reads a line of a corrections file. The browser keeps what passes, so it must be sound enough to draw.

import { LIFE_OR_DEATH } from "../records/columns.js";
import { REASONS } from "../records/documents.js";
import { data } from "../shared/ui.js";

const text = (value) => typeof value === "string";
const flag = (value) => typeof value === "boolean";
const amount = (value) => typeof value === "number" && value >= 0;
const oneOf = (values) => (value) => values.includes(value);
const orNull = (test) => (value) => value === null || test(value);
const orAbsent = (test) => (value) => value === undefined || test(value);
const listOf = (test) => (value) => Array.isArray(value) && value.every(test);
const record = (tests) => (value) =>
  value?.constructor === Object && Object.entries(tests).every(([name, test]) => test(value[name]));

/** A test for each field of `blank`, by the type that it has there; any of them may be left out. */
function like(blank, whereNull, others) {
  const testOf = (usual) =>
    typeof usual === "boolean" ? flag : usual === null ? orNull(whereNull) : orNull(amount);
  return Object.fromEntries(
    Object.entries(blank).map(([name, usual]) => [name, orAbsent(others[name] ?? testOf(usual))]),
  );
}

const extent = { start: Number.isInteger, end: Number.isInteger };
const pair = (value) =>
  listOf(orNull((bound) => amount(bound) || bound === LIFE_OR_DEATH))(value) && value.length === 2;

const GROUNDS = like(data.blank_defendant.grounds, amount, {
  ranges: listOf(pair),
  requested: orNull(pair),
  requested_range: orNull(pair),
  prior_record: orNull(flag),
  factors: listOf(oneOf(data.factors)),
  drugs: listOf(record({ kind: text })),
  sex: orNull(text),
  evidence: listOf(record({ ground: text, ...extent })),
  doubts: record({}),
});

const DEFENDANT = {
  ...like(data.blank_defendant, amount, {
    name: orNull(text),
    currency: orNull(text),
    review_reason: orNull(text),
    plea_bargain: orNull(flag),
    suspended_months: listOf(amount),
    articles: listOf(text),
    offences: listOf(record({ name: text, section: orNull(text), family: text })),
    punishments: listOf(record({ kind: text, quantity: orNull(amount), ...extent })),
    grounds: record(GROUNDS),
  }),
  prison_months: orNull(amount),
  total_months: orNull(amount),
  custody_months: orNull(amount),
};

const isOfFormat1 = record({
  text_id: text,
  verdict: oneOf(["confirmed", "corrected"]),
  defendants: listOf(record(DEFENDANT)),
});
const hasLaterFields = record({
  format_version: oneOf([data.corrections_format]),
  case: record(
    like(data.blank_case, text, {
      judges: orNull(listOf(text)),
      date: orNull((day) => /^\d{4}-\d\d-\d\d$/.test(day)),
    }),
  ),
  no_punishment_reason: orAbsent(orNull(oneOf(Object.keys(REASONS)))),
});

/** It throws if the line is no review. */
export function parsedReview(line) {
  const review = JSON.parse(line);
  const isEarly = review.format_version === 1;
  if (!isOfFormat1(review) || !(isEarly || hasLaterFields(review))) throw new TypeError("not a correction");
  // A time without a zone is in UTC.
  const inUtc = (time) => new Date(time.replace(/T[\d:.]+$/, "$&Z")).toISOString();
  return { ...review, reviewed_at: isEarly ? undefined : inUtc(review.reviewed_at) };
}
