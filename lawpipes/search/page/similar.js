// The query, the spread of the hits' terms, and a card for each hit.

import { JudgmentText, recordMarks } from "../../analysis/report/shared/marks.js";
import { contentOf } from "../../analysis/report/shared/texts.js";
import {
  Badge,
  Button,
  data,
  html,
  isolated,
  joined,
  show,
  useAwaited,
  useMemo,
  useState,
} from "../../analysis/report/shared/ui.js";
import { inWords, languageTag, number } from "../../analysis/report/shared/wording.js";

const SHOWN_FACTS = 900;

function Query() {
  const limits = Object.entries(data.filters).map(([name, values]) => {
    const wording = [values].flat().map((value) => value ?? "any");
    return html`${inWords(name)}: ${isolated(wording.join(name === "years" ? " to " : ", "))}`;
  });
  const characters = Array.from(data.facts.trim());
  const opening = characters.slice(0, SHOWN_FACTS).join("") + (characters.length > SHOWN_FACTS ? "…" : "");
  return html`<section class="card">
    <h2>Your case</h2>
    <blockquote dir="auto">${opening}</blockquote>
    <p class="note">${joined(limits, " · ")}</p>
  </section>`;
}

function Spread() {
  const longest = Math.max(1, ...data.hits.map((hit) => hit.months ?? 0));
  const term = (hit) => (hit.life_or_death ? Infinity : hit.months);
  const counted = data.hits.map((hit, n) => ({ hit, n })).filter(({ hit }) => term(hit) !== null);
  const figure = (hit) => {
    if (hit.life_or_death) return "life or death";
    return hit.months === 0 && hit.suspended ? `0 (${number(hit.suspended)} suspended)` : number(hit.months);
  };
  const bar = ({ hit, n }) =>
    html`<a href="#hit-${n + 1}">Case ${n + 1}</a>
      <span class="track"><i style=${{ width: `${100 * Math.min(1, term(hit) / longest)}%` }}></i></span>
      <span class="figure">${figure(hit)}</span>`;
  return html`<section class="card">
    <h2>What they got</h2>
    <p>${data.summary}</p>
    <div class="shares">${counted.sort((a, b) => term(a.hit) - term(b.hit) || a.n - b.n).map(bar)}</div>
    <p class="note">Cases are ranked by their facts, never by their outcome. This is not legal advice.</p>
  </section>`;
}

function Judgment({ hit, n }) {
  const content = useAwaited(() => contentOf(n), [n]);
  const marks = useMemo(() => {
    const [start, end] = hit.passage_offsets ?? [0, 0];
    const passage = { start, end, kind: "passage", title: "The passage that matches" };
    return [...recordMarks(hit.defendants.slice(hit.party, hit.party + 1)), passage];
  }, [hit]);
  return html`<div class="opened" tabindex="0">
    ${content && html`<${JudgmentText} content=${content} lang=${languageTag(hit)} marks=${marks} current=${marks[0]} />`}
  </div>`;
}

// A point may end in a name in the judgment's own script.
const pointParts = (point) => point.split(/(?<=: |convicted of |yours names )|(, )/u).filter(Boolean);

const Points = ({ title, points }) =>
  html`<div>
    <h4>${title}</h4>
    <ul>
      ${points.map((point) => html`<li>${pointParts(point).map((part) => isolated(part))}</li>`)}
    </ul>
  </div>`;

function groundWording([name, value]) {
  if (typeof value === "boolean") return value ? inWords(name) : `No ${inWords(name).toLowerCase()}`;
  const isQuantity = typeof value === "number" && name !== "birth_year";
  return `${inWords(name)}: ${isQuantity ? number(value) : [value].flat().join(", ")}`;
}

function Hit({ hit, n }) {
  const [isOpen, setOpen] = useState(false);
  const own = (text) => isolated(text, languageTag(hit));
  const { case_number, court_name, court, date } = hit.case;
  return html`<section class="card hit" id="hit-${n + 1}">
    <header>
      <h3>${n + 1}. ${own(case_number ?? hit.source)}</h3>
      <${Badge} kind="draft">Score ${hit.score.toFixed(2)}<//>
    </header>
    <p class="note">${joined([court_name ?? court, date, ...(case_number ? [hit.source] : [])].map(own), " · ")}</p>
    <p>${joined((hit.offences ?? []).map(own), " · ")}</p>
    <p class="sentence">${joined([own(hit.name), hit.sentence], ": ")}</p>
    ${hit.review_reason && html`<p class="notice">Check this sentence: ${hit.review_reason}</p>`}
    <div class="chips">${Object.entries(hit.grounds).map((ground) => html`<span>${groundWording(ground)}</span>`)}</div>
    ${hit.grounds_review_reason && html`<p class="notice">Check its grounds: ${hit.grounds_review_reason}</p>`}
    <div class="points">
      <${Points} title="Alike" points=${hit.alike} />
      <${Points} title="Differs" points=${hit.differs} />
    </div>
    ${hit.passage && html`<blockquote dir="auto" lang=${languageTag(hit)}>${hit.passage}</blockquote>`}
    <p class="note">${hit.copies.length > 0 && html`Also in ${joined(hit.copies.map(own), ", ")}`}</p>
    <div class="actions">
      <${Button} aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>
        ${isOpen ? "Close" : "Open"} the judgment
      <//>
    </div>
    ${isOpen && html`<${Judgment} hit=${hit} n=${n} />`}
  </section>`;
}

show(
  () =>
    html`<h1>Similar cases</h1>
      <${Query} />
      <${Spread} />
      ${data.hits.map((hit, n) => html`<${Hit} hit=${hit} n=${n} />`)}`,
);
