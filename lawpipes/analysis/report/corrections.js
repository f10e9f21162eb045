// The reader's reviews, and the file that holds them. analysis/corrections.py reads that file.

/** Lines of a corrections file by their `text_id`. They start as those that `extract` applied. */
const reviews = new Map(
  data.cases
    .filter((doc) => doc.review && doc.text_id)
    .map((doc) => [doc.text_id, reviewOf(doc, doc.review, doc.defendants)]),
);
const appliedReviews = new Map(reviews);
const unsaved = new Set();

function reviewOf({ text_id, source, language }, verdict, defendants) {
  const settled = defendants.map((defendant) => ({ ...defendant, needs_review: false, review_reason: null }));
  return { format_version: data.corrections_format, text_id, source, language, verdict, defendants: settled };
}

const isReviewable = (doc) => Boolean(doc.text_id) && !hasFailed(doc);

function reviewed(doc) {
  const review = isReviewable(doc) && reviews.get(doc.text_id);
  if (!review) return doc;
  const { verdict, defendants } = review;
  return {
    ...doc,
    review: verdict,
    defendants,
    status: defendants.length ? "ok" : "no_punishment",
    message: null,
  };
}

/** Without a `review`, go back to the record that the report came with. */
function setReview(doc, review = appliedReviews.get(doc.text_id)) {
  if (review) reviews.set(doc.text_id, review);
  else reviews.delete(doc.text_id);
  unsaved.add(doc.text_id);
  refresh();
}

function drawCorrections(message) {
  const tally =
    reviews.size > 0 && `${number(reviews.size)} reviewed${unsaved.size ? ", not saved yet" : ""}`;
  fill(byId("corrections-status"), message ?? tally);
  byId("save-corrections").disabled = reviews.size === 0 && !unsaved.size;
}

/** Each line carries its text, which makes the file a labelled corpus. */
async function saveCorrections() {
  const numbers = new Map(docs.map((doc) => [doc.text_id, doc.number]));
  const lines = [];
  for (const review of [...reviews.values()]) {
    const { text } = numbers.has(review.text_id) ? await contentOf(numbers.get(review.text_id)) : review;
    lines.push(`${JSON.stringify({ ...review, text })}\n`);
  }
  const href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  element("a", { href, download: "corrections.jsonl" }).click();
  unsaved.clear();
  drawCorrections();
}

/** Go on from a saved file. Its reviews of other texts are kept, so that saving again loses none. */
async function openCorrections(file) {
  let opened;
  try {
    opened = (await file.text())
      .split("\n")
      .filter((line) => line.trim())
      .map(parsedReview);
  } catch {
    drawCorrections(`${file.name} is not a corrections file of format ${data.corrections_format}`);
    return;
  }
  for (const review of opened) if (!unsaved.has(review.text_id)) reviews.set(review.text_id, review);
  refresh();
  const textIds = new Set(docs.map((doc) => doc.text_id));
  const matched = count(opened, (review) => textIds.has(review.text_id));
  drawCorrections(
    `${plural(opened.length, "review")} opened, ${number(matched)} of them of judgments in this report`,
  );
}

function parsedReview(line) {
  const review = JSON.parse(line);
  const isAmount = (value) => value === null || (typeof value === "number" && value >= 0);
  const isSound = (d) =>
    Array.isArray(d.offences) &&
    Array.isArray(d.punishments) &&
    Object.values(MEASURES).every((measure) => isAmount(measure.of(d)));
  const isKnown = review.format_version === data.corrections_format && typeof review.text_id === "string";
  if (!isKnown || !["confirmed", "corrected"].includes(review.verdict) || !review.defendants.every(isSound)) {
    throw new TypeError("not a correction");
  }
  return review;
}
