// Orders of battle as spreadsheets.
import { createRequire } from "node:module";
import { choosing, fromMenu } from "./workshop.mjs";

const { zipSync, strToU8 } = createRequire(new URL("../../../web/package.json", import.meta.url))("fflate");

export const HEADINGS = ["Name", "Kind", "Side", "Hex", "Strength", "Morale"];
export const importUnits = (page, files) => choosing(page, () => fromMenu(page, "Import an order of battle"), files);

/** From each sheet's rows, by its name. */
export function workbook(sheets) {
  const SCHEMAS = "http://schemas.openxmlformats.org";
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : value === "#N/A"
        ? `<c r="${place}" t="e"><v>${value}</v></c>`
        : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, `${"ABCDEF"[column]}${index + 1}`)).join("")}</row>`;
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets>${each((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="r${index}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((name, index) => `<Relationship Id="r${index}" Type="${SCHEMAS}/officeDocument/2006/relationships/${name === "Chart" ? "chart" : "work"}sheet" Target="worksheets/${index}.xml"/>`)}</Relationships>`,
  };
  for (const [index, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/${index}.xml`] = `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
