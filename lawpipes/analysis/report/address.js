// What is on view, kept in the page's address: so it outlives a reload, and a link or Back leads to it.

import { DIMENSIONS } from "./records/dimensions.js";
import { STAGES } from "./records/documents.js";
import { MEASURES } from "./records/measures.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "./shared/ui.js";

const FILTER = "only.";
const DEFAULTS = {
  tab: "",
  system: "",
  stage: "",
  containing: "",
  withFlagged: true,
  measure: "custody",
  withZeros: false,
  threshold: "",
  period: "",
  group: "offence_family",
  subgroup: "",
  groupChart: false,
  against: "",
  search: "",
  state: "",
  onlySelection: false,
  sort: "",
  descending: false,
  page: "0",
};

function viewAt(hash) {
  const parameters = new URLSearchParams(hash.slice(1));
  const view = { filters: new Map() };
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    const value = parameters.get(name) ?? String(usual);
    view[name] = typeof usual === "boolean" ? value === "true" : value;
  }
  for (const key of new Set(parameters.keys())) {
    const name = key.slice(FILTER.length);
    if (key.startsWith(FILTER) && DIMENSIONS.has(name)) view.filters.set(name, parameters.getAll(key));
  }
  if (!Object.hasOwn(MEASURES, view.measure)) view.measure = DEFAULTS.measure;
  if (!Object.hasOwn(STAGES, view.stage)) view.stage = "";
  return view;
}

function hashOf(view) {
  const settings = Object.keys(DEFAULTS).filter((name) => view[name] !== DEFAULTS[name]);
  const filters = [...view.filters].flatMap(([name, groups]) =>
    groups.map((group) => [FILTER + name, group]),
  );
  return `#${new URLSearchParams([...settings.map((name) => [name, view[name]]), ...filters])}`;
}

/** The view, and a function to change it. `complete` fills in what an address leaves open. */
export function useView(complete) {
  const [view, setView] = useState(() => complete(viewAt(location.hash)));
  const latest = useRef();
  latest.current = view;
  useEffect(() => addEventListener("popstate", () => setView(complete(viewAt(location.hash)))), []);
  const change = (changes, { isTyped = false } = {}) => {
    latest.current = { ...latest.current, page: DEFAULTS.page, ...changes };
    history[isTyped ? "replaceState" : "pushState"](null, "", hashOf(latest.current));
    setView(latest.current);
  };
  return [view, change];
}

const TYPING_PAUSE_MS = 200;

/** An input for the view's setting `name`, which it changes once the typing pauses. */
export function TypedSetting({ name, view, change, ...rest }) {
  const input = useRef();
  const timer = useRef();
  useLayoutEffect(() => {
    if (!timer.current) input.current.value = view[name];
  }, [view[name]]);
  const commit = (value) => {
    clearTimeout(timer.current);
    timer.current = null;
    change({ [name]: value }, { isTyped: true });
  };
  const onInput = ({ target }) => {
    clearTimeout(timer.current);
    timer.current = setTimeout(commit, TYPING_PAUSE_MS, target.value);
  };
  const onBlur = ({ target }) => timer.current && commit(target.value);
  return html`
    <input
      ref=${input}
      name=${name}
      dir="auto"
      autocomplete="off"
      onInput=${onInput}
      onBlur=${onBlur}
      ...${rest}
    />
  `;
}
