// A row's value in each column of lawpipes/columns.py. They are worked out here, since reviews change the records.

import { data } from "../shared/ui.js";
import { yearOf } from "./documents.js";
import { roundMonths, suspendedTerms } from "./measures.js";

export const LIFE_OR_DEATH = "life_or_death";

const onlyRange = ({ grounds }) => (grounds.ranges.length === 1 ? grounds.ranges[0] : null);

export function positionInRange(d) {
  const [low = null, high = null] = onlyRange(d) ?? [];
  if (d.prison_months === null || low === null || high === null || high <= low) return null;
  return Math.round((1000 * (d.prison_months - low)) / (high - low)) / 1000;
}

function bounds(name, boundsOf) {
  const bound = (i) => (d) => (boundsOf(d)?.[i] === LIFE_OR_DEATH ? null : boundsOf(d)?.[i]);
  return { [`${name}_low_months`]: bound(0), [`${name}_high_months`]: bound(1) };
}

export const groundDoubts = ({ grounds }) =>
  Object.entries(grounds.doubts).map(([name, why]) => `${name}: ${why}`);

/** The columns that are no field of a defendant or of their grounds. */
const DERIVED = {
  defendant_number: (d, row) => row.index + 1,
  suspended_months: suspendedTerms,
  suspended_total_months: (d) => suspendedTerms(d) && roundMonths(d3.sum(d.suspended_months)),
  offence_family: (d) => d.offences[0]?.family,
  main_offence: (d) => d.offences[0]?.name,
  offences: (d) => d.offences.map((offence) => offence.name),
  offence_sections: (d) => d.offences.map((offence) => offence.section),
  range_count: (d) => d.grounds.ranges.length,
  ...bounds("range", onlyRange),
  position_in_range: positionInRange,
  ...bounds("requested", (d) => d.grounds.requested),
  requested_life_or_death: (d) => d.grounds.requested?.includes(LIFE_OR_DEATH),
  ...bounds("requested_range", (d) => d.grounds.requested_range),
  ...Object.fromEntries(data.factors.map((factor) => [factor, (d) => d.grounds.factors.includes(factor)])),
  drugs: (d) => [...new Set(d.grounds.drugs.map((drug) => drug.kind))],
  grounds_need_review: (d) => groundDoubts(d).length > 0,
  grounds_review_reason: (d) => groundDoubts(d).join("; ") || null,
};

function reader({ name, ofDefendant }) {
  if (name === "judgment_year") return ({ doc }) => yearOf(doc);
  if (!ofDefendant) return ({ doc }) => doc.case[name] ?? doc[name] ?? null;
  const of = DERIVED[name] ?? ((d) => d[name] ?? d.grounds[name]);
  return (row) => (row.defendant && of(row.defendant, row)) ?? null;
}

const inputNames = new Set(data.cases.flatMap((doc) => doc.columns.map(([name]) => name)));

export const inputColumns = [...inputNames].map((heading) => ({
  name: `input_${heading}`,
  heading,
  type: "str",
  topic: "Your table",
  meaning: "From your input table.",
  of: ({ doc }) => doc.columns.find(([name]) => name === heading)?.[1] ?? null,
}));

/** Each has its entry of the codebook, and `of(row)`. */
export const COLUMNS = [
  ...data.codebook.map((column) => ({ ...column, of: reader(column) })),
  ...inputColumns,
];
