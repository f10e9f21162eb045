// The frame of each figure: its title, the selection that it shows, and the ways to take it away.

import { downloadCsv } from "../records/csv.js";
import { amountWording, isFixed } from "../records/measures.js";
import { Button, html } from "../shared/ui.js";
import { outOf, percent } from "../shared/wording.js";
import { downloadPng, downloadSvg } from "./pictures.js";

/** `table` gives the rows of its CSV file. `legend` has a {label, colour} for each colour. `notes` are sentences. */
export function Card({ id, title, study, controls, chart, table, legend = [], notes = [], children }) {
  const caption = notes.filter(Boolean).join(" ");
  const parts = { chart, title, selection: study.selection, legend, caption };
  const takeAway = (format, onClick) => html`
    <${Button} aria-label="${title}: save as ${format}" onClick=${onClick}>${format}<//>
  `;
  return html`
    <section class="card" id=${id}>
      <div class="card-head">
        <div>
          <h2>${title}</h2>
          <p class="selection">${study.selection}</p>
        </div>
        <div class="controls">
          ${controls}
          <span class="take-away">
            ${chart && [takeAway("SVG", () => downloadSvg(id, parts)), takeAway("PNG", () => downloadPng(id, parts))]}
            ${table && takeAway("CSV", () => downloadCsv(id, table()))}
          </span>
        </div>
      </div>
      ${children}
      <${Legend} entries=${legend} />
      <p class="note">${caption}</p>
    </section>
  `;
}

export const Legend = ({ entries }) =>
  entries.length > 0 &&
  html`
    <div class="legend">
      ${entries.map(
        ({ label, colour }) => html`
          <span>
            <i style=${{ background: colour }}></i>
            ${label}
          </span>
        `,
      )}
    </div>
  `;

export const spanWording = (interval, wording) =>
  interval ? interval.map((end) => wording(end)).join(" to ") : "";
export const intervalWording = (interval, wording) =>
  interval ? `95% interval ${spanWording(interval, wording)}` : "too few for an interval";

/** "18 of 32", and "56% (39–72%)". */
export const shareWording = ({ part, whole, share, interval }) => [
  outOf(part, whole),
  interval && `${percent(share)} (${interval.map(percent).join("–").replace("%", "")})`,
];

/** Files hold words for life and death, and numbers for the rest. */
const inFile = (value) =>
  value === null ? null : isFixed(value) ? Math.round(100 * value) / 100 : amountWording(value);

export const SUMMARY_HEADINGS = [
  "n",
  "q1",
  "median",
  "q3",
  "median_low_95",
  "median_high_95",
  "mean_of_fixed",
];
export const summaryCells = ({ n, q1, median, q3, interval, mean }) =>
  [n, q1, median, q3, ...(interval ?? [null, null]), mean].map(inFile);

export const shareHeadings = (name) =>
  ["", "_of", "_share", "_low_95", "_high_95"].map((ending) => name + ending);
export const shareCells = ({ part, whole, share, interval }) => [
  part,
  whole,
  ...[share, ...(interval ?? [null, null])].map((value) => value && Math.round(1e4 * value) / 1e4),
];
