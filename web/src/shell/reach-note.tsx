// Says who can open this server's links, and what to do if nobody else can.
import "./link-box.css";
import { hasServer } from "made:edition";
import { useEffect, useRef } from "preact/hooks";
import { rich, t } from "../base/messages";
import { followReach, reach, type SharedAddress, sharedAddress } from "../client/reach";
import type { OnLoopback, Reach } from "../protocol";
import { useCopying } from "./copying";
import { NeedsServer } from "./needs-server";

/** Undefined until the server has been asked. */
export function useReach(): (SharedAddress & { told: Reach }) | undefined {
  useEffect(followReach, []);
  const told = reach.value;
  return told && { told, ...sharedAddress(told, location) };
}

const farther = () => rich("online.reach.farther", { page: <code>docs/playing-by-link.md</code> });

function Mending({ command, service, webhook }: OnLoopback) {
  const field = useRef<HTMLTextAreaElement>(null);
  const { button, status } = useCopying(field, command);
  return (
    <>
      <p>
        {service ? rich("online.reach.service", { flag: <code>--host 0.0.0.0</code> }) : rich("online.reach.loopback")}{" "}
        {webhook && rich("online.reach.webhook", { flag: <code>--webhook</code> })}
      </p>
      <div class="command">
        {/* The hidden copy of the text gives the field its height. */}
        <div data-text={command}>
          <textarea ref={field} readOnly rows={1} aria-label={t("online.reach.command")} value={command} />
        </div>
        {button}
      </div>
      <p>
        {status}
        {farther()}
      </p>
    </>
  );
}

function wordsFor({ told, base: { hostname }, opens }: SharedAddress & { told: Reach }) {
  if (opens === "on-network")
    return (
      <p>
        {rich("online.reach.network", { hostname })} {farther()}
      </p>
    );
  if (told.type === "loopback") return <Mending {...told} />;
  if (told.type === "no-network") return <p>{rich("online.reach.no-network")}</p>;
  return <p>{rich("online.reach.untold", { hostname, flag: <code>--public-url</code> })}</p>;
}

function Note() {
  const shared = useReach();
  if (!shared || shared.opens === "anywhere") return null;
  return (
    <div class="note reach" data-opens={shared.opens}>
      {wordsFor(shared)}
    </div>
  );
}

export function ReachNote() {
  return hasServer ? <Note /> : <NeedsServer what={t("online.needs-server")} />;
}

/** For the choices of a new game, where it must be read before the game is made. */
export function ReachNoteInView() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (box.current?.firstChild) box.current.scrollIntoView({ block: "nearest" });
  }, [reach.value?.type]);
  return (
    <div ref={box} class="reach-in-view" aria-live="polite">
      <ReachNote />
    </div>
  );
}
