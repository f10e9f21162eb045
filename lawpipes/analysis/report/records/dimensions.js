// Each column as something to filter and group by. A group is a string, and "" stands for "not stated".

import { data } from "../shared/ui.js";
import { inWords, number } from "../shared/wording.js";
import { COLUMNS } from "./columns.js";
import { yearOf } from "./documents.js";

const LABELS = {
  offence_family: "Offence",
  main_offence: "Specific offence",
  offences: "Any of the offences",
  offence_sections: "Section of the statute",
  articles: "Article of the Criminal Law",
  court: "Court, as written",
  court_name: "Court",
  instance: "Kind of instance",
  judgment_year: "Year",
  judges: "Judge",
  outcome: "Outcome of the appeal",
  drug_grams: "Drug weight, grams",
  drugs: "Kind of drug",
  needs_review: "Flagged",
  review_reason: "Reason for the flag",
};
const IN_ENGLISH = ["offence_family", "court_level", "instance", "outcome", "sex", "drugs", "review"];

const plain = { groupOf: String, nameOf: (group) => group };

const truth = (no) => ({
  groupOf: (value) => (value ? "yes" : "no"),
  nameOf: (group) => (group === "yes" ? "Yes" : no),
  rank: (group) => (group === "yes" ? 0 : 1),
});

/** Bands that hold their lower edge, each known by that edge. Zero is apart. */
function bands(edges) {
  const nameOf = (group) => {
    const next = edges[d3.bisectRight(edges, Number(group))];
    if (group === "none") return "None";
    if (group === "0") return `Under ${number(next)}`;
    return `${number(Number(group))} ${next ? `to under ${number(next)}` : "or more"}`;
  };
  const groupOf = (value) => (value === 0 ? "none" : String(edges[d3.bisectRight(edges, value) - 1] ?? 0));
  return { groupOf, nameOf, rank: (group) => (group === "none" ? -1 : Number(group)) };
}

const MONTH_BANDS = bands([6, 12, 24, 36, 60, 120]);
const AMOUNT_BANDS = bands(d3.range(11).flatMap((power) => [10 ** power, 5 * 10 ** power]));

export const POSITIONS = ["below", "lower_third", "middle_third", "upper_third", "above"];
export const positionGroup = (at) =>
  POSITIONS[at < 0 ? 0 : at > 1 ? 4 : 1 + Math.min(2, Math.floor(3 * at + 0.002))];

const GROUPINGS = {
  position_in_range: { groupOf: positionGroup, nameOf: inWords, rank: (group) => POSITIONS.indexOf(group) },
  birth_year: { groupOf: (year) => String(year - (year % 10)), nameOf: (group) => `${group}s`, rank: Number },
  blood_alcohol: bands([80, 100, 200, 300]),
};

function groupingOf({ name, type }) {
  if (name in GROUPINGS) return GROUPINGS[name];
  if (name.endsWith("_months") && type !== "str") return MONTH_BANDS;
  if (type === "float") return AMOUNT_BANDS;
  if (type === "int") return { ...plain, rank: Number };
  if (type === "bool") return truth(data.factors.includes(name) ? "Not stated" : "No");
  return IN_ENGLISH.includes(name) ? { ...plain, nameOf: inWords } : plain;
}

function dimensionOf(column, { groupOf, nameOf, rank } = groupingOf(column)) {
  const group = (value) => (value === null || value === undefined ? "" : groupOf(value));
  const groupsOf = (row) => {
    const value = column.of(row);
    if (!Array.isArray(value)) return [group(value)];
    return value.length ? [...new Set(value.map(group))] : [""];
  };
  const label = column.heading ?? LABELS[column.name] ?? inWords(column.name.replace(/_months$/, ", months"));
  return { ...column, label, rank, groupsOf, nameOf: (name) => (name === "" ? "Not stated" : nameOf(name)) };
}

export const courtOf = (doc) => doc.case.court_name ?? doc.case.court ?? null;

/** Years pooled into periods of this length. A period is known by its first year. */
export function periodDimension(years) {
  const column = { name: "period", topic: "Court", meaning: "Years, pooled.", of: ({ doc }) => yearOf(doc) };
  return dimensionOf(column, {
    groupOf: (year) => String(year - (year % years)),
    nameOf: (first) => (years === 1 ? first : `${first}–${Number(first) + years - 1}`),
    rank: Number,
  });
}

/** By name. One that has a `rank` has groups in a natural order. */
export const DIMENSIONS = new Map(
  COLUMNS.filter((column) => column.topic !== "Document" || column.name === "review")
    .map((column) => (column.name === "court_name" ? { ...column, of: ({ doc }) => courtOf(doc) } : column))
    .map((column) => [column.name, dimensionOf(column)]),
);

/** Those that tell something about these rows. */
export const dimensionsFor = (rows) =>
  [...DIMENSIONS.values()].filter(({ of }) => rows.some((row) => String(of(row) || "")));

/** [group, rows] pairs, in the natural order or else the largest first. A row with several values is in each. */
export function groupsBy(dimension, rows) {
  const groups = new Map();
  for (const row of rows) {
    for (const group of dimension.groupsOf(row))
      (groups.get(group) ?? groups.set(group, []).get(group)).push(row);
  }
  const order = dimension.rank ? ([group]) => dimension.rank(group) : ([, members]) => -members.length;
  return d3.sort(
    [...groups],
    ([group]) => group === "",
    order,
    ([group]) => group,
  );
}
