// Why an action is refused, in words.
#include "games/aigles/io/notation.hpp"

namespace vedette::aigles {
namespace {

struct Reason {
  const char* rule;
  const char* code;
  const char* sentence;
};

// In the order of Fault.
constexpr auto kReasons = std::to_array<Reason>({
    {"", "", ""},
    {"A4", "not-yours", "{unit} is not yours"},
    {"A4", "not-on-table", "{unit} is not on the table"},
    {"A11.3", "in-melee", "{unit} is in melee"},
    {"A2.2", "changing", "{unit} has not finished its change of formation"},
    {"A12.3", "compelled", "{unit} has no choice this period"},
    {"A12.3", "halted", "{unit} has halted, and may not go forward this period"},
    {"A5.2", "no-reaction", "{unit} has no reaction to make"},
    {"A5.2", "not-charged", "that is a reaction, and {unit} is not being charged"},
    {"A5.2", "late-charge", "a charge is only ever declared before movement"},
    {"A5.2", "not-now", "that cannot be done between the halves"},
    {"A6.2", "off-table", "that point is off the table"},
    {"A6.2", "unlimbered", "{unit} must limber before it moves"},
    {"A4", "not-forward", "an advance goes forward, or wheels 22½° or more"},
    {"A4", "not-backward", "{unit} can only fall back to a point behind it"},
    {"A4", "no-turn", "{unit} already faces that way"},
    {"A4", "not-march-column", "only infantry in march column, neither unformed nor disordered, force-marches"},
    {"A1.3", "bad-formation", "{unit} cannot form {formation}"},
    {"A2.2", "already-formed", "{unit} is already formed in {formation}"},
    {"A4", "cannot-charge", "only infantry or cavalry in line or column, and not disordered, charges"},
    {"A4", "bad-target", "{unit} cannot take that as its target"},
    {"A4", "out-of-reach", "{target} is beyond the charge of {unit}"},
    {"A4", "out-of-arc", "{target} is too far round from the front of {unit}"},
    {"A4", "out-of-sight", "{unit} cannot see {target}"},
    {"A13.2", "foot-against-horse", "infantry does not counter-charge cavalry"},
    {"A10.2", "cannot-fire", "{unit} has no fire to aim"},
    {"A13.2", "against-order", "the order of {unit}, {order}, forbids that"},
    {"A5.2", "bad-preset", "{unit} could never react in that way"},
    {"A13.1", "not-his-unit", "{officer} does not command {unit}"},
    {"A13.1", "too-many-orders", "{officer} can send no more orders this period"},
    {"A13.2", "bad-friend", "{unit} can only support another unit of its own side"},
    {"A13.3", "no-message", "no order is on its way to {unit}"},
});
static_assert(kReasons.size() == ordinal(Fault::NoMessage) + 1);

}  // namespace

void add_name(Refused::Args& args, const std::string& key, const Piece& piece) {
  args[key] = piece.name.plain();
  args[key + "_id"] = piece.id;
}

Refused refusal_for(const Scenario& scenario, const State& state, const Command& command, Fault fault) {
  Refused::Args args;
  const Piece* subject = nullptr;
  if (command.who != kNobody) {
    subject =
        command.to_brigade ? static_cast<const Piece*>(&scenario.brigades[command.who]) : &scenario.units[command.who];
  }
  if (command.officer != kNobody) {
    const OfficerSpec& officer = scenario.officers[command.officer];
    add_name(args, "officer", officer);
    if (subject == nullptr || (fault == Fault::NotOnTable && !state.officers[command.officer].present))
      subject = &officer;
  }
  if (subject != nullptr) add_name(args, "unit", *subject);
  Index target = command.marker.target;
  if (target == kNobody && command.marker.kind == MarkerKind::CounterCharge && state.phase == Phase::Reaction) {
    target = charger_of(state, command.who);
  }
  if (target != kNobody) add_name(args, "target", scenario.units[target]);
  if (command.marker.kind == MarkerKind::Form) args["formation"] = word_for(command.marker.formation);
  if (fault == Fault::AgainstOrder) args["order"] = word_for(state.units[command.who].order.kind);
  const Reason& reason = kReasons[ordinal(fault)];
  return {reason.rule, reason.code, reason.sentence, std::move(args)};
}

}  // namespace vedette::aigles
