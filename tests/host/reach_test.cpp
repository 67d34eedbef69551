// What the host tells a page about where others reach it.
#include "host/harness.hpp"

namespace vedette::host {
namespace {

class Reaching : public Hosting {
 protected:
  Json told(bool is_from_this_machine) {
    return send({.method = "GET", .path = "/api/reach", .is_from_this_machine = is_from_this_machine}).json();
  }
  void serve() {
    options.find_reach = [this] { return found; };
    restart();
  }

  const Json untold{{"type", "untold"}};
  Reach found{.kind = Reach::Kind::Network, .url = "http://192.168.1.4:1848/"};
};

TEST_F(Reaching, AHostWithNoServerKnowsNothing) { EXPECT_EQ(told(true), untold); }

TEST_F(Reaching, TheServerIsAskedAfreshEachTime) {
  serve();
  EXPECT_EQ(told(true), (Json{{"type", "network"}, {"url", "http://192.168.1.4:1848/"}}));
  found = {.kind = Reach::Kind::NoNetwork};
  EXPECT_EQ(told(true), (Json{{"type", "no-network"}}));
}

TEST_F(Reaching, AVisitorLearnsNoAddressAndNoPath) {
  serve();
  EXPECT_EQ(told(false), untold);
  found = {.kind = Reach::Kind::Loopback, .command = "vedette serve --host 0.0.0.0 --data /srv/club"};
  EXPECT_EQ(told(true)["command"], found.command);
  EXPECT_EQ(told(false), untold);
}

TEST_F(Reaching, ThePublicUrlComesFirstAndIsForEverybody) {
  options.public_url = "https://club.example/v/";
  serve();
  const Json expected{{"type", "public"}, {"url", "https://club.example/v/"}};
  EXPECT_EQ(told(true), expected);
  EXPECT_EQ(told(false), expected);
}

}  // namespace
}  // namespace vedette::host
