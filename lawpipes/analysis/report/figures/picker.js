// A button that opens a list to search and tick, made for the keyboard as much as for the mouse.

import { tidied } from "../records/typed.js";
import {
  Button,
  Checkbox,
  classes,
  html,
  isolated,
  Labelled,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../shared/ui.js";
import { number } from "../shared/wording.js";

const MAX_SHOWN = 200;

/** Typing a span such as 2015-2019 finds the numbers in it. */
function matching(choices, typed) {
  const [, from, to] = tidied(typed).match(/^(\d+)\s*(?:-|–|to)\s*(\d+)$/) ?? [];
  const inSpan = choices.filter(({ label }) => Number(from) <= Number(label) && Number(label) <= Number(to));
  return inSpan.length ? inSpan : choices.filter(({ label }) => tidied(label).includes(tidied(typed)));
}

/**
 * `choices` are {value, label, detail, title}. With `chosen`, each has a checkbox, and `onChoice` gets all
 * the ticked values; without, it gets the one value that is picked.
 */
export function Picker({ name, label, summary, choicesOf, chosen, onChoice, startsOpen = false, lang }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const [typed, setTyped] = useState("");
  const box = useRef();
  const open = (start = "") => {
    setTyped(start);
    setOpen(true);
  };
  useEffect(() => {
    const leave = ({ target }) => box.current.contains(target) || setOpen(false);
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, leave);
    return () => ["pointerdown", "focusin"].forEach((type) => removeEventListener(type, leave));
  }, []);
  const close = () => {
    setOpen(false);
    box.current.querySelector("button").focus();
  };
  const onKeyDown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape" && isOpen) close();
    // As in a dropdown, typing starts the search wherever the focus is.
    const isLetter = /^\S$/u.test(event.key) && !(event.ctrlKey || event.metaKey || event.altKey);
    if (isLetter && isOpen) box.current.querySelector("input").focus();
    if (isLetter && !isOpen) {
      event.preventDefault();
      open(event.key);
    }
    if (!step) return;
    event.preventDefault();
    const stops = [...box.current.querySelectorAll("button, input")];
    if (isOpen) stops[stops.indexOf(event.target) + step]?.focus();
    else open();
  };
  const pick = (value) => {
    if (!chosen) close();
    onChoice(value);
  };
  return html`
    <div class="picker" ref=${box} onKeyDown=${onKeyDown}>
      <${Labelled} label=${label}>
        <${Button}
          name=${name}
          class=${classes(chosen?.length && "active")}
          aria-expanded=${isOpen}
          onClick=${() => (isOpen ? setOpen(false) : open())}
        >
          ${isolated(summary, lang)}
        <//>
      <//>
      ${
        isOpen &&
        html`
          <${Choices} choices=${choicesOf()} ...${{ chosen, pick, lang, typed, setTyped }} />
        `
      }
    </div>
  `;
}

function Choices({ choices, chosen, pick, lang, typed, setTyped }) {
  const panel = useRef();
  useLayoutEffect(() => {
    panel.current.classList.toggle(
      "at-right",
      panel.current.getBoundingClientRect().right > document.body.clientWidth,
    );
    panel.current.querySelector("input").focus();
  }, []);
  const found = matching(choices, typed);
  const tick = (values, isOn) => pick([...(isOn ? d3.union(chosen, values) : d3.difference(chosen, values))]);
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || !typed.trim() || !found.length) return;
    event.preventDefault();
    const exact = found.filter(({ label }) => tidied(label) === tidied(typed));
    const values = (exact.length ? exact : found).map(({ value }) => value);
    setTyped("");
    if (chosen) tick(values, true);
    else pick(values[0]);
  };
  const choice = ({ value, label, detail, title }) => {
    const content = html`
      <span lang=${lang}>${label}</span>
      <small>${detail}</small>
    `;
    return chosen
      ? html`
          <${Checkbox}
            key=${value}
            checked=${chosen.includes(value)}
            onChoice=${(isOn) => tick([value], isOn)}
          >
            ${content}
          <//>
        `
      : html`
          <${Button} key=${value} title=${title} onClick=${() => pick(value)}>${content}<//>
        `;
  };
  return html`
    <div class="panel" ref=${panel}>
      <input
        aria-label="Find"
        placeholder="Type, then Enter"
        dir="auto"
        value=${typed}
        onInput=${(event) => setTyped(event.target.value)}
        onKeyDown=${onKeyDown}
      />
      <div class="choices" dir="auto">
        ${found.slice(0, MAX_SHOWN).map(choice)}
        ${
          found.length > MAX_SHOWN &&
          html`
            <p class="note">Type to find ${number(found.length - MAX_SHOWN)} more.</p>
          `
        }
        ${
          !found.length &&
          html`
            <p class="note">Nothing matches.</p>
          `
        }
      </div>
      ${
        chosen &&
        html`
          <${Button} class="link" unavailable=${!chosen.length} onClick=${() => pick([])}>Clear<//>
        `
      }
    </div>
  `;
}
