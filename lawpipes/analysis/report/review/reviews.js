// Every review and draft: which one holds for a text, what came before it, and whether a file has it.

import { countBy } from "../records/counting.js";
import { data, useState } from "../shared/ui.js";
import { amended, isReviewable, reviewOf } from "./records.js";
import { keptMap } from "./storage.js";

const MAX_UNDONE = 10;

/** `records` grows when the records or their states change, and `drafts` with each key that is typed. */
const versions = { records: 0, drafts: 0 };
let redraw = () => {};

function changed(what) {
  versions[what] += 1;
  redraw({ ...versions });
}

/** Draws the page again after each change, and gives a number that changes with the records. */
export function useReviews() {
  redraw = useState()[1];
  return versions.records;
}

/** What tells one review of a text from another. */
const stampOf = (review) => (review ? (review.reviewed_at ?? "undated") : null);

/** Each is {reviews, changedAt, saved}: the text's reviews, oldest first, and the stamp of the one in a file. */
const histories = keptMap("review", {
  onChange: () => changed("records"),
  expendable: ({ reviews, saved }) => saved === stampOf(reviews.at(-1)),
});
const drafts = keptMap("draft", { onChange: () => changed("records") });

const reviewable = data.cases.filter(isReviewable);
export const textIds = new Set(reviewable.map((doc) => doc.text_id));
/** Those that `extract --corrections` applied. */
const applied = new Map(
  reviewable
    .filter((doc) => doc.review)
    .map((doc) => [doc.text_id, reviewOf(doc, doc.review, doc, doc.reviewed_at)]),
);

/** What the browser has, unless the report came with a review that is as new. */
function historyOf(id) {
  const [kept, own] = [histories.get(id), applied.get(id)];
  const isCurrent = kept && !(own?.reviewed_at >= kept.changedAt);
  return isCurrent ? kept : { reviews: [], changedAt: own?.reviewed_at ?? "", saved: stampOf(own) };
}

const latest = (id) => historyOf(id).reviews.at(-1) ?? applied.get(id);

/** A review that Undo brought back is dated anew, or the one taken back would beat it from a file. */
export function currentReview(id) {
  const review = latest(id);
  return review?.reviewed_at ? { ...review, reviewed_at: historyOf(id).changedAt } : review;
}

export function reviewed(doc) {
  const review = isReviewable(doc) && historyOf(doc.text_id).reviews.at(-1);
  return review ? amended(doc, review) : doc;
}

export const isUnsaved = (doc) =>
  isReviewable(doc) && historyOf(doc.text_id).saved !== stampOf(latest(doc.text_id));
export const canUndo = (doc) => isReviewable(doc) && historyOf(doc.text_id).reviews.length > 0;

/** Later than the last change, even if that came from a computer whose clock is ahead. */
const now = ({ changedAt }) => new Date(Math.max(Date.now(), (Date.parse(changedAt) || 0) + 1)).toISOString();

function push(id, review, changes) {
  const history = historyOf(id);
  const reviews = [...history.reviews, review].slice(-MAX_UNDONE);
  histories.set(id, { ...history, reviews, changedAt: review.reviewed_at ?? "", ...changes });
}

export function addReview(doc, verdict, findings) {
  push(doc.text_id, reviewOf(doc, verdict, findings, now(historyOf(doc.text_id))));
  drafts.set(doc.text_id, null);
  changed("records");
}

/** Takes back the last review only. */
export function undoReview({ text_id: id }) {
  const history = historyOf(id);
  histories.set(id, { ...history, reviews: history.reviews.slice(0, -1), changedAt: now(history) });
  changed("records");
}

/** Takes each review from a file unless a newer one is here. It counts the "new", "same" and "older". */
export function adopt(reviews) {
  const fate = ({ text, ...review }) => {
    const history = historyOf(review.text_id);
    const time = review.reviewed_at ?? "";
    const isSame = time
      ? time === history.changedAt
      : JSON.stringify(review) === JSON.stringify(currentReview(review.text_id));
    if (isSame) {
      if (history.saved !== stampOf(latest(review.text_id)))
        histories.set(review.text_id, { ...history, saved: stampOf(latest(review.text_id)) });
      return "same";
    }
    if (time < history.changedAt) return "older";
    push(review.text_id, review, { saved: stampOf(review) });
    return "new";
  };
  const fates = countBy(reviews, fate);
  changed("records");
  return fates;
}

/** Gives a function that marks the reviews, as they are now, as being in a file. */
export function markerOfSaved() {
  const stamps = [...textIds].map((id) => [id, stampOf(latest(id))]);
  return () => {
    for (const [id, saved] of stamps)
      if (historyOf(id).saved !== saved) histories.set(id, { ...historyOf(id), saved });
    changed("records");
  };
}

export const draftOf = (doc) => (isReviewable(doc) ? drafts.get(doc.text_id) : undefined);
export const hasDraft = (doc) => Boolean(draftOf(doc));

export function setDraft(doc, draft) {
  const had = hasDraft(doc);
  drafts.set(doc.text_id, draft);
  changed(had === Boolean(draft) ? "drafts" : "records");
}

export const isAnythingKept = () => [...textIds].some((id) => histories.get(id) || drafts.get(id));

export function forgetAll() {
  for (const id of textIds) for (const kept of [histories, drafts]) if (kept.get(id)) kept.set(id, null);
  changed("records");
}
