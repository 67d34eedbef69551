// What goes wrong because of what somebody asked for. Any other exception is a fault of ours or of the machine.
#pragma once

#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/dice.hpp"
#include "core/json_fwd.hpp"
#include "core/phrase.hpp"

namespace vedette {

class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  // {"error": the message}, and whatever else a program can act on.
  virtual Json to_json() const;
};

// An action that a rule forbids. `code` and `args` let a client say so in its own language.
class Refused final : public BadInput {
 public:
  using Args = std::map<std::string, std::string>;
  // `sentence` has a {name} for each argument that it shows, and no rule number.
  Refused(std::string rule, std::string code, std::string_view sentence, Args args = {});
  Json to_json() const override;
  const std::string& rule() const { return rule_; }
  const std::string& code() const { return code_; }

 private:
  std::string rule_;
  std::string code_;
  Args args_;
};

class DiceNeeded final : public BadInput {
 public:
  explicit DiceNeeded(const Roll& roll);
  Json to_json() const override;

 private:
  Roll roll_;
  std::array<std::string, 3> ids_;  // of `roll_.by`, whose scenario may be gone when this is caught
};

struct SourceLocation {
  int line = 1;
  int column = 1;
};

struct Problem : Phrase {
  SourceLocation at;
  bool warning = false;
};

// "file:line:column: message"
std::string line_of(std::string_view file, const Problem& problem);

// A problem that stops the reading of a file, or of a part of it.
class ProblemError final : public BadInput {
 public:
  explicit ProblemError(const Phrase& phrase, SourceLocation at = {});
  Json to_json() const override;
  const Problem& problem() const { return *problem_; }

 private:
  std::shared_ptr<const Problem> problem_;  // so that copying cannot throw
};

// Everything wrong with one file, gathered so that one run reports it all.
class Problems {
 public:
  explicit Problems(std::string file) : file_(std::move(file)) {}
  void error(SourceLocation at, Phrase phrase) { add({std::move(phrase), at, false}); }
  void warn(SourceLocation at, Phrase phrase) { add({std::move(phrase), at, true}); }
  void add(Problem problem);
  bool has_errors() const { return errors_ > 0; }
  std::size_t count() const { return errors_ + warnings_; }
  // As they were found. Of very many, only the first are kept.
  const std::vector<Problem>& all() const { return problems_; }
  // Those that are worth showing, in file order.
  std::vector<Problem> listed() const;
  // A line for each of those.
  std::string report() const;
  void throw_if_errors() const;

 private:
  std::string file_;
  std::vector<Problem> problems_;
  std::size_t errors_ = 0;
  std::size_t warnings_ = 0;
};

}  // namespace vedette
