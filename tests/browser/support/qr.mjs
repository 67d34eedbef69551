// Reads a QR code from a page's pixels, as a camera would, with a decoder that shares nothing with our encoder.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const require = createRequire(new URL("../../../web/package.json", import.meta.url));

/** Runs in the page, which can read a PNG. */
async function decode(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  return window.jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
}

/** The text of the code that is in view, with no scrolling. */
export async function scan(page) {
  await page.locator(".qr-code svg").waitFor();
  await page.evaluate(`${readFileSync(require.resolve("jsqr"), "utf8")}; 0`);
  const show = (shown) => page.evaluate((disabled) => void Object.assign(window.unseen ?? {}, { disabled }), shown);
  await show(true);
  const png = await page.screenshot();
  await show(false);
  const text = await page.evaluate(decode, png.toString("base64"));
  assert.ok(text, "no QR code can be read on the screen");
  return text;
}
