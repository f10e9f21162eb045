// The documents and their rows: which are counted, which are in doubt, and what to call them.

import { Badge, data, html } from "../shared/ui.js";
import { MEASURES } from "./measures.js";

export const hasFailed = (doc) => doc.status === "error";
export const systemOf = (doc) => doc.jurisdiction ?? doc.language ?? "no language";
export const yearOf = (doc) => (doc.case.date ? parseInt(doc.case.date) : null);

export const STAGES = { trial: "Trials", appeal: "Appeals and retrials", unstated: "Instance not stated" };
export const stageOf = ({ case: { instance } }) =>
  !instance ? "unstated" : instance === "trial" ? "trial" : "appeal";

/** Why a judgment has no record, in the order of the page. */
export const REASONS = {
  upheld: "Upheld on appeal",
  approved: "Sentence approved",
  acquittal: "Acquittal",
  discontinued: "Discontinued",
  remanded: "Remanded",
  conviction_only: "Conviction only",
  procedural: "Procedural ruling",
  civil: "Civil case",
  no_judgment: "Not a judgment",
};

/** Each with its `number` and `state`, and `copyOf` unless it is the copy that counts. */
export function withCopiesMarked(docs) {
  const distrust = (doc) => (doc.review ? 0 : doc.defendants.length ? 1 + doc.flagged : 3);
  const sentences = (doc) =>
    JSON.stringify(doc.defendants.map((d) => Object.values(MEASURES).map((measure) => measure.of(d))));
  const marked = docs.map((doc, number) => ({
    ...doc,
    number,
    copyOf: null,
    copiesDiffer: false,
  }));
  for (const copies of d3.group(marked, (doc) => doc.original).values()) {
    const [counted, ...others] = copies.sort((a, b) => distrust(a) - distrust(b));
    for (const other of others) {
      const isRival = distrust(other) === distrust(counted) && sentences(other) !== sentences(counted);
      counted.copiesDiffer ||= isRival;
      Object.assign(other, { copyOf: counted, flagged: false });
    }
    counted.flagged ||= counted.copiesDiffer;
  }
  for (const doc of marked) doc.state = stateNames.find((name) => STATES[name].applies(doc));
  return marked;
}

/** One row for each defendant. A document without any has one row, whose `defendant` is null. */
export const rowsOf = (docs) =>
  docs.flatMap((doc) =>
    (doc.defendants.length ? doc.defendants : [null]).map((defendant, index) => ({ doc, defendant, index })),
  );

export const docsOf = (rows) => [...new Set(rows.map((row) => row.doc))];
export const isFlagged = ({ doc, defendant }) => Boolean(defendant?.needs_review) || doc.copiesDiffer;

const withoutRecord = (reason) => (doc) => doc.no_punishment_reason === reason && !doc.copyOf;

/** A document is in the first state that applies, and the table starts in this order. */
export const STATES = {
  unread: { label: "Not read", applies: (doc) => doc.flagged && doc.status === "unread" },
  flagged: { label: "Flagged", applies: (doc) => doc.flagged },
  failed: { label: "Failed", applies: hasFailed },
  read: { label: "Read", applies: (doc) => doc.status === "ok" && !doc.review && !doc.copyOf },
  corrected: { label: "Corrected", applies: (doc) => doc.review === "corrected" && !doc.copyOf },
  confirmed: { label: "Confirmed", applies: (doc) => doc.review === "confirmed" && !doc.copyOf },
  ...Object.fromEntries(
    Object.entries(REASONS).map(([name, label]) => [name, { label, applies: withoutRecord(name) }]),
  ),
  copy: { label: "Copy", applies: (doc) => doc.copyOf },
  none: { label: "No punishment", applies: () => true },
};
export const stateNames = Object.keys(STATES);
export const StateBadge = ({ state }) => html`
  <${Badge} kind=${state}>${STATES[state].label}<//>
`;

/** The folder that all the documents are in says nothing about any of them. */
const commonFolder = data.cases.reduce(
  (folder, { source = "" }) => {
    while (!source.startsWith(folder)) folder = folder.replace(/[^/\\]*.$/s, "");
    return folder;
  },
  data.cases[0]?.source?.replace(/[^/\\]*$/, "") ?? "",
);
export const shortName = (doc) => doc.source.slice(commonFolder.length);

/** What the reader should know before trusting a document's rows. */
export const remarksOn = (doc) =>
  [
    doc.copyOf && `The same judgment as ${shortName(doc.copyOf)}, which is counted instead`,
    doc.copiesDiffer && "Another copy of this judgment reads differently",
    doc.message,
  ].filter(Boolean);
