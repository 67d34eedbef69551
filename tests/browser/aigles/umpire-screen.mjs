// Umpires a period on a phone, as a person would. `look` is called with the name of each screen on the way.
import assert from "node:assert/strict";

const ODD_NAME = '<img src=x> 9e "Léger"; {n} \\';

/** An umpire's hands and eyes. */
export function umpireAt(page) {
  const tool = page.locator("dialog.tool");
  const press = async (name, within = page) => {
    await within.getByRole("button", { name }).first().click();
  };
  return {
    tool,
    press,
    tick: (name) => tool.getByLabel(name, { exact: true }).first().check(),
    sees: (text, where = ".last-entry") => page.locator(where).getByText(text).first().waitFor(),
    async finish(name) {
      await press(name, tool);
      await tool.waitFor({ state: "detached" });
    },
    async next(phase) {
      await press(/^Next/);
      await page.getByRole("heading", { name: phase }).waitFor();
    },
  };
}

/** From the start page. */
export async function enlistArmies(page, look = () => {}) {
  const { tool, press, sees, finish } = umpireAt(page);
  await press("Table-side umpire");
  await press("Our own armies");
  for (const [army, names] of [[ODD_NAME], ["Fusiliers", "Grenzer"]].entries()) {
    await press("Add a unit", page.locator(".roster").nth(army));
    for (const name of names) {
      await tool.getByLabel("Name of a new unit").fill(name);
      await page.keyboard.press("Enter");
      await sees(`Added: ${name}`, "dialog");
    }
    await look("enlisting");
    await finish("Close");
  }
  await sees(ODD_NAME, ".roster");
  assert.equal(await page.locator(".umpire img").count(), 0);
}

/** A charge, and a fire that is overruled and undone. */
export async function umpireUpToFire(page, look = () => {}) {
  const { tool, press, tick, sees, finish, next } = umpireAt(page);
  await press("Phase");
  await next("2. Declarations");
  await press("Declare a charge");
  await press("Léger", tool);
  await press("Fusiliers", tool);
  await finish("Enter it");
  for (const unit of ["Léger", "Fusiliers"]) {
    await press(unit, page.locator(".chores"));
    await tool.locator(".die-faces").waitFor();
    await look("morale");
    if (unit === "Léger") await finish("We rolled 6: Steady");
    else await page.keyboard.press("6");
    await tool.waitFor({ state: "detached" });
  }

  await next("3. Movement");
  await press("Through friends");
  await sees("disorders them both", "dialog");
  await tick("Guard");
  await sees("Not allowed", "dialog");
  await look("rulings");
  await finish("Close");

  await next("4. Fire");
  await press("Work out a fire");
  await press("Grenzer", tool);
  await press("Léger", tool);
  await finish("Roll for us");
  await press("Overrule");
  await tool.getByLabel("Men lost", { exact: true }).fill("70");
  await finish("Enter it");
  await sees("Umpire’s ruling");
  await sees("Remove 2 figures, leaving 14");
  await look("a result");
  await press("Undo");
  await sees("Undone: Grenzer fires", ".umpire-notices");
}

/** It ends in the second period. */
export async function umpireFromMelees(page, look = () => {}) {
  const { tool, press, tick, sees, finish, next } = umpireAt(page);
  await next("5. Melees");
  await press("Léger", page.locator(".chores"));
  await press("We rolled 6", tool.locator(".blow").nth(0));
  await press("We rolled 1", tool.locator(".blow").nth(1));
  await tick("Another unit joins in");
  await press("Grenzer", tool.locator(".picker section"));
  await press("Léger", tool.locator(".picker section"));
  await press("We rolled 1", tool.locator(".blow").nth(2));
  await press("We rolled 6", tool.locator(".blow").nth(3));
  await look("melee");
  await finish("Fight with our dice");
  await sees("beats Fusiliers");

  await next("6. Morale");
  await press("Lost a melee");
  await finish("Roll for us");
  await next("1. Markers");
}
