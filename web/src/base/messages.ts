// All the client's words. A key is "AREA.KEY", from LANGUAGE/AREA.json; messages are in ICU syntax and may use <b>, <em> and <bad>.
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChild, h } from "preact";

export const languages = { en: "English", it: "Italiano", fr: "Français" };
export type Language = keyof typeof languages;
export type Values = Record<string, string | number | boolean | null | undefined>;

type Loaders = Record<Language, () => Promise<{ default: Record<string, string> }>>;

const forEveryone: Loaders = {
  en: () => import("made:messages/en"),
  it: () => import("made:messages/it"),
  fr: () => import("made:messages/fr"),
};
const forDesigners: Loaders = {
  en: () => import("made:messages/en/designers"),
  it: () => import("made:messages/it/designers"),
  fr: () => import("made:messages/fr/designers"),
};

const forClubs: Loaders = {
  en: () => import("made:messages/en/clubs"),
  it: () => import("made:messages/it/clubs"),
  fr: () => import("made:messages/fr/clubs"),
};

export const language = signal<Language>("en");
const catalogues = new Set([forEveryone]);
let chosen = language.peek();
let messages: Record<string, string> = {};
const formats = new Map<string, IntlMessageFormat>();

export async function setLanguage(code: Language): Promise<void> {
  chosen = code;
  const loaded = await Promise.all([...catalogues].map((loaders) => loaders[code]()));
  // Another language, or more messages, may have been asked for meanwhile.
  if (chosen !== code || loaded.length < catalogues.size) return setLanguage(chosen);
  messages = Object.assign({}, ...loaded.map((one) => one.default));
  formats.clear();
  language.value = code;
}

/** Adds the areas of the workshop, the lab, printing and the games' own pages, which no other page may use. */
export function loadDesignerMessages(): Promise<void> {
  catalogues.add(forDesigners);
  return setLanguage(chosen);
}

/** Resolves to a part of the client once it has come with the areas of teams and the club, which no other part may use. */
export async function withClubMessages<Part>(part: Promise<Part>): Promise<Part> {
  catalogues.add(forClubs);
  return (await Promise.all([part, hasMessage("team.title") || setLanguage(chosen)]))[0];
}

/** The first of these tags, such as "it-CH", that we speak. */
export function bestLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => Object.hasOwn(languages, code)) ?? "en";
}

export function hasMessage(key: string): boolean {
  return key in messages;
}

/** Whether a message chooses its words by this value. */
export const selectsBy = (key: string, name: string): boolean => messages[key]?.includes(`{${name}, select,`) ?? false;

function formatOf(key: string): IntlMessageFormat {
  // Read on every call, so that whatever shows a message follows a change of language.
  const code = language.value;
  if (!hasMessage(key)) console.error(`no message ${key}`);
  const format = formats.get(key) ?? new IntlMessageFormat(messages[key] ?? key, code);
  formats.set(key, format);
  return format;
}

const bare = (parts: string[]) => parts.join("");

export function t(key: string, values: Values = {}): string {
  return formatOf(key).format<string>({ ...values, b: bare, em: bare, bad: bare }) as string;
}

/** Like `t`, but keeps emphasis, and a value may be an element. */
export function rich(key: string, values: Record<string, ComponentChild> = {}): ComponentChild {
  return formatOf(key).format<ComponentChild>({
    ...values,
    b: (parts) => h("b", null, ...parts),
    em: (parts) => h("em", null, ...parts),
    bad: (parts) => h("b", { class: "bad" }, ...parts),
  });
}

/** A scenario's own words, in the reader's language if it has them. */
export function local(text: Record<string, string>): string {
  return text[language.value] ?? text.en ?? Object.values(text)[0] ?? "";
}

/** Never rounds a risk away to 0% or 100%. */
export function percent(chance: number): string {
  const format = (value: number) => value.toLocaleString(language.value, { style: "percent" });
  if (chance > 1e-9 && chance < 0.005) return `<${format(0.01)}`;
  if (chance < 1 - 1e-9 && chance >= 0.995) return `>${format(0.99)}`;
  return format(chance);
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : value < 0 ? `−${-value}` : "0";
}

/** As it follows a die in a sum. */
export const addend = (value: number): string => (value < 0 ? `− ${-value}` : `+ ${value}`);

export function listOf(items: string[]): string {
  return new Intl.ListFormat(language.value === "en" ? "en-GB" : language.value).format(items);
}

/** A day and a time, from milliseconds since 1970. */
export function moment(time: number): string {
  return new Date(time).toLocaleString(language.value, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
