#include "host/kept_scenarios.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "core/text.hpp"
#include "match/built_in_scenarios.hpp"
#include "server/query.hpp"

namespace vedette::server {
namespace {

constexpr const char* kGone = "no scenario is kept under that id: it may have been deleted";

bool looks_kept(std::string_view id) {
  return id.size() == 32 && id.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

// TOML has no NUL, and a backup takes one for a damaged page.
void require_no_nul(const std::string& text) {
  if (text.find('\0') != std::string::npos) throw BadInput("this has a NUL character, so it is not a scenario's text");
}

}  // namespace

std::optional<Shelf::Kept> Shelf::load(const std::string& id) {
  std::optional<Kept> kept;
  store_.read([&] {
    Query row(store_.database(), "SELECT text, revision FROM scenarios WHERE id = ?", id);
    if (row.executeStep()) kept = Kept{{"scenario", row.text(0)}, row.number(1)};
  });
  return kept;
}

ScenarioFile Shelf::find(std::string_view name_or_id) {
  if (!looks_kept(name_or_id)) return built_in_scenario(name_or_id);
  std::optional<Kept> kept = load(std::string(name_or_id));
  if (!kept) throw BadInput(kGone);
  return std::move(kept->file);
}

Shelf::Kept Shelf::open(const std::string& name_or_id) {
  try {
    if (!looks_kept(name_or_id)) return {built_in_scenario(name_or_id)};
  } catch (const BadInput& unknown) {
    throw Failure(status::kNotFound, unknown.what());
  }
  std::optional<Kept> kept = load(name_or_id);
  if (!kept) throw Failure(status::kNotFound, kGone);
  return *std::move(kept);
}

Shelf::Ticket Shelf::add(const Draft& draft, const std::string& client) {
  Ticket ticket{random_id(), random_id()};
  require_no_nul(draft.text);
  require_room(ticket.id, draft, client);
  store_.write([&] {
    Query(
        store_.database(),
        "INSERT INTO scenarios (id, secret_hash, revision, changed, bytes, text, client) VALUES (?, ?, 1, ?, ?, ?, ?)",
        ticket.id, to_hex(sha256(ticket.token)), std::time(nullptr), draft.text.size(), draft.text, client)
        .exec();
    put_tracing(ticket.id, draft);
  });
  return ticket;
}

void Shelf::require_token(const std::string& id, std::string_view token) {
  if (std::ranges::count(built_in_names(), id) > 0) {
    throw Failure(status::kForbidden, "a built-in scenario cannot be changed: keep a copy of it instead");
  }
  store_.read([&] {
    Query row(store_.database(), "SELECT secret_hash FROM scenarios WHERE id = ?", id);
    if (!row.executeStep()) throw Failure(status::kNotFound, kGone);
    if (row.text(0) != to_hex(sha256(token))) throw Failure(status::kForbidden, "that needs this scenario's token");
  });
}

std::int64_t Shelf::save(const std::string& id, std::int64_t revision, const Draft& draft, const std::string& client) {
  require_no_nul(draft.text);
  std::string owner;
  const auto require_revision = [&] {
    Query row(store_.database(), "SELECT revision, client FROM scenarios WHERE id = ?", id);
    if (!row.executeStep()) throw Failure(status::kNotFound, kGone);
    if (row.number(0) != revision) {
      throw Failure(status::kConflict,
                    fmt::format("this scenario was saved from elsewhere, and is at revision {}, not {}: load it again, "
                                "or keep yours as a copy",
                                row.number(0), revision));
    }
    // One from before shares were counted goes to whoever saves it first.
    owner = row.text(1).empty() ? client : row.text(1);
  };
  store_.read(require_revision);
  require_room(id, draft, owner);
  store_.write([&] {
    require_revision();
    Query(store_.database(),
          "UPDATE scenarios SET revision = ?, changed = ?, bytes = ?, text = ?, client = ? WHERE id = ?", revision + 1,
          std::time(nullptr), draft.text.size(), draft.text, owner, id)
        .exec();
    put_tracing(id, draft);
  });
  return revision + 1;
}

std::optional<std::string> Shelf::tracing(const std::string& id) {
  std::optional<std::string> tracing;
  store_.read([&] {
    Query row(store_.database(), "SELECT tracing FROM tracings WHERE scenario = ?", id);
    if (row.executeStep()) tracing = row.text(0);
  });
  return tracing;
}

void Shelf::remove(const std::string& id) {
  store_.write([&] { Query(store_.database(), "DELETE FROM scenarios WHERE id = ?", id).exec(); });
}

void Shelf::put_tracing(const std::string& id, const Draft& draft) {
  if (!draft.tracing) return;
  Query(store_.database(), "DELETE FROM tracings WHERE scenario = ?", id).exec();
  if (draft.tracing->empty()) return;
  Query(store_.database(), "INSERT INTO tracings (scenario, bytes, tracing) VALUES (?, ?, ?)", id,
        draft.tracing->size(), *draft.tracing)
      .exec();
}

void Shelf::require_room(const std::string& id, const Draft& draft, const std::string& owner) {
  const Room text = room_taken(store_, "SELECT 1, bytes FROM scenarios WHERE id = ?", id);
  Room added{1 - text.count, std::ssize(draft.text) - text.bytes};
  if (draft.tracing) {
    const Room tracing = room_taken(store_, "SELECT 1, bytes FROM tracings WHERE scenario = ?", id);
    added.bytes += std::ssize(*draft.tracing) - tracing.bytes;
  }
  if (added.count <= 0 && added.bytes <= 0) return;
  const Room& share = limits_.kept_per_client;
  const Room own = room_taken(store_,
                              "SELECT count(*), total(scenarios.bytes) + total(tracings.bytes) FROM scenarios "
                              "LEFT JOIN tracings ON scenario = id WHERE client = ?",
                              owner);
  if (!own.fits(added, share)) {
    reject_for_room(fmt::format("you have used your share of {} scenarios or {} MB: export some, and delete them",
                                share.count, share.bytes >> 20));
  }
  const Room all =
      room_taken(store_, "SELECT count(*), total(bytes) + (SELECT total(bytes) FROM tracings) FROM scenarios");
  if (!all.fits(added, limits_.kept)) {
    reject_for_room("this server has no room for more scenarios: export yours, or delete some");
  }
}

}  // namespace vedette::server
