// A reminder is owed until its player has seen what waits for him.
#include "server/club.hpp"
#include "server/webhook.hpp"

namespace vedette::server {
namespace {

using std::chrono::minutes;
using testing::ElementsAre;
using testing::IsEmpty;

class Reminding : public Club {
 protected:
  void SetUp() override {
    options.remind = [this](const Reminder& reminder, const Delivered& delivered) {
      constexpr std::array kOccasions{" turn", " take-back", " rematch"};
      sent_.push_back(reminder.side + kOccasions.at(static_cast<std::size_t>(reminder.occasion)));
      delivered(retry);
    };
    restart();
  }

  std::vector<std::string> sent_within(Clock::duration time = minutes(1)) {
    settle(time);
    return std::exchange(sent_, {});
  }
  void see(const Seated& table, Side side) {
    const Json now = look(table, side).json();
    tell(table, side, "seen", {{"seq", now["seq"]}, {"revision", now["table"]["revision"]}});
  }

  std::optional<Clock::duration> retry;

 private:
  std::vector<std::string> sent_;
};

TEST_F(Reminding, OnlyAPlayerWhoHasNotSeenHisTurnIsRemindedAndOnlyOnce) {
  const Seated table = create();
  play(table, kAustria, "done");
  see(table, kItaly);
  EXPECT_THAT(sent_within(), IsEmpty());
  play(table, kItaly, "ask-take-back");
  play(table, kAustria, "ask-take-back");
  EXPECT_THAT(sent_within(), ElementsAre("italy take-back"));
  tell(table, kAustria, "seat", {{"name", "Anne"}});
  restart();
  EXPECT_THAT(sent_within(), IsEmpty());
  play(table, kItaly, "accept-take-back");
  EXPECT_THAT(sent_within(), ElementsAre("austria turn"));
}

TEST_F(Reminding, AnOpenSocketExcusesNobodyButAPageThatIsWatchedHasTime) {
  const Seated table = create();
  const auto socket = watch(table, {{"token", table.tokens[kItaly]}});
  socket->pinged = Clock::now() + minutes(1);
  play(table, kAustria, "done");
  EXPECT_THAT(sent_within(), IsEmpty());
  EXPECT_THAT(sent_within(minutes(2)), ElementsAre("italy turn"));
}

TEST_F(Reminding, WhoeverSealsLastAndLeavesIsRemindedOfTheNextPeriod) {
  const Seated table = create("human", "human", {{"scenario", "rivalta"}});
  play(table, 0, "done");
  see(table, 1);
  play(table, 1, "done");
  see(table, 0);
  EXPECT_THAT(sent_within(), ElementsAre(look(table, 1)["side"].get<std::string>() + " turn"));
}

TEST_F(Reminding, ARematchIsOwedUntilItsOfferHasBeenSeen) {
  const Seated unseen = create();
  const Seated seen = create();
  for (const Seated& table : {unseen, seen}) {
    play(table, kAustria, "resign");
    see(table, kItaly);
    tell(table, kAustria, "rematch");
  }
  see(seen, kItaly);
  EXPECT_THAT(sent_within(), ElementsAre("italy rematch"));
}

TEST_F(Reminding, AFailedPostIsTriedAgainWhenItMayBeAndAfterARestart) {
  const Seated table = create();
  play(table, kAustria, "done");
  restart();
  retry = minutes(30);
  EXPECT_THAT(sent_within(), ElementsAre("italy turn"));
  EXPECT_THAT(sent_within(minutes(20)), IsEmpty());
  EXPECT_THAT(sent_within(minutes(31)), ElementsAre("italy turn"));
  restart();
  EXPECT_THAT(sent_within(), ElementsAre("italy turn"));
  see(table, kItaly);
  EXPECT_THAT(sent_within(minutes(31)), IsEmpty());
}

TEST(Webhook, LetsNoNamePingLinkOrMarkUp) {
  const Reminder reminder{"0a", "*Goito* <!channel>", "italy", "L'Armée", "@everyone [x](https://a.b) `é`", 3};
  const Json body = Json::parse(webhook_body(reminder, "https://club.example/"));
  EXPECT_EQ(body["text"],
            "Your turn, everyone x https a b é as L'Armée (Goito channel, turn 3) https://club.example/#/game/0a");
  EXPECT_EQ(body["content"], body["text"]);
}

TEST(Webhook, GivesGoogleChatNothingButText) {
  EXPECT_TRUE(takes_text_only("https://chat.googleapis.com/v1/spaces/A/messages?key=k"));
  EXPECT_FALSE(takes_text_only("https://chat.example/hooks/a"));
  EXPECT_EQ(webhook_body({"0a", "Goito", "italy", "", "", 3}, "", true),
            R"j({"text":"Your turn, italy (Goito, turn 3)"})j");
}

}  // namespace
}  // namespace vedette::server
