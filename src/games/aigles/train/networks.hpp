// Fits the evaluation by self-play, and gives the text of its weights.
#pragma once

#include <string>

namespace vedette::aigles {

std::string train_network(int games);

}  // namespace vedette::aigles
