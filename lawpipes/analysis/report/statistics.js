// Every figure of the report. Plain functions of the records, which know nothing of the page.

// ---- What is counted

const hasFailed = (doc) => doc.status === "error";

/** The documents, each with `flagged`, and with `copyOf` unless it is the copy of its judgment that counts. */
function withCopiesMarked(docs) {
  const inDoubt = (doc) => doc.status === "unread" || doc.defendants.some((d) => d.needs_review);
  const distrust = (doc) => (doc.review ? 0 : doc.defendants.length ? 1 + inDoubt(doc) : 3);
  const sentences = (doc) =>
    JSON.stringify(doc.defendants.map((d) => Object.values(MEASURES).map((measure) => measure.of(d))));
  const marked = docs.map((doc) => ({ ...doc, copyOf: null, copiesDiffer: false, flagged: inDoubt(doc) }));
  for (const copies of groupBy(marked, (doc) => doc.original).values()) {
    const [counted, ...others] = copies.sort((a, b) => distrust(a) - distrust(b));
    for (const other of others) {
      Object.assign(other, { copyOf: counted, flagged: false });
      if (distrust(other) === distrust(counted) && sentences(other) !== sentences(counted)) {
        Object.assign(counted, { copiesDiffer: true, flagged: true });
      }
    }
  }
  return marked;
}

const STAGES = { trial: "Trials", appeal: "Appeals and retrials", unstated: "Instance not stated" };
const stageOf = (doc) => (!doc.instance ? "unstated" : doc.instance === "trial" ? "trial" : "appeal");

/** One row for each defendant. A document without any has one row, whose `defendant` is null. */
const rowsOf = (docs) =>
  docs.flatMap((doc) =>
    (doc.defendants.length ? doc.defendants : [null]).map((defendant) => ({ doc, defendant })),
  );

const isFlagged = ({ doc, defendant }) => Boolean(defendant?.needs_review) || doc.copiesDiffer;

/** A dimension gives a row's group as a string; "" where it is not stated. */
const DIMENSIONS = {
  offence: { label: "Offence", of: ({ defendant }) => defendant?.offences[0]?.family ?? "" },
  year: { label: "Year", of: ({ doc }) => String(doc.year ?? "") },
  court: { label: "Court", of: ({ doc }) => doc.court ?? "" },
  plea: {
    label: "Plea bargain",
    of: ({ defendant }) => ({ true: "yes", false: "no" })[defendant?.plea_bargain] ?? "",
  },
};

const columnDimension = (name) => ({
  label: name,
  passedThrough: true,
  of: ({ doc }) => doc.columns.find(([column]) => column === name)?.[1] ?? "",
});

/** The rows of one legal system and stage, which are never pooled, that pass each [dimension, group] filter. */
function select(docs, { language, stage, filters }) {
  const comparable = docs.filter(
    (doc) => !hasFailed(doc) && doc.language === language && stageOf(doc) === stage,
  );
  return rowsOf(comparable).filter((row) =>
    [...filters].every(([dimension, group]) => dimension.of(row) === group),
  );
}

// ---- What is measured

const roundMonths = (months) => Math.round(100 * months) / 100;
const difference = (whole, part) => (whole === null || part === null ? null : roundMonths(whole - part));
const serviceMonths = (d) => (d.service_work ? difference(d.prison_months, d.custody_months) : 0);

/** `of` gives a defendant's amount: 0 for none, and null for life, death or an unknown length. */
const MEASURES = {
  custody: { label: "Custody", unit: "months", of: (d) => d.custody_months },
  service: { label: "Service work", unit: "months", of: serviceMonths },
  prison: { label: "Custody and service work", unit: "months", of: (d) => d.prison_months },
  total: { label: "Imprisonment with activated terms", unit: "months", of: (d) => d.total_months },
  suspended: {
    label: "Longest suspended term",
    unit: "months",
    of: (d) => Math.max(0, ...d.suspended_months),
  },
  community: { label: "Community service", unit: "hours", of: (d) => d.community_service_hours },
  fine: { label: "Fine", unit: "money", of: (d) => d.fine },
  restitution: { label: "Restitution", unit: "money", of: (d) => d.restitution },
};

