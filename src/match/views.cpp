// What each viewer is told of a match.
#include <algorithm>

#include "core/json.hpp"
#include "match/both_sides.hpp"
#include "match/recorded_match.hpp"

namespace vedette {

static Json labelled(Json description, const Match& match) {
  description["rules"] = match.rules();
  description["about"] = match.about();
  return description;
}

Json RecordedMatch::describe() const { return labelled(now_->describe(), *this); }

Json RecordedMatch::describe_for(Viewer viewer) const {
  return over() || viewer == kBothSides ? describe() : labelled(now_->describe_for(viewer), *this);
}

Json RecordedMatch::by_side(Score score) const { return {{side_id(0), score[0]}, {side_id(1), score[1]}}; }

Json RecordedMatch::status_of(const Engine& state, const std::optional<Ending>& ending) const {
  Json json{{"turn", state.turn()}, {"to_act", Json::array()}, {"score", by_side(state.score())}, {"result", nullptr}};
  for (const Side side : kSides) {
    if (!ending && state.to_act()[side]) json["to_act"].push_back(side_id(side));
  }
  const Result result = ending ? ending->result : state.result();
  if (result == Result::Unfinished) return json;
  json["result"] = result == Result::Draw ? "draw" : side_id(result == Result::FirstWins ? 0 : 1);
  return json;
}

Json RecordedMatch::status() const { return status_of(*now_, ending_); }

Json RecordedMatch::verdicts_winner() const {
  return ending_.value().result == Result::Draw ? Json() : status().at("result");
}

// With nothing on offer.
Json RecordedMatch::view_of(const Engine& state, const std::optional<Ending>& ending, Viewer viewer) const {
  Json json =
      viewer == kBothSides ? both_sides(state.view(0), state.view(1), state.view(std::nullopt)) : state.view(viewer);
  json.update(status_of(state, ending));
  json["actions"] = Json::array();
  json["resigned"] = json["take_back"] = nullptr;
  json["can_undo"] = json["can_take_back"] = false;
  if (!ending) return json;
  if (ending->resigned) {
    json["resigned"] = side_id(*ending->resigned);
  } else {
    json["verdict"] = true;
  }
  json["phase"] = "over";
  if (json.contains("step")) json["step"] = "over";
  return json;
}

Json RecordedMatch::present_view(Viewer viewer) const {
  Json json = view_of(*now_, ending_, viewer);
  if (asked_) {
    json["take_back"] = {{"side", side_id(asked_->side)}, {"since", entries_[asked_->from - 1].seq[place_of(viewer)]}};
  }
  if (teams_) json["team"] = team_view(viewer);
  return json;
}

Json RecordedMatch::view(Viewer viewer) const {
  return viewer && viewer != kBothSides ? view_for(*viewer) : present_view(viewer);
}

Json RecordedMatch::view_for(const Actor& actor) const {
  Json json = present_view(actor.side);
  if (is_to_act(actor)) {
    const Part part = part_of(actor);
    json["actions"] = now_->actions(actor.side, part);
    if (Json offers = now_->offers(actor.side, part); !offers.is_null()) json["offers"] = std::move(offers);
  }
  json["can_undo"] = undoable(actor).has_value();
  json["can_take_back"] = can_ask_take_back(actor.side);
  return json;
}

void RecordedMatch::tell(const Entry& entry, Viewer viewer, Json& list) const {
  const auto common = [&](std::string_view type) {
    return Json{{"type", type}, {"rule", ""}, {"side", side_id(entry.side)}};
  };
  for (const std::size_t index : entry.undoes) {
    const Entry& undone = entries_[index];
    if (undone.seen_by(viewer)) list.emplace_back(common("undo"))["undone"] = undone.seq[place_of(viewer)];
  }
  if (entry.outcome) {
    entry.outcome->append_events(viewer, list);
  } else if (entry.kind == Kind::Verdict) {
    list.emplace_back(common(kVerdict))["side"] = verdicts_winner();
  } else if (entry.kind != Kind::Undo && entry.kind != Kind::Assignment) {
    list.push_back(common(entry.action()));
  }
  for (Json& event : list) event["seq"] = entry.seq[place_of(viewer)];
}

void RecordedMatch::each_event_list(Viewer viewer, Seq since, const std::function<void(Json&)>& take) const {
  const auto seq_of = [&](const Entry& entry) { return entry.seq[place_of(viewer)]; };
  for (auto entry = std::ranges::upper_bound(entries_, since, {}, seq_of); entry != entries_.end(); ++entry) {
    if (entry->undone || !entry->seen_by(viewer)) continue;
    Json list = Json::array();
    tell(*entry, viewer, list);
    take(list);
  }
}

Json Match::events(Viewer viewer, Seq since) const {
  Json all = Json::array();
  each_event_list(viewer, since, [&](Json& list) {
    for (Json& event : list) all.push_back(std::move(event));
  });
  return all;
}

Json verdict_of(const std::function<void()>& check) {
  try {
    check();
    return {{"allowed", true}};
  } catch (const BadInput& objection) {
    Json json = objection.to_json();
    json["allowed"] = false;
    return json;
  }
}

Json RecordedMatch::answer(const Actor& actor, const Json& request) const {
  const Side side = actor.side;
  if (string_field(request, "cmd") == "take-back") {
    const std::optional<std::size_t> latest = can_ask_take_back(side) ? beyond_undo(side) : std::nullopt;
    return {{"since", latest ? Json(entries_[take_back_point(*latest) - 1].seq[side]) : Json()}};
  }
  if (string_field(request, "cmd") != "why") {
    if (ending_) require_go(side);
    return now_->answer(side, request);
  }
  const std::string action = string_field(request, "action");
  return verdict_of([&] {
    checked_claim(actor, action);
    now_->check(side, action);
  });
}

Json RecordedMatch::timeline(Viewer viewer) const {
  Json steps = Json::array();
  for (const Entry& entry : entries_) {
    if (!entry.is_step_for(viewer)) continue;
    steps.push_back(
        {{"seq", entry.seq[place_of(viewer)]},
         {"turn", entry.turn},
         {"side", entry.kind == Kind::Opening || entry.kind == Kind::Verdict ? Json() : Json(side_id(entry.side))},
         {"score", by_side(entry.score)}});
  }
  return steps;
}

Json RecordedMatch::view_at(Viewer viewer, Seq seq) const {
  const std::size_t step = step_with(viewer, seq);
  return view_of(*state_before(step + 1), entries_[step].kind > Kind::Action ? ending_ : std::nullopt, viewer);
}

AdviserPointer RecordedMatch::adviser_at(Viewer viewer, Seq seq, Side side) const {
  return state_before(step_with(viewer, seq) + 1)->adviser(side, 0);
}

}  // namespace vedette
