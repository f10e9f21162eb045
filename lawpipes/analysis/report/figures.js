// The Figures view: its controls, and the wording of what statistics.js computes.

const MAX_FILTER_CHOICES = 300;
const FIRST_GROUPS = 25;
const DEFAULT_THRESHOLDS = { months: 12, hours: 200, money: 10000 };

const columnNames = new Set(data.cases.flatMap((doc) => doc.columns.map(([name]) => name)));
const dimensions = [...Object.values(DIMENSIONS), ...[...columnNames].map(columnDimension)];

const view = {
  language: null,
  stage: null,
  filters: new Map(),
  withFlagged: true,
  measure: MEASURES.custody,
  withZeros: false,
  thresholds: { ...DEFAULT_THRESHOLDS },
  groupedBy: DIMENSIONS.offence,
  allGroups: false,
};

function changeView(changes) {
  Object.assign(view, changes);
  keepingFocus(drawFigures);
}

const systemName = (language) => (language ? languageNames.of(language) : "Unknown language");
const unitName = () => (view.measure.unit === "money" ? data.currencies[view.language] : view.measure.unit);
const amount = (value) => number(value, view.measure.unit === "money" ? 0 : 1);

function groupName(dimension, group) {
  if (group === "") return "Not stated";
  return [DIMENSIONS.offence, DIMENSIONS.plea].includes(dimension) ? inWords(group) : group;
}

function drawFigures() {
  drawSelection();
  drawMeasureControls();
  drawResults();
}

function drawResults() {
  const rows = select(docs, view);
  const options = {
    ...view,
    threshold: view.thresholds[view.measure.unit],
    currency: data.currencies[view.language],
  };
  const figures = figuresOf(rows, options);
  drawCounts(figures);
  drawDistribution(figures, options.threshold);
  drawYears(figures);
  const parts = figures.parts.filter(([, n]) => n).map(([label, n]) => [label, n / figures.defendants]);
  fill(byId("mix"), shareBars(parts));
  drawGroups(rows, options, figures);
}

/** A dropdown for a `view` setting whose values split the judgments. It starts at the commonest. */
function partition(setting, judgments, valueOf, nameOf) {
  const sizes = [...countBy(judgments, valueOf)].sort((a, b) => b[1] - a[1]);
  if (!sizes.some(([value]) => value === view[setting])) view[setting] = sizes[0][0];
  const choices = sizes.map(([value, n]) => [value, `${nameOf(value)} (${number(n)})`]);
  return dropdown(setting, choices, view[setting], (value) =>
    changeView({ [setting]: value, filters: new Map() }),
  );
}

function drawSelection() {
  const judgments = docs.filter((doc) => !hasFailed(doc) && !doc.copyOf);
  const systems = partition("language", judgments, (doc) => doc.language, systemName);
  const ofSystem = judgments.filter((doc) => doc.language === view.language);
  const stages = partition("stage", ofSystem, stageOf, (stage) => STAGES[stage]);
  const rows = select(ofSystem, { ...view, filters: [] });
  fill(
    byId("selection"),
    labelled("Legal system", systems),
    labelled("Instance", stages),
    dimensions.map((dimension, i) => filterControl(dimension, `filter-${i}`, rows)),
    checkbox("with-flagged", "Count flagged records", view.withFlagged, (withFlagged) =>
      changeView({ withFlagged }),
    ),
  );
}

function filterControl(dimension, name, rows) {
  const chosen = view.filters.get(dimension) ?? null;
  let groups = [...new Set(rows.map(dimension.of))];
  const isIdentifier = dimension.passedThrough && groups.length > Math.max(FIRST_GROUPS, rows.length / 2);
  if (groups.length < 2 || groups.length > MAX_FILTER_CHOICES || isIdentifier) groups = [];
  if (chosen !== null && !groups.includes(chosen)) groups.push(chosen);
  if (!groups.length) return null;
  const choices = groups.sort(collator.compare).map((group) => [group, groupName(dimension, group)]);
  const control = dropdown(name, [[null, "All"], ...choices], chosen, (group) => filterBy(dimension, group));
  control.classList.toggle("active", chosen !== null);
  return labelled(dimension.label, control);
}

