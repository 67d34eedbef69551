#include "server/webhook.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette::server {
namespace {

TEST(Webhook, LetsNoNamePingLinkOrMarkUp) {
  const host::Reminder reminder{"0a", "*Goito* <!channel>", "italy", "L'Armée", "@everyone [x](https://a.b) `é`", 3};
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

TEST(Ntfy, TellsOnlyThePlayersTopicInHisLanguage) {
  const host::Reminder reminder{"0a", "Goito", "italy", "", "Anna", 3, host::Occasion::Turn, "vedette-1", "it"};
  EXPECT_EQ(Json::parse(ntfy_body(reminder, "https://club.example/")),
            Json({{"topic", "vedette-1"},
                  {"title", "Tocca a te"},
                  {"message", "Goito, turno 3"},
                  {"click", "https://club.example/#/game/0a"}}));
  EXPECT_THAT(webhook_body(reminder, ""), testing::Not(testing::HasSubstr("vedette-1")));
}

TEST(Ntfy, ItsAddressHoldsNothingThatPlayersMayNotSee) {
  EXPECT_EQ(ntfy_url_from("https://ntfy.example"), "https://ntfy.example/");
  for (const char* url : {"ntfy.example", "https://me:secret@ntfy.example", "https://ntfy.example/topic",
                          "https://ntfy.example?auth=x"}) {
    EXPECT_THROW(ntfy_url_from(url), BadInput) << url;
  }
}

}  // namespace

}  // namespace vedette::server
