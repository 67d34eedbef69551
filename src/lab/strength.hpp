// The body of a game's benchmark of strength: paired matches that `vedette simulate` cannot set up.
#pragma once

#include <fmt/format.h>

#include <ctime>
#include <map>
#include <mutex>

#include "ai/play_out.hpp"
#include "ai/tricks.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "lab/batch.hpp"
#include "match/built_in_scenarios.hpp"
#include "match/load.hpp"
#include "quick/battle.hpp"

namespace vedette::lab {

// Training keeps to the quick battles below this seed.
inline constexpr int kFirstUnseenSeed = 1'000'000;

inline constexpr std::string_view kStrengthUsage =
    "usage: MODE BATTLES GAMES [PLAYER [RIVAL]] [--threads N] [--seed N]\n"
    "  BATTLES  a list with commas, played in turn: built-in names, files, quick[:KIND[:SIZE]] for unseen ones,\n"
    "           and generated for made-up ground with obstacles\n"
    "  PLAYER   a computer player (colonel), or a colonel with a trick: raid, all-out, one-objective, sit-still\n"
    "  match    PLAYER against RIVAL (lieutenant)\n"
    "  tricks   PLAYER against each trick\n"
    "  passive  PLAYER as the first side against passive\n"
    "  conduct  PLAYER against himself: how much of the first side fights, and where\n";

// Of the first side in one game, or in many.
struct Conduct {
  int units = 0;  // that came on
  int in_action = 0;
  int chief_fought_for = 0;
  std::map<std::string, double> figures;  // a game's own, of which the means are given

  void add(const Conduct& game) {
    units += game.units;
    in_action += game.in_action;
    chief_fought_for += game.chief_fought_for;
    for (const auto& [name, figure] : game.figures) figures[name] += figure;
  }
};

// An `Observer` is made from a scenario, has `note(event, state)`, and gives the Conduct `at_end(state)`.
template <Game G, class Observer>
class StrengthBench {
 public:
  using Scenario = typename G::Scenario;
  using Player = ai::Player<G>;
  using OutlineOf = std::function<ai::Outline(const ai::Situation<G>&)>;
  using Generator = std::string (*)(std::uint64_t seed);

  StrengthBench(const GameList& list, OutlineOf outline_of, Generator generate)
      : list_(list), outline_of_(std::move(outline_of)), generate_(generate) {}

  int main(int count, char** arguments) {
    try {
      const std::string mode = read_arguments({arguments + 1, arguments + count});
      if (mode == "match") {
        match(players_[0], players_[1]);
      } else if (mode == "tricks") {
        for (const std::string_view trick : ai::kTrickNames) match(players_[0], std::string(trick));
      } else if (mode == "passive") {
        attack_passive();
      } else if (mode == "conduct") {
        watch_conduct();
      } else {
        throw BadInput(fmt::format("there is no mode {}", quote(mode)));
      }
      return 0;
    } catch (const BadInput& error) {
      fmt::print(stderr, "{}\n{}", error.what(), kStrengthUsage);
      return 2;
    }
  }

 private:
  // The battles take turns.
  std::shared_ptr<const Scenario> battle(int index) const {
    const std::string& name = battles_[index % battles_.size()];
    if (name == "generated") return require_scenario<G>({name, generate_(seed_ + index)}, Json::object());
    const std::vector<std::string> parts = split(name, ':');
    if (parts[0] != "quick") return require_scenario<G>(find_scenario(list_, name), Json::object());
    const quick::Game& game = quick_game(list_, G::kName);
    const quick::Request request{kFirstUnseenSeed + seed_ + index, parts.size() > 1 ? parts[1] : "",
                                 parts.size() > 2 ? parts[2] : ""};
    return require_scenario<G>({name, quick::scenario_text(game, quick::choose(game.lists, request))}, Json::object());
  }

  std::unique_ptr<Player> player(std::string_view name) const {
    const std::optional<int> trick = find_word(ai::kTrickNames, name);
    if (!trick) return ai::require_player<G>(name);
    return std::make_unique<Trickster>(static_cast<ai::Trick>(*trick), ai::require_player<G>("colonel"), outline_of_);
  }

  std::uint64_t seed_of(int index) const { return stream_seed(seed_ + 1, index); }

  // `play(index)` runs on any thread, and `count` takes its results one at a time.
  template <class Play, class Count>
  void for_each_game(Play play, Count count) const {
    std::atomic<int> next = 0;
    std::mutex counting;
    on_each_thread(threads_, [&] {
      for (int index = next++; index < games_; index = next++) {
        const auto result = play(index);
        const std::scoped_lock lock(counting);
        count(result);
      }
    });
  }

  std::string share_text(double count) const {
    const Interval interval = confidence(count / games_, games_);
    return fmt::format("{:.1f}% of {} ({:.0f}% to {:.0f}%)", 100 * count / games_, games_, 100 * interval.low,
                       100 * interval.high);
  }

  // A draw is half a win.
  static double first_sides_score(const Scenario& scenario, const typename G::State& end) {
    const Result result = G::result(scenario, end);
    return result == Result::Draw ? 0.5 : result == Result::FirstWins ? 1 : 0;
  }

