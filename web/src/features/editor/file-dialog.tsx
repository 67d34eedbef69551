// Has the server read a designer's file, and asks him what the file cannot tell: which sheet, and which encoding.
import "./file-dialog.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import type { ParsedFile } from "../../protocol";
import { ErrorNote } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { type Reading, readingsOf } from "./encodings";
import type { WorkbookSheet } from "./workbook";

export interface Upload {
  file: File;
  /** Files that it refers to. */
  others?: File[];
  /** It may be a workbook. */
  isSheet?: boolean;
  read(file: Blob, encoding?: string): Promise<ParsedFile>;
}

interface Answers {
  sheet?: WorkbookSheet;
  encoding?: string;
}

type Progress =
  | { is: "read"; imported: ParsedFile }
  | { is: "sheet"; sheets: WorkbookSheet[] }
  | { is: "encoding"; readings: Reading[] }
  | { is: "not-text" | "not-workbook" | "too-large" };

/** In bytes. As base64, and with the scenario, it must fit in a request. */
const LARGEST = 5e6;

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** Today's workbooks are zip archives, and those of Excel 97 compound files. */
async function isWorkbook(file: Blob): Promise<boolean> {
  return ["80,75,3,4", "208,207,17,224"].includes((await bytesOf(file.slice(0, 4))).join());
}

async function advance(upload: Upload, { sheet, encoding }: Answers): Promise<Progress> {
  if (!sheet && upload.isSheet && (await isWorkbook(upload.file))) {
    const { sheetsOf } = await import("./workbook");
    const sheets = await sheetsOf(upload.file).catch(() => null);
    if (!sheets) return { is: "not-workbook" };
    return sheets.length > 1
      ? { is: "sheet", sheets }
      : advance(upload, { sheet: sheets[0] ?? { name: "", rows: 0, csv: "" } });
  }
  const file = sheet ? new Blob([sheet.csv]) : upload.file;
  const files = [file, ...(upload.others ?? [])];
  if (files.reduce((sum, { size }) => sum + size, 0) > LARGEST) return { is: "too-large" };
  const imported = await upload.read(file, encoding);
  if (encoding || !imported.problems.some(({ code }) => code === "encoding")) return { is: "read", imported };
  const readings = readingsOf(await Promise.all(files.map(bytesOf)));
  return readings.length > 0 ? { is: "encoding", readings } : { is: "not-text" };
}

function Question({ progress, onAnswer }: { progress: Progress; onAnswer(answers: Answers): void }) {
  if (progress.is === "read") return null;
  if (progress.is !== "sheet" && progress.is !== "encoding") {
    return (
      <p class="note danger" role="alert">
        {t(`workshop.file.${progress.is}`)}
      </p>
    );
  }
  const choices =
    progress.is === "sheet"
      ? progress.sheets.map((sheet) => ({
          answers: { sheet },
          words: sheet.name,
          detail: t("workshop.file.rows", { rows: sheet.rows }),
        }))
      : progress.readings.map(({ encoding, maker, languages, names }) => ({
          answers: { encoding },
          words: names.join(" · "),
          detail: `${t(`workshop.file.encoding.${languages}`)}, ${maker} (${encoding})`,
        }));
  return (
    <>
      <p>{t(`workshop.file.${progress.is}`)}</p>
      <ul class="plain editor-answers">
        {choices.map(({ answers, words, detail }, index) => (
          <li key={index}>
            <button type="button" onClick={() => onAnswer(answers)}>
              <b>{words}</b> <small class="muted">{detail}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

interface FileDialogProps {
  upload: Upload;
  /** It is not called once the dialog has been closed. */
  onRead(imported: ParsedFile): void;
  onClose(): void;
}

export function FileDialog({ upload, onRead, onClose }: FileDialogProps) {
  const [answers, setAnswers] = useState<Answers>({});
  const { value: progress, error } = useLoaded(() => advance(upload, answers), [upload, answers]);
  useLayoutEffect(() => {
    if (progress?.is === "read") onRead(progress.imported);
  }, [progress]);
  return (
    <Dialog kind="wide editor-file" title={upload.file.name} onClose={onClose}>
      <div class="stack">
        {error !== undefined && <ErrorNote error={error} />}
        {progress && <Question progress={progress} onAnswer={setAnswers} />}
        {!progress && error === undefined && <p role="status">{t("workshop.file.reading")}</p>}
      </div>
    </Dialog>
  );
}
