// A judgment's summary and predictions, in a lawyer's words.

import { Button, classes, data, Definitions, html, isolated } from "../shared/ui.js";
import { capitalised, languageTag, number, percent, plural, systemName } from "../shared/wording.js";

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
const LEAST_SHOWN_CHANCE = 0.005;

export function Summary({ sentences, lang, pointAt }) {
  const entry = (sentence) => html`
    <li>
      <${Button} class="quote" onClick=${() => pointAt(sentence)}>
        <span lang=${lang}>${sentence.text}</span>
        <small>${sentence.by_court && "Marked by the court itself"}</small>
      <//>
    </li>
  `;
  return html`
    <section class="summary">
      <h3>Summary</h3>
      <p class="note">
        The judgment’s own sentences: those most like the ones that a court underlines as its ruling.
      </p>
      <ol>
        ${sentences.map(entry)}
      </ol>
    </section>
  `;
}

/** `entries` are [label, chance, isChosen]. */
function Chances({ title, entries: all }) {
  const entries = all.filter(([, chance, isChosen]) => chance >= LEAST_SHOWN_CHANCE || isChosen);
  const line = ([label, chance, isChosen]) => {
    const chosen = isChosen && "chosen";
    return html`
      <span class=${classes(chosen)}>${label}</span>
      <span class=${classes("track", chosen)}><i style=${{ width: `${100 * chance}%` }}></i></span>
      <span class=${classes("figure", chosen)}>${percent(chance)}</span>
    `;
  };
  return (
    entries.length > 0 &&
    html`
      <h4>${title}</h4>
      <div class="shares">${entries.map(line)}</div>
    `
  );
}

/** Life or death is null. */
const term = (months) => (months === null ? "life or death" : plural(Math.round(10 * months) / 10, "month"));

function span([low, high]) {
  if (low === high) return term(low);
  return low === 0 ? `up to ${term(high)}` : `${high === null ? term(low) : number(low, 1)} to ${term(high)}`;
}

export function Prediction({ prediction: p, doc, pointAt }) {
  const lang = languageTag(doc);
  const charges = Object.entries(p.charge_probabilities).map(([name, chance]) => [
    isolated(name, lang),
    chance,
    p.charges.includes(name),
  ]);
  const terms = p.term_probabilities.map((chance, i) => [TERM_CLASSES[i], chance, i === p.term_class]);
  const besides = [
    ["A suspended term", p.suspension_probability],
    ["A fine", p.fine_probability],
  ].filter(([, chance]) => typeof chance === "number");
  const law = `${p.articles.length > 1 ? "Articles" : "Article"} ${p.articles.join(", ")} of the Criminal Law`;
  const mitigation =
    p.mitigated_by?.length > 0 && `Less is allowed for: ${p.mitigated_by.join(", ").replaceAll("_", " ")}.`;
  const facts = [
    ["Likely term", term(p.months), p.months_interval && `${span(p.months_interval)} in four cases of five`],
    ["Likely fine", p.fine > 0 && `${number(p.fine, 0)} ${data.systems[doc.jurisdiction]?.currency ?? ""}`],
    ["Gravity", { true: "a serious case", false: "a less serious case" }[p.serious]],
    ["Likely charge", isolated(p.charges_as_worded.join(", "), lang)],
    ["Law", law + (doc.jurisdiction ? ` (${systemName(doc.jurisdiction)})` : "")],
    [
      "Statutory range",
      span(p.statutory_range),
      [p.provision, p.range_basis, mitigation].filter(Boolean).map(
        (line) => html`
          <span>${capitalised(line)}</span>
        `,
      ),
    ],
  ].filter(([, value]) => value);
  const passage = ([start, end], i) => html`
    <${Button} class="passage" onClick=${() => pointAt({ start, end })}>Passage ${i + 1}<//>
  `;
  return html`
    <section class=${classes("prediction", p.unfamiliar && "unfamiliar")}>
      <h3>Prediction${p.defendant && [" for ", isolated(p.defendant, lang)]}</h3>
      <p class="note">
        What similar facts led to in past cases. It is not the court’s sentence, and is in none of the
        figures.
      </p>
      ${
        p.unfamiliar &&
        html`
          <p class="notice">
            Don’t rely on it: ${p.unfamiliar_reason ?? "these facts are unlike those that the model knows"}.
          </p>
        `
      }
      <${Chances} title="Chance of each charge" entries=${charges} />
      <${Chances} title="Chance of each term" entries=${terms} />
      <${Chances} title="Chance of" entries=${besides} />
      <${Definitions} lines=${facts} />
      ${
        p.evidence.length > 0 &&
        html`
          <h4>The facts that weighed most</h4>
          <div class="chips">${p.evidence.map(passage)}</div>
        `
      }
    </section>
  `;
}

export const aidMarks = ({ key_sentences, predictions }) => [
  ...key_sentences.map((sentence) => ({ ...sentence, kind: "key", title: "In the summary" })),
  ...predictions.flatMap(({ evidence }) =>
    evidence.map(([start, end]) => ({ start, end, kind: "passage", title: "Weighs on the prediction" })),
  ),
];
