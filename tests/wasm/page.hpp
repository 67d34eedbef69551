// Stands for the page: it passes messages between the workers, and keeps the rows. Helpers work only when told to.
#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <map>

#include "core/json.hpp"
#include "games/list.hpp"
#include "wasm/exchange.hpp"

namespace vedette::wasm {

struct PageReply {
  int status = 0;
  Json body;
};

struct PageGame {
  std::string url;
  std::string token;
};

class Page : public testing::Test {
 protected:
  void SetUp() override { reload(); }
  void TearDown() override { EXPECT_THAT(errors, testing::IsEmpty()); }

  void reload(int cores = 2, bool room = true) {
    host_ = std::make_unique<Worker>(built_in_games());
    helpers.clear();
    errands.clear();
    for (const auto& [key, text] : rows) tell({{"kind", "row"}, {"key", key}}, text);
    tell({{"kind", "start"}, {"cores", cores}, {"room", room}});
    tick();
  }

  void tell(const Json& head, const std::string& text = "") {
    const Json output = Json::parse(host_->exchange(head.dump() + "\n" + text));
    for (const Json& write : output.value("writes", Json::array())) store(write[0], write[1]);
    for (const Json& letter : output.value("letters", Json::array())) letters[letter["id"]].push_back(letter);
    for (const Json& error : output.value("errors", Json::array())) errors.push_back(error);
    for (const Json& errand : output.value("errands", Json::array())) direct(errand);
    if (output.contains("more")) tell({{"kind", "go-on"}});
  }
  void tick() { tell({{"kind", "tick"}}); }

  // Returns the message that the helper was sent.
  std::string help() {
    const auto [helper, message] = errands.front();
    errands.pop_front();
    tell({{"kind", "helped"}, {"helper", helper}}, helpers.at(helper)->exchange(message));
    return message;
  }
  void help_all() {
    while (!errands.empty()) help();
  }

  // Returns the request's id.
  std::string begin(const char* method, const std::string& path, const Json& body = {}, const std::string& token = "",
                    const Json& parameters = Json::object()) {
    std::string id = std::to_string(++requests_);
    tell({{"kind", "request"},
          {"id", id},
          {"method", method},
          {"path", path},
          {"token", token},
          {"parameters", parameters}},
         body.is_null() ? "" : body.dump());
    return id;
  }
  PageReply reply_to(const std::string& id) {
    const Json& letter = letters.at(id).at(0);
    return {letter["status"], Json::parse(string_field(letter, "body"))};
  }
  PageReply get(const std::string& path, const std::string& token = "") {
    return reply_to(begin("GET", path, {}, token));
  }
  PageReply post(const std::string& path, const Json& body, const std::string& token = "") {
    return reply_to(begin("POST", path, body, token));
  }

  // The person has the first side.
  PageGame create(const char* scenario, const char* opponent) {
    const Json made = post("/api/games", {{"scenario", scenario}, {"players", Json::array({"human", opponent})}}).body;
    return {"/api/games/" + string_field(made, "id"), made["tokens"][made["sides"][0].get<std::string>()]};
  }
  Json look(const PageGame& game) { return reply_to(begin("GET", game.url, {}, game.token, {{"brief", "1"}})).body; }
  // The body of a request for the lieutenant's choice.
  Json next_move(const PageGame& game) {
    const Json advice = post(game.url + "/suggest", {{"player", "lieutenant"}}, game.token).body;
    return {{"seq", advice.at("seq")}, {"action", advice.at("action")}};
  }
  PageReply act(const PageGame& game, const Json& move) { return post(game.url + "/actions", move, game.token); }
  void play_until_an_errand(const PageGame& game) {
    while (errands.empty()) ASSERT_EQ(act(game, next_move(game)).status, 200);
  }

  std::map<std::string, std::string> rows;
  std::map<std::string, std::vector<Json>> letters;
  std::vector<std::string> errors;
  std::map<int, std::unique_ptr<Worker>> helpers;
  std::deque<std::pair<int, std::string>> errands;

 private:
  void store(const std::string& key, const Json& text) {
    if (text.is_string()) {
      rows[key] = text;
    } else {
      std::erase_if(rows, [&](const auto& row) { return row.first == key || row.first.starts_with(key + "/"); });
    }
  }
  void direct(const Json& errand) {
    const int helper = errand["helper"];
    if (errand.contains("message")) {
      if (!helpers.contains(helper)) helpers[helper] = std::make_unique<Worker>(built_in_games());
      errands.emplace_back(helper, errand["message"]);
    } else {
      helpers.erase(helper);
      std::erase_if(errands, [&](const auto& waiting) { return waiting.first == helper; });
    }
  }

  std::unique_ptr<Worker> host_;
  int requests_ = 0;
};

}  // namespace vedette::wasm
