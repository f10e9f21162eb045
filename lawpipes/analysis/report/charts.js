// Drawing. The numbers arrive computed.

const MARGIN = { top: 26, right: 20, bottom: 44, left: 44 };
const TICK_SPACING = 44;

/**
 * `bars` are {count, title, open}. `ticks` and `markers` are {at, label}, where `at` is measured in bars
 * from the left edge.
 */
function columnChart({ width, height, bars, ticks, markers = [], xLabel, yLabel }) {
  const tallest = Math.max(1, ...bars.map((bar) => bar.count));
  const step = roundStep(tallest / 5);
  const levels = Array.from({ length: Math.ceil(tallest / step) + 1 }, (_, i) => i * step);
  const barWidth = Math.min(90, (width - MARGIN.left - MARGIN.right) / bars.length);
  const floor = height - MARGIN.bottom;
  const x = (at) => MARGIN.left + at * barWidth;
  const y = (value) => floor - (value / levels.at(-1)) * (floor - MARGIN.top);
  const text = (left, top, anchor, label) => svg("text", { x: left, y: top, "text-anchor": anchor }, label);
  const everyNth = Math.ceil(TICK_SPACING / barWidth);
  return svg(
    "svg",
    {
      viewBox: `0 0 ${width} ${height}`,
      class: "chart",
      role: "img",
      "aria-label": `${yLabel} by ${xLabel}`,
    },
    levels.map((level) => [
      svg("line", { class: "grid", x1: x(0), x2: width - MARGIN.right, y1: y(level), y2: y(level) }),
      text(x(0) - 8, y(level) + 4, "end", number(level)),
    ]),
    bars.map((bar, i) => {
      const box = { x: x(i + 0.04), y: y(bar.count), width: 0.92 * barWidth, height: floor - y(bar.count) };
      return svg(
        "rect",
        { ...box, class: bar.open ? "open" : "" },
        svg("title", {}, `${bar.title}: ${number(bar.count)}`),
      );
    }),
    ticks.map((tick, i) => i % everyNth === 0 && text(x(tick.at), floor + 17, "middle", tick.label)),
    markers.map(({ at, label }) =>
      svg(
        "g",
        { class: "marker" },
        svg("line", { x1: x(at), x2: x(at), y1: MARGIN.top - 6, y2: floor }),
        text(x(at), MARGIN.top - 12, "start", label),
      ),
    ),
    text((x(0) + x(bars.length)) / 2, height - 6, "middle", xLabel),
    svg(
      "text",
      { transform: `translate(10 ${(MARGIN.top + floor) / 2}) rotate(-90)`, "text-anchor": "middle" },
      yLabel,
    ),
  );
}

const cssShare = (share) => `${100 * Math.min(share, 1)}%`;

/** `entries` are [label, share, className]. */
function shareBars(entries) {
  const cells = entries.map(([label, share, className = ""]) => [
    element("span", { className }, label),
    element("span", { className: "track" }, styled(element("i", { className }), { width: cssShare(share) })),
    element("span", { className: `figure ${className}` }, percent(share)),
  ]);
  return element("div", { className: "shares" }, cells);
}

function outcomeBar({ outcomes, defendants }) {
  const pieces = Object.entries(OUTCOMES).map(([name, { label }]) => {
    const n = outcomes.get(name);
    const piece = element("i", { className: name, title: `${label}: ${n} (${percent(n / defendants)})` });
    return n ? styled(piece, { width: cssShare(n / defendants) }) : null;
  });
  return element("span", { className: "stack" }, pieces);
}

function boxPlot({ q1, median, q3 }, axisEnd) {
  if (median === null) return null;
  const box = styled(element("i"), { left: cssShare(q1 / axisEnd), width: cssShare((q3 - q1) / axisEnd) });
  return element(
    "span",
    { className: "box" },
    box,
    styled(element("b"), { left: cssShare(median / axisEnd) }),
  );
}