  // A player who meets himself has a new seed in each game.
  void match(const std::string& one, const std::string& rival) const {
    using Figures = std::array<double, 4>;  // the player's score, the first side's, and the seconds of both players
    Figures totals{};
    const auto play = [&](int index) {
      const int pair = one == rival ? index : index / 2;
      const Side side = index % 2;
      const auto scenario = battle(pair);
      Timed ours(player(one));
      Timed theirs(player(rival));
      std::array<Player*, 2> seats{&theirs, &theirs};
      seats[side] = &ours;
      const double first =
          first_sides_score(*scenario, ai::play_out<G>(*scenario, seats, seed_of(pair), [](auto&&...) {}));
      return Figures{side == 0 ? first : 1 - first, first, ours.seconds, theirs.seconds};
    };
    for_each_game(play, [&](const Figures& game) {
      for (std::size_t at = 0; at < totals.size(); ++at) totals[at] += game[at];
    });
    fmt::print("{} against {}: {}; the first side {}; CPU seconds a game {:.3f} and {:.3f}\n", one, rival,
               share_text(totals[0]), share_text(totals[1]), totals[2] / games_, totals[3] / games_);
    std::fflush(stdout);
  }

  void attack_passive() const {
    const auto play = [&](int index) {
      const auto scenario = battle(index);
      const std::array seats{player(players_[0]), player("passive")};
      const auto end = ai::play_out<G>(*scenario, {seats[0].get(), seats[1].get()}, seed_of(index), [](auto&&...) {});
      return G::result(*scenario, end) == Result::FirstWins;
    };
    int wins = 0;
    for_each_game(play, [&](bool won) { wins += won ? 1 : 0; });
    fmt::print("{} against passive: {}\n", players_[0], share_text(wins));
  }

  void watch_conduct() const {
    const auto play = [&](int index) {
      const auto scenario = battle(index);
      const std::array seats{player(players_[0]), player(players_[0])};
      Observer observer(*scenario);
      std::vector<typename G::Event> events;
      const auto watch = [&](Side /*side*/, const typename G::Action& /*action*/, const typename G::State& state) {
        for (const typename G::Event& event : events) observer.note(event, state);
        events.clear();
      };
      const auto end = ai::play_out<G>(*scenario, {seats[0].get(), seats[1].get()}, seed_of(index), watch, {}, &events);
      return std::pair(first_sides_score(*scenario, end), observer.at_end(end));
    };
    double score = 0;
    Conduct all;
    for_each_game(play, [&](const std::pair<double, Conduct>& game) {
      score += game.first;
      all.add(game.second);
    });
    fmt::print(
        "the first side scores {}; {:.1f}% of its units come into action; the chief objective is fought for in {}\n",
        share_text(score), 100.0 * all.in_action / all.units, share_text(all.chief_fought_for));
    for (const auto& [name, total] : all.figures) fmt::print("{}: {:.1f}\n", name, total / games_);
  }

  struct Trickster final : Player {
    Trickster(ai::Trick trick, std::unique_ptr<Player> colonel, OutlineOf outline_of)
        : trick(trick), colonel(std::move(colonel)), outline_of(std::move(outline_of)) {}
    void plan(const ai::Situation<G>& now, std::vector<typename G::Action>& plan) override {
      ai::Situation<G> told = now;
      told.brief.given = ai::tasks_of_trick(trick, now.scenario.terms, outline_of(now), now.side);
      colonel->plan(told, plan);
    }

    ai::Trick trick;
    std::unique_ptr<Player> colonel;
    OutlineOf outline_of;
  };

  struct Timed final : Player {
    explicit Timed(std::unique_ptr<Player> player) : player(std::move(player)) {}
    static double thread_seconds() {
      timespec time{};
      clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
    }
    void plan(const ai::Situation<G>& now, std::vector<typename G::Action>& plan) override {
      seconds -= thread_seconds();
      player->plan(now, plan);
      seconds += thread_seconds();
    }

    std::unique_ptr<Player> player;
    double seconds = 0;
  };

  static std::vector<std::string> split(const std::string& text, char mark) {
    std::vector<std::string> parts(1);
    for (const char letter : text) letter == mark ? void(parts.emplace_back()) : parts.back().push_back(letter);
    return parts;
  }

  static int number(const std::string& word, int least) {
    const int value = parse_int(word).value_or(least - 1);
    if (value < least) throw BadInput(fmt::format("{} is not a number from {} up", quote(word), least));
    return value;
  }

  // Returns the mode.
  std::string read_arguments(const std::vector<std::string>& arguments) {
    std::vector<std::string> words;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
      int* option = arguments[at] == "--threads" ? &threads_ : arguments[at] == "--seed" ? &seed_ : nullptr;
      if (option != nullptr && at + 1 < arguments.size()) {
        *option = number(arguments[++at], 0);
      } else {
        words.push_back(arguments[at]);
      }
    }
    if (words.size() < 3 || words.size() > 5) throw BadInput("give a mode, the battles and the number of games");
    battles_ = split(words[1], ',');
    games_ = number(words[2], 1);
    std::copy(words.begin() + 3, words.end(), players_.begin());
    return words[0];
  }

  const GameList& list_;
  OutlineOf outline_of_;
  Generator generate_;
  // From the command line.
  std::vector<std::string> battles_;
  int games_ = 0;
  std::array<std::string, 2> players_{"colonel", "lieutenant"};
  int threads_ = 0;
  int seed_ = 0;  // it also moves on the seeds of the quick and generated battles
};

}  // namespace vedette::lab
