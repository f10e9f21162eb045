// The figures for each group of one column, or of two at once.

import { count, countBy } from "../records/counting.js";
import { DIMENSIONS, groupsBy } from "../records/dimensions.js";
import { isFlagged } from "../records/documents.js";
import { isInCustody, outcomeOf, OUTCOMES } from "../records/measures.js";
import { inOwnDirection } from "../records/selection.js";
import { Button, Checkbox, html, Labelled, Select, useState } from "../shared/ui.js";
import { number } from "../shared/wording.js";
import { Card, shareCells, shareHeadings, SUMMARY_HEADINGS, summaryCells } from "./card.js";
import { Chart, COLOURS, medianAxis } from "./charts.js";
import { GroupTable } from "./group-table.js";
import { describe, shareOf } from "./statistics.js";

const FIRST_GROUPS = 25;

function figuresOf(rows, options) {
  return {
    defendants: rows.length,
    outcomes: countBy(rows, (row) => outcomeOf(row.defendant)),
    inCustody: shareOf(rows, (row) => isInCustody(row.defendant)),
    flagged: count(rows, isFlagged),
    ...describe(rows, options),
  };
}

/** {groups, rows} for each combination that occurs. */
function combinations([dimension, ...others], rows) {
  if (!dimension) return [{ groups: [], rows }];
  return groupsBy(dimension, rows).flatMap(([group, members]) =>
    combinations(others, members).map((inner) => ({ ...inner, groups: [group, ...inner.groups] })),
  );
}

export function Groups({ study }) {
  const { view, change, options, counted } = study;
  const [showsAll, setShowsAll] = useState(false);
  const find = (name) => (name === "period" ? study.period : DIMENSIONS.get(name));
  const first = find(view.group) ?? DIMENSIONS.get("offence_family");
  const dimensions = [...new Set([first, find(view.subgroup)].filter(Boolean))];
  const all = combinations(dimensions, counted);
  const described = ({ groups, rows }) => ({
    groups,
    names: groups.map((group, i) => dimensions[i].nameOf(group)),
    ...figuresOf(rows, options),
  });
  const isWhole = showsAll || all.length <= FIRST_GROUPS + 5;
  const lines = (isWhole ? all : all.slice(0, FIRST_GROUPS)).map(described);
  const overall = { names: ["All", ""].slice(0, dimensions.length), ...figuresOf(counted, options) };
  const outcomes = Object.keys(OUTCOMES).filter((name) => overall.outcomes.has(name));
  const chart = intervalChart(lines, overall, study);

  const table = () => [
    [
      ...dimensions.map(({ label }) => label),
      "defendants",
      ...outcomes.map((name) => OUTCOMES[name].label),
      ...shareHeadings("in_custody"),
      ...SUMMARY_HEADINGS,
      ...shareHeadings(`under_${options.threshold}`),
      "flagged",
    ],
    ...[...all.map(described), overall].map((line) => [
      ...line.names,
      line.defendants,
      ...outcomes.map((name) => line.outcomes.get(name) ?? 0),
      ...shareCells(line.inCustody),
      ...summaryCells(line),
      ...shareCells(line.under),
      line.flagged,
    ]),
  ];
  const offered = d3
    .groups(new Set([study.period, ...study.dimensions, ...dimensions]), ({ topic }) => topic)
    .map(([topic, some]) => [topic, some.map(({ name, label }) => [name, label])]);
  const controls = html`
    <${Labelled} label="Group by">
      <${Select}
        name="group"
        grouped
        choices=${offered}
        value=${first.name}
        onChoice=${(group) => change({ group })}
      />
    <//>
    <${Labelled} label="And by">
      <${Select}
        name="subgroup"
        grouped
        choices=${[["", [["", "Nothing else"]]], ...offered]}
        value=${view.subgroup}
        onChoice=${(subgroup) => change({ subgroup })}
      />
    <//>
    <${Checkbox}
      name="group-chart"
      checked=${view.groupChart}
      onChoice=${(groupChart) => change({ groupChart })}
    >
      As a chart
    <//>
  `;
  const notes = [
    "The point is the median, and the line its 95% interval.",
    "Where two lines overlap much, the difference may be chance.",
    study.medianNote,
    dimensions.some(({ type }) => type === "list") &&
      "A defendant with several values is in each of their groups.",
    !isWhole && `These are the first ${FIRST_GROUPS} of ${number(all.length)} groups.`,
  ];
  const labels = dimensions.map(({ label, heading }) =>
    heading ? inOwnDirection(label) : label.toLowerCase(),
  );
  const title = `${study.measureName}, by ${labels.join(" and ")}`;
  return html`
    <${Card} id="groups" ...${{ title, study, controls, chart, table }} notes=${notes}>
      ${
        view.groupChart
          ? html`
              <${Chart} chart=${chart} label="The median of each group" />
            `
          : html`
              <${GroupTable} ...${{ study, dimensions, lines, overall, outcomes }} />
            `
      }
      ${
        all.length > FIRST_GROUPS + 5 &&
        html`
          <p class="note">
            <${Button} class="link" onClick=${() => setShowsAll(!showsAll)}>
              ${showsAll ? "Show fewer" : `Show all ${number(all.length)} groups`}
            <//>
          </p>
        `
      }
    <//>
  `;
}

const ROW_HEIGHT = 24;

function intervalChart(lines, overall, study) {
  const { place, scale } = medianAxis(lines, overall, study.unit);
  const y = (line, i) => i;
  const end = (i) => (line) => place(line.interval?.[i] ?? null);
  const name = (i) => `${lines[i].names.map(inOwnDirection).join(" · ")} (n = ${number(lines[i].n)})`;
  return (width) => ({
    height: 60 + ROW_HEIGHT * lines.length,
    marginTop: 16,
    marginLeft: Math.round(0.35 * width),
    x: { ...scale, grid: true },
    y: { type: "point", domain: lines.map(y), tickFormat: name, label: null },
    marks: [
      Plot.ruleX([place(overall.median)], { stroke: COLOURS.marker, strokeDasharray: "4 3" }),
      Plot.text(overall.n ? [place(overall.median)] : [], {
        x: Number,
        text: () => "all",
        frameAnchor: "top",
        dy: -13,
        fill: COLOURS.marker,
      }),
      Plot.ruleY(lines, { y, x1: end(0), x2: end(1), stroke: COLOURS.pale, strokeWidth: 3 }),
      Plot.dot(lines, {
        y,
        x: (line) => place(line.median),
        r: 4,
        stroke: COLOURS.main,
        fill: (line) => (line.isFew ? "white" : COLOURS.main),
      }),
    ],
  });
}
