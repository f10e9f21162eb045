// The Figures tab. A `study` holds the selection and all that its cards share.

import { dimensionsFor, periodDimension } from "../records/dimensions.js";
import { rowsOf, systemOf } from "../records/documents.js";
import { amountWording, MEASURES } from "../records/measures.js";
import { countedRows, selectedRows, selectionName } from "../records/selection.js";
import { attempt, parseMonths, parseNumber } from "../records/typed.js";
import { SearchProgress, useTextSearch } from "../search/search.js";
import { data, html, useMemo } from "../shared/ui.js";
import { languageTag } from "../shared/wording.js";
import { Counts } from "./counts.js";
import { Distribution } from "./distribution.js";
import { Groups } from "./groups.js";
import { Mix } from "./mix.js";
import { AgainstRequest, AgainstSize, WithinRange } from "./relations.js";
import { Selector } from "./selector.js";
import { describe, FEW } from "./statistics.js";
import { periodLength, periodsOf, Trend, Volume } from "./trend.js";

const USUAL_THRESHOLDS = { months: 12, hours: 200, money: 10000 };

function studyOf(docs, view, containing) {
  const selected = selectedRows(docs, view, containing);
  const counted = countedRows(selected, view);
  const measure = MEASURES[view.measure];
  const isMoney = measure.unit === "money";
  const currency = data.systems[view.system]?.currency ?? counted[0]?.defendant.currency;
  const usualThreshold = USUAL_THRESHOLDS[measure.unit];
  const parse = measure.unit === "months" ? parseMonths : parseNumber;
  const typed = view.threshold.trim() ? attempt(() => parse(view.threshold, { isMoney })) : {};
  const options = { measure, currency, threshold: typed.value ?? usualThreshold, withZeros: view.withZeros };
  const unit = isMoney ? (currency ?? "money") : measure.unit;
  const zeros = view.withZeros ? "counted as 0" : "left out of the median";
  const years = periodLength(counted, view.period);
  return {
    docs,
    view,
    containing,
    selected,
    counted,
    options,
    unit,
    usualThreshold,
    thresholdFault: typed.fault,
    years,
    period: periodDimension(years),
    overall: describe(counted, options),
    selection: selectionName(view),
    measureName: `${measure.label}, in ${unit}`,
    medianNote:
      `A hollow point rests on fewer than ${FEW} judgments, and one with no line on too few for an interval. ` +
      `Defendants with no ${measure.label.toLowerCase()} are ${zeros}.`,
    lang: selected.length ? languageTag(selected[0].doc) : undefined,
    wording: (value) => amountWording(value, isMoney ? 0 : 1),
  };
}

function Cards({ study }) {
  if (!study.counted.length)
    return html`
      <${Counts} study=${study} />
    `;
  const periods = periodsOf(study);
  return html`
    <${Counts} study=${study} />
    <${Distribution} study=${study} />
    <${Groups} study=${study} />
    <${Trend} study=${study} periods=${periods} />
    <div class="pair">
      <${AgainstSize} study=${study} />
      <${AgainstRequest} study=${study} />
      <${WithinRange} study=${study} />
    </div>
    <div class="pair">
      <${Mix} study=${study} />
      <${Volume} study=${study} periods=${periods} />
    </div>
    <p class="note">
      Each defendant counts once, under the main offence; n is the number behind a median. Spans in small type
      are 95% intervals. They are wider where defendants share a judgment. They allow for chance, but not for
      which judgments get published. The records were read by a program, and one that is not flagged can still
      be wrong.
    </p>
  `;
}

export function Figures({ docs, view, change, read }) {
  const search = useTextSearch(view.containing);
  const dimensions = useMemo(
    () => dimensionsFor(rowsOf(docs.filter((doc) => systemOf(doc) === view.system))),
    [docs, view.system],
  );
  const study = useMemo(
    () => ({ ...studyOf(docs, view, search.found), dimensions, change, read }),
    [docs, view, search.found],
  );
  const cards = useMemo(
    () => html`
      <${Cards} study=${study} />
    `,
    [study],
  );
  return html`
    <main id="figures">
      <${Selector} study=${study} />
      ${
        search.isBusy
          ? html`
              <${SearchProgress} search=${search} />
            `
          : cards
      }
    </main>
  `;
}
