// The Judgments tab: one row for each defendant, drawn a page at a time.

import { TypedSetting } from "../address.js";
import { count } from "../records/counting.js";
import { downloadRows } from "../records/csv.js";
import { docsOf, isFlagged, REASONS, remarksOn, rowsOf, stateNames, STATES } from "../records/documents.js";
import { filtersDefendants, selectedRows, selectionName } from "../records/selection.js";
import { hasDraft, isUnsaved } from "../review/reviews.js";
import { has, wholePattern } from "../search/query.js";
import { SearchProgress, useTextSearch } from "../search/search.js";
import { Button, Checkbox, html, isolated, joined, Labelled, Select, useMemo } from "../shared/ui.js";
import { capitalised, collator, languageTag, number, outOf, plural } from "../shared/wording.js";
import { hasSentences, searchedCells, tableColumnsFor } from "./table-columns.js";

const PAGE_ROWS = 50;

/** Blanks come last in either direction. */
function sorted(rows, keyOf, direction) {
  const keyed = rows.map((row) => ({ row, key: keyOf(row) ?? "" }));
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, b) : (a > b) - (a < b));
  keyed.sort((a, b) => (a.key === "") - (b.key === "") || direction * compare(a.key, b.key));
  return keyed.map(({ row }) => row);
}

/** A reviewed judgment is also found under its reason for having no punishment. */
function isInState(doc, state) {
  if (state === "draft") return hasDraft(doc);
  if (state === "unsaved") return isUnsaved(doc);
  if (state === "none") return doc.status === "no_punishment" && !doc.no_punishment_reason && !doc.copyOf;
  return doc.state === state || (Object.hasOwn(REASONS, state) && STATES[state].applies(doc));
}

const STATE_LABELS = {
  draft: "With a draft",
  unsaved: "Not saved to a file",
  ...Object.fromEntries(stateNames.map((name) => [name, STATES[name].label])),
};

/** The judgment with that case number comes first, then those with the most hits. */
function searched(rows, query, { patterns, hits }) {
  const whole = wholePattern(query);
  const isNumbered = ({ doc }) => has(doc.case.case_number ?? "", whole);
  const matches = (row) => {
    const cells = searchedCells(row);
    return patterns.every((pattern, i) => hits?.get(row.doc.number)?.counts[i] || has(cells, pattern));
  };
  const hitCount = ({ doc }) => d3.sum(hits?.get(doc.number)?.counts ?? []);
  return d3.sort(
    rows.filter((row) => isNumbered(row) || matches(row)),
    (row) => !isNumbered(row),
    (row) => -hitCount(row),
  );
}

function listedRows(allRows, docs, view, columns, search, containing) {
  let rows = view.onlySelection ? selectedRows(docs, view, containing) : allRows;
  if (view.onlySelection && !view.withFlagged) rows = rows.filter((row) => !isFlagged(row));
  if (view.state) rows = rows.filter(({ doc }) => isInState(doc, view.state));
  else if (view.onlySelection && filtersDefendants(view)) rows = rows.filter((row) => row.defendant);
  const column = columns.find(({ name }) => name === view.sort);
  if (search.patterns.length) rows = searched(rows, view.search, search);
  return search.patterns.length && !column
    ? rows
    : sorted(rows, (column ?? columns[0]).key, view.descending ? -1 : 1);
}

