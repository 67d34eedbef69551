#include "host/hosted_game.hpp"

#include "core/json.hpp"
#include "host/instructions.hpp"
#include "host/moves.hpp"

namespace vedette::server {

ToAct HostedGame::awaited() const {
  ToAct awaited{};
  for (const Side side : kSides) {
    const bool acts = match->to_act()[side] && seats[side].player == kHuman;
    awaited[side] = started && (acts || (match->asking_take_back() == enemy_of(side) && seats[side].is_persons()));
  }
  return awaited;
}

std::array<std::optional<Unseen>, 2> unseen_in(const std::string& text) {
  std::array<std::optional<Unseen>, 2> unseen;
  const Json stored = Json::parse(text, nullptr, false);
  for (const Side side : kSides) {
    if (!stored.is_array() || stored.at(side).is_null()) continue;
    const Json& one = stored[side];
    unseen[side] = Unseen{one.at("occasion"), one.at("seq"), one.at("revision"), one.at("reminded")};
  }
  return unseen;
}

Progress HostedGame::progress() const {
  Json status = match->status();
  const Viewer asking = match->asking_take_back();
  status["take_back"] = asking ? Json(match->side_id(*asking)) : Json();
  status["seq"] = {match->seq(0), match->seq(1), match->seq(std::nullopt)};
  status["your_turn"] = awaited();
  Json reminders = Json::array({nullptr, nullptr});
  for (const Side side : kSides) {
    const std::optional<Unseen>& one = unseen[side];
    if (!one) continue;
    reminders[side] = {
        {"occasion", one->occasion}, {"seq", one->seq}, {"revision", one->revision}, {"reminded", one->reminded}};
  }
  return {match->state_hash(), computer_due(0) || computer_due(1), to_text(status),
          unseen[0] || unseen[1] ? to_text(reminders) : "", bytes};
}

std::vector<std::string> HostedGame::count_entries(std::size_t first) {
  std::vector<std::string> entries;
  for (std::size_t number = first; number < match->entry_count(); ++number) {
    const Json entry = match->entry(number);
    const Side side = entry.value("side", "") == match->side_id(0) ? 0 : 1;
    entry_bytes[side] += std::ssize(entries.emplace_back(to_text(entry))) + 1;
  }
  return entries;
}

Json HostedGame::view(Viewer viewer) const {
  Json view = match->view(viewer);
  if (started) return view;
  view["actions"].clear();
  view["can_undo"] = view["can_take_back"] = false;
  return view;
}

// Joined as text, which takes a tenth of the memory.
std::string HostedGame::with_events(const Json& fields, Viewer viewer, Seq since) const {
  std::string text = R"({"events":[)";
  const auto append = [&](const Json& list) {
    for (const Json& event : list) text.append(text.back() == '[' ? "" : ",").append(to_text(event));
  };
  if (started) match->each_event_list(viewer, since, append);
  return text.append("],").append(to_text(fields), 1);
}

std::string HostedGame::update(Viewer viewer, Seq since) const {
  Json fields{{"seq", match->seq(viewer)}};
  fields["view"] = view(viewer);
  return with_events(fields, viewer, since);
}

Json HostedGame::seat_state(Side side) const {
  const Seat& seat = seats[side];
  return {{"seen", seat.seen}, {"instructions", instructions_of(seat)}, {"bound", bound_action_of(seat)}};
}

Json HostedGame::table() const { return table_of(*this, side_ids()); }

Json table_of(const Setup& setup, const SideIds& sides) {
  Json table{{"revision", setup.revision},
             {"started", setup.started},
             {"dice", nullptr},
             {"rematch", nullptr},
             {"advice", setup.advice},
             {"imported", setup.imported},
             {"branched", setup.branched},
             {"restored", setup.restored != 0 ? Json(setup.restored) : Json()}};
  if (setup.seed) table["dice"]["commitment"] = to_hex(DiceSeed{*setup.seed}.commitment());
  if (const std::optional<Rematch>& rematch = setup.rematch) {
    constexpr std::array kStates{"offered", "accepted", "declined"};
    table["rematch"] = {{"id", rematch->id},
                        {"by", sides[rematch->by]},
                        {"state", kStates.at(static_cast<std::size_t>(rematch->state))}};
  }
  for (const Side side : kSides) {
    const Seat& seat = setup.seats[side];
    const std::string& id = sides[side];
    table["seats"][id] = {{"player", seat.player},
                          {"name", seat.name.empty() ? Json() : Json(seat.name)},
                          {"ready", seat.ready || seat.is_computer() || (setup.started && seat.player == kHuman)},
                          {"person", seat.is_persons()},
                          {"minded", seat.minded},
                          {"advised", seat.advised},
                          {"overruns", seat.overruns}};
    if (setup.seed) table["dice"]["contributions"][id] = seat.contribution ? Json(to_hex(*seat.contribution)) : Json();
    if (setup.rematch) table["rematch"]["sides"][id] = sides[setup.rematch->side_for(side)];
  }
  return table;
}

}  // namespace vedette::server
