// The operator's commands: lists of what is stored, deleting it, and a new token for a lost seat.
#pragma once

#include "host/computers.hpp"
#include "host/extension.hpp"
#include "host/reach.hpp"

namespace vedette::host {

// Any thread may use it.
class Administration {
 public:
  Administration(const Environment& env, Games& games, Computers& computers, const HostOptions& options)
      : store_(env.store), games_(games), computers_(computers), options_(options) {}

  void run(const Call& call, Extension* extension);

 private:
  Json describe_game(const ListedGame& listed);
  Json change_game(const std::string& name, const Json& command);

  Store& store_;
  Games& games_;
  Computers& computers_;
  const HostOptions& options_;
};

}  // namespace vedette::host
