// The arithmetic of the figures: plain functions, which know nothing of the page. Every interval is of 95%.

import { count, countBy } from "../records/counting.js";
import { docsOf } from "../records/documents.js";
import { isFixed } from "../records/measures.js";

const Z = 1.959964;
const TAIL = 0.025;
/** A median from fewer judgments is drawn hollow. */
export const FEW = 10;

/**
 * Kish's effective sample size. Co-defendants get alike sentences, so those of one judgment are taken to tell
 * no more than one would. Where each judgment has one defendant, it is their number.
 */
export function effectiveSize(rows) {
  return (
    rows.length && rows.length ** 2 / d3.sum(countBy(rows, (row) => row.doc).values(), (size) => size ** 2)
  );
}

/** Life and death rank above every term, and are in everything but the mean. */
export function describe(rows, { measure, currency, withZeros, threshold }) {
  const amountOf = (d) => (measure.unit !== "money" || d.currency === currency ? measure.of(d) : null);
  const all = rows.map(({ doc, defendant }) => ({ doc, amount: amountOf(defendant) }));
  const measured = all.filter(({ amount }) => amount > 0 || (withZeros && amount === 0));
  const values = measured.map(({ amount }) => amount).sort((a, b) => a - b);
  return {
    values,
    n: values.length,
    isFew: docsOf(measured).length < FEW,
    unknown: count(all, ({ amount }) => amount === null),
    zeros: count(all, ({ amount }) => amount === 0),
    beyondTerms: count(values, (value) => !isFixed(value)),
    q1: quantile(values, 0.25),
    median: quantile(values, 0.5),
    q3: quantile(values, 0.75),
    interval: medianInterval(values, effectiveSize(measured)),
    mean: d3.mean(values.filter(isFixed)) ?? null,
    under: shareOf(measured, ({ amount }) => amount < threshold),
  };
}

/** R's type 7. Nothing lies between a term and life, so there it is the nearer value; at halfway, the graver. */
export function quantile(sorted, p) {
  if (!sorted.length) return null;
  const rank = p * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(rank)], sorted[Math.ceil(rank)]];
  return isFixed(above) ? below + (rank % 1) * (above - below) : sorted[Math.round(rank)];
}

/** Two order statistics, from the binomial distribution: it assumes no shape. Null for a `size` under six. */
export function medianInterval(sorted, size) {
  const n = Math.floor(size);
  let rank = 0;
  let logChance = -n * Math.LN2;
  for (let tail = Math.exp(logChance); tail <= TAIL; tail += Math.exp(logChance)) {
    rank += 1;
    logChance += Math.log((n - rank + 1) / rank);
  }
  const outside = Math.floor(((rank - 1) * sorted.length) / n);
  return rank ? [sorted[outside], sorted.at(-1 - outside)] : null;
}

/** With Wilson's interval. A row of which `applies` gives null is unknown, and left out. */
export function shareOf(rows, applies) {
  const known = rows.filter((row) => applies(row) !== null);
  const [part, whole] = [count(known, applies), known.length];
  if (!whole) return { part, whole, share: null, interval: null };
  const [share, n] = [part / whole, effectiveSize(known)];
  const centre = (share * n + Z ** 2 / 2) / (n + Z ** 2);
  const reach = (Z / (n + Z ** 2)) * Math.sqrt(n * share * (1 - share) + Z ** 2 / 4);
  return { part, whole, share, interval: [part ? centre - reach : 0, part < whole ? centre + reach : 1] };
}

/** Spearman's coefficient of x and y, with Bonett and Wright's interval. Null if there is too little to go on. */
export function rankCorrelation(points) {
  const n = effectiveSize(points);
  const [a, b] = ["x", "y"].map((axis) => centredRanks(points.map((point) => point[axis])));
  const dot = (one, other) => d3.sum(one, (value, i) => value * other[i]);
  const rho = dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  if (n < FEW || Number.isNaN(rho)) return null;
  const reach = Z * Math.sqrt((1 + rho ** 2 / 2) / (n - 3));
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
