// How many sentences have each part.

import { PARTS } from "../records/measures.js";
import { html } from "../shared/ui.js";
import { outOf, percent } from "../shared/wording.js";
import { Card, shareCells, shareHeadings } from "./card.js";
import { Chart, COLOURS } from "./charts.js";
import { shareOf } from "./statistics.js";

const ROW_HEIGHT = 30;

export function Mix({ study }) {
  const parts = Object.entries(PARTS)
    .map(([label, applies]) => ({ label, ...shareOf(study.counted, (row) => applies(row.defendant)) }))
    .filter(({ part }) => part > 0);
  const chart =
    parts.length > 0 &&
    (() => ({
      height: 36 + ROW_HEIGHT * parts.length,
      marginTop: 10,
      marginBottom: 26,
      marginLeft: 160,
      marginRight: 130,
      x: { domain: [0, 1], ticks: [0, 0.5, 1], tickFormat: percent, grid: true, label: null },
      y: { domain: parts.map(({ label }) => label), grid: false, label: null, padding: 0.45 },
      marks: [
        Plot.barX(parts, { x: "share", y: "label", fill: COLOURS.pale }),
        Plot.ruleY(parts, {
          x1: ({ interval }) => interval[0],
          x2: ({ interval }) => interval[1],
          y: "label",
          stroke: COLOURS.main,
          strokeWidth: 2,
        }),
        Plot.text(parts, {
          x: 1,
          y: "label",
          dx: 8,
          textAnchor: "start",
          text: ({ part, whole, share }) => `${percent(share)} · ${outOf(part, whole)}`,
        }),
      ],
    }));
  const table = () => [
    ["part", ...shareHeadings("defendants")],
    ...parts.map((part) => [part.label, ...shareCells(part)]),
  ];
  const notes = [
    "Share of the defendants of whom it is known, with its 95% interval.",
    "One sentence often has several parts.",
  ];
  return html`
    <${Card} id="mix" title="Mix of punishments" ...${{ study, chart, table, notes }}>
      ${
        chart &&
        html`
          <${Chart} chart=${chart} label="The share with each part" />
        `
      }
    <//>
  `;
}
