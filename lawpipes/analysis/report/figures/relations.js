// The term against its grounds: the size of the offence, the prosecution's request, and the court's range.

import { LIFE_OR_DEATH, positionInRange } from "../records/columns.js";
import { count } from "../records/counting.js";
import { positionGroup, POSITIONS } from "../records/dimensions.js";
import { amountWording, isFixed, LIFE, MEASURES, outcomeOf } from "../records/measures.js";
import { data, Definitions, html, Labelled, Select } from "../shared/ui.js";
import { compact, inWords, number, outOf } from "../shared/wording.js";
import { intervalWording, shareWording } from "./card.js";
import { amountAxis, COLOURS, thinned } from "./charts.js";
import { Scatter } from "./scatter.js";
import { effectiveSize, medianInterval, quantile, rankCorrelation, shareOf } from "./statistics.js";

const TERM = "term, months (square-root scale)";
const SIZES = {
  amount: { label: "Amount", unit: (study) => study.options.currency ?? "" },
  drug_grams: { label: "Drug weight", unit: () => "grams" },
  blood_alcohol: { label: "Blood alcohol", unit: () => "mg in 100 ml" },
};

/** The term that was pronounced. One that is wholly suspended has its length, and its own colour. */
function pointsOf(rows, xOf) {
  const point = (row) => {
    const d = row.defendant;
    const outcome = outcomeOf(d);
    const y = (outcome === "suspended" ? MEASURES.suspended : MEASURES.prison).of(d);
    return { ...row, outcome, x: xOf(d), y };
  };
  return rows.map(point).filter(({ x, y }) => x !== null && y !== null);
}

const months = (value) => amountWording(value) + (isFixed(value) ? " months" : "");
const termWording = ({ y, outcome }) =>
  y ? months(y) + (outcome === "suspended" ? ", suspended" : "") : "no term";
const knownFor = (points, study, what) =>
  `${outOf(points.length, study.counted.length)} defendants have ${what}.`;

function doubtsAbout(points, ground) {
  const doubted = count(points, ({ defendant }) => ground in defendant.grounds.doubts);
  const remedy = "review them, or filter by “Grounds need review”";
  return doubted > 0 && `For ${number(doubted)} of them that figure is in doubt: ${remedy}.`;
}

const Shares = ({ entries }) => html`
  <${Definitions}
    class="in-a-row"
    lines=${entries.map(([label, share]) => [label, ...shareWording(share)])}
  />
`;

export function AgainstSize({ study }) {
  const { counted, view, change } = study;
  const known = (name) => count(counted, (row) => row.defendant.grounds[name] > 0);
  const offered = Object.keys(SIZES).filter((name) => known(name) || name === view.against);
  if (!offered.length) return null;
  const name = offered.includes(view.against) ? view.against : d3.greatest(offered, known);
  const { label } = SIZES[name];
  const unit = SIZES[name].unit(study);
  const points = pointsOf(counted, (d) => d.grounds[name] || null);
  const [least = 1, most = 10] = d3.extent(points, ({ x }) => x);
  const isWide = most / least > 30;
  const scale = isWide
    ? {
        type: "log",
        ticks: thinned(
          d3.range(Math.ceil(Math.log10(least)), Math.log10(most) + 1e-9).map((power) => 10 ** power),
          8,
          1,
        ),
      }
    : { domain: d3.nice(0, most, 5), ticks: 5 };
  const x = {
    heading: name,
    scale: {
      ...scale,
      tickFormat: compact,
      label: `${label.toLowerCase()}, ${unit}${isWide ? " (log scale)" : ""}`,
    },
  };
  const drugKinds = new Set(
    name === "drug_grams"
      ? points.flatMap(({ defendant }) => defendant.grounds.drugs.map(({ kind }) => kind))
      : [],
  );
  const served = points.filter(({ outcome }) => outcome !== "suspended");
  const correlation = rankCorrelation(served);
  const notes = [
    knownFor(points, study, `a known term and ${label.toLowerCase()}`),
    doubtsAbout(points, name),
    drugKinds.size > 1 && "It pools several kinds of drug: add a filter to see one.",
    data.anonymous && "The figures are rounded down to their first digit.",
    correlation &&
      `Rank correlation, without suspended terms: ${number(correlation.rho)} ` +
        `(${intervalWording(correlation.interval, number)}).`,
  ];
  const controls = html`
    <${Labelled} label="Against">
      <${Select}
        name="against"
        choices=${offered.map((size) => [size, SIZES[size].label])}
        value=${name}
        onChoice=${(against) => change({ against })}
      />
    <//>
  `;
  return html`
    <${Scatter}
      id="size"
      title="Term against ${label.toLowerCase()}"
      ...${{ study, points, x, controls }}
      y=${amountAxis(
        points.map(({ y }) => y),
        TERM,
        "sqrt",
      )}
      notes=${notes}
      tell=${(point) => `${number(point.x)} ${unit}, ${termWording(point)}`}
    />
  `;
}

