// Draws charts with Observable Plot. A chart is a function from a width to Plot's options.

import "../vendor/d3.js";
import "../vendor/plot.js";
import { isFixed } from "../records/measures.js";
import { html, useLayoutEffect, useRef } from "../shared/ui.js";
import { compact, number } from "../shared/wording.js";

export const COLOURS = {
  main: "#27507a",
  pale: "#8fabc8",
  wash: "#dce6f1",
  marker: "#b4500f",
  text: "#4a525d",
};
export const FONT = 'system-ui, "Segoe UI", "Noto Sans", sans-serif';
const FRAME = { height: 280, marginTop: 32, marginRight: 20, marginBottom: 44, marginLeft: 52 };
const AXIS = { tickSize: 0, tickPadding: 7, labelArrow: "none" };

export function drawn(chart, width) {
  const { x, y, ...options } = chart(width);
  const svg = Plot.plot({
    ...FRAME,
    width,
    x: { ...AXIS, labelAnchor: "center", labelOffset: 39, ...x },
    y: { ...AXIS, grid: true, ...y },
    ...options,
  });
  // The page's policy allows no other style sheet. With attributes, an exported chart needs none.
  svg.querySelector("style").remove();
  d3.select(svg).attr("font-family", FONT).attr("font-size", 12).attr("color", COLOURS.text);
  return svg;
}

/** Draws again when the chart or the room for it changes. */
export function Chart({ chart, label, ...rest }) {
  const box = useRef();
  useLayoutEffect(() => {
    let drawnAt;
    const draw = () => {
      const width = box.current.clientWidth;
      if (width && width !== drawnAt) box.current.replaceChildren(drawn(chart, (drawnAt = width)));
    };
    draw();
    const observer = new ResizeObserver(() => requestAnimationFrame(() => box.current && draw()));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [chart]);
  return html`
    <div ref=${box} class="chart" role="img" aria-label=${label} ...${rest}></div>
  `;
}

const MONTH_TICKS = [0, 3, 12, 24, 36, 60, 120, 180, 240, 360, 480];
const SHORT_MONTH_TICKS = [0, 1, 3, 6, 12, 18, 24, 36, 48, 60];

/** A scale from 0 with room beyond its end for life or death, and where to `place` a value on it. */
export function amountAxis(values, label, type = "linear") {
  const longest = Math.max(1, d3.max(values.filter(isFixed)) ?? 0);
  const [, end] = d3.nice(0, longest, 5);
  const beyond = values.every(isFixed) ? [] : [end * (type === "sqrt" ? 1.3 : 1.2)];
  const months = end > 60 ? MONTH_TICKS : SHORT_MONTH_TICKS;
  const ticks = type === "sqrt" ? months.filter((tick) => tick <= end) : d3.ticks(0, end, 5);
  const tickFormat = (tick) => (tick > end ? "life or\ndeath" : compact(tick));
  return {
    place: (value) => (value === null || isFixed(value) ? value : beyond[0]),
    scale: { type, label, domain: [0, beyond[0] ?? end], ticks: [...ticks, ...beyond], tickFormat },
  };
}

/** For the medians and intervals of groups. On a linear scale, one long term would press the others together. */
export function medianAxis(lines, overall, unit) {
  const values = [overall, ...lines].flatMap((line) => [line.median, ...(line.interval ?? [])]);
  const isSkewed = unit === "months" && d3.max(values) > 5 * overall.median;
  return isSkewed ? amountAxis(values, "months (square-root scale)", "sqrt") : amountAxis(values, unit);
}

export const countAxis = (counts, label) => ({
  label,
  domain: d3.nice(0, Math.max(1, ...counts), 5),
  ticks: d3.ticks(0, d3.nice(0, Math.max(1, ...counts), 5)[1], 5).filter(Number.isInteger),
  tickFormat: (tick) => number(tick),
});

/** Every so many of the ticks, so that each has this much `room`. */
export const thinned = (ticks, width, room) =>
  ticks.filter((_, i) => i % Math.ceil((ticks.length * room) / width) === 0);
