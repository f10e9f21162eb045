// One judgment: its text with the marks in place, and beside it what was found.

const RIGHT_TO_LEFT = ["he", "ar"];
// The classes of Prediction.term_class.
const TERM_CLASSES = [
  "Life or death",
  "Over 10 years",
  "7 to 10 years",
  "5 to 7 years",
  "3 to 5 years",
  "2 to 3 years",
  "1 to 2 years",
  "9 to 12 months",
  "6 to 9 months",
  "Up to 6 months",
  "No term",
];

const pageLoaded = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** Unpack what texts.py packed. */
async function contentOf(docNumber) {
  await pageLoaded;
  const bytes = Uint8Array.from(atob(byId(`text-${docNumber}`).textContent), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** `queue` has the documents in the table's order at the time of opening, which reviews do not disturb. */
const reading = { queue: [], position: 0, form: null, turn: 0 };

function openReader(queue, docNumber) {
  reading.queue = queue;
  readAt(queue.indexOf(docNumber));
}

const mayLeave = () =>
  !reading.form?.isChanged() || confirm("Leave without keeping your changes to this record?");

function closeReader() {
  reading.turn += 1;
  reading.form = null;
  byId("reader").close();
}

async function readAt(position) {
  const turn = ++reading.turn;
  const docNumber = reading.queue[position];
  // The last document's form must not be submitted once more while this one unpacks.
  byId("findings").inert = true;
  const content = await contentOf(docNumber);
  if (turn !== reading.turn) return;
  const doc = docs[docNumber];
  const isLast = position === reading.queue.length - 1;
  const goOn = () => (isLast ? closeReader() : readAt(position + 1));
  reading.form = isReviewable(doc) ? reviewForm(doc, goOn, () => readAt(position)) : null;

  const facts = [
    doc.court,
    doc.case_number,
    doc.date,
    doc.instance && inWords(doc.instance),
    doc.judges?.join(", "),
  ];
  fill(byId("reader-title"), isolated(shortName(doc)), " ", stateBadge(doc));
  fill(
    byId("reader-facts"),
    joined(
      facts.map((fact) => isolated(fact, doc.language)),
      " · ",
    ),
  );
  fill(byId("reader-position"), `${number(position + 1)} of ${number(reading.queue.length)}`);
  const step = (by) => () => mayLeave() && readAt(position + by);
  Object.assign(byId("previous-case"), { disabled: position === 0, onclick: step(-1) });
  Object.assign(byId("next-case"), { disabled: isLast, onclick: step(1) });

  const dir = RIGHT_TO_LEFT.includes(doc.language) ? "rtl" : "ltr";
  fill(
    Object.assign(byId("judgment"), { lang: doc.language ?? "", dir }),
    marked(content.text, marksOf(doc, content)),
  );
  fill(
    Object.assign(byId("findings"), { inert: false }),
    remarks(doc).map((remark) => element("p", { className: "notice" }, capitalised(remark))),
    reading.form?.node,
    content.key_sentences.length > 0 && summaryCard(content.key_sentences, doc.language),
    content.predictions.map((prediction) => predictionCard(prediction, doc.language)),
  );
  if (!byId("reader").open) byId("reader").showModal();
  byId("findings").scrollTop = byId("sheet").scrollTop = 0;
  const firstMark = byId("judgment").querySelector(".evidence") ?? byId("judgment").querySelector("mark");
  if (firstMark) firstMark.scrollIntoView({ block: "center" });
  else if (doc.status === "unread") byId("sheet").scrollTop = byId("sheet").scrollHeight;
}

/** Where marks overlap, the earlier in this list gives the colour. */
function marksOf(doc, { key_sentences, predictions }) {
  const items = doc.defendants.flatMap((defendant) => defendant.punishments);
  const passages = predictions.flatMap((prediction) => prediction.evidence);
  return [
    ...items.map((item) => ({ ...item, className: `evidence ${item.kind}`, title: itemWording(item) })),
    ...key_sentences.map((sentence) => ({ ...sentence, className: "key", title: "Key sentence" })),
    ...passages.map(([start, end]) => ({
      start,
      end,
      className: "passage",
      title: "Weighs on the prediction",
    })),
  ];
}

function marked(text, marks) {
  const characters = Array.from(text); // offsets count code points, as Python's do
  const edges = new Set([0, characters.length, ...marks.flatMap(({ start, end }) => [start, end])]);
  return [...edges]
    .sort((a, b) => a - b)
    .map((start, i, all) => {
      const piece = characters.slice(start, all[i + 1]).join("");
      const covering = marks.filter((mark) => mark.start <= start && start < mark.end);
      if (!covering.length) return piece;
      const title = [...new Set(covering.map((mark) => mark.title))].join("\n");
      return element("mark", { className: covering[0].className, title, offset: start }, piece);
    });
}

function pointAt({ start, end }) {
  const pieces = [...byId("judgment").querySelectorAll("mark")];
  for (const piece of pieces) piece.classList.toggle("current", start <= piece.offset && piece.offset < end);
  byId("judgment").querySelector(".current")?.scrollIntoView({ block: "center" });
}

const itemWording = ({ kind, quantity, unit }) =>
  inWords(kind) + (quantity === null ? "" : ` ${number(quantity)} ${unit}`);
const evidenceChip = (item) => button(itemWording(item), () => pointAt(item), `evidence ${item.kind}`);

function summaryCard(sentences, lang) {
  const entry = (sentence) => {
    const weight = sentence.by_court ? "marked by the court" : `importance ${number(sentence.importance)}`;
    const content = [element("span", { lang }, sentence.text), element("small", {}, weight)];
    return element(
      "li",
      {},
      button(content, () => pointAt(sentence), "quote"),
    );
  };
  return element(
    "section",
    { className: "summary" },
    element("h3", {}, "Summary"),
    element("ol", {}, sentences.map(entry)),
  );
}

function predictionCard(prediction, lang) {
  const term = (months) =>
    months === null ? "life or death" : plural(Math.round(10 * months) / 10, "month");
  const [lowest, highest] = prediction.statutory_range;
  const facts = [
    ["Charges", isolated(prediction.charges_as_worded.join(", "), lang)],
    ["Articles", prediction.articles.join(", ")],
    ["Seriousness", { true: "serious", false: "less serious" }[prediction.serious]],
    [
      "Statutory range",
      lowest === highest
        ? term(lowest)
        : `${number(lowest)} ${highest === null ? "months " : ""}to ${term(highest)}`,
    ],
    ["Predicted term", term(prediction.months)],
  ].filter(([, value]) => value);
  const overTerms = (title, shares) =>
    shares && [
      element("h4", {}, title),
      shareBars(
        shares.map((share, i) => [TERM_CLASSES[i], share, i === prediction.term_class ? "chosen" : ""]),
      ),
    ];
  const charges = Object.entries(prediction.charge_probabilities).map(([name, share]) => [
    isolated(name, lang),
    share,
  ]);
  const passage = ([start, end], i) => button(`Passage ${i + 1}`, () => pointAt({ start, end }), "passage");
  return element(
    "section",
    { className: "prediction" },
    element("h3", {}, "Prediction", prediction.defendant && [" for ", isolated(prediction.defendant, lang)]),
    note(
      "What similar facts led to in past cases. It is not the court’s sentence, and is in none of the figures.",
    ),
    prediction.unfamiliar &&
      element("p", { className: "notice" }, "These facts are unlike those that the model knows."),
    element(
      "dl",
      {},
      facts.map(([name, value]) => element("div", {}, element("dt", {}, name), element("dd", {}, value))),
    ),
    element("div", { className: "chips" }, prediction.evidence.map(passage)),
    element("h4", {}, "Probability of each charge"),
    shareBars(charges),
    overTerms("Term attention", prediction.term_attention),
    overTerms("Probability of each term", prediction.term_probabilities),
  );
}
