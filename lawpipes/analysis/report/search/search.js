// Searches the judgments' texts, a batch at a time, so that the page answers meanwhile.

import { contentOf } from "../shared/texts.js";
import { data, html, useEffect, useMemo, useState } from "../shared/ui.js";
import { patternsOf } from "./query.js";

const BATCH = 100;
const CONTEXT = 70; // characters on each side of a hit
/** So many characters stay unpacked for the next search. */
const MAX_KEPT = 200e6;
const REMEMBERED_SEARCHES = 8;

const unpacked = new Map();
let keptLength = 0;
const finished = new Map();

async function textOf(docNumber) {
  if (unpacked.has(docNumber)) return unpacked.get(docNumber);
  const { text } = await contentOf(docNumber);
  if (keptLength + text.length <= MAX_KEPT && !unpacked.has(docNumber)) {
    keptLength += text.length;
    unpacked.set(docNumber, text);
  }
  return text;
}

/** Which of the patterns the text has, how often, and the words around the first hit of the rarest. */
function hitsIn(text, patterns) {
  const counts = patterns.map((pattern) => text.match(pattern)?.length ?? 0);
  if (!counts.some(Boolean)) return null;
  const rarest = patterns[d3.minIndex(counts, (n) => n || null)];
  const { index, 0: words } = text.matchAll(rarest).next().value;
  const end = index + words.length;
  return {
    counts,
    snippet: [text.slice(Math.max(0, index - CONTEXT), index), words, text.slice(end, end + CONTEXT)],
  };
}

/** Unlike a timer, it is not slowed in a tab that is out of sight. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

async function scan(patterns, job) {
  const hits = new Map();
  for (let first = 0; first < data.cases.length; first += BATCH) {
    const texts = await Promise.all(d3.range(first, Math.min(first + BATCH, data.cases.length)).map(textOf));
    texts.forEach((text, i) => {
      const found = hitsIn(text, patterns);
      if (found) hits.set(first + i, found);
    });
    await nextTask();
    if (job.isDropped) return null;
    job.report(first + texts.length);
  }
  const found = new Set(
    [...hits].filter(([, { counts }]) => counts.every(Boolean)).map(([docNumber]) => docNumber),
  );
  return { hits, found };
}

/**
 * {patterns, hits, found, isBusy, done}: by document number, the `hits` of any pattern, and the set of those
 * in which all are `found`. Both are absent for an empty query, and while it `isBusy`.
 */
export function useTextSearch(query) {
  const patterns = useMemo(() => patternsOf(query), [query]);
  const [progress, setProgress] = useState({});
  const isBusy = patterns.length > 0 && !finished.has(query);
  useEffect(() => {
    if (!isBusy) return;
    const job = { isDropped: false, report: (done) => setProgress({ query, done }) };
    scan(patterns, job).then((result) => {
      if (!result) return;
      if (finished.size >= REMEMBERED_SEARCHES) finished.delete(finished.keys().next().value);
      finished.set(query, result);
      setProgress({});
    });
    return () => (job.isDropped = true);
  }, [query, isBusy]);
  return { patterns, isBusy, done: progress.query === query ? progress.done : 0, ...finished.get(query) };
}

export const SearchProgress = ({ search }) => html`
  <p class="card" id="searching">
    <progress max=${data.cases.length} value=${search.done}></progress>
    Searching the texts…
  </p>
`;
