// Tells of whatever could not be made to fit on paper.
import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { listOf, t } from "../../base/messages";

/** In millimetres: about 3½ points. */
const SMALLEST_LETTERS = 1.2;
const MOST_NAMED = 5;

export interface FitProblems {
  /** Too small to read. */
  names: string[];
  /** Their text runs off the sheet. */
  pages: number[];
}

function fitProblemsIn(preview: HTMLElement): FitProblems {
  const faces = [...preview.querySelectorAll<HTMLElement>(".print-face")];
  const names = faces.flatMap((face) => {
    const millimetres = (face.offsetWidth * 25.4) / 96 / face.getBoundingClientRect().width;
    return [...face.querySelectorAll<SVGGElement>(".print-drawing [data-shrunk]")].flatMap((name) => {
      const { a = 0, b = 0 } = name.getScreenCTM() ?? {};
      const size = Number(name.dataset.size) * Math.hypot(a, b) * millimetres;
      return size < SMALLEST_LETTERS ? (name.dataset.shrunk ?? []) : [];
    });
  });
  const spills = (box: Element): boolean =>
    box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
  const pages = faces.flatMap((face, index) =>
    [...face.querySelectorAll(".print-text, .print-columns")].some(spills) ? index + 1 : [],
  );
  return { names: [...new Set(names)], pages };
}

/** Looks again whenever `sheets` are others. */
export function useFitProblems(preview: RefObject<HTMLElement | null>, sheets: unknown): FitProblems {
  const [fitProblems, setFitProblems] = useState<FitProblems>({ names: [], pages: [] });
  useEffect(() => {
    document.fonts.ready.then(() => preview.current && setFitProblems(fitProblemsIn(preview.current)));
  }, [sheets]);
  return fitProblems;
}

export function FitNotes({ names, pages }: FitProblems) {
  const named = names.slice(0, MOST_NAMED).join("; ") + (names.length > MOST_NAMED ? "; …" : "");
  return (
    <>
      {names.length > 0 && (
        <p class="note danger print-fit-problem" role="status">
          {t("print.misfit.names", { count: names.length, names: named })}
        </p>
      )}
      {pages.length > 0 && (
        <p class="note danger print-fit-problem" role="status">
          {t("print.misfit.pages", { count: pages.length, pages: listOf(pages.map(String)) })}
        </p>
      )}
    </>
  );
}
