// What the start page says where there is no server: offline use, installing, updates, and how safe the games are.
import "./this-device.css";
import { isOneFile } from "made:edition";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { Icon, type IconName } from "../../base/icon";
import { rich, t } from "../../base/messages";
import { stored } from "../../base/stored";
import { install, installed, installOffer, isAppleTouch } from "../../client/installing";
import { storageLasts } from "../../client/lasting-storage";
import { fetchOfflineCopy, offlineCopy, update } from "../../client/offline";
import { ErrorNote } from "../../shell/attempt";
import { useLoaded } from "../../shell/loading";
import { ReloadButton } from "../../shell/reload-button";

const warningRead = stored<boolean>("storage.warned", false);

const canInstall = (): boolean => !isOneFile && !installed.value && offlineCopy.value !== "impossible";

function StorageWarning() {
  return (
    <>
      {rich("site.storage.refused")}{" "}
      {navigator.vendor.startsWith("Apple") && !installed.value && `${t("site.storage.safari")} `}
      {t(canInstall() ? "site.storage.install-or-save" : "site.storage.save")}
    </>
  );
}

/** Beside the saved games. Once read, the warning is only in `ThisDevice`. */
export function DeviceNews() {
  const dismiss = () => {
    warningRead.value = true;
  };
  return (
    <>
      {update.value && (
        <div class="note device-news" data-news="update">
          <p>{t("site.update")}</p>
          <ReloadButton label={t("site.update.take")} />
        </div>
      )}
      {storageLasts.value === false && !warningRead.value && (
        <div class="note device-news" data-news="storage">
          <p>
            <StorageWarning />
          </p>
          <button type="button" class="button" onClick={dismiss}>
            {t("site.storage.read")}
          </button>
        </div>
      )}
    </>
  );
}

function Line({ icon, action, children }: { icon: IconName; action?: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <Icon name={icon} />
      <p>{children}</p>
      {action}
    </li>
  );
}

function OfflineLine() {
  const state = isOneFile ? "file" : offlineCopy.value;
  const icons = { file: "check", ready: "check", fetching: "download", failed: "warning", impossible: "info" } as const;
  const retry = (
    <button type="button" class="button" onClick={fetchOfflineCopy}>
      {t("shell.retry")}
    </button>
  );
  return (
    <Line icon={icons[state]} action={state === "failed" && retry}>
      <span role="status" data-offline={state}>
        {rich(`site.offline.${state}`)}
      </span>
    </Line>
  );
}

function InstallLine() {
  if (isAppleTouch()) return <Line icon="home">{rich("site.install.apple")}</Line>;
  if (!installOffer.value) return <Line icon="home">{t("site.install.menu")}</Line>;
  const button = (
    <button type="button" class="button" onClick={install}>
      {t("site.install")}
    </button>
  );
  return (
    <Line icon="home" action={button}>
      {t("site.install.help")}
    </Line>
  );
}

export function ThisDevice() {
  const lasts = storageLasts.value;
  const file = (
    <a class="button" href="vedette.html" download>
      {t("site.file")}
    </a>
  );
  return (
    <section class="start-more card this-device" aria-labelledby="this-device">
      <h2 id="this-device" class="eyebrow">
        {t("site.device")}
      </h2>
      <ul class="plain">
        <OfflineLine />
        <Line icon={lasts === false && warningRead.value ? "warning" : "lock"}>
          {t("site.storage")} {lasts && t("site.storage.granted")}
          {lasts === false && warningRead.value && <StorageWarning />}
        </Line>
        {canInstall() && <InstallLine />}
        {!isOneFile && (
          <Line icon="copy" action={file}>
            {t("site.file.help")}
          </Line>
        )}
      </ul>
    </section>
  );
}

function Licences({ onClose }: { onClose(): void }) {
  const { value, error } = useLoaded(() => import("made:licences"), []);
  return (
    <Dialog kind="wide" title={t("site.licences")} onClose={onClose}>
      {error ? <ErrorNote error={error} /> : <pre class="licences">{value?.default}</pre>}
    </Dialog>
  );
}

export function LicencesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="licences-button" onClick={() => setOpen(true)}>
        {t("site.licences")}
      </button>
      {open && <Licences onClose={() => setOpen(false)} />}
    </>
  );
}
