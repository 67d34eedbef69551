// What happens when a seat's time runs out.
#pragma once

#include "host/computers.hpp"

namespace vedette::host {

class Timeouts {
 public:
  Timeouts(Deadlines& deadlines, Games& games, Computers& computers)
      : deadlines_(deadlines), games_(games), computers_(computers) {}

  void tick();

 private:
  void enforce(HostedGame& game);

  Deadlines& deadlines_;
  Games& games_;
  Computers& computers_;
};

}  // namespace vedette::host