export function Listing({ docs, view, change, read }) {
  const search = useTextSearch(view.search);
  const containing = useTextSearch(view.onlySelection ? view.containing : "");
  const allRows = useMemo(() => rowsOf(docs), [docs]);
  const columns = useMemo(() => tableColumnsFor(allRows), [allRows]);
  const unpaged = JSON.stringify({ ...view, filters: [...view.filters], page: null });
  const rows = useMemo(
    () => listedRows(allRows, docs, view, columns, search, containing.found),
    [docs, unpaged, search.hits, containing.found],
  );
  const states = Object.entries(STATE_LABELS)
    .map(([state, label]) => [state, label, count(docs, (doc) => isInState(doc, state))])
    .filter(([state, , n]) => n || state === view.state)
    .map(([state, label, n]) => [state, `${label} (${number(n)})`]);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  const page = Math.max(0, Math.min(parseInt(view.page) || 0, lastPage));
  const first = page * PAGE_ROWS;
  const shown = rows.slice(first, first + PAGE_ROWS);
  const busy = [search, containing].find(({ isBusy }) => isBusy);
  const turn = (pages) => () => {
    change({ page: String(page + pages) });
    document.getElementById("listed").scrollIntoView({ block: "nearest" });
  };
  const position = `Rows ${number(first + 1)} to ${outOf(first + shown.length, rows.length)}`;
  const description = [
    view.onlySelection && selectionName(view),
    STATE_LABELS[view.state],
    view.search.trim() && ["Search: ", isolated(view.search)],
    hasSentences && "Terms are in months",
  ];
  const pager = html`
    <div class="actions pager">
      <span>${rows.length > 0 && position}</span>
      <${Button} unavailable=${page === 0} onClick=${turn(-1)}>Previous<//>
      <${Button} unavailable=${page === lastPage} onClick=${turn(1)}>Next<//>
    </div>
  `;
  return html`
    <main id="table">
      <div class="controls">
        <${Labelled} label="Search">
          <${TypedSetting}
            name="search"
            type="search"
            view=${view}
            change=${change}
            placeholder='Words, a "phrase", a case number, a judge…'
          />
        <//>
        <${Labelled} label="State">
          <${Select}
            name="state"
            choices=${[["", "All"], ...states]}
            value=${view.state}
            onChoice=${(state) => change({ state })}
          />
        <//>
        <${Checkbox}
          name="only-selection"
          checked=${view.onlySelection}
          onChoice=${(onlySelection) => change({ onlySelection })}
        >
          Only those selected under Figures
        <//>
      </div>
      ${
        busy &&
        html`
          <${SearchProgress} search=${busy} />
        `
      }
      <section class="card" id="rows">
        <div class="card-head" id="listed">
          <div>
            <h2 role="status">${plural(docsOf(rows).length, "document")}${busy && " so far"}</h2>
            <p class="selection">${joined(description, " · ")}</p>
          </div>
          <div class="actions">
            ${pager}
            <${Button} unavailable=${Boolean(busy)} onClick=${() => downloadRows(rows)}>Save as CSV<//>
          </div>
        </div>
        <div class="scroll">
          <table>
            <thead>
              <tr>
                ${columns.map(
                  (column) => html`
                    <${Heading} ...${{ column, view, change }} />
                  `,
                )}
              </tr>
            </thead>
            ${shown.map(
              (row, i) => html`
                <${Line}
                  key="${row.doc.number}.${row.index}"
                  ...${{ row, columns }}
                  hits=${shown[i - 1]?.doc !== row.doc && search.hits?.get(row.doc.number)}
                  open=${() => read(rows, row)}
                />
              `,
            )}
          </table>
        </div>
      </section>
      ${shown.length > 10 && pager}
    </main>
  `;
}

function Heading({ column, view, change }) {
  const isCurrent = column.name === view.sort;
  const sort = () => change({ sort: column.name, descending: isCurrent && !view.descending });
  const direction = isCurrent ? (view.descending ? "descending" : "ascending") : undefined;
  return html`
    <th scope="col" class=${column.className} aria-sort=${direction}>
      <${Button} onClick=${sort}>${column.label}<//>
    </th>
  `;
}

function Line({ row, columns, hits, open }) {
  const { doc, defendant } = row;
  const remarks = [...new Set([...remarksOn(doc), defendant?.review_reason])].filter(Boolean);
  const [before, words, after] = hits?.snippet ?? [];
  const snippet =
    hits &&
    html`
      <p class="snippet">
        <b>${plural(d3.sum(hits.counts), "hit")}</b>
        <bdi lang=${languageTag(doc)}>
          …${before}
          <mark class="hit">${words}</mark>
          ${after}…
        </bdi>
      </p>
    `;
  // Dragging to copy a case number is no click on the row.
  const onClick = ({ target }) => (target.closest("button") || getSelection().isCollapsed) && open();
  return html`
    <tbody data-doc=${doc.number} onClick=${onClick}>
      <tr>
        ${columns.map(
          ({ key, cell = key, className }) => html`
            <td class=${className}>${cell(row)}</td>
          `,
        )}
      </tr>
      ${
        (snippet || remarks.length > 0) &&
        html`
          <tr class="remarks">
            <td></td>
            <td colspan=${columns.length - 1}>
              ${remarks.map(
                (remark) => html`
                  <small>${capitalised(remark)}</small>
                `,
              )}${snippet}
            </td>
          </tr>
        `
      }
    </tbody>
  `;
}
