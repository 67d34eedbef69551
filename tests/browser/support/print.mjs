// What the print page shows, and what it puts on paper.

export const kinds = (page) => page.$$eval(".print-sheet", (sheets) => sheets.map(({ dataset }) => dataset.kind));

/** Each page's size in whole millimetres. */
export async function pdfPages(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
  return boxes.map(([, ...size]) => size.map((points) => Math.round((points * 25.4) / 72)).join("x"));
}
