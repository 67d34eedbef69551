#include "wasm/helper.hpp"

#include "core/json.hpp"
#include "host/errands.hpp"
#include "lab/remote.hpp"
#include "match/record.hpp"

namespace vedette::wasm {

std::string Helper::answer(const Json& errand, std::string_view entries) {
  if (errand.contains("header")) {
    Json record = Json::parse(string_field(errand, "header"));
    record["entries"] = Json::array();
    match_ = replay_record(games_, record);
  }
  while (!entries.empty()) replay_entry(*match_, Json::parse(host::take_until(entries, '\n')));
  const std::chrono::milliseconds allowed(errand.at("milliseconds").get<std::int64_t>());
  return host::answer_errand(games_, string_field(errand, "question"), match_.get(),
                             {.deadline = std::chrono::steady_clock::now() + allowed});
}

std::string Helper::play_rounds(const Json& order) {
  if (order.contains("briefing")) {
    study_ = lab::study_of(games_, order["briefing"]);
    simulations_ = lab::load_simulations(*study_);
  }
  lab::Numbers played;
  for (const std::int64_t index : order.at("indexes")) {
    lab::pack(lab::play_round(*study_, simulations_, index, {}).value(), played);
  }
  return to_text(played);
}

}  // namespace vedette::wasm
