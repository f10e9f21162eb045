// The arithmetic of the figures: plain functions, which know nothing of the page. Every interval is of 95%.

import { count } from "../records/counting.js";
import { isFixed } from "../records/measures.js";

const Z = 1.959964;
const TAIL = 0.025;
/** A median of fewer is drawn hollow. */
export const FEW = 10;

/** The measure's amount for each row: null if it is unknown, or in another currency. */
function amountsOf(rows, { measure, currency }) {
  return rows.map(({ defendant: d }) =>
    measure.unit !== "money" || d.currency === currency ? measure.of(d) : null,
  );
}

/** Life and death rank above every term, and are in everything but the mean. */
export function describe(rows, options) {
  const amounts = amountsOf(rows, options);
  const values = amounts
    .filter((amount) => amount > 0 || (options.withZeros && amount === 0))
    .sort((a, b) => a - b);
  return {
    values,
    n: values.length,
    unknown: count(amounts, (amount) => amount === null),
    zeros: count(amounts, (amount) => amount === 0),
    beyondTerms: count(values, (value) => !isFixed(value)),
    q1: quantile(values, 0.25),
    median: quantile(values, 0.5),
    q3: quantile(values, 0.75),
    interval: medianInterval(values),
    mean: d3.mean(values.filter(isFixed)) ?? null,
    under: shareOf(values, (value) => value < options.threshold),
  };
}

/** R's type 7. Nothing lies between a term and life, so there it is the nearer value; at halfway, the graver. */
export function quantile(sorted, p) {
  if (!sorted.length) return null;
  const rank = p * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return isFixed(above) ? below + (rank % 1) * (above - below) : sorted[Math.round(rank)];
}

/** Two order statistics, from the binomial distribution: it assumes no shape. Null for fewer than six values. */
export function medianInterval(sorted) {
  const n = sorted.length;
  let outside = 0;
  let logChance = -n * Math.LN2;
  for (let tail = Math.exp(logChance); tail <= TAIL; tail += Math.exp(logChance)) {
    outside += 1;
    logChance += Math.log((n - outside + 1) / outside);
  }
  return outside ? [sorted[outside - 1], sorted[n - outside]] : null;
}

/** With Wilson's interval. An item of which `applies` gives null is unknown, and left out. */
export function shareOf(items, applies) {
  const known = items.map(applies).filter((answer) => answer !== null);
  const [part, whole] = [count(known, Boolean), known.length];
  if (!whole) return { part, whole, share: null, interval: null };
  const centre = (part + Z ** 2 / 2) / (whole + Z ** 2);
  const reach = (Z / (whole + Z ** 2)) * Math.sqrt((part * (whole - part)) / whole + Z ** 2 / 4);
  return {
    part,
    whole,
    share: part / whole,
    interval: [part ? centre - reach : 0, part < whole ? centre + reach : 1],
  };
}

/** Spearman's coefficient, with the interval of Bonett and Wright (2000). Null if there is too little to go on. */
export function rankCorrelation(xs, ys) {
  if (xs.length < FEW) return null;
  const [a, b] = [xs, ys].map(centredRanks);
  const dot = (one, other) => d3.sum(one, (value, i) => value * other[i]);
  const rho = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  if (Number.isNaN(rho)) return null;
  const reach = Z * Math.sqrt((1 + rho ** 2 / 2) / (xs.length - 3));
  return { rho, interval: [-reach, reach].map((shift) => Math.tanh(Math.atanh(rho) + shift)) };
}

/** Ties share their mean rank. */
function centredRanks(values) {
  const sorted = d3.sort(values);
  return values.map(
    (value) => (d3.bisectLeft(sorted, value) + d3.bisectRight(sorted, value) - sorted.length) / 2,
  );
}

const MAX_BINS = 24;
const MONTH_WIDTHS = [1, 3, 6, 12, 24];

/** Bins from 0 that hold their lower edge. If the longest 2% would stretch the axis, the last bin is open. */
export function histogram(sorted, unit) {
  if (!sorted.length) return { width: 1, counts: [], open: false };
  const least = quantile(sorted, 0.98) / (MAX_BINS - 1);
  const width = (unit === "months" && MONTH_WIDTHS.find((months) => months >= least)) || roundStep(least);
  const needed = Math.floor(sorted.at(-1) / width) + 1;
  const counts = new Array(Math.min(needed, MAX_BINS)).fill(0);
  for (const value of sorted) counts[Math.min(Math.floor(value / width), counts.length - 1)] += 1;
  return { width, counts, open: needed > MAX_BINS };
}

/** The smallest of 1, 2, 5, 10, 20 ... that is at least `least`. */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least);
}
