// The Judgments view: one row for each defendant, drawn a page at a time.

const PAGE_ROWS = 50;

/** A document is in the first state that applies, and the table starts in this order. */
const STATES = {
  unread: { label: "Not read", applies: (doc) => doc.flagged && doc.status === "unread" },
  flagged: { label: "Flagged", applies: (doc) => doc.flagged },
  failed: { label: "Failed", applies: hasFailed },
  read: { label: "Read", applies: (doc) => doc.status === "ok" && !doc.review && !doc.copyOf },
  corrected: { label: "Corrected", applies: (doc) => doc.review === "corrected" && !doc.copyOf },
  confirmed: { label: "Confirmed", applies: (doc) => doc.review === "confirmed" && !doc.copyOf },
  copy: { label: "Copy", applies: (doc) => doc.copyOf },
  none: { label: "No punishment", applies: () => true },
};
const stateNames = Object.keys(STATES);
const stateOf = (doc) => stateNames.find((name) => STATES[name].applies(doc));
const stateBadge = (doc) => badge(STATES[stateOf(doc)].label, stateOf(doc));

/** The folder that all the documents are in says nothing about any of them. */
const commonFolder = data.cases.reduce(
  (folder, { source = "" }) => {
    while (!source.startsWith(folder)) folder = folder.replace(/[^/\\]*.$/s, "");
    return folder;
  },
  data.cases[0]?.source?.replace(/[^/\\]*$/, "") ?? "",
);
const shortName = (doc) => doc.source.slice(commonFolder.length);

/** What the reader should know before trusting a document's rows, or those of one defendant. */
function remarks(doc, defendants = doc.defendants) {
  const all = [
    doc.copyOf && `The same judgment as ${shortName(doc.copyOf)}, which is counted instead`,
    doc.copiesDiffer && "Another copy of this judgment reads differently",
    doc.message,
    ...defendants.map((defendant) => defendant?.review_reason),
  ];
  return [...new Set(all.filter(Boolean))];
}

// A column has a `key` to sort by, and a `cell` where showing the key is not enough.
function textColumn(label, key) {
  const cell = (row) => key(row) && Object.assign(isolated(key(row), row.doc.language), { title: key(row) });
  return { label, key, cell, className: "text" };
}

function amountColumn(label, measure, wording = (d) => number(measure.of(d))) {
  const key = ({ defendant }) => defendant && measure.of(defendant);
  const cell = (row) => row.defendant && (key(row) === 0 ? NOTHING : wording(row.defendant));
  return { label, key, cell, className: "figure" };
}

const custodyColumn = {
  ...amountColumn("Custody", MEASURES.custody, (d) =>
    d.custody_months === null ? capitalised(outcomeOf(d)) : number(d.custody_months),
  ),
  key: ({ defendant: d }) => d && (d.death ? Infinity : d.life ? Number.MAX_VALUE : d.custody_months),
};

const stateColumn = {
  label: "State",
  key: ({ doc }) => stateNames.indexOf(stateOf(doc)),
  cell: ({ doc }) => stateBadge(doc),
};

const documentColumn = {
  label: "Document",
  className: "document",
  key: ({ doc }) => doc.source,
  cell: ({ doc, defendant }) => [
    element("button", { type: "button", className: "link" }, isolated(shortName(doc))),
    remarks(doc, [defendant]).map((remark) => element("small", {}, remark)),
  ],
};

const money = (sum, { currency }) => `${number(sum)} ${currency ?? ""}`;

// Civil judgments and bare facts have no sentence to list, but a summary or a prediction.
const hasSentences = data.cases.some((doc) => doc.defendants.length || doc.status === "unread");
const tableColumns = [
  stateColumn,
  documentColumn,
  textColumn("Court", ({ doc }) => doc.court),
  { label: "Date", key: ({ doc }) => doc.date },
  hasSentences
    ? [
        { label: "Instance", key: ({ doc }) => doc.instance && inWords(doc.instance) },
        textColumn("Defendant", ({ defendant }) => defendant?.name),
        { label: "Offence", key: (row) => inWords(DIMENSIONS.offence.of(row)) },
        custodyColumn,
        amountColumn("Service work", MEASURES.service),
        amountColumn("Suspended", MEASURES.suspended, (d) =>
          d.suspended_months.map((m) => number(m)).join(", "),
        ),
        amountColumn("Fine", MEASURES.fine, (d) => money(d.fine, d)),
        amountColumn("Restitution", MEASURES.restitution, (d) => money(d.restitution, d)),
      ]
    : { ...textColumn("Summary or prediction", ({ doc }) => doc.gist), className: "gist" },
  dimensions.filter((dimension) => dimension.passedThrough).map(({ label, of }) => textColumn(label, of)),
].flat();

