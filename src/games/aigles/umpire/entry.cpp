#include "games/aigles/umpire/entry.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/text.hpp"

namespace vedette::aigles::umpire {
namespace {

constexpr std::size_t kMostClauses = 24;
constexpr std::size_t kLongestName = 80;  // characters
constexpr int kMostMen = 100'000;
constexpr int kFurthest = 20'000;
constexpr auto kNoYes = words("no", "yes");
constexpr auto kDrills = words("a", "b");

// A key with neither words nor a range is a flag, unless read_value knows it by name.
struct KeyForm {
  std::string_view name;
  Words words;
  int low = 0;
  int high = 0;
};

constexpr std::array<KeyForm, kKeyCount> kKeys{{
    {"side"},
    {"name"},
    {"arm", kWords<Arm>},
    {"status", kWords<Status>},
    {"figures", {}, 1, kMostFigures},
    {"men", {}, 0, kMostMen},
    {"full-men", {}, 1, kMostMen},
    {"formation", kWords<Formation>},
    {"cohesion", kWords<Cohesion>},
    {"fatigue", {}, 0, kMaxFatigue},
    {"drill", kDrills},
    {"light", kNoYes},
    {"traits"},
    {"presence", kWords<Presence>},
    {"nerve", Words(kWords<MoraleResult>).first(ordinal(MoraleResult::Flight))},
    {"order", kWords<OrderKind>},
    {"late"},
    {"cavalry"},
    {"effective"},
    {"range", {}, 0, kFurthest},
    {"moved"},
    {"closing"},
    {"hurried"},
    {"round", {}, 1, 99},
    {"contact", {}, 1, kMostFigures},
    {"charge", kWords<Impetus>},
    {"flank"},
    {"higher"},
    {"cover", kWords<Cover>},
    {"caught", kNoYes},
    {"riders", {}, 0, kMostClauses* kMostFigures},
    {"sides", kWords<Approach>},
    {"gap", {}, 0, kFurthest},
    {"cause", kWords<MoraleCause>},
    {"behind"},
    {"sheltered"},
    {"charisma", {}, 0, 5},
    {"command", {}, 0, 5},
    {"brigade"},
    {"distance", {}, 0, kFurthest},
    {"blow", {}, 1, kMostClauses},
    {"modifier", {}, -20, 20},
    {"die", {}, 1, 6},
    {"lost", {}, 0, kMostMen},
    {"outcome", kOutcomes},
    {"result", kWords<MoraleResult>},
    {"arrives", kNoYes},
    {"winner"},
}};

using Keys = std::uint64_t;
template <class... Each>
constexpr Keys keys(Each... each) {
  return (Keys{0} | ... | (Keys{1} << ordinal(each)));
}

struct VerbForm {
  std::string_view name;
  int units = 0;
  Keys needed = 0;
  Keys optional = 0;
  bool many_clauses = false;
};

constexpr Keys kTroops = keys(Key::Name, Key::Arm, Key::Status, Key::Figures, Key::Men, Key::Formation, Key::Cohesion,
                              Key::Fatigue, Key::Drill, Key::Light, Key::Traits, Key::Order);
constexpr Keys kRoll = keys(Key::Modifier, Key::Die);
constexpr Keys kBlow = kRoll | keys(Key::Figures, Key::Lost);

constexpr auto kVerbs = std::to_array<VerbForm>({
    {"next"},
    {"enlist", 0, keys(Key::Side, Key::Name), kTroops},
    {"army", 0, keys(Key::Side, Key::Name)},
    {"set", 1, 0, kTroops | keys(Key::FullMen, Key::Presence, Key::Nerve)},
    {"drop", 1},
    {"charge", 2},
    {"form", 1, 0, keys(Key::Formation, Key::Late)},
    {"caught", 1, 0, keys(Key::Cavalry, Key::Effective)},
    {"upset", 1, keys(Key::Cohesion), 0, true},
    {"rest", 1},
    {"disengage", 1},
    {"fire", 2, keys(Key::Range), kBlow | keys(Key::Moved, Key::Flank, Key::Cover, Key::Closing, Key::Hurried)},
    {"melee", 2, 0,
     kBlow | keys(Key::Round, Key::Contact, Key::Charge, Key::Flank, Key::Higher, Key::Cover, Key::Outcome) |
         keys(Key::Moved, Key::Caught, Key::Riders, Key::Sides, Key::Gap),
     true},
    {"morale", 1, 0, kRoll | keys(Key::Cause, Key::Cavalry, Key::Behind, Key::Sheltered, Key::Charisma, Key::Result)},
    {"waive", 1},
    {"send", 1, keys(Key::Order, Key::Command), keys(Key::Brigade)},
    {"transmit", 1, keys(Key::Distance), kRoll | keys(Key::Arrives)},
    {"overrule", 0, 0, kBlow | keys(Key::Blow, Key::Outcome, Key::Result, Key::Arrives), true},
    {"strike"},
    {"end", 0, keys(Key::Winner)},
});

using Tokens = std::vector<std::string>;

// Words, clause by clause. In double quotes everything is text, and a backslash keeps the next character.
std::vector<Tokens> split_clauses(std::string_view text) {
  std::vector<Tokens> clauses{{""}};
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      quoted = !quoted;
    } else if (quoted) {
      clauses.back().back() += letter == '\\' && at + 1 < text.size() ? text[++at] : letter;
    } else if (letter == ';') {
      clauses.push_back({""});
    } else if (std::string_view(" \t\r\n").find(letter) != std::string_view::npos) {
      clauses.back().emplace_back();
    } else {
      clauses.back().back() += letter;
    }
  }
  if (quoted) throw BadInput("a name's closing quotation mark is missing");
  for (Tokens& tokens : clauses) std::erase(tokens, "");
  std::erase(clauses, Tokens{});
  return clauses;
}

