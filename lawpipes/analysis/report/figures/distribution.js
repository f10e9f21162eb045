// The chosen measure's histogram and summary.

import { TypedSetting } from "../address.js";
import { countBy } from "../records/counting.js";
import { isFixed, outcomeOfRank, OUTCOMES } from "../records/measures.js";
import { Definitions, html, Labelled } from "../shared/ui.js";
import { compact, number, plural } from "../shared/wording.js";
import { Card, intervalWording, shareWording } from "./card.js";
import { Chart, COLOURS, countAxis, thinned } from "./charts.js";
import { histogram } from "./statistics.js";

const BEYOND_WIDTH = 0.09; // of the axis, for each bar of life or death

function barsOf(values, unit) {
  const { width, counts, open } = histogram(values.filter(isFixed), unit);
  const bins = counts.map((n, i) => {
    const isOpen = open && i === counts.length - 1;
    const name = `${number(i * width)} ${isOpen ? "or more" : `to under ${number((i + 1) * width)}`}`;
    return { from: i, to: i + 1, n, name, colour: isOpen ? COLOURS.pale : COLOURS.main };
  });
  const room = Math.max(1, BEYOND_WIDTH * bins.length);
  const beyond = [
    ...countBy(
      values.filter((value) => !isFixed(value)),
      (value) => value,
    ),
  ].map(([value, n], i) => {
    const { label, colour } = OUTCOMES[outcomeOfRank(value)];
    const from = bins.length + (1.25 * i + 0.5) * room;
    return { from, to: from + room, n, name: label, colour, value };
  });
  return { width, open, bins, beyond };
}

function histogramChart({ width, open, bins, beyond }, { median }, study) {
  const bars = [...bins, ...beyond];
  const middle = (bar) => (bar.from + bar.to) / 2;
  const medianAt = isFixed(median) ? median / width : middle(beyond.find((bar) => bar.value === median));
  const edges = d3.range(bins.length + (open || !bins.length ? 0 : 1));
  const beyondNames = new Map(beyond.map((bar) => [middle(bar), outcomeOfRank(bar.value)]));
  return (pixels) => ({
    x: {
      domain: [0, Math.max(8, bars.at(-1).to)],
      ticks: [...thinned(edges, pixels * (bins.length / bars.at(-1).to), 42), ...beyondNames.keys()],
      tickFormat: (at) => beyondNames.get(at) ?? compact(at * width),
      label: study.unit + (open ? ` (the pale bar is ${bins.at(-1).name})` : ""),
    },
    y: countAxis(
      bars.map((bar) => bar.n),
      "defendants",
    ),
    marks: [
      Plot.rectY(bars, {
        x1: "from",
        x2: "to",
        y: "n",
        fill: "colour",
        insetLeft: 1,
        insetRight: 1,
        title: (bar) => `${bar.name}: ${number(bar.n)}`,
      }),
      Plot.ruleX([medianAt], { stroke: COLOURS.marker, strokeWidth: 2, strokeDasharray: "4 3" }),
      Plot.text([medianAt], {
        x: Number,
        text: () => `median ${study.wording(median)}`,
        frameAnchor: "top",
        dy: -15,
        textAnchor: "start",
        fill: COLOURS.marker,
        fontWeight: 600,
      }),
      Plot.ruleY([0]),
    ],
  });
}

export function Distribution({ study }) {
  const { overall, wording, options, unit, view, change } = study;
  const bars = barsOf(overall.values, options.measure.unit);
  const chart = overall.n > 0 && histogramChart(bars, overall, study);
  const { under, beyondTerms } = overall;
  const lines = [
    ["Median", wording(overall.median), overall.n > 0 && intervalWording(overall.interval, wording)],
    ["First quartile", wording(overall.q1)],
    ["Third quartile", wording(overall.q3)],
    [beyondTerms ? "Mean of fixed terms" : "Mean", wording(overall.mean)],
    [`Under ${number(options.threshold)} ${unit}`, ...shareWording(under)],
  ];
  const notes = [
    `${plural(overall.n, "defendant")}.`,
    beyondTerms && `Of them, ${number(beyondTerms)} got life or death, which rank above every term.`,
    overall.zeros && `${number(overall.zeros)} with none: ${view.withZeros ? "counted as 0" : "left out"}.`,
    overall.unknown && `${number(overall.unknown)} with an unknown amount: left out.`,
    "Each bar includes its lower edge.",
  ];
  const table = () => [
    [unit, "defendants"],
    ...[...bars.bins, ...bars.beyond].map((bar) => [bar.name, bar.n]),
  ];
  const controls = html`
    <${Labelled} label="Share under (${unit})">
      <${TypedSetting}
        name="threshold"
        view=${view}
        change=${change}
        placeholder=${study.usualThreshold}
        aria-invalid=${Boolean(study.thresholdFault)}
      />
    <//>
  `;
  return html`
    <${Card}
      id="distribution"
      title=${study.measureName}
      ...${{ study, chart, table, controls }}
      notes=${notes}
    >
      ${
        study.thresholdFault &&
        html`
          <p class="notice" role="alert">${study.thresholdFault}</p>
        `
      }
      <div class="distribution">
        ${
          chart
            ? html`
                <${Chart} chart=${chart} label="Histogram" />
              `
            : html`
                <p class="note">Nobody here has this punishment.</p>
              `
        }
        <${Definitions} id="summary" lines=${lines} />
      </div>
    <//>
  `;
}
