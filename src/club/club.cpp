#include "club/club.hpp"

#include <fmt/format.h>

#include <mutex>

#include "club/published_scenarios.hpp"
#include "club/shown_games.hpp"
#include "core/text.hpp"
#include "host/services.hpp"

namespace vedette::club {
namespace {

using host::Call;
using host::Failure;
namespace status = host::status;

// A request's token is a member's key.
class Club final : public host::Extension {
 public:
  Club(host::Services& services, Options options)
      : options_(std::move(options)),
        members_(services.env, options_),
        results_(services.env, options_.limits, members_),
        games_(services.env, options_.limits, members_, results_),
        scenarios_(services.env, options_.limits, members_, services.scenarios) {}

  std::vector<host::Route> routes() override {
    return {route("GET", "/api/club", &Club::show),
            route("POST", "/api/club/members", &Club::join),
            route("POST", "/api/club/leave", &Club::leave),
            route("POST", "/api/club/challenges/{id}", &Club::challenge),
            route("GET", "/api/club/games/{id}", &Club::show_game),
            route("POST", "/api/club/games/{id}", &Club::set_consent),
            route("POST", "/api/club/scenarios/{id}", &Club::publish)};
  }

  Json features() const override { return {{"club", options_.is_on}}; }

  std::optional<Json> administer(const std::string& name, const Json& command) override {
    const std::lock_guard lock(mutex_);
    if (name == "members") return list_members();
    if (name == "delete-game") unlist(string_field(command, "id"));
    if (name != "delete-member" && name != "delete-listing") return std::nullopt;
    const std::string id = string_field(command, "id");
    if (name == "delete-member" ? remove_member(id) : unlist(id)) return Json::object();
    throw Failure(status::kNotFound, fmt::format("the club has nothing of that kind with the id {}", quote(id)));
  }

 private:
  host::Route route(std::string_view method, std::string_view path, Json (Club::*answer)(const Call&)) {
    const auto handler = [this, answer](const Call& call) {
      if (!options_.is_on)
        throw Failure(status::kNotFound, "this server's operator has not turned the club page on", "no-club");
      const std::lock_guard lock(mutex_);
      call.reply((this->*answer)(call));
    };
    return {method, path, host::Access::Anyone, "club", host::Handler(handler)};
  }

  Json member_json(const std::string& id) const {
    return id.empty() ? Json() : Json{{"id", id}, {"name", members_.name_of(id)}};
  }

  // Where there is a code, only members see the lists.
  Json show(const Call& call) {
    const std::string member = members_.with_key(call.request.token);
    Json page{{"needs_code", !options_.code.empty()}, {"member", member_json(member)}, {"lists", nullptr}};
    if (member.empty() && !options_.code.empty()) return page;
    Json& lists = page["lists"] = games_.lists(!member.empty());
    lists.update({{"scenarios", scenarios_.list()}, {"results", results_.latest()}, {"ladder", results_.ladder()}});
    return page;
  }

  Json join(const Call& call) {
    const std::string key = call.request.token.empty() ? host::random_id() : call.request.token;
    return {{"member", member_json(members_.join(key, parse_object(call.request.body), call.request.client))},
            {"key", key}};
  }

  Json leave(const Call& call) {
    remove_member(members_.require(call.request.token));
    return Json::object();
  }

  Json challenge(const Call& call) {
    games_.challenge(call.id, members_.require(call.request.token), parse_object(call.request.body));
    return games_.state(call.id);
  }

  Json show_game(const Call& call) { return games_.state(call.id); }

  Json set_consent(const Call& call) {
    games_.set_consent(call.id, members_.with_key(call.request.token), parse_object(call.request.body));
    return games_.state(call.id);
  }

  Json publish(const Call& call) {
    scenarios_.set(call.id, members_.require(call.request.token), parse_object(call.request.body));
    return Json::object();
  }

  Json list_members() const {
    Json list = Json::array();
    for (const auto& [id, member] : members_.all()) {
      list.push_back({{"id", id}, {"name", member.name}, {"client", member.client}, {"created", member.created}});
    }
    return {{"members", list}};
  }

  // He goes last, so that a failure on the way can be mended by trying again.
  bool remove_member(const std::string& id) {
    if (members_.name_of(id).empty()) return false;
    games_.forget_member(id);
    scenarios_.forget_member(id);
    return members_.remove(id);
  }

  bool unlist(const std::string& id) {
    const bool was_listed = games_.remove(id);
    return results_.remove(id) || scenarios_.remove(id) || was_listed;
  }

  const Options options_;
  std::mutex mutex_;
  Members members_;
  Results results_;
  ShownGames games_;
  PublishedScenarios scenarios_;
};

}  // namespace

std::function<std::unique_ptr<host::Extension>(host::Services&)> maker(const Options& options) {
  return [options](host::Services& services) { return std::make_unique<Club>(services, options); };
}

}  // namespace vedette::club
