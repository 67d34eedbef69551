// Actions as text, and refusals as a client gets them.
#pragma once

#include "core/error.hpp"
#include "games/aigles/rules/rules.hpp"

namespace vedette::aigles {

std::string write_command(const Scenario& scenario, const Command& command);
std::string_view preset_word(const Marker& preset);
// One of each that `preset` takes.
std::span<const Marker> every_preset();
// Each throws Refused for an id that it does not know.
Index unit_named(const Scenario& scenario, std::string_view id);
Index brigade_named(const Scenario& scenario, std::string_view id);

// Adds `key`, an English name, and `key`_id.
void add_name(Refused::Args& args, const std::string& key, const Piece& piece);
Refused refusal_for(const Scenario& scenario, const State& state, const Command& command, Fault fault);
// Those of the faults.
std::vector<std::string_view> refusal_codes();

}  // namespace vedette::aigles
