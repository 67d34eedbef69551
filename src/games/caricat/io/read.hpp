// The parts of reading a scenario file.
#pragma once

#include "core/reader.hpp"
#include "games/caricat/rules/scenario.hpp"

namespace vedette::caricat {

// Overrides the numbers that the table gives.
void read_house(const TomlValue& field, House& house);
// As a [house] table that gives every number.
Json describe_house(const House& house);
// Needs the scenario's house numbers. Leaves its map null if not even the map's size can be read.
void read_map(const TomlValue& field, Scenario& scenario);
// kNoHex after a problem. With no grid only the name's form is checked.
Hex read_hex(const TomlValue& field, const Grid* grid);

}  // namespace vedette::caricat
