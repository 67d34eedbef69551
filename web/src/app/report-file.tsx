// The script of the self-contained report. It has no server, so nothing here may ask for one.
import "../base/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { chosenLanguage } from "../base/language-switch";
import { bestLanguage, language, loadDesignerMessages, local, setLanguage, t } from "../base/messages";
import { useTitle } from "../base/title";
import { ReportView } from "../features/lab/report";
import type { BaseScenario } from "../protocol";
import type { Notable, Report } from "../protocol/lab";
import { DesignerBar } from "../shell/designer-bar";

interface Contents {
  report: Report;
  scenario: BaseScenario;
  record_command: string;
}

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function ReportFile({ report, scenario, record_command }: Contents) {
  const battle = local(scenario.about.name);
  useTitle(t("lab.title"), battle);
  const command = ({ game }: Notable, variant: number) => {
    const settings = Object.entries(report.variants[variant]?.settings ?? {});
    const flags = settings.map(([key, value]) => ` --vary ${quoted(`${key}=${value}`)}`).join("");
    return (
      <>
        <code>{`${record_command}${flags} --record ${game} > game.json`}</code>
        <p class="designer-help">{t("lab.notable.command")}</p>
      </>
    );
  };
  return (
    <>
      <DesignerBar title={t("lab.title")} battle={battle} />
      <main class="lab-file">
        <ReportView report={report} scenario={scenario} opener={command} />
      </main>
    </>
  );
}

await setLanguage(bestLanguage([chosenLanguage.value, ...navigator.languages]));
await loadDesignerMessages();
effect(() => {
  document.documentElement.lang = language.value;
});
const contents: Contents = JSON.parse(document.getElementById("report")?.textContent ?? "");
render(<ReportFile {...contents} />, document.getElementById("app") as HTMLElement);
