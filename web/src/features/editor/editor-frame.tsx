// The editor's page, for either game.
import "../../shell/shell.css";
import "./map-view.css";
import "./panels.css";
import "./editor-frame.css";
import "./forms.css";
import { useComputed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Icon, icons } from "../../base/icon";
import { keyName } from "../../base/keyboard";
import { t } from "../../base/messages";
import { useTitle } from "../../base/title";
import { hasStatus, reachable } from "../../client/connection";
import { startGame } from "../../client/saved-games";
import { useAttempt } from "../../shell/attempt";
import { obey } from "./commands";
import { Glyph, glyphs } from "./controls";
import { BenchContext } from "./editor-context";
import { nameOf } from "./files";
import { Palette, Surface, ToolBar } from "./map-view";
import { EditorMenu } from "./menu";
import { Panels } from "./panels";
import { Hand } from "./pointer-input";
import { isError, Problems } from "./problems";
import type { Project } from "./project";
import { SaveTrouble } from "./save-problems";
import { TextDialog } from "./text-dialog";

interface HeadProps {
  project: Project;
  leave(page: string | (() => Promise<string>)): void;
  onMenu(): void;
}

function Head({ project: { bench, saver }, leave, onMenu }: HeadProps) {
  const { draft } = bench;
  const { id } = saver.key;
  const name = useComputed(() => nameOf(draft.document.value)).value;
  useTitle(name, t("workshop.title"));
  const play = async (): Promise<string> =>
    `#/game/${await startGame({ scenario: id, players: ["human", "lieutenant"] })}`;
  const history = (way: "undo" | "redo", icon: string, can: boolean) => (
    <button
      type="button"
      class="icon-button"
      aria-label={t(`workshop.keys.${way}`)}
      title={t(`workshop.keys.${way}`)}
      aria-disabled={!can}
      onClick={() => draft[way]()}
    >
      <Glyph path={icon} />
    </button>
  );
  const exit = (use: string, icon: string, page: Parameters<HeadProps["leave"]>[0]) => (
    <button type="button" class={`ws-exit ${use}`} title={t(`workshop.${use}.help`)} onClick={() => leave(page)}>
      <Glyph path={icon} size={17} /> <span>{t(`workshop.${use}`)}</span>
    </button>
  );
  return (
    <header class="ws-head">
      <a class="ws-back" href="#/workshop">
        <Icon name="back" /> <span class="wordmark">{t("workshop.title")}</span>
      </a>
      <h1 data-excerpt>{name}</h1>
      <span class="ws-saved" data-state={saver.state.value.is}>
        {t(`workshop.save.${saver.state.value.is}`)}
      </span>
      {history("undo", icons.undo, draft.canUndo.value)}
      {history("redo", glyphs.redo, draft.canRedo.value)}
      {exit("print", glyphs.print, `#/print/${id}`)}
      {exit("test", glyphs.test, `#/lab/${id}/run`)}
      {exit("play", icons.play, play)}
      <button type="button" class="icon-button" aria-label={t("shell.menu")} onClick={onMenu}>
        <Icon name="menu" size={21} />
      </button>
    </header>
  );
}

export function Shell({ project }: { project: Project }) {
  const { bench, saver } = project;
  const hand = useMemo(() => new Hand(bench), [bench]);
  /** The menu, or the text at a line, which is 0 for none. */
  const [dialog, setDialog] = useState<"menu" | number | null>(null);
  const [problemsOpen, setProblemsOpen] = useState(() => matchMedia("(min-width: 900px)").matches);
  const [enlarged, setEnlarged] = useState(false);
  const [barred, setBarred] = useState(false);
  const unfit = useComputed(() => bench.problems.value.some(isError)).value;
  const { handler, note } = useAttempt();

  useEffect(() => project.keepChecking(), [project]);
  useEffect(() => setBarred((was) => was && unfit), [unfit]);
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (document.querySelector("dialog[open]")) return;
      if ((event.ctrlKey || event.metaKey) && keyName(event) === "s") saver.flush();
      else if (event.key === "?" && !(event.target as Element).matches("input, textarea")) setDialog("menu");
      else if (!obey(bench, hand, event)) return;
      event.preventDefault();
    };
    const refresh = (): unknown => saver.refresh();
    addEventListener("keydown", press, true);
    addEventListener("focus", refresh);
    return () => {
      removeEventListener("keydown", press, true);
      removeEventListener("focus", refresh);
      saver.flush();
    };
  }, [project]);

  // On opening, and after an outage.
  useEffect(() => reachable.subscribe((is) => is && saver.flush().then(() => saver.refresh())), [saver]);

  const goTo = async (page: Parameters<HeadProps["leave"]>[0]): Promise<void> => {
    setDialog(null);
    if ((await project.check()).problems.some(isError)) {
      setBarred(true);
      setProblemsOpen(true);
    } else if (await saver.flush()) location.hash = typeof page === "string" ? page : await page();
  };
  // An outage has a notice of its own, which ends with it.
  const leave: HeadProps["leave"] = (page) =>
    handler(() => goTo(page).catch((error) => hasStatus(error, 0) || Promise.reject(error)))();
  const close = (): void => setDialog(null);

  return (
    <BenchContext.Provider value={bench}>
      <div class="ws">
        <Head project={project} leave={leave} onMenu={() => setDialog("menu")} />
        <main data-enlarged={enlarged}>
          <Palette />
          <ToolBar />
          <Surface hand={hand} />
          <div class="ws-notices">
            <SaveTrouble saver={saver} />
            {barred && (
              <p class="note danger" role="alert">
                {t("workshop.barred")}
              </p>
            )}
            {note}
          </div>
          <div class="ws-side">
            <Panels enlarged={enlarged} onEnlarge={setEnlarged} />
            <Problems open={problemsOpen} onToggle={setProblemsOpen} onText={setDialog} />
          </div>
        </main>
      </div>
      {dialog === "menu" && <EditorMenu project={project} leave={leave} onText={() => setDialog(0)} onClose={close} />}
      {typeof dialog === "number" && <TextDialog project={project} line={dialog} onClose={close} />}
    </BenchContext.Provider>
  );
}
