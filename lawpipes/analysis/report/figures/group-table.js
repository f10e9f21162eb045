// The groups' figures as a table, with a small picture in each row.

import { OUTCOMES } from "../records/measures.js";
import { withFilter } from "../records/selection.js";
import { Button, classes, html, isolated } from "../shared/ui.js";
import { capitalised, NOTHING, number, outOf } from "../shared/wording.js";
import { Legend, shareWording, spanWording } from "./card.js";
import { medianAxis } from "./charts.js";

const cssShare = (share) => `${100 * share}%`;

function OutcomeBar({ line, outcomes }) {
  const piece = (name) => {
    const n = line.outcomes.get(name) ?? 0;
    const style = { width: cssShare(n / line.defendants), background: OUTCOMES[name].colour };
    return (
      n > 0 &&
      html`
        <i style=${style} title="${OUTCOMES[name].label}: ${outOf(n, line.defendants)}"></i>
      `
    );
  };
  return html`
    <span class="stack">${outcomes.map(piece)}</span>
  `;
}

function IntervalBar({ line, overall, axis }) {
  const at = (value) => (axis.place(value) / axis.scale.domain[1]) ** (axis.scale.type === "sqrt" ? 0.5 : 1);
  const [low, high] = line.interval?.map(at) ?? [];
  return html`
    <span class="interval">
      <u style=${{ left: cssShare(at(overall.median)) }}></u>
      ${
        line.interval &&
        html`
          <i style=${{ left: cssShare(low), width: cssShare(high - low) }}></i>
        `
      }
      ${
        line.n > 0 &&
        html`
          <b class=${classes(line.isFew && "few")} style=${{ left: cssShare(at(line.median)) }}></b>
        `
      }
    </span>
  `;
}

const withDetail = (value, detail, kind) => html`
  <div class=${kind}>
    <span>${value}</span>
    <small>${detail}</small>
  </div>
`;
const shareCell = (share) => (share.whole ? withDetail(...shareWording(share), "ratio") : NOTHING);

export function GroupTable({ study, dimensions, lines, overall, outcomes }) {
  const { wording, options, view, change } = study;
  const axis = medianAxis(lines, overall, study.unit);
  const gravest = outcomes.filter((name) => ["life", "reprieve", "death"].includes(name)).reverse();
  const gravestCounts = (line) =>
    withDetail(gravest.map((name) => number(line.outcomes.get(name) ?? 0)).join(" · "), null, "ratio");
  const columns = [
    [
      "Defendants",
      (line) => withDetail(number(line.defendants), line.flagged > 0 && `${number(line.flagged)} flagged`),
    ],
    [
      "Heaviest part",
      (line) => html`
        <${OutcomeBar} line=${line} outcomes=${outcomes} />
      `,
    ],
    ["In custody", (line) => shareCell(line.inCustody)],
    ["n", (line) => number(line.n)],
    ["Q1", (line) => wording(line.q1)],
    [
      "Median",
      (line) =>
        withDetail(
          html`
            <b>${wording(line.median)}</b>
          `,
          line.n > 0 && (spanWording(line.interval, wording) || "too few"),
        ),
    ],
    ["Q3", (line) => wording(line.q3)],
    [
      "",
      (line) => html`
        <${IntervalBar} line=${line} overall=${overall} axis=${axis} />
      `,
    ],
    [overall.beyondTerms ? "Mean of fixed terms" : "Mean", (line) => wording(line.mean)],
    [`Under ${number(options.threshold)}`, (line) => shareCell(line.under)],
    ...(gravest.length ? [[capitalised(gravest.join(" · ")), gravestCounts]] : []),
  ];
  const cells = (line) =>
    columns.map(
      ([, cell]) => html`
        <td class="figure">${cell(line)}</td>
      `,
    );
  const select = (dimension, group) =>
    dimension === study.period
      ? change(
          withFilter(
            view,
            "judgment_year",
            group ? d3.range(study.years).map((i) => String(Number(group) + i)) : [""],
          ),
        )
      : change(withFilter(view, dimension.name, [group]));
  const row = (line, i) => {
    const continues = dimensions.length > 1 && lines[i - 1]?.groups[0] === line.groups[0];
    const heading = (name, level) => html`
      <th scope="row">
        ${
          !(continues && level === 0) &&
          html`
            <${Button}
              class="link"
              title="Select this group"
              onClick=${() => select(dimensions[level], line.groups[level])}
            >
              ${isolated(name, study.lang)}
            <//>
          `
        }
      </th>
    `;
    return html`
      <tr key=${JSON.stringify(line.groups)} class=${classes(line.isFew && "few", continues && "continues")}>
        ${line.names.map(heading)}${cells(line)}
      </tr>
    `;
  };
  return html`
    <div class="scroll">
      <table>
        <thead>
          <tr>
            ${dimensions.map(
              ({ label }) => html`
                <th scope="col">${isolated(label)}</th>
              `,
            )}
            ${columns.map(
              ([heading]) => html`
                <th scope="col" class="figure">${heading}</th>
              `,
            )}
          </tr>
        </thead>
        <tbody>${lines.map(row)}</tbody>
        <tfoot>
          <tr>
            ${overall.names.map(
              (name) => html`
                <th scope="row">${name}</th>
              `,
            )}${cells(overall)}
          </tr>
        </tfoot>
      </table>
    </div>
    <${Legend} entries=${outcomes.map((name) => OUTCOMES[name])} />
  `;
}
