// Joining the club, and what a member can do about his own name and key.
import { type Signal, useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Confirm } from "../../base/confirm";
import { linkTo } from "../../base/links";
import { t } from "../../base/messages";
import { readStored, writeStored } from "../../base/stored";
import { forgetMemberKey, keepMemberKey, memberKey } from "../../client/club";
import { randomHex, request } from "../../client/routes";
import type { Member } from "../../protocol";
import { useAttempt } from "../../shell/attempt";
import { LinkBox } from "../../shell/link-box";
import { ownName } from "../../shell/player-names";

const LONGEST = 40;
/** The key is kept from before the request, so that a lost reply costs nobody his name. */
const JOINING = "club.joining";

function Field({ label, value, most }: { label: string; value: Signal<string>; most?: number }) {
  return (
    <label class="text-field">
      <span class="eyebrow">{label}</span>
      <input
        type="text"
        required
        autocomplete="off"
        maxLength={most}
        value={value.value}
        onInput={({ currentTarget }) => {
          value.value = currentTarget.value;
        }}
      />
    </label>
  );
}

export function Join({ needsCode, onChange }: { needsCode: boolean; onChange(): void }) {
  const [name, code] = [useSignal(ownName.peek()), useSignal("")];
  const attempt = useAttempt();
  const submit = attempt.handler(async () => {
    const key = readStored(JOINING, randomHex(16));
    writeStored(JOINING, key);
    const { member } = await request("club/members", key, { name: name.value, code: code.value });
    keepMemberKey(key);
    writeStored(JOINING, undefined);
    ownName.value = member.name;
    onChange();
  });
  return (
    <form class="card stack" onSubmit={submit}>
      <p>{t("club.join.help")}</p>
      <Field label={t("online.name")} value={name} most={LONGEST} />
      {needsCode && <Field label={t("club.code")} value={code} />}
      {attempt.note}
      <button type="submit" class="button primary">
        {t("club.join")}
      </button>
    </form>
  );
}

export function Membership({ member, onChange }: { member: Member; onChange(): void }) {
  const key = memberKey() ?? "";
  const name = useSignal(member.name);
  const [leaving, setLeaving] = useState(false);
  const attempt = useAttempt();
  const rename = attempt.handler(async () => {
    ownName.value = (await request("club/members", key, { name: name.value })).member.name;
    onChange();
  });
  const leave = attempt.handler(async () => {
    await request("club/leave", key, {});
    forgetMemberKey(key);
  });
  return (
    <details class="card">
      <summary>
        <bdi>{t("club.member", { name: member.name })}</bdi>
      </summary>
      <div class="stack">
        <LinkBox words="club.link" link={linkTo.club(key)} />
        <form class="stack" onSubmit={rename}>
          <Field label={t("online.name")} value={name} most={LONGEST} />
          <div class="row">
            <button type="submit" class="button">
              {t("online.name.use")}
            </button>
            <button type="button" class="button" onClick={() => setLeaving(true)}>
              {t("club.leave")}
            </button>
          </div>
        </form>
        {attempt.note}
      </div>
      {leaving && (
        <Confirm
          title={t("club.leave")}
          no={t("team.cancel")}
          yes={t("club.leave.yes")}
          onYes={leave}
          onClose={() => setLeaving(false)}
        >
          {t("club.leave.warning")}
        </Confirm>
      )}
    </details>
  );
}
