#include "games/aigles/umpire/refusals.hpp"

#include "core/refusal_words.hpp"

namespace vedette {
std::span<const EmbeddedFile> umpire_refusal_files();
}

namespace vedette::aigles::umpire {
namespace {

struct Reason {
  const char* rule;
  const char* code;
};

// In the order of Fault.
constexpr auto kReasons = std::to_array<Reason>({
    {"", "not-on-table"},
    {"", "not-an-enemy"},
    {"A10.3", "limbered"},
    {"A10.3", "no-fire"},
    {"A10.3", "out-of-range"},
    {"A13.3", "no-dispatch"},
    {"A1.3", "bad-formation"},
    {"A2.2", "already-formed"},
    {"A8", "not-changing"},
    {"A4", "not-tired"},
    {"", "rosters-full"},
    {"", "nothing-to-strike"},
    {"", "nothing-to-overrule"},
});
static_assert(kReasons.size() == ordinal(Fault::NothingToOverrule) + 1);

}  // namespace

Refused refusal_for(Fault fault, Refused::Args args) {
  static const RefusalWords english(umpire_refusal_files()[0],
                                    {{"limbered", "{unit} has no fire until it unlimbers"},
                                     {"nothing-to-strike", "there is no entry left to take back"},
                                     {"nothing-to-overrule", "the last entry rolled no die: strike it, or use `set`"}});
  return english.refusal(kReasons[ordinal(fault)].rule, kReasons[ordinal(fault)].code, std::move(args));
}

std::vector<std::string_view> refusal_codes() {
  std::vector<std::string_view> codes(kReasons.size());
  std::ranges::transform(kReasons, codes.begin(), &Reason::code);
  return codes;
}

}  // namespace vedette::aigles::umpire
