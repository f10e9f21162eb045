// What the form can change. A field has a kind of entry, and `get` and `set` for its value; `set` touches nothing
// else. `doubt` questions an unlikely value, and `check` refuses one that the rest of the record rules out.

import { REASONS } from "../records/documents.js";
import { difference, MEASURES, outcomeOf, roundMonths } from "../records/measures.js";
import { parseMonths, parseNumber, tidied } from "../records/typed.js";
import { data } from "../shared/ui.js";
import { inWords, number } from "../shared/wording.js";
import {
  bounds,
  boundsList,
  choice,
  choiceOf,
  date,
  monthsList,
  names,
  offenceList,
  optional,
  parseMoney,
  request,
  required,
  text,
  tick,
  year,
  yesOrNo,
} from "./entries.js";

const own = (name, label, kind, more) => ({
  label,
  ...kind,
  get: (record) => record[name],
  set: (record, value) => ({ ...record, [name]: value }),
  ...more,
});

const USUAL_LONGEST_TERM = 600;
const MOST_SERVICE_MONTHS = 9;

const above = (most, unit) => (value) => value > most && `That is over ${number(most)} ${unit}.`;

function tooLong(value, system) {
  const most = system.longest_term ?? USUAL_LONGEST_TERM;
  return (
    [value].flat(2).some((months) => months > most) &&
    `That is over ${number(most / 12)} years, the longest term to expect.`
  );
}

// ---- A term is entered as three parts, which cannot contradict each other as its totals could.

const sum = (a, b) => (a === null || b === null ? null : roundMonths(a + b));
const activatedMonths = (d) =>
  d.prison_months === null && d.total_months === null ? 0 : difference(d.total_months, d.prison_months);

/** The total follows the term, unless what the activation adds is unknown. */
const withPrison = (d, prison_months) => ({
  ...d,
  prison_months,
  total_months: activatedMonths(d) === null ? d.total_months : sum(prison_months, activatedMonths(d)),
});

function withCustody(d, custody_months) {
  const service = MEASURES.service.of(d);
  return { ...(service === null ? d : withPrison(d, sum(custody_months, service))), custody_months };
}

function withTermKind(d, kind) {
  const flags = {
    life: kind === "life",
    death: kind === "death" || kind === "reprieve",
    death_reprieve: kind === "reprieve",
  };
  const noMonths = { prison_months: null, custody_months: null, total_months: null, service_work: false };
  return { ...d, ...flags, ...(kind !== "fixed" && noMonths) };
}

const termPart = (label, more) => ({
  label,
  ...required(parseMonths),
  doubt: tooLong,
  isOff: (d) => d.life || d.death,
  ...more,
});
const needs = (total) => (value, d) => value > 0 && d[total] === null && "Give the custody too, or 0.";

export const SENTENCE_FIELDS = {
  name: own("name", "Name", text, { span: 2 }),
  term: {
    label: "Term",
    ...choice({ fixed: "Fixed, or none", life: "Life", reprieve: "Death, reprieve", death: "Death" }),
    get: (d) => (d.life || d.death ? outcomeOf(d) : "fixed"),
    set: withTermKind,
  },
  custody: termPart("Custody, months", {
    get: (d) => d.custody_months,
    set: withCustody,
    check: (months, d) =>
      d.prison_months !== null && months > d.prison_months && "Give the service work too, or 0.",
  }),
  service: termPart("Service work, months", {
    get: MEASURES.service.of,
    set: (d, months) => ({ ...withPrison(d, sum(d.custody_months, months)), service_work: months !== 0 }),
    check: needs("prison_months"),
    doubt: above(MOST_SERVICE_MONTHS, "months"),
    isRare: true,
  }),
  activated: termPart("Activation adds, months", {
    get: activatedMonths,
    set: (d, months) => ({ ...d, total_months: sum(d.prison_months, months) }),
    check: needs("total_months"),
    isRare: true,
  }),
  suspended: own("suspended_months", "Suspended, months", monthsList, { doubt: tooLong }),
  suspension_period: own(
    "suspension_period_months",
    "Condition lasts, months",
    optional(parseMonths, "not stated"),
    { doubt: above(120, "months") },
  ),
  fine: own("fine", "Fine", required(parseMoney), { doubt: above(1e10, "in money") }),
  restitution: own("restitution", "Restitution", required(parseMoney), {
    doubt: above(1e10, "in money"),
    isRare: true,
  }),
  community: own("community_service_hours", "Community, hours", required(parseNumber), {
    doubt: above(1000, "hours"),
    isRare: true,
  }),
  supervision: own("supervision_months", "Supervision, months", optional(parseMonths, "none"), {
    doubt: above(120, "months"),
    isRare: true,
  }),
  minimum: own("minimum_months", "Minimum term, months", optional(parseMonths, "none"), {
    check: (months, d) =>
      d.prison_months !== null && months > d.prison_months && "The minimum is above the term.",
    isRare: true,
  }),
  convertible: own("convertible", "May be paid off", tick, { isRare: true }),
  partial: own("partial", "Changed in part", tick, { isRare: true }),
};

