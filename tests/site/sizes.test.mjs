// How much must be fetched, and what each edition carries.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { inParts } from "../../web/bundles.mjs";
import { web } from "../../web/modules.mjs";
import { visitor } from "./support/harness.mjs";
import { startBattle } from "./support/start-page.mjs";
import { BUILD } from "./support/static-host.mjs";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
/** As a host usually does it: text alone, and at gzip's usual level. */
const sentSize = ({ path, body }) => (/\.(html|js|css|svg|json)$/.test(path) ? gzipSync(body) : body).length;

for (const scenario of ["pastrengo", "rivalta"]) {
  test(`${scenario} is playable after 1.5 MB, and the page is never blank meanwhile`, async (t) => {
    // On a slow machine the offline copy would begin in the pauses.
    const person = await visitor(t, "site", { serviceWorkers: "block" });
    const page = await person.open(null);
    person.host.intercept = async (path) => {
      if (/main-.*\.js$/.test(path)) await page.getByRole("heading", { name: "Vedette" }).waitFor();
      if (path.includes("/engine-")) await page.getByText("Loading…").waitFor();
    };
    await page.goto(person.url);
    await startBattle(page, scenario);
    const { served } = person.host;
    const [sent, plain] = [sum(served.map(sentSize)), sum(served.map(({ body }) => body.length))];
    t.diagnostic(
      `${scenario}: ${sent} bytes in ${served.length} files, or ${plain} from a host that compresses nothing`,
    );
    assert.ok(sent <= 1_500_000, `${sent} bytes`);
  });
}

const oneFile = readFileSync(join(BUILD, "vedette.html"));

test("the one file is 8 MB or less", (t) => {
  t.diagnostic(`${oneFile.length} bytes`);
  assert.ok(oneFile.length <= 8_000_000);
});

test("the site and the one file carry the licences of what is in them", () => {
  const { dependencies } = JSON.parse(readFileSync(join(web, "package.json"), "utf8"));
  const titles = [...Object.entries(dependencies).map(([name, version]) => `${name} ${version} (`), "musl (", "fmt ("];
  for (const text of [readFileSync(join(BUILD, "site/licences.txt")), oneFile])
    for (const words of [...titles, "SIL OPEN FONT LICENSE", "Emscripten authors"])
      assert.ok(text.includes(words), words);
});

test("each edition carries its own transport alone", async () => {
  const folder = join(BUILD, "site/assets");
  const site = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
  const server = Buffer.concat([...(await inParts({})).assets.values()]);
  const carried = (code) => ["Vedette-Token", "indexedDB.open"].filter((mark) => code.includes(mark));
  assert.deepEqual([server, site, oneFile].map(carried), [["Vedette-Token"], ["indexedDB.open"], ["indexedDB.open"]]);
});
