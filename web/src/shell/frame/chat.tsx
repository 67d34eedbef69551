// Not a dialog, so that the game can be played while it is open.
import "./chat.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../base/announcer";
import { Icon } from "../../base/icon";
import { moment, t } from "../../base/messages";
import { visible } from "../../base/visible";
import { reachable } from "../../client/connection";
import type { Participants } from "../../client/participants";
import type { About, Message } from "../../protocol";
import { useAttempt } from "../attempt";
import { Flag, sideName } from "../flag";
import { personAt, personIn } from "../player-names";
import { TeamPart } from "../team-parts";

const LONGEST_MESSAGE = 1000;

interface ChatProps {
  participants: Participants;
  about: About;
}

function senderOf({ participants, about }: ChatProps, { seat, side }: Message): string {
  const table = participants.table.value;
  const sender = table.team_seats?.[seat ?? -1];
  return sender ? personIn(about, table, sender) : personAt(about, table, side);
}

function Line({ participants, about, message }: ChatProps & { message: Message }) {
  const { side, text, time, spectators, to } = message;
  return (
    <li class={`${participants.isOwn(message) ? "own" : ""} ${to ? "private" : ""}`}>
      <small class="muted">
        {side && <Flag about={about} side={side} width={15} />} <bdi>{senderOf({ participants, about }, message)}</bdi>{" "}
        · {moment(time * 1000)}
        {spectators && participants.isSeated && ` · ${t("online.chat.public")}`}
        {to && ` · ${t("team.chat.only", { side: sideName(about, to) })}`}
      </small>
      <p dir="auto">{text}</p>
    </li>
  );
}

function Composer({ participants, about }: ChatProps) {
  const [to, setTo] = useState(participants.teamSeat.peek()?.side ?? "");
  const [text, setText] = useState("");
  const [spectators, setSpectators] = useState(false);
  const [sending, setSending] = useState(false);
  const attempt = useAttempt();
  const send = attempt.handler(async () => {
    if (!text.trim()) return;
    setSending(true);
    await participants.say(text.trim(), spectators && !to, to || undefined).finally(() => setSending(false));
    setSpectators(false);
    // What was typed while it was on its way stays.
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  });
  return (
    <form class="text-field" onSubmit={send}>
      {attempt.note}
      {sending && !reachable.value && (
        <p class="note" role="status">
          {t("online.chat.unsent")}
        </p>
      )}
      {participants.teamSeat.value && <TeamPart part="Audience" {...{ participants, about, to }} onChange={setTo} />}
      <div>
        <input
          type="text"
          autocomplete="off"
          aria-label={t("online.chat.message")}
          maxLength={LONGEST_MESSAGE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button primary">
          {t("online.chat.send")}
        </button>
      </div>
      {!to && (
        <label class="muted">
          <input type="checkbox" checked={spectators} onChange={() => setSpectators(!spectators)} />
          {t("online.chat.spectators")}
        </label>
      )}
    </form>
  );
}

export function Chat({ participants, about }: ChatProps) {
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLElement>(null);
  const messages = participants.chat.value.filter(({ drawing }) => !drawing);
  const unread = participants.unread.value;
  const last = messages.at(-1);
  useLayoutEffect(() => {
    if (open) panel.current?.querySelector<HTMLElement>("input[type=text]")?.focus();
  }, [open]);
  useLayoutEffect(() => {
    if (!last) return;
    if (open && visible.value) participants.seeChat(last.number);
    panel.current?.querySelector("li:last-child")?.scrollIntoView({ block: "nearest" });
  }, [open, last, visible.value]);
  useEffect(() => {
    if (last && !participants.isOwn(last) && (open || unread > 0))
      announce(`${senderOf({ participants, about }, last)}: ${last.text}`);
  }, [last]);
  const close = () => {
    setOpen(false);
    opener.current?.focus();
  };
  // The game's own keys must not act while the focus is in here.
  const onKeyDown = (event: KeyboardEvent) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
  };
  return (
    <>
      <button
        ref={opener}
        type="button"
        class="icon-button chat-button"
        aria-label={t("online.chat.open", { unread })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="chat" size={20} />
        {unread > 0 && <b class="unread">{unread}</b>}
      </button>
      <section ref={panel} class="chat card" hidden={!open} aria-label={t("online.chat")} onKeyDown={onKeyDown}>
        <header>
          <h2 class="eyebrow">{t("online.chat")}</h2>
          <button type="button" class="icon-button" aria-label={t("shell.close")} onClick={close}>
            <Icon name="close" size={15} />
          </button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and the keyboard must reach it. */}
        <ol class="plain" tabIndex={0}>
          {messages.length === 0 && <li class="muted">{t("online.chat.empty")}</li>}
          {messages.map((message) => (
            <Line key={message.number} {...{ participants, about, message }} />
          ))}
        </ol>
        {participants.isSeated && <Composer {...{ participants, about }} />}
      </section>
    </>
  );
}
