// Saving and opening corrections files, and showing what no file has yet.

import { contentOf } from "../shared/texts.js";
import { Button, classes, data, download, html, joined, useMemo, useState } from "../shared/ui.js";
import { number, plural } from "../shared/wording.js";
import { parsedReview } from "./lines.js";
import { adopt, currentReview, hasDraft, isUnsaved, markerOfSaved, textIds } from "./reviews.js";
import { hasMadeRoom, isAllKept } from "./storage.js";

/** Opened reviews of texts that are not in this report. They are saved again, so that the new file loses none. */
const foreign = new Map();

/** Each line carries its text, which makes the file a labelled corpus. The time in its name overwrites nothing. */
async function downloadCorrections(docs) {
  const reviews = [...textIds].map(currentReview).filter(Boolean);
  const numbers = new Map(docs.map((doc) => [doc.text_id, doc.number]));
  const lines = [...foreign.values()];
  for (const review of reviews)
    lines.push({ ...review, text: (await contentOf(numbers.get(review.text_id))).text });
  const name = `corrections-${d3.timeFormat("%Y-%m-%d-%H%M%S")(new Date())}.jsonl`;
  download(
    name,
    lines.map((line) => `${JSON.stringify(line)}\n`),
    "application/jsonl",
  );
  return name;
}

/** Says what became of the file's reviews. A file with a bad line changes nothing. */
async function openCorrections(file) {
  const reviews = [];
  for (const [i, line] of (await file.text()).split("\n").entries()) {
    try {
      if (line.trim()) reviews.push(parsedReview(line));
    } catch {
      const formats = `format 1 or ${data.corrections_format}`;
      return `Nothing was opened: line ${i + 1} of ${file.name} is not a review of ${formats}.`;
    }
  }
  const others = reviews.filter((review) => !textIds.has(review.text_id));
  for (const review of others) {
    if ((review.reviewed_at ?? "") >= (foreign.get(review.text_id)?.reviewed_at ?? ""))
      foreign.set(review.text_id, review);
  }
  const fates = adopt(reviews.filter((review) => textIds.has(review.text_id)));
  const parts = [
    [fates.get("new"), "applied"],
    [fates.get("same"), "here already"],
    [fates.get("older"), "not applied, as a newer one is here"],
    [others.length, "of other judgments"],
  ].filter(([n]) => n);
  const details = parts.map(([n, fate]) => `${number(n)} ${fate}`).join("; ");
  return `${file.name} has ${plural(reviews.length, "review")}${details && ": "}${details}.`;
}

/** What the masthead and the reader both show and do. */
export function useSaving(docs) {
  const [notice, setNotice] = useState(null);
  const tally = useMemo(() => {
    const texts = (applies) => new Set(docs.filter(applies).map((doc) => doc.text_id)).size;
    return { reviews: texts((doc) => doc.review), unsaved: texts(isUnsaved), drafts: texts(hasDraft) };
  }, [docs]);
  // A private window forgets all when it closes.
  window.onbeforeunload = (event) => {
    if (tally.unsaved || !isAllKept()) event.preventDefault();
  };
  const save = async () => {
    const markSaved = markerOfSaved();
    setNotice({ downloaded: await downloadCorrections(docs), markSaved });
  };
  const open = () => {
    const onchange = async ({ target }) => setNotice({ message: await openCorrections(target.files[0]) });
    Object.assign(document.createElement("input"), { type: "file", accept: ".jsonl", onchange }).click();
  };
  return { ...tally, notice, save, open, dismiss: () => setNotice(null) };
}

export function SaveControls({ saving, children }) {
  const { reviews, unsaved, drafts } = saving;
  const parts = [
    unsaved
      ? html`
          <b>${plural(unsaved, "review")} not saved to a file</b>
        `
      : reviews && `${plural(reviews, "review")}, saved`,
    drafts &&
      html`
        <b>${plural(drafts, "draft")} to confirm</b>
      `,
  ];
  return html`
    <div class="actions saving">
      <span class="save-status" role="status">${joined(parts, " · ")}</span>
      ${children}
      <${Button}
        name="save"
        class=${classes(unsaved && "primary")}
        unavailable=${!reviews && !unsaved}
        once
        onClick=${saving.save}
      >
        Save corrections
      <//>
    </div>
  `;
}

const CANNOT_KEEP =
  "This browser cannot keep your work. Save corrections before you reload or close the page.";
const OUT_OF_ROOM =
  "This browser is out of room, and keeps only what is in no file. Next time, open your last file too.";

/** No browser tells a page whether a download worked, so only the reader or the file itself can. */
export function SaveNotice({ saving: { notice, open, dismiss } }) {
  const done = (event) => {
    (event.target.closest("dialog") ?? document).querySelector("[name=save]").focus();
    dismiss();
  };
  const arrived = (event) => {
    notice.markSaved();
    done(event);
  };
  const question =
    notice?.downloaded &&
    html`
      <span>
        Did your browser save ${notice.downloaded}? Until you say so, the reviews count as not saved.
      </span>
      <${Button} onClick=${arrived}>Yes, it is saved<//>
      <${Button} onClick=${(event) => [done(event), open()]}>Check the file…<//>
      <${Button} onClick=${done}>No<//>
    `;
  return html`
    <div class="save-notice" role="alert">
      ${
        !isAllKept() &&
        html`
          <p class="notice">${CANNOT_KEEP}</p>
        `
      }
      ${
        hasMadeRoom() &&
        html`
          <p class="notice">${OUT_OF_ROOM}</p>
        `
      }
      ${
        notice &&
        html`
          <div class="notice actions">
            ${
              question ||
              html`
                <span>${notice.message}</span>
                <${Button} onClick=${done}>Close<//>
              `
            }
          </div>
        `
      }
    </div>
  `;
}
