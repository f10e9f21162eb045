// The form's controls. Numbers are typed into plain text inputs, which neither drop keys nor heed the wheel.

import {
  Button,
  Checkbox,
  classes,
  data,
  html,
  Labelled,
  Select,
  useFocusAfter,
  useRef,
} from "../shared/ui.js";
import { inWords } from "../shared/wording.js";
import { entryOf, isAccepted, withEntry } from "./draft.js";
import { OFFENCES_FIELD } from "./fields.js";

/** What is wrong with an entry, or what is asked about it, or how it is read. */
function Remark({ name, field, part, settled, onChange }) {
  const entry = part.entries[name] ?? null;
  const [fault, doubt, reading] = [settled.faults[name], settled.doubts[name], settled.readings[name]];
  const accept = (isOn) =>
    onChange({ ...part, accepted: { ...part.accepted, [name]: isOn ? entry : false } });
  if (fault)
    return html`
      <p class="fault" role="alert">${fault}</p>
    `;
  if (doubt) {
    return html`
      <div class=${classes("doubt", !isAccepted(part, name) && "open")}>
        ${doubt}
        <${Checkbox} checked=${isAccepted(part, name)} onChoice=${accept}>It is right<//>
      </div>
    `;
  }
  const isReworded = !field.isText && typeof reading === "string" && reading && reading !== entry.trim();
  return (
    isReworded &&
    html`
      <p class="reading">Read as ${reading}</p>
    `
  );
}

function Field(props) {
  const { name, field, part, settled, onChange } = props;
  const entry = entryOf(part, name, field);
  const enter = (value) => onChange(withEntry(part, name, field, value));
  const className = classes("field", field.span && "wide", name in part.entries && "changed");
  if (field.isTick) {
    return html`
      <div class=${className}>
        <${Checkbox} name=${name} checked=${entry} onChoice=${enter}>${field.label}<//>
      </div>
    `;
  }
  const isOff = Boolean(field.isOff?.(settled.record));
  const control = field.choices
    ? html`
        <${Select}
          name=${name}
          choices=${Object.entries(entry in field.choices ? field.choices : { [entry]: entry, ...field.choices })}
          value=${entry}
          onChoice=${enter}
        />
      `
    : html`
        <input
          name=${name}
          value=${isOff ? "" : entry}
          disabled=${isOff}
          placeholder=${field.placeholder}
          list=${field.suggests}
          dir=${field.isText ? "auto" : "ltr"}
          autocomplete="off"
          spellcheck=${false}
          aria-invalid=${name in settled.faults}
          onInput=${(event) => enter(event.target.value)}
        />
      `;
  return html`
    <div class=${className}>
      <${Labelled} label=${field.label}>${control}<//>
      <${Remark} ...${props} />
    </div>
  `;
}

/** `fields` are [name, field] pairs. Checkboxes follow the others. */
export function Fields({ fields, ...rest }) {
  const grid = (isTick) => {
    const some = fields.filter(([, field]) => Boolean(field.isTick) === isTick);
    return (
      some.length > 0 &&
      html`
        <div class=${classes("fields", isTick && "ticks")}>
          ${some.map(
            ([name, field]) => html`
              <${Field} key=${name} ...${{ name, field, ...rest }} />
            `,
          )}
        </div>
      `
    );
  };
  return [grid(false), grid(true)];
}

export function Offences({ part, settled, onChange }) {
  const offences = entryOf(part, "offences", OFFENCES_FIELD);
  const list = useRef();
  const focusRow = useFocusAfter((i) => list.current.querySelectorAll("[name=offence], .add")[i]);
  const enter = (rows, focused) => {
    onChange(withEntry(part, "offences", OFFENCES_FIELD, rows));
    if (focused !== undefined) focusRow(focused);
  };
  const families = [["", "Kind…"], ...data.families.map((family) => [family, inWords(family)])];
  const row = (offence, i) => {
    const change = (changes) => enter(offences.with(i, { ...offence, ...changes }));
    const input = (name, key, label) => html`
      <input
        name=${name}
        aria-label=${label}
        placeholder=${label}
        title=${offence[key]}
        dir="auto"
        autocomplete="off"
        value=${offence[key] ?? ""}
        onInput=${(event) => change({ [key]: event.target.value })}
      />
    `;
    return html`
      <div class="offence">
        ${input("offence", "name", "Offence")}${input("section", "section", "Section")}
        <${Select}
          name="family"
          aria-label="Kind of offence"
          aria-invalid=${!offence.family}
          choices=${families}
          value=${offence.family}
          onChoice=${(family) => change({ family })}
        />
        <${Button}
          title="Make it the main offence"
          aria-label="Make it the main offence"
          disabled=${i === 0}
          once
          onClick=${() => enter([offence, ...offences.toSpliced(i, 1)], 0)}
        >
          ↑
        <//>
        <${Button}
          title="Remove this offence"
          aria-label="Remove this offence"
          once
          onClick=${() => enter(offences.toSpliced(i, 1), i)}
        >
          ×
        <//>
      </div>
    `;
  };
  const add = () => enter([...offences, { name: "", section: null, family: "" }], offences.length);
  return html`
    <div ref=${list} class="offences">
      <h4>
        Offences
        <small>${offences.length > 1 && "the main one first"}</small>
      </h4>
      ${offences.map(row)}
      ${
        settled.faults.offences &&
        html`
          <p class="fault">${settled.faults.offences}</p>
        `
      }
      <${Button} class="link add" once onClick=${add}>Add an offence<//>
    </div>
  `;
}
