// A reminder is owed until its player has seen what waits for him.
#include "host/by_link.hpp"

namespace vedette::host {
namespace {

using std::chrono::minutes;
using testing::ElementsAre;
using testing::IsEmpty;

class Reminding : public ByLink {
 protected:
  void SetUp() override {
    options.remind = [this](const Reminder& reminder, const Delivered& delivered) {
      constexpr std::array kOccasions{" turn", " take-back", " rematch"};
      sent_.push_back(reminder.side + kOccasions.at(static_cast<std::size_t>(reminder.occasion)));
      delivered(retry);
    };
    restart();
  }

  std::vector<std::string> sent_within(Duration time = minutes(1)) {
    settle(time);
    return std::exchange(sent_, {});
  }
  void see(const TestGame& game, Side side) {
    const Json now = look(game, side).json();
    tell(game, side, "seen", {{"seq", now["seq"]}, {"revision", now["table"]["revision"]}});
  }

  std::optional<Duration> retry;

 private:
  std::vector<std::string> sent_;
};

TEST_F(Reminding, OnlyAPlayerWhoHasNotSeenHisTurnIsRemindedAndOnlyOnce) {
  const TestGame game = create();
  play(game, kAustria, "done");
  see(game, kItaly);
  EXPECT_THAT(sent_within(), IsEmpty());
  play(game, kItaly, "ask-take-back");
  play(game, kAustria, "ask-take-back");
  EXPECT_THAT(sent_within(), ElementsAre("italy take-back"));
  tell(game, kAustria, "seat", {{"name", "Anne"}});
  restart();
  EXPECT_THAT(sent_within(), IsEmpty());
  play(game, kItaly, "accept-take-back");
  EXPECT_THAT(sent_within(), ElementsAre("austria turn"));
}

TEST_F(Reminding, AnOpenSocketExcusesNobodyButAPageThatIsWatchedHasTime) {
  const TestGame game = create();
  const auto socket = watch(game, {{"token", game.tokens[kItaly]}});
  socket->pinged = clock.steady() + minutes(1);
  play(game, kAustria, "done");
  EXPECT_THAT(sent_within(), IsEmpty());
  EXPECT_THAT(sent_within(minutes(2)), ElementsAre("italy turn"));
}

TEST_F(Reminding, WhoeverSealsLastAndLeavesIsRemindedOfTheNextPeriod) {
  const TestGame game = create("human", "human", {{"scenario", "rivalta"}});
  play(game, 0, "done");
  see(game, 1);
  play(game, 1, "done");
  see(game, 0);
  EXPECT_THAT(sent_within(), ElementsAre(look(game, 1)["side"].get<std::string>() + " turn"));
}

TEST_F(Reminding, ARematchIsOwedUntilItsOfferHasBeenSeen) {
  const TestGame unseen = create();
  const TestGame seen = create();
  for (const TestGame& game : {unseen, seen}) {
    play(game, kAustria, "resign");
    see(game, kItaly);
    tell(game, kAustria, "rematch");
  }
  see(seen, kItaly);
  EXPECT_THAT(sent_within(), ElementsAre("italy rematch"));
}

TEST_F(Reminding, AFailedPostIsTriedAgainWhenItMayBeAndAfterARestart) {
  const TestGame game = create();
  play(game, kAustria, "done");
  restart();
  retry = minutes(30);
  EXPECT_THAT(sent_within(), ElementsAre("italy turn"));
  EXPECT_THAT(sent_within(minutes(20)), IsEmpty());
  EXPECT_THAT(sent_within(minutes(11)), ElementsAre("italy turn"));
  restart();
  EXPECT_THAT(sent_within(), ElementsAre("italy turn"));
  see(game, kItaly);
  EXPECT_THAT(sent_within(minutes(31)), IsEmpty());
}

}  // namespace
}  // namespace vedette::host
