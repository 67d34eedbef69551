// The networks as the text of ai/network/weights.inc.
#pragma once

#include <string>

#include "games/caricat/ai/network/networks.hpp"

namespace vedette::caricat {

std::unique_ptr<Networks> untrained_networks();
// Throws BadInput for a file that is not of these networks.
std::unique_ptr<Networks> read_networks(const std::string& path);
void write_networks(const std::string& path, const Networks& networks);

}  // namespace vedette::caricat
