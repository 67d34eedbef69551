import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, DESKTOP, PHONE, useBrowser } from "../support/harness.mjs";
import { enlistArmies, umpireAt, umpireFromMelees, umpireUpToFire } from "./umpire-screen.mjs";

const { server, open } = useBrowser();

test("a period is umpired on a phone, with armies typed in", async (t) => {
  const page = await open(t, { device: PHONE });
  const { press, sees } = umpireAt(page);
  const look = (screen) => assertAccessible(page, screen);
  await enlistArmies(page, look);
  await umpireUpToFire(page, look);
  await umpireFromMelees(page, look);

  await page.goto(server.url);
  await page.getByRole("link", { name: "Resume" }).click();
  await page.getByRole("heading", { name: "Period 2" }).waitFor();
  await press("Armies");
  await sees("Fatigue 1", ".roster");
  await look("rosters");
  await press("Log");
  await sees("Overruled by entry", ".entries");
  await sees("Undone by entry", ".entries");
  await look("log");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a scenario's armies are umpired on a desktop, in the club's own measure", async (t) => {
  const page = await open(t, { device: DESKTOP });
  const { tool, press, tick, sees, finish } = umpireAt(page);
  await press("Table-side umpire");
  await press("Maida", page.locator("dialog"));
  await press("Menu");
  await tick("centimetres");
  await tool.getByLabel("Millimetres to a pace", { exact: true }).fill("4");
  await assertAccessible(page, "menu");
  await finish("Close");
  await page.getByRole("radio", { name: "Britain" }).check();
  await page.locator(".unit-line", { hasText: "Infantry" }).first().click();
  await sees(/Fire [\d.]+ cm/, "dialog");
  await press("Correct the roster");
  await tick("Disordered");
  await assertAccessible(page, "correction");
  await finish("Enter it");
  await sees(/Formed\s→\sDisordered/, ".entries");
  await press("Menu");
  await press("End the battle");
  await finish("End the battle");
  await page.getByRole("heading", { name: "The battle is over" }).waitFor();
  await assertAccessible(page, "the end");

  const record = await server.api(`games/${page.url().split("/").at(-1)}/record`);
  const imported = await server.api("games", null, { record });
  await page.goto(`${server.url}/#/replay/${imported.id}`);
  await page.waitForURL(`**/umpire/${imported.id}`);
  await sees("The umpire corrects", ".entries");
});

test("the umpire uses what it was told, and asks for the rest", async (t) => {
  const page = await open(t, { device: PHONE });
  const { tool, press, tick, sees, finish, next } = umpireAt(page);
  const field = (label) => tool.getByLabel(label, { exact: true }).first();
  const chosen = async (label) => assert.ok(await field(label).isChecked(), label);
  const choose = async (...names) => {
    for (const name of names) await press(name, tool);
  };
  await press("Table-side umpire");
  await press("Our own armies");
  const armies = [
    { Foot: ["Infantry", 20], Hussars: ["Light cavalry", 6], Guns: ["Foot artillery", 8] },
    { Fusiliers: ["Infantry", 21, "Column"], Grenzer: ["Infantry", 12, "Column"] },
  ];
  for (const [army, units] of armies.entries()) {
    await press("Add a unit", page.locator(".roster").nth(army));
    for (const [name, [arm, figures, formation]] of Object.entries(units)) {
      await tool.getByLabel("Name of a new unit").fill(name);
      await tick(arm);
      await field("Figures").fill(String(figures));
      if (formation) await tick(formation);
      if (name === "Guns") {
        await chosen("Unlimbered");
        await tick("Limbered");
      }
      await tool.locator(".confirm").click();
      await sees(`Added: ${name}`, "dialog");
    }
    await finish("Close");
  }
  await page.locator(".unit-line", { hasText: "Fusiliers" }).click();
  await press("Correct the roster");
  await field("Figures").fill("12");
  assert.equal(await field("Figures at full strength").inputValue(), "12");
  await finish("Enter it");
  const { view } = await server.api(`games/${page.url().split("/").at(-1)}`);
  assert.equal(view.armies[1].men_gone, 0);

  await press("Phase");
  await next("2. Declarations");
  for (const unit of ["Fusiliers", "Grenzer"]) {
    await press("Form or recover");
    await choose(unit);
    await finish("Enter it");
  }
  await press("Declare a charge");
  await choose("Grenzer", "Foot");
  await sees("has not finished changing formation", "dialog");
  await finish("Close");
  await press("Declare a charge");
  await choose("Hussars", "Fusiliers");
  await finish("Enter it");
  await next("3. Movement");
  await press("Caught changing");
  await choose("Fusiliers");
  await tick("Effective cavalry charge");
  await finish("Enter it");
  await next("4. Fire");
  await press("Work out a fire");
  await sees("Limbered: it must unlimber to fire", "dialog");
  await choose("Guns");
  await sees("has no fire until it unlimbers", "dialog");
  await finish("Close");

  await next("5. Melees");
  await press("Hussars", page.locator(".chores").filter({ hasText: "Melees" }));
  await chosen("Effective charge");
  await tick("Another unit joins in");
  await choose("Foot");
  await tool.locator(".picker").last().getByRole("button", { name: "Fusiliers" }).click();
  await sees("spared by the number of riders", "dialog");
  await field("Riders in the melee, of both sides").fill("3");
  await sees("effective charge is disordered", "dialog");
  await tick("Opposite sides");
  await sees("attack opposite sides", "dialog");
  await assertAccessible(page, "infantry joins cavalry");
  await finish("Close");

  await press("Fight a melee");
  await choose("Foot", "Grenzer");
  await sees("Did Foot reach it first?", "dialog");
  assert.ok(await tool.locator(".confirm").isDisabled());
  await tick("Yes: caught changing");
  await sees("it fights unformed", "dialog");
  await finish("and fight");
  await sees("Grenzer is caught changing");
});
