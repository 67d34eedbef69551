// What all of the transport's connections share.
#pragma once

#include "host/quota.hpp"
#include "host/request.hpp"
#include "server/client_address.hpp"

namespace vedette::server {

struct Site {
  Limits limits;
  Quota connections;
  Quota large_bodies;
  Quota unread;  // bytes
  ClientAddresses addresses;
  Service* service = nullptr;

  // Null if the client has too much that it has not read.
  Quota::Share room_for_reply(const std::string& client, std::size_t bytes) {
    return bytes > limits.large_reply_bytes ? unread.take(client, bytes) : std::make_shared<int>();
  }
};

}  // namespace vedette::server
