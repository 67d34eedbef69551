// A link as a QR code. It is loaded only when one is shown.
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** In modules, as the standard asks. */
const QUIET_ZONE = 4;

export function QrCode({ text, name }: { text: string; name: string }) {
  // A screen gets no stains, so large modules help a camera more than spare ones would.
  const { size, data } = useMemo(() => encode(text, { ecc: "L", boostEcc: true, border: QUIET_ZONE }), [text]);
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg role="img" aria-label={name} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={dark} fill="#000" />
    </svg>
  );
}
