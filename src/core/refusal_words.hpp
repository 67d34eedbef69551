// The English of a game's refusals is the client's, from a file of messages that the build embeds.
#pragma once

#include <cctype>
#include <map>
#include <string>

#include "core/embedded.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette {

class RefusalWords {
 public:
  using Sentences = std::map<std::string, std::string>;  // by code

  // `own` has the sentences in which the program's replies differ from the client.
  RefusalWords(const EmbeddedFile& messages, Sentences own) : sentences_(std::move(own)) {
    for (auto& [code, sentence] : Json::parse(messages.bytes).get<Sentences>()) {
      // A reply has no capital and no full stop.
      sentence.front() = static_cast<char>(std::tolower(static_cast<unsigned char>(sentence.front())));
      sentence.pop_back();
      sentences_.emplace(code, sentence);
    }
  }

  Refused refusal(std::string_view rule, std::string_view code, Refused::Args args) const {
    return {std::string(rule), std::string(code), sentences_.at(std::string(code)), std::move(args)};
  }

 private:
  Sentences sentences_;
};

}  // namespace vedette
