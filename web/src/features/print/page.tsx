// Print and play: the choices, and the very pages that the browser will print.
import "./print.css";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PageProps } from "../../app/router";
import { language, local } from "../../base/messages";
import { useVisitState } from "../../base/visit-state";
import { fetchDefaults } from "../../client/scenarios/api";
import type { Press } from "../../game-api/print";
import { aiglesPress } from "../../games/aigles/print";
import type * as Aigles from "../../games/aigles/protocol";
import { caricatPress } from "../../games/caricat/print";
import type { House } from "../../games/caricat/print/summary";
import type * as Caricat from "../../games/caricat/protocol";
import { Desk, type Playable } from "../../shell/designer-page";
import { Pending, useLoaded } from "../../shell/loading";
import { Choices, drift, PARTS, paper } from "./choices";
import { counterLeaves } from "./counter-sheets";
import { useMisfits } from "./fit-problems";
import { useFlow } from "./flow";
import { PAPERS } from "./layout";
import { atlasOf, mapLeaves, picturesIn } from "./map-sheets";
import { usePainting } from "./pictures";
import { rosterSections } from "./roster-sheets";
import { Sheet } from "./sheet";
import { ownRulesSections, summaryLeaf } from "./summary";

async function pressFor({ scenario, view, document }: Playable): Promise<Press> {
  if (scenario.rules === "aigles") return aiglesPress(scenario as Aigles.Scenario, view as Aigles.View, document);
  const { caricat } = await fetchDefaults();
  return caricatPress(scenario as Caricat.Scenario, view as Caricat.View, document, caricat?.house as House);
}

/** In pixels: the least width for a sheet before another fits beside it, and the gap between them. */
const PREVIEW = { least: 470, gap: 20 };

/** Shrinks the sheets on the screen, so that they fill the width. */
function useShrinking(width: number) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const room = element.clientWidth + PREVIEW.gap;
      const abreast = Math.max(Math.floor(room / (PREVIEW.least + PREVIEW.gap)), 1);
      element.style.setProperty("--shrink", String(((room / abreast - PREVIEW.gap - 1) * 25.4) / (96 * width)));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [width]);
  return ref;
}

function Preview({ press }: { press: Press }) {
  const [size, setSize] = useVisitState("print.size", press.usual);
  const [parts, setParts] = useVisitState<readonly string[]>("print.parts", PARTS);
  const sheet = PAPERS[paper.value];
  const kit = useMemo(() => press.kit(size), [press, size, language.value]);
  const withMap = parts.includes("map");
  const atlas = useMemo(() => withMap && atlasOf(press.ground, kit.scale, sheet), [press, withMap, kit.scale, sheet]);
  const pictures = useMemo(() => (atlas ? picturesIn(atlas) : []), [atlas]);
  const { painted, failed } = usePainting(pictures);
  const sections = useMemo(() => [...rosterSections(kit), ...ownRulesSections(kit)], [kit]);
  const { leaves: flowed, ruler } = useFlow(sections, sheet);
  // The two-sided pages come first, so that each front is an odd page.
  const { leaves, sheets } = useMemo(() => {
    const leaves = [
      ...(parts.includes("pieces") ? counterLeaves(kit.pieces, sheet, drift.value) : []),
      ...(atlas ? mapLeaves(kit, atlas, sheet, parts.includes("set-up")) : []),
      ...(parts.includes("rosters") ? flowed.filter(({ kind }) => kind !== "own-rules") : []),
      ...(parts.includes("rules") ? [summaryLeaf(kit), ...flowed.filter(({ kind }) => kind === "own-rules")] : []),
    ];
    const title = local(kit.scenario.about.name);
    const sheets = leaves.map((leaf, index) => (
      <Sheet key={`${leaf.kind} ${index}`} leaf={leaf} paper={paper.value} title={title} number={index + 1} />
    ));
    return { leaves, sheets };
  }, [kit, atlas, flowed, parts, sheet, drift.value]);
  const preview = useShrinking(sheet.width);
  const misfits = useMisfits(preview, sheets);
  return (
    <main class="desk-columns" data-ready={painted === pictures.length}>
      <Choices
        {...{ press, size, parts, leaves, misfits }}
        rules={kit.scenario.rules}
        painting={{ painted, total: pictures.length, failed }}
        onSize={setSize}
        onParts={setParts}
      />
      <div ref={preview} class="print-sheets">
        {sheets}
      </div>
      {ruler}
    </main>
  );
}

function Printing({ kept }: { kept: Playable }) {
  const press = useLoaded(() => pressFor(kept), [kept]);
  return press.value ? <Preview press={press.value} /> : <Pending of={press} />;
}

export function PrintPage({ args: [id = ""] }: PageProps) {
  return (
    <Desk id={id} page="print">
      {(kept) => <Printing kept={kept} />}
    </Desk>
  );
}
