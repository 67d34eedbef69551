// Each player's own topic on the operator's ntfy service.
#include "host/in_teams.hpp"

namespace vedette::host {
namespace {

using namespace std::chrono_literals;

class Notifying : public InTeams {
 protected:
  Notifying() {
    options.ntfy_url = "https://ntfy.example/";
    options.notify = [this](const Reminder& reminder, const Delivered& delivered) {
      sent.push_back(reminder.topic + reminder.language);
      delivered(std::nullopt);
    };
  }

  const Json wish{{"key", std::string(32, 'k')}, {"language", "it"}};
  std::vector<std::string> sent;
};

TEST_F(Notifying, ASeatIsToldOnceOfItsTurnWhateverTeamMatesDo) {
  const TeamGame game = teams();
  const std::string topic = ask(game, 1, "notify", wish)["topic"];
  EXPECT_EQ(ask(teams(), 3, "notify", wish)["topic"], topic);
  for (const SeatNumber seat : {1, 0, 2, 3}) play(game, seat, "done");
  settle(5s);
  ask(game, 1, "seen", {{"seq", 1000}});
  play(game, 0, "hold line-22-1");
  settle(5s);
  EXPECT_THAT(sent, testing::ElementsAre(topic + "it"));
  EXPECT_EQ(ask(game, 1, "notify", {{"on", false}})["topic"], nullptr);
  for (const SeatNumber seat : {1, 0, 2, 3}) play(game, seat, "done");
  settle(5s);
  EXPECT_EQ(sent.size(), 1);
}

TEST_F(Notifying, AVisitorNamesNeitherAnAddressNorATopic) {
  const TeamGame game = teams();
  for (const char* field : {"url", "topic", "key"})
    EXPECT_EQ(ask(game, 0, "notify", {{field, "http://a.example/"}}).status, 400);
  EXPECT_THAT(ask(game, 0, "notify", {{"key", "http://a.example/" + std::string(32, 'x')}})["topic"].get<std::string>(),
              testing::MatchesRegex("vedette-[0-9a-f]{32}"));
  options.notify = nullptr;
  restart();
  EXPECT_EQ(outcome(ask(game, 0, "notify")), "no-ntfy");
}

}  // namespace
}  // namespace vedette::host
