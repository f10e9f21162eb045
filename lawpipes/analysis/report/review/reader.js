// One judgment: its text with the marks in place, and beside it what was found.

import { courtOf } from "../records/dimensions.js";
import { shortName, StateBadge } from "../records/documents.js";
import { hitMarks, patternsOf } from "../search/query.js";
import { JudgmentText, recordMarks } from "../shared/marks.js";
import { contentOf } from "../shared/texts.js";
import {
  Badge,
  Button,
  html,
  isolated,
  joined,
  useAwaited,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../shared/ui.js";
import { inWords, languageTag, outOf, plural } from "../shared/wording.js";
import { aidMarks, Prediction, Summary } from "./aids.js";
import { Remarks, ReviewForm } from "./form.js";
import { isReviewable } from "./records.js";
import { hasDraft, isUnsaved } from "./reviews.js";
import { SaveControls, SaveNotice } from "./saving.js";

/** The court's own words run in their own direction, as one list. */
function Facts({ doc }) {
  const { case_number, date, instance, judges } = doc.case;
  const words = joined(
    [courtOf(doc), case_number, judges?.join(", ")].map(
      (fact) =>
        fact &&
        html`
          <span>${fact}</span>
        `,
    ),
    " · ",
  );
  return joined(
    [date, instance && inWords(instance), words.length > 0 && isolated(words, languageTag(doc))],
    " · ",
  );
}

/**
 * `queue` has the documents' numbers in their order at the time of opening, which reviews do not disturb.
 * `start` is the row that was chosen, and `query` what was searched for.
 */
export function Reader({ docs, queue, start, query, saving, onClose }) {
  const dialog = useRef();
  const sheet = useRef();
  const [position, setPosition] = useState(queue.indexOf(start.doc.number));
  const [pointed, setPointed] = useState({});
  const doc = docs[queue[position]];
  const content = useAwaited(() => contentOf(doc.number), [doc.number]);
  const lang = languageTag(doc);
  const isLast = position === queue.length - 1;
  useLayoutEffect(() => {
    dialog.current.showModal();
    sheet.current.focus();
  }, []);

  const hits = useMemo(() => (content ? hitMarks(content.text, patternsOf(query)) : []), [content]);
  const marks = useMemo(
    () => content && [...hits, ...recordMarks(doc.defendants), ...aidMarks(content)],
    [content, doc.defendants],
  );
  const isStart = doc.number === start.doc.number && start.index > 0;
  const person = isStart
    ? start.index
    : Math.max(
        0,
        doc.defendants.findIndex((d) => d.needs_review),
      );
  const opening = useMemo(() => hits[0] ?? doc.defendants[person]?.punishments[0] ?? marks?.[0], [content]);
  const current = pointed.content === content && content ? pointed.extent : opening;
  const pointAt = (extent) => setPointed({ content, extent: { ...extent } });
  // An order that was not read is most likely at the end.
  useLayoutEffect(() => {
    if (content && !opening)
      sheet.current.scrollTop = doc.status === "unread" ? sheet.current.scrollHeight : 0;
  }, [content]);

  const hit = hits.findIndex(({ start }) => start === current?.start);
  const aids = content && [
    content.key_sentences.length > 0 &&
      html`
        <${Summary} sentences=${content.key_sentences} ...${{ lang, pointAt }} />
      `,
    content.predictions.map(
      (prediction) => html`
        <${Prediction} ...${{ prediction, doc, pointAt }} />
      `,
    ),
  ];
  const close = () => dialog.current.close();
  // The second click of a double click must not work whatever the first has brought under the pointer.
  const clicked = useRef();
  const onClickCapture = (event) => {
    if (event.detail === 1) clicked.current = event.target;
    if (event.detail < 2 || event.target === clicked.current) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    if (!event.repeat) dialog.current.querySelector("form")?.requestSubmit();
  };
  return html`
    <dialog
      id="reader"
      ref=${dialog}
      aria-labelledby="reader-title"
      onClose=${() => onClose(doc)}
      ...${{ onClickCapture, onKeyDown }}
    >
      <header>
        <div class="title">
          <h2 id="reader-title">
            ${isolated(shortName(doc))}
            <${StateBadge} state=${doc.state} />
            ${
              hasDraft(doc) &&
              html`
                <${Badge} kind="draft">Draft<//>
              `
            }
            ${
              isUnsaved(doc) &&
              html`
                <${Badge} kind="flagged">Not in a file yet<//>
              `
            }
          </h2>
          <p class="note" id="reader-facts"><${Facts} doc=${doc} /></p>
        </div>
        <div class="actions">
          <span id="reader-position" role="status">${outOf(position + 1, queue.length)}</span>
          <${Button} name="previous" unavailable=${position === 0} onClick=${() => setPosition(position - 1)}>
            Previous
          <//>
          <${Button} name="next" unavailable=${isLast} onClick=${() => setPosition(position + 1)}>Next<//>
          <${Button} name="close" onClick=${close}>Close<//>
        </div>
      </header>
      <div id="sheet" ref=${sheet} tabindex="0" role="region" aria-label="The judgment’s text">
        ${
          hits.length > 0 &&
          html`
            <div class="actions hits">
              <span>${hit >= 0 ? `Hit ${outOf(hit + 1, hits.length)}` : plural(hits.length, "hit")}</span>
              <${Button} onClick=${() => pointAt(hits[(hit + 1) % hits.length])}>Next hit<//>
            </div>
          `
        }
        ${
          content &&
          html`
            <${JudgmentText} ...${{ content, lang, marks, current }} />
          `
        }
      </div>
      <aside id="findings">
        ${
          isReviewable(doc)
            ? html`
                <${ReviewForm}
                  ...${{ doc, person, pointAt }}
                  isShown=${Boolean(content)}
                  onReviewed=${() => (isLast ? close() : setPosition(position + 1))}
                >
                  ${aids}
                <//>
              `
            : html`
                <div class="sheets">
                  <${Remarks} doc=${doc} />
                  ${aids}
                </div>
              `
        }
      </aside>
      <footer>
        <${SaveControls} saving=${saving}><small>Ctrl+Enter confirms</small><//>
        <${SaveNotice} saving=${saving} />
      </footer>
    </dialog>
  `;
}
