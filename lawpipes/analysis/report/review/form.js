// The form on which a reader confirms or corrects a judgment's records. Each key goes into the draft at once.

import { remarksOn } from "../records/documents.js";
import {
  Button,
  classes,
  data,
  html,
  isolated,
  useFocusAfter,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "../shared/ui.js";
import { capitalised, languageTag, plural } from "../shared/wording.js";
import { addedPerson, freshDraft, isTouched, settled } from "./draft.js";
import { CASE_FIELDS, REASON_FIELDS } from "./fields.js";
import { Fields } from "./inputs.js";
import { Person, usualFields } from "./person.js";
import { addReview, canUndo, draftOf, hasDraft, setDraft, undoReview } from "./reviews.js";

export const Remarks = ({ doc }) =>
  remarksOn(doc).map(
    (remark) => html`
      <p class="notice">${capitalised(remark)}</p>
    `,
  );

/** The spellings that the report already has, for the court's fields. */
function Suggestions({ jurisdiction }) {
  const cases = data.cases.filter((doc) => doc.jurisdiction === jurisdiction).map((doc) => doc.case);
  return Object.values(CASE_FIELDS)
    .filter(({ suggests }) => suggests)
    .map(({ suggests }) => {
      const values = d3.sort(new Set(cases.map((record) => record[suggests]).filter(Boolean)));
      return html`
        <datalist id=${suggests}>
          ${values.map(
            (value) => html`
              <option value=${value} />
            `,
          )}
        </datalist>
      `;
    });
}

/** `person` is the defendant to start at. Nothing is stored until the text `isShown`. */
export function ReviewForm({ doc, person, isShown, pointAt, onReviewed, children }) {
  const form = useRef();
  const [refusedId, setRefusedId] = useState(null);
  const usual = useMemo(() => usualFields(doc.jurisdiction), [doc.jurisdiction]);
  const suggestions = useMemo(
    () => html`
      <${Suggestions} jurisdiction=${doc.jurisdiction} />
    `,
    [doc.jurisdiction],
  );
  // Read anew at each event, since two keys may come before the page is drawn again.
  const present = () => draftOf(doc) ?? freshDraft(doc);
  const draft = present();
  const result = settled(draft, doc);
  const lang = languageTag(doc);
  const update = (changes) => {
    const next = { ...present(), ...changes };
    setDraft(doc, isTouched(next) ? next : null);
  };
  const cardOf = (i) => form.current.querySelectorAll(".person")[i];
  useLayoutEffect(() => {
    form.current.querySelector(".sheets").scrollTop = 0;
    if (person > 0) cardOf(person)?.scrollIntoView();
  }, [doc.number, isShown]);

  const focusAdded = useFocusAfter((i) => {
    cardOf(i).scrollIntoView();
    return cardOf(i).querySelector("input");
  });
  const focusFault = useFocusAfter(() => {
    const control = form.current.querySelector("[aria-invalid=true], .doubt.open input");
    control?.closest("details")?.setAttribute("open", "");
    control?.scrollIntoView({ block: "center" });
    return control;
  });
  const focusSubmit = () => form.current.querySelector("[type=submit]").focus();

  function onSubmit(event) {
    event.preventDefault();
    if (!isShown) return;
    const { isReady, isChanged, findings } = settled(present(), doc);
    setRefusedId(isReady ? null : doc.text_id);
    if (!isReady) return focusFault();
    // Saying that an unread judgment imposes nothing changes its status, though no record.
    const isCorrection = isChanged || doc.status === "unread" || doc.review === "corrected";
    addReview(doc, isCorrection ? "corrected" : "confirmed", findings);
    // Left in a field, the next keys would go into the next judgment.
    if (document.activeElement.closest(".sheets")) focusSubmit();
    onReviewed();
  }

  const add = () => {
    update({ people: [...draft.people, addedPerson(data.systems[doc.jurisdiction]?.currency ?? null)] });
    focusAdded(draft.people.length);
  };
  const goTo = (i) => {
    cardOf(i).focus();
    cardOf(i).scrollIntoView();
    if (draft.people[i].record.punishments.length) pointAt(draft.people[i].record.punishments[0]);
  };
  const jump = ({ record, isRemoved }, i) => html`
    <${Button}
      class=${classes(record.needs_review && "flagged", isRemoved && "removed")}
      onClick=${() => goTo(i)}
    >
      ${i + 1} ${isolated(record.name, lang)}${record.needs_review && " ⚑ flagged"}
    <//>
  `;
  const wholeFields = (name, fields) => html`
    <${Fields}
      fields=${Object.entries(fields)}
      part=${draft[name]}
      settled=${result[name]}
      onChange=${(part) => update({ [name]: part })}
    />
  `;
  const isRefused = refusedId === doc.text_id && !result.isReady;
  const nobody = result.findings.defendants.length === 0;
  // Neither a held Enter nor the second click of a double click may confirm the next judgment unseen.
  const onKeyDown = (event) => event.key === "Enter" && event.repeat && event.preventDefault();
  const onClick = (event) => event.detail > 1 && event.preventDefault();
  return html`
    <form ref=${form} class=${classes(isRefused && "refused")} ...${{ onSubmit, onKeyDown }} novalidate>
      ${
        draft.people.length > 1 &&
        html`
          <div class="people">
            <b>${plural(draft.people.length, "defendant")}</b>
            ${draft.people.map(jump)}
          </div>
        `
      }
      <div class="sheets">
        <${Remarks} doc=${doc} />
        ${draft.people.map(
          (part, i) => html`
            <${Person}
              key=${i}
              ...${{ part, usual, lang, pointAt }}
              settled=${result.people[i]}
              position=${i}
              total=${draft.people.length}
              onChange=${(changed) => update({ people: present().people.with(i, changed) })}
            />
          `,
        )}
        ${!draft.people.length && children}
        ${
          nobody &&
          html`
            <section>
              <h3>No punishment</h3>
              ${wholeFields("reason", REASON_FIELDS)}
            </section>
          `
        }
        <section>
          <h3>Court and date</h3>
          ${wholeFields("case", CASE_FIELDS)}${suggestions}
        </section>
        ${draft.people.length > 0 && children}
      </div>
      <div class="actions">
        ${
          isRefused &&
          html`
            <p class="fault" role="alert">Nothing is stored yet: see the marked field.</p>
          `
        }
        <button
          type="submit"
          class="primary"
          title="Ctrl+Enter"
          aria-keyshortcuts="Control+Enter"
          onClick=${onClick}
        >
          ${result.isChanged || !result.isReady ? "Correct" : "Confirm"}${nobody && ": no punishment"}
        </button>
        <${Button} once onClick=${add}>Add a defendant<//>
        ${
          hasDraft(doc) &&
          html`
            <${Button} once onClick=${() => [setDraft(doc, null), focusSubmit()]}>Discard draft<//>
          `
        }
        ${
          canUndo(doc) &&
          !hasDraft(doc) &&
          html`
            <${Button} once onClick=${() => [undoReview(doc), focusSubmit()]}>Undo last review<//>
          `
        }
      </div>
    </form>
  `;
}
