// A judgment's text with its evidence marked. A mark is {start, end, kind, title}, where `kind` is a CSS class.
// Offsets count code points, as Python's do.

import { classes, html, useLayoutEffect, useMemo, useRef } from "./ui.js";
import { inWords, number } from "./wording.js";

export function evidenceWording({ kind, quantity, unit }) {
  return inWords(kind) + (quantity === null ? "" : ` ${number(quantity)} ${unit}`);
}

const GROUND_NAMES = {
  ranges: "Court’s range",
  requested: "Request",
  requested_range: "Range asked",
  drug_grams: "Drug weight",
};
export const groundName = (ground) => GROUND_NAMES[ground] ?? inWords(ground);

const punishmentMark = (item) => ({
  ...item,
  kind: `evidence ${item.kind}`,
  title: evidenceWording(item),
});
const groundMark = (item) => ({ ...item, kind: "ground", title: groundName(item.ground) });

/** The marks of the sentences, then those of their grounds. */
export const recordMarks = (defendants) => [
  ...defendants.flatMap((defendant) => defendant.punishments.map(punishmentMark)),
  ...defendants.flatMap((defendant) => defendant.grounds.evidence.map(groundMark)),
];

/** Where marks overlap, the earlier gives the colour. The extent `current` stands out, and is scrolled to. */
export function JudgmentText({ content, lang, marks, current }) {
  const article = useRef();
  const pieces = useMemo(() => cutAtMarks(content.text, marks), [content, marks]);
  useLayoutEffect(() => {
    article.current.querySelector(".current")?.scrollIntoView({ block: "center" });
  }, [content, current]);
  const draw = ({ start, words, covering }) => {
    if (!covering.length) return words;
    const isCurrent = current && current.start <= start && start < current.end;
    const title = [...new Set(covering.map((mark) => mark.title))].join("\n");
    return html`
      <mark class=${classes(covering[0].kind, isCurrent && "current")} title=${title}>${words}</mark>
    `;
  };
  return html`
    <article ref=${article} class="judgment" lang=${lang} dir=${content.direction}>
      ${pieces.map(draw)}
    </article>
  `;
}

function cutAtMarks(text, marks) {
  const characters = Array.from(text);
  const edges = [...new Set([0, ...marks.flatMap(({ start, end }) => [start, end])])].sort((a, b) => a - b);
  return edges.map((start, i) => ({
    start,
    words: characters.slice(start, edges[i + 1]).join(""),
    covering: marks.filter((mark) => mark.start <= start && start < mark.end),
  }));
}
