// Starts the page, and redraws it when a review changes the records.

/** The documents as they stand, with the reader's reviews. */
let docs = [];
const hasFigures = !data.cases.every(hasFailed);
let currentTab = hasSentences || (data.anonymous && hasFigures) ? "figures" : "table";

function refresh() {
  docs = withCopiesMarked(data.cases.map((doc, i) => ({ ...reviewed(doc), number: i })));
  const flagged = count(docs, (doc) => doc.flagged);
  const tallies = [
    plural(docs.length, "document"),
    `${number(count(docs, hasFailed))} failed`,
    plural(
      count(docs, (doc) => doc.copyOf),
      "copy",
      "copies",
    ),
    `${number(flagged)} flagged`,
    `${number(count(docs, (doc) => doc.review))} reviewed`,
  ];
  fill(byId("collection"), joined(tallies, " · "));
  fill(byId("to-review"), flagged > 0 && `${number(flagged)} to review`);
  drawCorrections();
  showTab(currentTab);
}

function showTab(name) {
  currentTab = name;
  if (name === "table" && data.anonymous) return;
  for (const tab of ["figures", "table"]) {
    byId(tab).hidden = tab !== name;
    byId(`${tab}-tab`).setAttribute("aria-current", tab === name);
  }
  (name === "figures" ? drawFigures : drawTable)();
}

function start() {
  byId("tabs").hidden = byId("corrections").hidden = data.anonymous || !hasFigures;
  byId("figures-tab").onclick = () => showTab("figures");
  byId("table-tab").onclick = () => showTab("table");
  byId("save-corrections").onclick = saveCorrections;
  byId("open-corrections").onclick = () => byId("corrections-file").click();
  byId("corrections-file").onchange = async ({ target }) => {
    if (target.files.length) await openCorrections(target.files[0]);
    target.value = "";
  };
  byId("close-reader").onclick = byId("reader").oncancel = (event) => {
    event.preventDefault();
    if (mayLeave()) closeReader();
  };
  window.onbeforeunload = (event) => {
    if (unsaved.size) event.preventDefault();
  };
  const pipelines = [...new Set(data.cases.map((doc) => doc.pipeline).filter(Boolean))];
  fill(
    byId("colophon"),
    `Made by lawpipes ${data.version}. `,
    pipelines.length > 0 && `Read with ${pipelines.join("; ")}. `,
    data.anonymous
      ? "This file holds no text, names or case numbers."
      : "This file holds the judgments’ full text.",
  );
  refresh();
}

start();
