// Turns what is typed into patterns that find it however a court or a file wrote it. The texts are searched
// as they are, so a hit's place needs no mapping back.

import { tidied } from "../records/typed.js";

const QUOTES = "\"'`´׳״‘’“”„＂＇";
const BRACKETS = "()\\[\\]（）［］〔〕【】﹙﹚";
/** Vowel points and marks of direction. */
const UNSEEN = "\\u0591-\\u05bd\\u05bf-\\u05c7\\u200b-\\u200f\\u202a-\\u202e\\u2066-\\u2069\\u00ad";
const SEPARATORS = `\\s${UNSEEN}${QUOTES}${BRACKETS}\\-‐-―−－־/／.．,，、:：・_`;
/** These scripts have no spaces, and their lines wrap anywhere. */
const UNSPACED = /[\u2e80-\u{3ffff}]/u;
const DIGIT = /\d/;

const fullWidth = (letter) => String.fromCodePoint(letter.codePointAt(0) + 0xfee0);

function formsOf(letter) {
  const forms = new Set([letter, letter.toUpperCase()].filter((form) => form.length === letter.length));
  if (/[a-z\d]/.test(letter)) for (const form of [...forms]) forms.add(fullWidth(form));
  return forms.size > 1 ? `[${[...forms].join("")}]` : letter;
}

/** What may stand between two letters that were typed with or without something between them. */
function gap(before, after, wereApart) {
  const digits = [before, after].filter((letter) => DIGIT.test(letter)).length;
  if (digits === 2) return wereApart ? `[${SEPARATORS}]{1,5}` : "[,，]?";
  if (wereApart || digits) return `[${SEPARATORS}]{0,5}`;
  return UNSPACED.test(before + after) ? `[\\s${BRACKETS}]{0,5}` : `[${UNSEEN}${QUOTES}]{0,3}`;
}

function patternOf(phrase) {
  const letters = [
    ...phrase.replace(new RegExp(`[${UNSEEN}]`, "g"), "").matchAll(/([^\p{L}\p{N}]*)([\p{L}\p{N}])/gu),
  ];
  const pieces = letters.map(([, between, letter], i) => {
    if (i) return gap(letters[i - 1][2], letter, Boolean(between)) + formsOf(letter);
    // 12 is not found in 2012.
    return formsOf(letter) + (DIGIT.test(letter) ? "(?<![\\d０-９].)" : "");
  });
  return pieces.length ? new RegExp(pieces.join(""), "g") : null;
}

/** A pattern for each word, or for each phrase between quotation marks. A judgment must have them all. */
export function patternsOf(query) {
  const terms = tidied(query).match(/["“].+?["”](?=\s|$)|\S+/g) ?? [];
  return terms.map(patternOf).filter(Boolean);
}

/** The whole query as one phrase, as a case number is. */
export const wholePattern = (query) => patternOf(tidied(query));

export const has = (text, pattern) => text.search(pattern) >= 0;

const MAX_HITS = 500;

/** The first hits, in order, as marks: so in code points. */
export function hitMarks(text, patterns) {
  const hits = d3.sort(
    patterns.flatMap((pattern) => [...text.matchAll(pattern)]),
    ({ index }) => index,
  );
  let [units, points] = [0, 0];
  return hits.slice(0, MAX_HITS).map(({ index, 0: words }) => {
    points += Array.from(text.slice(units, index)).length;
    units = index;
    return { start: points, end: points + Array.from(words).length, kind: "hit", title: "Search hit" };
  });
}
