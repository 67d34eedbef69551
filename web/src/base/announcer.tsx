// What a screen reader is told as it happens.
import { signal } from "@preact/signals";
import { type ComponentChildren, isValidElement, toChildArray } from "preact";

const KEPT = 12;
const said = signal<{ key: number; text: string }[]>([]);
let count = 0;

/** The words in some elements; one with a `spoken` property says that instead. */
export function plainText(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => {
      if (!isValidElement(child)) return String(child);
      const props = child.props as { spoken?: string; children?: ComponentChildren };
      return props.spoken ?? plainText(props.children);
    })
    .join("");
}

export function announce(words: ComponentChildren): void {
  const text = plainText(words);
  if (text) said.value = [...said.peek().slice(1 - KEPT), { key: count++, text }];
}

/** Forgets what has been said, which the next player at the screen must not be able to read. */
export function hush(): void {
  said.value = [];
}

export function Announcer() {
  return (
    <div class="unseen" id="announcer" aria-live="polite" aria-relevant="additions">
      {said.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
