// A draft, and the records that it comes to. Each of its parts has a `record` as it was, the `entries` that were
// typed over it, and those that were `accepted` although unlikely.

import { PARTS } from "../records/measures.js";
import { attempt } from "../records/typed.js";
import { data } from "../shared/ui.js";
import { CASE_FIELDS, DEFENDANT_FIELDS, REASON_FIELDS } from "./fields.js";

const partOf = (record, more) => ({ record, entries: {}, accepted: {}, ...more });

export const freshDraft = (doc) => ({
  people: doc.defendants.map((d) => partOf(d)),
  case: partOf(doc.case),
  reason: partOf({ no_punishment_reason: doc.no_punishment_reason }),
});

/** Custody starts blank, so that nobody is stored before their sentence is typed. */
export const addedPerson = (currency) =>
  partOf({ ...data.blank_defendant, currency }, { isAdded: true, entries: { custody: "" } });

export const entryOf = (part, name, field) => part.entries[name] ?? field.format(field.get(part.record));

export function withEntry(part, name, field, entry) {
  const entries = { ...part.entries, [name]: entry };
  if (same(entry, field.format(field.get(part.record)))) delete entries[name];
  return { ...part, entries };
}

export const isTouched = ({ people, ...others }) =>
  [...people, ...Object.values(others)].some(
    (part) => part.isRemoved || part.isAdded || part.dropped?.length || Object.keys(part.entries).length,
  );

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The record with each entry set, and by field: its `faults`, its `doubts`, and the `readings` of the entries. */
function settledPart(part, fields, system) {
  const settled = { record: part.record, faults: {}, doubts: {}, readings: {} };
  const changes = [];
  for (const [name, field] of Object.entries(fields)) {
    if (!(name in part.entries) || field.isOff?.(settled.record)) continue;
    const { value, fault } = attempt(() => field.parse(part.entries[name]));
    if (fault) settled.faults[name] = fault;
    else settled.readings[name] = field.format(value);
    if (fault || same(value, field.get(settled.record))) continue;
    settled.record = field.set(settled.record, value);
    changes.push([name, field, value]);
  }
  for (const [name, field, value] of changes) {
    const [fault, doubt] = [field.check?.(value, settled.record), field.doubt?.(value, system)];
    if (fault) settled.faults[name] = fault;
    else if (doubt) settled.doubts[name] = doubt;
  }
  return settled;
}

/** The field of the record that each kind of evidence states. */
const STATED = {
  prison: "prison_months",
  served_part: "prison_months",
  total: "total_months",
  fine: "fine",
  restitution: "restitution",
  community_service: "community_service_hours",
  supervision: "supervision_months",
};

/** A changed value keeps its passage, less the number that was misread. A part taken away loses its passage. */
function evidenceAfter(before, after, item) {
  const unquantified = { ...item, quantity: null, unit: null };
  if (["suspended", "suspension"].includes(item.kind)) {
    if (
      same(before.suspended_months, after.suspended_months) ||
      after.suspended_months.includes(item.quantity)
    )
      return [item];
    return after.suspended_months.length ? [unquantified] : [];
  }
  const field = STATED[item.kind];
  if (!field || before[field] === after[field]) return [item];
  return after[field] || field === "prison_months" ? [unquantified] : [];
}

const imposesNothing = (d) => !Object.values(PARTS).some((applies) => applies(d) !== false);

function settledPerson(part, system) {
  const settled = settledPart(part, DEFENDANT_FIELDS, system);
  const evidence = part.record.punishments.flatMap((item, i) =>
    part.dropped?.includes(i)
      ? []
      : evidenceAfter(part.record, settled.record, item).map((kept) => [i, kept]),
  );
  const record = { ...settled.record, punishments: evidence.map(([, item]) => item) };
  if (part.isAdded && !settled.faults.custody && imposesNothing(record)) {
    settled.doubts.custody = "This defendant has no punishment at all.";
  }
  return { ...settled, record, evidence };
}

export const isAccepted = (part, name) =>
  name in part.accepted && part.accepted[name] === (part.entries[name] ?? null);

/** Each part as it is settled, the `findings` to store, and whether they are changed and may be stored. */
export function settled(draft, doc) {
  const system = data.systems[doc.jurisdiction] ?? {};
  const people = draft.people.map((part) => settledPerson(part, system));
  const whole = {
    case: settledPart(draft.case, CASE_FIELDS),
    reason: settledPart(draft.reason, REASON_FIELDS),
  };
  const staying = d3.zip(draft.people, people).filter(([part]) => !part.isRemoved);
  const defendants = staying.map(([, { record }]) => record);
  const isOpen = ([part, { faults, doubts }]) =>
    Object.keys(faults).length || Object.keys(doubts).some((name) => !isAccepted(part, name));
  const findingsOf = (source) => [
    source.defendants,
    source.case,
    source.defendants.length ? null : source.no_punishment_reason,
  ];
  const findings = { defendants, case: whole.case.record, ...whole.reason.record };
  return {
    people,
    ...whole,
    findings,
    isChanged: !same(findingsOf(findings), findingsOf(doc)),
    isReady: ![...staying, [draft.case, whole.case]].some(isOpen),
  };
}
