// What is measured of a defendant's sentence.

import { number } from "../shared/wording.js";

/** Ranks above every term, so that a median or a share never leaves the gravest sentences out. */
export const LIFE = 1e15;
const BEYOND_TERMS = { life: LIFE, reprieve: 2 * LIFE, death: 3 * LIFE };
export const isFixed = (value) => value < LIFE;
export const outcomeOfRank = (value) =>
  Object.keys(BEYOND_TERMS).find((name) => BEYOND_TERMS[name] === value);

export const roundMonths = (months) => Math.round(100 * months) / 100;
export const difference = (whole, part) =>
  whole === null || part === null ? null : roundMonths(whole - part);

/** A defendant's outcome, the heaviest part of the sentence, is the first of these that applies. */
export const OUTCOMES = {
  death: { label: "Death", colour: "#8c2332", applies: (d) => d.death && !d.death_reprieve },
  reprieve: { label: "Death with reprieve", colour: "#cf6f7b", applies: (d) => d.death },
  life: { label: "Life", colour: "#8d5aa8", applies: (d) => d.life },
  unknown: {
    label: "Length unknown",
    colour: "#6b7078",
    applies: (d) => d.prison_months === null || d.custody_months === null,
  },
  custody: { label: "Custody", colour: "#27507a", applies: (d) => d.custody_months > 0 },
  service: { label: "Service work", colour: "#2f9c95", applies: (d) => d.prison_months > 0 },
  suspended: { label: "Suspended term", colour: "#e0b04a", applies: (d) => d.suspended_months.length > 0 },
  other: { label: "No new term", colour: "#b9bec6", applies: () => true },
};
const outcomeNames = Object.keys(OUTCOMES);
export const outcomeOf = (d) => outcomeNames.find((name) => OUTCOMES[name].applies(d));

const term = (field) => (d) => (d.life || d.death ? BEYOND_TERMS[outcomeOf(d)] : d[field]);
/** An appeal that changes one part of a sentence does not say that there is no suspended term. */
export const suspendedTerms = (d) => (d.partial && !d.suspended_months.length ? null : d.suspended_months);

/** `of` gives a defendant's amount: 0 for none, and null if it is unknown. */
export const MEASURES = {
  custody: { label: "Custody", unit: "months", of: term("custody_months") },
  service: {
    label: "Service work",
    unit: "months",
    of: (d) => (d.service_work ? difference(d.prison_months, d.custody_months) : 0),
  },
  prison: { label: "Custody and service work", unit: "months", of: term("prison_months") },
  total: { label: "Imprisonment with activated terms", unit: "months", of: term("total_months") },
  suspended: {
    label: "Longest suspended term",
    unit: "months",
    of: (d) => suspendedTerms(d) && Math.max(0, ...d.suspended_months),
  },
  community: { label: "Community service", unit: "hours", of: (d) => d.community_service_hours },
  fine: { label: "Fine", unit: "money", of: (d) => d.fine },
  restitution: { label: "Restitution", unit: "money", of: (d) => d.restitution },
};

const some = (amount) => (amount === null ? null : amount > 0);

/** Null where it is unknown. A term of unknown length is custody, unless an appeal merely left it unsaid. */
export function isInCustody(d) {
  const months = MEASURES.custody.of(d);
  return months === null && !d.partial ? !d.service_work : some(months);
}

/** Whether a sentence has each part; null where that is unknown. */
export const PARTS = {
  "Custody, life or death": isInCustody,
  "Service work": (d) => d.service_work,
  "Term that may be paid off": (d) => d.convertible,
  "Suspended term": (d) => some(MEASURES.suspended.of(d)),
  "Earlier term activated": (d) => d.prison_months !== null && d.total_months !== d.prison_months,
  "Community service": (d) => some(d.community_service_hours),
  Supervision: (d) => d.supervision_months > 0,
  Fine: (d) => some(d.fine),
  Restitution: (d) => some(d.restitution),
};

export function amountWording(value, digits = 1) {
  if (isFixed(value)) return number(value, digits);
  return outcomeOfRank(value) === "reprieve" ? "death (reprieve)" : outcomeOfRank(value);
}
