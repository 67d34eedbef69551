#include "server/webhook.hpp"

#include <gtest/gtest.h>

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

}  // namespace

}  // namespace vedette::server
