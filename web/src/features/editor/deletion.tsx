import { Dialog } from "../../base/dialog";
import { t } from "../../base/messages";
import { hasStatus } from "../../client/connection";
import { deleteScenario, type ScenarioKey } from "../../client/scenarios/api";
import { forgetScenario } from "../../client/scenarios/my-scenarios";
import { useAttempt } from "../../shell/attempt";
import { closeProject } from "./project";

interface DeletionProps {
  scenario: ScenarioKey;
  name: string;
  onDeleted?(): void;
  onClose(): void;
}

export function Deletion({ scenario, name, onDeleted, onClose }: DeletionProps) {
  const { handler, note } = useAttempt();
  const confirm = handler(async () => {
    await deleteScenario(scenario).catch((error) => hasStatus(error, 404) || Promise.reject(error));
    closeProject(scenario.id);
    forgetScenario(scenario.id);
    onDeleted?.();
  });
  return (
    <Dialog kind="editor-file" title={t("workshop.delete.title", { name })} onClose={onClose}>
      <div class="stack">
        <p>{t("workshop.delete.warning")}</p>
        {note}
        <div class="row">
          <button type="button" class="button" onClick={onClose}>
            {t("workshop.cancel")}
          </button>
          <button type="button" class="button danger" onClick={confirm}>
            {t("workshop.delete")}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
