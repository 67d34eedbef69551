// A scenario's problems, in the designer's own language.
import { test } from "node:test";
import { PHONE, useBrowser } from "./support/harness.mjs";
import { choosing, editOn, fromMenu } from "./support/workshop.mjs";

const { server, open } = useBrowser();

test("the problems of a scenario and of a sheet are told in Italian", async (t) => {
  const { document } = await server.api("scenarios/drill");
  Object.assign(document.unit[2], { formation: "square" });
  Object.assign(document.unit[3], { status: "vetran", at: [5000, 10] });
  const page = await editOn({ server, open }, t, document, { device: PHONE, locale: "it-IT" });
  await page.locator(".editor-problems summary").click();
  await page.getByText("la cavalleria leggera non può essere in quadrato").waitFor();
  await page.getByText("militia o irregular, non vetran (intendevi veteran?)").waitFor();

  const sheet = { "armata.csv": "Nome;X;Uomini\n1° battaglione;circa 300;1.000\n" };
  await choosing(page, () => fromMenu(page, "Importa un ordine di battaglia"), sheet);
  await page.getByText("circa 300, nella colonna X, deve essere un numero intero di passi").waitFor();
});
