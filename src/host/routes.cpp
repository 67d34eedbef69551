// Every route of the API. A test checks that they are those of its schema.
#include "host/routes.hpp"

#include "core/json.hpp"
#include "host/game_routes.hpp"
#include "host/quick_routes.hpp"
#include "host/services.hpp"
#include "host/summaries.hpp"

namespace vedette::host {
namespace {

std::vector<Route> routes_of_a_game() {
  using enum Access;
  using queue::kGame;
  namespace game = game_routes;
  // clang-format off
  return {
    {"GET",    "/api/games/{id}",                    Anyone,       kGame,      game::show},
    {"GET",    "/api/games/{id}/live",               Anyone,       kGame,      game::live},
    {"GET",    "/api/games/{id}/events",             Anyone,       kGame,      game::events},
    {"GET",    "/api/games/{id}/timeline",           Anyone,       kGame,      game::timeline},
    {"GET",    "/api/games/{id}/view",               Anyone,       kGame,      game::past_view},
    {"GET",    "/api/games/{id}/export",             Anyone,       kGame,      game::export_game},
    {"GET",    "/api/games/{id}/chat",               Anyone,       kGame,      game::read_chat},
    {"POST",   "/api/games/{id}/save",               Anyone,       kGame,      game::save},
    {"POST",   "/api/games/{id}/invitation",         Anyone,       kGame,      game::read_invitation},
    {"POST",   "/api/games/{id}/join",               Anyone,       kGame,      game::join},
    {"POST",   "/api/games/{id}/ready",              Seat,         kGame,      game::ready},
    {"POST",   "/api/games/{id}/seat",               Seat,         kGame,      game::change_seat},
    {"POST",   "/api/games/{id}/seen",               Seat,         kGame,      game::mark_seen},
    {"POST",   "/api/games/{id}/instructions",       Seat,         kGame,      game::instruct},
    {"POST",   "/api/games/{id}/delegate",           Seat,         kGame,      game::delegate},
    {"POST",   "/api/games/{id}/chat",               Seat,         kGame,      game::say},
    {"POST",   "/api/games/{id}/drawings",           Seat,         kGame,      game::draw},
    {"POST",   "/api/games/{id}/notes",              Seat,         kGame,      game::write_notes},
    {"POST",   "/api/games/{id}/notify",             Seat,         kGame,      game::notify},
    {"POST",   "/api/games/{id}/commands",           Seat,         kGame,      game::move_commands},
    {"POST",   "/api/games/{id}/pause",              Umpire,       kGame,      game::pause},
    {"POST",   "/api/games/{id}/reissue",            Umpire,       kGame,      game::reissue},
    {"POST",   "/api/games/{id}/verdict",            Umpire,       kGame,      game::give_verdict},
    {"POST",   "/api/games/{id}/query",              Seat,         kGame,      game::query},
    {"POST",   "/api/games/{id}/delete",             Seat,         kGame,      game::delete_game},
    {"POST",   "/api/games/{id}/actions",            Playing,      kGame,      game::act},
    {"POST",   "/api/games/{id}/suggest",            Playing,      kGame,      game::suggest},
    {"POST",   "/api/games/{id}/carry-out",          Playing,      kGame,      game::carry_out},
    {"GET",    "/api/games/{id}/plans",              Finished,     kGame,      game::plans},
    {"GET",    "/api/games/{id}/record",             Finished,     kGame,      game::record},
    {"POST",   "/api/games/{id}/branch",             Finished,     kGame,      game::branch},
    {"GET",    "/api/games/{id}/review",             FinishedSeat, kGame,      game::review},
    {"POST",   "/api/games/{id}/rematch",            FinishedSeat, kGame,      game::rematch},
  };
  // clang-format on
}

}  // namespace

std::vector<Route> routes_of(Services& services) {
  using enum Access;
  using namespace queue;
  const auto to = [](auto& part, auto function) -> Handler {
    return [&part, function](const Call& call) { std::invoke(function, part, call); };
  };
  const auto describe_api = [](const HostOptions& options, const Call& call) {
    call.respond({.body = std::string(options.openapi), .is_constant = true});
  };
  const auto list_scenarios = [](Services& all, const Call& call) {
    all.lobby.list_scenarios(call, all.extension ? all.extension->features() : Json::object());
  };
  const auto administer = [](Services& all, const Call& call) { all.administration.run(call, all.extension.get()); };
  Lobby& lobby = services.lobby;
  WorkshopRoutes& workshop = services.workshop;
  LabRoutes& lab = services.lab;
  constexpr auto kRecord = &Limits::new_game_bytes;
  constexpr auto kScenario = &Limits::scenario_body_bytes;

  // clang-format off
  std::vector<Route> routes{
    // Method  Path                                  Who           Queue       Handler, and a longer body if it may have one
    {"GET",    "/api/openapi.json",                  Anyone,       kNone,      to(services.options, describe_api)},
    {"GET",    "/api/scenarios",                     Anyone,       kCatalogue, to(services, list_scenarios)},
    {"GET",    "/api/quick-battles",                 Anyone,       kCatalogue, to(services.env, list_quick_battles)},
    {"POST",   "/api/quick-battles",                 Anyone,       kWorkshop,  to(services.env, make_quick_battle)},
    {"GET",    "/api/reach",                         Anyone,       kNone,      to(services.options, tell_reach)},
    {"POST",   "/api/games",                         Anyone,       kNone,      to(lobby, &Lobby::create), kRecord},
    {"POST",   "/api/summaries",                     Anyone,       kNone,      to(services.env, list_summaries)},
    {"GET",    "/api/browser",                       Anyone,       kBrowsers,  to(services.browsers, &Browsers::answer)},
    {"POST",   "/api/browser",                       Anyone,       kBrowsers,  to(services.browsers, &Browsers::answer)},
    {"POST",   "/api/operator",                      Operator,     kNone,      to(services, administer)},

    {"POST",   "/api/scenarios",                     Anyone,       kWorkshop,  to(workshop, &WorkshopRoutes::keep), kScenario},
    {"GET",    "/api/scenarios/{id}",                Anyone,       kWorkshop,  to(workshop, &WorkshopRoutes::show)},
    {"POST",   "/api/scenarios/{id}",                Author,       kWorkshop,  to(workshop, &WorkshopRoutes::keep), kScenario},
    {"GET",    "/api/scenarios/{id}/tracing",        Author,       kWorkshop,  to(workshop, &WorkshopRoutes::tracing)},
    {"POST",   "/api/scenarios/{id}/delete",         Author,       kWorkshop,  to(workshop, &WorkshopRoutes::remove)},
    {"GET",    "/api/workshop/defaults",             Anyone,       kWorkshop,  to(workshop, &WorkshopRoutes::defaults)},
    {"POST",   "/api/workshop/read",                 Anyone,       kWorkshop,  workshop.tool(tools::read), kScenario},
    {"POST",   "/api/workshop/check",                Anyone,       kWorkshop,  workshop.tool(tools::check), kScenario},
    {"POST",   "/api/workshop/import-units",         Anyone,       kWorkshop,  workshop.tool(tools::import_units), kScenario},
    {"POST",   "/api/workshop/import-map",           Anyone,       kWorkshop,  workshop.tool(tools::import_map), kScenario},
    {"POST",   "/api/workshop/export-units",         Anyone,       kWorkshop,  workshop.tool(tools::export_units), kScenario},

    {"GET",    "/api/lab",                           Anyone,       kLab,       Handler(&LabRoutes::limits)},
    {"POST",   "/api/lab/runs",                      Anyone,       kLab,       to(lab, &LabRoutes::start)},
    {"GET",    "/api/lab/runs/{id}",                 Anyone,       kLab,       to(lab, &LabRoutes::show)},
    {"DELETE", "/api/lab/runs/{id}",                 Anyone,       kLab,       to(lab, &LabRoutes::remove)},
    {"POST",   "/api/lab/runs/{id}/cancel",          Anyone,       kLab,       to(lab, &LabRoutes::cancel)},
    {"GET",    "/api/lab/runs/{id}/scenario",        Anyone,       kLab,       to(lab, &LabRoutes::scenario)},
    {"GET",    "/api/lab/runs/{id}/games/{number}",  Anyone,       kLab,       to(lab, &LabRoutes::replay)},
    {"GET",    "/api/lab/runs/{id}/report.html",     Anyone,       kLab,       to(lab, &LabRoutes::report_html)},
    {"GET",    "/api/lab/runs/{id}/report.csv",      Anyone,       kLab,       to(lab, &LabRoutes::report_csv)},
    {"GET",    "/api/lab/runs/{id}/report.json",     Anyone,       kLab,       to(lab, &LabRoutes::report_json)},
    {"GET",    "/api/lab/runs/{id}/saved",           Anyone,       kLab,       to(lab, &LabRoutes::save)},
    {"POST",   "/api/lab/saved-runs",                Anyone,       kLab,       to(lab, &LabRoutes::load), kScenario},
  };
  // clang-format on
  std::ranges::copy(routes_of_a_game(), std::back_inserter(routes));
  if (services.extension) std::ranges::copy(services.extension->routes(), std::back_inserter(routes));
  return routes;
}

}  // namespace vedette::host