const requestOf = (d) =>
  (d.grounds.requested ?? [null, null]).map((bound) => (bound === LIFE_OR_DEATH ? LIFE : bound));

function againstRequest({ defendant, y, outcome }) {
  const [low, high] = requestOf(defendant);
  const term = Math.min(y, LIFE);
  if (outcome === "suspended") return "Suspended";
  return low !== null && term < low
    ? "Less than asked"
    : high !== null && term > high
      ? "More than asked"
      : "As asked";
}

export function AgainstRequest({ study }) {
  const points = pointsOf(study.counted, (d) => requestOf(d)[1] ?? requestOf(d)[0]);
  if (!points.length) return null;
  const y = amountAxis(
    points.flatMap((point) => [point.x, point.y]),
    TERM,
    "sqrt",
  );
  const x = {
    ...y,
    heading: "requested_months",
    scale: { ...y.scale, label: "request, months" },
  };
  const guides = () =>
    Plot.line(y.scale.domain, { x: Number, y: Number, stroke: COLOURS.marker, strokeDasharray: "4 3" });
  const shares = ["Suspended", "Less than asked", "As asked", "More than asked"].map((label) => [
    label,
    shareOf(points, (point) => againstRequest(point) === label),
  ]);
  const notes = [
    knownFor(points, study, "a known term and request"),
    doubtsAbout(points, "requested"),
    "A request with two bounds is drawn at its high one, and “as asked” is anywhere between them.",
    "On the dashed line, term and request are equal.",
  ];
  const tell = (point) =>
    `${isFixed(point.x) ? months(point.x) : "life or death"} asked, ${termWording(point)} given`;
  return html`
    <${Scatter}
      id="request"
      title="Term against the prosecution’s request"
      ...${{ study, points, x, y, guides, tell, notes }}
    >
      <${Shares} entries=${shares} />
    <//>
  `;
}

const POSITION_LIMITS = [-1, 2];
const POSITION_TICKS = new Map([
  [-1, "−1 or less"],
  [0, "low bound"],
  [0.5, "middle"],
  [1, "high bound"],
  [2, "2 or more"],
]);

export function WithinRange({ study }) {
  // A range is of imprisonment to be served, so here a suspended term is none.
  const points = pointsOf(study.counted, positionInRange).map((point) => ({
    ...point,
    y: point.defendant.prison_months,
  }));
  if (!points.length) return null;
  const scale = {
    domain: POSITION_LIMITS,
    clamp: true,
    ticks: [...POSITION_TICKS.keys()],
    tickFormat: (tick) => POSITION_TICKS.get(tick),
    label: "position in the range",
  };
  const guides = () => Plot.rect([0], { x1: 0, x2: 1, fill: COLOURS.wash, fillOpacity: 0.55 });
  const shares = POSITIONS.map((group) => [
    inWords(group),
    shareOf(points, ({ x }) => positionGroup(x) === group),
  ]);
  const positions = d3.sort(points.map(({ x }) => x));
  const interval = intervalWording(medianInterval(positions, effectiveSize(points)), number);
  const notes = [
    knownFor(points, study, "a known term and one range"),
    doubtsAbout(points, "ranges"),
    "The low bound is 0, and the high one 1.",
    `The median position is ${number(quantile(positions, 0.5))} (${interval}).`,
  ];
  return html`
    <${Scatter}
      id="range"
      title="Position in the court’s range"
      ...${{ study, points, guides, notes }}
      x=${{ heading: "position_in_range", scale }}
      y=${amountAxis(
        points.map(({ y }) => y),
        TERM,
        "sqrt",
      )}
      tell=${({ x, y }) => `${months(y)}, at ${number(x)} of the range`}
    >
      <${Shares} entries=${shares} />
    <//>
  `;
}
