import { transport } from "made:edition";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../base/links";
import { t } from "../base/messages";
import { isTemporary, persist } from "../client/connection";
import { trouble } from "../client/local/trouble";
import { explain, isMissingPart } from "./errors";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** What `load` gave for these very inputs: never an answer to earlier ones. It is run again after an outage. */
export function useLoaded<T>(load: () => Promise<T> | undefined, inputs: unknown[]): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { inputs?: unknown[] }>({});
  useEffect(() => {
    let wanted = true;
    const again = (error: unknown) => {
      if (wanted) setState({ error, inputs });
      return isTemporary(error);
    };
    persist(async () => load(), { again, wanted: () => wanted }).then(
      (value) => wanted && setState({ value, inputs }),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return state.inputs?.every((input, index) => input === inputs[index]) ? state : {};
}

/** Stands in for a whole page that has not come. `reason` replaces the usual words for its error. */
export function Pending({ of, reason }: { of: Loaded<unknown>; reason?: string }) {
  const missing = isMissingPart(of.error);
  // A browser remembers that a part of the client failed to load, so only a reload can fetch it.
  useEffect(() => {
    let wanted = missing;
    if (missing) transport.outlastOutage?.().then((was) => was && wanted && location.reload());
    return () => {
      wanted = false;
    };
  }, [missing]);
  return (
    <main class="pending">
      <h1 class="wordmark">Vedette</h1>
      {trouble.value && trouble.value !== "full" ? null : of.error ? (
        <>
          <p role="alert">{reason ?? explain(of.error).text}</p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {t("shell.retry")}
            </button>
            <a class="button" href={linkTo.start()}>
              {t("shell.home")}
            </a>
          </div>
        </>
      ) : (
        <p role="status">{t("shell.loading")}</p>
      )}
    </main>
  );
}
