// An open scenario. It stays open behind the lab or a game, so that undo still works on coming back, and saving goes on.

import { effect, signal } from "@preact/signals";
import { check, fetchContents, fetchDefaults, type ScenarioKey } from "../../client/scenarios/api";
import { asTable, rulesOf, type TomlTable } from "../../client/scenarios/document";
import type { EditorContext, GameEditor } from "../../game-api/editor";
import { gameFor } from "../../game-api/registry";
import type { Checked } from "../../protocol";
import { OpenEditor } from "./open-editor";
import { Saver, type Version } from "./saver";

const CHECK_AFTER_MS = 250;
const RETRY_MS = 3000;

export const editorFor = async (document: TomlTable): Promise<GameEditor | undefined> =>
  gameFor(rulesOf(document))?.editor?.();

export class Project {
  readonly editor: EditorContext;
  readonly saver: Saver;

  constructor(key: ScenarioKey, game: GameEditor, version: Version, defaults: TomlTable) {
    this.editor = new OpenEditor(game, version.document, defaults);
    this.editor.draft.tracing.value = version.tracing;
    this.saver = new Saver(key, this.editor.draft, version);
  }

  /** Asks for the draft's problems now. */
  async check(): Promise<Checked> {
    const { draft, checked } = this.editor;
    const document = draft.document.peek();
    const reply = await check(document);
    if (document === draft.document.peek()) checked.value = reply;
    return reply;
  }

  /** Checks after each pause in the work, and once the server is back. Returns the way to stop. */
  keepChecking(): () => void {
    const busy = signal(false);
    let asked: TomlTable | null = null;
    let failed = false;
    const ask = async (document: TomlTable): Promise<void> => {
      asked = document;
      busy.value = true;
      // The state of saving already tells that the server is out of reach.
      failed = await this.check().then(
        () => false,
        () => true,
      );
      busy.value = false;
    };
    return effect(() => {
      const document = this.editor.draft.document.value;
      if (busy.value || (document === asked && !failed)) return;
      const timer = setTimeout(() => ask(document), failed ? RETRY_MS : CHECK_AFTER_MS);
      return () => clearTimeout(timer);
    });
  }
}

const projects = new Map<string, Project>();

export async function openProject(key: ScenarioKey): Promise<Project> {
  const known = projects.get(key.id);
  if (known?.saver.key.token === key.token) return known;
  const [version, defaults] = await Promise.all([fetchContents(key), fetchDefaults()]);
  const game = await editorFor(version.document);
  if (!game) throw new Error(`no editor for the rules "${rulesOf(version.document)}"`);
  const project = new Project(key, game, version, asTable(defaults[rulesOf(version.document)]));
  projects.set(key.id, project);
  return project;
}

/** Gives up any unsaved work too. */
export function closeProject(id: string): void {
  projects.get(id)?.saver.close();
  projects.delete(id);
}

const secureAll = (): boolean => [...projects.values()].map(({ saver }) => saver.secure()).every(Boolean);

// A phone may end a hidden tab with no other warning.
document.addEventListener("visibilitychange", secureAll);
addEventListener("pagehide", secureAll);
addEventListener("beforeunload", (event) => secureAll() || event.preventDefault());
