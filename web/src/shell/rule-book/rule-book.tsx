import "./rule-book.css";
import books from "made:books";
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dialog } from "../../base/dialog";
import { language, t } from "../../base/messages";
import { allGames, gameFor } from "../../game-api/registry";
import type { BaseScenario } from "../../protocol";
import { explain } from "../errors";
import { useLoaded } from "../loading";

const reading = signal<{ rules: string; rule: string } | null>(null);

const played = signal<BaseScenario | null>(null);

/** For as long as the component lasts, the rule book has this scenario's numbers. */
export function useRulesOf(scenario: BaseScenario): void {
  useLayoutEffect(() => {
    played.value = scenario;
    return () => {
      if (played.peek() === scenario) played.value = null;
    };
  }, [scenario]);
}

/** `rule` is a number such as "C7.5" or "C7"; without one the book opens at its start. */
export function openRuleBook(rules: string, rule = ""): void {
  reading.value = { rules, rule };
}

export function RuleLink({ rule }: { rule: string }) {
  const rules = allGames().find(({ ruleLetter }) => ruleLetter === rule[0])?.id;
  if (!rules) return null;
  return (
    <button
      type="button"
      class="rule-link"
      aria-label={t("shell.rule", { rule })}
      onClick={() => openRuleBook(rules, rule)}
    >
      {rule}
    </button>
  );
}

/** Marks each chapter and each item of its numbered lists with its rule number. */
function numberRules(book: HTMLElement): void {
  let chapter = "";
  for (const part of book.querySelectorAll<HTMLElement>(":scope > *")) {
    if (part.tagName === "H2") {
      chapter = /^[A-Z]\d+/.exec(part.textContent)?.[0] ?? "";
      part.dataset.rule = chapter;
    } else if (part instanceof HTMLOListElement && chapter) {
      [...part.children].forEach((item, index) => {
        item.setAttribute("data-rule", `${chapter}.${part.start + index}`);
      });
    } else if (part.tagName === "TABLE") {
      part.tabIndex = 0;
    }
  }
}

/** Turns origin marks into tags, and references to other rules into buttons. */
function markUp(html: string, letter: string): string {
  // A line may break on either side of a button, so the punctuation around it is tied to it.
  const reference = new RegExp(`(\\(?)\\b(${letter}\\d+(?:\\.\\d+)?)\\b([).,;:]*)`, "g");
  return html
    .replace(/<h1>.*?<\/h1>/, "")
    .replace(/<a href="(?!https?:)[^"]*">(.*?)<\/a>/g, "$1")
    .replace(/<a href/g, '<a target="_blank" rel="noreferrer" href')
    .replace(/(<h2)?>[^<]+/g, (text, heading) =>
      heading
        ? text
        : text
            .replace(
              reference,
              '<span class="reference">$1<button type="button" class="rule-link">$2</button>$3</span>',
            )
            .replace(/\[([PpRH])\]/g, '<span class="origin origin-$1">$1</span>'),
    );
}

function Book({ rules, rule, html }: { rules: string; rule: string; html: string }) {
  const ref = useRef<HTMLDivElement>(null);
  const letter = gameFor(rules)?.ruleLetter ?? "";
  const chapters = [...html.matchAll(/<h2>([A-Z]\d+) /g)].map((match) => match[1] as string);
  useLayoutEffect(() => {
    const book = ref.current as HTMLDivElement;
    // Our own text, turned into HTML by the build. Whatever a scenario adds to it has been escaped.
    book.innerHTML = markUp(html, letter);
    numberRules(book);
    for (const link of book.querySelectorAll<HTMLElement>(".rule-link")) {
      link.onclick = () => openRuleBook(rules, link.textContent);
    }
    const find = (number = "") =>
      number ? book.querySelector<HTMLElement>(`[data-rule="${CSS.escape(number)}"]`) : null;
    const wanted = find(rule) ?? find(rule.split(".")[0]);
    if (!wanted) return;
    wanted.classList.add("wanted");
    wanted.tabIndex = -1;
    wanted.focus({ preventScroll: true });
    wanted.scrollIntoView({ block: wanted.tagName === "H2" ? "start" : "center" });
  }, [html, rules, rule, letter]);
  return (
    <>
      <nav class="chapters" aria-label={t("shell.chapters")}>
        {chapters.map((chapter) => (
          <RuleLink key={chapter} rule={chapter} />
        ))}
      </nav>
      <div ref={ref} class="prose book" />
    </>
  );
}

async function loadBook(rules: string, code: string, scenario: BaseScenario | null): Promise<string> {
  const html = (await (books[`${rules}.${code}`] ?? books[`${rules}.en`])?.())?.default ?? "";
  return scenario ? (await import("./own-numbers")).withOwnNumbers(html, rules, scenario) : html;
}

export function RuleBook() {
  const rules = reading.value?.rules;
  const code = language.value;
  const scenario = played.value;
  const book = useLoaded(() => (rules ? loadBook(rules, code, scenario) : undefined), [rules, code, scenario]);
  if (!reading.value) return null;
  const close = () => {
    reading.value = null;
  };
  return (
    <Dialog kind="drawer wide" title={t("shell.rule-book", { game: t(`${rules}.name`) })} onClose={close}>
      {book.value ? (
        <Book {...reading.value} html={book.value} />
      ) : (
        <p>{book.error ? explain(book.error).text : t("shell.loading")}</p>
      )}
    </Dialog>
  );
}
