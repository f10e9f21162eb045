// Preact, and the small parts of every page. A string in a template only ever becomes text, never markup.

import "../vendor/preact.js";
import "../vendor/hooks.js";
import "../vendor/htm.js";

export const html = htm.bind(preact.h);
export const useEffect = preactHooks.useEffect;
export const useLayoutEffect = preactHooks.useLayoutEffect;
export const useMemo = preactHooks.useMemo;
export const useRef = preactHooks.useRef;
export const useState = preactHooks.useState;

/** What page.py was given. */
export const data = JSON.parse(document.getElementById("data").textContent);

export const show = (Page) =>
  preact.render(
    html`
      <${Page} />
    `,
    document.getElementById("page"),
  );

/** Users' text, in its own direction, kept from reordering what surrounds it. */
export const isolated = (text, lang) =>
  text &&
  html`
    <bdi lang=${lang}>${text}</bdi>
  `;

export const joined = (parts, separator) =>
  parts.filter(Boolean).flatMap((part, i) => (i ? [separator, part] : [part]));

export const classes = (...names) => names.filter(Boolean).join(" ");

/** An unavailable button keeps the focus. A `once` button ignores the second click of a double click. */
export function Button({ onClick, unavailable, once, children, ...rest }) {
  const isRepeat = (event) => once && event.detail > 1;
  const press = (event) => !unavailable && !isRepeat(event) && onClick(event);
  const keepFocus = (event) => isRepeat(event) && event.preventDefault();
  return html`
    <button
      type="button"
      aria-disabled=${unavailable || undefined}
      onClick=${press}
      onMouseDown=${keepFocus}
      ...${rest}
    >
      ${children}
    </button>
  `;
}

export const Badge = ({ kind, children }) => html`
  <span class="badge ${kind}">${children}</span>
`;

/** `lines` are [name, value, detail]. */
export function Definitions({ lines, ...rest }) {
  const line = ([name, value, detail]) => html`
    <div>
      <dt>${name}</dt>
      <dd>
        <span>${value}</span>
        <small>${detail}</small>
      </dd>
    </div>
  `;
  return html`
    <dl ...${rest}>${lines.map(line)}</dl>
  `;
}

export const Labelled = ({ label, children, ...rest }) => html`
  <label ...${rest}>
    <span>${label}</span>
    ${children}
  </label>
`;

/** `choices` are [value, label] pairs; or, if `grouped`, [heading, pairs]. */
export function Select({ choices, grouped, onChoice, ...rest }) {
  const options = (pairs) =>
    pairs.map(
      ([value, label]) => html`
        <option value=${value}>${label}</option>
      `,
    );
  const group = ([label, pairs]) =>
    label
      ? html`
          <optgroup label=${label}>${options(pairs)}</optgroup>
        `
      : options(pairs);
  return html`
    <select onChange=${(event) => onChoice(event.target.value)} ...${rest}>
      ${grouped ? choices.map(group) : options(choices)}
    </select>
  `;
}

export const Checkbox = ({ children, onChoice, title, ...rest }) => html`
  <label class="check" title=${title}>
    <input type="checkbox" onChange=${(event) => onChoice(event.target.checked)} ...${rest} />
    ${children}
  </label>
`;

/** What `work` resolves to, or undefined until it does for the present `inputs`. */
export function useAwaited(work, inputs) {
  const promise = useMemo(work, inputs);
  const [done, setDone] = useState();
  useEffect(() => {
    let wanted = true;
    promise.then((value) => wanted && setDone({ promise, value }));
    return () => (wanted = false);
  }, [promise]);
  return done?.promise === promise ? done.value : undefined;
}

export function download(name, parts, type) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Gives a function that, once the page is drawn again, focuses what `find` makes of its argument. */
export function useFocusAfter(find) {
  const [wanted, setWanted] = useState(null);
  useLayoutEffect(() => {
    if (wanted) find(wanted.value)?.focus();
  }, [wanted]);
  return (value) => setWanted({ value });
}
