// A problem of a scenario or an imported file, in the reader's language.
import { hasMessage, language, selectsBy, t } from "../base/messages";

interface Phrase {
  code?: string;
  /** Each is text, a list of choices, or another phrase. */
  args?: Record<string, unknown>;
}

type Worded = Phrase & { message: string };

const keyOf = ({ code }: Phrase): string => `workshop-problem.${code}`;

function wordsOf(key: string, name: string, value: unknown): string {
  if (Array.isArray(value)) return new Intl.ListFormat(language.value, { type: "disjunction" }).format(value);
  if (typeof value === "object" && value) return translate(value);
  // ICU allows no hyphen in a choice.
  return selectsBy(key, name) ? String(value).replaceAll("-", "_") : String(value);
}

function translate(phrase: Phrase): string {
  const key = keyOf(phrase);
  const values = Object.entries(phrase.args ?? {}).map(([name, value]) => [name, wordsOf(key, name, value)]);
  return t(key, Object.fromEntries(values));
}

export function problemText(problem: Worded): string {
  // The server's remedy is for programs: here there is a list to choose from.
  if (problem.code === "encoding") return t("workshop-problem.encoding.choose", { name: String(problem.args?.name) });
  return language.value !== "en" && hasMessage(keyOf(problem)) ? translate(problem) : problem.message;
}

/** With what is in backquotes in italics. */
export function ProblemText({ problem }: { problem: Worded }) {
  const parts = problemText(problem).split(/`([^`]*)`/);
  return <span>{parts.map((part, index) => (index % 2 ? <i key={index}>{part}</i> : part))}</span>;
}
