import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { EditorContext } from "../../game-api/editor";

export const CurrentEditor = createContext<EditorContext | null>(null);

export const useEditor = (): EditorContext => useContext(CurrentEditor) as EditorContext;
