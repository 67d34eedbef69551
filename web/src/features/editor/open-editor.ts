import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { language } from "../../base/messages";
import { aboutOf, asTables, type Path, startsWith, type TomlTable } from "../../client/scenarios/document";
import { Draft } from "../../client/scenarios/draft";
import type { Troop } from "../../client/scenarios/troops";
import type { EditorContext, EditorParts, GameEditor, PanelName, Tool } from "../../game-api/editor";
import { Camera, type Ground, type Point } from "../../map";
import type { About, Checked, Problem } from "../../protocol";
import { withSharedParts } from "./terms/shared-parts";
import { exitTool } from "./terms/ways-out";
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
  readonly troops: ReadonlySignal<Troop[]>;
  readonly side = signal("0");
  readonly ground: ReadonlySignal<Ground>;
  readonly tool = signal<Tool | null>(null);
  readonly parts: EditorParts;
  readonly tools: Tool[];

  constructor(
    readonly game: GameEditor,
    document: TomlTable,
    readonly defaults: TomlTable,
  ) {
    const sizeOf = (some: TomlTable): number[] => {
      const { width, height } = game.ground(some);
      return [width, height];
    };
    this.draft = new Draft(document, sizeOf, game.naming);
    // The ground is not painted again for a terrain's name or numbers.
    const looks = computed(() =>
      JSON.stringify(asTables(this.draft.get(["terrain"])).map(({ id, letter, look }) => ({ id, letter, look }))),
    );
    this.ground = computed(() => game.ground({ ...this.draft.only(game.groundKey), terrain: JSON.parse(looks.value) }));
    this.troops = computed(() => game.naming.troops(this.draft.only(...game.naming.troopLists)));
    language.subscribe((code) => {
      this.writing.value = code;
    });
    this.parts = withSharedParts(this, game.open(this));
    this.tools = [...this.parts.tools, exitTool(this), tracingTool(this)];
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
    // These show their troops on the map, which a brush in hand would fade.
    if (["event", "plan", "contingent"].includes(String(path?.[0]))) this.pick();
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
