// Fits the evaluation by self-play, and gives the text of its weights.
#pragma once

#include <string>

namespace vedette::caricat {

std::string train_network(int games);
std::string train_deep_network(int games);

}  // namespace vedette::caricat
