// The dialogs that save everything and open a file. Each does its work as it opens.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { download, stampedName } from "../../base/download";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { type GameFile, holdsFile, type Kin, kinOf } from "../../client/game-file";
import { useAttempt } from "../../shell/attempt";
import { openAsNew } from "./games";
import { openFile } from "./open-file";
import { reasonFor } from "./problems";
import { Report } from "./report";
import { Outcomes, Progress, Why } from "./report-view";
import { restoreEverything } from "./restore";
import { saveEverything } from "./save-everything";
import { Workshop } from "./scenarios";
import { useOnce } from "./use-once";

interface FrameProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

function Frame({ title, onClose, children }: FrameProps) {
  return (
    <Dialog title={title} onClose={onClose} insistent>
      <div class="stack files-report" role="status">
        {children}
      </div>
    </Dialog>
  );
}

/** Closing it stops the work, which then says how far it came. */
function Working({ title, report }: { title: string; report: Report }) {
  const stop = () => {
    report.stopped = true;
  };
  return (
    <Dialog title={title} onClose={stop} insistent>
      <div class="stack files-progress">
        {report.total.value > 0 ? <Progress report={report} /> : <p class="muted">{t("files.checking")}</p>}
        <button type="button" class="button" onClick={stop}>
          {t("files.stop")}
        </button>
      </div>
    </Dialog>
  );
}

function Failed({ title, name, error, onClose }: { title: string; name?: string; error: unknown; onClose(): void }) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p class="files-problem" role="alert">
        {name && <b>{name}</b>}
        <Why reason={reasonFor(error)} />
      </p>
    </Dialog>
  );
}

function Close({ onClose }: { onClose(): void }) {
  return (
    <button type="button" class="button primary" onClick={onClose}>
      {t("files.done")}
    </button>
  );
}

export function Saving({ onClose }: { onClose(): void }) {
  const report = useMemo(() => new Report(), []);
  const ended = useOnce(report, async () => {
    const [file, name] = [await saveEverything(report), stampedName("everything", "vedette")];
    if (file) download(name, file);
    return file && { file, name };
  });
  if (!ended) return <Working title={t("files.saving")} report={report} />;
  if ("error" in ended) return <Failed title={t("files.not-saved")} error={ended.error} onClose={onClose} />;
  const saved = ended.value;
  const failures = report.lines.filter(({ outcome }) => outcome === "failed");
  return (
    <Frame
      title={t(!saved ? "files.not-saved" : failures.length > 0 ? "files.part-saved" : "files.all-saved")}
      onClose={onClose}
    >
      <p>
        {saved
          ? t("files.all-saved.help", { file: saved.name })
          : t(report.stopped ? "files.stopped" : "files.nothing")}
      </p>
      <Outcomes lines={saved ? report.lines : failures} />
      <div class="row">
        {saved && (
          <button type="button" class="button" onClick={() => download(saved.name, saved.file)}>
            {t("files.again")}
          </button>
        )}
        <Close onClose={onClose} />
      </div>
    </Frame>
  );
}

const pageOf = (id: string, { result }: GameFile): string => (result ? linkTo.replay(id) : linkTo.game(id));

/** For a game that is here already, in that state or another. `id` is the one to go to. */
function Known({ game, kin, id, onClose }: { game: GameFile; kin: Kin; id: string; onClose(): void }) {
  const { handler, note } = useAttempt();
  const copy = handler(async () => {
    location.hash = pageOf(await openAsNew(game), game);
  });
  return (
    <Frame title={t(holdsFile(kin) ? "files.known" : "files.known.added")} onClose={onClose}>
      <p>{t(`files.known.${kin.standing}`)}</p>
      {note}
      <div class="row">
        {holdsFile(kin) && (
          <button type="button" class="button" onClick={copy}>
            {t("files.known.copy")}
          </button>
        )}
        <a class="button primary" href={linkTo.game(id)}>
          {t("files.known.go")}
        </a>
      </div>
    </Frame>
  );
}

/** Resolves to what must be told, or else to the page that shows what the file held. */
async function take(file: File, report: Report) {
  const opened = await openFile(file);
  if ("archive" in opened) {
    await restoreEverything(opened.archive, report);
    return { restored: true };
  }
  if ("scenario" in opened) return { page: linkTo.workshop((await new Workshop().take(opened.scenario)).id) };
  const { game } = opened;
  const kin = await kinOf(game);
  const id = holdsFile(kin) ? kin.id : await openAsNew(game);
  return kin ? { known: { game, kin, id } } : { page: pageOf(id, game) };
}

export function Opening({ file, onClose }: { file: File; onClose(restored: boolean): void }) {
  const report = useMemo(() => new Report(), []);
  const close = () => onClose(report.lines.length > 0);
  const ended = useOnce(report, async () => {
    const taken = await take(file, report);
    if (taken.page && report.stopped) close();
    else if (taken.page) location.hash = taken.page;
    return taken;
  });
  if (ended && "error" in ended)
    return <Failed title={t("files.not-opened")} name={file.name} error={ended.error} onClose={close} />;
  if (!ended || ended.value.page) return <Working title={t("files.opening")} report={report} />;
  if (ended.value.known) return <Known {...ended.value.known} onClose={close} />;
  const whole = report.lines.every(
    ({ outcome }) => !["failed", "untried", "elsewhere", "other-test"].includes(outcome),
  );
  return (
    <Frame title={t(whole ? "files.restored" : "files.part-restored")} onClose={close}>
      <p>{t("files.restored.help")}</p>
      <Outcomes lines={report.lines} />
      <div class="row">
        <Close onClose={close} />
      </div>
    </Frame>
  );
}
