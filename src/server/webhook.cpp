#include "server/webhook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "core/error.hpp"
#include "core/json.hpp"
#include "core/text.hpp"
#include "server/curl.hpp"

namespace vedette::server {
namespace {

constexpr std::size_t kLongestName = 160;  // bytes

// Chat services mark up, mention and link by ASCII punctuation, so only the harmless kinds are kept.
std::string inert(std::string_view text) {
  std::string kept;
  for (const char byte : first_letters(text, kLongestName)) {
    const auto code = static_cast<unsigned char>(byte);
    const bool joins_words = (byte == '\'' || byte == ',' || byte == '-') && !kept.empty() && kept.back() != ' ';
    kept += code >= 0x80U || std::isalnum(code) != 0 || joins_words ? byte : ' ';
  }
  return fmt::format("{}", fmt::join(split_words(kept), " "));
}

std::string with_one_slash(std::string_view url) {
  return fmt::format("{}/", url.substr(0, url.find_last_not_of('/') + 1));
}

std::string link_to(const host::Reminder& reminder, std::string_view public_url) {
  return fmt::format("{}#/game/{}", with_one_slash(public_url), reminder.game);
}

struct Wording {
  std::string_view language;
  std::array<const char*, 3> occasions;  // by Occasion
  const char* turn;
};

constexpr std::array<Wording, 3> kWordings{{
    {"en", {"Your turn", "A take-back is asked of you", "A rematch is offered to you"}, "turn"},
    {"it", {"Tocca a te", "Ti è chiesto di ritirare una mossa", "Ti è offerta la rivincita"}, "turno"},
    {"fr", {"À vous de jouer", "On vous demande de reprendre un coup", "On vous propose une revanche"}, "tour"},
}};

}  // namespace

void require_web_address(const std::string& url, std::string_view flag) {
  if (!is_web_address(url)) {
    throw BadInput(fmt::format("{} must be a whole URL that begins with https:// or http://", flag));
  }
}

std::string ntfy_url_from(const std::string& given) {
  require_web_address(given, "--ntfy");
  std::string url = with_one_slash(given);
  if (url.find_first_of("@?#") != std::string::npos || std::ranges::count(url, '/') != 3) {
    throw BadInput(
        "--ntfy is shown to players, so give only the service's own address, such as https://ntfy.sh, with no topic or "
        "password");
  }
  return url;
}

std::string ntfy_body(const host::Reminder& reminder, std::string_view public_url) {
  const auto* const found = std::ranges::find(kWordings, reminder.language, &Wording::language);
  const Wording& words = found == kWordings.end() ? kWordings[0] : *found;
  Json body{{"topic", reminder.topic},
            {"title", words.occasions.at(static_cast<std::size_t>(reminder.occasion))},
            {"message", fmt::format("{}, {} {}", inert(reminder.scenario), words.turn, reminder.turn)}};
  if (!public_url.empty()) body["click"] = link_to(reminder, public_url);
  return to_text(body);
}

bool takes_text_only(std::string_view url) {
  const std::string lowered = lower_case(url);
  return lowered.starts_with("https://chat.googleapis.com/") || lowered.find("/v1/spaces/") != std::string::npos;
}

std::string webhook_body(const host::Reminder& reminder, std::string_view public_url, bool text_only) {
  // By Occasion.
  constexpr std::array kEvents{"your-turn", "take-back", "rematch"};
  const auto occasion = static_cast<std::size_t>(reminder.occasion);
  const std::string player = inert(reminder.player);
  const std::string side = inert(reminder.side_name.empty() ? reminder.side : reminder.side_name);
  std::string text = fmt::format("{}, {} ({}, turn {})", kWordings[0].occasions.at(occasion),
                                 player.empty() ? side : fmt::format("{} as {}", player, side),
                                 inert(reminder.scenario), reminder.turn);
  Json url;
  if (!public_url.empty()) {
    url = link_to(reminder, public_url);
    text += " " + url.get<std::string>();
  }
  if (text_only) return to_text({{"text", text}});
  return to_text({{"text", text},
                  {"content", text},
                  {"message", text},
                  {"allowed_mentions", {{"parse", Json::array()}}},
                  {"event", kEvents.at(occasion)},
                  {"game", reminder.game},
                  {"side", reminder.side},
                  {"player", player.empty() ? Json() : Json(player)},
                  {"turn", reminder.turn},
                  {"url", url}});
}

}  // namespace vedette::server
