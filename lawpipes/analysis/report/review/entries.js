// The kinds of entry on the form. `format` gives the entry for a value, and `parse` the value of an entry.

import { LIFE_OR_DEATH } from "../records/columns.js";
import { fault, isUnknown, parseBounds, parseMonthsList, parseNumber, tidied } from "../records/typed.js";
import { inWords } from "../shared/wording.js";

const written = (value) => String(value ?? "");
const isBlank = (entry) => !tidied(entry);

/** It may be left blank, which means `placeholder`. */
export const optional = (parse, placeholder, format = String) => ({
  placeholder,
  format: (value) => (value === null ? "" : format(value)),
  parse: (entry) => (isBlank(entry) || isUnknown(entry) ? null : parse(entry)),
});

/** None and unknown differ, so a blank would be a guess. */
export const required = (parse) => ({
  format: (value) => String(value ?? "unknown"),
  parse: (entry) =>
    isBlank(entry)
      ? fault("Write 0 for none, or ? if it is unknown.")
      : isUnknown(entry)
        ? null
        : parse(entry),
});

export const parseMoney = (entry) => parseNumber(entry, { isMoney: true });

export const text = { isText: true, format: written, parse: (entry) => entry.trim() || null };

const items = (entry) =>
  entry
    .split(/[;；]/)
    .map((item) => item.trim())
    .filter(Boolean);
export const names = { ...optional(items, "", (list) => list.join("; ")), isText: true };

export const monthsList = {
  placeholder: "none",
  format: (terms) => terms.join("; "),
  parse: parseMonthsList,
};

const boundsText = ([low, high]) => (low === high ? `${low ?? "?"}` : `${low ?? "?"} to ${high ?? "?"}`);
export const bounds = optional(parseBounds, "not stated", boundsText);
export const boundsList = {
  placeholder: "not stated",
  format: (ranges) => ranges.map(boundsText).join("; "),
  parse: (entry) => items(entry).map(parseBounds),
};

// "life", "120 to life"
const UP_TO_LIFE = /^(?:(.+?)\s*(?:to|-|–)\s*)?(?:life|death|life or death)$/;

function parseRequest(entry) {
  const [isUpToLife, low] = tidied(entry).match(UP_TO_LIFE) ?? [];
  return isUpToLife ? [low ? parseBounds(low)[0] : LIFE_OR_DEATH, LIFE_OR_DEATH] : parseBounds(entry);
}

export const request = optional(parseRequest, "not stated", (pair) => boundsText(pair).replaceAll("_", " "));

export const year = optional(
  (entry) =>
    /^\d{4}$/.test(tidied(entry)) ? Number(tidied(entry)) : fault("Write the year in four digits."),
  "not stated",
);

export const date = optional((entry) => {
  const parts =
    tidied(entry).match(/^(\d{4})[-./](\d\d?)[-./](\d\d?)$/) ??
    fault("Write the year first, as in 2021-03-14.");
  const day = [parts[1], ...parts.slice(2).map((part) => part.padStart(2, "0"))].join("-");
  return new Date(day).toJSON()?.startsWith(day) ? day : fault("There is no such day.");
}, "YYYY-MM-DD");

/** `choices` has the label of each value; "" is null. */
export const choice = (choices) => ({ choices, format: written, parse: (entry) => entry || null });
export const choiceOf = (values) =>
  choice({ "": "Not stated", ...Object.fromEntries(values.map((value) => [value, inWords(value)])) });
export const yesOrNo = {
  ...choice({ "": "Not stated", true: "Yes", false: "No" }),
  parse: (entry) => (entry ? entry === "true" : null),
};

export const tick = { isTick: true, format: Boolean, parse: Boolean };

export const offenceList = {
  format: (offences) => offences,
  parse: (rows) =>
    rows.map(({ name, section, family }) => ({
      name: name.trim(),
      section: section?.trim() || null,
      family: family || fault("Choose the kind of each offence."),
    })),
};
