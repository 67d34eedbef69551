// Which of a computer's addresses is given to its neighbours. reach_test.py tries real interfaces.
#include "server/network_address.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace vedette::server {
namespace {

const InterfaceAddress kWifi{"wlp2s0", "192.168.1.4", false, true, 600};

TEST(NetworkAddress, TheRouteInUseDecides) {
  EXPECT_EQ(best_address({kWifi, {"enp1s0", "10.0.0.7", false, true, 100}}, false), "10.0.0.7");
  EXPECT_EQ(best_address({{"enp1s0", "10.0.0.7", false, true}, kWifi}, false), kWifi.address);
}

TEST(NetworkAddress, AVpnComesLastThoughItHasTheRoute) {
  const InterfaceAddress vpn{"tun0", "10.8.0.2", true, false, 50};
  EXPECT_EQ(best_address({vpn, kWifi}, false), kWifi.address);
  EXPECT_EQ(best_address({vpn}, false), vpn.address);
}

TEST(NetworkAddress, AHotspotNeedsNoRoute) {
  EXPECT_EQ(best_address({{"guests", "10.9.0.1"}, {"wlan0", "10.42.0.1", false, true}}, false), "10.42.0.1");
}

TEST(NetworkAddress, WhatNoNeighbourCanReachIsNeverGiven) {
  const std::vector<InterfaceAddress> useless{{"docker0", "172.17.0.1"},
                                              {"br-3f2a9c", "172.18.0.1"},
                                              {"virbr0", "192.168.122.1"},
                                              {"eth0", "169.254.3.4", false, true, 100},
                                              {"eth0", "fe80::1", false, true, 100}};
  EXPECT_EQ(best_address(useless, true), "");
  EXPECT_EQ(best_address({{"br-lan", "192.168.1.2", false, false, 0}}, false), "192.168.1.2");
}

TEST(NetworkAddress, Ipv6ServesOnlyIfItIsListenedOnAndThereIsNoOther) {
  const InterfaceAddress six{"wlp2s0", "fd00::4", false, true, 600};
  EXPECT_EQ(best_address({six}, false), "");
  EXPECT_EQ(best_address({six}, true), six.address);
  EXPECT_EQ(best_address({six, kWifi}, true), kWifi.address);
}

TEST(NetworkAddress, OnlyDefaultRoutesAreReadFromTheTable) {
  std::istringstream table(
      "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"
      "tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0\n"
      "wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n"
      "wlan0\t00000000\t0201A8C0\t0003\t0\t0\t20600\t00000000\t0\t0\t0\n"
      "docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0\n");
  EXPECT_THAT(default_routes(table), testing::ElementsAre(testing::Pair("wlan0", 600U)));
}

}  // namespace
}  // namespace vedette::server
