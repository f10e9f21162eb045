// A card with a point for each defendant, which opens the judgment by a click or by the keyboard.

import { shortName } from "../records/documents.js";
import { amountWording, isFixed, OUTCOMES } from "../records/measures.js";
import {
  classes,
  data,
  html,
  isolated,
  joined,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../shared/ui.js";
import { plural } from "../shared/wording.js";
import { Card } from "./card.js";
import { Chart } from "./charts.js";

const STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 20, PageDown: -20 };
const HINT = "Click a point to read its judgment, or use the arrow keys and Enter.";
const MAX_RADIUS = 10;

/** Defendants at one place share a larger point. */
function merged(points) {
  const places = d3.groups(points, ({ x, y, outcome }) => `${x} ${y} ${outcome}`);
  return d3.sort(
    places.map(([, same]) => ({ ...same[0], rows: same })),
    ({ x }) => x,
    ({ y }) => y,
  );
}

/**
 * `points` are rows with an `x`, a `y` and an `outcome`. The axes `x` and `y` are as `amountAxis` gives them.
 * `guides` gives the marks to draw under the points, and `tell` words a point.
 */
export function Scatter({ id, title, study, points, x, y, guides = () => [], tell, notes, ...rest }) {
  const places = useMemo(() => merged(points), [points]);
  const radius = points.length > 500 ? 2.5 : 3.5;
  const chart = useMemo(
    () => () => ({
      height: 330,
      marginRight: 26,
      marginBottom: 46,
      x: { grid: true, inset: 8, ...x.scale },
      y: { inset: 6, ...y.scale },
      r: { type: "identity" },
      marks: [
        guides(),
        Plot.dot(places, {
          className: "points",
          x: (point) => x.place?.(point.x) ?? point.x,
          y: (point) => y.place(point.y),
          r: ({ rows }) => Math.min(MAX_RADIUS, radius * Math.cbrt(rows.length)),
          fill: ({ outcome }) => OUTCOMES[outcome].colour,
          fillOpacity: 0.6,
          stroke: "white",
          strokeWidth: 0.5,
        }),
      ],
    }),
    [places],
  );
  const kinds = new Set(points.map(({ outcome }) => outcome));
  const legend = Object.keys(OUTCOMES)
    .filter((name) => kinds.has(name))
    .map((name) => OUTCOMES[name]);
  const table = () => [
    ["source", "defendant_number", x.heading, "term_months", "heaviest_part"],
    ...points.map((point) => [
      point.doc.source,
      point.index + 1,
      ...[point.x, point.y].map((value) => (isFixed(value) ? value : amountWording(value))),
      OUTCOMES[point.outcome].label,
    ]),
  ];
  return html`
    <${Card} ...${{ id, title, study, chart, table, legend, notes, ...rest }}>
      <${Points} ...${{ chart, title, places, tell }} open=${!data.anonymous && study.read} />
      ${rest.children}
    <//>
  `;
}

function Points({ chart, title, places, tell, open }) {
  const [chosen, choose] = useState();
  const box = useRef();
  const index = places.indexOf(chosen);
  useLayoutEffect(() => {
    d3.select(box.current)
      .selectAll(".points circle")
      .classed("chosen", (i) => i === index);
  }, [chosen, chart]);
  // Plot leaves each circle's index on it.
  const placeAt = ({ target }) => target.matches(".points circle") && places[d3.select(target).datum()];
  const read = (place) => place && open && open(place.rows, place.rows[0]);
  const onKeyDown = (event) => {
    const isStep = event.key in STEPS && !event.altKey;
    if (isStep) choose(places[Math.max(0, Math.min(places.length - 1, index + STEPS[event.key]))]);
    if (event.key === "Enter") read(places[index]);
    if (isStep || event.key === "Enter") event.preventDefault();
  };
  const who = ({ rows }) =>
    rows.length > 1 ? plural(rows.length, "defendant") : open && isolated(shortName(rows[0].doc));
  return html`
    <div ref=${box} class=${classes("scatter", open && "opens")}>
      <${Chart}
        chart=${chart}
        label="${title}. The arrow keys choose a point."
        role="application"
        tabindex="0"
        onKeyDown=${onKeyDown}
        onPointerOver=${(event) => placeAt(event) && choose(placeAt(event))}
        onClick=${(event) => read(placeAt(event))}
      />
      <p class="readout" aria-live="polite">
        ${index >= 0 ? joined([who(chosen), tell(chosen)], ": ") : open && HINT}
      </p>
    </div>
  `;
}
