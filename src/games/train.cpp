// train caricat|marshal|aigles GAMES > WEIGHTS.inc
#include <fmt/format.h>

#include "core/text.hpp"
#include "train.hpp"

namespace vedette::train {
namespace {

template <class Net>
void teach(void (*lesson)(ai::Trainer<Net>&, int, int), std::string_view name, int games) {
  ai::Trainer<Net> trainer(1);
  for (int index = 0; index < games; ++index) {
    lesson(trainer, index, games);
    if ((index + 1) % 2000 == 0)
      fmt::print(stderr, "{} games: squared error {:.4f}\n", index + 1, trainer.take_error());
  }
  fmt::print("// Written by `train {} {}`.\n{}", name, games, trainer.weights_text());
}

}  // namespace
}  // namespace vedette::train

int main(int count, char** arguments) {
  using namespace vedette::train;
  const int games = count == 3 ? vedette::parse_int(arguments[2]).value_or(0) : 0;
  const std::string_view name = games > 0 ? arguments[1] : "";
  if (name == "caricat") {
    teach(caricat_lesson, name, games);
  } else if (name == "marshal") {
    teach(marshal_lesson, name, games);
  } else if (name == "aigles") {
    teach(aigles_lesson, name, games);
  } else {
    fmt::print(stderr, "usage: train caricat|marshal|aigles GAMES > WEIGHTS.inc\n");
    return 2;
  }
}