int read_word(std::string_view what, std::string_view word, Words choices) {
  if (const std::optional<int> found = find_word(choices, word)) return *found;
  throw BadInput(
      fmt::format("{} must be {}, not {}{}", what, list_of_choices(choices), quote(word), did_you_mean(word, choices)));
}

std::array<std::string_view, 3> results_of(const Scenario& scenario) {
  return {scenario.about.sides[0].id, scenario.about.sides[1].id, "draw"};
}

int read_traits(const Tables& tables, std::string list) {
  std::vector<std::string_view> known;
  known.reserve(tables.traits.size());
  for (const Trait& trait : tables.traits) known.emplace_back(trait.id);
  std::ranges::replace(list, ',', ' ');
  std::uint32_t traits = 0;
  for (const std::string_view word : split_words(list)) traits |= 1U << read_word("a trait", word, known);
  if (std::popcount(traits) > kMaxTraitsPerUnit) {
    throw BadInput(fmt::format("a unit has at most {} traits", kMaxTraitsPerUnit));
  }
  return static_cast<int>(traits);
}

void check_name(const std::string& name) {
  if (split_words(name).empty() || count_letters(name) > kLongestName) {
    throw BadInput(fmt::format("a name must be 1 to {} characters long", kLongestName));
  }
}

bool is_flag(Key key) {
  const KeyForm& form = kKeys[ordinal(key)];
  return form.words.empty() && form.high == 0 &&
         (keys(key) & keys(Key::Side, Key::Name, Key::Traits, Key::Winner)) == 0;
}

int read_value(const Scenario& scenario, Key key, const std::string& value) {
  const KeyForm& form = kKeys[ordinal(key)];
  const std::string what = quote(form.name);
  const auto results = results_of(scenario);
  if (key == Key::Side || key == Key::Winner)
    return read_word(what, value, Words(results).first(key == Key::Side ? 2 : 3));
  if (key == Key::Traits) return read_traits(scenario.tables, value);
  if (!form.words.empty()) return read_word(what, value, form.words);
  const std::optional<int> number = parse_int(value.starts_with('+') ? value.substr(1) : value);
  if (number && *number >= form.low && *number <= form.high) return *number;
  throw BadInput(
      fmt::format("{} must be a whole number from {} to {}, not {}", what, form.low, form.high, quote(value)));
}

Key read_key(Verb verb, std::string_view word) {
  std::vector<std::string_view> names;
  std::vector<Key> allowed;
  for (std::size_t at = 0; at < kKeyCount; ++at) {
    if (!takes(verb, static_cast<Key>(at))) continue;
    names.push_back(kKeys[at].name);
    allowed.push_back(static_cast<Key>(at));
  }
  if (names.empty())
    throw BadInput(fmt::format("`{}` takes nothing more, so leave out {}", name_of(verb), quote(word)));
  return allowed[read_word(fmt::format("a fact of `{}`", name_of(verb)), word, names)];
}

void read_fact(const Scenario& scenario, Verb verb, const std::string& token, Clause& clause) {
  const std::size_t equals = token.find('=');
  const Key key = read_key(verb, std::string_view(token).substr(0, equals));
  if (clause.has(key)) throw BadInput(fmt::format("`{}` is given twice", name_of(key)));
  if (is_flag(key) != (equals == std::string::npos)) {
    throw BadInput(fmt::format("`{}` {}", name_of(key), is_flag(key) ? "takes no value" : "needs = and a value"));
  }
  if (key == Key::Name) check_name(clause.name = token.substr(equals + 1));
  clause[key] = is_flag(key) || key == Key::Name ? 1 : read_value(scenario, key, token.substr(equals + 1));
}

Index read_unit(const Rosters& rosters, const std::string& id) {
  const auto found = std::ranges::find(rosters.units, id, &Unit::id);
  if (found != rosters.units.end() && !found->dropped) return static_cast<Index>(found - rosters.units.begin());
  throw BadInput(fmt::format("no unit on the rosters has the id {}", quote(id)));
}

