// All that one open editor knows, for the workshop's parts and the game's alike.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { language } from "../../base/messages";
import type { Checked, Problem } from "../../client/scenarios/api";
import { aboutOf, asTable, type Path, startsWith, type TomlTable } from "../../client/scenarios/document";
import { Draft } from "../../client/scenarios/draft";
import type { EditorParts, GameEditor, Tool } from "../../game-api/editor";
import { Camera, type Ground, type Point } from "../../map";
import type { About } from "../../protocol";
import { tracingTool } from "./tracing";

export const PANELS = ["selection", "forces", "map", "battle", "rules"] as const;
export type PanelName = (typeof PANELS)[number];

export class EditorContext {
  readonly draft: Draft;
  readonly camera = new Camera();
  /** Under the pointer, or the keyboard's cursor. */
  readonly pointer = signal<Point | null>(null);
  /** The server's last word on the draft, which may be a moment behind it. */
  readonly checked = signal<Checked | null>(null);
  readonly problems: ReadonlySignal<Problem[]> = computed(() => this.checked.value?.problems ?? []);
  readonly panel = signal<PanelName>("forces");
  /** The language in which texts are being written. */
  readonly writing = signal<string>(language.peek());
  readonly about: ReadonlySignal<About> = computed(() => aboutOf(this.draft.only("name", "date", "side")));
  readonly ground: ReadonlySignal<Ground>;
  readonly tool = signal<Tool | null>(null);
  readonly parts: EditorParts;
  readonly tools: Tool[];

  /** `defaults` has this game's house numbers, tables and options. */
  constructor(
    readonly game: GameEditor,
    document: TomlTable,
    readonly defaults: TomlTable,
  ) {
    this.draft = new Draft(document, (some) => {
      const { width, height } = game.ground(asTable(some[game.groundKey]));
      return [width, height];
    });
    this.ground = computed(() => game.ground(asTable(this.draft.get([game.groundKey]))));
    language.subscribe((code) => {
      this.writing.value = code;
    });
    this.parts = game.open(this);
    this.tools = [...this.parts.tools, tracingTool(this)];
    this.pick();
  }

  /** With no id, the tool that selects. */
  pick(id?: string): void {
    const tool = this.tools.find((one) => one.id === id) ?? this.tools[0] ?? null;
    if (tool === this.tool.peek()) return;
    this.tool.peek()?.leave?.();
    this.tool.value = tool;
  }

  /** Selects, and shows the form. */
  select(path: Path | null): void {
    this.draft.selection.value = path;
    if (path) this.panel.value = "selection";
  }

  /** Selects from a list, and brings it into view on the map. */
  reveal(path: Path): void {
    this.select(path);
    const point = this.parts.locate({ path });
    if (!point) return;
    this.camera.reveal(point);
    this.pointer.value = point;
  }

  problemsAt(path: Path): Problem[] {
    return this.problems.value.filter((problem) => startsWith(problem.path, path));
  }
}

export const CurrentEditor = createContext<EditorContext | null>(null);

export const useEditor = (): EditorContext => useContext(CurrentEditor) as EditorContext;
