// The form on which a reader confirms or corrects a judgment's records.

const TERM_KINDS = { fixed: "Fixed, or none", life: "Life", death: "Death", reprieve: "Death, reprieve" };
const TERM_EVIDENCE = ["prison", "life", "death", "served_part", "total"];
const AMOUNT = String.raw`\d+(\.\d+)?`;

const numberOrNull = (text) => (text === "" ? null : Number(text));

/** A term is entered as three parts, which cannot contradict each other as its totals could. */
function termOf({ term, custody, service, activated }) {
  const fixed = term === "fixed";
  const sum = (...parts) =>
    !fixed || parts.includes("") ? null : roundMonths(parts.reduce((a, b) => a + Number(b), 0));
  return {
    custody_months: sum(custody),
    prison_months: sum(custody, service),
    total_months: sum(custody, service, activated),
    service_work: fixed && service !== "0",
    life: term === "life",
    death: term === "death" || term === "reprieve",
    death_reprieve: term === "reprieve",
  };
}

const termPart = (label, read, evidence) => ({
  label,
  read,
  write: termOf,
  evidence,
  blank: "unknown",
  ofFixedTerm: true,
});

const amountField = (name, label, evidence, blank) => ({
  label,
  read: (d) => d[name],
  write: (entries) => ({ [name]: numberOrNull(entries[name]) }),
  evidence,
  blank,
});

/**
 * `read` gives a field's entry from a record, and `write` the record's values from all the entries.
 * `evidence` names the kinds of evidence that no longer hold once the entry is changed.
 * A number may be left blank only where `blank` says what that means.
 */
const FIELDS = {
  name: { label: "Name", isText: true, read: (d) => d.name, write: ({ name }) => ({ name: name || null }) },
  family: {
    label: "Main offence",
    choices: {
      "": "Not stated",
      ...Object.fromEntries(data.families.map((family) => [family, inWords(family)])),
    },
    read: (d) => d.offences[0]?.family,
    write: ({ family }, d) => {
      const main = d.offences.find((offence) => offence.family === family) ?? {
        name: "",
        section: null,
        family,
      };
      return {
        offences: family ? [main, ...d.offences.filter((offence) => offence !== main && offence.name)] : [],
      };
    },
  },
  plea: {
    label: "Plea bargain",
    choices: { "": "Not stated", true: "Yes", false: "No" },
    read: (d) => d.plea_bargain,
    write: ({ plea }) => ({ plea_bargain: plea ? plea === "true" : null }),
  },
  term: {
    label: "Term",
    choices: TERM_KINDS,
    read: (d) => (d.death_reprieve ? "reprieve" : d.death ? "death" : d.life ? "life" : "fixed"),
    write: termOf,
    evidence: TERM_EVIDENCE,
  },
  minimum_months: amountField("minimum_months", "Minimum, months", [], "none"),
  custody: termPart("Custody, months", MEASURES.custody.of, TERM_EVIDENCE),
  service: termPart("Service work, months", MEASURES.service.of, TERM_EVIDENCE),
  activated: termPart(
    "Activation adds, months",
    (d) =>
      d.prison_months === null && d.total_months === null ? 0 : difference(d.total_months, d.prison_months),
    ["activated", "total"],
  ),
  suspended: {
    label: "Suspended, months",
    pattern: String.raw`\s*${AMOUNT}(\s*,\s*${AMOUNT})*\s*`,
    title: "The length of each suspended term, such as: 12, 6",
    isText: true,
    blank: "none",
    read: (d) => d.suspended_months.join(", "),
    write: ({ suspended }) => ({ suspended_months: suspended.split(",").map(Number).filter(Boolean) }),
    evidence: ["suspended", "suspension", "served_part"],
  },
  suspension_period_months: amountField("suspension_period_months", "Condition, months", [], "not stated"),
  supervision_months: amountField("supervision_months", "Supervision, months", ["supervision"], "none"),
  community_service_hours: amountField("community_service_hours", "Community, hours", ["community_service"]),
  fine: amountField("fine", "Fine", ["fine"]),
  restitution: amountField("restitution", "Restitution", ["restitution"]),
};

const entryOf = (field, defendant) => String(field.read(defendant) ?? "");

