// The script of the self-contained report. It has no server, so nothing here may ask for one.
import "../base/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { chosenLanguage } from "../base/language-switch";
import { bestLanguage, language, loadDesignerMessages, local, setLanguage, t } from "../base/messages";
import { useTitle } from "../base/title";
import { ReportView } from "../features/lab/report";
import type { LabAdapter } from "../game-api/lab";
import type { BaseScenario, Notable, Report } from "../protocol";
import { DesignerBar } from "../shell/designer-bar";

interface Contents {
  report: Report;
  scenario: BaseScenario;
  record_command: string;
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function ReportFile({ game, report, scenario, record_command }: Contents & { game?: LabAdapter }) {
  const battle = local(scenario.about.name);
  useTitle(t("lab.title"), battle);
  const command = (notable: Notable, variant: number) => {
    const settings = Object.entries(report.variants[variant]?.settings ?? {});
    const flags = settings.map(([key, value]) => ` --vary ${quoted(`${key}=${value}`)}`).join("");
    return (
      <>
        <code>{`${record_command}${flags} --record ${notable.game} > game.json`}</code>
        <p class="designer-help">{t("lab.notable.command")}</p>
      </>
    );
  };
  return (
    <>
      <DesignerBar title={t("lab.title")} battle={battle} />
      <main class="lab-file">
        {game ? (
          <ReportView game={game} report={report} scenario={scenario} opener={command} />
        ) : (
          <p class="card">{t("lab.unsupported")}</p>
        )}
      </main>
    </>
  );
}

/** By its folder, since through the list of games this one file would hold the whole client. */
const adapterFor = async (rules: string): Promise<LabAdapter> =>
  (await import(`../games/${rules}/lab/index.ts`)).labAdapter;

await setLanguage(bestLanguage([chosenLanguage.value, ...navigator.languages]));
await loadDesignerMessages();
effect(() => {
  document.documentElement.lang = language.value;
});
const contents: Contents = JSON.parse(document.getElementById("report")?.textContent ?? "");
const game = await adapterFor(contents.scenario.rules).catch(() => undefined);
render(<ReportFile {...contents} game={game} />, document.getElementById("app") as HTMLElement);
