// The workshop's routes, one function each.

import type { BaseScenario, BaseView } from "../../protocol";
import { request } from "../routes";
import type { Path, TomlTable } from "./document";
import type { Contents } from "./draft";
import { type MyScenario, rememberScenario } from "./mine";

export interface Problem {
  severity: "error" | "warning";
  message: string;
  code: string;
  args: Record<string, unknown>;
  line: number;
  column: number;
  path: Path;
  hex?: string;
  at?: [number, number];
  /** It is in a file being imported, not in the scenario. */
  source?: "upload";
}

/** `scenario` and `view` are null while there are errors. */
export interface Checked {
  text: string;
  problems: Problem[];
  scenario: BaseScenario | null;
  view: BaseView | null;
}

export interface StoredScenario extends Checked {
  id: string;
  revision: number;
  players: string[];
  document: TomlTable;
}

/** `document` is null if the file could not be read at all. */
export interface Imported {
  document: TomlTable | null;
  problems: Problem[];
}

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

const bytesOf = async (file: Blob): Promise<string> => (await dataUrlOf(file)).split(";base64,")[1] ?? "";

export const fetchScenario = (id: string): Promise<StoredScenario> => request(`scenarios/${id}`);

export type ScenarioKey = Pick<MyScenario, "id" | "token">;

/** Keeps a new scenario on the server, and its token in this browser. */
export async function createScenario(contents: Contents): Promise<string> {
  const created = await request<ScenarioKey>("scenarios", undefined, contents);
  rememberScenario(created);
  return created.id;
}

/** Returns the new revision. A tracing that is left out stays as it is. */
export async function saveScenario(
  { id, token }: ScenarioKey,
  revision: number,
  contents: Partial<Contents>,
): Promise<number> {
  return (await request<{ revision: number }>(`scenarios/${id}`, token, { ...contents, revision })).revision;
}

export async function fetchContents({ id, token }: ScenarioKey): Promise<Contents & { revision: number }> {
  const { document, revision } = await fetchScenario(id);
  const { tracing } = await request<Pick<Contents, "tracing">>(`scenarios/${id}/tracing`, token);
  return { document, tracing, revision };
}

export async function deleteScenario({ id, token }: ScenarioKey): Promise<void> {
  await request(`scenarios/${id}/delete`, token, {});
}

export const check = (document: TomlTable): Promise<Checked> => request("workshop/check", undefined, { document });

export const fetchDefaults = (): Promise<Record<string, TomlTable>> => request("workshop/defaults");

export const readScenario = async (file: Blob, encoding?: string): Promise<Imported> =>
  request("workshop/read", undefined, { bytes: await bytesOf(file), encoding });

export const importUnits = async (document: TomlTable, file: Blob, encoding?: string): Promise<Imported> =>
  request("workshop/import-units", undefined, { document, bytes: await bytesOf(file), encoding });

/** A map may keep its tilesets in files of their own. */
export async function importMap(
  document: TomlTable,
  file: File,
  tilesetFiles: File[],
  encoding?: string,
): Promise<Imported> {
  const tilesets = Object.fromEntries(
    await Promise.all(tilesetFiles.map(async (one) => [one.name, await bytesOf(one)])),
  );
  const bytes = await bytesOf(file);
  return request("workshop/import-map", undefined, { document, bytes, name: file.name, tilesets, encoding });
}

export const exportUnits = (document: TomlTable): Promise<{ csv: string }> =>
  request("workshop/export-units", undefined, { document });
