// What src/core/browser/script.hpp calls, by name. Each takes bytes, and gives bytes or else null to refuse them.
export { fromBase64 } from "./base64";
export { decrypt, encrypt, hmacSha256, randomDigest, sha256 } from "./crypto";
export { decode } from "./encodings";
export { fold, foldWithoutAccents, letterOrDigit, spaceSeparator, withPlainMarks } from "./letters";
export { unpackZlibOrGzip, unpackZstd } from "./unpack";
export { walkXml } from "./xml";
