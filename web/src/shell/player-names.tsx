// What the players are called.
import type { Signal } from "@preact/signals";
import { hasMessage, t } from "../base/messages";
import { stored } from "../base/stored";
import { isComputer } from "../client/participants";
import type { About, SideId, Table } from "../protocol";
import { sideName } from "./flag";

const LONGEST_NAME = 40;

/** Offered again for the next game. */
export const ownName = stored<string>("name", "");

/** A kind of player, such as "colonel". */
export const playerName = (player: string): string =>
  hasMessage(`lobby.player.${player}`) ? t(`lobby.player.${player}`) : player;

/** The person at a seat, by name or else by side. */
export const personAt = (about: About, { seats }: Table, side: SideId | null): string =>
  seats[side ?? ""]?.name ?? sideName(about, side);

/** Who is playing a side now; empty for a person with no name. */
export function holderOf({ seats }: Table, side: SideId): string {
  const { player = "human", name = null } = seats[side] ?? {};
  if (!isComputer(player)) return name ?? "";
  return name ? t("online.stand-in", { computer: playerName(player), name }) : playerName(player);
}

export function NameField({ name = ownName }: { name?: Signal<string> }) {
  return (
    <label class="text-field">
      <span class="eyebrow">{t("online.name")}</span>
      <input
        type="text"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        placeholder={t("online.name.optional")}
        value={name.value}
        onInput={({ currentTarget }) => {
          name.value = currentTarget.value;
        }}
      />
    </label>
  );
}