export const OFFENCES_FIELD = own("offences", "Offences", offenceList);

// ---- The grounds. One that is taken away takes its evidence along.

const isNothing = (value) => value === null || value.length === 0;

function withGrounds(d, changes, lost) {
  const evidence = d.grounds.evidence.filter(({ ground }) => ground !== lost);
  return { ...d, grounds: { ...d.grounds, ...changes, evidence } };
}

const ground = (name, label, kind, more) => ({
  label,
  ...kind,
  isRare: true,
  get: (d) => d.grounds[name],
  set: (d, value) => withGrounds(d, { [name]: value }, isNothing(value) && name),
  ...more,
});

const factor = (name) =>
  ground(name, inWords(name), tick, {
    get: (d) => d.grounds.factors.includes(name),
    set: (d, isOn) => {
      const others = d.grounds.factors.filter((other) => other !== name);
      return withGrounds(d, { factors: isOn ? [...others, name] : others }, !isOn && name);
    },
  });

const thisYear = new Date().getFullYear();

export const GROUND_FIELDS = {
  ranges: ground("ranges", "Court’s range, months", boundsList, { doubt: tooLong }),
  requested: ground("requested", "Request, months", request, { doubt: tooLong, isRare: false }),
  requested_range: ground("requested_range", "Range asked, months", bounds, { doubt: tooLong }),
  prior_record: ground("prior_record", "Prior record", yesOrNo, { isRare: false }),
  plea_bargain: own("plea_bargain", "Plea bargain", yesOrNo, { isRare: true }),
  amount: ground("amount", "Amount involved", optional(parseMoney, "not stated"), {
    doubt: above(1e11, "in money"),
  }),
  drug_grams: ground("drug_grams", "Drug weight, grams", optional(parseNumber, "not stated"), {
    doubt: above(1e7, "grams"),
  }),
  blood_alcohol: ground("blood_alcohol", "Alcohol, mg/100 ml", optional(parseNumber, "not stated"), {
    doubt: above(600, "mg"),
  }),
  sex: ground("sex", "Sex", choiceOf(["male", "female"])),
  birth_year: ground("birth_year", "Year of birth", year, {
    doubt: (born) =>
      born !== null && (born < 1850 || born > thisYear - 10) && "Few defendants were born then.",
  }),
  ...Object.fromEntries(data.factors.map((name) => [name, factor(name)])),
};

export const DEFENDANT_FIELDS = { ...SENTENCE_FIELDS, offences: OFFENCES_FIELD, ...GROUND_FIELDS };

// ---- The judgment as a whole: its case, with the reason if it has no punishment.

export const CASE_FIELDS = {
  court: {
    label: "Court",
    ...text,
    span: 2,
    suggests: "court_name",
    get: (record) => record.court_name ?? record.court,
    set: (record, court) => ({ ...record, court, court_name: court }),
  },
  date: own("date", "Date", date, {
    doubt: (day) =>
      day !== null &&
      (day < "1880" || new Date(day) > Date.now() + 864e5) &&
      "That is in the future, or very long ago.",
  }),
  court_level: own(
    "court_level",
    "Court level",
    { ...text, parse: (entry) => tidied(entry) || null },
    { suggests: "court_level" },
  ),
  region: own("region", "Region", text, { suggests: "region" }),
  instance: own("instance", "Instance", choiceOf(["trial", "appeal", "final_appeal", "retrial"])),
  case_number: own("case_number", "Case number", text),
  judges: own("judges", "Judges, with ; between", names, { span: 2 }),
};

export const REASON_FIELDS = {
  reason: own(
    "no_punishment_reason",
    "Why there is no punishment",
    choice({ "": "Not stated", ...REASONS }),
    { span: 2 },
  ),
};
