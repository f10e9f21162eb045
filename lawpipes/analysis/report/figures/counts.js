// Who is counted, under which outcome, and which judgments are not.

import { count, countBy } from "../records/counting.js";
import { docsOf, isFlagged, REASONS, STAGES, STATES } from "../records/documents.js";
import { outcomeOf, OUTCOMES } from "../records/measures.js";
import { comparable, filtersDefendants } from "../records/selection.js";
import { Button, data, html, joined } from "../shared/ui.js";
import { number, percent, plural } from "../shared/wording.js";
import { Card } from "./card.js";

const ALWAYS_SHOWN = ["custody", "suspended", "other", "life", "death"];
const TILE_ORDER = ["custody", "service", "suspended", "other", "life", "reprieve", "death", "unknown"];

const STANDING =
  "An upheld or approved sentence, which may be life or death, was pronounced by another court. " +
  "It stands, but is in no figure here. ";
const MAY_BELONG = "Their offences and grounds are not known, so any of them may belong to this selection.";

const Tile = ({ n, label, colour, children }) => html`
  <div class="tile" style=${{ borderColor: colour }}>
    <b>${number(n)}</b>
    <span>${label}</span>
    <small>${children}</small>
  </div>
`;

const standsElsewhere = (doc) => ["upheld", "approved"].includes(doc.no_punishment_reason);

export function Counts({ study }) {
  const { view, change, selected, counted } = study;
  const once = selected.filter((row) => !row.doc.copyOf);
  const unsentenced = once.filter((row) => !row.defendant).map((row) => row.doc);
  const reasons = countBy(unsentenced, (doc) =>
    doc.status === "unread" ? "unread" : (doc.no_punishment_reason ?? "none"),
  );
  const outcomes = countBy(counted, (row) => outcomeOf(row.defendant));
  const shown = TILE_ORDER.filter((name) => outcomes.has(name) || ALWAYS_SHOWN.includes(name));
  const without = ["unread", ...Object.keys(REASONS), "none"].filter((name) => reasons.has(name));
  const standing = count(unsentenced, standsElsewhere);
  const copies = docsOf(selected).length - docsOf(once).length;
  const list = (state, label) =>
    !data.anonymous &&
    html`
      <${Button}
        class="link"
        onClick=${() => change({ tab: "table", onlySelection: true, search: "", state })}
      >
        ${label}
      <//>
    `;
  const table = () => [
    ["outcome", "defendants", "judgments"],
    ...shown.map((name) => [OUTCOMES[name].label, outcomes.get(name) ?? 0, null]),
    ...without.map((name) => [STATES[name].label, null, reasons.get(name)]),
  ];
  const outcomeTile = (name) => {
    const n = outcomes.get(name) ?? 0;
    const mayBeMore = ["life", "death"].includes(name) && standing > 0;
    const detail = mayBeMore ? "not counting those upheld or approved" : percent(n / counted.length);
    return html`
      <${Tile} ...${OUTCOMES[name]} n=${n}>${detail}<//>
    `;
  };
  const title = `${plural(counted.length, "defendant")} sentenced in ${plural(docsOf(counted).length, "judgment")}`;
  return html`
    <${Card} id="counts" title=${title} study=${study} table=${table}>
      <div class="tiles" id="outcomes">
        ${shown.map(outcomeTile)}
        <${Tile} n=${count(once, isFlagged)} label="Flagged" colour="#d9772b">
          ${view.withFlagged ? "counted" : "left out"}
        <//>
      </div>
      <p class="note">
        Each defendant is under the heaviest part of the sentence.
        ${copies > 0 && ` Left out: ${plural(copies, "copy", "copies")} of a judgment already counted.`}
        ${" "}${list("", "List the selected judgments")}
      </p>
      ${
        unsentenced.length > 0 &&
        html`
          <h3>${plural(unsentenced.length, "judgment")} with no sentence to count</h3>
          <div class="tiles" id="left-out">
            ${without.map(
              (name) => html`
                <${Tile} n=${reasons.get(name)} label=${STATES[name].label}>${list(name, "List them")}<//>
              `,
            )}
          </div>
          <p class="note">${standing > 0 && STANDING} ${filtersDefendants(view) && MAY_BELONG}</p>
        `
      }
      <${OtherInstances} study=${study} />
    <//>
  `;
}

function OtherInstances({ study: { docs, view, change } }) {
  const links = Object.entries(STAGES).map(([stage, label]) => {
    const judgments = comparable(docs, { ...view, stage }).filter((doc) => !doc.copyOf);
    if (stage === view.stage || !judgments.length) return null;
    const standing = [...countBy(judgments.filter(standsElsewhere), (doc) => doc.no_punishment_reason)];
    const unread = count(judgments, (doc) => doc.status === "unread");
    const details = [
      ...standing.map(([reason, n]) => `${number(n)} ${reason}`),
      unread && `${number(unread)} not read`,
    ];
    const wording = [plural(judgments.length, "judgment"), ...details].filter(Boolean).join(", ");
    return [
      html`
        <${Button} class="link" onClick=${() => change({ stage })}>${label}<//>
      `,
      ` (${wording})`,
    ];
  });
  return (
    links.some(Boolean) &&
    html`
      <p class="note" id="other-instances">Counted apart: ${joined(links, "; ")}.</p>
    `
  );
}