const listing = {
  search: "",
  state: null,
  onlySelection: false,
  sortedBy: stateColumn,
  descending: false,
  page: 0,
};

function changeListing(changes) {
  Object.assign(listing, { page: 0 }, changes);
  keepingFocus(drawRows);
}

function showSelectionInTable() {
  Object.assign(listing, { search: "", state: null, onlySelection: true, page: 0 });
  showTab("table");
}

function listedRows() {
  const words = listing.search.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = (row) => {
    const { doc, defendant } = row;
    const offences = defendant?.offences.map((offence) => offence.name);
    const values = [
      doc.case_number,
      doc.judges,
      offences,
      tableColumns.slice(1).map((column) => column.key(row)),
    ];
    const text = values.flat().join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  const rows = (listing.onlySelection ? select(docs, view) : rowsOf(docs))
    .filter((row) => listing.state === null || stateOf(row.doc) === listing.state)
    .filter((row) => !words.length || matches(row));
  return sorted(rows, listing.sortedBy.key, listing.descending ? -1 : 1);
}

/** Blanks come last in either direction. */
function sorted(rows, keyOf, direction) {
  const keyed = rows.map((row) => ({ row, key: keyOf(row) ?? "" }));
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : (a > b) - (a < b));
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || direction * compare(a.key, b.key));
  return keyed.map(({ row }) => row);
}

function drawTable() {
  const sizes = countBy(docs, stateOf);
  if (!sizes.has(listing.state)) listing.state = null;
  const states = stateNames
    .filter((name) => sizes.has(name))
    .map((name) => [name, `${STATES[name].label} (${number(sizes.get(name))})`]);
  const search = element("input", {
    type: "search",
    name: "search",
    dir: "auto",
    placeholder: "File, case number, court, judge, offence…",
    value: listing.search,
    oninput: (event) => changeListing({ search: event.target.value }),
  });
  const limit = (onlySelection) => changeListing({ onlySelection });
  fill(
    byId("table-controls"),
    labelled("Search", search),
    labelled(
      "State",
      dropdown("state", [[null, "All"], ...states], listing.state, (state) => changeListing({ state })),
    ),
    checkbox("only-selection", "Only those selected under Figures", listing.onlySelection, limit),
  );
  drawRows();
}

function drawRows() {
  const rows = listedRows();
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  listing.page = Math.min(listing.page, lastPage);
  const first = listing.page * PAGE_ROWS;
  const shown = rows.slice(first, first + PAGE_ROWS);
  const line = (row) => {
    const onclick = () => openReader([...new Set(rows.map(({ doc }) => doc.number))], row.doc.number);
    const cells = tableColumns.map(({ key, cell = key, className = "" }) =>
      element("td", { className }, cell(row)),
    );
    return element("tr", { onclick }, cells);
  };
  fill(
    byId("rows"),
    element("thead", {}, element("tr", {}, tableColumns.map(sortingHeading))),
    element("tbody", {}, shown.map(line)),
  );
  const position = `Rows ${number(first + 1)} to ${number(first + shown.length)} of ${number(rows.length)}`;
  fill(byId("page-position"), rows.length ? position : "No rows", hasSentences && ". Terms are in months.");
  const turn = (pages) => () => changeListing({ page: listing.page + pages });
  Object.assign(byId("previous-page"), { disabled: listing.page === 0, onclick: turn(-1) });
  Object.assign(byId("next-page"), { disabled: listing.page === lastPage, onclick: turn(1) });
}

function sortingHeading(column, i) {
  const isCurrent = column === listing.sortedBy;
  const onclick = () => changeListing({ sortedBy: column, descending: isCurrent && !listing.descending });
  const control = element("button", { type: "button", name: `sort-${i}`, onclick }, column.label);
  const heading = element("th", { scope: "col", className: column.className ?? "" }, control);
  if (isCurrent) heading.setAttribute("aria-sort", listing.descending ? "descending" : "ascending");
  return heading;
}
