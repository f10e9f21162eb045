// Tables as CSV files that a spreadsheet opens rightly.

import { download } from "../shared/ui.js";
import { COLUMNS } from "./columns.js";

const FORMULA = /^(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

function cell(value) {
  if (Array.isArray(value)) return cell(value.map((item) => item ?? "").join("; "));
  return typeof value === "string" && FORMULA.test(value) ? `'${value}` : value;
}

/** Users' text never becomes a formula. Excel knows UTF-8 only by its mark. */
export function downloadCsv(name, rows) {
  download(`${name}.csv`, ["\ufeff", d3.csvFormatRows(rows.map((row) => row.map(cell))), "\n"], "text/csv");
}

/** Every column of the codebook, with the records as they stand after the reviews. */
export function downloadRows(rows) {
  const columns = [
    ...COLUMNS,
    { name: "jurisdiction", of: ({ doc }) => doc.jurisdiction },
    { name: "copy_of", of: ({ doc }) => doc.copyOf?.source },
  ];
  const headingOf = ({ name, heading }) =>
    !heading || columns.some((other) => other.name === heading) ? name : heading;
  downloadCsv("rows", [columns.map(headingOf), ...rows.map((row) => columns.map(({ of }) => of(row)))]);
}