/** A defendant's outcome, the heaviest part of the sentence, is the first of these that applies. */
const OUTCOMES = {
  death: { label: "Death", applies: (d) => d.death },
  life: { label: "Life", applies: (d) => d.life },
  unknown: { label: "Length unknown", applies: (d) => d.prison_months === null || d.custody_months === null },
  custody: { label: "Custody", applies: (d) => d.custody_months > 0 },
  service: { label: "Service work", applies: (d) => d.prison_months > 0 },
  suspended: { label: "Suspended term", applies: (d) => d.suspended_months.length > 0 },
  other: { label: "No new term", applies: () => true },
};
const outcomeOf = (d) => Object.keys(OUTCOMES).find((name) => OUTCOMES[name].applies(d));

const PARTS = {
  "Custody, life or death": (d) => d.custody_months > 0 || (d.custody_months === null && !d.service_work),
  "Service work": (d) => d.service_work,
  "Suspended term": (d) => d.suspended_months.length > 0,
  "Earlier term activated": (d) => d.prison_months !== null && d.total_months !== d.prison_months,
  "Community service": (d) => d.community_service_hours > 0,
  Supervision: (d) => d.supervision_months > 0,
  Fine: (d) => d.fine > 0,
  Restitution: (d) => d.restitution > 0,
};

// ---- The figures

/** The figures of the rows from `select`, or of one group of them. */
function figuresOf(rows, { measure, threshold, withZeros, withFlagged, currency }) {
  const docsOf = (some) => [...new Set(some.map((row) => row.doc))];
  const once = rows.filter((row) => !row.doc.copyOf);
  const sentenced = once.filter((row) => row.defendant);
  const counted = sentenced.filter((row) => withFlagged || !isFlagged(row));
  const defendants = counted.map((row) => row.defendant);
  const judgments = docsOf(counted);
  const inUnit = (d) => measure.unit !== "money" || d.currency === currency;
  const amounts = defendants.map((d) => (inUnit(d) ? measure.of(d) : null));
  const values = amounts.filter((amount) => amount > 0 || (withZeros && amount === 0)).sort((a, b) => a - b);
  return {
    judgments: judgments.length,
    defendants: defendants.length,
    flagged: count(sentenced, isFlagged),
    copies: docsOf(rows).length - docsOf(once).length,
    unread: count(once, (row) => row.doc.status === "unread"),
    noPunishment: count(once, (row) => row.doc.status === "no_punishment"),
    outcomes: countBy(defendants, outcomeOf),
    parts: Object.entries(PARTS).map(([label, applies]) => [label, count(defendants, applies)]),
    years: countBy(
      judgments.filter((doc) => doc.year),
      (doc) => doc.year,
    ),
    undated: count(judgments, (doc) => !doc.year),
    unmeasured: count(amounts, (amount) => amount === null),
    zeros: count(amounts, (amount) => amount === 0),
    values,
    ...describe(values, threshold),
  };
}

function describe(sorted, threshold) {
  const n = sorted.length;
  return {
    q1: quantile(sorted, 0.25),
    median: quantile(sorted, 0.5),
    q3: quantile(sorted, 0.75),
    mean: n ? sorted.reduce((sum, value) => sum + value, 0) / n : null,
    shareUnder: n && threshold !== null ? count(sorted, (value) => value < threshold) / n : null,
  };
}

/** Linear interpolation between the two nearest values: R's type 7. */
function quantile(sorted, p) {
  if (!sorted.length) return null;
  const rank = p * (sorted.length - 1);
  const below = Math.floor(rank);
  return sorted[below] + (rank - below) * (sorted[Math.ceil(rank)] - sorted[below]);
}

const MAX_BINS = 24;
const MONTH_WIDTHS = [1, 3, 6, 12, 24];

/** Bins from 0 that hold their lower edge. If the longest 2% would stretch the axis, the last bin is open. */
function histogram(sorted, unit) {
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

const count = (items, applies) => items.filter(applies).length;
const countBy = (items, key) =>
  new Map([...groupBy(items, key)].map(([name, group]) => [name, group.length]));

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
