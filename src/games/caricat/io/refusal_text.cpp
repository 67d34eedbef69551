// Each objection's rule, its code for clients, and its sentence.
#include "games/caricat/io/notation.hpp"

namespace vedette::caricat {
namespace {

struct Wording {
  Why why;
  const char* rule;
  const char* code;
  const char* sentence;
};

constexpr auto kWordings = std::to_array<Wording>({
    {Why::OrdersStep, "C4", "orders-step", "orders come first: try for an order, or say done"},
    {Why::ChooseStep, "C5.1", "choose-step", "nobody is active: activate a leader or try cavalry first"},
    {Why::AlreadyActive, "C5.5", "already-active", "the present activation must end before another starts"},
    {Why::WithdrawStep, "C10.3", "withdraw-step", "{unit} must first withdraw or hold"},
    {Why::FollowStep, "C9.4", "follow-step", "{unit} must first follow or stay"},
    {Why::NothingPending, "C5.5", "nothing-pending", "no attack is waiting for that choice"},
    {Why::OrdersOver, "C4.2", "orders-over", "orders can be changed only at the start of the turn"},
    {Why::EnemyPiece, "C5.1", "enemy-piece", "{unit} belongs to the other side"},
    {Why::OffMap, "C3", "off-map", "{unit} is not on the map"},
    {Why::NotInPlay, "C2.5", "not-in-play", "{unit} is not in play"},
    {Why::OrderTried, "C4.1", "order-tried", "{unit} has already tried for an order this turn"},
    {Why::OrderStep, "C4.1", "order-step", "{unit} can try only for an order one step from his own"},
    {Why::AlreadyActivated, "C5.1", "already-activated", "{unit} has already been activated this turn"},
    {Why::LowerInitiative, "C5.1", "lower-initiative", "{unit} must wait for the leaders with a higher initiative"},
    {Why::InfantryActivation, "C5.2", "infantry-activation",
     "{unit} is infantry, and acts when its leader is activated"},
    {Why::CavalryTried, "C5.2", "cavalry-tried", "{unit} has had its try this turn"},
    {Why::LeaderWaits, "C5.3", "leader-waits", "a leader is still waiting, and every leader must be activated"},
    {Why::NotActive, "C5.5", "not-active", "{unit} is not part of this activation"},
    {Why::AlreadyMoved, "C5.5", "already-moved", "{unit} has already moved"},
    {Why::MovingOver, "C5.5", "moving-over", "the first attack ended all moving"},
    {Why::AlreadyAttacked, "C5.5", "already-attacked", "{unit} has already attacked"},
    {Why::SameHex, "C6.1", "same-hex", "{unit} is already in {hex}"},
    {Why::Impassable, "C1", "impassable", "{hex} is impassable"},
    {Why::Occupied, "C6.1", "occupied", "{unit} cannot stop in {hex}, which holds a unit"},
    {Why::TooFar, "C6.1", "too-far", "{unit} has no path to {hex} within its allowance"},
    {Why::Reserve, "C7.1", "reserve", "{unit} is under Reserve, and neither moves nor attacks"},
    {Why::StandOneStep, "C7.2", "stand-one-step", "{unit} is under Stand, and moves one hex at most"},
    {Why::StandObjective, "C7.2", "stand-objective",
     "{unit} is under Stand, and may step only toward an objective that its side holds"},
    {Why::OutOfCommandFar, "C7.3", "out-of-command-far",
     "{unit} is out of command, and its reduced allowance does not reach {hex}"},
    {Why::OutOfCommandLeader, "C7.3", "out-of-command-leader",
     "{unit} is out of command, and must end nearer its leader"},
    {Why::OutOfCommandAttack, "C7.3", "out-of-command-attack", "{unit} is out of command, and cannot attack"},
    {Why::ShakenCloser, "C7.4", "shaken-closer", "{unit} is shaken or broken, and may not end nearer the enemy"},
    {Why::ShakenMelee, "C7.4", "shaken-melee", "{unit} is shaken or broken, and starts no melee or charge"},
    {Why::BrokenFire, "C7.4", "broken-fire", "{unit} is broken, and does not fire"},
    {Why::Routed, "C7.4", "routed", "{unit} is routed, and does not move, fire or attack"},
    {Why::AdvanceCloser, "C7.5", "advance-closer", "{unit} is under Advance, and must end nearer the enemy"},
    {Why::AdvanceContact, "C7.5", "advance-contact", "{unit} is under Advance, and must stay next to an enemy unit"},
    {Why::AttackQuarry, "C7.6", "attack-quarry",
     "{unit} is under Attack, and must get as near as it can to the nearest enemy"},
    {Why::AttackFire, "C7.7", "attack-fire", "{unit} is under Attack, and must melee rather than fire"},
    {Why::OwesAdvance, "C7.5", "owes-advance", "{unit} is under Advance and still owes a move"},
    {Why::OwesAttack, "C7.6", "owes-attack", "{unit} is under Attack and still owes a move"},
    {Why::OwesMelee, "C7.7", "owes-melee", "{unit} is under Attack and still owes a melee"},
    {Why::FriendlyTarget, "C8.2", "friendly-target", "{target} is on the same side"},
    {Why::TargetOffMap, "C3", "target-off-map", "{target} is not on the map"},
    {Why::NotAdjacent, "C8.2", "not-adjacent", "{unit} is not next to {target}"},
    {Why::NoShot, "C8.1", "no-shot", "{unit} has no dice to fire with"},
    {Why::CavalryAttack, "C10.1", "cavalry-attack", "{unit} is cavalry, and attacks only by charging"},
    {Why::InfantryCharge, "C10.1", "infantry-charge", "{unit} is infantry, and only cavalry charges"},
    {Why::ChargeRange, "C10.1", "charge-range", "a charge starts 2 or 3 hexes from its target"},
    {Why::ChargeTargetGround, "C10.1", "charge-target-ground", "{target} is not on open ground"},
    {Why::ChargeArrival, "C10.1", "charge-arrival", "a charge must arrive next to {target}"},
    {Why::ChargePath, "C10.1", "charge-path", "{unit} has no direct, empty path over open ground to {hex}"},
    {Why::WithdrawHex, "C10.3", "withdraw-hex",
     "cavalry withdraws to an empty hex next to it, further from the attacker"},
});

constexpr bool follows_the_enum() {
  for (std::size_t at = 0; at < kWordings.size(); ++at) {
    if (kWordings[at].why != static_cast<Why>(at + 1)) return false;
  }
  return kWordings.back().why == Why::WithdrawHex;
}
static_assert(follows_the_enum());

// Who may be attacked is said in each kind's own rule.
const char* rule_for(const Wording& wording, Verb verb) {
  const bool about_target = wording.why == Why::FriendlyTarget || wording.why == Why::NotAdjacent;
  if (about_target && verb == Verb::Melee) return "C9";
  return about_target && verb == Verb::Charge ? "C10.1" : wording.rule;
}

}  // namespace

Refused refusal_for(const Scenario& scenario, const Action& action, Objection objection) {
  Refused::Args args;
  const auto name = [&](const std::string& key, const PieceLabel& label) {
    args[key] = label.name.plain();
    args[key + "_id"] = label.id;
  };
  if (objection.about != kNobody) {
    name("unit", scenario.unit_labels[objection.about]);
  } else if (action.piece != kNobody) {
    name("unit", (action.names_leader() ? scenario.leader_labels : scenario.unit_labels)[action.piece]);
  }
  if (action.target != kNobody) name("target", scenario.unit_labels[action.target]);
  if (action.hex != kNoHex) args["hex"] = scenario.map->name(action.hex);
  const Wording& wording = kWordings[static_cast<std::size_t>(objection.why) - 1];
  return {rule_for(wording, action.verb), wording.code, wording.sentence, std::move(args)};
}

}  // namespace vedette::caricat
