import { useEffect } from "preact/hooks";

export function useTitle(...parts: (string | false)[]): void {
  const title = [...parts, "Vedette"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
