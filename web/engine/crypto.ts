import { xsalsa20poly1305 } from "@noble/ciphers/salsa";
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { concatBytes, randomBytes } from "@noble/hashes/utils";
import { orNull } from "./bytes";

const NONCE_BYTES = 24;

export { sha256 };

export const hmacSha256 = (key: Uint8Array, message: Uint8Array) => hmac(sha256, key, message);

export const randomDigest = () => randomBytes(32);

/** libsodium's secretbox, after its nonce. */
export function encrypt(key: Uint8Array, text: Uint8Array) {
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xsalsa20poly1305(key, nonce).encrypt(text));
}

export const decrypt = (key: Uint8Array, bytes: Uint8Array) =>
  orNull(() => xsalsa20poly1305(key, bytes.slice(0, NONCE_BYTES)).decrypt(bytes.slice(NONCE_BYTES)));
