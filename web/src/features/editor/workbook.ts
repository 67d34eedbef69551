// An Excel workbook's sheets as CSV. It is loaded only when one is imported.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";

export interface WorkbookSheet {
  name: string;
  rows: number;
  csv: string;
}

/** In bytes, unpacked: far more than any order of battle. */
const LARGEST = 50e6;

/** The library would give a cell such as #N/A as empty, which an import takes to mean the default. */
const withErrorsAsText = (xml: string): string => xml.replace(/(<(?:\w+:)?c\s[^>]*\bt=)"e"/g, '$1"str"');

/** The library would unpack a large sheet in a worker, which our content security policy forbids. */
function uncompressed(zip: Uint8Array): Uint8Array {
  let total = 0;
  const parts = unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/i.test(name)) return false;
      total += originalSize;
      if (total > LARGEST) throw new Error("too large");
      return true;
    },
  });
  for (const [name, xml] of Object.entries(parts)) parts[name] = strToU8(withErrorsAsText(strFromU8(xml)));
  return zipSync(parts, { level: 0 });
}

function cellOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // As Excel shows the result of a formula: 0.1 * 3 * 10 is 3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return value === null ? "" : `"${String(value).replaceAll('"', '""')}"`;
}

/** Those that are not empty, nor charts, which come with no data. Each row keeps its number, which problems quote. */
export async function sheetsOf(file: Blob): Promise<WorkbookSheet[]> {
  const zip = uncompressed(new Uint8Array(await file.arrayBuffer()));
  return (await readWorkbook(new Blob([zip as BlobPart])))
    .filter(({ data }) => data?.length > 0)
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.length,
      csv: data.map((row) => `${row.map(cellOf).join(",")}\n`).join(""),
    }));
}