function filterBy(dimension, group) {
  const filters = new Map(view.filters).set(dimension, group);
  if (group === null) filters.delete(dimension);
  changeView({ filters });
}

function drawMeasureControls() {
  const measures = Object.values(MEASURES).map((measure) => [measure, measure.label]);
  const oninput = ({ target }) => {
    view.thresholds[view.measure.unit] = target.value === "" ? null : target.valueAsNumber;
    drawResults();
  };
  const value = view.thresholds[view.measure.unit] ?? "";
  const threshold = element("input", {
    type: "number",
    name: "threshold",
    min: 0,
    step: "any",
    value,
    oninput,
  });
  fill(
    byId("measure-controls"),
    labelled(
      "Measure",
      dropdown("measure", measures, view.measure, (measure) => changeView({ measure })),
    ),
    labelled(`Share under (${unitName()})`, threshold),
    checkbox("with-zeros", "Count none as 0", view.withZeros, (withZeros) => changeView({ withZeros })),
  );
  const choices = dimensions.map((dimension) => [dimension, dimension.label]);
  const regroup = (groupedBy) => changeView({ groupedBy, allGroups: false });
  fill(
    byId("group-controls"),
    labelled("Group by", dropdown("grouped-by", choices, view.groupedBy, regroup)),
  );
}

function drawCounts(figures) {
  const filters = [...view.filters].map(([dimension, group]) => [
    `${dimension.label}: `,
    isolated(groupName(dimension, group)),
  ]);
  fill(
    byId("counts-title"),
    `${plural(figures.defendants, "defendant")} in ${plural(figures.judgments, "judgment")}`,
    element("small", {}, joined([systemName(view.language), STAGES[view.stage], ...filters], " · ")),
  );
  const tile = (name, label, n, detail) =>
    element(
      "div",
      { className: `tile ${name}` },
      element("b", {}, number(n)),
      label,
      element("small", {}, detail),
    );
  const outcomes = ["custody", "service", "suspended", "other", "life", "death", "unknown"].map((name) => {
    const n = figures.outcomes.get(name) ?? 0;
    return tile(name, OUTCOMES[name].label, n, percent(n / figures.defendants));
  });
  fill(
    byId("counts"),
    outcomes,
    tile("flagged", "Flagged", figures.flagged, view.withFlagged ? "counted" : "left out"),
  );
  fill(
    byId("left-out"),
    "Each defendant is under the heaviest part of the sentence. Left out: ",
    `${plural(figures.unread, "judgment")} whose sentence could not be read, `,
    `${number(figures.noPunishment)} with no punishment, and `,
    `${plural(figures.copies, "copy", "copies")} of a judgment already counted. `,
    !data.anonymous && button("List the selected judgments", showSelectionInTable, "link"),
  );
}

function drawDistribution(figures, threshold) {
  fill(byId("distribution-title"), view.measure.label, element("small", {}, unitName()));
  fill(
    byId("histogram"),
    figures.values.length ? histogramChart(figures) : note("Nobody here has this punishment."),
  );
  const lines = [
    ["Median", amount(figures.median)],
    ["Mean", amount(figures.mean)],
    ["First quartile", amount(figures.q1)],
    ["Third quartile", amount(figures.q3)],
    [`Under ${number(threshold)} ${unitName()}`, percent(figures.shareUnder)],
    ["Defendants", number(figures.values.length)],
  ];
  fill(
    byId("summary"),
    lines.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
  );
  fill(
    byId("distribution-note"),
    `${plural(figures.zeros, "defendant")} with none: ${view.withZeros ? "counted as 0" : "left out"}. `,
    figures.unmeasured > 0 &&
      element(
        "strong",
        {},
        `${number(figures.unmeasured)} with life, death or an unknown amount: left out. `,
      ),
    "Each bar includes its lower edge.",
  );
}

