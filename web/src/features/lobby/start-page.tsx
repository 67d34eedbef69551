import "../../shell/new-game/new-game.css";
import { hasServer } from "made:edition";
import type { ComponentChild } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Icon } from "../../base/icon";
import { linkTo } from "../../base/links";
import { local, rich, t } from "../../base/messages";
import { stored } from "../../base/stored";
import { request } from "../../client/routes";
import { savedGames } from "../../client/saved-games";
import { myScenarios } from "../../client/scenarios/my-scenarios";
import { allGames, ownPages } from "../../game-api/registry";
import type { Listing } from "../../protocol";
import { isLessonScenario, LessonOffer } from "../../shell/coach/invitations";
import { EntryLabel } from "../../shell/entry-label";
import { explain } from "../../shell/errors";
import { Flag } from "../../shell/flag";
import { GameThumbnail } from "../../shell/game-thumbnail";
import { Pending, useLoaded } from "../../shell/loading";
import { PageHeader } from "../../shell/new-game/page-header";
import { openRuleBook } from "../../shell/rule-book/rule-book";
import { battleName } from "../../shell/top-bar";
import { SavedGames } from "./saved-games";
import { SetUp } from "./set-up";
import { DeviceNews, LicencesButton, ThisDevice } from "./this-device";
import { useWorkshopBattles } from "./workshop-battles";

const lastBattle = stored<string | null>("battle", null);

interface BattlesProps {
  legend: string;
  listings: Listing[];
  chosen?: Listing;
  onChoose(id: string): void;
  /** It stands beside the legend. */
  extra?: ComponentChild;
}

function BattleCard({ listing, chosen, choose }: { listing: Listing; chosen: boolean; choose(): void }) {
  const { id, scenario } = listing;
  const { about, rules } = scenario;
  return (
    <label class={chosen ? "battle chosen" : "battle"}>
      <input type="radio" name="battle" value={id} checked={chosen} onChange={choose} />
      <span class="battle-map" aria-hidden="true">
        <GameThumbnail scenario={scenario} />
        {chosen && <Icon name="check" size={26} />}
      </span>
      <span class="battle-words">
        <b>{battleName(about)}</b>
        <span class="battle-flags">
          {about.sides.map((side) => (
            <Flag key={side.id} about={about} side={side.id} width={18} />
          ))}
        </span>
        <i>{local(about.date)}</i>
        <small class="muted">{t(`${rules}.kind`, { turns: scenario.turns })}</small>
      </span>
    </label>
  );
}

function Battles({ legend, listings, chosen, onChoose, extra }: BattlesProps) {
  if (listings.length === 0) return null;
  return (
    <fieldset class="battles">
      <legend class="eyebrow">{legend}</legend>
      {extra}
      <div>
        {listings.map((listing) => (
          <BattleCard
            key={listing.id}
            listing={listing}
            chosen={listing === chosen}
            choose={() => onChoose(listing.id)}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The workshop's scenarios to offer: the one that a link names, and this browser's own. */
function madeIds(builtIn: Listing[], linked?: string): string[] {
  const ids = new Set([...(linked ? [linked] : []), ...myScenarios.peek().map(({ id }) => id)]);
  return [...ids].filter((id) => !builtIn.some((one) => one.id === id));
}

/** The games in the registry's order, and each game's battles by date. */
function playable(listings: Listing[]): Listing[] {
  const day = ({ scenario }: Listing) => Date.parse(scenario.about.date.en ?? "") || Number.MAX_SAFE_INTEGER;
  return allGames().flatMap(({ id: rules }) =>
    listings.filter(({ scenario }) => scenario.rules === rules).sort((a, b) => day(a) - day(b)),
  );
}

export function StartPage({ linked, files }: { linked?: string; files: ComponentChild }) {
  const loaded = useLoaded(() => request("scenarios"), []);
  const builtIn = loaded.value?.scenarios;
  const workshop = useWorkshopBattles(useMemo(() => builtIn && madeIds(builtIn, linked), [builtIn, linked]));
  const [picked, setPicked] = useState(linked ?? lastBattle.peek() ?? allGames()[0]?.lesson?.sequel);
  if (!builtIn || !workshop) return <Pending of={loaded} />;
  const { listings: made, failures } = workshop;
  const battles = playable(builtIn).filter((listing) => !isLessonScenario(listing) || listing.id === linked);
  const lessons = playable(builtIn)
    .filter(isLessonScenario)
    .map((listing) => <LessonOffer key={listing.id} listing={listing} />);
  // A newcomer meets the first lesson before the battles; more than one would push them off a phone's screen.
  const leading = savedGames.value.length === 0 && !linked ? 1 : 0;
  const listings = [...battles, ...made];
  const chosen = listings.find(({ id }) => id === picked) ?? listings[0];
  const onChoose = (id: string) => {
    setPicked(id);
    lastBattle.value = id;
  };
  const quick = (
    <a class="link" href={linkTo.quick()}>
      {t("quick.offer")}
    </a>
  );
  const groups = [
    <Battles key="built-in" legend={t("lobby.battles")} listings={battles} extra={quick} {...{ chosen, onChoose }} />,
    <Battles key="made" legend={t("lobby.battles.made")} listings={made} {...{ chosen, onChoose }} />,
  ];
  return (
    <div class="start">
      <PageHeader />
      <main>
        <div class="start-choices">
          {linked && !failures.has(linked) && !listings.some(({ id }) => id === linked) && (
            <p class="note danger" role="alert">
              {t("lobby.unplayable")}
            </p>
          )}
          {failures.size > 0 && (
            <p class="note danger" role="alert">
              {t("lobby.battles.unread", { count: failures.size })} {explain([...failures.values()][0]).text}
            </p>
          )}
          {lessons.slice(0, leading)}
          <SavedGames />
          {loaded.value?.club && (
            <a class="card entry-card" href={linkTo.club()}>
              <EntryLabel icon="people" title={t("lobby.club")} pitch={t("lobby.club.pitch")} />
            </a>
          )}
          {!hasServer && <DeviceNews />}
          {made.some(({ id }) => id === linked) ? groups.reverse() : groups}
          <a class="start-more card entry-card" href={linkTo.quick()}>
            <EntryLabel icon="swords" title={t("quick.title")} pitch={t("quick.pitch")} />
          </a>
          <a class="start-more card entry-card" href={linkTo.workshop()}>
            <EntryLabel icon="pencil" title={t("lobby.workshop")} pitch={t("lobby.workshop.pitch")} />
          </a>
          <div class="start-more stack">{lessons.slice(leading)}</div>
          {ownPages().map(({ rules, Entrance }) => (
            <Entrance key={rules} listings={[...builtIn, ...made]} />
          ))}
          {files}
          <nav class="start-more row" aria-label={t("lobby.more")}>
            {allGames().map(({ id: rules }) => (
              <button key={rules} type="button" class="button" onClick={() => openRuleBook(rules)}>
                <Icon name="book" /> {t("shell.rule-book", { game: t(`${rules}.name`) })}
              </button>
            ))}
          </nav>
          {!hasServer && <ThisDevice />}
        </div>
        {chosen && <SetUp listing={chosen} />}
      </main>
      <footer>
        {allGames().map(({ id }) => [rich(`${id}.credit`), " "])}
        {t("lobby.credits")} {!hasServer && <LicencesButton />}
      </footer>
    </div>
  );
}