Clause read_clause(const Scenario& scenario, const Rosters& rosters, Verb verb, const Tokens& tokens) {
  const VerbForm& form = kVerbs[ordinal(verb)];
  if (std::ssize(tokens) < form.units) {
    throw BadInput(fmt::format("`{}` needs {}", form.name, form.units == 1 ? "a unit's id" : "two units' ids"));
  }
  Clause clause;
  if (form.units > 0) clause.unit = read_unit(rosters, clause.unit_id = tokens[0]);
  if (form.units > 1) clause.other = read_unit(rosters, clause.other_id = tokens[1]);
  for (const std::string& token : std::span(tokens).subspan(form.units)) read_fact(scenario, verb, token, clause);
  for (Keys left = form.needed; left != 0; left &= left - 1) {
    const auto key = static_cast<Key>(std::countr_zero(left));
    if (!clause.has(key)) throw BadInput(fmt::format("`{}` needs `{}=`", form.name, name_of(key)));
  }
  if (verb != Verb::Overrule && clause.has(Key::Figures) && clause.has(Key::Men)) {
    throw BadInput("give `figures` or `men`, but not both");
  }
  return clause;
}

void add_answering_blows(std::vector<Clause>& blows) {
  const auto count = [&](Index unit, Index other) {
    return std::ranges::count_if(blows, [&](const Clause& one) { return one.unit == unit && one.other == other; });
  };
  for (std::size_t at = 0; at < blows.size(); ++at) {
    const Clause blow = blows[at];
    if (count(blow.unit, blow.other) > 1) {
      throw BadInput(fmt::format("{} strikes {} twice", quote(blow.unit_id), quote(blow.other_id)));
    }
    if (count(blow.other, blow.unit) == 0) blows.push_back({blow.other, blow.unit, blow.other_id, blow.unit_id});
  }
}

std::string write_value(const Scenario& scenario, const Clause& clause, Key key) {
  const int value = clause.get(key);
  if (key == Key::Side || key == Key::Winner) return std::string(results_of(scenario)[value]);
  std::string text;
  if (key == Key::Name) {
    for (const char letter : clause.name)
      text += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    return '"' + text + '"';
  }
  if (key == Key::Traits) {
    for (auto left = static_cast<std::uint32_t>(value); left != 0; left &= left - 1) {
      text += (text.empty() ? "" : ",") + scenario.tables.traits[std::countr_zero(left)].id;
    }
    return text;
  }
  const Words choices = kKeys[ordinal(key)].words;
  return choices.empty() ? std::to_string(value) : std::string(choices[value]);
}

}  // namespace

std::string_view name_of(Verb verb) { return kVerbs[ordinal(verb)].name; }
std::string_view name_of(Key key) { return kKeys[ordinal(key)].name; }

bool takes(Verb verb, Key key) {
  const VerbForm& form = kVerbs[ordinal(verb)];
  return ((form.needed | form.optional) & keys(key)) != 0;
}

Entry parse_entry(const Scenario& scenario, const Rosters& rosters, std::string_view text) {
  std::vector<Tokens> clauses = split_clauses(text);
  if (clauses.empty()) throw BadInput("the entry is empty");
  std::array<std::string_view, kVerbs.size()> verbs;
  std::ranges::transform(kVerbs, verbs.begin(), &VerbForm::name);
  Entry entry{static_cast<Verb>(read_word("an entry's first word", clauses[0][0], verbs)), {}};
  clauses[0].erase(clauses[0].begin());
  const std::size_t most = kVerbs[ordinal(entry.verb)].many_clauses ? kMostClauses : 1;
  const auto require_room = [&](std::size_t count) {
    if (count > most)
      throw BadInput(fmt::format("`{}` has {} clauses, and takes at most {}", name_of(entry.verb), count, most));
  };
  require_room(clauses.size());
  for (const Tokens& tokens : clauses) entry.clauses.push_back(read_clause(scenario, rosters, entry.verb, tokens));
  if (entry.verb == Verb::Melee) add_answering_blows(entry.clauses);
  require_room(entry.clauses.size());
  return entry;
}

std::string write_entry(const Scenario& scenario, const Entry& entry) {
  std::string text(name_of(entry.verb));
  for (const Clause& clause : entry.clauses) {
    if (&clause != entry.clauses.data()) text += ';';
    if (clause.unit != kNobody) text += ' ' + clause.unit_id;
    if (clause.other != kNobody) text += ' ' + clause.other_id;
    for (std::size_t at = 0; at < kKeyCount; ++at) {
      const auto key = static_cast<Key>(at);
      if (!clause.has(key)) continue;
      text += fmt::format(" {}", name_of(key));
      if (!is_flag(key)) text += '=' + write_value(scenario, clause, key);
    }
  }
  return text;
}

}  // namespace vedette::aigles::umpire
