// Games of one scenario share it: it is far larger than a game, and slower to read than a game is to replay.
#include <map>
#include <mutex>

#include "core/json.hpp"
#include "match/game_list.hpp"
#include "match/recorded_match.hpp"

namespace vedette {
namespace {

class OriginsInUse {
 public:
  std::shared_ptr<const Origin> find(const Digest& fingerprint) {
    const std::lock_guard lock(mutex_);
    const auto found = origins_.find(fingerprint);
    return found == origins_.end() ? nullptr : found->second.lock();
  }

  void add(const Digest& fingerprint, const std::shared_ptr<const Origin>& origin) {
    const std::lock_guard lock(mutex_);
    std::erase_if(origins_, [](const auto& each) { return each.second.expired(); });
    origins_[fingerprint] = origin;
  }

 private:
  std::mutex mutex_;
  std::map<Digest, std::weak_ptr<const Origin>> origins_;
};

}  // namespace

std::shared_ptr<const Origin> origin_of(ScenarioDocument& document) {
  Engine::Pointer rules = load_any_game(document);
  document.problems.throw_if_errors();
  return std::make_shared<const Origin>(
      Origin{document.file, document.options, document.tables, std::move(rules), document.has_earlier_rules});
}

std::shared_ptr<const Origin> shared_origin(const ScenarioFile& scenario, const Json& options, const Json& tables) {
  static OriginsInUse in_use;
  const Digest fingerprint = sha256(to_text(Json::array({scenario.name, options, tables})) + scenario.text);
  // One that was read from a file may name others, which may have changed since.
  const bool shareable = scenario.path.empty();
  if (auto origin = shareable ? in_use.find(fingerprint) : nullptr) return origin;
  ScenarioDocument document(scenario, options);
  if (!tables.is_null()) document.tables = node_of(tables);
  std::shared_ptr<const Origin> origin = origin_of(document);
  if (shareable) in_use.add(fingerprint, origin);
  return origin;
}

}  // namespace vedette
