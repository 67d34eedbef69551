// What every store must do. Each kind of store instantiates these tests with a way to make an empty one.
#pragma once

#include <gmock/gmock.h>

#include "host/stepped_runner.hpp"
#include "host/store.hpp"

namespace vedette::host {

inline constexpr ChatReader kUmpire{false, true, true};

using MakeStore = std::shared_ptr<Store> (*)(const Clock& clock);

class AnyStore : public testing::TestWithParam<MakeStore> {
 protected:
  StoredGame add(const std::string& id, bool started = true) {
    StoredGame game{{{.id = id, .seats = one_seat_a_side(), .started = started, .client = "anna"},
                     {"hash", false, "status", "", 10},
                     "labels"},
                    "header",
                    {"one"}};
    for (Seat& seat : game.setup.seats) seat.player = kHuman;
    store.add_game(game);
    return game;
  }
  std::vector<std::string> texts(std::int64_t since, bool only_for_spectators, std::size_t most) {
    std::vector<std::string> found;
    for (const Message& message : store.messages("0a", since, only_for_spectators ? ChatReader() : kUmpire, most))
      found.push_back(message.text);
    return found;
  }
  static std::pair<int, int> pair_of(Usage usage) { return {usage.count, usage.bytes}; }

  TestClock clock;
  std::shared_ptr<Store> owned = GetParam()(clock);
  Store& store = *owned;
};

TEST_P(AnyStore, GivesBackAllOfAGamesSetup) {
  const Digest digest = sha256("any");
  StoredGame game{{{"0a",
                    "maida",
                    true,
                    one_seat_a_side(),
                    digest,
                    false,
                    3,
                    Rematch{"0b", 1, true},
                    "anna",
                    false,
                    true,
                    true,
                    "09",
                    0,
                    false,
                    {60'000, true, true}},
                   {"hash", true, "status", "owed", 10, "clocks"},
                   "labels"},
                  "header",
                  {"one", "two"}};
  game.setup.seats[1] = {1,       1,    true, "colonel", "secret", "Béla",   true, digest, {4, 5, 6}, "hold",  7,   8,
                         "bound", true, true, "tasks",   9,        "temper", 2,    true,   "notes",   "topic", "it"};
  game.setup.seats.push_back({2, 0, false, "open"});
  game.setup.seats.push_back({3, std::nullopt, false, "human"});
  game.setup.rematch->by = 3;
  store.add_game(game);
  const StoredGame loaded = store.load_game("0a");
  const auto fields = [](const StoredGame& one) {
    const host::Setup& setup = one.setup;
    const GameProgress& progress = one.progress;
    return std::tie(setup.id, setup.built_in, setup.own_dice, setup.seats, setup.seed, setup.started, setup.revision,
                    setup.rematch->id, setup.rematch->by, setup.rematch->swaps, setup.client, setup.advice,
                    setup.imported, setup.branched, setup.previous, progress.hash, progress.computer_due,
                    progress.status, progress.reminders, progress.bytes, progress.clocks, setup.time_limit.milliseconds,
                    setup.time_limit.forfeits, setup.time_limit.paused, one.labels, one.header, one.entries);
  };
  ASSERT_TRUE(loaded.setup.rematch);
  EXPECT_TRUE(fields(loaded) == fields(game));
  EXPECT_EQ(loaded.created, clock.unix_time());
  EXPECT_EQ(loaded.setup.rematch->state, Rematch::State::Declined);
  host::Setup rematch = add("0b", false).setup;
  EXPECT_EQ(store.outline("0a").setup.rematch->state, Rematch::State::Offered);
  rematch.started = true;
  store.change_game(rematch, {.setup = true, .progress = {"hash"}});
  EXPECT_EQ(store.state_of_rematch("0b"), Rematch::State::Accepted);
}

TEST_P(AnyStore, ChangesAGameAndDatesOnlyWhatIsPublic) {
  host::Setup setup = add("0a").setup;
  const std::int64_t made = clock.unix_time();
  clock.advance(std::chrono::hours(1));
  setup.seats[0].name = "Anna";
  store.change_game(setup,
                    {.first_entry = 1, .entries = {"two"}, .progress = {"next"}, .receipt = Receipt{1, "r", 4, 1}});
  EXPECT_EQ(store.outline("0a").changed, made);
  EXPECT_EQ(store.outline("0a").setup.seats[0].name, "");
  EXPECT_FALSE(store.find_receipt("0a", 0, "r"));
  EXPECT_EQ(store.find_receipt("0a", 1, "r").value().seq, 4);
  EXPECT_EQ(store.find_receipt("0a", 1, "r").value().entry, 1);
  store.change_game(setup, {.setup = true, .is_public = true, .header = "new", .first_entry = 2, .progress = {"last"}});
  const StoredGame loaded = store.load_game("0a");
  EXPECT_EQ(loaded.changed, clock.unix_time());
  EXPECT_EQ(loaded.setup.seats[0].name, "Anna");
  EXPECT_EQ(loaded.header, "new");
  EXPECT_EQ(loaded.progress.hash, "last");
  EXPECT_THAT(loaded.entries, testing::ElementsAre("one", "two"));
  EXPECT_EQ(store.size_of_game("0a").entries, 2);
  EXPECT_EQ(store.size_of_game("0a").record_bytes, 9);
}

TEST_P(AnyStore, ListsGamesInOrderUntilTheyAreRemoved) {
  for (const char* id : {"ff", "0a", "7c"}) add(id);
  const ListedGame removed = store.remove_game("7c");
  EXPECT_EQ(removed.client, "anna");
  EXPECT_EQ(removed.progress.bytes, 10);
  for (const auto& list : {store.list_games(), store.recover_games()}) {
    EXPECT_THAT(list,
                testing::ElementsAre(testing::Field(&ListedGame::id, "0a"), testing::Field(&ListedGame::id, "ff")));
  }
  EXPECT_THROW(store.outline("7c"), Failure);
  EXPECT_THROW(store.load_game("7c"), Failure);
  EXPECT_THROW(store.remove_game("7c"), Failure);
}

TEST_P(AnyStore, KeepsASidesMessagesFromTheOtherAndFromItsNumbers) {
  using testing::ElementsAre;
  add("0a");
  store.add_message("0a", {1, 0, "ours", 100, false, {}, 0, false, {1, 0}}, 0);
  store.add_message("0a", {2, 1, "theirs", 100, false, {}, 1, false, {1, 1}}, 0);
  store.add_message("0a", {3, 1, "{}", 100, false, {}, 1, true, {1, 2}}, 0);
  store.add_message("0a", {4, 1, "all", 100, true, {}, {}, false, {1, 2}}, 0);
  const auto read = [&](const ChatReader& reader, std::int64_t since) {
    std::vector<std::string> found;
    for (const Message& one : store.messages("0a", since, reader, 9))
      found.push_back(std::to_string(reader.number(one)) + one.text);
    return found;
  };
  const ChatReader first{false, true, false};
  EXPECT_THAT(read(first, 0), ElementsAre("1ours", "2all"));
  EXPECT_THAT(read(first, 2), ElementsAre());
  EXPECT_THAT(read({false, false, true}, 1), ElementsAre("2{}", "3all"));
  EXPECT_THAT(read({}, 0), ElementsAre("1all"));
  EXPECT_EQ(store.count_unread("0a", 0, 0, first), 1);
  EXPECT_EQ(store.count_unread("0a", 2, 0, kUmpire), 3);
  EXPECT_TRUE(store.load_game("0a").private_messages == (PrivateCounts{1, 2}));
}

TEST_P(AnyStore, KeepsItemsByKind) {
  store.put_item("game", "a", "1");
  store.put_item("games", "b", "2");
  store.put_item("game", "c", "3");
  store.put_item("game", "a", "4");
  store.put_item("game", "c", "");
  EXPECT_THAT(store.items("game"), testing::ElementsAre(testing::Pair("a", "4")));
}

TEST_P(AnyStore, PagesCountsAndErasesChat) {
  using testing::ElementsAre;
  add("0a");
  store.add_message("0a", {1, 0, "first", 100, false, "r"}, 20);
  store.add_message("0a", {2, 1, "second", 110, true}, 30);
  store.add_message("0a", {3, 0, "third", 120}, 40);
  EXPECT_THAT(texts(0, false, 2), ElementsAre("first", "second"));
  EXPECT_THAT(texts(2, false, 9), ElementsAre("third"));
  EXPECT_THAT(texts(0, true, 9), ElementsAre("second"));
  EXPECT_EQ(store.find_message("0a", 0, "r").value().time, 100);
  EXPECT_FALSE(store.find_message("0a", 1, "r"));
  EXPECT_EQ(store.count_sent("0a", 0, 100, 120), 2);
  EXPECT_EQ(store.count_sent("0a", 0, 101, 119), 0);
  EXPECT_EQ(store.count_unread("0a", 1, 1, kUmpire), 1);
  store.erase_messages("0a", 0);
  EXPECT_THAT(texts(0, false, 9), ElementsAre("second"));
  EXPECT_EQ(store.count_unread("0a", 1, 0, kUmpire), 0);
  EXPECT_EQ(store.size_of_game("0a").messages, 1);
  store.erase_messages("0a", std::nullopt);
  EXPECT_THAT(texts(0, false, 9), ElementsAre());
  EXPECT_EQ(store.load_game("0a").last_message, 3);
  EXPECT_EQ(store.outline("0a").progress.bytes, 40);
}

TEST_P(AnyStore, TakesOnlyAScenariosNextRevision) {
  EXPECT_FALSE(store.put_scenario({"s", "anna", "secret", 2}, {"text"}));
  EXPECT_TRUE(store.put_scenario({"s", "anna", "secret", 1}, {"text", "picture"}));
  for (const int revision : {1, 3}) EXPECT_FALSE(store.put_scenario({"s", "anna", "secret", revision}, {"lost", ""}));
  EXPECT_TRUE(store.put_scenario({"s", "anna", "secret", 2}, {"newer"}));
  EXPECT_EQ(store.scenario_text("s"), "newer");
  EXPECT_EQ(store.tracing("s"), "picture");
  const ListedScenario found = store.find_scenario("s").value();
  EXPECT_EQ(
      std::tie(found.client, found.secret_hash, found.revision, found.text_bytes, found.tracing_bytes, found.changed),
      std::tuple("anna", "secret", 2, 5, 7, clock.unix_time()));
  for (int count = 0; count < 25; ++count) store.put_scenario({std::to_string(count), "béla", "", 1}, {"x"});
  EXPECT_EQ(store.list_scenarios().size(), 26);
  EXPECT_EQ(pair_of(store.scenario_usage("anna")), std::pair(1, 12));
  EXPECT_EQ(pair_of(store.scenario_usage(std::nullopt)), std::pair(26, 37));
  store.put_scenario({"s", "anna", "secret", 3}, {"newer", ""});
  EXPECT_FALSE(store.tracing("s"));
  EXPECT_TRUE(store.remove_scenario("s"));
  EXPECT_FALSE(store.remove_scenario("s") || store.find_scenario("s") || store.scenario_text("s"));
}

TEST_P(AnyStore, KeepsRunsOfTheLab) {
  store.add_run({"a", "anna", "plan", "running", ""});
  store.add_run({"b", "béla", "plan", "running", ""});
  EXPECT_TRUE(store.save_run("a", "running", "results"));
  EXPECT_TRUE(store.save_run("a", "failed", std::nullopt));
  const StoredRun run = store.load_run("a").value();
  EXPECT_EQ(std::tie(run.client, run.plan, run.state, run.results), std::tuple("anna", "plan", "failed", "results"));
  EXPECT_THAT(store.running_runs(), testing::ElementsAre("b"));
  EXPECT_EQ(store.list_runs().at(0).bytes, 11);
  EXPECT_EQ(store.list_runs().at(1).created, clock.unix_time());
  EXPECT_EQ(pair_of(store.run_usage("anna")), std::pair(1, 11));
  EXPECT_EQ(pair_of(store.run_usage(std::nullopt)), std::pair(2, 15));
  EXPECT_TRUE(store.has_run("a") && store.remove_run("a"));
  EXPECT_FALSE(store.has_run("a") || store.remove_run("a") || store.load_run("a") || store.save_run("a", "done", ""));
}

TEST_P(AnyStore, KeepsAnyBytesForABrowser) {
  const StoredBrowser browser{"anna", std::string("a\0\xff", 3)};
  EXPECT_EQ(store.load_browser("b").kept, "");
  store.save_browser("b", {"béla", "earlier"});
  store.save_browser("b", browser);
  EXPECT_EQ(store.load_browser("b").kept, browser.kept);
  EXPECT_THAT(store.browser_bytes_by_client(), testing::ElementsAre(testing::Pair("anna", browser.bytes())));
}

}  // namespace vedette::host
