#include "match/adviser.hpp"

#include "battle/task_json.hpp"
#include "core/error.hpp"
#include "core/json.hpp"

namespace vedette {

const Adviser& require_adviser(const AdviserPointer& adviser) {
  if (!adviser) throw BadInput("this kind of game has no commands that can be given tasks");
  return *adviser;
}

ai::Brief read_brief(const AdviserPointer& adviser, Side side, const Json& request) {
  ai::Brief brief{.temper = seed_field(request, "temper", 0), .only_given = bool_field(request, "only_tasks", false)};
  if (has_field(request, "tasks") && !array_field(request, "tasks").empty()) {
    const Adviser& known = require_adviser(adviser);
    brief.given = battle::read_tasks(known.terms(), known.progress(), side, request.at("tasks"));
  }
  if (brief.only_given && brief.given.empty()) throw BadInput(R"("only_tasks" needs some "tasks")");
  return brief;
}

}  // namespace vedette
