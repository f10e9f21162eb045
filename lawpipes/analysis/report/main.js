// The report's frame: the masthead, the two tabs, and the reader over them.

import "./vendor/d3.js";
import { useView } from "./address.js";
import { Figures } from "./figures/figures.js";
import { withSelection } from "./figures/selector.js";
import { Listing } from "./listing/listing.js";
import { hasSentences } from "./listing/table-columns.js";
import { count } from "./records/counting.js";
import { docsOf, hasFailed, withCopiesMarked } from "./records/documents.js";
import { Reader } from "./review/reader.js";
import { forgetAll, isAnythingKept, reviewed, useReviews } from "./review/reviews.js";
import { SaveControls, SaveNotice, useSaving } from "./review/saving.js";
import { Badge, Button, data, html, show, useFocusAfter, useMemo, useRef, useState } from "./shared/ui.js";
import { number, plural } from "./shared/wording.js";

const hasFigures = !data.cases.every(hasFailed);
const usualTab = hasSentences || (data.anonymous && hasFigures) ? "figures" : "table";

function Masthead({ docs, tab, change, saving }) {
  const flagged = count(docs, (doc) => doc.flagged);
  const tallies = [
    plural(docs.length, "document"),
    `${number(count(docs, hasFailed))} failed`,
    plural(
      count(docs, (doc) => doc.copyOf),
      "copy",
      "copies",
    ),
    `${number(flagged)} flagged`,
    `${number(count(docs, (doc) => doc.review))} reviewed`,
  ];
  const tabButton = (name, ...label) => html`
    <${Button} id="${name}-tab" aria-current=${tab === name} onClick=${() => change({ tab: name })}>
      ${label}
    <//>
  `;
  return html`
    <header class="masthead">
      <div>
        <h1>Sentencing report</h1>
        <p id="collection">${tallies.join(" · ")}</p>
      </div>
      ${
        !data.anonymous &&
        hasFigures &&
        html`
          <${SaveControls} saving=${saving}>
            <${Button} name="open" onClick=${saving.open}>Open corrections…<//>
          <//>
          <${SaveNotice} saving=${saving} />
          <nav>
            ${tabButton("figures", "Figures")}
            ${tabButton(
              "table",
              "Judgments ",
              html`
                <${Badge} kind="flagged">${flagged > 0 && `${number(flagged)} to review`}<//>
              `,
            )}
          </nav>
        `
      }
    </header>
  `;
}

const pipelines = [...new Set(data.cases.flatMap((doc) => doc.pipeline?.split(", ") ?? []))];

function Colophon({ saving }) {
  const loss = saving.unsaved + saving.drafts;
  const warning = loss ? ` ${number(loss)} of them are in no file, and will be lost.` : "";
  const question = `Remove this report’s reviews and drafts from this browser?${warning}`;
  return html`
    <footer id="colophon" class="note">
      Made by lawpipes ${data.version}. ${pipelines.length > 0 && `Read with ${pipelines.join(", ")}. `} This
      file holds ${data.anonymous ? "no text, names or case numbers" : "the judgments’ full text"}.${" "}
      ${
        isAnythingKept() &&
        html`
          <${Button} class="link" onClick=${() => confirm(question) && forgetAll()}>
            Remove the reviews from this browser…
          <//>
        `
      }
    </footer>
  `;
}

function Report() {
  const version = useReviews();
  const docs = useMemo(() => withCopiesMarked(data.cases.map(reviewed)), [version]);
  const [view, change] = useView((asked) => withSelection(asked, docs));
  const saving = useSaving(docs);
  const [reading, setReading] = useState(null);
  const tab = !data.anonymous && hasFigures && ["figures", "table"].includes(view.tab) ? view.tab : usualTab;
  const read = (rows, start) => setReading({ queue: docsOf(rows).map((doc) => doc.number), start });

  // What lies under the reader waits until that closes.
  const under = useRef();
  if (!reading) under.current = docs;
  const main = useMemo(() => {
    const Tab = tab === "figures" ? Figures : !data.anonymous && Listing;
    return (
      Tab &&
      html`
        <${Tab} docs=${under.current} ...${{ view, change, read }} />
      `
    );
  }, [under.current, view]);

  // The browser gives the focus back to what opened the reader, but a review may have moved that row away.
  const focusRow = useFocusAfter((doc) => {
    const row = document.querySelector(`[data-doc="${doc.number}"] button`);
    return (
      row ??
      (document.activeElement.closest("main")
        ? null
        : document.querySelector("[data-doc] button, nav [aria-current=true]"))
    );
  });
  const onClose = (doc) => {
    setReading(null);
    focusRow(doc);
  };
  const query = tab === "table" ? view.search : view.containing;
  return html`
    <${Masthead} ...${{ docs, tab, change, saving }} />
    ${main}
    <${Colophon} saving=${saving} />
    ${
      reading &&
      html`
        <${Reader} ...${{ ...reading, docs, query, saving, onClose }} />
      `
    }
  `;
}

show(Report);
