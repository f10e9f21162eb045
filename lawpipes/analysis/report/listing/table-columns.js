// The columns of the Judgments tab. Each has a `key` to sort by, and a `cell` where showing the key is not enough.

import { inputColumns } from "../records/columns.js";
import { courtOf } from "../records/dimensions.js";
import { isFlagged, shortName, StateBadge, stateNames } from "../records/documents.js";
import { amountWording, MEASURES } from "../records/measures.js";
import { hasDraft } from "../review/reviews.js";
import { Badge, data, html, isolated } from "../shared/ui.js";
import { inWords, languageTag, NOTHING, number, outOf } from "../shared/wording.js";

function textColumn(name, label, key, className = "text") {
  const cell = (row) =>
    key(row) &&
    html`
      <bdi lang=${languageTag(row.doc)} title=${key(row)}>${key(row)}</bdi>
    `;
  return { name, label, key, cell, className };
}

function amountColumn(name, label, wording = (d) => amountWording(MEASURES[name].of(d), 2)) {
  const key = ({ defendant }) => defendant && MEASURES[name].of(defendant);
  const cell = (row) =>
    row.defendant && (key(row) === null ? "unknown" : key(row) === 0 ? NOTHING : wording(row.defendant));
  return {
    name,
    label,
    key,
    cell,
    className: `figure ${MEASURES[name].unit}`,
    isOptional: name !== "custody",
  };
}

const money = (name) => (d) => `${number(d[name])} ${d.currency ?? ""}`;

/** In a flagged judgment, the other defendants are merely read. */
const stateOfRow = (row) =>
  row.doc.state === "flagged" && row.defendant && !isFlagged(row) ? "read" : row.doc.state;

const stateColumn = {
  name: "state",
  label: "State",
  key: ({ doc }) => (hasDraft(doc) ? -1 : stateNames.indexOf(doc.state)),
  cell: (row) => html`
    <${StateBadge} state=${stateOfRow(row)} />
    ${
      hasDraft(row.doc) &&
      html`
        <${Badge} kind="draft">Draft<//>
      `
    }
  `,
  className: "state",
};

const documentColumn = {
  name: "source",
  label: "Document",
  className: "document",
  key: ({ doc }) => shortName(doc),
  cell: ({ doc }) => html`
    <button type="button" class="link" title=${doc.source}>${isolated(shortName(doc))}</button>
  `,
};

const defendantColumn = textColumn("name", "Defendant", ({ defendant }) => defendant?.name);

// Civil judgments and bare facts have no sentence to list, but a summary or a prediction.
export const hasSentences = data.cases.some((doc) => doc.defendants.length || doc.status === "unread");

const sentenceColumns = [
  {
    name: "instance",
    label: "Instance",
    key: ({ doc }) => doc.case.instance && inWords(doc.case.instance),
    className: "instance",
  },
  {
    ...defendantColumn,
    cell: (row) => [
      defendantColumn.cell(row),
      row.doc.defendants.length > 1 &&
        html`
          <small>${outOf(row.index + 1, row.doc.defendants.length)}</small>
        `,
    ],
  },
  {
    name: "offence",
    label: "Offence",
    key: ({ defendant }) => inWords(defendant?.offences[0]?.family ?? ""),
  },
  amountColumn("custody", "Custody"),
  amountColumn("service", "Service work"),
  amountColumn("suspended", "Suspended", (d) =>
    d.suspended_months.map((months) => number(months)).join("; "),
  ),
  amountColumn("fine", "Fine", money("fine")),
  amountColumn("restitution", "Restitution", money("restitution")),
];

const ALL = [
  stateColumn,
  documentColumn,
  textColumn("case_number", "Case number", ({ doc }) => doc.case.case_number, "case-number"),
  textColumn("court", "Court", ({ doc }) => courtOf(doc), "text court"),
  { name: "date", label: "Date", key: ({ doc }) => doc.case.date },
  ...(hasSentences
    ? sentenceColumns
    : [textColumn("gist", "Summary or prediction", ({ doc }) => doc.gist, "gist")]),
  ...inputColumns.map(({ name, heading, of }) => textColumn(name, heading, of)),
];

/** Without the punishments that nobody in the report got. */
export const tableColumnsFor = (rows) => ALL.filter(({ isOptional, key }) => !isOptional || rows.some(key));

/** What a search looks through, besides the judgment's text. */
export function searchedCells(row) {
  const { doc, defendant } = row;
  const offences = defendant?.offences.flatMap(({ name, family }) => [name, family]);
  const { case_number, court, court_name, region, date, judges } = doc.case;
  const own = doc.columns.map(([, cell]) => cell);
  return [
    shortName(doc),
    case_number,
    court,
    court_name,
    region,
    date,
    judges,
    defendant?.name,
    offences,
    own,
  ]
    .flat()
    .join(" | ");
}
