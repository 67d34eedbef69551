import "./designer-page.css";
import type { ComponentChildren } from "preact";
import { LanguageSwitch } from "../base/language-switch";

interface DesignerBarProps {
  title: string;
  battle: string;
  /** Without it the wordmark is no link. */
  home?: string;
  children?: ComponentChildren;
}

/** The head of a page about a scenario, where no game is being played. */
export function DesignerBar({ title, battle, home, children }: DesignerBarProps) {
  return (
    <header class="designer-bar">
      <a class="wordmark" href={home}>
        Vedette
      </a>
      <h1>
        {title} <i>{battle}</i>
      </h1>
      {children}
      <LanguageSwitch />
    </header>
  );
}
