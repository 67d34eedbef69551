// Why the host in this browser cannot work, above every page. The page gives up room to it.
import "./trouble-bar.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../base/icon";
import { rich, t } from "../base/messages";
import { type Trouble, trouble } from "../client/local/trouble";
import { ReloadButton } from "./reload-button";

function Bar({ kind }: { kind: Trouble }) {
  const bar = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const element = bar.current as HTMLElement;
    const sizes = new ResizeObserver(() =>
      style.setProperty("--page-height", `calc(100dvh - ${element.offsetHeight}px)`),
    );
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      style.removeProperty("--page-height");
    };
  }, []);
  return (
    <div ref={bar} class="trouble-bar" role="alert" data-trouble={kind}>
      <Icon name="warning" />
      <p>{rich(`site.trouble.${kind}`)}</p>
      {kind !== "full" && <ReloadButton label={t("site.reload")} />}
    </div>
  );
}

export const TroubleBar = () => trouble.value && <Bar kind={trouble.value} />;
