// A chart as a file that stands alone: with its title, its selection and its legend.

import { download } from "../shared/ui.js";
import { COLOURS, drawn, FONT } from "./charts.js";

const WIDTH = 800;
const MARGIN = 20;
const LINE = 18;
const PNG_SCALE = 3;
const LINE_LENGTH = 110; // in Latin letters

/** Breaks a caption between its parts, or else between sentences. */
function lines(text) {
  const wrapped = [""];
  for (const part of text.split(/(?<= · |\. |, )/)) {
    if (wrapped.at(-1) && wrapped.at(-1).length + part.length > LINE_LENGTH) wrapped.push("");
    wrapped[wrapped.length - 1] += part;
  }
  return wrapped;
}

function picture({ chart, title, selection, legend = [], caption = "" }) {
  const svg = d3.create("svg").attr("font-family", FONT).attr("font-size", 12).attr("fill", COLOURS.text);
  svg.append("rect").attr("width", "100%").attr("height", "100%").attr("fill", "white");
  let top = MARGIN / 2;
  const write = (text) =>
    svg
      .append("text")
      .attr("x", MARGIN)
      .attr("y", (top += LINE))
      .text(text);
  write(title).attr("font-size", 16).attr("font-weight", 600).attr("fill", "#1f2630");
  lines(selection).forEach(write);
  const plot = svg
    .append(() => drawn(chart, WIDTH))
    .attr("x", MARGIN)
    .attr("y", (top += LINE / 2));
  top += Number(plot.attr("height"));
  const key = write("");
  for (const { label, colour } of legend) {
    key.append("tspan").attr("fill", colour).text("■ ");
    key.append("tspan").text(`${label}\u2003`);
  }
  lines(caption).forEach(write);
  const [width, height] = [WIDTH + 2 * MARGIN, top + MARGIN];
  svg.attr("width", width).attr("height", height).attr("viewBox", [0, 0, width, height]);
  // XML has no way to write a control character or half of a surrogate pair.
  const source = new XMLSerializer().serializeToString(svg.node()).replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "");
  return { source, width, height };
}

export const downloadSvg = (name, parts) => download(`${name}.svg`, [picture(parts).source], "image/svg+xml");

export async function downloadPng(name, parts) {
  const { source, width, height } = picture(parts);
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: PNG_SCALE * width,
    height: PNG_SCALE * height,
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => download(`${name}.png`, [png], "image/png"));
}
