#include "core/error.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <algorithm>

#include "core/json.hpp"

namespace vedette {
namespace {

constexpr std::size_t kMostReported = 200;
constexpr std::size_t kMostKept = 2000;  // of errors, and of warnings

std::string refusal_sentence(const std::string& rule, std::string_view sentence, const Refused::Args& args) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const auto& [name, value] : args) store.push_back(fmt::arg(name.c_str(), value));
  const std::string text = fmt::vformat(sentence, store);
  return rule.empty() ? text : text + ", " + rule;
}

}  // namespace

Json BadInput::to_json() const { return {{"error", what()}}; }

Refused::Refused(std::string rule, std::string code, std::string_view sentence, Args args)
    : BadInput(refusal_sentence(rule, sentence, args)),
      rule_(std::move(rule)),
      code_(std::move(code)),
      args_(std::move(args)) {}

Json Refused::to_json() const {
  return object_of({{"error", what()}, {"refusal", object_of({{"rule", rule_}, {"code", code_}, {"args", args_}})}});
}

std::string line_of(std::string_view file, const Problem& problem) {
  return fmt::format("{}:{}:{}: {}{}", file, problem.at.line, problem.at.column, problem.warning ? "warning: " : "",
                     problem.message);
}

ProblemError::ProblemError(const Phrase& phrase, SourceLocation at)
    : BadInput(phrase.message), problem_(std::make_shared<const Problem>(Problem{phrase, at})) {}

Json ProblemError::to_json() const {
  Json json = *problem_;
  json.update({{"error", what()}, {"line", problem_->at.line}, {"column", problem_->at.column}});
  return json;
}

void Problems::add(Problem problem) {
  if (++(problem.warning ? warnings_ : errors_) <= kMostKept) problems_.push_back(std::move(problem));
}

std::vector<Problem> Problems::listed() const {
  std::vector<Problem> sorted = problems_;
  // Warnings must not crowd an error out.
  std::ranges::stable_sort(sorted, {}, &Problem::warning);
  sorted.resize(std::min(sorted.size(), kMostReported));
  std::ranges::stable_sort(sorted, {}, [](const Problem& one) { return std::pair(one.at.line, one.at.column); });
  return sorted;
}

std::string Problems::report() const {
  const std::vector<Problem> shown = listed();
  std::string text;
  for (const Problem& problem : shown) text += line_of(file_, problem) + '\n';
  if (shown.size() < count()) text += fmt::format("{}: and {} more problems\n", file_, count() - shown.size());
  return text;
}

void Problems::throw_if_errors() const {
  if (!has_errors()) return;
  std::string text = report();
  text.pop_back();
  throw BadInput(text);
}

}  // namespace vedette
