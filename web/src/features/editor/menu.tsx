// The editor's drawer: files, links and keys.

import { hasServer } from "made:edition";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { Icon } from "../../base/icon";
import { LanguageSwitch } from "../../base/language-switch";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { exportUnits, importMap, importUnits, readScenario } from "../../client/scenarios/api";
import { alike, rulesOf, type TomlTable } from "../../client/scenarios/document";
import type { MapImport } from "../../game-api/editor";
import type { ParsedFile, Problem } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { KeyList } from "../../shell/key-list";
import { LinkBox } from "../../shell/link-box";
import { NeedsServer } from "../../shell/needs-server";
import { ReachNote } from "../../shell/reach-note";
import { openRuleBook } from "../../shell/rule-book/rule-book";
import { FileButton, Glyph, glyphs } from "./controls";
import { Deletion } from "./deletion";
import { FileDialog, type Upload } from "./file-dialog";
import { createCopy, exportAs, nameOf, openInEditor } from "./files";
import { FileProblems } from "./problems";
import type { Project } from "./project";

const KEYS = {
  tools: "A – Z",
  undo: "Ctrl+Z",
  redo: "Ctrl+Y",
  copy: "Ctrl+C, X, V",
  duplicate: "Ctrl+D",
  delete: "Del",
  escape: "Esc",
  cursor: "← ↑ → ↓",
  click: "↵",
  drag: "⇧ + ← ↑ → ↓",
  pan: "␣",
  zoom: "+ − 0",
};

interface ImportReport {
  name: string;
  outcome: "done" | "same" | "refused" | "other-game";
  problems: Problem[];
}

function outcomeOf(document: TomlTable, imported: TomlTable | null): ImportReport["outcome"] {
  if (!imported) return "refused";
  if (rulesOf(imported) !== rulesOf(document)) return "other-game";
  return alike(imported, document) ? "same" : "done";
}

interface MenuProps {
  project: Project;
  /** Goes to another page, if the scenario is fit for it. */
  leave(page: string): void;
  onText(): void;
  onClose(): void;
}

export function EditorMenu({ project, leave, onText, onClose }: MenuProps) {
  const { editor, saver } = project;
  const { draft } = editor;
  const document = draft.document.value;
  const rules = rulesOf(document);
  const { handler, note } = useAttempt();
  const [report, setReport] = useState<ImportReport | null>(null);
  const [upload, setUpload] = useState<Upload | null>(null);
  const [deleting, setDeleting] = useState(false);
  // An import begins when its file is asked for.
  useLayoutEffect(() => (report ? undefined : draft.hold()), [report]);
  const take = (name: string, { document: imported, problems }: ParsedFile): void => {
    // The merged scenario's own problems show in the editor.
    const ofFile = imported ? problems.filter(({ source }) => source === "upload") : problems;
    const outcome = outcomeOf(document, imported);
    if (imported && outcome === "done") {
      draft.selection.value = null;
      draft.replace({ document: imported });
    }
    setReport({ name, outcome, problems: ofFile });
  };
  const { mapImport } = editor.game;
  const importMapWith = ({ map, others }: ReturnType<MapImport["sort"]>): void =>
    setUpload({ file: map, others, read: (_, encoding) => importMap(document, map, others, encoding) });
  const importSheet = (file: File): void =>
    setUpload({ file, isSheet: true, read: (sheet, encoding) => importUnits(document, sheet, encoding) });
  if (deleting) {
    const leaveEditor = (): void => location.replace(linkTo.workshop());
    return <Deletion scenario={saver.key} name={nameOf(document)} onDeleted={leaveEditor} onClose={onClose} />;
  }
  if (report) {
    return (
      <Dialog key="report" kind="wide editor-file" title={report.name} onClose={onClose}>
        <div class="stack">
          <p>{t(`workshop.import.${report.outcome}`)}</p>
          <FileProblems problems={report.problems} />
        </div>
      </Dialog>
    );
  }
  if (upload) return <FileDialog upload={upload} onRead={(read) => take(upload.file.name, read)} onClose={onClose} />;
  return (
    <Dialog kind="drawer" title={t("shell.menu")} onClose={onClose}>
      <div class="stack">
        {note}
        <div class="menu-items">
          <button type="button" onClick={() => leave(linkTo.play(saver.key.id))}>
            <Icon name="swords" /> {t("workshop.offer")}
          </button>
          <button
            type="button"
            onClick={handler(async () => exportAs(document, "toml", (await project.check()).text ?? ""))}
          >
            <Icon name="download" /> {t("workshop.export.toml")} <small class="muted">TOML</small>
          </button>
          <button
            type="button"
            onClick={handler(async () => exportAs(document, "csv", (await exportUnits(document)).csv))}
          >
            <Icon name="download" /> {t("workshop.export.units")} <small class="muted">CSV</small>
          </button>
          <FileButton onFile={(file) => setUpload({ file, read: readScenario })}>
            <Icon name="upload" /> {t("workshop.import.toml")} <small class="muted">TOML</small>
          </FileButton>
          <FileButton onFile={importSheet}>
            <Icon name="upload" /> {t("workshop.import.units")} <small class="muted">Excel, CSV</small>
          </FileButton>
          {mapImport && (
            <FileButton multiple onFile={(...files) => importMapWith(mapImport.sort(files))}>
              <Icon name="upload" /> {t(`${rules}-editor.import-map`)} <small class="muted">{mapImport.format}</small>
            </FileButton>
          )}
          <button type="button" onClick={onText}>
            <Glyph path={glyphs.label} /> {t("workshop.text")}
          </button>
          <button type="button" onClick={handler(async () => openInEditor(await createCopy(saver.contents)))}>
            <Glyph path={glyphs.copy} /> {t("workshop.make-copy")}
          </button>
          <button type="button" onClick={() => setDeleting(true)}>
            <Glyph path={glyphs.bin} /> {t("workshop.delete.scenario")}
          </button>
          <button type="button" onClick={() => openRuleBook(rules)}>
            <Icon name="book" /> {t("shell.rule-book", { game: t(`${rules}.name`) })}
          </button>
          <a href={linkTo.workshop()}>
            <Icon name="home" /> {t("workshop.mine")}
          </a>
        </div>
        <LinkBox words="workshop.link.play" link={linkTo.play(saver.key.id)} primary />
        <LinkBox words="workshop.link" link={linkTo.workshop(saver.key.id, saver.key.token)} />
        {hasServer ? <ReachNote /> : <NeedsServer what={t("site.needs-server.scenario")} />}
        <LanguageSwitch />
        <KeyList area="workshop" keys={KEYS} />
      </div>
    </Dialog>
  );
}
