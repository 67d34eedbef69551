#include "games/aigles/io/rulings.hpp"

#include <fmt/format.h>

#include "core/json.hpp"
#include "core/text.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {
namespace {

constexpr int kMostFiguresAsked = 10000;

int word_field(const Json& request, const char* key, Words choices, std::optional<std::string> fallback = {}) {
  const std::string word = string_field(request, key, std::move(fallback));
  if (const std::optional<int> found = find_word(choices, word)) return *found;
  throw BadInput(fmt::format("`{}` must be {}, not {}{}", key, list_of_choices(choices), quote(word),
                             did_you_mean(word, choices)));
}

template <class Enum>
Enum enum_field(const Json& request, const char* key, std::optional<std::string> fallback = {}) {
  return static_cast<Enum>(word_field(request, key, kWords<Enum>, std::move(fallback)));
}

Formation infantry_formation(const Json& request, const char* key) {
  return static_cast<Formation>(word_field(request, key, Words(kWords<Formation>).first(ordinal(Formation::Limbered))));
}

int count_field(const Json& request, const char* key, int least) {
  return static_cast<int>(integer_field(request, key, least, kMostFiguresAsked));
}

// A distance or a time that may have a fraction.
double amount_field(const Json& request, const char* key) {
  const double amount = number_field(request, key, 0);
  if (amount < 0) throw BadInput(fmt::format("`{}` must not be negative", key));
  return std::min(amount, 1e5);
}

std::string_view reason_for(std::string_view rule) {
  static constexpr auto kReasons = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"A1.4", "Open order passes through friends, and is passed through, freely."},
      {"A7.1", "A unit that passes through a friend disorders them both."},
      {"A7.2", "Elite and guard units neither cross friends nor are crossed."},
      {"A7.3", "The crossed unit is large enough to keep its order, but the mover is disordered."},
      {"A8", "It is not changing formation, so it is not caught."},
      {"A8.1",
       "Caught by infantry, or by cavalry with no effective charge, it fights unformed unless it is disordered."},
      {"A8.2", "Caught by an effective cavalry charge, it fights disordered."},
      {"A9", "There is no cavalry in the melee, so entering it changes nothing."},
      {"A9.1", "Infantry that enters a melee with cavalry in it is unformed, unless it is disordered already."},
      {"A9.2", "Infantry that enters a melee with cavalry making an effective charge is disordered."},
      {"A9.3", "It is spared: it and the cavalry attack opposite sides, or different faces of a square."},
      {"A9.4", "It is spared by the number of riders for its figures."},
      {"A9.5", "It is spared: the unit attacked is a line, and the cavalry is far enough along it."},
  });
  return std::ranges::find(kReasons, rule, [](const auto& reason) { return reason.first; })->second;
}

Json verdict_json(const CohesionResult& verdict) {
  return {{"cohesion", word_for(verdict.cohesion)}, {"rule", verdict.rule}, {"reason", reason_for(verdict.rule)}};
}

Json rule_form_time(const Json& request, const Tables& tables) {
  Troops troops{.formation = infantry_formation(request, "from")};
  const Formation to = infantry_formation(request, "to");
  const double change = in_periods(form_time(tables, troops, to));
  troops.cohesion = enum_field<Cohesion>(request, "cohesion", "formed");
  const double recovery = in_periods(tables.change.recovery[troops.cohesion]);
  const char* rule = "A2.2";
  std::string reason = fmt::format("It takes the longer of the recovery ({}) and the change ({}).", recovery, change);
  if (to == troops.formation) {
    reason = recovery == 0 ? "It is formed in that formation already." : "It takes the time of its recovery alone.";
  } else if (troops.cohesion == Cohesion::Formed) {
    reason = "It is formed, so it takes the time of the change alone.";
  } else if (reorganises_for_free(troops, to)) {
    rule = "A2.3";
    reason = "Any change of formation reorganises it at no extra time.";
  }
  return {{"periods", in_periods(form_time(tables, troops, to))}, {"rule", rule}, {"reason", reason}};
}

Json rule_caught(const Json& request) {
  const auto cohesion = enum_field<Cohesion>(request, "cohesion", "formed");
  const bool changing = bool_field(request, "changing");
  const bool by_cavalry = word_field(request, "enemy", words("infantry", "cavalry")) == 1;
  const auto straight = static_cast<Time>(amount_field(request, "straight_halves") * kHalf);
  const bool effective = is_effective_charge(bool_field(request, "declared", false), straight);
  return verdict_json(caught(cohesion, changing, by_cavalry, effective));
}

Json rule_enter_melee(const Json& request, const Tables& tables) {
  constexpr auto kTargets = words("line", "column", "march-column", "square", "open-order", "cavalry");
  const int target = word_field(request, "target", kTargets);
  const MeleeEntry entry{
      .cohesion = enum_field<Cohesion>(request, "cohesion", "formed"),
      .figures = count_field(request, "figures", 1),
      .riders = count_field(request, "riders", 0),
      .effective_charge = bool_field(request, "effective_charge", false),
      .target = kTargets[target] == "cavalry" ? std::nullopt : std::optional(static_cast<Formation>(target)),
      .sides = enum_field<Approach>(request, "sides", "same"),
      .gap = static_cast<int>(amount_field(request, "gap")),
      .rider_ratio = enum_field<RiderRatio>(request, "rider_ratio", "as-written")};
  return verdict_json(enter_melee(tables, entry));
}

Json rule_pass_through(const Json& request, const Tables& tables) {
  const int men = tables.units.men_per_figure;
  const Troops mover{.status = enum_field<Status>(request, "mover_status", "regular"),
                     .formation = enum_field<Formation>(request, "mover_formation", "line"),
                     .men = count_field(request, "mover_figures", 1) * men};
  const Troops crossed{.status = enum_field<Status>(request, "crossed_status", "regular"),
                       .formation = enum_field<Formation>(request, "crossed_formation", "line"),
                       .men = count_field(request, "crossed_figures", 1) * men};
  const Passage passage = pass_through(tables, mover, crossed);
  return {{"allowed", passage.allowed},
          {"mover", word_for(passage.mover)},
          {"crossed", word_for(passage.crossed)},
          {"rule", passage.rule},
          {"reason", reason_for(passage.rule)}};
}

}  // namespace

Json ruling(const Json& request, const Tables& tables) {
  switch (word_field(request, "question", words("form-time", "caught", "enter-melee", "pass-through"))) {
    case 0: return rule_form_time(request, tables);
    case 1: return rule_caught(request);
    case 2: return rule_enter_melee(request, tables);
    default: return rule_pass_through(request, tables);
  }
}

}  // namespace vedette::aigles
