// The controls that choose what all the figures are about.

import { TypedSetting } from "../address.js";
import { countBy } from "../records/counting.js";
import { DIMENSIONS, groupsBy } from "../records/dimensions.js";
import { hasFailed, stageOf, STAGES, systemOf } from "../records/documents.js";
import { MEASURES } from "../records/measures.js";
import { countedRows, selectedRows, withFilter } from "../records/selection.js";
import { Button, Checkbox, data, html, Labelled, Select, useRef, useState } from "../shared/ui.js";
import { number, systemName } from "../shared/wording.js";
import { Picker } from "./picker.js";

const USUAL_FILTERS = ["offence_family", "judgment_year", "court_level", "region"];

/** The commonest legal system, and its commonest instance, for an address that names none. */
export function withSelection(view, docs) {
  const judgments = docs.filter((doc) => !hasFailed(doc));
  const system = view.system || (d3.mode(judgments, systemOf) ?? "");
  const ofSystem = judgments.filter((doc) => systemOf(doc) === system);
  const containing = data.anonymous ? "" : view.containing;
  return { ...view, containing, system, stage: view.stage || (d3.mode(ofSystem, stageOf) ?? "trial") };
}

/** The chosen value is offered even with no judgment, so that it never changes by itself. */
function Partition({ name, label, judgments, valueOf, nameOf, view, change }) {
  const sizes = countBy(judgments, valueOf);
  const values = d3.sort(new Set([...sizes.keys(), view[name]]), nameOf);
  const choices = values.map((value) => [value, `${nameOf(value)} (${number(sizes.get(value) ?? 0)})`]);
  return html`
    <${Labelled} label=${label}>
      <${Select}
        name=${name}
        choices=${choices}
        value=${view[name]}
        onChoice=${(value) => change({ [name]: value })}
      />
    <//>
  `;
}

function Filter({ dimension, study, startsOpen }) {
  const { docs, view, change } = study;
  const { name, label, nameOf } = dimension;
  const chosen = view.filters.get(name) ?? [];
  const choicesOf = () => {
    const others = { ...view, ...withFilter(view, name, []) };
    const rows = selectedRows(docs, others, study.containing).filter(
      (row) => !row.doc.copyOf && (row.defendant || !dimension.ofDefendant),
    );
    const sizes = new Map(
      groupsBy(dimension, rows).map(([group, members]) => [group, countedRows(members, view).length]),
    );
    return [...new Set([...sizes.keys(), ...chosen])].map((value) => ({
      value,
      label: nameOf(value),
      detail: number(sizes.get(value) ?? 0),
    }));
  };
  const summary = chosen.length > 2 ? `${chosen.length} chosen` : chosen.map(nameOf).join(", ") || "All";
  return html`
    <${Picker}
      ...${{ name, label, summary, choicesOf, chosen, startsOpen }}
      lang=${study.lang}
      onChoice=${(groups) => change(withFilter(view, name, groups))}
    />
  `;
}

export function Selector({ study }) {
  const { docs, view, change, dimensions } = study;
  // A filter stays in its place when it is cleared, and so keeps the focus.
  const [added, setAdded] = useState(null);
  const seen = useRef(new Set()).current;
  for (const name of [...view.filters.keys(), added]) if (name) seen.add(name);
  const usual = USUAL_FILTERS.filter((name) => seen.has(name) || dimensions.includes(DIMENSIONS.get(name)));
  const shown = [...new Set([...usual, ...seen])];
  const more = () =>
    dimensions
      .filter(({ name }) => !shown.includes(name))
      .map(({ name, label, topic, meaning }) => ({ value: name, label, detail: topic, title: meaning }));
  const judgments = docs.filter((doc) => !hasFailed(doc) && !doc.copyOf);
  const measures = Object.entries(MEASURES).map(([name, { label }]) => [name, label]);
  const setMeasure = (measure) =>
    change({ measure, ...(MEASURES[measure].unit !== study.options.measure.unit && { threshold: "" }) });
  return html`
    <div id="selector">
      <div class="controls">
        <${Partition}
          name="system"
          label="Legal system"
          judgments=${judgments}
          valueOf=${systemOf}
          nameOf=${systemName}
          view=${view}
          change=${change}
        />
        <${Partition}
          name="stage"
          label="Instance"
          judgments=${judgments.filter((doc) => systemOf(doc) === view.system)}
          valueOf=${stageOf}
          nameOf=${(stage) => STAGES[stage]}
          view=${view}
          change=${change}
        />
        ${shown.map(
          (name) => html`
            <${Filter}
              key=${name}
              dimension=${DIMENSIONS.get(name)}
              study=${study}
              startsOpen=${name === added}
            />
          `,
        )}
        <${Picker}
          key="more"
          name="add-filter"
          label="Any other column"
          summary="Add a filter"
          choicesOf=${more}
          onChoice=${setAdded}
        />
      </div>
      <div class="controls">
        <${Labelled} label="Measure">
          <${Select} name="measure" choices=${measures} value=${view.measure} onChoice=${setMeasure} />
        <//>
        ${
          !data.anonymous &&
          html`
            <${Labelled} label="Text has the words">
              <${TypedSetting} name="containing" type="search" view=${view} change=${change} />
            <//>
          `
        }
        <${Checkbox}
          name="with-zeros"
          checked=${view.withZeros}
          onChoice=${(withZeros) => change({ withZeros })}
        >
          Count none as 0
        <//>
        <${Checkbox}
          name="with-flagged"
          checked=${view.withFlagged}
          onChoice=${(withFlagged) => change({ withFlagged })}
        >
          Count flagged records
        <//>
        <${Button}
          unavailable=${!view.filters.size && !view.containing}
          onClick=${() => change({ filters: new Map(), containing: "" })}
        >
          Clear filters
        <//>
      </div>
    </div>
  `;
}