function fieldControl(name, field, defendant) {
  const value = entryOf(field, defendant);
  if (field.choices) {
    const choices = Object.entries({ [value]: value, ...field.choices });
    const options = choices.map(([choice, label]) =>
      element("option", { value: choice, selected: choice === value }, label),
    );
    return element("select", { name }, options);
  }
  const { isText, blank = "", pattern, title = "" } = field;
  const limits = isText
    ? { dir: "auto", ...(pattern && { pattern }) }
    : { type: "number", min: 0, step: "any", required: !blank };
  return element("input", { name, value, title, placeholder: blank, autocomplete: "off", ...limits });
}

/** One defendant's part of the form. `edited()` is the very same record while no entry has changed. */
function defendantEditor(defendant, onRemove) {
  const fields = Object.entries(FIELDS);
  const controls = Object.fromEntries(
    fields.map(([name, field]) => [name, fieldControl(name, field, defendant)]),
  );
  const initial = entries();
  const followTerm = () => {
    for (const [name, field] of fields)
      controls[name].disabled = field.ofFixedTerm && controls.term.value !== "fixed";
  };
  controls.term.onchange = followTerm;
  followTerm();

  function entries() {
    const tidy = ({ type, value }) =>
      type === "number" && value !== "" ? String(Number(value)) : value.trim();
    return Object.fromEntries(fields.map(([name]) => [name, tidy(controls[name])]));
  }

  function edited() {
    const now = entries();
    const changed = fields.filter(([name]) => now[name] !== initial[name]).map(([, field]) => field);
    if (!changed.length) return defendant;
    const stale = changed.flatMap((field) => field.evidence ?? []);
    const punishments = defendant.punishments.filter((item) => !stale.includes(item.kind));
    return Object.assign(
      { ...defendant, punishments },
      ...changed.map((field) => field.write(now, defendant)),
    );
  }

  const offences = defendant.offences.map(({ name, section }) =>
    isolated([name, section].filter(Boolean).join(" ")),
  );
  const node = element(
    "fieldset",
    {},
    element("legend", {}, isolated(defendant.name) || "Defendant"),
    element("div", { className: "chips" }, defendant.punishments.map(evidenceChip)),
    element(
      "div",
      { className: "fields" },
      fields.map(([name, field]) => labelled(field.label, controls[name])),
    ),
    note(joined(offences, "; ")),
    button("Remove this defendant", onRemove, "link"),
  );
  return { node, edited };
}

/** `onReviewed` runs once the reader has confirmed or corrected the records; `onUndone`, once they take that back. */
function reviewForm(doc, onReviewed, onUndone) {
  const editors = [];
  const list = element("div");
  // The second click of a double click would land on the next judgment's form.
  const submit = element("button", { className: "primary", onclick: (event) => event.detail < 2 });
  const records = () => editors.map((editor) => editor.edited());
  const isChanged = () =>
    editors.length !== doc.defendants.length || records().some((d, i) => d !== doc.defendants[i]);
  const relabel = () =>
    fill(submit, isChanged() ? "Correct" : "Confirm", !editors.length && ": no punishment");

  function add(defendant) {
    const editor = defendantEditor(defendant, () => {
      editors.splice(editors.indexOf(editor), 1);
      editor.node.remove();
      relabel();
    });
    editors.push(editor);
    list.append(editor.node);
  }

  function onsubmit(event) {
    event.preventDefault();
    // Saying that an unread judgment imposes nothing changes its status, though no record.
    const isCorrection = isChanged() || doc.status === "unread" || doc.review === "corrected";
    setReview(doc, reviewOf(doc, isCorrection ? "corrected" : "confirmed", records()));
    onReviewed();
  }

  const addBlank = () => {
    add({ ...data.blank_defendant, currency: data.currencies[doc.language] ?? null });
    relabel();
  };
  const undo = () => {
    setReview(doc);
    onUndone();
  };
  doc.defendants.forEach(add);
  relabel();
  const canUndo = reviews.get(doc.text_id) !== appliedReviews.get(doc.text_id);
  const actions = [submit, button("Add a defendant", addBlank), canUndo && button("Undo review", undo)];
  const node = element(
    "form",
    { onsubmit, oninput: relabel },
    list,
    element("div", { className: "actions" }, actions),
  );
  return { node, isChanged };
}
