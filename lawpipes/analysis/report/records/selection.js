// Which rows the figures are about.

import { collator, systemName } from "../shared/wording.js";
import { DIMENSIONS } from "./dimensions.js";
import { hasFailed, isFlagged, rowsOf, stageOf, STAGES, systemOf } from "./documents.js";

/** The judgments of one legal system and instance, which are never pooled. */
export const comparable = (docs, { system, stage }) =>
  docs.filter((doc) => !hasFailed(doc) && systemOf(doc) === system && stageOf(doc) === stage);

/**
 * The rows that pass every filter, and whose number is in `containing` if that is given. A judgment without
 * a record passes the filters on defendants: for all we know, it belongs to the selection.
 */
export function selectedRows(docs, view, containing) {
  const tests = [...view.filters].map(([name, groups]) => {
    const { groupsOf, ofDefendant } = DIMENSIONS.get(name);
    const chosen = new Set(groups);
    return (row) => (ofDefendant && !row.defendant) || groupsOf(row).some((group) => chosen.has(group));
  });
  const judgments = comparable(docs, view).filter((doc) => !containing || containing.has(doc.number));
  return rowsOf(judgments).filter((row) => tests.every((test) => test(row)));
}

export const filtersDefendants = (view) =>
  [...view.filters.keys()].some((name) => DIMENSIONS.get(name).ofDefendant);

/** Those of the selected rows that enter the figures. */
export const countedRows = (rows, view) =>
  rows.filter((row) => row.defendant && !row.doc.copyOf && (view.withFlagged || !isFlagged(row)));

export function withFilter(view, name, groups) {
  const filters = new Map(view.filters).set(name, groups);
  if (!groups.length) filters.delete(name);
  return { filters };
}

/** Unicode's isolates do for plain text what <bdi> does on the page. */
export const inOwnDirection = (text) => `\u2068${text}\u2069`;

/** The selection in words, for the head of each card and each exported chart. */
export function selectionName(view) {
  const filters = [...view.filters].map(([name, groups]) => {
    const { label, nameOf } = DIMENSIONS.get(name);
    return `${inOwnDirection(label)}: ${inOwnDirection(groups.toSorted(collator.compare).map(nameOf).join(", "))}`;
  });
  const words = view.containing.trim() && `Text has ${inOwnDirection(view.containing.trim())}`;
  const flags = !view.withFlagged && "Without flagged records";
  return [systemName(view.system), STAGES[view.stage], ...filters, words, flags].filter(Boolean).join(" · ");
}
