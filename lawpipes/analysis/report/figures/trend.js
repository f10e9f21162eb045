// The measure over time, and the number of judgments in each period.

import { count, countBy } from "../records/counting.js";
import { groupsBy } from "../records/dimensions.js";
import { docsOf, yearOf } from "../records/documents.js";
import { html, Labelled, Select } from "../shared/ui.js";
import { number, plural } from "../shared/wording.js";
import { Card, intervalWording, SUMMARY_HEADINGS, summaryCells } from "./card.js";
import { Chart, COLOURS, countAxis, medianAxis, thinned } from "./charts.js";
import { describe, FEW } from "./statistics.js";

const PERIODS = { 1: "Single years", 2: "2 years", 3: "3 years", 5: "5 years", 10: "10 years" };
const MAX_PERIODS = 16;

/** The length asked for; else the shortest at which there are few periods, and most have enough defendants. */
export function periodLength(rows, asked) {
  if (Object.hasOwn(PERIODS, asked)) return Number(asked);
  const years = rows.map((row) => yearOf(row.doc)).filter(Boolean);
  const suits = (length) => {
    const sizes = [...countBy(years, (year) => Math.floor(year / length)).values()];
    return sizes.length <= 4 || (sizes.length <= MAX_PERIODS && d3.median(sizes) >= 2 * FEW);
  };
  return Object.keys(PERIODS).map(Number).find(suits) ?? 10;
}

/** Every period from the first to the last, empty ones too. */
export function periodsOf({ counted, period, years, options }) {
  const groups = new Map(groupsBy(period, counted));
  const [first, last] = d3.extent([...groups.keys()].filter(Boolean), Number);
  return d3.range(first, last + 1, years).map((start) => {
    const rows = groups.get(String(start)) ?? [];
    return {
      start,
      name: period.nameOf(String(start)),
      judgments: docsOf(rows).length,
      ...describe(rows, options),
    };
  });
}

function periodAxis(periods, years, width) {
  const byStart = new Map(periods.map((period) => [period.start, period]));
  return {
    domain: [periods[0].start - years / 2, periods.at(-1).start + years / 2],
    ticks: thinned([...byStart.keys()], width - 70, years === 1 ? 48 : 78),
    tickFormat: (start) => byStart.get(start).name,
    label: null,
  };
}

function trendChart(periods, study) {
  const { place, scale } = medianAxis(periods, study.overall, study.unit);
  const end = (i) => (period) => place(period.interval?.[i] ?? null);
  const band = { x: "start", y1: end(0), y2: end(1) };
  const median = { x: "start", y: (period) => place(period.median), stroke: COLOURS.main };
  const title = ({ name, n, median, interval }) =>
    `${name}: median ${study.wording(median)}, ${intervalWording(interval, study.wording)}, ${plural(n, "defendant")}`;
  return (width) => ({
    x: periodAxis(periods, study.years, width),
    y: scale,
    marks: [
      Plot.areaY(periods, { ...band, fill: COLOURS.pale, fillOpacity: 0.3 }),
      Plot.ruleX(periods, { ...band, stroke: COLOURS.pale, strokeWidth: 1.5 }),
      // A line through medians of two or three cases would draw a trend that is not there.
      Plot.line(periods, {
        ...median,
        y: (period) => period.interval && place(period.median),
        strokeWidth: 2,
      }),
      Plot.text(thinned(periods, width, 55), {
        x: "start",
        frameAnchor: "bottom",
        dy: 35,
        text: ({ n }) => `n = ${number(n)}`,
        fontSize: 11,
      }),
      Plot.dot(periods, {
        ...median,
        r: 4,
        fill: (period) => (period.isFew ? "white" : COLOURS.main),
        title,
      }),
      Plot.ruleY([0]),
    ],
  });
}

function undatedNote({ counted }) {
  const undated = count(docsOf(counted), (doc) => !yearOf(doc));
  return undated ? `No date was found in ${plural(undated, "judgment")}.` : "";
}

export function Trend({ study, periods: all }) {
  const { view, change, years } = study;
  const periods = all.slice(
    all.findIndex(({ n }) => n),
    all.findLastIndex(({ n }) => n) + 1,
  );
  const chart = periods.length > 0 && trendChart(periods, study);
  const table = () => [
    ["period", ...SUMMARY_HEADINGS],
    ...periods.map((period) => [period.name, ...summaryCells(period)]),
  ];
  const choices = [
    ["", `Automatic${view.period ? "" : ` (${plural(years, "year")})`}`],
    ...Object.entries(PERIODS),
  ];
  const controls = html`
    <${Labelled} label="Period">
      <${Select}
        name="period"
        choices=${choices}
        value=${view.period}
        onChoice=${(period) => change({ period })}
      />
    <//>
  `;
  const notes = [
    "The median, with its 95% interval as a band.",
    "A rise or fall may come from a change in the kinds of case.",
    study.medianNote,
    undatedNote(study),
  ];
  return html`
    <${Card}
      id="trend"
      title="${study.options.measure.label} over time"
      ...${{ study, chart, table, controls, notes }}
    >
      ${
        chart &&
        html`
          <${Chart} chart=${chart} label="The median in each period" />
        `
      }
    <//>
  `;
}

export function Volume({ study, periods }) {
  const { years } = study;
  const edge = (side) => (period) => period.start + side * 0.45 * years;
  const title = (period) => `${period.name}: ${number(period.judgments)}`;
  const chart =
    periods.length > 0 &&
    ((width) => ({
      height: 230,
      marginBottom: 26,
      x: periodAxis(periods, years, width),
      y: countAxis(
        periods.map((period) => period.judgments),
        "judgments",
      ),
      marks: [
        Plot.rectY(periods, { x1: edge(-1), x2: edge(1), y: "judgments", fill: COLOURS.main, title }),
        Plot.ruleY([0]),
      ],
    }));
  const table = () => [["period", "judgments"], ...periods.map((period) => [period.name, period.judgments])];
  return html`
    <${Card}
      id="years"
      title="Judgments per ${years === 1 ? "year" : "period"}"
      ...${{ study, chart, table }}
      notes=${[undatedNote(study)]}
    >
      ${
        chart &&
        html`
          <${Chart} chart=${chart} label="Judgments in each period" />
        `
      }
    <//>
  `;
}
