import { orNull, textOf } from "./bytes";

export const fromBase64 = (given: Uint8Array) =>
  orNull(() => {
    const text = textOf(given).replace(/[ \t\r\n=]/g, "");
    const bytes = atob(text);
    // libsodium refuses bits that are left over, which atob drops.
    return btoa(bytes).startsWith(text) ? Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)) : null;
  });