function histogramChart({ values, median }) {
  const { width, counts, open } = histogram(values, view.measure.unit);
  const isOpen = (i) => open && i === counts.length - 1;
  const range = (i) => (isOpen(i) ? "or more" : `to under ${number((i + 1) * width)}`);
  const edges = Array.from({ length: counts.length + (open ? 0 : 1) }, (_, i) => i);
  return columnChart({
    width: 860,
    height: 270,
    bars: counts.map((n, i) => ({ count: n, title: `${number(i * width)} ${range(i)}`, open: isOpen(i) })),
    ticks: edges.map((i) => ({ at: i, label: compactFormat.format(i * width) })),
    markers: [{ at: median / width, label: `median ${amount(median)}` }],
    xLabel: open
      ? `${unitName()} (the last bar is ${number((counts.length - 1) * width)} or more)`
      : unitName(),
    yLabel: "defendants",
  });
}

function drawYears({ years, undated }) {
  const first = Math.min(...years.keys());
  const span = Array.from(
    { length: Math.max(0, Math.max(...years.keys()) - first + 1) },
    (_, i) => first + i,
  );
  const bars = span.map((year) => ({ count: years.get(year) ?? 0, title: year }));
  const ticks = span.map((year, i) => ({ at: i + 0.5, label: String(year) }));
  const chart = { width: 530, height: 240, bars, ticks, xLabel: "year", yLabel: "judgments" };
  fill(byId("years"), span.length > 0 && columnChart(chart));
  fill(byId("undated"), undated > 0 && `No date was found in ${plural(undated, "judgment")}.`);
}

function drawGroups(rows, options, overall) {
  const dimension = view.groupedBy;
  const groups = [...groupBy(rows, dimension.of)]
    .map(([group, members]) => ({ group, ...figuresOf(members, options) }))
    .filter((figures) => figures.defendants || figures.flagged)
    .sort((a, b) => collator.compare(a.group, b.group));
  const inTimeOrder = dimension === DIMENSIONS.year;
  if (!inTimeOrder) groups.sort((a, b) => b.defendants - a.defendants);
  const shown = view.allGroups || inTimeOrder ? groups : groups.slice(0, FIRST_GROUPS);
  const axisEnd = Math.max(1, ...[overall, ...shown].map((figures) => figures.q3));
  const outcome = (name) => (figures) => number(figures.outcomes.get(name) ?? 0);
  const columns = [
    ["Defendants", (figures) => number(figures.defendants)],
    ["Heaviest part", outcomeBar],
    ["n", (figures) => number(figures.values.length)],
    ["Q1", (figures) => amount(figures.q1)],
    ["Median", (figures) => element("b", {}, amount(figures.median))],
    ["Q3", (figures) => amount(figures.q3)],
    ["", (figures) => boxPlot(figures, axisEnd)],
    ["Mean", (figures) => amount(figures.mean)],
    [`Under ${number(options.threshold)}`, (figures) => percent(figures.shareUnder)],
    ["Life", outcome("life")],
    ["Death", outcome("death")],
    ["Unknown", outcome("unknown")],
    ["Flagged", (figures) => number(figures.flagged)],
  ];
  const line = (name, figures) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, name),
      columns.map(([, cell]) => element("td", {}, cell(figures))),
    );
  const link = ({ group }) =>
    button(isolated(groupName(dimension, group), view.language), () => filterBy(dimension, group), "link");
  const headings = [dimension.label, ...columns.map(([heading]) => heading)];
  const title = dimension.passedThrough ? isolated(dimension.label) : dimension.label.toLowerCase();
  fill(byId("groups-title"), "By ", title, element("small", {}, `${view.measure.label}, ${unitName()}`));
  fill(
    byId("groups"),
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        headings.map((heading) => element("th", { scope: "col" }, heading)),
      ),
    ),
    element(
      "tbody",
      {},
      shown.map((figures) => line(link(figures), figures)),
    ),
    element("tfoot", {}, line("All", overall)),
  );
  fill(
    byId("legend"),
    Object.entries(OUTCOMES).map(
      ([name, { label }]) =>
        overall.outcomes.has(name) && element("span", {}, element("i", { className: name }), label),
    ),
    shown.length < groups.length &&
      button(`Show all ${number(groups.length)} groups`, () => changeView({ allGroups: true }), "link"),
  );
}
