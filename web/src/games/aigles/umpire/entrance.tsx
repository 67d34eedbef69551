// The start page's way in to the umpire.
import "./entrance.css";
import { useState } from "preact/hooks";
import { Dialog } from "../../../base/dialog";
import { linkTo } from "../../../base/links";
import { local, t } from "../../../base/messages";
import { request } from "../../../client/routes";
import { saveGame } from "../../../client/saved-games";
import type { Listing } from "../../../protocol";
import { useAttempt } from "../../../shell/attempt";
import { EntryLabel } from "../../../shell/entry-label";

/** The umpire needs only the first seat. */
async function begin({ id: scenario, scenario: { rules } }: Listing): Promise<void> {
  const options = rules === "umpire" ? {} : { umpire: true };
  const { id, tokens, sides } = await request("games", undefined, {
    scenario,
    players: ["human", "human"],
    options,
  });
  saveGame({ id, tokens: Object.fromEntries(Object.entries(tokens).filter(([side]) => side === sides[0])) });
  location.hash = linkTo.ownPage("umpire", id);
}

export function UmpireEntrance({ listings }: { listings: Listing[] }) {
  const [open, setOpen] = useState(false);
  const { handler, note } = useAttempt();
  const sources = ["umpire", "aigles"].flatMap((rules) => listings.filter(({ scenario }) => scenario.rules === rules));
  return (
    <>
      <button type="button" class="card entry-card umpire-entrance" onClick={() => setOpen(true)}>
        <EntryLabel icon="dice" title={t("umpire.title")} pitch={t("umpire.pitch")} />
      </button>
      {open && (
        <Dialog title={t("umpire.which-armies")} onClose={() => setOpen(false)}>
          <div class="stack umpire-sources">
            {sources.map((listing) => {
              const { about, rules } = listing.scenario;
              const blank = rules === "umpire";
              return (
                <button key={listing.id} type="button" class="card entry-card" onClick={handler(() => begin(listing))}>
                  <EntryLabel
                    title={blank ? t("umpire.own-armies") : local(about.name)}
                    pitch={
                      blank ? t("umpire.own-armies.help") : about.sides.map((side) => local(side.name)).join(" · ")
                    }
                  />
                </button>
              );
            })}
            {note}
          </div>
        </Dialog>
      )}
    </>
  );
}
