#include "core/phrase.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/embedded.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace vedette {
namespace {

std::string_view english_of(std::string_view code) {
  static const auto english = [] {
    std::map<std::string, std::string> all;
    for (const EmbeddedFile& file : problem_files()) all.merge(Json::parse(file.bytes).get<decltype(all)>());
    return all;
  }();
  const auto found = english.find(std::string(code));
  if (found == english.end()) throw std::logic_error(fmt::format("the problem {} has no words", code));
  return found->second;
}

}  // namespace

Phrase::Arg::Arg(std::string_view key, double value) : name(key), text(fmt::format("{}", value)) {}

Phrase::Arg::Arg(std::string_view key, Words words)
    : name(key), text(list_of_choices(words)), choices(words.begin(), words.end()) {}

Phrase::Arg::Arg(std::string_view key, Phrase phrase) : name(key), text(phrase.message), inner(std::move(phrase)) {}

Phrase::Phrase(std::string_view name) : Phrase(name, {}) {}

Phrase::Phrase(std::string_view name, std::initializer_list<Arg> values) : code(name), args(values) {
  std::string_view rest = english_of(code);
  for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const std::size_t close = rest.find('}', open);
    const auto value = std::ranges::find(args, rest.substr(open + 1, close - open - 1), &Arg::name);
    if (value == args.end()) throw std::logic_error(fmt::format("the problem {} lacks an argument", code));
    if (rest.substr(0, open).ends_with('`')) value->text = excerpt(value->text);
    message.append(rest.substr(0, open)).append(value->text);
    rest.remove_prefix(close + 1);
  }
  message += rest;
}

Phrase guess_among(std::string_view word, Words words) {
  const std::string_view closest = closest_word(word, words);
  return closest.empty() ? Phrase() : Phrase("guess", {{"word", closest}});
}

void to_json(Json& json, const Phrase& phrase) {
  json = {{"code", phrase.code}, {"args", Json::object()}};
  for (const Phrase::Arg& arg : phrase.args) {
    Json& value = json["args"][arg.name] = arg.text;
    if (!arg.choices.empty()) value = arg.choices;
    if (!arg.inner.empty()) value = arg.inner;
  }
}

}  // namespace vedette
