// Reminders as a webhook and an ntfy service take them.
#pragma once

#include <string>

#include "host/visible_game.hpp"

namespace vedette::server {

// A JSON body that Slack, Discord and their like can show, with nothing in it that pings, links or marks up but the
// link to the game. That is left out if `public_url` is empty.
std::string webhook_body(const host::Reminder& reminder, std::string_view public_url, bool text_only = false);
// Google Chat refuses a message with any field that it does not know.
bool takes_text_only(std::string_view url);
// The same for the root of an ntfy service, in the player's language.
std::string ntfy_body(const host::Reminder& reminder, std::string_view public_url);

// Throws BadInput unless it is an http or https URL.
void require_web_address(const std::string& url, std::string_view flag);
// With one slash at its end. Throws BadInput if it holds more than players may be shown.
std::string ntfy_url_from(const std::string& given);

}  // namespace vedette::server
