// A review, which is a line of a corrections file less its text. analysis/corrections.py reads those files.

import { hasFailed } from "../records/documents.js";
import { data } from "../shared/ui.js";

export const isReviewable = (doc) => Boolean(doc.text_id) && !hasFailed(doc);

/** Without a time it is of format 1, which says nothing of the grounds and the case. */
export function reviewOf({ text_id, source, language }, verdict, findings, reviewed_at) {
  const defendants = findings.defendants.map((d) => ({ ...d, needs_review: false, review_reason: null }));
  const review = { format_version: 1, text_id, source, language, verdict };
  if (!reviewed_at) {
    const early = (d) =>
      Object.fromEntries(Object.entries(d).filter(([name]) => !data.not_in_format_1.includes(name)));
    return { ...review, defendants: defendants.map(early) };
  }
  return {
    ...review,
    format_version: data.corrections_format,
    reviewed_at,
    case: findings.case,
    no_punishment_reason: defendants.length ? null : findings.no_punishment_reason,
    defendants: defendants.map((d) => ({ ...d, grounds: { ...d.grounds, doubts: {} } })),
  };
}

/** The document as the review leaves it. */
export function amended(doc, review) {
  const isEarly = review.format_version === 1;
  const blank = data.blank_defendant;
  const defendants = review.defendants.map((d) => ({
    ...blank,
    ...d,
    needs_review: false,
    review_reason: null,
    grounds: { ...blank.grounds, ...d.grounds },
    ...(isEarly && readBesides(d, doc.defendants, review.defendants.length)),
  }));
  return {
    ...doc,
    review: review.verdict,
    status: defendants.length ? "ok" : "no_punishment",
    message: null,
    flagged: false,
    no_punishment_reason: defendants.length ? null : ((isEarly ? doc : review).no_punishment_reason ?? null),
    case: isEarly ? doc.case : { ...data.blank_case, ...review.case },
    defendants,
  };
}

/** What format 1 lacks, from our own record of that person; as `_completed` in corrections.py. */
function readBesides(reviewed, read, reviewedCount) {
  const sharesEvidence = (other) =>
    other.punishments.some((a) => reviewed.punishments?.some((b) => a.start < b.end && b.start < a.end));
  const signs = [
    (other) => other.name && other.name === reviewed.name,
    () => read.length === 1 && reviewedCount === 1,
    (other) => !(other.name && reviewed.name) && sharesEvidence(other),
  ];
  const [same] = signs.map((sign) => read.filter(sign)).find((found) => found.length === 1) ?? [];
  return same && Object.fromEntries(data.not_in_format_1.map((name) => [name, same[name]]));
}
