// Words about a file, as a code and arguments that a client can put into its own language. Their English is written
// once, for the client and the command line, in web/src/base/messages/en/workshop-problem.json.
#pragma once

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_fwd.hpp"

namespace vedette {

struct Phrase {
  struct Arg;

  Phrase() = default;
  explicit Phrase(std::string_view name);
  // An argument that the English shows in backquotes is somebody's text, and is cut short.
  Phrase(std::string_view name, std::initializer_list<Arg> values);

  bool empty() const { return code.empty(); }

  std::string code;
  std::vector<Arg> args;
  std::string message;  // in English
};

// Text, a number, a list of choices, or another phrase.
struct Phrase::Arg {
  Arg(std::string_view key, std::string_view value) : name(key), text(value) {}
  Arg(std::string_view key, std::integral auto value) : name(key), text(std::to_string(value)) {}
  Arg(std::string_view key, double value);
  Arg(std::string_view key, std::span<const std::string_view> words);
  Arg(std::string_view key, Phrase phrase);

  std::string name;
  std::string text;  // in English
  std::vector<std::string> choices;
  Phrase inner;
};

// " (did you mean `x`?)" if one of `words` is a slip of the pen away, or else an empty phrase.
Phrase guess_among(std::string_view word, std::span<const std::string_view> words);

// {code, args}
void to_json(Json& json, const Phrase& phrase);

}  // namespace vedette
