import { concatBytes } from "@noble/hashes/utils";
import { Decompress } from "fzstd";
import { Inflate } from "pako";
import { orNull, textOf } from "./bytes";

/** `work` gives its bytes piece by piece, so that a bomb is stopped early. It returns whether the data was whole. */
const unpacked = (most: Uint8Array, work: (take: (piece: Uint8Array) => void) => boolean) =>
  orNull(() => {
    const pieces: Uint8Array[] = [];
    let room = Number(textOf(most));
    const whole = work((piece) => {
      room -= piece.length;
      if (room < 0) throw new RangeError("too long");
      pieces.push(piece.slice());
    });
    return whole ? concatBytes(...pieces) : null;
  });

export const unpackZstd = (packed: Uint8Array, most: Uint8Array) =>
  unpacked(most, (take) => {
    if (packed.length > 0) new Decompress(take).push(packed.slice(), true);
    return true;
  });

/** fflate, which the client has, does not check the data's sum. */
export const unpackZlibOrGzip = (packed: Uint8Array, most: Uint8Array) =>
  unpacked(most, (take) => {
    const inflate = new Inflate();
    inflate.onData = take;
    return inflate.push(packed, true) && inflate.ended;
  });
