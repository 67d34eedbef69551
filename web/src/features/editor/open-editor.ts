import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { language } from "../../base/messages";
import { aboutOf, asTable, type Path, startsWith, type TomlTable } from "../../client/scenarios/document";
import { Draft } from "../../client/scenarios/draft";
import type { EditorContext, EditorParts, GameEditor, PanelName, Tool } from "../../game-api/editor";
import { Camera, type Ground, type Point } from "../../map";
import type { About, Checked, Problem } from "../../protocol";
import { tracingTool } from "./tracing";

export class OpenEditor implements EditorContext {
  readonly draft: Draft;
  readonly camera = new Camera();
  readonly pointer = signal<Point | null>(null);
  readonly checked = signal<Checked | null>(null);
  readonly problems: ReadonlySignal<Problem[]> = computed(() => this.checked.value?.problems ?? []);
  readonly panel = signal<PanelName>("forces");
  readonly writing = signal<string>(language.peek());
  readonly about: ReadonlySignal<About> = computed(() => aboutOf(this.draft.only("name", "date", "side")));
  readonly ground: ReadonlySignal<Ground>;
  readonly tool = signal<Tool | null>(null);
  readonly parts: EditorParts;
  readonly tools: Tool[];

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

  pick(id?: string): void {
    const tool = this.tools.find((one) => one.id === id) ?? this.tools[0] ?? null;
    if (tool === this.tool.peek()) return;
    this.tool.peek()?.leave?.();
    this.tool.value = tool;
  }

  select(path: Path | null): void {
    this.draft.selection.value = path;
    if (path) this.panel.value = "selection";
  }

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
