// The workshop's routes, one function each.

import type { Checked, ParsedFile, StoredScenario } from "../../protocol";
import { request } from "../routes";
import type { TomlTable } from "./document";
import type { Contents } from "./draft";
import { type MyScenario, rememberScenario } from "./my-scenarios";

function dataUrlOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

const bytesOf = async (file: Blob): Promise<string> => (await dataUrlOf(file)).split(";base64,")[1] ?? "";

export type FetchedScenario = StoredScenario & { document: TomlTable };

/** A text that is not TOML gives an empty document. */
export async function fetchScenario(id: string): Promise<FetchedScenario> {
  const stored = (await request(`scenarios/${id}`)) as StoredScenario;
  return { ...stored, document: stored.document ?? {} };
}

export type ScenarioKey = Pick<MyScenario, "id" | "token">;

/** Keeps a new scenario on the server, and its token in this browser. */
export async function createScenario(contents: Contents): Promise<string> {
  const created = await request("scenarios", undefined, contents);
  rememberScenario(created);
  return created.id;
}

/** Returns the new revision. A tracing that is left out stays as it is. */
export async function saveScenario(
  { id, token }: ScenarioKey,
  revision: number,
  contents: Partial<Contents>,
): Promise<number> {
  return (await request(`scenarios/${id}`, token, { ...contents, revision })).revision;
}

export async function fetchContents({ id, token }: ScenarioKey): Promise<Contents & { revision: number }> {
  const { document, revision } = await fetchScenario(id);
  const { tracing } = await request(`scenarios/${id}/tracing`, token);
  return { document, tracing: tracing as Contents["tracing"], revision };
}

export async function deleteScenario({ id, token }: ScenarioKey): Promise<void> {
  await request(`scenarios/${id}/delete`, token, {});
}

export const check = (document: TomlTable): Promise<Checked> => request("workshop/check", undefined, { document });

export const fetchDefaults = (): Promise<Record<string, TomlTable>> => request("workshop/defaults");

export const readScenario = async (file: Blob, encoding?: string): Promise<ParsedFile> =>
  request("workshop/read", undefined, { bytes: await bytesOf(file), encoding });

export const importUnits = async (document: TomlTable, file: Blob, encoding?: string): Promise<ParsedFile> =>
  request("workshop/import-units", undefined, { document, bytes: await bytesOf(file), encoding });

/** A map may keep its tilesets in files of their own. */
export async function importMap(
  document: TomlTable,
  file: File,
  tilesetFiles: File[],
  encoding?: string,
): Promise<ParsedFile> {
  const tilesets = Object.fromEntries(
    await Promise.all(tilesetFiles.map(async (one) => [one.name, await bytesOf(one)])),
  );
  const bytes = await bytesOf(file);
  return request("workshop/import-map", undefined, { document, bytes, tilesets, encoding });
}

export const exportUnits = (document: TomlTable): Promise<{ csv: string }> =>
  request("workshop/export-units", undefined, { document });
