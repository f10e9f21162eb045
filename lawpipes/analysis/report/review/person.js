// One defendant's part of the form.

import { groundDoubts } from "../records/columns.js";
import { evidenceWording, groundName } from "../shared/marks.js";
import { Badge, Button, classes, data, html, isolated, useRef } from "../shared/ui.js";
import { capitalised, inWords, outOf } from "../shared/wording.js";
import { DEFENDANT_FIELDS, GROUND_FIELDS, SENTENCE_FIELDS } from "./fields.js";
import { Fields, Offences } from "./inputs.js";

const hasValue = (field, d) => field.get(d) && String(field.get(d));

/** The names of the fields that are in common use in this legal system. The others are folded away. */
export function usualFields(jurisdiction) {
  const defendants = data.cases
    .filter((doc) => doc.jurisdiction === jurisdiction)
    .flatMap((doc) => doc.defendants);
  const isUsual = ([, field]) => !field.isRare || defendants.some((d) => hasValue(field, d));
  return new Set(
    Object.entries(DEFENDANT_FIELDS)
      .filter(isUsual)
      .map(([name]) => name),
  );
}

/** Each press goes to the next passage that states the ground. */
function GroundChip({ items, pointAt }) {
  const presses = useRef(0);
  return html`
    <${Button}
      class="ground"
      title="Show it in the text"
      onClick=${() => pointAt(items[presses.current++ % items.length])}
    >
      ${groundName(items[0].ground)}${items.length > 1 && ` (${items.length})`}
    <//>
  `;
}

export function Person({ part, settled, position, total, usual, lang, onChange, pointAt }) {
  const { record } = part;
  const isShown = ([name, field]) => usual.has(name) || hasValue(field, record);
  const [sentence, grounds] = [SENTENCE_FIELDS, GROUND_FIELDS].map((fields) => Object.entries(fields));
  const rare = [...sentence, ...grounds].filter((pair) => !isShown(pair));
  const shared = { part, settled, onChange };
  const card = useRef();
  const drop = (i) => {
    onChange({ ...part, dropped: [...(part.dropped ?? []), i] });
    card.current.focus();
  };
  const sentenceChip = ([i, item]) => html`
    <span class="evidence ${item.kind}" key=${i}>
      <${Button} onClick=${() => pointAt(item)}>${evidenceWording(item)}<//>
      <${Button}
        class="drop"
        title="This passage is not the evidence"
        aria-label="Drop the evidence: ${evidenceWording(item)}"
        once
        onClick=${() => drop(i)}
      >
        ×
      <//>
    </span>
  `;
  const passages = d3.groups(settled.record.grounds.evidence, ({ ground }) => ground);
  const title = total > 1 ? `Defendant ${outOf(position + 1, total)}` : "Defendant";
  return html`
    <section
      ref=${card}
      tabindex="-1"
      aria-label=${title}
      class=${classes("person", part.isRemoved && "removed", record.needs_review && "flagged")}
    >
      <div class="card-head">
        <h3>
          ${title} ${isolated(record.name, lang)}
          ${
            record.needs_review &&
            html`
              <${Badge} kind="flagged">Flagged<//>
            `
          }
          ${
            part.isAdded &&
            html`
              <${Badge} kind="draft">Added<//>
            `
          }
        </h3>
        <${Button} class="link" once onClick=${() => onChange({ ...part, isRemoved: !part.isRemoved })}>
          ${part.isRemoved ? "Restore" : "Remove"}
        <//>
      </div>
      ${
        !part.isRemoved &&
        html`
          ${
            record.review_reason &&
            html`
              <p class="notice">${capitalised(record.review_reason)}</p>
            `
          }
          <div class="chips">${settled.evidence.map(sentenceChip)}</div>
          <${Fields} fields=${sentence.filter(isShown)} ...${shared} />
          <${Offences} ...${shared} />
          <h4>Grounds</h4>
          ${groundDoubts(record).map(
            (doubt) => html`
              <p class="notice">${inWords(doubt)}</p>
            `,
          )}
          <div class="chips">
            ${passages.map(
              ([ground, items]) => html`
                <${GroundChip} key=${ground} ...${{ items, pointAt }} />
              `,
            )}
          </div>
          <${Fields} fields=${grounds.filter(isShown)} ...${shared} />
          ${
            rare.length > 0 &&
            html`
              <details>
                <summary>More fields</summary>
                <${Fields} fields=${rare} ...${shared} />
              </details>
            `
          }
        `
      }
    </section>
  `;
}
