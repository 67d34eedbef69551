// What all of the transport's connections share.
#pragma once

#include "host/quota.hpp"
#include "server/client_address.hpp"
#include "server/http.hpp"

namespace vedette::server {

struct ConnectionContext {
  ServerLimits limits;
  host::Quota connections;
  host::Quota large_bodies;
  host::Quota unread;  // bytes
  ClientAddresses addresses;
  Service* service = nullptr;

  // Null if the client has too much that it has not read.
  host::Quota::Share room_for_reply(const std::string& client, std::size_t bytes) {
    return bytes > limits.large_reply_bytes ? unread.take(client, bytes) : std::make_shared<int>();
  }
};

}  // namespace vedette::server
