// The commands with which an operator looks after a server's games, whether or not it is running.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace vedette::cli {

enum class Stored : std::uint8_t { Games, Chat, Scenarios, LabRuns, Members, Listings };

// Each command reads those of its own flags.
struct OperatorOptions {
  Stored kind = Stored::Games;
  std::string data;  // empty for the XDG data folder
  std::vector<std::string> ids;

  // What is chosen must meet all that are given.
  std::optional<int> older_than_days;
  std::optional<std::string> client;
  bool never_played = false;
  bool finished = false;

  bool json = false;
  bool yes = false;
  std::string game;
  std::string side;
  std::string public_url;

  bool chooses() const { return older_than_days || client || never_played || finished; }
};

// Each returns its exit status, or throws BadInput for status 1.
int list_stored(const OperatorOptions& options);
int delete_stored(const OperatorOptions& options);
int prune_stored(const OperatorOptions& options);
int reissue_seat(const OperatorOptions& options);

}  // namespace vedette::cli
