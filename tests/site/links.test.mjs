// With no server, no link is offered that could not work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button } from "../browser/support/gestures.mjs";
import { visitor } from "./support/harness.mjs";

test("play by link says that it needs a server, in the choices and at an invitation or a seat's link", async (t) => {
  const page = await (await visitor(t, "file")).open("#/play/pastrengo");
  const told = () => page.getByText("by link needs a server").waitFor();
  await page.getByLabel("A friend by link").check();
  await told();
  assert.ok(await button(page, "Invite a friend").isDisabled());

  await page.getByLabel("A friend here").check();
  await page.click(".button.begin");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await page.locator(".replay").getByRole("button", { name: "Menu" }).click();
  await page.locator(".menu-items").waitFor();
  assert.equal(await page.locator(".link-box").count(), 0);

  for (const way of ["join", "seat"]) {
    await page.goto(new URL(`#/${way}/0123/4567`, page.url()).href);
    await told();
    await page.locator("main.pending a").click();
    await page.locator(".set-up").waitFor();
  }
});
