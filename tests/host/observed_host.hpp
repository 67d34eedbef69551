// A host, and every byte that it gives to one side and to a spectator.
#pragma once

#include "host/harness.hpp"

namespace vedette::host {

class World final : public Hosting {
 public:
  using Hosting::act, Hosting::memory, Hosting::get, Hosting::look, Hosting::post, Hosting::options, Hosting::restart,
      Hosting::stop;

  World() {
    options.make_thinker = [](const Match& match, const Actor& side, std::string_view player, std::uint64_t /*seed*/,
                              ai::Brief brief) {
      brief.temper = 0;
      return match.thinker(side, player, 1, brief);
    };
  }

  void listen(const TestGame& game, Side outsider) {
    for (const std::string& token : {game.tokens[outsider], std::string()}) {
      sockets_.push_back(
          watch(game, {{"token", token}, {"table", true}, {"seat", true}, {"clocks", true}, {"chat", 0}}));
    }
  }

  // The frames that the outsider and a spectator have had since this was last called.
  std::string frames() {
    std::string all;
    for (const auto& socket : sockets_) all += Json(std::exchange(socket->frames, {})).dump();
    return all;
  }

  // All that they can ask which changes nothing, refusals included.
  std::vector<std::string> answers(const TestGame& game, Side outsider, const std::vector<std::string>& actions) {
    std::vector<std::string> all;
    const Json now = look(game, outsider).json();
    for (const std::string& token : {game.tokens[outsider], std::string()}) {
      for (const std::string& route :
           std::vector<std::string>{"", "/events", "/timeline", "/record", "/review", "/chat", "/export",
                                    "/plans?seq=0", "/view?seq=" + now["seq"].dump()}) {
        all.push_back(get(game.url + route, token).body);
      }
      const Json asked{{"id", game.id()}, {"token", token}};
      all.push_back(post("/api/summaries", {{"games", Json::array({asked})}}).body);
    }
    const auto ask = [&](const char* route, const Json& body) {
      all.push_back(post(game.url + route, body, game.tokens[outsider]).body);
    };
    ask("/suggest", {{"player", "lieutenant"}});
    ask("/carry-out", Json::object());
    ask("/query", {{"cmd", "take-back"}});
    for (const std::string& action : actions) {
      for (const char* cmd : {"why", "odds", "preview"}) ask("/query", {{"cmd", cmd}, {"action", action}});
      ask("/actions", {{"seq", now["seq"].get<int>() + 1}, {"action", action}});
      ask("/actions", {{"seq", now["seq"]}, {"action", action + " nonsense"}});
    }
    return all;
  }

 private:
  void TestBody() override {}

  std::vector<std::shared_ptr<FakeSocket>> sockets_;
};

inline void expect_same_answers(World& first, World& second, const TestGame& game, Side outsider,
                                const std::vector<std::string>& actions) {
  const std::vector<std::string> one = first.answers(game, outsider, actions);
  const std::vector<std::string> other = second.answers(game, outsider, actions);
  for (std::size_t index = 0; index < one.size(); ++index) {
    ASSERT_TRUE(one[index] == other[index])
        << "answer " << index << ": " << Json::diff(Json::parse(one[index]), Json::parse(other[index]));
  }
  EXPECT_EQ(first.frames(), second.frames());
}

}  // namespace vedette::host
